//! The few system calls that no safe wrapper offers.
#![allow(unsafe_code)]

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::Pid;

use super::crash::Crash;
use crate::ExitKind;

/// A child that has ended, with what it and the children that it waited for used.
pub struct Reaped {
    pub pid: i32,
    pub status: ExitKind,
    pub cpu: Duration,
    pub peak_memory: u64,
    /// The memory that its page faults account for, at one page each.
    pub touched_memory: u64,
}

/// Collects this child, or any, if it has ended. Fails once there is no child at all.
pub fn reap(child: Option<Pid>) -> io::Result<Option<Reaped>> {
    let child = child.map_or(-1, Pid::as_raw_pid);
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live variables of the right types.
    let pid = check(unsafe {
        libc::wait4(child, &mut status, libc::WNOHANG | libc::__WALL, &mut usage)
    })?;
    let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
    let status = ExitStatus::from_raw(status);
    Ok((pid != 0).then(|| Reaped {
        pid,
        status: (status.signal()).map_or(ExitKind::Code(status.code().unwrap_or(0)), |signal| {
            ExitKind::Crash(Crash(signal))
        }),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        peak_memory: usage.ru_maxrss as u64 * 1024,
        touched_memory: usage.ru_minflt as u64 * rustix::param::page_size() as u64,
    }))
}

/// The peak resident memory of this process, in bytes.
pub fn own_peak_memory() -> u64 {
    // SAFETY: `rusage` is plain numbers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to a live variable of the right type.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut usage) };
    usage.ru_maxrss as u64 * 1024
}

/// The CPU time of all threads of a live process, to the nanosecond.
pub fn cpu_time(pid: Pid) -> Option<Duration> {
    let mut clock = 0;
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: both pointers are to live variables of the right types.
    let read = unsafe {
        libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

/// Whether two processes use the very same memory, as after `vfork`.
pub fn share_memory(first: Pid, second: Pid) -> bool {
    const KCMP_VM: i32 = 1;
    // SAFETY: takes no pointer.
    unsafe {
        libc::syscall(
            libc::SYS_kcmp,
            first.as_raw_pid(),
            second.as_raw_pid(),
            KCMP_VM,
            0,
            0,
        ) == 0
    }
}

/// A supervisor shares its seccomp filter with its programs, but only it may trace. The filter
/// wants these numbers in two arguments that `ptrace` does not use, and no program knows them.
#[derive(Clone, Copy)]
pub struct TraceKey(pub [u32; 2]);

impl TraceKey {
    pub fn random() -> Self {
        Self([0, 1].map(|half| RandomState::new().hash_one(half) as u32))
    }

    fn ptrace(self, request: i64, thread: i32, data: i32) -> io::Result<()> {
        let [first, second] = self.0;
        // SAFETY: none of the requests that this module makes takes a pointer.
        let result = unsafe {
            libc::syscall(
                libc::SYS_ptrace,
                request,
                i64::from(thread),
                0i64,
                i64::from(data),
                first,
                second,
            )
        };
        check(result as i32).map(drop)
    }
}

/// Traces a thread and all that it starts, without stopping it.
pub fn trace(thread: Pid, key: TraceKey) -> io::Result<()> {
    let options = libc::PTRACE_O_TRACEFORK | libc::PTRACE_O_TRACEVFORK | libc::PTRACE_O_TRACECLONE;
    key.ptrace(libc::PTRACE_SEIZE.into(), thread.as_raw_pid(), options)
}

/// A child or a traced thread that has ended, which is left to be collected. Traced threads that
/// wait for their tracer are sent on. Fails once there is no child at all.
pub fn next_to_reap(key: TraceKey) -> io::Result<Option<Pid>> {
    loop {
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT | libc::__WALL;
        // SAFETY: `siginfo_t` is plain numbers, for which zero is valid, and `waitid` fills in these fields.
        let (pid, code, status) = unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            check(libc::waitid(libc::P_ALL, 0, &mut info, flags))?;
            (info.si_pid(), info.si_code, info.si_status())
        };
        if pid == 0 || code != libc::CLD_TRAPPED {
            return Ok(Pid::from_raw(pid));
        }
        // Each acts as it would have without a tracer. See "Stopped states" in ptrace(2).
        let (request, signal) = match (status >> 8, status & 0xff) {
            (0, signal) => (libc::PTRACE_CONT, signal),
            (libc::PTRACE_EVENT_STOP, signal) if signal != libc::SIGTRAP => {
                (libc::PTRACE_LISTEN, 0)
            }
            _ => (libc::PTRACE_CONT, 0),
        };
        if key.ptrace(request.into(), pid, signal).is_err() {
            // It has been killed meanwhile, and will be reported again.
            return Ok(None);
        }
    }
}

/// Makes `number` a copy of `file` that stays open across `exec`.
pub fn install_descriptor(file: BorrowedFd, number: RawFd) -> io::Result<()> {
    // SAFETY: called just before `exec`, so whoever owned `number` never uses it again.
    check(unsafe { libc::dup2(file.as_raw_fd(), number) }).map(drop)
}

/// Undoes what the user's shell may have left behind: open files, and ignored or blocked signals.
pub fn forget_inheritance() {
    let inherited = std::fs::read_dir("/proc/self/fd")
        .into_iter()
        .flatten()
        .flatten();
    for number in inherited.filter_map(|entry| entry.file_name().to_str()?.parse::<RawFd>().ok()) {
        if number > 2 {
            // SAFETY: only sets a flag; the descriptor stays open.
            unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
    for signal in 1..32 {
        // SAFETY: the default action is valid for every signal.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    // SAFETY: all zeros is the empty set, which the call only reads.
    unsafe { libc::sigprocmask(libc::SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut()) };
}

/// Makes new namespaces of users, mounts or processes.
pub fn unshare(namespaces: i32) -> io::Result<()> {
    let known = libc::CLONE_NEWUSER | libc::CLONE_NEWNS | libc::CLONE_NEWPID;
    // SAFETY: none of these changes any memory or descriptor.
    check(unsafe { libc::unshare(namespaces & known) }).map(drop)
}

/// Copies a supervisor. Returns the copy's id in the original, and `None` in the copy.
pub fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: a supervisor has one thread, so no lock is held by a thread that the copy lacks.
    check(unsafe { libc::fork() }).map(Pid::from_raw)
}

/// The version of Landlock that the kernel has, or 0.
pub fn landlock_version() -> i64 {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory and creates nothing.
    unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            0usize,
            0usize,
            ASK_VERSION,
        )
    }
    .max(0)
}

/// Adds to a Landlock ruleset the rights of `access` below `file`.
pub fn landlock_allow(ruleset: BorrowedFd, file: BorrowedFd, access: u64) -> io::Result<()> {
    const PATH_BENEATH: i32 = 1;
    #[repr(C, packed)]
    struct Rule(u64, RawFd);
    let rule = Rule(access, file.as_raw_fd());
    // SAFETY: `Rule` is the kernel's `landlock_path_beneath_attr`, which the call only reads.
    let result = unsafe {
        libc::syscall(
            libc::SYS_landlock_add_rule,
            ruleset.as_raw_fd(),
            PATH_BENEATH,
            &raw const rule,
            0,
        )
    };
    check(result as i32).map(drop)
}

/// Confines this process, and all that it starts, to a Landlock ruleset.
pub fn landlock_restrict(ruleset: BorrowedFd) -> io::Result<()> {
    // SAFETY: takes a live descriptor and no pointer.
    check(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) } as i32)
        .map(drop)
}

/// Whether the kernel takes seccomp filters.
pub fn has_seccomp() -> bool {
    let action = libc::SECCOMP_RET_ERRNO;
    // SAFETY: the call reads one `u32`, and installs nothing.
    unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_GET_ACTION_AVAIL,
            0,
            &action,
        ) == 0
    }
}

/// Installs a seccomp filter on this process and all that it starts.
pub fn install_filter(filter: &[libc::sock_filter]) -> io::Result<()> {
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_ptr().cast_mut(),
    };
    // Without this flag, older kernels slow the program down to guard against Spectre.
    let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the kernel copies `len` instructions, and writes to none.
    check(unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            flags,
            &program,
        )
    } as i32)
    .map(drop)
}

fn check(result: i32) -> io::Result<i32> {
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}
