
## 几道题共用

no-output = 输出是空的
place = 第 { $row } 行第 { $column } 列
count = { $number } { $unit ->
        [addition] 次加法
       *[other] 步
    }
not-a-count = 第 { $line } 行：应为步数或 "No Answer"，实际是 { $found }
trailing = 第 { $line } 行：{ $after ->
        [way] 走法要连在一起写，它
        [refusal] "No Answer"{" "}
        [last-board] 最后一个数独
        [numbers] 两个数
       *[answer] 答案
    }后面多了 { $found }
way-exists = 输出了 "{ $refusal }"，但{ $is_known ->
        [true] 有 { $length }的走法
       *[false] 其实有解
    }
no-way-exists = 这组数据无解，应该输出 "{ $refusal }"
miscounted = 输出说是 { $stated }，但给出的走法有 { $found } 步
too-many-moves = 走法超过了 { $most } 步
bad-letter = 第 { $number } 步是 { $letter }，但只能是 { $letters ->
        [lower] u、d、l、r
       *[upper] U、D、L、R
    } 之一
short-of-target = 走完 { $length }后没有到达目标状态

## 加成序列

not-a-number-in = 第 { $line } 行：应为一个数，实际是 { $found }
no-chain = 加法次数后面没有序列
chain-start = 序列的第一项应该是 1，实际是 { $first }
chain-falls = 第 { $place } 项是 { $term }，序列不是严格递增的
chain-no-sum = 第 { $place } 项是 { $term }，它不是前面两项的和
chain-end = 序列的最后一项应该是 { $target }，实际是 { $last }
chain-miscounted = 输出说是 { $stated }，但给出的序列用了 { $found } 次
chain-too-long = 序列合法，但用了 { $found } 次加法，而 { $least } 次就够了

## 迷宫

no-steps = 步数后面没有走法
leaves-grid = 第 { $number } 步（{ $letter }）从{ $from }走出了迷宫
hits-wall = 第 { $number } 步（{ $letter }）撞到了{ $at }的墙
ends-elsewhere = 最后停在{ $end }，但 T 在{ $target }
way-too-long = 走法合法，但用了 { $steps } 步，而最少是 { $least } 步

## 数独

board = 第 { $number } 个数独
board-missing = 缺少它的那一行
not-a-board = 第 { $line } 行：应为 81 个数字或 "No Answer"，实际是 { $found }
solution-exists = 输出了 "No Answer"，但其实有解
no-solution-exists = 这个数独无解，应该输出 "No Answer"
cell-empty = { $at }没有填
given-changed = { $at }填了 { $digit }，但题目给定的是 { $given }
digit-twice = 同一{ $unit ->
        [row] 行
        [column] 列
       *[box] 宫
    }里有两个 { $digit }：{ $first }和{ $second }

## 数码问题

path-too-long = 路径合法，但用了 { $moves } 步，而 { $least } 步就够了
path-exists = 输出了 "No Answer"，但{ $is_known ->
        [true] 有 { $length }的路径
       *[false] 两个状态的奇偶性相同，所以有解
    }
no-path-exists = 这组数据无解，应该输出 "No Answer"
path-miscounted = 第 { $line } 行说是 { $stated }，但给出的路径有 { $found } 步
no-boards = 步数后面没有棋盘
wrong-start = 第一个棋盘不是初始状态（第 { $line } 行）
board-cut = 第 { $line } 行：棋盘应有 { $rows } 行，实际只有 { $found } 行
not-a-row = 第 { $line } 行：应为 { $columns } 个 0 到 { $last } 的数，实际是 { $found }
illegal-move = 第 { $number } 步{ $cause }（输出的第 { $line } 行）
gives-board = 之后，棋盘上{ $tiles }
repeats-tile = 有两个 { $repeated }，却没有 { $missing }
changes-cells = { $cells ->
        [0] 什么也没有改变
       *[other] 改变了 { $cells } 个格子，而一步只能改变 2 个
    }
tile-not-by-gap = 移动了 { $tile }，但它不与空格相邻
swaps-tiles = 交换了 { $low } 和 { $high }，但{ $are_neighbours ->
        [true] 它们都不是空格
       *[false] 它们不相邻
    }
gap-leaves-board = 第 { $number } 步（{ $letter }）把空格从{ $from }移出了棋盘
tiles-astray = 走完 { $length }后还有 { $tiles } 个数不在目标位置：{ $tile } 在{ $at }，应该在{ $home }
long-way = 走法合法，共 { $length }，得到 { $percent }% 的分数；不超过 { $par } 步可得满分

## 皇后问题

counter-overflows = 第 1 行：应为 { $expected }，实际是 { $found }；这正是 { $bits } 位计数器溢出后的值
no-placement-exists = { $size } 个皇后无法摆放，应该只输出一行 "No Answer"，但{ $found ->
        [none] 输出提前结束了
       *[other] 第 { $line } 行是 { $found }
    }
placement-exists = n = { $size } 时有解，但输出说无解
too-few-queens = 应输出 { $size } 个列号，实际只有 { $found } 个
not-a-column = 第 { $row } 个皇后：应为 1 到 { $size } 的列号，实际是 { $found }
column-on-other-line = 第 { $row } 个皇后的列号写在了第 { $line } 行，所有列号都应写在第 1 行
queens-attack = { $first }和{ $second }的皇后在同一{ $is_column ->
        [true] 列
       *[false] 条对角线
    }上
estimate-of-nothing = { $size } 个皇后无法摆放，估计值却是 { $estimate }
estimate-off = 估计值 { $estimate } { $side ->
        [below] 比参考值 { $reference } 低 { $percent }%
        [above] 比参考值 { $reference } 高 { $percent }%
       *[far] 超过了参考值 { $reference } 的十倍
    }；允许的误差是 { $allowed }%
not-an-estimate = 第 { $line } 行：应为{ $is_error ->
        [true] 相对标准误差
       *[false] 估计的解数
    }（一个非负数），实际是 { $found }
estimate-missing = 输出提前结束，缺少{ $is_error ->
        [true] 相对标准误差
       *[false] 估计的解数
    }
