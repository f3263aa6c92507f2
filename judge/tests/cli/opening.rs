//! What a path is taken for, and which of its problems a command hears about.

use serde_json::json;

use crate::support::Folder;

const SUM: &str = "read a b; echo $((a + b))";

#[test]
fn in_a_room_only_data_holds_cases() {
    let folder = Folder::new();
    folder
        .case("room/data/sum/1", "1 2", "3")
        .case("room/source/ann/sum/sum", "1 2", "left over");
    folder
        .write("sum.sh", SUM)
        .json("test sum.sh room --stdio")
        .verdicts("AC");
    folder.judge("verify room").says("(1 case,");
}

#[test]
fn a_problems_folder_has_the_settings_of_its_contest() {
    let folder = Folder::new();
    let case = json!({"fullScore": 100, "timeLimit": 7000, "memoryLimit": 512, "inputFiles": ["sum/1.in"], "outputFiles": ["sum/1.out"]});
    let task = json!({"problemTitle": "sum", "standardInputCheck": true, "standardOutputCheck": true, "testCases": [case]});
    folder
        .case("room/data/sum/1", "1 2", "3")
        .write("room/week.cdf", json!({"tasks": [task]}).to_string());
    let outcome = folder
        .write("sum.sh", SUM)
        .json("test sum.sh room/data/sum")
        .verdicts("AC");
    assert_eq!(outcome.rows()[0]["memory_limit_kib"], 512 * 1024);
}

#[test]
fn a_fault_of_one_problem_is_not_heard_of_when_another_is_chosen() {
    let folder = Folder::new();
    folder
        .case("room/data/sum/1", "1 2", "3")
        .write("room/source/ann/sum.sh", SUM);
    folder
        .write("room/data/sum/problem.toml", "reference = 'std.sh'")
        .write("room/data/sum/std.sh", SUM);
    folder
        .case("room/data/odd/1", "", "")
        .write("room/data/odd/2.out", "");
    folder
        .case("room/data/bad/1", "", "")
        .write("room/data/bad/problem.toml", "no_such_key = 1");
    for command in [
        "grade room --stdio",
        "verify room",
        "verify room/data",
        "test room/source/ann/sum.sh room --stdio",
    ] {
        folder
            .judge(&format!("{command} -p sum"))
            .exits(0)
            .never_says("2.out")
            .never_says("no_such_key");
    }
    let whole = folder
        .json("grade room --stdio")
        .exits(2)
        .says("2.out")
        .says("no_such_key");
    assert_eq!(whole.value()["scores"][1]["score"], 100.0);
}

#[test]
fn a_file_of_a_zip_is_named_within_the_zip() {
    let folder = Folder::with_sums();
    folder
        .write("tests/3.out", "")
        .write("tests/4.in", "")
        .zip("tests", "cases.zip");
    let outcome = folder.write("sum.sh", SUM).judge("test sum.sh cases.zip");
    outcome
        .says("cases.zip/3.out looks like a part of a case")
        .says("cases.zip/4.in has no answer")
        .never_says("/tmp/");
}

#[test]
fn a_bundled_name_stands_in_for_a_folder() {
    let folder = Folder::new();
    folder
        .write("sol.sh", "echo 92")
        .json("test sol.sh nqueen --case sample")
        .verdicts("AC");
}

#[test]
fn thousands_of_groups_each_get_their_own_case() {
    let folder = Folder::new();
    let mut settings = String::new();
    for number in 0..3000 {
        folder.case(&format!("p/C{number}"), "", "");
        settings += &format!("[[group]]\nname = 'g{number}'\ncases = ['c{number}']\npoints = 1\n");
    }
    let listing = folder
        .write("p/problem.toml", settings)
        .json("list --testdata p")
        .value();
    assert_eq!(listing["problems"][0]["cases"][2999]["group"], "g2999");
}
