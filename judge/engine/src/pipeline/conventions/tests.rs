use std::path::Path;

use judge_formats::code::Code;
use judge_model::Protocol::{self, *};
use judge_model::Verdict::{self, *};
use judge_model::{Case, Problem, Role, Scale};

use super::{Call, Reply};

/// The verdict and the credit on a case of 40 points, where the program printed `output`.
fn read(protocol: Protocol, output: &str, code: i32, stderr: &str) -> (Verdict, f64) {
    let nowhere = Path::new("");
    let call = Call {
        role: Role::Checker,
        code: &Code::read(nowhere),
        problem: &Problem::default(),
        case: &Case::default(),
        input: nowhere,
        answer: nowhere,
        folder: nowhere,
        scale: if protocol == Testlib {
            Scale::Shares
        } else {
            Scale::Points
        },
        full_points: Some(40.0),
        run: &Default::default(),
        may_be_quoted: &|word| output.contains(word),
    };
    let judgement = super::of(protocol).verdict(
        &call,
        &Reply {
            code,
            printed: "",
            stderr,
        },
    );
    (judgement.verdict, judgement.credit)
}

#[test]
fn each_system_reads_testlib_in_its_own_way() {
    for (protocol, code, said, verdict, credit) in [
        (Testlib, 0, "ok 3 numbers", Ac, 1.0),
        (Testlib, 1, "wrong answer 1st differs", Wa, 0.0),
        (Testlib, 2, "wrong output format", Wa, 0.0),
        (Testlib, 3, "FAIL jury is worse", Fail, 0.0),
        (Testlib, 7, "points 0.25 half way", Pc, 0.25),
        (Testlib, 7, "a remark\npoints 40", Pc, 0.4),
        (Testlib, 7, "points 1", Ac, 1.0),
        (Testlib, 7, "points nan", Fail, 0.0),
        (Testlib, 0, "partially correct (0) nothing", Wa, 0.0),
        (Testlib, 3, "partially correct (3) little", Pc, 0.03),
        (Testlib, 99, "", Fail, 0.0),
        (Testlib, 0, "points 0.5", Pc, 0.5),
        (Testlib, 0, "wrong answer 1st differs", Fail, 0.0),
        (Testlib, 7, "points points_info=a", Fail, 0.0),
        (Hydro, 0, "", Fail, 0.0),
        (Hydro, 0, "wrong answer no", Wa, 0.0),
        (Hydro, 0, "ok score(10)", Ac, 1.0),
        (Hydro, 0, "ok fine\nscore(10)", Pc, 0.25),
        (Hydro, 1, "wrong answer status(1) score(40)", Ac, 1.0),
        (Hydro, 1, "wrong answer score(40)", Pc, 1.0),
        (Hydro, 7, "points 50", Pc, 0.5),
        (Uoj, 50, "partially correct (50)", Wa, 0.0),
        (Uoj, 7, "points 0.5", Pc, 0.5),
        (LemonTestlib, 50, "partially correct (50)", Pc, 0.5),
        (LemonTestlib, 7, "points 2", Ac, 2.0),
    ] {
        assert_eq!(
            read(protocol, "", code, said),
            (verdict, credit),
            "{protocol:?}: {said}"
        );
    }
}

#[test]
fn an_output_that_a_checker_quotes_earns_nothing() {
    let outputs = [
        "ok",
        "ok ",
        "points 1",
        "partially correct (1)",
        "partially correct (100)",
        "score(40)",
        "status(1) score(40)",
    ];
    for protocol in [Testlib, Hydro, Uoj, LemonTestlib] {
        for output in outputs {
            for before in ["", "wrong answer ", "wrong answer it printed\n"] {
                let said = format!("{before}{output} is wrong");
                assert_eq!(
                    read(protocol, output, 1, &said),
                    (Wa, 0.0),
                    "{protocol:?}: {said}"
                );
            }
            let said = format!("points 0.25 it printed\n{output}");
            assert_eq!(
                read(protocol, output, 7, &said),
                (Pc, 0.25),
                "{protocol:?}: {said}"
            );
        }
    }
}
