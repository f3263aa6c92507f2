//! Finds the files that a JavaScript source requires or imports.

use std::path::{Path, PathBuf};

use judge_base::files::{self, normalise};
use judge_model::Source;

use crate::language::Language;

/// The local files and the packages that `file`, which holds `text`, names.
pub fn required(source: &Source, language: &Language, file: &Path, text: &str) -> Vec<PathBuf> {
    let Some(packages) = &language.package_folder else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for name in specifiers(text) {
        if name.starts_with("./") || name.starts_with("../") {
            let path = normalise(&file.with_file_name(name));
            let endings = ["", ".js", ".json", "/index.js"];
            found
                .extend(endings.map(|ending| PathBuf::from(format!("{}{ending}", path.display()))));
        } else if name.starts_with(|first: char| first.is_alphanumeric() || first == '@') {
            // `lodash/fp` is a file of the package `lodash`, and `@scope/name` is one package.
            let package: PathBuf = name
                .split('/')
                .take(1 + usize::from(name.starts_with('@')))
                .collect();
            let mut places = file
                .ancestors()
                .skip(1)
                .map(|it| it.join(packages).join(&package));
            let folder = places.find(|it| it.is_dir() && source.allows(it));
            found.extend(
                folder
                    .and_then(|it| files::walk(&it).ok())
                    .unwrap_or_default(),
            );
        }
    }
    found.retain(|path| {
        let extension = files::extension(path);
        (extension == "json" || language.extensions.contains(&extension))
            && path.is_file()
            && source.allows(path)
    });
    found
}

/// The quoted names after `require`, `import` and `from`.
fn specifiers(text: &str) -> impl Iterator<Item = &str> {
    let after = ["require", "import", "from"]
        .into_iter()
        .flat_map(|word| text.split(word).skip(1));
    after.filter_map(|rest| {
        rest.trim_start_matches([' ', '('])
            .strip_prefix(['"', '\''])?
            .split(['"', '\''])
            .next()
    })
}
