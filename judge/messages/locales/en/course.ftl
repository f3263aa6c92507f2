
## In several problems

no-output = the output is empty
place = row { $row }, column { $column }
count = { $number } { $unit }{ $number ->
        [one] {""}
       *[other] s
    }
not-a-count = line { $line }: expected the number of { $unit }s or "No Answer", found { $found }
trailing = line { $line }: { $found } follows { $after ->
        [way] the way, which must be one word
        [refusal] "No Answer"
        [last-board] the last board
        [numbers] the two numbers
       *[answer] the end of the answer
    }
way-exists = "{ $refusal }", but { $is_known ->
        [true] there is a way of { $length }
       *[false] a way exists
    }
no-way-exists = no way exists, so the answer is "{ $refusal }"
miscounted = the output says { $stated }, but its way has { $found }
too-many-moves = the way has over { $most } { $unit }s
bad-letter = { $unit } { $number } is { $letter }, which is none of { $letters ->
        [lower] u, d, l and r
       *[upper] U, D, L and R
    }
short-of-target = the { $is_path ->
        [true] path
       *[false] way
    } ends after { $length }, but not at the target

## Addition chains

not-a-number-in = line { $line }: expected a number, found { $found }
no-chain = no chain follows the number of additions
chain-start = the chain begins with { $first }, not with 1
chain-falls = term { $place } is { $term }, so the chain does not rise
chain-no-sum = term { $place } is { $term }, which is no sum of two earlier terms
chain-end = the chain ends with { $last }, not with { $target }
chain-miscounted = the output says { $stated }, but its chain has { $found }
chain-too-long = a legal chain, but { $found } additions where { $least } are enough

## Mazes

no-steps = no way follows the number of steps
leaves-grid = step { $number } ({ $letter }) leaves the grid from { $from }
hits-wall = step { $number } ({ $letter }) runs into the wall at { $at }
ends-elsewhere = the way ends at { $end }, but T is at { $target }
way-too-long = a legal way, but { $steps } steps where the least is { $least }

## Sudoku

board = board { $number }
board-missing = its line is missing
not-a-board = line { $line }: expected 81 digits or "No Answer", found { $found }
solution-exists = "No Answer", but there is a solution
no-solution-exists = this board's answer is "No Answer"
cell-empty = { $at } is left empty
given-changed = { $at } holds { $digit }, but { $given } was given
digit-twice = { $digit } is twice in one { $unit }: at { $first } and at { $second }

## Sliding puzzles

path-too-long = a legal path, but { $moves } moves where { $least } { $least ->
        [one] is
       *[other] are
    } enough
path-exists = "No Answer", but { $is_known ->
        [true] there is a path of { $length }
       *[false] the boards have the same parity, so there is a path
    }
no-path-exists = no path exists, so the answer is "No Answer"
path-miscounted = line { $line } says { $stated }, but the path has { $found }
no-boards = no boards follow the number of moves
wrong-start = the first board is not the start (line { $line })
board-cut = line { $line }: the board has { $found } of its { $rows } rows
not-a-row = line { $line }: expected a row of { $columns } { $columns ->
        [one] number
       *[other] numbers
    } from 0 to { $last }, found { $found }
illegal-move = move { $number } { $cause } (line { $line })
gives-board = gives a board with { $tiles }
repeats-tile = { $repeated ->
        [0] two gaps
       *[other] tile { $repeated } twice
    } and no { $missing ->
        [0] gap
       *[other] tile { $missing }
    }
changes-cells = changes { $cells ->
        [0] nothing
       *[other] { $cells } cells, where a move changes 2
    }
tile-not-by-gap = slides tile { $tile }, which is not next to the gap
swaps-tiles = swaps tiles { $low } and { $high }, { $are_neighbours ->
        [true] and neither is the gap
       *[false] which are not neighbours
    }
gap-leaves-board = move { $number } ({ $letter }) takes the gap off the board, from { $from }
tiles-astray = the way ends after { $length } with { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    } not home: tile { $tile } is in { $at }, and belongs in { $home }
long-way = a legal way of { $length } earns { $percent }% of the points; { $par } or fewer earn all

## Queens

counter-overflows = line 1: expected { $expected }, found { $found }, which is what an overflowing { $bits }-bit counter would hold
no-placement-exists = { $size } queens cannot be placed: expected the one line "No Answer", found { $found ->
        [none] the end of the output
       *[other] { $found } on line { $line }
    }
placement-exists = there is a placement for n = { $size }, but the output denies it
too-few-queens = the output ends after { $found } of { $size } columns
not-a-column = row { $row }: expected a column from 1 to { $size }, found { $found }
column-on-other-line = row { $row }: its column is on line { $line }, and all belong on line 1
queens-attack = the queens in { $first } and { $second } share a { $is_column ->
        [true] column
       *[false] diagonal
    }
estimate-of-nothing = { $size } queens cannot be placed, but the estimate is { $estimate }
estimate-off = the estimate, { $estimate }, is { $side ->
        [far] more than ten times
       *[other] { $percent }% { $side }
    } the reference, { $reference }; { $allowed }% is allowed
not-an-estimate = line { $line }: expected { $is_error ->
        [true] its relative standard error
       *[false] the estimated count
    }, a number from 0 up, found { $found }
estimate-missing = expected { $is_error ->
        [true] its relative standard error
       *[false] the estimated count
    }, found the end of the output
