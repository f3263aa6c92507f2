//! What a stress test found.

use judge_base::units;
use judge_model::messages::Label;
use judge_model::results::{FailingInput, Results, Stress};

use super::failures::explain;
use super::style::{BOLD, Cell, GOOD, PLAIN, Page};
use super::summary::{warning_count, write_findings, write_warning_count};

pub fn write(page: &mut Page, results: &Results, stress: &Stress) {
    let Some(row) = results.results.first() else {
        write_findings(page, &results.findings);
        let line = Cell::new(passed(results, stress), PLAIN);
        return page.paragraph(
            0,
            &[Cell::new("AC", GOOD.bold()), line, warning_count(results)],
        );
    };
    match &stress.failure {
        None => explain(page, row, &stress.solver, true),
        Some(failure) => {
            let subject = page.word(Label::OnCase {
                solver: stress.solver.clone(),
                case: row.case.clone(),
            });
            explain(page, row, &subject, true);
            page.gap();
            write_failure(page, stress, failure, results.results.len() > 1);
        }
    }
    write_findings(page, &results.findings);
    write_warning_count(page, results);
    page.recall();
    if let Some(replay) = stress.failure.as_ref().and_then(|it| it.replay.as_ref()) {
        page.tell(0, Label::Replay, PLAIN);
        page.command(2, replay, BOLD);
    }
}

fn passed(results: &Results, stress: &Stress) -> String {
    let mut labels = vec![Label::StressPassed {
        solver: stress.solver.clone(),
        inputs: stress.inputs.saturating_sub(stress.excused),
        reference: stress.reference.clone(),
        time: units::milliseconds(results.elapsed_ms),
    }];
    labels.extend(stress.first_seed.map(|first| {
        Label::SeedsTried {
            first: first.to_string(),
            last: first
                .saturating_add(stress.inputs.saturating_sub(1) as u64)
                .to_string(),
            different: stress
                .different_inputs
                .filter(|count| *count < stress.inputs),
        }
    }));
    labels.extend((stress.excused > 0).then_some(Label::Excused {
        count: stress.excused,
    }));
    Vec::from_iter(labels.into_iter().map(|label| label.word(results.locale))).join(" ")
}

fn write_failure(page: &mut Page, stress: &Stress, failure: &FailingInput, has_shrunk: bool) {
    if let Some(seed) = failure.seed {
        page.tell(
            0,
            Label::FoundAtSeed {
                seed: seed.to_string(),
                inputs: stress.inputs,
            },
            PLAIN,
        );
    }
    let [before, after] =
        [failure.original_bytes, failure.bytes].map(|size| units::size(size as u64));
    let tries = failure.tries;
    if has_shrunk {
        page.tell(
            0,
            Label::Shrunk {
                before,
                after,
                tries,
            },
            PLAIN,
        );
    } else if tries > 0 {
        page.tell(0, Label::NotShrunk { tries }, PLAIN);
    }
    if failure.out_of_budget {
        page.tell(0, Label::OutOfBudget, PLAIN);
    }
    if let Some(input) = failure.input_file.clone() {
        let (answer, original) = (failure.answer_file.clone(), failure.original_file.clone());
        page.tell(
            0,
            Label::Saved {
                input,
                answer,
                original,
            },
            PLAIN,
        );
    }
}
