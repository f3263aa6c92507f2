//! Compares word by word, with a tolerance for numbers if there is one.

use std::io;

use judge_model::Tokens;
use judge_model::messages::{Hint, Secret};

use super::difference::Difference;
use super::scanner::{CONTEXT, Scanner, common_length, is_space};
use super::spacing;

/// 0.500001 − 0.5 comes out a hair above 1e-6 in binary, and must still pass.
const ROUNDING: f64 = 1.0 + 1e-9;

pub fn compare(
    rules: Tokens,
    output: &mut Scanner,
    answer: &mut Scanner,
) -> io::Result<Option<Difference>> {
    // A word longer than the window is compared piece by piece, and is never a number.
    let (mut is_inside_word, mut is_start) = (false, true);
    loop {
        if !is_inside_word {
            is_start &= skip_common_words(output, answer)? == 0;
            if let Some(hint) =
                spacing::compare(rules.spacing, std::mem::take(&mut is_start), output, answer)?
            {
                return Ok(Some(spacing_difference(output, answer, hint)?));
            }
        }
        let (found, expected) = (word(output)?, word(answer)?);
        let lengths = (found.len(), expected.len());
        let is_long = lengths.0.max(lengths.1) == CONTEXT;
        let verdict = compare_words(rules, found, expected, !is_inside_word && !is_long);
        if let Err(hint) = verdict {
            return Ok(Some(Difference {
                hint,
                ..Difference::new(output.spot(0)?, answer.spot(0)?)
            }));
        }
        output.advance(lengths.0);
        answer.advance(lengths.1);
        is_inside_word = is_long;
        if lengths == (0, 0) && output.peek()?.is_none() && answer.peek()?.is_none() {
            return Ok(None);
        }
    }
}

/// Fails, perhaps with a hint, where the words differ.
pub fn compare_words(
    rules: Tokens,
    found: &[u8],
    expected: &[u8],
    may_be_number: bool,
) -> Result<(), Option<Hint>> {
    if found == expected {
        return Ok(());
    }
    if found.eq_ignore_ascii_case(expected) && rules.ignore_case {
        return Ok(());
    }
    let has_tolerance = rules.absolute.or(rules.relative).is_some();
    let expected_value = if has_tolerance && may_be_number {
        number(expected)
    } else {
        None
    };
    let Some(expected_value) = expected_value else {
        return Err(found
            .eq_ignore_ascii_case(expected)
            .then_some(Hint::CaseCounts));
    };
    let Some(found_value) = number(found) else {
        return Err((!found.is_empty()).then_some(Hint::NotANumber));
    };
    let error = (found_value - expected_value).abs();
    let allowed = f64::max(
        rules.absolute.unwrap_or(0.0),
        rules.relative.unwrap_or(0.0) * expected_value.abs(),
    );
    if error <= allowed * ROUNDING {
        return Ok(());
    }
    let [error, allowed] = [error, allowed].map(|it| Secret(format!("{it:.2e}")));
    Err(Some(Hint::OffBy { error, allowed }))
}

/// Points at where two runs of white space, just passed over, begin to differ.
fn spacing_difference(
    output: &mut Scanner,
    answer: &mut Scanner,
    hint: Hint,
) -> io::Result<Difference> {
    let (found, expected) = (output.spot(0)?.before, answer.spot(0)?.before);
    let [found, expected] = [&found, &expected].map(|before| &before[end_of_last_word(before)..]);
    let common = common_length(found, expected);
    Ok(Difference {
        hint: Some(hint),
        ..Difference::new(
            output.spot(found.len() - common)?,
            answer.spot(expected.len() - common)?,
        )
    })
}

fn end_of_last_word(text: &[u8]) -> usize {
    text.iter()
        .rposition(|&byte| !is_space(byte))
        .map_or(0, |last| last + 1)
}

/// Passes over what is equal byte for byte, up to the end of a whole word. Returns its length.
fn skip_common_words(a: &mut Scanner, b: &mut Scanner) -> io::Result<usize> {
    let (x, y) = (a.ahead(1)?, b.ahead(1)?);
    let common = &x[..common_length(x, y)];
    let length = common
        .iter()
        .rposition(|&byte| is_space(byte))
        .map_or(0, |last| end_of_last_word(&common[..last]));
    a.advance(length);
    b.advance(length);
    Ok(length)
}

/// The word at the scanner's position, or its first [`CONTEXT`] bytes.
fn word<'a>(scanner: &'a mut Scanner) -> io::Result<&'a [u8]> {
    let ahead = scanner.ahead(CONTEXT)?;
    let length = ahead
        .iter()
        .take(CONTEXT)
        .take_while(|&&byte| !is_space(byte))
        .count();
    Ok(&ahead[..length])
}

fn number(word: &[u8]) -> Option<f64> {
    str::from_utf8(word)
        .ok()?
        .parse()
        .ok()
        .filter(|value: &f64| value.is_finite())
}
