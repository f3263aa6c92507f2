use judge_model::{Evidence, Side, Spacing, Tokens, Verdict};

use super::*;

const TOKENS: Comparison = Comparison::Tokens(Tokens {
    ignore_case: false,
    spacing: Spacing::Any,
    absolute: None,
    relative: None,
});

fn judge(comparison: Comparison, output: &str, answer: &str) -> Judgement {
    compare(comparison, &mut output.as_bytes(), &mut answer.as_bytes()).unwrap()
}

fn accepts(comparison: Comparison, output: &str, answer: &str) -> bool {
    judge(comparison, output, answer).verdict == Verdict::Ac
}

#[test]
fn each_kind_of_difference_is_named() {
    for (output, answer, message) in [
        (
            "1\n23 45\n",
            "1\n23 46\n",
            "line 2, column 5: expected `46`, found `45`",
        ),
        (
            "1 2",
            "1\n2",
            "line 1, column 2: expected the end of the line, found `2`; only line breaks differ",
        ),
        (
            "1  2",
            "1 2",
            "line 1, column 3: expected `2`, found a space; only spacing differs",
        ),
        ("1 2", "12", "line 1, column 2: expected `12`, found `1`"),
        (
            "Yes",
            "YES",
            "line 1, column 2: expected `YES`, found `Yes`; only letter case differs",
        ),
        (
            "\n",
            "92\n",
            "line 1, column 1: expected `92`, found the end of the line",
        ),
        ("", "92\n", "the output is empty; expected `92`"),
        (
            "1\n",
            "1\n2\n",
            "line 2, column 1: expected `2`, found the end of the file",
        ),
        (
            "1",
            "1\n2\n",
            "line 2, column 1: expected `2`, found the end of the file",
        ),
        (
            "1\n\nx\n",
            "1\n",
            "line 3, column 1: expected the end of the file, found `x`",
        ),
        (
            "中文",
            "中斌",
            "line 1, column 2: expected `中斌`, found `中文`; the output has U+6587 where the answer has U+658C",
        ),
        (
            "1\u{a0}2",
            "1 2",
            "line 1, column 2: expected `1`, found `1<U+00A0>2`; the output has a no-break space (U+00A0) there",
        ),
    ] {
        assert_eq!(
            judge(Comparison::Lines, output, answer).reason.to_string(),
            message
        );
    }
}

#[test]
fn exact_counts_every_byte_and_says_so() {
    for output in ["3\r\n", "3 \n", "3", "3\n\n"] {
        assert!(accepts(Comparison::Lines, output, "3\n"));
        let message = judge(Comparison::Exact, output, "3\n").reason.to_string();
        assert!(message.ends_with("`exact` counts them"), "{message}");
    }
}

#[test]
fn a_tolerance_may_be_met_absolutely_or_relatively_but_never_by_nan() {
    let floats = Comparison::Tokens(Tokens::default().with_tolerance(1e-6));
    for (output, answer) in [
        ("0.500001", "0.5"),
        ("1000000.9", "1e6"),
        ("-0.0", "0"),
        ("x nan", "x nan"),
    ] {
        assert!(accepts(floats, output, answer), "{output}");
    }
    for (output, answer) in [
        ("0.500002", "0.5"),
        ("nan", "0.5"),
        ("inf", "1e308"),
        ("0.5x", "0.5"),
        ("1", "nan"),
        ("", "0"),
    ] {
        assert!(!accepts(floats, output, answer), "{output}");
    }
}

#[test]
fn a_difference_far_into_a_long_line_has_its_column_and_a_short_diff() {
    let start = "ok\n".repeat(100_000) + &"é".repeat(100_000);
    let judgement = judge(
        Comparison::Lines,
        &format!("{start}a{start}"),
        &format!("{start}b{start}"),
    );
    assert!(
        judgement
            .reason
            .to_string()
            .starts_with("line 100001, column 100001:"),
        "{}",
        judgement.reason
    );
    let [Evidence::Diff { lines, .. }] = &judgement.evidence[..] else {
        panic!("no diff")
    };
    assert!(lines.len() <= 6 && lines.iter().all(|line| line.text.chars().count() <= 101));
}

/// A diff in short: `-` for the answer, `+` for the output, doubled where unpaired, and changed words in brackets.
fn sketch(comparison: Comparison, output: &str, answer: &str) -> (String, String) {
    let [Evidence::Diff { lines, summary, .. }] = &judge(comparison, output, answer).evidence[..]
    else {
        panic!("no diff")
    };
    let sketch = |line: &judge_model::DiffLine| {
        let mut text: Vec<_> = line.text.chars().collect();
        for &[start, end] in line.changed.iter().rev() {
            text.insert(end, ']');
            text.insert(start, '[');
        }
        let sign = match line.side {
            Side::Both => "",
            Side::Answer => "-",
            Side::Output => "+",
        };
        let gap = if line.after_gap { "~" } else { "" };
        format!(
            "{gap}{}{}",
            sign.repeat(1 + usize::from(line.unpaired)),
            String::from_iter(text)
        )
    };
    (
        lines.iter().map(sketch).collect::<Vec<_>>().join("|"),
        summary.clone(),
    )
}

#[test]
fn a_short_output_is_shown_whole_with_missing_extra_and_changed_lines() {
    let (output, answer) = (
        "ash\nbirch\nelm\nred hazle 7\noak\nyew\npine\n",
        "ash\nbirch\ncedar\nelm\nred hazel 7\noak\npine\n",
    );
    let (lines, summary) = sketch(
        Comparison::Lines,
        "ash\nelm\nred hazle 7\n",
        "ash\ncedar\nelm\nred hazel 7\n",
    );
    assert_eq!(lines, "ash|--cedar|elm|-red [hazel] 7|+red [hazle] 7");
    assert_eq!(summary, "2 lines differ: 1 missing, 1 changed");
    assert!(
        judge(Comparison::Lines, &output[..output.len() - 5], answer)
            .reason
            .to_string()
            .ends_with("the output lacks line 3 of the answer")
    );
    assert_eq!(
        sketch(Comparison::Lines, "1\ndebug\n2\n", "1\n2\n").0,
        "1|++debug|2"
    );
}

#[test]
fn wrong_answers_to_queries_are_not_taken_for_shifted_lines() {
    let (lines, summary) = sketch(Comparison::Lines, "NO\nYES\nYES\n", "YES\nNO\nYES\n");
    assert_eq!(
        (&*lines, &*summary),
        ("-[YES]|+[NO]|-[NO]|+[YES]|YES", "2 lines differ: 2 changed")
    );
}

#[test]
fn a_diff_marks_only_what_the_comparison_rejects() {
    let floats = Comparison::Tokens(Tokens::default().with_tolerance(1e-3));
    assert_eq!(
        sketch(floats, "1.0001 5\n2.0001\n", "1 4\n2\n").0,
        "-1 [4]|+1.0001 [5]|2"
    );
    assert_eq!(sketch(TOKENS, "1 2 4", "1\n2\n3\n").0, "-3|+1 2 4");
    assert_eq!(sketch(Comparison::Exact, "3 \n", "3\n").0, "-[3]|+[3·]");
}

#[test]
fn a_long_output_gets_a_bounded_window() {
    let numbers = |skipped: &[u32]| -> String {
        (1..=50_000)
            .filter(|number| !skipped.contains(number))
            .map(|number| format!("{number}\n"))
            .collect()
    };
    let (lines, summary) = sketch(
        Comparison::Lines,
        &numbers(&[30_000, 30_100]),
        &numbers(&[]),
    );
    assert_eq!(
        lines,
        "29998|29999|--30000|30001|30002|~30098|30099|--30100|30101|30102"
    );
    assert!(
        summary.starts_with("at least 2 lines differ: 2 missing;"),
        "{summary}"
    );
}

#[test]
fn texts_that_look_the_same_are_told_apart() {
    let digits = "1".repeat(80);
    for (output, answer, said) in [
        (
            "Y\u{415}S",
            "YES",
            "the output has U+0415 where the answer has U+0045",
        ),
        (
            "cafe\u{301}",
            "café",
            "the output has U+0065 U+0301 where the answer has U+00E9",
        ),
        (
            "✔\u{fe0f}",
            "✔",
            "the output has U+FE0F where the answer has nothing",
        ),
        (
            &format!("{digits}3"),
            &format!("{digits}2"),
            "112`, found `…111111111111111111113`",
        ),
    ] {
        for comparison in [Comparison::Lines, TOKENS] {
            let message = judge(comparison, output, answer).reason.to_string();
            assert!(message.ends_with(said), "{message}");
        }
    }
}

#[test]
fn gbk_is_readable_and_named_and_stray_bytes_are_escaped() {
    let message = |mut output: &[u8], answer: &str| {
        compare(Comparison::Lines, &mut output, &mut answer.as_bytes())
            .unwrap()
            .reason
            .to_string()
    };
    assert_eq!(
        message(b"\xce\xde\xbd\xe2\n", "无解\n"),
        "line 1, column 1: expected `无解`, found `无解`; the encodings differ: the output is GBK, and the answer UTF-8"
    );
    assert!(message(b"1\xff\n", "12\n").ends_with("found `1\\xff`"));
}

/// Gives its bytes a few at a time, so that every boundary gets tried.
struct Trickle<'a>(&'a [u8], fastrand::Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.usize(1..20).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn the_streams_agree_with_the_plain_definitions() {
    fn lines(text: &str) -> String {
        let trimmed: Vec<_> = text
            .split('\n')
            .map(|line| line.trim_end_matches([' ', '\t', '\r']))
            .collect();
        trimmed.join("\n").trim_end_matches('\n').into()
    }
    let mut random = fastrand::Rng::with_seed(7);
    let long_words = [4095, 4096, 4097].map(|length| "w".repeat(length));
    let mut pieces = vec![" ", " ", "\n", "\n", "\r\n", "\t", "a", "b", "é", ""];
    for round in 0..3000 {
        if round == 2900 {
            pieces.extend(long_words.iter().map(String::as_str));
        }
        let mut parts: Vec<_> = (0..random.usize(..12))
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect();
        let answer = parts.concat();
        for _ in 0..random.usize(..3) {
            parts.insert(
                random.usize(..=parts.len()),
                pieces[random.usize(..pieces.len())],
            );
        }
        let (output, answer) = if random.bool() {
            (parts.concat(), answer)
        } else {
            (answer, parts.concat())
        };
        let spaced = Comparison::Tokens(Tokens {
            spacing: Spacing::Same,
            ..Tokens::default()
        });
        for (comparison, equal) in [
            (Comparison::Exact, output == answer),
            (spaced, output == answer),
            (Comparison::Lines, lines(&output) == lines(&answer)),
            (
                TOKENS,
                output.split_whitespace().eq(answer.split_whitespace()),
            ),
        ] {
            let (mut a, mut b) = (
                Trickle(output.as_bytes(), random.fork()),
                Trickle(answer.as_bytes(), random.fork()),
            );
            let verdict = compare(comparison, &mut a, &mut b).unwrap().verdict;
            assert_eq!(
                verdict == Verdict::Ac,
                equal,
                "{comparison:?} {output:?} {answer:?}"
            );
        }
    }
}

#[test]
fn each_rule_for_spacing_allows_what_its_contest_tool_does() {
    use Spacing::*;
    let rules = [
        Any,
        SameLines,
        AnyWidth,
        SameBlanks,
        SameBlanksOrMoreLines,
        Same,
    ];
    for (output, accepted) in [
        ("1 2\n3\n", "yyyyyy"),
        ("1 2\r\n3\r\n", "yyyyyn"),
        ("1 2\n3", "yyyynn"),
        ("1 2\n3\n\n", "yynnyn"),
        ("1 2 \n3\n", "yyynnn"),
        ("1\t 2\n3\n", "yyynnn"),
        ("1 2\n 3\n", "yynnnn"),
        ("1 2\n\n3\n", "ynnnnn"),
        ("1 2 3\n", "ynnnnn"),
        ("1 2\n", "nnnnnn"),
    ] {
        let found = rules.map(|spacing| {
            let tokens = Tokens {
                spacing,
                ..Tokens::default()
            };
            match accepts(Comparison::Tokens(tokens), output, "1 2\n3\n") {
                true => 'y',
                false => 'n',
            }
        });
        assert_eq!(String::from_iter(found), accepted, "{output:?}");
    }
}
