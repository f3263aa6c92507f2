//! What release 0.1.0 offered and saved. `tests/released/saved/` was written by that release.
//!
//! These tests and their files are never changed to fit the code.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde_json::Value;

use crate::support::{Folder, Outcome};

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/released")
        .join(name)
}

fn saved(name: &str) -> Value {
    serde_json::from_slice(&fs::read(released(&format!("saved/{name}.json"))).unwrap()).unwrap()
}

/// The name of each saved file, with the command that wrote it.
fn commands() -> Vec<(String, String)> {
    let text = fs::read_to_string(released("commands.txt")).unwrap();
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    lines
        .map(|(name, command)| (name.into(), command.into()))
        .collect()
}

/// The folder in which the saved files were made.
fn work() -> Folder {
    let folder = Folder::new();
    let mut copy = folder.program("cp");
    Outcome::of(copy.arg("-r").arg(released("work/.")).arg(".")).exits(0);
    // A tool's date is part of a journal's keys.
    let tool = File::open(folder.path("bin/fixed-tool")).unwrap();
    let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    tool.set_modified(date).unwrap();
    folder
}

fn judge(folder: &Folder, command: &str) -> Outcome {
    folder.shell(&format!(
        "PATH=\"$PWD/bin:$PATH\" judge {command} --format json"
    ))
}

/// `new` has every field of `old`, and `is_same` holds for each plain value.
#[track_caller]
fn assert_covers(new: &Value, old: &Value, place: &str, is_same: fn(&Value, &Value) -> bool) {
    match old {
        Value::Object(fields) => {
            for (name, old) in fields {
                let place = format!("{place}.{name}");
                let new = new.get(name).unwrap_or_else(|| panic!("{place} is gone"));
                assert_covers(new, old, &place, is_same);
            }
        }
        Value::Array(items) => {
            for (index, old) in items.iter().enumerate() {
                assert_covers(&new[index], old, &format!("{place}[{index}]"), is_same);
            }
        }
        _ => assert!(is_same(new, old), "{place} was {old}, and is {new}"),
    }
}

#[test]
fn every_flag_is_still_there() {
    let folder = Folder::new();
    for line in fs::read_to_string(released("flags.txt")).unwrap().lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = folder.judge(&format!("{command} -h")).exits(0).stdout;
        let words: Vec<_> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split_whitespace() {
            assert!(words.contains(&flag), "`judge {command}` lost {flag}");
        }
    }
}

#[test]
fn every_json_field_is_still_written_with_its_type() {
    let folder = work();
    for (name, command) in commands() {
        let (new, old) = (judge(&folder, &command).value(), saved(&name));
        assert_covers(&new, &old, &name, |new, old| {
            // An optional field that was null says nothing of its type.
            old.is_null() || std::mem::discriminant(new) == std::mem::discriminant(old)
        });
        if name != "list" {
            assert_eq!(new["scores"], old["scores"], "{name}");
            let verdicts = |results: &Value| -> Vec<Value> {
                let rows = results["results"].as_array().unwrap().iter();
                rows.map(|row| row["verdict"].clone()).collect()
            };
            assert_eq!(verdicts(&new), verdicts(&old), "{name}");
        }
    }
}

#[test]
fn saved_results_open_whole() {
    let folder = Folder::new();
    for name in ["test", "run", "check", "bench", "grade", "stress", "verify"] {
        let old = saved(name);
        folder.write("old.json", old.to_string());
        let new = folder.json("report old.json").value();
        assert_covers(&new, &old, name, |new, old| new == old);
    }
}

#[test]
fn a_saved_journal_is_read_and_kept_and_its_rows_are_judged_again() {
    let folder = work();
    let journal = fs::read_to_string(released("saved/journal.jsonl")).unwrap();
    folder.write("room/.judge/results.jsonl", &journal);
    let outcome = judge(&folder, "grade room --languages languages.toml")
        .exits(0)
        .never_says("damaged")
        .never_says("still hold");
    assert_covers(
        &outcome.value()["scores"],
        &saved("grade")["scores"],
        "scores",
        |a, b| a == b,
    );
    assert!(
        folder
            .read("room/.judge/results.jsonl")
            .starts_with(&journal)
    );
}

#[test]
fn the_tables_of_abi_1_keep_their_layout() {
    use judge_sdk::abi::{self, Host, Plugin};
    use std::mem::offset_of;

    assert_eq!((abi::VERSION, abi::ENTRY), (1, "judge_plugin"));
    assert_eq!([abi::OK, abi::FAILED, abi::TOO_LARGE], [0, 1, 2]);
    macro_rules! offsets {
        ($table:ty: $($field:ident)*) => { [$(offset_of!($table, $field)),*] };
    }
    assert_eq!(
        offsets!(Plugin: abi_version size solve prepare),
        [0, 4, 8, 16]
    );
    assert_eq!(
        offsets!(Host: size threads memory_budget context problem input input_len cache_dir
            write counter progress option explain),
        [0, 4, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88]
    );
}
