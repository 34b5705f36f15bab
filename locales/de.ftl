### German. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] nach oben
        [down] nach unten
        [left] nach links
       *[right] nach rechts
    }
slide = Stein { $tile } { direction }
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
solved =
    { $moves ->
        [one] In { $moves } Zug gelöst!
       *[other] In { $moves } Zügen gelöst!
    }
monkey = Affe
hole = Lücke
blank-tile = Stein
tile = Stein { $tile }
tile-that-slides = Stein { $tile }, kann { $ways }
either-way = { $first } oder { $second }
move-toward-hole = Schiebe { direction }

language-name = Deutsch
language = Sprache
language-automatic = Wie im Browser
page-title = Rearrange: das Schiebepuzzle
page-title-solver = Rearrange: Löse mein Puzzle

two-sentences = { $first } { $second }
day-score =
    { $was_aided ->
        [yes] { $score }, mit Hilfe
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size } mit { $holes } Lücken
    }
rules-with-detail = { $rules }, { $detail }
marathon-of = { $boards }er-Marathon
goal-rows = Reihen
goal-hole-first = Lücke zuerst
goal-snake = Schlange
goal-spiral = Spirale
goal-custom = Eigenes
mode-single = Einzel
mode-marathon = Marathon
mode-relay = Staffel
mode-fewest-moves = Wenigste Züge
mode-blindfold = Blind
score-in-seconds = { move-count } in { $time } Sekunden
score-in-minutes = { move-count } in { $time }
time-and-moves = { $time } s, { move-count }
row-name = Reihe { $number }
column-name = Spalte { $number }
fringe-name = Fringe { $number }
grid-name = Block { $number }
sort-name = { $size } sortieren
last-three = Die letzten drei
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
result-count =
    { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    }
close = Schließen
review = Analyse
share = Teilen
earlier-days = Frühere Tage
learn-to-solve = Lösen lernen
cards-and-words = Karten und Wörter
not-copied = Der Browser konnte nicht kopieren. Der Text ist markiert: Kopiere ihn selbst.

failure-title = Rearrange läuft nicht mehr
failure-crashed = Im Spiel ist etwas schiefgegangen. Lade neu, dann geht es beim letzten gespeicherten Zug weiter.
failure-not-loaded = Das Spiel konnte nicht geladen werden: Prüfe die Verbindung und lade neu.
failure-no-webassembly = Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. In Safari liegt das am Blockierungsmodus: Nimm diese Website davon aus und lade neu.
reload = Neu laden

home-title =
    .aria-label = Rearrange: Puzzle spielen
for-teachers = Für Lehrkräfte und Programmierer
daily-puzzle = Tagespuzzle
daily-done = Geschafft: { $score }
continue = Weiterspielen
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }, bisher { move-count }
    }
home-sizes =
    .aria-label = Neues Spiel
home-ways =
    .aria-label = Weitere Spielarten
your-photo = Dein Foto
classic-puzzle = Klassisches 8er-Puzzle
earlier-month =
    .aria-label = Voriger Monat
later-month =
    .aria-label = Nächster Monat
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { $is_on_time ->
        [yes] { day-and-month }, geschafft: { $score }, { win-stars }
       *[no] { day-and-month }, nachgeholt: { $score }, { win-stars }
    }
days-key = Ein grauer Tag mit Sternen wurde nachgeholt und zählt nicht für die Serie.
unfinished-games = Offene Spiele
remove-game = Entfernen: { $title }, { move-count }
remove-all = Alle entfernen
show-more-games = Mehr zeigen
games-removed =
    { $count ->
        [one] { $count } Spiel entfernt.
       *[other] { $count } Spiele entfernt.
    }
games-not-brought-back = Der Browserspeicher ist gesperrt oder voll: Nicht alle Spiele konnten zurückgeholt werden.

journey = Reise
level-name = Level { $number }
play-level = Level { $number } spielen
level-with-stars = { level-name }: { win-stars }
journey-stars = { $stars } von { $most } Sternen
journey-progress =
    .aria-label = Geschaffte Level
next-level = Nächstes Level
journey-end = Deine Reise ansehen
offer-lesson = Lerne den Trick: { $title }
back-to-journey = Zurück zur Reise

settings = Einstellungen
open-settings =
    .aria-label = Einstellungen
    .title = Einstellungen
backup-help = Ein Backup ist eine Datei mit all deinen Spielen, Tagen, Leveln, Ergebnissen und Fotos. Wenn du es lädst, wird nur ergänzt und nichts entfernt.
save-backup = Backup speichern
restore-backup = Backup laden
open-backups = Backups
backup-advice = Dieser Browser könnte deine Serie löschen. Speichere zur Sicherheit ein Backup.
app-would-start-empty = Wenn du Rearrange zum Home-Bildschirm hinzufügst, startet die App leer. Speichere hier ein Backup und lade es dort.
app-starts-empty = Diese App startet leer, getrennt von Safari. Um deine Spiele mitzunehmen, speichere in Safari ein Backup und lade es hier unter „Einstellungen“.
data-may-be-cleared = Dieser Browser hat nicht zugesagt, die Spieldaten zu behalten.
ask-to-keep-data = Darum bitten
data-kept =
    { $is_kept ->
        [yes] Der Browser behält die Spieldaten.
       *[no] Der Browser hat nicht zugesagt, die Spieldaten zu behalten: Speichere ab und zu ein Backup.
    }
backup-saving = Backup wird gespeichert…
backup-saved = Das Backup liegt in deinen Downloads.
backup-unreadable = Der Browserspeicher konnte nicht gelesen werden, es wurde kein Backup gespeichert. Versuch es noch mal.
backup-too-big = „{ $name }“ ist größer als 4 GB. Nichts wurde importiert.
backup-bad-item = „{ $name }“ ist beschädigt (etwa bei Byte { $byte }). Nichts wurde importiert.
restored = Neu aus dem Backup: { $added }.
restored-nothing = Nichts Neues im Backup: Alles war schon da.
restore-failed = Der Browserspeicher ist gesperrt oder voll: Das Backup wurde nicht ganz geladen.
restored-days =
    { $count ->
        [one] { $count } Tagesergebnis
       *[other] { $count } Tagesergebnisse
    }
restored-games =
    { $count ->
        [one] { $count } offenes Spiel
       *[other] { $count } offene Spiele
    }
restored-photos =
    { $count ->
        [one] { $count } Foto
       *[other] { $count } Fotos
    }
restored-lessons =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }
restored-levels = Sterne für { $count } Level
restored-settings = deine Einstellungen
restored-unreadable =
    { $count ->
        [one] { $count } für diese Version unlesbarer Eintrag
       *[other] { $count } für diese Version unlesbare Einträge
    }

views =
    .aria-label = Ansichten
view-play = Spielen
view-speed = Speed
view-classic = Klassisch
moves = Züge
time = Zeit
time-ranked = Gewertete Zeit
time-unranked = Ohne Wertung
moves-per-second = Züge/s
show-whole-picture =
    .aria-label = Das ganze Bild zeigen
puzzle =
    .aria-label = Puzzle
banner-today = Das Puzzle von heute
banner-day = Das Puzzle vom { day-and-month }
banner-challenge = Zu schlagen: { $score }
banner-lesson = Lektion { $number } von { $count }: { $title }
banner-practice = Übung
finish = Fertig
swap-tiles = { $first } und { $second } tauschen
use-goal = Ziel „{ $goal }“ wählen

loading = Wird geladen…
not-loaded = Drücke zum Start „Puzzle laden“.
in-order-play = Drücke „Neues Spiel“, um die Steine zu mischen.
in-order-speed = Drücke zum Start „Scramble“ oder die Leertaste.
in-order-classic = Drücke „Mischen“ oder „Scramble“, um die Steine zu mischen.
under-way-play = Tippe auf einen Stein, um ihn in die Lücke zu schieben.
game-paused = Das Spiel macht Pause.
under-way = Schiebe alle Steine wieder an ihren Platz.
blindfold-looking = Die Uhr läuft. Beim ersten Zug werden die Steine verdeckt.
blindfold-solving = Drücke Enter, wenn du meinst, es ist gelöst.
unsolvable = Dieses Brett ist erst lösbar, wenn zwei Steine getauscht werden.
solved-with-help =
    { $moves ->
        [one] In { $moves } Zug gelöst, mit Hilfe.
       *[other] In { $moves } Zügen gelöst, mit Hilfe.
    }
solved-by-solver =
    { $moves ->
        [one] In { $moves } Zug gelöst, vom Computer.
       *[other] In { $moves } Zügen gelöst, vom Computer.
    }
solved-partly-by-solver =
    { $moves ->
        [one] In { $moves } Zug gelöst, davon { $played } vom Computer.
       *[other] In { $moves } Zügen gelöst, davon { $played } vom Computer.
    }
your-time = Deine Zeit: { $time } s.
scrambled = Gemischt: Die Uhr startet beim ersten Zug.
last-game-back = Dein letztes Spiel ist wieder da.
false-claim = Nicht gelöst: So liegen die Steine.
shuffling = Wird gemischt…
tile-moved = Stein { $tile } { direction }.
choose-hole = Wähle eine Lücke für Stein { $tile }.
cancelled = Abgebrochen.
keys-use-hole = Die Tasten gelten für die Lücke in Reihe { $row }, Spalte { $column }.
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
nothing-to-solve-play = Alle Steine sind am Platz: Drücke „Neues Spiel“.
nothing-to-solve = Alle Steine sind am Platz: Mische sie zum Spielen.
solve-filed-as-dnf = Der gewertete Solve zählt als DNF.
last-solve-filed-as-dnf = Der letzte Solve zählt als DNF.
no-longer-ranked = Dieser Solve wird nicht mehr gewertet: „Scramble“ startet einen, der zählt.
unsolvable-for-goal =
    { $has_other_goal ->
        [yes] Dieses Brett ist für das Ziel „{ $goal }“ nicht lösbar: Tausche { $first } und { $second } oder wähle ein anderes Ziel.
       *[no] Dieses Brett ist für das Ziel „{ $goal }“ nicht lösbar: Tausche { $first } und { $second }.
    }
stuck-not-beside = Stein { $tile } sitzt fest: Wähle einen neben einer Lücke.
stuck-not-in-line = Stein { $tile } sitzt fest: Wähle einen in der Reihe oder Spalte einer Lücke.
stuck-wrong-way = Stein { $tile } kann nicht dorthin: Ziehe ihn zu einer Lücke.

seeking = Der kürzeste Weg wird gesucht…
searching =
    .aria-label = Suche läuft
solver-starting = Die Suche startet…
search-progress = Beste Zugzahl bisher: { $best }. Untergrenze: { $bound }.
solver-failed = Die Suche konnte nicht starten: Prüfe die Verbindung und versuch es noch mal.
hint-given =
    { $proof ->
        [proved] Schiebe { slide }: noch { move-count } (nachweislich optimal).
        [unproved] Schiebe { slide }: noch { move-count } (bester Fund, ohne Nachweis).
       *[unsaid] Schiebe { slide }: noch { move-count }.
    }
playing-solution =
    { $proof ->
        [proved] Die Lösung läuft: { move-count } (nachweislich optimal).
        [unproved] Die Lösung läuft: { move-count } (bester Fund, ohne Nachweis).
       *[unsaid] Die Lösung läuft: { move-count }.
    }
playback-paused = Pause: Drücke „Schritt“ oder „Abspielen“.
playback-stopped = Gestoppt: Du bist dran.
playback-speed = Tempo
playback-slider =
    .title = Wie schnell die Lösung läuft
playback-pause = Pause
playback-play = Abspielen
playback-step = Schritt
playback-stop = Stopp

controls =
    .aria-label = Steuerung
load-puzzle = Puzzle laden
shuffle = Mischen
scramble = Scramble
mode = Modus
boards = Bretter
shuffle-steps = Schritte beim Mischen
bad-steps = Die Schrittzahl muss eine ganze Zahl von 1 bis 20 sein.
background-color = Hintergrundfarbe
color-field =
    .placeholder = z. B. skyblue
bad-color = { $color } ist keine gültige Farbe: Versuch skyblue oder #ffd76a.
remove-color = Farbe entfernen
new-game = Neues Spiel
hint = Tipp
pause = Pause
resume = Weiterspielen
change-puzzle = Puzzle ändern
sheet-done = Fertig
teach-me = Anleitung
solve = Lösen
undo = Zurück
redo = Wiederholen
show-moves = Züge zeigen
sizes =
    .aria-label = Größe
board-size = Brettgröße
back-to-last-game = Zum letzten Spiel
sound = Ton
hide-clock = Uhr ausblenden
slide-whole-rows = Ganze Reihen schieben
move-on-hover = Schieben ohne Klick
how-to-play = So geht’s
how-to-play-text = Tippe auf einen Stein oder ziehe ihn, um ihn in die Lücke zu schieben. Am Ende soll das Brett aussehen wie das kleine Bild.
key-space = Leertaste
key-control = Strg
key-use-arrows = Stein in diese Richtung schieben (oder W, A, S, D)
key-use-next-hole = Nächste Lücke wählen
key-use-space-classic = Gelöstes Brett mischen
key-use-undo = Zug zurücknehmen
key-use-redo = Zug wiederholen

size-and-sharing = Größe und Teilen
more-sizes =
    .aria-label = Weitere Größen
rows = Reihen
columns = Spalten
holes = Lücken
bad-number = „{ $field }“ muss eine ganze Zahl von { $low } bis { $high } sein.
goal = Ziel
board = Brett
set-board = Brett aufbauen
second-board-is-goal = Der Text enthält zwei Bretter: Das erste ist aufgebaut, das zweite ist sein Ziel.
second-board-is-no-goal = Der Text enthält zwei Bretter, aber das zweite kann nicht das Ziel sein: Es hat eine andere Größe oder andere Steine.
board-file = Brett-Datei
board-file-unreadable = „{ $name }“ konnte nicht gelesen werden.
board-file-unusable = „{ $name }“ ist nicht verwendbar.
link-to-board = Link zu diesem Brett
copy = Kopieren
link-copied = Der Link ist kopiert.

fault-at-line = Das Brett in Zeile { $line } ist fehlerhaft. { $cause }
fault-rows = Ein Brett hat 2 bis 32 Reihen, nicht { $count }.
fault-columns = Ein Brett hat 2 bis 32 Spalten, nicht { $count }.
fault-holes = Ein { $size }-Brett hat 1 bis { $most } Lücken, nicht { $count }.
fault-uneven-row =
    { $needs ->
        [one] Reihe { $row } braucht { $needs } Feld, hat aber { $has }.
       *[other] Reihe { $row } braucht { $needs } Felder, hat aber { $has }.
    }
fault-no-hole = Das Brett hat keine Lücke: Schreibe 0 für das leere Feld.
fault-no-tile = Das Brett hat nur Lücken und keinen Stein.
fault-twice = Stein { $tile } ist doppelt, und Stein { $missing } fehlt.
fault-too-high = Die { $tile } ist zu groß für dieses Brett, und Stein { $missing } fehlt.
fault-empty = Hier steht kein Brett: Schreibe Reihen wie 1 2 3/4 5 6/7 8 0.
fault-wrong-count = Ein { $size }-Brett braucht { $needs } Zahlen, nicht { $has }.
fault-not-a-number = „{ $text }“ ist kein Stein: Schreibe eine ganze Zahl oder 0 für eine Lücke.
fault-huge-number = „{ $text }“ ist zu groß für einen Stein: Trenne die Zahlen mit Leerzeichen.
fault-not-square =
    Eine Liste der Länge { $count } ergibt kein quadratisches Brett: { $lacks ->
        [spaces] Trenne die Zahlen mit Leerzeichen und die Reihen mit /.
        [hole] Schreibe 0 für die Lücke und trenne die Reihen mit /.
       *[rows] Trenne die Reihen mit / oder Zeilenumbrüchen.
    }
fault-other-size = Die Überschrift nennt { $stated }, aber das Brett ist { $found }.
fault-several = Der Text enthält { $count } Bretter statt nur eines.
fault-side-by-side = Das sieht aus wie zwei Bretter nebeneinander: Schreibe sie untereinander.
fault-either-end = Eine Zahl ist zu viel, wohl die „{ $text }“ am Anfang oder am Ende: Entferne eine.
fault-lost-zero = „{ $text }“ hat keine Lücke. Tabellenprogramme entfernen führende Nullen: Ergänze die 0.
fault-sheet-error = { $text } ist ein Fehlerwert aus einer Tabelle und kein Brett.
fault-pddl = Das ist PDDL und wird nicht gelesen: Schreibe die Steine als Reihen von Zahlen.
fault-link = Das ist ein Link und kein Brett: Öffne ihn und kopiere die Zahlen.
fault-only-moves = Das sind Züge ohne Brett: Gib das Brett an, mit dem sie beginnen.
fault-hash-hole = Ein # beginnt einen Kommentar und kann nicht die Lücke sein: Schreibe 0 oder _.
fault-too-long = Der Text ist zu lang: über eine Million Zeichen.
fault-binary = Das ist kein reiner Text.
fault-rule-or-holes = Die zweite Zeile kann eine Linie oder eine Reihe von Lücken sein: Schreibe --- für eine Linie oder 0 für eine Lücke.
fault-unpaired = Die Klammern des Bretts passen nicht zusammen.
fault-outside-brackets = „{ $text }“ steht außerhalb der Klammern der Reihen.
fault-move =
    Zug { $number }, „{ $text }“, { $fault ->
        [malformed] ist kein Zug: Schreibe U, D, L oder R, wie in U L2.
        [no-tile] braucht seinen Stein, wie in 6U, denn es gibt mehrere Lücken.
        [ambiguous] braucht seine Richtung, wie in 6U, denn der Stein hat zwei Wege.
       *[illegal] ist an dieser Stelle nicht möglich.
    }
fault-backward = Der Weg ist verkehrt herum: Er muss vom Start zum Ziel führen.
fault-jump = Kein Zug führt von { $from } zum nächsten Brett, { $to }.
fault-unsolvable = Dieses Brett ist so nicht lösbar: Tausche { $first } und { $second }.

link-bad-goal = Der Link ist beschädigt. Sein Ziel ist nicht rows, hole-first, snake, spiral oder ein Brett seiner Größe.
link-bad-view = Der Link ist beschädigt. Seine Ansicht ist nicht play, speed oder classic.
link-bad-size = Der Link ist beschädigt. Seine Größe liegt nicht zwischen 2x2 und 32x32.
link-bad-date = Der Link ist beschädigt. Sein Datum hat nicht die Form 2027-01-31.
link-bad-level = Der Link ist beschädigt. Sein Level liegt nicht zwischen 1 und { $count }.
link-bad-board = Der Link ist beschädigt. { $cause }
link-cut = Der Link ist beschädigt. Vielleicht wurde er abgeschnitten: Lass ihn dir noch mal schicken.
link-unearned = Der Link ist beschädigt. Seine Züge lösen das Brett nicht in der genannten Zeit.
link-too-long = Der Link ist zu lang: über 30.000 Zeichen.
link-newer = Der Link stammt aus einer neueren Version von Rearrange: Geh online, lade neu und öffne ihn noch mal.
link-game-gone = Das Spiel ist hier nicht gespeichert: Es wurde beendet oder entfernt oder liegt auf einem anderen Gerät.
link-from-disk = Diese Seite ist eine Datei auf diesem Computer, daher funktioniert der Link nur hier.
link-to-this-computer = Diese Seite läuft auf deinem Computer, daher funktioniert der Link nur hier.
link-too-long-for-discord = Der Link ist zu lang für Discord (höchstens 2.000 Zeichen).
link-too-long-for-both = Der Link ist zu lang für Telegram und Discord: Sende ihn anders, etwa per E-Mail.
link-day-to-come = Dieser Tag kommt erst noch. Hier ist das Puzzle von heute.
link-lost-photo = Der Link wurde abgeschnitten und das Foto fehlt, daher zeigen die Steine Zahlen.
link-photo-damaged = Das Foto im Link ist beschädigt, daher zeigen die Steine Zahlen.

storage-failing = Der Browserspeicher ist gesperrt oder voll: Du kannst weiterspielen, aber beim Neuladen geht dein Stand verloren.
game-not-saved = Dieses Spiel wird nicht gespeichert.
data-set-aside =
    Einige gespeicherte Daten { $cause ->
        [newer] stammen aus einer neueren Version von Rearrange
       *[damaged] sind beschädigt
    } und wurden beiseitegelegt.
photo-set-aside =
    Ein gespeichertes Bild { $cause ->
        [newer] stammt aus einer neueren Version von Rearrange
       *[damaged] ist beschädigt
    } und wurde beiseitegelegt.
result-set-aside =
    Ein gespeichertes Ergebnis { $cause ->
        [newer] stammt aus einer neueren Version von Rearrange
       *[damaged] ist beschädigt
    } und wurde beiseitegelegt.

photos-and-drawings = Fotos und Zeichnungen
picture = Bild
choose-a-file = Datei wählen
choose-a-photo = Foto wählen
photo-stays-here = Dein Foto bleibt auf diesem Gerät, solange du es nicht teilst.
photo-progress =
    .aria-label = Foto wird vorbereitet
gallery =
    .aria-label = Galerie
drawing-name =
    { $drawing ->
        [balloon] Ballon
        [reef] Riff
        [space] Weltall
        [fox] Fuchs
        [harbour] Hafen
        [castle] Burg
        [jungle] Dschungel
        [penguins] Pinguine
        [train] Eisenbahn
        [farm] Bauernhof
        [cat] Katze
        [lake] See
        [dinosaur] Dino
        [garden] Garten
        [robot] Roboter
        [teatime] Teestunde
        [owl] Eule
        [canal] Kanal
        [desert] Wüste
       *[vineyard] Weinberg
    }
vary-picture = Neue Zeichnung nach jedem Sieg
by-rows = Nach Reihen
by-fringe = Nach Fringe
by-grids = Nach Blöcken
photo-name =
    { $number ->
        [1] Dein Foto
       *[other] Foto { $number }
    }
remove-this-photo = Dieses Foto entfernen
bring-photo-back = Foto zurückholen
show-numbers = Zahlen zeigen
tiles-look-alike = Manche Steine sehen sich ähnlich, da helfen Zahlen.
numbers-turned-on = Manche Steine sehen sich ähnlich, daher sind die Zahlen an.
crop-preview =
    .aria-label = Vorschau des fertigen Puzzles
crop-help = Ziehe und zoome das Bild, bis der Ausschnitt passt.
crop-zoom = Zoom
crop-across = Waagerecht
crop-down = Senkrecht
photo-preparing = Bild wird vorbereitet…
photo-on-board = Dein Bild ist auf dem Brett.
photo-on-board-unsaved = Dein Bild ist auf dem Brett, konnte aber nicht gespeichert werden.
photo-removed = Das Foto ist entfernt.
photo-not-removed = Das Foto konnte nicht aus dem Browserspeicher entfernt werden. Versuch es noch mal.
photo-not-read = Dein Foto konnte nicht aus dem Browserspeicher gelesen werden. Öffne die Galerie und versuch es noch mal.
photo-too-many-bytes = „{ $name }“ ist zu groß: Wähle eine Datei mit höchstens 50 MB.
photo-too-many-pixels = „{ $name }“ ist zu groß: Wähle ein Bild mit höchstens 120 Megapixeln.
photo-is-heic = „{ $name }“ ist ein HEIC-Foto, das dieser Browser nicht lesen kann: Speichere es als JPEG.
photo-is-sealed = „{ $name }“ enthält Teile, die der Browser nicht kopiert: Speichere es als PNG.
photo-undecodable = „{ $name }“ ist kein Bild, das dieser Browser lesen kann: Versuch ein JPEG oder PNG.

aim-place = Bring die { $tile } an ihren Platz bei der Fahne.
aim-take-away = Die { $tile } ist zu früh hier und wäre der { $partner } im Weg. Bring die { $tile } erst mal weg zur Fahne.
aim-park-from-home =
    Die { $tile } scheint richtig zu liegen, aber die { $partner } kommt nicht vorbei. Parke die { $tile } erst mal { $line ->
        [column] auf der Fahne.
       *[row] in der Ecke.
    }
aim-park =
    Parke die { $tile } { $line ->
        [column] auf der Fahne
       *[row] in der Ecke
    }, damit sie zusammen mit der { $partner } an ihren Platz rücken kann.
aim-follow =
    Bring die { $tile } { $line ->
        [column] neben
       *[row] unter
    } die geparkte { $partner }, damit beide an ihren Platz rücken können.
aim-second-comes-in = Die { $first } ist am Platz, und die { $second } rückt nach.
aim-turn-in-by-luck = Glück gehabt: Die { $first } und die { $second } können von der anderen Seite an ihren Platz rücken.
aim-turn-in = Die { $first } und die { $second } können jetzt an ihren Platz rücken.
aim-circle = Schiebe die letzten drei Steine im Kreis, immer in dieselbe Richtung, bis alle am Platz sind.
tutor-slide = Schiebe die { $tile } { direction }.
one-tile = die { $tile }
either-tile = die { $first } oder die { $second }
side-of-tile =
    { $side ->
        [up] auf das Feld über der { $tile }
        [down] auf das Feld unter der { $tile }
        [left] auf das Feld links neben der { $tile }
       *[right] auf das Feld rechts neben der { $tile }
    }
tutor-walk = Bring die Lücke { side-of-tile }, ohne { $still } zu bewegen.
tutor-walk-round =
    Bring die Lücke { side-of-tile }, ohne { $still } zu bewegen. Führe die Lücke { $round ->
        [up] oben
        [down] unten
        [left] links
       *[right] rechts
    } an der { $tile } vorbei.
tutor-walk-exactly = Die Lücke muss auf einem besonderen Weg { side-of-tile }.
tutor-next = Jetzt: { slide }.
tutor-broken =
    Dieser Zug hat die fertige { $line ->
        [column] Spalte
       *[row] Reihe
    } { $number } durcheinandergebracht. Bring sie wieder in Ordnung.
tutor-broken-last-three = Dieser Zug hat die letzten drei durcheinandergebracht. Bring sie wieder in Ordnung.
tutor-disturbed = Die { $tile } sollte liegen bleiben: Geh nächstes Mal um sie herum.
tutor-finished = { $line }: geschafft!
tutor-solved = Alle Steine sind am Platz. Drücke „Neues Spiel“ für die nächste Runde.
tutor-no-method = Die Methode gilt für eine Lücke und das Ziel „Reihen“. Folge hier dem Pfeil: Er zeigt den kürzesten Weg.
tutor-unsolvable = Keine Methode löst dieses Brett, bevor zwei Steine getauscht werden.

lesson-title =
    { $number ->
        [1] Immer im Kreis
        [2] Ein Stein
        [3] Das Ende einer Reihe
        [4] Die letzten zwei Reihen
        [5] Ein ganzes 3×3
       *[6] Ein ganzes 4×4
    }
lesson-introduction =
    { $number ->
        [1] Tippe auf den Stein mit dem Pfeil. In einem Quadrat aus vier Feldern wandern die Steine im Kreis.
        [2] Die Fahne zeigt, wohin der umrahmte Stein gehört. Bring die Lücke vor ihn, schiebe ihn und führe die Lücke wieder um ihn herum.
        [3] Die letzten zwei Steine einer Reihe rücken zusammen an ihren Platz. Ein Stein mit Schloss wartet auf seinen Partner.
        [4] Fertige Steine wachsen zusammen. Löse die letzten zwei Reihen Spalte für Spalte, von links.
        [5] Erst die obere Reihe, dann die linke Spalte. Die letzten drei Steine laufen im Kreis. Schalte „Züge zeigen“ aus, dann zeigt eine gestrichelte Linie den Weg der Lücke.
       *[6] Eine Reihe und eine Spalte mehr. Kommt ihr letzter Stein zu früh, schiebe ihn erst aus dem Weg.
    }
lesson-conclusion =
    { $number ->
        [1] Gut gemacht! Immer im Kreis: So endet jedes Puzzle.
        [2] Gut gemacht! Lücke davor, schieben, außen herum: So bewegst du jeden Stein.
        [3] Gut gemacht! Einen parken, den anderen darunter, beide hineinschieben.
        [4] Gut gemacht! Die letzten zwei Reihen löst du Spalte für Spalte, von links.
        [5] Du hast ein ganzes 3×3 gelöst!
       *[6] Du hast ein 4×4 gelöst! Jede andere Größe geht genauso.
    }
lesson-done = geschafft
next-lesson = Nächste Lektion

solve-my-puzzle = Löse mein Puzzle
real-puzzle = Schritte für dieses Brett zeigen
draft-moved = Das Brett, das du bearbeitet hast, ist jetzt auf der Startseite unter „Löse mein Puzzle“.
solve-intro = Du kommst bei einem Schiebepuzzle nicht weiter, in der Hand oder in einem Spiel? Hier gibt es die Lösung, Zug für Zug.
photo-of-puzzle = Foto vom Puzzle
photo-advice = Zeige das ganze Brett, genau von oben. Ein Screenshot geht auch: Wähle ihn, füge ihn ein oder ziehe ihn hierher. Das Bild bleibt auf diesem Gerät.
type-it-in = Eintippen
start-over = Von vorn
typing-squares =
    .aria-label = Felder des Bretts
typing-square = Reihe { $row }, Spalte { $column }
typing-square-filled = { typing-square }: Stein { $tile }
typing-tap = Tippe auf das Feld, auf dem Stein { $tile } liegt.
typing-taken = Dort liegt schon Stein { $tile }. Drücke „Zurück“, um das zu ändern.
paste-instead = Brett als Text einfügen
reading-photo = Foto wird gelesen…
scan-no-board = Kein Brett gefunden. Ziehe die vier Punkte auf die äußeren Ecken der Steine und drücke „Einlesen“.
scan-drag-corners = Ziehe die vier Punkte auf die äußeren Ecken der Steine und drücke „Einlesen“.
scan-bad-corners = Die Punkte liegen über Kreuz oder zu nah beieinander. Ziehe jeden auf seine Ecke.
scan-failed = Das Foto konnte nicht gelesen werden: Prüfe die Verbindung und versuch es noch mal, oder tippe das Brett ein.
read-it = Einlesen
your-puzzle-photo =
    .alt = Dein Foto vom Puzzle
corner-top-left =
    .aria-label = Ecke oben links
corner-top-right =
    .aria-label = Ecke oben rechts
corner-bottom-right =
    .aria-label = Ecke unten rechts
corner-bottom-left =
    .aria-label = Ecke unten links
corners-help = Passt das Raster nicht, ziehe an den Ecken oder ändere die Reihen und Spalten.
tiles-show = Die Steine zeigen
tiles-show-numbers = Zahlen
tiles-show-picture = Ein Bild
goal-hole-top-left = Lücke oben links
goal-hole-bottom-right = Lücke unten rechts
goal-hole-top-right = Lücke oben rechts
goal-hole-bottom-left = Lücke unten links
entry-board =
    .aria-label = Dein Brett
check-numbers = Ist das dein Brett? Tippe auf zwei Steine, um sie zu tauschen.
check-picture = Ist das das fertige Bild? Tippe auf zwei Steine, um sie zu tauschen.
check-doubtful = Prüfe die Steine mit Fragezeichen genau. Tippe auf zwei Steine, um sie zu tauschen.
check-picked = Tippe jetzt auf das Feld, mit dem du tauschen willst.
check-solved = Dieses Brett ist schon gelöst.
check-unsolvable = Dieses Brett ist nicht lösbar. Sind { $first } und { $second } vertauscht?
check-unsolvable-picture = Dieses Bild ist nicht erreichbar. Sind die zwei markierten Steine vertauscht?
swap-marked-tiles = Markierte Steine tauschen
show-steps = Schritte zeigen
toy-not-saved = Der Browserspeicher ist gesperrt oder voll: Beim Neuladen geht dein Stand verloren.

steps-title = Schritte
step-of = { $number } von { $steps }
step-push-number =
    { $tiles ->
        [1] Schiebe die { $tile } { direction }.
       *[other] Schiebe die { $tile } { direction }, sodass sich { $tiles } Steine bewegen.
    }
step-push-picture =
    { $tiles ->
        [1] Schiebe einen Stein { direction }.
       *[other] Schiebe { $tiles } Steine { direction }.
    }
steps-done = Das war der letzte Schritt. Dein Puzzle ist gelöst!
steps-to-come =
    .aria-label = Die nächsten Schritte
step-next = Weiter
step-back = Zurück
one-tile-at-a-time = Immer nur ein Stein
step-pace =
    .aria-label = Zeit pro Schritt
step-seconds = { $seconds } s pro Schritt
print = Drucken
print-cut = Nur die nächsten { $steps } Schritte werden gedruckt.
play-it-here = Hier spielen
take-another-photo = Verzettelt? Mach ein neues Foto

win-stars = { $stars } von 3 Sternen
verdict-aided = Gut gemacht! Ohne Hilfe gibt es mehr Sterne.
verdict-hinted = Gut gemacht! Ohne Tipps wären das drei Sterne.
verdict-three-stars = Großartig!
verdict-two-stars = Gut gemacht! Drei Sterne gibt es für höchstens { move-count }.
verdict-one-star = Gelöst! Zwei Sterne gibt es für höchstens { move-count }.
win-shortest =
    { $moves ->
        [one] Es geht in { $moves } Zug.
       *[other] Es geht in { $moves } Zügen.
    }
win-is-shortest = Wir kennen keinen kürzeren Weg.
no-best-after-undo = Ein Spiel mit „Zurück“ zählt nicht als Rekord.
no-best-after-pause = Ein Spiel mit Pause zählt nicht als Rekord.
best-both = Neuer Rekord!
best-time-beaten = Neuer Rekord: So schnell warst du noch nie!
best-moves-beaten = Neuer Rekord: So wenige Züge hattest du noch nie!
win-last-board = Das gilt nur für das letzte Brett.
friend-score =
    { $was_aided ->
        [yes] Dein Freund: { $score }, mit Hilfe.
       *[no] Dein Freund: { $score }.
    }
beat-both = Du warst in beidem besser!
beat-moves = Du hast weniger Züge gebraucht!
beat-time = Du warst schneller!
beat-tie = Unentschieden!
beat-neither = Schaffst du es besser? Versuch es noch mal.
day-score-is-first = Für den Tag zählt dein erstes Ergebnis: { $score }.
day-score-unsaved = Das Tagesergebnis konnte nicht gespeichert werden.
try-again = Noch mal
watch-friend = Spiel deines Freundes ansehen

share-title = Freunde herausfordern
share-offer = Sie bekommen dieses Puzzle und müssen dein Ergebnis schlagen: { $score }.
include-my-photo = Mit meinem Foto
include-friend-s-photo = Mit dem Foto deines Freundes
link-to-share = Link zum Teilen
send-link = Link senden
copy-link = Link kopieren
share-text = Kannst du { $score } unterbieten?
day-text = Dein Tag, für den Chat
share-day =
    { $days ->
        [0] Rearrange, { day-and-month }: { $stars } { move-count } in { $time }.
       *[other] Rearrange, { day-and-month }: { $stars } { move-count } in { $time }. { $days } { days-in-a-row }.
    }
share-day-copied = Der Text ist kopiert: Füge ihn in einen Chat ein.
share-sent = Der Link ist unterwegs.
share-copied = Der Link ist kopiert: Füge ihn in eine Nachricht ein.
share-without-photo = Ohne das Foto bekommen sie eine Zeichnung.
share-packing = Foto wird verpackt…
share-with-photo = Im Link steckt eine kleine Kopie des Fotos. Wer den Link bekommt, kann sie sehen, ebenso jede App, die ihn überträgt.
share-photo-too-big = Das Foto passt nicht in den Link.
share-no-score = Dieses Spiel hat kein Ergebnis zum Schlagen, daher enthält der Link nur das Brett.
share-too-long = Dieses Spiel ist zu lang für einen Link, daher enthält der Link nur das Brett.

moving-and-the-clock = Steuerung und Uhr
keeping-results = Ergebnisse exportieren und importieren
pushes = Schübe
count = Zählweise
count-single = Pro Stein
count-multi = Pro Schub
move-list =
    .aria-label = Bisherige Züge
go-back-to-move = Zurück zu Zug { $number }: { $notation }
results = Ergebnisse
results-for = Ergebnisse für { $rules }
results-unreadable = Die gespeicherten Ergebnisse konnten nicht gelesen werden.
results-unsaved = Fehler im Browserspeicher: Die neuesten Ergebnisse sind nicht gespeichert. Exportiere sie.
retry = Noch mal
average-of = Schnitt aus
average-now = Aktuell
average-best = Bester
dnf = DNF
best-time = Bestzeit
fewest-moves = Wenigste Züge
attempts = Versuche
this-session = Diese Session
mean-splits =
    .aria-label = Splits im Mittel
mean-of =
    { $solves ->
        [one] Mittel aus { $solves } Solve
       *[other] Mittel aus { $solves } Solves
    }
result-numbered = #{ $number }  { $score }
result-dnf = DNF, { move-count }
result-beside-shortest =
    { $is_proved ->
        [yes] { move-count }, Optimum { $best }
       *[no] { move-count }, bester Fund { $best }
    }
result-multi =
    { $moves ->
        [one] { $moves } Schub
       *[other] { $moves } Schübe
    }
result-seconds = { $time } s
result-pace = { $pace } Steine/s
earlier-sessions = Andere Sessions
delete = Löschen
restore-result = Zuletzt gelöschtes zurückholen
splits-by = Splits nach
splits-by-rows = Reihen
splits-by-fringe = Fringe
splits-by-grids = Blöcken
new-session = Neue Session
session-begun = Eine neue Session hat begonnen. Die alten Ergebnisse bleiben.
undo-new-session = Zurück zur letzten Session
averages-of-session = Schnitte für
session-present = Aktuelle Session
session-first = Erste Session
session-from = Session vom { $date }
resume-session = Diese Session fortsetzen
session-resumed = Neue Ergebnisse zählen jetzt zu dieser Session.
show-older-results = Ältere Ergebnisse zeigen
show-results-of = Ergebnisse zeigen für
chart-of-moves = Deine letzten { $count } Solves, zwischen { $best } und { $worst } Zügen.
chart-of-times = Deine letzten { $count } Zeiten, zwischen { $best } und { $worst } s.
results-help = Ein Ergebnis beginnt mit „Scramble“. Durch „Tipp“, „Lösen“, „Zurück“, Verlassen der Seite oder Neustart wird es zum DNF (nicht beendet). Zeiten sind in Sekunden.
results-keeping = Die Ergebnisse liegen nur in diesem Browser, der sie löschen kann: Safari tut das nach sieben Tagen ohne Besuch. Exportiere sie oder speichere auf der Startseite unter „Einstellungen“ ein Backup.
result-deleted = Ergebnis { $number } ist gelöscht.
result-restored = Das Ergebnis ist wieder da.
nothing-to-restore = Es gibt kein Ergebnis mehr zum Zurückholen.
result-not-read = Fehler im Browserspeicher: Das Ergebnis konnte nicht gelesen werden. Versuch es noch mal.
result-not-deleted = Fehler im Browserspeicher: Das Ergebnis konnte nicht gelöscht werden. Versuch es noch mal.
result-not-restored = Fehler im Browserspeicher: Das Ergebnis konnte nicht zurückgeholt werden. Versuch es noch mal.
result-unreadable =
    { $cause ->
        [newer] Das Ergebnis stammt aus einer neueren Version von Rearrange.
       *[damaged] Das Ergebnis ist beschädigt.
    }

export-results = Ergebnisse exportieren
export-csv = CSV exportieren
import-results = Ergebnisse importieren
transfer-progress =
    .aria-label = Fortschritt von Import oder Export
transfer-running = Ein Import oder Export läuft noch. Versuch es danach noch mal.
exporting = Export läuft…
exported = { result-count } exportiert.
exported-but-some = Die Datei enthält { result-count }. Ausgelassen, weil für diese Version unlesbar: { $left_out }.
exported-partly = Die gespeicherten Ergebnisse konnten nicht gelesen werden, daher enthält die Datei nur { result-count }. Versuch es noch mal.
exported-nothing = Die gespeicherten Ergebnisse konnten nicht gelesen werden, daher wurde nichts exportiert. Versuch es noch mal.
export-refused = Der Browser konnte die Datei nicht erstellen.
importing = Import läuft…
new-result-count =
    { $results ->
        [one] { $results } neues Ergebnis
       *[other] { $results } neue Ergebnisse
    }
imported =
    { $known ->
        [0] { new-result-count } importiert ({ $groups }).
       *[other] { new-result-count } importiert ({ $groups }). Schon vorhanden: { $known }.
    }
imported-nothing-new =
    { $known ->
        [0] Keine neuen Ergebnisse importiert.
       *[other] Keine neuen Ergebnisse importiert. Schon vorhanden: { $known }.
    }
imported-group = { $results } für { $rules }
imported-more = weitere
imported-finishes =
    { $results ->
        [one] { $results } DNF wurde durch einen beendeten Solve ersetzt.
       *[other] { $results } DNFs wurden durch beendete Solves ersetzt.
    }
import-clashes = { result-count } mit schon vergebener ID ausgelassen: Deine bleiben erhalten.
import-too-big = „{ $name }“ ist größer als 256 MB. Nichts wurde importiert.
import-unreadable = „{ $name }“ konnte nicht gelesen werden. Nichts wurde importiert.
import-not-stored = „{ $name }“ konnte nicht gespeichert werden: Der Browserspeicher ist gesperrt oder voll. Nichts wurde importiert.
import-foreign = „{ $name }“ ist kein Backup und keine Ergebnisdatei von Rearrange. Nichts wurde importiert.
import-bad-version =
    { $cause ->
        [newer] „{ $name }“ stammt aus einer neueren Version von Rearrange. Nichts wurde importiert.
       *[damaged] „{ $name }“ ist beschädigt. Nichts wurde importiert.
    }
import-cut = „{ $name }“ ist beschädigt (das Ende fehlt). Nichts wurde importiert.
import-malformed = „{ $name }“ ist beschädigt (kein JSON nach Byte { $byte }). Nichts wurde importiert.
import-bad-result = „{ $name }“ ist beschädigt (Ergebnis { $number }: { $cause }). Nichts wurde importiert.
flaw-form = ein Teil fehlt oder hat den falschen Typ
flaw-rules = Ziel oder Modus ist unbekannt
flaw-times = jeder Zug braucht eine Zeit
flaw-id = die ID besteht nicht aus 1 bis 64 einfachen Zeichen
flaw-date = das Datum ist ungültig
flaw-unsolvable = das Brett ist nicht lösbar
flaw-moves = die Züge sind nicht möglich oder zeitlich ungeordnet
flaw-unfinished = es hat eine Zeit, aber die Züge lösen das Brett nicht
flaw-nothing-to-solve = das Brett ist schon vor dem ersten Zug gelöst
flaw-too-fast = die Zeit ist kürzer als die des letzten Zugs

paste-a-solve = Solve einfügen
scramble-and-solution = Scramble und Lösung
review-it = Analysieren
solve-too-long = Der Solve ist zu lang: über 50.000 Züge oder 200.000 Zeichen.
solve-has-no-moves = Schreibe erst das Brett und dann die Züge, etwa 1 2/0 3 und L.
review-title = Spielanalyse
replay-board =
    .aria-label = Wiedergabe
replay-back = Zurück
replay-next = Weiter
replay-play = Abspielen
replay-pause = Pause
replay-speed =
    .aria-label = Tempo der Wiedergabe
split = Split
split-best = Computer, ab Split-Start
split-spare = Züge zu viel
split-verdicts = Die Splits neben den besten Lösungen, die der Computer gefunden hat (nicht nachweislich optimal).
review-counts-pushes = Jeder Schub zählt als ein Zug.
replay-slider =
    .aria-label = Stellung
try-again-from-here = Noch mal ab hier
puzzle-to-review = Puzzle für die Analyse
board-of-series = { $number }. { $rules }: { $score }
board-of-series-unfinished = { $number }. { $rules }: nicht beendet
stages =
    .aria-label = Etappen
stage = Etappe
stage-player =
    { $player ->
        [you] Du
        [friend] Freund
       *[unknown] Züge
    }
stage-tutor = Anleitung
stage-unfinished = { $stage }, nicht beendet
practise = Üben
practise-stage = Üben: { $stage }
distances-caption = So weit war das Ziel nach jedem Zug entfernt. Punkte sind Fehler.
splits =
    .aria-label = Splits
game-as-text = Dieses Spiel als Text
copy-text = Text kopieren
copied = Kopiert.
show-more-mistakes = Mehr Fehler zeigen
player =
    { $player ->
        [you] Du hast
        [friend] Dein Freund hat
        [solver] Der Computer hat
       *[unknown] Der Spieler hat
    }
made-all = { player } { move-count } gebraucht
made-and-stopped = { player } { move-count } gemacht und dann aufgehört
made-by-solver = Der Computer hat { move-count } gemacht
made-with-solver = { player } { move-count } gemacht, der Computer { $played }
review-analysing = { $made }. Analyse läuft… { $percent } %
review-shortest = { $made }; die kürzeste Lösung hat { $best }.
review-shortest-found = { $made }; die kürzeste gefundene Lösung hat { $best }.
review-unproved = { $made }; die beste gefundene Lösung hat { $best }, ist aber nicht nachweislich optimal (keine hat weniger als { $bound }).
review-flawless = Jeder Zug führte näher ans Ziel!
review-too-big = Das Brett ist zu groß, um jeden Zug zu prüfen.
review-no-proof = Kein Fehler war nachweisbar.
review-mistakes =
    { move-count } { $moves ->
        [one] führte
       *[other] führten
    } vom Ziel weg.
review-mistakes-at-least = Mindestens { review-mistakes }
position-start = Am Start
position-after = Nach Zug { $number } von { $total }
position-unknown = { $place }.
position-proved = { $place }: noch { $moves }.
position-bounded = { $place }: noch { $least } bis { $most }.
then-slid = { player } dann { $played } geschoben.
then-slid-wrongly = { player } dann { $played } geschoben, besser war aber { $better }.
then-slid-when-solved = { player } dann { $played } geschoben, dabei war das Brett schon gelöst.
mistake = Zug { $number }: { $played }. Besser: { $better }.
mistake-when-solved = Zug { $number }: { $played }. Besser: aufhören, das Brett war schon gelöst.
