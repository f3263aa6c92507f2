//! Runs 10,000 jobs on one machine, and shows that the process does not grow. Exits 1 if it does.

#[path = "../tests/jobs/support.rs"]
mod support;

use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use judge_engine::Machine;
use judge_model::{Events, Verdict};
use judge_run::Cancel;

const ROUNDS: usize = 10;
const CLIENTS: usize = 4;
const JOBS_OF_A_CLIENT: usize = 250;
/// The allocator may still settle by this much after the first round.
const MOST_GROWTH_KIB: u64 = 512;

fn main() -> Result<ExitCode> {
    support::host(measure)
}

fn measure(folder: &Path) -> Result<()> {
    let (program, tests) = (folder.join("echo.sh"), folder.join("tests.zip"));
    std::fs::write(&program, "read x; echo $x")?;
    support::write_zip(&tests, 2)?;
    let (machine, started, mut sizes) = (Machine::new(None), Instant::now(), Vec::new());
    let client = || {
        (0..JOBS_OF_A_CLIENT).try_for_each(|_| {
            let results = support::test_job(
                &machine,
                &program,
                &tests,
                &Events::new(drop),
                Cancel::default(),
            )?;
            ensure!(
                results.results.iter().all(|row| row.verdict == Verdict::Ac),
                "a job did not pass"
            );
            Ok(())
        })
    };
    println!("jobs   seconds  resident KiB  open files");
    for round in 1..=ROUNDS {
        std::thread::scope(|scope| {
            let clients = [(); CLIENTS].map(|()| scope.spawn(client));
            clients.into_iter().try_for_each(|it| it.join().unwrap())
        })?;
        let (size, files) = (resident_kib()?, std::fs::read_dir("/proc/self/fd")?.count());
        println!(
            "{:<7}{:<9.1}{size:<14}{files}",
            round * CLIENTS * JOBS_OF_A_CLIENT,
            started.elapsed().as_secs_f64()
        );
        sizes.push(size);
    }
    ensure!(
        sizes[ROUNDS - 1] <= sizes[0] + MOST_GROWTH_KIB,
        "the process has grown"
    );
    Ok(())
}

fn resident_kib() -> Result<u64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .context("no VmRSS")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}
