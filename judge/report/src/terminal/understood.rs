//! What the judge understood of a folder, for `judge list DIR`.

use judge_base::text::shorten;
use judge_base::units;
use judge_model::Scoring;
use judge_model::results::{GroupInfo, ListedCase, ListedProblem, Listing};

use super::style::{BOLD, Cell, DIM, PLAIN, Page};

pub fn render(listing: &Listing, width: usize) -> String {
    let mut page = Page::new(width);
    for problem in &listing.problems {
        page.gap();
        page.paragraph(
            0,
            &[
                Cell::new(&problem.name, BOLD),
                Cell::new(&problem.title, PLAIN),
            ],
        );
        for (name, value) in facts(problem).iter().filter(|(_, value)| !value.is_empty()) {
            let name = Cell::new(format!("{name}:"), DIM);
            page.paragraph(2, &[name, Cell::new(shorten(value, 2000), PLAIN)]);
        }
    }
    page.finish()
}

fn facts(problem: &ListedProblem) -> Vec<(String, String)> {
    let format = match (&problem.format, problem.settings.is_empty()) {
        (Some(format), _) => format!("{format} package"),
        (None, true) => "a folder of cases, without settings".into(),
        (None, false) => "a folder of cases".into(),
    };
    let answered = problem
        .cases
        .iter()
        .filter(|case| case.answer.is_some())
        .count();
    let mut facts: Vec<(String, String)> = vec![
        ("format".into(), format),
        ("settings".into(), problem.settings.join(", ")),
        ("task".into(), problem.task.clone()),
        ("limits".into(), limits(&problem.cases)),
        ("checker".into(), problem.checker.clone()),
        (
            "points".into(),
            problem
                .points
                .map_or("none".into(), |it| units::decimal(it, 2)),
        ),
        (
            "cases".into(),
            format!(
                "{}, of which {answered} with an answer",
                problem.cases.len()
            ),
        ),
    ];
    for group in &problem.groups {
        let members = problem
            .cases
            .iter()
            .filter(|case| case.group == group.name || case.also_in.contains(&group.name));
        let names: Vec<_> = members.map(|case| case.name.as_str()).collect();
        facts.push((describe(group), names.join(" ")));
    }
    facts.push(("left over".into(), problem.unused.join(", ")));
    facts
}

/// Each pair of limits that some case has.
fn limits(cases: &[ListedCase]) -> String {
    let mut all = Vec::new();
    for case in cases {
        let own = format!(
            "{}, {}",
            units::milliseconds(case.time_limit_ms),
            units::size(case.memory_limit_kib * 1024)
        );
        if !all.contains(&own) {
            all.push(own);
        }
    }
    all.join("; ")
}

fn describe(group: &GroupInfo) -> String {
    let traits = [
        group
            .points
            .map(|points| format!("{} points", units::decimal(points, 2))),
        (group.scoring == Scoring::Min).then(|| "the worst case counts".into()),
        (group.scoring == Scoring::Max).then(|| "the best case counts".into()),
        (group.scoring == Scoring::Product).then(|| "the cases' credits are multiplied".into()),
        (group.scoring == Scoring::All).then(|| "all or nothing".into()),
        group
            .penalty
            .map(|points| format!("failing only here costs {}", units::decimal(points, 2))),
        (!group.depends_on.is_empty()).then(|| format!("needs {}", group.depends_on.join(", "))),
        group.heavy.then(|| "heavy".into()),
    ];
    match traits.into_iter().flatten().collect::<Vec<_>>().join("; ") {
        traits if traits.is_empty() => format!("group {}", group.name),
        traits => format!("group {} ({traits})", group.name),
    }
}
