//! The cases and the outputs that a checker is tried on.

use std::path::Path;

use anyhow::Result;
use judge_base::files;
use judge_base::units::MIB;
use judge_model::Case;

/// A number, so that a checker which trusts its `scanf` still gets to a verdict.
pub const JUNK: &str = "-918273645\n";
/// A larger input is slow to check, and a larger answer is not changed.
const SMALL: u64 = MIB;

pub fn is_blank(answer: &Path) -> bool {
    files::read(answer, SMALL).is_ok_and(|bytes| bytes.trim_ascii().is_empty())
}

/// The smallest case, and the small one with the longest answer. A short answer such as `-1`
/// leaves most of a checker untried.
pub fn samples<'a>(cases: impl Iterator<Item = &'a Case>) -> Vec<&'a Case> {
    let answer_size = |case: &Case| case.answer.as_deref().map_or(0, files::size);
    let sizes: Vec<_> = cases
        .filter(|case| case.input.is_file())
        .map(|case| (files::size(&case.input), answer_size(case), case))
        .collect();
    // An answer of one byte is a line break.
    let smallest = sizes
        .iter()
        .min_by_key(|(input, answer, _)| (*answer <= 1, input));
    let small = sizes
        .iter()
        .filter(|(input, answer, _)| *input <= SMALL && *answer <= SMALL);
    let longest = small.max_by_key(|(_, answer, _)| answer);
    let mut chosen: Vec<_> = smallest
        .into_iter()
        .chain(longest)
        .map(|(.., case)| *case)
        .collect();
    chosen.dedup_by_key(|case| &case.name);
    chosen
}

/// Outputs that are likely to be wrong: junk, nothing, and the answer with its first or its last word changed.
pub fn wrong_outputs(answer: &Path) -> Result<Vec<Vec<u8>>> {
    let mut outputs = vec![JUNK.into()];
    if is_blank(answer) {
        return Ok(outputs);
    }
    outputs.push(Vec::new());
    let text = files::read_start(answer, SMALL)?;
    let end = text.trim_ascii_end().len();
    let last_word = text[..end]
        .iter()
        .rposition(u8::is_ascii_whitespace)
        .map_or(0, |blank| blank + 1);
    for start in [0, last_word]
        .into_iter()
        .filter(|_| files::size(answer) <= SMALL)
    {
        let mut changed = text.clone();
        if let Some(letter) = changed[start..]
            .iter_mut()
            .find(|it| it.is_ascii_alphanumeric())
        {
            *letter = if matches!(letter, b'9' | b'z' | b'Z') {
                *letter - 1
            } else {
                *letter + 1
            };
            outputs.push(changed);
        }
    }
    outputs.dedup();
    Ok(outputs)
}
