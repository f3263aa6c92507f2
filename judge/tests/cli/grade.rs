//! `judge grade`.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Stdio;

use crate::file_io::adder;
use crate::support::{Folder, Outcome, SUM_C, wait_until};

fn right() -> String {
    adder(Some("sum.in"), Some("sum.out"))
}

/// A room with one problem of four cases.
fn room() -> Folder {
    let folder = Folder::new();
    for number in 1..=4 {
        folder.case(
            &format!("room/data/sum/sum{number}"),
            format!("{number} 10\n"),
            format!("{}\n", number + 10),
        );
    }
    folder
}

fn scores(outcome: &Outcome) -> Vec<(String, Option<f64>)> {
    let scores = outcome.value()["scores"].as_array().unwrap().clone();
    scores
        .iter()
        .map(|score| {
            (
                score["contestant"].as_str().unwrap().into(),
                score["score"].as_f64(),
            )
        })
        .collect()
}

fn saved(folder: &Folder) -> usize {
    std::fs::read_to_string(folder.path("room/.judge/results.jsonl"))
        .map_or(0, |text| text.lines().count())
}

#[test]
fn every_kind_of_hand_in_gets_its_score_and_its_reason() {
    let folder = room();
    folder
        .write("room/source/a-flat/sum.c", right())
        .write("room/source/b-nested/sum/sum.c", right());
    folder.write(
        "room/source/c-half/sum.c",
        right().replace("a + b", "a > 2 ? 0 : a + b"),
    );
    folder
        .write("room/source/d-absent/notes.txt", "")
        .write("room/source/e-misnamed/Sum.c", right());
    folder
        .write("room/source/f-broken/sum.c", "int main( {")
        .write("room/source/g-streams/sum.c", SUM_C);
    folder
        .write("room/source/h-twice/sum.c", right())
        .write("room/source/h-twice/sum/sum.c", right());
    folder
        .write(
            "room/source/i-copies/sum.c",
            "#include \"../a-flat/sum.c\"\n",
        )
        .write("room/source/j-links/x", "");
    std::os::unix::fs::symlink("../a-flat/sum.c", folder.path("room/source/j-links/sum.c"))
        .unwrap();
    folder.write(
        OsStr::from_bytes(b"room/source/\xd1\xa1\xca\xd6\xd2\xbb/sum.c"),
        [b"/* \xd6\xd0\xce\xc4 */\n", right().as_bytes()].concat(),
    );

    let outcome = folder.json("grade room").exits(0);
    let points: Vec<_> = scores(&outcome)
        .into_iter()
        .map(|(_, points)| points.unwrap())
        .collect();
    assert_eq!(
        points,
        [100.0, 100.0, 50.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 100.0],
        "{outcome}"
    );
    let text = folder
        .judge("grade room")
        .exits(0)
        .says("选手一")
        .says("missing: there is no sum.cpp")
        .says("misnamed: found Sum.c");
    text.says("sum.c:1")
        .says("freopen")
        .says("more than one candidate")
        .says("is a link")
        .says("   4  c-half");
}

#[test]
fn the_csv_opens_in_excel_with_names_as_text() {
    let folder = room();
    for name in ["=1+1", "007", "张三, jr"] {
        folder.write(format!("room/source/{name}/sum.c"), right());
    }
    folder
        .judge("grade room --csv scores.csv --html scores.html")
        .exits(0);
    assert_eq!(
        folder.read("scores.csv"),
        "\u{feff}rank,contestant,sum,total,notes\r\n1,'007,100,100,\r\n1,'=1+1,100,100,\r\n1,\"张三, jr\",100,100,\r\n"
    );
    assert!(folder.read("scores.html").contains("张三"));
}

#[test]
fn a_missing_compiler_or_a_fault_leaves_the_score_open() {
    let folder = room();
    folder
        .write("room/source/ann/sum.c", right())
        .write("room/source/bob/sum.pas", "begin end.");
    folder.write(
        ".config/judge/languages.toml",
        "[pascal]\ntool = \"no-such-fpc\"\n",
    );
    assert_eq!(
        scores(&folder.json("grade room").exits(2)),
        [("ann".into(), Some(100.0)), ("bob".into(), None)]
    );
    folder.write("room/data/sum/sum5.in", "1 1");
    assert_eq!(scores(&folder.json("grade room").exits(2))[0].1, None);
    folder.judge("grade room").says("open");
}

#[test]
fn a_problem_toml_overrides_only_what_it_states() {
    let folder = room();
    folder
        .write("room/source/files/sum.c", right())
        .write("room/source/streams/sum.c", SUM_C);
    folder.write(
        "room/data/sum/problem.toml",
        "[[group]]\nname = \"all\"\ncases = [\"*\"]\npoints = 30\n",
    );
    assert_eq!(
        scores(&folder.json("grade room")),
        [("files".into(), Some(30.0)), ("streams".into(), Some(0.0))]
    );
    folder.write("room/data/sum/problem.toml", "file_io = false\n");
    assert_eq!(
        scores(&folder.json("grade room")),
        [("files".into(), Some(0.0)), ("streams".into(), Some(100.0))]
    );
}

#[test]
fn a_change_judges_again_just_what_it_touches() {
    let folder = room();
    folder
        .write("room/source/ann/sum.c", right())
        .write("room/source/bob/sum.c", right());
    let judged = |options: &str| {
        let before = saved(&folder);
        folder.judge(&format!("grade room {options}")).exits(0);
        saved(&folder) - before
    };
    assert_eq!([judged(""), judged("")], [8, 0]);
    folder.write("room/source/bob/sum.c", "broken");
    assert_eq!([judged(""), judged("")], [4, 0]);
    folder.write("room/data/sum/sum2.out", "0");
    assert_eq!(judged(""), 2);
    folder.case("room/data/sum/sum5", "1 1", "2");
    assert_eq!(
        [
            judged(""),
            judged("-t 2"),
            judged("--checker tokens"),
            judged("--afresh")
        ],
        [2, 10, 10, 10]
    );
    for (checker, cases) in [("cmp", 10), ("cmp", 0), ("cmp -s", 10)] {
        folder.write("check", format!("#!/bin/sh\n{checker} \"$2\" \"$3\"\n"));
        assert_eq!(judged("--checker ./check"), cases);
    }
}

#[test]
fn a_killed_run_goes_on_and_ends_with_the_scores_of_an_unbroken_one() {
    let folder = room();
    let hand_in = |number: u32, sum: &str| {
        let code = right().replace("a + b", sum);
        folder.write(
            format!("room/source/s{number}/sum.c"),
            format!("#include <unistd.h>\n{code}"),
        );
    };
    for number in 1..=3 {
        hand_in(number, &format!("a > {number} ? 0 : a + b"));
    }
    // The run cannot get past this one before it is killed.
    hand_in(4, "(sleep(200), a + b)");
    let mut judge = folder
        .command("grade room -j 1 -t 100")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until("some results are saved", || saved(&folder) >= 3);
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_eq!(saved(&folder), 3);
    hand_in(4, "a > 4 ? 0 : a + b");
    // A kill or a full disk can also cut a line short.
    folder
        .shell("printf '{\"key\":\"12' >> room/.judge/results.jsonl")
        .exits(0);

    let resumed = folder
        .json("grade room -t 100")
        .exits(0)
        .says("saved earlier");
    assert_eq!(saved(&folder), 16 + 1);
    assert_eq!(
        scores(&resumed),
        scores(
            &folder
                .json("grade room -t 100 --state elsewhere")
                .never_says("saved earlier")
        )
    );
    assert_eq!(
        scores(&resumed)
            .iter()
            .map(|(_, points)| points.unwrap())
            .collect::<Vec<_>>(),
        [25.0, 50.0, 75.0, 100.0]
    );
}

#[test]
fn shards_of_a_class_merge_into_its_scoreboard() {
    let folder = room();
    folder
        .write("room/source/ann/sum.c", right())
        .write("room/source/bob/sum.c", SUM_C)
        .write("room/source/cy/sum.c", right());
    for index in 1..=2 {
        folder.write(
            format!("{index}.json"),
            folder
                .json(&format!("grade room --shard {index}/2"))
                .exits(0)
                .stdout,
        );
    }
    let whole = folder.json("grade room").says("12 results saved earlier");
    assert_eq!(
        scores(&folder.json("report 1.json 2.json --csv all.csv").exits(0)),
        scores(&whole)
    );
    assert!(folder.read("all.csv").contains("3,bob,0,0,"));
    assert_eq!(
        scores(&folder.json("report 1.json").exits(2))[1],
        ("bob".into(), None)
    );
}

#[test]
fn a_room_without_its_folders_is_named() {
    room()
        .judge("grade room")
        .exits(2)
        .says("has no folder `source`");
}
