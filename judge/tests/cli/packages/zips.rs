use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::with_programs;

fn zip_of(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Overwrites the bytes at `offset` from each place where `mark` stands.
fn patch(zip: &mut [u8], mark: &[u8], offset: usize, bytes: &[u8]) {
    let places: Vec<_> = memchr::memmem::find_iter(zip, mark).collect();
    assert!(!places.is_empty());
    for place in places {
        zip[place + offset..][..bytes.len()].copy_from_slice(bytes);
    }
}

#[test]
fn a_package_is_read_from_a_zip_whose_names_are_in_gbk() {
    let mut zip = zip_of(&[
        (
            "sum/config.yaml",
            "cases: [{input: 样例.in, output: 样例.out, time: 3s}]",
        ),
        ("sum/NAME.in", "1 2\n"),
        ("sum/NAME.out", "3\n"),
    ]);
    patch(&mut zip, b"NAME", 0, &encoding_rs::GBK.encode("样例").0);
    let folder = with_programs();
    folder.write("sum.zip", zip);
    let outcome = folder
        .json("test right.sh sum.zip")
        .exits(0)
        .limits(0, 3000.0, 256);
    assert_eq!(outcome.column("case"), ["样例"]);
    folder.judge("verify sum.zip").says("Hydro package");
}

#[test]
fn no_entry_leads_out_of_the_zips_folder() {
    let folder = with_programs();
    let absolute = folder.path("escaped").display().to_string();
    for name in ["../escaped", "a/../../escaped", "..\\escaped", &absolute] {
        folder.write("bad.zip", zip_of(&[(name, "x")]));
        folder
            .judge("verify bad.zip")
            .exits(2)
            .says("leads out of the zip's folder");
    }
    assert!(!folder.path("escaped").exists());

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("1.in", "../right.sh", SimpleFileOptions::default())
        .unwrap();
    folder.write("bad.zip", zip.finish().unwrap().into_inner());
    folder
        .judge("verify bad.zip")
        .exits(2)
        .says("symbolic link");
}

#[test]
fn a_zip_unpacks_past_neither_the_limit_nor_the_size_that_it_declares() {
    /// The directory's record of an entry, and where it keeps the unpacked size.
    const RECORD: (&[u8], usize) = (b"PK\x01\x02", 24);
    let folder = with_programs();
    for (size, message) in [(3u32 << 30, "past the limit of 4 GiB"), (2, "entry `1.in`")] {
        let mut zip = zip_of(&[("1.in", "1 2\n"), ("1.out", "3\n")]);
        patch(&mut zip, RECORD.0, RECORD.1, &size.to_le_bytes());
        folder.write("bad.zip", zip);
        folder.judge("test right.sh bad.zip").exits(2).says(message);
    }
}
