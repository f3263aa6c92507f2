//! Reads the report of AddressSanitizer or UndefinedBehaviorSanitizer.

use std::fmt;

use judge_base::text;
use judge_build::Program;
use judge_model::Evidence;

/// The first fault that a sanitizer found.
pub struct Finding {
    what: String,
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
        Some(Self {
            what: describe(report.lines().next()?, stderr),
            source_name: program.source_name.clone(),
            line: report.split(&marker).skip(1).find_map(number),
            report: text::head(report, 12),
        })
    }

    /// The start of the report itself.
    pub fn evidence(&self) -> Evidence {
        Evidence::Text {
            title: "the sanitizer says".into(),
            text: self.report.clone(),
            subject: None,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&text::shorten(&self.what, 300))?;
        self.line
            .map_or(Ok(()), |line| write!(f, " at {}:{line}", self.source_name))
    }
}

/// The fault that the first line of a report names.
fn describe(first: &str, stderr: &str) -> String {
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
    match what {
        "ABRT" => match assertion() {
            Some(it) if it.contains("__n < this->size()") || it.contains("__pos <= size()") => {
                "an index out of range"
            }
            Some(it) if it.contains("!this->empty()") => "the container is empty",
            other => other.unwrap_or("it aborted"),
        }
        .into(),
        _ if what.starts_with("signed integer overflow") && what.ends_with("type 'int'") => {
            format!("{what} (use long long)")
        }
        _ if what.starts_with("execution reached the end of a value-returning") => {
            "a missing `return` in the function".into()
        }
        _ => what.into(),
    }
}
