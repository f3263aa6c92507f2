//! No file of a problem's folder can be renamed, added or passed over so that a verdict changes without a word.

use std::collections::BTreeMap;
use std::path::Path;

use judge_base::files::{self, Existing};
use judge_model::{Checker, Course, Problem};

use crate::{Known, PlainFolder};

const TESTLIB: &str =
    "#include \"testlib.h\"\nint main(int n, char **a) { registerTestlibCmd(n, a); }";
const STYLES: [(&str, &str); 8] = [
    ("#.in", "#.out"),
    ("sum.in.#", "sum.out.#"),
    ("sol_input#.txt", "sol_output#.txt"),
    ("in/#.txt", "out/#.txt"),
    ("0#", "0#.a"),
    ("big/sum#.in", "big/sum#.sol"),
    ("sum.in#", "sum.ans#"),
    ("#-in.txt", "#-out.txt"),
];

/// Each file's contents say what it is, whatever it is called.
type Files = BTreeMap<String, String>;

fn some_folder(random: &mut fastrand::Rng) -> Files {
    let (input, answer) = STYLES[random.usize(..STYLES.len())];
    let mut files = Files::new();
    for number in ["1", "2", "3"] {
        files.insert(input.replace('#', number), format!("input {number}"));
        files.insert(answer.replace('#', number), format!("answer {number}"));
    }
    if random.bool() {
        files.insert("checker.cpp".into(), TESTLIB.into());
    }
    if random.bool() {
        files.insert("problem.toml".into(), "time_limit = 3".into());
    }
    files
}

/// Makes one slip of the kinds that people make.
fn change(files: &mut Files, random: &mut fastrand::Rng) {
    let name = random.choice(files.keys()).unwrap().clone();
    let (input, answer) = STYLES[random.usize(..STYLES.len())];
    let renamed = match random.u8(..12) {
        0 => name.to_uppercase(),
        1 => format!("{name}.txt"),
        2 => format!("{name}.bak"),
        3 => format!("old/{name}"),
        4 => format!("{name} (1)"),
        5 => name
            .replacen("in", "ni", 1)
            .replacen("out", "uot", 1)
            .replacen("checker", "compare", 1),
        // A file that is gone cannot be named, but a case's other file can.
        6 if files[&name].ends_with(['1', '2', '3']) && name != "problem.toml" => {
            return drop(files.remove(&name));
        }
        7 => return drop(files.insert(input.replace('#', "9"), "input 9".into())),
        8 => return drop(files.insert(answer.replace('#', "9"), "answer 9".into())),
        9 => {
            let names = [
                "init.yml",
                "task.yaml",
                "info.toml",
                "spj.cpp",
                "interactor.cpp",
                "grader.cpp",
            ];
            return drop(files.insert(random.choice(names).unwrap().into(), "matters".into()));
        }
        _ => return drop(files.insert("README.md".into(), "notes".into())),
    };
    let contents = files.remove(&name).unwrap();
    files.insert(renamed, contents);
}

/// Whether a problem is just what these files were meant to be.
fn is_as_meant(problem: &Problem, files: &Files) -> bool {
    let has = |contents: &str| files.values().any(|own| own == contents);
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let pairs = problem
        .cases
        .iter()
        .filter_map(|case| Some((read(&case.input), read(case.answer.as_ref()?))));
    let paired = pairs
        .filter(|(input, answer)| input.replace("input", "answer") == *answer)
        .count();
    let tests = files
        .values()
        .filter(|it| it.starts_with("input") || it.starts_with("answer"))
        .count();
    paired == problem.cases.len()
        && 2 * paired == tests
        && has(TESTLIB) == matches!(problem.checker, Some(Checker::Program(_)))
        && has("time_limit = 3") == (problem.limits.time.as_secs() == 3)
        && !has("matters")
}

#[test]
fn no_change_of_files_changes_what_is_judged_in_silence() {
    let course = Course::default();
    let (mut quiet, mut told) = (0, 0);
    for seed in 0..600 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut files = some_folder(&mut random);
        change(&mut files, &mut random);
        let folder = tempfile::tempdir().unwrap();
        for (name, contents) in &files {
            files::write(&folder.path().join(name), Existing::Keep, contents).unwrap();
        }
        let known = Known {
            course: &course,
            names: &[],
            bundled: &|_| unreachable!(),
        };
        let opened = crate::open(folder.path(), PlainFolder::OneProblem, known);
        let Ok(mut problem) = opened.and_then(|set| set.into_only("it")) else {
            told += 1;
            continue;
        };
        // That the real checker is used is no word about anything else.
        problem.about.is_checker_guessed &= !files.values().any(|it| it == TESTLIB);
        // An input without an answer is a `FAIL`, which names it.
        if problem.all_warnings().is_empty()
            && problem.obstacle().or(problem.open_score()).is_none()
            && problem.cases.iter().all(|case| case.answer.is_some())
        {
            assert!(is_as_meant(&problem, &files), "seed {seed}: {files:#?}");
            quiet += 1;
        } else {
            told += 1;
        }
    }
    assert!(quiet > 100 && told > 100, "{quiet} quiet, {told} told");
}
