//! The slips that students really make, in one table. A hint explains a verdict and never changes it.
//!
//! To add one, write a function that looks at the [`Clues`], and give it a line in [`HINTS`].

mod compiling;
mod files;
mod running;
#[cfg(test)]
mod tests;

use judge_messages::Explanation;

pub use files::FileTraces;

/// Says what the slip is and what to do about it, if the clues show it.
type Detector = fn(&Clues) -> Option<Explanation>;

const HINTS: &[Detector] = &[
    compiling::empty_source,
    compiling::missing_header,
    compiling::look_alike_character,
    compiling::name_of_the_library,
    compiling::missing_order,
    compiling::removed_gets,
    compiling::huge_arrays,
    compiling::python_2,
    running::missing_return,
    running::wrapped_int,
    running::windows_format,
    running::close_decimals,
    running::ignored_seed,
    files::wrong_output,
    files::wrong_input,
    files::closed_too_early,
    files::files_in_a_dialogue,
    files::refused_file,
];

/// What is known about a failure. Each caller fills in what it has.
#[derive(Default)]
pub struct Clues<'a> {
    /// The program's main source.
    pub source: Option<&'a str>,
    /// Whether a string of the source is in the built program too, and not left out by an `#ifdef`.
    pub is_built_in: Option<&'a dyn Fn(&str) -> bool>,
    /// All that a compiler said when it failed.
    pub compiler: &'a str,
    /// The warnings of a compiler that did not fail.
    pub warnings: &'a str,
    pub stderr: &'a str,
    pub is_interactive: bool,
    pub is_contained: bool,
    pub files: Option<&'a FileTraces>,
    /// The first word that differs, in the output and in the answer, where no tolerance applies.
    pub words: Option<[&'a str; 2]>,
    pub generated: Option<Generated>,
}

/// What a generator made of many seeds.
#[derive(Clone, Copy)]
pub struct Generated {
    pub inputs: usize,
    pub different: usize,
    /// Whether the first seed gave the same input when it was tried again.
    pub is_repeatable: bool,
}

impl Clues<'_> {
    pub fn hints(&self) -> impl Iterator<Item = Explanation> {
        HINTS.iter().filter_map(|hint| hint(self))
    }

    /// How the program reads or writes in another place than the problem's, if it does.
    pub fn file_hint(&self) -> Option<Explanation> {
        let signs = [
            files::wrong_output,
            files::wrong_input,
            files::closed_too_early,
            files::files_in_a_dialogue,
        ];
        signs
            .iter()
            .find_map(|sign| sign(self))
            .or_else(|| self.files?.missing_output().map(Into::into))
    }

    /// Adds each hint to the reason for a verdict.
    pub fn explain(&self, reason: &mut Explanation) {
        self.hints().for_each(|hint| reason.add(hint));
    }

    /// The quoted strings that the program really holds.
    fn strings(&self) -> impl Iterator<Item = Quoted<'_>> {
        let lines = self.source.unwrap_or_default().lines().zip(1..);
        lines.flat_map(|(line, number)| quoted_in(line, number))
    }

    fn is_in_use(&self, string: &Quoted) -> bool {
        // Escapes are spelled otherwise in a binary.
        let plain = string.text.split('\\').max_by_key(|part| part.len());
        (self.is_built_in).is_none_or(|is_built_in| is_built_in(plain.unwrap_or_default()))
    }
}

/// A string in a source, with the rest of its line.
struct Quoted<'a> {
    line: usize,
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

/// The strings of one line, up to any comment.
fn quoted_in(line: &str, number: usize) -> Vec<Quoted<'_>> {
    let (mut found, mut position) = (Vec::new(), 0);
    while let Some(start) = line[position..].find(['"', '\'']).map(|at| position + at) {
        let Some((text, after)) = line[start + 1..].split_once(&line[start..=start]) else {
            break;
        };
        let code = &line[position..start];
        if code.contains("//") || (code.contains('#') && !code.contains("#define")) {
            break;
        }
        found.push(Quoted {
            line: number,
            before: &line[..start],
            text,
            after,
        });
        position = line.len() - after.len();
    }
    found
}
