//! How a wrong answer is shown.

use crate::support::{Folder, Outcome, has};

fn judge(output: &[u8], answer: &[u8], options: &str) -> Outcome {
    let folder = Folder::new();
    folder
        .case("tests/1", output, answer)
        .write("cat.sh", "cat");
    folder.write("checker.sh", "cmp -s \"$2\" \"$3\"");
    folder
        .judge(&format!("test cat.sh tests {options}"))
        .exits(1)
}

#[test]
fn missing_extra_and_changed_lines_are_all_shown() {
    let outcome = judge(
        b"ash\nelm\nfir\nred hazle 7\noak\npine\nyew\nzelkova\n",
        b"ash\ncedar\nelm\nfir\nred hazel 7\noak\npine\nyew\n",
        "",
    );
    outcome.says("the output lacks line 2 of the answer").says(
        "
           1 │ ash
   missing 2 │ cedar
           3 │ elm
           4 │ fir
  expected 5 │ red hazel 7
     found 4 │ red hazle 7
                      ^^
           6 │ oak
           7 │ pine
           8 │ yew
     extra 8 │ zelkova
  3 lines differ: 1 missing, 1 extra, 1 changed.
",
    );
}

#[test]
fn a_checkers_rejection_shows_the_output_and_the_answer() {
    judge(b"mine\n", b"theirs\n", "--checker checker.sh")
        .says("  output:\n    mine\n  answer:\n    theirs\n");
}

#[test]
fn an_answer_in_gbk_is_readable_and_its_encoding_is_named() {
    let gbk = encoding_rs::GBK.encode("无解\n").0;
    judge("无解\n".as_bytes(), &gbk, "")
        .says("expected `无解`")
        .says("the output is UTF-8, and the answer GBK");
    judge(&gbk, b"No Answer\n", "").says("found `无解`");
}

#[test]
fn utf_16_without_a_byte_order_mark_is_named() {
    judge(b"1\0\n\0", b"1\n", "").says("if it is UTF-16");
}

#[test]
fn a_compile_error_in_a_gbk_source_is_readable() {
    if has(&["g++"]) {
        let folder = Folder::with_sums();
        folder.write(
            "sol.cpp",
            encoding_rs::GBK
                .encode("int main() { int a = 0；return a; } // 找到了\n")
                .0,
        );
        folder
            .judge("test sol.cpp tests")
            .exits(1)
            .says("the full-width `；` (U+FF1B)");
    }
}
