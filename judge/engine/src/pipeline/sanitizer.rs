//! Reads the report of AddressSanitizer or UndefinedBehaviorSanitizer.

use judge_base::text;
use judge_build::Program;
use judge_model::Evidence;
use judge_model::messages::{Label, Reason, Secret};

/// How a sanitizer's words begin, and the class of fault that this means.
const FAULTS: &[(&str, &str)] = &[
    ("signed integer overflow", "overflow"),
    ("index ", "index"),
    ("global-buffer-overflow", "index"),
    ("stack-buffer-overflow", "index"),
    ("heap-buffer-overflow", "index"),
    ("division by zero", "division"),
    ("stack-overflow", "stack"),
    (
        "execution reached the end of a value-returning",
        "missing-return",
    ),
    ("ABRT", "abort"),
];

/// The first fault that a sanitizer found.
pub struct Finding {
    fault: &'static str,
    words: String,
    source_name: String,
    /// The first line of the user's own source on the way to the fault.
    pub line: Option<usize>,
    report: String,
}

impl Finding {
    pub fn read(program: &Program, stderr: &str) -> Option<Self> {
        let at = stderr
            .find(": runtime error: ")
            .or_else(|| stderr.find("ERROR: AddressSanitizer"))?;
        let report = &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
        let marker = format!("{}:", program.source_name);
        let number = |rest: &str| {
            rest.split(|it: char| !it.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        let (fault, words) = classify(report.lines().next()?, stderr);
        Some(Self {
            fault,
            words: text::shorten(words, 300),
            source_name: program.source_name.clone(),
            line: report.split(&marker).skip(1).find_map(number),
            report: text::head(report, 12),
        })
    }

    pub fn reason(&self) -> Reason {
        let place = self
            .line
            .map(|line| Secret(format!("{}:{line}", self.source_name)));
        Reason::Undefined {
            fault: self.fault,
            words: Secret(self.words.clone()),
            place,
        }
    }

    /// The start of the report itself.
    pub fn evidence(&self) -> Evidence {
        Evidence::text(
            Label::Says {
                who: "sanitizer".into(),
            },
            self.report.clone(),
            None,
        )
    }
}

/// The class of the fault that the first line of a report names, and the words for it.
fn classify<'a>(first: &'a str, stderr: &'a str) -> (&'static str, &'a str) {
    let what = match (
        first.split_once("runtime error: "),
        first.split_once("AddressSanitizer: "),
    ) {
        (Some((_, what)), _) => what,
        (_, Some((_, what))) => what.split(" on ").next().unwrap_or(what),
        _ => first,
    };
    // Of a failed assertion, the sanitizer knows only that the program aborted.
    let assertion = || {
        Some(
            stderr[stderr.find("Assertion ")?..]
                .lines()
                .next()?
                .trim_end_matches('.'),
        )
    };
    let known = FAULTS.iter().find(|(start, _)| what.starts_with(start));
    match (known.map_or("other", |(_, fault)| fault), assertion()) {
        ("abort", Some(it))
            if it.contains("__n < this->size()") || it.contains("__pos <= size()") =>
        {
            ("container-index", it)
        }
        ("abort", Some(it)) if it.contains("!this->empty()") => ("empty-container", it),
        ("abort", Some(it)) => ("other", it),
        ("overflow", _) if what.ends_with("type 'int'") => ("int-overflow", what),
        (fault, _) => (fault, what),
    }
}
