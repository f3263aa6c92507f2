
## 步骤

step = { $name ->
        [building-checkers] 正在编译校验器
        [building-solvers] 正在编译解法
        [checking-hand-ins] 正在检查提交
        [reading-tests] 正在读取测试数据
        [trying-languages] 正在检查各种语言
        [trying-inputs] 正在对拍
        [compiling] 正在编译
        [judging] 正在评测
        [shrinking] 正在缩小数据
       *[other] { $name }
    }
time-left = ，还需要 { $time }
building = 正在编译 { $program }
sanitizing = 测试点 { $case } { $verdict }；正在用 sanitizer 查找出错的行

## 学生的日常

started = 已创建 { $file }。请阅读旁边的题面 statement.md 和讲解 lesson.md，写好程序，然后评测：
type-input = 请输入或粘贴输入数据，然后按 Ctrl-D
type-answer = 请输入答案，然后按 Ctrl-D；没有答案就直接按 Ctrl-D
case-saved = { $has_answer ->
        [true] 已保存 { $input } 和 { $answer }。
       *[false] 已保存 { $input }。在有 { $answer } 之前，`judge test` 只显示程序的输出。
    }
watching = 保存文件后会重新评测；按 Ctrl-C 结束
cancelled-by-save = 文件有改动，这次评测已取消
first-failure = 第一个错误：测试点 { $case } { $verdict }
next-rung = { $program } 能算完的测试点都对了，但{ $is_too_slow ->
        [true] 太慢
       *[false] 内存用得太多
    }。它得 { $points } 分，满分 { $max }，{ $standing ->
        [same] 与 { $lower } 相同
        [more] 高于 { $lower }
       *[less] 低于最简单的解法
    }。下一步可以学 { $next }。`judge show { $problem } --lesson` 有讲解，`judge show { $problem } --solver { $solver }` 可以看它的源程序。

## 班级

reused = 之前保存的 { $count } 个结果仍然有效
score-changed = { $contestant } 的 { $problem } 从 { $old } 分变为 { $new } 分
doubted-answer = 没有人通过 { $case }，而且有 { $count } 位选手的输出相同，所以答案可能有误
ruling = 按裁定，{ $contestant } 的 { $problem } 得 { $points } 分{ $judged ->
        [none] {""}
       *[other] ，而不是 { $judged } 分
    }：{ $why }
ruled-score = { $problem } 按裁定给分：{ $why }
standing = { $contestant } 总分 { $total }，在全班 { $count } 人中排第 { $rank }
wrote-pages = 已在 { $folder } 里写入 { $count } 个网页
failed-sample = 样例 { $case } { $verdict }：{ $why }
not-built = { $verdict }，{ $why }

## 错误

no-such-path = { $path } 不存在
no-cases = { $place ->
        [none] {""}
       *[other] 在 { $place } 里
    }没有找到测试点；一个测试点是同名的 .in 和 .out 两个文件
cannot-read = 无法读取 { $path }
system-error = { $name ->
        [NotFound] 文件或文件夹不存在
        [PermissionDenied] 没有权限
        [StorageFull] 磁盘已满
        [ReadOnlyFilesystem] 磁盘是只读的
        [IsADirectory] 这是一个文件夹
        [NotADirectory] 这不是文件夹
       *[other] { $text }
    }
unknown-name = { $what ->
        [case] 没有这个测试点
        [problem] 这里没有这道题
        [bundled-problem] 没有这道内置题目
        [contestant] 没有这名选手
        [command] 没有这个命令
       *[argument] 没有这个选项，或者参数太多
    }：`{ $name }`
did-you-mean = 是不是 `{ $name }`？
there-are = 可以选择：{ $names }
folder-taken = { $path } 已经存在，所以没有写入任何文件；请换一个文件夹
room-lacks-folder = { $room } 里没有文件夹 `{ $name }`；它用来存放{ $name ->
        [data] 测试数据，每道题一个文件夹
       *[source] 选手的程序，每名选手一个文件夹
    }
not-a-report = { $path } 已经存在，而且不是以前生成的报告，所以不会覆盖它；请把它移走，或者换一个文件名

## 命令行有误

missing-argument = 缺少 { $argument }
bad-value = { $argument } 的值不能是 `{ $value }`
clashing-arguments = { $argument } 不能和 { $other } 一起使用
see-help = 加上 --help 可以查看用法
