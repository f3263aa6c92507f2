//! Slips that show in what a program prints.

use judge_messages::{Advice, Explanation, Hint};

use super::Clues;

/// The error that most problems with decimals allow.
const USUAL_TOLERANCE: f64 = 1e-6;

/// On Linux, `%I64d` is an `int` that is padded to 64 columns.
pub fn windows_format(clues: &Clues) -> Option<Explanation> {
    let mut strings = clues.strings();
    let string = strings.find(|string| string.text.contains("%I64") && clues.is_in_use(string))?;
    let letter = string.text.split_once("%I64")?.1.chars().next()?;
    Some(
        Hint::WindowsFormat {
            line: string.line,
            letter,
        }
        .into(),
    )
}

/// With `-O2`, a C++ function that runs past its end crashes, or goes on into other code.
pub fn missing_return(clues: &Clues) -> Option<Explanation> {
    let warning = clues
        .warnings
        .lines()
        .find(|line| line.contains("no return statement in function"))?;
    let line = warning.split(':').nth(1)?.parse().ok()?;
    Some(Hint::MissingReturn { line }.into())
}

/// An `int` that overflows keeps the last 32 bits of the right number.
pub fn wrapped_int(clues: &Clues) -> Option<Explanation> {
    let [found, expected] = clues.words?.map(|word| word.parse::<i64>().ok());
    let (found, expected) = (found?, expected?);
    // Many large numbers end in 32 zeros, and 0 is what many wrong programs print.
    let is_wrapped = found != 0
        && found != expected
        && (found == i64::from(expected as i32) || found == i64::from(expected as u32));
    is_wrapped.then(|| Hint::WrappedInt.into())
}

pub fn close_decimals(clues: &Clues) -> Option<Explanation> {
    let words = clues.words?;
    let [found, expected] = words.map(|word| word.parse::<f64>().ok());
    let error = (found? - expected?).abs();
    let last_digit = words.into_iter().filter_map(last_digit).reduce(f64::max)?;
    let is_close = error <= USUAL_TOLERANCE * expected?.abs().max(1.0);
    let hint = is_close
        .then_some(Hint::AlmostEqual)
        .or((error <= last_digit / 2.0).then_some(Hint::Rounded))?;
    Some(Explanation::from(hint).and(Advice::AddTolerance))
}

/// What the last digit of a number with decimals is worth: 0.01 in `3.14`.
fn last_digit(number: &str) -> Option<f64> {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let places = digits.split_once('.')?.1.len();
    Some(10f64.powf(exponent.parse::<f64>().ok()? - places as f64))
}

/// Few different inputs prove nothing by themselves: the problem may have no more.
pub fn ignored_seed(clues: &Clues) -> Option<Explanation> {
    let generated = clues.generated?;
    let (inputs, different) = (generated.inputs, generated.different);
    let sign = if inputs > 2 && different == 1 {
        "same"
    } else if generated.is_repeatable {
        return None;
    } else if 2 * different < inputs {
        "few"
    } else {
        "unrepeatable"
    };
    Some(
        Advice::IgnoredSeed {
            sign,
            inputs,
            different,
        }
        .into(),
    )
}
