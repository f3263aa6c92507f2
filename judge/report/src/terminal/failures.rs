//! Explains each failure that was not expected.

use judge_model::messages::Label;
use judge_model::results::{Results, Row, Status};
use judge_model::{Subject, Verdict};

use super::evidence::{DiffLabels, write_evidence};
use super::labels::{label_of, style_of};
use super::style::{BOLD, Cell, DIM, PLAIN, Page};

/// For one solver on one problem, how many failures get their evidence, and how many a line.
const IN_FULL: usize = 3;
const IN_BRIEF: usize = 10;

pub fn write(page: &mut Page, results: &Results, verbose: bool) {
    for problem in &results.problems {
        for rows in results.matrix(problem) {
            let has_news = |row: &&Row| {
                row.status() != Status::Passed
                    || row.verdict == Verdict::Skip
                    || (!row.evidence.is_empty() && (verbose || row.verdict == Verdict::Ac))
            };
            // Groups climb, so the easiest failure is in the earliest one.
            let mut rows: Vec<_> = rows.into_iter().zip(&problem.cases).collect();
            rows.sort_by_key(|(_, case)| case.group);
            let rows = rows.into_iter().filter_map(|(row, _)| row);
            write_for_solver(page, rows.filter(has_news).collect(), verbose);
        }
    }
}

fn write_for_solver(page: &mut Page, mut rows: Vec<&Row>, verbose: bool) {
    // The judge's own faults come first, since only the end of a long list is left out.
    rows.sort_by_key(|row| row.verdict != Verdict::Fail);
    // A compile error or a broken checker is the same on every case, and is said once.
    let is_repeat = |a: &&Row, b: &&Row| {
        matches!(a.verdict, Verdict::Ce | Verdict::Skip | Verdict::Fail)
            && (a.verdict, &a.message) == (b.verdict, &b.message)
    };
    let runs: Vec<_> = rows.chunk_by(is_repeat).collect();
    let shown = if verbose {
        runs.len()
    } else {
        runs.len().min(IN_BRIEF)
    };
    let mut has_warned = false;
    for (position, run) in runs[..shown].iter().enumerate() {
        // The compiler's warnings are the same on every case too.
        let mut row = run[0].clone();
        row.evidence.retain(|evidence| {
            evidence.excerpt_of(Subject::Warnings).is_none()
                || !std::mem::replace(&mut has_warned, true)
        });
        let (solver, problem) = (row.solver.clone(), row.problem.clone());
        let subject = page.word(match run.len() {
            1 => Label::OnCase {
                solver,
                case: format!("{problem}/{}", row.case),
            },
            count => Label::OnCases {
                solver,
                count,
                problem,
            },
        });
        if verbose || position <= IN_FULL {
            page.gap();
        }
        explain(page, &row, &subject, verbose || position < IN_FULL);
    }
    let hidden: usize = runs[shown..].iter().map(|run| run.len()).sum();
    if hidden > 0 {
        page.tell(0, Label::MoreFailures { count: hidden }, DIM);
    }
}

/// A verdict, what it is about, its reason and, if wanted, its evidence.
pub fn explain(page: &mut Page, row: &Row, subject: &str, with_evidence: bool) {
    let subject = if row.message.is_empty() {
        subject.into()
    } else {
        format!("{subject}:")
    };
    let headline = [
        Cell::new(label_of(row), style_of(row).bold()),
        Cell::new(subject, BOLD),
        Cell::new(&row.message, PLAIN),
    ];
    match row.status() {
        Status::Passed => {}
        Status::Failed => page.pin(Label::Pinned { is_judged: true }, &headline),
        Status::NotJudged => page.pin(Label::Pinned { is_judged: false }, &headline),
    }
    page.paragraph(0, &headline);
    if with_evidence {
        write_evidence(page, 2, &row.evidence, DiffLabels::JUDGING);
    }
}
