//! What each command does, without its arguments or its output.
//!
//! A workflow takes a [`Session`] and a request, and returns results. It prints nothing: what
//! happens on the way is sent as events. All workflows stand on one `pipeline`.

mod catalog;
mod changes;
mod pipeline;
pub mod workflows;

pub use catalog::{Catalog, Sources};
pub use changes::Changes;
pub use judge_formats::has_settings;
pub use pipeline::ladder::Beside;
pub use pipeline::{CaseFilter, Machine, Overrides, PlanOptions, Sandbox, Session, Settings};
