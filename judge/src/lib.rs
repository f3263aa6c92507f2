//! A local judge for programming contests.
//!
//! The product is the `judge` command; plugins build on the `judge-sdk` crate. This crate is
//! the command line: it turns arguments into requests, and shows what the engine reports.
//! `docs/architecture.md` is a tour of the rest.

mod class_files;
mod commands;
mod console;
mod course;
mod help;
mod locale;
mod options;
mod output;
mod pages;
mod report_files;
mod stdout;
mod watch;

use std::process::ExitCode;

use judge_run::{plugin_host, supervisor};

/// The whole of the `judge` command.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    // The hidden modes come first: they must start fast and stay small.
    match arguments.get(1).and_then(|mode| mode.to_str()) {
        Some(supervisor::MODE) => supervisor::main(&arguments[2..]),
        Some(plugin_host::MODE) => plugin_host::main(&arguments[2..], course::plugin),
        Some(judge_build::PRECOMPILE_MODE) => judge_build::precompile_main(&arguments[2..]),
        _ => commands::main(arguments),
    }
}
