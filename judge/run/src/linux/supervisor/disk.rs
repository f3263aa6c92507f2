//! Measures what a process keeps on disk.

use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use crate::linux::tree::Member;
use crate::linux::ulimit::Limited;
use crate::{MAX_FILES, Process, Stop};

pub struct Usage {
    /// The bound on files that the process has passed, if any.
    pub excess: Option<Stop>,
    /// Whether the folders that it may write to are all there, and empty.
    pub is_nothing: bool,
}

/// `output` is the length of its standard output.
pub fn measure(process: &Process, output: Option<u64>, members: &[Member]) -> Usage {
    let mut is_nothing = true;
    let excess = excess(process, output, members, &mut is_nothing);
    Usage {
        is_nothing: is_nothing && excess.is_none(),
        excess,
    }
}

fn excess(
    process: &Process,
    output: Option<u64>,
    members: &[Member],
    is_nothing: &mut bool,
) -> Option<Stop> {
    let cut_off_at = Limited::FileSize.at_most(process.bounds.file + 1);
    if output.is_some_and(|length| length >= cut_off_at) {
        return Some(Stop::File);
    }
    let (mut seen, mut bytes, mut entries) = (HashSet::new(), 0, 0);
    let mut count = |file: &Metadata| {
        entries += 1;
        if seen.insert(file.ino()) {
            bytes += file.blocks() * 512;
        }
        if file.is_file() && file.len() == cut_off_at {
            return Some(Stop::File);
        }
        (bytes > process.bounds.disk || entries > MAX_FILES).then_some(Stop::Disk)
    };

    let mut folders: Vec<PathBuf> = process.writable.iter().map(PathBuf::from).collect();
    while let Some(folder) = folders.pop() {
        let listing = match fs::read_dir(folder) {
            Ok(listing) => listing,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                *is_nothing = false;
                continue;
            }
            // A folder that cannot be measured could hide any amount.
            Err(_) => return Some(Stop::Disk),
        };
        for entry in listing {
            *is_nothing = false;
            let Ok(entry) = entry else { break };
            let Ok(file) = entry.metadata() else { continue };
            if file.is_dir() {
                folders.push(entry.path());
            }
            if let Some(stop) = count(&file) {
                return Some(stop);
            }
        }
    }

    // A deleted file takes room for as long as it is open.
    let open = members
        .iter()
        .flat_map(|member| fs::read_dir(format!("/proc/{}/fd", member.live_thread)));
    let open = open
        .flatten()
        .filter_map(|entry| fs::metadata(entry.ok()?.path()).ok());
    open.filter(|file| file.is_file() && file.nlink() == 0)
        .find_map(|file| count(&file))
}
