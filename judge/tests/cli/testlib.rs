//! The judge's own `testlib.h`.

use crate::support::{Folder, has};

const CHECKER: &str = r#"#include "testlib.h"
int main(int count, char *words[]) {
    registerTestlibCmd(count, words);
    int expected = ans.readInt(), found = ouf.readInt(0, 99, "sum");
    if (found == expected + 1) quitp(0.5, "one too many");
    if (found == expected + 2) quitf(_pc(25), "two too many");
    if (found != expected) quitf(_wa, "expected %d, found %d", expected, found);
    quitf(_ok, "right");
}"#;

#[test]
fn a_checker_gives_testlibs_verdicts_without_its_header() {
    if !has(&["g++"]) {
        return;
    }
    let folder = Folder::new();
    let outputs = [
        "3",
        " 3 \r\n",
        "4",
        "5",
        "9",
        "100",
        "03",
        "+3",
        "3.0",
        "3 3",
        "",
        "99999999999",
    ];
    for (output, number) in outputs.iter().zip(1..) {
        folder.case(&format!("t/{number}"), output, "3\n");
    }
    folder.write("echo.sh", "cat").write("c.cpp", CHECKER);
    let outcome = folder
        .json("test echo.sh t --checker c.cpp")
        .verdicts("AC AC PC PC WA WA WA WA WA WA WA WA");
    assert_eq!(
        [&outcome.rows()[2]["credit"], &outcome.rows()[3]["credit"]],
        [0.5, 0.25]
    );
    outcome
        .says("expected 3, found 9")
        .says("sum = 100 violates the range [0, 99]");

    folder.write("c.cpp", CHECKER.replace("ans.readInt()", "rnd.wnext(9, 2)"));
    folder
        .json("test echo.sh t --case 1 --checker c.cpp")
        .verdicts("FAIL")
        .says("wnext");
    folder
        .write("testlib.h", "#error the copy beside it\n")
        .write("c.cpp", CHECKER);
    folder
        .json("test echo.sh t --case 1 --checker c.cpp")
        .verdicts("FAIL")
        .says("the copy beside it");
}

#[test]
fn a_validator_is_strict_about_blanks() {
    if !has(&["g++"]) {
        return;
    }
    let validator = r#"#include "testlib.h"
int main(int count, char *words[]) {
    registerValidation(count, words);
    int length = inf.readInt(1, 3, "n");
    inf.readEoln(), inf.readInts(length, 0, 9, "a"), inf.readEoln(), inf.readLine("[a-c]{1,2}|no"), inf.readEof();
}"#;
    for (input, status) in [
        ("2\n1 2\nab\n", 0),
        ("1\n0\nno\n", 0),
        ("2\n1  2\nab\n", 2),
        ("2\n1 2\nabc\n", 2),
        ("2\n1 2\nab", 2),
        ("4\n", 2),
    ] {
        let folder = Folder::new();
        folder
            .case("p/1", input, "")
            .write("p/v.cpp", validator)
            .write("p/problem.toml", "validator = 'v.cpp'");
        folder.judge("verify p").exits(status);
    }
}

#[test]
fn an_interactor_draws_the_numbers_of_javas_generator() {
    if !has(&["g++"]) {
        return;
    }
    let interactor = r#"#include "testlib.h"
int main(int count, char *words[]) {
    registerInteraction(count, words);
    rnd.setSeed(inf.readInt());
    println(rnd.next(100));
    quitf(ouf.readInt() == ans.readInt() ? _ok : _wa, "compared");
}"#;
    let folder = Folder::new();
    // What `new java.util.Random(seed).nextInt(100)` gives.
    folder
        .case("t/1", "1", "85")
        .case("t/2", "0", "60")
        .case("t/3", "0", "61");
    folder
        .write("i.cpp", interactor)
        .write("echo.sh", "read x; echo $x");
    folder
        .json("test echo.sh t --interactor i.cpp")
        .verdicts("AC AC WA");
}
