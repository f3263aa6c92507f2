//! testlib's words, as UOJ reads them: only `ok` and `points` earn anything.

use judge_model::{Judgement, Rounding};

use super::call::Excess;
use super::testlib::Words;
use super::{Call, Convention, Reply};

pub struct Uoj;

impl Convention for Uoj {
    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        // Unless a problem asks for decimals, UOJ keeps a test's credit as a whole percentage.
        let to_share = |share: f64| match call.problem.score_rules.rounding {
            Rounding::Down => (share * 100.0).round() / 100.0,
            _ => share,
        };
        match Words::read(call, reply) {
            Ok(Words::Ok) => Judgement::accepted(),
            Ok(Words::Points(share, _)) => {
                call.scored(share, to_share, Excess::Counts, reply.said())
            }
            Ok(Words::Partial(..) | Words::Wrong(_)) => call.rejected(reply.said()),
            Err(fault) => fault,
        }
    }
}
