//! What a Kattis package's folders say of scores, and the groups of the current version.

use anyhow::{Context, Result, bail};
use judge_model::{Checker, Gap, Group, Problem, Scale, Scoring, Task};

use super::metadata::Metadata;
use super::{legacy, lineage};
use crate::package;
use crate::settings::{Settings, as_number, as_text};

/// The scoring settings of each folder that has any, by its path under `data/`.
pub type Folders = std::collections::BTreeMap<String, Grading>;

/// What one folder sets about scores.
#[derive(Clone, Default)]
pub struct Grading {
    /// Infinite where it is `unbounded`.
    max_score: Option<f64>,
    aggregation: Option<String>,
    require_pass: Vec<String>,
    // The legacy keys, which a folder inherits.
    pub accept_score: Option<f64>,
    pub reject_score: Option<f64>,
    pub range_end: Option<f64>,
    pub breaks: Option<bool>,
    pub grader_flags: Option<Vec<String>>,
    pub has_own_grader: Option<bool>,
    pub prefers_less: bool,
}

impl Grading {
    pub fn read(settings: &mut Settings) -> Result<Self> {
        let bound = |value| match as_text(value)?.as_str() {
            "unbounded" => Ok(f64::INFINITY),
            number => as_number(number.into()),
        };
        let score = |value| {
            let text = as_text(value)?;
            text.trim()
                .parse()
                .ok()
                .filter(|it: &f64| it.is_finite())
                .with_context(|| format!("`{text}` is not a number"))
        };
        // The drafts had the current keys under `scoring`, with shorter names.
        let (max_score, aggregation, required) = settings.table("scoring", |inner| {
            let score = inner
                .take("max_score", bound)?
                .or(inner.take("score", bound)?);
            Ok((
                score,
                inner.text("aggregation")?,
                inner.words("require_pass")?,
            ))
        })?;
        let range = settings.words("range")?.unwrap_or_default();
        Ok(Self {
            max_score: settings.take("max_score", bound)?.or(max_score),
            aggregation: settings.text("score_aggregation")?.or(aggregation),
            require_pass: settings
                .words("require_pass")?
                .or(required)
                .unwrap_or_default(),
            accept_score: settings.take("accept_score", score)?,
            reject_score: settings.take("reject_score", score)?,
            range_end: range.last().and_then(|end| end.parse().ok()),
            breaks: settings
                .text("on_reject")?
                .map(|policy| policy != "continue" && policy != "grade"),
            grader_flags: settings.words("grader_flags")?,
            has_own_grader: settings.text("grading")?.map(|it| it != "default"),
            prefers_less: settings.text("objective")?.is_some_and(|it| it == "min"),
        })
    }

    fn has_legacy_keys(&self) -> bool {
        self.accept_score.is_some()
            || self.grader_flags.is_some()
            || self.range_end.is_some()
            || self.breaks.is_some()
    }
}

/// Puts each case in its group, and gives the groups of a scoring problem their points.
pub fn assign_groups(folders: &Folders, metadata: &Metadata, problem: &mut Problem) -> Result<()> {
    let is_legacy = metadata.is_legacy || folders.values().any(Grading::has_legacy_keys);
    let own = |name: &str| folders.get(name).cloned().unwrap_or_default();
    // With `min` or `pass-fail` over its groups, `secret` is in effect one group.
    let is_split = own("secret").aggregation.is_none_or(|mode| mode == "sum");
    for index in 0..problem.cases.len() {
        let name = problem.cases[index].name.clone();
        let is_group = |folder: &&str| match folder.matches('/').count() {
            0 => true,
            1 => is_legacy || (is_split && folders.contains_key(*folder)),
            _ => is_legacy,
        };
        let folder = lineage(&name).skip(1).find(is_group).unwrap_or_default();
        let folder = if folder.is_empty() { "cases" } else { folder };
        problem.cases[index].groups = vec![package::group_named(problem, folder)];
    }
    for group in &mut problem.groups {
        group.sample = lineage(&group.name).any(|folder| folder == "sample");
    }
    // The drafts have no key that says whether the validator scores.
    let validator_may_score = metadata.validator_scores || !metadata.is_legacy;
    let (scale, scored) = match is_legacy {
        true => (
            if validator_may_score {
                Scale::AsWritten
            } else {
                Scale::Unused
            },
            legacy::score(folders, metadata, problem),
        ),
        false if metadata.is_scoring => (Scale::Points, score_groups(folders, problem)),
        false => return Ok(()),
    };
    // The cases can be judged all the same.
    if let Err(error) = scored {
        problem
            .gaps
            .push(Gap::Points(format!("{}: {error:#}", problem.about.origin)));
    }
    if let (Some(Checker::Program(tool)), _)
    | (
        _,
        Task::Interactive {
            interactor: Some(tool),
        },
    ) = (&mut problem.checker, &mut problem.task)
        && metadata.is_scoring
    {
        tool.scale = if problem.gaps.iter().any(|gap| matches!(gap, Gap::Points(_))) {
            Scale::AsWritten
        } else {
            scale
        };
    }
    Ok(())
}

fn score_groups(folders: &Folders, problem: &mut Problem) -> Result<()> {
    let has_samples = problem.groups.iter().any(|group| group.sample);
    for group in &mut problem.groups {
        group.points = Some(0.0);
    }
    for group in problem.groups.iter_mut().filter(|group| !group.sample) {
        score_group(group, folders).with_context(|| format!("data/{}", group.name))?;
        // A package without samples may still require them.
        group
            .depends_on
            .retain(|name| name != "sample" || has_samples);
    }
    Ok(())
}

fn score_group(group: &mut Group, folders: &Folders) -> Result<()> {
    let [own, secret] =
        [&*group.name, "secret"].map(|name| folders.get(name).cloned().unwrap_or_default());
    let (points, usual_mode) = match group.name.as_str() {
        "secret" => (own.max_score.or(Some(100.0)), "sum"),
        _ => (own.max_score, "pass-fail"),
    };
    group.points = Some(
        points
            .filter(|it| it.is_finite())
            .context("it has no `max_score`, and unbounded scores are not supported")?,
    );
    group.scoring = match own.aggregation.as_deref().unwrap_or(usual_mode) {
        "sum" => Scoring::Sum,
        "min" if group.name == "secret" && folders.keys().any(|it| it.starts_with("secret/")) => {
            bail!("`score_aggregation: min` over groups is not supported")
        }
        "min" => Scoring::Min,
        "pass-fail" => Scoring::All,
        other => bail!("`score_aggregation: {other}` is not supported"),
    };
    group.depends_on = [&secret.require_pass[..], &own.require_pass].concat();
    group.depends_on.dedup();
    Ok(())
}
