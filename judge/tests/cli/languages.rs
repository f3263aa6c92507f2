//! Every language, the build cache, and languages of the user's own.

use crate::support::{Folder, SUM_C, has};

fn passes(name: &str, code: impl AsRef<[u8]>) {
    Folder::with_sums()
        .write(name, code)
        .json(&format!("test -t 20 './{name}' tests"))
        .exits(0)
        .verdicts("AC AC");
}

#[test]
fn cpp_runs() {
    if has(&["g++"]) {
        passes(
            "sol.cpp",
            "#include <cstdio>\nint main() { long a, b; std::scanf(\"%ld %ld\", &a, &b); std::printf(\"%ld\\n\", a + b); }",
        );
    }
}

#[test]
fn pascal_runs_and_its_errors_are_named() {
    if has(&["fpc"]) {
        passes(
            "sol.pas",
            "var a, b: longint;\nbegin readln(a, b); writeln(a + b) end.\n",
        );
        let folder = Folder::with_sums();
        folder.write(
            "zero.pas",
            "var a, b: longint;\nbegin readln(a, b); writeln(a div (b - b)) end.\n",
        );
        folder
            .json("test zero.pas tests")
            .verdicts("RE RE")
            .says("division by zero");
        folder
            .write("bad.pas", "begin oops end.\n")
            .json("test bad.pas tests")
            .verdicts("CE CE")
            .says("bad.pas(1,");
    }
}

#[test]
fn a_pascal_program_that_gives_up_on_the_8_puzzle_is_told_why() {
    if has(&["fpc"]) {
        let folder = Folder::new();
        folder.write("quit.pas", "begin assign(output, '8no.out'); rewrite(output); writeln('No Answer'); close(output) end.\n");
        folder
            .json("test --problem 8no quit.pas --case 'unsolvable-*'")
            .exits(0);
        folder
            .json("test --problem 8no quit.pas --case deep-31")
            .verdicts("WA")
            .says("31");
    }
}

#[test]
fn python_runs_with_its_own_modules_and_its_errors_are_named() {
    if has(&["python3"]) {
        let folder = Folder::with_sums();
        folder.write("helper.py", "def add(a, b): return a + b\n");
        folder.write("sol.py", b"# \xd6\xd0\xce\xc4 in GBK\nfrom helper import add\nprint(add(*map(int, input().split())))\n");
        folder.json("test sol.py tests -t 20").verdicts("AC AC");
        folder
            .write("sol.py", "x = []\nprint(x[0])\n")
            .json("test sol.py tests -t 20")
            .verdicts("RE RE")
            .says("IndexError: list index out of range, on line 2");
        folder
            .write("sol.py", "print(\n")
            .json("test sol.py tests")
            .verdicts("CE CE")
            .says("SyntaxError");
    }
}

#[test]
fn java_runs_under_any_file_name_and_may_fill_its_limit() {
    if has(&["javac"]) {
        let program = |mib: u32| {
            format!(
            "public class Adder {{ public static void main(String[] x) {{
                 byte[] big = new byte[{mib} << 20]; java.util.Arrays.fill(big, (byte) 1);
                 var in = new java.util.Scanner(System.in); System.out.println(in.nextLong() + in.nextLong() * big[5]); }} }}"
        )
        };
        passes("sol.java", program(200));
        Folder::with_sums()
            .write("sol.java", program(300))
            .json("test sol.java tests -t 20 --case 1")
            .verdicts("MLE");
    }
}

#[test]
fn rust_runs_and_a_panic_is_named() {
    let read = "let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();";
    passes(
        "my sol.rs",
        format!(
            "fn main() {{ {read} println!(\"{{}}\", s.split_whitespace().map(|w| w.parse::<i64>().unwrap()).sum::<i64>()); }}"
        ),
    );
    Folder::with_sums()
        .write("sol.rs", "fn main() { panic!(\"no idea\") }")
        .json("test sol.rs tests")
        .verdicts("RE RE")
        .says("panicked at sol.rs:1:13: no idea");
}

#[test]
fn scripts_and_executables_run() {
    let folder = Folder::with_sums();
    folder
        .write("script", "#!/bin/sh\nread a b; echo $((a + b)) | cat\n")
        .json("test script tests -t 20")
        .verdicts("AC AC");
    folder
        .write("sol.c", SUM_C)
        .shell("cc sol.c -o sol && judge test sol tests")
        .exits(0);
    if has(&["bash"]) {
        passes("sol.sh", "read a b\r\necho $((a + b))\r\n");
    }
}

#[test]
fn odd_names_and_encodings_of_sources_work() {
    passes("-o @选手.c", SUM_C);
    passes("bom.c", format!("\u{feff}{}", SUM_C.replace('\n', "\r\n")));
    passes(
        "wide.c",
        format!("\u{feff}{SUM_C}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    let pasted = SUM_C.replace("int main", "int\u{a0}main");
    Folder::with_sums()
        .write("sol.c", pasted)
        .json("test sol.c tests")
        .verdicts("CE CE")
        .says("line 2 holds a no-break space");
}

#[test]
fn a_build_is_reused_until_its_source_headers_or_flags_change() {
    let folder = Folder::with_sums().own_cache();
    let builds = || {
        std::fs::read_dir(folder.cache().join("builds"))
            .unwrap()
            .count()
    };
    folder.write(
        "src/sol.c",
        format!(
            "#include \"../lib/outer.h\"\n{}",
            SUM_C.replace("a + b", "a + b + EXTRA")
        ),
    );
    folder
        .write("lib/outer.h", "#include \"inner.h\"\n")
        .write("lib/inner.h", "#ifndef EXTRA\n#define EXTRA 0\n#endif\n");
    for _ in 0..2 {
        folder.json("test src/sol.c tests").verdicts("AC AC");
    }
    assert_eq!(builds(), 1);
    folder
        .write(
            ".config/judge/languages.toml",
            "[c]\nflags = [\"-DEXTRA=1\"]\n",
        )
        .json("test src/sol.c tests")
        .verdicts("WA WA");
    folder
        .write("lib/inner.h", "#undef EXTRA\n#define EXTRA 0\n")
        .json("test src/sol.c tests")
        .verdicts("AC AC");
    // The wrong answer was looked into with sanitizers.
    assert_eq!(builds(), 3 + 1);
}

#[test]
fn a_damaged_build_is_made_again() {
    let folder = Folder::with_sums().own_cache();
    folder
        .write("sol.c", SUM_C)
        .judge("test sol.c tests")
        .exits(0);
    folder
        .shell("truncate -s 5000 \"$XDG_CACHE_HOME\"/judge/builds/*/main && judge test sol.c tests")
        .exits(0);
}

#[test]
fn a_new_version_of_the_compiler_builds_again() {
    let folder = Folder::with_sums().own_cache();
    let settings = format!("[c]\nversion = [\"cat\", {:?}]\n", folder.path("version"));
    folder
        .write("sol.c", SUM_C)
        .write("languages.toml", settings);
    for version in ["1.0", "2.0"] {
        folder
            .write("version", version)
            .judge("test sol.c tests --languages languages.toml")
            .exits(0);
    }
    assert_eq!(
        std::fs::read_dir(folder.cache().join("builds"))
            .unwrap()
            .count(),
        2
    );
}

#[test]
fn a_cache_that_cannot_be_written_changes_no_verdict() {
    let folder = Folder::with_sums();
    folder.write("sol.c", SUM_C).write("file", "");
    folder
        .shell("XDG_CACHE_HOME=\"$PWD/file\" judge test sol.c tests")
        .exits(0)
        .says("cache cannot be written");
    folder
        .shell("XDG_CACHE_HOME=\"$PWD/file\" judge run --problem npuzzle --case sample")
        .exits(0);
}

#[test]
fn a_user_adds_a_language_in_toml() {
    let folder = Folder::with_sums();
    folder.write("sum.posix", "read a b; echo $((a + b))\n");
    folder
        .judge("test sum.posix tests")
        .exits(2)
        .says("known language");
    folder.write(
        "mine.toml",
        "[posix]\nextensions = [\"posix\"]\ntool = \"sh\"\nrun = [\"{tool}\", \"{source}\"]\n",
    );
    folder
        .json("test sum.posix tests --languages mine.toml")
        .verdicts("AC AC");
    folder
        .write("mine.toml", "[c]\n\nflag = []\n")
        .judge("test sum.posix tests --languages mine.toml")
        .exits(2)
        .says("mine.toml: line 3: unknown key `flag`; did you mean `flags`?");
}

#[test]
fn a_missing_compiler_names_its_package() {
    let folder = Folder::with_sums();
    folder.write("sol.pas", "begin end.").write(
        ".config/judge/languages.toml",
        "[pascal]\ntool = \"no-such-fpc\"\n",
    );
    folder
        .judge("test sol.pas tests")
        .exits(2)
        .says("fp-compiler");
    folder
        .judge("doctor")
        .exits(0)
        .says("missing")
        .says("fp-compiler")
        .says("works");
    folder.write(
        "solvers/old/solver.toml",
        "problems = [\"nqueen\"]\nprogram = \"../../sol.pas\"\n",
    );
    folder
        .json("run --solvers solvers --solver old --case sample")
        .exits(0)
        .verdicts("SKIP");
}
