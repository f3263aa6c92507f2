//! Works out a solver's points from its rows.

mod flat;
mod tree;

use super::{GroupScore, ProblemInfo, Row};

/// One solver's points on one problem. A case that has no row earns nothing.
pub(super) struct Points {
    pub total: f64,
    pub max: f64,
    pub groups: Vec<GroupScore>,
}

/// `rows` has a place for each case, and `members` is [`ProblemInfo::members`].
pub(super) fn points(
    problem: &ProblemInfo,
    rows: &[Option<&Row>],
    members: &[Vec<usize>],
) -> Points {
    let points = match &problem.score_rules.tree {
        Some(tree) => tree.points(problem, rows),
        None => flat::points(problem, rows, members),
    };
    // Three thirds of 100 must be 100.
    let exact = |points: f64| (points * 1e6).round() / 1e6 + 0.0;
    Points {
        total: exact(points.total),
        max: exact(points.max),
        ..points
    }
}
