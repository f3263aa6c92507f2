//! Makes the lines of `judge verify`'s report.

use judge_model::results::{Check, Outcome};
use judge_model::{Judgement, Problem, Verdict};

pub fn check(
    problem: &Problem,
    subject: &str,
    outcome: Outcome,
    message: impl Into<String>,
) -> Check {
    Check {
        problem: problem.name.clone(),
        subject: subject.into(),
        outcome,
        message: message.into(),
        reason: Default::default(),
        state: None,
        forfeit: None,
        evidence: Vec::new(),
    }
}

/// A check that could not be made (`SKIP`), or that met a broken case or tool.
pub fn failed_check(problem: &Problem, subject: &str, failure: Judgement) -> Check {
    let outcome = if failure.verdict == Verdict::Skip {
        Outcome::Skip
    } else {
        Outcome::Fail
    };
    Check {
        evidence: failure.evidence,
        ..check(problem, subject, outcome, failure.reason.to_string())
    }
}

/// The first few of some names, for a message.
pub fn some_of(names: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 5;
    let shown: Vec<_> = names.iter().take(SHOWN).map(AsRef::as_ref).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
