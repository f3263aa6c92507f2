//! Notes, steps of the work and errors that belong to no one verdict. `notices.ftl` has the words.

use judge_base::text;
use serde::Serialize;

use crate::explanation::Explanation;

/// Paths, names and points are already written out.
#[derive(Clone, Debug, Serialize, strum::EnumIter)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Notice {
    /// A step of the work, by its English name with hyphens.
    Step {
        name: &'static str,
    },
    Building {
        program: String,
    },
    Sanitizing {
        verdict: &'static str,
        case: String,
    },

    // A student's day.
    Started {
        file: String,
    },
    TimeLeft {
        time: String,
    },
    TypeInput,
    TypeAnswer,
    CaseSaved {
        input: String,
        answer: String,
        has_answer: bool,
    },
    Watching,
    CancelledBySave,
    FirstFailure {
        verdict: &'static str,
        case: String,
    },
    /// `standing` is `same`, `more` or `less`, beside the solver `lower`.
    NextRung {
        program: String,
        is_too_slow: bool,
        points: String,
        max: String,
        standing: &'static str,
        lower: String,
        next: String,
        problem: String,
        solver: String,
    },

    // A class.
    Reused {
        count: usize,
    },
    ScoreChanged {
        contestant: String,
        problem: String,
        old: String,
        new: String,
    },
    DoubtedAnswer {
        case: String,
        count: usize,
    },
    Ruling {
        contestant: String,
        problem: String,
        points: String,
        judged: Option<String>,
        why: String,
    },
    RuledScore {
        problem: String,
        why: String,
    },
    Standing {
        contestant: String,
        total: String,
        rank: usize,
        count: usize,
    },
    WrotePages {
        count: usize,
        folder: String,
    },
    FailedSample {
        verdict: &'static str,
        case: String,
        why: Explanation,
    },
    NotBuilt {
        verdict: &'static str,
        why: Explanation,
    },

    // Errors.
    NoSuchPath {
        path: String,
    },
    NoCases {
        place: Option<String>,
    },
    CannotRead {
        path: String,
    },
    /// An error of the operating system. `name` is Rust's name of its kind, such as `NotFound`.
    SystemError {
        name: String,
        text: String,
    },
    UnknownName {
        what: &'static str,
        name: String,
    },
    DidYouMean {
        name: String,
    },
    ThereAre {
        names: String,
    },
    FolderTaken {
        path: String,
    },
    RoomLacksFolder {
        room: String,
        name: &'static str,
    },
    NotAReport {
        path: String,
    },

    // A wrong command line. `argument` is written as in `--help`.
    MissingArgument {
        argument: String,
    },
    BadValue {
        argument: String,
        value: String,
    },
    ClashingArguments {
        argument: String,
        other: String,
    },
    SeeHelp,
}

impl Notice {
    /// Says that a name is unknown, and offers the nearest known one or else all of them.
    pub fn unknown<'a>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Explanation {
        let known = Vec::from_iter(known);
        let help = match text::nearest(name, &known) {
            Some(name) => Some(Self::DidYouMean { name: name.into() }),
            None => (!known.is_empty()).then(|| Self::ThereAre {
                names: text::shorten(&known.join(", "), 400),
            }),
        };
        Explanation::from(Self::UnknownName {
            what,
            name: name.into(),
        })
        .and(help)
    }
}

impl From<Notice> for Explanation {
    fn from(notice: Notice) -> Self {
        Self::of(notice)
    }
}
