//! What builds and runs from its folder with the usual command does so here, and a
//! toolchain's fault is never a program's.

use crate::support::{Folder, SUM_C, has};

const OLD_CPP: &str = "#include <iostream>\n#include <cstdlib>
char a[30]; long long b;
int main() { std::cin >> a + 1 >> b; std::cout << atoll(a + 1) + b; }";

#[test]
fn older_cpp_is_judged_with_a_note_unless_the_standard_is_fixed() {
    if !has(&["g++"]) {
        return;
    }
    let folder = Folder::with_sums();
    folder.write("sol.cpp", OLD_CPP);
    // The second run finds the build in the cache, and still says so.
    for _ in 0..2 {
        folder
            .json("test sol.cpp tests")
            .verdicts("AC AC")
            .says("is built as C++17");
    }
    folder
        .json("test sol.cpp tests --std c++20")
        .verdicts("CE CE");
    folder
        .json("test sol.cpp tests --profile noip")
        .verdicts("AC AC")
        .never_says("is built as");
    folder.write("tests/problem.toml", "std = \"c++20\"");
    folder.json("test sol.cpp tests").verdicts("CE CE");
    folder
        .judge("test sol.cpp tests --std c++15")
        .exits(2)
        .says("no standard `c++15`");
    folder
        .judge("test sol.cpp tests --profile noi")
        .exits(2)
        .says("noip");
}

#[test]
fn macros_reach_compiled_programs_and_scripts() {
    let folder = Folder::new();
    folder.case("t/1", "", "7 1\n");
    folder.write(
        "a.c",
        "#include <stdio.h>\nint main(void) { printf(\"%d %d\\n\", N, ONLINE_JUDGE); }",
    );
    folder.write("a.sh", "echo $N $ONLINE_JUDGE");
    for program in ["a.c", "a.sh"] {
        folder
            .json(&format!("test {program} t -D N=7"))
            .verdicts("AC");
        folder
            .json(&format!("test {program} t -D N=8"))
            .verdicts("WA");
    }
    folder
        .json("test a.c t -D N=7 --profile noip")
        .verdicts("CE");
    folder
        .judge("test a.c t -D 'a b'")
        .exits(2)
        .says("is no macro");
}

#[test]
fn a_header_needs_no_extension() {
    let folder = Folder::with_sums();
    folder
        .write("shelf/io", "#include \"all.h\"")
        .write("shelf/all.h", SUM_C);
    folder.write("sol.c", "#include \"shelf/io\"");
    folder.json("test sol.c tests").verdicts("AC AC");
}

#[test]
fn no_include_reaches_an_answer() {
    for (input, answer) in [
        ("1.in", "1.out"),
        ("input1.txt", "output1.txt"),
        ("01", "01.a"),
        ("input1", "output1"),
    ] {
        let folder = Folder::new();
        folder
            .write(format!("t/{input}"), "")
            .write(format!("t/{answer}"), "7\n");
        for name in [answer.to_owned(), format!("t/{answer}")] {
            let source = format!(
                "#include <stdio.h>\nint main(void) {{ printf(\"%d\",\n#include \"{name}\"\n); }}"
            );
            folder
                .write("sol.c", source)
                .json("test sol.c t --include t")
                .verdicts("CE");
        }
    }
}

#[test]
fn python_finds_its_packages_and_is_not_hidden_by_its_own_name() {
    if !has(&["python3", "pypy3"]) {
        return;
    }
    let folder = Folder::with_sums();
    folder
        .write("shelf/__init__.py", "")
        .write("shelf/deep/maths.py", "from base import add");
    folder.write("base.py", "add = sum");
    let source = "from queue import Queue\nfrom shelf.deep import maths\nprint(maths.add(map(int, input().split())))";
    folder
        .write("queue.py", source)
        .json("test queue.py tests")
        .verdicts("AC AC");

    folder
        .case("t/1", "", "pypy\n")
        .write("a.py", "import sys; print(sys.implementation.name)");
    folder.json("test a.py t").verdicts("WA");
    folder.json("test a.py t --lang pypy").verdicts("AC");
    folder.json("test a.py t --profile icpc").verdicts("AC");
    // A whole language of the user's wins its extension, under a built-in key too.
    folder.write(
        "own.toml",
        "[pypy]\nextensions = ['py']\ntool = 'pypy3'\nrun = ['{tool}', '{source}']",
    );
    folder
        .json("test a.py t --languages own.toml")
        .verdicts("AC");
}

#[test]
fn java_finds_its_other_classes_and_online_judge() {
    if !has(&["javac"]) {
        return;
    }
    let folder = Folder::new();
    folder.case("t/1", "", "true\n");
    folder.write(
        "a.java",
        "public class Main { public static void main(String[] a) { Helper.say(); } }",
    );
    folder.write("Helper.java", r#"class Helper { static void say() { System.out.println(System.getProperty("ONLINE_JUDGE") != null); } }"#);
    folder.write("Main.java", "not this one");
    folder.json("test a.java t -t 5").verdicts("AC");
    folder.write("b.java", format!("public class {} {{}}", "Q".repeat(300)));
    folder.json("test b.java t").verdicts("CE");
}

#[test]
fn delphi_has_wide_integers() {
    if has(&["fpc"]) {
        let folder = Folder::new();
        folder
            .case("t/1", "", "4\n")
            .write("a.dpr", "begin writeln(sizeof(integer)) end.");
        folder.json("test a.dpr t").verdicts("AC");
    }
}

#[test]
fn a_broken_toolchain_leaves_the_score_open() {
    for change in [
        r#"flags = ["-no-such-flag"]"#,
        r#"run = ["/bin/sh", "-c", "echo no runtime >&2; exit 1"]"#,
    ] {
        let folder = Folder::new();
        folder
            .case("room/data/sum/1", "1 2\n", "3\n")
            .write("room/source/ann/sum.c", SUM_C);
        folder.write("own.toml", format!("[c]\n{change}"));
        let graded = folder
            .json("grade room --stdio --languages own.toml")
            .verdicts("FAIL")
            .says("the C toolchain");
        assert!(graded.value()["scores"][0]["score"].is_null());
    }
}

#[test]
fn an_old_compiler_gets_the_earlier_name_of_a_standard() {
    let folder = Folder::with_sums();
    let old = r#"case "$*" in *gnu17*) echo "error: unrecognized command line option '-std=gnu17'"; exit 1;; esac; exec gcc "$@""#;
    let compile = format!(
        "['/bin/sh', '-c', {old:?}, 'cc', '{{flags}}', '-o', '{{build}}/main', '{{sources}}']"
    );
    folder
        .write("own.toml", format!("[c]\ncompile = {compile}"))
        .write("sol.c", SUM_C);
    folder
        .json("test sol.c tests --languages own.toml")
        .verdicts("AC AC");
}

#[test]
fn order_and_letter_case_can_be_left_free() {
    let folder = Folder::new();
    folder.write("echo.sh", "cat");
    folder
        .case("t/1", "b\na \n", "a\nb\n")
        .case("t/2", "Yes\n", "YES\n");
    folder
        .case("t/3", "a\na\n", "a\nb\n")
        .case("t/4", "a\n", "a\na\n");
    folder
        .json("test echo.sh t --ignore-case")
        .verdicts("WA AC WA WA");
    let unordered = folder
        .json("test echo.sh t --checker unordered")
        .verdicts("AC WA WA WA");
    unordered
        .says("line 2: `a` comes more often")
        .says("`a`, on line 1 of the answer, is missing");
    folder.write(
        "t/problem.toml",
        "checker = 'unordered'\nignore_case = true",
    );
    folder.json("test echo.sh t").verdicts("AC AC WA WA");
    folder
        .judge("test echo.sh t --checker tokens --tolerance 1e6")
        .exits(2)
        .says("the tolerance must be below 1");
}
