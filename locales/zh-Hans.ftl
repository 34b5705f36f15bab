### Simplified Chinese. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }
slide = 方块 { $tile } { direction }滑
move-count = { $moves } 步
solved = 复原成功，用了 { move-count }！
monkey = 猴子
hole = 空位
blank-tile = 方块
tile = 方块 { $tile }
tile-that-slides = 方块 { $tile }，可以{ $ways }滑
either-way = { $first }或{ $second }
move-toward-hole = { direction }滑

language-name = 简体中文
language = 语言
language-automatic = 跟随浏览器
page-title = Rearrange：数字华容道与滑块拼图
page-title-solver = Rearrange：帮我解拼图

two-sentences = { $first }{ $second }
day-score =
    { $was_aided ->
        [yes] { $score }（用了帮助）
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size }（{ $holes } 个空位）
    }
rules-with-detail = { $rules }，{ $detail }
marathon-of = { $boards } 盘马拉松
goal-rows = 逐行
goal-hole-first = 空位在前
goal-snake = 蛇形
goal-spiral = 螺旋
goal-custom = 自定义
mode-single = 单次
mode-marathon = 马拉松
mode-relay = 接力
mode-fewest-moves = 最少步
mode-blindfold = 盲解
score-in-seconds = { move-count }，用时 { $time } 秒
score-in-minutes = { move-count }，用时 { $time }
time-and-moves = { $time } 秒，{ move-count }
row-name = 第 { $number } 行
column-name = 第 { $number } 列
fringe-name = 降阶 { $number }
grid-name = 分区 { $number }
sort-name = 二分 { $size }
last-three = 最后三块
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
       *[other] 天连续打卡
    }
result-count = { $results } 条成绩
close = 关闭
review = 复盘
share = 分享
earlier-days = 往期题目
learn-to-solve = 学习解法
cards-and-words = 卡片与单词
not-copied = 浏览器不允许复制。文字已选中，请手动复制。

failure-title = Rearrange 已停止运行
failure-crashed = 游戏出错了。刷新后可从最后保存的一步继续。
failure-not-loaded = 游戏加载失败，请检查网络后刷新。
failure-no-webassembly = 游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。Safari 的锁定模式会关闭它，请将本网站排除在锁定模式之外，再刷新。
reload = 刷新

home-title =
    .aria-label = Rearrange：开始玩拼图
for-teachers = 教师与程序员专区
daily-puzzle = 每日一题
daily-done = 已完成：{ $score }
continue = 继续
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }，已走 { move-count }
    }
home-sizes =
    .aria-label = 新游戏
home-ways =
    .aria-label = 更多玩法
your-photo = 我的照片
classic-puzzle = 经典八数码
earlier-month =
    .aria-label = 上个月
later-month =
    .aria-label = 下个月
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { $is_on_time ->
        [yes] { day-and-month }，已完成：{ $score }，{ win-stars }
       *[no] { day-and-month }，补做：{ $score }，{ win-stars }
    }
days-key = 带星星的灰色日期是后来补做的，不算连续打卡。
unfinished-games = 未完成的游戏
remove-game = 删除{ $title }，{ move-count }
remove-all = 全部删除
show-more-games = 显示更多
games-removed = 已删除 { $count } 局游戏。
games-not-brought-back = 浏览器存储被禁用或已满，部分游戏未能恢复。

journey = 闯关
level-name = 第 { $number } 关
play-level = 开始第 { $number } 关
level-with-stars = { level-name }：{ win-stars }
journey-stars = 已得 { $stars } 颗星，共 { $most } 颗
journey-progress =
    .aria-label = 已过关卡
next-level = 下一关
journey-end = 查看闯关记录
offer-lesson = 学个窍门：{ $title }
back-to-journey = 返回闯关

settings = 设置
open-settings =
    .aria-label = 设置
    .title = 设置
backup-help = 备份是一个文件，包含你所有的游戏、每日记录、关卡、成绩和照片。恢复备份只会添加内容，不会删除现有内容。
save-backup = 保存备份
restore-backup = 恢复备份
open-backups = 备份
backup-advice = 浏览器可能会清除你的打卡记录，保存备份更放心。
app-would-start-empty = 把 Rearrange 添加到主屏幕后，那个应用里不会有现在的记录。请先在这里保存备份，再到那里恢复。
app-starts-empty = 此应用与 Safari 的记录不互通。要带上你的游戏，请先在 Safari 中保存备份，再到这里的“设置”中恢复。
data-may-be-cleared = 此浏览器不保证长期保留游戏数据。
ask-to-keep-data = 请求保留
data-kept =
    { $is_kept ->
        [yes] 浏览器会保留游戏数据。
       *[no] 浏览器未同意长期保留数据，请定期保存备份。
    }
backup-saving = 正在保存备份…
backup-saved = 备份已保存到下载文件夹。
backup-unreadable = 无法读取浏览器存储，备份未保存，请重试。
backup-too-big = “{ $name }”超过 4 GB，未导入任何内容。
backup-bad-item = “{ $name }”已损坏（第 { $byte } 字节附近），未导入任何内容。
restored = 已从备份添加：{ $added }。
restored-nothing = 备份中的内容这里都有，无需添加。
restore-failed = 浏览器存储被禁用或已满，备份未能全部恢复。
restored-days = { $count } 天的每日成绩
restored-games = { $count } 局未完成的游戏
restored-photos = { $count } 张照片
restored-lessons = { $count } 节课
restored-levels = { $count } 个关卡的星星
restored-settings = 你的设置
restored-unreadable = { $count } 项此版本无法读取的内容

views =
    .aria-label = 界面
view-play = 休闲
view-speed = 竞速
view-classic = 经典
moves = 步数
time = 用时
time-ranked = 正式计时
time-unranked = 不计成绩
moves-per-second = 步/秒
show-whole-picture =
    .aria-label = 查看完整图片
puzzle =
    .aria-label = 拼图
banner-today = 今天的题目
banner-day = { day-and-month }的题目
banner-challenge = 挑战：{ $score }
banner-lesson = 第 { $number }/{ $count } 课：{ $title }
banner-practice = 练习
finish = 完成
swap-tiles = 交换 { $first } 和 { $second }
use-goal = 改用“{ $goal }”

loading = 加载中…
not-loaded = 点“载入拼图”开始。
in-order-play = 点“新游戏”打乱方块。
in-order-speed = 点“打乱”或按空格键开始。
in-order-classic = 点“逐步打乱”或“打乱”开始。
under-way-play = 点一下方块，把它滑进空位。
game-paused = 游戏已暂停。
under-way = 滑动方块，把它们按顺序排好。
blindfold-looking = 已开始计时。走出第一步后，方块会变成空白。
blindfold-solving = 觉得已经复原，就按 Enter。
unsolvable = 这个盘面无解，需要先交换两个方块。
solved-with-help = 复原成功，共 { move-count }（用了帮助）。
solved-by-solver = 已自动复原，共 { move-count }。
solved-partly-by-solver = 复原成功，共 { move-count }，其中 { $played } 步由“自动复原”完成。
your-time = 用时 { $time } 秒。
scrambled = 已打乱，走第一步时开始计时。
last-game-back = 已回到上一局。
false-claim = 还没有复原，这是现在的盘面。
shuffling = 正在打乱…
tile-moved = 方块 { $tile } { direction }。
choose-hole = 请为方块 { $tile } 选一个空位。
cancelled = 已取消。
keys-use-hole = 按键现在使用第 { $row } 行第 { $column } 列的空位。
nothing-to-undo = 没有可以撤销的步骤。
nothing-to-redo = 没有可以重做的步骤。
nothing-to-solve-play = 方块都已归位，请点“新游戏”。
nothing-to-solve = 方块都已归位，打乱后再玩吧。
solve-filed-as-dnf = 本次成绩记为 DNF。
last-solve-filed-as-dnf = 上次成绩记为 DNF。
no-longer-ranked = 本局不再计入成绩。点“打乱”可开始正式的一局。
unsolvable-for-goal =
    { $has_other_goal ->
        [yes] 这个盘面无法排成“{ $goal }”，请交换 { $first } 和 { $second }，或改用其他目标。
       *[no] 这个盘面无法排成“{ $goal }”，请交换 { $first } 和 { $second }。
    }
stuck-not-beside = 方块 { $tile } 动不了，请选紧挨着空位的方块。
stuck-not-in-line = 方块 { $tile } 动不了，请选和空位同一行或同一列的方块。
stuck-wrong-way = 方块 { $tile } 动不了，请朝空位的方向拖。

seeking = 正在寻找最短的走法…
searching =
    .aria-label = 正在搜索
solver-starting = 正在启动求解器…
search-progress = 目前最佳：{ $best } 步。下界：{ $bound }。
solver-failed = 求解器无法运行，请检查网络后重试。
hint-given =
    { $proof ->
        [proved] 把{ slide }，还剩 { move-count }（已证明最短）。
        [unproved] 把{ slide }，还剩 { move-count }（目前最佳，未证明最短）。
       *[unsaid] 把{ slide }，还剩 { move-count }。
    }
playing-solution =
    { $proof ->
        [proved] 正在演示 { move-count }的解法（已证明最短）。
        [unproved] 正在演示 { move-count }的解法（目前最佳，未证明最短）。
       *[unsaid] 正在演示 { move-count }的解法。
    }
playback-paused = 已暂停，请点“单步”或“播放”。
playback-stopped = 已停止，接下来交给你。
playback-speed = 速度
playback-slider =
    .title = 自动复原的速度
playback-pause = 暂停
playback-play = 播放
playback-step = 单步
playback-stop = 停止

controls =
    .aria-label = 操作
load-puzzle = 载入拼图
shuffle = 逐步打乱
scramble = 打乱
mode = 模式
boards = 盘数
shuffle-steps = 逐步打乱的步数
bad-steps = 步数必须是 1 到 20 的整数。
background-color = 背景颜色
color-field =
    .placeholder = 例如 skyblue
bad-color = { $color } 不是有效的颜色，试试 skyblue 或 #ffd76a。
remove-color = 清除颜色
new-game = 新游戏
hint = 提示
pause = 暂停
resume = 继续游戏
change-puzzle = 更换拼图
sheet-done = 完成
teach-me = 教教我
solve = 自动复原
undo = 撤销
redo = 重做
show-moves = 显示走法
sizes =
    .aria-label = 尺寸
board-size = 显示大小
back-to-last-game = 回到上一局
sound = 音效
hide-clock = 隐藏计时
slide-whole-rows = 一次滑动多块
move-on-hover = 鼠标划过即移动
how-to-play = 怎么玩
how-to-play-text = 点击或拖动方块，把它滑进空位，直到拼得和小图一样。
key-space = Space
key-control = Ctrl
key-use-arrows = 把方块朝该方向滑（也可用 W、A、S、D）
key-use-next-hole = 切换到下一个空位
key-use-space-classic = 打乱已复原的盘面
key-use-undo = 撤销一步
key-use-redo = 重做一步

size-and-sharing = 尺寸与分享
more-sizes =
    .aria-label = 更多尺寸
rows = 行数
columns = 列数
holes = 空位数
bad-number = { $field }必须是 { $low } 到 { $high } 的整数。
goal = 目标
board = 盘面
set-board = 设置盘面
second-board-is-goal = 文本中有两个盘面：第一个已摆好，第二个是它的目标。
second-board-is-no-goal = 文本中有两个盘面，但尺寸或方块不同，第二个不能作为第一个的目标。
board-file = 盘面文件
board-file-unreadable = 无法读取“{ $name }”。
board-file-unusable = 无法使用“{ $name }”。
link-to-board = 此盘面的链接
copy = 复制
link-copied = 链接已复制。

fault-at-line = 文本第 { $line } 行的盘面有误。{ $cause }
fault-rows = 盘面应有 2 到 32 行，不能是 { $count } 行。
fault-columns = 盘面应有 2 到 32 列，不能是 { $count } 列。
fault-holes = { $size } 的盘面应有 1 到 { $most } 个空位，不能是 { $count } 个。
fault-uneven-row = 盘面第 { $row } 行应有 { $needs } 格，现在是 { $has } 格。
fault-no-hole = 盘面没有空位，请用 0 表示空位。
fault-no-tile = 盘面只有空位，没有方块。
fault-twice = 方块 { $tile } 出现了两次，缺少方块 { $missing }。
fault-too-high = 方块 { $tile } 超出了此盘面的范围，缺少方块 { $missing }。
fault-empty = 没有找到盘面，请逐行输入，例如 1 2 3/4 5 6/7 8 0。
fault-wrong-count = { $size } 的盘面需要 { $needs } 个数字，现在是 { $has } 个。
fault-not-a-number = “{ $text }”不是方块，请输入整数，空位写 0。
fault-huge-number = “{ $text }”太大了，请用空格隔开数字。
fault-not-square =
    { $lacks ->
        [spaces] { $count } 个数字排不成正方形，请用空格隔开数字，用 / 分行。
        [hole] { $count } 个数字排不成正方形，请用 0 表示空位，用 / 分行。
       *[rows] { $count } 个数字排不成正方形，请用 / 或换行来分行。
    }
fault-other-size = 开头写的是 { $stated }，但盘面是 { $found }。
fault-several = 文本中有 { $count } 个盘面，只能有一个。
fault-side-by-side = 这像是左右并排的两个盘面，请改成上下排列。
fault-either-end = 多了一个数字，可能是开头或结尾的“{ $text }”，请删掉一个。
fault-lost-zero = “{ $text }”没有空位。电子表格会去掉开头的 0，请把它补回来。
fault-sheet-error = { $text } 是电子表格的错误值，不是盘面。
fault-pddl = 不支持 PDDL，请把方块逐行写成数字。
fault-link = 这是链接，不是盘面。请打开链接，再复制盘面的数字。
fault-only-moves = 只有走法，没有盘面，请补上起始盘面。
fault-hash-hole = # 表示注释，不能用作空位，请写 0 或 _。
fault-too-long = 文本太长，超过了一百万个字符。
fault-binary = 这不是纯文本。
fault-rule-or-holes = 无法判断第二行是分隔线还是一行空位。分隔线请写 ---，空位请写 0。
fault-unpaired = 盘面的括号不成对。
fault-outside-brackets = “{ $text }”在盘面各行的括号之外。
fault-move =
    { $fault ->
        [malformed] 第 { $number } 步“{ $text }”无法识别，请写 U、D、L 或 R，例如 U L2。
        [no-tile] 空位不止一个，第 { $number } 步“{ $text }”需要写明方块，例如 6U。
        [ambiguous] 方块可以朝两个方向走，第 { $number } 步“{ $text }”需要写明方向，例如 6U。
       *[illegal] 第 { $number } 步“{ $text }”在当时的盘面上走不了。
    }
fault-backward = 路径写反了，应从起始盘面走到目标。
fault-jump = 无法从 { $from } 一步走到下一个盘面 { $to }。
fault-unsolvable = 这个盘面无解，交换 { $first } 和 { $second } 后就能复原。

link-bad-goal = 链接已损坏：目标应为 rows、hole-first、snake、spiral 或同尺寸的盘面。
link-bad-view = 链接已损坏：界面应为 play、speed 或 classic。
link-bad-size = 链接已损坏：尺寸应在 2x2 到 32x32 之间。
link-bad-date = 链接已损坏：日期格式应如 2027-01-31。
link-bad-level = 链接已损坏：关卡应在 1 到 { $count } 之间。
link-bad-board = 链接已损坏。{ $cause }
link-cut = 链接已损坏，可能不完整。请让好友再发一次。
link-unearned = 链接已损坏：其中的走法不能在所写的时间内复原盘面。
link-too-long = 链接太长，超过了 30,000 个字符。
link-newer = 链接来自更新版本的 Rearrange，请联网刷新后重新打开。
link-game-gone = 这里没有这局游戏，它可能已完成、已删除，或在另一台设备上。
link-from-disk = 此页面是这台电脑上的文件，链接只能在本机使用。
link-to-this-computer = 此页面在你自己的电脑上运行，链接只能在本机使用。
link-too-long-for-discord = 链接太长，超过了 Discord 的 2,000 字符上限。
link-too-long-for-both = 链接太长，无法用 Telegram 或 Discord 发送，请改用邮件等方式。
link-day-to-come = 那一天还没到，先玩今天的题目吧。
link-lost-photo = 链接不完整，照片丢失了，所以方块显示数字。
link-photo-damaged = 链接中的照片已损坏，所以方块显示数字。

storage-failing = 浏览器存储被禁用或已满。你可以继续玩，但刷新后进度会丢失。
game-not-saved = 本局进度不会保存。
data-set-aside =
    { $cause ->
        [newer] 部分存档来自更新版本的 Rearrange，已另行存放，暂不使用。
       *[damaged] 部分存档已损坏，已另行存放，暂不使用。
    }
photo-set-aside =
    { $cause ->
        [newer] 有一张图片来自更新版本的 Rearrange，已另行存放，暂不使用。
       *[damaged] 有一张图片已损坏，已另行存放，暂不使用。
    }
result-set-aside =
    { $cause ->
        [newer] 有一条成绩来自更新版本的 Rearrange，已另行存放，暂不使用。
       *[damaged] 有一条成绩已损坏，已另行存放，暂不使用。
    }

photos-and-drawings = 照片与插画
picture = 图片
choose-a-file = 选择文件
choose-a-photo = 选择照片
photo-stays-here = 只要你不分享，照片就只留在这台设备上。
photo-progress =
    .aria-label = 正在处理照片
gallery =
    .aria-label = 图库
drawing-name =
    { $drawing ->
        [balloon] 热气球
        [reef] 珊瑚礁
        [space] 太空
        [fox] 狐狸
        [harbour] 港湾
        [castle] 城堡
        [jungle] 丛林
        [penguins] 企鹅
        [train] 火车
        [farm] 农场
        [cat] 小猫
        [lake] 湖泊
        [dinosaur] 恐龙
        [garden] 花园
        [robot] 机器人
        [teatime] 下午茶
        [owl] 猫头鹰
        [canal] 运河
        [desert] 沙漠
       *[vineyard] 葡萄园
    }
vary-picture = 每次拼好后换一幅插画
by-rows = 逐行配色
by-fringe = 降阶配色
by-grids = 分治配色
photo-name =
    { $number ->
        [1] 我的照片
       *[other] 照片 { $number }
    }
remove-this-photo = 删除这张照片
bring-photo-back = 恢复照片
show-numbers = 显示数字
tiles-look-alike = 有些方块长得很像，显示数字更好认。
numbers-turned-on = 有些方块长得很像，已为你显示数字。
crop-preview =
    .aria-label = 拼好后的预览
crop-help = 拖动或双指缩放，调整图片范围。
crop-zoom = 缩放
crop-across = 左右
crop-down = 上下
photo-preparing = 正在处理图片…
photo-on-board = 已换上你的图片。
photo-on-board-unsaved = 已换上你的图片，但未能保存。
photo-removed = 照片已删除。
photo-not-removed = 无法从浏览器存储中删除照片，请重试。
photo-not-read = 无法从浏览器存储中读取照片，请打开图库重试。
photo-too-many-bytes = “{ $name }”太大，请选择不超过 50 MB 的文件。
photo-too-many-pixels = “{ $name }”太大，请选择不超过 1.2 亿像素的图片。
photo-is-heic = “{ $name }”是 HEIC 照片，此浏览器打不开，请另存为 JPEG。
photo-is-sealed = “{ $name }”含有浏览器不允许复制的内容，请另存为 PNG。
photo-undecodable = “{ $name }”不是此浏览器能打开的图片，请试试 JPEG 或 PNG。

aim-place = 把 { $tile } 送到小旗处，让它归位。
aim-take-away = { $tile } 来得太早，会挡住 { $partner }，先把 { $tile } 挪到小旗处。
aim-park-from-home =
    { $line ->
        [column] { $tile } 看着是对的，却挡得 { $partner } 进不去，先把 { $tile } 停在小旗处。
       *[row] { $tile } 看着是对的，却挡得 { $partner } 进不去，先把 { $tile } 停在角上。
    }
aim-park =
    { $line ->
        [column] 先把 { $tile } 停在小旗处，好让它和 { $partner } 一起转进去。
       *[row] 先把 { $tile } 停在角上，好让它和 { $partner } 一起转进去。
    }
aim-follow =
    { $line ->
        [column] 把 { $tile } 移到停好的 { $partner } 右边，两块就能一起转进去。
       *[row] 把 { $tile } 移到停好的 { $partner } 下面，两块就能一起转进去。
    }
aim-second-comes-in = { $first } 归位了，{ $second } 跟着进去。
aim-turn-in-by-luck = 真巧，{ $first } 和 { $second } 正好可以从另一边转进去。
aim-turn-in = { $first } 和 { $second } 可以一起转进去了。
aim-circle = 让最后三块朝同一个方向转圈，直到全部归位。
tutor-slide = 把 { $tile } { direction }滑。
one-tile = { $tile }
either-tile = { $first } 和 { $second }
side-of-tile =
    { $side ->
        [up] { $tile } 的上面
        [down] { $tile } 的下面
        [left] { $tile } 的左边
       *[right] { $tile } 的右边
    }
tutor-walk = 不要动 { $still }，把空位移到 { side-of-tile }。
tutor-walk-round =
    { $round ->
        [up] 不要动 { $still }，让空位从 { $tile } 的上面绕到 { side-of-tile }。
        [down] 不要动 { $still }，让空位从 { $tile } 的下面绕到 { side-of-tile }。
        [left] 不要动 { $still }，让空位从 { $tile } 的左边绕到 { side-of-tile }。
       *[right] 不要动 { $still }，让空位从 { $tile } 的右边绕到 { side-of-tile }。
    }
tutor-walk-exactly = 空位要走一条特别的路，才能到 { side-of-tile }。
tutor-next = 下一步：把{ slide }。
tutor-broken =
    { $line ->
        [column] 这一步弄乱了拼好的第 { $number } 列，得先把它拼回去。
       *[row] 这一步弄乱了拼好的第 { $number } 行，得先把它拼回去。
    }
tutor-broken-last-three = 这一步弄乱了拼好的最后三块，得把它们拼回去。
tutor-disturbed = 刚才不该动 { $tile }，下次记得绕开它。
tutor-finished = { $line }拼好了！
tutor-solved = 方块都归位了。点“新游戏”再来一局吧。
tutor-no-method = 这套方法只适用于一个空位、目标为“逐行”的拼图。这一局请跟着箭头走，它指的是最短的走法。
tutor-unsolvable = 不先交换两个方块，这个盘面用什么方法都拼不好。

lesson-title =
    { $number ->
        [1] 转圈圈
        [2] 移动一块
        [3] 一行的末尾
        [4] 最后两行
        [5] 完整的 3×3
       *[6] 完整的 4×4
    }
lesson-introduction =
    { $number ->
        [1] 点一下带箭头的方块。在田字格里，方块会绕着圈走。
        [2] 小旗就是带框方块要去的地方。把空位移到这个方块前面，把方块滑进去，再让空位绕到前面。
        [3] 一行的最后两块要一起进去。带锁的方块要等它的伙伴。
        [4] 拼好的方块会连成一片。最后两行要从左往右，一列一列地拼。
        [5] 先拼最上面一行，再拼最左边一列，最后三块转圈。关掉“显示走法”，虚线会标出空位该去哪里。
       *[6] 这次多了一行一列。如果一行或一列的最后一块来得太早，就先把它挪开。
    }
lesson-conclusion =
    { $number ->
        [1] 真棒！每个拼图最后都是这样转圈拼好的。
        [2] 真棒！空位到前面，滑一下，再绕过去，哪一块都能这样移。
        [3] 真棒！先停好一块，把另一块移到它下面，再一起滑进去。
        [4] 真棒！最后两行就是从左往右，一列一列地拼。
        [5] 你拼好了完整的 3×3！
       *[6] 你拼好了 4×4！再大的拼图也是同样的方法。
    }
lesson-done = 已学完
next-lesson = 下一课

solve-my-puzzle = 帮我解拼图
real-puzzle = 查看此盘面的步骤
draft-moved = 你之前编辑的盘面，现在在首页的“帮我解拼图”里。
solve-intro = 手里的数字华容道、游戏里的滑块拼图解不开？一步一步带你复原。
photo-of-puzzle = 拼图的照片
photo-advice = 请从正上方拍下整个盘面。截图也可以，选择、粘贴或拖到这里都行。照片不会离开这台设备。
type-it-in = 手动输入
start-over = 重新开始
typing-squares =
    .aria-label = 盘面的格子
typing-square = 第 { $row } 行第 { $column } 列
typing-square-filled = { typing-square }：方块 { $tile }
typing-tap = 点一下方块 { $tile } 所在的格子。
typing-taken = 这一格已经是方块 { $tile } 了。点“撤销”可以退回。
paste-instead = 粘贴盘面文本
reading-photo = 正在识别照片…
scan-no-board = 没有找到盘面。请把四个圆点拖到方块区域的四角，再点“识别”。
scan-drag-corners = 请把四个圆点拖到方块区域的四角，再点“识别”。
scan-bad-corners = 圆点交叉了或靠得太近。请把它们分别放在方块区域的四角。
scan-failed = 无法识别照片，请检查网络后重试，或手动输入。
read-it = 识别
your-puzzle-photo =
    .alt = 你的拼图照片
corner-top-left =
    .aria-label = 左上角
corner-top-right =
    .aria-label = 右上角
corner-bottom-right =
    .aria-label = 右下角
corner-bottom-left =
    .aria-label = 左下角
corners-help = 如果网格没对齐，请拖动四角，或修改行数和列数。
tiles-show = 方块上是
tiles-show-numbers = 数字
tiles-show-picture = 图片
goal-hole-top-left = 空位在左上
goal-hole-bottom-right = 空位在右下
goal-hole-top-right = 空位在右上
goal-hole-bottom-left = 空位在左下
entry-board =
    .aria-label = 你的盘面
check-numbers = 和你的盘面一样吗？点两个方块可以交换它们。
check-picture = 拼好后是这张图吗？点两个方块可以交换它们。
check-doubtful = 请仔细核对带问号的方块。点两个方块可以交换它们。
check-picked = 再点一下要和它交换的格子。
check-solved = 这个盘面已经复原了。
check-unsolvable = 这个盘面无解。{ $first } 和 { $second } 是不是放反了？
check-unsolvable-picture = 拼不成这张图。标出的两个方块是不是放反了？
swap-marked-tiles = 交换标出的方块
show-steps = 查看步骤
toy-not-saved = 浏览器存储被禁用或已满，刷新后进度会丢失。

steps-title = 步骤
step-of = { $number } / { $steps }
step-push-number =
    { $tiles ->
        [1] 把 { $tile } { direction }滑。
       *[other] 把 { $tile } { direction }推，共 { $tiles } 块一起滑动。
    }
step-push-picture =
    { $tiles ->
        [1] 把一个方块{ direction }滑。
       *[other] 把 { $tiles } 个方块一起{ direction }推。
    }
steps-done = 步骤全部走完，你的拼图复原了！
steps-to-come =
    .aria-label = 接下来的步骤
step-next = 下一步
step-back = 上一步
one-tile-at-a-time = 每次只滑一块
step-pace =
    .aria-label = 每步的时间
step-seconds = 每步 { $seconds } 秒
print = 打印
print-cut = 只打印接下来的 { $steps } 步。
play-it-here = 在这里玩
take-another-photo = 跟丢了？再拍一张

win-stars = { $stars } 星（满分 3 星）
verdict-aided = 真棒！自己拼一次，能得更多星星。
verdict-hinted = 真棒！不用提示的话，就是三星了。
verdict-three-stars = 太厉害了！
verdict-two-stars = 真棒！不超过 { move-count }就能得三星。
verdict-one-star = 拼好了！不超过 { move-count }就能得两星。
win-shortest = 这一局 { move-count }就能拼好。
win-is-shortest = 这已经是我们知道的最短走法了。
no-best-after-undo = 用过“撤销”的一局不计入个人纪录。
no-best-after-pause = 中途暂停过的一局不计入个人纪录。
best-both = 刷新个人纪录！
best-time-beaten = 刷新个人纪录：用时最短！
best-moves-beaten = 刷新个人纪录：步数最少！
win-last-board = 这只是最后一盘的结果。
friend-score =
    { $was_aided ->
        [yes] 好友：{ $score }（用了帮助）。
       *[no] 好友：{ $score }。
    }
beat-both = 步数和用时你都赢了！
beat-moves = 你的步数更少！
beat-time = 你更快！
beat-tie = 打成平手！
beat-neither = 再试一次，争取超过好友。
day-score-is-first = 当天成绩以第一次为准：{ $score }。
day-score-unsaved = 当天成绩未能保存。
try-again = 再试一次
watch-friend = 看好友的回放

share-title = 向好友发起挑战
share-offer = 好友会玩到同一道题，挑战你的成绩：{ $score }。
include-my-photo = 附上我的照片
include-friend-s-photo = 附上好友的照片
link-to-share = 分享链接
send-link = 发送链接
copy-link = 复制链接
share-text = { $score }，你能超过吗？
day-text = 当天战绩，可发到聊天
share-day =
    { $days ->
        [0] Rearrange { day-and-month }：{ $stars } { move-count }，用时 { $time }。
       *[other] Rearrange { day-and-month }：{ $stars } { move-count }，用时 { $time }。已连续打卡 { $days } 天。
    }
share-day-copied = 文本已复制，粘贴到聊天里吧。
share-sent = 链接已发出。
share-copied = 链接已复制，粘贴到消息里吧。
share-without-photo = 不附照片时，好友会看到一幅插画。
share-packing = 正在打包照片…
share-with-photo = 链接里含有照片的缩小版。拿到链接的人和传送链接的应用都能看到它。
share-photo-too-big = 照片太大，放不进链接。
share-no-score = 本局没有可挑战的成绩，链接里只有盘面。
share-too-long = 本局步数太多，放不进链接，链接里只有盘面。

moving-and-the-clock = 操作与计时
keeping-results = 导出与导入成绩
pushes = 推动数
count = 计步方式
count-single = 单块计步
count-multi = 多块计步
move-list =
    .aria-label = 已走的步骤
go-back-to-move = 回到第 { $number } 步：{ $notation }
results = 成绩
results-for = 成绩：{ $rules }
results-unreadable = 无法读取已保存的成绩。
results-unsaved = 浏览器存储出错，最新的成绩未保存，请导出。
retry = 重试
average-of = 去尾平均
average-now = 当前
average-best = 最佳
dnf = DNF
best-time = 最佳单次
fewest-moves = 最少步数
attempts = 总次数
this-session = 本组次数
mean-splits =
    .aria-label = 平均分段
mean-of = { $solves } 次复原的平均
result-numbered = #{ $number }  { $score }
result-dnf = DNF，{ move-count }
result-beside-shortest =
    { $is_proved ->
        [yes] { move-count }，最短 { $best } 步
       *[no] { move-count }，已知最佳 { $best } 步
    }
result-multi = 推动 { $moves } 次
result-seconds = { $time } 秒
result-pace = { $pace } 块/秒
earlier-sessions = 其他分组
delete = 删除
restore-result = 恢复最近删除的成绩
splits-by = 分段方式
splits-by-rows = 逐行
splits-by-fringe = 降阶
splits-by-grids = 分治
new-session = 新建分组
session-begun = 已开始新分组，以前的成绩仍会保留。
undo-new-session = 回到上一分组
averages-of-session = 统计的分组
session-present = 当前分组
session-first = 第一个分组
session-from = { $date } 开始的分组
resume-session = 继续此分组
session-resumed = 新成绩将计入此分组。
show-older-results = 显示更早的成绩
show-results-of = 查看项目
chart-of-moves = 最近 { $count } 次的步数，在 { $best } 到 { $worst } 步之间。
chart-of-times = 最近 { $count } 次的用时，在 { $best } 到 { $worst } 秒之间。
results-help = 点“打乱”开始的一局会计入成绩。使用“提示”“自动复原”“撤销”、离开页面或重新开始，都会记为 DNF（未完成）。时间以秒为单位。
results-keeping = 成绩只保存在此浏览器中，可能被清除，例如 Safari 会在七天未访问后清除。请导出留存，或在首页的“设置”中保存备份。
result-deleted = 已删除第 { $number } 条成绩。
result-restored = 成绩已恢复。
nothing-to-restore = 没有可以恢复的成绩了。
result-not-read = 浏览器存储出错，无法读取成绩，请重试。
result-not-deleted = 浏览器存储出错，无法删除成绩，请重试。
result-not-restored = 浏览器存储出错，无法恢复成绩，请重试。
result-unreadable =
    { $cause ->
        [newer] 这条成绩来自更新版本的 Rearrange。
       *[damaged] 这条成绩已损坏。
    }

export-results = 导出成绩
export-csv = 导出 CSV
import-results = 导入成绩
transfer-progress =
    .aria-label = 导入或导出的进度
transfer-running = 导入或导出仍在进行，请等结束后重试。
exporting = 正在导出…
exported = 已导出 { result-count }。
exported-but-some = 文件包含 { result-count }，另有 { $left_out } 条此版本无法读取，未导出。
exported-partly = 无法读取已保存的成绩，文件只包含当前已载入的 { result-count }，请重试。
exported-nothing = 无法读取已保存的成绩，未导出任何内容，请重试。
export-refused = 浏览器未能生成文件。
importing = 正在导入…
new-result-count = { $results } 条新成绩
imported =
    { $known ->
        [0] 已导入 { new-result-count }（{ $groups }）。
       *[other] 已导入 { new-result-count }（{ $groups }），另有 { $known } 条已存在。
    }
imported-nothing-new =
    { $known ->
        [0] 没有可导入的新成绩。
       *[other] 没有可导入的新成绩，{ $known } 条已存在。
    }
imported-group = { $rules }：{ $results } 条
imported-more = 其他
imported-finishes = { $results } 条 DNF 已替换为完成的成绩。
import-clashes = 有 { result-count }与现有成绩的 ID 冲突，已跳过并保留你的成绩。
import-too-big = “{ $name }”超过 256 MB，未导入任何内容。
import-unreadable = 无法读取“{ $name }”，未导入任何内容。
import-not-stored = 浏览器存储被禁用或已满，无法保存“{ $name }”，未导入任何内容。
import-foreign = “{ $name }”不是 Rearrange 的备份或成绩文件，未导入任何内容。
import-bad-version =
    { $cause ->
        [newer] “{ $name }”来自更新版本的 Rearrange，未导入任何内容。
       *[damaged] “{ $name }”已损坏，未导入任何内容。
    }
import-cut = “{ $name }”已损坏（缺少结尾），未导入任何内容。
import-malformed = “{ $name }”已损坏（第 { $byte } 字节之后不是 JSON），未导入任何内容。
import-bad-result = “{ $name }”已损坏（第 { $number } 条成绩：{ $cause }），未导入任何内容。
flaw-form = 部分内容缺失或类型不对
flaw-rules = 目标或模式未知
flaw-times = 每一步都需要对应一个时间
flaw-id = ID 不是 1 到 64 个普通字符
flaw-date = 日期超出范围
flaw-unsolvable = 盘面无解
flaw-moves = 走法不合规则或时间顺序有误
flaw-unfinished = 有用时，但走法不能复原盘面
flaw-nothing-to-solve = 盘面一开始就已复原
flaw-too-fast = 总用时小于最后一步的时间

paste-a-solve = 粘贴解法
scramble-and-solution = 打乱与解法
review-it = 开始复盘
solve-too-long = 解法太长，超过了 50,000 步或 200,000 个字符。
solve-has-no-moves = 请先写盘面，再写走法，例如 1 2/0 3 和 L。
review-title = 本局复盘
replay-board =
    .aria-label = 回放
replay-back = 上一步
replay-next = 下一步
replay-play = 回放
replay-pause = 暂停
replay-speed =
    .aria-label = 回放速度
split = 分段
split-best = 求解器（从段首算）
split-spare = 多余步数
split-verdicts = 各分段与求解器找到的最佳解法对比，这些解法未证明最短。
review-counts-pushes = 每推动一次算一步。
replay-slider =
    .aria-label = 回放位置
try-again-from-here = 从这里再试
puzzle-to-review = 选择要复盘的一盘
board-of-series = { $number }. { $rules }：{ $score }
board-of-series-unfinished = { $number }. { $rules }：未完成
stages =
    .aria-label = 各阶段
stage = 阶段
stage-player =
    { $player ->
        [you] 你
        [friend] 好友
       *[unknown] 步数
    }
stage-tutor = 教练
stage-unfinished = { $stage }（未完成）
practise = 练习
practise-stage = 练习：{ $stage }
distances-caption = 每一步之后离目标还有多远。圆点表示失误。
splits =
    .aria-label = 各分段
game-as-text = 本局的文本记录
copy-text = 复制文本
copied = 已复制。
show-more-mistakes = 显示更多失误
player =
    { $player ->
        [you] 你
        [friend] 好友
        [solver] “自动复原”
       *[unknown] 玩家
    }
made-all = { player }用了 { move-count }
made-and-stopped = { player }走了 { move-count }后停下
made-by-solver = “自动复原”走了 { move-count }
made-with-solver = { player }走了 { move-count }，“自动复原”走了 { $played } 步
review-analysing = { $made }。正在分析… { $percent }%
review-shortest = { $made }；最短解法是 { $best } 步。
review-shortest-found = { $made }；找到的最短解法是 { $best } 步。
review-unproved = { $made }；找到的最佳解法是 { $best } 步，未证明最短（至少需要 { $bound } 步）。
review-flawless = 每一步都离目标更近！
review-too-big = 盘面太大，无法检查每一步。
review-no-proof = 没有发现可以确定的失误。
review-mistakes = 有 { move-count }走了弯路。
review-mistakes-at-least = 至少有 { move-count }走了弯路。
position-start = 开局
position-after = 第 { $number } 步之后（共 { $total } 步）
position-unknown = { $place }。
position-proved = { $place }：还差 { $moves } 步。
position-bounded = { $place }：还差 { $least } 到 { $most } 步。
then-slid = { player }接着把{ $played }。
then-slid-wrongly = { player }接着把{ $played }，其实把{ $better }更好。
then-slid-when-solved = { player }接着把{ $played }，其实盘面已经复原了。
mistake = 第 { $number } 步：{ $played }。更好的走法：{ $better }。
mistake-when-solved = 第 { $number } 步：{ $played }。盘面已经复原，停下就好。
