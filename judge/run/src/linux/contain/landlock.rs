//! Which files a process may use, as a Landlock ruleset.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, make_bitflags,
};
use rustix::fs::{Mode, OFlags};

use super::shared_memory;
use super::system::SYSTEM;
use crate::Process;
use crate::linux::sys;

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{Execute | ReadFile | ReadDir});
const WRITE_FILE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
/// No symbolic links, pipes or devices: the judge later opens what a program leaves.
const WRITE_FOLDER: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    Execute | ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
});

/// What runtimes read of `/proc`, beside their own folder there. The folders of other
/// processes stay closed, since a command line may hold a password.
const MACHINE_FACTS: &[&str] = &["/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/sys"];

/// A ruleset, with the files that only it names.
pub struct Rules {
    ruleset: OwnedFd,
    files: Vec<(OwnedFd, BitFlags<AccessFs>)>,
}

impl Rules {
    /// Confines the calling process, which may also read its own folder in `/proc`.
    pub fn enforce(&self) -> io::Result<()> {
        let own = open_path("/proc/self")?;
        sys::landlock_allow(self.ruleset.as_fd(), own.as_fd(), READ.bits())?;
        sys::landlock_restrict(self.ruleset.as_fd())
    }

    /// A rule names a file's inode, and `/proc` makes a new inode for a folder that nobody holds open.
    pub fn hold_folder_of(&mut self, process: rustix::process::Pid) {
        self.files
            .extend(open_path(format!("/proc/{process}")).map(|it| (it, READ)));
    }
}

fn open_path(path: impl AsRef<Path>) -> rustix::io::Result<OwnedFd> {
    rustix::fs::open(path.as_ref(), OFlags::PATH | OFlags::CLOEXEC, Mode::empty())
}

/// The system's files, opened once.
pub struct SystemFiles(Vec<(&'static str, PathFd, BitFlags<AccessFs>)>);

impl SystemFiles {
    pub fn open() -> Self {
        // Where `/bin` is a link to `/usr/bin`, one rule does for both.
        let is_alias = |path: &str| {
            std::fs::canonicalize(path).is_ok_and(|real| {
                real != Path::new(path) && SYSTEM.iter().any(|system| real.starts_with(system))
            })
        };
        let paths = SYSTEM
            .iter()
            .filter(|path| !is_alias(path))
            .chain(MACHINE_FACTS);
        let paths = paths.map(|path| match Path::new(path).is_dir() {
            true => (*path, READ),
            false => (*path, READ & !AccessFs::ReadDir),
        });
        // Every version of Landlock knows these rights. A device is never truncated.
        let null = ("/dev/null", WRITE_FILE & !AccessFs::Truncate);
        let opened = (paths.chain([null]))
            .filter_map(|(path, access)| Some((path, PathFd::new(path).ok()?, access)));
        Self(opened.collect())
    }

    /// The rules of one process, given those of its standard input and output that are files.
    /// Rights that this kernel does not know are left out.
    pub fn rules(
        &self,
        process: &Process,
        [stdin, stdout]: [Option<&File>; 2],
    ) -> io::Result<Rules> {
        let readable = process.readable.iter().map(|path| (path, READ));
        let writable = process.writable.iter().map(|path| (path, WRITE_FOLDER));
        let mut own: Vec<_> = (readable.chain(writable))
            .filter_map(|(path, access)| Some((open_path(path).ok()?, access)))
            .collect();
        if process.shared_memory {
            own.push((open_path(shared_memory::FOLDER)?, WRITE_FOLDER));
        }
        // Opening `/dev/stdin` or `/dev/stdout` opens the file behind it anew.
        for (stream, access) in [(stdin, AccessFs::ReadFile.into()), (stdout, WRITE_FILE)] {
            if let Some(file) = stream {
                own.push((file.try_clone()?.into(), access));
            }
        }

        let build = || {
            let mut ruleset = Ruleset::default()
                .handle_access(AccessFs::from_all(ABI::V6))?
                .scope(Scope::from_all(ABI::V6))?
                .create()?;
            for (file, access) in &own {
                ruleset = ruleset.add_rule(PathBeneath::new(file, *access))?;
            }
            Ok::<Option<OwnedFd>, landlock::RulesetError>(ruleset.into())
        };
        let ruleset = build().map_err(io::Error::other)?;
        let ruleset = ruleset.ok_or_else(|| io::Error::other("Landlock made no ruleset"))?;
        // Not through the crate, which would ask again for each run what kind of file each is.
        let is_open = |path: &str| process.closed.iter().all(|closed| closed != path);
        for (_, file, access) in self.0.iter().filter(|(path, ..)| is_open(path)) {
            sys::landlock_allow(ruleset.as_fd(), file.as_fd(), access.bits())?;
        }
        Ok(Rules {
            ruleset,
            files: own,
        })
    }
}
