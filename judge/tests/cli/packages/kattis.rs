use std::os::unix::fs::symlink;

use super::{RIGHT, SMALL_ONLY, with_programs};
use crate::support::{Folder, has};

const CURRENT: &str = "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n";

fn package(yaml: &str) -> Folder {
    let folder = with_programs();
    folder
        .write("p/problem.yaml", yaml)
        .write("p/submissions/accepted/right.sh", RIGHT);
    for (name, input, answer) in [
        ("sample/1", "1 2\n", "3\n"),
        ("secret/a/1", "2 2\n", "4\n"),
        ("secret/b/10", "3 2\n", "5\n"),
        ("secret/b/9", "20 22\n", "42\n"),
    ] {
        folder
            .write(format!("p/data/{name}.in"), input)
            .write(format!("p/data/{name}.ans"), answer);
    }
    folder
}

#[test]
fn the_default_validator_takes_its_flags_from_the_nearest_settings() {
    let folder = package(CURRENT);
    folder
        .write("near.sh", "read a b; echo \" $((a + b)).001\"")
        .write(
            "p/data/secret/test_group.yaml",
            "output_validator_args: [float_tolerance, 1e-2]",
        )
        .write(
            "p/data/secret/b/9.yaml",
            "output_validator_args: [float_absolute_tolerance, 1e-6]",
        );
    let near = folder
        .json("test near.sh p")
        .verdicts("WA AC AC WA")
        .limits(0, 2000.0, 2048);
    assert_eq!(
        near.column("case"),
        ["sample/1", "secret/a/1", "secret/b/10", "secret/b/9"]
    );
    folder
        .json("test near.sh p --tolerance 0.1")
        .verdicts("AC AC AC AC");

    for (flags, printed, verdict) in [
        ("", "YES   no", "AC"),
        ("case_sensitive", "YES no\\n", "WA"),
        ("space_change_sensitive", "YES no\\n", "AC"),
        ("space_change_sensitive", "yes no", "WA"),
    ] {
        folder
            .write("p/problem.yaml", format!("validator_flags: {flags}"))
            .write("p/data/sample/1.ans", "yes no\n")
            .write("print.sh", format!("printf '{printed}'"));
        folder
            .json("test print.sh p -t 2 --case 'sample/*'")
            .verdicts(verdict);
    }
}

#[test]
fn a_missing_time_limit_is_derived_from_the_accepted_submissions() {
    let burn = "#include <stdio.h>\n#include <time.h>\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, &b);
        while (a == 20 && clock() < CLOCKS_PER_SEC / 4) {} printf(\"%ld\\n\", a + b); }";
    let folder = package("limits: {time_multiplier: 100}");
    folder.write("p/submissions/accepted/burn.c", burn);
    // The slow case counts even where it is not among those that are judged.
    let derived = folder
        .json("test right.sh p --case 'sample/*'")
        .exits(0)
        .says("accepted/burn.c");
    assert!(
        derived.rows()[0]["time_limit_ms"].as_f64().unwrap() >= 25_000.0,
        "{derived}"
    );
    folder
        .json("test right.sh p -t 3")
        .limits(0, 3000.0, 2048)
        .never_says("states no time limit");
    folder.write("p/.timelimit", "4\n");
    folder.json("test right.sh p").limits(0, 4000.0, 2048);
}

#[test]
fn an_output_validator_gets_its_flags_and_the_constants() {
    let folder = package(&format!("{CURRENT}constants: {{code: {{value: 42}}}}"));
    folder
        .write("p/output_validator/check.sh", "read sum; [ $sum = $(cat \"$2\") ] && exit {{code}}; echo \"$4 it is\" > \"$3\"judgemessage.txt; exit 43")
        .write("p/data/secret/test_group.yaml", "output_validator_args: [wrong]");
    folder
        .json("test small.sh p")
        .verdicts("AC AC AC WA")
        .says("wrong it is");
}

#[test]
fn a_legacy_validator_is_used_only_where_validation_says_so() {
    let folder = package("validation: custom interactive");
    folder.write(
        "p/output_validators/talk/talk.sh",
        "echo 5 5; read sum; [ $sum = 10 ] && exit 42; exit 43",
    );
    folder.json("test small.sh p -t 2").verdicts("AC AC AC AC");
    folder.write("p/problem.yaml", "");
    folder.json("test small.sh p -t 2").verdicts("AC AC AC WA");
}

#[test]
fn included_files_join_each_program() {
    let folder = package(CURRENT);
    folder
        .write("p/include/c/driver.c", "#include <stdio.h>\nlong add(long, long);\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", add(a, b)); }")
        .write("add.c", "long add(long a, long b) { return a + b; }")
        .write("p/include/default/zero.txt", "0\n")
        .write("reads.sh", "read a b; read zero < zero.txt || exit 1; echo $((a + b + zero))");
    folder.json("test add.c p").exits(0);
    folder.json("test reads.sh p").exits(0);
    if has(&["python3"]) {
        folder
            .write("p/include/python3/adder.py", "def add(a, b): return a + b")
            .write(
                "uses.py",
                "import adder\nprint(adder.add(*map(int, input().split())))",
            );
        folder.json("test uses.py p").exits(0);
    }
}

#[test]
fn a_source_past_the_code_limit_does_not_compile() {
    let folder = package("limits: {time_limit: 1, code: 1}");
    folder.write("long.sh", RIGHT.repeat(50));
    folder
        .judge("test long.sh p")
        .exits(1)
        .says("over the limit of 1 KiB");
}

#[test]
fn current_groups_have_their_scores_and_requirements() {
    let folder = package(&format!("{CURRENT}type: scoring"));
    folder
        .write("p/data/secret/a/test_group.yaml", "max_score: 30")
        .write(
            "p/data/secret/b/test_group.yaml",
            "max_score: 70\nscore_aggregation: sum\nrequire_pass: sample",
        );
    folder.json("test small.sh p").scores(65.0, 100.0);
    folder.write("p/data/sample/1.ans", "0\n");
    folder.json("test small.sh p").scores(30.0, 100.0);
}

#[test]
fn legacy_groups_score_as_the_default_grader_would() {
    let folder = package("type: scoring");
    folder
        .write("p/data/testdata.yaml", "grader_flags: ignore_sample")
        .write(
            "p/data/secret/a/testdata.yaml",
            "accept_score: 30\ngrader_flags: min",
        );
    for (secret, second, score) in [
        (
            "accept_if_any_accepted",
            "accept_score: 70\ngrader_flags: min",
            30.0,
        ),
        ("accept_if_any_accepted", "accept_score: 35", 65.0),
        ("worst_error", "accept_score: 35", 0.0),
    ] {
        folder
            .write(
                "p/data/secret/testdata.yaml",
                format!("on_reject: continue\ngrader_flags: {secret}"),
            )
            .write("p/data/secret/b/testdata.yaml", second);
        folder.json("test small.sh p -t 2").scores(score, 100.0);
    }
}

#[test]
fn verify_holds_each_submission_to_its_folder() {
    let folder = package(CURRENT);
    folder
        .write(
            "p/input_validators/check.sh",
            "read a b; [ $a -le ${1:-99} ] && exit 42; echo too large; exit 43",
        )
        .write("p/input_validators/shape.ctd", "EOF")
        .write("p/data/invalid_input/huge.in", "100 1\n")
        .write("p/data/invalid_output/1.in", "1 1\n")
        .write("p/data/invalid_output/1.ans", "2\n")
        .write("p/data/invalid_output/1.out", "3\n")
        .write("p/submissions/accepted/other.cob", "")
        .write(
            "p/submissions/accepted/old.py",
            "#!/usr/bin/python2\nprint 1",
        )
        .write("p/submissions/wrong_answer/small.sh", SMALL_ONLY)
        .write("p/submissions/run_time_error/quits.sh", "exit 1");
    let verified = folder.judge("verify p").exits(0);
    verified
        .says("Checktestdata is not installed")
        .says("Python 2")
        .says("3 AC, 1 WA")
        .says("checker tests");

    folder.write("p/submissions/rejected/right.sh", RIGHT);
    folder
        .judge("verify p")
        .exits(1)
        .says("declared to fail, but caught by no case");
    folder.write(
        "p/data/secret/test_group.yaml",
        "input_validator_args: {check: ['9']}",
    );
    folder
        .judge("verify p")
        .exits(2)
        .says("invalid input in secret/b/9: too large");
}

#[test]
fn only_the_legacy_time_limit_folder_allows_a_wrong_answer() {
    // The first failure is the whole program's verdict, so the sample is the slow case.
    let slow = "read a b; while [ $a = 1 ] && [ $SECONDS -lt 20 ]; do :; done; echo 0";
    for (yaml, status) in [("", 0), (CURRENT, 1)] {
        let folder = package(yaml);
        folder.write("p/submissions/time_limit_exceeded/slow.sh", slow);
        folder.judge("verify p -t 200ms").exits(status);
    }
}

#[test]
fn submissions_yaml_declares_more_by_pattern() {
    let folder = package(CURRENT);
    folder.write("p/submissions/mixed/small.sh", SMALL_ONLY);
    folder
        .judge("verify p")
        .exits(0)
        .says("`mixed` declares no verdict");
    for (yaml, status) in [
        (
            "mixed/*.{sh,c}: {secret/a: {permitted: [AC]}, secret/b: {required: [WA]}}",
            0,
        ),
        ("mixed: {secret/b: {permitted: [AC]}}", 1),
        ("mixed: {secret/a: {required: [WA]}}", 1),
        ("accepted: {required: [WA]}", 1),
        ("mixed: {permited: [AC]}", 2),
    ] {
        folder.write("p/submissions/submissions.yaml", yaml);
        folder.judge("verify p").exits(status);
    }
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (file, contents, message) in [
        (
            "problem.yaml",
            "type: pass-fail odd",
            "`type: odd` is not supported",
        ),
        (
            "problem.yaml",
            "type: [submit-answer, interactive]",
            "goes with neither",
        ),
        ("problem.yaml", "problem_format_version: 2099-01", "2099-01"),
        (
            "problem.yaml",
            "limits: {memroy: 5}",
            "did you mean `memory`",
        ),
        ("problem.yaml", "validation: custom", "there is none"),
        ("problem.yaml", "validator_flags: fuzzy", "no flag `fuzzy`"),
        (
            "problem.yaml",
            "type: scoring\ngrading: {objective: min}",
            "`objective: min`",
        ),
        (
            "problem.yaml",
            "grading: {grading: custom}",
            "`grading: custom`",
        ),
        ("static_validator/style.py", "", "static_validator"),
    ] {
        let folder = package(CURRENT);
        folder.write(format!("p/{file}"), contents);
        folder.judge("test right.sh p").exits(2).says(message);
    }
}

#[test]
fn a_link_may_stay_inside_the_package_but_not_leave_it() {
    for (link, target, message) in [
        (
            "data/sample/2.in",
            "../../../right.sh",
            "leads out of the package",
        ),
        ("data/secret/more", "../../..", "leads out of the package"),
        ("output_validator", "..", "leads out of the package"),
        ("data/secret/again", "..", "a folder that holds it"),
    ] {
        let folder = package(CURRENT);
        symlink(target, folder.path(format!("p/{link}"))).unwrap();
        folder.judge("test right.sh p").exits(2).says(message);
    }
    let folder = package(CURRENT);
    symlink("../sample", folder.path("p/data/secret/again")).unwrap();
    folder
        .json("verify p")
        .exits(0)
        .verdicts("AC AC AC AC AC")
        .never_says("duplicate");
}

#[test]
fn a_validators_score_counts_only_in_a_scoring_problem() {
    let folder = package(CURRENT);
    folder.write(
        "p/output_validator/score.sh",
        "echo 5 > \"$3\"score.txt; exit 42",
    );
    folder.json("test right.sh p").verdicts("AC AC AC AC");
    folder
        .write("p/problem.yaml", format!("{CURRENT}type: scoring"))
        .write("p/data/secret/test_group.yaml", "max_score: 30");
    folder
        .json("test right.sh p")
        .verdicts("AC PC PC PC")
        .scores(15.0, 30.0);
}
