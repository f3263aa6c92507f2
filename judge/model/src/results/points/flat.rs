//! Scores a list of groups, which may depend on each other.

use std::collections::HashMap;

use super::Points;
use crate::results::{GroupInfo, GroupScore, ProblemInfo, Row};
use crate::scoring::{Rounding, Scoring};

/// How a solver did in one group.
struct Outcome<'a> {
    points: f64,
    max: f64,
    /// Whether it is good enough for the groups that depend on it.
    is_passed: bool,
    /// The least credit on any of its cases, or in a group whose share it inherits.
    least_credit: f64,
    blocked_by: Option<&'a String>,
}

pub fn points(problem: &ProblemInfo, rows: &[Option<&Row>], members: &[Vec<usize>]) -> Points {
    let (rules, groups) = (&problem.score_rules, &problem.groups);
    let by_itself =
        |(group, cases): (&GroupInfo, &Vec<usize>)| by_itself(problem, group, cases, rows);
    let mut outcomes: Vec<_> = groups.iter().zip(members).map(by_itself).collect();
    apply_dependencies(groups, &mut outcomes);

    let score = |(group, outcome): (&GroupInfo, &Outcome)| GroupScore {
        name: group.name.clone(),
        score: match outcome.blocked_by {
            Some(_) => 0.0,
            None if group.inherits_share => outcome
                .points
                .min(rules.earned(outcome.max, outcome.least_credit)),
            None => outcome.points,
        },
        max: outcome.max,
        blocked_by: outcome.blocked_by.cloned(),
    };
    let scores: Vec<_> = groups.iter().zip(&outcomes).map(score).collect();
    let mut total: f64 = scores.iter().map(|it| it.score).sum();
    let failed = || {
        groups
            .iter()
            .zip(&outcomes)
            .filter(|(_, it)| !it.is_passed)
            .map(|(group, _)| group)
    };
    if failed().all(|group| group.penalty.is_some()) {
        let penalty: f64 = failed().filter_map(|group| group.penalty).sum();
        total = (rules.full_marks.unwrap_or(total) - penalty).max(0.0);
    }
    let mut max = rules
        .full_marks
        .unwrap_or(scores.iter().map(|it| it.max).sum());
    if rules.rounding == Rounding::Total {
        [total, max] = [total, max].map(|points| rules.to_decimals(points, f64::round));
    }
    Points {
        total,
        max,
        groups: scores,
    }
}

/// A group's outcome as if it depended on no other.
fn by_itself<'a>(
    problem: &ProblemInfo,
    group: &GroupInfo,
    cases: &[usize],
    rows: &[Option<&Row>],
) -> Outcome<'a> {
    let rules = &problem.score_rules;
    let own_points = cases.iter().map(|&case| problem.cases[case].points);
    let share = group.scoring.share(group.points.unwrap_or(0.0), own_points);
    let worth = |case: &usize| problem.cases[*case].points.unwrap_or(share);
    let credit = |case: &usize| rows[*case].map_or(0.0, |row| row.credit);
    let earned = |case: &usize| rules.earned(worth(case), credit(case));
    let is_accepted = |case: &usize| rows[*case].is_some_and(Row::is_accepted);
    let combine = |each: &dyn Fn(&usize) -> f64| {
        let combined = match group.scoring {
            Scoring::Sum => cases.iter().map(each).reduce(|a, b| a + b),
            Scoring::Max => cases.iter().map(each).reduce(f64::max),
            Scoring::Min | Scoring::Product | Scoring::All => {
                cases.iter().map(each).reduce(f64::min)
            }
        };
        combined.unwrap_or(0.0)
    };
    let max = combine(&worth);
    let has_part = |case: &usize| earned(case) > 0.0 || (worth(case) == 0.0 && credit(case) > 0.0);
    Outcome {
        points: match group.scoring {
            Scoring::Sum | Scoring::Max => combine(&earned),
            Scoring::Min => combine(&earned).min(max),
            Scoring::Product => rules.earned(max, cases.iter().map(credit).product()),
            Scoring::All if cases.iter().all(is_accepted) => max,
            Scoring::All => 0.0,
        },
        max,
        is_passed: cases
            .iter()
            .all(|case| is_accepted(case) || (group.passes_in_part && has_part(case))),
        least_credit: cases.iter().map(credit).fold(1.0, f64::min),
        blocked_by: None,
    }
}

/// A failure spreads to the groups that depend on it, in whatever order they are listed.
fn apply_dependencies<'a>(groups: &'a [GroupInfo], outcomes: &mut [Outcome<'a>]) {
    let places: HashMap<_, _> = groups.iter().map(|group| &group.name).zip(0..).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (index, group) in groups.iter().enumerate() {
            for name in &group.depends_on {
                let Some(&needed) = places.get(name) else {
                    continue;
                };
                let Outcome {
                    is_passed,
                    least_credit,
                    ..
                } = outcomes[needed];
                let own = &mut outcomes[index];
                let before = (own.is_passed, own.least_credit);
                own.is_passed &= is_passed;
                if group.inherits_share {
                    own.least_credit = own.least_credit.min(least_credit);
                } else if !is_passed {
                    own.blocked_by.get_or_insert(name);
                }
                has_changed |= before != (own.is_passed, own.least_credit);
            }
        }
    }
}
