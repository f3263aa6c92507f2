//! Which files a process may use, where there is no Landlock: a mount namespace whose root
//! is an empty folder in memory, into which only those files are mounted.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Component, Path, PathBuf};

use rustix::fs::{StatVfsMountFlags, statvfs};
use rustix::mount::{
    MountFlags, MountPropagationFlags, UnmountFlags, mount, mount_bind, mount_bind_recursive,
    mount_change, mount_remount, unmount,
};
use rustix::process::{chdir, pivot_root};

use super::shared_memory;
use super::system::SYSTEM;
use crate::Process;
use crate::linux::sys;

/// Names that must lead where they usually do. Landlock hides no link, but here they have to be made.
const LINKS: &[(&str, &str)] = &[
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "/proc/self/fd/0"),
    ("/dev/stdout", "/proc/self/fd/1"),
    ("/dev/stderr", "/proc/self/fd/2"),
];
/// Debian's links, by which `/usr/bin/cc` leads to a compiler.
const ALTERNATIVES: &str = "/etc/alternatives";
/// The kernel follows no more links than this in one path.
const MAX_LINKS: u32 = 40;

/// The root that is being built.
struct View<'a> {
    /// Where it is mounted meanwhile.
    stage: &'a Path,
    /// Each real path to mount, and whether it is writable. A folder sorts before what it holds.
    mounts: BTreeMap<PathBuf, bool>,
}

/// Gives the calling process a root that holds only the files of `process`. It must be in a
/// mount namespace of its own, and `stage` must be an empty folder.
pub fn enter(stage: &Path, process: &Process) -> io::Result<()> {
    // Or else these mounts would show outside too.
    mount_change(
        "/",
        MountPropagationFlags::PRIVATE | MountPropagationFlags::REC,
    )?;
    mount("judge", stage, "tmpfs", MountFlags::NOSUID, c"mode=755")?;
    let mut view = View {
        stage,
        mounts: BTreeMap::new(),
    };
    let (closed, open): (Vec<_>, Vec<_>) = SYSTEM
        .iter()
        .partition(|path| process.closed.iter().any(|it| it == **path));
    for path in closed {
        view.lay_path(Path::new(path), MAX_LINKS)?;
    }
    if process.shared_memory {
        view.add(Path::new(shared_memory::FOLDER), true)?;
    }
    // This `/proc` is the supervisor's own; see `processes.rs`.
    let system = open
        .into_iter()
        .chain(&[ALTERNATIVES, "/dev/null", "/proc"]);
    let readable = system
        .map(Path::new)
        .chain(process.readable.iter().map(Path::new));
    for path in readable.filter(|path| !path.starts_with("/proc/self")) {
        view.add(path, false)?;
    }
    for path in &process.writable {
        view.add(Path::new(path), true)?;
    }
    if !Path::new(&process.command[0]).starts_with("/proc/self") {
        view.lay_path(Path::new(&process.command[0]), MAX_LINKS)?;
    }
    for (name, target) in LINKS {
        symlink(target, view.staged(Path::new(name)))?;
    }
    view.protect_stdin()?;
    view.mount_all()?;

    // This puts the old root on top of the new one, from where it is taken away.
    chdir(stage)?;
    pivot_root(".", ".")?;
    Ok(unmount(".", UnmountFlags::DETACH)?)
}

impl View<'_> {
    fn staged(&self, path: &Path) -> PathBuf {
        self.stage.join(path.strip_prefix("/").unwrap_or(path))
    }

    fn add(&mut self, path: &Path, is_writable: bool) -> io::Result<()> {
        if let Some(real) = self.lay_path(&std::path::absolute(path)?, MAX_LINKS)? {
            *self.mounts.entry(real).or_default() |= is_writable;
        }
        Ok(())
    }

    /// Copies the links on the way to a file, with empty folders and an empty file to mount
    /// on. Returns the file's real path, if it exists.
    fn lay_path(&self, path: &Path, links_left: u32) -> io::Result<Option<PathBuf>> {
        let mut real = PathBuf::from("/");
        for part in path.components() {
            let next = match part {
                Component::Normal(name) => real.join(name),
                Component::ParentDir => {
                    real.pop();
                    continue;
                }
                _ => continue,
            };
            let (Ok(kind), staged) = (fs::symlink_metadata(&next), self.staged(&next)) else {
                return Ok(None);
            };
            let is_new = fs::symlink_metadata(&staged).is_err();
            if !kind.is_symlink() {
                match (is_new, kind.is_dir()) {
                    (true, true) => fs::create_dir(staged)?,
                    (true, false) => drop(File::create_new(staged)?),
                    (false, _) => {}
                }
                real = next;
                continue;
            }
            let target = fs::read_link(&next)?;
            if is_new {
                symlink(&target, staged)?;
            }
            let Some(links_left) = links_left.checked_sub(1) else {
                return Ok(None);
            };
            match self.lay_path(&real.join(target), links_left)? {
                Some(end) => real = end,
                None => return Ok(None),
            }
        }
        Ok(Some(real))
    }

    /// Opening `/dev/stdin` opens the file behind it anew, on the mount that it came from, where
    /// it may be writable. So standard input is replaced by the same file on a read-only mount.
    fn protect_stdin(&self) -> io::Result<()> {
        let stdin = "/proc/self/fd/0";
        let given = fs::metadata(stdin)?;
        if !given.is_file() || given.nlink() == 0 {
            return Ok(());
        }
        let place = self.staged(Path::new("input"));
        File::create_new(&place)?;
        mount_bind(fs::read_link(stdin)?, &place)?;
        make_read_only(&place)?;
        sys::install_descriptor(File::open(&place)?.as_fd(), 0)?;
        unmount(&place, UnmountFlags::DETACH)?;
        fs::remove_file(place)
    }

    fn mount_all(&self) -> io::Result<()> {
        for path in self.mounts.keys() {
            mount_bind_recursive(path, self.staged(path))?;
        }
        let writable = self.mounts.iter().filter(|(_, is_writable)| **is_writable);
        let writable: Vec<_> = writable.map(|(path, _)| self.staged(path)).collect();
        // One by one, since a mount brings along those below it. Linux 5.12 has a call for this.
        for point in mount_points()? {
            if point.starts_with(self.stage) && !writable.iter().any(|it| point.starts_with(it)) {
                match make_read_only(&point) {
                    // It lies under another mount, and cannot be reached.
                    Err(rustix::io::Errno::NOENT | rustix::io::Errno::INVAL) => {}
                    result => result?,
                }
            }
        }
        Ok(())
    }
}

fn make_read_only(point: &Path) -> rustix::io::Result<()> {
    // In a user namespace, the kernel refuses to drop any of these.
    let kept = [
        (StatVfsMountFlags::NOSUID, MountFlags::NOSUID),
        (StatVfsMountFlags::NODEV, MountFlags::NODEV),
        (StatVfsMountFlags::NOEXEC, MountFlags::NOEXEC),
    ];
    let present = statvfs(point)?.f_flag;
    let kept = kept.into_iter().filter(|(flag, _)| present.contains(*flag));
    let flags: MountFlags = kept.map(|(_, flag)| flag).collect();
    mount_remount(point, flags | MountFlags::BIND | MountFlags::RDONLY, "")
}

fn mount_points() -> io::Result<Vec<PathBuf>> {
    let table = fs::read("/proc/self/mountinfo")?;
    let lines = table.split(|&byte| byte == b'\n');
    let fields = lines.filter_map(|line| line.split(|&byte| byte == b' ').nth(4));
    Ok(fields.map(unescape).collect())
}

/// The table writes a space, a tab, a line end or a backslash in octal: `\040`.
fn unescape(field: &[u8]) -> PathBuf {
    let mut pieces = field.split(|&byte| byte == b'\\');
    let mut path = pieces.next().unwrap_or_default().to_vec();
    for (digits, rest) in pieces.filter_map(|piece| piece.split_at_checked(3)) {
        path.push(digits.iter().fold(0, |byte, digit| byte << 3 | digit & 7));
        path.extend(rest);
    }
    OsString::from_vec(path).into()
}
