## Home

title = Wuzi
tagline = Five in a row
mode-computer = Play the computer
mode-two-players = Two players
mode-watch = Watch computers
setup-for = Set up: { $mode }
versus = { $first } vs { $second }
place-play = Play
place-learn = Learn
home-unfinished = Other unfinished games
home-all-unfinished = All { $count } unfinished games
home-unstored = Not stored yet. Wuzi keeps trying.
action-how-to-play = How to play
variant-renju = With fouls
variant-timed = On the clock

## Actions

action-setup = Set up
action-settings = Settings
action-help = Help
action-quit = Quit
action-back = Back
action-home = Home
action-start = Start
action-more = More
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-pass = Pass
action-resign = Resign
action-resign-for = { $name } ({ $color }) resigns
action-pause = Pause
action-resume = Resume
action-back-to-game = Back to the game
action-back-to-main-line = Back to the main line
action-step = Step
action-rematch = Rematch
action-swap = Swap sides
action-swap-short = Swap
action-leave = Leave
action-cancel = Cancel
action-ok = OK

## Players

color-black = Black
color-white = White
name-you = You
name-player = Player { $seat }
name-computer = Computer, level { $level }
name-watched = Computer { $seat }, level { $level }
level-1 = Plays at random.
level-2 = Sees a five, and nothing else.
level-3 = Often misses an open three.
level-4 = Solid, but never looks ahead.
level-5 = Looks a move ahead.
level-6 = Spots simple double threats.
level-7 = Plans short attacks.
level-8 = Reads longer forcing lines.
level-9 = Rarely misses anything.
level-10 = Full strength.

## Rules

rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-exact = Exact Caro
rule-freestyle-summary = { $connect } or more in a row wins.
rule-standard-summary = Exactly { $connect } in a row wins; a longer row does not.
rule-renju-summary = Black needs exactly 5, and may not make a double three, a double four or an overline.
rule-caro-summary = { $connect } in a row wins unless blocked at both ends; a longer row always wins.
rule-caro-exact-summary = Exactly { $connect } in a row wins, unless blocked at both ends.
connect = { $connect } in a row
preset-tic-tac-toe = Tic-tac-toe
foul-overline = overline
foul-double-four = double four
foul-double-three = double three
rules-error-size = A { $width }×{ $height } board is not possible: each side must be from 3 to 26.
rules-error-row-too-short = A winning row needs at least 3 stones.
rules-error-row-too-long = A row of { $connect } does not fit on a { $size } board.
rules-error-renju-five = Renju is played with five in a row.
rules-error-renju-black = In Renju Black moves first.

## Set-up

setup-name = Your name
setup-level = Level
setup-level-of = Computer { $seat }
setup-think = Thinking time
setup-first = Moves first
setup-first-color = First stone
setup-rule = Rule
setup-board = Board
setup-width = Width
setup-height = Height
setup-connect = In a row
setup-more = More options
unit-seconds = s

## Settings

settings-language = Language
settings-system-language = System
settings-theme = Theme
theme-starry = Starry
theme-wood = Wood
settings-volume = Volume
settings-mute = Mute
settings-reduce-motion = Reduce motion
settings-confirm = Tap again to confirm a move
settings-numbers = Show move numbers
settings-pace = Pace
settings-watching-pace = Watching pace
settings-replay-pace = Replay pace

## Play

board = Board
status-your-turn = Your turn
status-turn = { $name } to move
status-thinking = { $name } is thinking…
status-paused = Paused
status-last-move = Move { $number }: { $move }
status-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}
status-wins = Games won in this series
status-won = { $count } won
result-win = { $name } wins
result-you-win = You win!
result-draw = Draw
ending-row = { $connect } in a row
ending-full-board = The board is full
ending-passes = Both sides passed
ending-resignation = { $loser } resigned
ending-foul = { $loser } played a foul
ending-timeout = { $loser } ran out of time
ending-illegal-move = { $loser } made an illegal move
ending-crash = { $loser }'s program stopped working
ending-unstated = As recorded
note-hint = Try { $move }
note-passed = { $color } passes
note-not-your-turn = It is the computer's turn
note-no-undo = Nothing to undo
note-no-redo = Nothing to redo
note-no-pass-now = You may pass on your turn, after the third move
said-move = { $color } { $point }
said-line = Shown on the board: { $moves }
said-last = last move
said-winning = winning row
said-forbidden = forbidden
said-barred = not allowed now
said-offered = offered
said-losing = loses by force
refusal-game-over = The game is over
refusal-off-board = { $point } is off the board
refusal-occupied = { $point } is taken
refusal-forbidden = { $point } is forbidden to Black: { $foul }
refusal-no-passing = Passing is allowed only in Renju
refusal-pass-too-early = Nobody may pass before the fourth move
question-quit = Quit Wuzi?
question-quit-online = Quit in the middle of an online game? Any clock runs on, and a game that you host is cut off for everyone.
question-quit-unstored = A game could not be stored, and will be lost. To keep it, open it from Home and save it as a file. Quit anyway?
question-who-resigns = Who resigns?
question-resign-rated = Resign this game? It will count as a loss for your rating.
problem-settings-broken = The settings in { $path } cannot be read ({ $cause }). The defaults are in use, and nothing is saved there until the file is mended or removed.
problem-settings-not-saved = The settings could not be saved to { $path }: { $cause }
engine-failed = The engine failed ({ $cause }). You can try again.
engine-failed-move = The engine failed ({ $cause }). A simpler one makes this move, and the game goes on unrated.
engine-failed-again = The engine failed again ({ $cause }). The game is paused: resume it to try once more.

## Help

help-goal = Take turns placing stones. The first to line up five across, down or diagonally wins.
help-shapes = Shapes to know
help-five = Five: the game is won.
help-open-four = Open four: it cannot be stopped.
help-four = Four: block it at once.
help-open-three = Open three: block it, or it becomes an open four.
help-fouls = Black's fouls in Renju
help-rules = Rules
help-pass = In Renju either side may pass after the third move. Two passes in a row, or a full board, draw.
help-keys = Keys
help-key-cursor = Move the cursor
help-key-place = Place a stone; after the game, rematch
help-key-pause = Pause or resume the computers or the clocks
help-key-back = Go back, or quit
help-arrows = WASD or arrows
help-arrows-only = Arrows
help-key-tab = Move among the buttons
help-key-places = Play, Learn, Online, Library, More
help-key-coach = Coach; after the game, review

## Summaries

levels = Level { $levels }
show-forbidden = Forbidden: { $points }

## Library

action-continue = Continue
action-library = Library
action-slots = Saves
action-save = Save
action-load = Load
action-replace = Replace
action-delete = Delete
action-restore = Restore
action-import = Import…
action-import-all = Import
action-open = Open…
action-save-as = Save as…
action-copy = Copy moves
action-paste = Paste moves
action-previous = Previous
action-next = Next
move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
verdict-black = Black won
verdict-white = White won
verdict-draw = Drawn
verdict-unfinished = Unfinished
filter-player = Player
filter-more = More filters
filter-any = Any
filter-mode = Mode
filter-result = Result
filter-from = From date
filter-to = To date
filter-bad-date = Write a date as 2026, 2026-12 or 2026-12-25.
library-empty = Nothing here yet. Every game that you play is kept here.
library-none-found = No game matches. Try fewer filters.
library-all = All games
library-unfinished = Unfinished
library-deleted = Deleted
library-deleted-how = A deleted game can be restored from here for 30 days.
library-is-deleted = Deleted
library-just-deleted = { $count } just deleted
library-just-restored = { $count } just restored
library-is-open = This game is open. Leave it first
library-no-more = There are no more games
library-levels = Against the computer
library-position = Games with this position
library-next-moves = Next move, and how its player fared
library-tally = { $wins } won, { $losses } lost, { $draws } drawn
slot = Slot { $number }
slot-empty = Empty
slot-save-in = Save in slot { $number }
slot-load-from = Load slot { $number }
note-slot-saved = Saved in slot { $number }
note-slot-empty = Slot { $number } is empty
note-no-slots = Games between computers have no slots, but are all in the library
note-added = Added to the library
note-no-such-game = That game is no longer open
note-imported = Imported: { $new } new, { $known } already stored
note-written = Saved as { $path }
note-copied = Copied
action-back-up = Back up…
action-restore-backup = Restore a backup…
backup-what = Games, saves, puzzles and rating, in one file
backup-restoring = From any browser or computer. Nothing here is replaced
problem-backup-newer = { $path } is a backup from a newer Wuzi. Nothing is restored.
problem-backup-damaged = { $path } is not a Wuzi backup, or is damaged ({ $cause }). Nothing is restored.
problem-backup-left-out = These games cannot be read, and are not in the backup: { $ids }
question-replace-slot = Replace the game in slot { $number }?
question-import = There are { $games } games here, and this is the first. Import them all into the library?
action-charset = Character set…
question-charset = Open the file again in which character set?
charset-utf-8 = Unicode (UTF-8)
charset-gbk = Simplified Chinese (GBK)
charset-big5 = Traditional Chinese (Big5)
charset-shift_jis = Japanese (Shift_JIS)
charset-euc-kr = Korean (EUC-KR)
charset-windows-1251 = Cyrillic (Windows-1251)
charset-windows-1252 = Western (Latin-1)

## Replay

action-replay = Replay
action-first = To the start
action-step-back = Previous move
action-step-on = Next move
action-last = To the end
action-auto-play = Play automatically
action-first-short = Start
action-step-back-short = Previous
action-step-on-short = Next
action-last-short = End
action-auto-play-short = Play
action-play-on = Play on: { $mode }
action-main-line = Make this the main line
action-delete-branch = Delete from this move
action-add = Add to the library
action-editor = Set up a position
action-edit-position = Edit this position
action-study = Study
action-clear = Clear
replay-comment = Comment
replay-variation = Variation
replay-opening = Opening: { $name }
replay-has-alternatives = + There are variations here
replay-has-comment = * There is a comment here
replay-end = end
replay-at-start = This is the start
replay-at-end = This is the end of the line
replay-is-main-line = This is the main line already
replay-is-being-played = Only playing changes the moves of this game
editor-tool = Put down
editor-turn = Next move
editor-erase = Erase
question-delete-branch = Delete this move and all that follows it?
help-key-replay = In a replay: back, on, and through the variations
help-key-quick-save = Save in the next free slot

## Files

clipboard = the pasted text
file-path = Type a path
file-formats = The extension chooses the format: sgf, psq, lib, txt, png or svg.
file-exists = This file exists, and will be replaced.
file-missing = There is no such file.
status-looking-back = Looking back; the game goes on
recent-files = Recent files
recent-forget = Clear this list
problem-library = Games cannot be stored in or read from { $path }: { $cause }
problem-library-newer = { $path } was written by a newer Wuzi and is left untouched, so games are not stored.
problem-library-recovered = The library was damaged. Games recovered: { $games }. The damaged file is kept as { $path }.
problem-library-recovered-bare = The library was damaged. Games recovered: { $games }, of which { $bare } without any comments and variations. The damaged file is kept as { $path }.
problem-no-such-game = There is no game { $id }
problem-game-skipped = Game { $id } is left out: { $cause }
problem-read = Cannot read { $path }: { $cause }
problem-read-in-part = Warning for { $path }: { $cause }
problem-write = Cannot write { $path }: { $cause }
place-line = line { $number }: { $cause }
place-byte = byte { $number }: { $cause }
cause-not-a-move = "{ $what }" is not a move such as h8
cause-off-board = { $what } is off the { $size } board
cause-occupied = { $what } is played on an occupied point
cause-after-end = { $what } is played after the game has ended
cause-unexpected = "{ $what }" does not belong here
cause-truncated = the file ends too soon
cause-no-game = it holds no game
cause-unknown-format = this is not a game record in any known format
cause-newer = it was written by a newer program (format version { $what })
cause-too-large = it is larger than the limit of { $what } MiB
cause-too-many-nodes = a game has more than the limit of { $what } nodes
cause-too-deep = a line of play is longer or deeper than the limit of { $what } nodes
cause-garbled = some text may be garbled; choose its character set in the game's menu, or with --encoding
cause-skipped-title = the line is not moves, and was taken for a title
cause-unread = the last { $what } bytes were left unread; the file may be damaged
cause-skips-game = { $cause }, so game { $number } is left out
cause-outside-game = moves outside any game were left out; a bracket may be missing
cause-too-many-stones = it sets up far more stones than a file of its size can need
cause-too-many-values = a node has more than the limit of { $what } values
cause-link-without-moves = the link holds no moves; download the game's record from the site and open that
cause-bad-compression = its compressed data is damaged
cause-more-warnings = { $what } more warnings are not shown
cause-extension = the file's name must end in .sgf, .psq, .lib, .txt, .png or .svg
cause-backup-name = a backup's name must end in .json
cause-renlib-size = a RenLib file holds only a 15×15 board
cause-too-large-to-write = it would be larger than the { $what } MiB that can be read; write fewer games at a time
cause-would-lose = it has games or details that would be lost; choose another name
omitted = The format of { $path } leaves out { $what }
omitted-games = all games but the first
omitted-variations = variations
omitted-comments = comments
omitted-marks = labels or marks
omitted-details = names and other details
omitted-result = the result
omitted-rule = the rule
omitted-size = the board's size
omitted-times = thinking times
omitted-setup = which stones were set up (they are written as moves)
omitted-colors = that White moved first (the colours are exchanged)
omitted-later-moves = the moves from the first that it cannot express, such as a pass or a removed stone
action-open-now = Open
stone-black = Black
stone-white = White
input-text = the moves

## Terminal

no-display = There is no display, so this is the terminal game.
tui-needs-terminal = The full-screen game needs a terminal; `wuzi play` works anywhere.
tui-too-small = The window is too small.
tui-menu-advice = Arrows or WASD choose, Enter confirms, Esc goes back.
tui-board-advice = Arrows, WASD or the mouse aim; Enter or a click places.
plain-choice = Choice
plain-replay = Replay a stored game
plain-game = Which game?
plain-gomoku-15 = Gomoku 15×15
plain-gomoku-20 = Gomoku 20×20
plain-other-game = Another size and row length
plain-renju = Renju 15×15
plain-size = Size, such as 9 or 9x7
plain-bad-size = Each side must be a number from 3 to 26.
plain-bad-choice = Please type a number from { $least } to { $most }.
plain-bad-slot = Name a slot from 1 to { $most }, as in: save 1
plain-yes-or-no = Please type y or n.
plain-nonsense = "{ $text }" is neither a move nor a command. Type help for both.
plain-nothing-to-continue = There is no unfinished game.
plain-no-games = No game is stored yet.
plain-how = Type a point as b3, or as column and row: 2 3. Type help for more.
plain-replay-how = Enter: next move; b: back; a number: go to that move; a: play automatically; m: menu.
plain-help =
    b3, 2 3 or 2,3   place a stone (X is Black, O is White, # is forbidden)
    undo, redo       take a move back, or play it again
    hint             ask for a good move
    pass             give the turn away (Renju only)
    draw, pause      offer a draw; stop the clocks
    resign or 0 0    give up; "resign black" or "resign white" says who does
    save N, load N   use save slot N, from 1 to 6
    menu, quit       leave; the game is stored and can be continued

## Engines

level-rated = { $summary } Rating { $rating }.
action-engine = Another engine…
setup-engine-file = Choose a Gomocup engine
forfeit-not-started = { $name } loses: it cannot be started ({ $detail }).
forfeit-refused = { $name } loses: it said "{ $detail }".
forfeit-illegal = { $name } loses: its move is not allowed ({ $detail }).
forfeit-exited = { $name } loses: it exited without an answer.
forfeit-timed-out = { $name } loses: it did not answer in time.
forfeit-flooded = { $name } loses: it kept printing without an answer.
score-win = Win in { $moves }
score-loss = Loss in { $moves }
search-effort = depth { $depth }, { $nodes } nodes
search-only-pass = Every point is forbidden, so Black must pass
network-unusable = cannot use { $path } as the network: { $cause }
network-foreign = it is not a Wuzi network
network-other-kind = it is of another format or shape than this version of Wuzi reads
network-cut-short = it is cut short
network-damaged = it is damaged
network-unsuited = The network in { $path } was not made for this rule, board or row length
solve-needs-five = The solver knows only five in a row
solve-win-fours = { $color } wins by fours in { $moves }.
solve-win-threats = { $color } wins by threats in { $moves }.
solve-win-quiet = { $color } wins in { $moves }, with a quiet move on the way.
solve-none-fours = { $color } has no win by fours.
solve-none-threats = { $color } has no win by threats.
solve-unknown = No win was found within the limit, and none was ruled out.
match-score = Score { $score }, Elo { $elo } (95% intervals)
match-times = Mean time a move: { $first } ms and { $second } ms
match-passed = passed
match-failed = failed
match-undecided = undecided
match-interrupted = The match was interrupted; with --out, the same command resumes it
match-no-games = No game has been played

## Review

tab-moves = Moves
action-review = Review
action-analysis = Analyse
action-analysis-board = Analysis board
action-next-error = Next error
action-proof = Show why
action-try-again = Try again
action-find-win = Find a forced win
review-no-moves = There are no moves to review
review-not-an-error = This move is no error
review-no-errors = The game has no errors
review-running = Reviewing…
review-graph = Black's chances
review-for-graph = Review the game to see its graph
balance-even = The position is even
balance-slight = { $color } is slightly better
balance-clear = { $color } is better
balance-winning = { $color } is winning
explorer = Played here in your library
explorer-empty = No game in the library goes on from here.
explorer-games = Games
explorer-results = Black won, drawn, White won
move-tree = Tree of variations
review-accuracy = Accuracy: Black { $black }, White { $white }
review-turning-point = Turning point: { $number }. { $move }
review-no-turning-point = No move decided the game
analysis-solving = Looking for a forced win…
opening = { $name } ({ $code })
move-forced = Forced
move-best = Best
move-good = Good
move-inaccuracy = Inaccuracy
move-mistake = Mistake
move-blunder = Blunder
move-missed-win = Missed win
remark = { $verdict }: it { $reason }.
remark-full = { $verdict }: { $text }
explanation = { $move } { $reason }.
explanation-better = { $move } { $reason }; { $best } was better.
row-open-three = the open three { $from }–{ $to }
row-four = the four { $from }–{ $to }
row-open-four = the open four { $from }–{ $to }
fork-open-four = an open four
fork-double-four = a double four
fork-four-three = a four-three
fork-double-three = a double three
win-at-once = a win in one move
win-fours = a win by fours in { $moves }
win-threats = a win by threats in { $moves }
win-forced = a forced win in at most { $moves }
reason-five = completes the winning row
reason-makes = makes { $what }
reason-blocks = blocks { $what }
reason-blocks-five = stops an immediate win
reason-keeps-win = keeps a forced win
reason-already-lost = cannot save a game that is already lost
reason-leaves = leaves { $what } unblocked
reason-allows-fork = allows { $what } at { $point }
reason-allows-win = allows { $what }, starting at { $point }
reason-missed-win = missed { $what }, starting at { $point }
reason-missed-somewhere = missed { $what }
reason-foul = is a foul: { $what }
reason-worse = lowers the chances from { $before } to { $after }
reason-holds = keeps the chances at { $after }

## Coach

action-coach = Coach
settings-coach = Coach: marks threats and warns of losing moves
settings-zoom = Size of everything
zoom-in = Larger
zoom-out = Smaller
zoom-reset = Usual size
status-coach = The coach says
action-take-back = Take back
action-insist = Keep it
idea-win = You have { $what }.
idea-block-five = The opponent wins next move unless you block.
idea-block-three = The opponent has an open three.
idea-defend = The opponent threatens a forced win. Defend, or strike first.
idea-attack = Attack: make a three or a four.
idea-build = Nothing is forced. Build where your lines cross, or cut the opponent's.
hint-area = Look between { $from } and { $to }
action-threats = Show threats
threat-row = { $color } has { $what }.
threat-none = Neither side has an open three or a four.
note-needs-five = Only five in a row has threes and fours

## Puzzles

action-rating = Rating
action-rules = Rules
action-retry = Retry
action-reveal = Answer
action-next-puzzle = Next puzzle
set-lessons = First steps
set-grade-1 = Win in 1 or 2
set-grade-2 = Win in 3
set-grade-3 = Win in 4 or 5
set-grade-4 = Win in 6 or 7
set-grade-5 = Win in 8 or more
set-defence = Defence
set-own = Wins you missed
puzzles-solved = { $solved } of { $all } solved
puzzles-none-own = Reviews of your games find them
exercise-win = { $color } to play and win in { $moves }.
exercise-defend = { $color } to play and stop the attack.
exercise-improve = { $color } played { $move }. Find a better move.
exercise-judging = Checking…
exercise-go-on = Right. Go on.
exercise-solved = Solved!
exercise-forces-foul = Solved! Black's only block, { $point }, is a foul.
exercise-loses = No: now the opponent has { $what }.
exercise-parried = No: no forced win is found after that move. The numbered stones show how the other side defends.
lesson-1 = Five in a row wins: add a stone to your four.
lesson-2 = A four may have a gap, and filling it makes five too.
lesson-3 = A four threatens five, so it must be blocked at once.
lesson-4 = An open three becomes an open four, whose two ends cannot both be blocked.
lesson-5 = A three with a gap is open too: fill the gap.
lesson-6 = Block an open three before it becomes an open four.
lesson-7 = Make a four and an open three with one stone: the four is blocked, and the three wins.
lesson-8 = Make two open threes with one stone: only one can be blocked.
lesson-9 = Make two fours with one stone: only one can be blocked.
lesson-10 = Every four forces a reply, so a chain of fours can set up a double threat.
lesson-11 = In Renju, Black may not make two threes, two fours or six in a row (the crosses), and wins by a four-three.
lesson-12 = White can use Black's fouls: make a four whose only block is a forbidden point.
rating-none = No rated game yet
rating-now = Rating { $rating }, after { $games }
rating-how = A game counts if it is five in a row on 15×15 or more, against a level, with no undo, hint, coach, analysis or loading. It counts once, as it first ended. The scale is that of the levels.
rating-play = Play level { $level }
rating-graph = Rating after each game
rated-counted = This game has counted for your rating.
rated-before-loss = This game counted as a loss for your rating when it first ended. Undo does not change that.
rated-before-win = This game counted as a win for your rating when it first ended. Undo does not change that.
rated-before-draw = This game counted as a draw for your rating when it first ended. Undo does not change that.
unrated-help = Not rated: the game had an undo, help or a given start.
unrated-kind = Not rated: a rated game is against the computer, from an empty board of 15×15 or more.
mark-win = +{ $moves }
mark-loss = -{ $moves }
analysis-losing = Red squares lose by force.
analysis-whose = Percentages are the chances of { $color }.
action-skip = Skip
action-back-to-review = Back to the review
tui-aim-advice = WASD or the mouse aim; Enter or a click places.
tui-on = On
tui-key = Key: { $key }
tui-off = Off
tui-paste = Paste or type a game or a link.
tui-copied = If your terminal allows it, this is on the clipboard. Otherwise hold Shift and select it:
help-key-next-error = In a review: the next error
help-key-proof = In a review, show why; in analysis, find a forced win
action-choose = Choose
review-first-only = Only the first of { $games } games is reviewed
no-such-program = There is no program { $path }
reason-blocks-one-end = blocks only one end of { $what }
reason-all-but-lost = changes little in a game that is all but lost

## Opening rules

setup-opening = Opening
opening-free = Free
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = Swap1
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosorv8 = Soosõrv-8
opening-taraguchi10 = Taraguchi-10
opening-balanced = Random, balanced
opening-free-summary = Play anywhere from the first move.
opening-pro-summary = Black starts on the centre, and puts its second stone outside the central 5×5.
opening-long-pro-summary = Black starts on the centre, and puts its second stone outside the central 7×7.
opening-swap1-summary = After the first stone the other player may take Black.
opening-swap-summary = One player places three stones, and the other picks a colour.
opening-swap2-summary = One places three stones; the other picks a colour, or adds two and lets the first pick.
opening-rif-summary = One of the 26 openings, a swap, and two fifth moves for White to pick from.
opening-yamaguchi-summary = As RIF, but the opener says how many fifth moves there will be.
opening-soosorv8-summary = Three stones, a swap, the fourth stone with 1 to 8 fifth moves declared, and another swap.
opening-taraguchi10-summary = A swap after each of the first five stones, or ten fifth moves to pick from.
opening-balanced-summary = A few random stones that leave the chances even.
opening-named-summary = Starts from this opening's three stones.
opening-unsuited = This opening needs five in a row, Black first, and a board of at least 9×9.
opening-none-balanced = No balanced opening was found for this game.
opening-finding = Looking for a balanced opening…
opening-needs-empty-board = An opening needs the empty board
zone-anywhere = anywhere
zone-center = on the centre
zone-within = within the central { $side }×{ $side }
zone-beyond = outside the central { $side }×{ $side }
demand-stone-black = black
demand-stone-white = white
demand-place = Stone { $number }, { $stone }, goes { $zone }.
demand-choose = Choose a colour.
demand-declare = Say how many fifth moves Black will offer.
demand-offer = Offer fifth move { $number } of { $all }; no two may be symmetric.
demand-pick = Keep one of the fifth moves: { $points }.
demand-swap-ahead = The other player may then swap.
demand-offers-ahead = { $count ->
    [one] Black will offer { $count } fifth move.
   *[other] Black will offer { $count } fifth moves.
}
decision-take-black = Take Black
decision-take-white = Take White
decision-extend-swap2 = Add two stones
decision-extend-taraguchi10 = Offer ten fifth moves
decided-keep = no swap
decided-swap = swap
decided-extend = extend
decided-declare = { $number } to offer
decided-offer = offer { $point }
note-decided = { $name }: { $what }
note-takes = { $name }: playing { $color } from here on
note-suggestion = Suggestion: { $what }
refusal-outside-zone = This stone must go { $zone }
refusal-offered = { $point } is offered already
refusal-symmetric = { $point } is symmetric to { $offer }, which is offered already
refusal-not-asked = The opening rule asks for something else now
reason-opening-rule = belongs to the opening rule, and is not judged

## Clocks and draws

setup-clock = Clock
setup-clock-of = Clock of { $name }
setup-minutes = Minutes
setup-increment = Seconds added
setup-per-move = Seconds a move
clock-none = No clock
clock-sudden-death = { $minutes } min
clock-increment = { $minutes } min + { $seconds } s
clock-per-move = { $seconds } s a move
action-draw = Draw
action-offer-draw = Offer a draw
action-accept = Accept
action-decline = Decline
ending-agreement = By agreement
note-paused = The game is paused
note-draw-declined = The computer declines the draw
note-no-draw-now = A draw is offered on your turn, after the opening
plain-paused = Paused. Press Enter to go on

## Online

action-online = Online
action-host = Host a game
action-join = Join
action-send = Send
action-rejoin = Rejoin the last game
action-copy-invitation = Copy the invitation
action-copy-watch-link = Copy the link for spectators
name-opponent = Opponent
online-invitation = Invitation
online-new-game = A new game
online-paste = A link or an address
online-reach = A hosted game can be reached on your local network. Over the internet it takes a server running "wuzi serve".
online-bad-invitation = That is not an invitation, which looks like ws://192.168.1.5:7555/#…
online-seat-taken = This game has been opened in another tab or window. "Rejoin the last game" brings it back here.
online-connecting = Connecting…
online-reconnecting = Reconnecting…
online-waiting = Waiting for an opponent
online-away = { $name } is away
online-spectators = { $number } watching
online-chat = Say something
online-not-your-turn = It is not your turn
online-no-help = That is not available during an online game
chat-line = { $name }: { $text }
proposal-waiting = Waiting for an answer…
proposal-declined = The proposal was declined
proposal-takeback = { $name } asks to take a move back.
proposal-draw = { $name } offers a draw.
proposal-rematch = { $name } would like a rematch.
question-resign = Resign this game?
question-leave-online = Leave this game? You can rejoin it, but any clock runs on.
question-leave-desktop = Leave this game? You can rejoin it, but any clock runs on. If you are its host, everyone is cut off until then.
online-nothing-to-rejoin = There is no online game to rejoin.
refused-unreachable = Cannot connect: { $detail }
refused-no-such-room = There is no such game: the invitation is incomplete, or has expired
refused-version = The server is of another version: { $detail }
refused-full = There is no room: { $detail }
refused-not-now = That is not possible now
refused-not-a-player = Spectators only watch
refused-other = The server refused: { $detail }
plain-invitation = Invitation: { $link }
plain-watch-link = For spectators: { $link }
plain-online-help = A point such as h8, or the number of a choice; undo, draw, rematch (y or n answers); pass, resign, say TEXT, quit
tui-invitation-below = Send the link below. Hold Shift to select it.

## The browser
link = the link
action-copy-link = Copy a link to this board
online-qr = The invitation as a QR code
online-reach-browser = You get a link to send to a friend, who needs only a browser.
online-no-page = Your friend needs Wuzi, on your local network. To invite a browser, use a release archive, or put its `web` folder in Wuzi's data folder.
browser-storage = this browser's storage
browser-storage-full = it is full. Delete some games from the library
browser-storage-failed = it did not answer. Wuzi keeps trying
browser-storage-blocked = it is switched off. You can play, but nothing will be kept
browser-no-server = no Wuzi server answers at { $address }
browser-insecure = a secure page cannot reach { $address }. Open the invitation as a link instead
browser-paste = Paste moves, a record or a link
browser-no-clipboard = The browser did not allow copying. Select the text and copy it yourself: { $text }
browser-keeps = Your games are kept in this browser only, and a browser may erase a site that you have not used for a week. Add Wuzi to your home screen to prevent that, and make a backup now and then.
action-install = Install Wuzi
install-why = It then opens like an app, offline too
action-share-link = Share this board
action-share-invitation = Send the invitation
note-offered = { $path } was passed to the browser. Look in its downloads
problem-download = { $path } could not be downloaded ({ $cause }). Check the connection, and try again.
touch-aim = Tap a point to aim, and again to place
touch-adjust = Tap the stone again, or drag to move it
action-place-at = Place at { $point }
action-close = Close
browser-places = Places
browser-panel = About this position
browser-actions = Actions
browser-format = Download in which format?
format-sgf = SGF, with everything
format-psq = Piskvork (.psq)
format-lib = RenLib (.lib)
format-txt = Moves as text
format-png = Picture (.png)
format-svg = Drawing (.svg)
