//! The headers and modules of this machine that a program uses. A build or a saved verdict
//! holds only while they stay as they are.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use judge_base::{Key, files, text};

use crate::gather::{LOCAL_HEADERS, PACKAGED_HEADERS, imported_words, included_name};
use crate::language::Language;
use crate::snapshot::Snapshot;
use crate::toolchain::Toolchain;

/// Adds to a key the state of each installed header that a program includes.
pub fn add_headers(snapshot: &Snapshot, language: &Language, key: &mut Key) {
    if language.headers.is_empty() {
        return;
    }
    let named_in = |bytes: &[u8]| -> Vec<PathBuf> {
        text::decode(bytes)
            .lines()
            .filter_map(included_name)
            .map(PathBuf::from)
            .collect()
    };
    let mut waiting: Vec<_> = snapshot
        .files
        .values()
        .flat_map(|bytes| named_in(bytes))
        .collect();
    let mut seen = BTreeSet::new();
    while let Some(name) = waiting.pop() {
        let name = files::normalise(&name);
        if !name.is_relative() || name.starts_with("..") || !seen.insert(name.clone()) {
            continue;
        }
        let [local, packaged] =
            [LOCAL_HEADERS, PACKAGED_HEADERS].map(|it| Path::new(it).join(&name));
        for stamp in [&local, &packaged]
            .into_iter()
            .flat_map(|it| judge_run::change_stamp(it))
        {
            key.add(stamp);
        }
        for inner in named_in(&files::read(&local, files::MAX_CONFIG).unwrap_or_default()) {
            waiting.extend([name.with_file_name("").join(&inner), inner]);
        }
    }
}

/// Adds to a key what a program may find installed when it is built or run.
pub fn add_modules(snapshot: &Snapshot, language: &Language, toolchain: &Toolchain, key: &mut Key) {
    let of_file = |bytes: &Vec<u8>| -> Vec<String> {
        imported_words(&text::decode(bytes), language)
            .into_iter()
            .map(String::from)
            .collect()
    };
    let modules: Vec<_> = snapshot.files.values().flat_map(of_file).collect();
    toolchain.add_installed(&modules, key);
}
