//! `judge grade --check`: the state of every hand-in, with nothing built or run.

use anyhow::Result;
use judge_base::units::{self, plural};
use judge_base::{files, text};
use judge_model::results::{Check, Outcome, ProblemInfo, Results, SolverInfo};
use judge_model::{Problem, Source};

use super::hand_in::{Desks, HandIn, Refusal, Work};
use super::{Request, Room};
use crate::pipeline::Session;

/// One check for each contestant on each problem.
pub fn roll_call(session: &Session, request: &Request, mut room: Room) -> Result<Results> {
    let (mut set, contestants) = (std::mem::take(&mut room.set), &room.contestants);
    for problem in &mut set.problems {
        request.overrides.apply(problem)?;
    }
    let mut checks = Vec::new();
    for contestant in contestants {
        let desks = Desks::default();
        for problem in &set.problems {
            let desk = desks.get(
                session,
                contestant,
                room.is_lenient(request, &contestant.name, &problem.name),
            );
            let (outcome, message) = match desk.find(problem) {
                Ok(hand_in) => describe(session, problem, &hand_in),
                Err(Refusal {
                    forfeit: Some(forfeit),
                    judgement,
                }) => {
                    let label = format!("{}: ", forfeit.label());
                    (
                        Outcome::Wrong,
                        format!("{label}{}", judgement.message.trim_start_matches(&label)),
                    )
                }
                Err(refusal) => (Outcome::Fail, refusal.judgement.message),
            };
            checks.push(Check {
                problem: problem.name.clone(),
                subject: contestant.name.clone(),
                outcome,
                message,
                evidence: Vec::new(),
            });
        }
    }
    let names: Vec<_> = contestants
        .iter()
        .map(|it| SolverInfo::named(&it.name))
        .collect();
    let plan = |problem| ProblemInfo::new(problem, [].iter(), names.clone());
    Ok(Results {
        graded: true,
        title: room.contest.title.clone(),
        problems: set.problems.iter().map(plan).collect(),
        findings: set
            .all_findings()
            .into_iter()
            .chain(checks.iter().filter_map(Check::finding))
            .collect(),
        checks,
        ..Results::default()
    })
}

fn describe(session: &Session, problem: &Problem, hand_in: &HandIn) -> (Outcome, String) {
    let (size, mut doubts) = match &hand_in.work {
        Work::Program(source) => (
            units::size(files::size(&source.path)),
            Vec::from_iter(doubt(session, problem, source)),
        ),
        Work::Outputs(outputs) => {
            let mut missing = problem
                .cases
                .iter()
                .filter_map(|case| outputs.of_case(problem, case).err());
            let size = format!(
                "{} of {}",
                outputs.count(problem),
                plural(problem.cases.len(), "output")
            );
            (size, Vec::from_iter(missing.next()))
        }
    };
    if !hand_in.forgiven.is_empty() {
        doubts.push(format!("forgiven: {}", hand_in.forgiven.join(", ")));
    }
    let outcome = if doubts.is_empty() {
        Outcome::Ok
    } else {
        Outcome::Note
    };
    doubts.insert(0, format!("{}, {size}", hand_in.place));
    (outcome, doubts.join("; "))
}

/// What a glance at a source shows to be wrong.
fn doubt(session: &Session, problem: &Problem, source: &Source) -> Option<String> {
    let paths = judge_build::source_files(source, &session.compiler.languages);
    let read = |path: &std::path::PathBuf| {
        Some(text::decode(&files::read_start(path, 1 << 20).ok()?).into_owned())
    };
    let code: String = paths.iter().filter_map(read).collect();
    if code.trim().is_empty() {
        return Some("it is empty".into());
    }
    let io = problem.task.file_io();
    let opens_files = io.is_required() && problem.submission_rules.grader.is_empty();
    let mut names = io.input.iter().chain(&io.output).filter(|_| opens_files);
    let is_named = |name: &&String| {
        code.lines()
            .any(|line| line.contains(*name) && !line.trim_start().starts_with("//"))
    };
    names
        .find(|name| !is_named(name))
        .map(|name| format!("it never names {name}; does it open its files?"))
}
