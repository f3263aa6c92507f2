use super::with_programs;
use crate::support::Folder;

fn package(config: impl AsRef<[u8]>) -> Folder {
    let folder = with_programs();
    folder
        .write("p/config.yaml", config)
        .case("p/a1-1", "1 2\n", "3\n")
        .case("p/a2-1", "2 2\n", "4\n")
        .case("p/a2-2", "20 22\n", "42\n");
    folder
}

const SUBTASKS: &str = "type: default
time: 1500ms
memory: 128m
subtasks:
  - {id: 1, score: 10, cases: [{input: a1-1.in, output: a1-1.out, time: 2s}]}
  - id: 2
    type: sum
    memory: 64MB
    cases:
      - {input: a2-1.in, output: a2-1.out, score: 25}
      - {input: a2-2.in, output: a2-2.out}
  - {id: 3, score: 30, if: [2], cases: [{input: a1-1.in, output: a1-1.out}]}
";

#[test]
fn subtasks_have_their_limits_scores_and_dependencies() {
    let folder = package(SUBTASKS);
    folder.json("test right.sh p").exits(0).scores(100.0, 100.0);
    folder
        .json("test small.sh p")
        .verdicts("AC AC WA AC")
        .scores(35.0, 100.0)
        .limits(0, 2000.0, 128)
        .limits(1, 1500.0, 64);
}

#[test]
fn settings_as_windows_saves_them_read_the_same() {
    let saved = format!(
        "\u{feff}{}",
        SUBTASKS.replace('\n', "\r\n").replace("  ", "\u{a0} ")
    );
    let wide: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for config in [saved.into_bytes(), wide] {
        package(config).json("test small.sh p").scores(35.0, 100.0);
    }
}

#[test]
fn without_listed_cases_the_names_tell_the_subtasks() {
    package("time: 500\n")
        .json("test small.sh p")
        .scores(50.0, 100.0)
        .limits(0, 500.0, 256);
    let export = with_programs();
    export
        .write("p/problem.yaml", "title: 加法\npid: P1\ntag: [easy]\n")
        .case("p/testdata/1", "1 2\n", "3\n")
        .case("p/testdata/2", "2 2\n", "4\n")
        .case("p/testdata/3", "20 22\n", "42\n");
    export
        .json("test small.sh p")
        .scores(66.0, 100.0)
        .says("加法");
}

#[test]
fn file_io_checkers_and_interactors_are_honoured() {
    let folder = package("filename: sum\nchecker_type: testlib\nchecker: half.sh\n");
    folder
        .write(
            "p/half.sh",
            "cmp -s \"$2\" \"$3\" || exit 1; echo points 0.5 >&2; exit 7",
        )
        .write("files.sh", "read a b < sum.in; echo $((a + b)) > sum.out");
    folder
        .json("test files.sh p")
        .verdicts("PC PC PC")
        .scores(50.0, 100.0);

    folder.write("blank.sh", "read a b; echo \"$((a + b)) \"");
    folder.write("p/config.yaml", "checker_type: strict");
    folder.json("test blank.sh p").verdicts("WA WA WA");
    folder.write("p/config.yaml", "checker_type: testlib\nchecker: wcmp");
    folder.json("test blank.sh p").verdicts("AC AC AC");

    folder
        .write(
            "p/config.yaml",
            "type: interactive\ninteractor: {file: talk.sh, lang: auto}",
        )
        .write(
            "p/talk.sh",
            "cat \"$1\"; read sum; [ $sum = $(cat \"$3\") ] && echo ok >&2",
        );
    folder.json("test small.sh p").verdicts("AC AC WA");
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (config, message) in [
        ("type: objective", "`type: objective` is not supported"),
        ("time: 1s\nmulti_pass: 2", "needs a checker program"),
        (
            "checker_type: other\nchecker: a.cpp",
            "`checker_type: other`",
        ),
        ("time: 1s\nmemroy: 1m", "did you mean `memory`"),
        ("time: soon", "config.yaml: time"),
        ("time: [1s\n", "line"),
        (
            "checker_type: testlib\nchecker: ../right.sh",
            "leads out of the package",
        ),
        (
            "cases: [{input: /etc/passwd, output: a1-1.out}]",
            "leads out of the package",
        ),
    ] {
        package(config)
            .judge("test right.sh p")
            .exits(2)
            .says(message);
    }
}

#[test]
fn a_case_that_names_no_input_gets_an_empty_one() {
    let folder = package("cases: [{output: a1-1.out}, {input: a2-1.in, output: a2-1.out}]");
    folder.write("three.sh", "read a b || echo 3");
    let outcome = folder.json("test three.sh p").verdicts("AC WA");
    assert_eq!(outcome.column("case"), ["empty", "a2-1"]);
}
