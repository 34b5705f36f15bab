### Brazilian Portuguese. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] para cima
        [down] para baixo
        [left] para a esquerda
       *[right] para a direita
    }
slide = peça { $tile } { direction }
move-count =
    { $moves ->
        [0] { $moves } movimentos
        [one] { $moves } movimento
        [many] { $moves } de movimentos
       *[other] { $moves } movimentos
    }
solved = Resolvido em { move-count }!
monkey = Macaco
hole = Espaço vazio
blank-tile = Peça
tile = Peça { $tile }
tile-that-slides = Peça { $tile }, desliza { $ways }
either-way = { $first } ou { $second }
move-toward-hole = Mover { direction }

language-name = Português (Brasil)
language = Idioma
language-automatic = O do navegador
page-title = Rearrange: o quebra-cabeça deslizante
page-title-solver = Rearrange: resolva meu quebra-cabeça

two-sentences = { $first } { $second }
day-score =
    { $was_aided ->
        [yes] { $score }, com ajuda
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size } com { $holes } espaços vazios
    }
rules-with-detail = { $rules }, { $detail }
marathon-of = Maratona de { $boards }
goal-rows = Linhas
goal-hole-first = Vazio primeiro
goal-snake = Zigue-zague
goal-spiral = Espiral
goal-custom = Personalizado
mode-single = Normal
mode-marathon = Maratona
mode-relay = Revezamento
mode-fewest-moves = Menos movimentos
mode-blindfold = Às cegas
score-in-seconds = { move-count } em { $time } segundos
score-in-minutes = { move-count } em { $time }
time-and-moves = { $time } s, { move-count }
row-name = Linha { $number }
column-name = Coluna { $number }
fringe-name = Camada { $number }
grid-name = Bloco { $number }
sort-name = Separar { $size }
last-three = Últimas três
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
        [0] dias seguidos
        [one] dia seguido
        [many] de dias seguidos
       *[other] dias seguidos
    }
result-count =
    { $results ->
        [0] { $results } resultados
        [one] { $results } resultado
        [many] { $results } de resultados
       *[other] { $results } resultados
    }
close = Fechar
review = Analisar
share = Compartilhar
earlier-days = Dias anteriores
learn-to-solve = Aprenda a resolver
cards-and-words = Cartões e palavras
not-copied = O navegador não deixou copiar: o texto está selecionado para você copiar à mão.

failure-title = O Rearrange parou
failure-crashed = Algo deu errado no jogo. Recarregue para continuar do último movimento salvo.
failure-not-loaded = Não foi possível carregar o jogo: verifique a conexão e recarregue.
failure-no-webassembly = Este jogo precisa de WebAssembly, que este navegador não tem ou desativou. No Safari, o Modo de Isolamento (ou de Bloqueio) o desativa: adicione este site às exceções e recarregue.
reload = Recarregar

home-title =
    .aria-label = Rearrange: jogar o quebra-cabeça
for-teachers = Para professores e programadores
daily-puzzle = Desafio do dia
daily-done = Resolvido: { $score }
continue = Continuar
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }, { move-count } até agora
    }
home-sizes =
    .aria-label = Novo jogo
home-ways =
    .aria-label = Mais formas de jogar
your-photo = Sua foto
classic-puzzle = Jogo dos 8 clássico
earlier-month =
    .aria-label = Mês anterior
later-month =
    .aria-label = Próximo mês
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { $is_on_time ->
        [yes] { day-and-month }, resolvido: { $score }, { win-stars }
       *[no] { day-and-month }, jogado com atraso: { $score }, { win-stars }
    }
days-key = Os dias em cinza com estrelas foram jogados com atraso e não contam para a sequência.
unfinished-games = Jogos em andamento
remove-game = Remover { $title }, { move-count }
remove-all = Remover todos
show-more-games = Ver mais
games-removed =
    { $count ->
        [0] { $count } jogos removidos.
        [one] { $count } jogo removido.
        [many] { $count } de jogos removidos.
       *[other] { $count } jogos removidos.
    }
games-not-brought-back = O armazenamento do navegador está bloqueado ou cheio: não foi possível recuperar todos os jogos.

journey = Jornada
level-name = Fase { $number }
play-level = Jogar fase { $number }
level-with-stars = { level-name }: { win-stars }
journey-stars = { $stars } de { $most } estrelas
journey-progress =
    .aria-label = Fases vencidas
next-level = Próxima fase
journey-end = Ver sua jornada
offer-lesson = Aprenda o truque: { $title }
back-to-journey = Voltar à jornada

settings = Configurações
open-settings =
    .aria-label = Configurações
    .title = Configurações
backup-help = O backup é um arquivo com todos os seus jogos, dias, fases, resultados e fotos. Ao ser restaurado, ele se soma ao que já está aqui e não apaga nada.
save-backup = Salvar backup
restore-backup = Restaurar backup
open-backups = Backups
backup-advice = Este navegador pode apagar sua sequência. Salve um backup para não perdê-la.
app-would-start-empty = Se você adicionar o Rearrange à tela de início, o app começa vazio. Salve um backup aqui e restaure lá.
app-starts-empty = Este app começa vazio, separado do Safari. Para trazer seus jogos, salve um backup no Safari e restaure aqui, em Configurações.
data-may-be-cleared = Este navegador não garante que vai manter os dados do jogo.
ask-to-keep-data = Pedir para manter
data-kept =
    { $is_kept ->
        [yes] O navegador vai manter os dados do jogo.
       *[no] O navegador não garante que vai manter os dados: salve um backup de vez em quando.
    }
backup-saving = Salvando o backup…
backup-saved = O backup está nos seus downloads.
backup-unreadable = Não foi possível ler o armazenamento do navegador, e o backup não foi salvo: tente de novo.
backup-too-big = “{ $name }” tem mais de 4 GB: nada foi importado.
backup-bad-item = “{ $name }” está danificado (perto do byte { $byte }): nada foi importado.
restored = O backup adicionou { $added }.
restored-nothing = O backup não adicionou nada: já estava tudo aqui.
restore-failed = O armazenamento do navegador está bloqueado ou cheio: nem todo o backup foi restaurado.
restored-days =
    { $count ->
        [one] { $count } marca diária
        [many] { $count } de marcas diárias
       *[other] { $count } marcas diárias
    }
restored-games =
    { $count ->
        [one] { $count } jogo em andamento
        [many] { $count } de jogos em andamento
       *[other] { $count } jogos em andamento
    }
restored-photos =
    { $count ->
        [one] { $count } foto
        [many] { $count } de fotos
       *[other] { $count } fotos
    }
restored-lessons =
    { $count ->
        [one] { $count } lição
        [many] { $count } de lições
       *[other] { $count } lições
    }
restored-levels =
    { $count ->
        [one] estrelas em { $count } fase
        [many] estrelas em { $count } de fases
       *[other] estrelas em { $count } fases
    }
restored-settings = suas configurações
restored-unreadable =
    { $count ->
        [one] { $count } item que esta versão não consegue ler
        [many] { $count } de itens que esta versão não consegue ler
       *[other] { $count } itens que esta versão não consegue ler
    }

views =
    .aria-label = Telas
view-play = Jogar
view-speed = Rapidez
view-classic = Clássico
moves = Movimentos
time = Tempo
time-ranked = Tempo oficial
time-unranked = Não oficial
moves-per-second = Mov./s
show-whole-picture =
    .aria-label = Ver a imagem inteira
puzzle =
    .aria-label = Quebra-cabeça
banner-today = Desafio de hoje
banner-day = Desafio de { day-and-month }
banner-challenge = Marca a superar: { $score }
banner-lesson = Lição { $number } de { $count }: { $title }
banner-practice = Treino
finish = Terminar
swap-tiles = Trocar { $first } e { $second }
use-goal = Usar { $goal }

loading = Carregando…
not-loaded = Aperte Carregar jogo para começar.
in-order-play = Aperte Novo jogo para embaralhar as peças.
in-order-speed = Aperte Embaralhar ou a tecla Space para começar.
in-order-classic = Aperte Misturar ou Embaralhar para tirar as peças de ordem.
under-way-play = Toque em uma peça para deslizá-la até o espaço vazio.
game-paused = O jogo está pausado.
under-way = Deslize as peças até ficarem em ordem.
blindfold-looking = O tempo está correndo. As peças ficam em branco no seu primeiro movimento.
blindfold-solving = Aperte Enter quando achar que resolveu.
unsolvable = Este tabuleiro só tem solução se duas peças forem trocadas.
solved-with-help = Resolvido em { move-count }, com ajuda.
solved-by-solver = Resolvido em { move-count }, pela função Resolver.
solved-partly-by-solver = Resolvido em { move-count }, { $played } deles pela função Resolver.
your-time = Seu tempo foi de { $time } s.
scrambled = Embaralhado: o tempo começa a contar no seu primeiro movimento.
last-game-back = Seu último jogo está de volta.
false-claim = Não está resolvido: veja como ficaram as peças.
shuffling = Misturando…
tile-moved = Peça { $tile } { direction }.
choose-hole = Escolha um espaço vazio para a peça { $tile }.
cancelled = Cancelado.
keys-use-hole = As teclas usam o espaço vazio da linha { $row }, coluna { $column }.
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
nothing-to-solve-play = Todas as peças estão no lugar: aperte Novo jogo.
nothing-to-solve = Todas as peças estão no lugar: embaralhe para jogar.
solve-filed-as-dnf = A resolução oficial ficou como DNF.
last-solve-filed-as-dnf = A última resolução ficou como DNF.
no-longer-ranked = Esta resolução não vale mais: aperte Embaralhar para começar uma oficial.
unsolvable-for-goal =
    { $has_other_goal ->
        [yes] Este tabuleiro não tem solução com o objetivo { $goal }: troque o { $first } com o { $second }, ou use outro objetivo.
       *[no] Este tabuleiro não tem solução com o objetivo { $goal }: troque o { $first } com o { $second }.
    }
stuck-not-beside = A peça { $tile } não pode se mover: escolha uma vizinha de um espaço vazio.
stuck-not-in-line = A peça { $tile } não pode se mover: escolha uma na mesma linha ou coluna de um espaço vazio.
stuck-wrong-way = A peça { $tile } não pode se mover assim: arraste na direção de um espaço vazio.

seeking = Procurando o caminho mais curto…
searching =
    .aria-label = Procurando
solver-starting = Iniciando o solucionador…
search-progress = Melhor até agora: { $best } mov. Limite inferior: { $bound }.
solver-failed = Não foi possível iniciar o solucionador: verifique a conexão e tente de novo.
hint-given =
    { $proof ->
        [proved] Deslize a { slide }: você está a { move-count } do fim (mínimo comprovado).
        [unproved] Deslize a { slide }: você está a { move-count } do fim (melhor encontrado, sem comprovação).
       *[unsaid] Deslize a { slide }: você está a { move-count } do fim.
    }
playing-solution =
    { $proof ->
        [proved] Reproduzindo uma solução de { move-count } (mínimo comprovado).
        [unproved] Reproduzindo uma solução de { move-count } (melhor encontrado, sem comprovação).
       *[unsaid] Reproduzindo uma solução de { move-count }.
    }
playback-paused = Pausado: aperte Um passo ou Seguir.
playback-stopped = Parado: o tabuleiro é seu.
playback-speed = Velocidade
playback-slider =
    .title = Velocidade da função Resolver
playback-pause = Pausar
playback-play = Seguir
playback-step = Um passo
playback-stop = Parar

controls =
    .aria-label = Controles
load-puzzle = Carregar jogo
shuffle = Misturar
scramble = Embaralhar
mode = Modo
boards = Tabuleiros
shuffle-steps = Número de passos ao misturar
bad-steps = O número de passos deve ser um inteiro de 1 a 20.
background-color = Cor de fundo
color-field =
    .placeholder = ex.: skyblue
bad-color = { $color } não é uma cor válida: tente skyblue ou #ffd76a.
remove-color = Remover cor
new-game = Novo jogo
hint = Dica
pause = Pausar
resume = Continuar jogando
change-puzzle = Mudar tabuleiro
sheet-done = Pronto
teach-me = Me ensine
solve = Resolver
undo = Desfazer
redo = Refazer
show-moves = Ver movimentos
sizes =
    .aria-label = Tamanho
board-size = Tamanho do tabuleiro
back-to-last-game = Voltar ao jogo anterior
sound = Som
hide-clock = Ocultar cronômetro
slide-whole-rows = Deslizar linhas inteiras
move-on-hover = Mover ao passar o mouse
how-to-play = Como jogar
how-to-play-text = Toque em uma peça ou arraste-a para o espaço vazio, até o tabuleiro ficar igual à imagem pequena.
key-space = Espaço
key-control = Ctrl
key-use-arrows = Deslizar uma peça nessa direção (ou W, A, S, D)
key-use-next-hole = Usar o próximo espaço vazio
key-use-space-classic = Embaralhar um tabuleiro resolvido
key-use-undo = Desfazer um movimento
key-use-redo = Refazer o movimento

size-and-sharing = Tamanho e link
more-sizes =
    .aria-label = Mais tamanhos
rows = Linhas
columns = Colunas
holes = Vazios
bad-number = { $field }: digite um número inteiro de { $low } a { $high }.
goal = Objetivo
board = Tabuleiro
set-board = Usar tabuleiro
second-board-is-goal = O texto tem dois tabuleiros: o primeiro foi usado, e o segundo é o objetivo dele.
second-board-is-no-goal = O texto tem dois tabuleiros, mas o segundo não pode ser o objetivo do primeiro: tem outro tamanho ou outras peças.
board-file = Arquivo de tabuleiro
board-file-unreadable = Não foi possível ler “{ $name }”.
board-file-unusable = Não é possível usar “{ $name }”.
link-to-board = Link deste tabuleiro
copy = Copiar
link-copied = Link copiado.

fault-at-line = O tabuleiro na linha { $line } do texto é inválido. { $cause }
fault-rows = Um tabuleiro tem de 2 a 32 linhas, não { $count }.
fault-columns = Um tabuleiro tem de 2 a 32 colunas, não { $count }.
fault-holes = Um tabuleiro { $size } tem de 1 a { $most } espaços vazios, não { $count }.
fault-uneven-row =
    { $needs ->
        [0] A linha { $row } do tabuleiro precisa de { $needs } casas, mas tem { $has }.
        [one] A linha { $row } do tabuleiro precisa de { $needs } casa, mas tem { $has }.
        [many] A linha { $row } do tabuleiro precisa de { $needs } de casas, mas tem { $has }.
       *[other] A linha { $row } do tabuleiro precisa de { $needs } casas, mas tem { $has }.
    }
fault-no-hole = O tabuleiro não tem espaço vazio: escreva 0 na casa sem peça.
fault-no-tile = O tabuleiro só tem espaços vazios, sem nenhuma peça.
fault-twice = A peça { $tile } está repetida, e falta a peça { $missing }.
fault-too-high = O { $tile } é alto demais para este tabuleiro, e falta a peça { $missing }.
fault-empty = Não há nenhum tabuleiro aqui: escreva linhas como 1 2 3/4 5 6/7 8 0.
fault-wrong-count = Um tabuleiro { $size } precisa de { $needs } números, mas há { $has }.
fault-not-a-number = “{ $text }” não é uma peça: escreva um número inteiro, ou 0 para um espaço vazio.
fault-huge-number = “{ $text }” é alto demais para uma peça: separe os números com espaços.
fault-not-square =
    { $lacks ->
        [spaces] Uma lista de { $count } não forma um tabuleiro quadrado: separe os números com espaços e as linhas com /.
        [hole] Uma lista de { $count } não forma um tabuleiro quadrado: escreva 0 para o espaço vazio e separe as linhas com /.
       *[rows] Uma lista de { $count } não forma um tabuleiro quadrado: separe as linhas com / ou com quebras de linha.
    }
fault-other-size = O cabeçalho diz { $stated }, mas o tabuleiro é { $found }.
fault-several = O texto tem { $count } tabuleiros, não um.
fault-side-by-side = Parecem dois tabuleiros lado a lado: coloque um embaixo do outro.
fault-either-end = Há um número a mais, e pode ser o “{ $text }” do começo ou o do fim: remova um.
fault-lost-zero = “{ $text }” não tem espaço vazio. As planilhas tiram o zero inicial: coloque o 0 de volta.
fault-sheet-error = { $text } é um erro de planilha, onde deveria haver um tabuleiro.
fault-pddl = Isto é PDDL, que não é aceito: escreva as peças como linhas de números.
fault-link = Isto é um link, não um tabuleiro: abra o link e copie os números do tabuleiro.
fault-only-moves = São movimentos sem tabuleiro: escreva o tabuleiro de onde eles partem.
fault-hash-hole = O sinal # inicia um comentário e não serve como espaço vazio: escreva 0 ou _.
fault-too-long = O texto é longo demais: mais de um milhão de caracteres.
fault-binary = Isto não é texto simples.
fault-rule-or-holes = A segunda linha pode ser um separador ou uma linha de espaços vazios: escreva --- para um separador, ou 0 para um espaço vazio.
fault-unpaired = Os parênteses ou colchetes do tabuleiro não formam pares.
fault-outside-brackets = “{ $text }” está fora dos parênteses ou colchetes das linhas.
fault-move =
    { $fault ->
        [malformed] O movimento { $number }, “{ $text }”, não existe: escreva U, D, L ou R, como em U L2.
        [no-tile] O movimento { $number }, “{ $text }”, precisa da peça, como em 6U, pois há vários espaços vazios.
        [ambiguous] O movimento { $number }, “{ $text }”, precisa da direção, como em 6U, pois a peça pode ir para dois lados.
       *[illegal] O movimento { $number }, “{ $text }”, não é possível nessa posição.
    }
fault-backward = O caminho está ao contrário: ele deve ir do início ao objetivo.
fault-jump = Nenhum movimento leva de { $from } ao próximo tabuleiro, { $to }.
fault-unsolvable = Este tabuleiro não tem solução: troque o { $first } com o { $second } para consertar.

link-bad-goal = O link está danificado. O objetivo não é rows, hole-first, snake, spiral nem um tabuleiro do mesmo tamanho.
link-bad-view = O link está danificado. A tela não é play, speed nem classic.
link-bad-size = O link está danificado. O tamanho não está entre 2x2 e 32x32.
link-bad-date = O link está danificado. A data não está no formato 2027-01-31.
link-bad-level = O link está danificado. A fase não está entre 1 e { $count }.
link-bad-board = O link está danificado. { $cause }
link-cut = O link está danificado. Talvez tenha chegado cortado: peça para enviarem de novo.
link-unearned = O link está danificado. Os movimentos não resolvem o tabuleiro no tempo informado.
link-too-long = O link é longo demais: mais de 30.000 caracteres.
link-newer = O link vem de uma versão mais nova do Rearrange: conecte-se, recarregue e abra de novo.
link-game-gone = Esse jogo não está salvo aqui: foi terminado, foi removido ou está em outro aparelho.
link-from-disk = Esta página é um arquivo deste computador, então o link só funciona aqui.
link-to-this-computer = Esta página roda no seu computador, então o link só funciona aqui.
link-too-long-for-discord = O link é longo demais para o Discord, que aceita 2.000 caracteres.
link-too-long-for-both = O link é longo demais para o Telegram e o Discord: envie de outro jeito, como por e-mail.
link-day-to-come = Esse dia ainda não chegou, então este é o desafio de hoje.
link-lost-photo = O link chegou cortado e perdeu a foto, então as peças mostram números.
link-photo-damaged = A foto do link está danificada, então as peças mostram números.

storage-failing = O armazenamento do navegador está bloqueado ou cheio: você pode continuar jogando, mas vai perder o progresso se recarregar.
game-not-saved = Este jogo não está sendo salvo.
data-set-aside =
    { $cause ->
        [newer] Alguns dados salvos vêm de uma versão mais nova do Rearrange e foram deixados de lado.
       *[damaged] Alguns dados salvos estão danificados e foram deixados de lado.
    }
photo-set-aside =
    { $cause ->
        [newer] Uma imagem salva vem de uma versão mais nova do Rearrange e foi deixada de lado.
       *[damaged] Uma imagem salva está danificada e foi deixada de lado.
    }
result-set-aside =
    { $cause ->
        [newer] Um resultado salvo vem de uma versão mais nova do Rearrange e foi deixado de lado.
       *[damaged] Um resultado salvo está danificado e foi deixado de lado.
    }

photos-and-drawings = Fotos e desenhos
picture = Imagem
choose-a-file = Escolher arquivo
choose-a-photo = Escolher foto
photo-stays-here = Sua foto não sai deste aparelho, a menos que você a compartilhe.
photo-progress =
    .aria-label = Preparando a foto
gallery =
    .aria-label = Galeria
drawing-name =
    { $drawing ->
        [balloon] Balão
        [reef] Recife
        [space] Espaço
        [fox] Raposa
        [harbour] Porto
        [castle] Castelo
        [jungle] Selva
        [penguins] Pinguins
        [train] Trem
        [farm] Fazenda
        [cat] Gato
        [lake] Lago
        [dinosaur] Dinossauro
        [garden] Jardim
        [robot] Robô
        [teatime] Hora do chá
        [owl] Coruja
        [canal] Canal
        [desert] Deserto
       *[vineyard] Vinhedo
    }
vary-picture = Outro desenho a cada vitória
by-rows = Por linhas
by-fringe = Por camadas
by-grids = Por blocos
photo-name =
    { $number ->
        [1] A sua
       *[other] Foto { $number }
    }
remove-this-photo = Remover esta foto
bring-photo-back = Recuperar a foto
show-numbers = Ver números
tiles-look-alike = Algumas peças são parecidas, então os números ajudam.
numbers-turned-on = Algumas peças são parecidas, então os números foram ativados.
crop-preview =
    .aria-label = Prévia do quebra-cabeça resolvido
crop-help = Arraste a imagem e amplie com dois dedos para enquadrar.
crop-zoom = Zoom
crop-across = Horizontal
crop-down = Vertical
photo-preparing = Preparando a imagem…
photo-on-board = Sua imagem já está no tabuleiro.
photo-on-board-unsaved = Sua imagem já está no tabuleiro, mas não foi possível salvá-la.
photo-removed = Foto removida.
photo-not-removed = Não foi possível remover a foto do armazenamento do navegador: tente de novo.
photo-not-read = Não foi possível ler sua foto no armazenamento do navegador: abra a galeria para tentar de novo.
photo-too-many-bytes = “{ $name }” é grande demais: escolha um arquivo de até 50 MB.
photo-too-many-pixels = “{ $name }” é grande demais: escolha uma imagem de até 120 megapixels.
photo-is-heic = “{ $name }” é uma foto HEIC, que este navegador não consegue abrir: salve como JPEG.
photo-is-sealed = “{ $name }” tem partes que o navegador não deixa copiar: salve como PNG.
photo-undecodable = “{ $name }” não é uma imagem que este navegador consiga abrir: tente um JPEG ou PNG.

aim-place = Leve o { $tile } para o lugar dele, na bandeira.
aim-take-away = O { $tile } chegou cedo demais e bloquearia o { $partner }: tire o { $tile } daí e leve até a bandeira.
aim-park-from-home =
    { $line ->
        [column] O { $tile } parece certo, mas não deixa o { $partner } entrar: por enquanto, estacione o { $tile } na bandeira.
       *[row] O { $tile } parece certo, mas não deixa o { $partner } entrar: por enquanto, estacione o { $tile } no canto.
    }
aim-park =
    { $line ->
        [column] Estacione o { $tile } na bandeira, para ele e o { $partner } girarem juntos até o lugar certo.
       *[row] Estacione o { $tile } no canto, para ele e o { $partner } girarem juntos até o lugar certo.
    }
aim-follow =
    { $line ->
        [column] Coloque o { $tile } ao lado do { $partner } estacionado, para os dois girarem até o lugar certo.
       *[row] Coloque o { $tile } logo abaixo do { $partner } estacionado, para os dois girarem até o lugar certo.
    }
aim-second-comes-in = O { $first } já está no lugar, e agora entra o { $second }.
aim-turn-in-by-luck = Que sorte! O { $first } e o { $second } já podem entrar girando pelo outro lado.
aim-turn-in = O { $first } e o { $second } já podem girar até o lugar certo.
aim-circle = Mova as últimas três peças em círculo, sempre no mesmo sentido, até todas ficarem no lugar.
tutor-slide = Deslize o { $tile } { direction }.
one-tile = o { $tile }
either-tile = o { $first } nem o { $second }
side-of-tile =
    { $side ->
        [up] logo acima do { $tile }
        [down] logo abaixo do { $tile }
        [left] logo à esquerda do { $tile }
       *[right] logo à direita do { $tile }
    }
tutor-walk = Sem mover { $still }, deixe o espaço vazio { side-of-tile }.
tutor-walk-round =
    { $round ->
        [up] Sem mover { $still }, deixe o espaço vazio { side-of-tile }, contornando-o por cima.
        [down] Sem mover { $still }, deixe o espaço vazio { side-of-tile }, contornando-o por baixo.
        [left] Sem mover { $still }, deixe o espaço vazio { side-of-tile }, contornando-o pela esquerda.
       *[right] Sem mover { $still }, deixe o espaço vazio { side-of-tile }, contornando-o pela direita.
    }
tutor-walk-exactly = O espaço vazio precisa fazer um caminho especial para ficar { side-of-tile }.
tutor-next = Agora: { slide }.
tutor-broken =
    { $line ->
        [column] Esse movimento desmanchou a coluna { $number }, que já estava pronta: é preciso arrumar.
       *[row] Esse movimento desmanchou a linha { $number }, que já estava pronta: é preciso arrumar.
    }
tutor-broken-last-three = Esse movimento desmanchou as últimas três, que já estavam prontas: é preciso arrumar.
tutor-disturbed = O { $tile } devia ficar parado: da próxima vez, dê a volta nele.
tutor-finished = { $line }: pronto!
tutor-solved = Todas as peças estão no lugar. Aperte Novo jogo para tentar outro.
tutor-no-method = O método serve para um só espaço vazio e o objetivo Linhas. Aqui, siga a seta: ela mostra o caminho mais curto.
tutor-unsolvable = Nenhum método resolve este tabuleiro sem que duas peças sejam trocadas.

lesson-title =
    { $number ->
        [1] Dando voltas
        [2] Uma peça
        [3] O fim de uma linha
        [4] As duas últimas linhas
        [5] Um 3×3 inteiro
       *[6] Um 4×4 inteiro
    }
lesson-introduction =
    { $number ->
        [1] Toque na peça com a seta. Em um quadrado de quatro casas, as peças andam em círculo.
        [2] A bandeira mostra para onde vai a peça com moldura. Leve o espaço vazio para a frente da peça, deslize-a e contorne-a de novo.
        [3] As duas últimas peças de uma linha entram juntas. A peça com cadeado precisa esperar a parceira.
        [4] As peças prontas se juntam. Faça as duas últimas linhas coluna por coluna, começando pela esquerda.
        [5] Primeiro a linha de cima, depois a coluna da esquerda. As três últimas peças giram em círculo. Desative “Ver movimentos”, e um tracejado mostra para onde o espaço vazio deve ir.
       *[6] Mais uma linha e uma coluna. Se a última peça de uma linha ou coluna chegar cedo demais, tire-a do caminho primeiro.
    }
lesson-conclusion =
    { $number ->
        [1] Muito bem! Todo quebra-cabeça termina assim, dando voltas.
        [2] Muito bem! Espaço vazio na frente, deslizar, contornar: assim você move qualquer peça.
        [3] Muito bem! Estacione uma, coloque a outra logo abaixo e deslize as duas para o lugar.
        [4] Muito bem! As duas últimas linhas vão coluna por coluna, começando pela esquerda.
        [5] Você resolveu um 3×3 inteiro!
       *[6] Você resolveu um 4×4! Com qualquer tamanho é do mesmo jeito.
    }
lesson-done = concluída
next-lesson = Próxima lição

solve-my-puzzle = Resolva meu quebra-cabeça
real-puzzle = Ver os passos deste tabuleiro
draft-moved = O tabuleiro que você estava editando agora fica em “Resolva meu quebra-cabeça”, na tela inicial.
solve-intro = Empacou em um quebra-cabeça deslizante, de brinquedo ou dentro de um jogo? Veja os movimentos, um por um.
photo-of-puzzle = Foto do quebra-cabeça
photo-advice = Mostre o tabuleiro inteiro, visto bem de cima. Uma captura de tela também serve: escolha, cole ou solte aqui. Ela nunca sai deste aparelho.
type-it-in = Preencher à mão
start-over = Recomeçar
typing-squares =
    .aria-label = Casas do tabuleiro
typing-square = Linha { $row }, coluna { $column }
typing-square-filled = { typing-square }: peça { $tile }
typing-tap = Toque na casa onde está a peça { $tile }.
typing-taken = A peça { $tile } está nessa casa. Aperte Desfazer para voltar.
paste-instead = Cole o tabuleiro como texto
reading-photo = Lendo a foto…
scan-no-board = Nenhum tabuleiro foi encontrado. Arraste os quatro pontos até os cantos da área das peças e aperte Ler foto.
scan-drag-corners = Arraste os quatro pontos até os cantos da área das peças e aperte Ler foto.
scan-bad-corners = Os pontos se cruzam ou estão perto demais. Coloque cada um no seu canto da área das peças.
scan-failed = Não foi possível ler a foto: verifique a conexão e tente de novo, ou preencha o tabuleiro à mão.
read-it = Ler foto
your-puzzle-photo =
    .alt = Sua foto do quebra-cabeça
corner-top-left =
    .aria-label = Canto superior esquerdo
corner-top-right =
    .aria-label = Canto superior direito
corner-bottom-right =
    .aria-label = Canto inferior direito
corner-bottom-left =
    .aria-label = Canto inferior esquerdo
corners-help = Se a grade não encaixar, arraste os cantos ou mude as linhas e colunas.
tiles-show = Peças com
tiles-show-numbers = Números
tiles-show-picture = Uma imagem
goal-hole-top-left = Vazio em cima, à esquerda
goal-hole-bottom-right = Vazio embaixo, à direita
goal-hole-top-right = Vazio em cima, à direita
goal-hole-bottom-left = Vazio embaixo, à esquerda
entry-board =
    .aria-label = Seu tabuleiro
check-numbers = Este é o seu tabuleiro? Toque em duas peças para trocá-las de lugar.
check-picture = A imagem pronta é assim? Toque em duas peças para trocá-las de lugar.
check-doubtful = Confira bem as peças com ponto de interrogação. Toque em duas peças para trocá-las de lugar.
check-picked = Agora toque na outra casa da troca.
check-solved = Este tabuleiro já está resolvido.
check-unsolvable = Este tabuleiro não tem solução. Será que o { $first } e o { $second } estão trocados?
check-unsolvable-picture = Não dá para chegar a esta imagem. Será que as duas peças marcadas estão trocadas?
swap-marked-tiles = Trocar as peças marcadas
show-steps = Ver passos
toy-not-saved = O armazenamento do navegador está bloqueado ou cheio: você vai perder o progresso se recarregar.

steps-title = Passos
step-of = { $number } de { $steps }
step-push-number =
    { $tiles ->
        [1] Deslize o { $tile } { direction }.
       *[other] Empurre o { $tile } { direction }, fazendo { $tiles } peças deslizarem.
    }
step-push-picture =
    { $tiles ->
        [1] Deslize uma peça { direction }.
       *[other] Empurre { $tiles } peças { direction }.
    }
steps-done = Esse foi o último passo. Seu quebra-cabeça está resolvido!
steps-to-come =
    .aria-label = Os próximos passos
step-next = Próximo
step-back = Voltar
one-tile-at-a-time = Uma peça por vez
step-pace =
    .aria-label = Tempo de cada passo
step-seconds = { $seconds } s por passo
print = Imprimir
print-cut = Só os próximos { $steps } passos são impressos.
play-it-here = Jogar aqui
take-another-photo = Se perdeu? Tire outra foto

win-stars = { $stars } de 3 estrelas
verdict-aided = Muito bem! Tente sem ajuda para ganhar mais estrelas.
verdict-hinted = Muito bem! Sem dicas, seriam três estrelas.
verdict-three-stars = Sensacional!
verdict-two-stars = Muito bem! Para três estrelas, resolva em até { move-count }.
verdict-one-star = Resolvido! Para duas estrelas, resolva em até { move-count }.
win-shortest = Dá para resolver em { move-count }.
win-is-shortest = Não conhecemos caminho mais curto.
no-best-after-undo = Um jogo com Desfazer não vale como recorde pessoal.
no-best-after-pause = Um jogo com pausa não vale como recorde pessoal.
best-both = Novo recorde pessoal!
best-time-beaten = Novo recorde pessoal de tempo!
best-moves-beaten = Novo recorde pessoal de movimentos!
win-last-board = Isso vale só para o último tabuleiro.
friend-score =
    { $was_aided ->
        [yes] Seu amigo: { $score }, com ajuda.
       *[no] Seu amigo: { $score }.
    }
beat-both = Você ganhou no tempo e nos movimentos!
beat-moves = Você fez menos movimentos!
beat-time = Você levou menos tempo!
beat-tie = Empate!
beat-neither = Tente de novo para superar essa marca.
day-score-is-first = A marca do dia é a primeira que você fez: { $score }.
day-score-unsaved = Não foi possível salvar a marca do dia.
try-again = De novo
watch-friend = Ver o jogo do seu amigo

share-title = Desafie um amigo
share-offer = Ele recebe este quebra-cabeça e a sua marca a superar: { $score }.
include-my-photo = Incluir minha foto
include-friend-s-photo = Incluir a foto do seu amigo
link-to-share = Link para compartilhar
send-link = Enviar link
copy-link = Copiar link
share-text = Você consegue superar { $score }?
day-text = Seu dia, para mandar na conversa
share-day =
    { $days ->
        [0] Rearrange, { day-and-month }: { $stars } { move-count } em { $time }.
       *[other] Rearrange, { day-and-month }: { $stars } { move-count } em { $time }. { $days } { days-in-a-row }.
    }
share-day-copied = Texto copiado: cole em uma conversa.
share-sent = O link está a caminho.
share-copied = Link copiado: cole em uma mensagem.
share-without-photo = Sem a foto, vai um desenho no lugar.
share-packing = Preparando a foto…
share-with-photo = O link leva uma cópia pequena da foto. Quem receber o link pode vê-la, assim como qualquer app por onde ele passar.
share-photo-too-big = A foto não cabe no link.
share-no-score = Este jogo não tem marca a superar, então o link leva só o tabuleiro.
share-too-long = Este jogo é longo demais, então o link leva só o tabuleiro.

moving-and-the-clock = Movimento e cronômetro
keeping-results = Exportar e importar resultados
pushes = Empurrões
count = Contagem
count-single = Por peça
count-multi = Por empurrão
move-list =
    .aria-label = Movimentos até agora
go-back-to-move = Voltar ao movimento { $number }: { $notation }
results = Resultados
results-for = Resultados de { $rules }
results-unreadable = Não foi possível ler os resultados salvos.
results-unsaved = O armazenamento do navegador está falhando: os últimos resultados não foram salvos, então exporte-os.
retry = Tentar de novo
average-of = Média de
average-now = Atual
average-best = Melhor
dnf = DNF
best-time = Melhor tempo
fewest-moves = Menos movimentos
attempts = Tentativas
this-session = Esta sessão
mean-splits =
    .aria-label = Média das parciais
mean-of =
    { $solves ->
        [0] Média de { $solves } resoluções
        [one] Média de { $solves } resolução
        [many] Média de { $solves } de resoluções
       *[other] Média de { $solves } resoluções
    }
result-numbered = #{ $number }  { $score }
result-dnf = DNF, { move-count }
result-beside-shortest =
    { $is_proved ->
        [yes] { move-count }, mínimo { $best }
       *[no] { move-count }, melhor conhecido { $best }
    }
result-multi =
    { $moves ->
        [0] { $moves } empurrões
        [one] { $moves } empurrão
        [many] { $moves } de empurrões
       *[other] { $moves } empurrões
    }
result-seconds = { $time } s
result-pace = { $pace } peças/s
earlier-sessions = Outras sessões
delete = Excluir
restore-result = Restaurar o último excluído
splits-by = Parciais por
splits-by-rows = Linhas
splits-by-fringe = Camadas
splits-by-grids = Blocos
new-session = Nova sessão
session-begun = Uma nova sessão começou. Os resultados anteriores continuam salvos.
undo-new-session = Voltar à sessão anterior
averages-of-session = Médias da
session-present = Sessão atual
session-first = Primeira sessão
session-from = Sessão de { $date }
resume-session = Continuar esta sessão
session-resumed = Os novos resultados entram nesta sessão.
show-older-results = Ver resultados anteriores
show-results-of = Ver resultados de
chart-of-moves =
    { $count ->
        [0] Suas últimas { $count } resoluções, entre { $best } e { $worst } movimentos.
        [one] Sua última resolução, entre { $best } e { $worst } movimentos.
        [many] Suas últimas { $count } de resoluções, entre { $best } e { $worst } movimentos.
       *[other] Suas últimas { $count } resoluções, entre { $best } e { $worst } movimentos.
    }
chart-of-times =
    { $count ->
        [0] Seus últimos { $count } tempos, entre { $best } e { $worst } s.
        [one] Seu último tempo, entre { $best } e { $worst } s.
        [many] Seus últimos { $count } de tempos, entre { $best } e { $worst } s.
       *[other] Seus últimos { $count } tempos, entre { $best } e { $worst } s.
    }
results-help = Cada resultado começa com Embaralhar. Se você usar Dica, Resolver ou Desfazer, sair da página ou recomeçar, ele vira DNF (não terminou). Os tempos são em segundos.
results-keeping = Os resultados ficam só neste navegador, que pode apagá-los: o Safari faz isso após sete dias sem visita. Exporte-os para ter uma cópia, ou salve um backup em Configurações, na tela inicial.
result-deleted = Resultado { $number } excluído.
result-restored = Resultado restaurado.
nothing-to-restore = Não há mais resultados para restaurar.
result-not-read = Não foi possível ler o resultado, pois o armazenamento do navegador falhou: tente de novo.
result-not-deleted = Não foi possível excluir o resultado, pois o armazenamento do navegador falhou: tente de novo.
result-not-restored = Não foi possível restaurar o resultado, pois o armazenamento do navegador falhou: tente de novo.
result-unreadable =
    { $cause ->
        [newer] Esse resultado vem de uma versão mais nova do Rearrange.
       *[damaged] Esse resultado está danificado.
    }

export-results = Exportar resultados
export-csv = Exportar CSV
import-results = Importar resultados
transfer-progress =
    .aria-label = Progresso da importação ou exportação
transfer-running = Há uma importação ou exportação em andamento: tente de novo quando ela terminar.
exporting = Exportando…
exported = Você exportou { result-count }.
exported-but-some = O arquivo tem { result-count } e deixa de fora { $left_out } que esta versão não consegue ler.
exported-partly = Não foi possível ler os resultados salvos, então o arquivo só tem o que estava à mão ({ result-count }): tente de novo.
exported-nothing = Não foi possível ler os resultados salvos, então nada foi exportado: tente de novo.
export-refused = O navegador não deixou criar o arquivo.
importing = Importando…
new-result-count =
    { $results ->
        [0] { $results } resultados novos
        [one] { $results } resultado novo
        [many] { $results } de resultados novos
       *[other] { $results } resultados novos
    }
imported =
    { $known ->
        [0] Você importou { new-result-count } ({ $groups }).
       *[other] Você importou { new-result-count } ({ $groups }) e já tinha { $known }.
    }
imported-nothing-new =
    { $known ->
        [0] Nenhum resultado novo foi importado.
       *[other] Nenhum resultado novo foi importado; você já tinha { $known }.
    }
imported-group = { $results } de { $rules }
imported-more = outros
imported-finishes =
    { $results ->
        [one] { $results } DNF foi substituído por uma resolução concluída.
        [many] { $results } de DNFs foram substituídos por resoluções concluídas.
       *[other] { $results } DNFs foram substituídos por resoluções concluídas.
    }
import-clashes =
    { $results ->
        [one] Ficou de fora { $results } resultado com o id de outro diferente: o seu foi mantido.
        [many] Ficaram de fora { $results } de resultados com o id de outros diferentes: os seus foram mantidos.
       *[other] Ficaram de fora { $results } resultados com o id de outros diferentes: os seus foram mantidos.
    }
import-too-big = “{ $name }” tem mais de 256 MB: nada foi importado.
import-unreadable = Não foi possível ler “{ $name }”: nada foi importado.
import-not-stored = Não foi possível salvar “{ $name }”, pois o armazenamento do navegador está bloqueado ou cheio: nada foi importado.
import-foreign = “{ $name }” não é um backup nem um arquivo de resultados do Rearrange: nada foi importado.
import-bad-version =
    { $cause ->
        [newer] “{ $name }” vem de uma versão mais nova do Rearrange: nada foi importado.
       *[damaged] “{ $name }” está danificado: nada foi importado.
    }
import-cut = “{ $name }” está danificado (falta o final): nada foi importado.
import-malformed = “{ $name }” está danificado (não é JSON depois do byte { $byte }): nada foi importado.
import-bad-result = “{ $name }” está danificado (resultado { $number }: { $cause }): nada foi importado.
flaw-form = uma parte está faltando ou é do tipo errado
flaw-rules = o objetivo ou o modo é desconhecido
flaw-times = é preciso um tempo para cada movimento
flaw-id = o id não tem de 1 a 64 caracteres simples
flaw-date = a data está fora do intervalo
flaw-unsolvable = o tabuleiro não tem solução
flaw-moves = os movimentos não são possíveis ou estão fora da ordem cronológica
flaw-unfinished = há um tempo, mas os movimentos não resolvem o tabuleiro
flaw-nothing-to-solve = o tabuleiro já está resolvido antes de qualquer movimento
flaw-too-fast = o tempo é menor que o do último movimento

paste-a-solve = Colar uma resolução
scramble-and-solution = Embaralhamento e solução
review-it = Analisar
solve-too-long = A resolução é longa demais: mais de 50.000 movimentos ou 200.000 caracteres.
solve-has-no-moves = Escreva primeiro o tabuleiro e depois os movimentos, como 1 2/0 3 e L.
review-title = Análise do jogo
replay-board =
    .aria-label = Replay
replay-back = Voltar
replay-next = Avançar
replay-play = Rever
replay-pause = Pausar
replay-speed =
    .aria-label = Velocidade do replay
split = Parcial
split-best = Solucionador, do início dela
split-spare = Mov. a mais
split-verdicts = As parciais ao lado das melhores soluções que o solucionador encontrou, sem comprovação de que são as mais curtas.
review-counts-pushes = Cada empurrão conta como um movimento.
replay-slider =
    .aria-label = Posição
try-again-from-here = Tentar de novo daqui
puzzle-to-review = Tabuleiro a analisar
board-of-series = { $number }. { $rules }: { $score }
board-of-series-unfinished = { $number }. { $rules }: sem terminar
stages =
    .aria-label = Etapas
stage = Etapa
stage-player =
    { $player ->
        [you] Você
        [friend] Amigo
       *[unknown] Mov.
    }
stage-tutor = Tutor
stage-unfinished = { $stage }, sem terminar
practise = Treinar
practise-stage = Treinar: { $stage }
distances-caption = Quanto faltava para o objetivo após cada movimento. Os pontos são erros.
splits =
    .aria-label = Parciais
game-as-text = Este jogo como texto
copy-text = Copiar texto
copied = Copiado.
show-more-mistakes = Ver mais erros
player =
    { $player ->
        [you] Você
        [friend] Seu amigo
        [solver] A função Resolver
       *[unknown] O jogador
    }
made-all = { player } fez { move-count }
made-and-stopped = { player } parou após { move-count }
made-by-solver = A função Resolver fez { move-count }
made-with-solver = { player } fez { move-count }, e a função Resolver fez { $played }
review-analysing = { $made }. Analisando… { $percent }%
review-shortest = { $made }; a solução mais curta tem { $best }.
review-shortest-found = { $made }; a solução mais curta encontrada tem { $best }.
review-unproved = { $made }; a melhor solução encontrada tem { $best }, sem comprovação de que é a mais curta (nenhuma tem menos de { $bound }).
review-flawless = Cada movimento foi um passo rumo ao objetivo!
review-too-big = O tabuleiro é grande demais para conferir cada movimento.
review-no-proof = Não foi possível comprovar nenhum erro.
review-mistakes =
    { $moves ->
        [one] { $moves } movimento se afastou do objetivo.
        [many] { $moves } de movimentos se afastaram do objetivo.
       *[other] { $moves } movimentos se afastaram do objetivo.
    }
review-mistakes-at-least =
    { $moves ->
        [one] Pelo menos { $moves } movimento se afastou do objetivo.
        [many] Pelo menos { $moves } de movimentos se afastaram do objetivo.
       *[other] Pelo menos { $moves } movimentos se afastaram do objetivo.
    }
position-start = No início
position-after = Após o movimento { $number } de { $total }
position-unknown = { $place }.
position-proved =
    { $moves ->
        [0] { $place }: faltam { $moves }.
        [one] { $place }: falta { $moves }.
        [many] { $place }: faltam { $moves }.
       *[other] { $place }: faltam { $moves }.
    }
position-bounded = { $place }: faltam de { $least } a { $most }.
then-slid = { player } então deslizou a { $played }.
then-slid-wrongly = { player } então deslizou a { $played }, mas era melhor a { $better }.
then-slid-when-solved = { player } então deslizou a { $played }, mas o tabuleiro já estava resolvido.
mistake = Movimento { $number }: { $played }. Melhor: { $better }.
mistake-when-solved = Movimento { $number }: { $played }. Melhor: parar, pois o tabuleiro já estava resolvido.
