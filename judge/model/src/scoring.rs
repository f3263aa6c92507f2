//! The rules by which verdicts become points. A package's reader says which of them its system has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How the credit of a group's cases becomes the group's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// Each case earns its share.
    #[default]
    Sum,
    /// The worst case decides.
    Min,
    /// The best case decides.
    Max,
    /// The cases' credits are multiplied.
    Product,
    /// All the points if every case is accepted, and otherwise none.
    All,
}

impl Scoring {
    /// What a case without points of its own is worth in a group of `total` points.
    /// `members` are the own points of all the group's cases.
    pub fn share(self, total: f64, members: impl Iterator<Item = Option<f64>>) -> f64 {
        if self != Self::Sum {
            return total;
        }
        let (mut claimed, mut sharers) = (0.0, 0);
        for points in members {
            claimed += points.unwrap_or(0.0);
            sharers += usize::from(points.is_none());
        }
        (total - claimed).max(0.0) / sharers.max(1) as f64
    }

    /// Whether one case without credit costs all the group's points.
    pub fn is_lost_by_one_case(self) -> bool {
        matches!(self, Self::Min | Self::Product | Self::All)
    }
}

/// What is rounded, and which way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rounding {
    #[default]
    None,
    /// A part of a case's points is rounded down.
    Down,
    /// A part of a case's points is rounded to the nearest.
    Nearest,
    /// Only the total is rounded, to the nearest.
    Total,
}

/// The rules that are about a whole problem, and not about one group.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreRules {
    pub rounding: Rounding,
    /// How many decimals the rounding keeps.
    pub decimals: u8,
    /// The score of a program that passes every case, whatever the points add up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub full_marks: Option<f64>,
    /// Kattis's nested groups. They take the place of every other rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<Tree>,
}

impl ScoreRules {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// The points for `credit` on something that is worth `worth`.
    pub(crate) fn earned(&self, worth: f64, credit: f64) -> f64 {
        let points = worth * credit;
        match self.rounding {
            _ if credit == 1.0 => points,
            // 0.29 × 100 is a hair below 29 in binary.
            Rounding::Down => self.to_decimals(points, |it| (it + 1e-9).floor()),
            Rounding::Nearest => self.to_decimals(points, f64::round),
            Rounding::None | Rounding::Total => points,
        }
    }

    pub(crate) fn to_decimals(&self, points: f64, round: fn(f64) -> f64) -> f64 {
        let scale = 10f64.powi(self.decimals.into());
        round(points * scale) / scale
    }
}

/// The nested groups of a legacy Kattis package. Each folder under `data/` is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    /// Each folder by its path under `data/`, which itself is "".
    pub folders: BTreeMap<String, Folder>,
    /// The full score, where the package states it.
    pub max: Option<f64>,
    /// What every score is multiplied by, where a contest leaves groups out.
    pub scale: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Folder {
    pub aggregate: Aggregate,
    pub acceptance: Acceptance,
    /// Whether one accepted part is enough.
    pub accepts_any: bool,
    /// Whether the parts after a rejected one are left out.
    pub breaks: bool,
    /// Whether only the last part that ran counts. At the top, that leaves out the samples.
    pub ignores_sample: bool,
    /// The scores of its own cases, where the validator gives none.
    pub accept_score: f64,
    pub reject_score: f64,
}

/// How the scores of a folder's parts become one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aggregate {
    #[default]
    Sum,
    Avg,
    Min,
    Max,
}

/// How the verdicts of a folder's parts become one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Acceptance {
    #[default]
    WorstError,
    FirstError,
    Always,
}
