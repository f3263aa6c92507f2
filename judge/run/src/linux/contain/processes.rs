//! Where there is no Landlock: a `/proc` that shows only a supervisor and its programs.

use std::fs::File;
use std::io;

use rustix::mount::{MountFlags, MountPropagationFlags, mount, mount_change};
use rustix::process::{Signal, WaitOptions, set_parent_process_death_signal, waitpid};

use crate::linux::{machine, sys};

/// Goes on as the first process of a new namespace of processes.
///
/// No process can move into such a namespace; only its children start there. So this forks, and
/// returns in the child. The parent waits for it, and then exits as it did.
pub fn enter_own_namespace() -> io::Result<()> {
    sys::unshare(libc::CLONE_NEWPID | libc::CLONE_NEWNS)?;
    if let Some(child) = sys::fork()? {
        let ended = rustix::io::retry_on_intr(|| waitpid(Some(child), WaitOptions::empty()))?;
        std::process::exit(
            ended
                .and_then(|(_, status)| status.exit_status())
                .unwrap_or(1),
        );
    }
    set_parent_process_death_signal(Some(Signal::KILL))?;
    machine::keep_all_processes(File::open("/proc")?);
    mount_change(
        "/",
        MountPropagationFlags::DOWNSTREAM | MountPropagationFlags::REC,
    )?;
    let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
    Ok(mount("proc", "/proc", "proc", flags, None)?)
}
