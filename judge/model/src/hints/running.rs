//! Slips that show in what a program prints.

use super::Clues;

/// The error that most problems with decimals allow.
const USUAL_TOLERANCE: f64 = 1e-6;

/// On Linux, `%I64d` is an `int` that is padded to 64 columns.
pub fn windows_format(clues: &Clues) -> Option<String> {
    let mut strings = clues.strings();
    let string = strings.find(|string| string.text.contains("%I64") && clues.is_in_use(string))?;
    let letter = string.text.split_once("%I64")?.1.chars().next()?;
    Some(format!(
        "line {} has %I64{letter}, which works only on Windows; write %ll{letter}",
        string.line
    ))
}

/// With `-O2`, a C++ function that runs past its end crashes, or goes on into other code.
pub fn missing_return(clues: &Clues) -> Option<String> {
    let warning = clues
        .warnings
        .lines()
        .find(|line| line.contains("no return statement in function"))?;
    let line = warning.split(':').nth(1)?;
    Some(format!(
        "the function that ends on line {line} has no `return`; add one, or declare it `void`"
    ))
}

/// An `int` that overflows keeps the last 32 bits of the right number.
pub fn wrapped_int(clues: &Clues) -> Option<String> {
    let [found, expected] = clues.words?.map(|word| word.parse::<i64>().ok());
    let (found, expected) = (found?, expected?);
    // Many large numbers end in 32 zeros, and 0 is what many wrong programs print.
    let is_wrapped = found != 0
        && found != expected
        && (found == i64::from(expected as i32) || found == i64::from(expected as u32));
    is_wrapped.then(|| "that is the right number cut to 32 bits: an `int` overflows, so use `long long`, and %lld to print it".into())
}

pub fn close_decimals(clues: &Clues) -> Option<String> {
    let words = clues.words?;
    let [found, expected] = words.map(|word| word.parse::<f64>().ok());
    let error = (found? - expected?).abs();
    let last_digit = words.into_iter().filter_map(last_digit).reduce(f64::max)?;
    if error <= USUAL_TOLERANCE * expected?.abs().max(1.0) {
        Some(
            "the numbers are all but equal: if the problem allows an error, add --tolerance 1e-6"
                .into(),
        )
    } else {
        (error <= last_digit / 2.0).then(|| {
            "one number is the other, rounded: print as many decimals as the problem asks for, or add --tolerance".into()
        })
    }
}

/// What the last digit of a number with decimals is worth: 0.01 in `3.14`.
fn last_digit(number: &str) -> Option<f64> {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let places = digits.split_once('.')?.1.len();
    Some(10f64.powf(exponent.parse::<f64>().ok()? - places as f64))
}

/// Few different inputs prove nothing by themselves: the problem may have no more.
pub fn ignored_seed(clues: &Clues) -> Option<String> {
    let generated = clues.generated?;
    let (inputs, different) = (generated.inputs, generated.different);
    let sign = if inputs > 2 && different == 1 {
        format!("all {inputs} inputs were the same")
    } else if generated.is_repeatable {
        return None;
    } else if 2 * different < inputs {
        format!("only {different} of {inputs} inputs differed, as with srand(time(0))")
    } else {
        "one seed gave two different inputs, so this run cannot be repeated".into()
    };
    Some(format!(
        "{sign}: the generator ignores its seed, which is its first argument"
    ))
}
