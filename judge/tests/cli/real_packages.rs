//! What published packages hold, each in a small package of its own.

use std::io::Write;

use crate::support::{Folder, Outcome, has};

/// A package `p`, whose files are given as `name: contents`, and a program that echoes.
fn package(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, contents) in files {
        folder.write(format!("p/{name}"), contents);
    }
    folder.write("echo.sh", "cat");
    folder
}

fn scores(folder: &Folder, points: f64) -> Outcome {
    let outcome = folder.json("test echo.sh p");
    assert_eq!(outcome.value()["scores"][0]["score"], points, "{outcome}");
    outcome
}

const SECRET: [(&str, &str); 2] = [("data/secret/1.in", "1\n"), ("data/secret/1.ans", "1\n")];

fn kattis(files: &[(&str, &str)]) -> Folder {
    package(&[&SECRET[..], &[(".timelimit", "2")], files].concat())
}

#[test]
fn domjudge_needs_no_problem_yaml() {
    let ini = (
        "domjudge-problem.ini",
        "name = 'Echo'\ntimelimit = '3'\nspecial_compare_args = float_tolerance 0.1\nodd = 1",
    );
    for cases in [["data/secret/1.in", "data/secret/1.ans"], ["1.in", "1.out"]] {
        let folder = package(&[ini, (cases[0], "1.01"), (cases[1], "1.0")]);
        folder
            .judge("test echo.sh p")
            .exits(0)
            .says("3 s")
            .says("Echo")
            .says("`odd` is not known");
    }
    kattis(&[ini, ("problem.yaml", "")])
        .judge("test echo.sh p")
        .exits(2)
        .says("states 3 s; make them agree");
}

#[test]
fn kattis_takes_harmless_and_repeated_keys_and_passes_values_as_written() {
    let folder = kattis(&[
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nverified: x\nconstants: {top: 1e9, y: n}",
        ),
        (
            "data/secret/test_group.yaml",
            "output_validator_args: [a]\noutput_validator_args: [y, 010, 0.50]",
        ),
        (
            "output_validator/v.sh",
            "shift 3; echo \"$* {{top}} {{y}}\" >&2; exit 43",
        ),
    ]);
    folder
        .json("test echo.sh p")
        .verdicts("WA")
        .says("y 010 0.50 1e9 n");
}

#[test]
fn kattis_keeps_a_validators_points() {
    let mean = kattis(&[
        ("problem.yaml", "type: scoring\nvalidation: custom score"),
        (
            "data/testdata.yaml",
            "on_reject: continue\ngrader_flags: avg always_accept no_errors\nrange: 0 100",
        ),
        ("data/secret/2.in", ""),
        ("data/secret/2.ans", ""),
        (
            "output_validators/v.sh",
            "echo 25 > \"$3\"score.txt; exit 42",
        ),
    ]);
    scores(&mean, 25.0);
    let after_sample = kattis(&[
        (
            "problem.yaml",
            "problem_format_version: 2025-09\ntype: scoring",
        ),
        ("data/secret/test_group.yaml", "require_pass: sample"),
        ("data/sample/1.in", ""),
        ("data/sample/1.ans", ""),
        (
            "output_validator/v.sh",
            "echo 0.8 > \"$3\"score_multiplier.txt; exit 42",
        ),
    ]);
    scores(&after_sample, 80.0);
}

#[test]
fn kattis_runs_python_with_pypy() {
    if has(&["pypy3"]) {
        let folder = kattis(&[("problem.yaml", ""), ("data/secret/1.ans", "pypy")]);
        folder.write("a.py", "import sys; print(sys.implementation.name)");
        folder.json("test a.py p").verdicts("AC");
        folder.json("test a.py p --lang python").verdicts("WA");
    }
}

#[test]
fn a_zip_may_hold_links_that_stay_inside() {
    let folder = package(&[]);
    for (target, status) in [
        ("../secret", 0),
        ("..", 2),
        ("../../../x", 2),
        ("nothing", 2),
    ] {
        let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("p.zip")).unwrap());
        let options = zip::write::SimpleFileOptions::default();
        zip.add_symlink("data/sample/all", target, options).unwrap();
        zip.add_symlink("data/secret/1.ans", "1.in", options)
            .unwrap();
        for (name, contents) in [SECRET[0], ("problem.yaml", "limits: {time_limit: 2}")] {
            zip.start_file(name, options).unwrap();
            zip.write_all(contents.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        let outcome = folder.judge("test echo.sh p.zip").exits(status);
        outcome.says(if status == 0 { "2 AC" } else { "symbolic link" });
    }
}

fn polygon(tests: &str, checker: &str, assets: &str) -> Folder {
    let xml = format!(
        r#"<problem><judging><testset name="tests"><time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests>{tests}</tests></testset></judging>
        <assets><checker type="testlib"><source path="c.sh"/></checker>{assets}</assets></problem>"#
    );
    package(&[
        ("problem.xml", &xml),
        ("c.sh", checker),
        ("tests/01", "2\r\n"),
        ("tests/01.a", "8\n"),
    ])
}

#[test]
fn polygon_tells_the_checker_the_group_and_keeps_its_points() {
    let by_group = polygon(
        r#"<test group="g"/>"#,
        r#"shift 3; [ "$*" = "--testset tests --group g" ]"#,
        "",
    );
    by_group.json("test echo.sh p").verdicts("AC");
    let worthless = polygon(
        r#"<test points="0.0"/>"#,
        "echo points $(cat \"$2\") >&2; exit 7",
        "",
    );
    assert_eq!(
        worthless.json("test echo.sh p").verdicts("PC").rows()[0]["credit"],
        0.25
    );
    let too_many = polygon(r#"<test points="5"/>"#, "echo points 7 >&2; exit 7", "");
    too_many
        .json("test echo.sh p")
        .says("gives 7, more than the case is worth");
}

#[test]
fn polygon_builds_under_the_stated_standard_and_cleans_valid_tests() {
    if !has(&["g++"]) {
        return;
    }
    let assets = r#"<solutions><solution tag="main"><source path="a.cpp" type="cpp.g++14"/></solution></solutions>
        <validator><source path="v.sh"/><testset><input-path-pattern>tests/%02d</input-path-pattern><tests><test verdict="valid"/></tests></testset></validator>"#;
    let folder = polygon("<test/>", "[ ! -s \"$2\" ]", assets);
    folder.write("p/tests/01.a", "");
    folder
        .write("p/a.cpp", "int main() { return __cplusplus != 201402; }")
        .write("p/v.sh", "read n; [ \"$n\" = 2 ]");
    folder.judge("verify p").exits(0);
}

#[test]
fn hydro_has_its_named_checkers_its_scores_and_its_plain_layout() {
    let names = "acmp caseicmp casencmp casewcmp dcmp fcmp hcmp icmp lcmp ncmp nyesno rcmp rcmp4 rcmp6 rcmp9 rncmp uncmp wcmp yesno";
    let with = |config: &str, script: &str| {
        package(&[
            ("config.yaml", config),
            ("c.sh", script),
            ("1.in", "1\n"),
            ("1.out", "1\n"),
        ])
    };
    for name in names.split(' ') {
        scores(
            &with(&format!("checker_type: testlib\nchecker: {name}"), ""),
            100.0,
        );
    }
    let distance = with("checker_type: testlib\nchecker: pointscmp", "");
    scores(distance.write("p/1.out", "1.25"), 25.0);
    scores(
        &with(
            "checker_type: testlib\nchecker: c.sh",
            "echo 'wrong answer score(30) so so' >&2; exit 1",
        ),
        30.0,
    );
    scores(
        &with(
            "checker_type: kattis\nchecker: c.sh",
            "echo 40 > \"$3\"/score.txt; exit 43",
        ),
        40.0,
    );
    scores(&with("checker_type: syzoj\nchecker: c.sh", "echo 60"), 60.0);
    scores(&with("checker_type: hustoj\nchecker: c.sh", "exit 5"), 0.0);
    scores(with("time: 2s", "").case("p/sample", "1", "2"), 100.0).says("sample.in");
}

#[test]
fn uoj_has_subtasks_dependencies_and_extra_tests() {
    let conf =
        "use_builtin_judger on\nuse_builtin_checker ncmp\nn_tests 3\nn_ex_tests 1\nn_sample_tests 1
        input_pre a\ninput_suf in\noutput_pre a\noutput_suf out\ntime_limit 2\nn_subtasks 3
        subtask_end_1 1\nsubtask_score_1 20\nsubtask_end_2 2\nsubtask_score_2 30
        subtask_end_3 3\nsubtask_score_3 50\nsubtask_dependence_3 many\nsubtask_dependence_3_1 2\n";
    let folder = package(&[("problem.conf", conf)]);
    folder
        .case("p/a1", "1", "1")
        .case("p/a2", "1", "2")
        .case("p/a3", "1", "1")
        .case("p/ex_a1", "1", "1");
    scores(&folder, 20.0).verdicts("AC WA AC AC");
    folder
        .write("p/problem.conf", format!("{conf}odd_key 1"))
        .judge("test echo.sh p")
        .exits(2)
        .says("odd_key");
}

#[test]
fn syzoj_has_subtasks_and_a_special_judge() {
    let yaml = "subtasks:\n- {score: 40, type: sum, cases: [1, '02']}\n- {score: 60, type: min, cases: [1]}\ninputFile: a#.in\noutputFile: a#.out\n";
    let folder = package(&[("data.yml", yaml), ("s.sh", "echo 50")]);
    folder.case("p/a1", "1", "1").case("p/a02", "1", "2");
    scores(&folder, 80.0);
    scores(
        folder.write(
            "p/data.yml",
            format!("{yaml}specialJudge: {{language: sh, fileName: s.sh}}"),
        ),
        50.0,
    );
}

/// The binary contest of Lemon, with one task of one case. The zlib stream is one stored block.
fn binary_contest() -> Vec<u8> {
    let number = |value: usize| (value as u32).to_be_bytes().to_vec();
    let text = |text: &str| {
        [
            number(text.len() * 2),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ]
        .concat()
    };
    let names = ["Echo", "e", "e.in", "e.out"].map(text).concat();
    let checking = [
        number(1 << 8),
        number(1),
        text(""),
        number(3),
        vec![0xff; 4],
        number(0),
        text("out"),
    ]
    .concat();
    let case = [
        number(70),
        number(2000),
        number(128),
        number(1),
        text("e\\1.in"),
        number(1),
        text("e\\1.out"),
    ]
    .concat();
    let body = [
        text("week"),
        number(1),
        names,
        vec![1, 1],
        checking,
        number(1),
        case,
    ]
    .concat();
    let (low, high) = body.iter().fold((1, 0), |(low, high), &byte| {
        let low = (low + u32::from(byte)) % 65521;
        (low, (high + low) % 65521)
    });
    let length = body.len() as u16;
    let header = [
        0x20, 0x11, 0x11, 0x27, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x78, 0x01, 0x01,
    ];
    [
        &header[..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        &body,
        &(high << 16 | low).to_be_bytes(),
    ]
    .concat()
}

#[test]
fn lemon_opens_its_binary_contest_and_its_tidied_room() {
    let folder = package(&[
        ("source/ann/e.sh", "false"),
        ("source/ann/e/e.sh", "cat"),
        ("data/e/problem.toml", "time_limit = 7"),
    ]);
    folder
        .case("p/data/e/1", "1\n", "1\n")
        .write("p/week.cdf", binary_contest());
    let graded = folder.json("grade p").verdicts("AC");
    assert_eq!(graded.rows()[0]["time_limit_ms"], 7000.0);
    assert_eq!(graded.value()["scores"][0]["score"], 70.0);
    folder
        .write("p/week.cdf", &binary_contest()[..60])
        .judge("grade p")
        .exits(2)
        .says("not a whole Lemon contest");
}
