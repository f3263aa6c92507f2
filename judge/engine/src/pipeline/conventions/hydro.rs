//! testlib's words, as Hydro reads them. A line of the message may also begin with `score(N)`,
//! which sets the points, and `status(N)`, which accepts if N is 1.

use std::path::Path;

use judge_model::{Judgement, Verdict};

use super::call::Excess;
use super::testlib::{Testlib, Words};
use super::{Call, Convention, Reply};
use crate::pipeline::tool::Invocation;

pub const DIRECTIVES: [&str; 2] = ["score(", "status("];

pub struct Hydro;

impl Convention for Hydro {
    fn checker(&self, call: &Call, output: &Path) -> Invocation {
        surround(call, Testlib.checker(call, output)).with_file("user_code", &call.run.source)
    }

    fn interactor(&self, call: &Call) -> Invocation {
        surround(call, Testlib.interactor(call))
    }

    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement {
        let said = reply.stderr.trim();
        let scored = |score| {
            call.scored(
                score,
                |it| if it > 1.0 { it / 100.0 } else { it },
                Excess::Counts,
                said,
            )
        };
        // Hydro takes testlib's first words off some messages, and leaves them on others.
        let (judgement, message) = match Words::read(call, reply) {
            Err(fault) => return fault,
            Ok(Words::Ok) => (Judgement::accepted(), said),
            Ok(Words::Wrong(message)) => (call.rejected(said), message),
            Ok(Words::Partial(percent, message)) => (
                call.scored(
                    percent,
                    |it| if it >= 1.0 { it / 100.0 } else { it },
                    Excess::Counts,
                    said,
                ),
                message,
            ),
            Ok(Words::Points(score, message)) => match scored(score) {
                full if full.verdict == Verdict::Ac => (full, message),
                part => (part, said),
            },
        };
        let [score, status] = directives(call, message);
        if score.or(status).is_none() || judgement.verdict == Verdict::Fail {
            return judgement;
        }
        let credit = score.map_or(judgement.credit, |points| {
            points
                / call
                    .full_points
                    .filter(|it| *it > 0.0)
                    .unwrap_or(points.max(1.0))
        });
        let is_accepted = status.map_or(judgement.verdict == Verdict::Ac, |status| status == 1.0);
        match credit {
            1.0.. if is_accepted => Judgement {
                credit,
                ..Judgement::accepted()
            },
            ..=0.0 if !is_accepted => call.rejected(said),
            _ => Judgement {
                accepted: Some(is_accepted),
                ..call.partial(credit, said)
            },
        }
    }
}

/// The last number of each of [`DIRECTIVES`] that stands at the start of a line, or right after another.
fn directives(call: &Call, message: &str) -> [Option<f64>; 2] {
    let mut found = [None; 2];
    let mut lines = message.lines();
    let Some(mut rest) = lines.find(|line| DIRECTIVES.iter().any(|it| line.starts_with(it))) else {
        return found;
    };
    while let Some(index) = DIRECTIVES.iter().position(|it| rest.starts_with(it))
        && let Some((digits, after)) = rest[DIRECTIVES[index].len()..].split_once(')')
        && let Ok(number) = digits.parse::<u32>()
        && !(call.may_be_quoted)(DIRECTIVES[index])
    {
        found[index] = Some(number.into());
        rest = after.trim_start();
    }
    found
}

/// Adds what Hydro tells a checker about the run.
pub fn surround(call: &Call, mut invocation: Invocation) -> Invocation {
    invocation.environment.extend([
        ("HYDRO_TESTCASE", call.case.number.unwrap_or(1).to_string()),
        ("HYDRO_TIME_USAGE", call.run.cpu.as_millis().to_string()),
        ("HYDRO_MEMORY_USAGE", (call.run.memory >> 20).to_string()),
        ("HYDRO_LANG", call.run.hydro_language.clone()),
    ]);
    invocation
}
