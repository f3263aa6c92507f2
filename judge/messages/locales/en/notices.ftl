
## Steps

step = { $name ->
        [building-checkers] building checkers
        [building-solvers] building solvers
        [checking-hand-ins] checking hand-ins
        [reading-tests] reading tests
        [trying-languages] trying languages
        [trying-inputs] trying inputs
       *[other] { $name }
    }
time-left = , { $time } left
building = building { $program }
sanitizing = { $verdict } on { $case }; looking for its line with sanitizers

## A student's day

started = Created { $file }. Read statement.md and lesson.md beside it, write your program, and judge it:
type-input = type or paste the input, then press Ctrl-D
type-answer = now the answer, then Ctrl-D; for no answer, just Ctrl-D
case-saved = { $has_answer ->
        [true] Saved { $input } and { $answer }.
       *[false] Saved { $input }. Until { $answer } is there, `judge test` shows the output.
    }
watching = watching for changes; Ctrl-C ends
cancelled-by-save = a file was saved, so this run is cancelled
first-failure = first failure: { $verdict } on { $case }
next-rung = { $program } is right wherever it finishes, but { $is_too_slow ->
        [true] too slow
       *[false] takes too much memory
    }. It scores { $points } of { $max }: { $standing ->
        [same] the same as { $lower }
        [more] more than { $lower }
       *[less] less than the lowest rung
    }. Next, learn { $next }. `judge show { $problem } --lesson` explains it, and `judge show { $problem } --solver { $solver }` prints its source.

## A class

reused = { $count } { $count ->
        [one] result
       *[other] results
    } saved earlier still hold
score-changed = the score of { $contestant } on { $problem } changed from { $old } to { $new }
doubted-answer = nobody passes { $case }, and { $count } contestants agree on another output, so its answer may be wrong
ruling = by a ruling, { $contestant } gets { $points } on { $problem }{ $judged ->
        [none] {""}
       *[other] , not { $judged }
    }: { $why }
ruled-score = the score on { $problem } is set by a ruling: { $why }
standing = in the whole class, { $contestant } has { $total } points and rank { $rank } of { $count }
wrote-pages = wrote { $count } { $count ->
        [one] page
       *[other] pages
    } to { $folder }
failed-sample = { $verdict } on { $case }: { $why }
not-built = { $verdict }, { $why }

## Errors

no-such-path = { $path } does not exist
no-cases = no cases found{ $place ->
        [none] {""}
       *[other] {" "}in { $place }
    }; a case is NAME.in beside NAME.out
cannot-read = cannot read { $path }
system-error = { $text }
unknown-name = { $what ->
        [case] no case matches `{ $name }`
        [problem] there is no problem `{ $name }` here
        [bundled-problem] there is no bundled problem `{ $name }`
       *[other] there is no { $what } `{ $name }`
    }
did-you-mean = did you mean `{ $name }`?
there-are = there are: { $names }
folder-taken = { $path } already exists, so nothing is written; name another folder
room-lacks-folder = { $room } has no folder `{ $name }`, which holds { $name ->
        [data] a folder of cases for each problem
       *[source] a folder for each contestant
    }
not-a-report = { $path } exists and is not an earlier report, so it is not replaced; move it, or name another file

## A wrong command line

missing-argument = { $argument } is missing
bad-value = `{ $value }` is no value for { $argument }
clashing-arguments = { $argument } cannot be used with { $other }
see-help = --help shows the usage
