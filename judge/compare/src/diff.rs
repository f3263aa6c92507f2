//! Matches the lines of the output with those of the answer, from the first difference on.

use judge_base::text::Encoding;
use judge_model::messages::{Explanation, Hint, Label, Secret};
use judge_model::{Comparison, DiffLine, Side, Spacing};
use similar::{Algorithm, DiffTag};

use super::difference::{Excerpt, common_start, is_space};
use super::marks::{self, words};
use super::tokens::compare_words;

/// Files of up to this many lines are shown whole.
const SHORT: usize = 20;
/// Of longer ones, so many lines are compared, and so many rows of the diff are shown.
const COMPARED: usize = 400;
const SHOWN: usize = 16;
/// The equal lines that are shown around a change.
const CONTEXT: usize = 2;

#[derive(Default)]
pub struct Diff {
    pub lines: Vec<DiffLine>,
    pub summary: Explanation,
    /// Says so where the first difference is a whole line that is missing or extra.
    pub hint: Option<Hint>,
}

/// One step down the two files. The numbers are indices into their lines.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Same(usize),
    Changed { answer: usize, output: usize },
    Missing(usize),
    Extra(usize),
}

impl Step {
    fn differs(&self) -> bool {
        !matches!(self, Self::Same(_))
    }
}

/// The lines of one file, from a given one on. Each keeps its line break.
struct Lines {
    lines: Vec<String>,
    /// Whether the last of them is the file's last.
    has_end: bool,
    encoding: Option<Encoding>,
}

impl Lines {
    /// `None` where line `first` lies before the excerpt.
    fn from(first: u64, excerpt: &Excerpt, comparison: Comparison) -> Option<Self> {
        let text = [&*excerpt.before, &excerpt.after].concat();
        let above = excerpt.before.matches('\n').count();
        let skipped = above.checked_sub((excerpt.line - first) as usize)?;
        let mut lines: Vec<_> = text
            .split_inclusive('\n')
            .skip(skipped)
            .take(COMPARED + 1)
            .map(String::from)
            .collect();
        let has_end = excerpt.has_end && lines.len() <= COMPARED;
        if !has_end && lines.len() > 1 {
            lines.pop();
        }
        if has_end && !counts_blanks(comparison) {
            while lines.pop_if(|line| line.chars().all(is_space)).is_some() {}
        }
        if skipped == 0
            && !excerpt.has_start
            && let Some(line) = lines.first_mut()
        {
            line.insert(0, '…');
        }
        Some(Self {
            lines,
            has_end,
            encoding: excerpt.encoding,
        })
    }

    /// What must be the same for two lines to be equal.
    fn keys(&self, comparison: Comparison) -> Vec<(String, Option<&'static str>)> {
        let key = |line: &String| {
            let text = match comparison {
                Comparison::Lines => line.trim_end_matches([' ', '\t', '\r', '\n']).into(),
                Comparison::Tokens(rules) if !counts_blanks(comparison) => {
                    let joined = words(line).collect::<Vec<_>>().join(" ");
                    if rules.ignore_case {
                        joined.to_ascii_lowercase()
                    } else {
                        joined
                    }
                }
                Comparison::Tokens(rules) if rules.spacing != Spacing::Same => {
                    line.trim_end_matches(['\r', '\n']).into()
                }
                _ => line.clone(),
            };
            let encoding = if line.is_ascii() { None } else { self.encoding };
            (text, encoding.map(Encoding::name))
        };
        self.lines.iter().map(key).collect()
    }
}

/// Whether blanks at the end of a line can make an output wrong.
fn counts_blanks(comparison: Comparison) -> bool {
    match comparison {
        Comparison::Lines | Comparison::Unordered { .. } => false,
        Comparison::Tokens(rules) => !matches!(
            rules.spacing,
            Spacing::Any | Spacing::SameLines | Spacing::AnyWidth
        ),
        Comparison::Exact => true,
    }
}

/// The diff of two files, given the text around their first difference.
pub fn diff(comparison: Comparison, output: &Excerpt, answer: &Excerpt) -> Diff {
    line_by_line(comparison, output, answer).unwrap_or_else(|| Diff {
        lines: vec![
            marks::place(answer, Side::Answer),
            marks::place(output, Side::Output),
        ],
        ..Diff::default()
    })
}

/// `None` where lines say nothing: the files may be laid out differently, and are.
fn line_by_line(comparison: Comparison, output: &Excerpt, answer: &Excerpt) -> Option<Diff> {
    let place = |excerpt: &Excerpt| (excerpt.line, words(excerpt.start_of_line()).count());
    let has_ended = output.after.is_empty() || answer.after.is_empty();
    let is_aligned =
        place(output) == place(answer) || (has_ended && output.line.abs_diff(answer.line) <= 1);
    if matches!(comparison, Comparison::Tokens(rules) if rules.spacing == Spacing::Any)
        && !is_aligned
    {
        return None;
    }
    let first = output.line.min(answer.line);
    let (found, expected) = (
        Lines::from(first, output, comparison)?,
        Lines::from(first, answer, comparison)?,
    );
    let steps = match_lines(comparison, &expected, &found);
    let first_change = steps.iter().position(Step::differs)?;

    let is_complete = found.has_end && expected.has_end;
    let longest = first as usize - 1 + found.lines.len().max(expected.lines.len());
    let is_short = is_complete && answer.has_start && longest <= SHORT;
    let mut lines = lines_above(answer, first, if is_short { SHORT } else { CONTEXT });
    let is_near_change = |index: usize| {
        steps[index.saturating_sub(CONTEXT)..steps.len().min(index + CONTEXT + 1)]
            .iter()
            .any(Step::differs)
    };
    let wanted: Vec<_> = (0..steps.len())
        .filter(|&index| is_short || is_near_change(index))
        .collect();
    let shown = &wanted[..if is_short {
        wanted.len()
    } else {
        wanted.len().min(SHOWN)
    }];
    let style = marks::Style {
        comparison,
        shows_blanks: counts_blanks(comparison),
    };
    let number = |index: usize| first + index as u64;
    for (position, &index) in shown.iter().enumerate() {
        let start = lines.len();
        match steps[index] {
            Step::Same(at) => lines.push(marks::equal(number(at), &expected.lines[at])),
            Step::Missing(at) => {
                lines.push(style.unpaired(Side::Answer, number(at), &expected.lines[at]))
            }
            Step::Extra(at) => {
                lines.push(style.unpaired(Side::Output, number(at), &found.lines[at]))
            }
            Step::Changed {
                answer: a,
                output: b,
            } => {
                let texts = [&*expected.lines[a], &found.lines[b]];
                // The comparison knows where the first difference is; a tolerance may allow earlier ones.
                let places = (number(a) == answer.line && number(b) == output.line).then(|| {
                    [answer, output].map(|it| {
                        it.start_of_line().chars().count()
                            + usize::from(!it.has_start && !it.before.contains('\n'))
                    })
                });
                lines.extend(style.changed([number(a), number(b)], texts, places));
            }
        }
        lines[start].after_gap = position > 0 && shown[position - 1] + 1 < index;
    }
    let is_cut = wanted[shown.len()..]
        .iter()
        .any(|&index| steps[index].differs());
    let goes_on = steps[first_change..].iter().any(|step| !step.differs());
    Some(Diff {
        lines,
        summary: summary(&steps, is_complete, is_cut),
        hint: match steps[first_change] {
            Step::Missing(at) if goes_on => Some(Hint::LacksLine {
                line: Secret(number(at)),
            }),
            Step::Extra(at) if goes_on => Some(Hint::ExtraLine {
                line: Secret(number(at)),
            }),
            _ => None,
        },
    })
}

/// Up to `count` lines just above line `first`, on which the files agree.
fn lines_above(answer: &Excerpt, first: u64, count: usize) -> Vec<DiffLine> {
    let mut above: Vec<_> = answer
        .before
        .split('\n')
        .rev()
        .zip((1..=answer.line).rev())
        .collect();
    if !answer.has_start {
        above.pop();
    }
    above.retain(|(_, number)| *number < first);
    above.truncate(count);
    above
        .iter()
        .rev()
        .map(|(text, number)| marks::equal(*number, text))
        .collect()
}

fn match_lines(comparison: Comparison, answer: &Lines, output: &Lines) -> Vec<Step> {
    let (expected, found) = (answer.keys(comparison), output.keys(comparison));
    let pair = |a: usize, b: usize| match expected[a] == found[b]
        || is_within_tolerance(comparison, &expected[a].0, &found[b].0)
    {
        true => Step::Same(a),
        false => Step::Changed {
            answer: a,
            output: b,
        },
    };
    let likeness = |a: usize, b: usize| common_start(&expected[a].0, &found[b].0);
    let mut aligned = Vec::new();
    for operation in similar::capture_diff_slices(Algorithm::Myers, &expected, &found) {
        let (tag, mut a, mut b) = operation.as_tag_tuple();
        if tag == DiffTag::Equal {
            aligned.extend(a.map(Step::Same));
            continue;
        }
        // Where one side has more lines, those that are least like the other side's go unpaired.
        while !a.is_empty() && !b.is_empty() {
            if a.len() > b.len() && likeness(a.start + 1, b.start) > likeness(a.start, b.start) {
                aligned.extend(a.next().map(Step::Missing));
            } else if b.len() > a.len()
                && likeness(a.start, b.start + 1) > likeness(a.start, b.start)
            {
                aligned.extend(b.next().map(Step::Extra));
            } else {
                aligned.extend(a.next().zip(b.next()).map(|(a, b)| pair(a, b)));
            }
        }
        aligned.extend(a.map(Step::Missing).chain(b.map(Step::Extra)));
    }
    // A line at the end of one excerpt may have its twin just past the end of the other.
    let is_doubtful = |step: &mut Step| match step {
        Step::Missing(_) => !output.has_end,
        Step::Extra(_) => !answer.has_end,
        _ => false,
    };
    while aligned.pop_if(is_doubtful).is_some() {}

    // Among lines such as YES and NO, shifts match by chance. Unless they explain
    // most of the difference, line n is the answer to query n.
    let shared = expected.len().min(found.len());
    let in_place: Vec<_> = (0..shared).map(|at| pair(at, at)).collect();
    let may_be_in_place =
        (expected.len() == shared || !output.has_end) && (found.len() == shared || !answer.has_end);
    let count = |steps: &[Step]| steps.iter().filter(|step| step.differs()).count();
    if may_be_in_place && count(&in_place) < 2 * count(&aligned) {
        in_place
    } else {
        aligned
    }
}

fn is_within_tolerance(comparison: Comparison, expected: &str, found: &str) -> bool {
    let Comparison::Tokens(rules) = comparison else {
        return false;
    };
    let is_near = |(found, expected): (&str, &str)| {
        compare_words(rules, found.as_bytes(), expected.as_bytes(), true).is_ok()
    };
    rules.absolute.or(rules.relative).is_some()
        && words(found).count() == words(expected).count()
        && words(found).zip(words(expected)).all(is_near)
}

/// As in `3 lines differ: 1 missing, 2 changed`.
fn summary(steps: &[Step], is_complete: bool, is_cut: bool) -> Explanation {
    let count = |is_kind: fn(&Step) -> bool| steps.iter().filter(|step| is_kind(step)).count();
    let kinds = [
        (count(|step| matches!(step, Step::Missing(_))), "missing"),
        (count(|step| matches!(step, Step::Extra(_))), "extra"),
        (
            count(|step| matches!(step, Step::Changed { .. })),
            "changed",
        ),
    ];
    let changes = kinds.into_iter().filter(|(count, _)| *count > 0);
    let changes = changes.map(|(count, change)| Label::LinesOfAKind { count, change }.into());
    Label::DiffSummary {
        total: count(Step::differs),
        changes: changes
            .reduce(|first, second| Label::Comma { first, second }.into())
            .unwrap_or_default(),
        compared: (!is_complete).then_some(steps.len()),
        is_cut,
    }
    .into()
}
