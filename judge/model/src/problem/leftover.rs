//! The files of a problem's folder that judging does not use.

use std::path::{Path, PathBuf};

use judge_base::text::show_path;

use super::{Checker, Problem, Task};

/// How many files one warning names.
const NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Leftover {
    pub path: PathBuf,
    pub kind: LeftoverKind,
}

/// What an unused file looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftoverKind {
    /// The settings of the judge that is named.
    Settings(&'static str),
    Checker,
    Interactor,
    Grader,
    /// An input that a package does not list.
    Input,
    /// An answer whose input is missing, or not listed.
    Answer,
    /// A numbered answer without its input, or a test file with a spoilt name, such as `1.inn`.
    BrokenCase,
    /// A numbered file among the cases, whose name does not say what it is.
    Data,
    /// Nothing that a verdict could depend on.
    Other,
}

impl LeftoverKind {
    /// What is to be said of such files, and what to do.
    fn advice(self, problem: &Problem) -> Option<String> {
        let own = |advice: &str| match problem.about.format {
            Some(format) => format!("the {format} package's settings do not call for it"),
            None => format!("{advice}, or leave it out with `ignore` there"),
        };
        Some(match self {
            Self::Settings(judge) if problem.about.format.is_some() => format!("settings for {judge}, not read: the package has its own"),
            Self::Settings(judge) => format!(
                "settings for {judge}, which are not read; put the limits, the checker and the points in a problem.toml, and name this file in `ignore` there"
            ),
            Self::Checker => format!("looks like a checker, but is not used; {}", own("name it with --checker, or with `checker` in problem.toml")),
            Self::Interactor => format!("looks like an interactor, but is not used; {}", own("name it with --interactor, or with `interactor` in problem.toml")),
            Self::Grader => format!("looks like a grader, but is not built with programs; {}", own("name it with `grader` in problem.toml")),
            Self::Input => format!("not judged; {}", own("give it a name like NAME.in, set `input_pattern` in problem.toml")),
            Self::Answer | Self::BrokenCase if problem.about.format.is_some() => "not used; no case of the package has it".into(),
            Self::Answer => "has no input beside it, so it is not a case".into(),
            Self::BrokenCase => "looks like a part of a case, but is in none; mend the names, or leave it out with `ignore` in problem.toml".into(),
            Self::Data => "not a case by its name; rename it, or set `input_pattern` and `answer_pattern`, or `ignore`, in problem.toml".into(),
            Self::Other => return None,
        })
    }
}

impl Problem {
    /// All that a command says about the problem before it uses it.
    pub fn all_warnings(&self) -> Vec<String> {
        let mut warnings = self.warnings.clone();
        if let Some(Checker::Program(tool)) = &self.checker
            && self.about.is_checker_guessed
        {
            warnings.push(format!(
                "{} lies beside the cases, so it is used as the checker; --checker, or `checker` in problem.toml, says which to use",
                show_path(&tool.source.path)
            ));
        }
        warnings.extend(
            self.describe_unused(|kind| !self.stops_judging(kind) && !self.opens_score(kind)),
        );
        warnings
    }

    /// One sentence for each wanted kind of unused file.
    pub(super) fn describe_unused(&self, is_wanted: impl Fn(LeftoverKind) -> bool) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut unused: Vec<_> = self
            .about
            .leftovers
            .iter()
            .filter(|file| is_wanted(file.kind) && !self.uses(file))
            .collect();
        unused.sort_by_key(|file| file.kind);
        for alike in unused.chunk_by(|a, b| a.kind == b.kind) {
            let Some(advice) = alike[0].kind.advice(self) else {
                continue;
            };
            let names: Vec<_> = alike
                .iter()
                .take(NAMED)
                .map(|file| show_path(&file.path))
                .collect();
            let more = match alike.len() - names.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            // One file is the subject of the sentence, where that reads well.
            let is_subject =
                alike.len() == 1 && (advice.starts_with("has ") || advice.starts_with("looks "));
            let colon = if is_subject { "" } else { ":" };
            warnings.push(format!("{}{more}{colon} {advice}", names.join(", ")));
        }
        warnings
    }

    /// The leftovers, but for those that the command line has put to use.
    pub fn unused(&self) -> impl Iterator<Item = &Leftover> {
        let leftovers = self.about.leftovers.iter();
        leftovers.filter(|file| !self.uses(file))
    }

    fn uses(&self, file: &Leftover) -> bool {
        self.programs()
            .any(|program| file.path.starts_with(program))
    }

    /// The files and folders of all its own programs.
    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        let checker = match &self.checker {
            Some(Checker::Program(tool)) => Some(tool),
            _ => None,
        };
        let interactor = match &self.task {
            Task::Interactive { interactor } => interactor.as_ref(),
            _ => None,
        };
        let authoring = &self.authoring;
        let tools = checker
            .into_iter()
            .chain(interactor)
            .chain(&authoring.validators);
        (tools.map(|tool| &tool.source))
            .chain(&authoring.generator)
            .chain(&authoring.reference)
            .chain(authoring.solutions.iter().map(|solution| &solution.source))
            .map(|source| source.path.as_path())
            .chain((self.submission_rules.grader.iter()).map(|file| file.path.as_path()))
    }
}
