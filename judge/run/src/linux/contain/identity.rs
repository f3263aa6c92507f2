//! Gives a supervisor a count of processes of its own, and takes root's powers away.
//!
//! `RLIMIT_NPROC` counts all tasks of a user, and does not bind root. So root's
//! supervisor takes an unused user id, and anyone else's takes a user namespace,
//! where the count starts afresh.

use std::fs;
use std::io;

use rustix::process::{Uid, getgid, getpid, getuid};
use rustix::thread::{
    CapabilitiesSecureBits, CapabilitySet, CapabilitySets, capabilities,
    configure_capability_in_ambient_set, set_capabilities, set_capabilities_secure_bits,
    set_thread_res_uid,
};

use crate::linux::machine::tasks_of_user;
use crate::linux::sys;

/// Above the ids that distributions and container tools hand out. A process id is added.
const UNUSED_IDS: u32 = 0x7f00_0000;
/// For containers that map only 65,536 ids. Supervisors then share one count.
const NOBODY: u32 = 65_534;
/// With a shared count, room for what the same user starts elsewhere meanwhile.
const HEADROOM: u64 = 1024;

/// Whom a supervisor runs as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Identity {
    /// It was root, and has a user id of its own.
    OwnId,
    /// It was root, and shares `nobody` with others. Their tasks count against its cap.
    Nobody { other_tasks: u64 },
    /// It could not leave root, for whom the kernel keeps no cap.
    Root,
    /// The user, in a namespace with a count of its own.
    OwnCount,
    /// The user, whose other tasks count against its cap.
    User { other_tasks: u64 },
}

impl Identity {
    /// Makes the calling process the most separate user that it can be. If it was root,
    /// it keeps the right to mount only where it `will_mount`. `set_up` runs while it has the most rights.
    pub fn take(will_mount: bool, set_up: impl FnOnce()) -> Self {
        if !getuid().is_root() {
            let other_tasks = tasks_of_user() + HEADROOM;
            let has_namespace = enter_user_namespace().is_ok();
            set_up();
            return match has_namespace && counts_by_namespace() {
                true => Self::OwnCount,
                false => Self::User { other_tasks },
            };
        }
        set_up();
        let identity = if become_user(UNUSED_IDS + getpid().as_raw_pid() as u32).is_ok() {
            Self::OwnId
        } else if become_user(NOBODY).is_ok() {
            let other_tasks = tasks_of_user() + HEADROOM;
            Self::Nobody { other_tasks }
        } else {
            Self::Root
        };
        let _ = keep_only_file_access(will_mount);
        identity
    }

    /// How many tasks beside a program's own count against its cap, or `None` where the
    /// kernel will keep no cap. The supervisor's own looks always do.
    pub fn other_tasks(self) -> Option<u64> {
        match self {
            Self::OwnId | Self::OwnCount => Some(1),
            Self::Nobody { other_tasks } | Self::User { other_tasks } => Some(other_tasks),
            Self::Root => None,
        }
    }

    /// Runs `mount` in a mount namespace of the calling process's own, and then gives up the right to.
    ///
    /// `/proc` shows a process the root of any other that has its user and its user namespace.
    /// So each run must have one of the two to itself.
    pub fn with_own_mounts(self, mount: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        match self {
            Self::OwnId => {}
            Self::OwnCount | Self::User { .. } => enter_user_namespace()?,
            Self::Nobody { .. } | Self::Root => return Err(io::ErrorKind::Unsupported.into()),
        }
        sys::unshare(libc::CLONE_NEWNS)?;
        mount()?;
        // An ordinary user's capabilities end with `exec`.
        match self {
            Self::OwnId => keep_only_file_access(false),
            _ => Ok(()),
        }
    }
}

fn become_user(id: u32) -> io::Result<()> {
    // Without this, leaving root would drop every capability, the one that we keep too.
    set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    let id = Uid::from_raw(id);
    Ok(set_thread_res_uid(id, id, id)?)
}

/// Keeps the right to ignore file permissions, since root's compilers and tests
/// often lie in a home folder that is closed to others. The guard on files still
/// decides which of them a program reaches.
fn keep_only_file_access(and_mounting: bool) -> io::Result<()> {
    let permitted = capabilities(None)?.permitted;
    let mut kept = CapabilitySet::DAC_OVERRIDE;
    kept.set(CapabilitySet::SYS_ADMIN, and_mounting);
    set_capabilities(
        None,
        CapabilitySets {
            effective: permitted & kept,
            permitted: permitted & kept,
            inheritable: permitted & CapabilitySet::DAC_OVERRIDE,
        },
    )?;
    Ok(configure_capability_in_ambient_set(
        CapabilitySet::DAC_OVERRIDE,
        true,
    )?)
}

fn enter_user_namespace() -> io::Result<()> {
    let (user, group) = (getuid().as_raw(), getgid().as_raw());
    sys::unshare(libc::CLONE_NEWUSER)?;
    // Without these maps programs see themselves as `nobody`, which does no harm.
    let _ = fs::write("/proc/self/uid_map", format!("{user} {user} 1"));
    let _ = fs::write("/proc/self/setgroups", "deny");
    let _ = fs::write("/proc/self/gid_map", format!("{group} {group} 1"));
    Ok(())
}

/// Whether the kernel counts tasks for each namespace, as it does from Linux 5.14.
fn counts_by_namespace() -> bool {
    let release = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
    let version: Vec<u32> = release
        .split('.')
        .map_while(|part| part.parse().ok())
        .collect();
    version.as_slice() >= [5, 14].as_slice()
}
