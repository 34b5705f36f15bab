### All that the home, game and solver pages say, in Project Fluent's syntax.
###
### Rust code names a message with `message!("id", name = value)`, and HTML with
### `data-l10n-id="id"`. A message that refers to another passes its arguments on.
### docs/translating.md says how to add a language.
### A tile's number is text, so that it stays in plain digits. A flag is "yes" or "no".


## The board. The custom element embeds this group alone.

# The way that a tile moves, as seen on the screen. It is never mirrored.
direction =
    { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
slide = tile { $tile } { direction }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
solved = Solved in { move-count }!
monkey = Monkey
hole = Hole
blank-tile = Tile
tile = Tile { $tile }
# $ways is a direction, or several joined by either-way.
tile-that-slides = Tile { $tile }, slides { $ways }
either-way = { $first } or { $second }
move-toward-hole = Move { direction }


## The language and the pages

# The language's name for itself.
language-name = English
language = Language
language-automatic = As in the browser
page-title = Rearrange: the sliding puzzle
page-title-solver = Rearrange: solve my puzzle


## Pieces of other messages

two-sentences = { $first } { $second }
day-score =
    { $was_aided ->
        [yes] { $score }, with help
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size } with { $holes } holes
    }
rules-with-detail = { $rules }, { $detail }
marathon-of = Marathon of { $boards }
goal-rows = Rows
goal-hole-first = Hole first
goal-snake = Snake
goal-spiral = Spiral
goal-custom = Custom
mode-single = Single
mode-marathon = Marathon
mode-relay = Relay
mode-fewest-moves = Fewest moves
mode-blindfold = Blindfold
score-in-seconds = { move-count } in { $time } seconds
score-in-minutes = { move-count } in { $time }
time-and-moves = { $time } s, { move-count }
row-name = Row { $number }
column-name = Column { $number }
fringe-name = Fringe { $number }
grid-name = Grid { $number }
# Sorting the tiles of a part of some size into its two halves.
sort-name = Sort { $size }
last-three = Last three
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
# The streak's number stands just before these words.
days-in-a-row =
    { $days ->
        [one] day in a row
       *[other] days in a row
    }
result-count =
    { $results ->
        [one] { $results } result
       *[other] { $results } results
    }
close = Close
review = Review
share = Share
earlier-days = Earlier days
learn-to-solve = Learn to solve
cards-and-words = Cards and words
not-copied = The browser would not copy: the text is selected, so copy it by hand.


## When the page cannot run

failure-title = Rearrange has stopped
failure-crashed = Something went wrong inside the game. Reload to go on from your last saved move.
failure-not-loaded = The game could not load: check the connection and reload.
failure-no-webassembly = This game needs WebAssembly, which this browser lacks or has turned off. In Safari, Lockdown Mode turns it off: exclude this website from it, and reload.
reload = Reload


## The home screen

home-title =
    .aria-label = Rearrange: play the puzzle
for-teachers = For teachers and programmers
daily-puzzle = Daily puzzle
daily-done = Done: { $score }
continue = Continue
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }, { move-count } so far
    }
home-sizes =
    .aria-label = New game
home-ways =
    .aria-label = More ways to play
your-photo = Your photo
classic-puzzle = Classic 8-puzzle
earlier-month =
    .aria-label = Earlier month
later-month =
    .aria-label = Later month
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { $is_on_time ->
        [yes] { day-and-month }, done: { $score }, { win-stars }
       *[no] { day-and-month }, played late: { $score }, { win-stars }
    }
days-key = A grey day with stars was played late, so it does not count for the streak.
unfinished-games = Unfinished games
remove-game = Remove { $title }, { move-count }
remove-all = Remove all
show-more-games = Show more
games-removed =
    { $count ->
        [one] { $count } game is removed.
       *[other] { $count } games are removed.
    }
games-not-brought-back = The browser's storage is blocked or full, so not every game could be brought back.


## The journey

journey = Journey
level-name = Level { $number }
play-level = Play level { $number }
level-with-stars = { level-name }: { win-stars }
journey-stars = { $stars } of { $most } stars
journey-progress =
    .aria-label = Levels won
next-level = Next level
journey-end = See your journey
offer-lesson = Learn the trick: { $title }
back-to-journey = Back to the journey


## Settings and the backup

settings = Settings
open-settings =
    .aria-label = Settings
    .title = Settings
backup-help = A backup is one file with all your games, days, levels, results and photos. Restoring one adds to what is here, and removes nothing.
save-backup = Save a backup
restore-backup = Restore a backup
open-backups = Backups
backup-advice = This browser may clear your streak. Save a backup to keep it safe.
app-would-start-empty = If you add Rearrange to your home screen, that app starts empty. Save a backup here, and restore it there.
app-starts-empty = This app starts empty, apart from Safari. To bring your games along, save a backup in Safari and restore it here, under Settings.
data-may-be-cleared = This browser has not promised to keep the game's data.
ask-to-keep-data = Ask it to
data-kept =
    { $is_kept ->
        [yes] The browser will keep the game's data.
       *[no] The browser would not promise to keep the data: save a backup now and then.
    }
backup-saving = Saving the backup…
backup-saved = The backup is saved among your downloads.
backup-unreadable = The browser's storage could not be read, so no backup was saved: try again.
backup-too-big = “{ $name }” is over 4 GB: nothing was imported.
backup-bad-item = “{ $name }” is damaged (near byte { $byte }): nothing was imported.
# $added is a list of the restored- messages below.
restored = The backup added { $added }.
restored-nothing = The backup added nothing: all of it was here already.
restore-failed = The browser's storage is blocked or full, so not all of the backup was restored.
restored-days =
    { $count ->
        [one] { $count } daily score
       *[other] { $count } daily scores
    }
restored-games =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
restored-photos =
    { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
restored-lessons =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
restored-levels =
    { $count ->
        [one] stars on { $count } level
       *[other] stars on { $count } levels
    }
restored-settings = your settings
restored-unreadable =
    { $count ->
        [one] { $count } item that this version cannot read
       *[other] { $count } items that this version cannot read
    }


## Around the board

views =
    .aria-label = Views
view-play = Play
view-speed = Speed
view-classic = Classic
moves = Moves
time = Time
time-ranked = Ranked time
time-unranked = Unranked
moves-per-second = Moves/s
show-whole-picture =
    .aria-label = Show the whole picture
puzzle =
    .aria-label = Puzzle
banner-today = Today's puzzle
banner-day = The puzzle of { day-and-month }
banner-challenge = Beat { $score }
banner-lesson = Lesson { $number } of { $count }: { $title }
banner-practice = Practice
finish = Finish
swap-tiles = Swap { $first } and { $second }
use-goal = Use { $goal }


## How the game stands

loading = Loading…
not-loaded = Press Load Puzzle to start.
in-order-play = Press New game to mix the tiles.
in-order-speed = Press Scramble or Space to start.
in-order-classic = Press Shuffle or Scramble to mix the tiles.
under-way-play = Tap a tile to slide it into the hole.
game-paused = The game is paused.
under-way = Slide the tiles back into order.
blindfold-looking = The clock is running. The tiles go blank at your first move.
blindfold-solving = Press Enter when you think it is solved.
unsolvable = This board cannot be solved until two tiles are swapped.
solved-with-help = Solved in { move-count }, with help.
solved-by-solver = Solved in { move-count }, played by Solve.
solved-partly-by-solver = Solved in { move-count }, { $played } of them played by Solve.
your-time = Your time is { $time } s.
scrambled = Scrambled: the clock starts with your first move.
last-game-back = Your last game is back.
false-claim = It is not solved: here are the tiles.
shuffling = Shuffling…
tile-moved = Tile { $tile } { direction }.
choose-hole = Choose a hole for tile { $tile }.
cancelled = Cancelled.
keys-use-hole = The keys use the hole in row { $row }, column { $column }.
nothing-to-undo = There is no move to undo.
nothing-to-redo = There is no move to redo.
nothing-to-solve-play = Every tile is home: press New game.
nothing-to-solve = Every tile is home: mix them to play.
solve-filed-as-dnf = The ranked solve is filed as a DNF.
last-solve-filed-as-dnf = The last solve is filed as a DNF.
no-longer-ranked = This solve no longer counts: Scramble starts one that does.
unsolvable-for-goal =
    { $has_other_goal ->
        [yes] This board cannot be solved for the { $goal } goal: swap { $first } and { $second }, or use another goal.
       *[no] This board cannot be solved for the { $goal } goal: swap { $first } and { $second }.
    }
stuck-not-beside = Tile { $tile } cannot move: choose a tile beside a hole.
stuck-not-in-line = Tile { $tile } cannot move: choose one in line with a hole.
stuck-wrong-way = Tile { $tile } cannot move: drag it toward a hole.


## Hint and Solve

seeking = Looking for the shortest way…
searching =
    .aria-label = Searching
solver-starting = Starting the solver…
search-progress = Best so far: { $best } moves. Bound: { $bound }.
solver-failed = The solver could not run: check the connection and try again.
hint-given =
    { $proof ->
        [proved] Slide { slide }: { move-count } left (proved shortest).
        [unproved] Slide { slide }: { move-count } left (best found, not proved).
       *[unsaid] Slide { slide }: { move-count } left.
    }
playing-solution =
    { $proof ->
        [proved] Playing a solution of { move-count } (proved shortest).
        [unproved] Playing a solution of { move-count } (best found, not proved).
       *[unsaid] Playing a solution of { move-count }.
    }
playback-paused = Paused: press Step or Play.
playback-stopped = Stopped: the board is yours.
playback-speed = Speed
playback-slider =
    .title = How fast Solve plays
playback-pause = Pause
playback-play = Play
playback-step = Step
playback-stop = Stop


## The controls

controls =
    .aria-label = Controls
load-puzzle = Load Puzzle
shuffle = Shuffle
scramble = Scramble
mode = Mode
boards = Boards
shuffle-steps = Number of steps to shuffle
bad-steps = The number of steps must be a whole number from 1 to 20.
background-color = Background color
color-field =
    .placeholder = e.g. skyblue
bad-color = { $color } is not a color: try skyblue or #ffd76a.
remove-color = Remove color
new-game = New game
hint = Hint
pause = Pause
resume = Keep playing
change-puzzle = Change puzzle
sheet-done = Done
teach-me = Teach me
solve = Solve
undo = Undo
redo = Redo
show-moves = Show moves
sizes =
    .aria-label = Size
board-size = Board size
back-to-last-game = Back to last game
sound = Sound
hide-clock = Hide clock
slide-whole-rows = Slide whole rows
move-on-hover = Move on hover
how-to-play = How to play
how-to-play-text = Tap or drag a tile to slide it into the hole, until the board looks like the small picture.
key-space = Space
key-control = Ctrl
key-use-arrows = Slide a tile that way (or W, A, S, D)
key-use-next-hole = Use the next hole
key-use-space-classic = Scramble a finished board
key-use-undo = Take a move back
key-use-redo = Make it again


## Setting up a board

size-and-sharing = Size and sharing
more-sizes =
    .aria-label = More sizes
rows = Rows
columns = Columns
holes = Holes
bad-number = { $field } must be a whole number from { $low } to { $high }.
goal = Goal
board = Board
set-board = Set board
second-board-is-goal = The text holds two boards: the first is set, and the second is its goal.
second-board-is-no-goal = The text holds 2 boards, but the second cannot be the first one's goal: it has another size or other tiles.
board-file = Board file
board-file-unreadable = “{ $name }” could not be read.
board-file-unusable = “{ $name }” cannot be used.
link-to-board = Link to this board
copy = Copy
link-copied = The link is copied.


## What is wrong with a board, or with moves. $text is a piece of the player's own text.

fault-at-line = The board at line { $line } is bad. { $cause }
fault-rows = A board has 2 to 32 rows, not { $count }.
fault-columns = A board has 2 to 32 columns, not { $count }.
fault-holes = A { $size } board has 1 to { $most } holes, not { $count }.
fault-uneven-row = Row { $row } of the board needs { $needs } squares, but has { $has }.
fault-no-hole = The board has no hole: write 0 for the empty square.
fault-no-tile = The board has only holes and no tile.
fault-twice = Tile { $tile } is there twice, and tile { $missing } is missing.
fault-too-high = Tile { $tile } is too high for this board, and tile { $missing } is missing.
fault-empty = There is no board here: write rows such as 1 2 3/4 5 6/7 8 0.
fault-wrong-count = A { $size } board needs { $needs } numbers, but there are { $has }.
fault-not-a-number = “{ $text }” is no tile: write a whole number, or 0 for a hole.
fault-huge-number = “{ $text }” is too high for a tile: put spaces between the numbers.
fault-not-square =
    { $lacks ->
        [spaces] A list of { $count } makes no square board: put spaces between the numbers, and / between the rows.
        [hole] A list of { $count } makes no square board: write 0 for the hole, and / between the rows.
       *[rows] A list of { $count } makes no square board: mark the rows with / or line ends.
    }
fault-other-size = The heading says { $stated }, but the board is { $found }.
fault-several = The text holds { $count } boards, not one.
fault-side-by-side = These look like two boards side by side: put one under the other.
fault-either-end = There is one number too many, and it could be the “{ $text }” at either end: remove one.
fault-lost-zero = “{ $text }” has no hole. A spreadsheet drops a leading zero: put the 0 back.
fault-sheet-error = { $text } is a spreadsheet's error value, where a board should be.
fault-pddl = This is PDDL, which is not read: write the tiles as rows of numbers.
fault-link = This is a link, and no board: open it, and copy the board's numbers.
fault-only-moves = These are moves without a board: give the board that they start from.
fault-hash-hole = A # starts a comment, so it cannot be the hole: write 0 or _.
fault-too-long = The text is too long: over a million characters.
fault-binary = This is not plain text.
fault-rule-or-holes = The second line could be a ruled line or a row of holes: write --- for a rule, or 0 for a hole.
fault-unpaired = The board's brackets do not pair up.
fault-outside-brackets = “{ $text }” stands outside the brackets of the board's rows.
# The letters U, D, L and R are the same in every language.
fault-move =
    { $fault ->
        [malformed] Move { $number }, “{ $text }”, is no move: write U, D, L or R, as in U L2.
        [no-tile] Move { $number }, “{ $text }”, needs its tile, as in 6U, since there are several holes.
        [ambiguous] Move { $number }, “{ $text }”, needs its direction, as in 6U, since the tile can go two ways.
       *[illegal] Move { $number }, “{ $text }”, is not legal on the board at that point.
    }
fault-backward = The path is backward: it must run from the start to the goal.
fault-jump = No move leads from { $from } to the next board, { $to }.
fault-unsolvable = This board cannot be solved: swap { $first } and { $second } to mend it.


## Links

link-bad-goal = The link is damaged. Its goal is not rows, hole-first, snake, spiral or a board of its size.
link-bad-view = The link is damaged. Its view is not play, speed or classic.
link-bad-size = The link is damaged. Its size is not from 2x2 to 32x32.
link-bad-date = The link is damaged. Its date is not one like 2027-01-31.
link-bad-level = The link is damaged. Its level is not from 1 to { $count }.
link-bad-board = The link is damaged. { $cause }
link-cut = The link is damaged. It may have been cut short: ask your friend to send it again.
link-unearned = The link is damaged. Its moves do not solve its board in the time that it claims.
link-too-long = The link is too long: over 30,000 characters.
link-newer = The link comes from a newer version of Rearrange: go online, reload, and open it again.
link-game-gone = That game is not saved here: it was finished or removed, or is on another device.
link-from-disk = This page is a file on this computer, so the link works only here.
link-to-this-computer = This page runs on your own computer, so the link works only here.
link-too-long-for-discord = The link is too long for Discord, which takes 2,000 characters.
link-too-long-for-both = The link is too long for Telegram and Discord: send it another way, such as by email.
link-day-to-come = That day has not come yet, so this is today's puzzle.
link-lost-photo = The link was cut short and lost its photo, so the tiles show numbers.
link-photo-damaged = The link's photo is damaged, so the tiles show numbers.


## Storage

storage-failing = The browser's storage is blocked or full: you can play on, but a reload will lose your progress.
game-not-saved = This game is not being saved.
data-set-aside =
    { $cause ->
        [newer] Some saved data comes from a newer version of Rearrange, so it was set aside.
       *[damaged] Some saved data is damaged, so it was set aside.
    }
photo-set-aside =
    { $cause ->
        [newer] A saved picture comes from a newer version of Rearrange, so it was set aside.
       *[damaged] A saved picture is damaged, so it was set aside.
    }
result-set-aside =
    { $cause ->
        [newer] A saved result comes from a newer version of Rearrange, so it was set aside.
       *[damaged] A saved result is damaged, so it was set aside.
    }


## Pictures

photos-and-drawings = Photos and drawings
picture = Picture
choose-a-file = Choose a file
choose-a-photo = Choose a photo
photo-stays-here = Your photo stays on this device, unless you share it.
photo-progress =
    .aria-label = Preparing the photo
gallery =
    .aria-label = Gallery
drawing-name =
    { $drawing ->
        [balloon] Balloon
        [reef] Reef
        [space] Space
        [fox] Fox
        [harbour] Harbour
        [castle] Castle
        [jungle] Jungle
        [penguins] Penguins
        [train] Train
        [farm] Farm
        [cat] Cat
        [lake] Lake
        [dinosaur] Dinosaur
        [garden] Garden
        [robot] Robot
        [teatime] Teatime
        [owl] Owl
        [canal] Canal
        [desert] Desert
       *[vineyard] Vineyard
    }
vary-picture = Another drawing after each win
by-rows = By rows
by-fringe = By fringe
by-grids = By grids
# The photos are numbered from the newest.
photo-name =
    { $number ->
        [1] Yours
       *[other] Photo { $number }
    }
remove-this-photo = Remove this photo
bring-photo-back = Bring the photo back
show-numbers = Show numbers
tiles-look-alike = Some tiles look alike, so numbers help.
numbers-turned-on = Some tiles look alike, so the numbers are on.
crop-preview =
    .aria-label = Preview of the finished puzzle
crop-help = Drag and pinch the picture to frame it.
crop-zoom = Zoom
crop-across = Across
crop-down = Down
photo-preparing = Preparing the picture…
photo-on-board = Your picture is on the board.
photo-on-board-unsaved = Your picture is on the board, but could not be saved.
photo-removed = The photo is removed.
photo-not-removed = The photo could not be removed from the browser's storage: try again.
photo-not-read = Your photo could not be read from the browser's storage: open the gallery to try again.
photo-too-many-bytes = “{ $name }” is too big: choose a file of at most 50 MB.
photo-too-many-pixels = “{ $name }” is too big: choose a picture of at most 120 megapixels.
photo-is-heic = “{ $name }” is a HEIC photo, which this browser cannot decode: save it as JPEG.
photo-is-sealed = “{ $name }” holds parts that the browser will not copy: save it as PNG.
photo-undecodable = “{ $name }” is not a picture that this browser can decode: try a JPEG or PNG.


## The tutor

# $tile, $partner, $first, $second and $still are tiles' numbers.
aim-place = Bring { $tile } home to the flag.
aim-take-away = { $tile } is here too early, and would block { $partner }, so take { $tile } out to the flag.
aim-park-from-home =
    { $line ->
        [column] { $tile } looks right, but { $partner } cannot get in past it, so park { $tile } on the flag for now.
       *[row] { $tile } looks right, but { $partner } cannot get in past it, so park { $tile } in the corner for now.
    }
aim-park =
    { $line ->
        [column] Park { $tile } on the flag, so that it and { $partner } can turn into place together.
       *[row] Park { $tile } in the corner, so that it and { $partner } can turn into place together.
    }
aim-follow =
    { $line ->
        [column] Bring { $tile } beside the parked { $partner }, so that both can turn into place.
       *[row] Bring { $tile } under the parked { $partner }, so that both can turn into place.
    }
aim-second-comes-in = { $first } is home, and { $second } comes in after it.
aim-turn-in-by-luck = By luck, { $first } and { $second } are ready to turn in from the other side.
aim-turn-in = { $first } and { $second } are ready to turn into place.
aim-circle = Slide the last three tiles round the same way, until all are home.
tutor-slide = Slide { $tile } { direction }.
one-tile = { $tile }
either-tile = { $first } or { $second }
side-of-tile =
    { $side ->
        [up] above { $tile }
        [down] below { $tile }
        [left] left of { $tile }
       *[right] right of { $tile }
    }
# The hole is to end up on the square at that side of the tile. $round is the side to pass on.
tutor-walk = Without moving { $still }, get the hole { side-of-tile }.
tutor-walk-round =
    { $round ->
        [up] Without moving { $still }, get the hole { side-of-tile }, passing above it.
        [down] Without moving { $still }, get the hole { side-of-tile }, passing below it.
        [left] Without moving { $still }, get the hole { side-of-tile }, passing left of it.
       *[right] Without moving { $still }, get the hole { side-of-tile }, passing right of it.
    }
tutor-walk-exactly = The hole must take a special way to get { side-of-tile }.
tutor-next = Next: { slide }.
tutor-broken =
    { $line ->
        [column] That move broke the finished column { $number }, so it needs mending.
       *[row] That move broke the finished row { $number }, so it needs mending.
    }
tutor-broken-last-three = That move broke the finished last three, so it needs mending.
tutor-disturbed = { $tile } was to stay still: go round it next time.
tutor-finished = { $line } is done!
tutor-solved = Every tile is home. Press New game to try another.
tutor-no-method = The method is for one hole and the Rows goal. Here, follow the arrow: it shows the shortest way.
tutor-unsolvable = No method can solve this board until two tiles are swapped.


## The lessons

lesson-title =
    { $number ->
        [1] Circling the hole
        [2] One tile
        [3] A row's end
        [4] The last two rows
        [5] A whole 3×3
       *[6] A whole 4×4
    }
lesson-introduction =
    { $number ->
        [1] Tap the tile with the arrow. In a square of four, the tiles go round in a circle.
        [2] The flag shows where the framed tile belongs. Get the hole in front of it, slide it, and go round again.
        [3] The last two tiles of a row go in together. A tile with a lock must wait for its partner.
        [4] Finished tiles close up. Do the last two rows a column at a time, from the left.
        [5] First the top row, then the left column. The last three tiles go round in a circle. Turn Show moves off, and a dashed line shows where the hole must go.
       *[6] One more row and column. If a line's last tile comes too early, move it out of the way first.
    }
lesson-conclusion =
    { $number ->
        [1] Well done! Going round and round is how every puzzle ends.
        [2] Well done! Hole in front, slide, go round: that moves any tile.
        [3] Well done! Park one, bring the other under it, slide both in.
        [4] Well done! The last two rows go column by column, from the left.
        [5] You solved a whole 3×3!
       *[6] You solved a 4×4! Any size works the same way.
    }
lesson-done = done
next-lesson = Next lesson


## Solve my puzzle: getting and checking the board

solve-my-puzzle = Solve my puzzle
real-puzzle = Show the steps for this board
draft-moved = The board that you were editing is now under Solve my puzzle, on the home screen.
solve-intro = Stuck on a sliding puzzle, in your hand or inside a game? Get the moves, one at a time.
photo-of-puzzle = Photo of the puzzle
photo-advice = Show the whole board, seen from straight above. A screenshot works too: choose it, paste it or drop it here. It never leaves this device.
type-it-in = Type it in
start-over = Start over
typing-squares =
    .aria-label = Squares of the board
typing-square = Row { $row }, column { $column }
typing-square-filled = { typing-square }: tile { $tile }
typing-tap = Tap the square where tile { $tile } is.
typing-taken = Tile { $tile } is on that square. Press Undo to go back.
paste-instead = Paste the board as text
reading-photo = Reading the photo…
scan-no-board = No board was found. Drag the four dots to the corners of the tiles, and press Read it.
scan-drag-corners = Drag the four dots to the corners of the tiles, and press Read it.
scan-bad-corners = The dots cross or are too close. Put each on its own corner of the tiles.
scan-failed = The photo could not be read: check the connection and try again, or type the board in.
read-it = Read it
your-puzzle-photo =
    .alt = Your photo of the puzzle
corner-top-left =
    .aria-label = Top left corner
corner-top-right =
    .aria-label = Top right corner
corner-bottom-right =
    .aria-label = Bottom right corner
corner-bottom-left =
    .aria-label = Bottom left corner
corners-help = If the grid is off, drag its corners, or change the rows and columns.
tiles-show = Tiles show
tiles-show-numbers = Numbers
tiles-show-picture = A picture
goal-hole-top-left = Hole top left
goal-hole-bottom-right = Hole bottom right
goal-hole-top-right = Hole top right
goal-hole-bottom-left = Hole bottom left
entry-board =
    .aria-label = Your board
check-numbers = Is this your board? Tap two tiles to swap them.
check-picture = Is this the finished picture? Tap two tiles to swap them.
check-doubtful = Look closely at the tiles with a question mark. Tap two tiles to swap them.
check-picked = Now tap the square to swap it with.
check-solved = This board is solved already.
check-unsolvable = This board cannot be solved. Are { $first } and { $second } the wrong way round?
check-unsolvable-picture = This picture cannot be reached. Are the two marked tiles the wrong way round?
swap-marked-tiles = Swap the marked tiles
show-steps = Show steps
toy-not-saved = The browser's storage is blocked or full, so a reload will lose your place.


## Solve my puzzle: following the steps

steps-title = Steps
step-of = { $number } of { $steps }
# The tiles between the named one and the hole slide with it.
step-push-number =
    { $tiles ->
        [1] Slide { $tile } { direction }.
       *[other] Push { $tile } { direction }, so that { $tiles } tiles slide.
    }
step-push-picture =
    { $tiles ->
        [1] Slide one tile { direction }.
       *[other] Push { $tiles } tiles { direction }.
    }
steps-done = That was the last step. Your puzzle is solved!
steps-to-come =
    .aria-label = The steps after this one
step-next = Next
step-back = Back
one-tile-at-a-time = One tile at a time
step-pace =
    .aria-label = Time for each step
step-seconds = { $seconds } s a step
print = Print
print-cut = Only the next { $steps } steps are printed.
play-it-here = Play it here
take-another-photo = Lost? Take another photo


## A win

win-stars = { $stars } of 3 stars
verdict-aided = Well done! Try it alone for more stars.
verdict-hinted = Well done! Without hints, that is three stars.
verdict-three-stars = Brilliant!
verdict-two-stars = Well done! Three stars take { move-count } or fewer.
verdict-one-star = Solved! Two stars take { move-count } or fewer.
win-shortest = It can be done in { move-count }.
win-is-shortest = We know of no shorter way.
no-best-after-undo = A game with Undo cannot be a personal best.
no-best-after-pause = A game with a break cannot be a personal best.
best-both = New personal best!
best-time-beaten = New personal best: your fastest!
best-moves-beaten = New personal best: your fewest moves!
win-last-board = That is for the last board alone.
friend-score =
    { $was_aided ->
        [yes] Your friend: { $score }, with help.
       *[no] Your friend: { $score }.
    }
beat-both = You beat both!
beat-moves = You made fewer moves!
beat-time = You were faster!
beat-tie = A tie!
beat-neither = Try again to beat that.
day-score-is-first = The day's score is your first: { $score }.
day-score-unsaved = The day's score could not be saved.
try-again = Try again
watch-friend = Watch your friend's game


## Sharing

share-title = Challenge a friend
share-offer = They get this puzzle, and your score to beat: { $score }.
include-my-photo = Include my photo
include-friend-s-photo = Include your friend's photo
link-to-share = Link to share
send-link = Send link
copy-link = Copy link
share-text = Can you beat { $score }?
day-text = Your day, for a chat
# $stars is a row such as ★★☆, and $time is in minutes and seconds.
share-day =
    { $days ->
        [0] Rearrange, { day-and-month }: { $stars } { move-count } in { $time }.
       *[other] Rearrange, { day-and-month }: { $stars } { move-count } in { $time }. { $days } { days-in-a-row }.
    }
share-day-copied = The text is copied: paste it into a chat.
share-sent = The link is on its way.
share-copied = The link is copied: paste it into a message.
share-without-photo = Without the photo, they get a drawing.
share-packing = Packing the photo…
share-with-photo = A small copy of the photo is inside the link. Whoever gets the link can see it, and so can any app that carries it.
share-photo-too-big = The photo does not fit into the link.
share-no-score = This game has no score to beat, so the link holds only its board.
share-too-long = This game is too long for a link, so the link holds only its board.


## Results

moving-and-the-clock = Moving and the clock
keeping-results = Export and import results
# The multi-tile count, in which a push of several tiles is one move.
pushes = Pushes
count = Count
count-single = Single-tile
count-multi = Multi-tile
move-list =
    .aria-label = Moves so far
go-back-to-move = Go back to move { $number }: { $notation }
results = Results
results-for = Results for { $rules }
results-unreadable = The stored results could not be read.
results-unsaved = The browser's storage is failing: the newest results are not saved, so export them.
retry = Retry
average-of = Average of
average-now = Now
average-best = Best
dnf = DNF
best-time = Best time
fewest-moves = Fewest moves
attempts = Attempts
this-session = This session
mean-splits =
    .aria-label = Mean splits
mean-of =
    { $solves ->
        [one] The mean of { $solves } solve
       *[other] The mean of { $solves } solves
    }
result-numbered = #{ $number }  { $score }
result-dnf = DNF, { move-count }
result-beside-shortest =
    { $is_proved ->
        [yes] { move-count }, shortest { $best }
       *[no] { move-count }, best known { $best }
    }
result-multi = { $moves } multi
result-seconds = { $time } s
result-pace = { $pace } tiles/s
earlier-sessions = Other sessions
delete = Delete
restore-result = Restore the last one removed
# A fringe is a row and a column that are solved together. A split is the time for one such part.
splits-by = Splits by
splits-by-rows = Rows
splits-by-fringe = Fringe
splits-by-grids = Grids
new-session = New session
session-begun = A new session has begun. The old results are kept.
undo-new-session = Go back to the last session
averages-of-session = Averages of
session-present = The present session
session-first = The first session
session-from = The session from { $date }
resume-session = Go on with this session
session-resumed = New results now join this session.
show-older-results = Show older results
show-results-of = Show results of
chart-of-moves = Your last { $count } solves, between { $best } and { $worst } moves.
chart-of-times = Your last { $count } times, between { $best } and { $worst } s.
results-help = A result starts with Scramble. Hint, Solve, Undo, leaving the page or starting again makes it a DNF (did not finish). Times are in seconds.
results-keeping = Results are kept in this browser alone, which may clear them: Safari does after seven days without a visit. Export them to keep a copy, or save a backup under Settings on the home screen.
result-deleted = Result { $number } is deleted.
result-restored = The result is back.
nothing-to-restore = No result is left to restore.
result-not-read = The result could not be read, as the browser's storage failed: try again.
result-not-deleted = The result could not be deleted, as the browser's storage failed: try again.
result-not-restored = The result could not be restored, as the browser's storage failed: try again.
result-unreadable =
    { $cause ->
        [newer] That result comes from a newer version of Rearrange.
       *[damaged] That result is damaged.
    }


## Export and import

export-results = Export results
export-csv = Export CSV
import-results = Import results
transfer-progress =
    .aria-label = Progress of the import or export
transfer-running = An import or export is still running: try again after it.
exporting = Exporting…
exported = Exported { result-count }.
exported-but-some = The file holds { result-count }, and leaves out { $left_out } that this version cannot read.
exported-partly = The stored results could not be read, so the file holds only the { result-count } at hand: try again.
exported-nothing = The stored results could not be read, so nothing was exported: try again.
export-refused = The browser would not make the file.
importing = Importing…
new-result-count =
    { $results ->
        [one] { $results } new result
       *[other] { $results } new results
    }
imported =
    { $known ->
        [0] Imported { new-result-count } ({ $groups }).
       *[other] Imported { new-result-count } ({ $groups }), and already had { $known }.
    }
imported-nothing-new =
    { $known ->
        [0] Imported 0 new results.
       *[other] Imported 0 new results, and already had { $known }.
    }
# $groups is a list of these, which may end with imported-more.
imported-group = { $results } for { $rules }
imported-more = more
imported-finishes =
    { $results ->
        [one] A finish replaced { $results } DNF.
       *[other] A finish replaced { $results } DNFs.
    }
import-clashes = Left out { result-count } with the id of a different one: yours is kept.
import-too-big = “{ $name }” is over 256 MB: nothing was imported.
import-unreadable = “{ $name }” could not be read: nothing was imported.
import-not-stored = “{ $name }” could not be stored, as the browser's storage is blocked or full: nothing was imported.
import-foreign = “{ $name }” is not a backup or a file of Rearrange results: nothing was imported.
import-bad-version =
    { $cause ->
        [newer] “{ $name }” comes from a newer version of Rearrange: nothing was imported.
       *[damaged] “{ $name }” is damaged: nothing was imported.
    }
import-cut = “{ $name }” is damaged (its end is missing): nothing was imported.
import-malformed = “{ $name }” is damaged (it is not JSON after byte { $byte }): nothing was imported.
# $cause is one of the flaws below, or a fault of a board or of moves.
import-bad-result = “{ $name }” is damaged (result { $number }: { $cause }): nothing was imported.
flaw-form = a part of it is missing or of the wrong kind
flaw-rules = its goal or mode is unknown
flaw-times = it needs one time for each move
flaw-id = its id is not 1 to 64 plain characters
flaw-date = its date is out of range
flaw-unsolvable = its board cannot be solved
flaw-moves = its moves are illegal or out of time order
flaw-unfinished = it has a time, but its moves do not solve its board
flaw-nothing-to-solve = its board is solved before any move
flaw-too-fast = its time is less than that of its last move


## The review. $player is "you", "friend", "unknown" or "solver".

paste-a-solve = Paste a solve
scramble-and-solution = Scramble and solution
review-it = Review it
solve-too-long = The solve is too long: over 50,000 moves or 200,000 characters.
solve-has-no-moves = Write the board first and its moves after it, such as 1 2/0 3 and L.
review-title = Game review
replay-board =
    .aria-label = Replay
replay-back = Back
replay-next = Next
replay-play = Replay
replay-pause = Pause
replay-speed =
    .aria-label = Replay speed
split = Split
split-best = Solver, from its start
split-spare = Spare moves
split-verdicts = The splits beside the best solutions that the solver found, which are not proved shortest.
review-counts-pushes = Each push counts as one move.
replay-slider =
    .aria-label = Position
try-again-from-here = Try again from here
puzzle-to-review = Puzzle to review
board-of-series = { $number }. { $rules }: { $score }
board-of-series-unfinished = { $number }. { $rules }: unfinished
# A stage is one row or column of the beginner's method.
stages =
    .aria-label = Stages
stage = Stage
stage-player =
    { $player ->
        [you] You
        [friend] Friend
       *[unknown] Moves
    }
stage-tutor = Tutor
stage-unfinished = { $stage }, unfinished
practise = Practise
practise-stage = Practise: { $stage }
distances-caption = How far the goal was after each move. Dots are mistakes.
splits =
    .aria-label = Splits
game-as-text = This game as text
copy-text = Copy text
copied = Copied.
show-more-mistakes = Show more mistakes
player =
    { $player ->
        [you] You
        [friend] Your friend
        [solver] Solve
       *[unknown] The player
    }
made-all = { player } took { move-count }
made-and-stopped = { player } stopped after { move-count }
made-by-solver = Solve played { move-count }
made-with-solver = { player } made { move-count }, and Solve played { $played }
# $made is one of the four clauses above.
review-analysing = { $made }. Analysing… { $percent }%
review-shortest = { $made }; the shortest solution has { $best }.
review-shortest-found = { $made }; the shortest solution found has { $best }.
review-unproved = { $made }; the best solution found has { $best }, which is not proved shortest (none has under { $bound }).
review-flawless = Every move led toward the goal!
review-too-big = The board is too big to check every move.
review-no-proof = No mistake could be proved.
review-mistakes = { move-count } led away from the goal.
review-mistakes-at-least = At least { move-count } led away from the goal.
position-start = At the start
position-after = After move { $number } of { $total }
position-unknown = { $place }.
position-proved = { $place }: { $moves } to go.
position-bounded = { $place }: { $least } to { $most } to go.
then-slid = { player } then slid { $played }.
then-slid-wrongly = { player } then slid { $played }, but { $better } was better.
then-slid-when-solved = { player } then slid { $played }, but the board was solved.
mistake = Move { $number }: { $played }. Better: { $better }.
mistake-when-solved = Move { $number }: { $played }. Better: stop, as the board was solved.
