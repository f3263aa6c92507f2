//! `npuzzle-short`: its checker, and its two solvers on every kind of board.

use fastrand::Rng;
use judge_model::{Judgement, Rules, Verdict};
use judge_sdk::testing::Trial;

use crate::sliding::puzzle::Puzzle;
use crate::sliding::search::{self, Distance};
use crate::sliding::{Short, Sliding};

/// Two moves from the target, by `RD`.
const NEAR: &str = "2 2\n0 1\n3 2\n\n1 2\n3 0\n";

fn check(input: &str, output: &str, answer: Option<&str>) -> Judgement {
    let mut answer = answer.map(str::as_bytes);
    let answer = answer.as_mut().map(|answer| answer as _);
    let judgement = Short.check(input, &mut output.as_bytes(), answer);
    judgement.unwrap().unwrap()
}

/// The moves of a solver's way, which the checker has accepted; `None` for `No Answer`.
fn solve(solver: &str, puzzle: &Puzzle, seconds: Option<&str>) -> Option<usize> {
    let input = Sliding::Rectangle.format(puzzle);
    let mut trial = Trial::new("npuzzle-short", &input);
    if let Some(seconds) = seconds {
        trial = trial.option("mode", "solve").option("seconds", seconds);
    }
    let run = trial.solve(judge_bundle::find(solver).unwrap().plugin);
    let judgement = check(&input, &run.output, None);
    assert_eq!(
        judgement,
        Judgement::accepted(),
        "{solver}: {}\n{input}",
        run.message
    );
    run.output.lines().next().unwrap().parse().ok()
}

fn shuffled(rows: usize, columns: usize, random: &mut Rng) -> Puzzle {
    let mut puzzle = Puzzle::solved(rows, columns);
    random.shuffle(&mut puzzle.start);
    random.shuffle(&mut puzzle.target);
    puzzle
}

fn solvable(rows: usize, columns: usize, random: &mut Rng) -> Puzzle {
    let mut puzzles = std::iter::repeat_with(|| shuffled(rows, columns, random));
    puzzles.find(Puzzle::is_solvable).unwrap()
}

#[test]
fn the_checker_names_the_first_fault() {
    for (output, fault) in [
        ("", "the output is empty"),
        ("RD", "line 1: expected the number of moves"),
        ("2\nrd", "move 1 is 'r'"),
        ("2\nR D", "line 2: \"D\" follows the way"),
        ("3\nRD", "says 3 moves, but its way has 2"),
        (
            "2\nRR",
            "move 2 (R) takes the gap off the board, from row 1, column 2",
        ),
        (
            "1\nR",
            "1 tile not home: tile 2 is in row 2, column 2, and belongs in row 1",
        ),
        ("0\n", "after 0 moves with 2 tiles not home"),
        ("10000001\nR", "over 10000000 moves"),
        ("No Answer", "but a way exists"),
    ] {
        let judgement = check(NEAR, output, None);
        assert_eq!(judgement.verdict, Verdict::Wa, "{output}");
        assert!(
            judgement.reason.to_string().contains(fault),
            "{}",
            judgement.reason
        );
    }
    let swapped = "2 2\n2 1\n3 0\n\n1 2\n3 0\n";
    assert!(
        check(swapped, "0\n", None)
            .reason
            .to_string()
            .contains("no way exists")
    );
    assert_eq!(check(NEAR, "2\nRD", Some("1\nR")).verdict, Verdict::Fail);
}

#[test]
fn every_legal_way_is_right_and_a_longer_one_earns_less() {
    let way = |detours: usize| format!("{}\n{}RD\n", 2 + 2 * detours, "RL".repeat(detours));
    // The answer has 8 moves, so par is 10.
    for (detours, credit) in [(0, 1.0), (4, 1.0), (9, 0.5), (19, 0.25)] {
        let judgement = check(NEAR, &way(detours), Some(&way(3)));
        let verdict = if credit < 1.0 {
            Verdict::Pc
        } else {
            Verdict::Ac
        };
        assert_eq!((judgement.verdict, judgement.credit), (verdict, credit));
    }
    let message = check(NEAR, &way(9), Some(&way(3))).reason.to_string();
    assert_eq!(
        message,
        "a legal way of 20 moves earns 50% of the points; 10 or fewer earn all"
    );
}

#[test]
fn the_picture_ends_with_the_illegal_move() {
    let picture = Short.picture(NEAR, &mut "3\nRRD".as_bytes());
    let picture = serde_json::to_value(picture).unwrap();
    assert_eq!(picture["boards"], serde_json::json!([[0, 1, 3, 2]]));
    assert_eq!(
        (&picture["moves"], &picture["illegal_move"]),
        (&"RR".into(), &2.into())
    );
}

#[test]
fn reduction_solves_every_shape_and_every_target() {
    let mut random = Rng::with_seed(1);
    for (rows, columns) in (1..=7).flat_map(|rows| (1..=7).map(move |columns| (rows, columns))) {
        for _ in 0..60 {
            let puzzle = shuffled(rows, columns, &mut random);
            assert_eq!(
                solve("reduction", &puzzle, None).is_some(),
                puzzle.is_solvable()
            );
        }
    }
}

#[test]
fn beam_finds_a_shortest_way_where_it_can_hold_every_board() {
    let mut random = Rng::with_seed(2);
    for (rows, columns) in [(1, 3), (2, 2), (2, 3), (3, 2), (3, 3)].repeat(3) {
        let puzzle = solvable(rows, columns, &mut random);
        let moves = solve("beam", &puzzle, None).unwrap() as u64;
        assert_eq!(
            search::distance(&puzzle, u64::MAX),
            Distance::Exactly(moves)
        );
    }
}

#[test]
fn beam_beats_reduction_and_repeats_itself_when_judged() {
    let mut random = Rng::with_seed(3);
    for (rows, columns, share) in [(6, 6, 0.55), (11, 12, 0.6), (30, 30, 0.7), (3, 40, 0.95)] {
        let puzzle = solvable(rows, columns, &mut random);
        let [beam, again, reduction] =
            ["beam", "beam", "reduction"].map(|solver| solve(solver, &puzzle, None).unwrap());
        assert_eq!(beam, again);
        assert!(
            (beam as f64) < share * reduction as f64,
            "{beam} and {reduction}"
        );
    }
}

#[test]
fn beam_has_an_answer_however_little_time_there_is() {
    let mut random = Rng::with_seed(4);
    for (rows, columns) in [(2, 100), (16, 16), (17, 2), (40, 25)] {
        let puzzle = solvable(rows, columns, &mut random);
        for seconds in ["0", "0.03"] {
            assert!(solve("beam", &puzzle, Some(seconds)).is_some());
        }
    }
}

#[test]
fn shrinking_gives_valid_inputs_and_ends() {
    for seed in 0..20 {
        let inputs = std::iter::successors(Some(Short.generate(seed)), |input| {
            assert_eq!(Short.read_input(input).as_ref(), Ok(input));
            Short.shrink(input).into_iter().next()
        });
        assert!(inputs.take(200).count() < 200, "seed {seed}");
    }
}
