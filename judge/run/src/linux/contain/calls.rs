//! The system calls that a contained process may not make.

use libc::*;
use rustix::process::Pid;

use super::filter::{Argument, Filter};
use crate::linux::sys::TraceKey;

/// The last call that these lists know of (Linux 5.17). Libraries cope without
/// later ones. This also shuts out x32, which has the same calls at high numbers.
const NEWEST_CALL: c_long = 450;

/// Other processes, and objects that outlive a run.
const OUTSIDE: &[c_long] = &[
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_pidfd_getfd,
    SYS_process_madvise,
    SYS_setpriority,
    SYS_ioprio_set,
    SYS_sched_setparam,
    SYS_sched_setattr,
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    SYS_syslog,
    SYS_unshare,
    SYS_setns,
    SYS_bpf,
    SYS_perf_event_open,
    SYS_userfaultfd,
];

/// Changes to a file's attributes, which Landlock does not control.
const ATTRIBUTES: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
];

#[cfg(target_arch = "x86_64")]
const OLD_ATTRIBUTES: &[c_long] = &[
    SYS_chmod,
    SYS_chown,
    SYS_lchown,
    SYS_utime,
    SYS_utimes,
    SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_ATTRIBUTES: &[c_long] = &[];

/// Calls that libraries have a fallback for, so they are made to look unknown.
const HIDDEN: &[c_long] = &[
    // Its operations do not pass this filter.
    SYS_io_uring_setup,
    // Its flags lie in memory, where a filter cannot see them.
    SYS_clone3,
    // Memory that is in no process's account.
    SYS_memfd_create,
    SYS_memfd_secret,
];

/// `ioctl` requests that change a file through a read-only descriptor, or reserve
/// disk space: type and number of FS_IOC_SETFLAGS, FSSETXATTR, RESVSP, RESVSP64 and ZERO_RANGE.
const FILE_REQUESTS: &[u32] = &[0x6602, 0x5820, 0x5828, 0x582a, 0x5839];

/// What makes symbolic links, named pipes and sockets with a path. Landlock can refuse those itself.
const SPECIAL_FILES: &[c_long] = &[
    SYS_symlinkat,
    SYS_mknodat,
    SYS_bind,
    #[cfg(target_arch = "x86_64")]
    SYS_symlink,
    #[cfg(target_arch = "x86_64")]
    SYS_mknod,
];

/// The version of Landlock that controls `truncate` (Linux 6.2).
const LANDLOCK_WITH_TRUNCATE: i64 = 3;

/// The filter of every process, beside this version of Landlock, which may be 0.
pub fn for_every_run(landlock: i64, TraceKey([first, second]): TraceKey) -> Vec<sock_filter> {
    let mut filter = Filter::new();
    filter.hide_after(NEWEST_CALL);
    filter.fail(HIDDEN, ENOSYS);
    filter.fail(&[SYS_socket], EACCES);
    // It does nothing, and reports success: Mono would complain of a refusal on standard output.
    filter.fail(&[SYS_sched_setscheduler], 0);
    for calls in [OUTSIDE, ATTRIBUTES, OLD_ATTRIBUTES] {
        filter.fail(calls, EPERM);
    }
    let key = [
        (Argument::whole(4), &[first][..]),
        (Argument::whole(5), &[second]),
    ];
    filter.allow_only_where_all(SYS_ptrace, &key);
    // It could take the whole disk between two looks of the supervisor.
    filter.fail(&[SYS_fallocate], EOPNOTSUPP);
    filter.refuse_where(
        SYS_ioctl,
        Argument {
            index: 1,
            mask: 0xffff,
        },
        FILE_REQUESTS,
    );
    // A connected pair is just a pipe, but a datagram socket can send to any address.
    let connected = [SOCK_STREAM as u32, SOCK_SEQPACKET as u32];
    filter.allow_only(
        SYS_socketpair,
        Argument {
            index: 1,
            mask: 0xf,
        },
        &connected,
    );
    filter.allow_only(
        SYS_clone,
        Argument {
            index: 0,
            mask: CLONE_NEWUSER as u32,
        },
        &[0],
    );
    // 0 means the caller itself.
    filter.allow_only(SYS_prlimit64, Argument::whole(0), &[0]);
    filter.allow_only(SYS_sched_setaffinity, Argument::whole(0), &[0]);
    // It would hide the process's memory and open files from the supervisor.
    filter.refuse_where(SYS_prctl, Argument::whole(0), &[PR_SET_DUMPABLE as u32]);

    if landlock == 0 {
        filter.fail(SPECIAL_FILES, EACCES);
    } else if landlock < LANDLOCK_WITH_TRUNCATE {
        filter.fail(&[SYS_truncate], EPERM);
        filter.fail(&[SYS_openat2], ENOSYS);
        // Opening a file "for reading" with O_TRUNC empties it too.
        let flags = |index| Argument {
            index,
            mask: (O_ACCMODE | O_TRUNC) as u32,
        };
        let without_writing = [O_TRUNC as u32, (O_TRUNC | O_ACCMODE) as u32];
        filter.refuse_where(SYS_openat, flags(2), &without_writing);
        #[cfg(target_arch = "x86_64")]
        filter.refuse_where(SYS_open, flags(1), &without_writing);
    }
    filter.finish()
}

const SIGNALS_TO_ONE_PROCESS: [libc::c_long; 4] = [
    SYS_tkill,
    SYS_tgkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
];

/// For kernels whose Landlock ignores signals: allows them to this process and its group only.
pub fn signals_only_to(own: Pid) -> Vec<sock_filter> {
    let own = own.as_raw_pid();
    let mut filter = Filter::new();
    filter.allow_only(SYS_kill, Argument::whole(0), &[own as u32, -own as u32, 0]);
    for call in SIGNALS_TO_ONE_PROCESS {
        filter.allow_only(call, Argument::whole(0), &[own as u32]);
    }
    without_indirect_signals(filter)
}

/// For a namespace of processes: allows signals to all but the supervisor, which is its first process.
/// The others are the program's own.
pub fn signals_within_namespace() -> Vec<sock_filter> {
    let mut filter = Filter::new();
    for call in SIGNALS_TO_ONE_PROCESS.into_iter().chain([SYS_kill]) {
        filter.refuse_where(call, Argument::whole(0), &[1]);
    }
    without_indirect_signals(filter)
}

/// Refuses the ways to send a signal whose target a filter cannot read.
fn without_indirect_signals(mut filter: Filter) -> Vec<sock_filter> {
    const F_SETOWN_EX: u32 = 15;
    filter.fail(&[SYS_pidfd_send_signal], EPERM);
    // These have the kernel send SIGIO to a process of the caller's choice.
    const FIOSETOWN_AND_SIOCSPGRP: [u32; 2] = [0x8901, 0x8902];
    filter.refuse_where(
        SYS_fcntl,
        Argument::whole(1),
        &[F_SETOWN as u32, F_SETOWN_EX],
    );
    filter.refuse_where(SYS_ioctl, Argument::whole(1), &FIOSETOWN_AND_SIOCSPGRP);
    filter.finish()
}

/// Ends this process with `SIGSYS` if it sends itself `signal`.
pub fn trap_own_signal(own: Pid, signal: i32) -> Vec<sock_filter> {
    let own = own.as_raw_pid();
    let (itself, signal) = ([own as u32, -own as u32, 0], [signal as u32]);
    let mut filter = Filter::lenient();
    for (call, place_of_signal) in [
        (SYS_kill, 1),
        (SYS_tkill, 1),
        (SYS_tgkill, 2),
        (SYS_rt_sigqueueinfo, 1),
    ] {
        let conditions = [
            (Argument::whole(0), &itself[..]),
            (Argument::whole(place_of_signal), &signal),
        ];
        filter.end_where_all(call, &conditions);
    }
    filter.finish()
}
