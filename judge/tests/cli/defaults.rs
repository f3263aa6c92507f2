//! A default is right and safe, or else the judge stops or leaves the score open.

use crate::support::{Folder, JUDGE, Outcome, SUM_C, has, skip};

const SUM: &str = "read a b; echo $((a + b))";
const SUM_BY_FILES: &str = "read a b < sum.in; echo $((a + b)) > sum.out";

fn room() -> Folder {
    let folder = Folder::new();
    folder
        .case("room/data/sum/1", "1 2\n", "3\n")
        .case("room/data/sum/2", "20 22\n", "42\n");
    folder
}

#[track_caller]
fn score(outcome: Outcome) -> Option<f64> {
    outcome.value()["scores"][0]["score"].as_f64()
}

#[test]
fn a_file_that_may_decide_verdicts_is_used_or_ignored_on_purpose() {
    for file in [
        "interactor.cpp",
        "grader.cpp",
        "init.yml",
        "problem.rbx.yml",
    ] {
        let folder = room();
        folder
            .write("room/source/ann/sum.sh", SUM_BY_FILES)
            .write(format!("room/data/sum/{file}"), "time_limit: 3");
        assert_eq!(score(folder.json("grade room").exits(2).says(file)), None);
        folder.write("room/data/sum/problem.toml", format!("ignore = ['{file}']"));
        assert_eq!(score(folder.json("grade room").exits(0)), Some(100.0));
    }
}

#[test]
fn a_checker_may_be_named_by_its_folder() {
    let folder = Folder::with_sums();
    folder
        .write("tests/checker/main.sh", "grep -qx '[0-9]*' \"$2\"")
        .write("seven.sh", "echo 7");
    folder
        .json("test seven.sh tests")
        .verdicts("AC AC")
        .says("is used as the checker");
}

#[test]
fn a_mistyped_pattern_leaves_the_score_open() {
    let folder = room();
    folder.write("room/source/ann/sum.sh", "echo 3 > sum.out");
    let with_cases = |cases| {
        folder.write(
            "room/data/sum/problem.toml",
            format!("[[group]]\nname = 'all'\npoints = 100\ncases = {cases}"),
        );
        folder.json("grade room")
    };
    assert_eq!(score(with_cases("['1', '22']").exits(2).says("`22`")), None);
    assert_eq!(score(with_cases("['1']").exits(2)), None);
    assert_eq!(score(with_cases("['1', '2']").exits(0)), Some(50.0));
}

#[test]
fn bless_takes_no_answer_from_a_reference_that_wrote_elsewhere_or_failed() {
    let folder = Folder::with_sums();
    folder.write("tests/3.in", "5 5\n");
    for (reference, cause) in [
        ("read a b; echo $((a + b)) > result.txt", "result.txt"),
        ("echo 10; exit 3", "exit code 3"),
    ] {
        folder
            .write("std.sh", reference)
            .judge("bless tests --reference std.sh --force")
            .exits(2)
            .says(cause);
        assert!(!folder.path("tests/3.out").exists());
        assert_eq!(folder.read("tests/1.out"), "3\n");
        folder
            .write("sum.sh", SUM)
            .write("g.sh", "echo $1 1")
            .judge("stress sum.sh -g g.sh -r std.sh")
            .exits(2)
            .says(cause);
    }
}

#[test]
fn a_rooms_problem_has_the_rooms_files_before_any_hand_in_is_there() {
    let folder = room();
    folder
        .write("room/contest.toml", "title = 'Week 1'")
        .write("room/data/sum/3.in", "5 5\n");
    folder
        .write("room/data/sum/problem.toml", "reference = 'std.sh'")
        .write("room/data/sum/std.sh", SUM_BY_FILES);
    folder.judge("bless room/data/sum").exits(0);
    assert_eq!(folder.read("room/data/sum/3.out"), "10\n");
    folder.judge("verify room").exits(0);
}

#[test]
fn what_stress_saves_is_no_case_of_the_problem() {
    let folder = Folder::with_sums();
    folder
        .write("sum.sh", SUM)
        .write("odd.sh", "read a b; echo $((a == 5 ? 0 : a + b))")
        .write("g.sh", "echo $1 1");
    folder
        .shell("cd tests && judge stress ../odd.sh -g ../g.sh -r ../sum.sh")
        .exits(1);
    folder.json("test odd.sh tests").verdicts("AC AC");
    folder.json("test odd.sh tests/failing-cases").exits(1);
}

#[test]
fn a_report_replaces_only_an_earlier_report() {
    let folder = room();
    folder.write("room/source/ann/sum.sh", SUM_BY_FILES);
    for (option, file, contents) in [
        ("--csv", "marks.csv", "name,mark\nann,5\n"),
        ("--html", "task.html", "<!doctype html><h1>Sum</h1>"),
    ] {
        let grade = || folder.judge(&format!("grade room {option} {file}"));
        folder.write(file, contents);
        grade().exits(2).says("not an earlier report");
        assert_eq!(folder.read(file), contents);
        std::fs::remove_file(folder.path(file)).unwrap();
        grade().exits(0);
        grade().exits(0).says(&format!("wrote {file}"));
    }
}

#[test]
fn the_noip_profile_counts_an_untouched_array_in_every_run() {
    let folder = room();
    folder.write("room/contest.toml", "profile = 'noip'");
    folder.write(
        "room/source/ann/sum.c",
        format!("char table[1 << 30];\n{SUM_C}"),
    );
    for _ in 0..2 {
        folder.json("grade room --stdio").verdicts("MLE MLE");
    }
}

#[test]
fn a_saved_verdict_does_not_outlast_its_judge() {
    let folder = room();
    folder
        .write("room/source/ann/sum.sh", SUM_BY_FILES)
        .judge("grade room")
        .exits(0);
    let copy_and_grade = |change: &str| {
        // Through `sh`, so that no other test's child holds the copy open for writing.
        folder
            .shell(&format!(
                "rm -f other; cp '{JUDGE}' other; {change} ./other grade room"
            ))
            .exits(0)
    };
    copy_and_grade("").says("still hold");
    copy_and_grade("echo >> other;").never_says("still hold");
}

#[test]
fn a_users_own_python_package_is_found_as_soon_as_it_is_installed() {
    if !has(&["python3"]) {
        return;
    }
    let folder = room();
    folder.write(
        "room/source/ann/sum.py",
        "import adding\nprint(adding.add(*map(int, input().split())))",
    );
    let at_home = |line: &str| {
        folder.shell(&format!(
            "unset PYTHONUSERBASE; export HOME=\"$PWD/home\"; {line}"
        ))
    };
    let site = at_home("python3 -m site --user-site");
    if site.status != Some(0) && !skip("this Python has no packages for one user") {
        return;
    }
    let grade = || at_home("judge grade room --stdio --format json");
    grade().verdicts("RE RE");
    folder.write(
        format!("{}/adding.py", site.stdout.trim()),
        "def add(a, b): return a + b",
    );
    grade().verdicts("AC AC");
}

/// Runs a line where a folder of the system is an empty one of the test's own.
fn with_own(folder: &Folder, system_folder: &str, line: &str) -> Option<Outcome> {
    let flags = if rustix::process::getuid().is_root() {
        "-m"
    } else {
        "-rm"
    };
    let run = |line: &str| {
        let script = format!("mount -t tmpfs own {system_folder} && {{ {line}; }}");
        Outcome::of(folder.program("unshare").args([flags, "sh", "-c", &script]))
    };
    (has(&["unshare"]) && (run("true").status == Some(0) || skip("there are no mount namespaces")))
        .then(|| run(line))
}

#[test]
fn a_saved_verdict_does_not_outlast_an_installed_header() {
    let folder = room();
    folder.write(
        "room/source/ann/sum.c",
        format!("#include <adding.h>\n{}", SUM_C.replace("a + b", "a ADD b")),
    );
    let line = "for sign in '' - +; do
        [ $sign ] && echo \"#define ADD $sign\" > /usr/local/include/adding.h
        judge grade room --stdio | grep Graded | cut -d, -f1
    done";
    if let Some(outcome) = with_own(&folder, "/usr/local/include", line) {
        outcome.prints("Graded: 2 CE\nGraded: 2 WA\nGraded: 2 AC\n");
    }
}

#[test]
fn answers_in_a_system_folder_cannot_be_read() {
    let folder = room();
    folder.write(
        "room/source/ann/sum.sh",
        "cat /usr/share/doc/room/data/sum/1.out; true",
    );
    for (sandbox, verdicts) in [("off", "AC WA"), ("auto", "WA WA")] {
        let line = format!(
            "cp -r room /usr/share/doc; judge grade /usr/share/doc/room --stdio --sandbox {sandbox} --format json"
        );
        if let Some(outcome) = with_own(&folder, "/usr/share/doc", &line) {
            outcome.verdicts(verdicts);
        }
    }
}

#[test]
fn javascript_finds_the_files_beside_it() {
    if has(&["node"]) {
        let folder = Folder::with_sums();
        folder
            .write("lib/three.js", "module.exports = 3")
            .write("a.js", "console.log(require('./lib/three'))");
        folder.json("test a.js tests -t 20").verdicts("AC WA");
    }
}

#[test]
fn settings_that_unfold_beyond_their_size_are_refused() {
    let folder = Folder::with_sums();
    let doubling = (1..40).map(|at| format!("a{at}: &a{at} [*a{0}, *a{0}]\n", at - 1));
    folder
        .write(
            "tests/problem.yaml",
            format!("a0: &a0 [x]\n{}", String::from_iter(doubling)),
        )
        .write("sum.sh", SUM);
    folder
        .shell("ulimit -v 2000000; judge test sum.sh tests")
        .exits(2)
        .says("problem.yaml");
}
