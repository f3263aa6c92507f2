//! `judge doctor`: what works on this machine.

use anyhow::Result;
use judge_base::text::show_path;
use judge_build::{Cache, Languages};
use judge_engine::Sandbox;
use judge_engine::workflows::doctor::{self, Health};
use judge_model::results::Status;
use judge_report::terminal::style::*;
use judge_run::{FileGuard, Guarantee};

use crate::options::{SessionOptions, SourceOptions};
use crate::output::Format;
use crate::stdout;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    session: SessionOptions,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let missing = judge_run::missing_guarantees();
        // Only the judge's own empty programs run here.
        if !missing.is_empty() && self.session.sandbox == Sandbox::Auto {
            self.session.sandbox = Sandbox::Off;
        }
        let session = self
            .session
            .start(&SourceOptions::default(), &Format::Text.events())?;
        let mut page = Page::new(stdout::width());
        let mut table = vec![header(["language", "files", "state", "detail"])];
        for (language, health) in doctor::try_languages(&session)? {
            let (state, style, detail) = match health {
                Health::Missing(advice) => ("missing", EXCUSED, advice),
                Health::Broken(fault) => ("broken", BAD, fault),
                Health::Works(version) => ("works", GOOD, version),
            };
            let extensions = format!(".{}", language.extensions.join(" ."));
            table.push(vec![
                Cell::new(&language.name, BOLD),
                Cell::new(extensions, PLAIN),
                Cell::new(state, style),
                Cell::new(detail, PLAIN),
            ]);
        }
        page.table(0, &table);
        page.gap();

        for (name, guarantee) in [
            ("files", Guarantee::Files),
            ("network", Guarantee::Network),
            ("signals", Guarantee::Signals),
        ] {
            let state = if missing.contains(&guarantee) {
                Cell::new(format!("missing: {guarantee}"), BAD)
            } else if guarantee == Guarantee::Files {
                Cell::new(
                    format!("works, by {}", FileGuard::of_this_machine().name()),
                    GOOD,
                )
            } else {
                Cell::new("works", GOOD)
            };
            page.paragraph(
                0,
                &[Cell::new(format!("containment of {name}:"), PLAIN), state],
            );
        }
        let cargo = which::which("cargo").map_or(
            Cell::new("missing: install Rust from rustup.rs", EXCUSED),
            |_| Cell::new("found", GOOD),
        );
        page.paragraph(0, &[Cell::new("cargo, for Rust plugins:", PLAIN), cargo]);
        page.say(0, format!("cores: {}", judge_run::cores()), PLAIN);
        for (name, path) in [
            ("cache", Cache::location()),
            ("your languages", Languages::user_file()),
        ] {
            page.say(
                0,
                format!(
                    "{name}: {}",
                    path.as_deref()
                        .map_or("none, since HOME is not set".into(), show_path)
                ),
                PLAIN,
            );
        }
        stdout::print(&page.finish()).map(|()| Status::Passed)
    }
}
