//! The first place where an output and the answer differ.

use judge_base::text::{self, Encoding};

use super::scanner::{Spot, is_continuation};

pub struct Difference {
    pub output: Spot,
    pub answer: Spot,
    /// What the comparison knows about it, such as that only letter case differs.
    pub hint: Option<judge_model::messages::Hint>,
}

impl Difference {
    pub fn new(output: Spot, answer: Spot) -> Self {
        Self {
            output,
            answer,
            hint: None,
        }
    }
}

/// The text around a place in one file, decoded.
pub struct Excerpt {
    /// From 1.
    pub line: u64,
    /// From 1, in characters.
    pub column: u64,
    pub before: String,
    pub after: String,
    pub has_start: bool,
    pub has_end: bool,
    /// `None` for plain ASCII, and for bytes that are no text.
    pub encoding: Option<Encoding>,
}

impl Excerpt {
    pub fn decode(spot: Spot) -> Self {
        // The window may begin in the middle of a character.
        let cut = match spot.has_start {
            true => 0,
            false => spot
                .before
                .iter()
                .take(3)
                .take_while(|&&byte| is_continuation(byte))
                .count(),
        };
        let (before, whole) = (
            &spot.before[cut..],
            [&spot.before[cut..], &spot.after].concat(),
        );
        let encoding = (!whole.is_ascii()).then(|| Encoding::guess(&whole));
        // Garbage is shown as bytes. Only the window's last character may be cut short.
        let fits = |encoding: &Encoding| {
            let mut text = encoding.decode(&whole).into_owned();
            if !spot.has_end {
                text.pop();
            }
            !encoding.is_single_byte() && !text.contains(char::REPLACEMENT_CHARACTER)
        };
        let encoding = encoding.filter(fits);
        let decode = |bytes: &[u8]| match encoding {
            Some(encoding) => encoding.decode(bytes).into_owned(),
            None => text::escape_stray_bytes(bytes),
        };
        let mut text = decode(&whole);
        // So may the place itself.
        let place = decode(before)
            .trim_end_matches(char::REPLACEMENT_CHARACTER)
            .len();
        let after = text.split_off(text.floor_char_boundary(place));
        Self {
            line: spot.line,
            column: match text.rsplit_once('\n') {
                Some((_, start)) => start.chars().count() as u64 + 1,
                None if spot.has_start => text.chars().count() as u64 + 1,
                None => spot.column,
            },
            before: text,
            after,
            has_start: spot.has_start,
            has_end: spot.has_end,
            encoding,
        }
    }

    /// The part of the line before the place.
    pub fn start_of_line(&self) -> &str {
        self.before.rsplit('\n').next().unwrap_or_default()
    }

    /// The part of the line from the place on.
    pub fn rest_of_line(&self) -> &str {
        self.after.split('\n').next().unwrap_or_default()
    }
}

/// Whether a character is white space to C's `isspace`.
pub fn is_space(letter: char) -> bool {
    u8::try_from(letter).is_ok_and(super::scanner::is_space)
}

/// How many characters two texts have in common at their start.
pub fn common_start(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count()
}
