//! Slips with files: the wrong name, a forgotten `freopen`, or one that was left in.

use judge_base::text::shorten;

use super::{Clues, Quoted};
use crate::problem::FileIo;

/// What runtimes say when the sandbox refuses a file.
const REFUSALS: &[&str] = &[
    "Permission denied",
    "permission denied",
    "EACCES",
    "AccessDenied",
    "UnauthorizedAccess",
];

/// What a finished run did with its streams and its folder.
#[derive(Default)]
pub struct FileTraces {
    pub file_io: FileIo,
    /// Whether it wrote to standard output.
    pub printed: bool,
    /// The size of the output file, if it made the right one.
    pub written: Option<u64>,
    /// Whether it read standard input, though its input was in a file.
    pub read_decoy: bool,
    /// A file that it wrote unasked. It is looked for only where the output [is lost](Self::is_output_lost).
    pub stray: Option<String>,
}

impl FileTraces {
    /// Why there is no output to judge, where the output had to be a file.
    pub fn missing_output(&self) -> Option<String> {
        let name = self.file_io.output.as_ref()?;
        let is_missing = !self.file_io.optional && self.written.is_none();
        is_missing.then(|| format!("the program did not create {name}"))
    }

    /// Whether nothing came to a place that counts.
    pub fn is_output_lost(&self) -> bool {
        let must_be_file = self.file_io.output.is_some() && !self.file_io.optional;
        self.written.is_none_or(|size| size == 0) && (must_be_file || !self.printed)
    }
}

fn lacks_freopen(name: &str, mode: &str, stream: &str) -> String {
    format!("is freopen(\"{name}\", \"{mode}\", {stream}) missing?")
}

pub fn wrong_output(clues: &Clues) -> Option<String> {
    let traces = clues.files.filter(|traces| traces.is_output_lost())?;
    match (&traces.file_io.output, &traces.stray) {
        (Some(name), Some(stray)) if stray.trim() == name => Some(format!(
            "it wrote to `{stray}`, which has a blank in its name"
        )),
        (Some(name), Some(stray)) => Some(format!(
            "it wrote to the wrong file name: {stray}, not {name}"
        )),
        (Some(name), None) => traces.printed.then(|| {
            format!(
                "it printed to standard output: {}",
                lacks_freopen(name, "w", "stdout")
            )
        }),
        (None, Some(stray)) => {
            let advice = match stray.strip_suffix(".out") {
                Some(stem) => format!("add --file-io {stem}"),
                None => {
                    "name them as `input_file` and `output_file` in a problem.toml beside the cases"
                        .into()
                }
            };
            Some(format!(
                "it wrote {stray} and printed nothing; if this problem uses files, {advice}"
            ))
        }
        (None, None) => None,
    }
}

pub fn wrong_input(clues: &Clues) -> Option<String> {
    let traces = clues.files?;
    let input = traces.file_io.input.as_deref();
    if let Some(name) = input.filter(|_| traces.read_decoy) {
        return Some(format!(
            "it read standard input, but its input is in {name}: {}",
            lacks_freopen(name, "r", "stdin")
        ));
    }
    let opens_input = |string: &Quoted| Some(string.text.trim_start_matches("./")) == input;
    if clues.strings().any(|string| opens_input(&string)) {
        return None;
    }
    let string = opened_files(clues).find(|string| {
        let is_stdin = string.before.contains("freopen") && string.after.contains("stdin");
        is_stdin || string.text.ends_with(".in")
    })?;
    let place = input.map_or("comes on standard input".into(), |name| {
        format!("is in {name}")
    });
    Some(format!(
        "line {} opens {}, but the input {place}",
        string.line,
        shorten(string.text, 100)
    ))
}

/// After `sync_with_stdio(false)`, `cout` has a buffer of its own, which `fclose` knows nothing of.
pub fn closed_too_early(clues: &Clues) -> Option<String> {
    let source = clues
        .source
        .filter(|_| clues.files.is_some_and(FileTraces::is_output_lost))?;
    let has = |line: &str, call| {
        line.split("//")
            .next()
            .is_some_and(|code| code.replace(' ', "").contains(call))
    };
    let line = source
        .lines()
        .position(|line| has(line, "fclose(stdout)"))?
        + 1;
    source.lines().any(|line| has(line, "sync_with_stdio(")).then(|| {
        format!("line {line} has fclose(stdout); after sync_with_stdio(false), that loses what cout has not yet written, so remove it")
    })
}

pub fn files_in_a_dialogue(clues: &Clues) -> Option<String> {
    let string = opened_files(clues)
        .find(|string| clues.is_interactive && string.before.contains("freopen"))?;
    Some(format!(
        "line {} opens {} with freopen, but an interactive program talks on standard input and output",
        string.line,
        shorten(string.text, 100)
    ))
}

pub fn refused_file(clues: &Clues) -> Option<String> {
    let is_refusal = |line: &&str| REFUSALS.iter().any(|sign| line.contains(sign));
    let what = match clues.stderr.lines().find(is_refusal) {
        _ if !clues.is_contained => return None,
        Some(line) => {
            let mut words = line.split([' ', '\'', '"', ':', '(', ')', ',']);
            words
                .rfind(|word| word.starts_with('/'))
                .unwrap_or("a file")
        }
        // C's `fopen` fails without a word.
        None => {
            let is_private = |path: &str| {
                ["/home/", "/root/", "/tmp/", "/mnt/", "../"]
                    .iter()
                    .any(|start| path.starts_with(start))
            };
            opened_files(clues)
                .find(|string| is_private(string.text))?
                .text
        }
    };
    Some(format!(
        "the sandbox may have refused {}: a program gets only its own folder and the system's files, unless its language lists more as `readable`, or with --sandbox off",
        shorten(what, 100)
    ))
}

/// The names that a source opens without asking first whether the file is there.
fn opened_files<'a>(clues: &'a Clues) -> impl Iterator<Item = Quoted<'a>> {
    clues.strings().filter(|string| {
        let call = string.before.trim_end().strip_suffix('(');
        let opens = call.is_some_and(|call| {
            let statement = call.rsplit([';', '{']).next().unwrap_or(call);
            call.trim_end().ends_with("open")
                || statement.contains("ifstream")
                || call.ends_with("FileReader")
        });
        let is_named_once = || {
            clues
                .strings()
                .filter(|other| other.text == string.text)
                .count()
                == 1
        };
        opens && clues.is_in_use(string) && is_named_once()
    })
}
