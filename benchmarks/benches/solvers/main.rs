//! Measures the solvers beside their peers, and holds each figure against its target.
//!
//! `cargo bench -p judge-benchmarks -- --help` lists the arguments.

mod child;
mod clock;
mod options;
mod queens;
mod sliding;
mod table;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Parser;
use judge_sdk::abi::{self, Plugin};
use judge_sdk::testing::{Run, Trial};

use options::Options;
use table::Table;

fn main() -> Result<ExitCode> {
    // Cargo starts a benchmark in its package, but people type paths from the repository's root.
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let options = Options::parse();
    if let Some((task, arguments)) = options.child.split_first() {
        child::report(&run_task(task, arguments)?)?;
        return Ok(ExitCode::SUCCESS);
    }

    let mut table = Table::new(&options.rows);
    queens::measure(&mut table)?;
    sliding::measure(&mut table, &options)?;
    table.finish()
}

/// What a process started by [`child::run`] does. The text goes back to the parent.
fn run_task(task: &str, arguments: &[String]) -> Result<String> {
    match task {
        "queens" => queens::task(arguments),
        "sliding" => sliding::task(arguments),
        _ => bail!("no task is called {task:?}"),
    }
}

/// The shipped solver of this name.
fn plugin(solver: &str) -> Result<&'static Plugin> {
    let found = judge_bundle::find(solver);
    Ok(found.with_context(|| format!("no solver {solver}"))?.plugin)
}

/// Runs a shipped solver in this process, and fails where it does.
fn solve(solver: &str, trial: &Trial) -> Result<Run> {
    let run = trial.solve(plugin(solver)?);
    if run.status != abi::OK {
        bail!("{solver} failed: {}", run.message);
    }
    Ok(run)
}
