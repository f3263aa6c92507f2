//! The same program on the same problem gets one verdict, whichever command judges it.

use crate::support::{Folder, Outcome};

/// A problem named `p` whose one input is `1 2`, with a program that passes and one that does not.
struct Kind {
    files: &'static [(&'static str, &'static str)],
    /// The paths of its input and its answer.
    case: [&'static str; 2],
    right: &'static str,
    wrong: &'static str,
    /// What those two print, unless the problem is interactive.
    outputs: Option<[&'static str; 2]>,
    time_limit_ms: f64,
}

const SUM: &str = "read a b; echo $((a + b))";

const PLAIN: Kind = Kind {
    files: &[("problem.toml", "time_limit = 20\nfile_io = false\n")],
    case: ["1.in", "1.out"],
    right: SUM,
    wrong: "echo 4",
    outputs: Some(["3", "4"]),
    time_limit_ms: 20_000.0,
};

const PACKAGE: Kind = Kind {
    files: &[
        ("problem.yaml", "validation: custom\nvalidator_flags: 33\n"),
        (".timelimit", "20"),
        (
            "output_validators/v.sh",
            "read got; [ $got = 3 -o $got = \"$4\" ] && exit 42; exit 43",
        ),
    ],
    case: ["data/secret/1.in", "data/secret/1.ans"],
    right: "echo 33",
    outputs: Some(["33", "4"]),
    ..PLAIN
};

#[test]
fn plain() {
    every_command_agrees(PLAIN);
}

#[test]
fn tolerance() {
    every_command_agrees(Kind {
        files: &[(
            "problem.toml",
            "time_limit = 20\nfile_io = false\ntolerance = 0.01\n",
        )],
        right: "echo 3.001",
        outputs: Some(["3.001", "4"]),
        ..PLAIN
    });
}

#[test]
fn checker_with_arguments() {
    every_command_agrees(Kind {
        files: &[
            (
                "problem.toml",
                "time_limit = 20\nfile_io = false\nchecker = 'c.sh'\nchecker_args = ['33']\n",
            ),
            (
                "c.sh",
                "read got < \"$2\"; [ $got = 3 -o $got = \"$4\" ] && echo ok >&2",
            ),
        ],
        right: "echo 33",
        outputs: Some(["33", "4"]),
        ..PLAIN
    });
}

#[test]
fn file_io() {
    every_command_agrees(Kind {
        files: &[("problem.toml", "time_limit = 20\nfile_io = 'sum'\n")],
        right: "read a b < sum.in; echo $((a + b)) > sum.out",
        wrong: "echo 3",
        ..PLAIN
    });
}

#[test]
fn interactive() {
    every_command_agrees(Kind {
        files: &[
            ("problem.toml", "time_limit = 20\ninteractor = 'i.sh'\n"),
            ("i.sh", "cat \"$1\"; read got; [ $got = 3 ] && echo ok >&2"),
        ],
        outputs: None,
        ..PLAIN
    });
}

#[test]
fn package() {
    every_command_agrees(PACKAGE);
}

#[test]
fn derived_time_limit() {
    every_command_agrees(Kind {
        files: &[
            (
                "problem.yaml",
                "problem_format_version: 2025-09\nlimits: {time_resolution: 19}\n",
            ),
            ("submissions/accepted/model.sh", SUM),
        ],
        right: SUM,
        outputs: Some(["3", "4"]),
        time_limit_ms: 19_000.0,
        ..PACKAGE
    });
}

fn every_command_agrees(kind: Kind) {
    let folder = Folder::new();
    for (name, text) in kind.files {
        folder.write(format!("room/data/p/{name}"), text);
    }
    let [input, answer] = kind.case.map(|name| format!("room/data/p/{name}"));
    folder
        .write(&input, "1 2\n")
        .write(&answer, "3\n")
        .write("other.in", "2 1\n");
    folder
        .write("generator.sh", "echo 1 2")
        .write("reference.sh", SUM);
    folder.write(
        "solvers/s/solver.toml",
        "problems = ['p']\nprogram = 'p.sh'\n",
    );
    let settings = folder.path("room/data/p/problem.toml");
    let own_settings = std::fs::read_to_string(&settings).ok();

    for (index, (program, verdict)) in [(kind.right, "AC"), (kind.wrong, "WA")]
        .into_iter()
        .enumerate()
    {
        for place in ["p.sh", "solvers/s/p.sh", "room/source/ann/p.sh"] {
            folder.write(place, program);
        }
        // `verify` judges only what a problem declares.
        match &own_settings {
            Some(own) => folder.write("room/data/p/p.sh", program).write(
                &settings,
                format!("{own}[[solution]]\nsource = 'p.sh'\nverdict = 'AC'\n"),
            ),
            None => folder.write("room/data/p/submissions/wrong_answer/p.sh", program),
        };
        folder.zip("room/data/p", "p.zip");
        let agrees = |command: &str| {
            let outcome = folder.json(command);
            let rows = outcome.rows();
            let is_own =
                |row: &&serde_json::Value| !row["solver"].as_str().unwrap().contains("model");
            let own: Vec<_> = rows.iter().filter(is_own).collect();
            // A stress test that passes has no rows.
            assert!(
                !own.is_empty()
                    || (verdict == "AC"
                        && command.starts_with("stress")
                        && outcome.status == Some(0)),
                "{command}{outcome}"
            );
            for row in own {
                assert_eq!(row["verdict"], verdict, "{command}{outcome}");
                assert_eq!(
                    row["time_limit_ms"], kind.time_limit_ms,
                    "{command}{outcome}"
                );
            }
        };
        agrees("grade room");
        for place in ["room/data/p", "p.zip", "room", "room/data"] {
            agrees(&format!("test p.sh {place}"));
            agrees(&format!("run --testdata {place} --solvers solvers"));
            agrees(&format!("verify {place}"));
            agrees(&format!("bench p.sh {place} --repeats 1"));
            agrees(&format!(
                "stress p.sh {place} -g generator.sh -r reference.sh -n 1 --shrink-tries 0"
            ));
            if let Some(outputs) = kind.outputs {
                folder.write("output", outputs[index]);
                agrees(&format!(
                    "check p {input} output {answer} --testdata {place}"
                ));
                agrees(&format!(
                    "check p other.in output {answer} --testdata {place}"
                ));
            }
        }
        agrees("bench p.sh room/data/p -g generator.sh -r reference.sh --sizes 1 --repeats 1");
        if let Some(outputs) = kind.outputs {
            agrees(&format!("check room/data/p {input} output"));
            if verdict == "AC" {
                let solved = folder.judge("solve p.zip other.in --solvers solvers");
                assert_eq!(solved.exits(0).stdout.trim(), outputs[0]);
            }
            // `bless` judges the stored answer against the reference's.
            folder.write(&answer, outputs[index]);
            agrees("bless room/data/p --reference reference.sh");
            folder.write(&answer, "3\n");
        }
    }
}

#[test]
fn a_registered_program_is_built_as_test_builds_it() {
    let folder = Folder::new();
    let code = "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nfreopen(\"a.out\", \"w\", stdout);\n#endif\nputs(\"3\"); }";
    folder
        .case("set/a/1", "", "3")
        .write("set/a/problem.toml", "file_io = 'a'");
    folder
        .write("own/m/m.c", code)
        .write("own/m/solver.toml", "problems = ['a']\nprogram = 'm.c'");
    folder.json("test own/m/m.c set/a").verdicts("AC");
    folder
        .json("run --testdata set --solvers own")
        .verdicts("AC");
}

#[test]
fn a_checker_without_answer_files_needs_none_under_any_command() {
    let folder = Folder::new();
    folder
        .write("p/1.in", "1 2")
        .write("p/problem.toml", "checker = 'c.sh'")
        .write("p/c.sh", "read a b < \"$1\"; grep -qx $((a + b)) \"$2\"");
    folder
        .write("sum.sh", SUM)
        .write("output", "3")
        .write("g.sh", "echo $1 2");
    for command in [
        "test sum.sh p",
        "check p p/1.in output",
        "bench sum.sh p --repeats 1",
    ] {
        folder.json(command).verdicts("AC");
    }
    folder.judge("stress sum.sh p -g g.sh -n 2").exits(0);
    folder
        .judge("list --testdata p")
        .never_says("no answer file");
}

#[test]
fn a_reference_may_be_slower_than_the_limit_under_any_command() {
    let folder = Folder::new();
    let slow = "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 2); puts(\"3\"); }";
    folder
        .write("p/1.in", "1 2")
        .write("p/slow.c", slow)
        .write("output", "3");
    folder.write(
        "p/problem.toml",
        "time_limit = '100ms'\nreference = 'slow.c'",
    );
    folder.json("check p p/1.in output").verdicts("AC");
    folder.judge("bless p").exits(0);
    assert_eq!(folder.read("p/1.out"), "3\n");
}

#[test]
fn bless_writes_no_answer_for_an_invalid_input() {
    let folder = Folder::new();
    folder
        .write("p/1.in", "1 2\n")
        .write("p/2.in", "-1 2\n")
        .write("p/sum.sh", SUM)
        .write("p/v.sh", "read a b; [ $a -ge 0 ]");
    folder.write("p/problem.toml", "reference = 'sum.sh'\nvalidator = 'v.sh'");
    folder
        .judge("bless p")
        .exits(2)
        .says("p/2: the validator v.sh refuses the input");
    assert!(folder.path("p/1.out").exists() && !folder.path("p/2.out").exists());
}

#[test]
fn bless_says_why_a_problem_gets_no_answers() {
    let folder = Folder::new();
    folder
        .write("p/1.in", "1 2\nST\n")
        .write("p/problem.toml", "rules = 'maze'");
    folder
        .judge("bless p")
        .exits(0)
        .says("p is judged without answers");
    assert!(!folder.path("p/1.out").exists());
}

#[test]
fn stress_blames_a_checker_that_rejects_the_reference() {
    let folder = Folder::new();
    folder
        .write("sum.sh", SUM)
        .write("g.sh", "echo $1 2")
        .write("never.sh", "echo wrong answer >&2; exit 1");
    let stress =
        |rest: &str| folder.judge(&format!("stress {rest} -g g.sh -n 9 -j 1 --shrink-tries 0"));
    stress("sum.sh -r sum.sh --checker never.sh")
        .exits(2)
        .says("does not tell the answer from junk");
    stress("sum.sh -r sum.sh --checker never.sh --protocol testlib")
        .exits(2)
        .says("rejects the output of the reference");
    // This reference prints only what its checker needs, which is no valid output.
    folder
        .write("hint.sh", "read a b; echo sum $((a + b))")
        .write("late.sh", "read a b; echo $((a < 5 ? a + b : 0))");
    folder.write(
        "c.sh",
        "[ \"sum $(cat \"$2\")\" = \"$(cat \"$3\")\" ] && echo ok >&2",
    );
    stress("late.sh -r hint.sh --checker c.sh")
        .exits(1)
        .says("seed 5");
}

#[test]
fn stress_takes_the_settings_of_the_current_folder_and_so_does_its_replay() {
    let folder = Folder::new();
    folder.write(
        "problem.toml",
        "tolerance = 0.01\ngenerator = 'g.sh'\nreference = 'r.sh'",
    );
    folder
        .write("g.sh", "echo $1")
        .write("r.sh", "read a; echo $a")
        .write("near.sh", "read a; echo $a.001");
    folder.judge("stress near.sh -n 3").exits(0);
    folder.write("off.sh", "read a; echo $a.9");
    let found = folder
        .json("stress off.sh --shrink-tries 0")
        .exits(1)
        .value();
    let replay = found["stress"]["failure"]["replay"].as_str().unwrap();
    folder.shell(replay).exits(1).says("is allowed");
    folder.shell(&replay.replace("off.sh", "near.sh")).exits(0);
}

#[test]
fn a_saved_result_holds_only_while_all_that_went_into_it_does() {
    let folder = Folder::new();
    let package = |name: &str, text: &str| _ = folder.write(format!("room/data/p/{name}"), text);
    package("problem.yaml", "");
    package(".timelimit", "20");
    package("data/secret/1.in", "");
    package("data/secret/1.ans", "yes\n");
    folder.write(
        "room/source/ann/p.c",
        "#include <stdio.h>\n#include \"lib.h\"\nint main(void) { puts(WORD); }",
    );
    let grade = |options: &str| -> Outcome { folder.json(&format!("grade room {options}")) };
    package("include/c/lib.h", "#error broken");
    grade("").verdicts("CE");
    package("include/c/lib.h", "#define WORD \"YES\"");
    grade("").verdicts("AC").never_says("saved earlier");
    grade("").verdicts("AC").says("saved earlier");
    grade("--sandbox off").never_says("saved earlier");
    package(
        "data/secret/testdata.yaml",
        "output_validator_flags: case_sensitive",
    );
    grade("").verdicts("WA");
    package("problem.yaml", "limits: {code: 0.01}");
    grade("").verdicts("CE");
}
