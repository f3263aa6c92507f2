//! The command line.

use std::path::PathBuf;

/// Measures judge's solvers beside their peers. Exits 1 where a target is missed.
#[derive(clap::Parser)]
#[command(bin_name = "cargo bench -p judge-benchmarks --")]
pub struct Options {
    /// Measure only the rows whose name contains one of these
    #[arg(value_name = "ROW")]
    pub rows: Vec<String>,

    /// Korf's 100 instances: id, board and least moves, separated by tabs
    #[arg(long, value_name = "FILE")]
    pub korf: Option<PathBuf>,

    /// Korf and Felner's 50 instances: id, board, least moves and nodes
    #[arg(long, value_name = "FILE")]
    pub korf_felner: Option<PathBuf>,

    /// A command that solves an instance file, given as its last argument, with slidy
    #[arg(long, value_name = "COMMAND")]
    pub slidy: Option<String>,

    /// A task and its arguments, when the benchmark runs itself.
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true)]
    pub child: Vec<String>,

    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}
