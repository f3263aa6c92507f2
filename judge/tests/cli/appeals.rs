//! An appeal brings the class's files up to date, and lasts.

use crate::support::{Folder, data_of_page};

const SUM: &str = "read a b; echo $((a + b))";
const CLASS: &str = "grade room --stdio --csv s.csv --html s.html --pages pages";

/// Ann has two problems right. Bob has `max` right, and has misnamed his `sum`.
fn room() -> Folder {
    let folder = Folder::new();
    folder
        .case("room/data/sum/1", "7654321 1000000\n", "8654321\n")
        .case("room/data/max/1", "1\n", "1\n");
    for (file, source) in [
        ("ann/sum.sh", SUM),
        ("ann/max.sh", "cat"),
        ("bob/Sum.sh", SUM),
        ("bob/max.sh", "cat"),
    ] {
        folder.write(format!("room/source/{file}"), source);
    }
    folder
}

/// Each line of the scoreboard, as far as the total.
fn ranking(folder: &Folder) -> Vec<String> {
    let start = |line: &str| Vec::from_iter(line.split(',').take(5)).join(" ");
    folder.read("s.csv").lines().skip(1).map(start).collect()
}

#[test]
fn an_appeal_updates_every_file_of_the_class() {
    for options in [
        "",
        "--csv s.csv --html s.html",
        "--problem sum --pages pages",
    ] {
        let folder = room();
        folder.judge(CLASS).exits(0);
        assert_eq!(ranking(&folder), ["1 ann 100 100 200", "2 bob 100 0 100"]);
        folder.write("room/source/bob/sum.sh", SUM);
        std::fs::remove_file(folder.path("room/source/bob/Sum.sh")).unwrap();
        let appeal = folder.judge(&format!("grade room --stdio --contestant bob {options}"));
        appeal.exits(0).says("bob has 200 points and rank 1 of 2");
        assert_eq!(ranking(&folder), ["1 ann 100 100 200", "1 bob 100 100 200"]);
        for (file, scores) in [("s.html", 4), ("pages/bob.html", 2), ("pages/ann.html", 2)] {
            let page = folder.read(file);
            assert_eq!(
                data_of_page(&page)["results"]["scores"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|it| it["score"] == 100.0)
                    .count(),
                scores,
                "{file}"
            );
        }
    }
}

#[test]
fn a_granted_appeal_lasts_and_is_for_that_student_alone() {
    let folder = room();
    folder
        .write("room/source/cat/SUM.sh", SUM)
        .judge(CLASS)
        .exits(0);
    folder
        .judge("grade room --stdio --contestant bob --lenient")
        .exits(0);
    folder.judge(CLASS).exits(0).says("granted on appeal");
    assert_eq!(ranking(&folder)[1..], ["1 bob 100 100 200", "3 cat 0 0 0"]);
    folder
        .write("room/contest.toml", "lenient = true")
        .judge(CLASS)
        .exits(0);
    assert_eq!(ranking(&folder)[2], "3 cat 0 100 100");
}

#[test]
fn an_appeal_keeps_an_edited_file_and_one_of_other_options() {
    let folder = room();
    folder.judge(CLASS).exits(0);
    let before = folder.read("s.csv");
    folder
        .judge("grade room --stdio --contestant bob -t 9 --csv s.csv")
        .exits(2)
        .says("give the same limits");
    assert_eq!(folder.read("s.csv"), before);
    folder.write("s.csv", format!("{before}my remark"));
    folder
        .judge("grade room --stdio --contestant bob --lenient")
        .says("has been edited");
    assert!(folder.read("s.csv").ends_with("my remark"));
}

#[test]
fn an_appeal_shows_no_more_test_data_than_the_pages_had() {
    let folder = room();
    folder
        .write("room/contest.toml", "show_test_data = true")
        .write("room/source/ann/sum.sh", "echo 0");
    folder.judge(&format!("{CLASS} --hide-test-data")).exits(0);
    folder
        .judge("grade room --stdio --contestant ann --pages pages")
        .exits(0);
    assert!(!folder.read("pages/ann.html").contains("654321"));
    folder.judge(CLASS).exits(0);
    assert!(folder.read("pages/ann.html").contains("654321"));
}

#[test]
fn a_ruling_sets_a_score_and_gives_its_reason() {
    let folder = room();
    let rule = |contestant, points| {
        let ruling = format!(
            "[[ruling]]\ncontestant = '{contestant}'\nproblem = 'sum'\npoints = {points}\nreason = 'a power cut'"
        );
        folder.write("room/contest.toml", ruling).judge(CLASS)
    };
    rule("bob", 60)
        .exits(0)
        .says("by a ruling, bob gets 60 on sum, not 0");
    assert_eq!(ranking(&folder)[1], "2 bob 100 60 160");
    assert!(folder.read("s.csv").contains("a power cut"));
    assert!(!folder.read("pages/ann.html").contains("a power cut"));
    rule("bob", 600).exits(2).says("is worth 100");
    rule("bobb", 60).exits(2).says("did you mean `bob`");
}
