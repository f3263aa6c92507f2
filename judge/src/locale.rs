//! The language of this run. The command line serves one user, so it has one language.

use std::ffi::OsString;
use std::sync::OnceLock;

use judge_model::Locale;

use crate::options::one_of;

static CHOSEN: OnceLock<Locale> = OnceLock::new();

#[derive(clap::Args)]
pub struct LocaleOption {
    /// The language of reports, statements and lessons [default: the system's]
    #[arg(long, global = true, value_parser = one_of(Locale::ALL))]
    locale: Option<Locale>,
}

impl LocaleOption {
    pub fn apply(&self) {
        if let Some(locale) = self.locale {
            CHOSEN.get_or_init(|| locale);
        }
    }
}

/// Takes `--locale` from a command line that asks for help, and so is not parsed to its end.
pub fn apply_from(arguments: &[OsString]) {
    let words = arguments
        .iter()
        .flat_map(|it| it.to_str())
        .flat_map(|it| it.splitn(2, '='));
    let locale = words
        .skip_while(|word| *word != "--locale")
        .nth(1)
        .and_then(Locale::of_tag);
    LocaleOption { locale }.apply();
}

pub fn get() -> Locale {
    let of_system = || sys_locale::get_locale().and_then(|tag| Locale::of_tag(&tag));
    *CHOSEN.get_or_init(|| of_system().unwrap_or(Locale::English))
}
