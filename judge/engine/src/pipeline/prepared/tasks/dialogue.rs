//! The pipes between a program and an interactor, and what the judge hears on them.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;

use judge_base::text;
use judge_run::Partner;

use crate::pipeline::conventions::HYDRO_DIRECTIVES;

/// How much of a dialogue is kept.
const MOST_BYTES: usize = 1 << 15;
const MOST_LINES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    Solver,
    Judge,
}

/// One direction of the talk: a pipe, or two with a listener between them.
pub struct Channel {
    pub reader: PipeReader,
    pub writer: PipeWriter,
    pub relay: Option<(JoinHandle<()>, Partner)>,
}

impl Channel {
    pub fn new(speaker: Speaker, dialogue: Option<Dialogue>) -> io::Result<Self> {
        let (mut heard, writer) = io::pipe()?;
        let Some(dialogue) = dialogue else {
            return Ok(Self {
                reader: heard,
                writer,
                relay: None,
            });
        };
        let (reader, mut onward) = io::pipe()?;
        let (introduce, introduction) = mpsc::channel();
        let relay = std::thread::Builder::new().spawn(move || {
            let _ = introduce.send(Partner::this_thread());
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = heard.read(&mut chunk) {
                dialogue.record(speaker, &chunk[..length]);
                let _ = onward.write_all(&chunk[..length]);
            }
        })?;
        Ok(Self {
            reader,
            writer,
            relay: Some((relay, introduction.recv().map_err(io::Error::other)?)),
        })
    }
}

#[derive(Clone, Default)]
pub struct Dialogue(Arc<Mutex<Heard>>);

#[derive(Default)]
struct Heard {
    turns: Vec<(Speaker, Vec<u8>)>,
    /// The solver's last few bytes, in lower case, since a word may come in two pieces.
    tail: Vec<u8>,
    has_directive: bool,
}

impl Dialogue {
    fn heard(&self) -> MutexGuard<'_, Heard> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self, speaker: Speaker, bytes: &[u8]) {
        let Heard {
            turns,
            tail,
            has_directive,
        } = &mut *self.heard();
        if speaker == Speaker::Solver {
            tail.extend(bytes.iter().map(u8::to_ascii_lowercase));
            *has_directive |= HYDRO_DIRECTIVES
                .iter()
                .any(|it| memchr::memmem::find(tail, it.as_bytes()).is_some());
            tail.drain(..tail.len().saturating_sub(8));
        }
        if turns.len() > MOST_LINES {
            return;
        }
        match turns.last_mut() {
            Some((last, said)) if *last == speaker && said.len() > MOST_BYTES => {}
            Some((last, said)) if *last == speaker => said.extend(bytes),
            _ => turns.push((speaker, bytes.into())),
        }
    }

    /// Whether the solver has said a word by which Hydro's interactors give points.
    pub fn has_directive(&self) -> bool {
        self.heard().has_directive
    }

    pub fn text(&self) -> String {
        let mut lines = String::new();
        for (speaker, said) in &self.heard().turns {
            let name = if *speaker == Speaker::Solver {
                "solver"
            } else {
                " judge"
            };
            lines.extend(
                text::decode(said)
                    .lines()
                    .map(|line| format!("{name}: {line}\n")),
            );
        }
        text::head(&lines, MOST_LINES)
    }
}
