use std::io::{BufReader, Read, repeat};

use judge_model::Evidence;

use super::*;

/// An output from a first line and 3×3 boards of nine digits each.
fn output(text: &str) -> String {
    let mut words = text.split(' ');
    let mut output = format!("{}\n", words.next().unwrap());
    for board in words {
        for row in board.as_bytes().chunks(3) {
            let tiles: Vec<_> = row
                .iter()
                .map(|&tile| char::from(tile).to_string())
                .collect();
            output += &(tiles.join(" ") + "\n");
        }
        output.push('\n');
    }
    output
}

const SHORTEST: &str = "2 123456078 123456708 123456780";
const DETOUR: &str = "4 123456078 123056478 123456078 123456708 123456780";

fn input() -> String {
    read(Eight, "123456078 123456780")
}

#[test]
fn both_shortest_paths_round_a_square_are_accepted() {
    let input = read(Rectangle, "2 2 0321 1230");
    let path = |boards: &str| {
        let board = |tiles: &str| {
            let tiles: Vec<_> = tiles.chars().collect();
            format!("{} {}\n{} {}\n\n", tiles[0], tiles[1], tiles[2], tiles[3])
        };
        format!("6\n{}", boards.split(' ').map(board).collect::<String>())
    };
    let clockwise = path("0321 3021 3120 3102 0132 1032 1230");
    let anticlockwise = path("0321 2301 2310 2013 0213 1203 1230");
    for (output, answer) in [(&clockwise, &anticlockwise), (&anticlockwise, &clockwise)] {
        assert_eq!(
            check(Rectangle, &input, output, Some(answer)),
            Judgement::accepted()
        );
    }
}

#[test]
fn layout_does_not_matter_where_the_meaning_is_plain() {
    let plain = output(SHORTEST);
    for text in [
        plain.replace('\n', " \r\n"),
        plain.replace("\n\n", "\n"),
        plain.replace("\n\n", "\n\n \n\n"),
        plain.replace(' ', " \t "),
        format!("\n{}", plain.trim_end()),
    ] {
        assert_eq!(check(Eight, &input(), &text, None), Judgement::accepted());
    }
}

#[test]
fn the_first_fault_is_named() {
    #[rustfmt::skip]
    let cases = [
        (String::new(), "the output is empty"),
        ("OverTime!\nNo Answer\n".into(), "line 1: expected the number of moves or \"No Answer\", found \"OverTime!\""),
        ("No Answer\n".into(), "\"No Answer\", but there is a path of 2 moves"),
        ("No Answer\n2\n".into(), "line 2: \"2\" follows \"No Answer\""),
        ("2\n".into(), "no boards follow the number of moves"),
        ("2\n1 2 3\n\n4 5 6\n0 7 8\n".into(), "line 2: the board has 1 of its 3 rows"),
        ("2\n1 2 3 4 5 6 0 7 8\n".into(), "line 2: expected a row of 3 numbers from 0 to 8, found \"1 2 3 4 5 6 0 7 8\""),
        (output("2 123456978"), "line 4: expected a row of 3 numbers from 0 to 8, found \"9 7 8\""),
        (output("2 123456708 123456780"), "the first board is not the start (line 2)"),
        (output("2 123456078 123456078"), "move 1 changes nothing (line 6)"),
        (output("2 123456078 123456780"), "move 1 changes 3 cells, where a move changes 2 (line 6)"),
        (output("2 123456078 123456870"), "move 1 slides tile 8, which is not next to the gap (line 6)"),
        (output("2 123456078 123450678"), "move 1 slides tile 6, which is not next to the gap (line 6)"),
        (output("2 123456078 126453078"), "move 1 swaps tiles 3 and 6, and neither is the gap (line 6)"),
        (output("2 123456078 124356078"), "move 1 swaps tiles 3 and 4, which are not neighbours (line 6)"),
        (output("2 123456078 123456778"), "move 1 gives a board with tile 7 twice and no gap (line 6)"),
        (output("2 123456078 123456708"), "the path ends after 1 move, but not at the target"),
        (output(&SHORTEST.replacen('2', "1", 1)), "line 1 says 1 move, but the path has 2"),
        (output(SHORTEST) + "done", "line 14: expected a row of 3 numbers from 0 to 8, found \"done\""),
        (output(DETOUR), "a legal path, but 4 moves where 2 are enough"),
    ];
    for (text, message) in cases {
        let judgement = check(Eight, &input(), &text, Some(&output(SHORTEST)));
        assert_eq!(
            (judgement.verdict, &*judgement.reason.to_string()),
            (Verdict::Wa, message)
        );
    }
}

#[test]
fn an_illegal_move_comes_with_both_boards_and_a_picture() {
    let text = output("2 123456078 123456708 124356708");
    let board = |name, text: &str| {
        Evidence::text(
            judge_model::messages::Label::Title { name },
            text.into(),
            None,
        )
    };
    assert_eq!(
        check(Eight, &input(), &text, None).evidence,
        [
            board("before", "1 2 3\n4 5 6\n7 0 8\n"),
            board("after", "1 2 4\n3 5 6\n7 0 8\n")
        ]
    );
    let picture = Eight.picture(&input(), &mut text.as_bytes());
    let data = picture.unwrap().data;
    assert_eq!([&data["columns"], &data["illegal_move"]], [3, 2]);
    assert_eq!(data["boards"].as_array().unwrap().len(), 3);
}

#[test]
fn a_bad_reference_answer_is_the_judges_fault() {
    for answer in ["", "2\n", "No Answer\n", &output(DETOUR)] {
        let judgement = check(Eight, &input(), &output(SHORTEST), Some(answer));
        assert_eq!(judgement.verdict, Verdict::Fail, "{answer:?}");
    }
}

#[test]
fn beyond_the_judges_own_search_the_reference_answer_decides() {
    let judge = |text, answer: Option<&str>| {
        let (puzzle, known) = (Eight.puzzle(&input()), super::super::Distance::AtLeast(0));
        let answer = answer.map(output);
        let mut answer = answer.as_deref().map(str::as_bytes);
        let answer = answer.as_mut().map(|bytes| bytes as _);
        let judgement =
            super::super::checker::check(&puzzle, known, &mut output(text).as_bytes(), answer);
        judgement.unwrap().verdict
    };
    assert_eq!(judge(SHORTEST, Some(SHORTEST)), Verdict::Ac);
    assert_eq!(judge(DETOUR, Some(SHORTEST)), Verdict::Wa);
    assert_eq!(judge(SHORTEST, Some(DETOUR)), Verdict::Fail);
    assert_eq!(judge(SHORTEST, None), Verdict::Fail);
}

#[test]
fn a_huge_line_is_rejected_after_its_first_bytes() {
    let mut flood = BufReader::new(repeat(b'7').take(256 << 20));
    let judgement = Eight.check(&input(), &mut flood, None).unwrap().unwrap();
    assert_eq!(judgement.verdict, Verdict::Wa);
    assert!(judgement.reason.to_string().len() < 120);
    assert!(flood.into_inner().limit() > 255 << 20);
}

#[test]
fn a_damaged_path_is_never_accepted() {
    let mut random = fastrand::Rng::with_seed(2);
    for seed in 0..300 {
        let input = Eight.generate(seed);
        let right = run("astar", Eight, &input).output;
        let mut lines: Vec<String> = right
            .lines()
            .filter(|line| !line.is_empty())
            .map(Into::into)
            .collect();
        let place = random.usize(..lines.len());
        match random.u8(..4) {
            0 => drop(lines.remove(place)),
            1 => lines.insert(place, lines[place].clone()),
            2 => lines.truncate(place),
            _ => {
                lines[place] =
                    lines[place].replacen(char::is_alphanumeric, &random.u8(..9).to_string(), 1)
            }
        }
        let damaged = lines.join("\n");
        if !damaged.split_whitespace().eq(right.split_whitespace()) {
            let verdict = check(Eight, &input, &damaged, Some(&right)).verdict;
            assert_eq!(verdict, Verdict::Wa, "{damaged}");
        }
    }
}
