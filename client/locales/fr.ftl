### French. Model-translated from en.ftl; the terms are in glossary/fr.md.

## The header, the footer and notices on every page

app-name = Mahjong Connect
app-title = Mahjong Connect
app-navigation = Menu principal
app-play = Jouer
app-levels = Niveaux
app-leaderboard = Classement
app-how-to-play = Règles
app-profile = Votre profil
app-art-credit = Animaux et fruits : { $source } ({ $licence })
app-signed-out = Votre session est fermée
app-forgotten = Cet appareil n’est plus associé à { $name }. Le profil a été effacé, ou cet appareil en a été retiré.
app-lost-in-other-tab = Le profil utilisé dans cet onglet a été déconnecté, effacé ou supprimé.
app-go-on-as-guest = Continuer avec un nouveau profil
app-go-on-as = Continuer sous le nom { $name }
app-get-in-again = Rejoindre à nouveau le site
app-renamed = Un admin a changé votre nom en { $name }.
app-notice = Annonce
app-hide-notice = Masquer cette annonce
app-api = API

## Controls and states that many pages share

ui-close = Fermer
ui-cancel = Annuler
ui-copied = Copié
ui-not-copied = Copie impossible. Sélectionnez plutôt le texte.
ui-loading = Chargement…
ui-waiting-in-line = Il y a beaucoup de monde. Patientez, la page réessaie toute seule…
ui-error-title = Ça n’a pas fonctionné
ui-retry = Réessayer
ui-not-found-title = Page introuvable
ui-not-found-detail = Le lien est peut-être incorrect ou périmé.
ui-home = Retour à l’accueil
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Paramètres
preferences-theme = Thème
preferences-theme-pets = Animaux
preferences-theme-fruit = Fruits
preferences-theme-crystal = Cristal
preferences-theme-mahjong = Mahjong
preferences-theme-numbers = Nombres
preferences-language = Langue
preferences-effects = Effets sonores
preferences-music = Musique

## The bar that shows when the connection is lost

connection-reconnecting = Connexion perdue. Reconnexion…
connection-offline = Vous êtes hors ligne. En attente du réseau…
connection-back = Connexion rétablie

## Why a request failed

failure-offline = Serveur injoignable. Êtes-vous en ligne ?
failure-bad_picture = Cette image est illisible. Utilisez un fichier JPEG, PNG ou WebP.
failure-list_is_picture = C’est une image, pas une liste. Saisissez ses mots, ou ajoutez-la comme photo.
failure-list_is_document = C’est un document, de type PDF ou Word. Ouvrez-le, copiez la liste et collez-la ici.
failure-list_is_anki_package = C’est un paquet Anki. Dans Anki, exportez-le au format « Notes en texte ».
failure-unreadable_list = Ce fichier est illisible. Enregistrez-le en .xlsx ou en CSV sans mot de passe, ou collez ses cellules ici.
failure-set_not_approved = Pour être jouée en public, une collection doit être approuvée par un admin. Désactivez l’affichage public et partagez le lien.
failure-storage_full = Il n’y a plus de place pour les collections et les images. Supprimez une collection inutile et réessayez demain.
failure-bad_request = Le serveur ne peut pas accepter cette requête.
failure-bad_layout = Ce plateau n’est pas jouable.
failure-bad_cursor = Cette page de la liste n’est plus à jour.
failure-unauthorized = Le serveur ne connaît pas ce profil.
failure-forbidden = Vous n’y avez pas accès.
failure-suspended = Un admin a suspendu ce profil.
failure-not_found = Cet élément n’existe pas ou a été supprimé.
failure-method_not_allowed = Cette page n’est plus à jour. Actualisez-la.
failure-stale = Cette page n’était plus à jour : rien n’a été modifié. Vérifiez et réessayez.
failure-conflict = C’est impossible pour le moment.
failure-last_admin = Vous êtes l’unique admin. Nommez d’abord un autre admin.
failure-too_large = C’est trop volumineux pour être envoyé.
failure-rate_limited = Trop de requêtes. Patientez un instant.
failure-internal = Une erreur est survenue sur le serveur. Réessayez.
failure-unavailable = Le serveur est occupé. Réessayez dans un instant.

## Why a contest refuses a request

contest-refusal-not_organiser = Cette action est réservée à l’organisateur.
contest-refusal-removed = L’organisateur a annulé votre participation.
contest-refusal-locked = L’organisateur a fermé les inscriptions.
contest-refusal-full = Ce tournoi est complet.
contest-refusal-finished = Ce tournoi est terminé.
contest-refusal-not_joined = Ce joueur ne participe pas à ce tournoi.
contest-refusal-already_running = Le tournoi a déjà commencé.
contest-refusal-no_round_running = Aucune manche n’est en cours.
contest-refusal-no_players = Personne n’est encore là pour jouer.
contest-refusal-stale = Le tournoi a changé. Vérifiez et réessayez.
contest-refusal-secret_board = Ce plateau reste secret jusqu’à la fin de sa manche.
contest-refusal-people_only = Ce tournoi est réservé aux humains.
contest-refusal-bots_only = Ce tournoi est réservé aux programmes.
contest-refusal-not_homework = Cela ne fonctionne que pour un devoir.
contest-refusal-no_words = La collection de mots a été effacée.
contest-refusal-wrong_code = Ce code est incorrect, déjà utilisé ou expiré. Demandez-en un autre à votre professeur.
contest-refusal-busy = Trop de grandes parties sont en cours depuis ce réseau. Attendez que certaines se terminent, ou choisissez un plateau plus petit.

## Why a custom board cannot be played

layout-fault-unknown_symbol = Ligne { $row } : « { $symbol } » n’est pas autorisé. Utilisez . # ? * % @ + 0–9 ou a–z.
layout-fault-ragged =
    { $expected ->
        [one] La ligne { $row } doit compter { $expected } case, et non { $cells }.
       *[other] La ligne { $row } doit compter { $expected } cases, et non { $cells }.
    }
layout-fault-too_large = Ligne { $row } : un plateau ne peut pas dépasser 32 × 32 cases.
layout-fault-mixed = Ligne { $row } : utilisez soit des tuiles aléatoires (? * @ +), soit des motifs fixes, pas les deux.
layout-fault-odd_count = Le nombre de tuiles « { $face } » est impair ({ $count }). Ajoutez-en ou retirez-en une.
layout-fault-odd-tiles = Le nombre de tuiles est impair ({ $count }). Ajoutez-en ou retirez-en une.
layout-fault-no_tiles = Le plateau n’a aucune tuile.
layout-fault-unclearable = Ce plateau n’a pas pu être vidé. Des tuiles sont-elles enfermées par des murs, des pierres ou de la glace ?

## Why a room refuses a move or a request

refusal-not_seated = Vous ne faites que regarder.
refusal-not_playing = La partie n’est pas en cours.
refusal-frozen = Le gel vous bloque un instant.
refusal-same_tile = Choisissez deux tuiles distinctes.
refusal-gone = Cette tuile vient d’être retirée.
refusal-different_faces = Ces tuiles ne vont pas ensemble.
refusal-blocked = Bloqué : deux virages au maximum.
refusal-iced = Tuile gelée. Reliez d’abord une paire à côté.
refusal-needs-edge = Bloqué : pas de chemin par l’extérieur dans cette partie.
refusal-no_such_set = Cette collection a été supprimée.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = Ce n’est pas permis dans cette partie.
refusal-none_left = Il ne vous en reste plus.
refusal-nothing_to_undo = Aucun coup à annuler.
refusal-still_clearable = Inutile de revenir en arrière : ce plateau peut encore être vidé.
refusal-stale = Quelque chose a changé au même moment. Vérifiez et réessayez.
refusal-bad_target = Ce joueur n’est plus en jeu.
refusal-board_full = Le plateau de ce joueur est déjà plein.
refusal-room_full = Toutes les places sont prises.
refusal-game_too_long = Trop de coups ont été joués. Indices, mélanges et annulations sont désactivés.
refusal-wrong_phase = C’est impossible pour le moment.
refusal-not_host = Cette action est réservée à l’hôte du salon.
refusal-not_ready = Tout le monde n’est pas encore prêt.
refusal-bad_settings = Ces paramètres ne conviennent pas à ce salon.
refusal-bad_message = Une erreur est survenue. Actualisez la page.
refusal-rate_limited = Trop vite ! Patientez un instant.

## The modes' names

mode-name-timed = Chrono
mode-name-daily = Plateau du jour
mode-name-casual = Détente
mode-name-levels = Niveaux
mode-name-classic = Clas{"\u00AD"}sique
mode-name-duel = Duel
mode-name-race = Course
mode-name-coop = Coop

## The goal of each mode

mode-goal-timed = Videz le plateau au plus vite et grimpez au classement.
mode-goal-daily = Le même plateau pour tous. Seul le premier essai compte.
mode-goal-casual = Sans chrono. Indices et annulations gratuits.
mode-goal-levels = 100 niveaux de formes, de glace et de tuiles qui glissent.
mode-goal-classic = Enchaînez les plateaux. Jusqu’où irez-vous ?
mode-goal-duel = Un seul plateau à se disputer. Le meilleur score gagne.
mode-goal-race = Le même plateau, chacun de son côté. Videz le vôtre en premier.
mode-goal-coop = Videz un plateau ensemble, contre la montre.

## The goal of a contest's round

mode-round-goal = Tout le monde a ce plateau. Videz-le avant les autres !

## Board sizes

size-small = Petit
size-medium = Moyen
size-large = Grand

## How well a bot plays

strength-easy = Facile
strength-medium = Moyen
strength-hard = Fort

## What players and levels are called

name-level = Niveau { $level }
name-bot-easy = Bot facile
name-bot-medium = Bot moyen
name-bot-hard = Bot fort
name-declared-bot = {"["}Programme] { $name }
name-numbered = Joueur { $number }
name-erased = Un ancien joueur

## Teams

team-pink = Équipe rose
team-blue = Équipe bleue
team-orange = Équipe orange

## The buttons that help a player during a game. Each is a verb.

aid-hint = Indice
aid-shuffle = Mélange
aid-undo = Annuler
aid-check = Vérifier
aid-rewind = Revenir
aid-pause = Pause

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = Boussole
item-name-shuffle = Remix
item-name-bomb = Bombe
item-name-mirror = Miroir
item-name-fog = Brume
item-name-freeze = Gel
item-name-obstacle = Obstacle

## What each item does

item-effect-compass = Montre une paire à relier.
item-effect-shuffle = Mélange votre plateau.
item-effect-bomb = Retire une de vos paires.
item-effect-mirror = Inverse le plateau d’un adversaire.
item-effect-fog = Masque les motifs d’un adversaire.
item-effect-freeze = Immobilise un adversaire un instant.
item-effect-obstacle = Ajoute deux paires à un adversaire.

## Time penalties

penalty-seconds = { $seconds } s de pénalité
aid-cost = coûte { $seconds } s

## Stars

stars-won-of =
    { $won ->
        [one] { $won } étoile sur { $total }
       *[other] { $won } étoiles sur { $total }
    }

## How a player did in a game

standing-place = N° { $place }
standing-tiles-left =
    { $tiles ->
        [one] Reste { $tiles } tuile
       *[other] Reste { $tiles } tuiles
    }
standing-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
standing-out-resigned = Abandon
standing-out-disconnected = Connexion perdue
standing-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
standing-out-idle = Délai dépassé

## The leaderboards' names

ranking-name-timed-small = Petit
ranking-name-timed-medium = Moyen
ranking-name-timed-large = Grand
ranking-name-daily = Du jour
ranking-name-classic = Classique
ranking-name-duel = Duel
ranking-name-race = Course

## The board, for screen readers

board-label = Plateau. Flèches pour se déplacer, Entrée pour choisir une tuile.
board-linked =
    { $tiles ->
        [one] Paire reliée. Il reste { $tiles } tuile.
       *[other] Paire reliée. Il reste { $tiles } tuiles.
    }
board-no-match = Ces tuiles ne vont pas ensemble. La seconde est maintenant sélectionnée.
board-taken =
    { $tiles ->
        [one] { $name } a relié une paire. Il reste { $tiles } tuile.
       *[other] { $name } a relié une paire. Il reste { $tiles } tuiles.
    }
board-picture =
    { $tiles ->
        [one] Un plateau de { $tiles } tuile
       *[other] Un plateau de { $tiles } tuiles
    }
board-tile = { $name }, ligne { $row }, colonne { $column }
board-hidden = Motif masqué
board-covered = Tuile sous un cache
board-in-ice = { $name }, dans la glace
board-with-clock = { $name }, avec une horloge

## Gravity: the direction in which tiles move to fill a gap

gravity-none = Sans gravité
gravity-down = Vers le bas
gravity-up = Vers le haut
gravity-left = À gauche
gravity-right = À droite
gravity-split_vertical = En haut et en bas
gravity-split_horizontal = Sur les côtés
gravity-squeeze_vertical = Ligne centrale
gravity-squeeze_horizontal = Colonne centrale
gravity-shear_horizontal = Haut ←, bas →
gravity-shear_vertical = Gauche ↓, droite ↑
gravity-shear_horizontal_reversed = Haut →, bas ←
gravity-shear_vertical_reversed = Gauche ↑, droite ↓
gravity-outward = Dans les coins
gravity-inward = Au centre

## Preset phrases that players send to each other

emote-hello = Salut !
emote-good_luck = Bonne chance !
emote-wow = Waouh !
emote-oops = Oups !
emote-well_played = Bien joué !
emote-thanks = Merci !
emote-say = Dire un mot

## The home page

home-rivals = Vos rivaux
home-continue = Continuer
home-keep-safe = Gardez vos records, même si vous perdez cet appareil.
home-get-code = Obtenir un code de récupération
home-no-thanks = Non merci
home-headline = Repérez. Reliez. Pop !
home-pitch = Reliez les tuiles identiques en deux virages au maximum.
home-how-to-play = Comment jouer
home-enter-code = Saisir un code
home-play = Jouer
home-duel = Duel entre amis
home-size = Taille du plateau
home-playing-as = Votre nom :
home-no-sign-up = Sans inscription.
home-choose-name = Choisir un nom
home-more = Autres façons de jouer
home-start = Commencer
home-quick-duel = Duel rapide
home-quick-race = Course rapide
home-room = Salon sur mesure
home-room-detail = Duel, course ou coop, de 2 à 6 joueurs ou bots.
home-create = Créer le salon
home-contest = Créer un tournoi
home-contest-detail = Un seul code pour toute une classe, une fête ou une salle.
home-own-contests = Vos tournois
home-public-contests = Tournois publics
home-open = Ouvrir
home-editor = Éditeur de plateaux
home-replay = Voir le replay
home-ranking = Classement du jour
home-practise = Rejouer hors classement
home-tomorrow = Prochain plateau à { $time }.
home-daily-open = Pas encore joué
home-daily-begun = En cours
home-have-code = Vous avez un code ?
home-code = Code ou lien
home-no-such-code = Aucun salon ni tournoi n’a ce code.
home-code-needs-member = C’est le code d’un salon ou d’un tournoi. Il fonctionnera quand vous serez membre de ce site.
home-join = Rejoindre
home-watch = Regarder
home-public-rooms = Salons publics
home-no-rooms = Aucun salon public pour le moment.
home-open-public = Créer un salon public
home-in-play = En jeu
home-loading = Recherche de salons…

## The daily board

daily-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
daily-title = Mahjong Connect, plateau du { $date }
daily-cleared = Vidé en { $time }
daily-cleared-unranked = Vidé en { $time } (hors classement)
daily-copy = Copier le résultat
daily-closed = On ne triche pas !
daily-closed-detail = C’est le plateau du jour. Vous pourrez le regarder après l’avoir joué, ou demain.
daily-play = Jouer le plateau du jour

## Unfinished games that wait for the player

held-seats-title = À reprendre
held-seats-all = Toutes les parties en attente ({ $count })
held-seats-resume = Continuer
held-seats-back = Y retourner
held-seats-hold = Encore { $time } pour revenir
held-seats-clock = Le chrono tourne : { $time }
held-seats-starting = Ça commence
held-seats-elsewhere = Ouverte dans un autre onglet
held-seats-wanted = On vous attend
held-seats-kept = Votre place est gardée
held-seats-none = Vous n’avez aucune partie en cours.
held-seats-dismiss = Abandonner cette partie
held-seats-dismiss-detail = Vous ne pourrez pas reprendre cette partie.

## When a player has too many rooms open

open-room-too-many-rooms = Trop de parties en cours
open-room-finish-one = Terminez ou quittez une partie avant d’en lancer une autre.
open-room-oldest = Aller à la plus ancienne

## Changing one's name

rename-title = Changer de nom
rename-name = Votre nom
rename-save = Enregistrer
rename-bad-name = Un nom compte de 1 à 24 caractères visibles.

## A room's settings

settings-mode = Mode
settings-seats = Joueurs
settings-teams = Équipes
settings-no-teams = Aucune
settings-team-count =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }
settings-board = Plateau
settings-own-shape = Forme libre
settings-tiles =
    { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }
settings-gravity = Gravité
settings-time = Temps limite
settings-standard-time = Standard
settings-edge-paths = Chemins par l’extérieur autorisés
settings-no-edge-paths = Pas de chemin par l’extérieur
settings-items = Objets
settings-specials = Tuiles spéciales : glace, pierres, caches et horloges
settings-specials-short = Tuiles spéciales
settings-listed = Visible et ouvert à tous
settings-bots = Accepter les programmes écrits par des joueurs
settings-bots-welcome = Programmes acceptés
settings-public = Public

## Sharing a link

share-link = Lien
share-copy-link = Copier le lien
share-button = Partager
share-only-here = Cette adresse ne fonctionne que sur cet ordinateur. Pour inviter d’autres personnes, ouvrez le jeu à une adresse qui leur est accessible.
share-qr-code = QR code du lien

## A room

room-ghost-race = Course fantôme
room-same-deal = Même plateau
room-away = Pas là
room-left = à relier
room-not-sent = Envoi impossible : pas de connexion.
room-you = Vous
room-title = { $mode } { $code }
room-said = { $name } : { $phrase }

## A room: trouble with the connection

room-notice-connecting = Connexion au salon…
room-notice-vanished = Ce salon n’existe plus
room-notice-vanished-detail = Un salon ferme quand tout le monde est parti, ou sur décision d’un admin. Vérifiez le code ou lancez une nouvelle partie.
room-notice-taken-over = Vous jouez ailleurs
room-notice-taken-over-detail = Votre place est passée sur un autre onglet ou appareil.
room-notice-take-back = Reprendre ici

## A room: waiting for a quick match's opponent

room-waiting-found = Adversaire trouvé !
room-waiting-arriving = En attente de votre adversaire…
room-waiting-missed = Ce match a été annulé
room-waiting-missed-detail = La partie n’a pas commencé : votre cote ne change pas.
room-waiting-search = Nouveau match

## A room: people who watch

watchers-watching = Vous regardez la partie.
watchers-removed = L’hôte vous a retiré votre place : vous regardez la partie.
watchers-full = Le salon est complet : vous regardez la partie. La prochaine place vous sera proposée.
watchers-under-way = Cette partie a commencé. La prochaine place vous sera proposée.
watchers-free = Une place est libre pour vous.
watchers-sits-out = Cette partie a commencé sans vous. Votre place est gardée pour la suivante.
watchers-take-seat = Prendre place
watchers-waits = { $name } attend une place
watchers-was-removed = On a exclu { $name }
watchers-someone = Quelqu’un
watchers-admit = Réadmettre

## A room: leaving the page during a game

stepping-away-title = Quitter la page en pleine partie ?
stepping-away-held =
    { $seconds ->
        [one] La partie continue sans vous. Revenez d’ici { $seconds } seconde, sinon c’est l’élimination.
       *[other] La partie continue sans vous. Revenez d’ici { $seconds } secondes, sinon c’est l’élimination.
    }
stepping-away-running = Le chrono continue de tourner en votre absence.
stepping-away-stay = Continuer à jouer
stepping-away-go = Quitter la page

## A room: why a game is not ranked or rated

uncounted-custom_settings = Hors classement : les règles ont été modifiées.
uncounted-known_deal = Hors classement : ce plateau était déjà connu.
uncounted-paused = Hors classement : la partie a été mise en pause.
uncounted-interrupted = Ne compte pas : le serveur a redémarré ou a eu un problème.
uncounted-too_fast = Hors classement : les coups étaient trop rapides pour un humain.
uncounted-rematch = Sans cote : seule la première partie d’un match compte.
uncounted-bot = Sans cote : votre adversaire n’est pas humain.

## The lobby, where players gather before a game

lobby-invite = Inviter un ami
lobby-invite-detail = Il suffit d’ouvrir le lien pour avoir une place.
lobby-code = Code du salon
lobby-pick-side = Choisissez votre équipe
lobby-side-is-full = Il faut au moins un joueur dans une autre équipe.
lobby-players = Joueurs
lobby-you = Vous
lobby-host = Hôte
lobby-bot = Bot
lobby-is-ready = Prêt
lobby-not-ready = Pas prêt
lobby-away = Pas là
lobby-free-seat = Place libre
lobby-remove = Exclure { $name }
lobby-remove-detail = Cette personne ne pourra que regarder, jusqu’à ce que vous la réadmettiez.
lobby-remove-action = Exclure
lobby-cannot-remove = Impossible d’exclure ce joueur.
lobby-add-bot = Ajouter un bot
lobby-change = Modifier
lobby-settings = Paramètres du salon
lobby-apply = Appliquer
lobby-ready = On y va !
lobby-unready = Pas encore
lobby-start = Lancer la partie
lobby-leave = Quitter
lobby-seats-free =
    { $free ->
        [one] On attend encore { $free } joueur…
       *[other] On attend encore { $free } joueurs…
    }
lobby-your-turn = La partie commence quand tout le monde est prêt.
lobby-others-turn = En attente des autres…

## A game: the cover over the board, before the start and during a pause

curtain-go = Partez !
curtain-paused = En pause
curtain-waits = Le plateau est masqué jusqu’à la reprise.
curtain-unranked = Une partie mise en pause est hors classement.
curtain-halted = En attente d’un joueur
curtain-our-fault = Le serveur a un problème et un joueur n’arrive pas à se connecter. Le chrono est arrêté.
curtain-if-too-long = Si cela dure trop, la partie s’arrête et aucune cote ne change.
curtain-resume = Reprendre
curtain-level-goal = Chaque liaison ajoute du temps au chrono.
curtain-ghost-goal = Affrontez une partie enregistrée, sur le même plateau.
curtain-items = Les combos rapportent des objets.
curtain-items-and-aim = { curtain-items } Touchez un adversaire pour le viser.
curtain-together = Les points de votre équipe s’additionnent.
curtain-for-all = Le premier à vider son plateau fait gagner son équipe.
curtain-help = Utilisez un objet sur un partenaire pour lui retirer une paire.
curtain-equals = Appuyez longuement sur une tuile pour voir ses jumelles.

## A game: notes on the buttons that help

game-aid-check-help = Ce plateau peut-il encore être vidé sans mélange ?
game-aid-rewind-help = Revenir au dernier moment où le plateau pouvait être vidé
game-aid-unranked = non classé

## A game: links made in quick succession

game-combo = Combo

## A game: the line that says what has just happened

commentary-dead = Aucune paire à relier : mélange gratuit.
commentary-shuffled = { $name } a mélangé les tuiles.
commentary-hinted = { $name } a pris un indice.
commentary-undone =
    { $steps ->
        [one] Retour de { $steps } coup en arrière.
       *[other] Retour de { $steps } coups en arrière.
    }
commentary-earned = { $item } ! { $effect }
commentary-used = { $name } a utilisé « { $item } ».
commentary-you-used = Vous avez utilisé « { $item } ».
commentary-you-sent = Vous avez lancé « { $item } » sur { $target }.
commentary-you-helped = Vous avez retiré une paire pour { $partner }.
commentary-you-are-out = Vous n’êtes plus en jeu.
commentary-sent = { $name } a lancé « { $item } » sur { $target }.
commentary-hit = { $name } a lancé « { $item } » sur vous !
commentary-helped = { $name } a retiré une paire pour { $partner }.
commentary-helped-you = { $name } a retiré une paire pour vous !
commentary-out-resigned = { $name } a abandonné.
commentary-out-disconnected = { $name } a perdu la connexion.
commentary-out-idle = { $name } n’a rien relié à temps et sort du jeu.

## A game: whether the board can still be cleared

check-verdict-clearable = Ce plateau peut encore être vidé.
check-verdict-not_clearable = C’est une impasse. Essayez « Revenir ».
check-verdict-unknown = Ce plateau est trop complexe à vérifier.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Fantôme
ghost-ahead = votre avance : { $tiles }
ghost-behind = votre retard : { $tiles }

## A game: the level's card

game-level-taken = Votre temps, et le temps limite pour ces étoiles

## A game: the menu

menu-title = Menu
game-notice-in-menu = Une nouvelle annonce est dans le menu.
room-game-starting = Votre partie commence !
menu-running = Le chrono tourne toujours.
menu-challenge-after-game = { rivals-challenges-you } (répondez après cette partie)
menu-rename = Changer de nom
menu-invite = Copier le lien spectateur
menu-restart = Recommencer
menu-restart-detail = Cette partie restera inachevée.
menu-resign = Abandonner
menu-resign-detail = Vous ne pourrez pas reprendre cette partie.
menu-later = Finir plus tard
menu-later-detail = La partie vous attendra, mais une partie mise en pause est hors classement.
menu-leave = Quitter le salon
menu-leave-detail = Partir maintenant compte comme un abandon.

## A game: each player's card

seat-points = pts
seat-out = Hors jeu
seat-wins = Parties gagnées
seat-aim = Viser { $name } avec les objets
seat-help = Aider { $name } avec les objets
seat-watch = Regarder { $name }

## A game: the status line

status-no-edges = Pas par l’extérieur
status-idle = { $seconds } s pour relier, ou c’est perdu !
status-unranked = Non classé
status-unrated = Sans cote

## A game: moves and hints

table-beaten = { $name } a pris cette paire avant vous.
table-hint = Indice : { $first }, et { $second }

## A game: the clock

timer-time-left = Temps restant
timer-penalty = Ajouté à votre temps
timer-low =
    { $seconds ->
        [one] Il reste { $seconds } seconde
       *[other] Il reste { $seconds } secondes
    }

## A game: the item button

tool-item = Objet

## A game: the toolbar of someone who watches

toolbar-watching = Mode spectateur
toolbar-watching-seat = Vous regardez { $name }

## The result of a game

result-cleared = Plateau vidé !
result-level-cleared = Niveau { $level } réussi !
result-together = Vidé ensemble !
result-time-up = Temps écoulé
result-gave-up = Partie terminée
result-draw = Match nul
result-you-win = Vous avez gagné !
result-your-team-wins = Votre équipe a gagné !
result-you-share = Première place ex æquo !
result-wins = Victoire : { $name }
result-share = Première place ex æquo : { $names }
result-penalties = dont { $seconds } s de pénalité
result-place = Rang { $place }
result-left = A quitté le salon
result-wants-rematch = Veut une revanche
result-name-wants-rematch = { $name } veut une revanche
result-sat-out = N’a pas joué cette partie
result-joined = Vient d’arriver
result-rating = Cote
result-flagged = Cette partie semble trop rapide et trop régulière pour un humain. Elle reste hors classement tant qu’un admin ne l’a pas vérifiée.
result-new-best = Nouveau record personnel !
result-best = Votre record est toujours de { $result }
result-rank = N° { $rank } sur { $total }
result-beat-ghost = Vous battez le fantôme de { $seconds } s !
result-lost-to-ghost = Le fantôme gagne avec { $seconds } s d’avance.
result-against = Contre { $name }
result-only-practice = C’était un entraînement
result-first-try-counts = Contre { $name }, seul votre premier essai compte.
result-next-star = Finissez en { $time } maximum pour une étoile de plus.
result-campaign-done = C’était le dernier niveau. Bravo !
result-next-chapter = Chapitre suivant : { $chapter }
result-relax = Essayer sans chrono
result-more-stars-with-clock = Jouez avec le chrono pour gagner plus d’étoiles.
feat-perfect = Combo parfait !
feat-best = Record battu !
feat-chapter = Chapitre fini !
result-again = Rejouer
result-retry = Réessayer
result-practise = S’entraîner sur ce plateau
result-new-board = Nouveau plateau
result-race-ghost = Affronter ce fantôme
result-next-level = Niveau suivant
result-levels = Tous les niveaux
result-rematch = Revanche
result-unrated-rematch = Revanche sans cote
result-start-without = Commencer sans les absents
result-waiting = En attente des autres…
result-invite = Inviter quelqu’un d’autre
result-lobby = Modifier les paramètres
result-search = Nouveau match
result-replay = Replay
result-home = Accueil

## Quick match

quick-title = Match rapide : { $mode }
quick-state-connecting = Connexion…
quick-state-reconnecting = Connexion perdue. Reconnexion…
quick-state-searching = Recherche d’un adversaire…
quick-held = Vous avez manqué votre dernier match : la recherche commence dans { $time }.
quick-rating = Cote { $rating }
quick-bot-offer = Personne d’autre ne cherche. Patientez, ou affrontez un bot (sans cote) :
quick-meet-bots = Affronter aussi des programmes écrits par des joueurs (sans cote)
quick-cancel = Annuler
quick-stopped = Cette recherche s’est arrêtée
quick-elsewhere = Votre recherche continue dans un autre onglet.

## The map of levels

levels-title = Niveaux
chapter-basics = Premiers pas
chapter-gravity = Ça bouge !
chapter-shapes = La galerie
chapter-walls = Brique par brique
chapter-fenced = Sans détour
chapter-ice = Briser la glace
chapter-stones = Sentier rocailleux
chapter-covers = Cache-cache
chapter-clocks = Contre la montre
chapter-mixed = Méli-mélo
chapter-summit = Vers le sommet
levels-chapter-done = Terminé
levels-relaxed = Zen : jouer sans chrono
levels-no-clock = Sans chrono
levels-relaxed-detail = Prenez votre temps. Les indices sont gratuits, et une victoire débloque le niveau suivant.
levels-play = Jouer le niveau { $level }
levels-resume = Reprendre le niveau { $level }
levels-locked = Verrouillé
levels-opens-after = Réussissez le niveau { $level } pour débloquer celui-ci.
levels-any-win = Victoire
levels-best = Votre record : { $time }
levels-bonus = Chaque liaison ajoute 2 secondes au chrono.

## How to play

guide-title = Comment jouer
guide-rule = Choisissez deux tuiles identiques. Elles disparaissent si un chemin libre les relie en deux virages au maximum. Videz le plateau pour gagner.
guide-straight = Tout droit
guide-one-corner = Un virage
guide-two-corners = Deux virages
guide-round-the-edge = Par l’extérieur
guide-dead = Chaque plateau peut être vidé. S’il n’y a plus de paire à relier, les tuiles sont mélangées gratuitement.
guide-modes = Modes
guide-equals = En mode Détente, faites un appui long ou un clic droit sur une tuile pour voir ses jumelles.
guide-scoring = Points
guide-points = Une liaison rapporte 10 points. Enchaînez dans les 3 secondes pour faire un combo. Chaque liaison d’un combo rapporte 2 points de plus que la précédente, jusqu’à 20.
guide-penalties = Les classements se jouent au temps. Un indice ajoute 10 secondes, un mélange 15. Une partie mise en pause est hors classement.
guide-classic = En partie classique, chaque seconde restante sur un plateau vidé rapporte 10 points. Vous perdez une vie quand il n’y a plus de paire à relier.
guide-items = Objets
guide-earning = Dans une course avec objets, un combo rapporte un objet toutes les quatre liaisons. Vous pouvez en garder trois.
guide-keys = Clavier
guide-move = Se déplacer
guide-pick = Choisir
guide-first-last = Première ou dernière tuile
guide-next-match = Tuile identique suivante
guide-play = Essayer un petit plateau

## The board editor

editor-title = Éditeur de plateaux
editor-brush = Pinceau
editor-brush-tile = Tuile
editor-brush-wall = Mur
editor-brush-empty = Vide
editor-mirror = Symétrie
editor-clear = Effacer
editor-undo = Annuler
editor-columns = Colonnes
editor-rows = Lignes
editor-canvas = Zone de dessin. Flèches pour se déplacer, Entrée pour peindre, Maj pour peindre en se déplaçant.
editor-cell = { $content }, ligne { $row }, colonne { $column }
editor-count = Tuiles : { $tiles }
editor-count-odd = { editor-count } (il faut un nombre pair)
editor-text = Disposition en texte
editor-legend = « ? » est une tuile, « # » un mur et « . » une case vide. « * » est de la glace, « % » une pierre, « @ » un cache et « + » une horloge. 0–9 et a–z sont des motifs fixes. Vous pouvez aussi coller une grille de 0 et de 1, ou des cellules de tableur.
editor-which = Quel plateau vouliez-vous ?
editor-choose-first = Ce texte peut se lire de plusieurs façons. Choisissez-en une.
editor-read-as = Lu ainsi : { $board }.
editor-dealt =
    { $tiles ->
        [one] { $tiles } tuile à motif aléatoire
       *[other] { $tiles } tuiles à motifs aléatoires
    }
editor-fixed =
    { $tiles ->
        [one] { $tiles } tuile
       *[other] { $tiles } tuiles
    }, { $faces ->
        [one] { $faces } motif fixe
       *[other] { $faces } motifs fixes
    }
editor-turned = Ce plateau est plus large que haut. Sur un écran vertical, il pivote pendant la partie.
editor-too-small = Sur un téléphone, ces tuiles ne feront que { $px } px de large. Elles seront difficiles à toucher.
editor-start = Jouer ce plateau

## Leaderboards

leaderboard-title = Classement
leaderboard-league = Catégorie
leaderboard-people = Humains
leaderboard-bots = Programmes
leaderboard-board = Classement
leaderboard-period = Période
leaderboard-date = Date ({ $zone })
leaderboard-earlier = Période précédente
leaderboard-later = Période suivante
leaderboard-rank = Rang
leaderboard-player = Joueur
leaderboard-time = Temps
leaderboard-rating = Cote
leaderboard-replay = Replay
leaderboard-replay-of = { $figure }, replay
leaderboard-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
leaderboard-find-me = Mon rang
leaderboard-not-listed = Vous ne figurez pas encore dans ce classement.
leaderboard-top = Début
leaderboard-previous = Précédent
leaderboard-next = Suivant
leaderboard-empty = Personne n’est encore classé
leaderboard-empty-board = Videz un plateau pour prendre la première place.
leaderboard-empty-ladder = Jouez un match rapide contre un humain pour obtenir une cote.
leaderboard-empty-bots = Aucun programme n’est classé ici
leaderboard-about-bots = Les programmes écrits par des joueurs sont classés ici. Ils peuvent jouer à n’importe quelle vitesse.
leaderboard-write-bot = Écrire un programme
leaderboard-empty-past = Personne n’a été classé sur cette période
leaderboard-play = Jouer

## Leaderboards: periods

period-all = Général
period-month = Mois
period-week = Semaine
period-day = Jour

## A replay

replay-title = Replay
replay-action-play = Lecture
replay-action-pause = Pause
replay-position = Position
replay-move = Coup { $move } sur { $total }
replay-hint_used = Indice
replay-mistake = Mauvaise paire
replay-with-penalty = { $event } : { penalty-seconds }
replay-speed = Vitesse
replay-ghost = Affronter ce fantôme
replay-same-deal = Jouer ce plateau
replay-unranked = Le même plateau, hors classement.
replay-score = Score
replay-not-kept = Rien à revoir
replay-missing = Partie introuvable

## A replay: why the board changed

replay-cause-shuffle = Mélange
replay-cause-dead_board = Mélange faute de liaison
replay-cause-undo = Coup annulé
replay-cause-item = Objet utilisé
replay-cause-pause = Mélange après une pause

## Why a game has no replay

no-replay-no-links = Personne n’a relié de paire dans cette partie.
no-replay-expired = Ce site garde les replays un temps limité, et celui-ci a expiré. Le résultat compte toujours.

## The link to a game's review

review-link = Analyse

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}s
coach-practice = Entraînement
coach-practise = Travailler vos blocages

## A game's review

review-missing = Partie introuvable
review-nothing = Rien à analyser
review-result = Voir le résultat
review-replay = Replay
review-whose = Joueur à analyser
review-stalls = Vos blocages
review-stall = Blocage
review-try-them = Touchez un plateau pour le retenter.
review-stall-of = Plateau { $stall } sur { $total }
review-stuck-before = Blocage de { $wait } à la liaison{"\u00A0"}{ $link }
review-stuck-at-end = Blocage de { $wait } en fin de partie
review-were-open =
    { $open ->
        [1] Une seule liaison était possible : { $shape }.
       *[other] { $open } liaisons étaient possibles. La plus facile : { $shape }.
    }
review-hinted = Un indice a été utilisé.
review-changed = Le plateau a changé pendant l’attente. Il est resté ainsi pendant { $stood }.
review-no-stall = Aucun blocage
review-no-stall-detail = Aucune liaison n’a pris beaucoup plus de temps que les autres.
review-jams = Le coup qui a mené à l’impasse
review-jam = Impasse
review-jammed = La liaison { $link } a mené à une impasse
review-jammed-detail = Après cette liaison, le plateau ne pouvait plus être vidé sans mélange. Voyez celle qu’il fallait jouer.
review-untraced = La cause de l’impasse est inconnue
review-untraced-detail =
    { $count ->
        [1] C’est peut-être la liaison { $first }.
       *[other] C’est peut-être l’une des liaisons { $first } à { $last }.
    }
review-unknown = Trop complexe pour détecter une impasse
review-unknown-detail =
    { $count ->
        [1] On ne sait pas si le plateau pouvait être vidé après la liaison { $first }.
       *[other] On ne sait pas si le plateau pouvait être vidé après les liaisons { $first } à { $last }.
    }
review-inherited = Déjà dans l’impasse avant la liaison{"\u00A0"}{ $link }
review-by-deal = Aucune liaison n’est en cause. Le plateau était ainsi dès le départ.
review-by-item-or-deal = Aucune liaison n’est en cause. Cela vient d’un objet ou de la disposition de départ.
review-no-jam = Aucune impasse
review-no-jam-detail = Aucune de ces liaisons n’a mené à une impasse.
review-blind-spot-in-two_corners = Angle mort : les liaisons à deux virages
review-blind-spot-in-round_the_edge = Angle mort : les liaisons par l’extérieur
review-blind-spot-in-far_apart = Angle mort : les tuiles éloignées
review-blind-spot-in-left = Angle mort : la gauche du plateau
review-blind-spot-in-right = Angle mort : la droite du plateau
review-blind-spot-in-top = Angle mort : le haut du plateau
review-blind-spot-in-bottom = Angle mort : le bas du plateau
review-blind-spot-in-middle = Angle mort : le centre du plateau
review-blind-spot-detail = Dans vos dernières parties, cela représentait { $open } des liaisons possibles, mais seulement { $taken } des vôtres.
review-usual-pace = Une liaison prenait en général { $wait }
review-rival-pace = { $name } mettait { $wait }.
review-stalls-cost =
    { $stalls ->
        [1] Un blocage a coûté { $lost }.
       *[other] { $stalls } blocages ont coûté { $lost }.
    }
review-links-in-all =
    { $links ->
        [one] { $links } liaison en tout.
       *[other] { $links } liaisons en tout.
    }
review-beat-best = { $gap } de mieux que la deuxième meilleure partie
review-gap = { $seconds } s
review-behind-best = { $gap } de plus que le record personnel
review-beat-ghost = { $gap } d’avance sur le fantôme
review-behind-ghost = { $gap } de retard sur le fantôme
review-against = Cette partie a duré { $own }, et l’autre { $other }.
review-pace = Rythme
review-this-game = Cette partie
review-best = Meilleure des autres
review-ghost = Fantôme
review-position = Position
review-earlier = Liaison précédente
review-later = Liaison suivante
review-deal = Le début
review-end = La fin
review-drag-graph = Faites glisser le long du graphique
review-pairs =
    { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
review-link-of = Liaison { $link } sur { $total }
review-wait-and-open = En { $wait } · Liaisons possibles : { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Trouvez la seule liaison possible.
       *[other] Trouvez l’une des { $open } liaisons possibles.
    }
stage-blocked = Aucun chemin ne relie ces deux tuiles. Cherchez encore.
stage-found-in = Trouvé en { $now }, contre { $before } pendant la partie.
stage-found-late = Trouvé en { $now }
stage-easiest =
    { $open ->
        [1] La seule liaison : { $shape }.
       *[other] La plus facile des { $open } : { $shape }.
    }
stage-show-me = Solution
stage-again = Réessayer
stage-next = Suivant
stage-skip = Passer
stage-done = Terminé
stage-key-easiest = La plus facile
stage-key-found = Trouvée ici
stage-key-taken = Jouée
stage-key-open = Aussi possible
stage-key-jammed = A mené à l’impasse
stage-key-instead = Meilleure liaison
stage-no-order = Après cette liaison, le plateau ne pouvait plus être vidé, quel que soit l’ordre.

## Practice

practice-about = Voici les plateaux sur lesquels vous avez bloqué récemment. Trouvez une liaison sur chacun.
practice-start =
    { $boards ->
        [one] S’entraîner sur { $boards } plateau
       *[other] S’entraîner sur { $boards } plateaux
    }
practice-nothing = Rien à travailler pour l’instant
practice-why-nothing = Quand vous bloquez dans une partie, le plateau revient ici.
practice-play = Faire une partie
practice-board-of = Plateau { $board } sur { $total }
practice-found = Vous en avez trouvé { $found } sur { $total }
practice-times = Vous avez mis { $now }, contre { $before } sur les mêmes plateaux pendant vos parties.
practice-come-back = Ces plateaux passeront en premier la prochaine fois.
practice-again = Encore une série

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Vos angles morts
blind-spots-too-early = Jouez encore quelques parties pour découvrir vos angles morts.
blind-spots-progress = Liaisons déjà comptées
blind-spots-none = Aucun angle mort détecté.
blind-spots-basis =
    D’après { $choices ->
        [one] { $choices } liaison
       *[other] { $choices } liaisons
    } dans { $games ->
        [1] une partie récente
       *[other] { $games } parties récentes
    }.
blind-spots-open = Part des liaisons possibles
blind-spots-taken = Part de vos liaisons

## Blind spots: the kinds of link

kind-name-two_corners = Les liaisons à deux virages
kind-name-round_the_edge = Les liaisons par l’extérieur
kind-name-far_apart = Les tuiles éloignées
kind-name-left = La gauche du plateau
kind-name-right = La droite du plateau
kind-name-top = Le haut du plateau
kind-name-bottom = Le bas du plateau
kind-name-middle = Le centre du plateau

## Blind spots: advice for each kind of link

kind-advice-two_corners = Repérez une ligne ou une colonne vide, et comparez toutes les tuiles qui la bordent.
kind-advice-round_the_edge = Parcourez chaque bord. Deux tuiles identiques sur le même bord peuvent toujours être reliées.
kind-advice-far_apart = Quand une ligne ou une colonne se libère, regardez à l’autre bout.
kind-advice-left = Si vous ne trouvez pas de liaison, regardez d’abord là.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] une ligne droite
        [1] un virage
       *[2] deux virages
    }
shape-neighbours = côte à côte
shape-round-the-edge = { $shape }, par l’extérieur
shape-far-apart = { $shape }, entre tuiles éloignées

## A player's profile

profile-missing = Profil introuvable
profile-since = Depuis le { $date }
profile-bests = Records et cotes
profile-rank = N° { $rank } sur { $total }
profile-progress = Évolution
profile-board = Classement
profile-best-so-far = Record à cette date
profile-recent-runs = Parties récentes
profile-rating = Cote
profile-times-plot = Le record est passé de { $first } à { $best }.
profile-rating-plot = La cote est passée de { $first } à { $last }, avec un maximum de { $peak }.
profile-no-games = Aucune partie pour l’instant
profile-no-public-games = Aucune partie publique
profile-play = Trouver une partie
profile-erase = Effacer mon profil

## A profile: the list of games

history-games = Parties
history-only-public = Vous ne voyez que ses parties publiques, et celles auxquelles vous avez aussi participé.
history-mode = Mode
history-all-modes = Tous les modes
history-rival = Joué avec
history-anyone = Tout le monde
history-you = Vous
history-stranger = Un autre joueur
history-more = Voir plus
history-no-match = Aucune partie ne correspond à ces filtres
history-result-won = Victoire
history-result-drawn = Nul
history-flagged = En vérification
history-not-cleared = Non vidé
history-download = Tout télécharger

## A profile: devices, the recovery code and rivals

account-signed-on = Connectez-vous avec { $provider } pour retrouver ce profil sur n’importe quel appareil.
account-devices = Vos appareils
account-devices-detail = Il n’y a pas de mot de passe. Chaque appareil associé reste connecté.
account-this-device = Cet appareil
account-last-used = Dernière utilisation : { $when }
account-link = Utiliser sur un autre appareil
account-link-detail = Scannez ce code avec l’autre appareil. Ou ouvrez-y votre profil et choisissez « Saisir un code ». Toute personne qui utilise ce code peut jouer sous votre nom.
account-linked = Appareil associé : { $label }
account-disconnect = Dissocier
account-disconnect-title = Dissocier ce compte ?
account-disconnect-detail = Ce compte ne permettra plus de vous connecter. Vos appareils restent associés, et vous pourrez associer à nouveau le compte depuis l’un d’eux.
account-sign-out = Se déconnecter
account-sign-out-title = Déconnecter cet appareil ?
account-sign-out-detail = Pour revenir, il vous faudra un autre de vos appareils ou votre code de récupération.
account-sign-out-last = C’est votre seul appareil et vous n’avez pas de code de récupération. Vous ne pourrez pas retrouver ce profil.
account-recovery = Code de récupération
account-no-recovery = Vous n’avez pas de code de récupération. Il permet de retrouver votre profil si vous perdez tous vos appareils.
account-has-recovery = Votre code de récupération date du { $date }.
account-rivals = Rivaux
account-show-me = Montrer à mes rivaux quand je suis en ligne
account-list-them = Afficher mes rivaux sur l’accueil
account-tally =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } nul
       *[other] { $drawn } nuls
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
account-block = Bloquer
account-block-title = Bloquer { $name } ?
account-block-detail = Cette personne ne pourra ni vous défier ni vous voir en ligne. Vous ne la rencontrerez pas en match rapide.
account-is-blocked = Profil bloqué
account-unblock = Débloquer

## A profile: removing a device from the player

cut-off-button = Retirer
cut-off-title = Retirer { $label } ?
cut-off-detail = Cet appareil sera aussitôt déconnecté, même en pleine partie.
cut-off-keep-linked =
    { $count ->
        [1] Garder l’appareil qu’il a associé
       *[other] Garder les { $count } appareils qu’il a associés
    }
cut-off-ends = Ce qui cessera aussi de fonctionner
cut-off-linked-device = { $label } (dernière utilisation : { $when })
cut-off-link-codes =
    { $devices ->
        [1] Les codes d’association créés sur cet appareil
       *[other] Les codes d’association créés sur ces appareils
    }
cut-off-code-ends = Votre code de récupération du { $date }
cut-off-account-ends = L’association à votre compte { $provider }. Vous pourrez la rétablir en vous connectant ici.
cut-off-stays = Ce qui fonctionnera encore
cut-off-code-stays = Votre code de récupération du { $date } reste valable. Toute personne qui le connaît peut revenir, tant que vous ne le remplacez pas.
cut-off-account-stays = Votre compte { $provider } reste associé. Toute personne qui y a accès peut revenir, tant que vous ne le dissociez pas.
cut-off-unknown-device = Un ancien appareil
cut-off-already-gone = Cet appareil a déjà été retiré.
cut-off-done = Appareil retiré : { $label }
cut-off-no-code = Vous n’avez plus de code de récupération. Un code permet de revenir si vous perdez tous vos appareils.
cut-off-new-code = Obtenir un nouveau code
cut-off-not-now = Pas maintenant

## Downloading one's games, and erasing one's player

own-data-erase-title = Effacer { $name } ?
own-data-erase-detail = Votre nom, vos records, vos cotes, vos étoiles et vos parties en solo seront supprimés définitivement. Les parties à plusieurs resteront, sans votre nom.
own-data-erase-action = Effacer définitivement
own-data-erased = Votre profil a été effacé.
download-started = Le téléchargement a commencé.

## Linking a device, and switching to another player

devices-switch-title = Jouer sous le nom { $name } ?
devices-no-player-yet = Ne continuez que si c’est bien vous. Vos parties sur cet appareil compteront pour ce profil.
devices-no-records = Cet appareil oubliera { $name }, qui n’a encore terminé aucune partie.
devices-has-records = Cet appareil oubliera { $name }. Ses parties et ses records ne seront pas transférés. Pour les retrouver, il vous faudra un autre appareil associé ou un code de récupération.
devices-save-first = Créer d’abord un code de récupération
devices-switch-action = Changer
devices-yes = C’est moi
devices-already = Vous êtes déjà { $name }.
devices-welcome = Vous revoilà, { $name } !
devices-dead-link = Ce lien ne fonctionne plus.
devices-enter-code = Saisir un code
devices-enter-detail = Saisissez un code d’association venant d’un appareil sur lequel vous jouez déjà, ou votre code de récupération.
devices-code = Code d’association ou de récupération
devices-go = Continuer
devices-malformed = Un code d’association compte 10 lettres et chiffres, un code de récupération 24. Les codes ne contiennent jamais A, E, I, O, U, B, L, N, S, Z, 0 ni 1.
devices-wrong = Ce code est incorrect, déjà utilisé ou expiré.
devices-too-many-guesses = Trop de codes d’association incorrects depuis ce réseau. Réessayez dans dix minutes, ou utilisez votre code de récupération.
devices-good-for = Usage unique, valable { $time }
devices-expired = Ce code a expiré.
devices-new-code = Nouveau code
devices-recovery = Votre code de récupération
devices-recovery-detail = Notez-le ou faites une capture d’écran : il ne sera plus affiché. Toute personne qui l’a peut jouer sous le nom { $name } sur n’importe quel appareil.
devices-recovery-use = Pour l’utiliser, ouvrez { $site }, allez sur votre profil et choisissez « Saisir un code ».
devices-replace-title = Remplacer votre code de récupération ?
devices-replace-detail = Vous avez déjà un code de récupération, peut-être créé sur un autre appareil. Si vous le remplacez, il ne fonctionnera plus.
devices-replace = Le remplacer
devices-copy = Copier
devices-saved = C’est noté

## Signing in with an account of a school or a company

provider-sign-on = Se connecter avec { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = Vous menez { $won }–{ $lost }
rivals-trail = En retard : { $won }–{ $lost }
rivals-level = Égalité { $won }–{ $lost }
rivals-together =
    { $games ->
        [one] { $games } partie en équipe
       *[other] { $games } parties en équipe
    }
rivals-here = En ligne
rivals-challenge = Défier
rivals-challenge-name = Défier { $name }
rivals-send-run = Envoyer comme défi
rivals-send-instead = Envoyer plutôt une partie enregistrée
rivals-live-instead = Proposer plutôt une partie en direct
rivals-run-detail = Envoyez une de vos parties chrono. { $name } pourra affronter son fantôme sur le même plateau, à tout moment.
rivals-new-run = Faire une nouvelle partie chrono
rivals-send = Envoyer
rivals-send-to = Envoyer à { $name }
rivals-sent = Envoyé
rivals-link-detail = La personne qui ouvre ce lien affronte votre fantôme sur le même plateau. Le résultat s’affiche des deux côtés.
rivals-cannot = Vous ne pouvez pas défier ce joueur.
rivals-cannot-answer = Vous ne pouvez pas répondre à ce défi.
rivals-over = Ce défi n’est plus ouvert.
rivals-too-many = Trop de défis. Patientez quelques minutes.
rivals-challenges-you = { $name } vous défie
rivals-sent-you-run = { $name } vous envoie un temps à battre
rivals-waiting-for = On attend { $name }…
rivals-played-your-run = { $name } a relevé votre défi
rivals-declined-by = { $name } ne peut pas jouer pour l’instant
rivals-no-answer-from = { $name } n’a pas répondu
rivals-to-beat = À battre : { $time }
rivals-result-won = Vous avez gagné !
rivals-result-lost = Vous avez perdu
rivals-result-drawn = Match nul
rivals-play = Jouer
rivals-see = Voir
rivals-decline = Refuser
rivals-withdraw = Retirer
rivals-later = Plus tard
rivals-state-declined = Refusé
rivals-state-withdrawn = Retiré
rivals-state-expired = Expiré
rivals-counts-as-loss = Seul votre premier essai compte : c’est donc une défaite contre { $name }.
rivals-sent-runs = Vos défis envoyés
rivals-as-link = Lien ouvert à tous
rivals-waiting-for-answer = Pas encore joué

## A challenge's page

challenge-missing = Défi introuvable
challenge-missing-detail = Il est terminé, ou destiné à quelqu’un d’autre.
challenge-open-for = Expire dans { $time }
challenge-beat-it = Saurez-vous battre { $name } ?
challenge-run-rules = Reliez les tuiles identiques en deux virages au maximum. Vous avez le même plateau, et seul votre premier essai compte.
challenge-sent-to = Envoyé à { $name }
challenge-will-hear = Vous verrez le résultat une fois le défi joué.
challenge-your-link = Le lien de votre défi
challenge-accepted = Le défi a été accepté
challenge-to-room = Aller à la partie
challenge-declined = Ce défi a été refusé
challenge-withdrawn = Ce défi a été retiré
challenge-expired = Ce défi a expiré
challenge-wins = { $name } gagne
challenge-not-cleared = Non vidé
challenge-not-yet = Pas encore terminé
challenge-replay = Replay
challenge-again = Défier à nouveau
challenge-home = Accueil

## A contest, in lists and headings

contest-summary-round = Manche { $round }
contest-summary-round-of = Manche { $round } sur { $rounds }
contest-summary-after-round = Après la manche { $round } sur { $rounds }
contest-summary-arena-duel = Duel d’arène
contest-summary-arena-on = Arène en cours
contest-summary-not-started = Pas encore commencé
contest-summary-starts = Début le { $when }
contest-summary-finished = Terminé
contest-summary-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }

## A contest's pages

contest-missing = Aucun tournoi n’a ce code
contest-missing-detail = Comparez votre code à celui du grand écran.
contest-code = Code du tournoi
contest-code-is = Code du tournoi : { $code }
contest-rounds =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
contest-arena = Arène
contest-minutes = { $minutes } min
contest-rounds-rule = Tout le monde fait la course sur le même plateau. Vous marquez 1 point, plus 1 par joueur battu.
contest-arena-rule = Enchaînez les duels jusqu’à la fin du temps. Une victoire rapporte 2 points, un nul 1 point. Après deux victoires de suite, les points sont doublés. Un nul sans aucune liaison ne rapporte rien.
contest-your-round = Votre manche commence !
contest-starts-in = Début dans { $time }
contest-time-left = Temps restant
contest-counting = Calcul des points…
contest-finished-of =
    { $finished ->
        [one] { $finished } sur { $total } a terminé
       *[other] { $finished } sur { $total } ont terminé
    }
contest-duelling = { $count } en duel
contest-standings = Classement
contest-final-standings = Classement final
contest-all-standings = Tout voir ({ $total })
contest-doubled = Série en cours : points doublés
contest-up =
    { $places ->
        [one] Gagne { $places } place
       *[other] Gagne { $places } places
    }
contest-down =
    { $places ->
        [one] Perd { $places } place
       *[other] Perd { $places } places
    }
contest-big-screen = Grand écran
contest-previous = Page précédente
contest-next = Page suivante
contest-nobody = Il n’y a personne.

## A contest: why a player is not playing

absence-on_break = En pause
absence-missed_duel = Pas là
absence-left = A quitté
absence-removed = Exclusion
absence-invited = Pas ouvert

## A contest: the form that creates one

new-contest-title = Créer un tournoi
new-contest-pitch = Affichez un code sur grand écran, et chacun participe depuis son téléphone.
new-contest-name = Nom
new-contest-default-name = Coupe Mahjong Connect
new-contest-format = Format
new-contest-format-rounds = Manches
new-contest-format-arena = Arène
new-contest-format-homework = Devoir
new-contest-same-class = Vos joueurs de la dernière fois sont déjà sur la liste. Ils le trouveront sur leur page d’accueil.
new-contest-round-count = Nombre de manches
new-contest-duration = Durée
new-contest-scheduled = Lancer automatiquement à une heure fixée
new-contest-starts-at = Début
new-contest-listed = L’afficher sur l’accueil
new-contest-create = Créer le tournoi
new-contest-bad-name = Le nom doit compter de 1 à 60 caractères visibles, et le début avoir lieu dans les 30 jours.
new-contest-too-many = Vous avez créé trop de tournois. Terminez-en un devenu inutile, ou patientez une minute.

## A contest: the organiser's controls

organiser-controls = Vous organisez ce tournoi
organiser-start-round = Lancer la manche { $round }
organiser-start-arena = Lancer l’arène
organiser-end-round = Terminer la manche
organiser-end-round-detail = Les joueurs qui n’ont pas fini sont classés selon leurs tuiles restantes. Si le compte à rebours est encore en cours, la manche est annulée et vous pourrez la relancer.
organiser-end = Terminer le tournoi
organiser-end-detail = Les parties en cours sont comptées en l’état, et le classement devient définitif.
organiser-came =
    { $came ->
        [one] { $came } sur { $seated } a son plateau
       *[other] { $came } sur { $seated } ont leur plateau
    }
organiser-lock = Fermer les inscriptions
organiser-open-screen = Ouvrir le grand écran
organiser-download = Télécharger les résultats
organiser-again = Rejouer avec cette classe
organiser-invite = Inviter des joueurs
organiser-invite-with = Inviter : { $code }
organiser-other-device = Utiliser un second appareil
organiser-screen-title = Le grand écran sur un ordinateur
organiser-screen-detail = Saisissez cette adresse dans n’importe quel navigateur. Tout y est affiché, sauf le plateau du joueur en tête, qui vous est réservé.
organiser-key-title = Piloter le tournoi depuis un autre appareil
organiser-key-detail = Scannez votre code d’association avec un téléphone, ou envoyez son lien à un ordinateur. Cet appareil sera connecté à votre profil et pourra afficher le plateau du joueur en tête. Toute personne qui scanne le code peut en faire autant : ne le projetez pas.
organiser-show-key = Code d’association
organiser-players = Joueurs
organiser-search = Chercher un nom ou un numéro
organiser-hidden = Nom masqué
organiser-suspended = Profil suspendu
organiser-hide = Masquer ce nom
organiser-unhide = Afficher ce nom
organiser-hide-detail = Tant que son nom est masqué, cette personne apparaît comme { $name }.
organiser-remove = Exclure du tournoi
organiser-let-back = Réadmettre
organiser-remove-detail = Une personne exclue quitte sa partie et le classement, jusqu’à ce que vous la réadmettiez.

## A contest: a player's page

contestant-join = Participer
contestant-join-title = Participer au tournoi
contestant-play-too = Jouer aussi
contestant-left-title = Vous avez quitté le tournoi
contestant-name-shown = Tout le monde verra ce nom sur le grand écran.
contestant-organiser-plays = Pendant que vous jouez, le grand écran ne peut pas afficher le plateau du joueur en tête.
contestant-cannot-join = Vous ne pouvez pas participer
contestant-over = Merci de votre visite
contestant-you-are-in = Vous participez !
contestant-hidden-as = L’organisateur a masqué votre nom. Vous apparaissez comme { $name }.
contestant-stay = Gardez cette page ouverte. Votre plateau s’affichera automatiquement.
contestant-round-is-on = La manche { $round } a commencé. Vous jouerez la suivante.
contestant-last-round-is-on = La dernière manche a commencé : il ne vous en reste aucune à jouer.
contestant-cleared = Plateau vidé !
contestant-not-cleared = Votre manche est terminée
contestant-others-play = Vous recevrez vos points à la fin de la manche.
contestant-out-of = sur { $total }
contestant-in-round = Manche { $round } : { $how }
contestant-sat-out = vous n’avez pas joué
contestant-behind =
    { $points ->
        [one] { $points } point de retard sur { $name }
       *[other] { $points } points de retard sur { $name }
    }
contestant-leading = Personne ne vous devance !
contestant-next-round = La prochaine manche s’ouvrira ici automatiquement.
contestant-replay = Replay
contestant-home = Accueil
contestant-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } · { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    } · { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
contestant-pairing = Recherche d’un adversaire…
contestant-waiting-for-players = Il n’y a personne d’autre. Vous aurez un adversaire dès qu’un joueur arrivera.
contestant-waiting-for-free_player = Tous les autres sont en duel. Vous aurez un adversaire dès qu’un duel finira.
contestant-waiting-for-other_rival = Le seul joueur libre est celui que vous venez d’affronter. Vous aurez un adversaire dès qu’un autre duel finira.
contestant-break-after-duel = Faire une pause après ce duel
contestant-empty-draw = Personne n’a rien relié : ce nul ne rapporte aucun point.
contestant-on-break = Vous êtes en pause : aucun duel ne vous sera proposé.
contestant-missed-duel = Vous avez manqué votre dernier duel : vous êtes en pause.
contestant-take-break = Faire une pause
contestant-come-back = Reprendre
contestant-leave = Quitter le tournoi
contestant-leave-detail = Vous gardez vos points, et pouvez revenir jusqu’à la fin du tournoi.

## A contest: how the player's last duel ended

duel-result-won = Vous avez gagné votre dernier duel
duel-result-drawn = Match nul à votre dernier duel
duel-result-lost = Vous avez perdu votre dernier duel

## A contest: the big screen

big-screen-scan = Scannez pour participer
big-screen-or-go-to = ou saisissez le code sur
big-screen-join-at = Participez sur
big-screen-waiting = En attente des joueurs…
big-screen-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
big-screen-get-ready = À vos téléphones !
big-screen-leaders = En tête
big-screen-left = { $tiles } à relier
big-screen-live = En direct
big-screen-next-board = En attente du prochain plateau…
big-screen-no-results = Personne n’a marqué.
big-screen-full-screen = Plein écran
big-screen-back = Retour au tournoi

## Pages for visitors who are not members, or are suspended

door-members-only = Ce site est réservé aux membres
door-ask = Demandez un lien d’invitation à un admin.
door-sign-on-or-ask = Connectez-vous, ou demandez un lien d’invitation à un admin.
door-have-invitation = J’ai une invitation
door-member-elsewhere = Déjà membre sur un autre appareil ? Ouvrez-y votre profil pour obtenir un code d’association.
door-enter-code = Saisir un code
door-game = Mahjong Connect
door-invited = On vous invite sur { $site }
door-pick-name = Choisissez le nom que verront les autres joueurs.
door-link = Lien d’invitation
door-name = Votre nom
door-join = Rejoindre
door-dead = Ce lien est incomplet, expiré, épuisé ou annulé. Demandez-en un autre.
door-dead-title = Ce lien ne fonctionne pas
door-already-in = Vous êtes déjà membre, { $name }.
door-become-admin = Devenir admin
door-admin-detail = Ce lien est à usage unique. La personne qui l’utilise devient admin.
door-as-player = Continuer sous le nom { $name }
door-signed-on = Connexion réussie : { $name }.
door-not-signed-on = La connexion n’a pas abouti
door-refused = La connexion a été annulée, ou ce compte n’a pas accès au site.
door-begin-again = La connexion a pris trop de temps, ou a été lancée dans un autre navigateur. Réessayez d’ici.
door-provider-failed = Le service de connexion n’a pas répondu correctement. Réessayez, ou prévenez un admin.
door-provider-said = Le service de connexion a refusé la demande ({ $error }). Réessayez, ou prévenez un admin.
door-not-admitted = Ce compte a besoin d’une invitation
door-not-admitted-detail = Ce site est réservé aux membres. Demandez un lien d’invitation à un admin, ou connectez-vous avec un autre compte, comme celui de votre école ou de votre club.
door-banned = Ce compte est banni
door-banned-detail = Un admin a suspendu un profil qui utilisait ce compte. Seul un admin peut le réadmettre. Indiquez-lui le numéro du bannissement : { $number }.
door-too-many-accounts = Vous avez dissocié trop de comptes de ce profil. Vous ne pouvez vous connecter qu’avec un compte déjà utilisé.
door-back = Retour
door-suspended = Votre profil est suspendu
door-suspended-detail = Un admin a suspendu { $name }. Vos parties et vos records sont conservés.
door-check-again = Vérifier à nouveau
door-still-suspended = Rien n’a changé pour l’instant.

## What a suspended player can still do

suspended-download = Télécharger mes parties
suspended-erase = Effacer mon profil
suspended-ban-stays = Effacer votre profil ne lève pas un bannissement.

## Reporting a name or a run

moderation-console = Console
moderation-manage = Gérer
moderation-report = Signaler
moderation-report-name = Signaler ce nom
moderation-report-a-name = Signaler un nom
moderation-report-of = Signaler { $name }
moderation-report-name-title = Signaler le nom { $name } ?
moderation-report-run = Signaler cette partie
moderation-report-set = Signaler cette collection
moderation-report-detail = Un admin va vérifier. La personne ne saura pas qui a fait le signalement.
moderation-reported = Signalement envoyé. Merci.
moderation-done = Terminé
moderation-clear-run = Ajouter au classement
moderation-clear-detail = Cette partie a été mise de côté car elle semblait jouée par un programme. Elle sera désormais classée.
moderation-remove-run = Supprimer la partie
moderation-remove-detail = La partie et son replay seront supprimés définitivement. Le meilleur résultat suivant du joueur sera classé à la place.

## The admins' console

console-admins-only = Cette page est réservée aux admins
console-admins-only-detail = Un admin peut vous donner les droits d’accès.
console-gone = Cela a déjà été traité.
console-show-all = Tout afficher
console-remove = Supprimer
console-act-on = { $action } : { $name } ?
console-here = En ligne : { $count }
console-nobody-here = Personne n’est sur le site.
console-rooms = Salons : { $count }
console-no-rooms = Aucun salon n’est utilisé.
console-contests = Tournois : { $count }
console-no-contests = Aucun tournoi n’est en cours.
console-watch = Regarder
console-close = Fermer le salon
console-close-title = Fermer le salon { $code } ?
console-close-detail = Tout le monde quittera le salon. Une partie en cours s’arrêtera sans résultat.
console-remove-contest-detail = Le tournoi et son classement seront supprimés définitivement. Les parties terminées seront conservées.
console-notice = Annonce
console-notice-detail = Visible par tous, en haut de chaque page
console-show-notice = Afficher l’annonce
console-take-down = Retirer l’annonce
console-bad-notice = Une annonce compte de 1 à 280 caractères visibles.
console-health = État
console-saving = Enregistrement des parties
console-well = Opérationnel
console-failing = En panne
console-nodes = Serveurs
console-database = Base de données
console-free-disk = Espace disque libre
console-uptime = En service depuis
console-version = Version
console-reports = Signalements
console-no-reports = Aucun signalement.
console-name-of = Le nom { $name }
console-run-of = Partie jouée par { $name }
console-set-of = Collection créée par { $name }
console-wants-approval = Approbation demandée
console-see-set = Voir la collection
console-now-called = désormais { $name }
console-reporters =
    { $count ->
        [one] Par { $count } joueur
       *[other] Par { $count } joueurs
    }
console-dismiss = Ignorer
console-replay = Replay
console-flagged = Parties suspectes
console-no-flagged = Aucune partie ne semble jouée par un programme.
console-search-label = Nom, compte ou lien d’un profil
console-find = Chercher
console-found = Résultats : { $count }
console-of-note = Admins et profils suspendus
console-nobody-found = Aucun joueur ne correspond.
console-admin = Admin
console-suspended = Profil suspendu
console-since = Depuis le { $date }
console-profile = Profil
console-new-name = Nouveau nom
console-plain-name = Joueur { $mark }
console-rename = Renommer
console-suspend = Suspendre
console-suspend-detail = Cette personne quittera aussitôt ses parties et ne pourra plus jouer tant qu’un admin ne l’aura pas réintégrée. Ses records seront conservés.
console-reinstate = Réintégrer
console-make-admin = Nommer admin
console-make-admin-detail = Cette personne pourra faire tout ce que vous faites, y compris vous retirer vos droits d’admin.
console-dismiss-admin = Retirer les droits d’admin
console-dismiss-detail = Cette personne ne pourra plus ouvrir la console, mais pourra toujours jouer.
console-remove-player-detail = Le profil sera supprimé définitivement, avec ses parties, ses cotes et sa progression.
console-signs-on-as = Compte : { $account }
console-suspend-bans = Tous les comptes de connexion utilisés par ce profil seront aussi bannis.
console-ban-stays = Ses comptes de connexion resteront bannis.
console-no-ban = Son compte de connexion ne sera pas banni. Pour l’empêcher de revenir, suspendez d’abord le profil.
console-bans = Comptes de connexion bannis
console-ban = Bannissement { $number }
console-erased-on = Profil effacé le { $date }
console-accounts =
    { $count ->
        [one] { $count } compte
       *[other] { $count } comptes
    }
console-lift-ban = Lever le bannissement
console-lift-detail = Le profil sera réintégré, et ses comptes pourront à nouveau se connecter.
console-lift-erased-detail = Ces comptes seront traités comme de nouveaux comptes. Le profil effacé ne reviendra pas.
console-invitations = Invitations
console-invitation = Invitation
console-no-invitations = Aucune pour l’instant.
console-limit-uses = Nombre d’utilisations
console-limit-days = Jours avant expiration
console-no-limit = Sans limite
console-label = Pour qui ? (facultatif)
console-bad-label = 60 caractères visibles au maximum.
console-invite = Créer un lien
console-made-at = Création : { $when }
console-used =
    { $uses ->
        [one] { $uses } utilisation
       *[other] { $uses } utilisations
    }
console-used-of =
    { $uses ->
        [one] { $uses } utilisation sur { $most }
       *[other] { $uses } utilisations sur { $most }
    }
console-until = expiration : { $when }
console-expired = expirée
console-link = Lien
console-revoke = Révoquer
console-revoke-detail = Le lien ne fonctionnera plus. Les membres déjà inscrits resteront.
console-log = Actions des admins
console-no-acts = Rien pour l’instant.
console-older = Plus anciennes
console-command-line = Ligne de commande

## The console: tabs

console-tab-now = Direct
console-tab-reports = Signalés
console-tab-players = Joueurs
console-tab-invitations = Inviter
console-tab-log = Journal

## The console: what a room is doing

console-phase-lobby = En attente
console-phase-countdown = Lancement
console-phase-playing = En jeu
console-phase-paused = En pause
console-phase-finished = Terminé

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = A renommé { $subject } en { $text }
act-suspend_player = A suspendu { $subject }
act-reinstate_player = A réintégré { $subject }
act-remove_player = A supprimé { $subject }
act-remove_run = A supprimé une partie jouée par { $subject }
act-clear_run = A ajouté au classement une partie suspecte jouée par { $subject }
act-dismiss_report = A ignoré un signalement visant { $subject }
act-close_room = A fermé le salon { $subject }
act-remove_contest = A supprimé le tournoi { $subject }
act-approve_set = A approuvé une collection créée par { $subject }
act-remove_set = A supprimé une collection créée par { $subject }
act-invite = A créé une invitation { $subject }
act-revoke_invitation = A révoqué une invitation { $subject }
act-show_notice = A affiché une annonce : { $text }
act-clear_notice = A retiré l’annonce
act-admin_link = A créé un lien pour un nouvel admin
act-make_admin = A nommé { $subject } admin
act-dismiss_admin = A retiré les droits d’admin à { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = Premières paires
level-name-2 = Au tournant
level-name-3 = Le grand détour
level-name-4 = Échauffement
level-name-5 = Averse
level-name-6 = Ballons
level-name-7 = Vent d’est
level-name-8 = Vent d’ouest
level-name-9 = Ciel et terre
level-name-10 = Lever de rideau
level-name-11 = Sandwich
level-name-12 = Accordéon
level-name-13 = Double sens
level-name-14 = Bascule
level-name-15 = Feu d’artifice
level-name-16 = Tourbillon
level-name-17 = Anneau
level-name-18 = Cœur
level-name-19 = Diamant
level-name-20 = Pyramide
level-name-21 = Voilier
level-name-22 = Chat
level-name-23 = Théière
level-name-24 = Poisson
level-name-25 = Couronne
level-name-26 = Papillon
level-name-27 = Le vieux pont
level-name-28 = Piliers
level-name-29 = Bibliothèque
level-name-30 = Cour intérieure
level-name-31 = Moulin à vent
level-name-32 = Sablier
level-name-33 = La Grande Muraille
level-name-34 = L’enclos
level-name-35 = Au fond du puits
level-name-36 = Éclipse
level-name-37 = Contre-courant
level-name-38 = Labyrinthe
level-name-39 = À l’étroit
level-name-40 = Trou noir
level-name-41 = Premières gelées
level-name-42 = Flocon
level-name-43 = Glaçon
level-name-44 = Grêle
level-name-45 = Bonhomme de neige
level-name-46 = Lac gelé
level-name-47 = Icebergs
level-name-48 = Patinoire
level-name-49 = Blizzard
level-name-50 = Glacier
level-name-51 = Galets
level-name-52 = Passage à gué
level-name-53 = Éboulement
level-name-54 = Tortue
level-name-55 = Cercle de pierres
level-name-56 = Carrière
level-name-57 = Volcan
level-name-58 = Carrefour
level-name-59 = Gravillons
level-name-60 = Forteresse
level-name-61 = Coucou !
level-name-62 = Paquet cadeau
level-name-63 = Pochette-surprise
level-name-64 = Champignon
level-name-65 = Brume matinale
level-name-66 = Fantôme
level-name-67 = Bonneteau
level-name-68 = Échiquier
level-name-69 = Abysses
level-name-70 = Minuit
level-name-71 = Tic-tac
level-name-72 = Réveille-matin
level-name-73 = Quatre coins
level-name-74 = Cadran solaire
level-name-75 = Fusée
level-name-76 = Heure de pointe
level-name-77 = Balancier
level-name-78 = Capsule temporelle
level-name-79 = Compte à rebours
level-name-80 = Photo-finish
level-name-81 = À pierre fendre
level-name-82 = Le temps figé
level-name-83 = Lanterne
level-name-84 = Trésor enfoui
level-name-85 = Nuit de neige
level-name-86 = Sapin de Noël
level-name-87 = Grotte secrète
level-name-88 = Avalanche
level-name-89 = Bal masqué
level-name-90 = Quatre saisons
level-name-91 = Camp de base
level-name-92 = Pont de corde
level-name-93 = Mur de glace
level-name-94 = Mer de nuages
level-name-95 = Temple perché
level-name-96 = Vent glacial
level-name-97 = Sur la crête
level-name-98 = Aurore boréale
level-name-99 = À bout de souffle
level-name-100 = Le sommet

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Chat
face-pets-1 = Lapin
face-pets-2 = Grenouille
face-pets-3 = Panda
face-pets-4 = Poussin
face-pets-5 = Pieuvre
face-pets-6 = Tortue
face-pets-7 = Papillon
face-pets-8 = Baleine
face-pets-9 = Crabe
face-pets-10 = Escargot
face-pets-11 = Cochon
face-pets-12 = Chien
face-pets-13 = Manchot
face-pets-14 = Abeille
face-pets-15 = Éléphant
face-pets-16 = Licorne
face-pets-17 = Zèbre
face-pets-18 = Hibou
face-pets-19 = Girafe
face-pets-20 = Flamant rose
face-pets-21 = Coccinelle
face-pets-22 = Singe
face-pets-23 = Koala
face-pets-24 = Lion
face-pets-25 = Dauphin
face-pets-26 = Canard
face-pets-27 = Écureuil
face-pets-28 = Dinosaure
face-pets-29 = Perroquet
face-pets-30 = Serpent
face-pets-31 = Chauve-souris
face-pets-32 = Chameau
face-pets-33 = Paon
face-pets-34 = Paresseux
face-pets-35 = Phoque

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Pomme
face-fruit-1 = Banane
face-fruit-2 = Raisin
face-fruit-3 = Pastèque
face-fruit-4 = Carotte
face-fruit-5 = Cerises
face-fruit-6 = Ananas
face-fruit-7 = Aubergine
face-fruit-8 = Brocoli
face-fruit-9 = Champignon
face-fruit-10 = Maïs
face-fruit-11 = Avocat
face-fruit-12 = Fraise
face-fruit-13 = Poire
face-fruit-14 = Citron
face-fruit-15 = Piment
face-fruit-16 = Noix de coco
face-fruit-17 = Tulipe
face-fruit-18 = Pêche
face-fruit-19 = Cacahuète
face-fruit-20 = Palmier
face-fruit-21 = Myrtilles
face-fruit-22 = Panier
face-fruit-23 = Chou vert
face-fruit-24 = Châtaigne
face-fruit-25 = Patate douce
face-fruit-26 = Cactus
face-fruit-27 = Miel
face-fruit-28 = Olives
face-fruit-29 = Haricots
face-fruit-30 = Betterave
face-fruit-31 = Citrouille
face-fruit-32 = Tournesol
face-fruit-33 = Jeune pousse
face-fruit-34 = Riz
face-fruit-35 = Salade

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Diamant
face-crystal-1 = Cœur
face-crystal-2 = Étoile
face-crystal-3 = Goutte
face-crystal-4 = Émeraude
face-crystal-5 = Lune
face-crystal-6 = Cristaux
face-crystal-7 = Bague
face-crystal-8 = Couronne
face-crystal-9 = Éclair
face-crystal-10 = Trèfle
face-crystal-11 = Papillon
face-crystal-12 = Triangle
face-crystal-13 = Clé
face-crystal-14 = Flocon
face-crystal-15 = Flamme
face-crystal-16 = Fleur
face-crystal-17 = Perle
face-crystal-18 = Sablier
face-crystal-19 = Feuille
face-crystal-20 = Poisson
face-crystal-21 = Soleil
face-crystal-22 = Planète
face-crystal-23 = Épée
face-crystal-24 = Cloche
face-crystal-25 = Note
face-crystal-26 = Lotus
face-crystal-27 = Cube
face-crystal-28 = Nœud
face-crystal-29 = Coupe
face-crystal-30 = Grue
face-crystal-31 = Calebasse
face-crystal-32 = Chat
face-crystal-33 = Losange
face-crystal-34 = Château
face-crystal-35 = Lingot

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Dragon rouge
face-mahjong-1 = Un de bambou
face-mahjong-2 = Un de cercle
face-mahjong-3 = Un de caractère
face-mahjong-4 = Dragon vert
face-mahjong-5 = Trois de cercle
face-mahjong-6 = Deux de bambou
face-mahjong-7 = Vent d’est
face-mahjong-8 = Dragon blanc
face-mahjong-9 = Cinq de cercle
face-mahjong-10 = Huit de bambou
face-mahjong-11 = Fleur de prunier
face-mahjong-12 = Deux de cercle
face-mahjong-13 = Trois de bambou
face-mahjong-14 = Huit de caractère
face-mahjong-15 = Vent du nord
face-mahjong-16 = Neuf de cercle
face-mahjong-17 = Six de bambou
face-mahjong-18 = Feuille d’automne
face-mahjong-19 = Quatre de caractère
face-mahjong-20 = Six de cercle
face-mahjong-21 = Vent du sud
face-mahjong-22 = Vent d’ouest
face-mahjong-23 = Quatre de cercle
face-mahjong-24 = Sept de cercle
face-mahjong-25 = Huit de cercle
face-mahjong-26 = Quatre de bambou
face-mahjong-27 = Cinq de bambou
face-mahjong-28 = Sept de bambou
face-mahjong-29 = Neuf de bambou
face-mahjong-30 = Deux de caractère
face-mahjong-31 = Trois de caractère
face-mahjong-32 = Cinq de caractère
face-mahjong-33 = Six de caractère
face-mahjong-34 = Sept de caractère
face-mahjong-35 = Neuf de caractère

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = Nombre 1
face-numbers-1 = Nombre 2
face-numbers-2 = Nombre 3
face-numbers-3 = Nombre 4
face-numbers-4 = Nombre 5
face-numbers-5 = Nombre 6
face-numbers-6 = Nombre 7
face-numbers-7 = Nombre 8
face-numbers-8 = Nombre 9
face-numbers-9 = Nombre 10
face-numbers-10 = Nombre 11
face-numbers-11 = Nombre 12
face-numbers-12 = Nombre 13
face-numbers-13 = Nombre 14
face-numbers-14 = Nombre 15
face-numbers-15 = Nombre 16
face-numbers-16 = Nombre 17
face-numbers-17 = Nombre 18
face-numbers-18 = Nombre 19
face-numbers-19 = Nombre 20
face-numbers-20 = Nombre 21
face-numbers-21 = Nombre 22
face-numbers-22 = Nombre 23
face-numbers-23 = Nombre 24
face-numbers-24 = Nombre 25
face-numbers-25 = Nombre 26
face-numbers-26 = Nombre 27
face-numbers-27 = Nombre 28
face-numbers-28 = Nombre 29
face-numbers-29 = Nombre 30
face-numbers-30 = Nombre 31
face-numbers-31 = Nombre 32
face-numbers-32 = Nombre 33
face-numbers-33 = Nombre 34
face-numbers-34 = Nombre 35
face-numbers-35 = Nombre 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = Reliez les tuiles identiques, en solo ou contre vos amis.
server-starter-first-words = Premiers mots : anglais et chinois
server-starter-times-tables = Tables de multiplication
server-starter-pinyin = Premiers caractères et leur pinyin
server-invitation-title = Venez jouer à Mahjong Connect !
server-invitation-description = Ouvrez le lien pour prendre place. Sans inscription.

## The notice in a browser that cannot run the game

server-not-started-title = Le jeu n’a pas démarré.
server-not-started-detail = {" "}Il faut au moins iOS 15.4, Chrome 99 ou Firefox 98, avec JavaScript activé. Mettez votre navigateur à jour, ou ouvrez le lien dans un autre. Si le vôtre est plus récent, vérifiez le réseau et actualisez la page.

## The page for a request that the server turns away

server-refusal-title = Un instant
server-refusal-rate-limited = Votre réseau envoie trop de requêtes. Cette page réessaiera automatiquement.
server-refusal-busy = Le serveur est occupé. Cette page réessaiera automatiquement.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $animal } { $mood }
server-guest-moods =
    agile
    astucieux
    chanceux
    courageux
    curieux
    espiègle
    joyeux
    malin
    paisible
    rapide
    rêveur
    souriant
server-guest-animals =
    Alpaga
    Caneton
    Castor
    Chaton
    Colibri
    Dauphin
    Écureuil
    Hamster
    Hérisson
    Hibou
    Koala
    Lapin
    Lynx
    Panda
    Renard
    Tigre

## Games with a set

board-own-picture = Image { $number }
board-side-a = { $name }, côté A
board-side-b = { $name }, côté B
table-wrong = Ces tuiles ne vont pas ensemble.
table-wrong-costs = Mauvaise paire : 3 s de pénalité.
table-wrong-wait = Mauvaise paire. Attendez 3 s.
table-right-but-blocked = Bonne paire, mais bloquée. Libérez un chemin.
mode-set-goal = Videz le plateau le plus vite possible.
curtain-words = Reliez les tuiles qui vont ensemble. Une erreur coûte 3 s.
curtain-words-at-ease = Reliez les tuiles qui vont ensemble.
set-kind-words = Paires de mots
set-kind-pictures = Photos
set-pairs =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
set-missed-words = Vos mots manqués
set-read-aloud = Lire « { $word } » à voix haute
menu-read-aloud = Lire à voix haute chaque mot que je choisis
settings-tiles-from = Tuiles
settings-theme-tiles = Les images du thème
home-sets = Mots et photos
home-sets-detail = Jouez avec une liste de mots ou vos photos.

## Making and keeping sets

sets-pitch = Reliez des mots à leur sens, ou mettez vos propres photos sur les tuiles.
sets-uploads-off = Ce site ne permet pas aux joueurs de créer des collections.
sets-new-words = Nouvelle liste de mots
sets-new-photos = Nouvelle collection de photos
sets-yours = Vos collections
sets-starters = Essayez une collection toute prête
set-play = Jouer
set-photos =
    { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
set-missing = Collection introuvable
set-missing-detail = Elle a peut-être été supprimée, ou le lien est incomplet.
set-approved = Approuvée pour les parties publiques
set-play-contest = En classe ou à une fête
set-play-homework = Donner en devoir
set-play-friends = Entre amis (2 à 6)
set-play-alone = Jouer en solo
set-link-detail = Toute personne qui a ce lien peut jouer avec la collection ou la copier.
set-edit = Modifier
set-copy = Faire une copie
set-download = Télécharger en CSV
set-delete = Supprimer
set-delete-title = Supprimer { $name } ?
set-delete-detail = Son lien ne fonctionnera plus. Les parties en cours continueront.
set-approve = Approuver pour les parties publiques
set-remove = Supprimer cette collection
set-remove-detail = La collection et ses photos seront aussitôt supprimées. Cette action est irréversible.
set-ask-approval = Proposer pour les parties publiques
set-approval-asked = Un admin va examiner votre collection.
set-show-more = Voir plus
set-table = Paires
set-edit-title = Modifier la collection
set-name = Nom de la collection
set-usual-name-words = Mes mots
set-usual-name-photos = Nos photos
set-save = Enregistrer
set-paste = Collez votre liste, une paire par ligne
set-paste-example =
    apple pomme
    ice cream - glace
    3 × 4 = 12
set-pick-file = Choisir un fichier
set-file-kinds = Les fichiers Excel, CSV et texte sont acceptés, tout comme les exports Quizlet et Anki.
set-reading = Lecture de la liste…
set-found =
    { $count ->
        [one] { $count } paire trouvée.
       *[other] { $count } paires trouvées.
    }
set-list-too-large = Ce fichier est trop volumineux. Copiez les lignes utiles et collez-les ici.
set-options = Colonnes, séparateur et plage
set-from-line = De la ligne
set-to-line = À la ligne
set-sheet = Feuille
set-encoding = Encodage du texte
set-separator = Entre les deux côtés
set-separator-tab = Tabulation
set-separator-comma = Virgule
set-separator-semicolon = Point-virgule
set-separator-space = Espace
set-separator-none = Rien : garder chaque ligne entière
set-header = La première ligne est un en-tête
set-join-lines = Les définitions occupent plusieurs lignes
set-automatic = Automatique
set-yes = Oui
set-no = Non
set-no-column = Aucune
set-ask-columns = Quelles sont les deux colonnes qui forment les paires ?
set-ask-separator = Les lignes peuvent être découpées de plusieurs façons. Vérifiez le tableau ci-dessous.
set-ask-header = La première ligne est-elle un en-tête ou une paire ?
set-ask-join_lines = Certaines lignes n’ont qu’un côté. Sont-elles la suite de la ligne précédente ?
set-ask-encoding = Si les mots ci-dessous s’affichent mal, choisissez un autre encodage.
set-ask-sheet = Ce classeur a plusieurs feuilles. Laquelle contient la liste ?
set-skipped =
    { $count ->
        [one] { $count } ligne ignorée
       *[other] { $count } lignes ignorées
    }
set-skipped-line = Ligne { $line } : { $reason }
set-skipped-heading = c’est un titre ou un en-tête.
set-skipped-one_side = c’est un titre, ou elle n’a qu’un côté.
set-skipped-no_text = les colonnes choisies sont sans texte.
set-skipped-too_long = son texte est trop long.
set-skipped-too_wide = elle a trop de colonnes.
set-skipped-garbled = certains caractères sont illisibles.
set-skipped-too_many = la collection est pleine. Cette ligne et les suivantes sont ignorées.
set-is-empty = Ajoutez d’abord au moins une paire ou une photo.
set-save-without =
    { $count ->
        [one] { $count } photo n’a pas été envoyée. La collection sera enregistrée sans elle.
       *[other] { $count } photos n’ont pas été envoyées. La collection sera enregistrée sans elles.
    }
set-not-saved = La collection n’a pas été enregistrée : { $detail }
set-swap = Inverser les côtés
set-side-a = Mot
set-side-b = Équivalent
set-add-pair = Saisir une paire
set-remove-pair = Retirer cette paire
set-too-long =
    { $count ->
        [one] { $count } paire est trop longue pour une tuile sur téléphone. Il faudra la toucher pour la lire en entier.
       *[other] { $count } paires sont trop longues pour une tuile sur téléphone. Il faudra les toucher pour les lire en entier.
    }
set-shorten = Raccourcir
set-unshorten = Rétablir le texte entier
set-photos-title = Photos
set-add-photos = Choisir des photos
set-photos-detail = Choisissez-en plusieurs à la fois. Huit suffisent à remplir un plateau.
set-photos-next = Touchez une photo pour la recadrer. Si vous ajoutez des noms, il faudra relier chaque photo à son nom.
set-uploading = Envoi : { $done } sur { $total }
set-photo-name = Nom
set-remove-photo = Retirer cette photo
set-photo-heic = Ce navigateur ne peut pas lire { $name }, une photo HEIC. Ouvrez cette page dans Safari, ou choisissez une capture d’écran de la photo.
set-photo-unreadable = Impossible de lire { $name }. Choisissez une image JPEG, PNG ou WebP.
set-crop = Recadrer la photo
set-crop-detail = Faites glisser la photo pour la déplacer.
set-crop-zoom = Zoom
set-crop-done = Terminé

## Homework

homework = Devoir
new-homework-title = Créer un devoir
new-homework-pitch = Envoyez un seul lien à la classe. Vous verrez qui a fait le devoir et quels mots posent problème.
new-homework-create = Créer le devoir
new-homework-incomplete = Il faut une liste de mots sous « Tuiles », un nom de 60 caractères au maximum et une date limite dans les 90 jours.
homework-rule = Il n’y a pas de chrono. Un mot est appris quand vous le reliez sans erreur ni indice.
homework-due = Date limite
homework-due-at = Pour le { $when }
homework-closed-at = Fermé le { $when }
homework-join-title = Écrivez votre nom pour commencer
homework-name-shown = Utilisez le nom sous lequel votre professeur vous connaît.
homework-learnt-of = Mots appris : { $learnt } sur { $total }
homework-start = Commencer
homework-continue = Continuer
homework-next = Plateau suivant
homework-practise = S’entraîner
homework-stop = Continuer plus tard
homework-done = Terminé !
homework-done-detail = Vous avez appris tous les mots, et votre professeur peut le voir. Vous entraîner encore ne changera pas ce résultat.
homework-closed-detail = Ce devoir est fermé. Vous pouvez toujours vous entraîner.
homework-coming-back = Ces mots reviendront
homework-coming-back-detail = Reliez-les sans attendre. La dernière paire d’un plateau est trop facile : pour ces mots, elle ne compte pas.
homework-all-words = Voir les mots
homework-to-learn = À apprendre
homework-learnt = Appris
homework-switch = Changer d’élève
homework-switch-detail = Plusieurs élèves peuvent partager cet appareil. Chacun garde sa progression.
homework-new-pupil = Ajouter un élève
homework-forget-pupil = Oublier { $name } sur cet appareil
homework-forget-detail = Le professeur conserve la progression de l’élève, qui devra lui demander un code pour continuer.
homework-forget = Oublier
homework-other-browser = Continuer dans un autre navigateur
homework-other-browser-detail = Ouvrez ce lien dans l’autre navigateur. Ne le partagez pas : toute personne qui l’ouvre peut jouer sous votre nom.
homework-started-elsewhere = J’ai commencé dans WeChat ou sur un autre appareil
homework-started-elsewhere-detail = Ouvrez ce devoir là où vous l’avez commencé et touchez « Continuer dans un autre navigateur ». Ou demandez un code à votre professeur. Saisissez ensuite le code ici.
homework-get-back = Retrouver votre progression
homework-code = Code
homework-code-adds = Sur cet appareil, le devoir est fait sous le nom { $name }. Si vous continuez, cette progression s’ajoutera à la vôtre.
homework-not-me = Je ne suis pas { $name }
homework-send = Envoyez ce lien à la classe
homework-controls = Gérer le devoir
homework-roster = Masquer ou exclure un élève
homework-move = Changer la date limite
homework-close = Fermer le devoir
homework-close-detail = Le bilan ne changera plus. Les élèves pourront toujours s’entraîner. Une nouvelle date limite rouvre le devoir.
homework-delete = Supprimer le devoir
homework-delete-detail = Le bilan et les plateaux de tous les élèves seront supprimés. Cette action est irréversible.
report-status-done = Terminé
report-status-started = Commencé
report-status-not_started = Pas commencé
report-status-not_opened = Pas ouvert
report-pupils = Élèves
report-hardest = Mots les plus difficiles
report-confusions = Confusions fréquentes
report-no-mistakes = Aucune erreur pour l’instant.
report-missed-of = manqué { $missed } fois sur { $dealt }
report-hinted =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
report-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
report-played = Temps passé : { $time }. Dernière partie : { $when }.
report-make-set = Créer une collection des mots manqués
report-set-name = { $name } : mots manqués
report-download = Télécharger le bilan
report-give-code = Donner un code de reprise
report-code-detail = Ne donnez ce code ou ce lien qu’à l’élève en question. Il est à usage unique et valable sept jours. Il transfère la progression de ce devoir, et rien d’autre.
big-screen-missed = Les plus manqués de la manche

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Glace
special-name-stone = Pierre
special-name-cover = Cache
special-name-clock = Horloge
special-tip-ice = Reliez à côté de la glace : elle fond.
special-tip-stone = Reliez à côté d’une pierre : elle casse.
special-tip-cover = Touchez un cache pour voir le motif.
special-tip-clock = Reliez une horloge pour gagner 5 s.
special-rule-ice = Impossible de relier cette tuile avant d’avoir fait une liaison juste à côté.
special-rule-stone = Elle bloque les chemins et les tuiles qui glissent, jusqu’à ce que vous fassiez une liaison juste à côté.
special-rule-cover = Le motif reste caché jusqu’à ce que vous choisissiez la tuile ou fassiez une liaison juste à côté.
special-rule-clock = Relier cette tuile ajoute 5 secondes à votre temps limite.

## The classic run: board after board, with one score and a few lives

classic-title = Classique · plateau { $board }
classic-board = Plateau { $board }
classic-rule = Le temps restant se change en points. S’il n’y a plus de paire à relier, vous perdez une vie.
classic-lives =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }
classic-jam = Aucune paire à relier. Le mélange vous coûte une vie.
classic-pause-rule = Votre partie est enregistrée. Deux pauses par plateau sont gratuites, puis chacune coûte 5 secondes.
classic-pause-cost = Cette pause a coûté { $seconds } s.
classic-pause-shuffled = Il restait trop peu de temps pour payer cette pause : les tuiles ont été mélangées.
classic-board-cleared = Plateau { $board } vidé !
classic-board-points = +{ $links } pour les liaisons, +{ $time } pour le temps restant
classic-earned = Vous gagnez 2 indices et 1 mélange
classic-next = Plateau suivant
classic-end = Terminer la partie
classic-end-detail = Votre partie s’arrête ici, et son score compte pour le classement.
classic-over = Partie terminée
classic-no-lives = Plus aucune vie
classic-boards-cleared =
    { $boards ->
        [one] { $boards } plateau vidé
       *[other] { $boards } plateaux vidés
    }
classic-again = Nouvelle partie
classic-all-boards = Plateaux

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = nom
server-sheet-place = rang
server-sheet-points = points
server-sheet-round = manche { $round }
server-sheet-wins = victoires
server-sheet-draws = nuls
server-sheet-losses = défaites
server-sheet-id = identifiant
server-sheet-number = numéro
server-sheet-status = état
server-sheet-learnt = mots appris
server-sheet-mistakes = erreurs
server-sheet-boards = plateaux
server-sheet-seconds = secondes
server-sheet-last-played = dernière partie
server-sheet-side-a = côté a
server-sheet-side-b = côté b
server-sheet-dealt = apparitions
server-sheet-missed = erreurs
server-sheet-hinted = indices
server-sheet-learnt-by = appris par
server-sheet-confused-with = confondu avec
server-sheet-times = fois
server-sheet-not-opened = pas ouvert
server-sheet-not-started = pas commencé
server-sheet-started = commencé
server-sheet-done = terminé
