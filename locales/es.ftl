### Spanish. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] hacia arriba
        [down] hacia abajo
        [left] hacia la izquierda
       *[right] hacia la derecha
    }
slide = ficha { $tile } { direction }
move-count =
    { $moves ->
        [one] { $moves } movimiento
        [many] { $moves } de movimientos
       *[other] { $moves } movimientos
    }
solved = ¡Resuelto en { move-count }!
monkey = Mono
hole = Hueco
blank-tile = Ficha
tile = Ficha { $tile }
tile-that-slides = Ficha { $tile }, se desliza { $ways }
either-way = { $first } o { $second }
move-toward-hole = Mover { direction }

language-name = Español
language = Idioma
language-automatic = El del navegador
page-title = Rearrange: el rompecabezas deslizante
page-title-solver = Rearrange: resuelve mi rompecabezas

two-sentences = { $first } { $second }
day-score =
    { $was_aided ->
        [yes] { $score }, con ayuda
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size } con { $holes } huecos
    }
rules-with-detail = { $rules }, { $detail }
marathon-of = Maratón de { $boards }
goal-rows = Filas
goal-hole-first = Hueco primero
goal-snake = Serpiente
goal-spiral = Espiral
goal-custom = A medida
mode-single = Normal
mode-marathon = Maratón
mode-relay = Relevos
mode-fewest-moves = Menos movimientos
mode-blindfold = A ciegas
score-in-seconds = { move-count } en { $time } segundos
score-in-minutes = { move-count } en { $time }
time-and-moves = { $time } s, { move-count }
row-name = Fila { $number }
column-name = Columna { $number }
fringe-name = Capa { $number }
grid-name = Bloque { $number }
sort-name = Separar { $size }
last-three = Últimas tres
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
        [one] día seguido
        [many] de días seguidos
       *[other] días seguidos
    }
result-count =
    { $results ->
        [one] { $results } resultado
        [many] { $results } de resultados
       *[other] { $results } resultados
    }
close = Cerrar
review = Analizar
share = Compartir
earlier-days = Días anteriores
learn-to-solve = Aprende a resolverlo
cards-and-words = Tarjetas y palabras
not-copied = El navegador no dejó copiar: el texto está seleccionado para que lo copies tú.

failure-title = Rearrange se detuvo
failure-crashed = Algo falló en el juego. Recarga para seguir desde tu último movimiento guardado.
failure-not-loaded = No se pudo cargar el juego: revisa la conexión y recarga.
failure-no-webassembly = Este juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. En Safari lo desactiva el modo de aislamiento (modo hermético): excluye este sitio y recarga.
reload = Recargar

home-title =
    .aria-label = Rearrange: jugar al rompecabezas
for-teachers = Para docentes y programadores
daily-puzzle = Reto diario
daily-done = Resuelto: { $score }
continue = Continuar
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }, llevas { move-count }
    }
home-sizes =
    .aria-label = Nueva partida
home-ways =
    .aria-label = Más formas de jugar
your-photo = Tu foto
classic-puzzle = El clásico de 8 fichas
earlier-month =
    .aria-label = Mes anterior
later-month =
    .aria-label = Mes siguiente
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { $is_on_time ->
        [yes] { day-and-month }, resuelto: { $score }, { win-stars }
       *[no] { day-and-month }, jugado con retraso: { $score }, { win-stars }
    }
days-key = Los días grises con estrellas se jugaron con retraso y no cuentan para la racha.
unfinished-games = Partidas sin terminar
remove-game = Quitar { $title }, { move-count }
remove-all = Quitar todas
show-more-games = Ver más
games-removed =
    { $count ->
        [one] Se quitó { $count } partida.
        [many] Se quitaron { $count } de partidas.
       *[other] Se quitaron { $count } partidas.
    }
games-not-brought-back = El almacenamiento del navegador está bloqueado o lleno: no se pudieron recuperar todas las partidas.

journey = Aventura
level-name = Nivel { $number }
play-level = Jugar nivel { $number }
level-with-stars = { level-name }: { win-stars }
journey-stars = { $stars } de { $most } estrellas
journey-progress =
    .aria-label = Niveles superados
next-level = Siguiente nivel
journey-end = Ver tu aventura
offer-lesson = Aprende el truco: { $title }
back-to-journey = Volver a la aventura

settings = Ajustes
open-settings =
    .aria-label = Ajustes
    .title = Ajustes
backup-help = Una copia de seguridad es un archivo con todas tus partidas, días, niveles, resultados y fotos. Al restaurarla, se suma a lo que ya tienes y no se borra nada.
save-backup = Guardar una copia
restore-backup = Restaurar una copia
open-backups = Copias de seguridad
backup-advice = Este navegador podría borrar tu racha. Guarda una copia para no perderla.
app-would-start-empty = Si añades Rearrange a tu pantalla de inicio, esa app empezará vacía. Guarda una copia aquí y restáurala allí.
app-starts-empty = Esta app empieza vacía, separada de Safari. Para traer tus partidas, guarda una copia en Safari y restáurala aquí, en Ajustes.
data-may-be-cleared = Este navegador no garantiza que conservará los datos del juego.
ask-to-keep-data = Pedírselo
data-kept =
    { $is_kept ->
        [yes] El navegador conservará los datos del juego.
       *[no] El navegador no garantiza que conservará los datos: guarda una copia de vez en cuando.
    }
backup-saving = Guardando la copia…
backup-saved = La copia está en tus descargas.
backup-unreadable = No se pudo leer el almacenamiento del navegador y no se guardó la copia: inténtalo de nuevo.
backup-too-big = “{ $name }” supera los 4 GB: no se importó nada.
backup-bad-item = “{ $name }” está dañado (cerca del byte { $byte }): no se importó nada.
restored = La copia añadió { $added }.
restored-nothing = La copia no añadió nada: ya estaba todo aquí.
restore-failed = El almacenamiento del navegador está bloqueado o lleno: no se restauró toda la copia.
restored-days =
    { $count ->
        [one] { $count } marca diaria
        [many] { $count } de marcas diarias
       *[other] { $count } marcas diarias
    }
restored-games =
    { $count ->
        [one] { $count } partida sin terminar
        [many] { $count } de partidas sin terminar
       *[other] { $count } partidas sin terminar
    }
restored-photos =
    { $count ->
        [one] { $count } foto
        [many] { $count } de fotos
       *[other] { $count } fotos
    }
restored-lessons =
    { $count ->
        [one] { $count } lección
        [many] { $count } de lecciones
       *[other] { $count } lecciones
    }
restored-levels =
    { $count ->
        [one] estrellas en { $count } nivel
        [many] estrellas en { $count } de niveles
       *[other] estrellas en { $count } niveles
    }
restored-settings = tus ajustes
restored-unreadable =
    { $count ->
        [one] { $count } elemento que esta versión no puede leer
        [many] { $count } de elementos que esta versión no puede leer
       *[other] { $count } elementos que esta versión no puede leer
    }

views =
    .aria-label = Vistas
view-play = Jugar
view-speed = Velocidad
view-classic = Clásico
moves = Movimientos
time = Tiempo
time-ranked = Tiempo oficial
time-unranked = No oficial
moves-per-second = Mov./s
show-whole-picture =
    .aria-label = Ver la imagen completa
puzzle =
    .aria-label = Rompecabezas
banner-today = El reto de hoy
banner-day = El reto del { day-and-month }
banner-challenge = Marca por superar: { $score }
banner-lesson = Lección { $number } de { $count }: { $title }
banner-practice = Práctica
finish = Terminar
swap-tiles = Intercambiar { $first } y { $second }
use-goal = Usar { $goal }

loading = Cargando…
not-loaded = Pulsa Cargar tablero para empezar.
in-order-play = Pulsa Nueva partida para mezclar las fichas.
in-order-speed = Pulsa Mezclar o la tecla Space para empezar.
in-order-classic = Pulsa Barajar o Mezclar para desordenar las fichas.
under-way-play = Toca una ficha para deslizarla al hueco.
game-paused = La partida está en pausa.
under-way = Desliza las fichas hasta ordenarlas.
blindfold-looking = El reloj ya corre. Las fichas quedarán en blanco con tu primer movimiento.
blindfold-solving = Pulsa Enter cuando creas que está resuelto.
unsolvable = Este tablero no tiene solución si no se intercambian dos fichas.
solved-with-help = Resuelto en { move-count }, con ayuda.
solved-by-solver = Resuelto en { move-count }, con la función Resolver.
solved-partly-by-solver = Resuelto en { move-count }, { $played } de ellos con la función Resolver.
your-time = Tu tiempo es de { $time } s.
scrambled = Mezclado: el reloj arranca con tu primer movimiento.
last-game-back = Aquí tienes tu última partida.
false-claim = No está resuelto: así están las fichas.
shuffling = Barajando…
tile-moved = Ficha { $tile } { direction }.
choose-hole = Elige un hueco para la ficha { $tile }.
cancelled = Cancelado.
keys-use-hole = Las teclas usan el hueco de la fila { $row }, columna { $column }.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
nothing-to-solve-play = Todas las fichas están en su lugar: pulsa Nueva partida.
nothing-to-solve = Todas las fichas están en su lugar: mézclalas para jugar.
solve-filed-as-dnf = La resolución oficial queda como DNF.
last-solve-filed-as-dnf = La última resolución queda como DNF.
no-longer-ranked = Esta resolución ya no cuenta: pulsa Mezclar para empezar una oficial.
unsolvable-for-goal =
    { $has_other_goal ->
        [yes] Este tablero no tiene solución con el objetivo { $goal }: intercambia el { $first } y el { $second }, o usa otro objetivo.
       *[no] Este tablero no tiene solución con el objetivo { $goal }: intercambia el { $first } y el { $second }.
    }
stuck-not-beside = La ficha { $tile } no se puede mover: elige una que esté junto a un hueco.
stuck-not-in-line = La ficha { $tile } no se puede mover: elige una de la misma fila o columna que un hueco.
stuck-wrong-way = La ficha { $tile } no se puede mover así: arrástrala hacia un hueco.

seeking = Buscando el camino más corto…
searching =
    .aria-label = Buscando
solver-starting = Iniciando el solucionador…
search-progress = Mejor hasta ahora: { $best } mov. Cota inferior: { $bound }.
solver-failed = No se pudo iniciar el solucionador: revisa la conexión e inténtalo de nuevo.
hint-given =
    { $proof ->
        [proved] Desliza la { slide }: estás a { move-count } del final (mínimo demostrado).
        [unproved] Desliza la { slide }: estás a { move-count } del final (lo mejor encontrado, sin demostrar).
       *[unsaid] Desliza la { slide }: estás a { move-count } del final.
    }
playing-solution =
    { $proof ->
        [proved] Reproduciendo una solución de { move-count } (mínimo demostrado).
        [unproved] Reproduciendo una solución de { move-count } (lo mejor encontrado, sin demostrar).
       *[unsaid] Reproduciendo una solución de { move-count }.
    }
playback-paused = En pausa: pulsa Un paso o Seguir.
playback-stopped = Detenido: el tablero es tuyo.
playback-speed = Velocidad
playback-slider =
    .title = Velocidad de la función Resolver
playback-pause = Pausa
playback-play = Seguir
playback-step = Un paso
playback-stop = Detener

controls =
    .aria-label = Controles
load-puzzle = Cargar tablero
shuffle = Barajar
scramble = Mezclar
mode = Modo
boards = Tableros
shuffle-steps = Número de pasos al barajar
bad-steps = El número de pasos debe ser un entero del 1 al 20.
background-color = Color de fondo
color-field =
    .placeholder = p. ej., skyblue
bad-color = { $color } no es un color válido: prueba con skyblue o #ffd76a.
remove-color = Quitar color
new-game = Nueva partida
hint = Pista
pause = Pausa
resume = Seguir jugando
change-puzzle = Cambiar tablero
sheet-done = Listo
teach-me = Enséñame
solve = Resolver
undo = Deshacer
redo = Rehacer
show-moves = Ver movimientos
sizes =
    .aria-label = Tamaño
board-size = Tamaño del tablero
back-to-last-game = Volver a la partida anterior
sound = Sonido
hide-clock = Ocultar el reloj
slide-whole-rows = Deslizar filas enteras
move-on-hover = Mover al pasar el cursor
how-to-play = Cómo se juega
how-to-play-text = Toca o arrastra una ficha para deslizarla al hueco, hasta que el tablero quede como la imagen pequeña.
key-space = Espacio
key-control = Ctrl
key-use-arrows = Deslizar una ficha hacia ese lado (o W, A, S, D)
key-use-next-hole = Usar el siguiente hueco
key-use-space-classic = Mezclar un tablero resuelto
key-use-undo = Deshacer un movimiento
key-use-redo = Rehacerlo

size-and-sharing = Tamaño y enlace
more-sizes =
    .aria-label = Más tamaños
rows = Filas
columns = Columnas
holes = Huecos
bad-number = { $field }: escribe un número entero del { $low } al { $high }.
goal = Objetivo
board = Tablero
set-board = Usar tablero
second-board-is-goal = El texto tiene dos tableros: se usa el primero, y el segundo es su objetivo.
second-board-is-no-goal = El texto tiene dos tableros, pero el segundo no puede ser el objetivo del primero: tiene otro tamaño u otras fichas.
board-file = Archivo de tablero
board-file-unreadable = No se pudo leer “{ $name }”.
board-file-unusable = No se puede usar “{ $name }”.
link-to-board = Enlace a este tablero
copy = Copiar
link-copied = Enlace copiado.

fault-at-line = El tablero de la línea { $line } no es válido. { $cause }
fault-rows = Un tablero tiene de 2 a 32 filas, no { $count }.
fault-columns = Un tablero tiene de 2 a 32 columnas, no { $count }.
fault-holes = Un tablero de { $size } tiene de 1 a { $most } huecos, no { $count }.
fault-uneven-row =
    { $needs ->
        [one] La fila { $row } del tablero necesita { $needs } casilla, pero tiene { $has }.
        [many] La fila { $row } del tablero necesita { $needs } de casillas, pero tiene { $has }.
       *[other] La fila { $row } del tablero necesita { $needs } casillas, pero tiene { $has }.
    }
fault-no-hole = El tablero no tiene hueco: escribe 0 en la casilla vacía.
fault-no-tile = El tablero solo tiene huecos, sin ninguna ficha.
fault-twice = La ficha { $tile } está repetida y falta la ficha { $missing }.
fault-too-high = El { $tile } es demasiado alto para este tablero y falta la ficha { $missing }.
fault-empty = Aquí no hay ningún tablero: escribe filas como 1 2 3/4 5 6/7 8 0.
fault-wrong-count = Un tablero de { $size } necesita { $needs } números, pero hay { $has }.
fault-not-a-number = “{ $text }” no es una ficha: escribe un número entero, o 0 para un hueco.
fault-huge-number = “{ $text }” es demasiado alto para una ficha: separa los números con espacios.
fault-not-square =
    { $lacks ->
        [spaces] Una lista de { $count } no forma un tablero cuadrado: separa los números con espacios y las filas con /.
        [hole] Una lista de { $count } no forma un tablero cuadrado: escribe 0 para el hueco y separa las filas con /.
       *[rows] Una lista de { $count } no forma un tablero cuadrado: separa las filas con / o con saltos de línea.
    }
fault-other-size = El encabezado dice { $stated }, pero el tablero es de { $found }.
fault-several = El texto tiene { $count } tableros, no uno.
fault-side-by-side = Parecen dos tableros, uno al lado del otro: pon uno debajo del otro.
fault-either-end = Sobra un número, y puede ser el “{ $text }” del principio o el del final: quita uno.
fault-lost-zero = “{ $text }” no tiene hueco. Las hojas de cálculo quitan el cero inicial: vuelve a poner el 0.
fault-sheet-error = { $text } es un error de hoja de cálculo, donde debería haber un tablero.
fault-pddl = Esto es PDDL, que no se admite: escribe las fichas como filas de números.
fault-link = Esto es un enlace, no un tablero: ábrelo y copia los números del tablero.
fault-only-moves = Son movimientos sin tablero: escribe el tablero del que parten.
fault-hash-hole = El signo # inicia un comentario y no sirve como hueco: escribe 0 o _.
fault-too-long = El texto es demasiado largo: más de un millón de caracteres.
fault-binary = Esto no es texto sin formato.
fault-rule-or-holes = La segunda línea puede ser un separador o una fila de huecos: escribe --- para un separador, o 0 para un hueco.
fault-unpaired = Los paréntesis o corchetes del tablero no están emparejados.
fault-outside-brackets = “{ $text }” está fuera de los paréntesis o corchetes de las filas.
fault-move =
    { $fault ->
        [malformed] El movimiento { $number }, “{ $text }”, no se entiende: escribe U, D, L o R, como en U L2.
        [no-tile] El movimiento { $number }, “{ $text }”, necesita su ficha, como en 6U, porque hay varios huecos.
        [ambiguous] El movimiento { $number }, “{ $text }”, necesita su dirección, como en 6U, porque la ficha puede ir hacia dos lados.
       *[illegal] El movimiento { $number }, “{ $text }”, no es posible en esa posición.
    }
fault-backward = El camino está al revés: debe ir del inicio al objetivo.
fault-jump = Ningún movimiento lleva de { $from } al siguiente tablero, { $to }.
fault-unsolvable = Este tablero no tiene solución: intercambia el { $first } y el { $second } para arreglarlo.

link-bad-goal = El enlace está dañado. Su objetivo no es rows, hole-first, snake, spiral ni un tablero de su tamaño.
link-bad-view = El enlace está dañado. Su vista no es play, speed ni classic.
link-bad-size = El enlace está dañado. Su tamaño no está entre 2x2 y 32x32.
link-bad-date = El enlace está dañado. Su fecha no tiene la forma 2027-01-31.
link-bad-level = El enlace está dañado. Su nivel no está entre 1 y { $count }.
link-bad-board = El enlace está dañado. { $cause }
link-cut = El enlace está dañado. Quizá llegó cortado: pide que te lo envíen de nuevo.
link-unearned = El enlace está dañado. Sus movimientos no resuelven el tablero en el tiempo que indica.
link-too-long = El enlace es demasiado largo: más de 30 000 caracteres.
link-newer = El enlace viene de una versión más reciente de Rearrange: conéctate, recarga y ábrelo de nuevo.
link-game-gone = Esa partida no está guardada aquí: se terminó, se quitó o está en otro dispositivo.
link-from-disk = Esta página es un archivo de este equipo, así que el enlace solo funciona aquí.
link-to-this-computer = Esta página se ejecuta en tu equipo, así que el enlace solo funciona aquí.
link-too-long-for-discord = El enlace es demasiado largo para Discord, que admite 2000 caracteres.
link-too-long-for-both = El enlace es demasiado largo para Telegram y Discord: envíalo de otra forma, como por correo.
link-day-to-come = Ese día aún no ha llegado, así que este es el reto de hoy.
link-lost-photo = El enlace llegó cortado y perdió su foto, así que las fichas muestran números.
link-photo-damaged = La foto del enlace está dañada, así que las fichas muestran números.

storage-failing = El almacenamiento del navegador está bloqueado o lleno: puedes seguir jugando, pero si recargas perderás tu progreso.
game-not-saved = Esta partida no se está guardando.
data-set-aside =
    { $cause ->
        [newer] Algunos datos guardados vienen de una versión más reciente de Rearrange, así que se apartaron.
       *[damaged] Algunos datos guardados están dañados, así que se apartaron.
    }
photo-set-aside =
    { $cause ->
        [newer] Una imagen guardada viene de una versión más reciente de Rearrange, así que se apartó.
       *[damaged] Una imagen guardada está dañada, así que se apartó.
    }
result-set-aside =
    { $cause ->
        [newer] Un resultado guardado viene de una versión más reciente de Rearrange, así que se apartó.
       *[damaged] Un resultado guardado está dañado, así que se apartó.
    }

photos-and-drawings = Fotos y dibujos
picture = Imagen
choose-a-file = Elegir un archivo
choose-a-photo = Elegir una foto
photo-stays-here = Tu foto no sale de este dispositivo, a menos que la compartas.
photo-progress =
    .aria-label = Preparando la foto
gallery =
    .aria-label = Galería
drawing-name =
    { $drawing ->
        [balloon] Globo
        [reef] Arrecife
        [space] Espacio
        [fox] Zorro
        [harbour] Puerto
        [castle] Castillo
        [jungle] Selva
        [penguins] Pingüinos
        [train] Tren
        [farm] Granja
        [cat] Gato
        [lake] Lago
        [dinosaur] Dinosaurio
        [garden] Jardín
        [robot] Robot
        [teatime] Hora del té
        [owl] Búho
        [canal] Canal
        [desert] Desierto
       *[vineyard] Viñedo
    }
vary-picture = Otro dibujo tras cada victoria
by-rows = Por filas
by-fringe = Por capas
by-grids = Por bloques
photo-name =
    { $number ->
        [1] La tuya
       *[other] Foto { $number }
    }
remove-this-photo = Quitar esta foto
bring-photo-back = Recuperar la foto
show-numbers = Ver números
tiles-look-alike = Algunas fichas se parecen, así que los números ayudan.
numbers-turned-on = Algunas fichas se parecen, así que se muestran los números.
crop-preview =
    .aria-label = Vista previa del rompecabezas resuelto
crop-help = Arrastra y pellizca la imagen para encuadrarla.
crop-zoom = Zoom
crop-across = Horizontal
crop-down = Vertical
photo-preparing = Preparando la imagen…
photo-on-board = Tu imagen ya está en el tablero.
photo-on-board-unsaved = Tu imagen ya está en el tablero, pero no se pudo guardar.
photo-removed = Se quitó la foto.
photo-not-removed = No se pudo quitar la foto del almacenamiento del navegador: inténtalo de nuevo.
photo-not-read = No se pudo leer tu foto del almacenamiento del navegador: abre la galería para intentarlo de nuevo.
photo-too-many-bytes = “{ $name }” es demasiado grande: elige un archivo de 50 MB como máximo.
photo-too-many-pixels = “{ $name }” es demasiado grande: elige una imagen de 120 megapíxeles como máximo.
photo-is-heic = “{ $name }” es una foto HEIC, que este navegador no puede abrir: guárdala como JPEG.
photo-is-sealed = “{ $name }” tiene partes que el navegador no deja copiar: guarda la imagen como PNG.
photo-undecodable = “{ $name }” no es una imagen que este navegador pueda abrir: prueba con un JPEG o PNG.

aim-place = Lleva el { $tile } a su lugar, en la bandera.
aim-take-away = El { $tile } llegó antes de tiempo y le cerraría el paso al { $partner }: saca el { $tile } hasta la bandera.
aim-park-from-home =
    { $line ->
        [column] El { $tile } parece estar bien, pero no deja entrar al { $partner }: por ahora, pon el { $tile } en la bandera.
       *[row] El { $tile } parece estar bien, pero no deja entrar al { $partner }: por ahora, pon el { $tile } en la esquina.
    }
aim-park =
    { $line ->
        [column] Pon el { $tile } a esperar en la bandera, para que gire a su lugar junto con el { $partner }.
       *[row] Pon el { $tile } a esperar en la esquina, para que gire a su lugar junto con el { $partner }.
    }
aim-follow =
    { $line ->
        [column] Pon el { $tile } al lado del { $partner }, que lo espera, para que los dos giren a su lugar.
       *[row] Pon el { $tile } debajo del { $partner }, que lo espera, para que los dos giren a su lugar.
    }
aim-second-comes-in = El { $first } ya está en su lugar, y ahora entra el { $second }.
aim-turn-in-by-luck = ¡Qué suerte! El { $first } y el { $second } ya pueden entrar girando desde el otro lado.
aim-turn-in = El { $first } y el { $second } ya pueden girar a su lugar.
aim-circle = Mueve las últimas tres fichas en círculo, siempre en el mismo sentido, hasta que queden en su lugar.
tutor-slide = Desliza el { $tile } { direction }.
one-tile = el { $tile }
either-tile = el { $first } ni el { $second }
side-of-tile =
    { $side ->
        [up] justo arriba del { $tile }
        [down] justo debajo del { $tile }
        [left] justo a la izquierda del { $tile }
       *[right] justo a la derecha del { $tile }
    }
tutor-walk = Sin mover { $still }, lleva el hueco { side-of-tile }.
tutor-walk-round =
    { $round ->
        [up] Sin mover { $still }, lleva el hueco { side-of-tile }, rodeándolo por arriba.
        [down] Sin mover { $still }, lleva el hueco { side-of-tile }, rodeándolo por abajo.
        [left] Sin mover { $still }, lleva el hueco { side-of-tile }, rodeándolo por la izquierda.
       *[right] Sin mover { $still }, lleva el hueco { side-of-tile }, rodeándolo por la derecha.
    }
tutor-walk-exactly = El hueco debe seguir un camino especial para quedar { side-of-tile }.
tutor-next = Ahora: { slide }.
tutor-broken =
    { $line ->
        [column] Ese movimiento desordenó la columna { $number }, que ya estaba lista: hay que arreglarla.
       *[row] Ese movimiento desordenó la fila { $number }, que ya estaba lista: hay que arreglarla.
    }
tutor-broken-last-three = Ese movimiento desordenó las últimas tres, que ya estaban listas: hay que arreglarlas.
tutor-disturbed = El { $tile } debía quedarse quieto: la próxima vez, rodéalo.
tutor-finished = { $line }: ¡listo!
tutor-solved = Todas las fichas están en su lugar. Pulsa Nueva partida para jugar otra.
tutor-no-method = El método sirve para un solo hueco y el objetivo Filas. Aquí, sigue la flecha: señala el camino más corto.
tutor-unsolvable = Ningún método resuelve este tablero si no se intercambian dos fichas.

lesson-title =
    { $number ->
        [1] Dar vueltas
        [2] Una ficha
        [3] El final de una fila
        [4] Las dos últimas filas
        [5] Un 3×3 completo
       *[6] Un 4×4 completo
    }
lesson-introduction =
    { $number ->
        [1] Toca la ficha que tiene la flecha. En un cuadro de cuatro casillas, las fichas giran en círculo.
        [2] La bandera marca adónde va la ficha enmarcada. Pon el hueco delante de la ficha, deslízala y vuelve a rodearla.
        [3] Las dos últimas fichas de una fila entran juntas. La ficha con candado debe esperar a su compañera.
        [4] Las fichas terminadas se unen. Haz las dos últimas filas columna por columna, desde la izquierda.
        [5] Primero la fila de arriba y luego la columna izquierda. Las tres últimas fichas giran en círculo. Si desactivas «Ver movimientos», una línea de guiones marca adónde debe ir el hueco.
       *[6] Una fila y una columna más. Si la última ficha de una fila o columna llega antes de tiempo, apártala primero.
    }
lesson-conclusion =
    { $number ->
        [1] ¡Muy bien! Todos los rompecabezas terminan así, dando vueltas.
        [2] ¡Muy bien! Hueco delante, deslizar y rodear: así se mueve cualquier ficha.
        [3] ¡Muy bien! Pon una a esperar, lleva la otra debajo y desliza las dos a su lugar.
        [4] ¡Muy bien! Las dos últimas filas se hacen columna por columna, desde la izquierda.
        [5] ¡Resolviste un 3×3 completo!
       *[6] ¡Resolviste un 4×4! Con cualquier tamaño se hace igual.
    }
lesson-done = completada
next-lesson = Siguiente lección

solve-my-puzzle = Resuelve mi rompecabezas
real-puzzle = Ver los pasos de este tablero
draft-moved = El tablero que estabas editando está ahora en “Resuelve mi rompecabezas”, en la pantalla de inicio.
solve-intro = ¿No te sale un rompecabezas deslizante, de juguete o de un videojuego? Aquí tienes los movimientos, uno por uno.
photo-of-puzzle = Foto del rompecabezas
photo-advice = Debe verse todo el tablero, justo desde arriba. También sirve una captura de pantalla: elígela, pégala o suéltala aquí. Nunca sale de este dispositivo.
type-it-in = Ponerlo a mano
start-over = Reiniciar
typing-squares =
    .aria-label = Casillas del tablero
typing-square = Fila { $row }, columna { $column }
typing-square-filled = { typing-square }: ficha { $tile }
typing-tap = Toca la casilla donde está la ficha { $tile }.
typing-taken = En esa casilla está la ficha { $tile }. Pulsa Deshacer para volver atrás.
paste-instead = Pega el tablero como texto
reading-photo = Leyendo la foto…
scan-no-board = No se encontró ningún tablero. Arrastra los cuatro puntos a las esquinas de la zona de fichas y pulsa Leer foto.
scan-drag-corners = Arrastra los cuatro puntos a las esquinas de la zona de fichas y pulsa Leer foto.
scan-bad-corners = Los puntos se cruzan o están demasiado juntos. Pon cada uno en su esquina de la zona de fichas.
scan-failed = No se pudo leer la foto: revisa la conexión e inténtalo de nuevo, o pon el tablero a mano.
read-it = Leer foto
your-puzzle-photo =
    .alt = Tu foto del rompecabezas
corner-top-left =
    .aria-label = Esquina superior izquierda
corner-top-right =
    .aria-label = Esquina superior derecha
corner-bottom-right =
    .aria-label = Esquina inferior derecha
corner-bottom-left =
    .aria-label = Esquina inferior izquierda
corners-help = Si la cuadrícula no encaja, arrastra sus esquinas o cambia las filas y columnas.
tiles-show = Fichas con
tiles-show-numbers = Números
tiles-show-picture = Una imagen
goal-hole-top-left = Hueco arriba a la izquierda
goal-hole-bottom-right = Hueco abajo a la derecha
goal-hole-top-right = Hueco arriba a la derecha
goal-hole-bottom-left = Hueco abajo a la izquierda
entry-board =
    .aria-label = Tu tablero
check-numbers = ¿Es este tu tablero? Toca dos fichas para intercambiarlas.
check-picture = ¿Es así la imagen terminada? Toca dos fichas para intercambiarlas.
check-doubtful = Fíjate bien en las fichas con signo de interrogación. Toca dos fichas para intercambiarlas.
check-picked = Ahora toca la casilla con la que quieres intercambiarla.
check-solved = Este tablero ya está resuelto.
check-unsolvable = Este tablero no tiene solución. ¿Están intercambiados el { $first } y el { $second }?
check-unsolvable-picture = No se puede llegar a esta imagen. ¿Están intercambiadas las dos fichas marcadas?
swap-marked-tiles = Intercambiar las marcadas
show-steps = Ver pasos
toy-not-saved = El almacenamiento del navegador está bloqueado o lleno: si recargas, perderás tu progreso.

steps-title = Pasos
step-of = { $number } de { $steps }
step-push-number =
    { $tiles ->
        [1] Desliza el { $tile } { direction }.
       *[other] Empuja el { $tile } { direction }, para que se deslicen { $tiles } fichas.
    }
step-push-picture =
    { $tiles ->
        [1] Desliza una ficha { direction }.
       *[other] Empuja { $tiles } fichas { direction }.
    }
steps-done = Ese era el último paso. ¡Tu rompecabezas está resuelto!
steps-to-come =
    .aria-label = Los pasos siguientes
step-next = Siguiente
step-back = Atrás
one-tile-at-a-time = Ficha por ficha
step-pace =
    .aria-label = Tiempo para cada paso
step-seconds = { $seconds } s por paso
print = Imprimir
print-cut = Solo se imprimen los siguientes { $steps } pasos.
play-it-here = Jugarlo aquí
take-another-photo = ¿Te perdiste? Toma otra foto

win-stars = { $stars } de 3 estrellas
verdict-aided = ¡Muy bien! Hazlo sin ayuda para ganar más estrellas.
verdict-hinted = ¡Muy bien! Sin pistas serían tres estrellas.
verdict-three-stars = ¡Genial!
verdict-two-stars = ¡Muy bien! Para tres estrellas, hazlo en { move-count } o menos.
verdict-one-star = ¡Resuelto! Para dos estrellas, hazlo en { move-count } o menos.
win-shortest = Se puede hacer en { move-count }.
win-is-shortest = No conocemos un camino más corto.
no-best-after-undo = Una partida con Deshacer no cuenta como récord personal.
no-best-after-pause = Una partida con pausa no cuenta como récord personal.
best-both = ¡Nuevo récord personal!
best-time-beaten = ¡Nuevo récord personal de tiempo!
best-moves-beaten = ¡Nuevo récord personal de movimientos!
win-last-board = Eso es solo del último tablero.
friend-score =
    { $was_aided ->
        [yes] Tu amigo: { $score }, con ayuda.
       *[no] Tu amigo: { $score }.
    }
beat-both = ¡Ganaste en tiempo y en movimientos!
beat-moves = ¡Hiciste menos movimientos!
beat-time = ¡Tardaste menos!
beat-tie = ¡Empate!
beat-neither = Inténtalo de nuevo para superarlo.
day-score-is-first = La marca del día es la primera que hiciste: { $score }.
day-score-unsaved = No se pudo guardar la marca del día.
try-again = Otra vez
watch-friend = Ver la partida de tu amigo

share-title = Desafía a un amigo
share-offer = Recibirá este rompecabezas y tu marca por superar: { $score }.
include-my-photo = Incluir mi foto
include-friend-s-photo = Incluir la foto de tu amigo
link-to-share = Enlace para compartir
send-link = Enviar enlace
copy-link = Copiar enlace
share-text = ¿Puedes superar { $score }?
day-text = Tu día, para un chat
share-day =
    { $days ->
        [0] Rearrange, { day-and-month }: { $stars } { move-count } en { $time }.
       *[other] Rearrange, { day-and-month }: { $stars } { move-count } en { $time }. { $days } { days-in-a-row }.
    }
share-day-copied = Texto copiado: pégalo en un chat.
share-sent = El enlace va en camino.
share-copied = Enlace copiado: pégalo en un mensaje.
share-without-photo = Sin la foto, recibirá un dibujo.
share-packing = Preparando la foto…
share-with-photo = El enlace lleva una copia pequeña de la foto. Podrá verla quien reciba el enlace, y también cualquier app por la que pase.
share-photo-too-big = La foto no cabe en el enlace.
share-no-score = Esta partida no tiene marca por superar, así que el enlace solo lleva el tablero.
share-too-long = Esta partida es demasiado larga, así que el enlace solo lleva el tablero.

moving-and-the-clock = Movimiento y reloj
keeping-results = Exportar e importar resultados
pushes = Empujes
count = Métrica
count-single = Por ficha
count-multi = Por empuje
move-list =
    .aria-label = Movimientos hasta ahora
go-back-to-move = Volver al movimiento { $number }: { $notation }
results = Resultados
results-for = Resultados de { $rules }
results-unreadable = No se pudieron leer los resultados guardados.
results-unsaved = El almacenamiento del navegador está fallando: los últimos resultados no están guardados, así que expórtalos.
retry = Reintentar
average-of = Promedio de
average-now = Actual
average-best = Mejor
dnf = DNF
best-time = Mejor tiempo
fewest-moves = Menos movimientos
attempts = Intentos
this-session = Esta sesión
mean-splits =
    .aria-label = Parciales medios
mean-of =
    { $solves ->
        [one] Media de { $solves } resolución
        [many] Media de { $solves } de resoluciones
       *[other] Media de { $solves } resoluciones
    }
result-numbered = #{ $number }  { $score }
result-dnf = DNF, { move-count }
result-beside-shortest =
    { $is_proved ->
        [yes] { move-count }, mínimo { $best }
       *[no] { move-count }, mejor conocido { $best }
    }
result-multi =
    { $moves ->
        [one] { $moves } empuje
        [many] { $moves } de empujes
       *[other] { $moves } empujes
    }
result-seconds = { $time } s
result-pace = { $pace } fichas/s
earlier-sessions = Otras sesiones
delete = Eliminar
restore-result = Restaurar el último eliminado
splits-by = Parciales por
splits-by-rows = Filas
splits-by-fringe = Capas
splits-by-grids = Bloques
new-session = Nueva sesión
session-begun = Empieza una nueva sesión. Los resultados anteriores se conservan.
undo-new-session = Volver a la sesión anterior
averages-of-session = Promedios de
session-present = La sesión actual
session-first = La primera sesión
session-from = La sesión del { $date }
resume-session = Continuar esta sesión
session-resumed = Los nuevos resultados irán a esta sesión.
show-older-results = Ver resultados anteriores
show-results-of = Ver resultados de
chart-of-moves =
    { $count ->
        [one] Tu última resolución, entre { $best } y { $worst } movimientos.
        [many] Tus últimas { $count } de resoluciones, entre { $best } y { $worst } movimientos.
       *[other] Tus últimas { $count } resoluciones, entre { $best } y { $worst } movimientos.
    }
chart-of-times =
    { $count ->
        [one] Tu último tiempo, entre { $best } y { $worst } s.
        [many] Tus últimos { $count } de tiempos, entre { $best } y { $worst } s.
       *[other] Tus últimos { $count } tiempos, entre { $best } y { $worst } s.
    }
results-help = Cada resultado empieza con Mezclar. Si usas Pista, Resolver o Deshacer, sales de la página o empiezas de nuevo, queda como DNF (sin terminar). Los tiempos van en segundos.
results-keeping = Los resultados solo se guardan en este navegador, que podría borrarlos: Safari lo hace tras siete días sin visitas. Expórtalos para conservarlos, o guarda una copia desde Ajustes, en la pantalla de inicio.
result-deleted = Resultado { $number } eliminado.
result-restored = Resultado restaurado.
nothing-to-restore = No quedan resultados por restaurar.
result-not-read = No se pudo leer el resultado porque falló el almacenamiento del navegador: inténtalo de nuevo.
result-not-deleted = No se pudo eliminar el resultado porque falló el almacenamiento del navegador: inténtalo de nuevo.
result-not-restored = No se pudo restaurar el resultado porque falló el almacenamiento del navegador: inténtalo de nuevo.
result-unreadable =
    { $cause ->
        [newer] Ese resultado viene de una versión más reciente de Rearrange.
       *[damaged] Ese resultado está dañado.
    }

export-results = Exportar resultados
export-csv = Exportar CSV
import-results = Importar resultados
transfer-progress =
    .aria-label = Progreso de la importación o exportación
transfer-running = Hay una importación o exportación en curso: inténtalo de nuevo cuando termine.
exporting = Exportando…
exported = Exportaste { result-count }.
exported-but-some = El archivo tiene { result-count } y omite { $left_out } que esta versión no puede leer.
exported-partly = No se pudieron leer los resultados guardados, así que el archivo solo tiene lo que había a mano ({ result-count }): inténtalo de nuevo.
exported-nothing = No se pudieron leer los resultados guardados, así que no se exportó nada: inténtalo de nuevo.
export-refused = El navegador no dejó crear el archivo.
importing = Importando…
new-result-count =
    { $results ->
        [one] { $results } resultado nuevo
        [many] { $results } de resultados nuevos
       *[other] { $results } resultados nuevos
    }
imported =
    { $known ->
        [0] Importaste { new-result-count } ({ $groups }).
       *[other] Importaste { new-result-count } ({ $groups }); ya tenías { $known }.
    }
imported-nothing-new =
    { $known ->
        [0] No se importó ningún resultado nuevo.
       *[other] No se importó ningún resultado nuevo; ya tenías { $known }.
    }
imported-group = { $results } de { $rules }
imported-more = otros
imported-finishes =
    { $results ->
        [one] Se reemplazó { $results } DNF por una resolución terminada.
        [many] Se reemplazaron { $results } de DNF por resoluciones terminadas.
       *[other] Se reemplazaron { $results } DNF por resoluciones terminadas.
    }
import-clashes =
    { $results ->
        [one] Se omitió { $results } resultado con el id de otro distinto: se conserva el tuyo.
        [many] Se omitieron { $results } de resultados con el id de otros distintos: se conservan los tuyos.
       *[other] Se omitieron { $results } resultados con el id de otros distintos: se conservan los tuyos.
    }
import-too-big = “{ $name }” supera los 256 MB: no se importó nada.
import-unreadable = No se pudo leer “{ $name }”: no se importó nada.
import-not-stored = No se pudo guardar “{ $name }” porque el almacenamiento del navegador está bloqueado o lleno: no se importó nada.
import-foreign = “{ $name }” no es una copia de seguridad ni un archivo de resultados de Rearrange: no se importó nada.
import-bad-version =
    { $cause ->
        [newer] “{ $name }” viene de una versión más reciente de Rearrange: no se importó nada.
       *[damaged] “{ $name }” está dañado: no se importó nada.
    }
import-cut = “{ $name }” está dañado (le falta el final): no se importó nada.
import-malformed = “{ $name }” está dañado (no es JSON después del byte { $byte }): no se importó nada.
import-bad-result = “{ $name }” está dañado (resultado { $number }: { $cause }): no se importó nada.
flaw-form = una parte falta o es de un tipo incorrecto
flaw-rules = su objetivo o su modo es desconocido
flaw-times = necesita un tiempo por cada movimiento
flaw-id = su id no tiene de 1 a 64 caracteres simples
flaw-date = su fecha está fuera de rango
flaw-unsolvable = su tablero no tiene solución
flaw-moves = sus movimientos no son posibles o no van en orden cronológico
flaw-unfinished = tiene un tiempo, pero sus movimientos no resuelven el tablero
flaw-nothing-to-solve = su tablero ya está resuelto antes de mover
flaw-too-fast = su tiempo es menor que el de su último movimiento

paste-a-solve = Pegar una resolución
scramble-and-solution = Mezcla y solución
review-it = Analizarla
solve-too-long = La resolución es demasiado larga: más de 50 000 movimientos o 200 000 caracteres.
solve-has-no-moves = Escribe primero el tablero y después sus movimientos, como 1 2/0 3 y L.
review-title = Análisis de la partida
replay-board =
    .aria-label = Repetición
replay-back = Atrás
replay-next = Avanzar
replay-play = Reproducir
replay-pause = Pausa
replay-speed =
    .aria-label = Velocidad de la repetición
split = Parcial
split-best = Solucionador, desde su inicio
split-spare = Mov. de más
split-verdicts = Los parciales junto a las mejores soluciones que encontró el solucionador, sin demostrar que sean las más cortas.
review-counts-pushes = Cada empuje cuenta como un movimiento.
replay-slider =
    .aria-label = Posición
try-again-from-here = Otra vez desde aquí
puzzle-to-review = Tablero por analizar
board-of-series = { $number }. { $rules }: { $score }
board-of-series-unfinished = { $number }. { $rules }: sin terminar
stages =
    .aria-label = Etapas
stage = Etapa
stage-player =
    { $player ->
        [you] Tú
        [friend] Amigo
       *[unknown] Mov.
    }
stage-tutor = Tutor
stage-unfinished = { $stage }, sin terminar
practise = Practicar
practise-stage = Practicar: { $stage }
distances-caption = Cuánto faltaba para el objetivo tras cada movimiento. Los puntos son errores.
splits =
    .aria-label = Parciales
game-as-text = Esta partida como texto
copy-text = Copiar texto
copied = Copiado.
show-more-mistakes = Ver más errores
player =
    { $player ->
        [you] Tú
        [friend] Tu amigo
        [solver] La función Resolver
       *[unknown] El jugador
    }
made-all =
    { $player ->
        [you] Hiciste { move-count }
       *[other] { player } hizo { move-count }
    }
made-and-stopped =
    { $player ->
        [you] Paraste tras { move-count }
       *[other] { player } paró tras { move-count }
    }
made-by-solver = La función Resolver hizo { move-count }
made-with-solver =
    { $player ->
        [you] Hiciste { move-count } y la función Resolver hizo { $played }
       *[other] { player } hizo { move-count } y la función Resolver hizo { $played }
    }
review-analysing = { $made }. Analizando… { $percent }%
review-shortest = { $made }; la solución más corta tiene { $best }.
review-shortest-found = { $made }; la solución más corta encontrada tiene { $best }.
review-unproved = { $made }; la mejor solución encontrada tiene { $best }, sin demostrar que sea la más corta (ninguna tiene menos de { $bound }).
review-flawless = ¡Cada movimiento fue un paso hacia el objetivo!
review-too-big = El tablero es demasiado grande para comprobar cada movimiento.
review-no-proof = No se pudo demostrar ningún error.
review-mistakes =
    { $moves ->
        [one] { $moves } movimiento se alejó del objetivo.
        [many] { $moves } de movimientos se alejaron del objetivo.
       *[other] { $moves } movimientos se alejaron del objetivo.
    }
review-mistakes-at-least =
    { $moves ->
        [one] Al menos { $moves } movimiento se alejó del objetivo.
        [many] Al menos { $moves } de movimientos se alejaron del objetivo.
       *[other] Al menos { $moves } movimientos se alejaron del objetivo.
    }
position-start = Al inicio
position-after = Tras el movimiento { $number } de { $total }
position-unknown = { $place }.
position-proved =
    { $moves ->
        [one] { $place }: falta { $moves }.
        [many] { $place }: faltan { $moves }.
       *[other] { $place }: faltan { $moves }.
    }
position-bounded = { $place }: faltan entre { $least } y { $most }.
then-slid =
    { $player ->
        [you] Luego deslizaste la { $played }.
       *[other] { player } deslizó luego la { $played }.
    }
then-slid-wrongly =
    { $player ->
        [you] Luego deslizaste la { $played }, pero era mejor la { $better }.
       *[other] { player } deslizó luego la { $played }, pero era mejor la { $better }.
    }
then-slid-when-solved =
    { $player ->
        [you] Luego deslizaste la { $played }, pero el tablero ya estaba resuelto.
       *[other] { player } deslizó luego la { $played }, pero el tablero ya estaba resuelto.
    }
mistake = Movimiento { $number }: { $played }. Mejor: { $better }.
mistake-when-solved = Movimiento { $number }: { $played }. Mejor: parar, porque el tablero ya estaba resuelto.
