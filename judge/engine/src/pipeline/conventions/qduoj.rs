//! QDUOJ: `INPUT OUTPUT`. An exit with 0 accepts, and one with -1 is the checker's own fault.

use std::path::Path;

use judge_model::Judgement;

use super::{Call, Convention, Reply};
use crate::pipeline::tool::Invocation;

pub struct Qduoj;

impl Convention for Qduoj {
    fn checker(&self, call: &Call, output: &Path) -> Invocation {
        Invocation::of([call.input, output])
    }

    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        match reply.code {
            255 => call.bad_exit(reply),
            _ => call.by_exit_code(reply),
        }
    }

    fn accepts_by_exit_code(&self) -> bool {
        true
    }
}
