//! Finds solvers, and builds programs.
//!
//! A plugin, a student's source file and a package's checker all become one
//! thing, a [`Launch`]: something that can be started on an input.

mod builds;
mod cache;
mod cargo;
mod compile;
mod diagnosis;
mod executable;
mod flags;
mod gather;
pub mod grader;
pub mod included;
mod installed;
mod java;
mod language;
mod launch;
mod manifest;
mod node;
mod precompiled;
mod profile;
pub mod registry;
pub mod scaffold;
mod snapshot;
mod toolchain;

pub use cache::{Area, Cache};
pub use cargo::build_crate;
pub use compile::Compiler;
pub use compile::scripted::hydro_name;
pub use flags::{Purpose, validate};
pub use gather::{source_files, with_replaced};
pub use language::{Language, Languages};
pub use launch::{Launch, Plugin, Program};
pub use manifest::{Kind, Slow, Solver};
pub use precompiled::{PRECOMPILE_MODE, precompile_main};
