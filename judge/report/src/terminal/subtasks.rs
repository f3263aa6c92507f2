//! A class's points by subtask, and its means and pass rates.

use judge_base::units::decimal;
use judge_model::results::{GroupScore, ProblemInfo, Results, Standing, Tally};

use super::style::{BAD, BOLD, Cell, DIM, FAULT, GOOD, PLAIN, Page};

/// One table, with a line for each contestant. A problem without subtasks has none.
pub fn write(page: &mut Page, results: &Results, problem: &ProblemInfo, standings: &[Standing]) {
    let subtasks = problem.subtasks();
    let by_name = results.scores_on(&problem.name);
    let scores = standings.iter().filter_map(|it| by_name.get(it.contestant));
    let Some(first) = scores.clone().next().filter(|_| !subtasks.is_empty()) else {
        return;
    };
    let line = |name: Cell, cell: &dyn Fn(usize) -> Cell| -> Vec<Cell> {
        [name]
            .into_iter()
            .chain(subtasks.iter().map(|&group| cell(group)))
            .collect()
    };
    let mut table = vec![
        line(Cell::new(&problem.name, BOLD), &|group| {
            Cell::figure(&problem.groups[group].name, DIM)
        }),
        line(Cell::new(page.term("worth"), DIM), &|group| {
            Cell::figure(decimal(first.groups[group].max, 2), DIM)
        }),
    ];
    for score in scores {
        table.push(line(
            Cell::new(&score.contestant, PLAIN),
            &|group| match score.score {
                Some(_) => points(&score.groups[group]),
                None => Cell::figure(page.term("open"), FAULT),
            },
        ));
    }
    let tallies = results.statistics(problem).groups;
    if standings.len() > 1 {
        table.push(line(Cell::new(page.term("mean"), DIM), &|group| {
            mean(&tallies[group])
        }));
        table.push(line(Cell::new(page.term("passed"), DIM), &|group| {
            pass_rate(&tallies[group])
        }));
    }
    page.gap();
    page.table(0, &table);
}

fn points(group: &GroupScore) -> Cell {
    let style = match group.score {
        0.0 => BAD,
        points if points >= group.max - 1e-6 => GOOD,
        _ => PLAIN,
    };
    Cell::figure(decimal(group.score, 2), style)
}

pub fn mean(tally: &Tally) -> Cell {
    Cell::figure(
        tally.mean().map_or("-".into(), |mean| decimal(mean, 1)),
        DIM,
    )
}

pub fn pass_rate(tally: &Tally) -> Cell {
    Cell::figure(
        tally
            .percent_passed()
            .map_or("-".into(), |percent| format!("{percent:.0}%")),
        DIM,
    )
}
