//! A reason with its hints.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::hint::{Advice, Hint};
use crate::locale::Locale;
use crate::reason::Reason;
use crate::value::Secret;
use crate::wording::{Reader, Wording};

/// Its parts are kept as they are saved, so results still open after a kind of reason has been retired.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

impl From<Reason> for Explanation {
    fn from(reason: Reason) -> Self {
        Self::of(reason)
    }
}

impl From<Hint> for Explanation {
    fn from(hint: Hint) -> Self {
        Self::of(hint)
    }
}

impl From<Advice> for Explanation {
    fn from(advice: Advice) -> Self {
        Self::of(json!({"coach": advice}))
    }
}

/// Nothing is known of what a plain text holds, so it counts as test data.
impl From<String> for Explanation {
    fn from(text: String) -> Self {
        match text.is_empty() {
            true => Self::default(),
            false => Reason::Text { text: Secret(text) }.into(),
        }
    }
}

impl From<&str> for Explanation {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Explanation {
    fn from(part: Option<T>) -> Self {
        part.map(Into::into).unwrap_or_default()
    }
}
