### Arabic. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] إلى الأعلى
        [down] إلى الأسفل
        [left] إلى اليسار
       *[right] إلى اليمين
    }
slide = القطعة { $tile } { direction }
move-count =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
solved = تم الحل في { move-count }!
monkey = قرد
hole = الفراغ
blank-tile = قطعة
tile = القطعة { $tile }
tile-that-slides = القطعة { $tile }، تتحرك { $ways }
either-way = { $first } أو { $second }
move-toward-hole = حرّك { direction }
language-name = العربية
language = اللغة
language-automatic = لغة المتصفح
page-title = Rearrange: لغز القطع المنزلقة
page-title-solver = Rearrange: حل لغزي
two-sentences = { $first } { $second }
day-score =
    { $was_aided ->
        [yes] { $score }، بمساعدة
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size } (الفراغات: { $holes })
    }
rules-with-detail = { $rules }، { $detail }
marathon-of = ماراثون من { $boards }
goal-rows = الصفوف
goal-hole-first = الفراغ أولًا
goal-snake = الثعبان
goal-spiral = الحلزون
goal-custom = مخصص
mode-single = حل واحد
mode-marathon = ماراثون
mode-relay = تتابع
mode-fewest-moves = أقل الحركات
mode-blindfold = دون نظر
score-in-seconds = { move-count } في { $time } ث
score-in-minutes = { move-count } في { $time }
time-and-moves = { $time } ث، { move-count }
row-name = الصف { $number }
column-name = العمود { $number }
fringe-name = الطبقة { $number }
grid-name = الكتلة { $number }
sort-name = فرز { $size }
last-three = آخر ثلاث قطع
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
        [zero] يوم على التوالي
        [one] يوم على التوالي
        [two] يومان على التوالي
        [few] أيام على التوالي
        [many] يومًا على التوالي
       *[other] يوم على التوالي
    }
result-count =
    { $results ->
        [zero] { $results } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتين
        [few] { $results } نتائج
        [many] { $results } نتيجة
       *[other] { $results } نتيجة
    }
close = إغلاق
review = مراجعة
share = مشاركة
earlier-days = الأيام السابقة
learn-to-solve = تعلّم الحل
cards-and-words = بطاقات وكلمات
not-copied = تعذر النسخ: النص محدد، فانسخه بنفسك.
failure-title = توقفت لعبة Rearrange
failure-crashed = حدث خطأ في اللعبة. أعد التحميل لتتابع من آخر حركة محفوظة.
failure-not-loaded = تعذر تحميل اللعبة: تحقق من الاتصال وأعد التحميل.
failure-no-webassembly = تحتاج اللعبة إلى WebAssembly، وهو غير متاح أو معطل في المتصفح. في Safari يعطله نمط المنع: استثنِ هذا الموقع وأعد التحميل.
reload = إعادة التحميل
home-title =
    .aria-label = Rearrange: العب اللغز
for-teachers = للمعلمين والمبرمجين
daily-puzzle = لغز اليوم
daily-done = تم الحل: { $score }
continue = متابعة
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }، بعد { move-count }
    }
home-sizes =
    .aria-label = لعبة جديدة
home-ways =
    .aria-label = طرق أخرى للعب
your-photo = صورتك
classic-puzzle = لغز الثمانية الكلاسيكي
earlier-month =
    .aria-label = الشهر السابق
later-month =
    .aria-label = الشهر التالي
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { day-and-month }، { $is_on_time ->
        [yes] تم الحل
       *[no] تم الحل متأخرًا
    }: { $score }، { win-stars }
days-key = اليوم الرمادي ذو النجوم لُعب متأخرًا، فلا يُحسب في السلسلة.
unfinished-games = ألعاب غير مكتملة
remove-game = حذف { $title }، بعد { move-count }
remove-all = حذف الكل
show-more-games = عرض المزيد
games-removed = الألعاب المحذوفة: { $count }.
games-not-brought-back = تخزين المتصفح محظور أو ممتلئ، فتعذرت استعادة بعض الألعاب.
journey = الرحلة
level-name = المستوى { $number }
play-level = العب المستوى { $number }
level-with-stars = { level-name }: { win-stars }
journey-stars = النجوم: { $stars } من { $most }
journey-progress =
    .aria-label = المستويات المكتملة
next-level = المستوى التالي
journey-end = شاهد رحلتك
offer-lesson = تعلّم الحيلة: { $title }
back-to-journey = العودة إلى الرحلة
settings = الإعدادات
open-settings =
    .aria-label = الإعدادات
    .title = الإعدادات
backup-help = النسخة الاحتياطية ملف فيه كل ألعابك وأيامك ومستوياتك ونتائجك وصورك. استعادتها تضيف إلى ما هنا ولا تحذف شيئًا.
save-backup = حفظ نسخة
restore-backup = استعادة نسخة
open-backups = النسخ الاحتياطية
backup-advice = قد يمسح المتصفح سلسلة أيامك. احفظ نسخة احتياطية.
app-would-start-empty = إذا أضفت Rearrange إلى الشاشة الرئيسية فسيبدأ التطبيق فارغًا. احفظ نسخة هنا واستعدها هناك.
app-starts-empty = يبدأ التطبيق فارغًا. لنقل ألعابك، احفظ نسخة في Safari واستعدها هنا من «الإعدادات».
data-may-be-cleared = لا يضمن المتصفح حفظ بيانات اللعبة.
ask-to-keep-data = اطلب ذلك
data-kept =
    { $is_kept ->
        [yes] سيحفظ المتصفح بيانات اللعبة.
       *[no] لا يضمن المتصفح حفظ بيانات اللعبة: احفظ نسخة من حين لآخر.
    }
backup-saving = جارٍ الحفظ…
backup-saved = تم حفظ النسخة في التنزيلات.
backup-unreadable = تعذرت قراءة تخزين المتصفح، فلم تُحفظ النسخة: حاول مجددًا.
backup-too-big = الملف «{ $name }» أكبر من 4 غيغابايت: لم يُستورد شيء.
backup-bad-item = الملف «{ $name }» تالف (قرب البايت { $byte }): لم يُستورد شيء.
restored = أضافت النسخة: { $added }.
restored-nothing = لم تضف النسخة شيئًا: كل ما فيها موجود هنا.
restore-failed = تخزين المتصفح محظور أو ممتلئ، فتعذرت استعادة النسخة كاملة.
restored-days = نتائج الأيام ({ $count })
restored-games = ألعاب غير مكتملة ({ $count })
restored-photos = الصور ({ $count })
restored-lessons = الدروس ({ $count })
restored-levels = مستويات بنجوم ({ $count })
restored-settings = الإعدادات
restored-unreadable = عناصر لا يقرؤها هذا الإصدار ({ $count })
views =
    .aria-label = طرق العرض
view-play = لعب
view-speed = سرعة
view-classic = كلاسيكي
moves = الحركات
time = الوقت
time-ranked = وقت محتسب
time-unranked = غير محتسب
moves-per-second = حركة/ث
show-whole-picture =
    .aria-label = عرض الصورة كاملة
puzzle =
    .aria-label = اللغز
banner-today = لغز اليوم
banner-day = لغز { day-and-month }
banner-challenge = تفوّق على { $score }
banner-lesson = الدرس { $number } من { $count }: { $title }
banner-practice = تدريب
finish = إنهاء
swap-tiles = بدّل بين { $first } و{ $second }
use-goal = الهدف «{ $goal }»
loading = جارٍ التحميل…
not-loaded = اضغط «تحميل اللغز» للبدء.
in-order-play = اضغط «لعبة جديدة» لخلط القطع.
in-order-speed = اضغط «بعثرة» أو Space للبدء.
in-order-classic = اضغط «خلط» أو «بعثرة» لخلط القطع.
under-way-play = اضغط قطعة لتحريكها إلى الفراغ.
game-paused = اللعبة متوقفة مؤقتًا.
under-way = حرّك القطع لترتيبها.
blindfold-looking = بدأ الوقت. تختفي وجوه القطع مع أول حركة.
blindfold-solving = اضغط Enter حين تظن أن الحل اكتمل.
unsolvable = لا يمكن حل هذه اللوحة قبل تبديل قطعتين.
solved-with-help = تم الحل في { move-count }، بمساعدة.
solved-by-solver = حلها الحاسوب في { move-count }.
solved-partly-by-solver = تم الحل في { move-count }، لعب الحاسوب منها { $played }.
your-time = وقتك { $time } ث.
scrambled = تمت البعثرة: يبدأ الوقت مع أول حركة.
last-game-back = عادت لعبتك السابقة.
false-claim = لم يكتمل الحل: هذه هي القطع.
shuffling = جارٍ الخلط…
tile-moved = القطعة { $tile } { direction }.
choose-hole = اختر فراغًا للقطعة { $tile }.
cancelled = تم الإلغاء.
keys-use-hole = تستخدم المفاتيح الفراغ في الصف { $row }، العمود { $column }.
nothing-to-undo = لا حركة للتراجع عنها.
nothing-to-redo = لا حركة لإعادتها.
nothing-to-solve-play = كل القطع في مكانها: اضغط «لعبة جديدة».
nothing-to-solve = كل القطع في مكانها: اخلطها لتلعب.
solve-filed-as-dnf = سُجلت المحاولة DNF.
last-solve-filed-as-dnf = سُجلت المحاولة السابقة DNF.
no-longer-ranked = هذه المحاولة لم تعد محتسبة: اضغط «بعثرة» لبدء محاولة محتسبة.
unsolvable-for-goal =
    لا يمكن حل هذه اللوحة بالهدف «{ $goal }»: بدّل بين { $first } و{ $has_other_goal ->
        [yes] { $second }، أو غيّر الهدف.
       *[no] { $second }.
    }
stuck-not-beside = لا يمكن تحريك القطعة { $tile }: اختر قطعة بجانب فراغ.
stuck-not-in-line = لا يمكن تحريك القطعة { $tile }: اختر قطعة في صف الفراغ أو عموده.
stuck-wrong-way = لا يمكن تحريك القطعة { $tile }: اسحبها نحو فراغ.
seeking = جارٍ البحث عن أقصر حل…
searching =
    .aria-label = جارٍ البحث
solver-starting = جارٍ تشغيل الحل الآلي…
search-progress = حركات أفضل حل حتى الآن: { $best }. الحد الأدنى: { $bound }.
solver-failed = تعذر تشغيل الحل الآلي: تحقق من الاتصال وحاول مجددًا.
hint-given =
    حرّك { slide }. الحركات الباقية: { $proof ->
        [proved] { $moves } (ثبت أنه أقصر حل).
        [unproved] { $moves } (أفضل حل وُجد، دون إثبات).
       *[unsaid] { $moves }.
    }
playing-solution =
    عرض حل من { $proof ->
        [proved] { move-count } (ثبت أنه أقصر حل).
        [unproved] { move-count } (أفضل حل وُجد، دون إثبات).
       *[unsaid] { move-count }.
    }
playback-paused = متوقف مؤقتًا: اضغط «خطوة» أو «تشغيل».
playback-stopped = انتهى العرض: الدور لك.
playback-speed = السرعة
playback-slider =
    .title = سرعة عرض الحل
playback-pause = إيقاف
playback-play = تشغيل
playback-step = خطوة
playback-stop = إنهاء
controls =
    .aria-label = التحكم
load-puzzle = تحميل اللغز
shuffle = خلط
scramble = بعثرة
mode = النمط
boards = اللوحات
shuffle-steps = عدد خطوات الخلط
bad-steps = عدد الخطوات: اكتب عددًا صحيحًا من 1 إلى 20.
background-color = لون الخلفية
color-field =
    .placeholder = مثل skyblue
bad-color = { $color } ليس لونًا: جرّب skyblue أو ⁦#ffd76a⁩.
remove-color = حذف اللون
new-game = لعبة جديدة
hint = تلميح
pause = إيقاف
resume = متابعة اللعب
change-puzzle = تغيير اللغز
sheet-done = تم
teach-me = علّمني
solve = حل آلي
undo = تراجع
redo = إعادة
show-moves = عرض الحركات
sizes =
    .aria-label = الحجم
board-size = حجم اللوحة
back-to-last-game = العودة إلى اللعبة السابقة
sound = الصوت
hide-clock = إخفاء الوقت
slide-whole-rows = تحريك صفوف كاملة
move-on-hover = التحريك بمرور المؤشر
how-to-play = طريقة اللعب
how-to-play-text = اضغط قطعة أو اسحبها لتحريكها إلى الفراغ، حتى تصبح اللوحة مثل الصورة الصغيرة.
key-space = Space
key-control = Ctrl
key-use-arrows = تحريك قطعة باتجاه السهم (أو ⁦W, A, S, D⁩)
key-use-next-hole = الفراغ التالي
key-use-space-classic = بعثرة لوحة مكتملة
key-use-undo = التراجع عن حركة
key-use-redo = إعادة الحركة
size-and-sharing = الحجم والمشاركة
more-sizes =
    .aria-label = أحجام أخرى
rows = الصفوف
columns = الأعمدة
holes = الفراغات
bad-number = { $field }: اكتب عددًا صحيحًا من { $low } إلى { $high }.
goal = الهدف
board = اللوحة
set-board = تعيين اللوحة
second-board-is-goal = في النص لوحتان: تم تعيين الأولى، والثانية هدفها.
second-board-is-no-goal = في النص لوحتان، لكن الثانية لا تصلح هدفًا للأولى: حجمها أو قطعها مختلفة.
board-file = ملف اللوحة
board-file-unreadable = تعذرت قراءة «{ $name }».
board-file-unusable = الملف «{ $name }» غير صالح.
link-to-board = رابط هذه اللوحة
copy = نسخ
link-copied = تم نسخ الرابط.
fault-at-line = خطأ في اللوحة عند السطر { $line }. { $cause }
fault-rows = عدد الصفوف من 2 إلى 32، وليس { $count }.
fault-columns = عدد الأعمدة من 2 إلى 32، وليس { $count }.
fault-holes = عدد الفراغات في لوحة { $size } من 1 إلى { $most }، وليس { $count }.
fault-uneven-row = يجب أن يكون عدد خانات الصف { $row } هو { $needs }، وليس { $has }.
fault-no-hole = لا فراغ في اللوحة: اكتب 0 للفراغ.
fault-no-tile = اللوحة كلها فراغات، دون قطع.
fault-twice = القطعة { $tile } مكررة، والقطعة { $missing } ناقصة.
fault-too-high = الرقم { $tile } كبير على هذه اللوحة، والقطعة { $missing } ناقصة.
fault-empty = لا لوحة هنا: اكتب صفوفًا مثل ⁦1 2 3/4 5 6/7 8 0⁩.
fault-wrong-count = يجب أن يكون عدد الأرقام في لوحة { $size } هو { $needs }، وليس { $has }.
fault-not-a-number = «{ $text }» ليس قطعة: اكتب عددًا صحيحًا، أو 0 للفراغ.
fault-huge-number = الرقم «{ $text }» كبير جدًا: ضع مسافات بين الأرقام.
fault-not-square =
    عدد الأرقام ({ $count }) لا يكوّن لوحة مربعة: { $lacks ->
        [spaces] ضع مسافات بين الأرقام، وضع / بين الصفوف.
        [hole] اكتب 0 للفراغ، وضع / بين الصفوف.
       *[rows] ضع / أو سطرًا جديدًا بين الصفوف.
    }
fault-other-size = في العنوان { $stated }، لكن اللوحة { $found }.
fault-several = عدد اللوحات في النص { $count }، والمطلوب واحدة.
fault-side-by-side = يبدو أنهما لوحتان متجاورتان: ضع إحداهما تحت الأخرى.
fault-either-end = هناك رقم زائد: احذف «{ $text }» من البداية أو النهاية.
fault-lost-zero = لا فراغ في «{ $text }». جداول البيانات تحذف 0 من البداية: أعده.
fault-sheet-error = { $text } خطأ من جدول بيانات، وليس لوحة.
fault-pddl = لا يمكن قراءة PDDL: اكتب القطع صفوفًا من الأرقام.
fault-link = هذا رابط، وليس لوحة: افتحه وانسخ أرقام اللوحة.
fault-only-moves = هذه حركات دون لوحة: اكتب لوحة البداية.
fault-hash-hole = العلامة # تبدأ تعليقًا: اكتب 0 أو _ للفراغ.
fault-too-long = النص طويل جدًا: أكثر من مليون حرف.
fault-binary = هذا ليس نصًا عاديًا.
fault-rule-or-holes = السطر الثاني خط فاصل أم صف فراغات؟ اكتب --- للخط، أو 0 للفراغ.
fault-unpaired = أقواس اللوحة غير متطابقة.
fault-outside-brackets = «{ $text }» خارج أقواس الصفوف.
fault-move =
    الحركة { $number }، «{ $text }»، { $fault ->
        [malformed] غير صالحة: اكتب U أو D أو L أو R، مثل ⁦U L2⁩.
        [no-tile] تحتاج إلى رقم القطعة، مثل ⁦6U⁩، لتعدد الفراغات.
        [ambiguous] تحتاج إلى الاتجاه، مثل ⁦6U⁩، لأن للقطعة اتجاهين.
       *[illegal] غير ممكنة في هذا الوضع.
    }
fault-backward = المسار معكوس: يجب أن يكون من البداية إلى الهدف.
fault-jump = لا حركة تؤدي من { $from } إلى اللوحة التالية، { $to }.
fault-unsolvable = لا يمكن حل هذه اللوحة: بدّل بين { $first } و{ $second }.
link-bad-goal = الرابط تالف. الهدف ليس rows أو hole-first أو snake أو spiral أو لوحة بالحجم نفسه.
link-bad-view = الرابط تالف. طريقة العرض ليست play أو speed أو classic.
link-bad-size = الرابط تالف. الحجم ليس من ⁦2x2⁩ إلى ⁦32x32⁩.
link-bad-date = الرابط تالف. التاريخ ليس مثل ⁦2027-01-31⁩.
link-bad-level = الرابط تالف. المستوى ليس من 1 إلى { $count }.
link-bad-board = الرابط تالف. { $cause }
link-cut = الرابط تالف. قد يكون ناقصًا: اطلب من صديقك إرساله مجددًا.
link-unearned = الرابط تالف. حركاته لا تحل اللوحة في الوقت المذكور.
link-too-long = الرابط طويل جدًا: أكثر من 30000 حرف.
link-newer = الرابط من إصدار أحدث من Rearrange: اتصل بالإنترنت وأعد التحميل وافتحه مجددًا.
link-game-gone = اللعبة غير محفوظة هنا: اكتملت أو حُذفت أو هي على جهاز آخر.
link-from-disk = الصفحة ملف على هذا الجهاز، فالرابط يعمل هنا فقط.
link-to-this-computer = الصفحة تعمل على هذا الجهاز، فالرابط يعمل هنا فقط.
link-too-long-for-discord = الرابط طويل جدًا على Discord: أكثر من 2000 حرف.
link-too-long-for-both = الرابط طويل جدًا على Telegram وDiscord: أرسله بطريقة أخرى، مثل البريد.
link-day-to-come = لم يأتِ ذلك اليوم بعد، فهذا لغز اليوم.
link-lost-photo = الرابط ناقص وفقد صورته، فتعرض القطع أرقامًا.
link-photo-damaged = صورة الرابط تالفة، فتعرض القطع أرقامًا.
storage-failing = تخزين المتصفح محظور أو ممتلئ: يمكنك اللعب، لكن إعادة التحميل تمسح تقدمك.
game-not-saved = هذه اللعبة لا تُحفظ.
data-set-aside =
    استُبعدت بيانات محفوظة لأنها { $cause ->
        [newer] من إصدار أحدث من Rearrange.
       *[damaged] تالفة.
    }
photo-set-aside =
    استُبعدت صورة محفوظة لأنها { $cause ->
        [newer] من إصدار أحدث من Rearrange.
       *[damaged] تالفة.
    }
result-set-aside =
    استُبعدت نتيجة محفوظة لأنها { $cause ->
        [newer] من إصدار أحدث من Rearrange.
       *[damaged] تالفة.
    }
photos-and-drawings = الصور والرسوم
picture = الصورة
choose-a-file = اختر ملفًا
choose-a-photo = اختر صورة
photo-stays-here = تبقى صورتك على هذا الجهاز ما لم تشاركها.
photo-progress =
    .aria-label = جارٍ تجهيز الصورة
gallery =
    .aria-label = المعرض
drawing-name =
    { $drawing ->
        [balloon] منطاد
        [reef] مرجان
        [space] فضاء
        [fox] ثعلب
        [harbour] ميناء
        [castle] قلعة
        [jungle] أدغال
        [penguins] بطاريق
        [train] قطار
        [farm] مزرعة
        [cat] قطة
        [lake] بحيرة
        [dinosaur] ديناصور
        [garden] حديقة
        [robot] روبوت
        [teatime] وقت الشاي
        [owl] بومة
        [canal] قناة
        [desert] صحراء
       *[vineyard] كرم عنب
    }
vary-picture = رسم جديد بعد كل فوز
by-rows = حسب الصفوف
by-fringe = حسب الطبقات
by-grids = حسب الكتل
photo-name =
    { $number ->
        [1] صورتك
       *[other] الصورة { $number }
    }
remove-this-photo = حذف الصورة
bring-photo-back = استعادة الصورة
show-numbers = عرض الأرقام
tiles-look-alike = بعض القطع متشابهة، والأرقام تساعدك.
numbers-turned-on = بعض القطع متشابهة، فظهرت الأرقام.
crop-preview =
    .aria-label = معاينة اللغز المكتمل
crop-help = اسحب الصورة وكبّرها بإصبعين لضبطها.
crop-zoom = تكبير
crop-across = أفقي
crop-down = رأسي
photo-preparing = جارٍ تجهيز الصورة…
photo-on-board = صورتك على اللوحة.
photo-on-board-unsaved = صورتك على اللوحة، لكن تعذر حفظها.
photo-removed = تم حذف الصورة.
photo-not-removed = تعذر حذف الصورة من تخزين المتصفح: حاول مجددًا.
photo-not-read = تعذرت قراءة الصورة من تخزين المتصفح: افتح المعرض مجددًا.
photo-too-many-bytes = الملف «{ $name }» أكبر من 50 ميغابايت: اختر ملفًا أصغر.
photo-too-many-pixels = الملف «{ $name }» أكبر من 120 ميغابكسل: اختر ملفًا أصغر.
photo-is-heic = الملف «{ $name }» بصيغة HEIC التي لا يقرؤها المتصفح: احفظه بصيغة JPEG.
photo-is-sealed = الملف «{ $name }» فيه أجزاء لا ينسخها المتصفح: احفظه بصيغة PNG.
photo-undecodable = الملف «{ $name }» ليس صورة يقرؤها المتصفح: جرّب JPEG أو PNG.
aim-place = انقل القطعة { $tile } إلى مكانها عند الراية.
aim-take-away = وصلت القطعة { $tile } مبكرًا وستسد طريق { $partner }، فأبعد القطعة { $tile } إلى الراية.
aim-park-from-home =
    تبدو القطعة { $tile } في مكانها، لكنها تسد طريق { $partner }، فضع القطعة { $tile } مؤقتًا { $line ->
        [column] عند الراية.
       *[row] في الزاوية.
    }
aim-park =
    ضع القطعة { $tile } { $line ->
        [column] عند الراية
       *[row] في الزاوية
    }، لتدخل هي و{ $partner } مكانيهما معًا.
aim-follow =
    ضع القطعة { $tile } { $line ->
        [column] بجانب
       *[row] تحت
    } القطعة { $partner }، لتدخلا مكانيهما معًا.
aim-second-comes-in = القطعة { $first } في مكانها، وتدخل { $second } بعدها.
aim-turn-in-by-luck = لحسن الحظ، القطعتان { $first } و{ $second } جاهزتان للدخول من الجهة الأخرى.
aim-turn-in = القطعتان { $first } و{ $second } جاهزتان لدخول مكانيهما.
aim-circle = حرّك آخر ثلاث قطع في دائرة بالاتجاه نفسه، حتى تصبح كلها في مكانها.
tutor-slide = حرّك القطعة { $tile } { direction }.
one-tile = { $tile }
either-tile = { $first } أو { $second }
side-of-tile =
    { $side ->
        [up] فوق القطعة { $tile }
        [down] تحت القطعة { $tile }
        [left] على يسار القطعة { $tile }
       *[right] على يمين القطعة { $tile }
    }
tutor-walk = دون تحريك { $still }، اجعل الفراغ { side-of-tile }.
tutor-walk-round =
    دون تحريك { $still }، اجعل الفراغ { side-of-tile }، بالمرور { $round ->
        [up] من فوقها.
        [down] من تحتها.
        [left] من يسارها.
       *[right] من يمينها.
    }
tutor-walk-exactly = يحتاج الفراغ إلى طريق خاص ليصبح { side-of-tile }.
tutor-next = التالي: { slide }.
tutor-broken =
    هذه الحركة أفسدت { $line ->
        [column] العمود
       *[row] الصف
    } { $number } المكتمل، فأعد ترتيبه.
tutor-broken-last-three = هذه الحركة أفسدت آخر ثلاث قطع، فأعد ترتيبها.
tutor-disturbed = كان يجب ألا تتحرك القطعة { $tile }: دُر حولها في المرة القادمة.
tutor-finished = تم ترتيب { $line }!
tutor-solved = كل القطع في مكانها. اضغط «لعبة جديدة» لتلعب مجددًا.
tutor-no-method = الطريقة تصلح لفراغ واحد وللهدف «الصفوف». هنا اتبع السهم: فهو يدل على أقصر حل.
tutor-unsolvable = لا يمكن حل هذه اللوحة بأي طريقة قبل تبديل قطعتين.
lesson-title =
    { $number ->
        [1] الدوران
        [2] قطعة واحدة
        [3] نهاية الصف
        [4] آخر صفين
        [5] لوحة 3×3 كاملة
       *[6] لوحة 4×4 كاملة
    }
lesson-introduction =
    { $number ->
        [1] اضغط القطعة التي عليها السهم. في مربع من أربع خانات، تتحرك القطع في دائرة.
        [2] الراية تدل على وجهة القطعة ذات الإطار. اجعل الفراغ أمام القطعة، وحرّكها، ثم دُر حولها مجددًا.
        [3] آخر قطعتين في الصف تدخلان معًا. القطعة التي عليها قفل تنتظر شريكتها.
        [4] القطع المكتملة تتلاصق. رتّب آخر صفين عمودًا بعد عمود، بدءًا من اليسار.
        [5] الصف العلوي، ثم العمود الأيسر، ثم تدور القطع الثلاث الأخيرة. أوقف «عرض الحركات» ليدلك خط متقطع على وجهة الفراغ.
       *[6] صف وعمود إضافيان. إذا وصلت آخر قطعة في صف أو عمود مبكرًا، فأبعدها أولًا.
    }
lesson-conclusion =
    { $number ->
        [1] أحسنت! بالدوران ينتهي كل لغز.
        [2] أحسنت! اجعل الفراغ أمامها، حرّكها، دُر حولها: هكذا تنقل أي قطعة.
        [3] أحسنت! ضع قطعة، ثم الأخرى تحتها، ثم أدخلهما معًا.
        [4] أحسنت! نرتّب آخر صفين عمودًا بعد عمود، بدءًا من اليسار.
        [5] حللت لوحة 3×3 كاملة!
       *[6] حللت لوحة 4×4! كل الأحجام تُحل بالطريقة نفسها.
    }
lesson-done = مكتمل
next-lesson = الدرس التالي
solve-my-puzzle = حل لغزي
real-puzzle = عرض الخطوات لهذه اللوحة
draft-moved = اللوحة التي كنت تعدّلها الآن في «حل لغزي» في الصفحة الرئيسية.
solve-intro = حيّرك لغز قطع منزلقة في يدك أو داخل لعبة؟ إليك الحل خطوة بخطوة.
photo-of-puzzle = صورة اللغز
photo-advice = صوّر اللوحة كاملة من فوقها مباشرة. تصلح لقطة الشاشة أيضًا: اخترها أو الصقها أو اسحبها إلى هنا. لن تغادر هذا الجهاز.
type-it-in = إدخال يدوي
start-over = ابدأ من جديد
typing-squares =
    .aria-label = خانات اللوحة
typing-square = الصف { $row }، العمود { $column }
typing-square-filled = { typing-square }: القطعة { $tile }
typing-tap = اضغط الخانة التي فيها القطعة { $tile }.
typing-taken = في هذه الخانة القطعة { $tile }. اضغط «تراجع» للعودة.
paste-instead = لصق اللوحة نصًا
reading-photo = جارٍ قراءة الصورة…
scan-no-board = لم نجد لوحة. اسحب النقاط الأربع إلى زوايا القطع، ثم اضغط «قراءة».
scan-drag-corners = اسحب النقاط الأربع إلى زوايا القطع، ثم اضغط «قراءة».
scan-bad-corners = النقاط متقاطعة أو متقاربة جدًا. ضع كل نقطة في زاويتها.
scan-failed = تعذرت قراءة الصورة: تحقق من الاتصال وحاول مجددًا، أو أدخل اللوحة يدويًا.
read-it = قراءة
your-puzzle-photo =
    .alt = صورة لغزك
corner-top-left =
    .aria-label = الزاوية أعلى اليسار
corner-top-right =
    .aria-label = الزاوية أعلى اليمين
corner-bottom-right =
    .aria-label = الزاوية أسفل اليمين
corner-bottom-left =
    .aria-label = الزاوية أسفل اليسار
corners-help = إذا لم تنطبق الشبكة، فاسحب زواياها أو غيّر الصفوف والأعمدة.
tiles-show = على القطع
tiles-show-numbers = أرقام
tiles-show-picture = صورة
goal-hole-top-left = الفراغ أعلى اليسار
goal-hole-bottom-right = الفراغ أسفل اليمين
goal-hole-top-right = الفراغ أعلى اليمين
goal-hole-bottom-left = الفراغ أسفل اليسار
entry-board =
    .aria-label = لوحتك
check-numbers = هل هذه لوحتك؟ اضغط قطعتين لتبديلهما.
check-picture = هل هذه الصورة المكتملة؟ اضغط قطعتين لتبديلهما.
check-doubtful = تحقق من القطع التي عليها علامة استفهام. اضغط قطعتين لتبديلهما.
check-picked = الآن اضغط الخانة الأخرى للتبديل.
check-solved = هذه اللوحة محلولة بالفعل.
check-unsolvable = لا يمكن حل هذه اللوحة. هل تبادلت { $first } و{ $second } مكانيهما؟
check-unsolvable-picture = لا يمكن ترتيب هذه الصورة. هل تبادلت القطعتان المحددتان مكانيهما؟
swap-marked-tiles = بدّل القطعتين المحددتين
show-steps = عرض الخطوات
toy-not-saved = تخزين المتصفح محظور أو ممتلئ: إعادة التحميل تمسح تقدمك.
steps-title = الخطوات
step-of = { $number } من { $steps }
step-push-number =
    { $tiles ->
        [1] حرّك القطعة { $tile } { direction }.
        [2] ادفع القطعة { $tile } { direction }، لتتحرك قطعتان.
       *[other] ادفع القطعة { $tile } { direction } (عدد القطع المتحركة: { $tiles }).
    }
step-push-picture =
    { $tiles ->
        [zero] ادفع { $tiles } قطعة
        [one] حرّك قطعة واحدة
        [two] ادفع قطعتين
        [few] ادفع { $tiles } قطع
        [many] ادفع { $tiles } قطعة
       *[other] ادفع { $tiles } قطعة
    } { direction }.
steps-done = كانت تلك آخر خطوة. تم حل لغزك!
steps-to-come =
    .aria-label = الخطوات التالية
step-next = التالي
step-back = السابق
one-tile-at-a-time = قطعة واحدة كل مرة
step-pace =
    .aria-label = وقت كل خطوة
step-seconds = { $seconds } ث لكل خطوة
print = طباعة
print-cut = تُطبع الخطوات التالية فقط، وعددها { $steps }.
play-it-here = العب هنا
take-another-photo = تهت؟ التقط صورة أخرى
win-stars = { $stars } من 3 نجوم
verdict-aided = أحسنت! جرّب وحدك لتنال نجومًا أكثر.
verdict-hinted = أحسنت! دون تلميحات تنال ثلاث نجوم.
verdict-three-stars = رائع!
verdict-two-stars = أحسنت! تنال ثلاث نجوم بالحل في { move-count } أو أقل.
verdict-one-star = تم الحل! تنال نجمتين بالحل في { move-count } أو أقل.
win-shortest = يمكن الحل في { move-count }.
win-is-shortest = لا نعرف حلًا أقصر.
no-best-after-undo = لا يُحسب رقم قياسي في لعبة فيها تراجع.
no-best-after-pause = لا يُحسب رقم قياسي في لعبة فيها توقف.
best-both = رقم قياسي جديد لك!
best-time-beaten = رقم قياسي جديد لك: أسرع وقت!
best-moves-beaten = رقم قياسي جديد لك: أقل الحركات!
win-last-board = هذا للوحة الأخيرة فقط.
friend-score =
    صديقك: { $was_aided ->
        [yes] { $score }، بمساعدة.
       *[no] { $score }.
    }
beat-both = تفوقت في الوقت والحركات!
beat-moves = حركاتك أقل!
beat-time = كنت أسرع!
beat-tie = تعادل!
beat-neither = حاول مجددًا لتتفوق عليه.
day-score-is-first = نتيجة اليوم هي نتيجتك الأولى: { $score }.
day-score-unsaved = تعذر حفظ نتيجة اليوم.
try-again = حاول مجددًا
watch-friend = شاهد لعبة صديقك
share-title = تحدَّ صديقًا
share-offer = يصله هذا اللغز ونتيجتك ليتفوق عليها: { $score }.
include-my-photo = إرفاق صورتي
include-friend-s-photo = إرفاق صورة صديقك
link-to-share = رابط المشاركة
send-link = إرسال الرابط
copy-link = نسخ الرابط
share-text = هل تتفوق على { $score }؟
day-text = نتيجة اليوم للدردشة
share-day =
    لغز Rearrange، { day-and-month }: { $stars } { move-count } في { $days ->
        [0] { $time }.
       *[other] { $time }. { $days } { days-in-a-row }.
    }
share-day-copied = تم نسخ النص: الصقه في دردشة.
share-sent = تم إرسال الرابط.
share-copied = تم نسخ الرابط: الصقه في رسالة.
share-without-photo = دون الصورة، يصله رسم.
share-packing = جارٍ تجهيز الصورة…
share-with-photo = في الرابط نسخة صغيرة من الصورة. يمكن أن يراها كل من يصله الرابط، وكل تطبيق ينقله.
share-photo-too-big = الصورة أكبر من أن يحملها الرابط.
share-no-score = لا نتيجة لهذه اللعبة، ففي الرابط اللوحة فقط.
share-too-long = هذه اللعبة طويلة جدًا، ففي الرابط اللوحة فقط.
moving-and-the-clock = التحريك والوقت
keeping-results = تصدير النتائج واستيرادها
pushes = الدفعات
count = العدّ
count-single = بالقطع
count-multi = بالدفعات
move-list =
    .aria-label = الحركات حتى الآن
go-back-to-move = العودة إلى الحركة { $number }: { $notation }
results = النتائج
results-for = نتائج { $rules }
results-unreadable = تعذرت قراءة النتائج المحفوظة.
results-unsaved = خلل في تخزين المتصفح: أحدث النتائج غير محفوظة، فصدّرها.
retry = حاول مجددًا
average-of = متوسط
average-now = الآن
average-best = الأفضل
dnf = DNF
best-time = أفضل وقت
fewest-moves = أقل الحركات
attempts = المحاولات
this-session = هذه الجلسة
mean-splits =
    .aria-label = متوسط المقاطع
mean-of = المتوسط (عدد الحلول: { $solves })
result-numbered = #{ $number }  { $score }
result-dnf = DNF، بعد { move-count }
result-beside-shortest =
    { move-count }، { $is_proved ->
        [yes] أقصر حل
       *[no] أقصر حل معروف
    } { $best }
result-multi = الدفعات: { $moves }
result-seconds = { $time } ث
result-pace = { $pace } قطعة/ث
earlier-sessions = جلسات أخرى
delete = حذف
restore-result = استعادة آخر نتيجة محذوفة
splits-by = المقاطع حسب
splits-by-rows = الصفوف
splits-by-fringe = الطبقات
splits-by-grids = الكتل
new-session = جلسة جديدة
session-begun = بدأت جلسة جديدة. النتائج السابقة محفوظة.
undo-new-session = العودة إلى الجلسة السابقة
averages-of-session = متوسطات
session-present = الجلسة الحالية
session-first = الجلسة الأولى
session-from = جلسة { $date }
resume-session = متابعة هذه الجلسة
session-resumed = تُضاف النتائج الجديدة إلى هذه الجلسة.
show-older-results = عرض نتائج أقدم
show-results-of = عرض نتائج
chart-of-moves = آخر حلولك ({ $count }): الحركات من { $best } إلى { $worst }.
chart-of-times = آخر أوقاتك ({ $count }): من { $best } إلى { $worst } ث.
results-help = تبدأ المحاولة بزر «بعثرة». تصبح DNF (غير مكتملة) مع «تلميح» أو «حل آلي» أو «تراجع» أو مغادرة الصفحة أو البدء من جديد. الأوقات بالثواني.
results-keeping = النتائج محفوظة في هذا المتصفح فقط، وقد يمسحها: يفعل Safari ذلك بعد سبعة أيام دون زيارة. صدّرها، أو احفظ نسخة من «الإعدادات» في الصفحة الرئيسية.
result-deleted = تم حذف النتيجة { $number }.
result-restored = تمت استعادة النتيجة.
nothing-to-restore = لا نتيجة لاستعادتها.
result-not-read = تعذرت قراءة النتيجة لخلل في تخزين المتصفح: حاول مجددًا.
result-not-deleted = تعذر حذف النتيجة لخلل في تخزين المتصفح: حاول مجددًا.
result-not-restored = تعذرت استعادة النتيجة لخلل في تخزين المتصفح: حاول مجددًا.
result-unreadable =
    هذه النتيجة { $cause ->
        [newer] من إصدار أحدث من Rearrange.
       *[damaged] تالفة.
    }
export-results = تصدير النتائج
export-csv = تصدير CSV
import-results = استيراد النتائج
transfer-progress =
    .aria-label = تقدم الاستيراد أو التصدير
transfer-running = الاستيراد أو التصدير جارٍ: حاول بعد انتهائه.
exporting = جارٍ التصدير…
exported = تم تصدير { result-count }.
exported-but-some = تم تصدير { result-count }، واستبعاد { $left_out } مما لا يقرؤه هذا الإصدار.
exported-partly = تعذرت قراءة النتائج المحفوظة، فتم تصدير { result-count } فقط: حاول مجددًا.
exported-nothing = تعذرت قراءة النتائج المحفوظة، فلم يُصدّر شيء: حاول مجددًا.
export-refused = رفض المتصفح إنشاء الملف.
importing = جارٍ الاستيراد…
new-result-count = النتائج الجديدة: { $results }
imported =
    تم الاستيراد. { new-result-count } { $known ->
        [0] ({ $groups }).
       *[other] ({ $groups })، والموجودة من قبل: { $known }.
    }
imported-nothing-new =
    لا نتائج { $known ->
        [0] جديدة.
       *[other] جديدة، والموجودة من قبل: { $known }.
    }
imported-group = { $results } في { $rules }
imported-more = غيرها
imported-finishes = نتائج DNF التي حلّ محلها حل مكتمل: { $results }.
import-clashes = تم استبعاد { result-count } لتكرار المعرّف مع نتيجة أخرى: نتائجك محفوظة.
import-too-big = الملف «{ $name }» أكبر من 256 ميغابايت: لم يُستورد شيء.
import-unreadable = تعذرت قراءة «{ $name }»: لم يُستورد شيء.
import-not-stored = تخزين المتصفح محظور أو ممتلئ، فتعذر حفظ «{ $name }»: لم يُستورد شيء.
import-foreign = الملف «{ $name }» ليس نسخة احتياطية ولا نتائج Rearrange: لم يُستورد شيء.
import-bad-version =
    الملف «{ $name }» { $cause ->
        [newer] من إصدار أحدث من Rearrange
       *[damaged] تالف
    }: لم يُستورد شيء.
import-cut = الملف «{ $name }» تالف (نهايته ناقصة): لم يُستورد شيء.
import-malformed = الملف «{ $name }» تالف (ليس JSON بعد البايت { $byte }): لم يُستورد شيء.
import-bad-result = الملف «{ $name }» تالف (النتيجة { $number }: { $cause }): لم يُستورد شيء.
flaw-form = جزء منها ناقص أو من نوع خاطئ
flaw-rules = الهدف أو النمط غير معروف
flaw-times = تحتاج إلى وقت لكل حركة
flaw-id = المعرّف ليس من 1 إلى 64 حرفًا عاديًا
flaw-date = التاريخ خارج النطاق
flaw-unsolvable = لا يمكن حل اللوحة
flaw-moves = الحركات غير ممكنة أو غير مرتبة زمنيًا
flaw-unfinished = لها وقت، لكن حركاتها لا تحل اللوحة
flaw-nothing-to-solve = اللوحة محلولة قبل أي حركة
flaw-too-fast = وقتها أقل من وقت آخر حركة
paste-a-solve = لصق حل
scramble-and-solution = البعثرة والحل
review-it = مراجعة
solve-too-long = الحل طويل جدًا: أكثر من 50000 حركة أو 200000 حرف.
solve-has-no-moves = اكتب اللوحة ثم الحركات، مثل ⁦1 2/0 3⁩ ثم L.
review-title = مراجعة اللعبة
replay-board =
    .aria-label = إعادة العرض
replay-back = السابق
replay-next = التالي
replay-play = تشغيل
replay-pause = إيقاف
replay-speed =
    .aria-label = سرعة العرض
split = المقطع
split-best = الحاسوب، من بدايته
split-spare = حركات زائدة
split-verdicts = المقاطع بجانب أفضل حلول وجدها الحاسوب، دون إثبات أنها الأقصر.
review-counts-pushes = كل دفعة تُحسب حركة واحدة.
replay-slider =
    .aria-label = الوضع
try-again-from-here = حاول مجددًا من هنا
puzzle-to-review = اللغز المراد مراجعته
board-of-series = { $number }. { $rules }: { $score }
board-of-series-unfinished = { $number }. { $rules }: لم يكتمل الحل
stages =
    .aria-label = المراحل
stage = المرحلة
stage-player =
    { $player ->
        [you] أنت
        [friend] صديقك
       *[unknown] الحركات
    }
stage-tutor = المعلم
stage-unfinished = { $stage }، لم يكتمل الحل
practise = تدريب
practise-stage = تدريب: { $stage }
distances-caption = البعد عن الهدف بعد كل حركة. النقاط هي الأخطاء.
splits =
    .aria-label = المقاطع
game-as-text = نص هذه اللعبة
copy-text = نسخ النص
copied = تم النسخ.
show-more-mistakes = عرض المزيد من الأخطاء
player =
    { $player ->
        [you] لعبت
        [friend] لعب صديقك
        [solver] لعب الحاسوب
       *[unknown] لعب اللاعب
    }
made-all = { player } { move-count }
made-and-stopped = { player } { move-count } دون إكمال الحل
made-by-solver = لعب الحاسوب { move-count }
made-with-solver = { player } { move-count }، ولعب الحاسوب { $played }
review-analysing = { $made }. جارٍ التحليل… { $percent }%
review-shortest = { $made }؛ طول أقصر حل { $best }.
review-shortest-found = { $made }؛ طول أقصر حل وُجد { $best }.
review-unproved = { $made }؛ طول أفضل حل وُجد { $best }، دون إثبات أنه الأقصر (لا حل أقل من { $bound }).
review-flawless = كل الحركات قرّبت من الهدف!
review-too-big = اللوحة أكبر من أن تُفحص كل حركة.
review-no-proof = لم يثبت أي خطأ.
review-mistakes = الحركات التي أبعدت عن الهدف: { $moves }.
review-mistakes-at-least = الحركات التي أبعدت عن الهدف: { $moves } على الأقل.
position-start = في البداية
position-after = بعد الحركة { $number } من { $total }
position-unknown = { $place }.
position-proved = { $place }: الباقي { $moves }.
position-bounded = { $place }: الباقي من { $least } إلى { $most }.
then-slid = ثم { player } { $played }.
then-slid-wrongly = ثم { player } { $played }، والأفضل: { $better }.
then-slid-when-solved = ثم { player } { $played }، لكن اللوحة كانت محلولة.
mistake = الحركة { $number }: { $played }. الأفضل: { $better }.
mistake-when-solved = الحركة { $number }: { $played }. الأفضل: التوقف، لأن اللوحة كانت محلولة.
