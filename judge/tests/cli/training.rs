//! `run`, `list`, `solve` and `check` on the bundled problems.

use crate::support::{Folder, Outcome};

const SAMPLE: &str = "2 0 3\n1 4 6\n7 5 8\n\n1 2 3\n4 5 6\n7 8 0\n";
const ONE_MOVE: &str = "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0\n";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn the_bare_command_runs_the_bundled_set_in_an_empty_folder() {
    // Other tests keep the machine busy, so only CPU time may decide.
    let outcome = Folder::new().json("--wall-limit 120").exits(0);
    let verdict = |solver: &str| {
        let rows = outcome.rows();
        rows.iter()
            .find(|row| {
                row["solver"] == solver && row["problem"] == "8no" && row["case"] == "deep-31"
            })
            .unwrap()["verdict"]
            .clone()
    };
    assert_eq!(
        ["naive-scan", "hashed-bfs", "astar"].map(verdict),
        ["TLE", "AC", "AC"]
    );
    let scores = outcome.value()["scores"].as_array().unwrap().clone();
    for ladder in scores.chunk_by(|a, b| a["problem"] == b["problem"]) {
        let points: Vec<_> = ladder
            .iter()
            .map(|it| it["score"].as_f64().unwrap())
            .collect();
        let climbs = points.is_sorted_by(|low, high| low < high || *low == 100.0);
        assert!(climbs && points.last() == Some(&100.0), "{ladder:?}");
    }
    assert!(outcome.value()["left_out"].as_u64().unwrap() > 0);
}

#[test]
fn a_dropped_pair_is_a_case_of_the_problem_with_the_longest_prefix() {
    let folder = Folder::new();
    folder
        .case("testdata/8no99", ONE_MOVE, format!("1\n{ONE_MOVE}"))
        .case("testdata/more/nqueen-list2", "2", "0");
    folder
        .case("testdata/nqueen10", "5", "10")
        .case("testdata/nqueen2", "4", "2")
        .case("testdata/nqueen/a/b", "1", "1");
    let outcome = folder
        .json("run -s astar -s bitmask --testdata testdata")
        .exits(0);
    assert_eq!(
        outcome.column("problem"),
        ["8no", "nqueen", "nqueen", "nqueen", "nqueen-list"]
    );
    assert_eq!(
        outcome.column("case"),
        ["8no99", "a/b", "nqueen2", "nqueen10", "more/nqueen-list2"]
    );
}

#[test]
fn files_as_people_save_them_work() {
    let folder = Folder::new();
    let answer = format!("1\n{ONE_MOVE}");
    folder.case(
        "set/8no1",
        format!("\u{feff}{}", ONE_MOVE.replace('\n', "\r\n")),
        format!("\u{feff}{}", answer.replace('\n', "\r\n")),
    );
    folder
        .write("set/8NO2.IN", utf16(ONE_MOVE))
        .write("set/8no2.OUT", utf16(&answer));
    folder.case(
        "set/8no3",
        ONE_MOVE.replace(' ', "\u{a0}"),
        answer.replace(' ', "\u{3000}"),
    );
    folder
        .write("set/NQueen/4.in", "\u{3000}4\u{a0}")
        .write("set/NQueen/4.ans", utf16("2\u{a0}\r\n"))
        .write(
            "set/NQueen/Problem.toml",
            utf16("title\u{a0}= \"皇后\"\r\n"),
        );
    folder
        .json("run --testdata set -s astar -s bitmask")
        .exits(0)
        .verdicts("AC AC AC AC")
        .says("皇后");
}

#[test]
fn faults_in_a_set_are_reported_and_never_charged_to_a_solver() {
    let run = |files: &[(&str, &str)]| {
        let folder = Folder::new();
        folder.case("set/nqueen1", "1", "1");
        files
            .iter()
            .for_each(|(name, contents)| _ = folder.write(name, contents));
        folder
            .judge("run --testdata set -s astar -s bitmask")
            .exits(2)
    };
    run(&[("set/nqueen2.in", "4")])
        .says("FAIL")
        .says("set/nqueen2.in has no answer file")
        .says("1 AC");
    run(&[
        ("set/8no.in", &ONE_MOVE.replace('8', "7")),
        ("set/8no.out", "0"),
    ])
    .says("set/8no.in is not a valid input")
    .says("tile 7");
    run(&[("set/8no.in", ONE_MOVE), ("set/8no.out", "No Answer")])
        .says("FAIL")
        .says("set/8no.out");
    run(&[("set/queens.in", "4"), ("set/queens.out", "2")])
        .says("set/queens.in belongs to no problem")
        .says("1 AC");
    run(&[("set/nqueen/problem.toml", "\ntime_limt = 1")]).says(
        "set/nqueen/problem.toml: line 2: unknown key `time_limt`; did you mean `time_limit`?",
    );
    run(&[("set/nqueen/problem.toml", "time_limit = \"soon\"")])
        .says("line 1")
        .says("`soon` is not a time");
}

#[test]
fn unknown_names_get_the_nearest() {
    let folder = Folder::new();
    folder
        .judge("run --solver astra")
        .exits(2)
        .says("did you mean `astar`?");
    folder
        .judge("run --problem nqeen")
        .exits(2)
        .says("did you mean `nqueen`?");
    folder
        .judge("run --case smaple")
        .exits(2)
        .says("did you mean `sample`?");
    folder
        .judge("run --case 'huge-*' -p nqueen")
        .exits(2)
        .says("add --all");
    folder
        .judge("run --testdata .")
        .exits(2)
        .says("no cases found");
}

#[test]
fn the_order_of_rows_does_not_depend_on_jobs() {
    let folder = Folder::new();
    let [one, many] = [1, 8].map(|jobs| {
        folder
            .json(&format!("run -p nqueen --case 'small-*' -j {jobs}"))
            .exits(0)
    });
    assert_eq!(
        [one.column("case"), one.column("solver")],
        [many.column("case"), many.column("solver")]
    );
}

#[test]
fn colour_is_for_terminals_that_want_it_and_lines_fit_a_narrow_one() {
    let folder = Folder::new();
    let run = |name: &str, value: &str| {
        Outcome::of(
            folder
                .command("run -p 8no -s astar -s hashed-bfs")
                .env(name, value),
        )
        .exits(0)
    };
    run("PIPED", "1").never_says("\x1b").says("expanded");
    run("CLICOLOR_FORCE", "1").says("\x1b[32mAC");
    let narrow = run("COLUMNS", "40");
    assert!(
        narrow.stdout.lines().all(|line| line.chars().count() <= 40)
            && narrow.stdout.contains("unsolvable"),
        "{narrow}"
    );
    folder
        .shell("judge list | head -c 1; judge completions bash | head -c 1")
        .never_says("panic")
        .never_says("pipe");
}

#[test]
fn what_a_program_prints_cannot_drive_the_terminal() {
    let folder = Folder::with_sums();
    folder.write(
        "s\x1b[2J",
        "#!/bin/sh\nprintf '\\033[31m'; printf '\\033]0;title\\007' >&2\n",
    );
    Outcome::of(
        folder
            .command("test 's\x1b[2J' tests")
            .env("CLICOLOR_FORCE", "1"),
    )
    .says("␛[31m")
    .says("s␛[2J")
    .never_says("\x1b]")
    .never_says("\x1b[2J");
}

#[test]
fn solve_prints_exactly_the_answer() {
    let folder = Folder::new();
    folder
        .judge_reading("solve nqueen", "8")
        .exits(0)
        .prints("92\n");
    folder
        .judge_reading("solve nqueen --solver backtracking", utf16("6\r\n"))
        .prints("4\n");
    folder
        .judge_reading("solve 8no", ONE_MOVE)
        .prints(&format!("1\n{ONE_MOVE}\n"));
    let figure = folder
        .judge_reading(
            "solve 8no",
            "2\t8\t3\n1\t6\t4\n7\t\t5\n\n1\t2\t3\n8\t6\t4\n7\t5\n",
        )
        .exits(0);
    assert!(figure.stdout.starts_with("7\n"), "{figure}");
    folder
        .shell("echo 30 | judge solve nqueen-list | head -c 4")
        .prints("   1");
}

#[test]
fn solve_refuses_bad_input_and_never_freezes_on_a_large_board() {
    let folder = Folder::new();
    for n in ["0", "-3", "101", "eight", ""] {
        folder
            .judge_reading("solve nqueen", n)
            .exits(2)
            .prints("")
            .says("standard input is not a valid input");
    }
    let estimate = folder.judge_reading("solve nqueen", "50").exits(0);
    assert!(
        estimate.stdout.starts_with("≈2.")
            && estimate.stdout.contains("e44 ±")
            && !estimate.stderr.is_empty(),
        "{estimate}"
    );
    folder
        .judge_reading("solve nqueen --exact -m 64MiB", "24")
        .exits(2)
        .prints("")
        .says("declined");
}

#[test]
fn the_shards_of_a_count_add_up() {
    let folder = Folder::new();
    let part = |index| {
        folder
            .judge_reading(&format!("solve nqueen --exact --shard {index}/3"), "11")
            .stdout
            .trim()
            .parse::<u64>()
            .unwrap()
    };
    assert_eq!((1..=3).map(part).sum::<u64>(), 2680);
    folder
        .judge_reading("solve nqueen --shard 1/3 --solver bitmask", "11")
        .exits(0);
    folder
        .judge_reading("solve nqueen-list --shard 1/3", "11")
        .exits(2)
        .says("splits a count");
    folder
        .judge_reading("solve nqueen --shard 0/3", "11")
        .exits(2);
}

#[test]
fn solve_with_files_replaces_an_output_only_when_forced() {
    let folder = Folder::new();
    folder
        .write("nqueen.in", "8")
        .judge("solve nqueen --files")
        .exits(0)
        .prints("");
    folder
        .write("nqueen.in", "4")
        .judge("solve nqueen --files")
        .exits(2)
        .says("--force");
    assert_eq!(folder.read("nqueen.out"), "92\n");
    folder.judge("solve nqueen --files --force").exits(0);
    assert_eq!(folder.read("nqueen.out"), "2\n");
}

#[test]
fn check_judges_a_saved_output_with_or_without_an_answer() {
    let folder = Folder::new();
    let path = folder.write("in", SAMPLE).judge("solve 8no in").stdout;
    folder
        .write("out", utf16(&path))
        .judge("check 8no in out")
        .exits(0)
        .says("AC");
    folder
        .write("out", path.replacen("1 2 3\n4 0 6", "1 2 3\n4 6 0", 1))
        .judge("check 8no in out")
        .exits(1)
        .says("move 3");
    folder
        .write("in", "8")
        .write("out", "93")
        .json("check nqueen in out")
        .exits(1)
        .verdicts("WA")
        .says("92");
    folder
        .write("in", "60")
        .judge("check nqueen in out")
        .exits(2)
        .says("give an ANSWER file");
    folder
        .write("in", "4")
        .write("out", "1 2 3 4")
        .judge("check nqueen-place in out")
        .exits(1)
        .says("diagonal");
    folder
        .judge("check nqueen in nothing")
        .exits(2)
        .says("cannot read nothing");
}

#[test]
fn list_says_where_each_thing_was_found_and_shells_get_completions() {
    let folder = Folder::new();
    folder
        .judge("list")
        .exits(0)
        .says("deep-31")
        .says("naive-scan")
        .says("bundled")
        .says("statement.en.md");
    for shell in ["bash", "zsh", "fish"] {
        folder
            .judge(&format!("completions {shell}"))
            .exits(0)
            .says("time-limit");
    }
}
