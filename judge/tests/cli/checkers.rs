//! Comparisons, checkers, interactors and points.

use crate::support::{Folder, Outcome, SUM_C, has};

fn echo(folder: &Folder, output: &str, answer: &str, options: &str) -> Outcome {
    folder
        .write("cat", "#!/bin/sh\nexec cat\n")
        .case("one/1", output, answer)
        .json(&format!("test cat one {options}"))
}

#[test]
fn the_three_comparisons_differ_as_documented() {
    let folder = Folder::new();
    echo(&folder, "1 2\n", "1\n2\n", "")
        .verdicts("WA")
        .says("only line breaks differ");
    echo(&folder, "1 2\n", "1\n2\n", "--checker tokens").verdicts("AC");
    echo(&folder, "\u{feff}1\r\n", "\u{feff}1\r\n", "--checker exact").verdicts("AC");
    echo(&folder, "1\r\n", "1\n", "--checker exact").verdicts("WA");
    echo(&folder, "0.5000004\n", "0.5\n", "--tolerance 1e-6").verdicts("AC");
    echo(&folder, "nan\n", "0.5\n", "--tolerance 1e-6").verdicts("WA");
    echo(&folder, "1\u{a0}2\n", "1 2\n", "--checker tokens")
        .verdicts("WA")
        .says("no-break space");
    echo(&folder, "", "", "--checker token")
        .exits(2)
        .says("none of lines, tokens, exact and unordered");
}

#[test]
fn a_large_output_that_is_wrong_in_its_last_line_gets_a_short_diff() {
    let (folder, lines) = (
        Folder::new(),
        "0123456789 0123456789 0123456789 0123456789 01234\n".repeat(1_000_000),
    );
    folder
        .write("n", "8")
        .write("output", format!("{lines}1\n"))
        .write("answer", format!("{lines}2\n"));
    let outcome = folder
        .judge("check nqueen n output answer --checker lines")
        .exits(1)
        .says("line 1000001, column 1");
    assert!(outcome.stdout.len() < 1000, "{outcome}");
}

/// A checker whose `main` has `found` and `expected`, read by testlib's conventions.
fn testlib(body: &str) -> String {
    format!(
        r#"#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int argc, char **argv) {{
    long found = 0, expected = 0;
    if (fscanf(fopen(argv[2], "r"), "%ld", &found) + fscanf(fopen(argv[3], "r"), "%ld", &expected) != 2) return 2;
    {body}
}}"#
    )
}

fn with_checker(checker: &str, options: &str) -> Outcome {
    let folder = Folder::with_sums();
    folder
        .write("sol.c", SUM_C.replace("a + b", "a + b + (a > 9)"))
        .write("check.c", checker);
    folder.json(&format!("test sol.c tests --checker check.c {options}"))
}

#[test]
fn a_testlib_checker_gives_verdicts_reasons_and_partial_credit() {
    let strict = r#"if (found != expected) fprintf(stderr, "wrong answer off by %ld\n", found - expected); return found != expected;"#;
    with_checker(&testlib(strict), "")
        .exits(1)
        .verdicts("AC WA")
        .says("off by 1");
    let kind = r#"if (found == expected) return 0; fputs("points 0.25 close", stderr); return 7;"#;
    assert_eq!(
        with_checker(&testlib(kind), "").verdicts("AC PC").rows()[1]["credit"],
        0.25
    );
}

#[test]
fn a_kattis_checker_gives_its_reason_in_either_file() {
    let kattis = |file: &str, right: &str| {
        format!(
            r#"#include <stdio.h>
int main(int argc, char **argv) {{
    long found, expected; char path[4096];
    if (scanf("%ld", &found) + fscanf(fopen(argv[2], "r"), "%ld", &expected) != 2) return 1;
    snprintf(path, sizeof path, "%s/%s", argv[3], {file});
    FILE *message = fopen(path, "w");
    if (message) fprintf(message, "saw %ld", found);
    return {right} + (found != expected);
}}"#
        )
    };
    with_checker(&kattis("\"judgemessage.txt\"", "42"), "")
        .verdicts("AC WA")
        .says("saw 43");
    with_checker(&kattis("\"teammessage.txt\"", "6 * 7"), "")
        .verdicts("AC WA")
        .says("saw 43");
    with_checker(&kattis("\"judgemessage.txt\"", "20"), "--protocol kattis")
        .exits(2)
        .verdicts("FAIL FAIL");
}

#[test]
fn a_checker_that_crashes_hangs_or_does_not_compile_is_fail() {
    with_checker(&testlib("abort();"), "")
        .exits(2)
        .verdicts("FAIL FAIL")
        .says("SIGABRT");
    with_checker(&testlib("sleep(30);"), "--checker-time-limit 300ms")
        .exits(2)
        .verdicts("FAIL FAIL");
    with_checker("#include \"testlib.h\"\n", "")
        .exits(2)
        .verdicts("FAIL FAIL")
        .says("in a C++ source");
}

#[test]
fn an_exception_in_a_checker_is_not_a_wrong_answer() {
    if has(&["python3"]) {
        let folder = Folder::with_sums();
        folder
            .write("sol.c", SUM_C)
            .write("check.py", "raise ValueError('my bug')\n");
        folder
            .json("test sol.c tests --checker check.py")
            .exits(2)
            .verdicts("FAIL FAIL")
            .says("my bug");
    }
}

#[test]
fn a_checker_never_sees_crlf() {
    let folder = Folder::new();
    folder
        .case("tests/1", "", "\u{feff}3\r\n")
        .write("sol", "#!/bin/sh\nprintf '3\\r\\n'\n");
    folder.write(
        "check",
        "#!/bin/sh\n[ \"$(cat \"$2\")\" = 3 ] && [ \"$(cat \"$3\")\" = 3 ]\n",
    );
    folder
        .json("test sol tests --checker ./check")
        .verdicts("AC");
}

/// Thinks of the number in its input, and allows seven guesses.
const INTERACTOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int argc, char **argv) {
    int secret, guess;
    if (fscanf(fopen(argv[1], "r"), "%d", &secret) != 1) return 3;
    FIRST
    for (int turn = 0; turn < 7; turn++) {
        if (scanf("%d", &guess) != 1) { fputs("no guess came", stderr); return NO; }
        puts(guess < secret ? "<" : guess > secret ? ">" : "="); fflush(stdout);
        if (guess == secret) return YES;
    }
    fputs("too many guesses", stderr);
    return NO;
}"#;

const SEARCH: &str = r#"int low = 1, high = 100; char said[4];
    for (;;) { int guess = (low + high) / 2; printf("%d\n", guess); fflush(stdout);
        if (scanf("%3s", said) != 1) abort();
        if (*said == '=') break; else if (*said == '<') low = guess + 1; else high = guess - 1; }"#;

fn interact(solver: &str, first: &str, codes: [&str; 2], options: &str) -> Outcome {
    let folder = Folder::new();
    folder.write("tests/1.in", "37\n").write(
        "talk.c",
        INTERACTOR
            .replace("FIRST", first)
            .replace("YES", codes[0])
            .replace("NO", codes[1]),
    );
    folder.write(
        "sol.c",
        format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {solver} }}"),
    );
    folder.json(&format!("test sol.c tests --interactor talk.c {options}"))
}

#[test]
fn in_an_interactive_run_the_verdict_goes_to_whoever_failed_first() {
    for codes in [["0", "1"], ["42", "43"]] {
        interact(SEARCH, "", codes, "").exits(0).verdicts("AC");
        interact("abort();", "", codes, "")
            .verdicts("RE")
            .says("SIGABRT");
        interact("", "", codes, "")
            .verdicts("WA")
            .says("no guess came");
        interact(&format!("{SEARCH} return 5;"), "", codes, "")
            .verdicts("RE")
            .says("exit code 5");
        // This one aborts too, but only because the interactor has left.
        interact(&SEARCH.replace("(low + high) / 2", "low"), "", codes, "")
            .verdicts("WA")
            .says("too many guesses");
    }
}

#[test]
fn a_deadlock_ends_at_the_wall_limit() {
    interact(
        &SEARCH.replace("fflush(stdout);", ""),
        "",
        ["0", "1"],
        "-t 100ms",
    )
    .verdicts("TLE")
    .says("flushed");
}

#[test]
fn an_interactor_that_crashes_or_hangs_is_fail() {
    interact(SEARCH, "abort();", ["0", "1"], "")
        .exits(2)
        .verdicts("FAIL");
    interact(SEARCH, "sleep(60);", ["0", "1"], "-t 100ms")
        .exits(2)
        .verdicts("FAIL")
        .says("hangs");
}

#[test]
fn the_dialogue_can_be_shown() {
    interact(SEARCH, "", ["0", "1"], "--dialogue")
        .verdicts("AC")
        .says(r"solver: 50\n judge: >\nsolver: 25");
}

#[test]
fn groups_carry_points_by_sum_by_minimum_and_by_dependency() {
    let folder = Folder::new();
    for (name, answer) in [
        ("a1", 3),
        ("a2", 0),
        ("b1", 3),
        ("b2", 0),
        ("c1", 3),
        ("d1", 3),
        ("e1", 3),
    ] {
        folder.case(&format!("tests/{name}"), "1 2", answer.to_string());
    }
    let group = |name: &str, rest: &str| {
        format!("[[group]]\nname = \"{name}\"\ncases = [\"{name}*\"]\npoints = 20\n{rest}\n")
    };
    let groups = [
        group("a", ""),
        group("b", "scoring = \"min\""),
        group("c", "depends_on = [\"b\"]"),
        group("d", "depends_on = [\"c\"]"),
        group("e", ""),
    ];
    folder
        .write("tests/problem.toml", groups.concat())
        .write("sol.c", SUM_C);
    let score = &folder.json("test sol.c tests").exits(1).value()["scores"][0];
    let parts: Vec<_> = score["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(|group| group["score"].as_f64().unwrap())
        .collect();
    assert_eq!(
        (parts, &score["score"]),
        (vec![10.0, 0.0, 0.0, 0.0, 20.0], &30.0.into())
    );
    folder
        .judge("test sol.c tests")
        .says("scores 30 of 100")
        .says("since b is not passed");
}
