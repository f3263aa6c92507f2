//! Nowcoder: it finds its files in its folder, where `output` is the answer. An exit with 0 accepts.

use std::path::Path;

use judge_model::Judgement;

use super::{Call, Convention, Reply};
use crate::pipeline::tool::Invocation;

pub struct Nowcoder;

impl Convention for Nowcoder {
    fn checker(&self, call: &Call, output: &Path) -> Invocation {
        Invocation::default()
            .with_file("input", call.input)
            .with_file("output", call.answer)
            .with_file("user_output", output)
    }

    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        call.by_exit_code(reply)
    }

    fn accepts_by_exit_code(&self) -> bool {
        true
    }
}
