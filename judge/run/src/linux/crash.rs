//! The signal that ended a process.

use serde::{Deserialize, Serialize};

/// Why the system ended a process. On Linux, that is a signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash(pub(crate) i32);

impl Crash {
    /// A use of memory that is not the process's, which is also how a stack overflow ends.
    pub const BAD_ACCESS: Self = Self(libc::SIGSEGV);

    /// Whether no mistake in a program brings it about: somebody has to send it.
    pub(crate) fn is_a_request_to_end(self) -> bool {
        use libc::{SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
        [SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2].contains(&self.0)
    }

    /// The system's name for it, such as `SIGSEGV`.
    pub fn name(self) -> String {
        signal_hook::low_level::signal_name(self.0)
            .map_or_else(|| format!("signal {}", self.0), String::from)
    }

    /// The name under which its usual cause is known. Signals that have the same causes share one.
    pub fn kind(self) -> String {
        match self.0 {
            libc::SIGTRAP => Self(libc::SIGILL).name(),
            _ if self.is_a_request_to_end() || self.0 == libc::SIGSTOP => "own".into(),
            _ => self.name(),
        }
    }
}
