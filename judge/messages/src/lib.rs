//! Why a verdict fell, as data. The words are in `locales/`, with one folder for each language.
//!
//! A variant of [`Reason`], [`Flaw`], [`Hint`], [`Label`], [`Notice`] or [`Advice`] names a Fluent message, and its fields are that
//! message's variables. A field that comes from test data has the type [`Secret`]. Where a reader may
//! not see it, the message's attribute `.hidden` is used, or else the message is left out.

mod explanation;
mod flaw;
mod hint;
mod label;
mod locale;
mod notice;
mod page;
mod reason;
#[cfg(test)]
mod tests;
mod value;
mod wording;

pub use explanation::Explanation;
pub use flaw::Flaw;
pub use hint::{Advice, Hint};
pub use label::Label;
pub use locale::Locale;
pub use notice::Notice;
pub use page::Phrases;
pub use reason::Reason;
pub use value::{Secret, Size, Time};
pub use wording::Reader;
