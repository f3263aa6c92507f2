//! The verdict that follows from how a process ended. A pure function, with no I/O.

use std::time::Duration;

use judge_base::text;
use judge_base::units::{self, MIB};
use judge_build::Launch;
use judge_model::{Judgement, Limits, Subject, Verdict};
use judge_run::{Crash, Exit, ExitKind, Stop};
use judge_sdk::abi;

use super::sanitizer::Finding;

/// A run is stopped at this multiple of the time limit. Stopping later than the
/// limit tells a near miss, which is measured again, from a clear one.
pub const OVERRUN: f64 = 1.25;
/// The same, in a group that a solver declares too slow. A near miss there is excused like a clear one.
pub const DECLARED_OVERRUN: f64 = 1.02;
/// The processes and threads that a program may have at once.
pub const MAX_TASKS: u64 = 128;
/// A time from this share of the limit up is too close to call on a busy machine.
const CLOSE: f64 = 0.9;

/// The limits that a solver runs under. A problem may give its language more.
/// Sanitizers cost time and memory, so they get more.
pub fn limits_for(launch: &Launch, mut limits: Limits) -> Limits {
    if let Some(factor) = launch.program().and_then(|it| it.time_factor) {
        (limits.time, limits.wall) = (
            limits.time.mul_f64(factor),
            limits.wall.map(|wall| wall.mul_f64(factor)),
        );
    }
    if let Some(factor) = launch.program().and_then(|it| it.memory_factor) {
        limits.memory = (limits.memory as f64 * factor) as u64;
    }
    match launch.program() {
        Some(program) if program.sanitized => Limits {
            time: limits.time * 4,
            wall: limits.wall.map(|wall| wall * 4),
            memory: limits.memory * 4 + 256 * MIB,
            ..limits
        },
        _ => limits,
    }
}

/// The memory that a solver's runtime takes on top of the limit.
pub fn allowance(launch: &Launch) -> u64 {
    launch
        .program()
        .map_or(0, |program| program.memory_allowance)
}

/// Whether other runs beside this one could have changed its verdict.
pub fn is_close_call(exit: &Exit, limits: Limits) -> bool {
    let is_late = exit.stopped == Some(Stop::Wall) || exit.own_wall() > limits.wall();
    let is_near = (limits.time.mul_f64(CLOSE)..=limits.time.mul_f64(OVERRUN)).contains(&exit.cpu);
    // A program that only sleeps would be just as late alone.
    let was_crowded = is_late && exit.cpu + exit.starved > exit.wall / 10;
    matches!(exit.stopped, None | Some(Stop::Wall)) && (is_near || was_crowded)
}

/// Whether something that is not the program's fault may have made it fail, unseen.
pub fn was_disturbed(exit: &Exit) -> bool {
    exit.was_paused || exit.disk_was_small
}

/// The verdict, unless the run ended well and its output must decide.
pub fn failure(exit: &Exit, launch: &Launch, limits: Limits) -> Option<Judgement> {
    if let Some(reason) = &exit.report.unloadable {
        return Some(Judgement::new(Verdict::Ce, reason));
    }
    let stderr = text::decode(&exit.stderr);
    let mut judgement = (too_much_output(exit, limits)
        .map(|why| Judgement::new(Verdict::Ole, why)))
    .or_else(|| {
        too_much_memory(exit, launch, limits, &stderr).map(|why| Judgement::new(Verdict::Mle, why))
    })
    .or_else(|| too_much_time(exit, limits).map(|why| Judgement::new(Verdict::Tle, why)))
    .or_else(|| crash(exit, launch, &stderr).map(|why| Judgement::new(Verdict::Re, why)))?;
    if judgement.verdict == Verdict::Re && lacked_shared_memory(&stderr) {
        let why = "it needs /dev/shm or a socket, which this kernel cannot give a contained program; --sandbox off runs it";
        return Some(judgement.blame(why));
    }
    Some(
        match launch.program().and_then(|it| Finding::read(it, &stderr)) {
            Some(finding) => {
                judgement.evidence.push(finding.evidence());
                judgement
            }
            None => judgement.with_excerpt(
                Subject::StandardError,
                "standard error",
                text::tail(&stderr, 8),
            ),
        },
    )
}

fn too_much_output(exit: &Exit, limits: Limits) -> Option<String> {
    match exit.stopped? {
        Stop::File => Some(format!(
            "it wrote more than the limit of {}; does a loop never end?",
            units::size(limits.output)
        )),
        Stop::Disk => Some(format!(
            "its files exceeded the limit of {}, or of {} files",
            units::size(limits.output),
            judge_run::MAX_FILES
        )),
        _ => None,
    }
}

fn too_much_memory(exit: &Exit, launch: &Launch, limits: Limits, stderr: &str) -> Option<String> {
    let limit = units::size(limits.memory);
    if exit.memory > limits.memory + allowance(launch) {
        let how_much = if exit.stopped.is_some() {
            "it was stopped at"
        } else {
            "it used"
        };
        // A stack overflow ends as a crash just past the limit, often between two looks.
        let is_stack = exit.stack > exit.memory / 2
            || (exit.status == ExitKind::Crash(Crash::BAD_ACCESS) && exit.stack > MIB);
        let cause = if is_stack {
            "; most of it is stack: is a recursion too deep, or endless?"
        } else {
            ""
        };
        return Some(format!(
            "{how_much} {} of memory, over the limit of {limit}{cause}",
            units::size(exit.memory)
        ));
    }
    if exit.report.status == Some(abi::TOO_LARGE) {
        return Some(format!("it declined: {}", exit.report.explanation));
    }
    let rust_sign = ["memory allocation of ".to_owned()];
    let signs = launch
        .program()
        .map_or(&rust_sign[..], |program| &program.out_of_memory);
    let sign = signs.iter().find(|sign| {
        exit.stopped.is_none() && !exit.succeeded() && stderr.contains(sign.as_str())
    })?;
    let line = stderr
        .lines()
        .find(|line| line.contains(sign.trim()))
        .unwrap_or_default();
    Some(format!(
        "it asked for more memory than the limit of {limit}: {}",
        text::shorten(line.trim(), 200)
    ))
}

fn too_much_time(exit: &Exit, limits: Limits) -> Option<String> {
    // To the millisecond, so that 1.002 s does not read as 1 s.
    let exact = |time: Duration| {
        format!(
            "{} s",
            units::decimal((time.as_secs_f64() * 1e3).ceil() / 1e3, 3)
        )
    };
    let (cpu, limit) = (exact(exit.cpu), exact(limits.time));
    if exit.cpu > limits.time {
        let how = if exit.stopped.is_some() {
            "it was stopped after"
        } else {
            "it finished, but took"
        };
        return Some(format!(
            "{how} {cpu} of CPU time, over the limit of {limit}"
        ));
    }
    (exit.stopped == Some(Stop::Wall) || exit.own_wall() > limits.wall()).then(|| {
        let cause = if exit.cpu < exit.own_wall() / 2 {
            ": it was sleeping, or waiting for something"
        } else {
            ""
        };
        format!(
            "it exceeded the wall limit of {} with {cpu} of CPU time{cause}",
            exact(limits.wall())
        )
    })
}

fn crash(exit: &Exit, launch: &Launch, stderr: &str) -> Option<String> {
    if exit.stopped == Some(Stop::Tasks) {
        return Some(format!(
            "it started more than the limit of {MAX_TASKS} processes and threads"
        ));
    }
    let mut message = match (exit.status, exit.report.status) {
        (ExitKind::Code(0), _) => return None,
        (ExitKind::Code(_), Some(status)) => {
            match (own_words(launch, stderr), exit.report.explanation.as_str()) {
                (Some(panic), _) => return Some(format!("the solver {panic}")),
                (None, "") => format!("the solver returned the status {status}"),
                (None, explanation) => format!("the solver failed: {explanation}"),
            }
        }
        (ExitKind::Code(code), None) => {
            let cause = own_words(launch, stderr).or_else(|| usual_cause(code, stderr));
            format!(
                "exit code {code}: {}",
                cause.unwrap_or_else(|| "a program must end by returning 0".into())
            )
        }
        (ExitKind::Crash(crash), _) => {
            let (name, usual) = (crash.name(), crash.usual_cause());
            format!(
                "killed by {name}: {}",
                own_words(launch, stderr).unwrap_or_else(|| usual.into())
            )
        }
    };
    if exit.tasks >= MAX_TASKS {
        message += &format!("; it had reached the limit of {MAX_TASKS} processes and threads");
    }
    Some(message)
}

/// Whether Python's `multiprocessing` could not make its locks, or start its server.
fn lacked_shared_memory(stderr: &str) -> bool {
    let is_refused = ["PermissionError", "FileNotFoundError"]
        .iter()
        .any(|sign| stderr.contains(sign));
    is_refused
        && ["SemLock(", "multiprocessing/forkserver.py"]
            .iter()
            .any(|sign| stderr.contains(sign))
}

/// The line in which a runtime or a sanitizer says what went wrong.
fn own_words(launch: &Launch, stderr: &str) -> Option<String> {
    let lines: Vec<_> = stderr
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let from = |sign: &str| {
        let index = lines.iter().position(|line| line.contains(sign))?;
        Some((
            lines[index],
            lines.get(index + 1).copied().unwrap_or_default(),
        ))
    };
    if let Some(finding) = launch.program().and_then(|it| Finding::read(it, stderr)) {
        return Some(finding.to_string());
    }
    let words = if let Some((line, next)) = from("panicked at ") {
        format!("{} {next}", &line[line.find("panicked at ")?..])
    } else if from("Traceback (most recent call last)").is_some() {
        let place = lines
            .iter()
            .rev()
            .find_map(|line| line.split_once("\", line ")?.1.split(',').next());
        format!(
            "{}{}",
            lines.last()?,
            place.map_or(String::new(), |line| format!(", on line {line}"))
        )
    } else if let Some((line, _)) = from("Error: Main method ") {
        // Java's advice goes on for some lines, and ends with JavaFX.
        let fault = line
            .trim_start_matches("Error: Main")
            .split(", please")
            .next()?;
        format!("`main`{fault}; it needs `public static void main(String[] args)`")
    } else if let Some((line, next)) =
        from("Exception in thread ").or_else(|| from("terminate called after throwing"))
    {
        format!("{line} {next}")
    } else if let Some((_, exception)) = from("Unhandled Exception:") {
        exception.into()
    } else if from("Node.js v").is_some() {
        from("Error: ").or_else(|| from("Error ["))?.0.into()
    } else if from("goroutine ").is_some() {
        from("panic: ").or_else(|| from("fatal error: "))?.0.into()
    } else {
        from("Assertion ")
            .or_else(|| from("stack smashing"))
            .or_else(|| from("overflowed its stack"))?
            .0
            .into()
    };
    Some(text::shorten(&words, 300))
}

/// What an exit code means in Free Pascal, or else the last line of standard error.
fn usual_cause(code: i32, stderr: &str) -> Option<String> {
    // Any program may exit with a small number.
    let is_pascal = stderr.contains(&format!("Runtime error {code} "));
    let pascal = match code {
        2 | 3 if is_pascal => "a file was not found; check the name in `assign`",
        5 if is_pascal => "a file cannot be opened",
        100 if is_pascal => "reading past the end of a file",
        102..=105 if is_pascal => {
            "a file that is not open; is `assign`, `reset` or `rewrite` missing?"
        }
        106 if is_pascal => "reading a number where the input has none",
        200 => "a division by zero",
        201 => "an index or a value out of range",
        202 => "a stack overflow",
        215 => "an arithmetic overflow",
        216 => "a bad memory access",
        217 => "an unhandled exception",
        _ => {
            let last = stderr.lines().rfind(|line| !line.trim().is_empty());
            return last.map(|line| text::shorten(line.trim(), 200));
        }
    };
    Some(format!("in Pascal, {pascal}"))
}

/// How a thread crashed, in a program that still exited with 0.
pub fn crash_of_thread(exit: &Exit, launch: &Launch) -> Option<String> {
    let stderr = text::decode(&exit.stderr);
    let has_crashed = launch
        .program()?
        .crashed
        .iter()
        .any(|sign| has_sign(&stderr, sign));
    own_words(launch, &stderr).filter(|_| has_crashed && exit.succeeded())
}

/// Whether a runtime's sign of trouble is on standard error, and not just quoted from an output.
pub fn has_sign(stderr: &str, sign: &str) -> bool {
    let is_verdict = |line: &str| line.starts_with("wrong ") || line.starts_with("ok ");
    stderr.contains(sign) && !stderr.lines().next().is_some_and(is_verdict)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(exit: Exit) -> Option<Verdict> {
        failure(
            &exit,
            &Launch::Program(Default::default()),
            Limits::default(),
        )
        .map(|judgement| judgement.verdict)
    }

    #[test]
    fn a_limit_may_be_reached_but_not_exceeded() {
        let (second, memory) = (Duration::from_secs(1), 256 * MIB);
        assert_eq!(
            verdict(Exit {
                cpu: second,
                memory,
                ..Exit::default()
            }),
            None
        );
        assert_eq!(
            verdict(Exit {
                cpu: second + Duration::from_micros(1),
                ..Exit::default()
            }),
            Some(Verdict::Tle)
        );
        assert_eq!(
            verdict(Exit {
                memory: memory + 1024,
                ..Exit::default()
            }),
            Some(Verdict::Mle)
        );
    }

    #[test]
    fn an_exceeded_limit_outranks_the_crash_that_followed() {
        let crashed = Exit {
            status: ExitKind::Crash(Crash::BAD_ACCESS),
            ..Exit::default()
        };
        assert_eq!(verdict(crashed.clone()), Some(Verdict::Re));
        assert_eq!(
            verdict(Exit {
                memory: 300 * MIB,
                ..crashed.clone()
            }),
            Some(Verdict::Mle)
        );
        assert_eq!(
            verdict(Exit {
                stopped: Some(Stop::File),
                ..crashed
            }),
            Some(Verdict::Ole)
        );
    }

    #[test]
    fn only_near_misses_and_starved_runs_are_close_calls() {
        let ms = Duration::from_millis;
        let is_close = |cpu, stopped, starved| {
            is_close_call(
                &Exit {
                    cpu: ms(cpu),
                    wall: ms(3000),
                    stopped,
                    starved: ms(starved),
                    ..Exit::default()
                },
                Limits::default(),
            )
        };
        assert!(
            is_close(950, None, 0)
                && is_close(1100, None, 0)
                && is_close(600, Some(Stop::Wall), 2400)
        );
        assert!(
            !is_close(800, None, 0)
                && !is_close(1251, Some(Stop::Cpu), 0)
                && !is_close(1, Some(Stop::Wall), 0)
        );
    }
}
