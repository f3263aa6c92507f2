//! A `/dev/shm` of a supervisor's own. Python's `multiprocessing` keeps its locks there.
//!
//! The machine's own folder of that name stays closed, since other users' programs use it.

use std::{fs, io};

use rustix::mount::{MountFlags, MountPropagationFlags, mount, mount_change};

use crate::linux::sys;

pub const FOLDER: &str = "/dev/shm";

/// Covers the folder with an empty one, for the calling process and its children only.
pub fn mount_own() -> io::Result<()> {
    sys::unshare(libc::CLONE_NEWNS)?;
    mount_change(
        "/",
        MountPropagationFlags::DOWNSTREAM | MountPropagationFlags::REC,
    )?;
    let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
    Ok(mount(
        "judge",
        FOLDER,
        "tmpfs",
        flags,
        c"mode=777,size=64m,nr_inodes=1000",
    )?)
}

/// Removes what the last run left there.
pub fn empty() -> io::Result<()> {
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        fs::remove_file(&path).or_else(|_| crate::linux::scratch::remove_tree(&path))?;
    }
    Ok(())
}
