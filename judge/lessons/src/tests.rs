//! What must hold of every lesson, and the faults that each checker names.

use judge_model::{Rules, Verdict};
use judge_sdk::testing::{Run, Trial};

fn rules(name: &str) -> &'static dyn Rules {
    crate::all().find(|rules| rules.name() == name).unwrap()
}

/// The older problems have tests of their own, and so has the one whose rungs need not agree.
fn lessons() -> impl Iterator<Item = &'static dyn Rules> {
    crate::all()
        .filter(|rules| !crate::RESERVED_NAMES.contains(&rules.name()) && !rules.scores_quality())
}

fn check(problem: &str, input: &str, output: &str, answer: &str) -> (Verdict, String) {
    match rules(problem)
        .check(input, &mut output.as_bytes(), Some(&mut answer.as_bytes()))
        .unwrap()
    {
        Some(judgement) => (judgement.verdict, judgement.reason.to_string()),
        None if output == answer => (Verdict::Ac, String::new()),
        None => (Verdict::Wa, format!("{output} is not {answer}")),
    }
}

#[test]
fn all_rungs_agree_on_random_inputs() {
    for rules in lessons() {
        let name = rules.name();
        let rungs = judge_bundle::SOLVERS
            .iter()
            .filter(|it| it.sources.iter().any(|[own, ..]| *own == name));
        for input in (0..60).map(|seed| rules.generate(seed)) {
            assert_eq!(rules.read_input(&input).as_ref(), Ok(&input));
            let is_too_slow =
                |rung: &str| rung == "naive-scan" && name != "jugs" && rules.size(&input) > 14;
            let quick = rungs.clone().filter(|rung| !is_too_slow(rung.name));
            let runs: Vec<Run> = quick
                .map(|rung| Trial::new(name, &input).solve(rung.plugin))
                .collect();
            assert!(!runs.is_empty(), "{name}");
            for run in &runs {
                let (verdict, message) = check(name, &input, &run.output, &runs[0].output);
                assert_eq!(
                    (run.status, verdict),
                    (0, Verdict::Ac),
                    "{name} {input}: {message}"
                );
            }
        }
    }
}

#[test]
fn shrinking_ends_and_sizes_grow() {
    for rules in lessons() {
        for seed in 0..3 {
            let quickest = std::iter::successors(Some(rules.generate(seed)), |input| {
                rules.shrink(input).into_iter().next()
            });
            assert!(quickest.take(200).count() < 200, "{}", rules.name());
        }
        let sized = rules.sized_inputs().inputs;
        assert!(
            sized.len() > 5 && sized.is_sorted_by(|a, b| a.0 < b.0),
            "{}",
            rules.name()
        );
        for (_, input) in sized {
            assert!(rules.read_input(&input) == Ok(input), "{}", rules.name());
        }
    }
}

#[test]
fn inputs_as_people_save_them_are_the_same() {
    for rules in lessons() {
        let input = rules.generate(5);
        let saved = format!(
            "\u{feff}{}\r\n",
            input.replace('\n', " \r\n").replace(' ', "\u{a0}")
        );
        assert_eq!(rules.read_input(&saved), Ok(input));
    }
}

#[test]
fn a_bad_input_is_refused_with_its_line_and_cause() {
    for (problem, input, cause) in [
        ("islands", "2 2\n..\n.", "line 3: the length of row 2 is 1"),
        ("islands", "1 1\n＃", "(full-width)"),
        ("maze", "1 2\nSS", "must have one S, and has 2"),
        ("slope", "1 2\n3", "ends before height 2"),
        (
            "jugs",
            "1 5\n201",
            "line 2: capacity 1 must be a whole number from 1 to 200",
        ),
        ("chain", "5\n6", "line 2: \"6\" follows the end"),
        ("tictactoe", "1 2 2\nO.", "0 X and 1 O"),
        ("tictactoe", "2 2 2\nOX\nX.", "X has 2 in a line already"),
        ("8no-count", "123456788", "tile 8 twice"),
    ] {
        let message = rules(problem).read_input(input).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_checker_names_the_first_fault() {
    let maze = ("maze", "2 2\nS.\n.T\n", "2\nRD\n");
    let chain = ("chain", "4\n", "2\n1 2 4\n");
    let moves = ("8no-moves", "1 2 3 4 5 6 7 x 8\n", "r\n");
    for ((problem, input, answer), output, fault) in [
        (maze, "2\r\nDR\r\n", ""),
        (maze, "2\nRR", "step 2 (R) leaves the grid"),
        (maze, "1\nR", "the way ends at row 1, column 2"),
        (maze, "3\nRD", "says 3 steps, but its way has 2"),
        (maze, "4\nRLRD", "4 steps where the least is 2"),
        (maze, "No Answer", "there is a way of 2 steps"),
        (chain, "1\n1 4", "term 2 is 4, which is no sum"),
        (chain, "3\n1 2 3 4", "3 additions where 2 are enough"),
        (chain, "2\n1 2 2", "does not rise"),
        (chain, "2\n1 2 4 8", "ends with 8"),
        (moves, "lrr", ""),
        (moves, "rr", "move 2 (r) takes the gap off"),
        (moves, "", "not at the target"),
        (moves, "unsolvable", "a way of 1 move"),
    ] {
        let (verdict, message) = check(problem, input, output, answer);
        assert!(message.contains(fault), "{output}: {message}");
        assert_eq!(
            verdict,
            if fault.is_empty() {
                Verdict::Ac
            } else {
                Verdict::Wa
            }
        );
    }
}

#[test]
fn a_wrong_reference_answer_is_never_charged_to_the_program() {
    let empty = format!("1\n{}\n", ".".repeat(81));
    let solved =
        Trial::new("sudoku", &empty).solve(judge_bundle::find("dancing-links").unwrap().plugin);
    for (problem, input, output, answer) in [
        ("chain", "4\n", "2\n1 2 4", "3\n1 2 3 4"),
        ("maze", "1 2\nST\n", "1\nR", "No Answer"),
        ("sudoku", &empty, &solved.output, "No Answer"),
    ] {
        assert_eq!(check(problem, input, output, answer).0, Verdict::Fail);
    }
}

#[test]
fn each_cut_of_sticks_saves_nodes_and_changes_no_answer() {
    let trial = Trial::new("sticks", "12\n9 9 8 8 7 6 6 5 4 4 2 2\n");
    let plugin = judge_bundle::find("pruning").unwrap().plugin;
    let inputs = (0..200).map(|seed| Trial::new("sticks", &rules("sticks").generate(seed)));
    let trials: Vec<_> = inputs.chain([trial]).collect();
    for cut in ["order", "equal", "first", "last"] {
        let mut saved = 0;
        for trial in &trials {
            let [with, without] =
                [trial.clone(), trial.clone().option("without", cut)].map(|it| it.solve(plugin));
            assert_eq!(with.output, without.output);
            saved += without.counters["nodes"] - with.counters["nodes"];
        }
        assert!(saved > 0, "{cut}");
    }
}
