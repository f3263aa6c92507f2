//! A reason with its hints.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::locale::Locale;
use crate::wording::{Reader, Wording};

/// Its parts are kept as they are saved, so results still open after a kind of reason has been retired.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Explanation(Vec<Value>);

impl Explanation {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, part: impl Into<Self>) {
        self.0.append(&mut part.into().0);
    }

    /// As [`Explanation::add`], for use in an expression.
    pub fn and(mut self, part: impl Into<Self>) -> Self {
        self.add(part);
        self
    }

    /// What this reader is told. `None` where it has a part that this judge has no words for.
    pub fn word(&self, locale: Locale, reader: Reader) -> Option<String> {
        Wording { locale, reader }
            .of_parts(&self.0)
            .ok()
            .map(Option::unwrap_or_default)
    }

    /// What whoever runs the judge is told.
    pub fn in_locale(&self, locale: Locale) -> String {
        self.word(locale, Reader::Owner).unwrap_or_default()
    }

    /// Its English words, and itself unless it is only a plain text. Saved results hold both.
    pub fn into_saved(self) -> (String, Self) {
        let is_plain = matches!(&self.0[..], [only] if only["kind"] == "text");
        (
            self.to_string(),
            if is_plain { Self::default() } else { self },
        )
    }

    /// Replaces words that were saved beside it, unless it is empty or of an unknown kind.
    pub fn reword(&self, saved: &mut String, locale: Locale) {
        if let Some(words) = self.word(locale, Reader::Owner).filter(|it| !it.is_empty()) {
            *saved = words;
        }
    }

    pub(crate) fn of(part: impl Serialize) -> Self {
        Self(Vec::from_iter(serde_json::to_value(part)))
    }
}

/// In English, with nothing left out.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .word(Locale::English, Reader::Owner)
                .unwrap_or_default(),
        )
    }
}

impl std::error::Error for Explanation {}

impl<T: Into<Self>> From<Option<T>> for Explanation {
    fn from(part: Option<T>) -> Self {
        part.map(Into::into).unwrap_or_default()
    }
}
