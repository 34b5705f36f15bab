### Russian. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }
slide = плитка { $tile } { direction }
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
solved = Собрано за { move-count }!
monkey = Обезьяна
hole = Пустая клетка
blank-tile = Плитка
tile = Плитка { $tile }
tile-that-slides = Плитка { $tile }, можно { $ways }
either-way = { $first } или { $second }
move-toward-hole = Сдвинуть { direction }
language-name = Русский
language = Язык
language-automatic = Как в браузере
page-title = Rearrange: пятнашки
page-title-solver = Rearrange: решить мои пятнашки
two-sentences = { $first } { $second }
day-score =
    { $was_aided ->
        [yes] { $score }, с помощью
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size }, пустых клеток: { $holes }
    }
rules-with-detail = { $rules }, { $detail }
marathon-of = Марафон из { $boards }
goal-rows = Ряды
goal-hole-first = Пустая в начале
goal-snake = Змейка
goal-spiral = Спираль
goal-custom = Своя
mode-single = Одна сборка
mode-marathon = Марафон
mode-relay = Эстафета
mode-fewest-moves = Минимум ходов
mode-blindfold = Вслепую
score-in-seconds = { move-count } за { $time } с
score-in-minutes = { move-count } за { $time }
time-and-moves = { $time } с, { move-count }
row-name = Ряд { $number }
column-name = Столбец { $number }
fringe-name = Слой { $number }
grid-name = Блок { $number }
sort-name = Деление { $size }
last-three = Последние три
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
        [one] день подряд
        [few] дня подряд
        [many] дней подряд
       *[other] дня подряд
    }
result-count =
    { $results ->
        [one] { $results } результат
        [few] { $results } результата
        [many] { $results } результатов
       *[other] { $results } результата
    }
close = Закрыть
review = Разбор
share = Поделиться
earlier-days = Прошлые дни
learn-to-solve = Уроки
cards-and-words = Карточки и слова
not-copied = Не удалось скопировать. Текст выделен: скопируйте его сами.
failure-title = Сбой Rearrange
failure-crashed = В игре ошибка. Обновите страницу, чтобы продолжить с сохранённого хода.
failure-not-loaded = Не удалось загрузить игру: проверьте связь и обновите страницу.
failure-no-webassembly = Нужен WebAssembly, но в браузере его нет или он отключён. В Safari его отключает режим блокировки: исключите этот сайт и обновите страницу.
reload = Обновить
home-title =
    .aria-label = Rearrange: играть в пятнашки
for-teachers = Учителям и программистам
daily-puzzle = Задача дня
daily-done = Собрано: { $score }
continue = Продолжить
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }, уже { move-count }
    }
home-sizes =
    .aria-label = Новая игра
home-ways =
    .aria-label = Другие игры
your-photo = Ваше фото
classic-puzzle = Классика 3×3
earlier-month =
    .aria-label = Прошлый месяц
later-month =
    .aria-label = Следующий месяц
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { day-and-month }, { $is_on_time ->
        [yes] собрано
       *[no] собрано позже
    }: { $score }, { win-stars }
days-key = Серый день со звёздами сыгран позже и в серию не идёт.
unfinished-games = Начатые игры
remove-game = Удалить: { $title }, { move-count }
remove-all = Удалить все
show-more-games = Показать ещё
games-removed = Удалено игр: { $count }.
games-not-brought-back = Хранилище браузера недоступно или заполнено: вернулись не все игры.
journey = Путешествие
level-name = Уровень { $number }
play-level = Играть: уровень { $number }
level-with-stars = { level-name }: { win-stars }
journey-stars = Звёзд: { $stars } из { $most }
journey-progress =
    .aria-label = Пройдено уровней
next-level = Следующий уровень
journey-end = Ваше путешествие
offer-lesson = Урок: { $title }
back-to-journey = К путешествию
settings = Настройки
open-settings =
    .aria-label = Настройки
    .title = Настройки
backup-help = Резервная копия — это файл со всеми играми, днями, уровнями, результатами и фото. Загрузка копии только добавляет и ничего не удаляет.
save-backup = Сохранить копию
restore-backup = Загрузить копию
open-backups = Резервные копии
backup-advice = Браузер может стереть вашу серию. Сохраните резервную копию.
app-would-start-empty = Если добавить Rearrange на экран «Домой», приложение будет пустым. Сохраните копию здесь и загрузите её там.
app-starts-empty = В приложении нет игр из Safari. Сохраните копию в Safari и загрузите её здесь, в настройках.
data-may-be-cleared = Браузер не обещал хранить данные игры.
ask-to-keep-data = Попросить
data-kept =
    { $is_kept ->
        [yes] Браузер будет хранить данные игры.
       *[no] Браузер не обещал хранить данные игры: иногда сохраняйте копию.
    }
backup-saving = Сохранение…
backup-saved = Копия сохранена в загрузках.
backup-unreadable = Не удалось прочитать хранилище, копия не сохранена: попробуйте снова.
backup-too-big = Файл «{ $name }» больше 4 ГБ: импорт отменён.
backup-bad-item = Файл «{ $name }» повреждён (около байта { $byte }): импорт отменён.
restored = Добавлено из копии: { $added }.
restored-nothing = Всё из этой копии здесь уже есть.
restore-failed = Хранилище браузера недоступно или заполнено: копия загружена не вся.
restored-days = задачи дня ({ $count })
restored-games = начатые игры ({ $count })
restored-photos = фото ({ $count })
restored-lessons = уроки ({ $count })
restored-levels = уровни со звёздами ({ $count })
restored-settings = настройки
restored-unreadable = данные, которые эта версия не читает ({ $count })
views =
    .aria-label = Вид
view-play = Игра
view-speed = Скорость
view-classic = Классика
moves = Ходы
time = Время
time-ranked = Время в зачёт
time-unranked = Вне зачёта
moves-per-second = Ходы/с
show-whole-picture =
    .aria-label = Показать всю картинку
puzzle =
    .aria-label = Пятнашки
banner-today = Задача дня
banner-day = Задача за { day-and-month }
banner-challenge = Побейте результат: { $score }
banner-lesson = Урок { $number } из { $count }: { $title }
banner-practice = Тренировка
finish = Готово
swap-tiles = Поменять { $first } и { $second }
use-goal = Цель «{ $goal }»
loading = Загрузка…
not-loaded = Нажмите «Загрузить поле».
in-order-play = Нажмите «Новая игра», чтобы перемешать плитки.
in-order-speed = Нажмите «Скрамбл» или пробел, чтобы начать.
in-order-classic = Нажмите «Перемешать» или «Скрамбл», чтобы перемешать плитки.
under-way-play = Нажмите на плитку, чтобы сдвинуть её в пустую клетку.
game-paused = Игра на паузе.
under-way = Соберите плитки по порядку.
blindfold-looking = Время идёт. С первым ходом плитки скроются.
blindfold-solving = Думаете, собрано? Нажмите Enter.
unsolvable = Это поле не собрать, пока не поменять две плитки местами.
solved-with-help = Собрано за { move-count }, с помощью.
solved-by-solver = Собрано решателем за { move-count }.
solved-partly-by-solver = Собрано за { move-count }, из них решателем — { $played }.
your-time = Ваше время: { $time } с.
scrambled = Перемешано: время пойдёт с первым ходом.
last-game-back = Прошлая игра открыта.
false-claim = Не собрано: вот плитки.
shuffling = Перемешиваем…
tile-moved = Плитка { $tile } { direction }.
choose-hole = Выберите пустую клетку для плитки { $tile }.
cancelled = Отменено.
keys-use-hole = Пустая клетка для клавиш: ряд { $row }, столбец { $column }.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
nothing-to-solve-play = Все плитки на месте: нажмите «Новая игра».
nothing-to-solve = Все плитки на месте: перемешайте их.
solve-filed-as-dnf = Сборка записана как DNF.
last-solve-filed-as-dnf = Прошлая сборка записана как DNF.
no-longer-ranked = Сборка вне зачёта. Для зачётной нажмите «Скрамбл».
unsolvable-for-goal =
    С целью «{ $goal }» это поле не собрать: { $has_other_goal ->
        [yes] смените цель или поменяйте
       *[no] поменяйте
    } { $first } и { $second }.
stuck-not-beside = Плитку { $tile } не сдвинуть: выберите плитку рядом с пустой клеткой.
stuck-not-in-line = Плитку { $tile } не сдвинуть: выберите плитку на линии с пустой клеткой.
stuck-wrong-way = Плитку { $tile } так не сдвинуть: тяните к пустой клетке.
seeking = Поиск кратчайшего решения…
searching =
    .aria-label = Поиск
solver-starting = Запуск решателя…
search-progress = Ходов в лучшем решении: { $best }. Нижняя граница: { $bound }.
solver-failed = Не удалось запустить решатель: проверьте связь и попробуйте снова.
hint-given =
    Сдвиньте плитку { $tile } { direction }: до цели { $proof ->
        [proved] { move-count } (доказанный минимум).
        [unproved] { move-count } (минимум не доказан).
       *[unsaid] { move-count }.
    }
playing-solution =
    Показ решения за { $proof ->
        [proved] { move-count } (доказанный минимум).
        [unproved] { move-count } (минимум не доказан).
       *[unsaid] { move-count }.
    }
playback-paused = Пауза: нажмите «Шаг» или «Пуск».
playback-stopped = Остановлено: ваш ход.
playback-speed = Скорость
playback-slider =
    .title = Скорость показа решения
playback-pause = Пауза
playback-play = Пуск
playback-step = Шаг
playback-stop = Стоп
controls =
    .aria-label = Управление
load-puzzle = Загрузить поле
shuffle = Перемешать
scramble = Скрамбл
mode = Режим
boards = Сборки
shuffle-steps = Число шагов перемешивания
bad-steps = Число шагов: нужно целое число от 1 до 20.
background-color = Цвет фона
color-field =
    .placeholder = например, skyblue
bad-color = { $color } — не цвет: попробуйте skyblue или #ffd76a.
remove-color = Убрать цвет
new-game = Новая игра
hint = Подсказка
pause = Пауза
resume = Продолжить
change-puzzle = Другое поле
sheet-done = Готово
teach-me = Обучение
solve = Решить
undo = Отменить
redo = Вернуть
show-moves = Показать ходы
sizes =
    .aria-label = Размер
board-size = Размер поля
back-to-last-game = К прошлой игре
sound = Звук
hide-clock = Скрыть время
slide-whole-rows = Сдвигать весь ряд
move-on-hover = Ход наведением
how-to-play = Как играть
how-to-play-text = Нажмите на плитку или потяните её, чтобы сдвинуть в пустую клетку. Соберите поле, как на маленькой картинке.
key-space = Пробел
key-control = Ctrl
key-use-arrows = Сдвинуть плитку по стрелке (или W, A, S, D)
key-use-next-hole = Следующая пустая клетка
key-use-space-classic = Скрамбл собранного поля
key-use-undo = Отменить ход
key-use-redo = Вернуть ход
size-and-sharing = Размер и ссылка
more-sizes =
    .aria-label = Другие размеры
rows = Ряды
columns = Столбцы
holes = Пустые клетки
bad-number = { $field }: нужно целое число от { $low } до { $high }.
goal = Цель
board = Поле
set-board = Задать поле
second-board-is-goal = В тексте два поля: первое задано, второе — его цель.
second-board-is-no-goal = В тексте два поля, но второе не может быть целью: другой размер или плитки.
board-file = Файл поля
board-file-unreadable = Не удалось прочитать «{ $name }».
board-file-unusable = Файл «{ $name }» не подходит.
link-to-board = Ссылка на это поле
copy = Копировать
link-copied = Ссылка скопирована.
fault-at-line = Ошибка в поле, строка { $line }. { $cause }
fault-rows = Рядов должно быть от 2 до 32, а не { $count }.
fault-columns = Столбцов должно быть от 2 до 32, а не { $count }.
fault-holes = На поле { $size } пустых клеток должно быть от 1 до { $most }, а не { $count }.
fault-uneven-row = В ряду { $row } клеток должно быть { $needs }, а не { $has }.
fault-no-hole = На поле нет пустой клетки: запишите её как 0.
fault-no-tile = На поле нет плиток, только пустые клетки.
fault-twice = Плитка { $tile } есть дважды, а плитки { $missing } нет.
fault-too-high = Номер { $tile } слишком велик, а плитки { $missing } нет.
fault-empty = Поля нет: запишите ряды, например 1 2 3/4 5 6/7 8 0.
fault-wrong-count = На поле { $size } чисел должно быть { $needs }, а не { $has }.
fault-not-a-number = «{ $text }» — не плитка: нужно целое число или 0 для пустой клетки.
fault-huge-number = Номер «{ $text }» слишком велик: разделите числа пробелами.
fault-not-square =
    Чисел { $count }, это не квадрат: { $lacks ->
        [spaces] разделите числа пробелами, а ряды знаком /.
        [hole] запишите пустую клетку как 0, разделите ряды знаком /.
       *[rows] разделите ряды знаком / или переносом строки.
    }
fault-other-size = В заголовке { $stated }, а поле — { $found }.
fault-several = Полей в тексте { $count }, а нужно одно.
fault-side-by-side = Похоже, это два поля рядом: запишите одно под другим.
fault-either-end = Одно число лишнее: уберите «{ $text }» в начале или в конце.
fault-lost-zero = В «{ $text }» нет пустой клетки. Таблицы убирают 0 в начале: верните его.
fault-sheet-error = { $text } — ошибка таблицы, а не поле.
fault-pddl = PDDL не читается: запишите плитки рядами чисел.
fault-link = Это ссылка, а не поле: откройте её и скопируйте числа.
fault-only-moves = Это ходы без поля: добавьте начальное поле.
fault-hash-hole = Знак # — комментарий, а не пустая клетка: запишите её как 0 или _.
fault-too-long = В тексте больше миллиона знаков.
fault-binary = Это не простой текст.
fault-rule-or-holes = Вторая строка — черта или пустые клетки? Запишите черту как ---, а пустую клетку как 0.
fault-unpaired = В записи поля непарные скобки.
fault-outside-brackets = «{ $text }» стоит вне скобок рядов.
fault-move =
    Ход { $number }, «{ $text }»: { $fault ->
        [malformed] нужны U, D, L или R, например U L2.
        [no-tile] пустых клеток несколько, нужен номер плитки, например 6U.
        [ambiguous] у плитки два пути, нужно направление, например 6U.
       *[illegal] в этой позиции он невозможен.
    }
fault-backward = Путь обратный: нужен от начала к цели.
fault-jump = Нет хода от { $from } к следующему полю, { $to }.
fault-unsolvable = Это поле не собрать: поменяйте { $first } и { $second }.
link-bad-goal = Ссылка повреждена. Цель — не rows, hole-first, snake, spiral и не поле того же размера.
link-bad-view = Ссылка повреждена. Вид — не play, speed или classic.
link-bad-size = Ссылка повреждена. Размер должен быть от 2x2 до 32x32.
link-bad-date = Ссылка повреждена. Нужна дата вида 2027-01-31.
link-bad-level = Ссылка повреждена. Уровень должен быть от 1 до { $count }.
link-bad-board = Ссылка повреждена. { $cause }
link-cut = Ссылка повреждена. Похоже, она обрезана: попросите друга отправить её снова.
link-unearned = Ссылка повреждена. Её ходы не собирают поле за указанное время.
link-too-long = В ссылке больше 30 000 знаков.
link-newer = Ссылка из более новой версии Rearrange: проверьте связь, обновите страницу и откройте её снова.
link-game-gone = Этой игры здесь нет: она окончена, удалена или на другом устройстве.
link-from-disk = Страница — файл на этом компьютере: ссылка работает только здесь.
link-to-this-computer = Страница запущена на этом компьютере: ссылка работает только здесь.
link-too-long-for-discord = Ссылка слишком длинная для Discord: больше 2000 знаков.
link-too-long-for-both = Ссылка слишком длинная для Telegram и Discord: отправьте её, например, почтой.
link-day-to-come = Тот день ещё не настал: вот задача на сегодня.
link-lost-photo = Ссылка обрезана, фото нет: на плитках номера.
link-photo-damaged = Фото в ссылке повреждено: на плитках номера.
storage-failing = Хранилище браузера недоступно или заполнено: играть можно, но обновление страницы сотрёт прогресс.
game-not-saved = Эта игра не сохраняется.
data-set-aside =
    Часть данных пропущена: { $cause ->
        [newer] она из более новой версии Rearrange.
       *[damaged] она повреждена.
    }
photo-set-aside =
    Картинка пропущена: { $cause ->
        [newer] она из более новой версии Rearrange.
       *[damaged] она повреждена.
    }
result-set-aside =
    Результат пропущен: { $cause ->
        [newer] он из более новой версии Rearrange.
       *[damaged] он повреждён.
    }
photos-and-drawings = Фото и рисунки
picture = Картинка
choose-a-file = Выбрать файл
choose-a-photo = Выбрать фото
photo-stays-here = Фото остаётся на устройстве, пока вы им не поделитесь.
photo-progress =
    .aria-label = Подготовка фото
gallery =
    .aria-label = Галерея
drawing-name =
    { $drawing ->
        [balloon] Воздушный шар
        [reef] Риф
        [space] Космос
        [fox] Лиса
        [harbour] Гавань
        [castle] Замок
        [jungle] Джунгли
        [penguins] Пингвины
        [train] Поезд
        [farm] Ферма
        [cat] Кот
        [lake] Озеро
        [dinosaur] Динозавр
        [garden] Сад
        [robot] Робот
        [teatime] Чаепитие
        [owl] Сова
        [canal] Канал
        [desert] Пустыня
       *[vineyard] Виноградник
    }
vary-picture = Новый рисунок после победы
by-rows = По рядам
by-fringe = По слоям
by-grids = По блокам
photo-name =
    { $number ->
        [1] Ваше
       *[other] Фото { $number }
    }
remove-this-photo = Удалить фото
bring-photo-back = Вернуть фото
show-numbers = Показать номера
tiles-look-alike = Есть похожие плитки: номера помогут.
numbers-turned-on = Есть похожие плитки: номера включены.
crop-preview =
    .aria-label = Вид собранного поля
crop-help = Двигайте и растягивайте картинку, чтобы выбрать кадр.
crop-zoom = Масштаб
crop-across = По ширине
crop-down = По высоте
photo-preparing = Подготовка фото…
photo-on-board = Картинка на поле.
photo-on-board-unsaved = Картинка на поле, но не сохранена.
photo-removed = Фото удалено.
photo-not-removed = Не удалось удалить фото: попробуйте снова.
photo-not-read = Не удалось прочитать фото: откройте галерею снова.
photo-too-many-bytes = Файл «{ $name }» больше 50 МБ: выберите другой.
photo-too-many-pixels = Файл «{ $name }» больше 120 Мп: выберите другой.
photo-is-heic = Браузер не читает HEIC: сохраните «{ $name }» как JPEG.
photo-is-sealed = Браузер не копирует часть файла «{ $name }»: сохраните его как PNG.
photo-undecodable = Браузер не читает «{ $name }» как картинку: попробуйте JPEG или PNG.
aim-place = Приведите плитку { $tile } на место, к флажку.
aim-take-away = Плитка { $tile } пришла рано и помешает плитке { $partner }. Уведите плитку { $tile } к флажку.
aim-park-from-home =
    Плитка { $tile } вроде на месте, но мешает плитке { $partner }. Пока поставьте плитку { $tile } { $line ->
        [column] на флажок.
       *[row] в угол.
    }
aim-park =
    Поставьте плитку { $tile } { $line ->
        [column] на флажок
       *[row] в угол
    }, чтобы она и { $partner } встали на место вместе.
aim-follow =
    Поставьте плитку { $tile } { $line ->
        [column] сбоку от плитки
       *[row] под плиткой
    } { $partner }, чтобы обе встали на место вместе.
aim-second-comes-in = Плитка { $first } на месте, за ней идёт { $second }.
aim-turn-in-by-luck = Повезло: { $first } и { $second } готовы встать на место с другой стороны.
aim-turn-in = { $first } и { $second } готовы встать на место.
aim-circle = Двигайте последние три плитки по кругу в одну сторону, пока все не встанут на место.
tutor-slide = Сдвиньте плитку { $tile } { direction }.
one-tile = плитку { $tile }
either-tile = плитки { $first } и { $second }
side-of-tile =
    { $side ->
        [up] над плиткой { $tile }
        [down] под плиткой { $tile }
        [left] слева от плитки { $tile }
       *[right] справа от плитки { $tile }
    }
tutor-walk = Не двигая { $still }, поставьте пустую клетку { side-of-tile }.
tutor-walk-round =
    Не двигая { $still }, поставьте пустую клетку { side-of-tile }. Обойдите плитку { $tile } { $round ->
        [up] сверху.
        [down] снизу.
        [left] слева.
       *[right] справа.
    }
tutor-walk-exactly = Чтобы поставить пустую клетку { side-of-tile }, нужен особый путь.
tutor-next = Далее: { slide }.
tutor-broken =
    Этот ход сломал готовый { $line ->
        [column] столбец
       *[row] ряд
    } { $number }: соберите его снова.
tutor-broken-last-three = Этот ход сбил последние три плитки: соберите их снова.
tutor-disturbed = Плитку { $tile } не надо было двигать: в другой раз обойдите её.
tutor-finished = { $line }: готово!
tutor-solved = Все плитки на месте. Ещё раз? Нажмите «Новая игра».
tutor-no-method = Метод — для одной пустой клетки и цели «Ряды». Здесь идите по стрелке: это кратчайший путь.
tutor-unsolvable = Это поле никак не собрать, пока не поменять две плитки местами.
lesson-title =
    { $number ->
        [1] По кругу
        [2] Одна плитка
        [3] Конец ряда
        [4] Последние два ряда
        [5] Всё поле 3×3
       *[6] Всё поле 4×4
    }
lesson-introduction =
    { $number ->
        [1] Нажмите на плитку со стрелкой. В квадрате из четырёх клеток плитки ходят по кругу.
        [2] Флажок показывает, куда вести обведённую плитку. Поставьте пустую клетку перед плиткой, сдвиньте плитку и обойдите её снова.
        [3] Последние две плитки ряда встают на место вместе. Плитка с замком ждёт свою пару.
        [4] Готовые плитки смыкаются. Последние два ряда собирайте по столбцам, слева направо.
        [5] Сначала верхний ряд, потом левый столбец. Последние три плитки идут по кругу. Отключите «Показать ходы», и пунктир покажет, куда вести пустую клетку.
       *[6] Ещё один ряд и столбец. Если последняя плитка линии пришла рано, сначала уведите её в сторону.
    }
lesson-conclusion =
    { $number ->
        [1] Отлично! Ходами по кругу кончается любая игра.
        [2] Отлично! Пустая клетка впереди, сдвиг, обход: так ходит любая плитка.
        [3] Отлично! Поставьте одну плитку, под ней другую и сдвиньте обе на место.
        [4] Отлично! Последние два ряда собирают по столбцам, слева направо.
        [5] Вы собрали всё поле 3×3!
       *[6] Вы собрали 4×4! Так собирают любое поле.
    }
lesson-done = пройден
next-lesson = Следующий урок
solve-my-puzzle = Решить мои пятнашки
real-puzzle = Показать шаги для этого поля
draft-moved = Поле, которое вы вводили, теперь на главной, в разделе «Решить мои пятнашки».
solve-intro = Не выходят пятнашки — в руках или в игре? Покажем ход за ходом.
photo-of-puzzle = Фото пятнашек
photo-advice = Снимите всё поле прямо сверху. Подойдёт и скриншот: выберите, вставьте или перетащите его. Он остаётся на устройстве.
type-it-in = Ввести вручную
start-over = Сначала
typing-squares =
    .aria-label = Клетки поля
typing-square = Ряд { $row }, столбец { $column }
typing-square-filled = { typing-square }: плитка { $tile }
typing-tap = Нажмите на клетку, где стоит плитка { $tile }.
typing-taken = Здесь уже плитка { $tile }. Ошиблись? Нажмите «Отменить».
paste-instead = Вставить поле текстом
reading-photo = Читаем фото…
scan-no-board = Поле не найдено. Перетащите четыре точки во внешние углы плиток и нажмите «Прочитать».
scan-drag-corners = Перетащите четыре точки во внешние углы плиток и нажмите «Прочитать».
scan-bad-corners = Точки перепутаны или слишком близко. Поставьте каждую в свой угол.
scan-failed = Не удалось прочитать фото: проверьте связь и попробуйте снова или введите поле вручную.
read-it = Прочитать
your-puzzle-photo =
    .alt = Ваше фото пятнашек
corner-top-left =
    .aria-label = Угол слева сверху
corner-top-right =
    .aria-label = Угол справа сверху
corner-bottom-right =
    .aria-label = Угол справа снизу
corner-bottom-left =
    .aria-label = Угол слева снизу
corners-help = Если сетка не совпала, двигайте её углы или смените число рядов и столбцов.
tiles-show = На плитках
tiles-show-numbers = Номера
tiles-show-picture = Картинка
goal-hole-top-left = Пустая клетка слева сверху
goal-hole-bottom-right = Пустая клетка справа снизу
goal-hole-top-right = Пустая клетка справа сверху
goal-hole-bottom-left = Пустая клетка слева снизу
entry-board =
    .aria-label = Ваше поле
check-numbers = Это ваше поле? Нажмите на две плитки, чтобы поменять их местами.
check-picture = Это готовая картинка? Нажмите на две плитки, чтобы поменять их местами.
check-doubtful = Проверьте плитки со знаком вопроса. Нажмите на две плитки, чтобы поменять их местами.
check-picked = Теперь нажмите на клетку, с которой её поменять.
check-solved = Это поле уже собрано.
check-unsolvable = Это поле не собрать. Может, перепутаны { $first } и { $second }?
check-unsolvable-picture = Эту картинку не собрать. Может, перепутаны две отмеченные плитки?
swap-marked-tiles = Поменять отмеченные
show-steps = Показать шаги
toy-not-saved = Хранилище браузера недоступно или заполнено: обновление страницы сотрёт прогресс.
steps-title = Шаги
step-of = { $number } из { $steps }
step-push-number =
    { $tiles ->
        [1] Сдвиньте плитку { $tile } { direction }.
       *[other] Сдвиньте плитку { $tile } { direction } вместе с соседними (всего плиток: { $tiles }).
    }
step-push-picture =
    Сдвиньте { $tiles ->
        [one] { $tiles } плитку
        [few] { $tiles } плитки
        [many] { $tiles } плиток
       *[other] { $tiles } плитки
    } { direction }.
steps-done = Это был последний шаг. Всё собрано!
steps-to-come =
    .aria-label = Следующие шаги
step-next = Далее
step-back = Назад
one-tile-at-a-time = По одной плитке
step-pace =
    .aria-label = Время на шаг
step-seconds = { $seconds } с на шаг
print = Печать
print-cut = Печатаются только ближайшие шаги (всего { $steps }).
play-it-here = Играть здесь
take-another-photo = Сбились? Снимите ещё раз
win-stars = Звёзд: { $stars } из 3
verdict-aided = Отлично! Соберите сами — звёзд будет больше.
verdict-hinted = Отлично! Без подсказок это три звезды.
verdict-three-stars = Блестяще!
verdict-two-stars = Отлично! Три звезды — за { move-count } или меньше.
verdict-one-star = Собрано! Две звезды — за { move-count } или меньше.
win-shortest = Можно собрать за { move-count }.
win-is-shortest = Решения короче мы не знаем.
no-best-after-undo = Игра с отменой хода не идёт в рекорды.
no-best-after-pause = Игра с паузой не идёт в рекорды.
best-both = Новый личный рекорд!
best-time-beaten = Новый личный рекорд по времени!
best-moves-beaten = Новый личный рекорд по ходам!
win-last-board = Это только для последнего поля.
friend-score =
    Ваш друг: { $was_aided ->
        [yes] { $score }, с помощью.
       *[no] { $score }.
    }
beat-both = Победа по времени и по ходам!
beat-moves = У вас меньше ходов!
beat-time = Вы быстрее!
beat-tie = Ничья!
beat-neither = Попробуйте ещё раз побить этот результат.
day-score-is-first = Результат дня — ваш первый: { $score }.
day-score-unsaved = Результат дня не сохранён.
try-again = Ещё раз
watch-friend = Смотреть игру друга
share-title = Вызов другу
share-offer = Друг получит это поле и попробует побить ваш результат: { $score }.
include-my-photo = Добавить моё фото
include-friend-s-photo = Добавить фото друга
link-to-share = Ссылка для друга
send-link = Отправить ссылку
copy-link = Копировать ссылку
share-text = { $score }. Сможешь лучше?
day-text = Результат дня для чата
share-day =
    Rearrange, { day-and-month }: { $stars } { move-count } за { $days ->
        [0] { $time }.
       *[other] { $time }. { $days } { days-in-a-row }.
    }
share-day-copied = Текст скопирован: вставьте его в чат.
share-sent = Ссылка отправлена.
share-copied = Ссылка скопирована: вставьте её в сообщение.
share-without-photo = Без фото друг получит рисунок.
share-packing = Подготовка фото…
share-with-photo = В ссылке маленькая копия фото. Её увидит любой, кто получит ссылку, и любое приложение, которое её передаёт.
share-photo-too-big = Фото слишком велико для ссылки.
share-no-score = У игры нет результата: в ссылке только поле.
share-too-long = Игра слишком длинная: в ссылке только поле.
moving-and-the-clock = Ходы и время
keeping-results = Экспорт и импорт результатов
pushes = Сдвиги
count = Счёт ходов
count-single = По плиткам
count-multi = По сдвигам
move-list =
    .aria-label = Ваши ходы
go-back-to-move = К ходу { $number }: { $notation }
results = Результаты
results-for = Результаты: { $rules }
results-unreadable = Не удалось прочитать результаты.
results-unsaved = Сбой хранилища: новые результаты не сохранены, сделайте экспорт.
retry = Ещё раз
average-of = Среднее из
average-now = Сейчас
average-best = Лучшее
dnf = DNF
best-time = Лучшее время
fewest-moves = Минимум ходов
attempts = Попытки
this-session = Эта сессия
mean-splits =
    .aria-label = Средние сплиты
mean-of = Среднее (сборок: { $solves })
result-numbered = №{ $number }  { $score }
result-dnf = DNF, { move-count }
result-beside-shortest =
    { move-count }, { $is_proved ->
        [yes] минимум
       *[no] известный минимум
    } { $best }
result-multi = сдвигов: { $moves }
result-seconds = { $time } с
result-pace = { $pace } пл./с
earlier-sessions = Другие сессии
delete = Удалить
restore-result = Вернуть последний удалённый
splits-by = Сплиты
splits-by-rows = По рядам
splits-by-fringe = По слоям
splits-by-grids = По блокам
new-session = Новая сессия
session-begun = Начата новая сессия. Старые результаты сохранены.
undo-new-session = К прошлой сессии
averages-of-session = Средние
session-present = Эта сессия
session-first = Первая сессия
session-from = Сессия от { $date }
resume-session = Продолжить эту сессию
session-resumed = Новые результаты идут в эту сессию.
show-older-results = Показать старые результаты
show-results-of = Показать результаты
chart-of-moves = Последние сборки ({ $count }), ходов: от { $best } до { $worst }.
chart-of-times = Последние сборки ({ $count }): от { $best } до { $worst } с.
results-help = Зачёт идёт с кнопки «Скрамбл». «Подсказка», «Решить», «Отменить», уход со страницы или перезапуск дают DNF (не собрано). Время в секундах.
results-keeping = Результаты есть только в этом браузере, и он может их стереть: Safari — через 7 дней без посещений. Сделайте экспорт или сохраните копию в настройках на главной.
result-deleted = Результат { $number } удалён.
result-restored = Результат возвращён.
nothing-to-restore = Возвращать нечего.
result-not-read = Сбой хранилища. Не удалось прочитать результат: попробуйте снова.
result-not-deleted = Сбой хранилища. Не удалось удалить результат: попробуйте снова.
result-not-restored = Сбой хранилища. Не удалось вернуть результат: попробуйте снова.
result-unreadable =
    Результат { $cause ->
        [newer] из более новой версии Rearrange.
       *[damaged] повреждён.
    }
export-results = Экспорт результатов
export-csv = Экспорт CSV
import-results = Импорт результатов
transfer-progress =
    .aria-label = Ход импорта или экспорта
transfer-running = Ещё идёт импорт или экспорт: попробуйте позже.
exporting = Экспорт…
exported = В файле { result-count }.
exported-but-some = В файле { result-count }. Ещё { $left_out } эта версия не читает.
exported-partly = Не удалось прочитать хранилище, в файле только { result-count }: попробуйте снова.
exported-nothing = Не удалось прочитать хранилище, экспорт отменён: попробуйте снова.
export-refused = Браузер не создал файл.
importing = Импорт…
new-result-count = новых результатов: { $results }
imported =
    Добавлено { new-result-count } { $known ->
        [0] ({ $groups }).
       *[other] ({ $groups }), уже было: { $known }.
    }
imported-nothing-new =
    Новых результатов { $known ->
        [0] нет.
       *[other] нет, уже было: { $known }.
    }
imported-group = { $rules } — { $results }
imported-more = другие
imported-finishes = DNF заменено сборками: { $results }.
import-clashes = Пропущено результатов с занятым id: { $results }. Ваши сохранены.
import-too-big = Файл «{ $name }» больше 256 МБ: импорт отменён.
import-unreadable = Не удалось прочитать «{ $name }»: импорт отменён.
import-not-stored = Хранилище браузера недоступно или заполнено: импорт «{ $name }» отменён.
import-foreign = Файл «{ $name }» — не копия и не результаты Rearrange: импорт отменён.
import-bad-version =
    Файл «{ $name }» { $cause ->
        [newer] из более новой версии Rearrange
       *[damaged] повреждён
    }: импорт отменён.
import-cut = Файл «{ $name }» повреждён (нет конца): импорт отменён.
import-malformed = Файл «{ $name }» повреждён (не JSON после байта { $byte }): импорт отменён.
import-bad-result = Файл «{ $name }» повреждён (результат { $number }: { $cause }): импорт отменён.
flaw-form = части данных нет или тип не тот
flaw-rules = цель или режим неизвестны
flaw-times = нужно время для каждого хода
flaw-id = в id должно быть от 1 до 64 простых знаков
flaw-date = дата вне диапазона
flaw-unsolvable = поле не собрать
flaw-moves = ходы невозможны или не по порядку времени
flaw-unfinished = время есть, но ходы не собирают поле
flaw-nothing-to-solve = поле собрано до первого хода
flaw-too-fast = время меньше, чем у последнего хода
paste-a-solve = Вставить сборку
scramble-and-solution = Скрамбл и решение
review-it = Разобрать
solve-too-long = В сборке больше 50 000 ходов или 200 000 знаков.
solve-has-no-moves = Запишите поле, потом ходы, например 1 2/0 3 и L.
review-title = Разбор игры
replay-board =
    .aria-label = Повтор
replay-back = Назад
replay-next = Далее
replay-play = Повтор
replay-pause = Пауза
replay-speed =
    .aria-label = Скорость повтора
split = Сплит
split-best = Решатель, с начала сплита
split-spare = Лишние ходы
split-verdicts = Сплиты и лучшие найденные решения (минимум не доказан).
review-counts-pushes = Каждый сдвиг — один ход.
replay-slider =
    .aria-label = Позиция
try-again-from-here = Ещё раз отсюда
puzzle-to-review = Поле для разбора
board-of-series = { $number }. { $rules }: { $score }
board-of-series-unfinished = { $number }. { $rules }: не собрано
stages =
    .aria-label = Этапы
stage = Этап
stage-player =
    { $player ->
        [you] Вы
        [friend] Друг
       *[unknown] Ходы
    }
stage-tutor = Учитель
stage-unfinished = { $stage }, не собрано
practise = Учиться
practise-stage = Тренировка: { $stage }
distances-caption = Сколько оставалось до цели после каждого хода. Точки — ошибки.
splits =
    .aria-label = Сплиты
game-as-text = Эта игра текстом
copy-text = Копировать текст
copied = Скопировано.
show-more-mistakes = Показать ещё ошибки
player =
    { $player ->
        [you] Вы
        [friend] Ваш друг
        [solver] Решатель
       *[unknown] Игрок
    }
made-all = { player }: { move-count }
made-and-stopped = { player }: { move-count }, не собрано
made-by-solver = Решатель: { move-count }
made-with-solver = { player }: { move-count }, решатель: { $played }
review-analysing = { $made }. Анализ… { $percent }%
review-shortest = { $made }; минимум — { $best }.
review-shortest-found = { $made }; найденный минимум — { $best }.
review-unproved = { $made }; найденный минимум — { $best }, он не доказан (нижняя граница: { $bound }).
review-flawless = Каждый ход вёл к цели!
review-too-big = Поле слишком велико, чтобы проверить каждый ход.
review-no-proof = Доказанных ошибок нет.
review-mistakes = Ходов, уводящих от цели: { $moves }.
review-mistakes-at-least = Ходов, уводящих от цели: как минимум { $moves }.
position-start = В начале
position-after = После хода { $number } из { $total }
position-unknown = { $place }.
position-proved = { $place }: до цели { move-count }.
position-bounded = { $place }: ходов до цели — от { $least } до { $most }.
then-slid = { player }, следующий ход: { $played }.
then-slid-wrongly = { player }, следующий ход: { $played }. Лучше: { $better }.
then-slid-when-solved = { player }, следующий ход: { $played }, но поле уже собрано.
mistake = Ход { $number }: { $played }. Лучше: { $better }.
mistake-when-solved = Ход { $number }: { $played }. Лучше остановиться: поле уже собрано.
