use super::with_programs;
use crate::support::{Folder, has};

fn package(config: &str) -> Folder {
    let folder = with_programs();
    folder
        .write("p/config.yml", config)
        .case("p/sum1", "1 2\n", "3\n")
        .case("p/sum2", "2 2\n", "4\n")
        .case("p/sum3", "20 22\n", "42\n");
    folder
}

#[test]
fn a_case_is_set_by_either_of_its_files_and_the_others_share_what_is_left() {
    package(
        "sum1.in: {timeLimit: 2000, memoryLimit: 65536}\nsum3.out: {score: 70, subtaskId: 1}\n",
    )
    .json("test small.sh p")
    .verdicts("AC AC WA")
    .limits(0, 2000.0, 64)
    .limits(1, 1000.0, 128)
    .scores(30.0, 100.0);
}

#[test]
fn cases_that_each_carry_their_subtasks_points_score_by_the_worst() {
    package("sum1.in: {score: 40, subtaskId: 0}\nsum2.in: {score: 60, subtaskId: 1}\nsum3.in: {score: 60, subtaskId: 1}\n")
        .json("test small.sh p")
        .scores(40.0, 100.0);
}

#[test]
fn a_checker_is_found_by_its_name() {
    if !has(&["g++"]) {
        return;
    }
    let folder = package("sum1.in: {isPretest: true}\n");
    folder.write("p/checker.cpp", "int main() {}");
    folder.json("test small.sh p").verdicts("AC AC AC");
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (config, message) in [
        ("sum9.in: {score: 1}", "`sum9.in` is missing"),
        ("sum1.in: {timelimit: 5}", "did you mean `timeLimit`"),
        ("sum1.in: {score: -1}", "sum1.in: score"),
    ] {
        package(config)
            .judge("test right.sh p")
            .exits(2)
            .says(message);
    }
}
