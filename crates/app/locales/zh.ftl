## Home

title = 五子棋
tagline = 落子无声，五子连珠
mode-computer = 人机对战
mode-two-players = 人人对战
mode-watch = 机器对战
setup-for = 对局设置：{ $mode }
versus = { $first } 对 { $second }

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
action-numbers = 手数
action-pause = 暂停
action-resume = 继续
action-step = 单步
action-rematch = 再来一局
action-swap = 换边再战
action-leave = 离开
action-cancel = 取消
action-ok = 知道了

## Players

color-black = 黑方
color-white = 白方
name-you = 玩家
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
setup-names = 名字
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
setup-space = 按空格键切换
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
refusal-game-over = 对局已结束
refusal-off-board = { $point } 在棋盘之外
refusal-occupied = { $point } 已经有棋子了
refusal-forbidden = { $point } 是黑方的{ $foul }禁手
refusal-no-passing = 只有在有禁手规则下才能停一手
refusal-pass-too-early = 前三手不能停一手
question-leave = 要离开这局棋吗？
question-quit = 要退出五子棋吗？
problem-settings-broken = 无法读取设置文件 { $path }（{ $cause }）。现已使用默认设置；修好或删除该文件之前，设置不会保存。
problem-settings-not-saved = 无法把设置保存到 { $path }：{ $cause }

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
help-key-pause = 暂停或继续机器对战
help-key-back = 返回或退出
help-arrows = WASD 或方向键
help-key-tab = 在按钮之间切换

## Summaries

levels = 难度 { $levels }
show-forbidden = 禁手：{ $points }
