//! The conventions of checkers and interactors: how each is called, and how its reply is read.
//!
//! A new one is a file here, a name in [`Protocol`], and a line in [`of`].

mod arbiter;
mod call;
mod cena;
mod cms;
mod hustoj;
mod hydro;
mod hydro_kattis;
mod kattis;
mod lemon;
mod lemon_testlib;
mod nowcoder;
mod qduoj;
mod sio2;
mod syzoj;
mod testlib;
#[cfg(test)]
mod tests;
mod uoj;

use std::path::Path;

use judge_model::{Judgement, Protocol};

pub use call::{Call, Reply, Tone};
pub use hydro::DIRECTIVES as HYDRO_DIRECTIVES;
pub use kattis::{RIGHT as KATTIS_RIGHT, WRONG as KATTIS_WRONG};

use super::tool::Invocation;

/// The file in which a testlib interactor leaves the output for the checker.
pub const INTERACTOR_LOG: &str = "interactor.log";

pub trait Convention {
    /// How a checker is called. Most take testlib's `INPUT OUTPUT ANSWER`.
    fn checker(&self, call: &Call, output: &Path) -> Invocation {
        Invocation::of([call.input, output, call.answer])
    }

    /// How an interactor is called.
    fn interactor(&self, call: &Call) -> Invocation {
        Invocation::of([call.input, &call.folder.join(INTERACTOR_LOG), call.answer])
    }

    /// The verdict of a checker or an interactor that has ended by itself.
    fn verdict(&self, call: &Call, reply: &Reply) -> Judgement;

    /// Whether an exit with 0 is all that it needs to accept. Any program can do that by chance.
    fn accepts_by_exit_code(&self) -> bool {
        false
    }
}

pub fn of(protocol: Protocol) -> &'static dyn Convention {
    match protocol {
        Protocol::Testlib => &testlib::Testlib,
        Protocol::Kattis => &kattis::Kattis,
        Protocol::Lemon => &lemon::Lemon,
        Protocol::Cms => &cms::Cms,
        Protocol::Sio2 => &sio2::Sio2,
        Protocol::Syzoj => &syzoj::Syzoj,
        Protocol::Hustoj => &hustoj::Hustoj,
        Protocol::Qduoj => &qduoj::Qduoj,
        Protocol::Nowcoder => &nowcoder::Nowcoder,
        Protocol::Arbiter => &arbiter::Arbiter,
        Protocol::Cena => &cena::Cena,
        Protocol::Hydro => &hydro::Hydro,
        Protocol::HydroKattis => &hydro_kattis::HydroKattis,
        Protocol::LemonTestlib => &lemon_testlib::LemonTestlib,
        Protocol::Uoj => &uoj::Uoj,
    }
}
