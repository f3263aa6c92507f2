//! What comes of a case under each task type. Each type is one file.

mod batch;
mod dialogue;
mod interactive;
mod output_only;
mod passes;

use std::path::PathBuf;

use anyhow::Result;
use judge_build::Launch;
use judge_model::hints::FileTraces;
use judge_model::{Case, Judgement, Passes, Picture};
use judge_run::Exit;

use super::PreparedProblem;
use crate::pipeline::execute::Input;
use crate::pipeline::session::Worker;
use crate::pipeline::submission::Submission;

/// A judged run. Of several passes, it is the one that decided.
pub(super) struct Attempt {
    pub input: Input,
    pub exit: Exit,
    pub judgement: Judgement,
    /// An interactive run has none of these three.
    pub picture: Option<Picture>,
    pub traces: Option<FileTraces>,
    pub output: Option<PathBuf>,
}

impl PreparedProblem {
    /// Runs a program on a case, as often as the problem asks. Outputs that were handed in go to
    /// [`PreparedProblem::judge_output`], since nothing runs there.
    pub(super) fn attempt(
        &self,
        worker: &mut Worker,
        submission: &Submission,
        launch: &Launch,
        case: &Case,
        input: Input,
    ) -> Result<Attempt> {
        let once = |worker: &mut Worker, input: Input| {
            let is_second = input.pass.as_ref().is_some_and(|pass| pass.number == 2);
            let is_batch = is_second
                && self.passes
                    == Passes::Two {
                        is_second_interactive: false,
                    };
            let input = input
                .for_case(case)
                .for_program(launch, &worker.session.compiler.languages);
            match self.interactor.as_ref().filter(|_| !is_batch) {
                Some(interactor) => self.interact(worker, interactor, launch, case, input),
                None => self.run_batch(worker, submission, case, input),
            }
        };
        match self.passes {
            Passes::One => once(worker, input),
            _ => self.run_passes(worker, input, once),
        }
    }
}
