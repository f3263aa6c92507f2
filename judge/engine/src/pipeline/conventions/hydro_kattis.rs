//! Kattis's convention, as Hydro reads it: 42 earns all the points, and 43 those in `score.txt`.

use std::path::Path;

use judge_model::{Judgement, Verdict};

use super::call::Excess;
use super::kattis::{self, Kattis};
use super::{Call, Convention, Reply};
use crate::pipeline::tool::Invocation;

pub struct HydroKattis;

impl Convention for HydroKattis {
    fn checker(&self, call: &Call, output: &Path) -> Invocation {
        Kattis.checker(call, output)
    }

    fn interactor(&self, call: &Call) -> Invocation {
        Kattis.interactor(call)
    }

    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        match (reply.code, call.feedback("score.txt")) {
            (kattis::RIGHT, _) => Judgement::accepted(),
            (kattis::WRONG, Some(score)) => {
                let said = &kattis::message(call, reply);
                match call.scored(&score, |score| call.share(score), Excess::Counts, said) {
                    full if full.verdict == Verdict::Ac => call.partial(full.credit, said),
                    other => other,
                }
            }
            _ => Kattis.verdict(call, reply),
        }
    }
}
