//! What a program's code says of it.

use std::path::Path;

use judge_base::files;
use judge_base::units::MIB;
use judge_model::{LeftoverKind, Protocol};

/// The code of a source, of a folder of them, or of an executable.
pub struct Code(Vec<u8>);

impl Code {
    pub fn read(program: &Path) -> Self {
        let mut paths = match program.is_dir() {
            true => files::walk(program).unwrap_or_default(),
            false => vec![program.into()],
        };
        // That header holds every sign.
        paths.retain(|path| !path.ends_with("testlib.h"));
        Self(
            paths
                .iter()
                .flat_map(|path| files::read_start(path, 16 * MIB).unwrap_or_default())
                .collect(),
        )
    }

    pub fn has(&self, word: &str) -> bool {
        memchr::memmem::find(&self.0, word.as_bytes()).is_some()
    }

    pub fn has_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.has(word))
    }

    /// The protocol that it names: by a comment such as `protocol: cms`, or by a call or a file
    /// that only this protocol has.
    pub fn named_protocol(&self) -> Option<Protocol> {
        // From the end, since `hydro` begins `hydro-kattis`.
        let mut known = Protocol::ALL.iter().rev();
        if let Some((protocol, ..)) =
            known.find(|(_, name, _)| self.has(&format!(" protocol: {name}")))
        {
            return Some(*protocol);
        }
        let signs: [(&[&str], _); 7] = [
            (&["judgemessage", "validate.h"], Protocol::Kattis),
            (
                &["registerTestlibCmd", "registerInteraction"],
                Protocol::Testlib,
            ),
            (&["registerLemonChecker"], Protocol::Lemon),
            (&["translate:success", "translate:wrong"], Protocol::Cms),
            (&["_eval.score"], Protocol::Arbiter),
            (
                &["\"user_out\"", "'user_out'", "\0user_out\0"],
                Protocol::Syzoj,
            ),
            (&["score.log"], Protocol::Cena),
        ];
        signs
            .into_iter()
            .find(|(signs, _)| self.has_any(signs))
            .map(|(_, protocol)| protocol)
    }

    /// The plain file names with this ending that stand in it between quotes, such as `sum.in`.
    pub fn quoted_names(&self, ending: &str) -> Vec<String> {
        let texts = self
            .0
            .split(|byte| b"\"'\0".contains(byte))
            .filter_map(|text| str::from_utf8(text).ok());
        let is_plain = |stem: &str| {
            (1..100).contains(&stem.len())
                && stem
                    .chars()
                    .all(|it| it.is_alphanumeric() || "_-".contains(it))
        };
        texts
            .filter(|text| text.strip_suffix(ending).is_some_and(is_plain))
            .map(String::from)
            .collect()
    }

    /// Whether a validator may want `--group`. Another might take it for the name of a file.
    pub fn knows_groups(&self) -> bool {
        self.has_any(&["group", "Group", "GROUP", "subtask", "registerValidation"])
    }

    /// What it says of itself, whatever its file is called.
    pub(crate) fn kind(&self) -> Option<LeftoverKind> {
        if self.has("registerInteraction") {
            return Some(LeftoverKind::Interactor);
        }
        let signs = [
            "registerTestlibCmd",
            "registerLemonChecker",
            "judgemessage.txt",
            "translate:success",
            "_eval.score",
            "score.log",
        ];
        self.has_any(&signs).then_some(LeftoverKind::Checker)
    }
}
