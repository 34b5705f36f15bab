### Japanese. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
slide = ピース{ $tile }を{ direction }へ
move-count = { $moves }手
solved = { move-count }で完成！
monkey = サル
hole = 空きマス
blank-tile = ピース
tile = ピース{ $tile }
tile-that-slides = ピース{ $tile }、{ $ways }へ動かせます
either-way = { $first }か{ $second }
move-toward-hole = { direction }へ動かす

language-name = 日本語
language = 言語
language-automatic = ブラウザに合わせる
page-title = Rearrange：スライドパズル
page-title-solver = Rearrange：手持ちのパズルを解く

two-sentences = { $first }{ $second }
day-score =
    { $was_aided ->
        [yes] { $score }（お助けあり）
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size }（空きマス{ $holes }個）
    }
rules-with-detail = { $rules }・{ $detail }
marathon-of = { $boards }面マラソン
goal-rows = 標準
goal-hole-first = 空きマスが先頭
goal-snake = ジグザグ
goal-spiral = うずまき
goal-custom = カスタム
mode-single = シングル
mode-marathon = マラソン
mode-relay = リレー
mode-fewest-moves = 最少手数
mode-blindfold = 目隠し
score-in-seconds = { move-count }・{ $time }秒
score-in-minutes = { move-count }・{ $time }
time-and-moves = { $time }秒・{ move-count }
row-name = { $number }段目
column-name = { $number }列目
fringe-name = フリンジ{ $number }
grid-name = グリッド{ $number }
sort-name = 仕分け{ $size }
last-three = 最後の3枚
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
       *[other] 日連続
    }
result-count = 記録{ $results }件
close = 閉じる
review = ふり返り
share = シェア
earlier-days = 過去の問題
learn-to-solve = 解き方を学ぶ
cards-and-words = カードと単語
not-copied = コピーできませんでした。選択されたテキストを手動でコピーしてください。

failure-title = Rearrangeが停止しました
failure-crashed = エラーが起きました。再読み込みすると、最後に保存した手から続けられます。
failure-not-loaded = ゲームを読み込めませんでした。接続を確認して、再読み込みしてください。
failure-no-webassembly = このゲームに必要なWebAssemblyが、このブラウザでは使えないか、オフになっています。Safariのロックダウンモードでは、このサイトを除外して再読み込みしてください。
reload = 再読み込み

home-title =
    .aria-label = Rearrange：パズルであそぶ
for-teachers = 先生・プログラマー向け
daily-puzzle = 今日のパズル
daily-done = クリア：{ $score }
continue = つづきから
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }、ここまで{ move-count }
    }
home-sizes =
    .aria-label = 新しいゲーム
home-ways =
    .aria-label = ほかのあそび方
your-photo = 自分の写真
classic-puzzle = クラシック8パズル
earlier-month =
    .aria-label = 前の月
later-month =
    .aria-label = 次の月
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { $is_on_time ->
        [yes] { day-and-month }、クリア：{ $score }、{ win-stars }
       *[no] { day-and-month }、あとからクリア：{ $score }、{ win-stars }
    }
days-key = 星のついた灰色の日は、あとからクリアした日です。連続日数には入りません。
unfinished-games = 途中のゲーム
remove-game = { $title }（{ move-count }）を削除
remove-all = すべて削除
show-more-games = もっと見る
games-removed = ゲームを{ $count }件削除しました。
games-not-brought-back = ブラウザの保存領域が使えないか、いっぱいのため、一部のゲームを復元できませんでした。

journey = ぼうけん
level-name = ステージ{ $number }
play-level = ステージ{ $number }であそぶ
level-with-stars = { level-name }：{ win-stars }
journey-stars = 星{ $most }個中{ $stars }個
journey-progress =
    .aria-label = クリアしたステージ
next-level = 次のステージ
journey-end = ぼうけんを見る
offer-lesson = コツを学ぶ：{ $title }
back-to-journey = ぼうけんにもどる

settings = 設定
open-settings =
    .aria-label = 設定
    .title = 設定
backup-help = ゲーム、毎日のスコア、ステージ、記録、写真を1つのファイルに保存します。復元すると今のデータに追加され、何も消えません。
save-backup = バックアップを保存
restore-backup = バックアップを復元
open-backups = バックアップ
backup-advice = ブラウザが連続日数を消すことがあります。バックアップを保存すると安心です。
app-would-start-empty = Rearrangeをホーム画面に追加しても、データは引き継がれません。ここでバックアップを保存して、アプリで復元してください。
app-starts-empty = このアプリにSafariのデータは引き継がれません。Safariでバックアップを保存して、ここの「設定」で復元してください。
data-may-be-cleared = ブラウザがゲームのデータを消すことがあります。
ask-to-keep-data = 残すよう頼む
data-kept =
    { $is_kept ->
        [yes] ブラウザはゲームのデータを残します。
       *[no] データが残る保証は得られませんでした。ときどきバックアップを保存してください。
    }
backup-saving = バックアップを保存中…
backup-saved = バックアップをダウンロード先に保存しました。
backup-unreadable = ブラウザの保存領域を読み込めず、バックアップを保存できませんでした。もう一度お試しください。
backup-too-big = 「{ $name }」は4 GBを超えています。何もインポートしていません。
backup-bad-item = 「{ $name }」は壊れています（{ $byte }バイト目付近）。何もインポートしていません。
restored = バックアップから{ $added }を追加しました。
restored-nothing = バックアップの内容は、すべてここにあります。何も追加していません。
restore-failed = ブラウザの保存領域が使えないか、いっぱいのため、一部のデータを復元できませんでした。
restored-days = { $count }日分のスコア
restored-games = 途中のゲーム{ $count }件
restored-photos = 写真{ $count }枚
restored-lessons = レッスン{ $count }件
restored-levels = { $count }ステージ分の星
restored-settings = 設定
restored-unreadable = このバージョンでは読めないデータ{ $count }件

views =
    .aria-label = 画面
view-play = あそぶ
view-speed = スピード
view-classic = クラシック
moves = 手数
time = タイム
time-ranked = 記録タイム
time-unranked = 記録外
moves-per-second = 手/秒
show-whole-picture =
    .aria-label = 完成図を見る
puzzle =
    .aria-label = パズル
banner-today = 今日のパズル
banner-day = { day-and-month }のパズル
banner-challenge = { $score }に挑戦
banner-lesson = レッスン{ $number }/{ $count }：{ $title }
banner-practice = 練習
finish = 完成
swap-tiles = { $first }と{ $second }を入れかえる
use-goal = 「{ $goal }」にする

loading = 読み込み中…
not-loaded = 「パズルを開く」を押してください。
in-order-play = 「新しいゲーム」を押して、ピースをまぜましょう。
in-order-speed = 「スクランブル」かSpaceキーでスタート。
in-order-classic = 「シャッフル」か「スクランブル」でピースをまぜましょう。
under-way-play = ピースをタップして、空きマスへ動かしましょう。
game-paused = 一時停止中です。
under-way = ピースを動かして、順番にそろえましょう。
blindfold-looking = 計測中です。1手目でピースが無地になります。
blindfold-solving = 完成したと思ったらEnterを押してください。
unsolvable = この盤面は、ピースを2枚入れかえないと解けません。
solved-with-help = { move-count }で完成（お助けあり）。
solved-by-solver = 「自動で解く」が{ move-count }で完成させました。
solved-partly-by-solver = { move-count }で完成（うち{ $played }手は「自動で解く」）。
your-time = タイムは{ $time }秒です。
scrambled = スクランブルしました。1手目で計測が始まります。
last-game-back = 前のゲームにもどりました。
false-claim = 完成していません。これが今の盤面です。
shuffling = シャッフル中…
tile-moved = ピース{ $tile }を{ direction }へ。
choose-hole = ピース{ $tile }を入れる空きマスを選んでください。
cancelled = キャンセルしました。
keys-use-hole = キー操作では、{ $row }段目・{ $column }列目の空きマスを使います。
nothing-to-undo = もどせる手がありません。
nothing-to-redo = すすめる手がありません。
nothing-to-solve-play = 全部そろっています。「新しいゲーム」を押してください。
nothing-to-solve = 全部そろっています。ピースをまぜましょう。
solve-filed-as-dnf = このソルブはDNFになりました。
last-solve-filed-as-dnf = 前のソルブはDNFになりました。
no-longer-ranked = このソルブは記録外になりました。記録するには「スクランブル」を押してください。
unsolvable-for-goal =
    { $has_other_goal ->
        [yes] この盤面は、ゴールが「{ $goal }」では解けません。{ $first }と{ $second }を入れかえるか、ゴールを変えてください。
       *[no] この盤面は、ゴールが「{ $goal }」では解けません。{ $first }と{ $second }を入れかえてください。
    }
stuck-not-beside = ピース{ $tile }は動かせません。空きマスのとなりのピースを選んでください。
stuck-not-in-line = ピース{ $tile }は動かせません。空きマスと同じ段か列のピースを選んでください。
stuck-wrong-way = ピース{ $tile }は動かせません。空きマスのほうへドラッグしてください。

seeking = 最短の手順をさがしています…
searching =
    .aria-label = 探索中
solver-starting = ソルバーを起動中…
search-progress = 現在の最良：{ $best }手。下限：{ $bound }手。
solver-failed = ソルバーを起動できませんでした。接続を確認して、もう一度お試しください。
hint-given =
    { $proof ->
        [proved] { slide }。あと{ move-count }（最短と証明済み）。
        [unproved] { slide }。あと{ move-count }（見つかった中で最短、未証明）。
       *[unsaid] { slide }。あと{ move-count }です。
    }
playing-solution =
    { $proof ->
        [proved] { move-count }の手順を再生中（最短と証明済み）。
        [unproved] { move-count }の手順を再生中（見つかった中で最短、未証明）。
       *[unsaid] { move-count }の手順を再生中。
    }
playback-paused = 一時停止中です。「コマ送り」か「再生」を押してください。
playback-stopped = 停止しました。つづきをどうぞ。
playback-speed = 速さ
playback-slider =
    .title = 「自動で解く」の速さ
playback-pause = 一時停止
playback-play = 再生
playback-step = コマ送り
playback-stop = 停止

controls =
    .aria-label = 操作
load-puzzle = パズルを開く
shuffle = シャッフル
scramble = スクランブル
mode = モード
boards = 面数
shuffle-steps = シャッフルの手数
bad-steps = 手数は1〜20の整数にしてください。
background-color = 背景色
color-field =
    .placeholder = 例：skyblue
bad-color = 「{ $color }」は色として使えません。skyblueや#ffd76aをお試しください。
remove-color = 色を消す
new-game = 新しいゲーム
hint = ヒント
pause = ポーズ
resume = つづける
change-puzzle = パズルを選ぶ
sheet-done = 完了
teach-me = 教えて
solve = 自動で解く
undo = もどす
redo = すすむ
show-moves = 矢印を表示
sizes =
    .aria-label = サイズ
board-size = 表示サイズ
back-to-last-game = 前のゲームにもどる
sound = 効果音
hide-clock = タイムを隠す
slide-whole-rows = まとめてスライド
move-on-hover = マウスホバーで動かす
how-to-play = あそび方
how-to-play-text = ピースをタップかドラッグで空きマスへ動かして、小さな完成図と同じにしましょう。
key-space = Space
key-control = Ctrl
key-use-arrows = その向きへピースを動かす（W、A、S、Dも可）
key-use-next-hole = 次の空きマスを使う
key-use-space-classic = 完成した盤面をスクランブル
key-use-undo = 1手もどす
key-use-redo = 1手すすむ

size-and-sharing = サイズとシェア
more-sizes =
    .aria-label = ほかのサイズ
rows = 段の数
columns = 列の数
holes = 空きマス
bad-number = { $field }は{ $low }〜{ $high }の整数にしてください。
goal = ゴール
board = 盤面
set-board = 盤面をセット
second-board-is-goal = 盤面が2つあります。1つ目をセットし、2つ目をゴールにしました。
second-board-is-no-goal = 盤面が2つありますが、サイズかピースが違うため、2つ目をゴールにできません。
board-file = 盤面ファイル
board-file-unreadable = 「{ $name }」を読み込めませんでした。
board-file-unusable = 「{ $name }」は使えません。
link-to-board = この盤面のリンク
copy = コピー
link-copied = リンクをコピーしました。

fault-at-line = テキストの{ $line }行目の盤面が正しくありません。{ $cause }
fault-rows = 盤面は2〜32段にしてください（今は{ $count }段）。
fault-columns = 盤面は2〜32列にしてください（今は{ $count }列）。
fault-holes = { $size }の空きマスは1〜{ $most }個にしてください（今は{ $count }個）。
fault-uneven-row = { $row }段目は{ $needs }マスにしてください（今は{ $has }マス）。
fault-no-hole = 空きマスがありません。空きマスは0と書いてください。
fault-no-tile = 空きマスだけで、ピースがありません。
fault-twice = ピース{ $tile }が2つあり、ピース{ $missing }がありません。
fault-too-high = ピース{ $tile }はこの盤面には大きすぎ、ピース{ $missing }がありません。
fault-empty = 盤面がありません。1 2 3/4 5 6/7 8 0のように書いてください。
fault-wrong-count = { $size }の数字は{ $needs }個にしてください（今は{ $has }個）。
fault-not-a-number = 「{ $text }」はピースではありません。整数で、空きマスは0と書いてください。
fault-huge-number = 「{ $text }」は大きすぎます。数字をスペースで区切ってください。
fault-not-square =
    { $lacks ->
        [spaces] 数字{ $count }個では正方形になりません。数字をスペースで、段を / で区切ってください。
        [hole] 数字{ $count }個では正方形になりません。空きマスは0と書いて、段を / で区切ってください。
       *[rows] 数字{ $count }個では正方形になりません。段を / か改行で区切ってください。
    }
fault-other-size = 見出しは{ $stated }ですが、盤面は{ $found }です。
fault-several = 盤面が{ $count }個あります。1つにしてください。
fault-side-by-side = 盤面が横に2つ並んでいるようです。上下に並べてください。
fault-either-end = 数字が1つ多すぎます。先頭か末尾の「{ $text }」を1つ消してください。
fault-lost-zero = 「{ $text }」に空きマスがありません。表計算ソフトは先頭の0を消すので、0を書き足してください。
fault-sheet-error = { $text }は表計算ソフトのエラー値で、盤面ではありません。
fault-pddl = PDDLは読み込めません。段ごとに数字で書いてください。
fault-link = これはリンクで、盤面ではありません。リンクを開いて、盤面の数字をコピーしてください。
fault-only-moves = 手順だけで、盤面がありません。最初の盤面も書いてください。
fault-hash-hole = #はコメントの記号です。空きマスは0か_と書いてください。
fault-too-long = テキストが長すぎます（100万文字超）。
fault-binary = プレーンテキストではありません。
fault-rule-or-holes = 2行目が区切り線か空きマスか分かりません。区切り線は---、空きマスは0と書いてください。
fault-unpaired = 盤面のかっこが対応していません。
fault-outside-brackets = 「{ $text }」が段のかっこの外にあります。
fault-move =
    { $fault ->
        [malformed] { $number }手目「{ $text }」を読めません。U L2のように、U、D、L、Rで書いてください。
        [no-tile] { $number }手目「{ $text }」は、空きマスが複数あるため、6Uのようにピースも書いてください。
        [ambiguous] { $number }手目「{ $text }」は、2方向に動かせるため、6Uのように向きも書いてください。
       *[illegal] { $number }手目「{ $text }」は、その時点の盤面では動かせません。
    }
fault-backward = 手順が逆です。スタートからゴールの順に書いてください。
fault-jump = { $from }から次の盤面{ $to }へは、1手で進めません。
fault-unsolvable = この盤面は解けません。{ $first }と{ $second }を入れかえてください。

link-bad-goal = リンクが壊れています。ゴールがrows、hole-first、snake、spiral、同じサイズの盤面のどれでもありません。
link-bad-view = リンクが壊れています。画面がplay、speed、classicのどれでもありません。
link-bad-size = リンクが壊れています。サイズが2x2〜32x32ではありません。
link-bad-date = リンクが壊れています。日付が2027-01-31の形式ではありません。
link-bad-level = リンクが壊れています。ステージが1〜{ $count }ではありません。
link-bad-board = リンクが壊れています。{ $cause }
link-cut = リンクが壊れています。途中で切れたのかもしれません。友だちにもう一度送ってもらってください。
link-unearned = リンクが壊れています。その手順とタイムでは盤面が完成しません。
link-too-long = リンクが長すぎます（3万文字超）。
link-newer = 新しいバージョンのRearrangeのリンクです。オンラインで再読み込みして、もう一度開いてください。
link-game-gone = そのゲームはここにありません。クリア済みか削除済み、または別の端末にあります。
link-from-disk = このページはパソコン内のファイルのため、リンクはここでしか使えません。
link-to-this-computer = このページは自分のパソコンで動いているため、リンクはここでしか使えません。
link-too-long-for-discord = リンクがDiscordの上限（2,000文字）を超えています。
link-too-long-for-both = リンクがTelegramとDiscordの上限を超えています。メールなどで送ってください。
link-day-to-come = その日はまだ先なので、今日のパズルを開きました。
link-lost-photo = リンクが途中で切れて写真がないため、数字を表示します。
link-photo-damaged = リンクの写真が壊れているため、数字を表示します。

storage-failing = ブラウザの保存領域が使えないか、いっぱいです。このままあそべますが、再読み込みすると途中のデータが消えます。
game-not-saved = このゲームは保存されていません。
data-set-aside =
    { $cause ->
        [newer] 保存したデータの一部は、新しいバージョンのRearrangeのものなので、使わずに残しました。
       *[damaged] 保存したデータの一部は、壊れているため、使わずに残しました。
    }
photo-set-aside =
    { $cause ->
        [newer] 保存した画像の1つは、新しいバージョンのRearrangeのものなので、使わずに残しました。
       *[damaged] 保存した画像の1つは、壊れているため、使わずに残しました。
    }
result-set-aside =
    { $cause ->
        [newer] 保存した記録の1つは、新しいバージョンのRearrangeのものなので、使わずに残しました。
       *[damaged] 保存した記録の1つは、壊れているため、使わずに残しました。
    }

photos-and-drawings = 写真とイラスト
picture = 画像
choose-a-file = ファイルを選ぶ
choose-a-photo = 写真を選ぶ
photo-stays-here = シェアしないかぎり、写真はこの端末の外へ送られません。
photo-progress =
    .aria-label = 写真を準備中
gallery =
    .aria-label = ギャラリー
drawing-name =
    { $drawing ->
        [balloon] 気球
        [reef] サンゴ礁
        [space] 宇宙
        [fox] キツネ
        [harbour] 港
        [castle] お城
        [jungle] ジャングル
        [penguins] ペンギン
        [train] 列車
        [farm] 農場
        [cat] ネコ
        [lake] 湖
        [dinosaur] 恐竜
        [garden] 庭
        [robot] ロボット
        [teatime] ティータイム
        [owl] フクロウ
        [canal] 運河
        [desert] 砂漠
       *[vineyard] ぶどう畑
    }
vary-picture = クリアごとにイラストを変える
by-rows = 段ごと
by-fringe = フリンジ
by-grids = グリッド
photo-name =
    { $number ->
        [1] 自分の写真
       *[other] 写真{ $number }
    }
remove-this-photo = この写真を削除
bring-photo-back = 写真を復元
show-numbers = 数字を表示
tiles-look-alike = 似たピースがあるので、数字があると便利です。
numbers-turned-on = 似たピースがあるので、数字を表示しました。
crop-preview =
    .aria-label = 完成図のプレビュー
crop-help = ドラッグやピンチで、使う範囲を決めましょう。
crop-zoom = ズーム
crop-across = 左右
crop-down = 上下
photo-preparing = 画像を準備中…
photo-on-board = 画像をパズルにしました。
photo-on-board-unsaved = 画像をパズルにしましたが、保存できませんでした。
photo-removed = 写真を削除しました。
photo-not-removed = ブラウザの保存領域から写真を削除できませんでした。もう一度お試しください。
photo-not-read = ブラウザの保存領域から写真を読み込めませんでした。ギャラリーを開いて、もう一度お試しください。
photo-too-many-bytes = 「{ $name }」は大きすぎます。50 MB以下のファイルを選んでください。
photo-too-many-pixels = 「{ $name }」は大きすぎます。1億2000万画素以下の画像を選んでください。
photo-is-heic = 「{ $name }」はHEIC形式のため、このブラウザでは開けません。JPEGで保存してください。
photo-is-sealed = 「{ $name }」にはブラウザがコピーできない部分があります。PNGで保存してください。
photo-undecodable = 「{ $name }」は、このブラウザでは開けません。JPEGかPNGをお試しください。

aim-place = { $tile }を旗のマスへ運びましょう。
aim-take-away = { $tile }が早く来すぎて、{ $partner }のじゃまになります。{ $tile }を旗のマスへどかしましょう。
aim-park-from-home =
    { $line ->
        [column] { $tile }は合っていそうですが、このままでは{ $partner }が入れません。いったん{ $tile }を旗のマスで待たせましょう。
       *[row] { $tile }は合っていそうですが、このままでは{ $partner }が入れません。いったん{ $tile }を角で待たせましょう。
    }
aim-park =
    { $line ->
        [column] { $tile }を旗のマスで待たせましょう。あとで{ $partner }といっしょに回して入れます。
       *[row] { $tile }を角で待たせましょう。あとで{ $partner }といっしょに回して入れます。
    }
aim-follow =
    { $line ->
        [column] 待っている{ $partner }のすぐ右へ、{ $tile }を運びましょう。2枚いっしょに回して入れます。
       *[row] 待っている{ $partner }のすぐ下へ、{ $tile }を運びましょう。2枚いっしょに回して入れます。
    }
aim-second-comes-in = { $first }が入りました。つづけて{ $second }も入れましょう。
aim-turn-in-by-luck = ラッキー！{ $first }と{ $second }は、反対側から回して入れられます。
aim-turn-in = { $first }と{ $second }を、回して入れましょう。
aim-circle = 最後の3枚を、そろうまで同じ向きにぐるぐる回しましょう。
tutor-slide = { $tile }を{ direction }へ動かしましょう。
one-tile = { $tile }
either-tile = { $first }と{ $second }
side-of-tile =
    { $side ->
        [up] { $tile }のすぐ上
        [down] { $tile }のすぐ下
        [left] { $tile }のすぐ左
       *[right] { $tile }のすぐ右
    }
tutor-walk = { $still }は動かさずに、空きマスを{ side-of-tile }へ運びましょう。
tutor-walk-round =
    { $round ->
        [up] { $still }は動かさずに、{ $tile }の上側を通って、空きマスを{ side-of-tile }へ運びましょう。
        [down] { $still }は動かさずに、{ $tile }の下側を通って、空きマスを{ side-of-tile }へ運びましょう。
        [left] { $still }は動かさずに、{ $tile }の左側を通って、空きマスを{ side-of-tile }へ運びましょう。
       *[right] { $still }は動かさずに、{ $tile }の右側を通って、空きマスを{ side-of-tile }へ運びましょう。
    }
tutor-walk-exactly = 空きマスを{ side-of-tile }へ運ぶには、特別な道を通ります。
tutor-next = 次は、{ slide }。
tutor-broken =
    { $line ->
        [column] 今の手で、そろっていた左から{ $number }列目がくずれました。直しましょう。
       *[row] 今の手で、そろっていた上から{ $number }段目がくずれました。直しましょう。
    }
tutor-broken-last-three = 今の手で、そろっていた最後の3枚がくずれました。直しましょう。
tutor-disturbed = { $tile }は動かさないピースでした。次はよけて通りましょう。
tutor-finished = { $line }がそろいました！
tutor-solved = 全部そろいました。「新しいゲーム」で、もう1問どうぞ。
tutor-no-method = この解き方は、空きマスが1つで、ゴールが「標準」のときに使えます。今回は矢印のとおりに動かしましょう。最短の手順です。
tutor-unsolvable = この盤面は、ピースを2枚入れかえないと、どんな方法でも解けません。

lesson-title =
    { $number ->
        [1] ぐるぐる回す
        [2] 1枚を運ぶ
        [3] 段の最後
        [4] 最後の2段
        [5] 3×3に挑戦
       *[6] 4×4に挑戦
    }
lesson-introduction =
    { $number ->
        [1] 矢印のついたピースをタップしましょう。4つのマスの中を、ピースがぐるぐる回ります。
        [2] 旗は、わくのついたピースの行き先です。ピースの1つ先に空きマスを運び、ピースを動かして、また回りこみましょう。
        [3] 段の最後の2枚は、いっしょに入れます。カギのついたピースは、もう1枚が来るまで待たせます。
        [4] そろったピースはくっつきます。最後の2段は、左から、たてに1列ずつそろえましょう。
        [5] 上の段、左の列の順にそろえ、最後の3つはぐるぐる回します。「矢印を表示」をオフにすると、空きマスの行き先が点線で出ます。
       *[6] 段と列が1つずつ増えます。段や列の最後の1枚が早く来すぎたら、先にどかしましょう。
    }
lesson-conclusion =
    { $number ->
        [1] よくできました！どのパズルも、最後はぐるぐる回して完成です。
        [2] よくできました！進む先に空きマス、動かす、回りこむ。これでどのピースも運べます。
        [3] よくできました！1枚を待たせ、その下にもう1枚を運び、いっしょに入れます。
        [4] よくできました！最後の2段は、左から、たてに1列ずつです。
        [5] 3×3が解けました！
       *[6] 4×4が解けました！どのサイズも解き方は同じです。
    }
lesson-done = クリア済み
next-lesson = 次のレッスン

solve-my-puzzle = 手持ちのパズルを解く
real-puzzle = この盤面の手順を見る
draft-moved = 編集中の盤面は、ホームの「手持ちのパズルを解く」に移りました。
solve-intro = おもちゃやゲームのスライドパズルが解けないときに。手順を1手ずつ案内します。
photo-of-puzzle = パズルの写真
photo-advice = 盤面全体を真上から写してください。スクリーンショットも、選択、貼り付け、ドロップで使えます。写真はこの端末の外へ送られません。
type-it-in = 手で入力
start-over = 最初から
typing-squares =
    .aria-label = 盤面のマス
typing-square = { $row }段目・{ $column }列目
typing-square-filled = { typing-square }：ピース{ $tile }
typing-tap = ピース{ $tile }があるマスをタップしてください。
typing-taken = そのマスにはピース{ $tile }があります。直すには「もどす」を押してください。
paste-instead = 盤面をテキストで貼り付け
reading-photo = 写真を読み取り中…
scan-no-board = 盤面が見つかりません。4つの点をピース全体の四すみに合わせて、「読み取る」を押してください。
scan-drag-corners = 4つの点をピース全体の四すみに合わせて、「読み取る」を押してください。
scan-bad-corners = 点が交差しているか、近すぎます。1つずつピース全体の四すみに合わせてください。
scan-failed = 写真を読み取れませんでした。接続を確認して、もう一度試すか、手で入力してください。
read-it = 読み取る
your-puzzle-photo =
    .alt = パズルの写真
corner-top-left =
    .aria-label = 左上の角
corner-top-right =
    .aria-label = 右上の角
corner-bottom-right =
    .aria-label = 右下の角
corner-bottom-left =
    .aria-label = 左下の角
corners-help = マス目がずれていたら、角をドラッグするか、段と列の数を変えてください。
tiles-show = ピースの種類
tiles-show-numbers = 数字
tiles-show-picture = 絵
goal-hole-top-left = 空きマスが左上
goal-hole-bottom-right = 空きマスが右下
goal-hole-top-right = 空きマスが右上
goal-hole-bottom-left = 空きマスが左下
entry-board =
    .aria-label = あなたの盤面
check-numbers = この盤面で合っていますか？ピースを2枚タップすると入れかわります。
check-picture = 完成図はこれで合っていますか？ピースを2枚タップすると入れかわります。
check-doubtful = 「？」のピースをよく確認してください。ピースを2枚タップすると入れかわります。
check-picked = 入れかえる先のマスをタップしてください。
check-solved = この盤面はもう完成しています。
check-unsolvable = この盤面は解けません。{ $first }と{ $second }が逆ではありませんか？
check-unsolvable-picture = この絵にはそろえられません。印のついた2枚が逆ではありませんか？
swap-marked-tiles = 印の2枚を入れかえる
show-steps = 手順を見る
toy-not-saved = ブラウザの保存領域が使えないか、いっぱいのため、再読み込みすると途中のデータが消えます。

steps-title = 手順
step-of = { $number } / { $steps }
step-push-number =
    { $tiles ->
        [1] { $tile }を{ direction }へ動かします。
       *[other] { $tile }を{ direction }へ押して、{ $tiles }枚まとめて動かします。
    }
step-push-picture =
    { $tiles ->
        [1] ピースを1枚、{ direction }へ動かします。
       *[other] ピースを{ $tiles }枚まとめて、{ direction }へ動かします。
    }
steps-done = これで手順は終わりです。パズルが完成しました！
steps-to-come =
    .aria-label = このあとの手順
step-next = 次へ
step-back = 前へ
one-tile-at-a-time = 1枚ずつ動かす
step-pace =
    .aria-label = 1手ごとの時間
step-seconds = { $seconds }秒ごと
print = 印刷
print-cut = 次の{ $steps }手だけを印刷します。
play-it-here = ここであそぶ
take-another-photo = 迷ったら撮り直す

win-stars = 星3個中{ $stars }個
verdict-aided = よくできました！自分だけで解くと、星が増えます。
verdict-hinted = よくできました！ヒントなしなら星3個です。
verdict-three-stars = おみごと！
verdict-two-stars = よくできました！{ move-count }以内なら星3個です。
verdict-one-star = 完成！{ move-count }以内なら星2個です。
win-shortest = このパズルは{ move-count }で解けます。
win-is-shortest = これより短い手順は見つかっていません。
no-best-after-undo = 「もどす」を使ったゲームは、自己ベストになりません。
no-best-after-pause = 中断したゲームは、自己ベストになりません。
best-both = 自己ベスト更新！
best-time-beaten = タイムの自己ベスト更新！
best-moves-beaten = 手数の自己ベスト更新！
win-last-board = 最後の盤面だけの結果です。
friend-score =
    { $was_aided ->
        [yes] 友だち：{ $score }（お助けあり）。
       *[no] 友だち：{ $score }。
    }
beat-both = 手数もタイムも勝ちました！
beat-moves = 手数で勝ちました！
beat-time = タイムで勝ちました！
beat-tie = 引き分け！
beat-neither = もう一度挑戦しましょう。
day-score-is-first = この日のスコアは、1回目の{ $score }です。
day-score-unsaved = この日のスコアを保存できませんでした。
try-again = もう一度
watch-friend = 友だちのリプレイ

share-title = 友だちに挑戦状を送る
share-offer = 友だちが同じパズルで、あなたの{ $score }に挑戦します。
include-my-photo = 自分の写真をつける
include-friend-s-photo = 友だちの写真をつける
link-to-share = シェアするリンク
send-link = リンクを送る
copy-link = リンクをコピー
share-text = { $score }に勝てる？
day-text = チャット用のスコア
share-day =
    { $days ->
        [0] Rearrange { day-and-month }：{ $stars } { move-count }・{ $time }
       *[other] Rearrange { day-and-month }：{ $stars } { move-count }・{ $time }（{ $days }{ days-in-a-row }）
    }
share-day-copied = テキストをコピーしました。チャットに貼り付けてください。
share-sent = リンクを送りました。
share-copied = リンクをコピーしました。メッセージに貼り付けてください。
share-without-photo = 写真をつけないと、イラストになります。
share-packing = 写真を準備中…
share-with-photo = リンクには縮小した写真が入っています。リンクを受け取った人や、送信に使うアプリも写真を見られます。
share-photo-too-big = 写真が大きすぎて、リンクに入りません。
share-no-score = このゲームにはスコアがないため、リンクには盤面だけが入ります。
share-too-long = このゲームは長すぎるため、リンクには盤面だけが入ります。

moving-and-the-clock = 操作とタイマー
keeping-results = 記録のエクスポートとインポート
pushes = マルチ手数
count = 数え方
count-single = 1枚ずつ
count-multi = マルチ
move-list =
    .aria-label = ここまでの手順
go-back-to-move = { $number }手目にもどる：{ $notation }
results = 記録
results-for = { $rules }の記録
results-unreadable = 保存した記録を読み込めませんでした。
results-unsaved = ブラウザの保存領域のエラーで、最新の記録が保存されていません。エクスポートしてください。
retry = 再試行
average-of = 平均（Ao）
average-now = 現在
average-best = ベスト
dnf = DNF
best-time = 単発ベスト
fewest-moves = 最少手数
attempts = 試技数
this-session = このセッション
mean-splits =
    .aria-label = 平均スプリット
mean-of = { $solves }ソルブの平均
result-numbered = #{ $number }  { $score }
result-dnf = DNF・{ move-count }
result-beside-shortest =
    { $is_proved ->
        [yes] { move-count }（最短{ $best }手）
       *[no] { move-count }（既知の最短{ $best }手）
    }
result-multi = マルチ{ $moves }手
result-seconds = { $time }秒
result-pace = { $pace }枚/秒
earlier-sessions = ほかのセッション
delete = 削除
restore-result = 最後に削除した記録を復元
splits-by = スプリット
splits-by-rows = 段ごと
splits-by-fringe = フリンジ
splits-by-grids = グリッド
new-session = 新しいセッション
session-begun = 新しいセッションを始めました。前の記録も残っています。
undo-new-session = 前のセッションにもどる
averages-of-session = 平均の対象
session-present = 現在のセッション
session-first = 最初のセッション
session-from = { $date }からのセッション
resume-session = このセッションをつづける
session-resumed = 新しい記録はこのセッションに入ります。
show-older-results = 前の記録を見る
show-results-of = 表示する種目
chart-of-moves = 直近{ $count }回の手数（{ $best }〜{ $worst }手）。
chart-of-times = 直近{ $count }回のタイム（{ $best }〜{ $worst }秒）。
results-help = 「スクランブル」で始めると記録されます。「ヒント」「自動で解く」「もどす」を使う、ページを離れる、やり直すとDNF（未完成）になります。タイムの単位は秒です。
results-keeping = 記録はこのブラウザだけに保存され、消えることがあります（Safariは7日間開かないと消去）。エクスポートするか、ホームの「設定」でバックアップを保存してください。
result-deleted = 記録{ $number }を削除しました。
result-restored = 記録を復元しました。
nothing-to-restore = 復元できる記録がありません。
result-not-read = ブラウザの保存領域のエラーで、記録を読み込めませんでした。もう一度お試しください。
result-not-deleted = ブラウザの保存領域のエラーで、記録を削除できませんでした。もう一度お試しください。
result-not-restored = ブラウザの保存領域のエラーで、記録を復元できませんでした。もう一度お試しください。
result-unreadable =
    { $cause ->
        [newer] その記録は、新しいバージョンのRearrangeのものです。
       *[damaged] その記録は壊れています。
    }

export-results = 記録をエクスポート
export-csv = CSVをエクスポート
import-results = 記録をインポート
transfer-progress =
    .aria-label = インポートかエクスポートの進行状況
transfer-running = インポートかエクスポートの途中です。終わってから、もう一度お試しください。
exporting = エクスポート中…
exported = { result-count }をエクスポートしました。
exported-but-some = { result-count }をエクスポートしました。このバージョンでは読めない{ $left_out }件は入っていません。
exported-partly = 保存した記録を読み込めず、手元の{ result-count }だけをエクスポートしました。もう一度お試しください。
exported-nothing = 保存した記録を読み込めず、何もエクスポートしていません。もう一度お試しください。
export-refused = ブラウザがファイルを作れませんでした。
importing = インポート中…
new-result-count = 新しい記録{ $results }件
imported =
    { $known ->
        [0] { new-result-count }をインポートしました（{ $groups }）。
       *[other] { new-result-count }をインポートしました（{ $groups }）。{ $known }件は保存済みでした。
    }
imported-nothing-new =
    { $known ->
        [0] 新しい記録はありませんでした。
       *[other] 新しい記録はありませんでした。{ $known }件は保存済みでした。
    }
imported-group = { $rules }：{ $results }件
imported-more = その他
imported-finishes = DNF { $results }件を、完成した記録に置きかえました。
import-clashes = 別の記録とIDが同じ{ result-count }を除きました。今の記録は残っています。
import-too-big = 「{ $name }」は256 MBを超えています。何もインポートしていません。
import-unreadable = 「{ $name }」を読み込めませんでした。何もインポートしていません。
import-not-stored = ブラウザの保存領域が使えないか、いっぱいのため、「{ $name }」を保存できませんでした。何もインポートしていません。
import-foreign = 「{ $name }」はRearrangeのバックアップや記録ではありません。何もインポートしていません。
import-bad-version =
    { $cause ->
        [newer] 「{ $name }」は、新しいバージョンのRearrangeのものです。何もインポートしていません。
       *[damaged] 「{ $name }」は壊れています。何もインポートしていません。
    }
import-cut = 「{ $name }」は壊れています（末尾がありません）。何もインポートしていません。
import-malformed = 「{ $name }」は壊れています（{ $byte }バイト目より後がJSONではありません）。何もインポートしていません。
import-bad-result = 「{ $name }」は壊れています（記録{ $number }：{ $cause }）。何もインポートしていません。
flaw-form = 一部が欠けているか、形式が違います
flaw-rules = ゴールかモードが不明です
flaw-times = 1手ごとのタイムが必要です
flaw-id = IDが通常の文字1〜64個ではありません
flaw-date = 日付が範囲外です
flaw-unsolvable = 盤面が解けません
flaw-moves = 動かせない手があるか、時間順ではありません
flaw-unfinished = タイムがありますが、その手順では盤面が完成しません
flaw-nothing-to-solve = 盤面が最初から完成しています
flaw-too-fast = タイムが最後の手の時点より短くなっています

paste-a-solve = ソルブを貼り付け
scramble-and-solution = スクランブルと手順
review-it = ふり返る
solve-too-long = ソルブが長すぎます（5万手超か20万文字超）。
solve-has-no-moves = 「1 2/0 3」と「L」のように、盤面のあとに手順を書いてください。
review-title = ゲームのふり返り
replay-board =
    .aria-label = リプレイ
replay-back = 前へ
replay-next = 次へ
replay-play = 再生
replay-pause = 一時停止
replay-speed =
    .aria-label = 再生の速さ
split = スプリット
split-best = ソルバー（開始時点から）
split-spare = むだな手
split-verdicts = 各スプリットと、ソルバーが見つけた最良の手順（最短かは未証明）の比較です。
review-counts-pushes = まとめて動かしても1手と数えます。
replay-slider =
    .aria-label = 再生位置
try-again-from-here = ここからもう一度
puzzle-to-review = ふり返るパズル
board-of-series = { $number }. { $rules }：{ $score }
board-of-series-unfinished = { $number }. { $rules }：未完成
stages =
    .aria-label = ステップ
stage = ステップ
stage-player =
    { $player ->
        [you] あなた
        [friend] 友だち
       *[unknown] 手数
    }
stage-tutor = お手本
stage-unfinished = { $stage }（未完成）
practise = 練習
practise-stage = 練習：{ $stage }
distances-caption = 1手ごとの、ゴールまでの残り手数です。点はミスです。
splits =
    .aria-label = スプリット
game-as-text = このゲームのテキスト
copy-text = テキストをコピー
copied = コピーしました。
show-more-mistakes = ミスをもっと見る
player =
    { $player ->
        [you] あなた
        [friend] 友だち
        [solver] 「自動で解く」
       *[unknown] プレイヤー
    }
made-all = { player }は{ move-count }で解きました
made-and-stopped = { player }は{ move-count }でやめました
made-by-solver = 「自動で解く」が{ move-count }動かしました
made-with-solver = { player }が{ move-count }、「自動で解く」が{ $played }手動かしました
review-analysing = { $made }。分析中… { $percent }%
review-shortest = { $made }。最短は{ $best }手です。
review-shortest-found = { $made }。見つかった中で最短は{ $best }手です。
review-unproved = { $made }。見つかった中で最短は{ $best }手ですが、未証明です（{ $bound }手未満では解けません）。
review-flawless = すべての手でゴールに近づきました！
review-too-big = 盤面が大きすぎて、すべての手は確認できません。
review-no-proof = ミスと言い切れる手はありませんでした。
review-mistakes = ゴールから遠ざかった手が{ move-count }ありました。
review-mistakes-at-least = ゴールから遠ざかった手が、少なくとも{ move-count }ありました。
position-start = スタート
position-after = { $total }手中{ $number }手目のあと
position-unknown = { $place }。
position-proved = { $place }：あと{ $moves }手。
position-bounded = { $place }：あと{ $least }〜{ $most }手。
then-slid = 次に{ player }は{ $played }動かしました。
then-slid-wrongly = 次に{ player }は{ $played }動かしましたが、{ $better }動かすほうが近道でした。
then-slid-when-solved = 次に{ player }は{ $played }動かしましたが、もう完成していました。
mistake = { $number }手目：{ $played }。よりよい手：{ $better }。
mistake-when-solved = { $number }手目：{ $played }。もう完成していたので、不要な手でした。
