//! SYZOJ and LOJ: it finds its files in its folder, and prints a score from 0 to 100. An
//! interactor writes that to `score.txt`. The exit code does not count.

use std::path::Path;

use judge_model::{Judgement, Role};

use super::call::Excess;
use super::{Call, Convention, Reply};
use crate::pipeline::tool::Invocation;

pub struct Syzoj;

impl Convention for Syzoj {
    fn checker(&self, call: &Call, output: &Path) -> Invocation {
        self.interactor(call).with_file("user_out", output)
    }

    fn interactor(&self, call: &Call) -> Invocation {
        Invocation::default()
            .with_file("input", call.input)
            .with_file("answer", call.answer)
            .with_file("code", &call.run.source)
    }

    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        let (said, is_interactor) = (reply.stderr.trim(), call.role == Role::Interactor);
        let score = if is_interactor {
            call.feedback("score.txt").unwrap_or_default()
        } else {
            reply.printed.trim().into()
        };
        match score.as_str() {
            // The program broke the rules of the dialogue.
            "-1" if is_interactor => call.rejected(said),
            "" if reply.code != 0 => call.bad_exit(reply),
            _ => call.scored(&score, |percent| percent / 100.0, Excess::IsFault, said),
        }
    }
}
