//! The files that belong to the system, and the tests that may lie among them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Process;

/// What every process may read: programs, libraries and headers.
///
/// Not all of `/usr`, since people keep work under `/usr/src` and `/usr/local`,
/// and next to nothing of `/etc`.
pub const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/nix/store",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/etc/ld.so.cache",
    "/etc/localtime",
    // Node.js will not start if this is there and cannot be read.
    "/etc/ssl/openssl.cnf",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/sys/devices/system/cpu",
];

/// Whether a path lies in a folder of the system.
pub fn is_in_system(path: &Path) -> bool {
    let path = path.canonicalize().unwrap_or_default();
    SYSTEM.iter().any(|system| path.starts_with(system))
}

/// Paths in the system's folders that no process may read, such as tests under `/usr/share`.
///
/// The kernel can allow a folder, but cannot make an exception inside it. So a system folder
/// that holds such a path is closed, and everything else in it is allowed piece by piece.
#[derive(Clone, Default)]
pub struct Hidden {
    paths: BTreeSet<PathBuf>,
    closed: Vec<&'static str>,
    pieces: Vec<PathBuf>,
}

impl Hidden {
    /// Hides those of these files and folders that lie in a system folder.
    pub fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        // A system folder itself cannot be hidden, or nothing would run.
        let is_needed = |path: &PathBuf| {
            SYSTEM
                .iter()
                .any(|system| fs::canonicalize(system).ok() == fs::canonicalize(path).ok())
        };
        let exposed = paths
            .into_iter()
            .filter(|path| is_in_system(path) && !is_needed(path));
        let before = self.paths.len();
        self.paths.extend(exposed.flat_map(fs::canonicalize));
        if self.paths.len() == before {
            return;
        }
        (self.closed, self.pieces) = Default::default();
        for system in SYSTEM {
            // `/lib` may be a link to `/usr/lib`.
            if let Some(real) = fs::canonicalize(system)
                .ok()
                .filter(|it| self.holds_any(it))
            {
                self.closed.push(system);
                self.allow_the_rest(&real);
            }
        }
    }

    fn holds_any(&self, folder: &Path) -> bool {
        let next = self.paths.range(folder.to_owned()..).next();
        next.is_some_and(|path| path.starts_with(folder))
    }

    fn allow_the_rest(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            // A link needs no rule, and one for it would open what it leads to.
            if self.paths.contains(&path) || path.is_symlink() {
                continue;
            }
            match self.holds_any(&path) {
                true => self.allow_the_rest(&path),
                false => self.pieces.push(path),
            }
        }
    }

    pub(crate) fn apply(&self, process: &mut Process) {
        process.closed.extend(self.closed.iter().map(Into::into));
        process.readable.extend(self.pieces.iter().map(Into::into));
    }
}
