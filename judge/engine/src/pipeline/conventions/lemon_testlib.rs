//! testlib's words, as LemonLime reads them: `points` is a share, whatever its size.

use judge_model::Judgement;

use super::call::Excess;
use super::testlib::Words;
use super::{Call, Convention, Reply};

pub struct LemonTestlib;

impl Convention for LemonTestlib {
    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        let said = reply.said();
        match Words::read(call, reply) {
            Ok(Words::Ok) => Judgement::accepted(),
            Ok(Words::Points(share, _)) => call.scored(share, |share| share, Excess::Counts, said),
            Ok(Words::Partial(percent, _)) => {
                call.scored(percent, |it| it / 100.0, Excess::Counts, said)
            }
            Ok(Words::Wrong(_)) => call.rejected(said),
            Err(fault) => fault,
        }
    }
}
