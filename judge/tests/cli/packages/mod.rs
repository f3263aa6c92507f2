//! The packages of other tools. Each fixture is a small "add two numbers".

mod hydro;
mod kattis;
mod lemon;
mod luogu;
mod opening;
mod polygon;
mod scores;
mod zips;

use crate::support::{Folder, Outcome};

pub const RIGHT: &str = "read a b; echo $((a + b))\n";
/// Right only where the first number is below 10.
pub const SMALL_ONLY: &str = "read a b; if [ $a -lt 10 ]; then echo $((a + b)); else echo 0; fi\n";

/// A folder with those two programs in it, as `right.sh` and `small.sh`.
fn with_programs() -> Folder {
    let folder = Folder::new();
    folder
        .write("right.sh", RIGHT)
        .write("small.sh", SMALL_ONLY);
    folder
}

impl Outcome {
    /// The first program scores this much of that much.
    #[track_caller]
    fn scores(self, score: f64, max: f64) -> Self {
        let found = &self.value()["scores"][0];
        let found = (found["score"].as_f64(), found["max"].as_f64());
        assert_eq!(found, (Some(score), Some(max)), "{self}");
        self
    }

    /// The row at `index` ran under these limits, in ms and MiB.
    #[track_caller]
    fn limits(self, index: usize, time: f64, memory: u64) -> Self {
        let row = &self.rows()[index];
        let found = (
            row["time_limit_ms"].as_f64(),
            row["memory_limit_kib"].as_u64(),
        );
        assert_eq!(found, (Some(time), Some(memory * 1024)), "{self}");
        self
    }
}

#[test]
fn a_config_of_some_other_program_makes_no_package() {
    let folder = Folder::with_sums();
    folder
        .write("right.sh", RIGHT)
        .write("tests/config.yaml", "theme: dark\n");
    folder
        .json("test right.sh tests")
        .exits(0)
        .verdicts("AC AC");
}

#[test]
fn a_folder_of_packages_is_a_contest_in_which_one_refusal_stops_no_other() {
    let folder = with_programs();
    for (name, yaml) in [("a", "limits: {time_limit: 3}"), ("b", "type: odd")] {
        folder
            .write(format!("contest/{name}/problem.yaml"), yaml)
            .write(format!("contest/{name}/data/secret/1.in"), "1 2\n")
            .write(format!("contest/{name}/data/secret/1.ans"), "3\n");
    }
    folder
        .judge("test right.sh contest")
        .exits(2)
        .says("--problem: a, b");
    folder
        .json("test right.sh contest -p a")
        .exits(0)
        .limits(0, 3000.0, 2048);
    folder
        .judge("test right.sh contest -p b")
        .exits(2)
        .says("type: odd");
    folder.judge("verify contest").exits(2).says("type: odd");
}
