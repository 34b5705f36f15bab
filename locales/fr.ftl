### French. Model-translated from en.ftl: corrections are welcome.

direction =
    { $direction ->
        [up] vers le haut
        [down] vers le bas
        [left] vers la gauche
       *[right] vers la droite
    }
slide = le { $tile } { direction }
move-count =
    { $moves ->
        [one] { $moves } coup
        [many] { $moves } coups
       *[other] { $moves } coups
    }
solved = Résolu en { move-count } !
monkey = Singe
hole = Case vide
blank-tile = Pièce
tile = Pièce { $tile }
tile-that-slides = Pièce { $tile }, glisse { $ways }
either-way = { $first } ou { $second }
move-toward-hole = Glisser { direction }

language-name = Français
language = Langue
language-automatic = Celle du navigateur
page-title = Rearrange : le jeu de taquin
page-title-solver = Rearrange : résoudre mon taquin

two-sentences = { $first } { $second }
day-score =
    { $was_aided ->
        [yes] { $score }, avec aide
       *[no] { $score }
    }
shape =
    { $holes ->
        [1] { $size }
       *[other] { $size } à { $holes } cases vides
    }
rules-with-detail = { $rules }, { $detail }
marathon-of = Marathon de { $boards }
goal-rows = Lignes
goal-hole-first = Case vide en tête
goal-snake = Serpent
goal-spiral = Spirale
goal-custom = Personnalisé
mode-single = Simple
mode-marathon = Marathon
mode-relay = Relais
mode-fewest-moves = Minimum de coups
mode-blindfold = À l’aveugle
score-in-seconds = { move-count } en { $time } s
score-in-minutes = { move-count } en { $time }
time-and-moves = { $time } s, { move-count }
row-name = Ligne { $number }
column-name = Colonne { $number }
fringe-name = Équerre { $number }
grid-name = Bloc { $number }
sort-name = Tri { $size }
last-three = Trois dernières
day-and-month = { DATETIME($day, day: "numeric", month: "long") }
days-in-a-row =
    { $days ->
        [one] jour de suite
        [many] jours de suite
       *[other] jours de suite
    }
result-count =
    { $results ->
        [one] { $results } résultat
        [many] { $results } résultats
       *[other] { $results } résultats
    }
close = Fermer
review = Analyse
share = Partager
earlier-days = Jours précédents
learn-to-solve = Apprendre à résoudre
cards-and-words = Cartes et mots
not-copied = Le navigateur a refusé de copier : le texte est sélectionné, copiez-le vous-même.

failure-title = Rearrange s’est arrêté
failure-crashed = Le jeu a eu un problème. Rechargez pour reprendre au dernier coup enregistré.
failure-not-loaded = Impossible de charger le jeu : vérifiez la connexion et rechargez.
failure-no-webassembly = Ce jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Dans Safari, le mode Isolement le désactive : excluez-en ce site et rechargez.
reload = Recharger

home-title =
    .aria-label = Rearrange : jouer au taquin
for-teachers = Pour enseignants et programmeurs
daily-puzzle = Taquin du jour
daily-done = Réussi : { $score }
continue = Continuer
continue-note =
    { $moves ->
        [0] { $title }
       *[other] { $title }, déjà { move-count }
    }
home-sizes =
    .aria-label = Nouvelle partie
home-ways =
    .aria-label = Autres façons de jouer
your-photo = Votre photo
classic-puzzle = Taquin classique à 8 pièces
earlier-month =
    .aria-label = Mois précédent
later-month =
    .aria-label = Mois suivant
month-and-year = { DATETIME($day, month: "long", year: "numeric") }
weekday-initial = { DATETIME($day, weekday: "narrow") }
day-done =
    { $is_on_time ->
        [yes] { day-and-month }, réussi : { $score }, { win-stars }
       *[no] { day-and-month }, joué en retard : { $score }, { win-stars }
    }
days-key = Un jour gris avec des étoiles a été joué en retard : il ne compte pas pour la série.
unfinished-games = Parties en cours
remove-game = Supprimer { $title }, { move-count }
remove-all = Tout supprimer
show-more-games = Voir plus
games-removed =
    { $count ->
        [one] { $count } partie supprimée.
        [many] { $count } parties supprimées.
       *[other] { $count } parties supprimées.
    }
games-not-brought-back = Le stockage du navigateur est bloqué ou plein : impossible de restaurer toutes les parties.

journey = Voyage
level-name = Niveau { $number }
play-level = Jouer le niveau { $number }
level-with-stars = { level-name } : { win-stars }
journey-stars =
    { $stars ->
        [one] { $stars } étoile
        [many] { $stars } étoiles
       *[other] { $stars } étoiles
    } sur { $most }
journey-progress =
    .aria-label = Niveaux réussis
next-level = Niveau suivant
journey-end = Voir votre voyage
offer-lesson = Apprenez l’astuce : { $title }
back-to-journey = Retour au voyage

settings = Réglages
open-settings =
    .aria-label = Réglages
    .title = Réglages
backup-help = Une sauvegarde est un fichier avec vos parties, jours, niveaux, résultats et photos. La restaurer complète ce qui est ici, sans rien supprimer.
save-backup = Créer une sauvegarde
restore-backup = Restaurer une sauvegarde
open-backups = Sauvegardes
backup-advice = Ce navigateur peut effacer votre série. Créez une sauvegarde pour la garder.
app-would-start-empty = Si vous ajoutez Rearrange à l’écran d’accueil, l’appli démarre vide. Créez une sauvegarde ici et restaurez-la dans l’appli.
app-starts-empty = Cette appli démarre vide, séparée de Safari. Pour retrouver vos parties, créez une sauvegarde dans Safari et restaurez-la ici, dans « Réglages ».
data-may-be-cleared = Ce navigateur n’a pas promis de garder les données du jeu.
ask-to-keep-data = Le lui demander
data-kept =
    { $is_kept ->
        [yes] Le navigateur gardera les données du jeu.
       *[no] Le navigateur n’a pas promis de garder les données : créez une sauvegarde de temps en temps.
    }
backup-saving = Sauvegarde en cours…
backup-saved = La sauvegarde est dans vos téléchargements.
backup-unreadable = Impossible de lire le stockage du navigateur, la sauvegarde n’a pas été créée : réessayez.
backup-too-big = « { $name } » dépasse 4 Go : rien n’a été importé.
backup-bad-item = « { $name } » est endommagé (vers l’octet { $byte }) : rien n’a été importé.
restored = La sauvegarde a ajouté { $added }.
restored-nothing = La sauvegarde n’a rien ajouté : tout était déjà là.
restore-failed = Le stockage du navigateur est bloqué ou plein : impossible de restaurer toute la sauvegarde.
restored-days =
    { $count ->
        [one] { $count } score du jour
        [many] { $count } scores du jour
       *[other] { $count } scores du jour
    }
restored-games =
    { $count ->
        [one] { $count } partie en cours
        [many] { $count } parties en cours
       *[other] { $count } parties en cours
    }
restored-photos =
    { $count ->
        [one] { $count } photo
        [many] { $count } photos
       *[other] { $count } photos
    }
restored-lessons =
    { $count ->
        [one] { $count } leçon
        [many] { $count } leçons
       *[other] { $count } leçons
    }
restored-levels =
    des étoiles sur { $count ->
        [one] { $count } niveau
        [many] { $count } niveaux
       *[other] { $count } niveaux
    }
restored-settings = vos réglages
restored-unreadable =
    { $count ->
        [one] { $count } élément
        [many] { $count } éléments
       *[other] { $count } éléments
    } que cette version ne peut pas lire

views =
    .aria-label = Vues
view-play = Jouer
view-speed = Chrono
view-classic = Classique
moves = Coups
time = Temps
time-ranked = Temps classé
time-unranked = Non classé
moves-per-second = Coups/s
show-whole-picture =
    .aria-label = Voir toute l’image
puzzle =
    .aria-label = Taquin
banner-today = Le taquin du jour
banner-day = Le taquin du { day-and-month }
banner-challenge = À battre : { $score }
banner-lesson = Leçon { $number } sur { $count } : { $title }
banner-practice = Entraînement
finish = Terminer
swap-tiles = Échanger { $first } et { $second }
use-goal = Choisir « { $goal } »

loading = Chargement…
not-loaded = Appuyez sur « Charger le taquin » pour commencer.
in-order-play = Appuyez sur « Nouvelle partie » pour mélanger les pièces.
in-order-speed = Appuyez sur « Mélanger » ou Espace pour commencer.
in-order-classic = Appuyez sur « Brasser » ou « Mélanger » pour commencer.
under-way-play = Touchez une pièce pour la glisser dans la case vide.
game-paused = La partie est en pause.
under-way = Remettez les pièces dans l’ordre.
blindfold-looking = Le chrono tourne. Les pièces seront masquées au premier coup.
blindfold-solving = Appuyez sur Entrée quand vous pensez avoir fini.
unsolvable = Impossible de résoudre cette grille sans échanger deux pièces.
solved-with-help = Résolu en { move-count }, avec aide.
solved-by-solver = Résolu en { move-count } par le solveur.
solved-partly-by-solver = Résolu en { move-count }, dont { $played } par le solveur.
your-time = Votre temps : { $time } s.
scrambled = C’est mélangé : le chrono démarre au premier coup.
last-game-back = Revoici votre dernière partie.
false-claim = Ce n’est pas résolu : voici les pièces.
shuffling = Brassage…
tile-moved = Pièce { $tile } { direction }.
choose-hole = Choisissez une case vide pour la pièce { $tile }.
cancelled = Annulé.
keys-use-hole = Les touches utilisent la case vide en ligne { $row }, colonne { $column }.
nothing-to-undo = Aucun coup à annuler.
nothing-to-redo = Aucun coup à rétablir.
nothing-to-solve-play = Toutes les pièces sont en place : appuyez sur « Nouvelle partie ».
nothing-to-solve = Toutes les pièces sont en place : mélangez-les pour jouer.
solve-filed-as-dnf = La résolution classée compte comme DNF.
last-solve-filed-as-dnf = La dernière résolution compte comme DNF.
no-longer-ranked = Cette résolution ne compte plus : « Mélanger » en lance une qui compte.
unsolvable-for-goal =
    Impossible de résoudre cette grille avec l’objectif « { $goal } » : { $has_other_goal ->
        [yes] échangez { $first } et { $second }, ou changez d’objectif.
       *[no] échangez { $first } et { $second }.
    }
stuck-not-beside = La pièce { $tile } est bloquée : choisissez-en une à côté d’une case vide.
stuck-not-in-line = La pièce { $tile } est bloquée : choisissez-en une alignée avec une case vide.
stuck-wrong-way = La pièce { $tile } ne va pas par là : glissez-la vers une case vide.

seeking = Recherche du plus court chemin…
searching =
    .aria-label = Recherche
solver-starting = Le solveur démarre…
search-progress = Meilleure solution pour l’instant : { $best }. Borne inférieure : { $bound }.
solver-failed = Impossible de lancer le solveur : vérifiez la connexion et réessayez.
hint-given =
    { $proof ->
        [proved] Glissez { slide } : encore { move-count } (minimum prouvé).
        [unproved] Glissez { slide } : encore { move-count } (minimum trouvé, non prouvé).
       *[unsaid] Glissez { slide } : encore { move-count }.
    }
playing-solution =
    { $proof ->
        [proved] Lecture d’une solution en { move-count } (minimum prouvé).
        [unproved] Lecture d’une solution en { move-count } (minimum trouvé, non prouvé).
       *[unsaid] Lecture d’une solution en { move-count }.
    }
playback-paused = En pause : appuyez sur « Un coup » ou « Lecture ».
playback-stopped = Arrêté : à vous de jouer.
playback-speed = Vitesse
playback-slider =
    .title = Vitesse de lecture de la solution
playback-pause = Pause
playback-play = Lecture
playback-step = Un coup
playback-stop = Arrêter

controls =
    .aria-label = Commandes
load-puzzle = Charger le taquin
shuffle = Brasser
scramble = Mélanger
mode = Mode
boards = Grilles
shuffle-steps = Nombre de coups pour brasser
bad-steps = Le nombre de coups doit être un entier de 1 à 20.
background-color = Couleur de fond
color-field =
    .placeholder = ex. skyblue
bad-color = { $color } n’est pas une couleur reconnue : essayez skyblue ou #ffd76a.
remove-color = Retirer la couleur
new-game = Nouvelle partie
hint = Indice
pause = Pause
resume = Reprendre
change-puzzle = Changer de taquin
sheet-done = OK
teach-me = Guide
solve = Résoudre
undo = Annuler
redo = Rétablir
show-moves = Voir les coups
sizes =
    .aria-label = Taille
board-size = Taille de la grille
back-to-last-game = Partie précédente
sound = Son
hide-clock = Masquer le chrono
slide-whole-rows = Glisser des lignes entières
move-on-hover = Glisser au survol
how-to-play = Comment jouer
how-to-play-text = Touchez une pièce ou glissez-la dans la case vide, jusqu’à ce que la grille ressemble à la petite image.
key-space = Espace
key-control = Ctrl
key-use-arrows = Glisser une pièce dans ce sens (ou W, A, S, D)
key-use-next-hole = Passer à la case vide suivante
key-use-space-classic = Mélanger une grille terminée
key-use-undo = Annuler un coup
key-use-redo = Le rétablir

size-and-sharing = Taille et partage
more-sizes =
    .aria-label = Autres tailles
rows = Lignes
columns = Colonnes
holes = Cases vides
bad-number = « { $field } » doit être un entier de { $low } à { $high }.
goal = Objectif
board = Grille
set-board = Utiliser la grille
second-board-is-goal = Le texte contient deux grilles : la première est le départ, la seconde l’objectif.
second-board-is-no-goal = Le texte contient deux grilles, mais la seconde ne peut pas être l’objectif : elle a une autre taille ou d’autres pièces.
board-file = Fichier de grille
board-file-unreadable = Impossible de lire « { $name } ».
board-file-unusable = Impossible d’utiliser « { $name } ».
link-to-board = Lien vers cette grille
copy = Copier
link-copied = Le lien est copié.

fault-at-line = La grille à la ligne { $line } est incorrecte. { $cause }
fault-rows = Une grille a de 2 à 32 lignes, pas { $count }.
fault-columns = Une grille a de 2 à 32 colonnes, pas { $count }.
fault-holes = Une grille { $size } a de 1 à { $most } cases vides, pas { $count }.
fault-uneven-row =
    La ligne { $row } de la grille doit avoir { $needs ->
        [one] { $needs } case
        [many] { $needs } cases
       *[other] { $needs } cases
    }, pas { $has }.
fault-no-hole = La grille n’a pas de case vide : écrivez 0 pour la case vide.
fault-no-tile = La grille n’a que des cases vides.
fault-twice = La pièce { $tile } est en double, et il manque la pièce { $missing }.
fault-too-high = Le { $tile } est trop grand pour cette grille, et il manque la pièce { $missing }.
fault-empty = Il n’y a pas de grille : écrivez des lignes comme 1 2 3/4 5 6/7 8 0.
fault-wrong-count = Une grille { $size } doit avoir { $needs } nombres, pas { $has }.
fault-not-a-number = « { $text } » n’est pas une pièce : écrivez un entier, ou 0 pour une case vide.
fault-huge-number = « { $text } » est trop grand pour une pièce : séparez les nombres par des espaces.
fault-not-square =
    Une liste de longueur { $count } ne fait pas une grille carrée : { $lacks ->
        [spaces] séparez les nombres par des espaces et les lignes par /.
        [hole] écrivez 0 pour la case vide et séparez les lignes par /.
       *[rows] séparez les lignes par / ou par des retours à la ligne.
    }
fault-other-size = L’en-tête indique { $stated }, mais la grille fait { $found }.
fault-several = Le texte contient { $count } grilles au lieu d’une.
fault-side-by-side = On dirait deux grilles côte à côte : mettez-les l’une sous l’autre.
fault-either-end = Il y a un nombre de trop, peut-être le « { $text } » du début ou de la fin : retirez-en un.
fault-lost-zero = « { $text } » n’a pas de case vide. Un tableur supprime le zéro du début : remettez le 0.
fault-sheet-error = { $text } est une erreur de tableur, pas une grille.
fault-pddl = Le PDDL n’est pas lu : écrivez les pièces en lignes de nombres.
fault-link = C’est un lien, pas une grille : ouvrez-le et copiez les nombres.
fault-only-moves = Ce sont des coups sans grille : donnez la grille de départ.
fault-hash-hole = Un # commence un commentaire et ne peut pas être la case vide : écrivez 0 ou _.
fault-too-long = Le texte est trop long : plus d’un million de caractères.
fault-binary = Ce n’est pas du texte brut.
fault-rule-or-holes = La deuxième ligne peut être un trait ou des cases vides : écrivez --- pour un trait, ou 0 pour une case vide.
fault-unpaired = Les crochets de la grille ne vont pas par paires.
fault-outside-brackets = « { $text } » est en dehors des crochets des lignes.
fault-move =
    Le coup { $number }, « { $text } », { $fault ->
        [malformed] est incorrect : écrivez U, D, L ou R, comme dans U L2.
        [no-tile] doit indiquer sa pièce, comme dans 6U, car il y a plusieurs cases vides.
        [ambiguous] doit indiquer sa direction, comme dans 6U, car la pièce en a deux possibles.
       *[illegal] est impossible à ce moment-là.
    }
fault-backward = Le chemin est à l’envers : il doit aller du départ à l’objectif.
fault-jump = Aucun coup ne mène de { $from } à la grille suivante, { $to }.
fault-unsolvable = Impossible de résoudre cette grille : échangez { $first } et { $second }.

link-bad-goal = Le lien est endommagé. Son objectif n’est pas rows, hole-first, snake, spiral ou une grille de sa taille.
link-bad-view = Le lien est endommagé. Sa vue n’est pas play, speed ou classic.
link-bad-size = Le lien est endommagé. Sa taille n’est pas entre 2x2 et 32x32.
link-bad-date = Le lien est endommagé. Sa date n’est pas de la forme 2027-01-31.
link-bad-level = Le lien est endommagé. Son niveau n’est pas entre 1 et { $count }.
link-bad-board = Le lien est endommagé. { $cause }
link-cut = Le lien est endommagé. Il a peut-être été coupé : demandez à votre ami de le renvoyer.
link-unearned = Le lien est endommagé. Ses coups ne résolvent pas la grille dans le temps indiqué.
link-too-long = Le lien est trop long : plus de 30 000 caractères.
link-newer = Le lien vient d’une version plus récente de Rearrange : connectez-vous à Internet, rechargez et rouvrez-le.
link-game-gone = Cette partie n’est pas enregistrée ici : elle est terminée, supprimée ou sur un autre appareil.
link-from-disk = Cette page est un fichier sur cet ordinateur : le lien ne marche qu’ici.
link-to-this-computer = Cette page tourne sur votre ordinateur : le lien ne marche qu’ici.
link-too-long-for-discord = Le lien est trop long pour Discord, limité à 2 000 caractères.
link-too-long-for-both = Le lien est trop long pour Telegram et Discord : envoyez-le autrement, par e-mail par exemple.
link-day-to-come = Ce jour n’est pas encore arrivé : voici le taquin d’aujourd’hui.
link-lost-photo = Le lien a été coupé et a perdu sa photo : les pièces montrent des numéros.
link-photo-damaged = La photo du lien est endommagée : les pièces montrent des numéros.

storage-failing = Le stockage du navigateur est bloqué ou plein : vous pouvez jouer, mais recharger effacera votre progression.
game-not-saved = Cette partie n’est pas enregistrée.
data-set-aside =
    Des données enregistrées { $cause ->
        [newer] viennent d’une version plus récente de Rearrange
       *[damaged] sont endommagées
    } et ont été mises de côté.
photo-set-aside =
    Une image enregistrée { $cause ->
        [newer] vient d’une version plus récente de Rearrange
       *[damaged] est endommagée
    } et a été mise de côté.
result-set-aside =
    Un résultat enregistré { $cause ->
        [newer] vient d’une version plus récente de Rearrange
       *[damaged] est endommagé
    } et a été mis de côté.

photos-and-drawings = Photos et dessins
picture = Image
choose-a-file = Choisir un fichier
choose-a-photo = Choisir une photo
photo-stays-here = Votre photo reste sur cet appareil, sauf si vous la partagez.
photo-progress =
    .aria-label = Préparation de la photo
gallery =
    .aria-label = Galerie
drawing-name =
    { $drawing ->
        [balloon] Ballon
        [reef] Récif
        [space] Espace
        [fox] Renard
        [harbour] Port
        [castle] Château
        [jungle] Jungle
        [penguins] Manchots
        [train] Train
        [farm] Ferme
        [cat] Chat
        [lake] Lac
        [dinosaur] Dinosaure
        [garden] Jardin
        [robot] Robot
        [teatime] Goûter
        [owl] Hibou
        [canal] Canal
        [desert] Désert
       *[vineyard] Vignoble
    }
vary-picture = Un autre dessin après chaque victoire
by-rows = Par lignes
by-fringe = Par équerres
by-grids = Par blocs
photo-name =
    { $number ->
        [1] La vôtre
       *[other] Photo { $number }
    }
remove-this-photo = Supprimer cette photo
bring-photo-back = Restaurer la photo
show-numbers = Voir les numéros
tiles-look-alike = Des pièces se ressemblent : les numéros peuvent aider.
numbers-turned-on = Des pièces se ressemblent : les numéros sont affichés.
crop-preview =
    .aria-label = Aperçu du taquin terminé
crop-help = Glissez et pincez l’image pour la cadrer.
crop-zoom = Zoom
crop-across = Horizontal
crop-down = Vertical
photo-preparing = Préparation de l’image…
photo-on-board = Votre image est sur la grille.
photo-on-board-unsaved = Votre image est sur la grille, mais n’a pas pu être enregistrée.
photo-removed = La photo est supprimée.
photo-not-removed = Impossible de supprimer la photo du stockage du navigateur : réessayez.
photo-not-read = Impossible de lire votre photo dans le stockage du navigateur : ouvrez la galerie pour réessayer.
photo-too-many-bytes = « { $name } » est trop grand : choisissez un fichier de 50 Mo au plus.
photo-too-many-pixels = « { $name } » est trop grand : choisissez une image de 120 mégapixels au plus.
photo-is-heic = « { $name } » est une photo HEIC, que ce navigateur ne peut pas lire : enregistrez-la en JPEG.
photo-is-sealed = « { $name } » contient des éléments que le navigateur refuse de copier : enregistrez-le en PNG.
photo-undecodable = « { $name } » n’est pas une image que ce navigateur peut lire : essayez un JPEG ou un PNG.

aim-place = Amenez le { $tile } à sa place, sur le drapeau.
aim-take-away = Le { $tile } est là trop tôt et bloquerait le { $partner } : éloignez le { $tile } jusqu’au drapeau.
aim-park-from-home =
    Le { $tile } semble en place, mais il empêche le { $partner } d’entrer : pour l’instant, garez le { $tile } { $line ->
        [column] sur le drapeau.
       *[row] dans le coin.
    }
aim-park =
    Garez le { $tile } { $line ->
        [column] sur le drapeau
       *[row] dans le coin
    }, pour qu’il se mette en place en même temps que le { $partner }.
aim-follow =
    Amenez le { $tile } { $line ->
        [column] à côté du
       *[row] sous le
    } { $partner }, qui est garé, pour les mettre en place ensemble.
aim-second-comes-in = Le { $first } est en place, et le { $second } entre à sa suite.
aim-turn-in-by-luck = Par chance, le { $first } et le { $second } sont prêts à entrer par l’autre côté.
aim-turn-in = Le { $first } et le { $second } sont prêts à se mettre en place.
aim-circle = Faites tourner les trois dernières pièces, toujours dans le même sens, jusqu’à leur place.
tutor-slide = Glissez le { $tile } { direction }.
one-tile = le { $tile }
either-tile = le { $first } ni le { $second }
side-of-tile =
    { $side ->
        [up] au-dessus du { $tile }
        [down] en dessous du { $tile }
        [left] à gauche du { $tile }
       *[right] à droite du { $tile }
    }
tutor-walk = Sans bouger { $still }, amenez la case vide juste { side-of-tile }.
tutor-walk-round =
    Sans bouger { $still }, amenez la case vide juste { side-of-tile }, en le contournant par { $round ->
        [up] le haut.
        [down] le bas.
        [left] la gauche.
       *[right] la droite.
    }
tutor-walk-exactly = La case vide doit suivre un chemin précis pour arriver juste { side-of-tile }.
tutor-next = Maintenant : { slide }.
tutor-broken =
    Ce coup a défait la { $line ->
        [column] colonne
       *[row] ligne
    } { $number }, qui était terminée : il faut la refaire.
tutor-broken-last-three = Ce coup a dérangé les trois dernières pièces : il faut les remettre en place.
tutor-disturbed = Le { $tile } ne devait pas bouger : contournez-le la prochaine fois.
tutor-finished = { $line } : c’est fait !
tutor-solved = Toutes les pièces sont en place. Appuyez sur « Nouvelle partie » pour rejouer.
tutor-no-method = La méthode vaut pour une seule case vide et l’objectif « Lignes ». Ici, suivez la flèche : elle montre le plus court chemin.
tutor-unsolvable = Aucune méthode ne peut résoudre cette grille sans échanger deux pièces.

lesson-title =
    { $number ->
        [1] La ronde des pièces
        [2] Une pièce
        [3] La fin d’une ligne
        [4] Les deux dernières lignes
        [5] Un 3×3 entier
       *[6] Un 4×4 entier
    }
lesson-introduction =
    { $number ->
        [1] Touchez la pièce qui a une flèche. Dans un carré de quatre cases, les pièces tournent en rond.
        [2] Le drapeau montre où va la pièce encadrée. Amenez la case vide devant la pièce, glissez-la, puis contournez-la de nouveau.
        [3] Les deux dernières pièces d’une ligne entrent ensemble. Une pièce avec un cadenas doit attendre l’autre.
        [4] Les pièces en place se collent. Faites les deux dernières lignes colonne par colonne, en partant de la gauche.
        [5] D’abord la ligne du haut, puis la colonne de gauche. Les trois dernières pièces tournent en rond. Désactivez « Voir les coups » : des pointillés montrent le chemin de la case vide.
       *[6] Une ligne et une colonne de plus. Si leur dernière pièce arrive trop tôt, éloignez-la d’abord.
    }
lesson-conclusion =
    { $number ->
        [1] Bravo ! Tous les taquins se terminent par cette ronde.
        [2] Bravo ! Case vide devant, on glisse, on fait le tour : ça marche pour toutes les pièces.
        [3] Bravo ! On gare une pièce, on amène l’autre dessous, on fait entrer les deux.
        [4] Bravo ! Les deux dernières lignes se font colonne par colonne, en partant de la gauche.
        [5] Vous avez résolu un 3×3 entier !
       *[6] Vous avez résolu un 4×4 ! C’est pareil pour toutes les tailles.
    }
lesson-done = terminée
next-lesson = Leçon suivante

solve-my-puzzle = Résoudre mon taquin
real-puzzle = Voir les étapes pour cette grille
draft-moved = La grille que vous modifiiez est maintenant dans « Résoudre mon taquin », sur la page d’accueil.
solve-intro = Un taquin vous résiste, en vrai ou dans un jeu vidéo ? Voici la solution, coup par coup.
photo-of-puzzle = Photo du taquin
photo-advice = Montrez toute la grille, bien vue de dessus. Une capture d’écran marche aussi : choisissez-la, collez-la ou déposez-la ici. L’image reste sur cet appareil.
type-it-in = Saisir la grille
start-over = Recommencer
typing-squares =
    .aria-label = Cases de la grille
typing-square = Ligne { $row }, colonne { $column }
typing-square-filled = { typing-square } : pièce { $tile }
typing-tap = Touchez la case où est la pièce { $tile }.
typing-taken = La pièce { $tile } est déjà sur cette case. Appuyez sur « Annuler » pour corriger.
paste-instead = Coller la grille en texte
reading-photo = Lecture de la photo…
scan-no-board = Aucune grille trouvée. Glissez les quatre points sur les coins de la grille et appuyez sur « Lire ».
scan-drag-corners = Glissez les quatre points sur les coins de la grille et appuyez sur « Lire ».
scan-bad-corners = Les points se croisent ou sont trop proches. Mettez chacun sur son coin de la grille.
scan-failed = Impossible de lire la photo : vérifiez la connexion et réessayez, ou saisissez la grille.
read-it = Lire
your-puzzle-photo =
    .alt = Votre photo du taquin
corner-top-left =
    .aria-label = Coin en haut à gauche
corner-top-right =
    .aria-label = Coin en haut à droite
corner-bottom-right =
    .aria-label = Coin en bas à droite
corner-bottom-left =
    .aria-label = Coin en bas à gauche
corners-help = Si le quadrillage est décalé, glissez ses coins, ou changez les lignes et les colonnes.
tiles-show = Sur les pièces
tiles-show-numbers = Des numéros
tiles-show-picture = Une image
goal-hole-top-left = Case vide en haut à gauche
goal-hole-bottom-right = Case vide en bas à droite
goal-hole-top-right = Case vide en haut à droite
goal-hole-bottom-left = Case vide en bas à gauche
entry-board =
    .aria-label = Votre grille
check-numbers = Est-ce bien votre grille ? Touchez deux pièces pour les échanger.
check-picture = Est-ce bien l’image terminée ? Touchez deux pièces pour les échanger.
check-doubtful = Vérifiez les pièces avec un point d’interrogation. Touchez deux pièces pour les échanger.
check-picked = Touchez maintenant l’autre case à échanger.
check-solved = Cette grille est déjà résolue.
check-unsolvable = Impossible de résoudre cette grille. Le { $first } et le { $second } sont-ils inversés ?
check-unsolvable-picture = Impossible d’arriver à cette image. Les deux pièces marquées sont-elles inversées ?
swap-marked-tiles = Échanger les pièces marquées
show-steps = Voir les étapes
toy-not-saved = Le stockage du navigateur est bloqué ou plein : recharger effacera votre progression.

steps-title = Étapes
step-of = { $number } sur { $steps }
step-push-number =
    { $tiles ->
        [1] Glissez le { $tile } { direction }.
       *[other] Poussez le { $tile } { direction }, pour faire glisser { $tiles } pièces.
    }
step-push-picture =
    { $tiles ->
        [1] Glissez une pièce { direction }.
       *[other] Poussez { $tiles } pièces { direction }.
    }
steps-done = C’était la dernière étape. Votre taquin est résolu !
steps-to-come =
    .aria-label = Les étapes suivantes
step-next = Suivant
step-back = Retour
one-tile-at-a-time = Une pièce à la fois
step-pace =
    .aria-label = Temps par étape
step-seconds = { $seconds } s par étape
print = Imprimer
print-cut = Seules les { $steps } étapes suivantes sont imprimées.
play-it-here = Jouer ici
take-another-photo = Perdu le fil ? Reprenez une photo

win-stars =
    { $stars ->
        [one] { $stars } étoile
        [many] { $stars } étoiles
       *[other] { $stars } étoiles
    } sur 3
verdict-aided = Bravo ! Essayez sans aide pour avoir plus d’étoiles.
verdict-hinted = Bravo ! Sans indice, cela vaut trois étoiles.
verdict-three-stars = Magnifique !
verdict-two-stars = Bravo ! Pour trois étoiles, il faut { move-count } au plus.
verdict-one-star = Résolu ! Pour deux étoiles, il faut { move-count } au plus.
win-shortest = C’est possible en { move-count }.
win-is-shortest = Nous ne connaissons pas plus court.
no-best-after-undo = Une partie avec « Annuler » ne peut pas être un record.
no-best-after-pause = Une partie avec une pause ne peut pas être un record.
best-both = Nouveau record !
best-time-beaten = Nouveau record de temps !
best-moves-beaten = Nouveau record : jamais si peu de coups !
win-last-board = Cela vaut pour la dernière grille seulement.
friend-score =
    { $was_aided ->
        [yes] Votre ami : { $score }, avec aide.
       *[no] Votre ami : { $score }.
    }
beat-both = Vous gagnez en coups et en temps !
beat-moves = Vous avez joué moins de coups !
beat-time = Vous avez été plus rapide !
beat-tie = Égalité !
beat-neither = Réessayez pour faire mieux.
day-score-is-first = Le score du jour reste votre premier : { $score }.
day-score-unsaved = Impossible d’enregistrer le score du jour.
try-again = Réessayer
watch-friend = Voir la partie de votre ami

share-title = Défier un ami
share-offer = Votre ami reçoit ce taquin et votre score à battre : { $score }.
include-my-photo = Inclure ma photo
include-friend-s-photo = Inclure la photo de votre ami
link-to-share = Lien à partager
send-link = Envoyer le lien
copy-link = Copier le lien
share-text = { $score } : qui dit mieux ?
day-text = Votre score du jour, à partager
share-day =
    { $days ->
        [0] Rearrange, { day-and-month } : { $stars } { move-count } en { $time }.
       *[other] Rearrange, { day-and-month } : { $stars } { move-count } en { $time }. { $days } { days-in-a-row }.
    }
share-day-copied = Le texte est copié : collez-le dans un message.
share-sent = Le lien est parti.
share-copied = Le lien est copié : collez-le dans un message.
share-without-photo = Sans la photo, votre ami reçoit un dessin.
share-packing = Préparation de la photo…
share-with-photo = Le lien contient une petite copie de la photo. Toute personne qui le reçoit peut la voir, comme toute appli qui le transmet.
share-photo-too-big = La photo ne tient pas dans le lien.
share-no-score = Cette partie n’a pas de score à battre : le lien ne contient que la grille.
share-too-long = Cette partie est trop longue : le lien ne contient que la grille.

moving-and-the-clock = Commandes et chrono
keeping-results = Exporter et importer les résultats
pushes = Poussées
count = Décompte
count-single = Par pièce
count-multi = Par poussée
move-list =
    .aria-label = Coups joués
go-back-to-move = Revenir au coup { $number } : { $notation }
results = Résultats
results-for = Résultats en { $rules }
results-unreadable = Impossible de lire les résultats enregistrés.
results-unsaved = Erreur de stockage du navigateur : les derniers résultats ne sont pas enregistrés, exportez-les.
retry = Réessayer
average-of = Moyenne de
average-now = Actuelle
average-best = Record
dnf = DNF
best-time = Meilleur temps
fewest-moves = Minimum de coups
attempts = Essais
this-session = Cette session
mean-splits =
    .aria-label = Splits moyens
mean-of =
    Moyenne de { $solves ->
        [one] { $solves } résolution
        [many] { $solves } résolutions
       *[other] { $solves } résolutions
    }
result-numbered = #{ $number }  { $score }
result-dnf = DNF, { move-count }
result-beside-shortest =
    { $is_proved ->
        [yes] { move-count }, minimum { $best }
       *[no] { move-count }, minimum trouvé { $best }
    }
result-multi =
    { $moves ->
        [one] { $moves } poussée
        [many] { $moves } poussées
       *[other] { $moves } poussées
    }
result-seconds = { $time } s
result-pace = { $pace } pièces/s
earlier-sessions = Autres sessions
delete = Effacer
restore-result = Restaurer le dernier supprimé
splits-by = Splits par
splits-by-rows = Lignes
splits-by-fringe = Équerres
splits-by-grids = Blocs
new-session = Nouvelle session
session-begun = Une nouvelle session commence. Les anciens résultats sont gardés.
undo-new-session = Revenir à la session précédente
averages-of-session = Moyennes de
session-present = La session en cours
session-first = La première session
session-from = La session du { $date }
resume-session = Reprendre cette session
session-resumed = Les nouveaux résultats iront dans cette session.
show-older-results = Voir les anciens résultats
show-results-of = Voir les résultats en
chart-of-moves = Vos { $count } dernières résolutions, entre { $best } et { $worst } coups.
chart-of-times = Vos { $count } derniers temps, entre { $best } et { $worst } s.
results-help = Un résultat commence par « Mélanger ». Il devient un DNF (non terminé) avec « Indice », « Résoudre » ou « Annuler », ou si vous quittez la page ou recommencez. Les temps sont en secondes.
results-keeping = Les résultats ne sont gardés que dans ce navigateur, qui peut les effacer : Safari le fait après sept jours sans visite. Exportez-les, ou créez une sauvegarde dans « Réglages », sur la page d’accueil.
result-deleted = Le résultat { $number } est supprimé.
result-restored = Le résultat est restauré.
nothing-to-restore = Aucun résultat à restaurer.
result-not-read = Erreur de stockage du navigateur : impossible de lire le résultat, réessayez.
result-not-deleted = Erreur de stockage du navigateur : impossible de supprimer le résultat, réessayez.
result-not-restored = Erreur de stockage du navigateur : impossible de restaurer le résultat, réessayez.
result-unreadable =
    { $cause ->
        [newer] Ce résultat vient d’une version plus récente de Rearrange.
       *[damaged] Ce résultat est endommagé.
    }

export-results = Exporter les résultats
export-csv = Exporter en CSV
import-results = Importer des résultats
transfer-progress =
    .aria-label = Progression de l’import ou de l’export
transfer-running = Un import ou un export est en cours : réessayez ensuite.
exporting = Export en cours…
exported = Export terminé : { result-count }.
exported-but-some = Le fichier contient { result-count }, et en omet { $left_out } que cette version ne peut pas lire.
exported-partly = Impossible de lire les résultats enregistrés, le fichier ne contient que { result-count } : réessayez.
exported-nothing = Impossible de lire les résultats enregistrés, rien n’a été exporté : réessayez.
export-refused = Le navigateur a refusé de créer le fichier.
importing = Import en cours…
new-result-count =
    { $results ->
        [one] { $results } nouveau résultat
        [many] { $results } nouveaux résultats
       *[other] { $results } nouveaux résultats
    }
imported =
    { $known ->
        [0] Import terminé : { new-result-count } ({ $groups }).
       *[other] Import terminé : { new-result-count } ({ $groups }). Vous en aviez déjà { $known }.
    }
imported-nothing-new =
    { $known ->
        [0] Import terminé : aucun nouveau résultat.
       *[other] Import terminé : aucun nouveau résultat. Vous en aviez déjà { $known }.
    }
imported-group = { $results } en { $rules }
imported-more = d’autres
imported-finishes =
    { $results ->
        [one] Une résolution terminée remplace
        [many] Des résolutions terminées remplacent
       *[other] Des résolutions terminées remplacent
    } { $results } DNF.
import-clashes = L’import omet { result-count } dont l’identifiant est déjà pris : les vôtres sont gardés.
import-too-big = « { $name } » dépasse 256 Mo : rien n’a été importé.
import-unreadable = Impossible de lire « { $name } » : rien n’a été importé.
import-not-stored = Impossible d’enregistrer « { $name } », le stockage du navigateur est bloqué ou plein : rien n’a été importé.
import-foreign = « { $name } » n’est pas une sauvegarde ni un fichier de résultats de Rearrange : rien n’a été importé.
import-bad-version =
    { $cause ->
        [newer] « { $name } » vient d’une version plus récente de Rearrange : rien n’a été importé.
       *[damaged] « { $name } » est endommagé : rien n’a été importé.
    }
import-cut = « { $name } » est endommagé (il manque la fin) : rien n’a été importé.
import-malformed = « { $name } » est endommagé (ce n’est pas du JSON après l’octet { $byte }) : rien n’a été importé.
import-bad-result = « { $name } » est endommagé (résultat { $number } : { $cause }) : rien n’a été importé.
flaw-form = un élément manque ou n’est pas du bon type
flaw-rules = son objectif ou son mode est inconnu
flaw-times = il faut un temps pour chaque coup
flaw-id = son identifiant n’a pas de 1 à 64 caractères simples
flaw-date = sa date est hors limites
flaw-unsolvable = sa grille est impossible à résoudre
flaw-moves = ses coups sont impossibles ou dans le désordre
flaw-unfinished = il a un temps, mais ses coups ne résolvent pas la grille
flaw-nothing-to-solve = sa grille est résolue avant le premier coup
flaw-too-fast = son temps est inférieur à celui du dernier coup

paste-a-solve = Coller une résolution
scramble-and-solution = Mélange et solution
review-it = Analyser
solve-too-long = La résolution est trop longue : plus de 50 000 coups ou 200 000 caractères.
solve-has-no-moves = Écrivez la grille, puis les coups, par exemple 1 2/0 3 et L.
review-title = Analyse de la partie
replay-board =
    .aria-label = Lecture de la partie
replay-back = Retour
replay-next = Suivant
replay-play = Revoir
replay-pause = Pause
replay-speed =
    .aria-label = Vitesse de lecture
split = Split
split-best = Solveur, dès le début du split
split-spare = Coups en trop
split-verdicts = Les splits face aux meilleures solutions trouvées par le solveur (minimum non prouvé).
review-counts-pushes = Chaque poussée compte pour un coup.
replay-slider =
    .aria-label = Position
try-again-from-here = Réessayer à partir d’ici
puzzle-to-review = Taquin à analyser
board-of-series = { $number }. { $rules } : { $score }
board-of-series-unfinished = { $number }. { $rules } : non terminé
stages =
    .aria-label = Phases
stage = Phase
stage-player =
    { $player ->
        [you] Vous
        [friend] Ami
       *[unknown] Coups
    }
stage-tutor = Guide
stage-unfinished = { $stage }, à terminer
practise = S’entraîner
practise-stage = S’entraîner : { $stage }
distances-caption = La distance à l’objectif après chaque coup. Les points sont des erreurs.
splits =
    .aria-label = Splits
game-as-text = Cette partie en texte
copy-text = Copier le texte
copied = Copié.
show-more-mistakes = Voir plus d’erreurs
player =
    { $player ->
        [you] Vous avez
        [friend] Votre ami a
        [solver] Le solveur a
       *[unknown] Le joueur a
    }
made-all = { player } joué { move-count }
made-and-stopped = { player } arrêté après { move-count }
made-by-solver = Le solveur a joué { move-count }
made-with-solver = { player } joué { move-count }, et le solveur { $played }
review-analysing = { $made }. Analyse en cours… { $percent } %
review-shortest = { $made } ; la plus courte solution en compte { $best }.
review-shortest-found = { $made } ; la plus courte solution trouvée en compte { $best }.
review-unproved = { $made } ; la meilleure solution trouvée en compte { $best }, minimum non prouvé (il en faut au moins { $bound }).
review-flawless = Chaque coup rapprochait de l’objectif !
review-too-big = La grille est trop grande pour vérifier chaque coup.
review-no-proof = Aucune erreur n’a pu être prouvée.
review-mistakes =
    { move-count } { $moves ->
        [one] éloignait
        [many] éloignaient
       *[other] éloignaient
    } de l’objectif.
review-mistakes-at-least = Au moins { review-mistakes }
position-start = Au départ
position-after = Après le coup { $number } sur { $total }
position-unknown = { $place }.
position-proved = { $place } : encore { $moves }.
position-bounded = { $place } : encore { $least } à { $most }.
then-slid = { player } ensuite glissé { $played }.
then-slid-wrongly = { player } ensuite glissé { $played }, mais il valait mieux glisser { $better }.
then-slid-when-solved = { player } ensuite glissé { $played }, mais la grille était résolue.
mistake = Coup { $number } : { $played }. Mieux : { $better }.
mistake-when-solved = Coup { $number } : { $played }. Mieux : s’arrêter, la grille était résolue.
