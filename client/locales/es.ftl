### Spanish. Model-translated from en.ftl; the terms are in glossary/es.md.

## The header, the footer and notices on every page

app-name = Mahjong Connect
app-title = Mahjong Connect · Lianliankan
app-navigation = Principal
app-play = Jugar
app-levels = Niveles
app-leaderboard = Ranking
app-how-to-play = Cómo jugar
app-profile = Tu perfil
app-art-credit = Mascotas y frutas de { $source } ({ $licence })
app-signed-out = Tu sesión se cerró
app-forgotten = Este dispositivo ya no está vinculado a { $name }. Se eliminó el jugador o se quitó este dispositivo de su lista.
app-lost-in-other-tab = El jugador de esta pestaña cerró sesión, se eliminó o se desvinculó.
app-go-on-as-guest = Seguir como nuevo invitado
app-go-on-as = Seguir como { $name }
app-get-in-again = Volver a entrar al sitio
app-renamed = Un administrador cambió tu nombre a { $name }.
app-notice = Aviso
app-hide-notice = Ocultar este aviso
app-api = API

## Controls and states that many pages share

ui-close = Cerrar
ui-cancel = Cancelar
ui-copied = Copiado
ui-not-copied = No se pudo copiar. Selecciona el texto.
ui-loading = Cargando…
ui-waiting-in-line = Está entrando mucha gente. Espera, la página lo sigue intentando…
ui-error-title = Algo salió mal
ui-retry = Reintentar
ui-not-found-title = Página no encontrada
ui-not-found-detail = Puede que el enlace esté mal escrito o ya no sea válido.
ui-home = Volver al inicio
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Ajustes
preferences-theme = Tema
preferences-theme-pets = Mascotas
preferences-theme-fruit = Frutas
preferences-theme-crystal = Cristal
preferences-theme-mahjong = Mahjong
preferences-theme-numbers = Números
preferences-language = Idioma
preferences-effects = Efectos de sonido
preferences-music = Música

## The bar that shows when the connection is lost

connection-reconnecting = Conexión perdida. Reconectando…
connection-offline = Sin conexión. Esperando la red…
connection-back = Conexión recuperada

## Why a request failed

failure-offline = El servidor no responde. ¿Tienes conexión?
failure-bad_picture = No se puede leer esta imagen. Usa un archivo JPEG, PNG o WebP.
failure-list_is_picture = Esto es una imagen, no una lista. Escribe sus palabras o añádela como foto.
failure-list_is_document = Esto es un documento, como un PDF o un archivo de Word. Ábrelo, copia la lista y pégala aquí.
failure-list_is_anki_package = Esto es un paquete de Anki. En Anki, exporta el mazo como “Notas en texto plano”.
failure-unreadable_list = No se puede leer este archivo. Guárdalo como .xlsx o CSV sin contraseña, o pega aquí sus celdas.
failure-set_not_approved = Para jugar en público con una colección, un administrador debe aprobarla. Desactiva la opción pública y comparte el enlace.
failure-storage_full = No queda espacio para colecciones ni imágenes. Elimina una colección que ya no necesites y vuelve a intentarlo mañana.
failure-bad_request = El servidor no puede aceptar esta solicitud.
failure-bad_layout = Este tablero no se puede jugar.
failure-bad_cursor = Esta página de la lista está desactualizada.
failure-unauthorized = El servidor no reconoce a este jugador.
failure-forbidden = No tienes acceso a esto.
failure-suspended = Un administrador suspendió a este jugador.
failure-not_found = Esto no existe o se eliminó.
failure-method_not_allowed = Esta página está desactualizada. Recárgala.
failure-stale = La página estaba desactualizada, así que no se cambió nada. Revísala y vuelve a intentarlo.
failure-conflict = Ahora no se puede hacer eso.
failure-last_admin = Nadie más administra el sitio. Primero nombra administrador a otro jugador.
failure-too_large = Es demasiado grande para enviarlo.
failure-rate_limited = Demasiadas solicitudes. Espera un momento.
failure-internal = Algo falló en el servidor. Vuelve a intentarlo.
failure-unavailable = El servidor está ocupado. Inténtalo en un momento.

## Why a contest refuses a request

contest-refusal-not_organiser = Solo la organización puede hacer eso.
contest-refusal-removed = La organización te expulsó.
contest-refusal-locked = La organización no admite más jugadores.
contest-refusal-full = Este torneo está lleno.
contest-refusal-finished = Este torneo ya terminó.
contest-refusal-not_joined = Ese jugador no está en este torneo.
contest-refusal-already_running = El torneo ya empezó.
contest-refusal-no_round_running = No hay ninguna ronda en juego.
contest-refusal-no_players = Aún no hay nadie para jugar.
contest-refusal-stale = Hubo cambios en el torneo. Revísalo y vuelve a intentarlo.
contest-refusal-secret_board = Este tablero es secreto hasta que termine su ronda.
contest-refusal-people_only = Este torneo es para personas, no para programas.
contest-refusal-bots_only = Este torneo es para programas.
contest-refusal-not_homework = Esto solo funciona con tareas.
contest-refusal-no_words = La colección de palabras se eliminó.
contest-refusal-wrong_code = Ese código es incorrecto, ya se usó o caducó. Pídele otro a tu profe.
contest-refusal-busy = Hay demasiadas partidas grandes en curso desde esta red. Espera a que terminen algunas o usa un tablero más pequeño.

## Why a custom board cannot be played

layout-fault-unknown_symbol = Fila { $row }: no se permite “{ $symbol }”. Usa . # ? * % @ + 0–9 o a–z.
layout-fault-ragged =
    { $expected ->
        [one] La fila { $row } debe tener { $expected } casilla, no { $cells }.
       *[other] La fila { $row } debe tener { $expected } casillas, no { $cells }.
    }
layout-fault-too_large = Fila { $row }: un tablero admite como máximo 32 × 32 casillas.
layout-fault-mixed = Fila { $row }: usa fichas al azar (? * @ +) o figuras fijas, pero no ambas.
layout-fault-odd_count = El número de fichas “{ $face }” es impar ({ $count }). Añade o quita una.
layout-fault-odd-tiles = El número de fichas es impar ({ $count }). Añade o quita una.
layout-fault-no_tiles = El tablero no tiene fichas.
layout-fault-unclearable = No se pudo despejar esta forma. ¿Hay fichas encerradas por muros, piedras o hielo?

## Why a room refuses a move or a request

refusal-not_seated = Solo estás mirando.
refusal-not_playing = La partida no está en curso.
refusal-frozen = Te congelaron por un momento.
refusal-same_tile = Elige dos fichas distintas.
refusal-gone = Esa ficha acaba de desaparecer.
refusal-different_faces = Esas dos no son pareja.
refusal-blocked = Sin paso: el máximo es de dos giros.
refusal-iced = Ficha en hielo. Une antes una pareja a su lado.
refusal-needs-edge = Sin paso: en esta partida no vale rodear el borde.
refusal-no_such_set = Esta colección se eliminó.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = Eso no se permite en esta partida.
refusal-none_left = Ya no te quedan.
refusal-nothing_to_undo = No hay jugadas que deshacer.
refusal-still_clearable = No hace falta revertir: el tablero aún se puede despejar.
refusal-stale = Algo acaba de cambiar. Revisa y vuelve a intentarlo.
refusal-bad_target = Ese jugador está fuera de la partida.
refusal-board_full = En su tablero no caben más fichas.
refusal-room_full = No quedan lugares libres.
refusal-game_too_long = Esta partida lleva demasiadas jugadas. Ya no se puede pedir pistas, mezclar ni deshacer.
refusal-wrong_phase = Ahora no se puede hacer eso.
refusal-not_host = Solo el anfitrión de la sala puede hacer eso.
refusal-not_ready = Aún no están todos listos.
refusal-bad_settings = Esos ajustes no sirven para esta sala.
refusal-bad_message = Algo salió mal. Recarga la página.
refusal-rate_limited = ¡Demasiado rápido! Espera un momento.

## The modes' names

mode-name-timed = Contrarreloj
mode-name-daily = Tablero diario
mode-name-casual = Casual
mode-name-levels = Niveles
mode-name-classic = Clásico
mode-name-duel = Duelo
mode-name-race = Carrera
mode-name-coop = Cooperativo

## The goal of each mode

mode-goal-timed = Despeja rápido el tablero y sube en el ranking.
mode-goal-daily = El mismo tablero para todos. Solo cuenta el primer intento.
mode-goal-casual = Sin reloj. Pedir pistas y deshacer es gratis.
mode-goal-levels = 100 niveles con formas, hielo y fichas que se deslizan.
mode-goal-classic = Un tablero tras otro. ¿Hasta dónde llegarás?
mode-goal-duel = Un tablero compartido. Gana quien haga más puntos.
mode-goal-race = Cada jugador tiene una copia del tablero. Despeja la tuya primero.
mode-goal-coop = Despeja un tablero en equipo y contra el reloj.

## The goal of a contest's round

mode-round-goal = Todos tienen este tablero. ¡Despéjalo antes que nadie!

## Board sizes

size-small = Pequeño
size-medium = Mediano
size-large = Grande

## How well a bot plays

strength-easy = Fácil
strength-medium = Medio
strength-hard = Difícil

## What players and levels are called

name-level = Nivel { $level }
name-bot-easy = Bot fácil
name-bot-medium = Bot medio
name-bot-hard = Bot difícil
name-declared-bot = {"["}Programa] { $name }
name-numbered = Jugador { $number }
name-erased = Un antiguo jugador

## Teams

team-pink = Equipo rosa
team-blue = Equipo azul
team-orange = Equipo naranja

## The buttons that help a player during a game. Each is a verb.

aid-hint = Pista
aid-shuffle = Mezclar
aid-undo = Deshacer
aid-check = Revisar
aid-rewind = Revertir
aid-pause = Pausar

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = Brújula
item-name-shuffle = Remix
item-name-bomb = Bomba
item-name-mirror = Espejo
item-name-fog = Niebla
item-name-freeze = Helada
item-name-obstacle = Estorbo

## What each item does

item-effect-compass = Muestra una pareja que puedes unir.
item-effect-shuffle = Mezcla tu tablero.
item-effect-bomb = Quita una de tus parejas.
item-effect-mirror = Invierte el tablero de un oponente.
item-effect-fog = Oculta las figuras de un oponente.
item-effect-freeze = Congela un momento a un oponente.
item-effect-obstacle = Le da dos parejas más a un oponente.

## Time penalties

penalty-seconds = { $seconds } s de penalización
aid-cost = cuesta { $seconds } s

## Stars

stars-won-of = { $won } de { $total } estrellas

## How a player did in a game

standing-place = N.º { $place }
standing-tiles-left =
    { $tiles ->
        [one] Queda { $tiles } ficha
       *[other] Quedan { $tiles } fichas
    }
standing-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
standing-out-resigned = Se rindió
standing-out-disconnected = Perdió la conexión
standing-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
standing-out-idle = Tardó demasiado

## The leaderboards' names

ranking-name-timed-small = Pequeño
ranking-name-timed-medium = Mediano
ranking-name-timed-large = Grande
ranking-name-daily = Diario
ranking-name-classic = Clásico
ranking-name-duel = Duelo
ranking-name-race = Carrera

## The board, for screen readers

board-label = Tablero. Muévete con las flechas y elige una ficha con Enter.
board-linked =
    { $tiles ->
        [one] Pareja unida. Queda { $tiles } ficha.
       *[other] Pareja unida. Quedan { $tiles } fichas.
    }
board-no-match = Esas dos no son pareja. Queda elegida la segunda ficha.
board-taken =
    { $tiles ->
        [one] { $name } unió una pareja. Queda { $tiles } ficha.
       *[other] { $name } unió una pareja. Quedan { $tiles } fichas.
    }
board-picture =
    { $tiles ->
        [one] Un tablero con { $tiles } ficha
       *[other] Un tablero con { $tiles } fichas
    }
board-tile = { $name }, fila { $row }, columna { $column }
board-hidden = Ficha oculta
board-covered = Ficha tapada
board-in-ice = { $name }, en hielo
board-with-clock = { $name }, con reloj

## Gravity: the direction in which tiles move to fill a gap

gravity-none = Sin gravedad
gravity-down = Hacia abajo
gravity-up = Hacia arriba
gravity-left = A la izquierda
gravity-right = A la derecha
gravity-split_vertical = Arriba y abajo
gravity-split_horizontal = A los lados
gravity-squeeze_vertical = A la fila central
gravity-squeeze_horizontal = A la columna central
gravity-shear_horizontal = Arriba van a la izquierda; abajo, a la derecha
gravity-shear_vertical = A la izquierda bajan; a la derecha suben
gravity-shear_horizontal_reversed = Arriba van a la derecha; abajo, a la izquierda
gravity-shear_vertical_reversed = A la izquierda suben; a la derecha bajan
gravity-outward = A las esquinas
gravity-inward = Al centro

## Preset phrases that players send to each other

emote-hello = ¡Hola!
emote-good_luck = ¡Suerte!
emote-wow = ¡Guau!
emote-oops = ¡Uy!
emote-well_played = ¡Bien jugado!
emote-thanks = ¡Gracias!
emote-say = Decir algo

## The home page

home-rivals = Tus rivales
home-continue = Continuar
home-keep-safe = Conserva tus récords aunque pierdas este dispositivo.
home-get-code = Crear código de recuperación
home-no-thanks = No, gracias
home-headline = Busca la pareja. Únela. ¡Pop!
home-pitch = Une fichas iguales con un camino de dos giros como máximo.
home-how-to-play = Cómo jugar
home-enter-code = Usar un código
home-play = Jugar ahora
home-duel = Duelo con un amigo
home-size = Tamaño del tablero
home-playing-as = Juegas como
home-no-sign-up = Sin registrarte.
home-choose-name = Elegir nombre
home-more = Más formas de jugar
home-start = Empezar
home-quick-duel = Duelo rápido
home-quick-race = Carrera rápida
home-room = Sala a medida
home-room-detail = Duelo, carrera o cooperativo para 2–6 jugadores o bots.
home-create = Crear la sala
home-contest = Crear un torneo
home-contest-detail = Un solo código para toda la clase, la fiesta o el auditorio.
home-own-contests = Tus torneos
home-public-contests = Torneos públicos
home-open = Abrir
home-editor = Editor de tableros
home-replay = Ver la repetición
home-ranking = Ranking de hoy
home-practise = Repetir, sin ranking
home-tomorrow = Próximo tablero: { $time }
home-daily-open = Aún sin jugar hoy
home-daily-begun = En curso
home-have-code = ¿Tienes un código?
home-code = Código o enlace
home-no-such-code = No hay salas ni torneos con este código.
home-code-needs-member = Este código es de una sala o un torneo. Funcionará cuando seas miembro del sitio.
home-join = Entrar
home-watch = Mirar
home-public-rooms = Salas públicas
home-no-rooms = Ahora no hay salas públicas.
home-open-public = Crear una sala pública
home-in-play = En juego
home-loading = Buscando salas…

## The daily board

daily-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-title = Mahjong Connect diario { $date }
daily-cleared = Despejado en { $time }
daily-cleared-unranked = Despejado en { $time } (sin ranking)
daily-copy = Copiar resultado
daily-closed = ¡No vale espiar!
daily-closed-detail = Este es el tablero de hoy. Podrás verlo después de jugarlo, o mañana.
daily-play = Jugar el tablero de hoy

## Unfinished games that wait for the player

held-seats-title = Partidas pendientes
held-seats-all = Todas las pendientes ({ $count })
held-seats-resume = Continuar
held-seats-back = Volver
held-seats-hold = Tienes { $time } para volver
held-seats-clock = Reloj en marcha: { $time }
held-seats-starting = Está empezando
held-seats-elsewhere = Abierta en otra pestaña
held-seats-wanted = Te están esperando
held-seats-kept = Tu lugar está reservado
held-seats-none = No tienes partidas pendientes.
held-seats-dismiss = Abandonar esta partida
held-seats-dismiss-detail = No podrás volver a esta partida.

## When a player has too many rooms open

open-room-too-many-rooms = Demasiadas partidas pendientes
open-room-finish-one = Termina o abandona una partida antes de empezar otra.
open-room-oldest = Ir a la más antigua

## Changing one's name

rename-title = Cambia tu nombre
rename-name = Tu nombre
rename-save = Guardar
rename-bad-name = El nombre debe tener de 1 a 24 caracteres visibles.

## A room's settings

settings-mode = Modo
settings-seats = Jugadores
settings-teams = Equipos
settings-no-teams = Ninguno
settings-team-count = { $count } equipos
settings-board = Tablero
settings-own-shape = Forma propia
settings-tiles =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
settings-gravity = Gravedad
settings-time = Tiempo
settings-standard-time = Normal
settings-edge-paths = Los caminos pueden rodear el borde
settings-no-edge-paths = Sin rodear el borde
settings-items = Objetos
settings-specials = Fichas especiales: hielo, piedras, tapas y relojes
settings-specials-short = Fichas especiales
settings-listed = Cualquiera puede encontrarla y entrar
settings-bots = Admitir programas hechos por jugadores
settings-bots-welcome = Admite programas
settings-public = Pública

## Sharing a link

share-link = Enlace
share-copy-link = Copiar enlace
share-button = Compartir
share-only-here = Esta dirección solo funciona en este dispositivo. Para invitar a otras personas, abre el juego en una dirección a la que tengan acceso.
share-qr-code = Código QR del enlace

## A room

room-ghost-race = Carrera fantasma
room-same-deal = Repetir tablero
room-away = Ausente
room-left = por unir
room-not-sent = No se envió: no hay conexión.
room-you = Tú
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = Entrando en la sala…
room-notice-vanished = Esta sala ya no existe
room-notice-vanished-detail = Una sala se cierra cuando todos salen o cuando la cierra un administrador. Revisa el código o empieza otra partida.
room-notice-taken-over = Estás jugando en otra parte
room-notice-taken-over-detail = Tu partida pasó a otra pestaña u otro dispositivo.
room-notice-take-back = Jugar aquí

## A room: waiting for a quick match's opponent

room-waiting-found = ¡Ya tienes oponente!
room-waiting-arriving = Esperando a que entre tu oponente…
room-waiting-missed = Partida cancelada
room-waiting-missed-detail = La partida no empezó, así que tu rating no cambia.
room-waiting-search = Buscar otra partida

## A room: people who watch

watchers-watching = Estás mirando.
watchers-removed = El anfitrión te expulsó, así que solo puedes mirar.
watchers-full = La sala está llena, así que estás mirando. Te ofreceremos el próximo lugar libre.
watchers-under-way = La partida ya empezó. Te ofreceremos el próximo lugar libre.
watchers-free = Hay un lugar libre para ti.
watchers-sits-out = Esta partida empezó sin ti. Tienes lugar en la siguiente.
watchers-take-seat = Entrar a jugar
watchers-waits = { $name } espera un lugar
watchers-was-removed = Se expulsó a { $name }
watchers-someone = Alguien
watchers-admit = Readmitir

## A room: leaving the page during a game

stepping-away-title = ¿Salir de la página en plena partida?
stepping-away-held =
    { $seconds ->
        [one] La partida sigue sin ti. Quedarás fuera si no vuelves en { $seconds } segundo.
       *[other] La partida sigue sin ti. Quedarás fuera si no vuelves en { $seconds } segundos.
    }
stepping-away-running = El reloj sigue corriendo mientras no estás.
stepping-away-stay = Seguir jugando
stepping-away-go = Salir de la página

## A room: why a game is not ranked or rated

uncounted-custom_settings = Sin ranking: se cambiaron las reglas.
uncounted-known_deal = Sin ranking: este tablero ya se conocía.
uncounted-paused = Sin ranking: la partida se pausó.
uncounted-interrupted = No cuenta: el servidor se reinició o tuvo problemas.
uncounted-too_fast = Sin ranking: jugadas demasiado rápidas para una persona.
uncounted-rematch = Sin rating: solo cuenta la primera partida de cada encuentro.
uncounted-bot = Sin rating: tu oponente no es una persona.

## The lobby, where players gather before a game

lobby-invite = Invita a un amigo
lobby-invite-detail = Quien abra el enlace tendrá un lugar.
lobby-code = Código de sala
lobby-pick-side = Elige tu equipo
lobby-side-is-full = Debe haber al menos un jugador en otro equipo.
lobby-players = Jugadores
lobby-you = Tú
lobby-host = Anfitrión
lobby-bot = Bot
lobby-is-ready = Todo listo
lobby-not-ready = Preparándose
lobby-away = Ausente
lobby-free-seat = Lugar libre
lobby-remove = Expulsar a { $name }
lobby-remove-detail = Solo podrá mirar hasta que le permitas volver.
lobby-remove-action = Expulsar
lobby-cannot-remove = No se puede expulsar a ese jugador.
lobby-add-bot = Añadir un bot
lobby-change = Cambiar
lobby-settings = Ajustes de la sala
lobby-apply = Aplicar
lobby-ready = ¡Todo listo!
lobby-unready = Todavía no
lobby-start = Empezar ya
lobby-leave = Salir
lobby-seats-free =
    { $free ->
        [one] Falta { $free } jugador…
       *[other] Faltan { $free } jugadores…
    }
lobby-your-turn = La partida empieza cuando todos estén listos.
lobby-others-turn = Esperando a los demás…

## A game: the cover over the board, before the start and during a pause

curtain-go = ¡Ya!
curtain-paused = En pausa
curtain-waits = El tablero estará oculto hasta que siga la partida.
curtain-unranked = Una partida pausada no cuenta para el ranking.
curtain-halted = Esperando a un jugador
curtain-our-fault = El servidor tiene problemas y un jugador no puede conectarse. El reloj está detenido.
curtain-if-too-long = Si tarda demasiado, la partida terminará sin cambiar el rating de nadie.
curtain-resume = Reanudar
curtain-level-goal = Cada unión suma tiempo al reloj.
curtain-ghost-goal = Compite con una partida grabada en el mismo tablero.
curtain-items = Los combos dan objetos.
curtain-items-and-aim = { curtain-items } Toca a un oponente para apuntarle.
curtain-together = Los puntos de tu equipo se suman.
curtain-for-all = Quien termine primero gana para su equipo.
curtain-help = Usa un objeto en alguien de tu equipo para despejarle una pareja.
curtain-equals = Mantén presionada una ficha para ver sus parejas.

## A game: notes on the buttons that help

game-aid-check-help = ¿Aún se puede despejar el tablero sin mezclar?
game-aid-rewind-help = Volver al último punto en que el tablero se podía despejar
game-aid-unranked = sin ranking

## A game: links made in quick succession

game-combo = Combo

## A game: the line that says what has just happened

commentary-dead = No había uniones posibles: las fichas se mezclaron gratis.
commentary-shuffled = { $name } mezcló las fichas.
commentary-hinted = { $name } usó una pista.
commentary-undone =
    { $steps ->
        [one] Retrocediste { $steps } jugada.
       *[other] Retrocediste { $steps } jugadas.
    }
commentary-earned = ¡{ $item }! { $effect }
commentary-used = { $name } usó { $item }.
commentary-you-used = Usaste { $item }.
commentary-you-sent = Lanzaste { $item } a { $target }.
commentary-you-helped = Le despejaste una pareja a { $partner }.
commentary-you-are-out = Quedaste fuera de la partida.
commentary-sent = { $name } lanzó { $item } a { $target }.
commentary-hit = ¡{ $name } te lanzó { $item }!
commentary-helped = { $name } le despejó una pareja a { $partner }.
commentary-helped-you = ¡{ $name } te despejó una pareja!
commentary-out-resigned = { $name } se rindió.
commentary-out-disconnected = { $name } perdió la conexión.
commentary-out-idle = { $name } queda fuera por no unir a tiempo.

## A game: whether the board can still be cleared

check-verdict-clearable = El tablero aún se puede despejar.
check-verdict-not_clearable = El tablero no tiene salida. Usa Revertir.
check-verdict-unknown = El tablero es demasiado complejo para revisarlo.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Fantasma
ghost-ahead = ganas por { $tiles }
ghost-behind = pierdes por { $tiles }

## A game: the level's card

game-level-taken = Tu tiempo y el límite para estas estrellas

## A game: the menu

menu-title = Menú
game-notice-in-menu = Hay un aviso nuevo en el menú.
room-game-starting = ¡Empieza tu partida!
menu-running = El reloj sigue corriendo.
menu-challenge-after-game = { rivals-challenges-you } (responde tras esta partida)
menu-rename = Cambiar mi nombre
menu-invite = Copiar enlace para mirar
menu-restart = Empezar de nuevo
menu-restart-detail = Esta partida quedará sin terminar.
menu-resign = Rendirse
menu-resign-detail = No podrás volver a esta partida.
menu-later = Terminar más tarde
menu-later-detail = La partida te esperará, pero al pausarla no contará para el ranking.
menu-leave = Salir de la sala
menu-leave-detail = Salir ahora cuenta como rendirse.

## A game: each player's card

seat-points = puntos
seat-out = Fuera
seat-wins = Partidas ganadas
seat-aim = Apuntar los objetos a { $name }
seat-help = Ayudar a { $name } con objetos
seat-watch = Mirar a { $name }

## A game: the status line

status-no-edges = Sin rodear el borde
status-idle = ¡Une en { $seconds } s o quedas fuera!
status-unranked = Sin ranking
status-unrated = Sin rating

## A game: moves and hints

table-beaten = { $name } unió esa pareja antes.
table-hint = Pista: { $first }, y { $second }

## A game: the clock

timer-time-left = Tiempo restante
timer-penalty = Se suma a tu tiempo
timer-low =
    { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }

## A game: the item button

tool-item = Objeto

## A game: the toolbar of someone who watches

toolbar-watching = Mirando
toolbar-watching-seat = Mirando a { $name }

## The result of a game

result-cleared = ¡Despejado!
result-level-cleared = ¡Nivel { $level } superado!
result-together = ¡Despejado en equipo!
result-time-up = Se acabó el tiempo
result-gave-up = Fin de la partida
result-draw = Empate
result-you-win = ¡Ganaste!
result-your-team-wins = ¡Gana tu equipo!
result-you-share = ¡Compartes el primer puesto!
result-wins = Gana { $name }
result-share = { $names } comparten el primer puesto
result-penalties = incluye { $seconds } s de penalización
result-place = Puesto { $place }
result-left = Salió de la sala
result-wants-rematch = Quiere la revancha
result-name-wants-rematch = { $name } quiere la revancha
result-sat-out = No jugó esta partida
result-joined = Acaba de entrar
result-rating = Rating
result-flagged = Esta partida parece demasiado rápida y constante para una persona. No entrará en el ranking hasta que la revise un administrador.
result-new-best = ¡Nuevo récord personal!
result-best = Tu récord sigue siendo { $result }
result-rank = N.º { $rank } de { $total }
result-beat-ghost = ¡Le ganaste al fantasma por { $seconds } s!
result-lost-to-ghost = El fantasma ganó por { $seconds } s.
result-against = Contra { $name }
result-only-practice = Fue solo práctica
result-first-try-counts = Contra { $name } solo cuenta tu primer intento.
result-next-star = Despéjalo en { $time } o menos para ganar otra estrella.
result-campaign-done = Ese era el último nivel. ¡Bravo!
result-next-chapter = Próximo capítulo: { $chapter }
result-relax = Probar sin reloj
result-more-stars-with-clock = Juega con reloj para ganar más estrellas.
feat-perfect = ¡Combo perfecto!
feat-best = ¡Nuevo récord!
feat-chapter = ¡Fin de capítulo!
result-again = Jugar otra vez
result-retry = Reintentar
result-practise = Practicar este tablero
result-new-board = Nuevo tablero
result-race-ghost = Competir con el fantasma
result-next-level = Siguiente nivel
result-levels = Todos los niveles
result-rematch = Revancha
result-unrated-rematch = Revancha sin rating
result-start-without = Empezar sin los ausentes
result-waiting = Esperando a los demás…
result-invite = Invitar a alguien más
result-lobby = Cambiar los ajustes
result-search = Buscar otra partida
result-replay = Ver
result-home = Inicio

## Quick match

quick-title = Partida{"\u00A0"}rápida: { $mode }
quick-state-connecting = Conectando…
quick-state-reconnecting = Conexión perdida. Reconectando…
quick-state-searching = Buscando oponente…
quick-held = Faltaste a tu última partida, así que la búsqueda empieza en { $time }.
quick-rating = Rating { $rating }
quick-bot-offer = Nadie más está buscando. Sigue esperando o juega contra un bot (sin rating):
quick-meet-bots = Emparejarme también con programas hechos por jugadores (sin rating)
quick-cancel = Cancelar
quick-stopped = Esta búsqueda se detuvo
quick-elsewhere = Estás buscando en otra pestaña.

## The map of levels

levels-title = Niveles
chapter-basics = Primeros pasos
chapter-gravity = En movimiento
chapter-shapes = La galería
chapter-walls = Ladrillo a ladrillo
chapter-fenced = Sin rodeos
chapter-ice = Rompe el hielo
chapter-stones = Piedras en el camino
chapter-covers = A escondidas
chapter-clocks = Contra el reloj
chapter-mixed = De todo un poco
chapter-summit = Hacia la cumbre
levels-chapter-done = Completado
levels-relaxed = Con calma: jugar sin reloj
levels-no-clock = Sin reloj
levels-relaxed-detail = Tómate tu tiempo. Las pistas son gratis y, si ganas, desbloqueas el siguiente nivel.
levels-play = Jugar el nivel { $level }
levels-resume = Continuar el nivel { $level }
levels-locked = Bloqueado
levels-opens-after = Supera el nivel { $level } para desbloquear este.
levels-any-win = Ganar
levels-best = Tu récord: { $time }
levels-bonus = Cada unión suma 2 segundos al reloj.

## How to play

guide-title = Cómo jugar
guide-rule = Elige dos fichas iguales. Desaparecen si las une un camino libre con dos giros como máximo. Despeja el tablero para ganar.
guide-straight = Línea recta
guide-one-corner = Un giro
guide-two-corners = Dos giros
guide-round-the-edge = Rodeando el borde
guide-dead = Todos los tableros se pueden despejar. Si no hay uniones posibles, las fichas se mezclan gratis.
guide-modes = Modos
guide-equals = En una partida casual, mantén presionada una ficha o haz clic derecho en ella para ver sus parejas.
guide-scoring = Puntuación
guide-points = Cada unión da 10 puntos. Haz otra en menos de 3 segundos para encadenar un combo. Cada unión del combo da 2 puntos más que la anterior, hasta 20.
guide-penalties = Los rankings se ordenan por tiempo. Una pista suma 10 segundos y una mezcla, 15. Una partida pausada no cuenta para el ranking.
guide-classic = En una partida clásica, cada segundo que sobra al despejar un tablero da 10 puntos. Pierdes una vida cuando no hay uniones posibles.
guide-items = Objetos
guide-earning = En una carrera con objetos, ganas uno por cada cuatro uniones de un combo. Puedes guardar hasta tres.
guide-keys = Teclas
guide-move = Moverse
guide-pick = Elegir
guide-first-last = Primera o última ficha
guide-next-match = Siguiente ficha igual
guide-play = Probar un tablero pequeño

## The board editor

editor-title = Editor de tableros
editor-brush = Pincel
editor-brush-tile = Ficha
editor-brush-wall = Muro
editor-brush-empty = Vacío
editor-mirror = Simetría
editor-clear = Vaciar
editor-undo = Deshacer
editor-columns = Columnas
editor-rows = Filas
editor-canvas = Lienzo. Muévete con las flechas, pinta con Enter y mantén Shift para pintar al moverte.
editor-cell = { $content }, fila { $row }, columna { $column }
editor-count = Fichas: { $tiles }
editor-count-odd = { editor-count } (debe ser par)
editor-text = Diseño como texto
editor-legend = ? es una ficha, # un muro y . un hueco. * es hielo, % una piedra, @ una tapa y + un reloj. 0–9 y a–z son figuras fijas. También puedes pegar un mapa de 0 y 1, o celdas de una hoja de cálculo.
editor-which = ¿Qué tablero quieres?
editor-choose-first = Este texto se puede leer de varias formas. Elige una.
editor-read-as = Se leyó como { $board }.
editor-dealt =
    { $tiles ->
        [one] { $tiles } ficha con figura al azar
       *[other] { $tiles } fichas con figuras al azar
    }
editor-fixed =
    { $faces ->
        [one] { $tiles } fichas, { $faces } figura fija
       *[other] { $tiles } fichas, { $faces } figuras fijas
    }
editor-turned = Este tablero es más ancho que alto. En una pantalla vertical, aparecerá girado durante la partida.
editor-too-small = En un teléfono, estas fichas medirán solo { $px } px de ancho. Costará tocarlas.
editor-start = Jugar este tablero

## Leaderboards

leaderboard-title = Ranking
leaderboard-league = Quién compite
leaderboard-people = Personas
leaderboard-bots = Programas
leaderboard-board = Ranking
leaderboard-period = Periodo
leaderboard-date = Fecha ({ $zone })
leaderboard-earlier = Periodo anterior
leaderboard-later = Periodo siguiente
leaderboard-rank = Puesto
leaderboard-player = Jugador
leaderboard-time = Tiempo
leaderboard-rating = Rating
leaderboard-replay = Repetición
leaderboard-replay-of = { $figure }, repetición
leaderboard-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
leaderboard-find-me = Mi puesto
leaderboard-not-listed = Aún no estás en este ranking.
leaderboard-top = Primeros
leaderboard-previous = Anterior
leaderboard-next = Siguiente
leaderboard-empty = Aún no hay nadie en el ranking
leaderboard-empty-board = Despeja un tablero y ocupa el primer puesto.
leaderboard-empty-ladder = Juega una partida rápida contra una persona para tener rating.
leaderboard-empty-bots = No hay programas en este ranking
leaderboard-about-bots = Aquí compiten los programas hechos por jugadores. Pueden jugar a cualquier velocidad.
leaderboard-write-bot = Crear un programa
leaderboard-empty-past = Nadie entró en el ranking en este periodo
leaderboard-play = Jugar ahora

## Leaderboards: periods

period-all = Total
period-month = Mes
period-week = Semana
period-day = Día

## A replay

replay-title = Repetición
replay-action-play = Reproducir
replay-action-pause = Pausar
replay-position = Posición
replay-move = Jugada { $move } de { $total }
replay-hint_used = Pista
replay-mistake = Pareja incorrecta
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = Velocidad
replay-ghost = Competir con el fantasma
replay-same-deal = Jugar este tablero
replay-unranked = El mismo tablero, sin ranking.
replay-score = Puntuación
replay-not-kept = No hay repetición
replay-missing = Esa partida no existe

## A replay: why the board changed

replay-cause-shuffle = Mezcla
replay-cause-dead_board = Mezcla por falta de uniones
replay-cause-undo = Jugada deshecha
replay-cause-item = Objeto usado
replay-cause-pause = Mezcla tras una pausa

## Why a game has no replay

no-replay-no-links = Nadie unió ninguna pareja en esta partida.
no-replay-expired = Este sitio guarda las repeticiones por un tiempo limitado, y esta ya caducó. El resultado sigue contando.

## The link to a game's review

review-link = Análisis

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}s
coach-practice = Práctica
coach-practise = Practicar donde te atascaste

## A game's review

review-missing = Esa partida no existe
review-nothing = No hay nada que analizar
review-result = Ver el resultado
review-replay = Repetición
review-whose = Jugador analizado
review-stalls = Dónde te atascaste
review-stall = Atasco
review-try-them = Toca un tablero para intentarlo de nuevo.
review-stall-of = Tablero { $stall } de { $total }
review-stuck-before = Atasco de { $wait } en la unión{"\u00A0"}{ $link }
review-stuck-at-end = Atasco de { $wait } al final
review-were-open =
    { $open ->
        [1] Había una unión posible: { $shape }.
       *[other] Había { $open } uniones posibles. La más fácil: { $shape }.
    }
review-hinted = Se usó una pista.
review-changed = El tablero cambió en la espera. Estuvo así durante { $stood }.
review-no-stall = Sin atascos
review-no-stall-detail = Ninguna unión tardó mucho más que las otras.
review-jams = La jugada que dejó el tablero sin salida
review-jam = Sin salida
review-jammed = La unión { $link } dejó el tablero sin salida
review-jammed-detail = Tras esa unión, ya no se podía despejar el tablero sin mezclar. Mira cuál habría funcionado.
review-untraced = No se sabe qué dejó el tablero sin salida
review-untraced-detail =
    { $count ->
        [1] Pudo ser la unión { $first }.
       *[other] Pudo ser cualquier unión entre la { $first } y la { $last }.
    }
review-unknown = Demasiado complejo para saber si había salida
review-unknown-detail =
    { $count ->
        [1] No se sabe si el tablero se podía despejar tras la unión { $first }.
       *[other] No se sabe si el tablero se podía despejar tras las uniones { $first } a { $last }.
    }
review-inherited = Ya no había salida antes de la unión{"\u00A0"}{ $link }
review-by-deal = No fue por ninguna unión. El tablero empezó así.
review-by-item-or-deal = No fue por ninguna unión, sino por un objeto o por el reparto inicial.
review-no-jam = Ningún callejón sin salida
review-no-jam-detail = Ninguna de estas uniones dejó el tablero sin salida.
review-blind-spot-in-two_corners = Punto ciego: uniones con dos giros
review-blind-spot-in-round_the_edge = Punto ciego: uniones que rodean el borde
review-blind-spot-in-far_apart = Punto ciego: parejas muy separadas
review-blind-spot-in-left = Punto ciego: la izquierda del tablero
review-blind-spot-in-right = Punto ciego: la derecha del tablero
review-blind-spot-in-top = Punto ciego: la parte de arriba
review-blind-spot-in-bottom = Punto ciego: la parte de abajo
review-blind-spot-in-middle = Punto ciego: el centro del tablero
review-blind-spot-detail = En las últimas partidas fueron el { $open } de las uniones posibles, pero solo el { $taken } de las que hiciste.
review-usual-pace = Tiempo habitual por unión: { $wait }
review-rival-pace = { $name } tardó { $wait }.
review-stalls-cost =
    { $stalls ->
        [1] Un atasco costó { $lost }.
       *[other] { $stalls } atascos costaron { $lost }.
    }
review-links-in-all =
    { $links ->
        [one] { $links } unión en total.
       *[other] { $links } uniones en total.
    }
review-beat-best = { $gap } menos que la segunda mejor partida
review-gap = { $seconds } s
review-behind-best = { $gap } más que el récord personal
review-beat-ghost = { $gap } por delante del fantasma
review-behind-ghost = { $gap } por detrás del fantasma
review-against = Esta partida duró { $own } y la otra, { $other }.
review-pace = Ritmo
review-this-game = Esta partida
review-best = La mejor de las demás
review-ghost = Fantasma
review-position = Posición
review-earlier = Unión anterior
review-later = Unión siguiente
review-deal = El inicio
review-end = El final
review-drag-graph = Arrastra por el gráfico
review-pairs =
    { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }
review-link-of = Unión { $link } de { $total }
review-wait-and-open = Tardó { $wait } · Uniones posibles: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Encuentra la única unión posible.
       *[other] Encuentra una de las { $open } uniones posibles.
    }
stage-blocked = No hay camino entre esas dos. Sigue buscando.
stage-found-in = Encontrada en { $now }. En la partida, en { $before }.
stage-found-late = Encontrada en { $now }
stage-easiest =
    { $open ->
        [1] La única unión: { $shape }.
       *[other] La más fácil de { $open }: { $shape }.
    }
stage-show-me = Mostrar
stage-again = Reintentar
stage-next = Siguiente
stage-skip = Saltar
stage-done = Listo
stage-key-easiest = La más fácil
stage-key-found = Recién encontrada
stage-key-taken = La que se jugó
stage-key-open = También posible
stage-key-jammed = No dejó salida
stage-key-instead = Una unión mejor
stage-no-order = Tras esta unión, el tablero no se podía despejar en ningún orden.

## Practice

practice-about = Estos son los tableros en los que te atascaste hace poco. Encuentra una unión en cada uno.
practice-start =
    { $boards ->
        [one] Practicar { $boards } tablero
       *[other] Practicar { $boards } tableros
    }
practice-nothing = Aún no hay nada que practicar
practice-why-nothing = Cuando te atasques en una partida, ese tablero aparecerá aquí.
practice-play = Jugar una partida
practice-board-of = Tablero { $board } de { $total }
practice-found = Encontraste { $found } de { $total }
practice-times = Tardaste { $now }. En tus partidas, esos tableros te llevaron { $before }.
practice-come-back = La próxima vez, estos tableros saldrán primero.
practice-again = Otra ronda

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Tus puntos ciegos
blind-spots-too-early = Juega algunas partidas más para ver tus puntos ciegos.
blind-spots-progress = Uniones contadas hasta ahora
blind-spots-none = No se encontraron puntos ciegos.
blind-spots-basis =
    { $games ->
        [1] Según { $choices } uniones de una partida reciente.
       *[other] Según { $choices } uniones de { $games } partidas recientes.
    }
blind-spots-open = De las uniones posibles
blind-spots-taken = De tus uniones

## Blind spots: the kinds of link

kind-name-two_corners = Uniones con dos giros
kind-name-round_the_edge = Uniones que rodean el borde
kind-name-far_apart = Parejas muy separadas
kind-name-left = La izquierda del tablero
kind-name-right = La derecha del tablero
kind-name-top = La parte de arriba
kind-name-bottom = La parte de abajo
kind-name-middle = El centro del tablero

## Blind spots: advice for each kind of link

kind-advice-two_corners = Busca una fila o columna vacía y compara todas las fichas que tiene al lado.
kind-advice-round_the_edge = Recorre cada borde. Dos fichas iguales del mismo borde siempre se pueden unir.
kind-advice-far_apart = Cuando se abra una fila o columna, mira el otro extremo.
kind-advice-left = Si no encuentras ninguna unión, mira ahí primero.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] en línea recta
        [1] con un giro
       *[2] con dos giros
    }
shape-neighbours = dos fichas juntas
shape-round-the-edge = { $shape }, rodeando el borde
shape-far-apart = { $shape }, a gran distancia

## A player's profile

profile-missing = Ese jugador no existe
profile-since = Desde el { $date }
profile-bests = Récords y ratings
profile-rank = N.º { $rank } de { $total }
profile-progress = Evolución
profile-board = Ranking
profile-best-so-far = Récord hasta la fecha
profile-recent-runs = Partidas recientes
profile-rating = Rating
profile-times-plot = El récord pasó de { $first } a { $best }.
profile-rating-plot = El rating pasó de { $first } a { $last }. El máximo fue { $peak }.
profile-no-games = Aún no hay partidas
profile-no-public-games = No hay partidas públicas
profile-play = Buscar partida
profile-erase = Eliminar mi jugador

## A profile: the list of games

history-games = Partidas
history-only-public = Solo ves sus partidas públicas y aquellas en las que también jugaste tú.
history-mode = Modo
history-all-modes = Todos los modos
history-rival = Con quién
history-anyone = Cualquiera
history-you = Tú
history-stranger = Otro jugador
history-more = Mostrar más
history-no-match = No hay partidas con estos filtros
history-result-won = Victoria
history-result-drawn = Empate
history-flagged = En revisión
history-not-cleared = Sin despejar
history-download = Descargar todo

## A profile: devices, the recovery code and rivals

account-signed-on = Inicia sesión con { $provider } para recuperar este jugador en cualquier dispositivo.
account-devices = Tus dispositivos
account-devices-detail = No hay contraseña. Cada dispositivo vinculado mantiene la sesión abierta.
account-this-device = Este dispositivo
account-last-used = Último uso: { $when }
account-link = Usar en otro dispositivo
account-link-detail = Escanea esto con el otro dispositivo, o abre allí tu perfil y elige “Usar un código”. Quien use este código podrá jugar en tu nombre.
account-linked = Vinculado: { $label }
account-disconnect = Desconectar
account-disconnect-title = ¿Desconectar esta cuenta?
account-disconnect-detail = Ya no podrás iniciar sesión con esta cuenta. Tus dispositivos seguirán vinculados y podrás volver a conectarla desde cualquiera de ellos.
account-sign-out = Cerrar sesión
account-sign-out-title = ¿Cerrar sesión aquí?
account-sign-out-detail = Para volver, necesitarás otro de tus dispositivos o tu código de recuperación.
account-sign-out-last = Este es tu único dispositivo y no tienes código de recuperación. No podrás recuperar este jugador.
account-recovery = Código de recuperación
account-no-recovery = No tienes código de recuperación. Con uno, podrás recuperar tu jugador si pierdes todos tus dispositivos.
account-has-recovery = Tu código de recuperación es del { $date }.
account-rivals = Rivales
account-show-me = Mostrar a mis rivales si estoy en línea
account-list-them = Ver a mis rivales en el inicio
account-tally =
    { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $drawn ->
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
account-block = Bloquear
account-block-title = ¿Bloquear a { $name }?
account-block-detail = No podrá retarte ni ver si estás en línea. Tampoco será tu oponente en las partidas rápidas.
account-is-blocked = Bloqueo activo
account-unblock = Desbloquear

## A profile: removing a device from the player

cut-off-button = Quitar
cut-off-title = ¿Quitar { $label }?
cut-off-detail = Su sesión se cerrará de inmediato, incluso en plena partida.
cut-off-keep-linked =
    { $count ->
        [1] Conservar el dispositivo que vinculó
       *[other] Conservar los { $count } dispositivos que vinculó
    }
cut-off-ends = Esto también dejará de funcionar
cut-off-linked-device = { $label } (último uso: { $when })
cut-off-link-codes =
    { $devices ->
        [1] Los códigos de vinculación creados en ese dispositivo
       *[other] Los códigos de vinculación creados en esos dispositivos
    }
cut-off-code-ends = Tu código de recuperación del { $date }
cut-off-account-ends = La conexión con tu cuenta de { $provider }. Puedes volver a conectarla iniciando sesión aquí.
cut-off-stays = Esto seguirá funcionando
cut-off-code-stays = Tu código de recuperación del { $date } se mantiene. Quien lo conozca podrá volver a entrar hasta que lo reemplaces.
cut-off-account-stays = La conexión con tu cuenta de { $provider } se mantiene. Quien tenga acceso a esa cuenta podrá volver a entrar hasta que la desconectes.
cut-off-unknown-device = Un dispositivo anterior
cut-off-already-gone = Ese dispositivo ya se quitó.
cut-off-done = Se quitó { $label }
cut-off-no-code = Ya no tienes código de recuperación. Con uno, podrás volver a entrar si pierdes todos tus dispositivos.
cut-off-new-code = Crear otro código de recuperación
cut-off-not-now = Ahora no

## Downloading one's games, and erasing one's player

own-data-erase-title = ¿Eliminar a { $name }?
own-data-erase-detail = Tu nombre, récords, ratings, estrellas y partidas en solitario se eliminarán para siempre. Las partidas con otras personas se conservarán sin tu nombre.
own-data-erase-action = Eliminar para siempre
own-data-erased = Tu jugador se eliminó.
download-started = Descarga iniciada.

## Linking a device, and switching to another player

devices-switch-title = ¿Jugar como { $name }?
devices-no-player-yet = Continúa solo si eres tú. Tus partidas en este dispositivo contarán para ese jugador.
devices-no-records = Este dispositivo olvidará a { $name }, que aún no ha terminado ninguna partida.
devices-has-records = Este dispositivo olvidará a { $name }. Sus partidas y récords no se transfieren. Para recuperarlos, necesitarás otro dispositivo vinculado o un código de recuperación.
devices-save-first = Crear antes un código de recuperación
devices-switch-action = Cambiar
devices-yes = Soy yo
devices-already = Ya eres { $name }.
devices-welcome = ¡Hola de nuevo, { $name }!
devices-dead-link = Este enlace ya no funciona.
devices-enter-code = Usar un código
devices-enter-detail = Escribe un código de vinculación de un dispositivo en el que ya juegues, o tu código de recuperación.
devices-code = Código de vinculación o de recuperación
devices-go = Continuar
devices-malformed = Un código de vinculación tiene 10 letras y números, y uno de recuperación, 24. Nunca llevan A, E, I, O, U, B, L, N, S, Z, 0 ni 1.
devices-wrong = Ese código es incorrecto, ya se usó o caducó.
devices-too-many-guesses = Llegaron demasiados códigos de vinculación incorrectos desde esta red. Inténtalo en diez minutos o usa tu código de recuperación.
devices-good-for = Un solo uso. Caduca en { $time }
devices-expired = Este código caducó.
devices-new-code = Nuevo código
devices-recovery = Tu código de recuperación
devices-recovery-detail = Anótalo o haz una captura de pantalla, porque no se volverá a mostrar. Quien lo tenga podrá jugar como { $name } en cualquier dispositivo.
devices-recovery-use = Para usarlo, abre { $site }, ve a tu perfil y elige “Usar un código”.
devices-replace-title = ¿Reemplazar tu código de recuperación?
devices-replace-detail = Ya tienes un código de recuperación, quizá creado en otro dispositivo. Si lo reemplazas, dejará de funcionar.
devices-replace = Reemplazar
devices-copy = Copiar
devices-saved = Ya lo guardé

## Signing in with an account of a school or a company

provider-sign-on = Iniciar sesión con { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = Vas ganando { $won }–{ $lost }
rivals-trail = Vas perdiendo { $won }–{ $lost }
rivals-level = Empate { $won }–{ $lost }
rivals-together =
    { $games ->
        [one] { $games } partida en equipo
       *[other] { $games } partidas en equipo
    }
rivals-here = En línea
rivals-challenge = Retar
rivals-challenge-name = Retar a { $name }
rivals-send-run = Enviar como reto
rivals-send-instead = Enviar una partida grabada
rivals-live-instead = Invitar a jugar ahora
rivals-run-detail = Envía una de tus partidas contrarreloj. { $name } podrá competir con tu fantasma en el mismo tablero cuando quiera.
rivals-new-run = Jugar otra contrarreloj
rivals-send = Enviar
rivals-send-to = Enviar a { $name }
rivals-sent = Enviado
rivals-link-detail = Quien abra este enlace competirá con tu fantasma en el mismo tablero. Verá el resultado, y tú también.
rivals-cannot = No puedes retar a este jugador.
rivals-cannot-answer = No puedes responder a este reto.
rivals-over = Este reto ya no está abierto.
rivals-too-many = Demasiados retos. Espera unos minutos.
rivals-challenges-you = { $name } te lanza un reto
rivals-sent-you-run = { $name } te reta a superar su partida
rivals-waiting-for = Esperando a { $name }…
rivals-played-your-run = { $name } jugó tu reto
rivals-declined-by = { $name } no puede jugar ahora
rivals-no-answer-from = { $name } no respondió
rivals-to-beat = Tiempo a batir: { $time }
rivals-result-won = ¡Ganaste!
rivals-result-lost = Perdiste
rivals-result-drawn = Empate
rivals-play = Jugar
rivals-see = Ver
rivals-decline = Rechazar
rivals-withdraw = Retirar
rivals-later = Más tarde
rivals-state-declined = Rechazado
rivals-state-withdrawn = Retirado
rivals-state-expired = Caducado
rivals-counts-as-loss = Solo cuenta tu primer intento, así que es una derrota contra { $name }.
rivals-sent-runs = Retos enviados
rivals-as-link = Enlace para cualquiera
rivals-waiting-for-answer = Aún sin jugar

## A challenge's page

challenge-missing = Reto no encontrado
challenge-missing-detail = Ya terminó o era para otra persona.
challenge-open-for = Caduca en { $time }
challenge-beat-it = ¿Puedes ganarle a { $name }?
challenge-run-rules = Une fichas iguales con un camino de dos giros como máximo. Tendrás el mismo tablero y solo cuenta tu primer intento.
challenge-sent-to = Enviado a { $name }
challenge-will-hear = Verás el resultado cuando haya jugado.
challenge-your-link = El enlace de tu reto
challenge-accepted = Reto aceptado
challenge-to-room = Ir a la partida
challenge-declined = Reto rechazado
challenge-withdrawn = Reto retirado
challenge-expired = Este reto caducó
challenge-wins = Gana { $name }
challenge-not-cleared = Sin despejar
challenge-not-yet = Aún sin terminar
challenge-replay = Repetición
challenge-again = Volver a retar
challenge-home = Inicio

## A contest, in lists and headings

contest-summary-round = Ronda { $round }
contest-summary-round-of = Ronda { $round } de { $rounds }
contest-summary-after-round = Tras la ronda { $round } de { $rounds }
contest-summary-arena-duel = Duelo de arena
contest-summary-arena-on = Arena en curso
contest-summary-not-started = Aún sin empezar
contest-summary-starts = Empieza: { $when }
contest-summary-finished = Terminado
contest-summary-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }

## A contest's pages

contest-missing = No hay ningún torneo con este código
contest-missing-detail = Compara tu código con el de la pantalla grande.
contest-code = Código del torneo
contest-code-is = Código del torneo: { $code }
contest-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
contest-arena = Arena
contest-minutes = { $minutes } min
contest-rounds-rule = Todos compiten con el mismo tablero. Ganas 1 punto, y 1 más por cada jugador que superes.
contest-arena-rule = Juega un duelo tras otro hasta que se acabe el tiempo. Ganar da 2 puntos y empatar, 1. Tras dos victorias seguidas, los puntos se duplican. Un empate sin ninguna unión no da nada.
contest-your-round = ¡Empieza tu ronda!
contest-starts-in = Empieza en { $time }
contest-time-left = Tiempo restante
contest-counting = Contando los puntos…
contest-finished-of =
    { $finished ->
        [one] Terminó { $finished } de { $total }
       *[other] Terminaron { $finished } de { $total }
    }
contest-duelling = { $count } en duelos
contest-standings = Clasificación
contest-final-standings = Clasificación final
contest-all-standings = Ver todos ({ $total })
contest-doubled = En racha: puntos dobles
contest-up = Sube { $places }
contest-down = Baja { $places }
contest-big-screen = Pantalla grande
contest-previous = Página anterior
contest-next = Página siguiente
contest-nobody = No hay nadie.

## A contest: why a player is not playing

absence-on_break = Descansando
absence-missed_duel = Ausente
absence-left = Se fue
absence-removed = Expulsión
absence-invited = Sin abrir

## A contest: the form that creates one

new-contest-title = Crear un torneo
new-contest-pitch = Muestra un código en una pantalla grande y todos entran desde su teléfono.
new-contest-name = Nombre
new-contest-default-name = Copa Mahjong Connect
new-contest-format = Formato
new-contest-format-rounds = Rondas
new-contest-format-arena = Arena
new-contest-format-homework = Tarea
new-contest-same-class = Tus últimos jugadores ya están en la lista. Lo verán en su página de inicio.
new-contest-round-count = Número de rondas
new-contest-duration = Duración
new-contest-scheduled = Empezar automáticamente a una hora fija
new-contest-starts-at = Hora de inicio
new-contest-listed = Mostrar en la página de inicio
new-contest-create = Crear el torneo
new-contest-bad-name = El nombre debe tener de 1 a 60 caracteres visibles. El torneo debe empezar en los próximos 30 días.
new-contest-too-many = Has creado demasiados torneos. Termina uno que ya no necesites o espera un minuto.

## A contest: the organiser's controls

organiser-controls = Tú organizas este torneo
organiser-start-round = Empezar la ronda { $round }
organiser-start-arena = Empezar la arena
organiser-end-round = Terminar la ronda
organiser-end-round-detail = Quienes no hayan terminado se clasifican según las fichas que les queden. Si la cuenta regresiva sigue en marcha, la ronda se cancela y puedes empezarla de nuevo.
organiser-end = Terminar el torneo
organiser-end-detail = Las partidas sin terminar se puntúan tal como están y la clasificación pasa a ser definitiva.
organiser-came =
    { $came ->
        [one] { $came } de { $seated } ya tiene su tablero
       *[other] { $came } de { $seated } ya tienen su tablero
    }
organiser-lock = No admitir más jugadores
organiser-open-screen = Abrir la pantalla grande
organiser-download = Descargar los resultados
organiser-again = Repetir con esta clase
organiser-invite = Invitar a jugar
organiser-invite-with = Invitar a jugar: { $code }
organiser-other-device = Usar otro dispositivo
organiser-screen-title = La pantalla grande en un portátil
organiser-screen-detail = Escribe esta dirección en cualquier navegador. Muestra todo menos el tablero del líder, que solo puedes ver tú.
organiser-key-title = Controla el torneo desde otro dispositivo
organiser-key-detail = Escanea tu código de vinculación con un teléfono o envía su enlace a un portátil. Ese dispositivo iniciará tu sesión y podrá mostrar el tablero del líder. Cualquiera que escanee el código podrá hacer lo mismo, así que no lo proyectes.
organiser-show-key = Código de vinculación
organiser-players = Jugadores
organiser-search = Buscar un nombre o número
organiser-hidden = Nombre oculto
organiser-suspended = En suspensión
organiser-hide = Ocultar este nombre
organiser-unhide = Mostrar este nombre
organiser-hide-detail = Mientras su nombre esté oculto, aparecerá como { $name }.
organiser-remove = Expulsar del torneo
organiser-let-back = Readmitir
organiser-remove-detail = Saldrá de su partida y de la clasificación hasta que le permitas volver.

## A contest: a player's page

contestant-join = Entrar
contestant-join-title = Entra en el torneo
contestant-play-too = Jugar también
contestant-left-title = Saliste del torneo
contestant-name-shown = Todos verán este nombre en la pantalla grande.
contestant-organiser-plays = Mientras juegas, la pantalla grande no puede mostrar el tablero del líder.
contestant-cannot-join = No puedes entrar
contestant-over = Gracias por venir
contestant-you-are-in = ¡Ya estás dentro!
contestant-hidden-as = La organización ocultó tu nombre. Apareces como { $name }.
contestant-stay = Deja esta página abierta. Tu tablero aparecerá automáticamente.
contestant-round-is-on = La ronda { $round } ya empezó. Jugarás en la siguiente.
contestant-last-round-is-on = La última ronda ya empezó, así que no queda ninguna para ti.
contestant-cleared = ¡Despejado!
contestant-not-cleared = Tu ronda terminó
contestant-others-play = Recibirás tus puntos al final de la ronda.
contestant-out-of = de { $total }
contestant-in-round = Ronda { $round }: { $how }
contestant-sat-out = no jugaste
contestant-behind =
    { $points ->
        [one] A { $points } punto de { $name }
       *[other] A { $points } puntos de { $name }
    }
contestant-leading = ¡Nadie te supera!
contestant-next-round = La próxima ronda se abrirá aquí automáticamente.
contestant-replay = Repetición
contestant-home = Inicio
contestant-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } · { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    } · { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
contestant-pairing = Buscándote oponente…
contestant-waiting-for-players = No hay nadie más. Tendrás oponente cuando llegue alguien.
contestant-waiting-for-free_player = Los demás están en duelos. Tendrás oponente cuando termine uno.
contestant-waiting-for-other_rival = Solo está libre tu último oponente. Jugarás cuando termine otro duelo.
contestant-break-after-duel = Descansar tras este duelo
contestant-empty-draw = Nadie unió ninguna pareja, así que este empate no da puntos.
contestant-on-break = Estás descansando y no se te asignará oponente.
contestant-missed-duel = Faltaste a tu último duelo, así que ahora descansas.
contestant-take-break = Descansar
contestant-come-back = Volver a jugar
contestant-leave = Salir del torneo
contestant-leave-detail = Conservas tus puntos y puedes volver mientras dure el torneo.

## A contest: how the player's last duel ended

duel-result-won = Ganaste tu último duelo
duel-result-drawn = Empataste tu último duelo
duel-result-lost = Perdiste tu último duelo

## A contest: the big screen

big-screen-scan = Escanea para entrar
big-screen-or-go-to = o escribe el código en
big-screen-join-at = Entra en
big-screen-waiting = Esperando jugadores…
big-screen-more = y { $count } más
big-screen-get-ready = ¡Mira tu teléfono!
big-screen-leaders = A la cabeza
big-screen-left =
    { $tiles ->
        [one] Queda { $tiles }
       *[other] Quedan { $tiles }
    }
big-screen-live = En vivo
big-screen-next-board = Esperando el próximo tablero…
big-screen-no-results = Nadie sumó puntos.
big-screen-full-screen = Pantalla completa
big-screen-back = Volver al torneo

## Pages for visitors who are not members, or are suspended

door-members-only = Este sitio es solo para miembros
door-ask = Pide un enlace de invitación a un administrador.
door-sign-on-or-ask = Inicia sesión o pide un enlace de invitación a un administrador.
door-have-invitation = Tengo una invitación
door-member-elsewhere = ¿Ya eres miembro en otro dispositivo? Crea allí un código de vinculación desde tu perfil.
door-enter-code = Usar un código
door-game = Mahjong Connect
door-invited = Te invitaron a { $site }
door-pick-name = Elige el nombre que verán los demás.
door-link = Enlace de invitación
door-name = Tu nombre
door-join = Entrar
door-dead = Este enlace está incompleto, caducó, se agotó o se anuló. Pide otro.
door-dead-title = Este enlace no funciona
door-already-in = Ya eres miembro, { $name }.
door-become-admin = Hazte administrador
door-admin-detail = Este enlace funciona una sola vez. Quien lo use será administrador.
door-as-player = Seguir como { $name }
door-signed-on = Iniciaste sesión como { $name }.
door-not-signed-on = No has iniciado sesión
door-refused = Se canceló el inicio de sesión, o esta cuenta no puede usar el sitio.
door-begin-again = El inicio de sesión tardó demasiado o empezó en otro navegador. Vuelve a intentarlo desde aquí.
door-provider-failed = El servicio de inicio de sesión no respondió bien. Vuelve a intentarlo o avisa a un administrador.
door-provider-said = El servicio de inicio de sesión rechazó la solicitud ({ $error }). Vuelve a intentarlo o avisa a un administrador.
door-not-admitted = Esta cuenta necesita una invitación
door-not-admitted-detail = Este sitio es solo para miembros. Pide un enlace de invitación a un administrador o inicia sesión con otra cuenta, como la de tu escuela o club.
door-banned = Esta cuenta está vetada
door-banned-detail = Un administrador suspendió a un jugador que usó esta cuenta. Solo un administrador puede readmitirla. Indícale el número del veto: { $number }.
door-too-many-accounts = Has desconectado demasiadas cuentas de este jugador. Solo puedes iniciar sesión con una que ya hayas usado.
door-back = Volver
door-suspended = Tu acceso está suspendido
door-suspended-detail = Un administrador suspendió a { $name }. Tus partidas y récords se conservan.
door-check-again = Comprobar de nuevo
door-still-suspended = Aún no hay cambios.

## What a suspended player can still do

suspended-download = Descargar mis partidas
suspended-erase = Eliminar mi jugador
suspended-ban-stays = Eliminar tu jugador no levanta el veto.

## Reporting a name or a run

moderation-console = Consola
moderation-manage = Gestionar
moderation-report = Denunciar
moderation-report-name = Denunciar este nombre
moderation-report-a-name = Denunciar un nombre
moderation-report-of = Denunciar a { $name }
moderation-report-name-title = ¿Denunciar el nombre { $name }?
moderation-report-run = Denunciar esta partida
moderation-report-set = Denunciar esta colección
moderation-report-detail = Un administrador lo revisará. El jugador no sabrá quién hizo la denuncia.
moderation-reported = Denuncia enviada. Gracias.
moderation-done = Listo
moderation-clear-run = Añadir al ranking
moderation-clear-detail = Esta partida se retuvo porque parecía de un programa. Ahora contará para el ranking.
moderation-remove-run = Eliminar la partida
moderation-remove-detail = La partida y su repetición se eliminarán para siempre. En el ranking quedará el siguiente mejor resultado del jugador.

## The admins' console

console-admins-only = Esta página es para administradores
console-admins-only-detail = Un administrador puede darte ese permiso.
console-gone = Eso ya está resuelto.
console-show-all = Mostrar todo
console-remove = Eliminar
console-act-on = ¿{ $action }: { $name }?
console-here = En línea ahora: { $count }
console-nobody-here = Nadie tiene el sitio abierto.
console-rooms = Salas: { $count }
console-no-rooms = No hay salas en uso.
console-contests = Torneos: { $count }
console-no-contests = No hay torneos en curso.
console-watch = Mirar
console-close = Cerrar la sala
console-close-title = ¿Cerrar la sala { $code }?
console-close-detail = Todos saldrán de la sala. Si hay una partida en curso, terminará sin resultado.
console-remove-contest-detail = El torneo y su clasificación se eliminarán para siempre. Las partidas terminadas se conservan.
console-notice = Aviso
console-notice-detail = Lo ven todos, arriba de cada página
console-show-notice = Mostrar el aviso
console-take-down = Quitar el aviso
console-bad-notice = El aviso debe tener de 1 a 280 caracteres visibles.
console-health = Estado
console-saving = Guardado de partidas
console-well = Funciona
console-failing = Con errores
console-nodes = Servidores
console-database = Base de datos
console-free-disk = Espacio libre en disco
console-uptime = Tiempo en marcha
console-version = Versión
console-reports = Denuncias
console-no-reports = No hay denuncias.
console-name-of = El nombre { $name }
console-run-of = Una partida de { $name }
console-set-of = Una colección de { $name }
console-wants-approval = Pide aprobación
console-see-set = Ver la colección
console-now-called = ahora { $name }
console-reporters =
    { $count ->
        [one] De { $count } jugador
       *[other] De { $count } jugadores
    }
console-dismiss = Ignorar
console-replay = Repetición
console-flagged = Partidas sospechosas
console-no-flagged = Ninguna partida parece de un programa.
console-search-label = Un nombre, una cuenta o el enlace de un perfil
console-find = Buscar
console-found = Resultados: { $count }
console-of-note = Administradores y jugadores suspendidos
console-nobody-found = Ningún jugador coincide.
console-admin = Admin
console-suspended = En suspensión
console-since = Desde el { $date }
console-profile = Perfil
console-new-name = Nuevo nombre
console-plain-name = Jugador { $mark }
console-rename = Renombrar
console-suspend = Suspender
console-suspend-detail = Saldrá de sus partidas de inmediato y no podrá jugar hasta que un administrador le permita volver. Sus récords se conservan.
console-reinstate = Readmitir
console-make-admin = Hacer admin
console-make-admin-detail = Podrá hacer todo lo que haces tú, incluso quitarte los permisos de admin.
console-dismiss-admin = Quitar permisos de admin
console-dismiss-detail = Ya no podrá abrir la consola, pero sí jugar.
console-remove-player-detail = El jugador se eliminará para siempre, con sus partidas, ratings y progreso.
console-signs-on-as = Cuenta: { $account }
console-suspend-bans = También se vetarán todas las cuentas con las que haya iniciado sesión.
console-ban-stays = Sus cuentas seguirán vetadas.
console-no-ban = Esto no veta su cuenta. Para impedir que vuelva, usa antes “Suspender”.
console-bans = Cuentas vetadas
console-ban = Veto { $number }
console-erased-on = Jugador eliminado el { $date }
console-accounts =
    { $count ->
        [one] { $count } cuenta
       *[other] { $count } cuentas
    }
console-lift-ban = Levantar el veto
console-lift-detail = Se readmite al jugador y sus cuentas pueden volver a iniciar sesión.
console-lift-erased-detail = Estas cuentas se tratarán como cualquier cuenta nueva. El jugador eliminado no se recupera.
console-invitations = Invitaciones
console-invitation = Invitación
console-no-invitations = Aún no hay ninguna.
console-limit-uses = Número de usos
console-limit-days = Días hasta que caduque
console-no-limit = Sin límite
console-label = ¿Para quién es? (opcional)
console-bad-label = Puede tener hasta 60 caracteres visibles.
console-invite = Crear un enlace
console-made-at = Creada: { $when }
console-used =
    { $uses ->
        [one] { $uses } uso
       *[other] { $uses } usos
    }
console-used-of = Usos: { $uses } de { $most }
console-until = caduca: { $when }
console-expired = caducada
console-link = Enlace
console-revoke = Anular
console-revoke-detail = El enlace dejará de funcionar. Los miembros que ya entraron se quedan.
console-log = Acciones de los administradores
console-no-acts = Nada por ahora.
console-older = Anteriores
console-command-line = Línea de comandos

## The console: tabs

console-tab-now = Ahora
console-tab-reports = Denuncias
console-tab-players = Jugadores
console-tab-invitations = Invitar
console-tab-log = Registro

## The console: what a room is doing

console-phase-lobby = En espera
console-phase-countdown = Empezando
console-phase-playing = En juego
console-phase-paused = En pausa
console-phase-finished = Terminada

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = Cambió el nombre de { $subject } a { $text }
act-suspend_player = Suspendió a { $subject }
act-reinstate_player = Readmitió a { $subject }
act-remove_player = Eliminó a { $subject }
act-remove_run = Eliminó una partida de { $subject }
act-clear_run = Añadió al ranking una partida sospechosa de { $subject }
act-dismiss_report = Ignoró una denuncia sobre { $subject }
act-close_room = Cerró la sala { $subject }
act-remove_contest = Eliminó el torneo { $subject }
act-approve_set = Aprobó una colección de { $subject }
act-remove_set = Eliminó una colección de { $subject }
act-invite = Creó una invitación { $subject }
act-revoke_invitation = Anuló una invitación { $subject }
act-show_notice = Mostró un aviso: { $text }
act-clear_notice = Quitó el aviso
act-admin_link = Creó un enlace para un nuevo admin
act-make_admin = Hizo admin a { $subject }
act-dismiss_admin = Quitó los permisos de admin a { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = Primeras uniones
level-name-2 = Al doblar la esquina
level-name-3 = El camino largo
level-name-4 = Calentamiento
level-name-5 = Lluvia
level-name-6 = Globos
level-name-7 = Viento del este
level-name-8 = Viento del oeste
level-name-9 = Cielo y tierra
level-name-10 = Se abre el telón
level-name-11 = Sándwich
level-name-12 = Acordeón
level-name-13 = Doble sentido
level-name-14 = Sube y baja
level-name-15 = Fuegos artificiales
level-name-16 = Remolino
level-name-17 = Anillo
level-name-18 = Corazón
level-name-19 = Diamante
level-name-20 = Pirámide
level-name-21 = Velero
level-name-22 = Gato
level-name-23 = Tetera
level-name-24 = Pez
level-name-25 = Corona
level-name-26 = Mariposa
level-name-27 = Puente de arco
level-name-28 = Pilares
level-name-29 = Estanterías
level-name-30 = Patio
level-name-31 = Molino de viento
level-name-32 = Reloj de arena
level-name-33 = La Gran Muralla
level-name-34 = Entre vallas
level-name-35 = Pozo profundo
level-name-36 = Eclipse
level-name-37 = Corrientes cruzadas
level-name-38 = Laberinto
level-name-39 = En aprietos
level-name-40 = Agujero negro
level-name-41 = Primera escarcha
level-name-42 = Copo de nieve
level-name-43 = Cubito de hielo
level-name-44 = Granizada
level-name-45 = Muñeco de nieve
level-name-46 = Lago helado
level-name-47 = Icebergs
level-name-48 = Pista de hielo
level-name-49 = Ventisca
level-name-50 = Glaciar
level-name-51 = Piedritas
level-name-52 = De piedra en piedra
level-name-53 = Derrumbe
level-name-54 = Tortuga
level-name-55 = Círculo de piedras
level-name-56 = Cantera
level-name-57 = Volcán
level-name-58 = Encrucijada
level-name-59 = Camino de grava
level-name-60 = Fortaleza
level-name-61 = ¡Cucú!
level-name-62 = Caja de regalo
level-name-63 = Bolsa sorpresa
level-name-64 = Champiñón
level-name-65 = Bruma matinal
level-name-66 = Fantasma
level-name-67 = ¿Dónde está la bolita?
level-name-68 = Ajedrez
level-name-69 = Mar profundo
level-name-70 = Medianoche
level-name-71 = Tictac
level-name-72 = Despertador
level-name-73 = Cuatro esquinas
level-name-74 = Reloj de sol
level-name-75 = Cohete
level-name-76 = A toda prisa
level-name-77 = Péndulo
level-name-78 = Cápsula del tiempo
level-name-79 = Cuenta regresiva
level-name-80 = Por un pelo
level-name-81 = Piedra fría
level-name-82 = Tiempo congelado
level-name-83 = Farolillo
level-name-84 = Tesoro enterrado
level-name-85 = Nevada nocturna
level-name-86 = Árbol de Navidad
level-name-87 = Cueva secreta
level-name-88 = Avalancha
level-name-89 = Baile de máscaras
level-name-90 = Cuatro estaciones
level-name-91 = Campamento base
level-name-92 = Puente colgante
level-name-93 = Pared de hielo
level-name-94 = Mar de nubes
level-name-95 = Templo de la montaña
level-name-96 = Viento helado
level-name-97 = Cresta estrecha
level-name-98 = Aurora boreal
level-name-99 = Sin aliento
level-name-100 = La cumbre

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Gato
face-pets-1 = Conejo
face-pets-2 = Rana
face-pets-3 = Panda
face-pets-4 = Pollito
face-pets-5 = Pulpo
face-pets-6 = Tortuga
face-pets-7 = Mariposa
face-pets-8 = Ballena
face-pets-9 = Cangrejo
face-pets-10 = Caracol
face-pets-11 = Cerdo
face-pets-12 = Perro
face-pets-13 = Pingüino
face-pets-14 = Abeja
face-pets-15 = Elefante
face-pets-16 = Unicornio
face-pets-17 = Cebra
face-pets-18 = Búho
face-pets-19 = Jirafa
face-pets-20 = Flamenco
face-pets-21 = Mariquita
face-pets-22 = Mono
face-pets-23 = Koala
face-pets-24 = León
face-pets-25 = Delfín
face-pets-26 = Pato
face-pets-27 = Ardilla
face-pets-28 = Dinosaurio
face-pets-29 = Loro
face-pets-30 = Serpiente
face-pets-31 = Murciélago
face-pets-32 = Camello
face-pets-33 = Pavo real
face-pets-34 = Perezoso
face-pets-35 = Foca

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Manzana
face-fruit-1 = Plátano
face-fruit-2 = Uvas
face-fruit-3 = Sandía
face-fruit-4 = Zanahoria
face-fruit-5 = Cerezas
face-fruit-6 = Piña
face-fruit-7 = Berenjena
face-fruit-8 = Brócoli
face-fruit-9 = Champiñón
face-fruit-10 = Maíz
face-fruit-11 = Aguacate
face-fruit-12 = Fresa
face-fruit-13 = Pera
face-fruit-14 = Limón
face-fruit-15 = Chile
face-fruit-16 = Coco
face-fruit-17 = Tulipán
face-fruit-18 = Durazno
face-fruit-19 = Maní
face-fruit-20 = Palmera
face-fruit-21 = Arándanos
face-fruit-22 = Cesta
face-fruit-23 = Verdura
face-fruit-24 = Castaña
face-fruit-25 = Batata
face-fruit-26 = Cactus
face-fruit-27 = Miel
face-fruit-28 = Aceitunas
face-fruit-29 = Frijoles
face-fruit-30 = Remolacha
face-fruit-31 = Calabaza
face-fruit-32 = Girasol
face-fruit-33 = Brote
face-fruit-34 = Arroz
face-fruit-35 = Ensalada

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Diamante
face-crystal-1 = Corazón
face-crystal-2 = Estrella
face-crystal-3 = Gota
face-crystal-4 = Esmeralda
face-crystal-5 = Luna
face-crystal-6 = Cristales
face-crystal-7 = Anillo
face-crystal-8 = Corona
face-crystal-9 = Rayo
face-crystal-10 = Trébol
face-crystal-11 = Mariposa
face-crystal-12 = Triángulo
face-crystal-13 = Llave
face-crystal-14 = Copo de nieve
face-crystal-15 = Llama
face-crystal-16 = Flor
face-crystal-17 = Perla
face-crystal-18 = Reloj de arena
face-crystal-19 = Hoja
face-crystal-20 = Pez
face-crystal-21 = Sol
face-crystal-22 = Planeta
face-crystal-23 = Espada
face-crystal-24 = Campana
face-crystal-25 = Nota musical
face-crystal-26 = Loto
face-crystal-27 = Cubo
face-crystal-28 = Lazo
face-crystal-29 = Copa
face-crystal-30 = Grulla
face-crystal-31 = Calabaza
face-crystal-32 = Gato
face-crystal-33 = Rombo
face-crystal-34 = Castillo
face-crystal-35 = Lingote

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Dragón rojo
face-mahjong-1 = Uno de bambúes
face-mahjong-2 = Uno de círculos
face-mahjong-3 = Uno de caracteres
face-mahjong-4 = Dragón verde
face-mahjong-5 = Tres de círculos
face-mahjong-6 = Dos de bambúes
face-mahjong-7 = Viento del este
face-mahjong-8 = Dragón blanco
face-mahjong-9 = Cinco de círculos
face-mahjong-10 = Ocho de bambúes
face-mahjong-11 = Flor de ciruelo
face-mahjong-12 = Dos de círculos
face-mahjong-13 = Tres de bambúes
face-mahjong-14 = Ocho de caracteres
face-mahjong-15 = Viento del norte
face-mahjong-16 = Nueve de círculos
face-mahjong-17 = Seis de bambúes
face-mahjong-18 = Hoja de otoño
face-mahjong-19 = Cuatro de caracteres
face-mahjong-20 = Seis de círculos
face-mahjong-21 = Viento del sur
face-mahjong-22 = Viento del oeste
face-mahjong-23 = Cuatro de círculos
face-mahjong-24 = Siete de círculos
face-mahjong-25 = Ocho de círculos
face-mahjong-26 = Cuatro de bambúes
face-mahjong-27 = Cinco de bambúes
face-mahjong-28 = Siete de bambúes
face-mahjong-29 = Nueve de bambúes
face-mahjong-30 = Dos de caracteres
face-mahjong-31 = Tres de caracteres
face-mahjong-32 = Cinco de caracteres
face-mahjong-33 = Seis de caracteres
face-mahjong-34 = Siete de caracteres
face-mahjong-35 = Nueve de caracteres

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = Número 1
face-numbers-1 = Número 2
face-numbers-2 = Número 3
face-numbers-3 = Número 4
face-numbers-4 = Número 5
face-numbers-5 = Número 6
face-numbers-6 = Número 7
face-numbers-7 = Número 8
face-numbers-8 = Número 9
face-numbers-9 = Número 10
face-numbers-10 = Número 11
face-numbers-11 = Número 12
face-numbers-12 = Número 13
face-numbers-13 = Número 14
face-numbers-14 = Número 15
face-numbers-15 = Número 16
face-numbers-16 = Número 17
face-numbers-17 = Número 18
face-numbers-18 = Número 19
face-numbers-19 = Número 20
face-numbers-20 = Número 21
face-numbers-21 = Número 22
face-numbers-22 = Número 23
face-numbers-23 = Número 24
face-numbers-24 = Número 25
face-numbers-25 = Número 26
face-numbers-26 = Número 27
face-numbers-27 = Número 28
face-numbers-28 = Número 29
face-numbers-29 = Número 30
face-numbers-30 = Número 31
face-numbers-31 = Número 32
face-numbers-32 = Número 33
face-numbers-33 = Número 34
face-numbers-34 = Número 35
face-numbers-35 = Número 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = Une fichas iguales, a solas o contra tus amigos.
server-starter-first-words = Primeras palabras: inglés y chino
server-starter-times-tables = Tablas de multiplicar
server-starter-pinyin = Primeros caracteres y su pinyin
server-invitation-title = ¡Ven a jugar a Mahjong Connect!
server-invitation-description = Abre el enlace y entra a jugar. Sin registrarte.

## The notice in a browser that cannot run the game

server-not-started-title = El juego no se inició.
server-not-started-detail = {" "}Necesita iOS 15.4, Chrome 99, Firefox 98 o una versión posterior, con JavaScript activado. Actualiza tu navegador o abre el enlace en otro. Si el tuyo es más reciente, revisa la conexión y recarga la página.

## The page for a request that the server turns away

server-refusal-title = Un momento
server-refusal-rate-limited = Tu red está enviando demasiadas solicitudes. Esta página volverá a intentarlo automáticamente.
server-refusal-busy = El servidor está ocupado. Esta página volverá a intentarlo automáticamente.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $animal } { $mood }
server-guest-moods =
    Valiente
    Saltarín
    Ingenioso
    Tranquilo
    Curioso
    Soñador
    Risueño
    Amable
    Afortunado
    Alegre
    Genial
    Veloz
server-guest-animals =
    Búho
    Castor
    Colibrí
    Conejo
    Delfín
    Erizo
    Gatito
    Hámster
    Jaguar
    Koala
    León
    Lince
    Panda
    Pingüino
    Tigre
    Tucán

## Games with a set

board-own-picture = Imagen { $number }
board-side-a = { $name }, lado A
board-side-b = { $name }, lado B
table-wrong = Esas dos no son pareja.
table-wrong-costs = No son pareja. Te cuesta 3 s.
table-wrong-wait = No son pareja. Espera 3 s.
table-right-but-blocked = Correcto, pero no hay paso. Abre un camino.
mode-set-goal = Despeja el tablero lo más rápido que puedas.
curtain-words = Une cada ficha con su pareja. Cada error cuesta 3 s.
curtain-words-at-ease = Une cada ficha con su pareja.
set-kind-words = Parejas de palabras
set-kind-pictures = Fotos
set-pairs =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
set-missed-words = Palabras que fallaste
set-read-aloud = Leer “{ $word }” en voz alta
menu-read-aloud = Leer en voz alta cada palabra que elija
settings-tiles-from = Fichas
settings-theme-tiles = Las figuras del tema
home-sets = Palabras y fotos
home-sets-detail = Juega con una lista de palabras o con tus fotos.

## Making and keeping sets

sets-pitch = Une palabras con su significado o pon tus propias fotos en las fichas.
sets-uploads-off = Este sitio no permite crear colecciones.
sets-new-words = Nueva lista de palabras
sets-new-photos = Nueva colección de fotos
sets-yours = Tus colecciones
sets-starters = Prueba una colección ya hecha
set-play = Jugar
set-photos =
    { $count ->
        [one] { $count } foto
       *[other] { $count } fotos
    }
set-missing = Esta colección ya no existe
set-missing-detail = Puede que se haya eliminado o que el enlace esté incompleto.
set-approved = Aprobada para partidas públicas
set-play-contest = En clase o en una fiesta
set-play-homework = Asignar como tarea
set-play-friends = Con amigos (de 2 a 6)
set-play-alone = Jugar a solas
set-link-detail = Quien tenga este enlace podrá jugar con la colección o copiarla.
set-edit = Editar
set-copy = Crear una copia
set-download = Descargar como CSV
set-delete = Eliminar
set-delete-title = ¿Eliminar { $name }?
set-delete-detail = Su enlace dejará de funcionar. Las partidas en curso continuarán.
set-approve = Aprobar para partidas públicas
set-remove = Eliminar esta colección
set-remove-detail = La colección y sus fotos se eliminarán de inmediato. No se puede deshacer.
set-ask-approval = Pedir usarla en partidas públicas
set-approval-asked = Un administrador revisará tu colección.
set-show-more = Mostrar más
set-table = Parejas
set-edit-title = Editar la colección
set-name = Nombre de la colección
set-usual-name-words = Mis palabras
set-usual-name-photos = Nuestras fotos
set-save = Guardar
set-paste = Pega tu lista, con una pareja por línea
set-paste-example =
    apple manzana
    ice cream - helado
    3 × 4 = 12
set-pick-file = Elegir un archivo
set-file-kinds = Sirven archivos de Excel, CSV y de texto, y también los exportados de Quizlet y Anki.
set-reading = Leyendo la lista…
set-found =
    { $count ->
        [one] Se encontró 1 pareja.
       *[other] Se encontraron { $count } parejas.
    }
set-list-too-large = Este archivo es demasiado grande. Copia las filas que necesites y pégalas aquí.
set-options = Columnas, separador y rango
set-from-line = Desde la línea
set-to-line = Hasta la línea
set-sheet = Hoja
set-encoding = Codificación del texto
set-separator = Entre los dos lados
set-separator-tab = Tabulación
set-separator-comma = Coma
set-separator-semicolon = Punto y coma
set-separator-space = Espacio
set-separator-none = Nada: no dividir las líneas
set-header = La primera fila es un encabezado
set-join-lines = Los significados ocupan varias líneas
set-automatic = Automático
set-yes = Sí
set-no = No
set-no-column = Ninguna
set-ask-columns = ¿Qué dos columnas forman las parejas?
set-ask-separator = Las líneas se pueden dividir de varias formas. Revisa la tabla de abajo.
set-ask-header = ¿La primera fila es un encabezado o una pareja?
set-ask-join_lines = Algunas líneas tienen un solo lado. ¿Son la continuación de la anterior?
set-ask-encoding = Si las palabras de abajo se ven mal, elige otra codificación.
set-ask-sheet = Este libro tiene varias hojas. ¿En cuál está la lista?
set-skipped =
    { $count ->
        [one] Se omitió 1 línea
       *[other] Se omitieron { $count } líneas
    }
set-skipped-line = Línea { $line }: { $reason }
set-skipped-heading = Es un título o un encabezado.
set-skipped-one_side = Es un título o tiene un solo lado.
set-skipped-no_text = Las columnas elegidas no tienen texto.
set-skipped-too_long = El texto es demasiado largo.
set-skipped-too_wide = Tiene demasiadas columnas.
set-skipped-garbled = Algunos caracteres no se pueden leer.
set-skipped-too_many = La colección está llena. Se omiten esta línea y las siguientes.
set-is-empty = Primero añade al menos una pareja o una foto.
set-save-without =
    { $count ->
        [one] Una foto no se subió. La colección se guardará sin ella.
       *[other] { $count } fotos no se subieron. La colección se guardará sin ellas.
    }
set-not-saved = No se guardó la colección: { $detail }
set-swap = Invertir lados
set-side-a = Palabra
set-side-b = Su pareja
set-add-pair = Escribir una pareja
set-remove-pair = Quitar esta pareja
set-too-long =
    { $count ->
        [one] Una pareja no cabe en las fichas de un teléfono. Habrá que tocarla para leerla entera.
       *[other] { $count } parejas no caben en las fichas de un teléfono. Habrá que tocarlas para leerlas enteras.
    }
set-shorten = Acortar
set-unshorten = Volver al texto completo
set-photos-title = Fotos
set-add-photos = Elegir fotos
set-photos-detail = Elige varias a la vez. Con ocho ya se llena un tablero.
set-photos-next = Toca una foto para recortarla. Si añades nombres, habrá que unir cada foto con el suyo.
set-uploading = Subiendo: { $done } de { $total }
set-photo-name = Nombre
set-remove-photo = Quitar esta foto
set-photo-heic = Este navegador no puede leer { $name }, que es una foto HEIC. Abre esta página en Safari, o haz una captura de pantalla de la foto y elige la captura.
set-photo-unreadable = No se puede leer { $name }. Elige una imagen JPEG, PNG o WebP.
set-crop = Recortar la foto
set-crop-detail = Arrastra la foto para moverla.
set-crop-zoom = Zoom
set-crop-done = Listo

## Homework

homework = Tarea
new-homework-title = Crear una tarea
new-homework-pitch = Envía un solo enlace a la clase. Verás quién hizo la tarea y qué palabras cuestan más.
new-homework-create = Crear la tarea
new-homework-incomplete = La tarea necesita una lista de palabras en “Fichas”, un nombre de hasta 60 caracteres y una fecha de entrega en los próximos 90 días.
homework-rule = No hay reloj. Una palabra cuenta como aprendida cuando la unes sin errores ni pistas.
homework-due = Fecha de entrega
homework-due-at = Entrega: { $when }
homework-closed-at = Cerrada: { $when }
homework-join-title = Escribe tu nombre para empezar
homework-name-shown = Usa el nombre con el que te conoce tu profe.
homework-learnt-of = Aprendidas: { $learnt } de { $total }
homework-start = Empezar
homework-continue = Continuar
homework-next = Siguiente tablero
homework-practise = Practicar
homework-stop = Parar por ahora
homework-done = ¡Tarea hecha!
homework-done-detail = Aprendiste todas las palabras y tu profe puede verlo. Si practicas más, el resultado no cambia.
homework-closed-detail = Esta tarea está cerrada. Aún puedes practicar.
homework-coming-back = Estas palabras volverán a salir
homework-coming-back-detail = Únelas pronto. Si quedan como última pareja del tablero, es demasiado fácil y no cuenta.
homework-all-words = Ver las palabras
homework-to-learn = Por aprender
homework-learnt = Aprendidas
homework-switch = Cambiar de estudiante
homework-switch-detail = Varios estudiantes pueden compartir este dispositivo. Cada uno conserva su progreso.
homework-new-pupil = Añadir estudiante
homework-forget-pupil = Olvidar a { $name } en este dispositivo
homework-forget-detail = Su profe conserva su progreso. Para continuar, tendrá que pedirle un código.
homework-forget = Olvidar
homework-other-browser = Continuar en otro navegador
homework-other-browser-detail = Abre este enlace en el otro navegador. No lo compartas, porque quien lo abra podrá jugar en tu nombre.
homework-started-elsewhere = Empecé en WeChat o en otro dispositivo
homework-started-elsewhere-detail = Abre esta tarea donde la empezaste y toca “Continuar en otro navegador”, o pídele un código a tu profe. Luego escribe el código aquí.
homework-get-back = Recupera tu progreso
homework-code = Código
homework-code-adds = Este dispositivo está haciendo la tarea como { $name }. Si continúas, ese progreso se sumará al tuyo.
homework-not-me = No soy { $name }
homework-send = Envía este enlace a la clase
homework-controls = Gestionar la tarea
homework-roster = Ocultar o quitar estudiantes
homework-move = Cambiar la fecha de entrega
homework-close = Cerrar la tarea ahora
homework-close-detail = El informe ya no cambiará. Los estudiantes podrán seguir practicando. Una nueva fecha de entrega reabre la tarea.
homework-delete = Eliminar la tarea
homework-delete-detail = Se eliminarán el informe y los tableros de todos los estudiantes. No se puede deshacer.
report-status-done = Hecha
report-status-started = Empezada
report-status-not_started = Sin empezar
report-status-not_opened = Sin abrir
report-pupils = Estudiantes
report-hardest = Palabras más difíciles
report-confusions = Las que más se confunden
report-no-mistakes = Sin errores por ahora.
report-missed-of = errores: { $missed } de { $dealt }
report-hinted =
    { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
report-mistakes =
    { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
report-played = Tiempo dedicado: { $time }. Última partida: { $when }.
report-make-set = Crear colección con las palabras falladas
report-set-name = { $name }: palabras falladas
report-download = Descargar el informe
report-give-code = Dar un código para volver a entrar
report-code-detail = Da este código o enlace solo a esta persona. Sirve una sola vez y caduca en siete días. Transfiere el progreso de esta tarea y nada más.
big-screen-missed = Las más falladas de esta ronda

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Hielo
special-name-stone = Piedra
special-name-cover = Tapa
special-name-clock = Reloj
special-tip-ice = Une junto al hielo para derretirlo.
special-tip-stone = Une junto a una piedra para romperla.
special-tip-cover = Elige una ficha tapada para verla.
special-tip-clock = Une una ficha con reloj y gana 5 s.
special-rule-ice = No puedes unir esta ficha hasta que hagas una unión a su lado.
special-rule-stone = Bloquea los caminos y frena las fichas hasta que hagas una unión a su lado.
special-rule-cover = La figura está oculta hasta que elijas la ficha o hagas una unión a su lado.
special-rule-clock = Unir esta ficha suma 5 segundos a tu límite de tiempo.

## The classic run: board after board, with one score and a few lives

classic-title = Clásico · tablero { $board }
classic-board = Tablero { $board }
classic-rule = El tiempo que sobra da puntos. Si no hay uniones posibles, pierdes una vida.
classic-lives =
    { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
classic-jam = No había uniones posibles. La mezcla te costó una vida.
classic-pause-rule = Tu partida está guardada. Tienes dos pausas gratis por tablero y cada pausa extra cuesta 5 segundos.
classic-pause-cost = Esa pausa costó { $seconds } s.
classic-pause-shuffled = No quedaba tiempo suficiente para pagar esa pausa, así que se mezclaron las fichas.
classic-board-cleared = ¡Tablero { $board } despejado!
classic-board-points = +{ $links } por uniones, +{ $time } por tiempo restante
classic-earned = Ganas 2 pistas y 1 mezcla
classic-next = Siguiente tablero
classic-end = Terminar la partida
classic-end-detail = Tu partida termina aquí y su puntuación cuenta para el ranking.
classic-over = Fin de la partida
classic-no-lives = No te quedan vidas
classic-boards-cleared =
    { $boards ->
        [one] { $boards } tablero despejado
       *[other] { $boards } tableros despejados
    }
classic-again = Nueva partida
classic-all-boards = Tableros

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = nombre
server-sheet-place = puesto
server-sheet-points = puntos
server-sheet-round = ronda { $round }
server-sheet-wins = victorias
server-sheet-draws = empates
server-sheet-losses = derrotas
server-sheet-id = id
server-sheet-number = número
server-sheet-status = estado
server-sheet-learnt = aprendidas
server-sheet-mistakes = errores
server-sheet-boards = tableros
server-sheet-seconds = segundos
server-sheet-last-played = última partida
server-sheet-side-a = lado a
server-sheet-side-b = lado b
server-sheet-dealt = apariciones
server-sheet-missed = veces fallada
server-sheet-hinted = veces con pista
server-sheet-learnt-by = aprendida por
server-sheet-confused-with = confundida con
server-sheet-times = veces
server-sheet-not-opened = sin abrir
server-sheet-not-started = sin empezar
server-sheet-started = empezada
server-sheet-done = hecha
