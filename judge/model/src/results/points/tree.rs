//! Scores the nested groups of a legacy Kattis package, as that format's default grader does.
//!
//! Each folder under `data/` is a group. Its parts are its cases and its subfolders, in the
//! order of their names. It makes one verdict and one score of theirs, and hands both upwards.

use std::collections::BTreeMap;

use super::Points;
use crate::results::{GroupScore, ProblemInfo, Row};
use crate::scoring::{Acceptance, Aggregate, Folder, Tree};
use crate::verdict::{Judgement, Verdict};

#[derive(Clone, Copy)]
struct Grade {
    verdict: Verdict,
    score: f64,
}

/// The cases below one folder: the rest of each one's name, and its index.
type Cases<'a> = [(&'a str, usize)];

/// One walk through the tree.
struct Walk<'a> {
    tree: &'a Tree,
    rows: &'a [Option<&'a Row>],
    /// The grade of each folder that counts.
    counted: BTreeMap<String, Grade>,
}

impl Tree {
    /// The one verdict that Kattis gives a program with these rows.
    pub fn verdict(&self, problem: &ProblemInfo, rows: &[Option<&Row>]) -> Verdict {
        self.walk(problem, rows).0.verdict
    }

    /// The score of a program whose every case is accepted, where no validator gives scores.
    pub fn best_score(&self, problem: &ProblemInfo) -> f64 {
        let accepted = Row::new("", "", "", Default::default(), Judgement::accepted());
        self.walk(problem, &vec![Some(&accepted); problem.cases.len()])
            .0
            .score
    }

    pub(super) fn points(&self, problem: &ProblemInfo, rows: &[Option<&Row>]) -> Points {
        let (whole, counted) = self.walk(problem, rows);
        let is_accepted = whole.verdict == Verdict::Ac;
        let is_rejected = |name: &&String| {
            counted
                .get(*name)
                .is_some_and(|it| it.verdict != Verdict::Ac)
        };
        let first_rejected = problem
            .groups
            .iter()
            .map(|group| &group.name)
            .find(is_rejected);
        let groups = problem.groups.iter().map(|group| {
            let grade = counted.get(&group.name).filter(|_| is_accepted);
            let max = group.points.unwrap_or(0.0);
            GroupScore {
                name: group.name.clone(),
                score: grade.map_or(0.0, |grade| grade.score * self.scale),
                max,
                blocked_by: first_rejected
                    .filter(|name| grade.is_none() && max > 0.0 && **name != group.name)
                    .cloned(),
            }
        });
        let groups: Vec<_> = groups.collect();
        Points {
            total: if is_accepted {
                whole.score * self.scale
            } else {
                0.0
            },
            max: self
                .max
                .unwrap_or(groups.iter().map(|group| group.max).sum()),
            groups,
        }
    }

    fn walk(
        &self,
        problem: &ProblemInfo,
        rows: &[Option<&Row>],
    ) -> (Grade, BTreeMap<String, Grade>) {
        let cases: Vec<_> = problem
            .cases
            .iter()
            .map(|case| case.name.as_str())
            .zip(0..)
            .collect();
        let mut walk = Walk {
            tree: self,
            rows,
            counted: BTreeMap::new(),
        };
        (walk.grade_folder("", &cases), walk.counted)
    }
}

impl Walk<'_> {
    fn grade_folder(&mut self, path: &str, cases: &Cases) -> Grade {
        let folder = self.tree.folders.get(path).cloned().unwrap_or_default();
        let inner_path = |name: &str| format!("{path}/{name}").trim_start_matches('/').to_owned();
        // A case has nothing after its name. The format sorts it by the name of its answer file.
        let mut parts = BTreeMap::<String, Vec<_>>::new();
        for &(name, index) in cases {
            let (part, rest) = name
                .split_once('/')
                .map_or((format!("{name}.ans"), ""), |(part, rest)| {
                    (part.into(), rest)
                });
            parts.entry(part).or_default().push((rest, index));
        }
        let mut grades = Vec::new();
        for (name, cases) in &parts {
            if folder.ignores_sample && !grades.is_empty() {
                grades.clear();
                let own = inner_path("");
                self.counted.retain(|counted, _| !counted.starts_with(&own));
            }
            let grade = match cases[..] {
                [("", index)] => grade_case(&folder, self.rows[index]),
                _ => self.grade_folder(&inner_path(name), cases),
            };
            grades.push(grade);
            if folder.breaks && grade.verdict != Verdict::Ac {
                break;
            }
        }
        let grade = Grade {
            verdict: folder.verdict(&grades),
            score: folder.score(&grades),
        };
        self.counted.insert(path.into(), grade);
        grade
    }
}

fn grade_case(folder: &Folder, row: Option<&Row>) -> Grade {
    match row {
        Some(row) if row.is_accepted() => Grade {
            verdict: Verdict::Ac,
            score: row.checker_score.unwrap_or(folder.accept_score),
        },
        _ => Grade {
            verdict: row.map_or(Verdict::Skip, |row| row.verdict),
            score: folder.reject_score,
        },
    }
}

impl Folder {
    fn verdict(&self, grades: &[Grade]) -> Verdict {
        use Verdict::*;
        let mut errors = grades
            .iter()
            .map(|it| it.verdict)
            .filter(|verdict| *verdict != Ac);
        let error = match self.acceptance {
            _ if self.accepts_any && grades.iter().any(|it| it.verdict == Ac) => None,
            Acceptance::Always => None,
            Acceptance::FirstError => errors.next(),
            Acceptance::WorstError => errors
                .max_by_key(|verdict| [Wa, Ole, Tle, Mle, Re].iter().position(|it| it == verdict)),
        };
        error.unwrap_or(Ac)
    }

    fn score(&self, grades: &[Grade]) -> f64 {
        let scores = grades.iter().map(|grade| grade.score);
        match self.aggregate {
            Aggregate::Sum => scores.sum(),
            Aggregate::Avg => scores.sum::<f64>() / grades.len().max(1) as f64,
            Aggregate::Min => scores.reduce(f64::min).unwrap_or(0.0),
            Aggregate::Max => scores.reduce(f64::max).unwrap_or(0.0),
        }
    }
}
