//! Facts about this machine and its executables.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use object::read::elf::{FileHeader, ProgramHeader};
use rustix::process::getuid;

/// A disk with fewer free bytes than this may already refuse a write.
pub(super) const FULL: u64 = 1 << 20;

/// How many cores the judge may use.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// How many bytes can be had without swapping.
pub fn available_memory() -> u64 {
    let machine = fs::read_to_string("/proc/meminfo").ok();
    let machine = machine.and_then(|text| kib_field(&text, "MemAvailable:"));
    // In a container or a cluster's job, the machine's figure can be far more than may be used.
    let container = control_groups().into_iter().flat_map(|group| {
        ["memory.max", "memory.limit_in_bytes"].map(|file| number_in(&group.join(file)))
    });
    container
        .flatten()
        .fold(machine.unwrap_or(2 << 30), u64::min)
}

/// The CPU time that the calling thread has used.
pub fn thread_cpu_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Whether the disk that holds `path` has next to no room left.
pub fn disk_is_full(path: &Path) -> bool {
    free_disk(path) < FULL
}

/// The bytes that an ordinary user can still write to the disk that holds `path`.
pub(super) fn free_disk(path: &Path) -> u64 {
    match rustix::fs::statvfs(path) {
        // Some file systems give 0 for a total that they do not know.
        Ok(disk) if disk.f_files > 0 && disk.f_ffree == 0 => 0,
        Ok(disk) if disk.f_blocks > 0 => disk.f_bavail.saturating_mul(disk.f_frsize),
        _ => u64::MAX,
    }
}

/// Whether the kernel would grant a request for this many bytes now. None is touched.
pub fn would_grant(bytes: u64) -> bool {
    let mut request = Vec::<u8>::new();
    let is_granted = usize::try_from(bytes).is_ok_and(|it| request.try_reserve_exact(it).is_ok());
    // Or else the compiler may leave the request out.
    std::hint::black_box(request);
    is_granted
}

/// How many processes the kernel has ended for want of memory, in any container, since it started.
pub(super) fn memory_kills() -> u64 {
    let counters = fs::read_to_string("/proc/vmstat").unwrap_or_default();
    field(&counters, "oom_kill ").map_or(0, |count| count.parse().unwrap_or(0))
}

/// How many more processes and threads fit under the user's limit, and under each control group's.
pub(super) fn room_for_tasks(user_limit: Option<u64>) -> u64 {
    let in_groups = control_groups().into_iter().filter_map(|group| {
        let most = number_in(&group.join("pids.max"))?;
        Some(most.saturating_sub(number_in(&group.join("pids.current"))?))
    });
    let of_user = user_limit.map(|limit| limit.saturating_sub(tasks_of_user()));
    in_groups.chain(of_user).min().unwrap_or(u64::MAX)
}

/// The folders of the control groups that limit this process's memory and tasks, the outer ones too.
fn control_groups() -> Vec<PathBuf> {
    let root = Path::new("/sys/fs/cgroup");
    let lines = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    // A line is `0::/GROUP` in version 2, and `8:pids:/GROUP` in version 1.
    let groups = lines
        .lines()
        .filter_map(|line| line.split_once(':')?.1.split_once(":/"));
    groups
        .filter(|(controller, _)| ["", "memory", "pids"].contains(controller))
        .flat_map(|(controller, group)| {
            Path::new(group)
                .ancestors()
                .map(move |it| root.join(controller).join(it))
        })
        .collect()
}

fn number_in(file: &Path) -> Option<u64> {
    fs::read_to_string(file).ok()?.trim().parse().ok()
}

pub(super) fn tasks_of_user() -> u64 {
    let user = getuid().as_raw();
    let processes = fs::read_dir(all_processes())
        .into_iter()
        .flatten()
        .flatten();
    let folders = processes.filter_map(|process| fs::metadata(process.path().join("task")).ok());
    // A `task` folder has one link for each thread, and two of its own.
    folders
        .filter(|folder| folder.uid() == user)
        .map(|folder| folder.nlink().saturating_sub(2))
        .sum()
}

/// The bytes that an executable declares: its code and global arrays, touched or not.
pub fn static_size(executable: &Path) -> Option<u64> {
    let data = object::ReadCache::new(File::open(executable).ok()?);
    let header = object::elf::FileHeader64::<object::Endianness>::parse(&data).ok()?;
    let endian = header.endian().ok()?;
    let segments = header.program_headers(endian, &data).ok()?.iter();
    let loaded = segments.filter(|segment| segment.p_type(endian) == object::elf::PT_LOAD);
    Some(
        loaded
            .map(|segment| segment.p_memsz(endian))
            .fold(0, u64::saturating_add),
    )
}

/// The word after `name` in a file of `/proc`.
pub(super) fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines()
        .find_map(|line| line.strip_prefix(name))?
        .split_whitespace()
        .next()
}

/// The value, in bytes, of a line such as `VmStk:  132 kB`.
pub(super) fn kib_field(text: &str, name: &str) -> Option<u64> {
    Some(field(text, name)?.parse::<u64>().ok()? * 1024)
}

/// The machine's `/proc`, in a supervisor that has covered it with its own.
static ALL_PROCESSES: std::sync::OnceLock<fs::File> = std::sync::OnceLock::new();

pub(super) fn keep_all_processes(folder: fs::File) {
    let _ = ALL_PROCESSES.set(folder);
}

/// The path of a `/proc` that shows every process, under the ids that the judge knows.
pub(super) fn all_processes() -> String {
    use std::os::fd::AsRawFd;
    match ALL_PROCESSES.get() {
        Some(folder) => format!("/proc/self/fd/{}", folder.as_raw_fd()),
        None => "/proc".into(),
    }
}
