//! Slips in a source that stop the compiler.

use judge_base::text;

use super::Clues;

/// Headers that compilers on Windows have, and no online judge on Linux.
const WINDOWS_HEADERS: &[&str] = &[
    "windows.h",
    "conio.h",
    "io.h",
    "direct.h",
    "process.h",
    "tchar.h",
    "intrin.h",
    "stdafx.h",
    "pch.h",
];

pub fn empty_source(clues: &Clues) -> Option<String> {
    let is_empty = clues.source?.trim().is_empty();
    is_empty.then(|| "the source is empty: was it saved?".into())
}

pub fn missing_header(clues: &Clues) -> Option<String> {
    let header = clues.compiler.lines().find_map(|line| {
        let start = (line.strip_suffix(": No such file or directory"))
            .or(line.strip_suffix(": Permission denied"))?;
        start.rsplit(": ").next()
    })?;
    Some(
        if WINDOWS_HEADERS.contains(&header.to_lowercase().as_str()) {
            format!("{header} exists only on Windows, so remove it and what needs it")
        } else if header.starts_with("bits\\") {
            format!("Linux wants a forward slash: {}", header.replace('\\', "/"))
        } else if header.ends_with("testlib.h") {
            "write `#include \"testlib.h\"` in a C++ source, and the judge supplies that header"
                .into()
        } else {
            "the compiler gets only headers that are named by a relative path, or lie in a folder named with --include".into()
        },
    )
}

/// Text that was pasted from a web page, or typed with a Chinese input method.
pub fn look_alike_character(clues: &Clues) -> Option<String> {
    // Each compiler has its own way to name a line.
    let is_blamed = |number: usize| {
        let places = [
            format!(":{number}:"),
            format!(":{number}\n"),
            format!("({number},"),
            format!("line {number}\n"),
        ];
        places.iter().any(|place| clues.compiler.contains(place))
    };
    let source = clues.source.filter(|_| !clues.compiler.is_empty())?;
    source.lines().zip(1..).find_map(|(line, number)| {
        // In a comment or a string, any character is at home.
        let code = line.split("//").next()?.split('"').step_by(2);
        let character = (code.flat_map(str::chars))
            .filter(|letter| !letter.is_ascii())
            .find_map(|letter| {
                text::describe_invisible(letter).or_else(|| describe_twin(letter))
            })?;
        is_blamed(number).then(|| format!("line {number} holds {character}"))
    })
}

/// Names a character that passes for one of ASCII.
fn describe_twin(letter: char) -> Option<String> {
    let (kind, plain) = match letter {
        '“' | '”' => ("curly", '"'),
        '‘' | '’' => ("curly", '\''),
        '–' | '—' | '−' => ("long", '-'),
        '。' => ("full-width", '.'),
        '【' => ("full-width", '['),
        '】' => ("full-width", ']'),
        '《' => ("full-width", '<'),
        '》' => ("full-width", '>'),
        '！'..='～' => ("full-width", char::from_u32(letter as u32 - 0xfee0)?),
        _ => return None,
    };
    Some(format!(
        "the {kind} `{letter}` (U+{:04X}); type `{plain}`",
        letter as u32
    ))
}
