//! The language of this run. The command line serves one user, so it has one language.

use std::sync::OnceLock;

use judge_model::Locale;

use crate::options::one_of;

static CHOSEN: OnceLock<Locale> = OnceLock::new();

#[derive(clap::Args)]
pub struct LocaleOption {
    /// The language of reasons, statements and lessons [default: the system's]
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

pub fn get() -> Locale {
    let of_system = || sys_locale::get_locale().and_then(|tag| Locale::of_tag(&tag));
    *CHOSEN.get_or_init(|| of_system().unwrap_or(Locale::English))
}
