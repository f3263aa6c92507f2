//! HUSTOJ: `INPUT ANSWER OUTPUT`, and an exit with 0 accepts.

use std::path::Path;

use judge_model::Judgement;

use super::{Call, Convention, Reply};
use crate::pipeline::tool::Invocation;

pub struct Hustoj;

impl Convention for Hustoj {
    fn checker(&self, call: &Call, output: &Path) -> Invocation {
        Invocation::of([call.input, call.answer, output])
    }

    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        call.by_exit_code(reply)
    }

    fn accepts_by_exit_code(&self) -> bool {
        true
    }
}
