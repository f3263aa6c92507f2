//! `--format events`, warnings, and cancelling a run.

use std::fs::File;

use serde_json::Value;

use crate::support::{Folder, wait_until};

const SUM: &str = "read a b; echo $((a + b))";

fn parse(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    events
        .iter()
        .filter(|event| event["event"] == name)
        .collect()
}

#[test]
fn every_command_streams_its_rows_and_finishes() {
    let folder = Folder::new();
    folder
        .case("room/data/sum/1", "1 2", "3")
        .write("room/source/ann/sum.sh", SUM);
    folder
        .write("sum.sh", SUM)
        .write("wrong.sh", "echo 0")
        .write("g.sh", "echo $1 1");
    folder.write(
        "saved.json",
        folder.json("test sum.sh room/data/sum").stdout,
    );
    for (command, rows, status) in [
        ("test sum.sh room/data/sum", 1, "passed"),
        ("run -p nqueen -s bitmask --case sample", 1, "passed"),
        (
            "check sum room/data/sum/1.in wrong.sh --testdata room",
            1,
            "failed",
        ),
        (
            "stress wrong.sh -g g.sh -r sum.sh --shrink-tries 0",
            1,
            "failed",
        ),
        ("bench sum.sh room/data/sum --repeats 1", 1, "passed"),
        ("verify room", 0, "not_judged"),
        ("bless room --reference sum.sh", 1, "passed"),
        ("grade room --stdio", 1, "passed"),
        ("grade room --stdio --html again.html", 1, "passed"),
        ("report saved.json", 1, "passed"),
        ("list", 0, "passed"),
        ("test sum.sh nowhere", 0, "not_judged"),
    ] {
        let outcome = folder.judge(&format!("{command} --format events"));
        let events = parse(&outcome.stdout);
        let last = events.last().unwrap();
        assert_eq!(
            [&last["event"], &last["status"]],
            ["finished", status],
            "{command}{outcome}"
        );
        let judged = named(&events, "judged");
        assert_eq!(judged.len(), rows, "{command}{outcome}");
        assert!(
            judged
                .iter()
                .all(|event| event["row"] == last["results"][0]),
            "{command}{outcome}"
        );
    }
}

#[test]
fn a_warning_reaches_every_format_and_the_closing_line_counts_it() {
    let folder = Folder::with_sums();
    folder.write("sum.sh", SUM).write("tests/3.out", "");
    let warning = "tests/3.out looks like a part of a case, but is in none; mend the names, or leave it out with `ignore` in problem.toml";
    let text = folder
        .judge("test sum.sh tests --html page.html")
        .says(warning);
    assert!(text.stdout.ends_with(". 1 warning.\n"), "{text}");
    assert!(folder.read("page.html").contains(warning));
    let json = folder.json("test sum.sh tests");
    assert_eq!(json.value()["warnings"][0], warning);
    folder
        .write("saved.json", json.stdout)
        .judge("report saved.json")
        .says(warning)
        .says("1 warning.");
    let events = parse(&folder.judge("test sum.sh tests --format events").stdout);
    assert_eq!(named(&events, "warning")[0]["message"], warning);
}

#[test]
fn a_save_cancels_the_running_case() {
    let folder = Folder::with_sums();
    // Longer than `wait_until` waits, so only a cancelled run lets the next one start in time.
    folder.write("sol.sh", "sleep 200");
    let mut command = folder.command("test sol.sh tests --watch -t 200 --format events");
    let log = |name| File::create(folder.path(name)).unwrap();
    let mut judge = command
        .stdout(log("events"))
        .stderr(log("notes"))
        .spawn()
        .unwrap();
    wait_until("a case runs", || {
        folder.read("events").contains("case_started")
    });
    std::fs::rename(
        folder.write("draft", SUM).path("draft"),
        folder.path("sol.sh"),
    )
    .unwrap();
    wait_until("the second run has ended", || {
        folder.read("notes").contains("watching")
    });
    judge.kill().unwrap();
    judge.wait().unwrap();
    let events = parse(&folder.read("events"));
    let finished = named(&events, "finished");
    assert_eq!(
        [&finished[0]["error"], &finished[1]["status"]],
        ["cancelled", "passed"]
    );
    assert_eq!(named(&events, "judged").len(), 2);
}
