//! Public instance sets: Korf's 100 boards of the 15-puzzle, and some of Korf and Felner's 24-puzzle.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use judge_sdk::abi;
use judge_sdk::testing::Trial;

use crate::options::Options;
use crate::table::{Row, Table, mebibytes, seconds};
use crate::{child, clock};

const SOLVER: &str = "pattern-ida";
pub const ALL: &str = "all";
const KORF_BOARDS: usize = 100;

/// A set of instances, and what solving it may cost.
struct Work<'a> {
    file: &'a Path,
    /// Ids with commas between them, or [`ALL`].
    ids: &'static str,
    tables: &'static str,
    memory: u64,
}

struct Cost {
    nodes: u64,
    building_seconds: f64,
    seconds: f64,
    peak_bytes: u64,
}

pub fn measure(table: &mut Table, options: &Options) -> Result<()> {
    let korf = |tables, memory| {
        let file = options.korf.as_deref()?;
        Some(Work {
            file,
            ids: ALL,
            tables,
            memory,
        })
    };
    if table.wants("sliding-korf-small") {
        let name = "Korf's 100, table build included";
        match (korf("standard", 128 << 20), &options.slidy) {
            (Some(work), Some(slidy)) => table.add(against_slidy(name, &work, slidy)?),
            _ => table.skip(name, "needs --korf and --slidy"),
        }
    }
    if table.wants("sliding-korf-large") {
        let name = "Korf's 100, large tables";
        match korf("large", 1 << 30) {
            Some(work) => table.add(count_nodes(name, &work, 2_000_000)?),
            None => table.skip(name, "needs --korf"),
        }
    }
    if table.wants("sliding-24") {
        let name = "24-puzzle 25, 38 and 40, large tables";
        match options.korf_felner.as_deref() {
            Some(file) => {
                let work = Work {
                    file,
                    ids: "25,38,40",
                    tables: "large",
                    memory: 2 << 30,
                };
                table.add(count_nodes(name, &work, 130_000_000)?);
            }
            None => table.skip(name, "needs --korf-felner"),
        }
    }
    if table.wants("sliding-hard") {
        let name = "24-puzzle 30, 32, 37 and 44, large tables";
        match options.korf_felner.as_deref() {
            Some(file) => {
                let work = Work {
                    file,
                    ids: "30,32,37,44",
                    tables: "large",
                    memory: 2 << 30,
                };
                table.add(count_nodes(name, &work, 700_000_000)?);
            }
            None => table.skip(name, "needs --korf-felner"),
        }
    }
    Ok(())
}

fn against_slidy(name: &str, work: &Work, slidy: &str) -> Result<Row> {
    const TARGET: f64 = 8.0;
    let mut words = slidy.split_whitespace();
    let mut command = Command::new(words.next().context("--slidy is empty")?);
    command.args(words).arg(work.file);
    let mut peak_bytes = 0;
    let mut ours = || {
        let cost = work.run()?;
        peak_bytes = peak_bytes.max(cost.peak_bytes);
        Ok(cost.seconds)
    };
    let (before, theirs) =
        clock::interleave(2, &mut ours, || Ok(clock::time_command(&mut command)?.1))?;
    // One more turn puts a run of ours on either side of each of slidy's.
    let ours = before.min(ours()?);
    Ok(Row {
        work: name.into(),
        ours: format!("{}, {}", seconds(ours), mebibytes(peak_bytes)),
        other: format!("{} (slidy)", seconds(theirs)),
        ratio: Some(theirs / ours),
        target: format!("{TARGET}×, {}", mebibytes(work.memory)),
        met: theirs / ours >= TARGET && peak_bytes < work.memory,
    })
}

fn count_nodes(name: &str, work: &Work, target: u64) -> Result<Row> {
    let cost = work.run()?;
    let millions = |nodes: u64| format!("{:.2} M nodes", nodes as f64 / 1e6);
    let instances = read_instances(work.file, work.ids, KORF_BOARDS)?;
    let published: Option<u64> = instances.iter().map(|instance| instance.nodes).sum();
    let (building, searching) = (cost.building_seconds, cost.seconds - cost.building_seconds);
    Ok(Row {
        work: name.into(),
        ours: format!(
            "{}, {} + {}, {}",
            millions(cost.nodes),
            seconds(building),
            seconds(searching),
            mebibytes(cost.peak_bytes)
        ),
        other: published.map_or(String::new(), |nodes| {
            millions(nodes) + " (Korf and Felner)"
        }),
        ratio: published.map(|nodes| nodes as f64 / cost.nodes as f64),
        target: format!("{} M nodes, {}", target / 1_000_000, mebibytes(work.memory)),
        met: cost.nodes < target && cost.peak_bytes < work.memory,
    })
}

impl Work<'_> {
    /// Solves the set in a process of its own, beginning with an empty cache.
    fn run(&self) -> Result<Cost> {
        let file = self.file.to_str().context("the file's name is not UTF-8")?;
        let outcome = child::run(
            "sliding",
            &[file, self.ids, self.tables, &self.memory.to_string()],
        )?;
        let (nodes, building) = outcome.text.split_once(' ').context("no figures")?;
        Ok(Cost {
            nodes: nodes.parse()?,
            building_seconds: building.parse()?,
            seconds: outcome.seconds,
            peak_bytes: outcome.peak_bytes,
        })
    }
}

/// The child's half of [`Work::run`]. It fails on any wrong length.
pub fn task(arguments: &[String]) -> Result<String> {
    let [file, ids, tables, memory] = arguments else {
        bail!("expected a file, ids, tables and memory");
    };
    let (cache, memory) = (tempfile::tempdir()?, memory.parse()?);
    let instances = read_instances(file.as_ref(), ids, KORF_BOARDS)?;
    let trial = |instance: &Instance| {
        let trial = Trial::new("npuzzle", &instance.input).option("tables", tables);
        trial.cache_dir(cache.path()).memory_budget(memory)
    };
    // As in `judge run`, every input is prepared before any is solved.
    let ((), building) = clock::time(|| {
        for instance in &instances {
            let run = trial(instance).prepare(crate::plugin(SOLVER)?);
            ensure!(run.status == abi::OK, "{SOLVER} failed: {}", run.message);
        }
        Ok(())
    })?;
    let mut nodes = 0;
    for instance in &instances {
        let run = crate::solve(SOLVER, &trial(instance))?;
        let (id, moves) = (&instance.id, run.output.lines().next().unwrap_or_default());
        ensure!(
            moves == instance.moves,
            "instance {id}: {moves} moves, not {}",
            instance.moves
        );
        nodes += run.counters["generated"];
    }
    Ok(format!("{nodes} {building}"))
}

pub struct Instance {
    id: String,
    pub input: String,
    pub moves: String,
    /// The nodes that the set's authors generated.
    nodes: Option<u64>,
}

/// Reads square boards whose target is `0 1 2 ...`. [`ALL`] means `all` of them.
pub fn read_instances(file: &Path, ids: &str, all: usize) -> Result<Vec<Instance>> {
    let name = file.display();
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
    let mut instances = Vec::new();
    for (number, line) in (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
    {
        let [id, board, moves, ref rest @ ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("{name}, line {number}: expected an id, a board and moves, separated by tabs");
        };
        if ids == ALL || ids.split(',').any(|wanted| wanted == id) {
            let cells = board.split_whitespace().count();
            let target: String = (0..cells).map(|tile| format!(" {tile}")).collect();
            instances.push(Instance {
                id: id.into(),
                input: format!("{0} {0} {board}{target}", cells.isqrt()),
                moves: moves.into(),
                nodes: rest.first().and_then(|nodes| nodes.parse().ok()),
            });
        }
    }
    let expected = if ids == ALL {
        all
    } else {
        ids.split(',').count()
    };
    let found = instances.len();
    ensure!(
        found == expected,
        "{name} has {found} of the {expected} instances"
    );
    Ok(instances)
}
