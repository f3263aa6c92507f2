//! The all-or-nothing subtasks that submissions have lost, whose other cases need not run.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use judge_model::messages::Reason;
use judge_model::results::Row;
use judge_model::{Case, Judgement, Problem, Verdict};

/// The case that lost each subtask, by the number of the submission and the index of the group.
#[derive(Default)]
pub struct LostSubtasks(Mutex<HashMap<(usize, usize), String>>);

impl LostSubtasks {
    pub fn record(&self, submission: usize, problem: &Problem, case: &Case, row: &Row) {
        if !row.verdict.is_judged() || row.credit > 0.0 || row.is_accepted() {
            return;
        }
        let mut lost = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for &group in case
            .groups
            .iter()
            .filter(|&&group| problem.groups[group].scoring.is_lost_by_one_case())
        {
            lost.entry((submission, group))
                .or_insert_with(|| case.name.clone());
        }
    }

    /// A `SKIP`, if every group that a case counts in is lost.
    pub fn skip(&self, submission: usize, case: &Case) -> Option<Judgement> {
        let lost = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let causes = case
            .groups
            .iter()
            .map(|&group| lost.get(&(submission, group)));
        let causes: Vec<_> = causes.collect::<Option<_>>()?;
        Some(Judgement::new(
            Verdict::Skip,
            Reason::SubtaskLost {
                case: causes.first()?.to_string(),
            },
        ))
    }
}
