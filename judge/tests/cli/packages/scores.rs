//! A package scores as its own system would, and a `problem.toml` can state the same rules.

use serde_json::json;

use crate::support::{Folder, Outcome};

/// Takes the output for the credit, and says so in testlib's words.
const CHECKER: &str = r#"read x < "$2"; case $x in
    1) echo ok right >&2;;
    0.*) echo points $x >&2; exit 7;;
    half) echo 'partially correct (50)' >&2; exit 50;;
    *) echo wrong answer >&2; exit 1;;
esac"#;

/// Judges a program that earns these credits on the cases `a1`, `a2` and so on.
fn earn(credits: &[&str], files: &[(&str, &str)]) -> Outcome {
    let folder = Folder::new();
    for (credit, number) in credits.iter().zip(1..) {
        let name = if credit.starts_with("extra ") {
            "p/ex_a1".into()
        } else {
            format!("p/a{number}")
        };
        folder.case(
            &name,
            format!("{}\n", credit.trim_start_matches("extra ")),
            "1\n",
        );
    }
    for (name, contents) in files {
        folder.write(format!("p/{name}"), contents);
    }
    folder.write("echo.sh", "cat").json("test echo.sh p")
}

fn uoj(credits: &[&str], settings: &str) -> Outcome {
    let count = credits
        .iter()
        .filter(|it| !it.starts_with("extra "))
        .count();
    let conf = format!(
        "use_builtin_judger on\nn_tests {count}\ninput_pre a\ninput_suf in\noutput_pre a\noutput_suf out\n{settings}"
    );
    earn(
        credits,
        &[
            ("problem.conf", &conf),
            ("chk", &format!("#!/bin/sh\n{CHECKER}")),
        ],
    )
}

#[test]
fn uoj_gives_100_for_all_tests_and_takes_3_for_an_extra_one() {
    uoj(&["1", "1", "1"], "").scores(100.0, 100.0);
    uoj(&["1", "0", "1"], "").scores(66.0, 100.0);
    uoj(&["1", "0.5", "half"], "").scores(49.0, 100.0);
    uoj(&["1", "extra 0"], "n_ex_tests 1").scores(97.0, 100.0);
    uoj(&["1", "0", "extra 0"], "n_ex_tests 1").scores(50.0, 100.0);
}

#[test]
fn uoj_packs_a_subtask_or_passes_its_least_share_on() {
    let subtasks = "n_subtasks 2\nsubtask_end_1 1\nsubtask_score_1 40\nsubtask_score_2 60\n";
    uoj(&["1", "0"], "n_subtasks 1").scores(0.0, 100.0);
    uoj(&["0.5", "1"], subtasks).scores(60.0, 100.0);
    let by_min =
        format!("{subtasks}subtask_type_1 min\nsubtask_type_2 min\nsubtask_dependence_2 1");
    uoj(&["0.5", "1"], &by_min).scores(50.0, 100.0);
}

#[test]
fn uoj_wants_its_token_as_the_first_line() {
    uoj(&["secret\n1", "guess\n1"], "token secret").verdicts("AC WA");
}

#[test]
fn hydro_rounds_down_and_reads_what_a_checker_sets() {
    let hydro = |credits, settings: &str, checker| {
        let config = format!("checker_type: testlib\nchecker: c.sh\n{settings}");
        earn(credits, &[("config.yaml", &config), ("c.sh", checker)])
    };
    hydro(&["1", "0.33"], "", CHECKER).scores(66.0, 100.0);
    let subtasks = "subtasks:
- {id: 1, score: 40, cases: [{input: a1.in, output: a1.out}]}
- {id: 2, score: 60, if: [1], cases: [{input: a2.in, output: a2.out}]}";
    hydro(&["0.5", "1"], subtasks, CHECKER).scores(20.0, 100.0);
    let setting = r#"if grep -q 1 "$2"; then echo ok right; else printf 'ok part\nstatus(1) score(10)\n'; fi >&2"#;
    hydro(&["0", "1"], subtasks, setting).scores(70.0, 100.0);
    hydro(&["1"], "", "true")
        .verdicts("FAIL")
        .says("does not begin with `ok`");
    hydro(
        &["1", "1"],
        "",
        "[ $HYDRO_TESTCASE = 2 ] && grep -q cat user_code && echo ok >&2",
    )
    .verdicts("WA AC");
    earn(
        &["0", "1"],
        &[("config.ini", "2\na1.in|a1.out|1|30|\na2.in|a2.out|1|70|")],
    )
    .scores(70.0, 100.0);
}

#[test]
fn hydro_multiplies_a_languages_limits() {
    earn(
        &["1"],
        &[(
            "config.yaml",
            "time_limit_rate: {bash: 3, py: 2}\nmemory_limit_rate: {bash: 2}",
        )],
    )
    .limits(0, 3000.0, 512);
}

#[test]
fn lemon_lets_a_part_of_the_credit_meet_a_dependency() {
    let case = |score, inputs: &[&str], output| json!({"fullScore": score, "timeLimit": 5000, "memoryLimit": 256, "inputFiles": inputs, "outputFiles": [output]});
    let cases = [
        case(45, &["1.in"], "1.out"),
        case(55, &["2.in", "1_lemon_SUbtaskDEPENDENCE_fLAg"], "1.out"),
    ];
    let task = json!({"sourceFileName": "echo", "standardInputCheck": true, "standardOutputCheck": true, "comparisonMode": 5, "specialJudge": "c.sh", "testCases": cases});
    let contest = json!({"tasks": [task]}).to_string();
    for (credit, score) in [("0.5\n", 77.0), ("0\n", 0.0)] {
        let files = [
            ("day.cdf", &*contest),
            ("data/c.sh", CHECKER),
            ("data/1.in", credit),
            ("data/2.in", "1\n"),
            ("data/1.out", "1\n"),
        ];
        earn(&[], &files).scores(score, 100.0);
    }
}

#[test]
fn syzoj_multiplies_and_passes_over_empty_lines() {
    let data = |more| {
        format!(
            "inputFile: a#.in\noutputFile: a#.out\nsubtasks: [{{score: 100, type: mul, cases: [1, 2]}}]\n{more}"
        )
    };
    earn(
        &["50", "50"],
        &[
            ("data.yml", &data("specialJudge: {fileName: c.sh}")),
            ("c.sh", "cat user_out"),
        ],
    )
    .scores(25.0, 100.0);
    earn(&["\n1  \n", " 1"], &[("data.yml", &data(""))]).verdicts("AC WA");
}

#[test]
fn legacy_kattis_sums_what_the_validator_wrote_and_stops_at_a_failed_sample() {
    let kattis = |sample, top| {
        let validator = r#"read x; [ $x = bad ] && exit 43; echo $x > "$3score.txt"; exit 42"#;
        let files = [
            ("problem.yaml", "type: scoring\nvalidation: custom score"),
            (".timelimit", "5"),
            ("output_validators/v.sh", validator),
            ("data/testdata.yaml", top),
            ("data/sample/1.in", sample),
            ("data/secret/1.in", "70\n"),
            ("data/secret/2.in", "30\n"),
        ];
        let answers = [
            "data/sample/1.ans",
            "data/secret/1.ans",
            "data/secret/2.ans",
        ]
        .map(|it| (it, "0\n"));
        earn(&[], &[&files[..], &answers].concat())
    };
    let top = "range: 0 100\ngrader_flags: ignore_sample";
    kattis("0\n", top).scores(100.0, 100.0);
    kattis("bad\n", top).scores(0.0, 100.0);
    kattis("bad\n", &format!("{top}\non_reject: continue")).scores(100.0, 100.0);
}

#[test]
fn a_problem_toml_states_the_same_rules() {
    let own = |credits, top: &str, [first, second]: [&str; 2]| {
        let settings = format!(
            "checker = 'c.sh'\nprotocol = 'testlib'\n{top}
            [[group]]\nname = 'a'\ncases = ['a1']\n{first}
            [[group]]\nname = 'b'\ncases = ['*']\n{second}"
        );
        earn(credits, &[("problem.toml", &settings), ("c.sh", CHECKER)])
    };
    let (plain, needs) = (
        ["points = 45", "points = 55"],
        "points = 55\ndepends_on = ['a']",
    );
    own(&["0.5", "1"], "", plain).scores(77.5, 100.0);
    own(&["0.5", "1"], "rounding = 'down'", plain).scores(77.0, 100.0);
    own(&["0.5", "0.5"], "rounding = 'nearest'", plain).scores(51.0, 100.0);
    own(&["0.5", "0.5"], "rounding = 'total'", plain).scores(50.0, 100.0);
    own(&["0.5", "1"], "", [plain[0], needs]).scores(22.5, 100.0);
    own(
        &["0.5", "1"],
        "",
        ["points = 45\npasses_in_part = true", needs],
    )
    .scores(77.5, 100.0);
    own(
        &["0.5", "1"],
        "",
        [plain[0], &format!("{needs}\ninherits_share = true")],
    )
    .scores(50.0, 100.0);
    own(
        &["1", "0.5", "0.5"],
        "",
        [plain[0], "points = 40\nscoring = 'product'"],
    )
    .scores(55.0, 85.0);
    own(
        &["1", "0.5", "1"],
        "",
        [plain[0], "points = 55\nscoring = 'all'"],
    )
    .scores(45.0, 100.0);
    own(
        &["1", "0"],
        "full_marks = 100",
        ["points = 99", "penalty = 3"],
    )
    .scores(97.0, 100.0);
    own(&["1", "1"], "time_factor = { shell = 2 }", plain).limits(0, 2000.0, 256);
}
