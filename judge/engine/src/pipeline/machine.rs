//! What the jobs of one process share.

use std::sync::{Arc, Mutex};

use super::queue::Queue;

/// The cores and the memory that jobs run on. It keeps nothing of a job that has ended.
#[derive(Clone)]
pub struct Machine(pub(super) Arc<Shared>);

pub(super) struct Shared {
    pub queue: Queue,
    /// The memory that a reference may use: half of what was free at the start.
    pub spare_memory: u64,
    /// Keeps two workers from building the same table.
    pub tables: Mutex<()>,
}

impl Machine {
    /// `slots` is how many programs may run at once, over all jobs. By default, one on each core.
    pub fn new(slots: Option<usize>) -> Self {
        Self(Arc::new(Shared {
            queue: Queue::new(slots.unwrap_or_else(judge_run::cores).max(1)),
            spare_memory: judge_run::available_memory() / 2,
            tables: Mutex::default(),
        }))
    }
}
