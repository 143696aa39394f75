### German. Model-translated from en.ftl; the terms are in glossary/de.md.

## The header, the footer and notices on every page

app-name = Mahjong Connect
app-title = Mahjong Connect
app-navigation = Hauptmenü
app-play = Spielen
app-levels = Level
app-leaderboard = Rangliste
app-how-to-play = Anleitung
app-profile = Dein Profil
app-art-credit = Tiere und Obst von { $source } ({ $licence })
app-signed-out = Du bist abgemeldet
app-forgotten = Dieses Gerät ist nicht mehr mit { $name } verknüpft. Das Profil wurde gelöscht oder das Gerät daraus entfernt.
app-lost-in-other-tab = Das Profil aus diesem Tab wurde abgemeldet, gelöscht oder entfernt.
app-go-on-as-guest = Weiter als neuer Gast
app-go-on-as = Weiter als { $name }
app-get-in-again = Der Seite erneut beitreten
app-renamed = Ein Admin hat deinen Namen in { $name } geändert.
app-notice = Hinweis
app-hide-notice = Hinweis ausblenden
app-api = API

## Controls and states that many pages share

ui-close = Schließen
ui-cancel = Abbrechen
ui-copied = Kopiert
ui-not-copied = Kopieren hat nicht geklappt. Markiere den Text selbst.
ui-loading = Lädt{"\u00A0"}…
ui-waiting-in-line = Gerade ist viel los. Bitte warte, die Seite versucht es weiter{"\u00A0"}…
ui-error-title = Das hat nicht geklappt
ui-retry = Erneut versuchen
ui-not-found-title = Seite nicht gefunden
ui-not-found-detail = Vielleicht ist der Link falsch geschrieben oder veraltet.
ui-home = Zur Startseite
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Einstellungen
preferences-theme = Design
preferences-theme-pets = Tiere
preferences-theme-fruit = Obst
preferences-theme-crystal = Kristall
preferences-theme-mahjong = Mahjong
preferences-theme-numbers = Zahlen
preferences-language = Sprache
preferences-effects = Soundeffekte
preferences-music = Musik

## The bar that shows when the connection is lost

connection-reconnecting = Verbindung getrennt. Neuer Versuch{"\u00A0"}…
connection-offline = Du bist offline. Warte auf Netz{"\u00A0"}…
connection-back = Wieder online

## Why a request failed

failure-offline = Der Server ist nicht erreichbar. Bist du online?
failure-bad_picture = Das Bild ist nicht lesbar. Nimm eine JPEG-, PNG- oder WebP-Datei.
failure-list_is_picture = Das ist ein Bild und keine Liste. Tipp die Wörter ab oder füge es als Foto hinzu.
failure-list_is_document = Das ist ein Dokument, etwa eine PDF- oder Word-Datei. Öffne es, kopiere die Liste und füge sie hier ein.
failure-list_is_anki_package = Das ist ein Anki-Paket. Exportiere den Stapel in Anki als Notizen im Textformat (.txt).
failure-unreadable_list = Die Datei ist nicht lesbar. Speichere sie ohne Passwort als .xlsx oder CSV oder füge ihre Zellen hier ein.
failure-set_not_approved = Ein Set ist erst öffentlich spielbar, wenn ein Admin es freigegeben hat. Schalte die öffentliche Anzeige aus und teile den Link.
failure-storage_full = Für Sets und Bilder ist kein Platz mehr. Lösche ein Set, das du nicht mehr brauchst, und versuch es morgen erneut.
failure-bad_request = Der Server kann diese Anfrage nicht annehmen.
failure-bad_layout = Dieses Brett ist nicht spielbar.
failure-bad_cursor = Diese Seite der Liste ist veraltet.
failure-unauthorized = Der Server kennt dieses Profil nicht.
failure-forbidden = Darauf hast du keinen Zugriff.
failure-suspended = Ein Admin hat dieses Profil gesperrt.
failure-not_found = Das gibt es nicht oder es wurde gelöscht.
failure-method_not_allowed = Die Seite ist veraltet. Lade sie neu.
failure-stale = Die Seite war veraltet, daher wurde nichts geändert. Prüfe sie und versuch es erneut.
failure-conflict = Das geht gerade nicht.
failure-last_admin = Außer dir ist niemand Admin. Mach erst jemand anderen zum Admin.
failure-too_large = Das ist zu groß zum Senden.
failure-rate_limited = Zu viele Anfragen. Warte kurz.
failure-internal = Auf dem Server ist etwas schiefgegangen. Versuch es erneut.
failure-unavailable = Der Server ist ausgelastet. Versuch es gleich noch mal.

## Why a contest refuses a request

contest-refusal-not_organiser = Das kann nur die Spielleitung.
contest-refusal-removed = Die Spielleitung hat dich entfernt.
contest-refusal-locked = Die Spielleitung lässt gerade niemanden mehr beitreten.
contest-refusal-full = Das Turnier ist voll.
contest-refusal-finished = Das Turnier ist vorbei.
contest-refusal-not_joined = Diese Person nimmt nicht am Turnier teil.
contest-refusal-already_running = Das Turnier hat schon begonnen.
contest-refusal-no_round_running = Gerade läuft keine Runde.
contest-refusal-no_players = Noch ist niemand zum Spielen da.
contest-refusal-stale = Am Turnier hat sich etwas geändert. Prüfe es und versuch es erneut.
contest-refusal-secret_board = Dieses Brett bleibt bis zum Ende seiner Runde geheim.
contest-refusal-people_only = Dieses Turnier ist für Menschen, nicht für Programme.
contest-refusal-bots_only = Dieses Turnier ist für Programme.
contest-refusal-not_homework = Das geht nur bei Hausaufgaben.
contest-refusal-no_words = Das Set mit den Wörtern wurde gelöscht.
contest-refusal-wrong_code = Der Code ist falsch, schon benutzt oder abgelaufen. Bitte deine Lehrkraft um einen neuen.
contest-refusal-busy = Aus diesem Netzwerk laufen zu viele große Spiele. Warte, bis einige vorbei sind, oder nimm ein kleineres Brett.

## Why a custom board cannot be played

layout-fault-unknown_symbol = Zeile { $row }: „{ $symbol }“ ist nicht erlaubt. Verwende . # ? * % @ + 0–9 oder a–z.
layout-fault-ragged =
    { $expected ->
        [one] Zeile { $row } muss { $expected } Feld lang sein, nicht { $cells }.
       *[other] Zeile { $row } muss { $expected } Felder lang sein, nicht { $cells }.
    }
layout-fault-too_large = Zeile { $row }: Ein Brett hat höchstens 32 × 32 Felder.
layout-fault-mixed = Zeile { $row }: Verwende zufällige Steine (? * @ +) oder feste Motive, aber nicht beides.
layout-fault-odd_count = Die Zahl der Steine mit „{ $face }“ ist ungerade ({ $count }). Füge einen hinzu oder entferne einen.
layout-fault-odd-tiles = Die Zahl der Steine ist ungerade ({ $count }). Füge einen hinzu oder entferne einen.
layout-fault-no_tiles = Das Brett hat keine Steine.
layout-fault-unclearable = Diese Form ließ sich nicht abräumen. Sind Steine von Mauern, Felsen oder Eis eingeschlossen?

## Why a room refuses a move or a request

refusal-not_seated = Du schaust nur zu.
refusal-not_playing = Das Spiel läuft gerade nicht.
refusal-frozen = Du bist kurz eingefroren.
refusal-same_tile = Wähle nicht zweimal denselben Stein.
refusal-gone = Der Stein wurde gerade entfernt.
refusal-different_faces = Die beiden passen nicht zusammen.
refusal-blocked = Versperrt: Ein Weg hat höchstens zwei Ecken.
refusal-iced = Der Stein ist vereist. Verbinde erst ein Paar daneben.
refusal-needs-edge = Versperrt: In diesem Spiel führt kein Weg außen herum.
refusal-no_such_set = Dieses Set wurde gelöscht.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = Das ist in diesem Spiel nicht erlaubt.
refusal-none_left = Davon hast du nichts mehr übrig.
refusal-nothing_to_undo = Es gibt keinen Zug zum Zurücknehmen.
refusal-still_clearable = „Retten“ ist nicht nötig: Das Brett lässt sich noch abräumen.
refusal-stale = Gerade hat sich etwas geändert. Schau nach und versuch es erneut.
refusal-bad_target = Diese Person ist ausgeschieden.
refusal-board_full = Auf diesem Brett ist kein Platz für weitere Steine.
refusal-room_full = Alle Plätze sind besetzt.
refusal-game_too_long = Dieses Spiel hat zu viele Züge. Tipps, Mischen und Zurücknehmen sind jetzt aus.
refusal-wrong_phase = Das geht gerade nicht.
refusal-not_host = Das kann nur der Host des Raums.
refusal-not_ready = Noch sind nicht alle bereit.
refusal-bad_settings = Diese Einstellungen passen nicht zum Raum.
refusal-bad_message = Etwas ist schiefgegangen. Lade die Seite neu.
refusal-rate_limited = Zu schnell! Warte kurz.

## The modes' names

mode-name-timed = Auf Zeit
mode-name-daily = Tages{"\u00AD"}brett
mode-name-casual = Locker
mode-name-levels = Level
mode-name-classic = Klassik-Lauf
mode-name-duel = Duell
mode-name-race = Rennen
mode-name-coop = Koop

## The goal of each mode

mode-goal-timed = Räum das Brett schnell ab und steig in der Rangliste auf.
mode-goal-daily = Das gleiche Brett für alle. Dein erster Versuch zählt.
mode-goal-casual = Ohne Uhr. Tipps und Zurücknehmen sind gratis.
mode-goal-levels = 100 Level mit Formen, Eis und rutschenden Steinen.
mode-goal-classic = Brett um Brett. Wie weit kommst du?
mode-goal-duel = Ein gemeinsames Brett. Wer die meisten Punkte holt, gewinnt.
mode-goal-race = Alle spielen für sich das gleiche Brett. Räum deins zuerst ab.
mode-goal-coop = Räumt zusammen ein Brett ab, bevor die Zeit um ist.

## The goal of a contest's round

mode-round-goal = Alle haben dieses Brett. Räum es zuerst ab!

## Board sizes

size-small = Klein
size-medium = Mittel
size-large = Groß

## How well a bot plays

strength-easy = Leicht
strength-medium = Mittel
strength-hard = Schwer

## What players and levels are called

name-level = Level { $level }
name-bot-easy = Bot (leicht)
name-bot-medium = Bot (mittel)
name-bot-hard = Bot (schwer)
name-declared-bot = {"["}Programm] { $name }
name-numbered = Spieler { $number }
name-erased = Gelöschtes Profil

## Teams

team-pink = Team Pink
team-blue = Team Blau
team-orange = Team Orange

## The buttons that help a player during a game. Each is a verb.

aid-hint = Tipp
aid-shuffle = Mischen
aid-undo = Zurück
aid-check = Prüfen
aid-rewind = Retten
aid-pause = Pause

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = Kompass
item-name-shuffle = Mixer
item-name-bomb = Bombe
item-name-mirror = Spiegel
item-name-fog = Nebel
item-name-freeze = Frost
item-name-obstacle = Hürde

## What each item does

item-effect-compass = Zeigt ein Paar, das du verbinden kannst.
item-effect-shuffle = Mischt dein Brett.
item-effect-bomb = Entfernt eins deiner Paare.
item-effect-mirror = Spiegelt das Brett eines Gegners.
item-effect-fog = Verhüllt die Motive eines Gegners.
item-effect-freeze = Friert einen Gegner kurz ein.
item-effect-obstacle = Gibt einem Gegner zwei Paare mehr.

## Time penalties

penalty-seconds = { $seconds } s Strafzeit
aid-cost = kostet { $seconds } s

## Stars

stars-won-of =
    { $total ->
        [one] { $won } von { $total } Stern
       *[other] { $won } von { $total } Sternen
    }

## How a player did in a game

standing-place = Platz { $place }
standing-tiles-left =
    { $tiles ->
        [one] { $tiles } Stein übrig
       *[other] { $tiles } Steine übrig
    }
standing-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
standing-out-resigned = Aufgegeben
standing-out-disconnected = Verbindung getrennt
standing-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
standing-out-idle = Zu langsam

## The leaderboards' names

ranking-name-timed-small = Klein
ranking-name-timed-medium = Mittel
ranking-name-timed-large = Groß
ranking-name-daily = Täglich
ranking-name-classic = Klassik-Lauf
ranking-name-duel = Duell
ranking-name-race = Rennen

## The board, for screen readers

board-label = Brett. Mit den Pfeiltasten bewegst du dich, mit der Eingabetaste wählst du einen Stein.
board-linked =
    { $tiles ->
        [one] Verbunden. Noch { $tiles } Stein.
       *[other] Verbunden. Noch { $tiles } Steine.
    }
board-no-match = Die beiden passen nicht zusammen. Jetzt ist der zweite Stein gewählt.
board-taken =
    { $tiles ->
        [one] { $name } hat ein Paar verbunden. Noch { $tiles } Stein.
       *[other] { $name } hat ein Paar verbunden. Noch { $tiles } Steine.
    }
board-picture =
    { $tiles ->
        [one] Ein Brett mit { $tiles } Stein
       *[other] Ein Brett mit { $tiles } Steinen
    }
board-tile = { $name }, Zeile { $row }, Spalte { $column }
board-hidden = Verhüllt
board-covered = Verdeckter Stein
board-in-ice = { $name }, vereist
board-with-clock = { $name }, mit Uhr

## Gravity: the direction in which tiles move to fill a gap

gravity-none = Keine
gravity-down = Abwärts
gravity-up = Aufwärts
gravity-left = Nach links
gravity-right = Nach rechts
gravity-split_vertical = Nach oben und unten
gravity-split_horizontal = Zu beiden Seiten
gravity-squeeze_vertical = Mittlere Zeile
gravity-squeeze_horizontal = Mittlere Spalte
gravity-shear_horizontal = Oben ←, unten →
gravity-shear_vertical = Links ↓, rechts ↑
gravity-shear_horizontal_reversed = Oben →, unten ←
gravity-shear_vertical_reversed = Links ↑, rechts ↓
gravity-outward = In die Ecken
gravity-inward = Zur Mitte

## Preset phrases that players send to each other

emote-hello = Hallo!
emote-good_luck = Viel Glück!
emote-wow = Wow!
emote-oops = Ups!
emote-well_played = Gut gespielt!
emote-thanks = Danke!
emote-say = Etwas sagen

## The home page

home-rivals = Deine Rivalen
home-continue = Weiter
home-keep-safe = Behalte deine Rekorde, auch wenn du dieses Gerät verlierst.
home-get-code = Notfallcode erstellen
home-no-thanks = Nein danke
home-headline = Paar finden. Verbinden. Plopp!
home-pitch = Verbinde gleiche Steine über einen Weg mit höchstens zwei Ecken.
home-how-to-play = Anleitung
home-enter-code = Code eingeben
home-play = Spielen
home-duel = Freunde-Duell
home-size = Brettgröße
home-playing-as = Du spielst als
home-no-sign-up = Ohne Registrierung.
home-choose-name = Namen wählen
home-more = Weitere Spielarten
home-start = Start
home-quick-duel = Schnelles Duell
home-quick-race = Schnelles Rennen
home-room = Eigener Raum
home-room-detail = Duell, Rennen oder Koop für 2–6 Spieler oder Bots.
home-create = Raum erstellen
home-contest = Neues Turnier
home-contest-detail = Ob Klasse, Party oder ganzer Saal: Ein Code reicht für alle.
home-own-contests = Deine Turniere
home-public-contests = Öffentliche Turniere
home-open = Öffnen
home-editor = Brett-Editor
home-replay = Replay ansehen
home-ranking = Heutige Rangliste
home-practise = Noch mal, ungewertet
home-tomorrow = Das nächste Brett kommt um { $time }.
home-daily-open = Heute noch nicht gespielt
home-daily-begun = Angefangen
home-have-code = Du hast einen Code?
home-code = Code oder Link
home-no-such-code = Zu diesem Code gibt es weder Raum noch Turnier.
home-code-needs-member = Der Code gehört zu einem Raum oder Turnier. Er funktioniert, sobald du Mitglied dieser Seite bist.
home-join = Beitreten
home-watch = Zuschauen
home-public-rooms = Öffentliche Räume
home-no-rooms = Gerade gibt es keine öffentlichen Räume.
home-open-public = Öffentlichen Raum erstellen
home-in-play = Läuft
home-loading = Räume werden gesucht{"\u00A0"}…

## The daily board

daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-title = Mahjong Connect: Tagesbrett { $date }
daily-cleared = Abgeräumt in { $time }
daily-cleared-unranked = Abgeräumt in { $time } (ungewertet)
daily-copy = Ergebnis kopieren
daily-closed = Nicht spicken!
daily-closed-detail = Das ist das heutige Tagesbrett. Ansehen kannst du es, wenn du es gespielt hast, oder morgen.
daily-play = Tagesbrett spielen

## Unfinished games that wait for the player

held-seats-title = Wartet auf dich
held-seats-all = Alle offenen Spiele ({ $count })
held-seats-resume = Weiter
held-seats-back = Zum Spiel
held-seats-hold = Noch { $time } zum Zurückkehren
held-seats-clock = Die Uhr läuft: { $time }
held-seats-starting = Startet jetzt
held-seats-elsewhere = In anderem Tab geöffnet
held-seats-wanted = Du wirst erwartet
held-seats-kept = Dein Platz ist reserviert
held-seats-none = Du hast keine offenen Spiele.
held-seats-dismiss = Spiel aufgeben
held-seats-dismiss-detail = Du kannst nicht in dieses Spiel zurückkehren.

## When a player has too many rooms open

open-room-too-many-rooms = Zu viele offene Spiele
open-room-finish-one = Beende oder verlasse ein Spiel, bevor du ein neues startest.
open-room-oldest = Zum ältesten Spiel

## Changing one's name

rename-title = Namen ändern
rename-name = Dein Name
rename-save = Speichern
rename-bad-name = Ein Name hat 1 bis 24 sichtbare Zeichen.

## A room's settings

settings-mode = Modus
settings-seats = Spieler
settings-teams = Teams
settings-no-teams = Keine
settings-team-count =
    { $count ->
        [one] { $count } Team
       *[other] { $count } Teams
    }
settings-board = Brett
settings-own-shape = Eigene Form
settings-tiles =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
settings-gravity = Schwerkraft
settings-time = Zeitlimit
settings-standard-time = Standard
settings-edge-paths = Wege dürfen außen herum führen
settings-no-edge-paths = Keine Wege außen herum
settings-items = Extras
settings-specials = Spezialsteine: Eis, Felsen, Deckel und Uhren
settings-specials-short = Spezialsteine
settings-listed = Für alle sichtbar und offen
settings-bots = Programme von Spielern zulassen
settings-bots-welcome = Programme erlaubt
settings-public = Öffentlich

## Sharing a link

share-link = Link
share-copy-link = Link kopieren
share-button = Teilen
share-only-here = Diese Adresse funktioniert nur auf diesem Computer. Um andere einzuladen, öffne das Spiel unter einer Adresse, die sie erreichen können.
share-qr-code = QR-Code des Links

## A room

room-ghost-race = Geisterrennen
room-same-deal = Noch mal dasselbe Brett
room-away = Abwesend
room-left = übrig
room-not-sent = Nicht gesendet: keine Verbindung zum Server.
room-you = Du
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = Du betrittst den Raum{"\u00A0"}…
room-notice-vanished = Diesen Raum gibt es nicht mehr
room-notice-vanished-detail = Ein Raum schließt, wenn alle gegangen sind oder ein Admin ihn schließt. Prüfe den Code oder starte ein neues Spiel.
room-notice-taken-over = Du spielst gerade woanders
room-notice-taken-over-detail = Dein Platz ist jetzt in einem anderen Tab oder auf einem anderen Gerät.
room-notice-take-back = Hier weiterspielen

## A room: waiting for a quick match's opponent

room-waiting-found = Gegner gefunden!
room-waiting-arriving = Dein Gegner kommt gleich{"\u00A0"}…
room-waiting-missed = Das Spiel wurde abgesagt
room-waiting-missed-detail = Das Spiel hat nicht begonnen, dein Rating bleibt also gleich.
room-waiting-search = Neue Suche

## A room: people who watch

watchers-watching = Du schaust zu.
watchers-removed = Der Host hat dich entfernt, daher schaust du zu.
watchers-full = Der Raum ist voll, daher schaust du zu. Der nächste freie Platz wird dir angeboten.
watchers-under-way = Das Spiel läuft schon. Der nächste freie Platz wird dir angeboten.
watchers-free = Ein Platz ist für dich frei.
watchers-sits-out = Das Spiel hat ohne dich begonnen. Dein Platz ist fürs nächste reserviert.
watchers-take-seat = Platz nehmen
watchers-waits = { $name } wartet auf einen Platz
watchers-was-removed = { $name } wurde entfernt
watchers-someone = Jemand
watchers-admit = Wieder zulassen

## A room: leaving the page during a game

stepping-away-title = Seite mitten im Spiel verlassen?
stepping-away-held =
    { $seconds ->
        [one] Das Spiel geht ohne dich weiter. Bist du nach { $seconds } Sekunde nicht zurück, scheidest du aus.
       *[other] Das Spiel geht ohne dich weiter. Bist du nach { $seconds } Sekunden nicht zurück, scheidest du aus.
    }
stepping-away-running = Die Uhr läuft weiter, während du weg bist.
stepping-away-stay = Weiterspielen
stepping-away-go = Seite verlassen

## A room: why a game is not ranked or rated

uncounted-custom_settings = Ungewertet: Die Regeln wurden geändert.
uncounted-known_deal = Ungewertet: Das Brett war schon bekannt.
uncounted-paused = Ungewertet: Das Spiel wurde pausiert.
uncounted-interrupted = Zählt nicht: Der Server wurde neu gestartet oder hatte eine Störung.
uncounted-too_fast = Ungewertet: Die Züge waren zu schnell für einen Menschen.
uncounted-rematch = Ohne Rating: Nur das erste Spiel einer Begegnung zählt.
uncounted-bot = Ohne Rating: Dein Gegner ist kein Mensch.

## The lobby, where players gather before a game

lobby-invite = Freunde einladen
lobby-invite-detail = Wer den Link öffnet, bekommt einen Platz.
lobby-code = Raumcode
lobby-pick-side = Wähle dein Team
lobby-side-is-full = Mindestens eine Person muss in einem anderen Team sein.
lobby-players = Spieler
lobby-you = Du
lobby-host = Host
lobby-bot = Bot
lobby-is-ready = Bereit
lobby-not-ready = Nicht bereit
lobby-away = Abwesend
lobby-free-seat = Freier Platz
lobby-remove = { $name } entfernen
lobby-remove-detail = Diese Person kann nur zuschauen, bis du sie wieder zulässt.
lobby-remove-action = Entfernen
lobby-cannot-remove = Diese Person lässt sich nicht entfernen.
lobby-add-bot = Bot hinzufügen
lobby-change = Ändern
lobby-settings = Raumeinstellungen
lobby-apply = Übernehmen
lobby-ready = Ich bin bereit
lobby-unready = Doch nicht bereit
lobby-start = Jetzt starten
lobby-leave = Verlassen
lobby-seats-free =
    { $free ->
        [one] Es fehlt noch { $free } Spieler{"\u00A0"}…
       *[other] Es fehlen noch { $free } Spieler{"\u00A0"}…
    }
lobby-your-turn = Es geht los, sobald alle bereit sind.
lobby-others-turn = Warten auf die anderen{"\u00A0"}…

## A game: the cover over the board, before the start and during a pause

curtain-go = Los!
curtain-paused = Pause
curtain-waits = Das Brett bleibt verdeckt, bis es weitergeht.
curtain-unranked = Ein Spiel mit Pause wird nicht gewertet.
curtain-halted = Es fehlt noch jemand
curtain-our-fault = Der Server hat eine Störung und jemand kommt nicht ins Spiel. Die Uhr ist angehalten.
curtain-if-too-long = Dauert es zu lange, endet das Spiel und alle behalten ihr Rating.
curtain-resume = Weiter
curtain-level-goal = Jede Verbindung bringt dir mehr Zeit.
curtain-ghost-goal = Tritt auf demselben Brett gegen ein aufgezeichnetes Spiel an.
curtain-items = Combos bringen Extras.
curtain-items-and-aim = { curtain-items } Tippe auf einen Gegner, um dein Ziel zu wählen.
curtain-together = Die Punkte deines Teams werden addiert.
curtain-for-all = Wer zuerst abräumt, holt den Sieg fürs Team.
curtain-help = Setz ein Extra bei einem Teammitglied ein, um dort ein Paar zu entfernen.
curtain-equals = Halte einen Stein gedrückt, um die passenden zu sehen.

## A game: notes on the buttons that help

game-aid-check-help = Lässt sich das Brett noch ohne Mischen abräumen?
game-aid-rewind-help = Zurück zum letzten Stand, an dem sich das Brett noch abräumen ließ
game-aid-unranked = ungewertet

## A game: links made in quick succession

game-combo = Combo

## A game: the line that says what has just happened

commentary-dead = Kein Paar war möglich, daher wurde gratis gemischt.
commentary-shuffled = { $name } hat gemischt.
commentary-hinted = { $name } hat einen Tipp genutzt.
commentary-undone =
    { $steps ->
        [one] { $steps } Zug zurückgenommen.
       *[other] { $steps } Züge zurückgenommen.
    }
commentary-earned = { $item }! { $effect }
commentary-used = { $name } setzt „{ $item }“ ein.
commentary-you-used = Du setzt „{ $item }“ ein.
commentary-you-sent = Du schickst „{ $item }“ an { $target }.
commentary-you-helped = Du räumst ein Paar für { $partner } ab.
commentary-you-are-out = Du bist ausgeschieden.
commentary-sent = { $name } schickt „{ $item }“ an { $target }.
commentary-hit = { $name } trifft dich mit „{ $item }“!
commentary-helped = { $name } räumt ein Paar für { $partner } ab.
commentary-helped-you = { $name } räumt ein Paar für dich ab!
commentary-out-resigned = { $name } hat aufgegeben.
commentary-out-disconnected = { $name } ist nicht mehr online.
commentary-out-idle = { $name } hat zu lange nichts verbunden und ist raus.

## A game: whether the board can still be cleared

check-verdict-clearable = Das Brett lässt sich noch abräumen.
check-verdict-not_clearable = Sackgasse! Versuch es mit „Retten“.
check-verdict-unknown = Das Brett ist zu komplex zum Prüfen.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Geist
ghost-ahead = du liegst { $tiles } vorn
ghost-behind = du liegst { $tiles } zurück

## A game: the level's card

game-level-taken = Deine Zeit und das Zeitlimit für diese Sterne

## A game: the menu

menu-title = Menü
game-notice-in-menu = Im Menü gibt es einen neuen Hinweis.
room-game-starting = Dein Spiel beginnt!
menu-running = Die Uhr läuft weiter.
menu-challenge-after-game = { rivals-challenges-you } (antworte nach diesem Spiel)
menu-rename = Namen ändern
menu-invite = Zuschauerlink kopieren
menu-restart = Neu starten
menu-restart-detail = Dieses Spiel wird abgebrochen.
menu-resign = Aufgeben
menu-resign-detail = Du kannst nicht in dieses Spiel zurückkehren.
menu-later = Später weiterspielen
menu-later-detail = Das Spiel wartet auf dich, wird nach einer Pause aber nicht gewertet.
menu-leave = Raum verlassen
menu-leave-detail = Wenn du jetzt gehst, gibst du auf.

## A game: each player's card

seat-points = Pkt.
seat-out = Raus
seat-wins = Siege
seat-aim = Mit Extras auf { $name } zielen
seat-help = { $name } mit Extras helfen
seat-watch = { $name } zuschauen

## A game: the status line

status-no-edges = Keine Wege außen herum
status-idle = Verbinde in { $seconds } s, sonst bist du raus!
status-unranked = Ungewertet
status-unrated = Ohne Rating

## A game: moves and hints

table-beaten = { $name } war bei diesem Paar schneller.
table-hint = Tipp: { $first } und { $second }

## A game: the clock

timer-time-left = Restzeit
timer-penalty = Kommt zu deiner Zeit dazu
timer-low =
    { $seconds ->
        [one] Noch { $seconds } Sekunde
       *[other] Noch { $seconds } Sekunden
    }

## A game: the item button

tool-item = Extra

## A game: the toolbar of someone who watches

toolbar-watching = Du schaust zu
toolbar-watching-seat = Du schaust { $name } zu

## The result of a game

result-cleared = Abgeräumt!
result-level-cleared = Level { $level } geschafft!
result-together = Gemeinsam abgeräumt!
result-time-up = Die Zeit ist um
result-gave-up = Spiel vorbei
result-draw = Unentschieden
result-you-win = Du gewinnst!
result-your-team-wins = Dein Team gewinnt!
result-you-share = Ihr teilt euch Platz 1!
result-wins = { $name } gewinnt
result-share = { $names } teilen sich Platz 1
result-penalties = inkl. { $seconds } s Strafzeit
result-place = Platz { $place }
result-left = Hat den Raum verlassen
result-wants-rematch = Will eine Revanche
result-name-wants-rematch = { $name } will eine Revanche
result-sat-out = Hat nicht mitgespielt
result-joined = Neu dabei
result-rating = Rating
result-flagged = Dieses Spiel wirkt zu schnell und gleichmäßig für einen Menschen. Es kommt erst in die Rangliste, wenn ein Admin es geprüft hat.
result-new-best = Neuer persönlicher Rekord!
result-best = Dein Rekord bleibt: { $result }
result-rank = Platz { $rank } von { $total }
result-beat-ghost = Du warst { $seconds } s schneller als der Geist!
result-lost-to-ghost = Der Geist war { $seconds } s schneller.
result-against = Gegen { $name }
result-only-practice = Das war nur Training
result-first-try-counts = Gegen { $name } zählt nur dein erster Versuch.
result-next-star = Schaff es in { $time }, dann gibt es einen Stern mehr.
result-campaign-done = Das war das letzte Level. Bravo!
result-next-chapter = Nächstes Kapitel: { $chapter }
result-relax = Ohne Uhr versuchen
result-more-stars-with-clock = Spiel mit Uhr, um mehr Sterne zu holen.
feat-perfect = Perfekte Combo!
feat-best = Neuer Rekord!
feat-chapter = Kapitel fertig!
result-again = Noch mal spielen
result-retry = Neuer Versuch
result-practise = Dieses Brett üben
result-new-board = Neues Brett
result-race-ghost = Gegen diesen Geist
result-next-level = Nächstes Level
result-levels = Alle Level
result-rematch = Revanche
result-unrated-rematch = Revanche ohne Rating
result-start-without = Ohne Abwesende starten
result-waiting = Warten auf die anderen{"\u00A0"}…
result-invite = Noch jemanden einladen
result-lobby = Einstellungen ändern
result-search = Neue Suche
result-replay = Replay
result-home = Start

## Quick match

quick-title = Schnelles Spiel: { $mode }
quick-state-connecting = Verbindung wird aufgebaut{"\u00A0"}…
quick-state-reconnecting = Verbindung getrennt. Neuer Versuch{"\u00A0"}…
quick-state-searching = Gegner wird gesucht{"\u00A0"}…
quick-held = Du hast dein letztes Spiel verpasst, daher startet die Suche in { $time }.
quick-rating = Rating { $rating }
quick-bot-offer = Sonst sucht gerade niemand. Warte weiter oder spiel gegen einen Bot (ohne Rating):
quick-meet-bots = Auch gegen Programme von Spielern antreten (ohne Rating)
quick-cancel = Abbrechen
quick-stopped = Die Suche wurde beendet
quick-elsewhere = Du suchst in einem anderen Tab.

## The map of levels

levels-title = Level
chapter-basics = Erste Schritte
chapter-gravity = In Bewegung
chapter-shapes = Die Galerie
chapter-walls = Mauerwerk
chapter-fenced = Ohne Umwege
chapter-ice = Dünnes Eis
chapter-stones = Steiniger Weg
chapter-covers = Versteckspiel
chapter-clocks = Gegen die Uhr
chapter-mixed = Bunt gemischt
chapter-summit = Auf zum Gipfel
levels-chapter-done = Geschafft
levels-relaxed = Entspannt: ohne Uhr spielen
levels-no-clock = Ohne Uhr
levels-relaxed-detail = Lass dir Zeit. Tipps sind gratis und ein Sieg schaltet das nächste Level frei.
levels-play = Level { $level } spielen
levels-resume = Level { $level } fortsetzen
levels-locked = Gesperrt
levels-opens-after = Schaff Level { $level }, um dieses Level freizuschalten.
levels-any-win = Sieg
levels-best = Deine Bestzeit: { $time }
levels-bonus = Jede Verbindung bringt 2 Sekunden mehr Zeit.

## How to play

guide-title = Anleitung
guide-rule = Wähle zwei gleiche Steine. Sie verschwinden, wenn ein freier Weg mit höchstens zwei Ecken sie verbindet. Räum das Brett ab, um zu gewinnen.
guide-straight = Gerade
guide-one-corner = Eine Ecke
guide-two-corners = Zwei Ecken
guide-round-the-edge = Außen herum
guide-dead = Jedes Brett lässt sich abräumen. Ist kein Paar mehr möglich, wird gratis gemischt.
guide-modes = Modi
guide-equals = Im Modus „Locker“ siehst du die passenden Steine, wenn du einen Stein gedrückt hältst oder mit rechts anklickst.
guide-scoring = Wertung
guide-points = Eine Verbindung bringt 10 Punkte. Folgt die nächste innerhalb von 3 Sekunden, entsteht eine Combo. Darin bringt jede Verbindung 2 Punkte mehr als die vorige, bis zu 20.
guide-penalties = In der Rangliste zählt die Zeit. Ein Tipp kostet 10 Sekunden, Mischen 15. Ein Spiel mit Pause wird nicht gewertet.
guide-classic = Im Klassik-Lauf bringt jede Sekunde Restzeit auf einem abgeräumten Brett 10 Punkte. Ist kein Paar mehr möglich, verlierst du ein Leben.
guide-items = Extras
guide-earning = In einem Rennen mit Extras bringt jede vierte Verbindung einer Combo ein Extra. Du kannst drei Extras auf einmal haben.
guide-keys = Tasten
guide-move = Bewegen
guide-pick = Wählen
guide-first-last = Erster oder letzter Stein
guide-next-match = Nächster gleicher Stein
guide-play = Kleines Brett ausprobieren

## The board editor

editor-title = Brett-Editor
editor-brush = Pinsel
editor-brush-tile = Stein
editor-brush-wall = Mauer
editor-brush-empty = Leer
editor-mirror = Symmetrie
editor-clear = Leeren
editor-undo = Rückgängig
editor-columns = Spalten
editor-rows = Zeilen
editor-canvas = Zeichenfläche. Mit den Pfeiltasten bewegst du dich, mit der Eingabetaste malst du, und mit der Umschalttaste malst du beim Bewegen.
editor-cell = { $content }, Zeile { $row }, Spalte { $column }
editor-count = Steine: { $tiles }
editor-count-odd = { editor-count } (Zahl muss gerade sein)
editor-text = Brett als Text
editor-legend = ? ist ein Stein, # eine Mauer und . ist leer. * ist Eis, % ein Fels, @ ein Deckel und + eine Uhr. 0–9 und a–z sind feste Motive. Du kannst auch ein Raster aus 0 und 1 oder Zellen aus einer Tabelle einfügen.
editor-which = Welches Brett meinst du?
editor-choose-first = Dieser Text lässt sich verschieden lesen. Wähle eine Variante.
editor-read-as = Erkannt: { $board }.
editor-dealt =
    { $tiles ->
        [one] { $tiles } Stein mit zufälligem Motiv
       *[other] { $tiles } Steine mit zufälligen Motiven
    }
editor-fixed =
    { $tiles ->
        [one] { $tiles } Stein
       *[other] { $tiles } Steine
    }, { $faces ->
        [one] { $faces } festes Motiv
       *[other] { $faces } feste Motive
    }
editor-turned = Das Brett ist breiter als hoch. Im Hochformat wird es beim Spielen gedreht.
editor-too-small = Auf dem Handy sind diese Steine nur { $px } px breit und schwer zu treffen.
editor-start = Dieses Brett spielen

## Leaderboards

leaderboard-title = Rangliste
leaderboard-league = Wer gewertet wird
leaderboard-people = Menschen
leaderboard-bots = Programme
leaderboard-board = Rangliste
leaderboard-period = Zeitraum
leaderboard-date = Datum ({ $zone })
leaderboard-earlier = Früher
leaderboard-later = Später
leaderboard-rank = Platz
leaderboard-player = Spieler
leaderboard-time = Zeit
leaderboard-rating = Rating
leaderboard-replay = Replay
leaderboard-replay-of = { $figure }, Replay
leaderboard-players = { $count } Spieler
leaderboard-find-me = Mein Platz
leaderboard-not-listed = Du stehst noch nicht in dieser Rangliste.
leaderboard-top = Anfang
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-empty = Noch ist niemand platziert
leaderboard-empty-board = Räum ein Brett ab und hol dir Platz 1.
leaderboard-empty-ladder = Tritt im schnellen Spiel gegen einen Menschen an, um ein Rating zu bekommen.
leaderboard-empty-bots = Hier ist kein Programm platziert
leaderboard-about-bots = Hier stehen Programme, die Spieler geschrieben haben. Sie dürfen beliebig schnell spielen.
leaderboard-write-bot = Programm schreiben
leaderboard-empty-past = In diesem Zeitraum war niemand platziert
leaderboard-play = Jetzt spielen

## Leaderboards: periods

period-all = Gesamt
period-month = Monat
period-week = Woche
period-day = Tag

## A replay

replay-title = Replay
replay-action-play = Abspielen
replay-action-pause = Pause
replay-position = Position
replay-move = Zug { $move } von { $total }
replay-hint_used = Tipp
replay-mistake = Falsches Paar
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = Tempo
replay-ghost = Gegen diesen Geist
replay-same-deal = Dieses Brett spielen
replay-unranked = Dasselbe Brett, ungewertet.
replay-score = Punkte
replay-not-kept = Kein Replay vorhanden
replay-missing = Spiel nicht gefunden

## A replay: why the board changed

replay-cause-shuffle = Gemischt
replay-cause-dead_board = Kein Paar möglich: gemischt
replay-cause-undo = Zurückgenommen
replay-cause-item = Extra eingesetzt
replay-cause-pause = Nach einer Pause gemischt

## Why a game has no replay

no-replay-no-links = In diesem Spiel hat niemand ein Paar verbunden.
no-replay-expired = Diese Seite speichert Replays nur eine Zeit lang, und dieses ist abgelaufen. Das Ergebnis zählt weiterhin.

## The link to a game's review

review-link = Analyse

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}s
coach-practice = Training
coach-practise = Üben, wo es gehakt hat

## A game's review

review-missing = Spiel nicht gefunden
review-nothing = Nichts zu analysieren
review-result = Ergebnis ansehen
review-replay = Replay
review-whose = Analyse für
review-stalls = Wo es gehakt hat
review-stall = Hänger
review-try-them = Tippe auf ein Brett, um es noch mal zu versuchen.
review-stall-of = Brett { $stall } von { $total }
review-stuck-before = Verbindung{"\u00A0"}{ $link }: { $wait } lang gesucht
review-stuck-at-end = Am Ende { $wait } lang gesucht
review-were-open =
    { $open ->
        [1] Eine Verbindung war möglich: { $shape }.
       *[other] { $open } Verbindungen waren möglich. Die leichteste: { $shape }.
    }
review-hinted = Ein Tipp wurde genutzt.
review-changed = Das Brett hat sich während der Suche verändert. So sah es { $stood } lang aus.
review-no-stall = Kein Hänger
review-no-stall-detail = Keine Verbindung hat viel länger gedauert als die anderen.
review-jams = Der Zug in die Sackgasse
review-jam = Sackgasse
review-jammed = Verbindung { $link } führte in eine Sackgasse
review-jammed-detail = Danach ließ sich das Brett nicht mehr ohne Mischen abräumen. Sieh dir an, welche Verbindung geklappt hätte.
review-untraced = Die Ursache der Sackgasse ist unbekannt
review-untraced-detail =
    { $count ->
        [1] Es könnte an Verbindung { $first } liegen.
       *[other] Es könnte an einer der Verbindungen { $first } bis { $last } liegen.
    }
review-unknown = Zu komplex, um auf Sackgassen zu prüfen
review-unknown-detail =
    { $count ->
        [1] Ob sich das Brett nach Verbindung { $first } noch abräumen ließ, ist unklar.
       *[other] Ob sich das Brett nach den Verbindungen { $first } bis { $last } noch abräumen ließ, ist unklar.
    }
review-inherited = Schon vor Verbindung{"\u00A0"}{ $link } in der Sackgasse
review-by-deal = Es lag an keiner Verbindung. Das Brett war von Anfang an so.
review-by-item-or-deal = Es lag an keiner Verbindung, sondern an einem Extra oder der Ausgangslage.
review-no-jam = Keine Sackgasse
review-no-jam-detail = Keine dieser Verbindungen führte in eine Sackgasse.
review-blind-spot-in-two_corners = Blinder Fleck: Verbindungen mit zwei Ecken
review-blind-spot-in-round_the_edge = Blinder Fleck: Verbindungen außen herum
review-blind-spot-in-far_apart = Blinder Fleck: Paare mit großem Abstand
review-blind-spot-in-left = Blinder Fleck: links auf dem Brett
review-blind-spot-in-right = Blinder Fleck: rechts auf dem Brett
review-blind-spot-in-top = Blinder Fleck: oben auf dem Brett
review-blind-spot-in-bottom = Blinder Fleck: unten auf dem Brett
review-blind-spot-in-middle = Blinder Fleck: die Mitte des Bretts
review-blind-spot-detail = In den letzten Spielen waren das { $open } der möglichen Verbindungen, aber nur { $taken } von denen, die du gespielt hast.
review-usual-pace = Eine Verbindung dauerte meist { $wait }
review-rival-pace = { $name } brauchte { $wait }.
review-stalls-cost =
    { $stalls ->
        [1] Ein Hänger hat { $lost } gekostet.
       *[other] { $stalls } Hänger haben { $lost } gekostet.
    }
review-links-in-all =
    { $links ->
        [one] Insgesamt { $links } Verbindung.
       *[other] Insgesamt { $links } Verbindungen.
    }
review-beat-best = { $gap } schneller als das zweitbeste Spiel
review-gap = { $seconds } s
review-behind-best = { $gap } langsamer als die eigene Bestzeit
review-beat-ghost = { $gap } vor dem Geist
review-behind-ghost = { $gap } hinter dem Geist
review-against = Dieses Spiel dauerte { $own }, das andere { $other }.
review-pace = Tempo
review-this-game = Dieses Spiel
review-best = Bestes anderes Spiel
review-ghost = Geist
review-position = Position
review-earlier = Vorige Verbindung
review-later = Nächste Verbindung
review-deal = Anfang
review-end = Ende
review-drag-graph = Fahr die Kurve entlang
review-pairs =
    { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }
review-link-of = Verbindung { $link } von { $total }
review-wait-and-open = Dauer: { $wait } · Möglichkeiten: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Finde die einzige mögliche Verbindung.
       *[other] Finde eine der { $open } möglichen Verbindungen.
    }
stage-blocked = Zwischen den beiden gibt es keinen Weg. Such weiter.
stage-found-in = In { $now } gefunden. Im Spiel waren es { $before }.
stage-found-late = In { $now } gefunden
stage-easiest =
    { $open ->
        [1] Die einzige Verbindung: { $shape }.
       *[other] Die leichteste von { $open }: { $shape }.
    }
stage-show-me = Zeig’s mir
stage-again = Noch mal
stage-next = Weiter
stage-skip = Überspringen
stage-done = Fertig
stage-key-easiest = Am leichtesten
stage-key-found = Eben gefunden
stage-key-taken = Gespielt
stage-key-open = Auch möglich
stage-key-jammed = Führte in die Sackgasse
stage-key-instead = Bessere Verbindung
stage-no-order = Nach dieser Verbindung ließ sich das Brett in keiner Reihenfolge mehr abräumen.

## Practice

practice-about = Auf diesen Brettern hat es bei dir zuletzt gehakt. Finde auf jedem eine Verbindung.
practice-start =
    { $boards ->
        [one] { $boards } Brett üben
       *[other] { $boards } Bretter üben
    }
practice-nothing = Noch nichts zu üben
practice-why-nothing = Wenn du in einem Spiel nicht weiterkommst, findest du das Brett hier wieder.
practice-play = Spiel starten
practice-board-of = Brett { $board } von { $total }
practice-found = Du hast { $found } von { $total } gefunden
practice-times = Das hat { $now } gedauert. In deinen Spielen waren es bei denselben Brettern { $before }.
practice-come-back = Diese Bretter kommen nächstes Mal zuerst dran.
practice-again = Noch eine Runde

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Deine blinden Flecken
blind-spots-too-early = Spiel noch ein paarmal, um deine blinden Flecken zu sehen.
blind-spots-progress = Bisher gezählte Verbindungen
blind-spots-none = Keine blinden Flecken gefunden.
blind-spots-basis =
    Grundlage: { $choices ->
        [one] { $choices } Verbindung
       *[other] { $choices } Verbindungen
    } { $games ->
        [1] aus einem der letzten Spiele.
       *[other] aus { $games } der letzten Spiele.
    }
blind-spots-open = Anteil an möglichen Verbindungen
blind-spots-taken = Anteil an deinen Verbindungen

## Blind spots: the kinds of link

kind-name-two_corners = Verbindungen mit zwei Ecken
kind-name-round_the_edge = Verbindungen außen herum
kind-name-far_apart = Paare mit großem Abstand
kind-name-left = Links auf dem Brett
kind-name-right = Rechts auf dem Brett
kind-name-top = Oben auf dem Brett
kind-name-bottom = Unten auf dem Brett
kind-name-middle = Die Mitte des Bretts

## Blind spots: advice for each kind of link

kind-advice-two_corners = Such eine leere Zeile oder Spalte und vergleiche alle Steine daneben.
kind-advice-round_the_edge = Schau an jedem Rand entlang. Zwei gleiche Steine am selben Rand lassen sich immer verbinden.
kind-advice-far_apart = Wird eine Zeile oder Spalte frei, schau an ihr anderes Ende.
kind-advice-left = Wenn du keine Verbindung findest, schau zuerst dort.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] eine gerade Linie
        [1] eine Ecke
       *[2] zwei Ecken
    }
shape-neighbours = direkt nebeneinander
shape-round-the-edge = { $shape }, außen herum
shape-far-apart = { $shape }, weit auseinander

## A player's profile

profile-missing = Profil nicht gefunden
profile-since = Dabei seit { $date }
profile-bests = Rekorde und Ratings
profile-rank = Platz { $rank } von { $total }
profile-progress = Verlauf
profile-board = Rangliste
profile-best-so-far = Bisheriger Rekord
profile-recent-runs = Letzte Spiele
profile-rating = Rating
profile-times-plot = Der Rekord ging von { $first } auf { $best }.
profile-rating-plot = Das Rating ging von { $first } auf { $last }. Der Höchstwert war { $peak }.
profile-no-games = Noch keine Spiele
profile-no-public-games = Keine öffentlichen Spiele
profile-play = Spiel finden
profile-erase = Mein Profil löschen

## A profile: the list of games

history-games = Spiele
history-only-public = Du siehst nur die öffentlichen Spiele dieser Person und die, bei denen du mitgespielt hast.
history-mode = Modus
history-all-modes = Alle Modi
history-rival = Gespielt mit
history-anyone = Allen
history-you = Dir
history-stranger = Jemand anderem
history-more = Mehr anzeigen
history-no-match = Kein Spiel passt zu diesen Filtern
history-result-won = Gewonnen
history-result-drawn = Unentschieden
history-flagged = Wird geprüft
history-not-cleared = Nicht abgeräumt
history-download = Alle herunterladen

## A profile: devices, the recovery code and rivals

account-signed-on = Melde dich mit { $provider } an, um dieses Profil auf jedem Gerät zurückzuholen.
account-devices = Deine Geräte
account-devices-detail = Es gibt kein Passwort. Jedes verknüpfte Gerät bleibt angemeldet.
account-this-device = Dieses Gerät
account-last-used = Zuletzt genutzt: { $when }
account-link = Auf anderem Gerät nutzen
account-link-detail = Scanne das mit dem anderen Gerät. Oder öffne dort dein Profil und wähle „Code eingeben“. Wer diesen Code nutzt, kann mit deinem Profil spielen.
account-linked = Verknüpft: { $label }
account-disconnect = Trennen
account-disconnect-title = Dieses Konto trennen?
account-disconnect-detail = Mit diesem Konto kannst du dich dann nicht mehr anmelden. Deine Geräte bleiben verknüpft, und auf jedem davon kannst du das Konto wieder hinzufügen.
account-sign-out = Abmelden
account-sign-out-title = Hier abmelden?
account-sign-out-detail = Um zurückzukommen, brauchst du ein anderes deiner Geräte oder deinen Notfallcode.
account-sign-out-last = Das ist dein einziges Gerät und du hast keinen Notfallcode. Du kannst dieses Profil dann nicht mehr zurückholen.
account-recovery = Notfallcode
account-no-recovery = Du hast keinen Notfallcode. Mit so einem Code kannst du dein Profil zurückholen, falls du alle Geräte verlierst.
account-has-recovery = Dein Notfallcode ist vom { $date }.
account-rivals = Rivalen
account-show-me = Rivalen dürfen sehen, ob ich online bin
account-list-them = Rivalen auf meiner Startseite zeigen
account-tally = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
account-block = Blockieren
account-block-title = { $name } blockieren?
account-block-detail = Diese Person kann dich nicht herausfordern und sieht nicht, ob du online bist. Im schnellen Spiel trefft ihr nicht aufeinander.
account-is-blocked = Blockiert
account-unblock = Nicht mehr blockieren

## A profile: removing a device from the player

cut-off-button = Entfernen
cut-off-title = { $label } entfernen?
cut-off-detail = Das Gerät wird sofort abgemeldet, auch mitten im Spiel.
cut-off-keep-linked =
    { $count ->
        [1] Das darüber verknüpfte Gerät behalten
       *[other] Die { $count } darüber verknüpften Geräte behalten
    }
cut-off-ends = Das funktioniert dann auch nicht mehr
cut-off-linked-device = { $label } (zuletzt genutzt: { $when })
cut-off-link-codes =
    { $devices ->
        [1] Alle auf diesem Gerät erstellten Gerätecodes
       *[other] Alle auf diesen Geräten erstellten Gerätecodes
    }
cut-off-code-ends = Dein Notfallcode vom { $date }
cut-off-account-ends = Die Verknüpfung mit deinem Konto bei { $provider }. Melde dich hier an, um es wieder zu verknüpfen.
cut-off-stays = Das funktioniert weiterhin
cut-off-code-stays = Dein Notfallcode vom { $date } bleibt gültig. Wer ihn kennt, kommt wieder in dein Profil, bis du ihn ersetzt.
cut-off-account-stays = Die Verknüpfung mit deinem Konto bei { $provider } bleibt. Wer sich damit anmelden kann, kommt wieder in dein Profil, bis du es trennst.
cut-off-unknown-device = Ein früheres Gerät
cut-off-already-gone = Dieses Gerät wurde schon entfernt.
cut-off-done = { $label } wurde entfernt
cut-off-no-code = Du hast jetzt keinen Notfallcode mehr. Mit einem Code kommst du wieder in dein Profil, falls du alle Geräte verlierst.
cut-off-new-code = Neuen Notfallcode erstellen
cut-off-not-now = Jetzt nicht

## Downloading one's games, and erasing one's player

own-data-erase-title = { $name } löschen?
own-data-erase-detail = Dein Name, deine Rekorde, Ratings, Sterne und Solospiele werden endgültig gelöscht. Spiele mit anderen bleiben ohne deinen Namen erhalten.
own-data-erase-action = Endgültig löschen
own-data-erased = Dein Profil wurde gelöscht.
download-started = Der Download hat begonnen.

## Linking a device, and switching to another player

devices-switch-title = Als { $name } spielen?
devices-no-player-yet = Mach nur weiter, wenn du das bist. Deine Spiele auf diesem Gerät zählen dann für dieses Profil.
devices-no-records = Dieses Gerät vergisst { $name }. Mit diesem Profil wurde noch kein Spiel beendet.
devices-has-records = Dieses Gerät vergisst { $name }. Die Spiele und Rekorde dieses Profils werden nicht übertragen. Um sie zurückzuholen, brauchst du ein anderes verknüpftes Gerät oder einen Notfallcode.
devices-save-first = Erst Notfallcode erstellen
devices-switch-action = Wechseln
devices-yes = Das bin ich
devices-already = Du bist schon { $name }.
devices-welcome = Willkommen zurück, { $name }!
devices-dead-link = Dieser Link funktioniert nicht mehr.
devices-enter-code = Code eingeben
devices-enter-detail = Gib deinen Notfallcode ein oder den Gerätecode von einem Gerät, auf dem du schon spielst.
devices-code = Gerätecode oder Notfallcode
devices-go = Weiter
devices-malformed = Ein Gerätecode hat 10 Buchstaben und Ziffern, ein Notfallcode 24. Codes enthalten nie A, E, I, O, U, B, L, N, S, Z, 0 oder 1.
devices-wrong = Der Code ist falsch, schon benutzt oder abgelaufen.
devices-too-many-guesses = Aus diesem Netzwerk kamen zu viele falsche Gerätecodes. Versuch es in zehn Minuten erneut oder nimm deinen Notfallcode.
devices-good-for = Einmal nutzbar, noch { $time } gültig
devices-expired = Dieser Code ist abgelaufen.
devices-new-code = Neuer Code
devices-recovery = Dein Notfallcode
devices-recovery-detail = Schreib ihn auf oder mach einen Screenshot, denn du siehst ihn nur jetzt. Wer ihn hat, kann auf jedem Gerät als { $name } spielen.
devices-recovery-use = So nutzt du ihn: Öffne { $site }, geh zu deinem Profil und wähle „Code eingeben“.
devices-replace-title = Notfallcode ersetzen?
devices-replace-detail = Du hast schon einen Notfallcode, vielleicht von einem anderen Gerät. Wenn du ihn ersetzt, wird er ungültig.
devices-replace = Ersetzen
devices-copy = Kopieren
devices-saved = Hab ich gesichert

## Signing in with an account of a school or a company

provider-sign-on = Mit { $provider } anmelden

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = Du führst { $won }:{ $lost }
rivals-trail = Du liegst { $won }:{ $lost } zurück
rivals-level = Es steht { $won }:{ $lost }
rivals-together =
    { $games ->
        [one] { $games } Spiel im Team
       *[other] { $games } Spiele im Team
    }
rivals-here = Online
rivals-challenge = Herausfordern
rivals-challenge-name = { $name } herausfordern
rivals-send-run = Als Herausforderung senden
rivals-send-instead = Lieber eine Aufzeichnung senden
rivals-live-instead = Lieber jetzt zum Spiel einladen
rivals-run-detail = Sende eins deiner Spiele auf Zeit. { $name } kann jederzeit auf demselben Brett gegen deinen Geist antreten.
rivals-new-run = Neues Spiel auf Zeit
rivals-send = Senden
rivals-send-to = An { $name } senden
rivals-sent = Gesendet
rivals-link-detail = Wer diesen Link öffnet, tritt auf demselben Brett gegen deinen Geist an. Das Ergebnis seht ihr beide.
rivals-cannot = Du kannst diese Person nicht herausfordern.
rivals-cannot-answer = Auf diese Herausforderung kannst du nicht antworten.
rivals-over = Diese Herausforderung ist nicht mehr offen.
rivals-too-many = Zu viele Herausforderungen. Warte ein paar Minuten.
rivals-challenges-you = { $name } fordert dich heraus
rivals-sent-you-run = { $name } hat vorgelegt. Bist du schneller?
rivals-waiting-for = Warten auf { $name }{"\u00A0"}…
rivals-played-your-run = { $name } hat deine Herausforderung gespielt
rivals-declined-by = { $name } kann gerade nicht
rivals-no-answer-from = Keine Antwort von { $name }
rivals-to-beat = Zu schlagen: { $time }
rivals-result-won = Du gewinnst!
rivals-result-lost = Du verlierst
rivals-result-drawn = Unentschieden
rivals-play = Spielen
rivals-see = Ansehen
rivals-decline = Ablehnen
rivals-withdraw = Zurückziehen
rivals-later = Später
rivals-state-declined = Abgelehnt
rivals-state-withdrawn = Zurückgezogen
rivals-state-expired = Abgelaufen
rivals-counts-as-loss = Nur dein erster Versuch zählt, das ist also eine Niederlage gegen { $name }.
rivals-sent-runs = Gesendete Herausforderungen
rivals-as-link = Link für alle
rivals-waiting-for-answer = Noch nicht gespielt

## A challenge's page

challenge-missing = Herausforderung nicht gefunden
challenge-missing-detail = Sie ist vorbei oder war für jemand anderen gedacht.
challenge-open-for = Noch { $time } offen
challenge-beat-it = Schlägst du { $name }?
challenge-run-rules = Verbinde gleiche Steine über einen Weg mit höchstens zwei Ecken. Du bekommst dasselbe Brett und dein erster Versuch zählt.
challenge-sent-to = An { $name } gesendet
challenge-will-hear = Du siehst das Ergebnis, sobald die Herausforderung gespielt wurde.
challenge-your-link = Dein Link zur Herausforderung
challenge-accepted = Herausforderung angenommen
challenge-to-room = Zum Spiel
challenge-declined = Herausforderung abgelehnt
challenge-withdrawn = Herausforderung zurückgezogen
challenge-expired = Herausforderung abgelaufen
challenge-wins = { $name } gewinnt
challenge-not-cleared = Nicht abgeräumt
challenge-not-yet = Noch nicht fertig
challenge-replay = Replay
challenge-again = Erneut herausfordern
challenge-home = Startseite

## A contest, in lists and headings

contest-summary-round = Runde { $round }
contest-summary-round-of = Runde { $round } von { $rounds }
contest-summary-after-round = Nach Runde { $round } von { $rounds }
contest-summary-arena-duel = Arena-Duell
contest-summary-arena-on = Arena läuft
contest-summary-not-started = Noch nicht gestartet
contest-summary-starts = Start: { $when }
contest-summary-finished = Beendet
contest-summary-players = { $count } Spieler

## A contest's pages

contest-missing = Kein Turnier hat diesen Code
contest-missing-detail = Vergleiche deinen Code mit dem auf der Leinwand.
contest-code = Turniercode
contest-code-is = Turniercode { $code }
contest-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
contest-arena = Arena
contest-minutes = { $minutes } Min.
contest-rounds-rule = Alle spielen auf dem gleichen Brett um die Wette. Du bekommst 1 Punkt und 1 weiteren für jede Person, die du schlägst.
contest-arena-rule = Spiel Duell um Duell, bis die Zeit um ist. Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Nach zwei Siegen in Folge zählen die Punkte doppelt. Ein Unentschieden ohne verbundenes Paar bringt nichts.
contest-your-round = Deine Runde beginnt!
contest-starts-in = Start in { $time }
contest-time-left = Restzeit
contest-counting = Punkte werden gezählt{"\u00A0"}…
contest-finished-of = { $finished } von { $total } fertig
contest-duelling = { $count } im Duell
contest-standings = Tabelle
contest-final-standings = Endstand
contest-all-standings = Alle { $total } anzeigen
contest-doubled = Siegesserie: doppelte Punkte
contest-up =
    { $places ->
        [one] { $places } Platz rauf
       *[other] { $places } Plätze rauf
    }
contest-down =
    { $places ->
        [one] { $places } Platz runter
       *[other] { $places } Plätze runter
    }
contest-big-screen = Leinwand
contest-previous = Vorige Seite
contest-next = Nächste Seite
contest-nobody = Niemand da.

## A contest: why a player is not playing

absence-on_break = Macht Pause
absence-missed_duel = Abwesend
absence-left = Gegangen
absence-removed = Entfernt
absence-invited = Nicht geöffnet

## A contest: the form that creates one

new-contest-title = Turnier erstellen
new-contest-pitch = Zeig einen Code auf der Leinwand, und alle machen mit dem Handy mit.
new-contest-name = Name
new-contest-default-name = Mahjong-Connect-Cup
new-contest-format = Format
new-contest-format-rounds = Runden
new-contest-format-arena = Arena
new-contest-format-homework = Hausaufgabe
new-contest-same-class = Alle vom letzten Mal stehen schon auf der Liste. Sie finden es auf ihrer Startseite.
new-contest-round-count = Anzahl der Runden
new-contest-duration = Dauer
new-contest-scheduled = Automatisch zu fester Zeit starten
new-contest-starts-at = Beginn
new-contest-listed = Auf der Startseite anzeigen
new-contest-create = Turnier erstellen
new-contest-bad-name = Der Name muss 1 bis 60 sichtbare Zeichen haben. Der Beginn muss in den nächsten 30 Tagen liegen.
new-contest-too-many = Du hast zu viele Turniere erstellt. Beende eins, das du nicht mehr brauchst, oder warte eine Minute.

## A contest: the organiser's controls

organiser-controls = Du bist die Spielleitung
organiser-start-round = Runde { $round } starten
organiser-start-arena = Arena starten
organiser-end-round = Runde beenden
organiser-end-round-detail = Wer noch nicht fertig ist, wird nach den übrigen Steinen platziert. Läuft der Countdown noch, wird die Runde abgebrochen und du kannst sie neu starten.
organiser-end = Turnier beenden
organiser-end-detail = Laufende Spiele werden nach dem jetzigen Stand gewertet. Die Tabelle ist dann endgültig.
organiser-came =
    { $came ->
        [one] { $came } von { $seated } hat das Brett
       *[other] { $came } von { $seated } haben das Brett
    }
organiser-lock = Niemanden mehr beitreten lassen
organiser-open-screen = Leinwand öffnen
organiser-download = Ergebnisse herunterladen
organiser-again = Noch mal mit dieser Klasse
organiser-invite = Spieler einladen
organiser-invite-with = Spieler einladen: { $code }
organiser-other-device = Zweites Gerät nutzen
organiser-screen-title = Die Leinwand auf einem Laptop
organiser-screen-detail = Gib diese Adresse in einen beliebigen Browser ein. Dort erscheint alles außer dem Brett der führenden Person. Das darfst nur du sehen.
organiser-key-title = Turnier von einem anderen Gerät steuern
organiser-key-detail = Scanne deinen Gerätecode mit einem Handy oder schick den Link an einen Laptop. Das Gerät ist dann mit deinem Profil angemeldet und kann das Brett der führenden Person zeigen. Das können alle, die den Code scannen, also zeig ihn nicht auf dem Beamer.
organiser-show-key = Gerätecode
organiser-players = Spieler
organiser-search = Name oder Nummer suchen
organiser-hidden = Verborgen
organiser-suspended = Gesperrt
organiser-hide = Namen verbergen
organiser-unhide = Namen zeigen
organiser-hide-detail = Solange der Name verborgen ist, erscheint diese Person als { $name }.
organiser-remove = Aus dem Turnier entfernen
organiser-let-back = Wieder zulassen
organiser-remove-detail = Die Person verlässt ihr Spiel und die Tabelle, bis du sie wieder zulässt.

## A contest: a player's page

contestant-join = Beitreten
contestant-join-title = Dem Turnier beitreten
contestant-play-too = Mitspielen
contestant-left-title = Du bist ausgestiegen
contestant-name-shown = Diesen Namen sehen alle auf der Leinwand.
contestant-organiser-plays = Solange du mitspielst, kann die Leinwand das Brett der führenden Person nicht zeigen.
contestant-cannot-join = Du kannst nicht beitreten
contestant-over = Schön, dass du da warst
contestant-you-are-in = Du bist dabei!
contestant-hidden-as = Die Spielleitung hat deinen Namen verborgen. Du erscheinst als { $name }.
contestant-stay = Lass diese Seite offen. Dein Brett erscheint automatisch.
contestant-round-is-on = Runde { $round } läuft schon. Du spielst ab der nächsten mit.
contestant-last-round-is-on = Die letzte Runde läuft schon, du kannst also nicht mehr mitspielen.
contestant-cleared = Abgeräumt!
contestant-not-cleared = Deine Runde ist vorbei
contestant-others-play = Deine Punkte bekommst du am Ende der Runde.
contestant-out-of = von { $total }
contestant-in-round = Runde { $round }: { $how }
contestant-sat-out = nicht mitgespielt
contestant-behind =
    { $points ->
        [one] { $points } Punkt hinter { $name }
       *[other] { $points } Punkte hinter { $name }
    }
contestant-leading = Niemand liegt vor dir!
contestant-next-round = Die nächste Runde öffnet sich hier automatisch.
contestant-replay = Replay
contestant-home = Startseite
contestant-record = { $wins } gewonnen · { $draws } unentschieden · { $losses } verloren
contestant-pairing = Gegner wird gesucht{"\u00A0"}…
contestant-waiting-for-players = Sonst ist niemand da. Sobald jemand kommt, geht es los.
contestant-waiting-for-free_player = Alle anderen sind im Duell. Sobald eins endet, bist du dran.
contestant-waiting-for-other_rival = Frei ist nur die Person, gegen die du eben gespielt hast. Sobald ein anderes Duell endet, bist du dran.
contestant-break-after-duel = Nach diesem Duell Pause machen
contestant-empty-draw = Niemand hat ein Paar verbunden, daher bringt das Unentschieden keinen Punkt.
contestant-on-break = Du machst Pause und bekommst keinen Gegner.
contestant-missed-duel = Du hast dein letztes Duell verpasst und machst daher Pause.
contestant-take-break = Pause machen
contestant-come-back = Weiterspielen
contestant-leave = Turnier verlassen
contestant-leave-detail = Du behältst deine Punkte und kannst bis zum Ende des Turniers wieder beitreten.

## A contest: how the player's last duel ended

duel-result-won = Du hast dein letztes Duell gewonnen
duel-result-drawn = Dein letztes Duell endete unentschieden
duel-result-lost = Du hast dein letztes Duell verloren

## A contest: the big screen

big-screen-scan = Scannen und mitspielen
big-screen-or-go-to = oder Code eingeben auf
big-screen-join-at = Mitspielen auf
big-screen-waiting = Warten auf Spieler{"\u00A0"}…
big-screen-more = und { $count } weitere
big-screen-get-ready = Schau auf dein Handy!
big-screen-leaders = In Führung
big-screen-left = { $tiles } übrig
big-screen-live = Live
big-screen-next-board = Warten auf das nächste Brett{"\u00A0"}…
big-screen-no-results = Niemand hat gepunktet.
big-screen-full-screen = Vollbild
big-screen-back = Zurück zum Turnier

## Pages for visitors who are not members, or are suspended

door-members-only = Diese Seite ist nur für Mitglieder
door-ask = Bitte einen Admin um einen Einladungslink.
door-sign-on-or-ask = Melde dich an oder bitte einen Admin um einen Einladungslink.
door-have-invitation = Ich habe eine Einladung
door-member-elsewhere = Bist du auf einem anderen Gerät schon Mitglied? Hol dir dort in deinem Profil einen Gerätecode.
door-enter-code = Code eingeben
door-game = Mahjong Connect
door-invited = Du bist zu { $site } eingeladen
door-pick-name = Wähle den Namen, den die anderen sehen.
door-link = Einladungslink
door-name = Dein Name
door-join = Beitreten
door-dead = Der Link ist unvollständig, abgelaufen, aufgebraucht oder widerrufen. Frag nach einem neuen.
door-dead-title = Dieser Link funktioniert nicht
door-already-in = Du bist schon Mitglied, { $name }.
door-become-admin = Admin werden
door-admin-detail = Dieser Link funktioniert nur einmal. Wer ihn nutzt, wird Admin.
door-as-player = Weiter als { $name }
door-signed-on = Angemeldet als { $name }.
door-not-signed-on = Du bist nicht angemeldet
door-refused = Die Anmeldung wurde abgebrochen oder dieses Konto darf die Seite nicht nutzen.
door-begin-again = Die Anmeldung hat zu lange gedauert oder wurde in einem anderen Browser begonnen. Versuch es von hier aus erneut.
door-provider-failed = Der Anmeldedienst hat nicht richtig geantwortet. Versuch es erneut oder sag einem Admin Bescheid.
door-provider-said = Der Anmeldedienst hat die Anfrage abgelehnt ({ $error }). Versuch es erneut oder sag einem Admin Bescheid.
door-not-admitted = Dieses Konto braucht eine Einladung
door-not-admitted-detail = Diese Seite ist nur für Mitglieder. Bitte einen Admin um einen Einladungslink oder melde dich mit einem anderen Konto an, etwa dem deiner Schule oder deines Vereins.
door-banned = Dieses Konto ist gebannt
door-banned-detail = Ein Admin hat ein Profil gesperrt, das dieses Konto genutzt hat. Nur ein Admin kann es wieder zulassen. Nenne dafür die Nummer des Banns: { $number }.
door-too-many-accounts = Du hast zu viele Konten von diesem Profil getrennt. Du kannst dich nur mit einem anmelden, das du schon genutzt hast.
door-back = Zurück
door-suspended = Du bist gesperrt
door-suspended-detail = Ein Admin hat { $name } gesperrt. Deine Spiele und Rekorde bleiben erhalten.
door-check-again = Erneut prüfen
door-still-suspended = Noch hat sich nichts geändert.

## What a suspended player can still do

suspended-download = Meine Spiele herunterladen
suspended-erase = Mein Profil löschen
suspended-ban-stays = Ein Bann bleibt bestehen, auch wenn du dein Profil löschst.

## Reporting a name or a run

moderation-console = Konsole
moderation-manage = Verwalten
moderation-report = Melden
moderation-report-name = Diesen Namen melden
moderation-report-a-name = Einen Namen melden
moderation-report-of = { $name } melden
moderation-report-name-title = Den Namen { $name } melden?
moderation-report-run = Dieses Spiel melden
moderation-report-set = Dieses Set melden
moderation-report-detail = Ein Admin prüft das. Die Person erfährt nicht, von wem die Meldung kommt.
moderation-reported = Gemeldet. Danke!
moderation-done = Erledigt
moderation-clear-run = In die Rangliste aufnehmen
moderation-clear-detail = Dieses Spiel wurde zurückgehalten, weil es nach einem Programm aussah. Es wird jetzt gewertet.
moderation-remove-run = Spiel löschen
moderation-remove-detail = Das Spiel und sein Replay werden endgültig gelöscht. Stattdessen zählt das nächstbeste Ergebnis der Person.

## The admins' console

console-admins-only = Diese Seite ist nur für Admins
console-admins-only-detail = Ein Admin kann dich zum Admin machen.
console-gone = Das ist schon erledigt.
console-show-all = Alle anzeigen
console-remove = Entfernen
console-act-on = { $action }: { $name }?
console-here = Gerade online: { $count }
console-nobody-here = Niemand hat die Seite geöffnet.
console-rooms = Räume: { $count }
console-no-rooms = Kein Raum wird genutzt.
console-contests = Turniere: { $count }
console-no-contests = Es läuft kein Turnier.
console-watch = Zuschauen
console-close = Raum schließen
console-close-title = Raum { $code } schließen?
console-close-detail = Alle verlassen den Raum. Ein laufendes Spiel endet ohne Ergebnis.
console-remove-contest-detail = Das Turnier und seine Tabelle werden endgültig gelöscht. Beendete Spiele bleiben erhalten.
console-notice = Hinweis
console-notice-detail = Erscheint für alle oben auf jeder Seite
console-show-notice = Hinweis anzeigen
console-take-down = Hinweis entfernen
console-bad-notice = Ein Hinweis hat 1 bis 280 sichtbare Zeichen.
console-health = Systemstatus
console-saving = Spiele speichern
console-well = Funktioniert
console-failing = Gestört
console-nodes = Server
console-database = Datenbank
console-free-disk = Freier Speicherplatz
console-uptime = Laufzeit
console-version = Version
console-reports = Meldungen
console-no-reports = Es wurde nichts gemeldet.
console-name-of = Der Name { $name }
console-run-of = Ein Spiel von { $name }
console-set-of = Ein Set von { $name }
console-wants-approval = Freigabe angefragt
console-see-set = Set ansehen
console-now-called = jetzt { $name }
console-reporters =
    { $count ->
        [one] Von { $count } Person
       *[other] Von { $count } Personen
    }
console-dismiss = Ignorieren
console-replay = Replay
console-flagged = Verdächtige Spiele
console-no-flagged = Kein Spiel sieht nach einem Programm aus.
console-search-label = Name, Konto oder Profil-Link
console-find = Suchen
console-found = Treffer: { $count }
console-of-note = Admins und gesperrte Profile
console-nobody-found = Dazu passt kein Profil.
console-admin = Admin
console-suspended = Gesperrt
console-since = Dabei seit { $date }
console-profile = Profil
console-new-name = Neuer Name
console-plain-name = Spieler { $mark }
console-rename = Umbenennen
console-suspend = Sperren
console-suspend-detail = Die Person verlässt sofort ihre Spiele und kann erst wieder spielen, wenn ein Admin sie entsperrt. Ihre Rekorde bleiben erhalten.
console-reinstate = Entsperren
console-make-admin = Zum Admin machen
console-make-admin-detail = Diese Person kann dann alles, was du kannst. Sie kann dir auch die Adminrechte entziehen.
console-dismiss-admin = Adminrechte entziehen
console-dismiss-detail = Diese Person kann die Konsole nicht mehr öffnen, aber weiterhin spielen.
console-remove-player-detail = Das Profil wird samt Spielen, Ratings und Fortschritt endgültig gelöscht.
console-signs-on-as = Konto: { $account }
console-suspend-bans = Außerdem werden alle Anmeldekonten gebannt, die sie genutzt hat.
console-ban-stays = Die zugehörigen Anmeldekonten bleiben gebannt.
console-no-ban = Das Anmeldekonto wird dadurch nicht gebannt. Um die Person fernzuhalten, sperre sie zuerst.
console-bans = Gebannte Anmeldekonten
console-ban = Bann { $number }
console-erased-on = Profil gelöscht am { $date }
console-accounts =
    { $count ->
        [one] { $count } Konto
       *[other] { $count } Konten
    }
console-lift-ban = Bann aufheben
console-lift-detail = Die Person wird entsperrt und kann sich mit ihren Konten wieder anmelden.
console-lift-erased-detail = Diese Konten werden wieder wie neue behandelt. Das gelöschte Profil kommt nicht zurück.
console-invitations = Einladungen
console-invitation = Einladung
console-no-invitations = Noch gibt es keine.
console-limit-uses = Anzahl der Nutzungen
console-limit-days = Gültigkeit in Tagen
console-no-limit = Unbegrenzt
console-label = Für wen? (optional)
console-bad-label = Erlaubt sind bis zu 60 sichtbare Zeichen.
console-invite = Link erstellen
console-made-at = Erstellt: { $when }
console-used = { $uses }-mal genutzt
console-used-of = { $uses } von { $most } genutzt
console-until = bis { $when }
console-expired = abgelaufen
console-link = Link
console-revoke = Widerrufen
console-revoke-detail = Der Link wird ungültig. Wer schon beigetreten ist, bleibt Mitglied.
console-log = Aktionen der Admins
console-no-acts = Noch nichts.
console-older = Ältere
console-command-line = Kommandozeile

## The console: tabs

console-tab-now = Jetzt
console-tab-reports = Gemeldet
console-tab-players = Spieler
console-tab-invitations = Einladen
console-tab-log = Log

## The console: what a room is doing

console-phase-lobby = Wartet
console-phase-countdown = Startet
console-phase-playing = Läuft
console-phase-paused = Pausiert
console-phase-finished = Beendet

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = { $subject } in { $text } umbenannt
act-suspend_player = { $subject } gesperrt
act-reinstate_player = { $subject } entsperrt
act-remove_player = { $subject } entfernt
act-remove_run = Spiel von { $subject } gelöscht
act-clear_run = Verdächtiges Spiel von { $subject } gewertet
act-dismiss_report = Meldung zu { $subject } ignoriert
act-close_room = Raum { $subject } geschlossen
act-remove_contest = Turnier { $subject } entfernt
act-approve_set = Set von { $subject } freigegeben
act-remove_set = Set von { $subject } entfernt
act-invite = Einladung { $subject } erstellt
act-revoke_invitation = Einladung { $subject } widerrufen
act-show_notice = Hinweis angezeigt: { $text }
act-clear_notice = Hinweis entfernt
act-admin_link = Link für neuen Admin erstellt
act-make_admin = { $subject } zum Admin gemacht
act-dismiss_admin = { $subject } die Adminrechte entzogen

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = Erste Paare
level-name-2 = Um die Ecke
level-name-3 = Der große Umweg
level-name-4 = Aufwärmen
level-name-5 = Regen
level-name-6 = Luftballons
level-name-7 = Ostwind
level-name-8 = Westwind
level-name-9 = Himmel und Erde
level-name-10 = Vorhang auf
level-name-11 = Sandwich
level-name-12 = Akkordeon
level-name-13 = Gegenverkehr
level-name-14 = Wippe
level-name-15 = Feuerwerk
level-name-16 = Strudel
level-name-17 = Ring
level-name-18 = Herz
level-name-19 = Diamant
level-name-20 = Pyramide
level-name-21 = Segelboot
level-name-22 = Katze
level-name-23 = Teekanne
level-name-24 = Fisch
level-name-25 = Krone
level-name-26 = Schmetterling
level-name-27 = Bogenbrücke
level-name-28 = Säulen
level-name-29 = Bücherregal
level-name-30 = Innenhof
level-name-31 = Windmühle
level-name-32 = Sanduhr
level-name-33 = Die Große Mauer
level-name-34 = Eingezäunt
level-name-35 = Tiefer Brunnen
level-name-36 = Finsternis
level-name-37 = Gegenstrom
level-name-38 = Labyrinth
level-name-39 = Nadelöhr
level-name-40 = Schwarzes Loch
level-name-41 = Erster Frost
level-name-42 = Schneeflocke
level-name-43 = Eiswürfel
level-name-44 = Hagelschauer
level-name-45 = Schneemann
level-name-46 = Gefrorener See
level-name-47 = Eisberge
level-name-48 = Eisbahn
level-name-49 = Schneesturm
level-name-50 = Gletscher
level-name-51 = Kieselsteine
level-name-52 = Trittsteine
level-name-53 = Steinschlag
level-name-54 = Schildkröte
level-name-55 = Steinkreis
level-name-56 = Steinbruch
level-name-57 = Vulkan
level-name-58 = Kreuzung
level-name-59 = Schotterpiste
level-name-60 = Festung
level-name-61 = Kuckuck!
level-name-62 = Geschenk
level-name-63 = Wundertüte
level-name-64 = Pilz
level-name-65 = Morgennebel
level-name-66 = Gespenst
level-name-67 = Hütchenspiel
level-name-68 = Schachbrett
level-name-69 = Tiefsee
level-name-70 = Mitternacht
level-name-71 = Ticktack
level-name-72 = Wecker
level-name-73 = Vier Ecken
level-name-74 = Sonnenuhr
level-name-75 = Rakete
level-name-76 = Stoßzeit
level-name-77 = Pendel
level-name-78 = Zeitkapsel
level-name-79 = Countdown
level-name-80 = Fotofinish
level-name-81 = Kalter Fels
level-name-82 = Gefrorene Zeit
level-name-83 = Laterne
level-name-84 = Vergrabener Schatz
level-name-85 = Schneenacht
level-name-86 = Christbaum
level-name-87 = Geheime Höhle
level-name-88 = Lawine
level-name-89 = Maskenball
level-name-90 = Vier Jahreszeiten
level-name-91 = Basislager
level-name-92 = Hängebrücke
level-name-93 = Eiswand
level-name-94 = Wolkenmeer
level-name-95 = Bergtempel
level-name-96 = Kalter Wind
level-name-97 = Schmaler Grat
level-name-98 = Nordlicht
level-name-99 = Dünne Luft
level-name-100 = Der Gipfel

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Katze
face-pets-1 = Hase
face-pets-2 = Frosch
face-pets-3 = Panda
face-pets-4 = Küken
face-pets-5 = Krake
face-pets-6 = Schildkröte
face-pets-7 = Schmetterling
face-pets-8 = Wal
face-pets-9 = Krabbe
face-pets-10 = Schnecke
face-pets-11 = Schwein
face-pets-12 = Hund
face-pets-13 = Pinguin
face-pets-14 = Biene
face-pets-15 = Elefant
face-pets-16 = Einhorn
face-pets-17 = Zebra
face-pets-18 = Eule
face-pets-19 = Giraffe
face-pets-20 = Flamingo
face-pets-21 = Marienkäfer
face-pets-22 = Affe
face-pets-23 = Koala
face-pets-24 = Löwe
face-pets-25 = Delfin
face-pets-26 = Ente
face-pets-27 = Streifenhörnchen
face-pets-28 = Dinosaurier
face-pets-29 = Papagei
face-pets-30 = Schlange
face-pets-31 = Fledermaus
face-pets-32 = Kamel
face-pets-33 = Pfau
face-pets-34 = Faultier
face-pets-35 = Robbe

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Apfel
face-fruit-1 = Banane
face-fruit-2 = Trauben
face-fruit-3 = Wassermelone
face-fruit-4 = Karotte
face-fruit-5 = Kirschen
face-fruit-6 = Ananas
face-fruit-7 = Aubergine
face-fruit-8 = Brokkoli
face-fruit-9 = Pilz
face-fruit-10 = Mais
face-fruit-11 = Avocado
face-fruit-12 = Erdbeere
face-fruit-13 = Birne
face-fruit-14 = Zitrone
face-fruit-15 = Chili
face-fruit-16 = Kokosnuss
face-fruit-17 = Tulpe
face-fruit-18 = Pfirsich
face-fruit-19 = Erdnuss
face-fruit-20 = Palme
face-fruit-21 = Blaubeeren
face-fruit-22 = Korb
face-fruit-23 = Blattgemüse
face-fruit-24 = Kastanie
face-fruit-25 = Süßkartoffel
face-fruit-26 = Kaktus
face-fruit-27 = Honig
face-fruit-28 = Oliven
face-fruit-29 = Bohnen
face-fruit-30 = Rote Bete
face-fruit-31 = Kürbis
face-fruit-32 = Sonnenblume
face-fruit-33 = Keimling
face-fruit-34 = Reis
face-fruit-35 = Salat

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Diamant
face-crystal-1 = Herz
face-crystal-2 = Stern
face-crystal-3 = Tropfen
face-crystal-4 = Smaragd
face-crystal-5 = Mond
face-crystal-6 = Kristallgruppe
face-crystal-7 = Ring
face-crystal-8 = Krone
face-crystal-9 = Blitz
face-crystal-10 = Kleeblatt
face-crystal-11 = Schmetterling
face-crystal-12 = Dreieck
face-crystal-13 = Schlüssel
face-crystal-14 = Schneeflocke
face-crystal-15 = Flamme
face-crystal-16 = Blüte
face-crystal-17 = Perle
face-crystal-18 = Sanduhr
face-crystal-19 = Blatt
face-crystal-20 = Fisch
face-crystal-21 = Sonne
face-crystal-22 = Planet
face-crystal-23 = Schwert
face-crystal-24 = Glocke
face-crystal-25 = Note
face-crystal-26 = Lotus
face-crystal-27 = Würfel
face-crystal-28 = Schleife
face-crystal-29 = Kelch
face-crystal-30 = Kranich
face-crystal-31 = Flaschenkürbis
face-crystal-32 = Katze
face-crystal-33 = Raute
face-crystal-34 = Burg
face-crystal-35 = Barren

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Roter Drache
face-mahjong-1 = Bambus 1
face-mahjong-2 = Kreis 1
face-mahjong-3 = Zeichen 1
face-mahjong-4 = Grüner Drache
face-mahjong-5 = Kreis 3
face-mahjong-6 = Bambus 2
face-mahjong-7 = Ostwind
face-mahjong-8 = Weißer Drache
face-mahjong-9 = Kreis 5
face-mahjong-10 = Bambus 8
face-mahjong-11 = Pflaumenblüte
face-mahjong-12 = Kreis 2
face-mahjong-13 = Bambus 3
face-mahjong-14 = Zeichen 8
face-mahjong-15 = Nordwind
face-mahjong-16 = Kreis 9
face-mahjong-17 = Bambus 6
face-mahjong-18 = Herbstblatt
face-mahjong-19 = Zeichen 4
face-mahjong-20 = Kreis 6
face-mahjong-21 = Südwind
face-mahjong-22 = Westwind
face-mahjong-23 = Kreis 4
face-mahjong-24 = Kreis 7
face-mahjong-25 = Kreis 8
face-mahjong-26 = Bambus 4
face-mahjong-27 = Bambus 5
face-mahjong-28 = Bambus 7
face-mahjong-29 = Bambus 9
face-mahjong-30 = Zeichen 2
face-mahjong-31 = Zeichen 3
face-mahjong-32 = Zeichen 5
face-mahjong-33 = Zeichen 6
face-mahjong-34 = Zeichen 7
face-mahjong-35 = Zeichen 9

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = Zahl 1
face-numbers-1 = Zahl 2
face-numbers-2 = Zahl 3
face-numbers-3 = Zahl 4
face-numbers-4 = Zahl 5
face-numbers-5 = Zahl 6
face-numbers-6 = Zahl 7
face-numbers-7 = Zahl 8
face-numbers-8 = Zahl 9
face-numbers-9 = Zahl 10
face-numbers-10 = Zahl 11
face-numbers-11 = Zahl 12
face-numbers-12 = Zahl 13
face-numbers-13 = Zahl 14
face-numbers-14 = Zahl 15
face-numbers-15 = Zahl 16
face-numbers-16 = Zahl 17
face-numbers-17 = Zahl 18
face-numbers-18 = Zahl 19
face-numbers-19 = Zahl 20
face-numbers-20 = Zahl 21
face-numbers-21 = Zahl 22
face-numbers-22 = Zahl 23
face-numbers-23 = Zahl 24
face-numbers-24 = Zahl 25
face-numbers-25 = Zahl 26
face-numbers-26 = Zahl 27
face-numbers-27 = Zahl 28
face-numbers-28 = Zahl 29
face-numbers-29 = Zahl 30
face-numbers-30 = Zahl 31
face-numbers-31 = Zahl 32
face-numbers-32 = Zahl 33
face-numbers-33 = Zahl 34
face-numbers-34 = Zahl 35
face-numbers-35 = Zahl 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = Verbinde gleiche Steine, allein oder gegen Freunde.
server-starter-first-words = Erste Wörter: Englisch und Chinesisch
server-starter-times-tables = Einmaleins
server-starter-pinyin = Erste Schriftzeichen und ihr Pinyin
server-invitation-title = Komm, wir spielen Mahjong Connect!
server-invitation-description = Öffne den Link und nimm Platz. Ohne Registrierung.

## The notice in a browser that cannot run the game

server-not-started-title = Das Spiel ist nicht gestartet.
server-not-started-detail = {" "}Es braucht mindestens iOS 15.4, Chrome 99 oder Firefox 98 mit aktiviertem JavaScript. Aktualisiere deinen Browser oder öffne den Link in einem anderen. Ist deiner neuer, prüfe das Netz und lade die Seite neu.

## The page for a request that the server turns away

server-refusal-title = Einen Moment
server-refusal-rate-limited = Aus deinem Netzwerk kommen zu viele Anfragen. Die Seite versucht es automatisch erneut.
server-refusal-busy = Der Server ist ausgelastet. Die Seite versucht es automatisch erneut.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $mood } { $animal }
server-guest-moods =
    Mutiger
    Munterer
    Kluger
    Netter
    Neugieriger
    Verträumter
    Flauschiger
    Sanfter
    Glücklicher
    Fröhlicher
    Pfiffiger
    Flinker
server-guest-animals =
    Biber
    Kranich
    Delfin
    Dachs
    Fuchs
    Hamster
    Igel
    Luchs
    Koala
    Otter
    Panda
    Pinguin
    Hase
    Waschbär
    Tiger
    Löwe

## Games with a set

board-own-picture = Bild { $number }
board-side-a = { $name }, Seite A
board-side-b = { $name }, Seite B
table-wrong = Die beiden passen nicht zusammen.
table-wrong-costs = Passt nicht. Das kostet 3 s.
table-wrong-wait = Passt nicht. Warte 3 s.
table-right-but-blocked = Richtig, aber versperrt. Mach erst den Weg frei.
mode-set-goal = Räum das Brett so schnell wie möglich ab.
curtain-words = Verbinde jeden Stein mit seinem Gegenstück. Ein falsches Paar kostet 3 s.
curtain-words-at-ease = Verbinde jeden Stein mit seinem Gegenstück.
set-kind-words = Wortpaare
set-kind-pictures = Fotos
set-pairs =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
set-missed-words = Wörter, die du falsch hattest
set-read-aloud = „{ $word }“ vorlesen
menu-read-aloud = Wörter beim Auswählen vorlesen
settings-tiles-from = Steine
settings-theme-tiles = Bilder des Designs
home-sets = Wörter und Fotos
home-sets-detail = Spiel mit einer Wortliste oder deinen Fotos.

## Making and keeping sets

sets-pitch = Verbinde Wörter mit ihrer Bedeutung oder bring deine eigenen Fotos auf die Steine.
sets-uploads-off = Auf dieser Seite kannst du keine Sets erstellen.
sets-new-words = Neue Wortliste
sets-new-photos = Neues Foto-Set
sets-yours = Deine Sets
sets-starters = Probier ein fertiges Set
set-play = Spielen
set-photos =
    { $count ->
        [one] { $count } Foto
       *[other] { $count } Fotos
    }
set-missing = Dieses Set gibt es nicht mehr
set-missing-detail = Vielleicht wurde es gelöscht oder der Link ist unvollständig.
set-approved = Für öffentliche Spiele freigegeben
set-play-contest = Mit der Klasse oder auf einer Party
set-play-homework = Als Hausaufgabe
set-play-friends = Mit 2–6 Freunden
set-play-alone = Allein spielen
set-link-detail = Wer diesen Link hat, kann das Set spielen oder kopieren.
set-edit = Bearbeiten
set-copy = Kopie erstellen
set-download = Als CSV herunterladen
set-delete = Löschen
set-delete-title = { $name } löschen?
set-delete-detail = Der Link wird ungültig. Laufende Spiele gehen weiter.
set-approve = Für öffentliche Spiele freigeben
set-remove = Dieses Set entfernen
set-remove-detail = Das Set und seine Fotos werden sofort gelöscht. Das lässt sich nicht rückgängig machen.
set-ask-approval = Öffentliche Freigabe anfragen
set-approval-asked = Ein Admin sieht sich dein Set an.
set-show-more = Mehr anzeigen
set-table = Paare
set-edit-title = Set bearbeiten
set-name = Name des Sets
set-usual-name-words = Meine Wörter
set-usual-name-photos = Unsere Fotos
set-save = Speichern
set-paste = Füge deine Liste ein, ein Paar pro Zeile
set-paste-example =
    apple Apfel
    ice cream - Eiscreme
    3 × 4 = 12
set-pick-file = Datei wählen
set-file-kinds = Möglich sind Excel-, CSV- und Textdateien sowie Exporte aus Quizlet und Anki.
set-reading = Liste wird gelesen{"\u00A0"}…
set-found =
    { $count ->
        [one] { $count } Paar gefunden.
       *[other] { $count } Paare gefunden.
    }
set-list-too-large = Die Datei ist zu groß. Kopiere die Zeilen, die du brauchst, und füge sie hier ein.
set-options = Spalten, Trennzeichen und Bereich
set-from-line = Von Zeile
set-to-line = Bis Zeile
set-sheet = Tabellenblatt
set-encoding = Zeichencodierung
set-separator = Zwischen den beiden Seiten
set-separator-tab = Tabulator
set-separator-comma = Komma
set-separator-semicolon = Semikolon
set-separator-space = Leerzeichen
set-separator-none = Nichts: Zeilen nicht teilen
set-header = Erste Zeile ist Überschrift
set-join-lines = Bedeutungen gehen über mehrere Zeilen
set-automatic = Automatisch
set-yes = Ja
set-no = Nein
set-no-column = Keine
set-ask-columns = Welche zwei Spalten bilden die Paare?
set-ask-separator = Die Zeilen lassen sich verschieden teilen. Prüfe die Tabelle unten.
set-ask-header = Ist die erste Zeile eine Überschrift oder ein Paar?
set-ask-join_lines = Manche Zeilen haben nur eine Seite. Gehören sie zur Zeile darüber?
set-ask-encoding = Sehen die Wörter unten falsch aus, wähle eine andere Codierung.
set-ask-sheet = Diese Arbeitsmappe hat mehrere Blätter. Auf welchem steht die Liste?
set-skipped =
    { $count ->
        [one] { $count } Zeile wurde übersprungen
       *[other] { $count } Zeilen wurden übersprungen
    }
set-skipped-line = Zeile { $line }: { $reason }
set-skipped-heading = Sie ist ein Titel oder eine Überschrift.
set-skipped-one_side = Sie ist ein Titel oder hat nur eine Seite.
set-skipped-no_text = Die gewählten Spalten enthalten keinen Text.
set-skipped-too_long = Ihr Text ist zu lang.
set-skipped-too_wide = Sie hat zu viele Spalten.
set-skipped-garbled = Einige Zeichen sind nicht lesbar.
set-skipped-too_many = Das Set ist voll. Diese und alle weiteren Zeilen fallen weg.
set-is-empty = Füge erst mindestens ein Paar oder Foto hinzu.
set-save-without =
    { $count ->
        [one] Ein Foto wurde nicht hochgeladen. Das Set wird ohne dieses Foto gespeichert.
       *[other] { $count } Fotos wurden nicht hochgeladen. Das Set wird ohne sie gespeichert.
    }
set-not-saved = Das Set wurde nicht gespeichert: { $detail }
set-swap = Seiten tauschen
set-side-a = Wort
set-side-b = Gegenstück
set-add-pair = Paar eingeben
set-remove-pair = Dieses Paar entfernen
set-too-long =
    { $count ->
        [one] Ein Paar ist auf dem Handy zu lang für einen Stein. Man muss es antippen, um alles zu lesen.
       *[other] { $count } Paare sind auf dem Handy zu lang für einen Stein. Man muss sie antippen, um alles zu lesen.
    }
set-shorten = Kürzen
set-unshorten = Kürzen rückgängig machen
set-photos-title = Fotos
set-add-photos = Fotos wählen
set-photos-detail = Wähle mehrere auf einmal. Acht reichen für ein Brett.
set-photos-next = Tippe auf ein Foto, um es zuzuschneiden. Wenn du Namen einträgst, wird im Spiel jedes Foto mit seinem Namen verbunden.
set-uploading = Hochladen: { $done } von { $total } fertig
set-photo-name = Name
set-remove-photo = Dieses Foto entfernen
set-photo-heic = { $name } ist ein HEIC-Foto, das dieser Browser nicht lesen kann. Öffne die Seite in Safari oder mach einen Screenshot vom Foto und wähle den.
set-photo-unreadable = { $name } ist nicht lesbar. Wähle ein JPEG-, PNG- oder WebP-Bild.
set-crop = Foto zuschneiden
set-crop-detail = Zieh das Foto, um es zu verschieben.
set-crop-zoom = Zoom
set-crop-done = Fertig

## Homework

homework = Hausaufgabe
new-homework-title = Hausaufgabe erstellen
new-homework-pitch = Schick der Klasse einen Link. Du siehst, wer fertig ist und welche Wörter schwerfallen.
new-homework-create = Hausaufgabe erstellen
new-homework-incomplete = Eine Hausaufgabe braucht eine Wortliste unter „Steine“, einen Namen mit bis zu 60 Zeichen und einen Abgabetermin in den nächsten 90 Tagen.
homework-rule = Es gibt keine Uhr. Ein Wort ist gelernt, wenn du es ohne Fehler und ohne Tipp verbindest.
homework-due = Abgabetermin
homework-due-at = Abgabe: { $when }
homework-closed-at = Beendet: { $when }
homework-join-title = Gib zuerst deinen Namen ein
homework-name-shown = Nimm den Namen, unter dem deine Lehrkraft dich kennt.
homework-learnt-of = { $learnt } von { $total } gelernt
homework-start = Start
homework-continue = Weiter
homework-next = Nächstes Brett
homework-practise = Üben
homework-stop = Später weitermachen
homework-done = Geschafft!
homework-done-detail = Du hast alle Wörter gelernt, und deine Lehrkraft kann das sehen. Weiteres Üben ändert daran nichts.
homework-closed-detail = Diese Hausaufgabe ist beendet. Du kannst trotzdem üben.
homework-coming-back = Diese Wörter kommen wieder
homework-coming-back-detail = Verbinde sie früh. Als letztes Paar auf dem Brett wären sie zu leicht und zählen dann nicht.
homework-all-words = Wörter ansehen
homework-to-learn = Noch zu lernen
homework-learnt = Gelernt
homework-switch = Jemand anderes ist dran
homework-switch-detail = Ihr könnt euch dieses Gerät teilen. Alle behalten ihren eigenen Fortschritt.
homework-new-pupil = Jemand Neues
homework-forget-pupil = { $name } auf diesem Gerät vergessen
homework-forget-detail = Der Fortschritt bleibt bei der Lehrkraft gespeichert. Zum Weitermachen ist dann ein Code von ihr nötig.
homework-forget = Vergessen
homework-other-browser = In anderem Browser weitermachen
homework-other-browser-detail = Öffne diesen Link im anderen Browser. Gib ihn nicht weiter, denn wer ihn öffnet, kann unter deinem Namen spielen.
homework-started-elsewhere = Ich habe in WeChat oder auf einem anderen Gerät angefangen
homework-started-elsewhere-detail = Öffne die Hausaufgabe dort, wo du angefangen hast, und tippe auf „In anderem Browser weitermachen“. Oder bitte deine Lehrkraft um einen Code. Gib den Code dann hier ein.
homework-get-back = Fortschritt zurückholen
homework-code = Code
homework-code-adds = Auf diesem Gerät macht { $name } die Hausaufgabe. Wenn du weitermachst, kommt dieser Fortschritt zu deinem dazu.
homework-not-me = Ich bin nicht { $name }
homework-send = Schick der Klasse diesen Link
homework-controls = Hausaufgabe verwalten
homework-roster = Schüler verbergen oder entfernen
homework-move = Abgabetermin ändern
homework-close = Jetzt beenden
homework-close-detail = Der Bericht ändert sich nicht mehr. Die Klasse kann weiter üben. Ein neuer Abgabetermin öffnet die Hausaufgabe wieder.
homework-delete = Hausaufgabe löschen
homework-delete-detail = Der Bericht und die Bretter der ganzen Klasse werden gelöscht. Das lässt sich nicht rückgängig machen.
report-status-done = Fertig
report-status-started = Begonnen
report-status-not_started = Nicht begonnen
report-status-not_opened = Nicht geöffnet
report-pupils = Schüler
report-hardest = Schwierigste Wörter
report-confusions = Am häufigsten verwechselt
report-no-mistakes = Bisher keine Fehler.
report-missed-of = { $missed } von { $dealt } falsch
report-hinted =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
report-mistakes = { $count } Fehler
report-played = Zeitaufwand: { $time }. Zuletzt gespielt: { $when }.
report-make-set = Set aus Fehlerwörtern erstellen
report-set-name = { $name }: Fehlerwörter
report-download = Bericht herunterladen
report-give-code = Code zum Wiedereinstieg geben
report-code-detail = Gib diesen Code oder Link nur dieser Person. Er gilt sieben Tage und funktioniert einmal. Er überträgt den Fortschritt dieser Hausaufgabe und sonst nichts.
big-screen-missed = Die häufigsten Fehler dieser Runde

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Eis
special-name-stone = Fels
special-name-cover = Deckel
special-name-clock = Uhr
special-tip-ice = Eine Verbindung daneben taut Eis auf.
special-tip-stone = Eine Verbindung daneben sprengt Felsen.
special-tip-cover = Wähle verdeckte Steine zum Aufdecken.
special-tip-clock = Verbinde einen Stein mit Uhr: +5 s.
special-rule-ice = Diesen Stein kannst du erst verbinden, wenn du daneben ein Paar verbunden hast.
special-rule-stone = Er versperrt Wege und stoppt rutschende Steine, bis du daneben ein Paar verbindest.
special-rule-cover = Das Motiv bleibt verdeckt, bis du den Stein wählst oder daneben ein Paar verbindest.
special-rule-clock = Verbindest du diesen Stein, bekommst du 5 Sekunden mehr Zeit.

## The classic run: board after board, with one score and a few lives

classic-title = Klassik-Lauf · Brett { $board }
classic-board = Brett { $board }
classic-rule = Restzeit wird zu Punkten. Ist kein Paar mehr möglich, verlierst du ein Leben.
classic-lives = { $lives } Leben
classic-jam = Kein Paar war möglich. Das Mischen kostet ein Leben.
classic-pause-rule = Dein Lauf ist gespeichert. Pro Brett sind zwei Pausen gratis, jede weitere kostet 5 Sekunden.
classic-pause-cost = Diese Pause hat { $seconds } s gekostet.
classic-pause-shuffled = Die Restzeit reichte nicht für diese Pause, daher wurde gemischt.
classic-board-cleared = Brett { $board } abgeräumt!
classic-board-points = +{ $links } für Verbindungen, +{ $time } für Restzeit
classic-earned = Du bekommst 2 Tipps und 1-mal Mischen
classic-next = Nächstes Brett
classic-end = Lauf beenden
classic-end-detail = Dein Lauf endet hier und die Punkte zählen für die Rangliste.
classic-over = Lauf vorbei
classic-no-lives = Keine Leben mehr
classic-boards-cleared =
    { $boards ->
        [one] { $boards } Brett abgeräumt
       *[other] { $boards } Bretter abgeräumt
    }
classic-again = Neuer Lauf
classic-all-boards = Bretter

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = Name
server-sheet-place = Platz
server-sheet-points = Punkte
server-sheet-round = Runde { $round }
server-sheet-wins = Siege
server-sheet-draws = Unentschieden
server-sheet-losses = Niederlagen
server-sheet-id = Kennung
server-sheet-number = Nummer
server-sheet-status = Status
server-sheet-learnt = Gelernt
server-sheet-mistakes = Fehler
server-sheet-boards = Bretter
server-sheet-seconds = Sekunden
server-sheet-last-played = Zuletzt gespielt
server-sheet-side-a = Seite A
server-sheet-side-b = Seite B
server-sheet-dealt = Vorgekommen
server-sheet-missed = Falsch
server-sheet-hinted = Mit Tipp
server-sheet-learnt-by = Gelernt von
server-sheet-confused-with = Verwechselt mit
server-sheet-times = Anzahl
server-sheet-not-opened = nicht geöffnet
server-sheet-not-started = nicht begonnen
server-sheet-started = begonnen
server-sheet-done = fertig
