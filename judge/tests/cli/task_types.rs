//! Graders, output-only problems and several passes, in each format that has them.

use serde_json::json;

use crate::support::{Folder, has};

const GRADER: &str = r#"#include <stdio.h>
#include "task.h"
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", add(a, b)); }"#;
const HEADER: &str = "int add(int a, int b);";
const ADD: &str = "#include \"task.h\"\nint add(int a, int b) { return a + b; }";

/// A problem `p` with the cases `1` and `2`, and these files.
fn problem(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder
        .case("p/1", "1 2\n", "3\n")
        .case("p/2", "20 22\n", "42\n");
    for (name, contents) in files {
        folder.write(format!("p/{name}"), contents);
    }
    folder
}

fn polygon(judging: &str, files: &str, assets: &str) -> String {
    format!(
        r#"<problem><judging {judging}><testset name="tests"><time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
        <test-count>2</test-count><input-path-pattern>%d.in</input-path-pattern><answer-path-pattern>%d.out</answer-path-pattern>
        </testset></judging><files><resources>{files}</resources></files><assets>{assets}</assets></problem>"#
    )
}

fn lemon(task: serde_json::Value) -> String {
    let case = json!({"fullScore": 100, "timeLimit": 5000, "memoryLimit": 256, "inputFiles": ["a/1.in"], "outputFiles": ["a/1.out"]});
    let mut whole = json!({"sourceFileName": "a", "testCases": [case]});
    whole
        .as_object_mut()
        .unwrap()
        .append(&mut task.as_object().unwrap().clone());
    json!({"tasks": [whole]}).to_string()
}

const UOJ: &str = "use_builtin_judger on\nuse_builtin_checker ncmp\nn_tests 2\ninput_pre a\ninput_suf in\noutput_pre a\noutput_suf out\n";
const SYZOJ: &str =
    "subtasks: [{score: 100, cases: [1, 2]}]\ninputFile: '#.in'\noutputFile: '#.out'\n";

#[test]
fn a_grader_is_built_with_the_program_under_every_command() {
    let settings = "grader = ['grader.c', 'task.h']\nreference = 'std.c'\ngenerator = 'gen.sh'";
    let folder = problem(&[
        ("problem.toml", settings),
        ("grader.c", GRADER),
        ("task.h", HEADER),
        ("std.c", ADD),
        ("gen.sh", "echo $1 7"),
    ]);
    folder
        .write("right.c", ADD)
        .write("wrong.c", ADD.replace("a + b", "a > 9 ? 0 : a + b"));
    folder
        .json("test right.c p")
        .verdicts("AC AC")
        .never_says("looks like");
    folder.json("test wrong.c p").verdicts("AC WA");
    folder
        .judge("exec right.c p/2.in --problem p")
        .prints("42\n");
    folder
        .judge("stress wrong.c --problem p --seed 10")
        .exits(1)
        .says("WA");
    folder.write("p/3.in", "4 5\n").judge("bless p").exits(0);
    assert_eq!(folder.read("p/3.out"), "9\n");
    folder.judge("verify p").exits(0);
    folder
        .judge("list p")
        .says("built with p/grader.c, p/task.h");
    folder
        .write("a.sh", "echo 3")
        .json("test a.sh p")
        .verdicts("CE CE CE")
        .says("no grader for Shell, only for C");
    // A program's own copy of the header does not count, and its crash is found in its own file.
    folder
        .write("task.h", "#error")
        .write("crash.c", ADD.replace("a + b", "*(volatile int *)0"));
    folder
        .json("test crash.c p")
        .verdicts("RE RE RE")
        .says("line 2");
}

#[test]
fn each_language_takes_its_own_grader() {
    if !has(&["python3", "javac"]) {
        return;
    }
    let java = "public class grader { public static void main(String[] x) { var in = new java.util.Scanner(System.in); System.out.println(Adder.add(in.nextInt(), in.nextInt())); } }";
    let folder = problem(&[
        (
            "problem.toml",
            "time_limit = 10\ngrader = ['grader.c', 'task.h', 'grader.py', 'grader.java']",
        ),
        ("grader.c", GRADER),
        ("task.h", HEADER),
        (
            "grader.py",
            "import p\nprint(p.add(*map(int, input().split())))",
        ),
        ("grader.java", java),
    ]);
    folder.write("a.py", "def add(a, b): return a + b");
    folder.write(
        "a.java",
        "public class Adder { static int add(int a, int b) { return a + b; } }",
    );
    for program in ["a.py", "a.java"] {
        folder.json(&format!("test {program} p")).verdicts("AC AC");
    }
}

#[test]
fn packages_have_graders() {
    if !has(&["g++"]) {
        return;
    }
    let resource =
        |path| format!(r#"<file path="{path}"><assets><asset name="solution"/></assets></file>"#);
    let xml = polygon("", &(resource("g.cpp") + &resource("task.h")), "");
    let syzoj = format!(
        "{SYZOJ}extraSourceFiles: [{{language: cpp, files: [{{name: g.cpp, dest: x.cpp}}, {{name: task.h}}]}}]"
    );
    let task = json!({"taskType": 2, "interactor": "h", "interactorName": "task.h", "grader": "g", "standardInputCheck": true, "standardOutputCheck": true});
    let luogu = GRADER.replace("#include \"task.h\"", HEADER);
    for files in [
        &[("problem.xml", &*xml)][..],
        &[
            (
                "config.yaml",
                "user_extra_files: [g.cpp, task.h, compile.sh]",
            ),
            ("compile.sh", "g++ g.cpp foo.cc -o foo"),
        ],
        &[
            ("config.yml", "1.in: {score: 50}"),
            ("interactive_lib.cpp", &luogu),
        ],
        &[("data.yml", &syzoj)],
        &[
            ("problem.conf", &format!("{UOJ}with_implementer on")),
            ("require/implementer.cpp", GRADER),
            ("require/task.h", HEADER),
        ],
        &[
            ("day.cdf", &lemon(task)),
            ("data/g", GRADER),
            ("data/h", HEADER),
        ],
    ] {
        let folder = problem(&[files, &[("g.cpp", GRADER), ("task.h", HEADER)]].concat());
        for case in ["a1", "a2", "data/a/1"]
            .iter()
            .filter(|_| matches!(files[0].0, "problem.conf" | "day.cdf"))
        {
            folder.case(&format!("p/{case}"), "1 2\n", "3\n");
        }
        // SYZOJ only puts the files beside the program.
        let include = if files[0].0 == "data.yml" {
            "#include \"x.cpp\"\n"
        } else {
            ""
        };
        folder
            .write(
                "a.cpp",
                format!("{include}int add(int a, int b) {{ return a + b; }}"),
            )
            .judge("test a.cpp p")
            .exits(0);
    }
}

#[test]
fn outputs_stand_in_for_a_program() {
    let folder = problem(&[
        (
            "problem.toml",
            "output_only = true\noutput_limit = '1KiB'\nreference = 'std.sh'",
        ),
        ("std.sh", "read a b; echo $((a + b))"),
    ]);
    folder
        .write("mine/1.OUT", "\u{feff}3\r\n")
        .write("mine/2.txt", "42\n");
    folder
        .json("test mine p")
        .verdicts("AC WA")
        .says("has no 2.out; it has mine/2.txt");
    folder.write("mine/2.out", "41\n").zip("mine", "mine.zip");
    folder
        .json("test mine.zip p")
        .verdicts("AC WA")
        .says("expected `42`, found `41`");
    folder.json("test mine/2.out p").verdicts("WA WA");
    folder
        .write("mine/2.out", [b'7'; 2000])
        .json("test mine p")
        .verdicts("AC OLE");
    folder
        .json("test p/std.sh p")
        .verdicts("AC AC")
        .says("is output-only");
    folder.judge("check p p/1.in mine/1.OUT").exits(0);
    folder.judge("verify p").exits(0);
    folder
        .judge("stress mine --problem p --generator p/std.sh")
        .exits(2)
        .says("no program to run");
}

#[test]
fn packages_have_output_only_problems() {
    let (uoj, syzoj) = (
        format!("{UOJ}submit_answer on"),
        format!("{SYZOJ}userOutput: 'u#.txt'"),
    );
    let cdf = lemon(json!({"taskType": 1, "answerFileExtension": "res"}));
    for (settings, case, output, verdicts) in [
        (
            ("problem.yaml", "type: submit-answer"),
            "data/secret/7",
            "7.out",
            "AC",
        ),
        (
            (
                "config.yaml",
                "type: submit_answer\nsubType: multi\nfilename: 'o#.txt'",
            ),
            "1",
            "o1.txt",
            "AC WA",
        ),
        (("problem.conf", &uoj), "a1", "a1.out", "AC WA"),
        (("data.yml", &syzoj), "1", "u1.txt", "AC WA"),
        (("day.cdf", &cdf), "data/a/1", "1.res", "AC"),
    ] {
        let folder = problem(&[settings]);
        if case == "a1" {
            folder.case("p/a2", "", "4\n");
        }
        folder
            .case(&format!("p/{case}"), "1 2\n", "3\n")
            .write(format!("mine/{output}"), "3\n");
        folder.json("test mine p").verdicts(verdicts);
    }
}

/// In the first pass a program must say the sum in another way, and in the second say it plainly.
const TWO_STEPS: &str = "read a b; if [ $a = back ]; then echo ${b#x}; else echo x$((a + b)); fi";
/// A checker for that, which remembers the pass in a file.
const TESTLIB: &str = r#"if [ -e seen ]; then cmp -s "$2" "$3"; else : > seen; echo back $(cat "$2") > nextpass.in; fi && echo ok >&2"#;

#[test]
fn nothing_is_carried_between_passes_but_what_the_checker_hands_on() {
    let folder = problem(&[
        (
            "problem.toml",
            "passes = 2\nchecker = 'c.sh'\nreference = 'std.sh'",
        ),
        ("c.sh", TESTLIB),
        ("std.sh", TWO_STEPS),
    ]);
    folder.json("test p/std.sh p").verdicts("AC AC");
    folder.judge("verify p").exits(0);
    let hoarder = "read a b; if [ $a = back ]; then cat kept $TMPDIR/kept ../*/kept; true; else echo $((a + b)) > kept; fi";
    folder
        .write("a.sh", hoarder)
        .json("test a.sh p")
        .verdicts("WA WA")
        .says("pass 2: ");
    folder
        .write("a.sh", "exit 3")
        .json("test a.sh p")
        .verdicts("RE RE")
        .says("pass 1: ");
    folder
        .judge("check p p/1.in p/1.out")
        .exits(2)
        .says("several times");
    folder.write("p/c.sh", "echo back $JUDGE_PASS > nextpass.in");
    folder
        .json("test p/std.sh p")
        .verdicts("FAIL FAIL")
        .says("more than 2 passes");
    folder.write("p/problem.toml", "checker = 'c.sh'");
    folder
        .json("test p/std.sh p")
        .verdicts("FAIL FAIL")
        .says("set `passes`");
}

#[test]
fn packages_have_passes() {
    let kattis = r#"if [ -e "$3seen" ]; then read x; [ $x = $(cat "$2") ] && exit 42; exit 43; fi; : > "$3seen"; read x; echo back $x > "$3nextpass.in"; exit 42"#;
    let talking = format!("cat \"$1\"; {kattis}");
    let yaml =
        |kind| format!("problem_format_version: 2025-09\ntype: {kind}\nlimits: {{time_limit: 5}}");
    let by_input = r#"read a b < "$1"; if [ $a = back ]; then cmp -s "$2" "$3"; else echo back $(cat "$2"); fi"#;
    let interactor = r#"cat "$1"; read x; read a b < "$1"; if [ $a = back ]; then echo $x; else echo back $x; fi > "$2""#;
    let checker = r#"<checker><source path="c.sh"/></checker>"#;
    let twice = |assets: &str| polygon("run-count=\"2\"", "", &format!("{checker}{assets}"));
    let with_runs = |runs| {
        twice(&format!(
            r#"<interactor><source path="i.sh"/>{runs}</interactor>"#
        ))
    };
    for files in [
        &[
            ("problem.yaml", &*yaml("multi-pass")),
            ("output_validator/v.sh", kattis),
        ][..],
        &[
            ("problem.yaml", &yaml("interactive multi-pass")),
            ("output_validator/v.sh", &talking),
        ],
        &[
            (
                "config.yaml",
                "multi_pass: 2\nchecker_type: testlib\nchecker: c.sh",
            ),
            ("c.sh", TESTLIB),
        ],
        &[("problem.xml", &twice("")), ("c.sh", by_input)],
        &[
            ("problem.xml", &with_runs("")),
            ("c.sh", by_input),
            ("i.sh", interactor),
        ],
        &[
            (
                "problem.xml",
                &with_runs("<runs><run>1</run><run>2</run></runs>"),
            ),
            ("c.sh", by_input),
            ("i.sh", interactor),
        ],
    ] {
        let folder = problem(files);
        if files[0].0 == "problem.yaml" {
            folder
                .write("p/data/secret/1.in", "1 2\n")
                .write("p/data/secret/1.ans", "3\n");
        }
        folder
            .write("a.sh", TWO_STEPS)
            .judge("test a.sh p")
            .exits(0);
        folder
            .write("a.sh", TWO_STEPS.replace("#x", ""))
            .judge("test a.sh p")
            .exits(1)
            .says("pass 2: ");
    }
}

#[test]
fn an_outline_of_a_package_is_not_verified() {
    let folder = Folder::new();
    folder
        .write(
            "p/problem.yaml",
            "problem_format_version: 2025-09\ntype: pass-fail multi-pass",
        )
        .write("a.sh", "");
    folder.judge("verify p").exits(2).says("no cases");
    folder.judge("test a.sh p").exits(2).says("no cases");
    folder
        .write("p/generators/g.sh", "")
        .judge("verify p")
        .exits(2);
}
