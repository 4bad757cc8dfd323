## Home

title = 五子棋
tagline = 落子无声，五子连珠
mode-computer = 人机对战
mode-two-players = 人人对战
mode-watch = 机器对战
setup-for = 对局设置：{ $mode }
versus = { $first } 对 { $second }
place-play = 对弈
place-learn = 学习
home-unfinished = 其他没下完的对局
home-all-unfinished = 全部 { $count } 局没下完的棋
home-unstored = 还没能保存，会继续尝试。

## Actions

action-setup = 对局设置
action-settings = 设置
action-help = 帮助
action-quit = 退出
action-back = 返回
action-home = 主页
action-start = 开始对局
action-more = 更多
action-undo = 悔棋
action-redo = 恢复
action-hint = 提示
action-pass = 停一手
action-resign = 认输
action-resign-for = { $name }（{ $color }）认输
action-pause = 暂停
action-resume = 继续
action-back-to-game = 回到对局
action-back-to-main-line = 回到主线
action-step = 单步
action-rematch = 再来一局
action-swap = 换边再战
action-leave = 离开
action-cancel = 取消
action-ok = 知道了

## Players

color-black = 黑方
color-white = 白方
name-you = 你
name-player = 玩家 { $seat }
name-computer = 电脑 { $level } 级
name-watched = 电脑 { $seat }（{ $level } 级）
level-1 = 随手乱下。
level-2 = 只看得见连五。
level-3 = 常常漏看活三。
level-4 = 稳扎稳打，但不往后算。
level-5 = 会往后想一步。
level-6 = 能看出简单的双杀。
level-7 = 会组织短促的进攻。
level-8 = 能算较长的连续进攻。
level-9 = 很少失误。
level-10 = 全力以赴。

## Rules

rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 有禁手
rule-caro = 越南规则
rule-caro-exact = 越南规则（无长连）
rule-freestyle-summary = 连成 { $connect } 子或更多即胜。
rule-standard-summary = 恰好连成 { $connect } 子才算胜，长连不算。
rule-renju-summary = 连珠规则：黑方须恰好连五，且不得下三三、四四、长连禁手。
rule-caro-summary = 连成 { $connect } 子且两端未同时被堵即胜，长连必胜。
rule-caro-exact-summary = 恰好连成 { $connect } 子且两端未同时被堵才算胜。
connect = { $connect } 子连线
preset-tic-tac-toe = 井字棋
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三
rules-error-size = 没有 { $width }×{ $height } 的棋盘：每边须为 3 到 26 路。
rules-error-row-too-short = 至少要 3 子连线。
rules-error-row-too-long = { $size } 的棋盘摆不下 { $connect } 子连线。
rules-error-renju-five = 有禁手规则只能是五子连线。
rules-error-renju-black = 有禁手规则必须黑方先行。

## Set-up

setup-name = 你的名字
setup-level = 难度
setup-level-of = 电脑 { $seat }
setup-think = 思考时间
setup-first = 先手
setup-first-color = 先手执子
setup-rule = 规则
setup-board = 棋盘
setup-width = 宽
setup-height = 高
setup-connect = 连子数
setup-more = 更多选项
unit-seconds = 秒

## Settings

settings-language = 语言
settings-system-language = 跟随系统
settings-theme = 主题
theme-starry = 星空
theme-wood = 木纹
settings-volume = 音量
settings-mute = 静音
settings-reduce-motion = 减少动画
settings-confirm = 再点一次确认落子
settings-numbers = 显示手数
settings-pace = 速度
settings-watching-pace = 观战速度
settings-replay-pace = 复盘速度

## Play

board = 棋盘
status-your-turn = 轮到你了
status-turn = 轮到{ $name }
status-thinking = { $name }思考中…
status-paused = 已暂停
status-last-move = 第 { $number } 手：{ $move }
status-draws = 和棋 { $count } 局
status-wins = 本轮连战的胜局数
result-win = { $name }获胜
result-you-win = 你赢了！
result-draw = 和棋
ending-row = { $connect } 子连珠
ending-full-board = 棋盘已满
ending-passes = 双方连续停一手
ending-resignation = { $loser }认输
ending-foul = { $loser }下了禁手
ending-timeout = { $loser }超时
ending-illegal-move = { $loser }着法违规
ending-crash = { $loser }的程序出错
ending-unstated = 据棋谱记录
note-hint = 建议：{ $move }
note-passed = { $color }停一手
note-not-your-turn = 现在轮到电脑
note-no-undo = 没有可悔的棋
note-no-redo = 没有可恢复的棋
note-no-pass-now = 第三手之后，轮到你时才能停一手
refusal-game-over = 对局已结束
refusal-off-board = { $point } 在棋盘之外
refusal-occupied = { $point } 已经有棋子了
refusal-forbidden = { $point } 是黑方的{ $foul }禁手
refusal-no-passing = 只有在有禁手规则下才能停一手
refusal-pass-too-early = 前三手不能停一手
question-quit = 要退出五子棋吗？
question-quit-online = 联机对局还没结束，要退出吗？计时不会停；如果你是主机，所有人都会断开。
question-quit-unstored = 有一局棋没能保存，退出就会丢失。可以从主页打开它，另存为文件。仍要退出吗？
question-who-resigns = 谁认输？
question-resign-rated = 确定认输吗？这局会按输棋计入等级分。
problem-settings-broken = 无法读取设置文件 { $path }（{ $cause }）。现已使用默认设置；修好或删除该文件之前，设置不会保存。
problem-settings-not-saved = 无法把设置保存到 { $path }：{ $cause }
engine-failed = 引擎出错了（{ $cause }）。可以再试一次。
engine-failed-move = 引擎出错了（{ $cause }）。这一手改由简单的引擎来下，对局继续，但不再计分。
engine-failed-again = 引擎又出错了（{ $cause }）。对局已暂停，继续即可再试。

## Help

help-goal = 双方轮流落子，先在横、竖或斜线上连成五子者获胜。
help-shapes = 基本棋形
help-five = 连五：获胜。
help-open-four = 活四：已经挡不住了。
help-four = 冲四：必须马上挡。
help-open-three = 活三：不挡就会变成活四。
help-fouls = 黑方的禁手
help-rules = 规则
help-pass = 有禁手规则下，第三手之后可以停一手。双方连续停一手或棋盘下满即为和棋。
help-keys = 快捷键
help-key-cursor = 移动光标
help-key-place = 落子；终局后再来一局
help-key-pause = 暂停或继续电脑对战和计时
help-key-back = 返回或退出
help-arrows = WASD 或方向键
help-arrows-only = 方向键
help-key-tab = 在按钮之间切换
help-key-coach = 教练；对局结束后是点评

## Summaries

levels = 难度 { $levels }
show-forbidden = 禁手：{ $points }

## Library

action-continue = 继续对局
action-library = 棋谱库
action-slots = 存档
action-save = 保存
action-load = 读取
action-replace = 覆盖
action-delete = 删除
action-restore = 恢复
action-import = 导入…
action-import-all = 导入
action-open = 打开…
action-save-as = 另存为…
action-copy = 复制棋谱
action-paste = 粘贴棋谱
action-previous = 上一页
action-next = 下一页
move-count = { $count } 手
game-count = 共 { $count } 局
verdict-black = 黑胜
verdict-white = 白胜
verdict-draw = 和棋
verdict-unfinished = 未下完
filter-player = 棋手
filter-more = 更多筛选
filter-any = 全部
filter-mode = 模式
filter-result = 结果
filter-from = 起始日期
filter-to = 截止日期
filter-bad-date = 日期请写成 2026、2026-12 或 2026-12-25。
library-empty = 这里还没有棋谱。你下的每一局都会保存在这里。
library-none-found = 没有符合条件的棋谱，试试减少筛选条件。
library-all = 全部
library-unfinished = 没下完
library-deleted = 已删除
library-deleted-how = 删除的棋谱 30 天内可以在这里恢复。
library-is-deleted = 已删除
library-just-deleted = 刚删除 { $count } 局
library-just-restored = 刚恢复 { $count } 局
library-is-open = 这局棋正开着，请先离开它
library-no-more = 没有更多棋谱了
library-levels = 对电脑的战绩
library-position = 同形局面
library-next-moves = 下一手及该方的战绩
library-tally = { $wins } 胜 { $losses } 负 { $draws } 和
slot = 存档 { $number }
slot-empty = 空
slot-save-in = 保存到存档 { $number }
slot-load-from = 读取存档 { $number }
note-slot-saved = 已保存到存档 { $number }
note-slot-empty = 存档 { $number } 是空的
note-no-slots = 机器对战没有存档位，但都保存在棋谱库里
note-added = 已加入棋谱库
note-no-such-game = 这局棋已经关闭
note-imported = 导入完成：新增 { $new } 局，已有 { $known } 局
note-written = 已保存为 { $path }
note-copied = 已复制
question-replace-slot = 要覆盖存档 { $number } 吗？
question-import = 共有 { $games } 局棋，这是第一局。要全部导入棋谱库吗？
action-charset = 文字编码…
question-charset = 用哪种编码重新打开这个文件？
charset-utf-8 = Unicode（UTF-8）
charset-gbk = 简体中文（GBK）
charset-big5 = 繁体中文（Big5）
charset-shift_jis = 日文（Shift_JIS）
charset-euc-kr = 韩文（EUC-KR）
charset-windows-1251 = 俄文（Windows-1251）
charset-windows-1252 = 西欧文字（Latin-1）

## Replay

action-replay = 复盘
action-first = 回到开头
action-step-back = 上一手
action-step-on = 下一手
action-last = 跳到结尾
action-auto-play = 自动播放
action-play-on = 接着下：{ $mode }
action-main-line = 设为主变化
action-delete-branch = 删除此手及后续
action-add = 加入棋谱库
action-editor = 摆棋
action-edit-position = 编辑这个局面
action-study = 研究
action-clear = 清空
replay-comment = 注释
replay-variation = 变化
replay-opening = 开局：{ $name }
replay-has-alternatives = + 这里有其他变化
replay-has-comment = * 这里有注释
replay-end = 结束
replay-at-start = 已经在开头
replay-at-end = 已经到最后一手
replay-is-main-line = 这已经是主线
replay-is-being-played = 这局棋的着法只能在对局中改变
editor-tool = 摆放
editor-turn = 下一手
editor-erase = 擦除
question-delete-branch = 要删除这一手及其后的所有着法吗？
help-key-replay = 复盘时后退、前进、切换变化
help-key-quick-save = 快速保存

## Files

clipboard = 粘贴的内容
file-path = 输入路径
file-formats = 扩展名决定格式：sgf、psq、lib、txt、png 或 svg。
file-exists = 该文件已存在，将被覆盖。
problem-library = 无法读写棋谱库 { $path }：{ $cause }
problem-library-newer = { $path } 由更新版本的五子棋写入，已原样保留，因此对局不会保存。
problem-library-recovered = 棋谱库已损坏，已恢复 { $games } 局。损坏的文件保留为 { $path }。
problem-library-recovered-bare = 棋谱库已损坏，已恢复 { $games } 局，其中 { $bare } 局的注释和变化无法恢复。损坏的文件保留为 { $path }。
problem-no-such-game = 没有编号为 { $id } 的对局
problem-game-skipped = 已跳过编号为 { $id } 的对局：{ $cause }
problem-read = 无法读取 { $path }：{ $cause }
problem-read-in-part = { $path } 有问题：{ $cause }
problem-write = 无法写入 { $path }：{ $cause }
place-line = 第 { $number } 行：{ $cause }
place-byte = 第 { $number } 字节：{ $cause }
cause-not-a-move = “{ $what }”不是 h8 这样的着法
cause-off-board = { $what } 在 { $size } 的棋盘之外
cause-occupied = { $what } 落在已有棋子的点上
cause-after-end = 对局结束后还有着法 { $what }
cause-unexpected = 此处不应出现“{ $what }”
cause-truncated = 文件不完整
cause-no-game = 其中没有对局
cause-unknown-format = 不是已知格式的棋谱
cause-newer = 由更新的程序写入（格式版本 { $what }）
cause-too-large = 超过 { $what } MiB 的大小上限
cause-too-many-nodes = 一局棋超过 { $what } 个节点的上限
cause-too-deep = 一路变化的长度或嵌套超过 { $what } 个节点的上限
cause-garbled = 部分文字可能是乱码；可在棋谱的菜单里选择“文字编码”，或用 --encoding 指定
cause-skipped-title = 这一行不是着法，已当作标题跳过
cause-unread = 最后 { $what } 个字节未能读取，文件可能已损坏
cause-skips-game = { $cause }，已跳过第 { $number } 局
cause-outside-game = 有些着法不属于任何一局，已跳过；可能缺少括号
cause-too-many-stones = 摆子的数量与文件大小不相称
cause-too-many-values = 一个节点的属性值超过 { $what } 个的上限
cause-link-without-moves = 链接里没有着法；请先从该网站下载棋谱，再打开下载的文件
cause-bad-compression = 压缩数据已损坏
cause-more-warnings = 另有 { $what } 条警告未显示
cause-extension = 文件名须以 .sgf、.psq、.lib、.txt、.png 或 .svg 结尾
cause-renlib-size = RenLib 文件只支持 15×15 棋盘
cause-too-large-to-write = 文件将超过 { $what } MiB 的读取上限；请分批写入
cause-would-lose = 原文件中有未能读取或无法写回的内容，覆盖后会丢失；请换一个文件名
omitted = 已写入 { $path }，但该格式无法保存：{ $what }
omitted-games = 第一局以外的对局
omitted-variations = 变化
omitted-comments = 注释
omitted-marks = 标记
omitted-details = 棋手姓名等信息
omitted-result = 结果
omitted-rule = 规则
omitted-size = 棋盘大小
omitted-times = 用时
omitted-setup = 摆子信息（已改写为着法）
omitted-colors = 白方先行（颜色已对调）
omitted-later-moves = 停一手、提子等无法表示的着法及其后的着法
action-open-now = 打开
stone-black = 黑子
stone-white = 白子
input-text = 着法

## Terminal

no-display = 没有图形界面，改为在终端里下棋。
tui-needs-terminal = 全屏模式需要终端；`wuzi play` 在任何环境都能用。
tui-too-small = 窗口太小。
tui-menu-advice = 方向键或 WASD 选择，回车确认，Esc 返回。
tui-board-advice = 方向键、WASD 或鼠标选点，回车或单击落子。
plain-choice = 请选择
plain-replay = 复盘
plain-game = 下哪种棋？
plain-gomoku-15 = 五子棋 15×15
plain-gomoku-20 = 五子棋 20×20
plain-other-game = 自定义棋盘和连子数
plain-renju = 有禁手五子棋（连珠）15×15
plain-size = 棋盘大小，如 9 或 9x7
plain-bad-size = 每边须为 3 到 26 之间的数字。
plain-bad-choice = 请输入 { $least } 到 { $most } 之间的数字。
plain-bad-slot = 请给出 1 到 { $most } 的存档位，如：save 1
plain-yes-or-no = 请输入 y 或 n。
plain-nonsense = “{ $text }”不是着法也不是命令。输入 help 查看说明。
plain-nothing-to-continue = 没有未下完的对局。
plain-no-games = 还没有保存的对局。
plain-how = 输入 b3，或“列 行”如 2 3 来落子。输入 help 查看更多。
plain-replay-how = 回车：下一手；b：上一手；数字：跳到该手；a：自动播放；m：菜单。
plain-help =
    b3、2 3 或 2,3   落子（X 是黑子，O 是白子，# 是禁手）
    undo、redo       悔棋、恢复
    hint             提示
    pass             停一手（仅限有禁手规则）
    draw、pause      求和、暂停计时
    resign 或 0 0    认输；“认输 黑”或“认输 白”指明哪一方
    save N、load N   保存、读取存档 N（1 到 6）
    menu、quit       离开；对局已保存，以后可以继续

## Engines

level-rated = { $summary }等级分 { $rating }。
action-engine = 其他引擎…
setup-engine-file = 选择 Gomocup 引擎
forfeit-not-started = { $name } 判负：无法启动（{ $detail }）。
forfeit-refused = { $name } 判负：它回答“{ $detail }”。
forfeit-illegal = { $name } 判负：落子违规（{ $detail }）。
forfeit-exited = { $name } 判负：未落子就退出了。
forfeit-timed-out = { $name } 判负：超时未落子。
forfeit-flooded = { $name } 判负：不停输出却不落子。
score-win = { $moves } 步胜
score-loss = { $moves } 步负
search-effort = 深度 { $depth }，{ $nodes } 个节点
search-only-pass = 所有空点都是禁手，黑方只能停一手
network-unusable = 无法把 { $path } 用作神经网络：{ $cause }
network-foreign = 它不是 Wuzi 的神经网络文件
network-other-kind = 它的格式或结构与当前版本不符
network-cut-short = 文件不完整
network-damaged = 文件已损坏
network-unsuited = { $path } 中的神经网络不适用于这种规则、棋盘或连子数
solve-needs-five = 算杀只支持五子连珠
solve-win-fours = { $color }连续冲四 { $moves } 步胜。
solve-win-threats = { $color }连续进攻 { $moves } 步胜。
solve-win-quiet = { $color } { $moves } 步胜，其中有做棋。
solve-none-fours = { $color }没有连续冲四胜。
solve-none-threats = { $color }没有连续进攻胜。
solve-unknown = 在限度内没有算出杀棋，也未能排除。
match-score = 得分率 { $score }，Elo { $elo }（95% 置信区间）
match-times = 平均每步用时：{ $first } 毫秒、{ $second } 毫秒
match-passed = 通过
match-failed = 未通过
match-undecided = 尚无结论
match-interrupted = 比赛已中断；若用了 --out，再运行同一命令即可继续
match-no-games = 还没有下完的对局

## Review

tab-moves = 棋谱
action-review = 点评
action-analysis = 分析
action-analysis-board = 分析棋盘
action-next-error = 下一处失误
action-proof = 演示
action-try-again = 再试一次
action-find-win = 算杀
review-no-moves = 还没有可点评的着法
review-not-an-error = 这一手没有问题
review-no-errors = 这局棋没有失误
review-running = 正在点评…
review-graph = 黑方胜率
review-accuracy = 准确率：黑方 { $black }，白方 { $white }
review-turning-point = 转折点：第 { $number } 手 { $move }
review-no-turning-point = 没有明显的转折点
analysis-solving = 正在算杀…
opening = { $name }局（{ $code }）
move-forced = 必应
move-best = 最佳
move-good = 可行
move-inaccuracy = 缓手
move-mistake = 失误
move-blunder = 败着
move-missed-win = 漏杀
remark = { $verdict }：{ $reason }。
remark-full = { $verdict }：{ $text }
explanation = { $move } { $reason }。
explanation-better = { $move } { $reason }；应下 { $best }。
row-open-three = 活三（{ $from }–{ $to }）
row-four = 冲四（{ $from }–{ $to }）
row-open-four = 活四（{ $from }–{ $to }）
fork-open-four = 活四
fork-double-four = 双四
fork-four-three = 四三
fork-double-three = 双三
win-at-once = 一步胜
win-fours = 连续冲四 { $moves } 步胜
win-threats = 连续进攻 { $moves } 步胜
win-forced = 至多 { $moves } 步取胜
reason-five = 连成一线获胜
reason-makes = 形成{ $what }
reason-blocks = 挡住了{ $what }
reason-blocks-five = 挡住了对方的一步胜
reason-keeps-win = 保持必胜
reason-already-lost = 已无法挽回败局
reason-leaves = 没有挡住{ $what }
reason-allows-fork = 让对方在 { $point } 形成{ $what }
reason-allows-win = 给了对方从 { $point } 起{ $what }的机会
reason-missed-win = 错过了从 { $point } 起{ $what }的机会
reason-missed-somewhere = 错过了{ $what }
reason-foul = 是禁手：{ $what }
reason-worse = 使胜率从 { $before } 降到 { $after }
reason-holds = 使胜率保持在 { $after }

## Coach

action-coach = 教练
settings-coach = 教练：标出威胁，提醒败着
status-coach = 教练提醒
action-take-back = 悔这一步
action-insist = 就这么下
idea-win = 你有{ $what }。
idea-block-five = 再不挡，对方下一步就赢了。
idea-block-three = 对方有活三。
idea-defend = 对方已有杀棋，要么防守，要么抢先进攻。
idea-attack = 可以进攻：做活三或冲四。
idea-build = 暂无紧手：在自己棋形的交叉点发展，或切断对方。
hint-area = 看看 { $from } 到 { $to } 这一带

## Puzzles

action-rating = 等级分
action-rules = 规则
action-retry = 重试
action-reveal = 答案
action-next-puzzle = 下一题
set-lessons = 入门十二课
set-grade-1 = 一两步胜
set-grade-2 = 三步胜
set-grade-3 = 四五步胜
set-grade-4 = 六七步胜
set-grade-5 = 八步以上
set-defence = 防守
set-own = 我的漏杀
puzzles-solved = 已解 { $solved } / { $all }
puzzles-none-own = 点评对局后，漏掉的杀棋在这里
exercise-win = { $color }先，{ $moves } 步胜。
exercise-defend = { $color }先，化解对方的进攻。
exercise-improve = { $color }实战下了 { $move }，请找出更好的一手。
exercise-judging = 正在验算…
exercise-go-on = 正确，请继续。
exercise-solved = 解对了！
exercise-forces-foul = 解对了！黑方唯一的防点 { $point } 是禁手。
exercise-loses = 不对：对方有{ $what }。
exercise-parried = 不对：这样下之后算不出必胜。带数字的棋子是对方的防法。
lesson-1 = 五子连成一线就赢：给四颗子再添一颗。
lesson-2 = 四颗子中间可以有空位，填上同样成五。
lesson-3 = 冲四下一步就成五，必须马上挡住。
lesson-4 = 活三能变成活四，两头都能成五，对方挡不过来。
lesson-5 = 隔着一个空位的跳三也是活三：填上空位。
lesson-6 = 对方的活三要及时挡住，别等它变成活四。
lesson-7 = 一子同时做出冲四和活三（四三）：对方挡四，你用活三取胜。
lesson-8 = 一子同时做出两个活三（双三）：对方只能挡一个。
lesson-9 = 一子同时做出两个冲四（双四）：对方只能挡一个。
lesson-10 = 每个冲四对方都必须应，连续冲四就能走出双重威胁。
lesson-11 = 连珠中黑方不能下三三、四四和长连（打叉处），要靠四三取胜。
lesson-12 = 白方可以抓禁手：冲四，让黑方唯一的防点恰好是禁手。
rating-none = 还没有计分对局
rating-now = 等级分 { $rating }（{ $games }）
rating-how = 与电脑各级在 15×15 及以上棋盘下五子棋，且不悔棋、不用提示、教练和分析、不读档，才计分。每局只按第一次的结果计一次分。分数与电脑各级的等级分同一尺度。
rating-play = 挑战 { $level } 级
rating-graph = 每局之后的等级分
rated-counted = 这局已计入等级分。
rated-before-loss = 这局第一次结束时已按输棋计入等级分，悔棋不会改变它。
rated-before-win = 这局第一次结束时已按赢棋计入等级分，悔棋不会改变它。
rated-before-draw = 这局第一次结束时已按和棋计入等级分，悔棋不会改变它。
unrated-help = 不计分：这局用过悔棋、辅助或指定的开局。
unrated-kind = 不计分：只有从 15×15 及以上的空棋盘开始、与电脑各级下满两手的五子棋才计分。
mark-win = 胜{ $moves }
mark-loss = 负{ $moves }
analysis-losing = 红色方点是必败点。
action-skip = 跳过
action-back-to-review = 回到点评
tui-aim-advice = WASD 或鼠标选点，回车或点击落子。
tui-on = 开
tui-key = 快捷键：{ $key }
tui-off = 关
help-key-next-error = 点评时：下一处失误
help-key-proof = 点评时演示变化；分析时算杀
action-choose = 确定
review-first-only = 共 { $games } 局，只点评第一局
no-such-program = 找不到程序 { $path }
reason-blocks-one-end = 只能挡住{ $what }的一头
reason-all-but-lost = 已难改变劣势

## Opening rules

setup-opening = 开局
opening-free = 自由开局
opening-pro = Pro 规则
opening-long-pro = Long Pro 规则
opening-swap1 = 一手交换
opening-swap = 三手交换
opening-swap2 = Swap2
opening-rif = 三手交换五手两打
opening-yamaguchi = 山口规则
opening-soosorv8 = 索索夫-8
opening-taraguchi10 = 塔拉山口-10
opening-balanced = 随机平衡开局
opening-free-summary = 从第一手起随意落子。
opening-pro-summary = 黑方第一手下天元，第三手须下在中央 5×5 之外。
opening-long-pro-summary = 黑方第一手下天元，第三手须下在中央 7×7 之外。
opening-swap1-summary = 第一手之后，对方可以交换黑白。
opening-swap-summary = 一方摆三子，另一方选颜色。
opening-swap2-summary = 一方摆三子；另一方选颜色，或再摆两子让对方选。
opening-rif-summary = 摆 26 种开局之一，三手可交换，五手两打由白方选择。
opening-yamaguchi-summary = 开局方摆三子并声明打点数，对方可交换，五手 N 打。
opening-soosorv8-summary = 三手可交换；白方下第四手并声明 1 至 8 打，对方可再交换。
opening-taraguchi10-summary = 前五手每手之后都可交换，或改为五手十打。
opening-balanced-summary = 从几颗胜率相当的随机棋子开始。
opening-named-summary = 从这种开局的三颗棋子开始。
opening-unsuited = 这种开局要求五子连珠、黑先，且棋盘不小于 9×9。
opening-none-balanced = 没有找到适合这种对局的平衡开局。
opening-needs-empty-board = 指定开局时棋盘必须是空的
zone-anywhere = 任意位置
zone-center = 天元
zone-within = 中央 { $side }×{ $side } 之内
zone-beyond = 中央 { $side }×{ $side } 之外
demand-stone-black = 黑子
demand-stone-white = 白子
demand-place = 第 { $number } 手（{ $stone }）下在{ $zone }。
demand-choose = 选择执黑还是执白。
demand-declare = 声明第五手的打点数。
demand-offer = 给出第 { $number } 个打点（共 { $all } 个），不能同形。
demand-pick = 从打点中留下一个：{ $points }。
demand-swap-ahead = 之后对方可以交换。
demand-offers-ahead = 第五手 { $count } 打。
decision-take-black = 执黑
decision-take-white = 执白
decision-extend-swap2 = 再摆两子
decision-extend-taraguchi10 = 五手十打
decided-keep = 不交换
decided-swap = 交换
decided-extend = 另选
decided-declare = { $number } 打
decided-offer = 打点 { $point }
note-decided = { $name }：{ $what }
note-suggestion = 建议：{ $what }
refusal-outside-zone = 这一手须下在{ $zone }
refusal-offered = { $point } 已经是打点
refusal-symmetric = { $point } 与已有的打点 { $offer } 同形
refusal-not-asked = 按开局规则，现在不是这一步
reason-opening-rule = 属于开局规则的步骤，不作点评

## Clocks and draws

setup-clock = 计时
setup-clock-of = { $name }的用时
setup-minutes = 分钟
setup-increment = 每手加秒
setup-per-move = 每手秒数
clock-none = 不计时
clock-sudden-death = { $minutes } 分包干
clock-increment = { $minutes } 分 + { $seconds } 秒
clock-per-move = 每步 { $seconds } 秒
action-draw = 求和
action-offer-draw = 求和
action-accept = 同意
action-decline = 拒绝
ending-agreement = 双方议和
note-paused = 对局已暂停
note-draw-declined = 电脑不同意和棋
note-no-draw-now = 开局结束后，轮到自己时才能求和
plain-paused = 已暂停，按回车继续

## Online

action-online = 联机
action-host = 创建对局
action-join = 加入
action-send = 发送
action-rejoin = 回到上一局
action-copy-invitation = 复制邀请链接
action-copy-watch-link = 复制观战链接
name-opponent = 对手
online-invitation = 邀请链接
online-new-game = 新开一局
online-paste = 粘贴邀请链接，或服务器地址
online-reach = 创建的对局只能在局域网内加入。通过互联网对弈，需要一台运行 “wuzi serve” 的服务器。
online-bad-invitation = 这不是邀请链接；链接形如 ws://192.168.1.5:7555/#…
online-seat-taken = 这局棋已在另一个标签页或窗口中打开。点“回到上一局”即可回到这里。
online-connecting = 正在连接…
online-reconnecting = 正在重连…
online-waiting = 等待对手加入
online-away = { $name } 已离线
online-spectators = { $number } 人观战
online-chat = 说点什么
online-not-your-turn = 还没轮到你
online-no-help = 联机对局中不能使用
chat-line = { $name }：{ $text }
proposal-waiting = 等待对方答复…
proposal-declined = 对方没有同意
proposal-takeback = { $name } 请求悔棋。
proposal-draw = { $name } 提议和棋。
proposal-rematch = { $name } 想再来一局。
question-resign = 确定认输吗？
question-leave-online = 离开对局吗？之后可以回来。在此之前计时不会停；如果你是主机，所有人都会断开。
refused-unreachable = 无法连接：{ $detail }
refused-no-such-room = 对局不存在：邀请链接不完整，或已过期
refused-version = 服务器版本不同：{ $detail }
refused-full = 已满：{ $detail }
refused-not-now = 现在不能这样做
refused-not-a-player = 观众只能观战
refused-other = 服务器拒绝了请求：{ $detail }
plain-invitation = 邀请链接：{ $link }
plain-watch-link = 观战链接：{ $link }
plain-online-help = 输入 h8 这样的坐标或选项编号；悔棋、求和、再来（用 y 或 n 答复）；停一手、认输、说 内容、退出
tui-invitation-below = 把下面的链接发给对手（按住 Shift 可选中）。

## The browser
link = 链接
action-copy-link = 复制此局面的链接
online-qr = 邀请二维码
online-reach-browser = 浏览器会在提供本页面的 Wuzi 服务器上开房间。要用别的服务器，请把它的地址粘贴到上面。
online-no-page = 对方需要在同一局域网内运行 Wuzi。要邀请浏览器，请使用发行包，或把其中的 `web` 文件夹放进 Wuzi 的数据文件夹。
browser-storage = 本浏览器的存储空间
browser-storage-full = 空间已满，请从棋谱库删除一些对局
browser-storage-blocked = 已被禁用。可以下棋，但不会保存
browser-no-server = { $address } 没有 Wuzi 服务器应答
browser-insecure = 加密页面无法连接 { $address }，请直接打开邀请链接
browser-paste = 粘贴着法、棋谱或链接
