//! The commonest ways to score nothing are each named by their cause.

use crate::support::{Folder, Outcome, SUM_C, has};

/// Judges a source on the one case `2000000000 2000000000`.
fn judge(name: &str, source: &str, options: &str) -> Outcome {
    let folder = Folder::new();
    folder.case("t/1", "2000000000 2000000000\n", "4000000000\n");
    folder
        .write(name, source)
        .judge(&format!("test {name} t {options}"))
        .exits(1)
}

fn cpp(code: &str, options: &str) -> Outcome {
    let headers = "#include <cmath>\n#include <cstdio>\n#include <iostream>\n#include <queue>\nusing namespace std;";
    judge("a.cpp", &format!("{headers}\n{code}"), options)
}

#[test]
fn a_compile_error_in_the_library_is_traced_to_the_students_slip() {
    if !has(&["g++"]) {
        return;
    }
    cpp("int y1;\nint main() {}", "").says("the standard library has a `y1` too");
    cpp("int next[9];\nint main() { next[0] = 1; }", "").says("has a `next` too");
    cpp("int a; void a();\nint main() {}", "").never_says("standard library");
    cpp(
        "struct Node { int a; };\nint main() { priority_queue<Node> q; q.push({1}); }",
        "",
    )
    .says("line 7 needs to compare two of `Node`");
    cpp("int main() { char line[9]; gets(line); }", "").says("use `fgets`");
}

#[test]
fn arrays_too_large_to_link_are_named() {
    if cfg!(target_arch = "x86_64") {
        let source = "int a[1 << 29], b[1 << 29], c[1 << 29];\nint main(int n, char **w) { return a[n] + b[n] + c[n]; }";
        judge("a.c", source, "").says("its global arrays take more than 2 GiB");
    }
}

#[test]
fn a_wrong_answer_is_searched_for_undefined_behaviour() {
    let overflow = SUM_C.replace("long", "int").replace("%ld", "%d");
    judge("a.c", &overflow, "")
        .says("cut to 32 bits")
        .says("with sanitizers: signed integer overflow")
        .says("at a.c:2");
    let past_the_end = "#include <stdio.h>\nint a[4], b[4];\nint main(int n, char **w) { a[n + 3] = 1; printf(\"%d\", a[n] + b[n]); }";
    judge("a.c", past_the_end, "")
        .says("index 4 out of bounds")
        .says("at a.c:3");
    judge("a.c", &SUM_C.replace("a + b", "a"), "")
        .never_says("sanitizers")
        .never_says("32 bits");
}

#[test]
fn a_function_without_return_is_named() {
    if has(&["g++"]) {
        cpp(
            "int greet() {\n  puts(\"1\");\n}\nint main() { greet(); }",
            "-t 200ms",
        )
        .says("ends on line 8 has no `return`");
    }
}

#[test]
fn output_that_fclose_loses_is_named() {
    if has(&["g++"]) {
        let code = "int main() { freopen(\"t.out\", \"w\", stdout); ios::sync_with_stdio(false); cout << 1;\nfclose(stdout); }";
        cpp(code, "--file-io t").says("line 7 has fclose(stdout)");
    }
}

#[test]
fn the_advice_for_a_stray_file_works_when_followed() {
    judge("a.sh", "echo 1 > sum.out", "").says("add --file-io sum");
    judge("a.sh", "echo 1 > output.txt", "")
        .says("`output_file`")
        .never_says("--file-io");
}

#[test]
fn freopen_in_an_interactive_problem_is_named() {
    let folder = Folder::with_sums();
    folder.write("i.sh", "cat \"$1\"; read sum; [ \"$sum\" = $(cat \"$3\") ]");
    folder.write(
        "a.c",
        SUM_C.replace(
            "long a, b;",
            "long a, b; freopen(\"sum.out\", \"w\", stdout);",
        ),
    );
    folder
        .judge("test a.c tests --interactor i.sh")
        .exits(1)
        .says("opens sum.out with freopen");
}

#[test]
fn python_2_and_a_crashed_thread_are_named() {
    if has(&["python3"]) {
        judge("a.py", "print 1", "").says("looks like Python 2");
        judge("a.py", "print(raw_input())", "").says("looks like Python 2");
        let threaded = "import threading\nthreading.Thread(target=lambda: [][0]).start()";
        judge("a.py", threaded, "").says("a thread had crashed: IndexError");
    }
}

#[test]
fn a_file_that_pascal_misses_is_named() {
    if has(&["fpc"]) {
        judge(
            "a.pas",
            "var f: text; begin assign(f, 'none'); reset(f); end.",
            "",
        )
        .says("a file was not found");
    }
}

#[test]
fn a_case_may_be_named_without_its_folder() {
    let folder = Folder::new();
    folder
        .case("t/deep/1", "1", "1")
        .case("t/deep/11", "1", "1")
        .case("t/2", "1", "1")
        .case("t/deep/2", "1", "1");
    folder.write("echo.sh", "cat");
    assert_eq!(
        folder
            .json("test echo.sh t --case 1 --case 2")
            .column("case"),
        ["2", "deep/1"]
    );
}

#[test]
fn a_list_is_short_on_warnings_and_follows_the_locale() {
    let folder = Folder::new();
    for number in 0..40 {
        folder.write(format!("t/{number}.in"), "1");
    }
    assert_eq!(
        folder
            .judge("list t")
            .says("39 other inputs")
            .stderr
            .lines()
            .count(),
        1
    );
    let title = folder
        .judge("show maze --locale zh")
        .stdout
        .lines()
        .next()
        .unwrap()
        .replace("# ", "");
    folder
        .judge("list -p maze --locale zh")
        .says(&title)
        .never_says("statement.en.md");
}

#[test]
fn a_check_runs_the_samples_and_tells_nothing_of_other_cases() {
    let folder = Folder::new();
    folder
        .case("room/data/sum/1", "1 2\n", "3\n")
        .case("room/data/sum/2", "20 22\n", "42\n");
    for (name, source) in [
        (
            "ann",
            "stem=sum; read a b < $stem.in; echo $((a + b)) > $stem.out",
        ),
        ("bob", "echo 3 > 'sum.out '"),
        ("cat", "read a b; echo $((a + b)) > sum.out"),
        ("dan", "echo 7 > sum.out"),
    ] {
        folder.write(format!("room/source/{name}/sum.sh"), source);
    }
    folder.write("room/source/eve/sum.c", "int main(void) { return slip; }");
    let check = || {
        folder
            .judge("grade room --check")
            .exits(0)
            .never_says("ann, sum")
            .says("CE, sum.c:1")
    };
    check()
        .says("a blank in its name")
        .says("it read standard input")
        .never_says("dan, sum");
    folder.write(
        "room/data/sum/problem.toml",
        "[[group]]\nname = 'first'\ncases = ['1']\nsample = true",
    );
    check()
        .says("WA on 1: line 1, column 1: expected `3`, found `7`")
        .never_says("42");
}

#[test]
fn a_class_report_names_the_student_and_counts_skipped_cases() {
    let folder = Folder::new();
    folder
        .case("room/data/sum/1", "1 2\n", "3\n")
        .case("room/data/sum/2", "20 22\n", "42\n")
        .case("room/data/sum/3", "0 0\n", "0\n");
    folder.write(
        "room/data/sum/problem.toml",
        "[[group]]\nname = 'all'\ncases = ['*']\npoints = 100\nscoring = 'min'",
    );
    folder
        .write(
            "room/source/ann/sum.c",
            format!("char table[400 << 20];\n{SUM_C}"),
        )
        .write("room/source/bob/sum.sh", "echo 9");
    folder
        .judge("grade room --stdio --skip-lost -j 1")
        .says("ann on sum: its global arrays")
        .says("1 of 3 cases failed, and 2 were skipped");
}
