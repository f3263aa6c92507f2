//! `judge list`: the problems, cases and solvers, and where each was found.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use judge_base::files;
use judge_base::text::show_path;
use judge_base::units::plural;
use judge_build::Solver;
use judge_formats::PlainFolder;
use judge_formats::code::Code;
use judge_model::results::{
    GroupInfo, ListedCase, ListedProblem, ListedSolver, Listing, ProblemInfo, SolverInfo, VERSION,
    milliseconds,
};
use judge_model::{AnswerUse, Case, Checker, Locale, Passes, Problem, Task, Tool};

use crate::catalog::Catalog;

/// Lists the problems and the solvers of these names. Without names, it lists all.
/// The problems are those at `path`, or else those of the training set.
pub fn list(
    catalog: &Catalog,
    path: Option<&Path>,
    problems: &[String],
    solvers: &[String],
    locale: Locale,
) -> Result<Listing> {
    let events = &catalog.events;
    let mut solvers = catalog.solvers_named(solvers)?;
    let set = match path {
        Some(path) => catalog.open(path, PlainFolder::OneProblem, problems)?,
        None => catalog.training_set(problems)?,
    };
    if path.is_some() {
        solvers.clear();
    }
    solvers.retain(|solver| {
        problems.is_empty() || set.problems.iter().any(|problem| solver.solves(problem))
    });
    let listed = (set.problems.iter())
        .map(|problem| list_problem(problem, &solvers, locale))
        .collect();
    solvers.sort_by(|a, b| a.problems.cmp(&b.problems));

    if let ([], [unreadable, ..]) = (&set.problems[..], &set.unreadable[..]) {
        bail!("{}", unreadable.reason);
    }
    set.unreadable.iter().for_each(|it| events.warn(&it.reason));
    set.findings
        .iter()
        .for_each(|stray| events.warn(&stray.message));
    for problem in &set.problems {
        let gaps = problem.obstacle().into_iter().chain(problem.open_score());
        gaps.chain(problem.all_warnings())
            .for_each(|warning| events.warn(warning));
        if problem.answer_use() == AnswerUse::Required {
            let mut lone = problem.cases.iter().filter(|case| case.answer.is_none());
            if let Some(first) = lone.next().map(|case| show_path(&case.input)) {
                events.warn(match lone.count() {
                    0 => format!("{first} has no answer file"),
                    more => format!(
                        "{first} has no answer file, and neither have {}",
                        plural(more, "other input")
                    ),
                });
            }
        }
    }
    Ok(Listing {
        version: VERSION,
        problems: listed,
        solvers: solvers.into_iter().map(list_solver).collect(),
        warnings: events.warnings(),
    })
}

/// A problem's title and its statement, in a language that it has been translated into.
fn translation(problem: &Problem, locale: Locale) -> Option<(String, PathBuf)> {
    if locale == Locale::English {
        return None;
    }
    let path = problem
        .about
        .statement
        .as_ref()?
        .with_file_name(locale.file_name("statement"));
    let text = files::read_text(&path, files::MAX_CONFIG).ok()?;
    Some((
        judge_formats::native::title_of(&text)
            .unwrap_or(&problem.about.title)
            .into(),
        path,
    ))
}

fn list_problem(problem: &Problem, solvers: &[&Solver], locale: Locale) -> ListedProblem {
    let (title, statement) = match translation(problem, locale) {
        Some((title, path)) => (title, Some(path)),
        None => (problem.about.title.clone(), problem.about.statement.clone()),
    };
    let list_case = |case: &Case| {
        let mut groups = problem.groups_of(case).map(|group| group.name.clone());
        ListedCase {
            name: case.name.clone(),
            group: groups.next().unwrap_or_default(),
            also_in: groups.collect(),
            heavy: problem.is_heavy(case),
            time_limit_ms: milliseconds(case.limits.time),
            memory_limit_kib: case.limits.memory / 1024,
            points: case.points,
            input: show_path(&case.input),
            answer: case.answer.as_deref().map(show_path),
        }
    };
    ListedProblem {
        name: problem.name.clone(),
        title,
        origin: problem.about.origin.clone(),
        format: problem.about.format.map(String::from),
        settings: problem
            .about
            .settings
            .iter()
            .map(|path| show_path(path))
            .collect(),
        task: describe_task(problem),
        checker: describe_checker(problem),
        points: ProblemInfo::new(problem, problem.cases.iter(), Vec::new()).max_points(),
        unused: problem.unused().map(|file| show_path(&file.path)).collect(),
        time_limit_ms: milliseconds(problem.limits.time),
        memory_limit_kib: problem.limits.memory / 1024,
        statement: statement.as_deref().map(show_path),
        groups: problem.groups.iter().map(GroupInfo::from).collect(),
        cases: problem.cases.iter().map(list_case).collect(),
        ladder: (solvers.iter().filter(|solver| solver.solves(problem)))
            .map(|solver| SolverInfo {
                name: solver.name.clone(),
                summary: solver.summary_for(&problem.name).into(),
            })
            .collect(),
    }
}

fn describe_task(problem: &Problem) -> String {
    let mut task = match &problem.task {
        Task::OutputOnly => "output only".into(),
        Task::Interactive {
            interactor: Some(tool),
        } => format!("interactive, with {}", describe_tool(tool)),
        Task::Interactive { interactor: None } => "interactive".into(),
        Task::Batch { io, .. } => format!(
            "reads {}, writes {}",
            io.input.as_deref().unwrap_or("standard input"),
            io.output.as_deref().unwrap_or("standard output")
        ),
    };
    if problem.passes != Passes::One {
        task += &format!("; up to {} passes", problem.passes.most());
    }
    let grader = problem.submission_rules.grader.iter();
    let names: Vec<_> = grader.map(|file| show_path(&file.path)).collect();
    if !names.is_empty() {
        task += &format!("; built with {}", names.join(", "));
    }
    task
}

fn describe_checker(problem: &Problem) -> String {
    match (&problem.checker, problem.rules) {
        (Some(Checker::Program(tool)), _) => describe_tool(tool),
        (Some(Checker::Compare(comparison)), _) => comparison.describe(),
        (None, _) if problem.task.is_interactive() => "the interactor".into(),
        (None, Some(rules)) => format!("the rules of {}", rules.name()),
        (None, None) => "lines".into(),
    }
}

fn describe_tool(tool: &Tool) -> String {
    let protocol = tool
        .protocol
        .or_else(|| Code::read(&tool.source.path).named_protocol());
    let protocol = protocol.map_or("protocol not stated", |protocol| protocol.name());
    format!("{} ({protocol})", show_path(&tool.source.path))
}

fn list_solver(solver: &Solver) -> ListedSolver {
    ListedSolver {
        name: solver.name.clone(),
        problems: solver.problems.clone(),
        origin: solver.origin(),
        summary: solver.summary.clone(),
    }
}
