//! The diffs and excerpts under a verdict's reason.

use judge_model::messages::Label;
use judge_model::{DiffLine, Evidence, Side};
use unicode_width::UnicodeWidthStr;

use super::style::{BAD, Cell, DIM, GOOD, PLAIN, Page};

/// What a diff calls the lines of each side: first one that changed, then one that the other lacks.
#[derive(Clone, Copy)]
pub struct DiffLabels {
    answer: [&'static str; 2],
    output: [&'static str; 2],
}

impl DiffLabels {
    pub const JUDGING: Self = Self {
        answer: ["expected", "missing"],
        output: ["found", "extra"],
    };
    pub const BLESSING: Self = Self {
        answer: ["old", "removed"],
        output: ["new", "added"],
    };
}

pub fn write_evidence(page: &mut Page, indent: usize, evidence: &[Evidence], labels: DiffLabels) {
    for evidence in evidence {
        match evidence {
            Evidence::Diff { lines, summary, .. } => {
                let digits = lines.iter().map(|line| line.number.to_string().len()).max();
                for line in lines {
                    write_line(page, indent, line, labels, digits.unwrap_or(1));
                }
                if !summary.is_empty() {
                    page.tell(
                        indent,
                        Label::Sentence {
                            text: summary.clone(),
                        },
                        DIM,
                    );
                }
            }
            Evidence::Text { title, text, .. } => {
                page.say(indent, format!("{title}:"), DIM);
                match text.is_empty() {
                    true => page.say(indent + 2, format!("({})", page.term("empty")), PLAIN),
                    false => page.block(indent + 2, text, PLAIN),
                }
            }
        }
    }
}

fn write_line(page: &mut Page, indent: usize, line: &DiffLine, labels: DiffLabels, digits: usize) {
    let (label, style) = match line.side {
        Side::Both => ("", DIM),
        Side::Answer => (labels.answer[usize::from(line.unpaired)], GOOD),
        Side::Output => (labels.output[usize::from(line.unpaired)], BAD),
    };
    if line.after_gap {
        page.block(indent, &format!("{:8} {:digits$} ⋮", "", ""), DIM);
    }
    let label = page.term(label);
    let indented = " ".repeat(8usize.saturating_sub(label.width())) + &label;
    let gutter = format!("{indented} {:>digits$} │ ", line.number);
    let letters: Vec<char> = line.text.chars().collect();
    // On a narrow terminal the start of the line gives way, so that the difference shows.
    let room = page.room(indent + gutter.width());
    let mark = line.mark.unwrap_or(0).min(letters.len());
    let cut = if line.text.width() > room {
        mark.saturating_sub(room / 2)
    } else {
        0
    };
    let is_changed = |at: usize| {
        line.changed
            .iter()
            .any(|&[start, end]| (start..end).contains(&at))
    };

    let mut pieces = vec![Cell::new(&gutter, style)];
    let mut carets = String::new();
    let places: Vec<_> = (cut..letters.len()).collect();
    for run in places.chunk_by(|&a, &b| is_changed(a) == is_changed(b)) {
        let letter = |&at: &usize| {
            if at == cut && cut > 0 {
                '…'
            } else {
                letters[at]
            }
        };
        let text: String = run.iter().map(letter).collect();
        let is_changed = is_changed(run[0]);
        pieces.push(Cell::new(
            text,
            if is_changed {
                style.bold().underline()
            } else {
                style
            },
        ));
        // The word of the first difference is marked from that character on.
        for at in run {
            let is_marked = Some(*at) == line.mark || (is_changed && *at > mark);
            carets += &if is_marked { "^" } else { " " }.repeat(letter(at).to_string().width());
        }
    }
    page.line(indent, &pieces);
    if line.side == Side::Output && line.mark.is_some() {
        carets.extend((mark == letters.len()).then_some('^'));
        page.block(indent + gutter.width(), carets.trim_end(), BAD.bold());
    }
}
