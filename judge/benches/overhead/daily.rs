//! The daily loop: from a save to a verdict, a class that uses `bits/stdc++.h`, and shrinking.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::measure::{Table, Workbench};

const ROUNDS: usize = 9;
const CONTESTANTS: usize = 50;
const PROBLEMS: [&str; 4] = ["a", "b", "c", "d"];
const VERTICES: usize = 10_000;

/// Prints the median. It uses as much of the library as a small solution does.
const PROGRAM: &str = r#"#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<long long> items(n);
    for (auto &item : items) cin >> item;
    sort(items.begin(), items.end());
    cout << items[n / 2] << '\n';
}
"#;

const TREE: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **arguments) {
    srand(atoi(arguments[1]));
    printf("%d\n", N);
    for (int child = 2; child <= N; child++) printf("%d %d\n", 1 + rand() % (child - 1), child);
}
"#;

/// Prints the tree's height. With `BUG`, depths stop at 4.
const HEIGHT: &str = r#"#include <stdio.h>
int depth[N + 1], n, parent, child, height;
int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    while (scanf("%d %d", &parent, &child) == 2) {
        depth[child] = depth[parent] + (!BUG || depth[parent] < 4);
        if (depth[child] > height) height = depth[child];
    }
    printf("%d\n", height);
}
"#;

fn write_cases(bench: &Workbench, folder: &str) -> Result<()> {
    for case in 1..=3 {
        bench.write(&format!("{folder}/{case}.in"), format!("3\n9 0 {case}\n"))?;
        bench.write(&format!("{folder}/{case}.out"), format!("{case}\n"))?;
    }
    Ok(())
}

pub fn save(table: &mut Table) -> Result<()> {
    let bench = Workbench::new()?;
    write_cases(&bench, "tests")?;
    bench.write("sol.cpp", PROGRAM)?;
    let judge = "echo // >> sol.cpp; judge test sol.cpp tests";
    let first = bench.time(judge, 0)?;
    let started = Instant::now();
    while bench.bash("ls cache/judge/headers/*/seal", 0).is_err() {
        ensure!(
            started.elapsed().as_secs() < 120,
            "no header was precompiled"
        );
        std::thread::sleep(Duration::from_millis(200));
    }
    // The target is set against the judge's own standard. The compiler's default has less to parse.
    let lines = [judge, "g++ -O2 -std=gnu++20 sol.cpp", "g++ -O2 sol.cpp"];
    let [ours, same, plain] = bench.race(ROUNDS, lines.map(|line| (line, 0)))?;
    let measured = format!(
        "{ours:.2} s, {:.2}× g++ -O2 -std=gnu++20 alone ({same:.2} s), {:.2}× without -std ({plain:.2} s); the first run {first:.2} s",
        same / ours,
        plain / ours
    );
    table.add(
        "save to verdict, a small program with bits/stdc++.h",
        &measured,
        "≥ 3.5×",
        same / ours >= 3.5,
    );
    Ok(())
}

pub fn class(table: &mut Table) -> Result<()> {
    let work = format!(
        "grade {CONTESTANTS} × {} such programs, from an empty cache",
        PROBLEMS.len()
    );
    let grade = |settings: &str| {
        let bench = Workbench::new()?;
        bench.write("languages.toml", settings)?;
        for problem in PROBLEMS {
            write_cases(&bench, &format!("room/data/{problem}"))?;
            for name in 0..CONTESTANTS {
                bench.write(
                    &format!("room/source/s{name}/{problem}.cpp"),
                    format!("// s{name}, {problem}\n{PROGRAM}"),
                )?;
            }
        }
        let seconds = bench.time(
            "judge grade room --stdio -j 2 --languages languages.toml --format json > results",
            0,
        )?;
        let results: serde_json::Value =
            serde_json::from_slice(&std::fs::read(bench.path("results"))?)?;
        let rows = results["results"].as_array().context("no rows")?;
        ensure!(
            rows.iter().all(|row| row["verdict"] == "AC"),
            "a hand-in did not pass"
        );
        Ok(seconds)
    };
    let (ours, theirs) = (grade("")?, grade("[cpp]\nprecompiled = []")?);
    let measured = format!(
        "{ours:.1} s, {:.2}× as fast as without precompiled headers ({theirs:.1} s)",
        theirs / ours
    );
    table.add(&work, &measured, "≥ 3×", theirs / ours >= 3.0);
    Ok(())
}

pub fn shrink(table: &mut Table) -> Result<()> {
    let bench = Workbench::new()?;
    for (name, bug, code) in [
        ("tree.c", 0, TREE),
        ("right.c", 0, HEIGHT),
        ("wrong.c", 1, HEIGHT),
    ] {
        bench.write(
            name,
            format!("#define N {VERTICES}\n#define BUG {bug}\n{code}"),
        )?;
    }
    let seconds = bench.time("judge stress wrong.c -g tree.c -r right.c", 1)?;
    let left: usize = bench
        .bash("head -n 1 failing-cases/seed-1.in", 0)?
        .trim()
        .parse()?;
    let measured = format!("{left} vertices in {seconds:.1} s");
    let work = format!("shrink a tree of {VERTICES} vertices, in rows `parent i`");
    table.add(&work, &measured, "at most 10 vertices", left <= 10);
    Ok(())
}
