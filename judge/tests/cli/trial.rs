//! A checker's protocol is found by trying it, and one that fails the trial is not trusted.

use crate::support::{Folder, Outcome};

/// Cases on which a program that echoes is right, half right and wrong.
fn with_checker(script: &str) -> Folder {
    let folder = Folder::new();
    folder
        .case("t/1", "1\n", "1\n")
        .case("t/2", "half\n", "2\n")
        .case("t/3", "7\n", "3\n");
    folder
        .write("echo.sh", "cat")
        .write("c.sh", format!("IFS=\n{script}"));
    folder
}

fn judge(script: &str, options: &str) -> Outcome {
    with_checker(script).json(&format!("test echo.sh t --checker c.sh {options}"))
}

/// A checker that holds `output` against the input, as a real one does, and then runs one of three commands.
fn checker(input: &str, output: &str, [right, half, wrong]: [&str; 3]) -> String {
    format!(
        "case $(cat {input})/$(cat {output}) in 1/1 | half/2 | 7/3) {right};; */half) {half};; *) {wrong};; esac"
    )
}

#[test]
fn each_protocol_is_found_by_trial_and_keeps_its_points() {
    let arbiter = |score| format!("printf 'seen\\n{score}\\n' > /tmp/_eval.score");
    let partial = "echo 0.5 > $3score.txt; exit 42";
    for (protocol, input, output, replies) in [
        (
            "testlib",
            "$1",
            "$2",
            ["exit 0", "echo points 0.5 >&2; exit 7", "exit 1"],
        ),
        ("kattis", "$1", "", ["exit 42", partial, "exit 43"]),
        (
            "lemon",
            "$1",
            "$2",
            ["echo $4 > $5", "echo $(($4 / 2)) > $5", "echo 0 > $5"],
        ),
        ("cms", "$1", "$3", ["echo 1", "echo 0.5", "echo 0"]),
        (
            "sio2",
            "$1",
            "$2",
            ["echo OK", "printf 'OK\\nhalf\\n100/2\\n'", "echo WRONG"],
        ),
        (
            "syzoj",
            "input",
            "user_out",
            ["echo 100", "echo 50", "echo 0"],
        ),
        (
            "arbiter",
            "$1",
            "$2",
            [&arbiter(10), &arbiter(5), &arbiter(0)],
        ),
        (
            "cena",
            "t.in",
            "t.out",
            [
                "echo $1 > score.log",
                "echo $(($1 / 2)) > score.log",
                "echo 0 > score.log",
            ],
        ),
    ] {
        for options in [String::new(), format!("--protocol {protocol}")] {
            let outcome = judge(&checker(input, output, replies), &options).verdicts("AC PC WA");
            assert_eq!(outcome.rows()[1]["credit"], 0.5, "{protocol}");
        }
    }
}

#[test]
fn checkers_that_only_exit_are_told_apart_by_the_file_that_they_check() {
    let replies = ["exit 0", "exit 1", "exit 1"];
    for script in [
        checker("$1", "$2", replies),
        checker("$1", "$3", replies),
        format!("[ $# = 2 ] || exit 255; {}", checker("$1", "$2", replies)),
        checker("input", "user_output", replies),
    ] {
        let folder = with_checker(&script);
        folder
            .json("test echo.sh t --checker c.sh")
            .verdicts("AC WA WA");
        folder
            .write("silent.sh", "true")
            .json("test silent.sh t --checker c.sh")
            .verdicts("WA WA WA");
    }
}

#[test]
fn a_checker_that_cannot_tell_right_from_wrong_gives_no_verdict() {
    for (script, options, cause) in [
        ("true", "", "accepts anything"),
        ("true", "--protocol testlib", "accepts anything"),
        ("exit 1", "", "does not tell the answer from junk"),
        (
            "cmp -s $2 $3 && echo Correct || echo Wrong answer",
            "",
            "--protocol",
        ),
        ("cmp -s $2 $3 || echo 答案错误", "", "--protocol"),
        (
            "cmp -s $2 $3 || echo differs on line 1 >&2",
            "",
            "--protocol",
        ),
        (
            &checker("$1", "$3", ["exit 0", "exit 1", "exit 1"]),
            "--protocol testlib",
            "but does as hustoj does",
        ),
    ] {
        judge(script, options)
            .exits(2)
            .verdicts("FAIL FAIL FAIL")
            .says(cause);
    }
}

#[test]
fn words_beside_an_exit_code_are_heard_only_where_they_may_be_the_verdict() {
    judge("echo compared 1 line; cmp -s $2 $3", "").verdicts("AC WA WA");
    // This one rejects only what it cannot read.
    judge(
        "grep -qx '[0-9]' $2 || exit 1; cmp -s $2 $3 || echo wrong",
        "",
    )
    .verdicts("AC WA FAIL");
}

#[test]
fn an_answer_may_be_only_a_hint_and_an_empty_output_may_be_right() {
    let hinted = with_checker(r#"[ "at most $(cat $2)" = "$(cat $3)" ]"#);
    hinted
        .write("t/1.out", "at most 1\n")
        .write("t/2.out", "at most 2\n")
        .write("t/3.out", "at most 7\n");
    hinted
        .json("test echo.sh t --checker c.sh")
        .verdicts("AC WA AC");

    let silent = with_checker("[ ! -s $2 ]");
    silent
        .case("t/1", "", "")
        .case("t/2", "a", "")
        .case("t/3", "", "");
    silent
        .json("test echo.sh t --checker c.sh")
        .verdicts("AC WA AC");
}

#[test]
fn a_checker_that_needs_an_answer_is_never_given_an_empty_one() {
    let folder = with_checker("[ ! -s $3 ] || cmp -s $2 $3");
    std::fs::remove_file(folder.path("t/3.out")).unwrap();
    folder
        .json("test echo.sh t --checker c.sh")
        .verdicts("AC WA FAIL")
        .says("3.in has no answer file");
}

#[test]
fn nothing_that_a_program_prints_reaches_its_score() {
    let quoting = "cmp -s $2 $3 && echo ok >&2 && exit 0; { cat $2; echo is wrong; } >&2; exit 1";
    let after_words =
        "cmp -s $2 $3 && echo ok >&2 && exit 0; { printf 'wrong answer '; cat $2; } >&2; exit 1";
    for output in [
        "ok",
        "points 1",
        "partially correct (100)",
        "score(100)",
        "status(1)",
        "x\nscore(100)",
    ] {
        for script in [quoting, after_words] {
            let folder = with_checker(script);
            folder.write("say.sh", format!("echo '{output}'"));
            for protocol in ["testlib", "hydro", "uoj", "lemon-testlib"] {
                let outcome = folder.json(&format!(
                    "test say.sh t --checker c.sh --protocol {protocol}"
                ));
                assert!(
                    outcome.rows().iter().all(|row| row["credit"] == 0.0),
                    "{protocol}{outcome}"
                );
            }
        }
    }
}

#[test]
fn the_trial_is_made_once() {
    let folder = with_checker("cmp -s $2 $3").own_cache();
    let records = || {
        folder
            .json("test echo.sh t --checker c.sh")
            .verdicts("AC WA WA");
        let files = walkdir::WalkDir::new(folder.cache()).into_iter().flatten();
        let records = files.filter(|it| it.file_name() == "trial.json");
        Vec::from_iter(records.map(|it| it.metadata().unwrap().modified().unwrap()))
    };
    let first = records();
    assert_eq!((first.len(), &records()), (1, &first));
    folder
        .write("c.sh", "true")
        .json("test echo.sh t --checker c.sh")
        .says("accepts anything");
}

#[test]
fn verify_fails_a_packages_checker_that_accepts_anything_or_an_empty_output() {
    for (script, status) in [
        ("cmp -s - $2 && exit 42; exit 43", 0),
        ("exit 42", 2),
        ("read x || exit 42; [ $x = 1 ] && exit 42; exit 43", 2),
    ] {
        let folder = Folder::new();
        folder
            .write("p/problem.yaml", "validation: custom")
            .write("p/.timelimit", "5");
        folder
            .write("p/data/secret/1.in", "1\n")
            .write("p/data/secret/1.ans", "1\n");
        folder
            .write("p/submissions/accepted/a.sh", "cat")
            .write("p/output_validators/v.sh", format!("IFS=\n{script}"));
        folder.judge("verify p").exits(status);
    }
}
