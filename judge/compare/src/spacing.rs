//! The rules that contest tools have for the space between words.

use std::hash::{DefaultHasher, Hasher};
use std::io;

use judge_model::Spacing;
use judge_model::messages::Hint;

use super::scanner::{Scanner, is_space};

/// What the rules need to know of a run of white space, which may be of any length.
#[derive(Default)]
struct Gap {
    line_breaks: u64,
    /// The line breaks after its last blank.
    closing_breaks: u64,
    /// A hash of all that comes before those, without carriage returns.
    blanks: DefaultHasher,
    carriage_returns: DefaultHasher,
    has_blanks: bool,
    /// A hash of the blanks before its first line break.
    first_blanks: DefaultHasher,
    has_later_blanks: bool,
}

impl Gap {
    fn read(scanner: &mut Scanner) -> io::Result<Self> {
        let (mut gap, mut position) = (Self::default(), 0);
        while let Some(byte) = scanner.peek()?.filter(|&byte| is_space(byte)) {
            match byte {
                b'\n' => {
                    gap.line_breaks += 1;
                    gap.closing_breaks += 1;
                }
                b'\r' => gap.carriage_returns.write_u64(position),
                _ => {
                    gap.blanks
                        .write_u64(std::mem::take(&mut gap.closing_breaks));
                    gap.blanks.write_u8(byte);
                    gap.has_blanks = true;
                    match gap.line_breaks {
                        0 => gap.first_blanks.write_u8(byte),
                        _ => gap.has_later_blanks = true,
                    }
                }
            }
            position += 1;
            scanner.advance(1);
        }
        Ok(gap)
    }

    fn ends_in_blank(&self) -> bool {
        self.has_blanks && self.closing_breaks == 0
    }
}

/// Passes over the white space in both files. Returns a hint if the rule forbids how it differs.
pub fn compare(
    spacing: Spacing,
    is_start: bool,
    output: &mut Scanner,
    answer: &mut Scanner,
) -> io::Result<Option<Hint>> {
    if spacing == Spacing::Any {
        output.skip(is_space)?;
        answer.skip(is_space)?;
        return Ok(None);
    }
    let (found, expected) = (Gap::read(output)?, Gap::read(answer)?);
    let is_end = match (output.peek()?, answer.peek()?) {
        (None, None) => true,
        (Some(_), Some(_)) => false,
        // A missing word says more than the space before it.
        _ => return Ok(None),
    };
    let same_lines = found.line_breaks == expected.line_breaks;
    let same_blanks = found.blanks.finish() == expected.blanks.finish();
    let (closing, wanted) = (found.closing_breaks, expected.closing_breaks);
    let lines = |gap: &Gap| gap.line_breaks + u64::from(gap.closing_breaks == 0);
    let is_allowed = match (spacing, is_end) {
        (Spacing::Any, _) | (Spacing::SameLines | Spacing::AnyWidthAnyEmptyLines, true) => true,
        (Spacing::AnyWidthAnyEmptyLines, false) => {
            let ends_line = |gap: &Gap| is_start || gap.line_breaks > 0;
            ends_line(&found) == ends_line(&expected)
                && found.ends_in_blank() == expected.ends_in_blank()
        }
        (Spacing::SameBlanksAnyEnd, true) if expected.has_later_blanks => same_blanks,
        (Spacing::SameBlanksAnyEnd, true) => {
            found.first_blanks.finish() == expected.first_blanks.finish()
        }
        (Spacing::SameLines, false) => same_lines,
        (Spacing::AnyWidth, true) => lines(&found) == lines(&expected),
        (Spacing::AnyWidth, false) => {
            same_lines && found.ends_in_blank() == expected.ends_in_blank()
        }
        (Spacing::SameBlanks, true) => same_blanks && closing.max(1) == wanted.max(1),
        (Spacing::SameBlanksOrMoreLines, true) => same_blanks && closing >= wanted,
        (
            Spacing::SameBlanks | Spacing::SameBlanksOrMoreLines | Spacing::SameBlanksAnyEnd,
            false,
        ) => same_blanks && closing == wanted,
        (Spacing::Same, _) => {
            same_blanks
                && closing == wanted
                && found.carriage_returns.finish() == expected.carriage_returns.finish()
        }
    };
    Ok(match (is_allowed, same_lines) {
        (true, _) => None,
        (false, true) => Some(Hint::SpacingCounts),
        (false, false) => Some(Hint::LineBreaksCount),
    })
}
