//! The NOIP rule: equal after dropping blanks at the ends of lines and empty lines at the end.

use std::io;

use judge_model::Tokens;
use judge_model::messages::Hint;

use super::difference::Difference;
use super::scanner::{Scanner, Spot, is_space, skip_common};
use super::tokens;

pub fn compare(output: &mut Scanner, answer: &mut Scanner) -> io::Result<Option<Difference>> {
    loop {
        // Equal stretches need no thought. Where they part, both lines must end.
        skip_common(output, answer)?;
        let (output_blanks, answer_blanks) = (output.skip(is_blank)?, answer.skip(is_blank)?);
        match (output.peek()?, answer.peek()?) {
            (Some(b'\n'), Some(b'\n')) => {}
            (None, None | Some(b'\n')) | (Some(b'\n'), None) => {
                return only_empty_lines_remain(output, answer);
            }
            _ => {
                let mut difference =
                    Difference::new(output.spot(output_blanks)?, answer.spot(answer_blanks)?);
                difference.hint = hint(&difference, output, answer)?;
                return Ok(Some(difference));
            }
        }
    }
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r')
}

fn only_empty_lines_remain(
    output: &mut Scanner,
    answer: &mut Scanner,
) -> io::Result<Option<Difference>> {
    let is_empty_space = |byte| is_blank(byte) || byte == b'\n';
    output.skip(is_empty_space)?;
    answer.skip(is_empty_space)?;
    if output.peek()?.is_none() && answer.peek()?.is_none() {
        return Ok(None);
    }
    Ok(Some(Difference::new(output.spot(0)?, answer.spot(0)?)))
}

/// Reads on, to tell whether the words are right and only their layout is not.
fn hint(
    difference: &Difference,
    output: &mut Scanner,
    answer: &mut Scanner,
) -> io::Result<Option<Hint>> {
    let [found, expected] = [&difference.output, &difference.answer];
    let next = |spot: &Spot| spot.after.first().copied();
    let ends_line = |spot: &Spot| spot.after.iter().find(|&&byte| !is_blank(byte)) == Some(&b'\n');
    let is_between_words = found.before.last().is_none_or(|&byte| is_space(byte))
        || [found, expected]
            .iter()
            .all(|spot| next(spot).is_none_or(is_space));

    let (ignore_case, hint) = match (next(found), next(expected)) {
        (Some(a), Some(b)) if a.eq_ignore_ascii_case(&b) => (true, Hint::OnlyCaseDiffers),
        _ if !is_between_words => return Ok(None),
        _ if ends_line(found) || ends_line(expected) => (false, Hint::OnlyLineBreaksDiffer),
        _ => (false, Hint::OnlySpacingDiffers),
    };
    let rest = tokens::compare(
        Tokens {
            ignore_case,
            ..Tokens::default()
        },
        output,
        answer,
    )?;
    Ok(rest.is_none().then_some(hint))
}
