//! The N-Queens rows.

mod counting;
mod estimating;

use anyhow::Result;

use crate::table::Table;

pub use counting::task;

/// Measures the rows that the table wants.
pub fn measure(table: &mut Table) -> Result<()> {
    counting::measure(table)?;
    estimating::measure(table)
}
