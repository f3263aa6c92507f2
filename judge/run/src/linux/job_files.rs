//! Temporary folders that last as long as one job, such as an unpacked zip.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use tempfile::TempDir;

use super::cleanup::scratch_dir;

thread_local! {
    /// The files of the job that this thread works for. Readers of packages lie far below a job, and know nothing of it.
    static CURRENT: RefCell<Option<JobFiles>> = const { RefCell::new(None) };
}

/// The folders that [`job_folder`] has made for one job.
#[derive(Clone, Default)]
pub struct JobFiles(Arc<Mutex<Vec<TempDir>>>);

impl JobFiles {
    /// Runs `work` on this thread as a part of the job.
    pub fn enter<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<JobFiles>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0.take());
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self.clone())));
        work()
    }

    /// The files of the job that this thread works for, if any.
    pub fn current() -> Option<Self> {
        CURRENT.with_borrow(Clone::clone)
    }

    /// Removes the folders, and returns where they were.
    pub fn remove(&self) -> Vec<PathBuf> {
        let mut folders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        folders
            .drain(..)
            .map(|folder| folder.path().into())
            .collect()
    }
}

/// A new temporary folder. It goes when the job ends or, outside a job, when the judge ends.
pub fn job_folder() -> Result<PathBuf> {
    let folder = scratch_dir()?;
    let Some(job) = JobFiles::current() else {
        return Ok(folder.keep());
    };
    let path = folder.path().into();
    job.0
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(folder);
    Ok(path)
}
