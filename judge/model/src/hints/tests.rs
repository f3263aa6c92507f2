use super::*;
use crate::problem::FileIo;

fn hint(clues: Clues) -> String {
    clues
        .hints()
        .fold(Explanation::default(), Explanation::and)
        .to_string()
}

fn of_source(source: &str, file_io: FileIo) -> String {
    hint(Clues {
        source: Some(source),
        is_contained: true,
        files: Some(&FileTraces {
            file_io,
            written: Some(1),
            ..FileTraces::default()
        }),
        ..Clues::default()
    })
}

#[test]
fn only_decimals_that_nearly_agree_earn_a_pointer_to_tolerance() {
    for (found, expected, is_close) in [
        ("2.6666666666666665", "2.6666666667", true),
        ("1.50", "1.5", true),
        ("3", "3.000", true),
        ("1234.57", "1234.5678", true),
        ("1.23457e+06", "1234567.891", true),
        ("0.33", "0.34", false),
        ("1000000000", "1000000001", false),
        ("nan", "1.5", false),
    ] {
        let words = Some([found, expected]);
        let hint = hint(Clues {
            words,
            ..Clues::default()
        });
        assert_eq!(hint.contains("--tolerance"), is_close, "{found}");
    }
}

#[test]
fn a_file_is_blamed_only_where_it_is_really_opened_and_is_not_the_input() {
    let (streams, files) = (FileIo::default, || FileIo::from_stem("sum").unwrap());
    let reopen = r#"freopen("Sum.in", "r", stdin);"#;
    assert_eq!(
        of_source(reopen, files()),
        "line 1 opens Sum.in, but the input is in sum.in"
    );
    assert!(of_source(reopen, streams()).ends_with("comes on standard input"));
    assert_eq!(of_source(&reopen.to_lowercase(), files()), "");
    assert_eq!(of_source(&format!("// {reopen}"), streams()), "");
    assert_eq!(
        of_source(&format!(r#"if (fopen("Sum.in", "r")) {reopen}"#), streams()),
        ""
    );
    let private = of_source(r#"f = fopen("/home/ann/table", "r");"#, streams());
    assert!(private.starts_with("the sandbox may have refused /home/ann/table"));
}

#[test]
fn a_full_width_character_in_a_comment_or_a_string_is_not_blamed() {
    let blame = |source| {
        hint(Clues {
            source: Some(source),
            compiler: "a.c:1:5: error: stray",
            ..Clues::default()
        })
    };
    assert_eq!(
        blame("int a；"),
        "line 1 holds the full-width `；` (U+FF1B); type `;`"
    );
    assert_eq!(blame("puts(\"，\") // 好，"), "");
}

#[test]
fn a_generator_with_few_inputs_is_not_blamed_while_it_follows_its_seed() {
    let blame = |is_repeatable| {
        hint(Clues {
            generated: Some(Generated {
                inputs: 1000,
                different: 4,
                is_repeatable,
            }),
            ..Clues::default()
        })
    };
    assert_eq!(blame(true), "");
    assert!(blame(false).contains("ignores its seed"));
}
