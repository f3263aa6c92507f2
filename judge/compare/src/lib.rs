//! Compares an output with the answer.
//!
//! The verdict comes from reading both files as streams, in a fixed amount of memory, up to
//! the first difference. Only the text around that place is then diffed, to explain it.

mod diff;
mod difference;
mod explain;
mod lines;
mod marks;
mod scanner;
mod spacing;
mod tokens;
mod unordered;

use std::io::{self, Read};

use judge_model::{Comparison, Judgement};

use difference::Difference;
use scanner::Scanner;

/// Judges an output: `AC`, or `WA` with the first difference and a diff.
pub fn compare(
    comparison: Comparison,
    output: &mut dyn Read,
    answer: &mut dyn Read,
) -> io::Result<Judgement> {
    let scan = Scanner::new;
    let difference = match comparison {
        Comparison::Lines => lines::compare(&mut scan(&mut *output), &mut scan(&mut *answer))?,
        Comparison::Tokens(rules) => {
            tokens::compare(rules, &mut scan(&mut *output), &mut scan(&mut *answer))?
        }
        Comparison::Exact => compare_exactly(&mut scan(&mut *output), &mut scan(&mut *answer))?,
        Comparison::Unordered {
            by_word,
            ignore_case,
        } => {
            return unordered::compare(by_word, ignore_case, output, answer);
        }
    };
    Ok(difference.map_or_else(Judgement::accepted, |difference| {
        explain::explain(comparison, difference)
    }))
}

fn compare_exactly(output: &mut Scanner, answer: &mut Scanner) -> io::Result<Option<Difference>> {
    scanner::skip_common(output, answer)?;
    if output.peek()?.is_none() && answer.peek()?.is_none() {
        return Ok(None);
    }
    let mut difference = Difference::new(output.spot(0)?, answer.spot(0)?);
    if lines::compare(output, answer)?.is_none() {
        difference.hint = Some(judge_model::messages::Hint::OnlyBlanksDiffer);
    }
    Ok(Some(difference))
}

#[cfg(test)]
mod tests;
