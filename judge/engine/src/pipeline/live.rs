//! Runs a submission for someone who is watching: what it prints is passed on as it comes.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Result;
use judge_base::files;
use judge_model::messages::{Reason, Size};
use judge_model::{Judgement, Limits, Problem, Verdict};
use judge_run::{Exit, Stdin, Stdout};

use super::execute::{self, Input};
use super::session::Worker;
use super::submission::Submission;
use super::{ending, explain};

/// Where a watched run gets its input.
pub enum LiveInput {
    File(Box<Input>),
    /// What the user types while it runs.
    Keyboard(Box<dyn Read + Send>),
}

impl Submission {
    /// Runs it once, with its output going to `out` and its standard error to the judge's own.
    /// `AC` says only that it ended well.
    pub fn run_live(
        &self,
        worker: &mut Worker,
        problem: &Problem,
        input: LiveInput,
        limits: Limits,
        out: &mut (dyn Write + Send),
    ) -> Result<(Judgement, Exit)> {
        let launch = self.launch().map_err(Judgement::into_error)?;
        worker.runner()?.echoes_stderr = true;
        let (mut reader, writer) = io::pipe()?;
        let (run, printed) = std::thread::scope(|scope| {
            // At the limit the pipe closes, which ends the program.
            let passing = scope.spawn(|| {
                let printed = io::copy(&mut (&mut reader).take(limits.output), out)?;
                Ok::<_, io::Error>(printed + io::copy(&mut reader.take(1), &mut io::sink())?)
            });
            let run = match input {
                LiveInput::File(input) => self
                    .run_into(worker, problem, &input, limits, Some(&writer), &mut |_| {})
                    .map(|run| (run.exit, run.failure, Some((run.traces, run.output))))
                    .map_err(Judgement::into_error),
                LiveInput::Keyboard(keyboard) => self
                    .run_typed(worker, problem, keyboard, limits, &writer)
                    .map(|(exit, failure)| (exit, failure, None)),
            };
            drop(writer);
            (
                run,
                passing
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            )
        });
        worker.runner()?.echoes_stderr = false;
        let (printed, (exit, mut failure, left)) = (printed?, run?);
        let (mut traces, output): (Option<_>, Option<PathBuf>) = left.unzip();
        if let Some(output) = output.filter(|_| printed == 0) {
            io::copy(&mut files::open(&output)?, out)?;
        }
        traces
            .iter_mut()
            .for_each(|traces| traces.printed = printed > 0);
        if printed > limits.output {
            let why = Reason::Output {
                limit: Size(limits.output),
            };
            failure = Some(Judgement::new(Verdict::Ole, why));
        }
        let mut judgement = failure.unwrap_or_else(Judgement::accepted);
        // Standard error has been seen already.
        judgement.evidence.clear();
        let is_contained = worker.session.contained;
        let (judgement, _) = explain::with_hints(
            judgement,
            launch,
            false,
            &exit,
            traces.as_ref(),
            is_contained,
        );
        Ok((judgement, exit))
    }

    fn run_typed(
        &self,
        worker: &mut Worker,
        problem: &Problem,
        mut keyboard: Box<dyn Read + Send>,
        limits: Limits,
        output: &io::PipeWriter,
    ) -> Result<(Exit, Option<Judgement>)> {
        let launch = self.launch().map_err(Judgement::into_error)?;
        let limits = ending::limits_for(launch, limits);
        let (input, mut typed) = io::pipe()?;
        // Never joined: the program may end while this still waits for a key.
        std::thread::Builder::new().spawn(move || io::copy(&mut keyboard, &mut typed))?;
        let exit = worker.only_once(|worker| {
            let runner = worker.runner()?;
            let process = execute::submission_process(
                launch,
                problem,
                &Input::default(),
                limits,
                &runner.fresh_folder()?,
            )?;
            runner.run(process, Stdin::Pipe(&input), Stdout::Pipe(output))
        })?;
        let failure = ending::failure(&exit, launch, limits);
        Ok((exit, failure))
    }
}
