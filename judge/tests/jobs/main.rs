//! Two jobs run at once in one process. One is cancelled, and the other's results are whole.
//!
//! The engine starts its own program as a supervisor, so this test has a `main` of its own.

mod support;

use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;
use judge_engine::Machine;
use judge_model::{Event, Events, Verdict};
use judge_run::Cancel;

const CASES: usize = 40;

fn main() -> Result<ExitCode> {
    support::host(one_of_two_jobs_is_cancelled)
}

fn channel() -> (Events, Receiver<Event>) {
    let (sender, receiver) = mpsc::channel();
    (Events::new(move |event| _ = sender.send(event)), receiver)
}

fn one_of_two_jobs_is_cancelled(folder: &Path) -> Result<()> {
    let [sleeper, echo, one, many] =
        ["sleeper.sh", "echo.sh", "one.zip", "many.zip"].map(|name| folder.join(name));
    std::fs::write(&sleeper, "sleep 100")?;
    std::fs::write(&echo, "cat")?;
    support::write_zip(&one, 1)?;
    support::write_zip(&many, CASES)?;

    let (machine, cancel) = (Machine::new(Some(2)), Cancel::default());
    let ((slow_events, slow_news), (quick_events, quick_news)) = (channel(), channel());
    let (slow, quick) = std::thread::scope(|scope| {
        let slow = scope
            .spawn(|| support::test_job(&machine, &sleeper, &one, &slow_events, cancel.clone()));
        slow_news
            .iter()
            .find(|event| matches!(event, Event::CaseStarted { .. }));
        let quick = scope
            .spawn(|| support::test_job(&machine, &echo, &many, &quick_events, Cancel::default()));
        quick_news
            .iter()
            .find(|event| matches!(event, Event::Judged { .. }));
        assert!(!slow.is_finished(), "the jobs did not run at once");
        cancel.cancel();
        (slow.join().unwrap(), quick.join().unwrap())
    });

    assert_eq!(
        slow.err().map(|error| error.to_string()).as_deref(),
        Some("cancelled")
    );
    assert_eq!(
        Vec::from_iter(quick?.results.iter().map(|row| row.verdict)),
        [Verdict::Ac; CASES]
    );
    let judged = |news: Receiver<Event>| {
        news.try_iter()
            .filter(|event| matches!(event, Event::Judged { .. }))
            .count()
    };
    assert_eq!(
        [judged(slow_news), judged(quick_news)],
        [0, CASES - 1],
        "each job has its own events"
    );

    let unpacked = walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .find(|entry| entry.file_name() == "0.in");
    assert!(unpacked.is_none(), "a job has left {unpacked:?}");
    let again = support::test_job(&machine, &echo, &one, &quick_events, Cancel::default())?;
    assert_eq!(again.results[0].verdict, Verdict::Ac);
    println!("test one_of_two_jobs_is_cancelled ... ok");
    Ok(())
}
