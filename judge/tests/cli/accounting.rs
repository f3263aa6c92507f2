//! Each file that could change a verdict is used, or named in a warning.

use crate::support::Folder;

fn with_echo() -> Folder {
    let folder = Folder::new();
    folder.write("echo.sh", "cat").case("t/1", "1\n", "2\n");
    folder
}

#[test]
fn a_checker_beside_the_cases_is_tried_and_used() {
    let folder = with_echo();
    folder.write("t/checker.sh", "exit 0");
    folder
        .json("test echo.sh t")
        .verdicts("FAIL")
        .says("checker.sh accepts anything");
    folder.write("t/checker.sh", "grep -qx '[12]' \"$2\"");
    folder
        .json("test echo.sh t")
        .verdicts("AC")
        .says("is used as the checker");
    folder
        .json("test echo.sh t --checker lines")
        .verdicts("WA")
        .never_says("checker.sh");
    folder.json("test echo.sh t --tolerance 0.1").verdicts("WA");
}

#[test]
fn other_settings_and_programs_are_named_unless_ignored() {
    for name in [
        "init.yml",
        "config.yml",
        "task.yaml",
        "info.toml",
        "interactor.cpp",
        "grader.cpp",
        "7.out",
        "2.inn",
    ] {
        let folder = with_echo();
        folder
            .write(format!("t/{name}"), "time_limit: 3000")
            .json("test echo.sh t")
            .says(name);
        folder.write("t/problem.toml", format!("ignore = ['{name}']"));
        folder
            .json("test echo.sh t")
            .verdicts("WA")
            .never_says(name);
    }
}

#[test]
fn list_shows_what_was_understood() {
    let folder = with_echo();
    folder.write("t/notes.md", "").write(
        "t/problem.toml",
        "time_limit = 2\ntolerance = 1e-4\n[[group]]\nname = 'all'\ncases = ['*']\npoints = 70",
    );
    let shown = folder
        .judge("list t")
        .exits(0)
        .says("limits: 2 s, 256 MiB")
        .says("points: 70");
    shown
        .says("checker: tokens, numbers within 1e-4")
        .says("left over: t/notes.md");
    assert_eq!(
        folder.json("list t").value()["problems"][0]["unused"][0],
        "t/notes.md"
    );
}

#[test]
fn patterns_pair_what_no_rule_does() {
    let folder = with_echo();
    folder.write("t/q7.txt", "7\n").write("t/k7.txt", "7\n");
    folder
        .json("test echo.sh t")
        .verdicts("WA")
        .says("input_pattern");
    folder.write(
        "t/problem.toml",
        "input_pattern = 'Q*.txt'\nanswer_pattern = 'k*.txt'",
    );
    folder
        .json("test echo.sh t")
        .verdicts("WA AC")
        .never_says("input_pattern");
    folder.write("t/problem.toml", "input_pattern = 'z*.txt'");
    folder
        .json("test echo.sh t")
        .says("`z*.txt` matches no file");
}

#[test]
fn a_case_counts_in_each_group_that_names_it_and_a_worthless_one_is_named() {
    let folder = with_echo();
    folder.case("t/2", "2\n", "2\n");
    let group = |name, cases| {
        format!("[[group]]\nname = '{name}'\ncases = {cases}\npoints = 50\nscoring = 'min'\n")
    };
    let score = |second| {
        folder.write("t/problem.toml", group("a", "['1']") + &group("b", second));
        folder.json("test echo.sh t").value()["scores"][0]["score"].as_f64()
    };
    assert_eq!(
        [score("['1', '2']"), score("['?']"), score("['*']")],
        [Some(0.0), Some(0.0), Some(50.0)]
    );
    folder.write("t/problem.toml", group("a", "['2', 'l']"));
    folder
        .json("test echo.sh t")
        .says("the pattern `l` of group `a` matches no case")
        .says("fails t/1, which is in no group with points");
}

#[test]
fn own_cases_join_the_bundled_ones_unless_their_folder_is_named() {
    let folder = Folder::new();
    folder
        .write("echo.sh", "echo 2")
        .case("testdata/nqueen99", "4\n", "2\n");
    folder
        .judge("test echo.sh -p nqueen")
        .exits(1)
        .says("yours");
    folder
        .json("test echo.sh -p nqueen --testdata testdata")
        .verdicts("AC");
}
