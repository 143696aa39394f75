### Brazilian Portuguese. Model-translated from en.ftl; the terms are in glossary/pt.md.

## The header, the footer and notices on every page

app-name = Mahjong Connect
app-title = Mahjong Connect
app-navigation = Principal
app-play = Jogar
app-levels = Fases
app-leaderboard = Ranking
app-how-to-play = Como jogar
app-profile = Seu perfil
app-art-credit = Bichos e frutas: { $source } ({ $licence })
app-signed-out = Sua sessão foi encerrada
app-forgotten = Este aparelho não está mais vinculado a { $name }. O jogador foi apagado ou este aparelho foi removido da lista dele.
app-lost-in-other-tab = O jogador que usava esta aba saiu, foi apagado ou foi removido.
app-go-on-as-guest = Continuar como novo visitante
app-go-on-as = Continuar como { $name }
app-get-in-again = Entrar no site de novo
app-renamed = Um admin mudou seu nome para { $name }.
app-notice = Aviso
app-hide-notice = Ocultar este aviso
app-api = API

## Controls and states that many pages share

ui-close = Fechar
ui-cancel = Cancelar
ui-copied = Copiado
ui-not-copied = Não foi possível copiar. Selecione o texto.
ui-loading = Carregando…
ui-waiting-in-line = Tem muita gente entrando. Aguarde, a página continua tentando…
ui-error-title = Não deu certo
ui-retry = Tentar de novo
ui-not-found-title = Página não encontrada
ui-not-found-detail = O link pode estar errado ou desatualizado.
ui-home = Voltar ao início
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Configurações
preferences-theme = Tema
preferences-theme-pets = Bichos
preferences-theme-fruit = Frutas
preferences-theme-crystal = Cristais
preferences-theme-mahjong = Mahjong
preferences-theme-numbers = Números
preferences-language = Idioma
preferences-effects = Efeitos sonoros
preferences-music = Música

## The bar that shows when the connection is lost

connection-reconnecting = A conexão caiu. Reconectando…
connection-offline = Você está offline. Aguardando a rede…
connection-back = A conexão voltou

## Why a request failed

failure-offline = Sem conexão com o servidor. Você está online?
failure-bad_picture = Não foi possível ler a imagem. Use um arquivo JPEG, PNG ou WebP.
failure-list_is_picture = Isto é uma imagem, não uma lista. Digite as palavras ou adicione como foto.
failure-list_is_document = Isto é um documento, como um PDF ou arquivo do Word. Abra o arquivo, copie a lista e cole aqui.
failure-list_is_anki_package = Isto é um pacote do Anki. No Anki, exporte o baralho como “Notas em texto simples”.
failure-unreadable_list = Não foi possível ler o arquivo. Salve como .xlsx ou CSV sem senha, ou cole as células aqui.
failure-set_not_approved = Uma coleção só pode ser jogada em público depois de aprovada por um admin. Desative a listagem pública e compartilhe o link.
failure-storage_full = Não há mais espaço para coleções e imagens. Exclua uma coleção que você não usa mais e tente de novo amanhã.
failure-bad_request = O servidor não pode aceitar esta solicitação.
failure-bad_layout = Não dá para jogar neste tabuleiro.
failure-bad_cursor = Esta página da lista está desatualizada.
failure-unauthorized = O servidor não reconhece este jogador.
failure-forbidden = Você não tem acesso a isto.
failure-suspended = Um admin suspendeu este jogador.
failure-not_found = Isto não existe ou foi excluído.
failure-method_not_allowed = Esta página está desatualizada. Recarregue.
failure-stale = A página estava desatualizada, então nada foi alterado. Confira e tente de novo.
failure-conflict = Não dá para fazer isso agora.
failure-last_admin = Só você é admin. Antes, torne outro jogador admin.
failure-too_large = É grande demais para enviar.
failure-rate_limited = Muitas solicitações. Espere um pouco.
failure-internal = Algo deu errado no servidor. Tente de novo.
failure-unavailable = O servidor está ocupado. Tente de novo daqui a pouco.

## Why a contest refuses a request

contest-refusal-not_organiser = Só o organizador pode fazer isso.
contest-refusal-removed = O organizador removeu você.
contest-refusal-locked = O organizador não está aceitando novos jogadores.
contest-refusal-full = Este torneio está lotado.
contest-refusal-finished = Este torneio já acabou.
contest-refusal-not_joined = Esse jogador não está neste torneio.
contest-refusal-already_running = O torneio já começou.
contest-refusal-no_round_running = Nenhuma rodada está em andamento.
contest-refusal-no_players = Ainda não há ninguém para jogar.
contest-refusal-stale = O torneio mudou. Confira e tente de novo.
contest-refusal-secret_board = Este tabuleiro é secreto até o fim da rodada.
contest-refusal-people_only = Este torneio é para pessoas, não para programas.
contest-refusal-bots_only = Este torneio é para programas.
contest-refusal-not_homework = Isso só funciona em tarefas.
contest-refusal-no_words = A coleção de palavras foi apagada.
contest-refusal-wrong_code = Esse código está errado, já foi usado ou expirou. Peça outro ao seu professor.
contest-refusal-busy = Há muitas partidas grandes em andamento nesta rede. Espere algumas terminarem ou use um tabuleiro menor.

## Why a custom board cannot be played

layout-fault-unknown_symbol = Linha { $row }: “{ $symbol }” não é permitido. Use . # ? * % @ + 0–9 ou a–z.
layout-fault-ragged =
    { $expected ->
        [1] A linha { $row } deve ter { $expected } casa, não { $cells }.
       *[other] A linha { $row } deve ter { $expected } casas, não { $cells }.
    }
layout-fault-too_large = Linha { $row }: um tabuleiro pode ter no máximo 32 × 32 casas.
layout-fault-mixed = Linha { $row }: use peças aleatórias (? * @ +) ou figuras fixas, sem misturar.
layout-fault-odd_count = O número de peças “{ $face }” é ímpar ({ $count }). Adicione ou remova uma.
layout-fault-odd-tiles = O número de peças é ímpar ({ $count }). Adicione ou remova uma.
layout-fault-no_tiles = O tabuleiro não tem peças.
layout-fault-unclearable = Não foi possível limpar este formato. Há peças presas por paredes, pedras ou gelo?

## Why a room refuses a move or a request

refusal-not_seated = Você está só assistindo.
refusal-not_playing = A partida não está em andamento.
refusal-frozen = Congelaram você por um instante.
refusal-same_tile = Escolha duas peças, não a mesma.
refusal-gone = Essa peça acabou de ser removida.
refusal-different_faces = Essas duas não formam par.
refusal-blocked = Bloqueado: o caminho pode ter até duas curvas.
refusal-iced = Esta peça está no gelo. Antes, ligue um par ao lado dela.
refusal-needs-edge = Bloqueado: nesta partida, não vale passar por fora.
refusal-no_such_set = Esta coleção foi excluída.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = Isso não é permitido nesta partida.
refusal-none_left = Você já usou tudo.
refusal-nothing_to_undo = Não há jogada para desfazer.
refusal-still_clearable = Não precisa recuar: ainda dá para limpar o tabuleiro.
refusal-stale = Algo mudou bem na hora do toque. Confira e tente de novo.
refusal-bad_target = Esse jogador está fora da partida.
refusal-board_full = Não cabem mais peças no tabuleiro desse jogador.
refusal-room_full = Não há mais vagas.
refusal-game_too_long = Esta partida teve jogadas demais. Não dá mais para pedir dica, misturar nem desfazer.
refusal-wrong_phase = Não dá para fazer isso agora.
refusal-not_host = Só o anfitrião da sala pode fazer isso.
refusal-not_ready = Nem todos estão prontos.
refusal-bad_settings = Essas configurações não servem para esta sala.
refusal-bad_message = Algo deu errado. Tente recarregar.
refusal-rate_limited = Rápido demais! Espere um pouco.

## The modes' names

mode-name-timed = Por tempo
mode-name-daily = Jogo do dia
mode-name-casual = Casual
mode-name-levels = Fases
mode-name-classic = Clássico
mode-name-duel = Duelo
mode-name-race = Corrida
mode-name-coop = Co-op

## The goal of each mode

mode-goal-timed = Limpe o tabuleiro rápido e suba no ranking.
mode-goal-daily = O mesmo tabuleiro para todos. Vale a primeira tentativa.
mode-goal-casual = Sem relógio. Use dicas e desfaça jogadas à vontade.
mode-goal-levels = 100 fases com formas, gelo e peças que deslizam.
mode-goal-classic = Um tabuleiro atrás do outro. Até onde você chega?
mode-goal-duel = Um só tabuleiro. Vence quem fizer mais pontos.
mode-goal-race = Cada um tem sua cópia do tabuleiro. Limpe a sua primeiro.
mode-goal-coop = Limpem um tabuleiro juntos, contra o relógio.

## The goal of a contest's round

mode-round-goal = Todos têm este tabuleiro. Limpe primeiro!

## Board sizes

size-small = Pequeno
size-medium = Médio
size-large = Grande

## How well a bot plays

strength-easy = Fácil
strength-medium = Médio
strength-hard = Difícil

## What players and levels are called

name-level = Fase { $level }
name-bot-easy = Bot fácil
name-bot-medium = Bot médio
name-bot-hard = Bot difícil
name-declared-bot = {"["}Programa] { $name }
name-numbered = Jogador { $number }
name-erased = Ex-jogador

## Teams

team-pink = Equipe rosa
team-blue = Equipe azul
team-orange = Equipe laranja

## The buttons that help a player during a game. Each is a verb.

aid-hint = Dica
aid-shuffle = Misturar
aid-undo = Desfazer
aid-check = Checar
aid-rewind = Recuar
aid-pause = Pausar

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = Bússola
item-name-shuffle = Remix
item-name-bomb = Bomba
item-name-mirror = Espelho
item-name-fog = Névoa
item-name-freeze = Congelar
item-name-obstacle = Entulho

## What each item does

item-effect-compass = Mostra um par que você pode ligar.
item-effect-shuffle = Mistura as peças do seu tabuleiro.
item-effect-bomb = Remove um dos seus pares.
item-effect-mirror = Inverte o tabuleiro de um adversário.
item-effect-fog = Esconde as figuras de um adversário.
item-effect-freeze = Paralisa um adversário por um instante.
item-effect-obstacle = Dá mais dois pares a um adversário.

## Time penalties

penalty-seconds = { $seconds } s de penalidade
aid-cost = custa { $seconds } s

## Stars

stars-won-of = { $won } de { $total } estrelas

## How a player did in a game

standing-place = { $place }º
standing-tiles-left =
    { $tiles ->
        [0] Restam { $tiles } peças
        [one] Resta { $tiles } peça
       *[other] Restam { $tiles } peças
    }
standing-wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
standing-out-resigned = Desistiu
standing-out-disconnected = Perdeu a conexão
standing-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
standing-out-idle = Demorou demais

## The leaderboards' names

ranking-name-timed-small = Pequeno
ranking-name-timed-medium = Médio
ranking-name-timed-large = Grande
ranking-name-daily = Do dia
ranking-name-classic = Clássico
ranking-name-duel = Duelo
ranking-name-race = Corrida

## The board, for screen readers

board-label = Tabuleiro. Use as setas para mover e Enter para escolher uma peça.
board-linked =
    { $tiles ->
        [0] Par ligado. Não resta nenhuma peça.
        [one] Par ligado. Resta { $tiles } peça.
       *[other] Par ligado. Restam { $tiles } peças.
    }
board-no-match = Essas duas não formam par. Agora a segunda peça está selecionada.
board-taken =
    { $tiles ->
        [0] { $name } ligou um par. Não resta nenhuma peça.
        [one] { $name } ligou um par. Resta { $tiles } peça.
       *[other] { $name } ligou um par. Restam { $tiles } peças.
    }
board-picture =
    { $tiles ->
        [0] Um tabuleiro sem peças
        [one] Um tabuleiro com { $tiles } peça
       *[other] Um tabuleiro com { $tiles } peças
    }
board-tile = { $name }, linha { $row }, coluna { $column }
board-hidden = Oculta
board-covered = Peça coberta
board-in-ice = { $name }, no gelo
board-with-clock = { $name }, com relógio

## Gravity: the direction in which tiles move to fill a gap

gravity-none = Nenhuma
gravity-down = Para baixo
gravity-up = Para cima
gravity-left = Para a esquerda
gravity-right = Para a direita
gravity-split_vertical = Topo e base
gravity-split_horizontal = Para os lados
gravity-squeeze_vertical = Linha do meio
gravity-squeeze_horizontal = Coluna do meio
gravity-shear_horizontal = Topo para a esquerda, base para a direita
gravity-shear_vertical = A esquerda desce, a direita sobe
gravity-shear_horizontal_reversed = Topo para a direita, base para a esquerda
gravity-shear_vertical_reversed = A esquerda sobe, a direita desce
gravity-outward = Para os cantos
gravity-inward = Para o centro

## Preset phrases that players send to each other

emote-hello = Oi!
emote-good_luck = Boa sorte!
emote-wow = Uau!
emote-oops = Ops!
emote-well_played = Mandou bem!
emote-thanks = Valeu!
emote-say = Dizer algo

## The home page

home-rivals = Seus rivais
home-continue = Continuar
home-keep-safe = Guarde seus recordes, mesmo se perder este aparelho.
home-get-code = Gerar código de recuperação
home-no-thanks = Dispensar
home-headline = Achou o par? Ligou, sumiu!
home-pitch = Ligue peças iguais por um caminho com até duas curvas.
home-how-to-play = Como jogar
home-enter-code = Digitar código
home-play = Jogar agora
home-duel = Duelar com um amigo
home-size = Tamanho do tabuleiro
home-playing-as = Jogando como
home-no-sign-up = Não precisa de cadastro.
home-choose-name = Escolher um nome
home-more = Mais formas de jogar
home-start = Começar
home-quick-duel = Duelo rápido
home-quick-race = Corrida rápida
home-room = Sala sob medida
home-room-detail = Duelo, corrida ou co-op para 2 a 6 jogadores ou bots.
home-create = Criar a sala
home-contest = Criar um torneio
home-contest-detail = Um só código para a turma, a festa ou o auditório.
home-own-contests = Seus torneios
home-public-contests = Torneios públicos
home-open = Abrir
home-editor = Editor de tabuleiro
home-replay = Ver o replay
home-ranking = Ranking de hoje
home-practise = Jogar de novo, sem ranking
home-tomorrow = O próximo tabuleiro sai às { $time }.
home-daily-open = Ainda não jogado hoje
home-daily-begun = Em andamento
home-have-code = Tem um código?
home-code = Código ou link
home-no-such-code = Nenhuma sala ou torneio tem esse código.
home-code-needs-member = Este código é de uma sala ou de um torneio. Ele vai funcionar quando você for membro do site.
home-join = Entrar
home-watch = Assistir
home-public-rooms = Salas públicas
home-no-rooms = Não há salas públicas no momento.
home-open-public = Criar sala pública
home-in-play = Jogando
home-loading = Procurando salas…

## The daily board

daily-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] Sequência de { $days } dia
       *[other] { $days } dias seguidos
    }
daily-title = Mahjong Connect do dia { $date }
daily-cleared = Concluído em { $time }
daily-cleared-unranked = Concluído em { $time } (fora do ranking)
daily-copy = Copiar resultado
daily-closed = Não vale espiar!
daily-closed-detail = Este é o jogo do dia. Você pode assistir depois de jogar, ou amanhã.
daily-play = Jogar o tabuleiro de hoje

## Unfinished games that wait for the player

held-seats-title = Esperando por você
held-seats-all = Todas as partidas em espera ({ $count })
held-seats-resume = Continuar
held-seats-back = Voltar
held-seats-hold = Volte em até { $time }
held-seats-clock = Tempo correndo: { $time }
held-seats-starting = Começando agora
held-seats-elsewhere = Aberta em outra aba
held-seats-wanted = Estão esperando você
held-seats-kept = Sua vaga está guardada
held-seats-none = Você não tem partidas em aberto.
held-seats-dismiss = Desistir desta partida
held-seats-dismiss-detail = Você não poderá voltar a esta partida.

## When a player has too many rooms open

open-room-too-many-rooms = Muitas partidas em aberto
open-room-finish-one = Termine ou abandone uma partida antes de começar outra.
open-room-oldest = Ir para a partida mais antiga

## Changing one's name

rename-title = Mudar seu nome
rename-name = Seu nome
rename-save = Salvar
rename-bad-name = O nome deve ter de 1 a 24 caracteres visíveis.

## A room's settings

settings-mode = Modo
settings-seats = Jogadores
settings-teams = Equipes
settings-no-teams = Nenhuma
settings-team-count = { $count } equipes
settings-board = Tabuleiro
settings-own-shape = Formato próprio
settings-tiles =
    { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }
settings-gravity = Gravidade
settings-time = Tempo
settings-standard-time = Padrão
settings-edge-paths = Vale passar por fora do tabuleiro
settings-no-edge-paths = Não vale passar por fora
settings-items = Itens
settings-specials = Peças especiais: gelo, pedras, capas e relógios
settings-specials-short = Peças especiais
settings-listed = Qualquer pessoa pode encontrar e entrar
settings-bots = Aceitar programas feitos por jogadores
settings-bots-welcome = Aceita programas
settings-public = Pública

## Sharing a link

share-link = Link
share-copy-link = Copiar link
share-button = Compartilhar
share-only-here = Este endereço só funciona neste computador. Para convidar outras pessoas, abra o jogo em um endereço que elas possam acessar.
share-qr-code = QR code do link

## A room

room-ghost-race = Corrida fantasma
room-same-deal = Mesmo tabuleiro
room-away = Ausente
room-left = restantes
room-not-sent = Não enviado: sem conexão.
room-you = Você
room-title = { $mode } { $code }
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = Entrando na sala…
room-notice-vanished = Esta sala não existe mais
room-notice-vanished-detail = A sala acaba quando todos saem ou quando um admin a fecha. Confira o código ou comece outra partida.
room-notice-taken-over = Você está jogando em outro lugar
room-notice-taken-over-detail = Sua vaga passou para outra aba ou outro aparelho.
room-notice-take-back = Jogar aqui

## A room: waiting for a quick match's opponent

room-waiting-found = Adversário encontrado!
room-waiting-arriving = Esperando seu adversário entrar…
room-waiting-missed = Esta partida foi cancelada
room-waiting-missed-detail = A partida não começou, então seu rating não mudou.
room-waiting-search = Nova partida

## A room: people who watch

watchers-watching = Você está assistindo.
watchers-removed = O anfitrião removeu você, então você está só assistindo.
watchers-full = A sala está cheia, então você está assistindo. A próxima vaga pode ser sua.
watchers-under-way = A partida já começou. A próxima vaga pode ser sua.
watchers-free = Tem uma vaga para você.
watchers-sits-out = A partida começou sem você. Sua vaga está guardada para a próxima.
watchers-take-seat = Pegar a vaga
watchers-waits = { $name } está esperando uma vaga
watchers-was-removed = Removeram { $name }
watchers-someone = Alguém
watchers-admit = Deixar voltar

## A room: leaving the page during a game

stepping-away-title = Sair da página no meio da partida?
stepping-away-held =
    { $seconds ->
        [1] A partida continua sem você. Se não voltar em { $seconds } segundo, você está fora.
       *[other] A partida continua sem você. Se não voltar em { $seconds } segundos, você está fora.
    }
stepping-away-running = O tempo continua correndo enquanto você estiver fora.
stepping-away-stay = Continuar jogando
stepping-away-go = Sair da página

## A room: why a game is not ranked or rated

uncounted-custom_settings = Fora do ranking: as regras foram alteradas.
uncounted-known_deal = Fora do ranking: este tabuleiro já era conhecido.
uncounted-paused = Fora do ranking: a partida foi pausada.
uncounted-interrupted = Não valeu: o servidor reiniciou ou teve problemas.
uncounted-too_fast = Fora do ranking: jogadas rápidas demais para uma pessoa.
uncounted-rematch = Não vale rating: só a primeira partida do confronto conta.
uncounted-bot = Não vale rating: seu adversário não é uma pessoa.

## The lobby, where players gather before a game

lobby-invite = Convide um amigo
lobby-invite-detail = Quem abrir o link ganha uma vaga.
lobby-code = Código da sala
lobby-pick-side = Escolha sua equipe
lobby-side-is-full = Pelo menos um jogador precisa estar em outra equipe.
lobby-players = Jogadores
lobby-you = Você
lobby-host = Anfitrião
lobby-bot = Bot
lobby-is-ready = Pronto
lobby-not-ready = Preparando
lobby-away = Ausente
lobby-free-seat = Vaga livre
lobby-remove = Remover { $name }
lobby-remove-detail = Esse jogador só poderá assistir até você deixá-lo voltar.
lobby-remove-action = Remover
lobby-cannot-remove = Esse jogador não pode ser removido.
lobby-add-bot = Adicionar bot
lobby-change = Alterar
lobby-settings = Configurações da sala
lobby-apply = Aplicar
lobby-ready = Tudo pronto
lobby-unready = Ainda não
lobby-start = Começar já
lobby-leave = Sair
lobby-seats-free =
    { $free ->
        [one] Falta { $free } jogador…
       *[other] Faltam { $free } jogadores…
    }
lobby-your-turn = A partida começa quando todos estiverem prontos.
lobby-others-turn = Esperando os outros…

## A game: the cover over the board, before the start and during a pause

curtain-go = Já!
curtain-paused = Em pausa
curtain-waits = O tabuleiro fica oculto até a partida continuar.
curtain-unranked = Partidas pausadas ficam fora do ranking.
curtain-halted = Esperando um jogador
curtain-our-fault = O servidor está com problemas e um jogador não consegue se conectar. O relógio parou.
curtain-if-too-long = Se demorar muito, a partida termina e o rating de ninguém muda.
curtain-resume = Continuar
curtain-level-goal = Cada ligação dá mais tempo.
curtain-ghost-goal = Corra contra uma partida gravada no mesmo tabuleiro.
curtain-items = Combos rendem itens.
curtain-items-and-aim = { curtain-items } Toque em um adversário para escolher o alvo.
curtain-together = Os pontos da sua equipe se somam.
curtain-for-all = Quem limpar primeiro dá a vitória à equipe.
curtain-help = Use um item em um parceiro para remover um par dele.
curtain-equals = Segure uma peça para ver as que formam par com ela.

## A game: notes on the buttons that help

game-aid-check-help = Ainda dá para limpar o tabuleiro sem misturar?
game-aid-rewind-help = Voltar ao último ponto em que dava para limpar o tabuleiro
game-aid-unranked = sem ranking

## A game: links made in quick succession

game-combo = Combo

## A game: the line that says what has just happened

commentary-dead = Não havia par para ligar: peças misturadas de graça.
commentary-shuffled = { $name } misturou as peças.
commentary-hinted = { $name } usou uma dica.
commentary-undone =
    { $steps ->
        [one] { $steps } jogada desfeita.
       *[other] { $steps } jogadas desfeitas.
    }
commentary-earned = { $item }! { $effect }
commentary-used = { $name } usou { $item }.
commentary-you-used = Você usou { $item }.
commentary-you-sent = Você usou { $item } em { $target }.
commentary-you-helped = Você removeu um par para { $partner }.
commentary-you-are-out = Você está fora desta partida.
commentary-sent = { $name } usou { $item } em { $target }.
commentary-hit = { $name } usou { $item } em você!
commentary-helped = { $name } removeu um par para { $partner }.
commentary-helped-you = { $name } removeu um par para você!
commentary-out-resigned = { $name } desistiu.
commentary-out-disconnected = { $name } perdeu a conexão.
commentary-out-idle = { $name } não ligou nenhum par a tempo e está fora.

## A game: whether the board can still be cleared

check-verdict-clearable = Ainda dá para limpar este tabuleiro.
check-verdict-not_clearable = Beco sem saída. Use Recuar.
check-verdict-unknown = Este tabuleiro é complexo demais para checar.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Fantasma
ghost-ahead = você: { $tiles } à frente
ghost-behind = você: { $tiles } atrás

## A game: the level's card

game-level-taken = Seu tempo e o limite para ganhar estas estrelas

## A game: the menu

menu-title = Menu
game-notice-in-menu = Há um novo aviso no menu.
room-game-starting = Sua partida vai começar!
menu-running = O tempo continua correndo.
menu-challenge-after-game = { rivals-challenges-you } (responda após a partida)
menu-rename = Mudar meu nome
menu-invite = Copiar link para assistir
menu-restart = Recomeçar
menu-restart-detail = Esta partida será encerrada antes do fim.
menu-resign = Desistir
menu-resign-detail = Você não poderá voltar a esta partida.
menu-later = Terminar depois
menu-later-detail = A partida espera por você, mas partidas pausadas ficam fora do ranking.
menu-leave = Sair da sala
menu-leave-detail = Sair agora conta como desistência.

## A game: each player's card

seat-points = pontos
seat-out = Fora
seat-wins = Vitórias
seat-aim = Mirar itens em { $name }
seat-help = Ajudar { $name } com itens
seat-watch = Assistir a { $name }

## A game: the status line

status-no-edges = Não vale passar por fora
status-idle = Ligue em { $seconds } s ou está fora!
status-unranked = Sem ranking
status-unrated = Sem rating

## A game: moves and hints

table-beaten = { $name } pegou esse par primeiro.
table-hint = Dica: { $first }, e { $second }

## A game: the clock

timer-time-left = Tempo restante
timer-penalty = Somado ao seu tempo
timer-low =
    { $seconds ->
        [0] Restam { $seconds } segundos
        [one] Resta { $seconds } segundo
       *[other] Restam { $seconds } segundos
    }

## A game: the item button

tool-item = Item

## A game: the toolbar of someone who watches

toolbar-watching = Assistindo
toolbar-watching-seat = Assistindo a { $name }

## The result of a game

result-cleared = Conseguiu!
result-level-cleared = Fase { $level } concluída!
result-together = Vocês conseguiram!
result-time-up = O tempo acabou
result-gave-up = Fim de jogo
result-draw = Deu empate
result-you-win = Você venceu!
result-your-team-wins = Sua equipe venceu!
result-you-share = Você empatou em primeiro!
result-wins = { $name } venceu
result-share = { $names } empataram em primeiro
result-penalties = inclui { $seconds } s de penalidades
result-place = { $place }º lugar
result-left = Saiu da sala
result-wants-rematch = Quer revanche
result-name-wants-rematch = { $name } quer revanche
result-sat-out = Não jogou esta partida
result-joined = Acabou de entrar
result-rating = Rating
result-flagged = Esta partida parece rápida e regular demais para uma pessoa. Ela fica fora do ranking até um admin verificar.
result-new-best = Novo recorde pessoal!
result-best = Seu recorde ainda é { $result }
result-rank = { $rank }º de { $total }
result-beat-ghost = Você venceu o fantasma por { $seconds } s!
result-lost-to-ghost = O fantasma venceu por { $seconds } s.
result-against = Contra { $name }
result-only-practice = Foi só um treino
result-first-try-counts = Contra { $name }, só vale a primeira tentativa.
result-next-star = Termine em até { $time } para ganhar mais uma estrela.
result-campaign-done = Essa foi a última fase. Parabéns!
result-next-chapter = Próximo capítulo: { $chapter }
result-relax = Tentar sem relógio
result-more-stars-with-clock = Jogue com relógio para ganhar mais estrelas.
feat-perfect = Combo perfeito!
feat-best = Novo recorde!
feat-chapter = Fim do capítulo!
result-again = Jogar de novo
result-retry = Tentar de novo
result-practise = Treinar neste tabuleiro
result-new-board = Novo tabuleiro
result-race-ghost = Enfrentar este fantasma
result-next-level = Próxima fase
result-levels = Todas as fases
result-rematch = Revanche
result-unrated-rematch = Revanche, sem rating
result-start-without = Começar sem os ausentes
result-waiting = Esperando os outros…
result-invite = Convidar mais alguém
result-lobby = Alterar configurações
result-search = Nova partida
result-replay = Replay
result-home = Início

## Quick match

quick-title = Partida{"\u00A0"}rápida: { $mode }
quick-state-connecting = Conectando…
quick-state-reconnecting = A conexão caiu. Reconectando…
quick-state-searching = Procurando adversário…
quick-held = Você faltou à última partida, então a busca começa em { $time }.
quick-rating = Rating { $rating }
quick-bot-offer = Ninguém mais está procurando. Aguarde ou jogue contra um bot (sem rating):
quick-meet-bots = Enfrentar também programas feitos por jogadores (sem rating)
quick-cancel = Cancelar
quick-stopped = Esta busca parou
quick-elsewhere = Você está procurando em outra aba.

## The map of levels

levels-title = Fases
chapter-basics = Primeiros passos
chapter-gravity = Em movimento
chapter-shapes = A galeria
chapter-walls = Tijolo por tijolo
chapter-fenced = Sem dar a volta
chapter-ice = Entrando numa fria
chapter-stones = Pedras no caminho
chapter-covers = Esconde-esconde
chapter-clocks = Contra o relógio
chapter-mixed = Junto e misturado
chapter-summit = Rumo ao topo
levels-chapter-done = Concluído
levels-relaxed = Sem pressa: jogue sem relógio
levels-no-clock = Sem relógio
levels-relaxed-detail = Jogue com calma. As dicas são grátis, e vencer libera a próxima fase.
levels-play = Jogar a fase { $level }
levels-resume = Continuar a fase { $level }
levels-locked = Bloqueada
levels-opens-after = Vença a fase { $level } para liberar esta.
levels-any-win = Vencer
levels-best = Seu recorde: { $time }
levels-bonus = Cada ligação dá mais 2 segundos.

## How to play

guide-title = Como jogar
guide-rule = Escolha duas peças iguais. Elas somem se houver entre elas um caminho livre com até duas curvas. Limpe o tabuleiro para vencer.
guide-straight = Linha reta
guide-one-corner = Uma curva
guide-two-corners = Duas curvas
guide-round-the-edge = Por fora
guide-dead = Todo tabuleiro tem solução. Se não houver par para ligar, as peças são misturadas de graça.
guide-modes = Modos
guide-equals = No modo Casual, segure uma peça ou clique nela com o botão direito para ver as iguais.
guide-scoring = Pontuação
guide-points = Cada ligação vale 10 pontos. Ligue outro par em até 3 segundos para fazer um combo. No combo, cada ligação vale 2 pontos a mais que a anterior, até 20.
guide-penalties = O ranking é por tempo. Uma dica soma 10 segundos, e misturar soma 15. Partidas pausadas ficam fora do ranking.
guide-classic = No Clássico, cada segundo que sobra ao limpar o tabuleiro vale 10 pontos. Você perde uma vida quando não há par para ligar.
guide-items = Itens
guide-earning = Na corrida com itens, você ganha um item a cada quatro ligações de um combo. Dá para guardar até três.
guide-keys = Teclas
guide-move = Mover
guide-pick = Escolher
guide-first-last = Primeira ou última peça
guide-next-match = Próxima peça igual
guide-play = Testar um tabuleiro pequeno

## The board editor

editor-title = Editor de tabuleiro
editor-brush = Pincel
editor-brush-tile = Peça
editor-brush-wall = Parede
editor-brush-empty = Vazio
editor-mirror = Simetria
editor-clear = Limpar
editor-undo = Desfazer
editor-columns = Colunas
editor-rows = Linhas
editor-canvas = Área de desenho. As setas movem, Enter pinta e Shift pinta enquanto você move.
editor-cell = { $content }, linha { $row }, coluna { $column }
editor-count = Peças: { $tiles }
editor-count-odd = { editor-count } (precisa ser par)
editor-text = Tabuleiro em texto
editor-legend = ? é peça, # é parede e . é vazio. * é gelo, % é pedra, @ é capa e + é relógio. 0–9 e a–z são figuras fixas. Você também pode colar um mapa de 0 e 1 ou células de uma planilha.
editor-which = Qual destes é o seu tabuleiro?
editor-choose-first = Este texto pode ser lido de mais de um jeito. Escolha um.
editor-read-as = Lido como { $board }.
editor-dealt =
    { $tiles ->
        [1] { $tiles } peça com figura aleatória
       *[other] { $tiles } peças com figuras aleatórias
    }
editor-fixed =
    { $faces ->
        [0] { $tiles } peças, { $faces } figuras fixas
        [one] { $tiles } peças, { $faces } figura fixa
       *[other] { $tiles } peças, { $faces } figuras fixas
    }
editor-turned = Este tabuleiro é mais largo que alto. Com a tela na vertical, ele é girado durante a partida.
editor-too-small = No celular, as peças terão só { $px } px de largura. Fica difícil tocar nelas.
editor-start = Jogar neste tabuleiro

## Leaderboards

leaderboard-title = Ranking
leaderboard-league = Quem aparece
leaderboard-people = Pessoas
leaderboard-bots = Programas
leaderboard-board = Ranking
leaderboard-period = Período
leaderboard-date = Data ({ $zone })
leaderboard-earlier = Anterior
leaderboard-later = Seguinte
leaderboard-rank = Posição
leaderboard-player = Jogador
leaderboard-time = Tempo
leaderboard-rating = Rating
leaderboard-replay = Replay
leaderboard-replay-of = { $figure }, Replay
leaderboard-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
leaderboard-find-me = Minha posição
leaderboard-not-listed = Você ainda não está neste ranking.
leaderboard-top = Topo
leaderboard-previous = Anterior
leaderboard-next = Próxima
leaderboard-empty = Ninguém no ranking ainda
leaderboard-empty-board = Limpe um tabuleiro e fique em primeiro lugar.
leaderboard-empty-ladder = Jogue uma partida rápida contra uma pessoa para ter um rating.
leaderboard-empty-bots = Nenhum programa neste ranking
leaderboard-about-bots = Este é o ranking dos programas feitos por jogadores. Eles podem jogar em qualquer velocidade.
leaderboard-write-bot = Criar um programa
leaderboard-empty-past = Ninguém entrou no ranking neste período
leaderboard-play = Jogar agora

## Leaderboards: periods

period-all = Geral
period-month = Mês
period-week = Semana
period-day = Dia

## A replay

replay-title = Replay
replay-action-play = Reproduzir
replay-action-pause = Pausar
replay-position = Posição
replay-move = Jogada { $move } de { $total }
replay-hint_used = Dica
replay-mistake = Par errado
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = Velocidade
replay-ghost = Enfrentar este fantasma
replay-same-deal = Jogar neste tabuleiro
replay-unranked = O mesmo tabuleiro, fora do ranking.
replay-score = Pontos
replay-not-kept = Não há replay
replay-missing = Partida não encontrada

## A replay: why the board changed

replay-cause-shuffle = Peças misturadas
replay-cause-dead_board = Sem ligações: peças misturadas
replay-cause-undo = Jogada desfeita
replay-cause-item = Item usado
replay-cause-pause = Peças misturadas após uma pausa

## Why a game has no replay

no-replay-no-links = Ninguém fez nenhuma ligação nesta partida.
no-replay-expired = Este site guarda os replays por tempo limitado, e este já expirou. O resultado continua valendo.

## The link to a game's review

review-link = Análise

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

coach-seconds = { $seconds }{"\u00A0"}s
coach-practice = Treino
coach-practise = Treinar onde você travou

## A game's review

review-missing = Partida não encontrada
review-nothing = Nada para analisar
review-result = Ver o resultado
review-replay = Replay
review-whose = Jogador analisado
review-stalls = Onde você travou
review-stall = Travou
review-try-them = Toque em um tabuleiro para tentar de novo.
review-stall-of = Tabuleiro { $stall } de { $total }
review-stuck-before = Travou por { $wait } na ligação{"\u00A0"}{ $link }
review-stuck-at-end = Travou por { $wait } no final
review-were-open =
    { $open ->
        [1] Havia uma ligação possível: { $shape }.
       *[other] Havia { $open } ligações possíveis. A mais fácil: { $shape }.
    }
review-hinted = Uma dica foi usada.
review-changed = O tabuleiro mudou durante a espera. Ele ficou assim por { $stood }.
review-no-stall = Não travou nenhuma vez
review-no-stall-detail = Nenhuma ligação demorou muito mais que as outras.
review-jams = A jogada que levou a um beco sem saída
review-jam = Beco sem saída
review-jammed = A ligação { $link } levou a um beco sem saída
review-jammed-detail = Depois dela, não dava mais para limpar o tabuleiro sem misturar. Veja qual ligação teria dado certo.
review-untraced = A causa do beco sem saída é desconhecida
review-untraced-detail =
    { $count ->
        [1] A causa pode ser a ligação { $first }.
       *[other] A causa pode ser qualquer ligação de { $first } a { $last }.
    }
review-unknown = Complexo demais para saber se houve beco sem saída
review-unknown-detail =
    { $count ->
        [1] Não se sabe se dava para limpar o tabuleiro após a ligação { $first }.
       *[other] Não se sabe se dava para limpar o tabuleiro após as ligações { $first } a { $last }.
    }
review-inherited = Já era um beco sem saída antes da ligação{"\u00A0"}{ $link }
review-by-deal = Nenhuma ligação causou isso. O tabuleiro já começou assim.
review-by-item-or-deal = Nenhuma ligação causou isso. Foi um item ou a posição inicial das peças.
review-no-jam = Nenhum beco sem saída
review-no-jam-detail = Nenhuma destas ligações levou a um beco sem saída.
review-blind-spot-in-two_corners = Ponto cego: ligações com duas curvas
review-blind-spot-in-round_the_edge = Ponto cego: ligações por fora
review-blind-spot-in-far_apart = Ponto cego: pares distantes
review-blind-spot-in-left = Ponto cego: lado esquerdo do tabuleiro
review-blind-spot-in-right = Ponto cego: lado direito do tabuleiro
review-blind-spot-in-top = Ponto cego: parte de cima do tabuleiro
review-blind-spot-in-bottom = Ponto cego: parte de baixo do tabuleiro
review-blind-spot-in-middle = Ponto cego: meio do tabuleiro
review-blind-spot-detail = Nas últimas partidas, essas foram { $open } das ligações possíveis, mas só { $taken } das que você fez.
review-usual-pace = Tempo típico por ligação: { $wait }
review-rival-pace = { $name } levou { $wait }.
review-stalls-cost =
    { $stalls ->
        [1] Travar uma vez custou { $lost }.
       *[other] Travar { $stalls } vezes custou { $lost }.
    }
review-links-in-all =
    { $links ->
        [0] Nenhuma ligação.
        [one] { $links } ligação no total.
       *[other] { $links } ligações no total.
    }
review-beat-best = { $gap } a menos que a segunda melhor partida
review-gap = { $seconds } s
review-behind-best = { $gap } a mais que o recorde pessoal
review-beat-ghost = { $gap } à frente do fantasma
review-behind-ghost = { $gap } atrás do fantasma
review-against = Esta partida levou { $own }, e a outra, { $other }.
review-pace = Ritmo
review-this-game = Esta partida
review-best = Melhor das outras
review-ghost = Fantasma
review-position = Posição
review-earlier = Ligação anterior
review-later = Próxima ligação
review-deal = Início
review-end = Fim
review-drag-graph = Arraste pelo gráfico
review-pairs =
    { $pairs ->
        [0] { $pairs } pares
        [one] { $pairs } par
       *[other] { $pairs } pares
    }
review-link-of = Ligação { $link } de { $total }
review-wait-and-open = Levou { $wait } · Ligações possíveis: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Ache a única ligação possível.
       *[other] Ache uma das { $open } ligações possíveis.
    }
stage-blocked = Não há caminho entre essas duas. Continue procurando.
stage-found-in = Achou em { $now }. Na partida, levou { $before }.
stage-found-late = Achou em { $now }
stage-easiest =
    { $open ->
        [1] A única ligação: { $shape }.
       *[other] A mais fácil das { $open }: { $shape }.
    }
stage-show-me = Mostrar
stage-again = Tentar de novo
stage-next = Próximo
stage-skip = Pular
stage-done = Concluir
stage-key-easiest = Mais fácil
stage-key-found = Achada agora
stage-key-taken = Feita na partida
stage-key-open = Também possível
stage-key-jammed = Levou ao beco sem saída
stage-key-instead = Uma ligação melhor
stage-no-order = Depois desta ligação, não dava para limpar o tabuleiro em nenhuma ordem.

## Practice

practice-about = Estes são os tabuleiros em que você travou recentemente. Ache uma ligação em cada um.
practice-start =
    { $boards ->
        [one] Treinar { $boards } tabuleiro
       *[other] Treinar { $boards } tabuleiros
    }
practice-nothing = Nada para treinar ainda
practice-why-nothing = Quando você trava em uma partida, o tabuleiro aparece aqui.
practice-play = Jogar uma partida
practice-board-of = Tabuleiro { $board } de { $total }
practice-found = Você achou { $found } de { $total }
practice-times = Você levou { $now }. Nas partidas, os mesmos tabuleiros levaram { $before }.
practice-come-back = Estes tabuleiros virão primeiro na próxima vez.
practice-again = Mais uma rodada

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Seus pontos cegos
blind-spots-too-early = Jogue mais algumas partidas para ver seus pontos cegos.
blind-spots-progress = Ligações contadas até agora
blind-spots-none = Nenhum ponto cego encontrado.
blind-spots-basis =
    { $games ->
        [1] Com base em { $choices } ligações de uma partida recente.
       *[other] Com base em { $choices } ligações de { $games } partidas recentes.
    }
blind-spots-open = Entre as ligações possíveis
blind-spots-taken = Entre as suas ligações

## Blind spots: the kinds of link

kind-name-two_corners = Ligações com duas curvas
kind-name-round_the_edge = Ligações por fora
kind-name-far_apart = Pares distantes
kind-name-left = Lado esquerdo do tabuleiro
kind-name-right = Lado direito do tabuleiro
kind-name-top = Parte de cima do tabuleiro
kind-name-bottom = Parte de baixo do tabuleiro
kind-name-middle = Meio do tabuleiro

## Blind spots: advice for each kind of link

kind-advice-two_corners = Ache uma linha ou coluna vazia e compare todas as peças ao lado dela.
kind-advice-round_the_edge = Percorra cada borda. Duas peças iguais na mesma borda sempre podem ser ligadas.
kind-advice-far_apart = Quando uma linha ou coluna se abrir, olhe a outra ponta dela.
kind-advice-left = Quando não achar uma ligação, olhe ali primeiro.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] linha reta
        [1] uma curva
       *[2] duas curvas
    }
shape-neighbours = lado a lado
shape-round-the-edge = { $shape }, por fora
shape-far-apart = { $shape }, peças distantes

## A player's profile

profile-missing = Jogador não encontrado
profile-since = Desde { $date }
profile-bests = Recordes e ratings
profile-rank = { $rank }º de { $total }
profile-progress = Evolução
profile-board = Ranking
profile-best-so-far = Recorde até então
profile-recent-runs = Partidas recentes
profile-rating = Rating
profile-times-plot = O recorde foi de { $first } para { $best }.
profile-rating-plot = O rating foi de { $first } para { $last }. O mais alto foi { $peak }.
profile-no-games = Nenhuma partida ainda
profile-no-public-games = Nenhuma partida pública
profile-play = Procurar partida
profile-erase = Apagar meu jogador

## A profile: the list of games

history-games = Partidas
history-only-public = Você vê só as partidas públicas deste jogador e aquelas de que também participou.
history-mode = Modo
history-all-modes = Todos os modos
history-rival = Jogou com
history-anyone = Qualquer pessoa
history-you = Você
history-stranger = Outro jogador
history-more = Mostrar mais
history-no-match = Nenhuma partida com esses filtros
history-result-won = Vitória
history-result-drawn = Empate
history-flagged = Em verificação
history-not-cleared = Não concluiu
history-download = Baixar tudo

## A profile: devices, the recovery code and rivals

account-signed-on = Entre com { $provider } para recuperar este jogador em qualquer aparelho.
account-devices = Seus aparelhos
account-devices-detail = Não existe senha. Cada aparelho vinculado continua conectado.
account-this-device = Este aparelho
account-last-used = Último uso: { $when }
account-link = Usar em outro aparelho
account-link-detail = Escaneie com o outro aparelho. Ou abra seu perfil nele e escolha “Digitar código”. Quem usar este código poderá jogar como você.
account-linked = Vinculado: { $label }
account-disconnect = Desconectar
account-disconnect-title = Desconectar esta conta?
account-disconnect-detail = Você não poderá mais entrar com esta conta. Seus aparelhos continuam vinculados, e você pode reconectar a conta em qualquer um deles.
account-sign-out = Sair
account-sign-out-title = Sair neste aparelho?
account-sign-out-detail = Para voltar, você vai precisar de outro aparelho seu ou do código de recuperação.
account-sign-out-last = Este é seu único aparelho, e você não tem código de recuperação. Não será possível recuperar este jogador.
account-recovery = Código de recuperação
account-no-recovery = Você não tem código de recuperação. Com ele, dá para recuperar seu jogador se você perder todos os aparelhos.
account-has-recovery = Seu código de recuperação é de { $date }.
account-rivals = Rivais
account-show-me = Mostrar aos rivais quando estou online
account-list-them = Listar rivais na minha página inicial
account-tally =
    { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    }, { $drawn ->
        [1] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [1] { $lost } derrota
       *[other] { $lost } derrotas
    }
account-block = Bloquear
account-block-title = Bloquear { $name }?
account-block-detail = Essa pessoa não poderá desafiar você nem ver se você está online. Vocês não vão se enfrentar em partidas rápidas.
account-is-blocked = Bloqueado
account-unblock = Desbloquear

## A profile: removing a device from the player

cut-off-button = Remover
cut-off-title = Remover { $label }?
cut-off-detail = Esse aparelho é desconectado na hora, mesmo durante uma partida.
cut-off-keep-linked =
    { $count ->
        [1] Manter o aparelho que ele vinculou
       *[other] Manter os { $count } aparelhos que ele vinculou
    }
cut-off-ends = Também deixam de funcionar
cut-off-linked-device = { $label } (último uso: { $when })
cut-off-link-codes =
    { $devices ->
        [1] Os códigos de vinculação gerados nesse aparelho
       *[other] Os códigos de vinculação gerados nesses aparelhos
    }
cut-off-code-ends = Seu código de recuperação de { $date }
cut-off-account-ends = O vínculo com sua conta { $provider }. Para refazê-lo, entre com ela aqui.
cut-off-stays = Continuam funcionando
cut-off-code-stays = Seu código de recuperação de { $date } continua valendo. Quem souber o código poderá entrar de novo, até você substituí-lo.
cut-off-account-stays = O vínculo com sua conta { $provider } continua. Quem tiver acesso a ela poderá entrar de novo, até você desconectá-la.
cut-off-unknown-device = Um aparelho antigo
cut-off-already-gone = Esse aparelho já foi removido.
cut-off-done = Aparelho removido: { $label }
cut-off-no-code = Agora você está sem código de recuperação. Com um, dá para voltar se você perder todos os aparelhos.
cut-off-new-code = Gerar novo código de recuperação
cut-off-not-now = Agora não

## Downloading one's games, and erasing one's player

own-data-erase-title = Apagar { $name }?
own-data-erase-detail = Seu nome, recordes, ratings, estrelas e partidas solo serão excluídos para sempre. As partidas com outras pessoas ficam, sem o seu nome.
own-data-erase-action = Apagar para sempre
own-data-erased = Seu jogador foi apagado.
download-started = O download começou.

## Linking a device, and switching to another player

devices-switch-title = Jogar como { $name }?
devices-no-player-yet = Continue só se for você. Suas partidas neste aparelho vão contar para esse jogador.
devices-no-records = Este aparelho vai esquecer { $name }, que ainda não terminou nenhuma partida.
devices-has-records = Este aparelho vai esquecer { $name }. As partidas e os recordes desse jogador não são transferidos. Para recuperá-los, você vai precisar de outro aparelho vinculado ou de um código de recuperação.
devices-save-first = Gerar código de recuperação antes
devices-switch-action = Trocar
devices-yes = Sou eu
devices-already = Você já é { $name }.
devices-welcome = Que bom ver você de novo, { $name }!
devices-dead-link = Este link não funciona mais.
devices-enter-code = Digitar código
devices-enter-detail = Digite o código de vinculação de um aparelho em que você já joga, ou seu código de recuperação.
devices-code = Código de vinculação ou de recuperação
devices-go = Continuar
devices-malformed = O código de vinculação tem 10 letras e números, e o de recuperação tem 24. Os códigos nunca contêm A, E, I, O, U, B, L, N, S, Z, 0 ou 1.
devices-wrong = Esse código está errado, já foi usado ou expirou.
devices-too-many-guesses = Esta rede enviou muitos códigos de vinculação errados. Tente de novo em dez minutos ou use seu código de recuperação.
devices-good-for = Uso único. Expira em { $time }
devices-expired = Este código expirou.
devices-new-code = Novo código
devices-recovery = Seu código de recuperação
devices-recovery-detail = Anote ou tire um print, porque ele só aparece agora. Quem tiver o código poderá jogar como { $name } em qualquer aparelho.
devices-recovery-use = Para usá-lo, abra { $site }, vá ao seu perfil e escolha “Digitar código”.
devices-replace-title = Substituir seu código de recuperação?
devices-replace-detail = Você já tem um código de recuperação, talvez gerado em outro aparelho. Se substituir, o código antigo deixa de funcionar.
devices-replace = Substituir
devices-copy = Copiar
devices-saved = Já guardei

## Signing in with an account of a school or a company

provider-sign-on = Entrar com { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

rivals-lead = Você lidera: { $won } × { $lost }
rivals-trail = Você está atrás: { $won } × { $lost }
rivals-level = Empate: { $won } × { $lost }
rivals-together =
    { $games ->
        [0] { $games } partidas em parceria
        [one] { $games } partida em parceria
       *[other] { $games } partidas em parceria
    }
rivals-here = Online
rivals-challenge = Desafiar
rivals-challenge-name = Desafiar { $name }
rivals-send-run = Enviar como desafio
rivals-send-instead = Enviar uma partida gravada
rivals-live-instead = Chamar para jogar agora
rivals-run-detail = Envie uma das suas partidas por tempo. { $name } pode correr contra o fantasma dela no mesmo tabuleiro quando quiser.
rivals-new-run = Jogar nova partida por tempo
rivals-send = Enviar
rivals-send-to = Enviar para { $name }
rivals-sent = Enviado
rivals-link-detail = Quem abrir este link corre contra o seu fantasma no mesmo tabuleiro, e vocês veem o resultado.
rivals-cannot = Você não pode desafiar este jogador.
rivals-cannot-answer = Você não pode responder a este desafio.
rivals-over = Este desafio não está mais aberto.
rivals-too-many = Desafios demais. Espere alguns minutos.
rivals-challenges-you = { $name } desafiou você
rivals-sent-you-run = { $name } enviou uma partida para você superar
rivals-waiting-for = Esperando { $name }…
rivals-played-your-run = { $name } jogou seu desafio
rivals-declined-by = { $name } não pode jogar agora
rivals-no-answer-from = { $name } não respondeu
rivals-to-beat = Tempo a bater: { $time }
rivals-result-won = Você venceu!
rivals-result-lost = Você perdeu
rivals-result-drawn = Deu empate
rivals-play = Jogar
rivals-see = Ver
rivals-decline = Recusar
rivals-withdraw = Cancelar
rivals-later = Depois
rivals-state-declined = Recusado
rivals-state-withdrawn = Cancelado
rivals-state-expired = Expirado
rivals-counts-as-loss = Só vale a primeira tentativa, então você perde para { $name }.
rivals-sent-runs = Desafios enviados
rivals-as-link = Link para qualquer pessoa
rivals-waiting-for-answer = Ainda não jogado

## A challenge's page

challenge-missing = Desafio não encontrado
challenge-missing-detail = Ele já acabou ou era para outra pessoa.
challenge-open-for = Aberto por mais { $time }
challenge-beat-it = Você consegue vencer { $name }?
challenge-run-rules = Ligue peças iguais por um caminho com até duas curvas. O tabuleiro é o mesmo, e vale a primeira tentativa.
challenge-sent-to = Enviado para { $name }
challenge-will-hear = Você verá o resultado quando a pessoa jogar.
challenge-your-link = Link do seu desafio
challenge-accepted = O desafio foi aceito
challenge-to-room = Ir para a partida
challenge-declined = Este desafio foi recusado
challenge-withdrawn = Este desafio foi cancelado
challenge-expired = Este desafio expirou
challenge-wins = { $name } venceu
challenge-not-cleared = Não concluiu
challenge-not-yet = Ainda não terminou
challenge-replay = Replay
challenge-again = Desafiar de novo
challenge-home = Início

## A contest, in lists and headings

contest-summary-round = Rodada { $round }
contest-summary-round-of = Rodada { $round } de { $rounds }
contest-summary-after-round = Após a rodada { $round } de { $rounds }
contest-summary-arena-duel = Duelo na arena
contest-summary-arena-on = Arena em andamento
contest-summary-not-started = Ainda não começou
contest-summary-starts = Início: { $when }
contest-summary-finished = Encerrado
contest-summary-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }

## A contest's pages

contest-missing = Nenhum torneio tem esse código
contest-missing-detail = Compare seu código com o do telão.
contest-code = Código do torneio
contest-code-is = Código do torneio: { $code }
contest-rounds =
    { $rounds ->
        [0] { $rounds } rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
contest-arena = Arena
contest-minutes = { $minutes } min
contest-rounds-rule = Todos competem no mesmo tabuleiro. Você ganha 1 ponto, e mais 1 por jogador que superar.
contest-arena-rule = Jogue um duelo atrás do outro até o tempo acabar. Vitória vale 2 pontos, e empate vale 1. Após duas vitórias seguidas, os pontos dobram. Empate sem nenhuma ligação não vale nada.
contest-your-round = Sua rodada vai começar!
contest-starts-in = Começa em { $time }
contest-time-left = Tempo restante
contest-counting = Contando os pontos…
contest-finished-of =
    { $finished ->
        [1] { $finished } de { $total } terminou
       *[other] { $finished } de { $total } terminaram
    }
contest-duelling = { $count } duelando
contest-standings = Classificação
contest-final-standings = Classificação final
contest-all-standings = Ver todos ({ $total })
contest-doubled = Vitórias seguidas: pontos em dobro
contest-up = Subiu { $places }
contest-down = Caiu { $places }
contest-big-screen = Telão
contest-previous = Página anterior
contest-next = Próxima página
contest-nobody = Ninguém por aqui.

## A contest: why a player is not playing

absence-on_break = Em pausa
absence-missed_duel = Ausente
absence-left = Saiu
absence-removed = Removido
absence-invited = Não abriu

## A contest: the form that creates one

new-contest-title = Criar um torneio
new-contest-pitch = Mostre um código no telão e todo mundo entra pelo celular.
new-contest-name = Nome
new-contest-default-name = Copa Mahjong Connect
new-contest-format = Formato
new-contest-format-rounds = Rodadas
new-contest-format-arena = Arena
new-contest-format-homework = Tarefa
new-contest-same-class = Os jogadores da última vez já estão na lista. Eles vão ver isto na página inicial.
new-contest-round-count = Número de rodadas
new-contest-duration = Duração
new-contest-scheduled = Começar automaticamente na hora marcada
new-contest-starts-at = Início
new-contest-listed = Listar na página inicial
new-contest-create = Criar o torneio
new-contest-bad-name = O nome deve ter de 1 a 60 caracteres visíveis. O início deve ser em até 30 dias.
new-contest-too-many = Você criou torneios demais. Encerre um que não usa mais ou espere um minuto.

## A contest: the organiser's controls

organiser-controls = Você organiza este torneio
organiser-start-round = Começar a rodada { $round }
organiser-start-arena = Começar a arena
organiser-end-round = Encerrar a rodada
organiser-end-round-detail = Quem não terminou é classificado pelas peças que restam. Se a contagem regressiva ainda não acabou, a rodada é cancelada e você pode começá-la de novo.
organiser-end = Encerrar o torneio
organiser-end-detail = As partidas em andamento são pontuadas como estão, e a classificação passa a ser a final.
organiser-came = { $came } de { $seated } já com o tabuleiro
organiser-lock = Não aceitar novos jogadores
organiser-open-screen = Abrir o telão
organiser-download = Baixar os resultados
organiser-again = Repetir com esta turma
organiser-invite = Convidar jogadores
organiser-invite-with = Convidar: { $code }
organiser-other-device = Usar outro aparelho
organiser-screen-title = O telão em um notebook
organiser-screen-detail = Digite este endereço em qualquer navegador. Ele mostra tudo, menos o tabuleiro do líder, que só você pode ver.
organiser-key-title = Controlar o torneio de outro aparelho
organiser-key-detail = Escaneie seu código de vinculação com um celular ou envie o link dele para um notebook. Esse aparelho entra como você e pode mostrar o tabuleiro do líder. Qualquer pessoa que escanear o código pode fazer o mesmo, então não o mostre no projetor.
organiser-show-key = Código de vinculação
organiser-players = Jogadores
organiser-search = Buscar nome ou número
organiser-hidden = Oculto
organiser-suspended = Suspenso
organiser-hide = Ocultar este nome
organiser-unhide = Mostrar este nome
organiser-hide-detail = Enquanto o nome estiver oculto, este jogador aparece como { $name }.
organiser-remove = Remover do torneio
organiser-let-back = Deixar voltar
organiser-remove-detail = O jogador removido sai da partida e da classificação até você deixá-lo voltar.

## A contest: a player's page

contestant-join = Entrar
contestant-join-title = Entrar no torneio
contestant-play-too = Jogar também
contestant-left-title = Você saiu
contestant-name-shown = Todos vão ver este nome no telão.
contestant-organiser-plays = Enquanto você joga, o telão não pode mostrar o tabuleiro do líder.
contestant-cannot-join = Você não pode entrar
contestant-over = Valeu por participar
contestant-you-are-in = Você entrou!
contestant-hidden-as = O organizador ocultou seu nome. Você aparece como { $name }.
contestant-stay = Deixe esta página aberta. Seu tabuleiro vai aparecer automaticamente.
contestant-round-is-on = A rodada { $round } já começou. Você joga na próxima.
contestant-last-round-is-on = A última rodada já começou, então não sobrou nenhuma para você jogar.
contestant-cleared = Conseguiu!
contestant-not-cleared = Sua rodada acabou
contestant-others-play = Você recebe os pontos no fim da rodada.
contestant-out-of = de { $total }
contestant-in-round = Rodada { $round }: { $how }
contestant-sat-out = você não jogou
contestant-behind =
    { $points ->
        [0] { $points } pontos atrás de { $name }
        [one] { $points } ponto atrás de { $name }
       *[other] { $points } pontos atrás de { $name }
    }
contestant-leading = Ninguém está na sua frente!
contestant-next-round = A próxima rodada vai abrir aqui automaticamente.
contestant-replay = Replay
contestant-home = Início
contestant-record =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    } · { $draws ->
        [1] { $draws } empate
       *[other] { $draws } empates
    } · { $losses ->
        [1] { $losses } derrota
       *[other] { $losses } derrotas
    }
contestant-pairing = Procurando adversário…
contestant-waiting-for-players = Não há mais ninguém aqui. Você joga assim que alguém chegar.
contestant-waiting-for-free_player = Todos os outros estão duelando. Você joga assim que um duelo acabar.
contestant-waiting-for-other_rival = Só está livre quem você acabou de enfrentar. Você joga assim que outro duelo acabar.
contestant-break-after-duel = Fazer uma pausa após este duelo
contestant-empty-draw = Ninguém fez nenhuma ligação, então este empate não vale ponto.
contestant-on-break = Você está em pausa e não vai entrar em duelos.
contestant-missed-duel = Você faltou ao último duelo, então está em pausa.
contestant-take-break = Fazer uma pausa
contestant-come-back = Voltar a jogar
contestant-leave = Sair do torneio
contestant-leave-detail = Você mantém seus pontos e pode voltar até o fim do torneio.

## A contest: how the player's last duel ended

duel-result-won = Você venceu o último duelo
duel-result-drawn = Você empatou o último duelo
duel-result-lost = Você perdeu o último duelo

## A contest: the big screen

big-screen-scan = Escaneie para entrar
big-screen-or-go-to = ou digite o código em
big-screen-join-at = Entre em
big-screen-waiting = Esperando jogadores…
big-screen-more = e mais { $count }
big-screen-get-ready = De olho no celular!
big-screen-leaders = Na liderança
big-screen-left =
    { $tiles ->
        [1] resta { $tiles }
       *[other] restam { $tiles }
    }
big-screen-live = Ao vivo
big-screen-next-board = Esperando o próximo tabuleiro…
big-screen-no-results = Ninguém pontuou.
big-screen-full-screen = Tela cheia
big-screen-back = Voltar ao torneio

## Pages for visitors who are not members, or are suspended

door-members-only = Este site é só para membros
door-ask = Peça um link de convite a um admin.
door-sign-on-or-ask = Entre com sua conta ou peça um link de convite a um admin.
door-have-invitation = Tenho um convite
door-member-elsewhere = Já é membro em outro aparelho? Pegue um código de vinculação no seu perfil por lá.
door-enter-code = Digitar código
door-game = Mahjong Connect
door-invited = Você recebeu um convite para { $site }
door-pick-name = Escolha o nome que os outros jogadores vão ver.
door-link = Link de convite
door-name = Seu nome
door-join = Entrar
door-dead = Este link está incompleto, expirou, já foi usado ou foi cancelado. Peça outro.
door-dead-title = Este link não funciona
door-already-in = Você já é membro, { $name }.
door-become-admin = Tornar-se admin
door-admin-detail = Este link só funciona uma vez. Quem usar vira admin.
door-as-player = Continuar como { $name }
door-signed-on = Você entrou como { $name }.
door-not-signed-on = Você não fez login
door-refused = O login foi cancelado ou esta conta não pode usar o site.
door-begin-again = O login demorou demais ou foi iniciado em outro navegador. Tente de novo por aqui.
door-provider-failed = O serviço de login não respondeu corretamente. Tente de novo ou avise um admin.
door-provider-said = O serviço de login recusou a solicitação ({ $error }). Tente de novo ou avise um admin.
door-not-admitted = Esta conta precisa de um convite
door-not-admitted-detail = Este site é só para membros. Peça um link de convite a um admin ou entre com outra conta, como a da sua escola ou do seu clube.
door-banned = Esta conta foi banida
door-banned-detail = Um admin suspendeu um jogador que usava esta conta. Só um admin pode liberá-la. Informe a ele o número do banimento: { $number }.
door-too-many-accounts = Você desconectou contas demais deste jogador. Só é possível entrar com uma que você já usou.
door-back = Voltar
door-suspended = Seu acesso está suspenso
door-suspended-detail = Um admin suspendeu { $name }. Suas partidas e seus recordes continuam guardados.
door-check-again = Verificar de novo
door-still-suspended = Nada mudou ainda.

## What a suspended player can still do

suspended-download = Baixar minhas partidas
suspended-erase = Apagar meu jogador
suspended-ban-stays = Apagar seu jogador não desfaz o banimento.

## Reporting a name or a run

moderation-console = Painel
moderation-manage = Gerenciar
moderation-report = Denunciar
moderation-report-name = Denunciar este nome
moderation-report-a-name = Denunciar um nome
moderation-report-of = Denunciar { $name }
moderation-report-name-title = Denunciar o nome { $name }?
moderation-report-run = Denunciar esta partida
moderation-report-set = Denunciar esta coleção
moderation-report-detail = Um admin vai verificar. O jogador não fica sabendo quem denunciou.
moderation-reported = Denúncia enviada. Agradecemos.
moderation-done = Feito
moderation-clear-run = Incluir no ranking
moderation-clear-detail = Esta partida foi retida porque parecia de um programa. Agora ela entra no ranking.
moderation-remove-run = Excluir a partida
moderation-remove-detail = A partida e o replay serão excluídos para sempre. O próximo melhor resultado do jogador entra no ranking no lugar dela.

## The admins' console

console-admins-only = Esta página é só para admins
console-admins-only-detail = Um admin pode dar esse acesso a você.
console-gone = Isso já foi resolvido.
console-show-all = Mostrar tudo
console-remove = Remover
console-act-on = { $action }: { $name }?
console-here = Online agora: { $count }
console-nobody-here = Ninguém está com o site aberto.
console-rooms = Salas: { $count }
console-no-rooms = Nenhuma sala em uso.
console-contests = Torneios: { $count }
console-no-contests = Nenhum torneio em andamento.
console-watch = Assistir
console-close = Fechar a sala
console-close-title = Fechar a sala { $code }?
console-close-detail = Todos saem da sala. A partida em andamento termina sem resultado.
console-remove-contest-detail = O torneio e a classificação serão excluídos para sempre. As partidas concluídas são mantidas.
console-notice = Aviso
console-notice-detail = Aparece para todos, no topo de cada página
console-show-notice = Mostrar o aviso
console-take-down = Remover o aviso
console-bad-notice = O aviso deve ter de 1 a 280 caracteres visíveis.
console-health = Status
console-saving = Gravação de partidas
console-well = Funcionando
console-failing = Com falha
console-nodes = Servidores
console-database = Banco de dados
console-free-disk = Espaço livre em disco
console-uptime = No ar há
console-version = Versão
console-reports = Denúncias
console-no-reports = Nenhuma denúncia.
console-name-of = O nome { $name }
console-run-of = Partida de { $name }
console-set-of = Coleção de { $name }
console-wants-approval = Pede aprovação
console-see-set = Ver a coleção
console-now-called = agora { $name }
console-reporters =
    { $count ->
        [0] De { $count } jogadores
        [one] De { $count } jogador
       *[other] De { $count } jogadores
    }
console-dismiss = Ignorar
console-replay = Replay
console-flagged = Partidas suspeitas
console-no-flagged = Nenhuma partida parece ser de um programa.
console-search-label = Nome, conta ou link de perfil
console-find = Buscar
console-found = Encontrados: { $count }
console-of-note = Admins e jogadores suspensos
console-nobody-found = Nenhum jogador encontrado.
console-admin = Admin
console-suspended = Suspenso
console-since = Entrou em { $date }
console-profile = Perfil
console-new-name = Novo nome
console-plain-name = Jogador { $mark }
console-rename = Renomear
console-suspend = Suspender
console-suspend-detail = O jogador sai das partidas na hora e não pode jogar até ser reativado por um admin. Os recordes são mantidos.
console-reinstate = Reativar
console-make-admin = Tornar admin
console-make-admin-detail = Este jogador poderá fazer tudo o que você faz, inclusive remover seus direitos de admin.
console-dismiss-admin = Remover direitos de admin
console-dismiss-detail = Este jogador não poderá mais abrir o painel, mas pode continuar jogando.
console-remove-player-detail = O jogador será excluído para sempre, com suas partidas, ratings e progresso.
console-signs-on-as = Conta: { $account }
console-suspend-bans = Todas as contas de login que ele usou também serão banidas.
console-ban-stays = As contas de login dele continuam banidas.
console-no-ban = Isso não bane a conta de login dele. Para impedir que ele volte, suspenda-o antes.
console-bans = Contas de login banidas
console-ban = Banimento { $number }
console-erased-on = Jogador apagado em { $date }
console-accounts =
    { $count ->
        [0] { $count } contas
        [one] { $count } conta
       *[other] { $count } contas
    }
console-lift-ban = Desfazer o banimento
console-lift-detail = O jogador é reativado, e as contas dele podem entrar de novo.
console-lift-erased-detail = Estas contas voltam a ser tratadas como qualquer conta nova. O jogador apagado não volta.
console-invitations = Convites
console-invitation = Convite
console-no-invitations = Ainda não há nenhum.
console-limit-uses = Número de usos
console-limit-days = Dias até expirar
console-no-limit = Sem limite
console-label = Para quem é? (opcional)
console-bad-label = Use até 60 caracteres visíveis.
console-invite = Gerar link
console-made-at = Criação: { $when }
console-used =
    { $uses ->
        [0] { $uses } usos
        [one] { $uses } uso
       *[other] { $uses } usos
    }
console-used-of = Usos: { $uses } de { $most }
console-until = até { $when }
console-expired = expirado
console-link = Link
console-revoke = Revogar
console-revoke-detail = O link deixa de funcionar. Quem já entrou continua membro.
console-log = O que os admins fizeram
console-no-acts = Nada ainda.
console-older = Mais antigos
console-command-line = Linha de comando

## The console: tabs

console-tab-now = Agora
console-tab-reports = Denúncias
console-tab-players = Jogadores
console-tab-invitations = Convites
console-tab-log = Log

## The console: what a room is doing

console-phase-lobby = Esperando
console-phase-countdown = Começando
console-phase-playing = Jogando
console-phase-paused = Em pausa
console-phase-finished = Encerrada

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

act-rename_player = Renomeou { $subject } para { $text }
act-suspend_player = Suspendeu { $subject }
act-reinstate_player = Reativou { $subject }
act-remove_player = Removeu { $subject }
act-remove_run = Excluiu uma partida de { $subject }
act-clear_run = Incluiu no ranking uma partida suspeita de { $subject }
act-dismiss_report = Ignorou uma denúncia sobre { $subject }
act-close_room = Fechou a sala { $subject }
act-remove_contest = Removeu o torneio { $subject }
act-approve_set = Aprovou uma coleção de { $subject }
act-remove_set = Removeu uma coleção de { $subject }
act-invite = Criou um convite { $subject }
act-revoke_invitation = Revogou um convite { $subject }
act-show_notice = Mostrou um aviso: { $text }
act-clear_notice = Removeu o aviso
act-admin_link = Gerou um link para um novo admin
act-make_admin = Tornou { $subject } admin
act-dismiss_admin = Removeu os direitos de admin de { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = Primeiras ligações
level-name-2 = Dobrando a esquina
level-name-3 = Dando a volta
level-name-4 = Aquecimento
level-name-5 = Chuvarada
level-name-6 = Balões
level-name-7 = Vento leste
level-name-8 = Vento oeste
level-name-9 = Céu e terra
level-name-10 = Abram as cortinas
level-name-11 = Sanduíche
level-name-12 = Sanfona
level-name-13 = Mão dupla
level-name-14 = Gangorra
level-name-15 = Fogos de artifício
level-name-16 = Redemoinho
level-name-17 = Anel
level-name-18 = Coração
level-name-19 = Diamante
level-name-20 = Pirâmide
level-name-21 = Veleiro
level-name-22 = Gato
level-name-23 = Bule
level-name-24 = Peixe
level-name-25 = Coroa
level-name-26 = Borboleta
level-name-27 = Ponte em arco
level-name-28 = Pilares
level-name-29 = Estantes
level-name-30 = Pátio
level-name-31 = Moinho de vento
level-name-32 = Ampulheta
level-name-33 = Muralha da China
level-name-34 = Cercadinho
level-name-35 = Poço fundo
level-name-36 = Eclipse
level-name-37 = Correnteza
level-name-38 = Labirinto
level-name-39 = No aperto
level-name-40 = Buraco negro
level-name-41 = Primeira geada
level-name-42 = Floco de neve
level-name-43 = Cubo de gelo
level-name-44 = Chuva de granizo
level-name-45 = Boneco de neve
level-name-46 = Lago congelado
level-name-47 = Icebergs
level-name-48 = Pista de gelo
level-name-49 = Nevasca
level-name-50 = Geleira
level-name-51 = Pedrinhas
level-name-52 = Caminho das pedras
level-name-53 = Pedras rolando
level-name-54 = Tartaruga
level-name-55 = Círculo de pedras
level-name-56 = Pedreira
level-name-57 = Vulcão
level-name-58 = Cruzamento
level-name-59 = Estrada de cascalho
level-name-60 = Fortaleza
level-name-61 = Cadê? Achou!
level-name-62 = Caixa de presente
level-name-63 = Saco de surpresas
level-name-64 = Cogumelo
level-name-65 = Neblina da manhã
level-name-66 = Fantasma
level-name-67 = Jogo dos copos
level-name-68 = Xadrez
level-name-69 = Fundo do mar
level-name-70 = Meia-noite
level-name-71 = Tique-taque
level-name-72 = Despertador
level-name-73 = Quatro cantos
level-name-74 = Relógio de sol
level-name-75 = Foguete
level-name-76 = Hora do rush
level-name-77 = Pêndulo
level-name-78 = Cápsula do tempo
level-name-79 = Contagem regressiva
level-name-80 = Por um triz
level-name-81 = Pedra fria
level-name-82 = Congelado no tempo
level-name-83 = Lanterna chinesa
level-name-84 = Tesouro enterrado
level-name-85 = Noite de neve
level-name-86 = Árvore de Natal
level-name-87 = Caverna secreta
level-name-88 = Avalanche
level-name-89 = Baile de máscaras
level-name-90 = Quatro estações
level-name-91 = Acampamento base
level-name-92 = Ponte de corda
level-name-93 = Paredão de gelo
level-name-94 = Mar de nuvens
level-name-95 = Templo da montanha
level-name-96 = Vento gelado
level-name-97 = Crista estreita
level-name-98 = Aurora boreal
level-name-99 = Ar rarefeito
level-name-100 = O topo

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Gato
face-pets-1 = Coelho
face-pets-2 = Sapo
face-pets-3 = Panda
face-pets-4 = Pintinho
face-pets-5 = Polvo
face-pets-6 = Tartaruga
face-pets-7 = Borboleta
face-pets-8 = Baleia
face-pets-9 = Caranguejo
face-pets-10 = Caracol
face-pets-11 = Porco
face-pets-12 = Cachorro
face-pets-13 = Pinguim
face-pets-14 = Abelha
face-pets-15 = Elefante
face-pets-16 = Unicórnio
face-pets-17 = Zebra
face-pets-18 = Coruja
face-pets-19 = Girafa
face-pets-20 = Flamingo
face-pets-21 = Joaninha
face-pets-22 = Macaco
face-pets-23 = Coala
face-pets-24 = Leão
face-pets-25 = Golfinho
face-pets-26 = Pato
face-pets-27 = Esquilo
face-pets-28 = Dinossauro
face-pets-29 = Papagaio
face-pets-30 = Cobra
face-pets-31 = Morcego
face-pets-32 = Camelo
face-pets-33 = Pavão
face-pets-34 = Bicho-preguiça
face-pets-35 = Foca

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Maçã
face-fruit-1 = Banana
face-fruit-2 = Uvas
face-fruit-3 = Melancia
face-fruit-4 = Cenoura
face-fruit-5 = Cerejas
face-fruit-6 = Abacaxi
face-fruit-7 = Berinjela
face-fruit-8 = Brócolis
face-fruit-9 = Cogumelo
face-fruit-10 = Milho
face-fruit-11 = Abacate
face-fruit-12 = Morango
face-fruit-13 = Pera
face-fruit-14 = Limão
face-fruit-15 = Pimenta
face-fruit-16 = Coco
face-fruit-17 = Tulipa
face-fruit-18 = Pêssego
face-fruit-19 = Amendoim
face-fruit-20 = Palmeira
face-fruit-21 = Mirtilos
face-fruit-22 = Cesta
face-fruit-23 = Verdura
face-fruit-24 = Castanha
face-fruit-25 = Batata-doce
face-fruit-26 = Cacto
face-fruit-27 = Mel
face-fruit-28 = Azeitonas
face-fruit-29 = Feijão
face-fruit-30 = Beterraba
face-fruit-31 = Abóbora
face-fruit-32 = Girassol
face-fruit-33 = Broto
face-fruit-34 = Arroz
face-fruit-35 = Salada

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Diamante
face-crystal-1 = Coração
face-crystal-2 = Estrela
face-crystal-3 = Gota
face-crystal-4 = Esmeralda
face-crystal-5 = Lua
face-crystal-6 = Cristais
face-crystal-7 = Anel
face-crystal-8 = Coroa
face-crystal-9 = Raio
face-crystal-10 = Trevo
face-crystal-11 = Borboleta
face-crystal-12 = Triângulo
face-crystal-13 = Chave
face-crystal-14 = Floco de neve
face-crystal-15 = Chama
face-crystal-16 = Flor
face-crystal-17 = Pérola
face-crystal-18 = Ampulheta
face-crystal-19 = Folha
face-crystal-20 = Peixe
face-crystal-21 = Sol
face-crystal-22 = Planeta
face-crystal-23 = Espada
face-crystal-24 = Sino
face-crystal-25 = Nota musical
face-crystal-26 = Lótus
face-crystal-27 = Cubo
face-crystal-28 = Laço
face-crystal-29 = Taça
face-crystal-30 = Tsuru
face-crystal-31 = Cabaça
face-crystal-32 = Gato
face-crystal-33 = Losango
face-crystal-34 = Castelo
face-crystal-35 = Lingote

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Dragão vermelho
face-mahjong-1 = Um de bambus
face-mahjong-2 = Um de círculos
face-mahjong-3 = Um de caracteres
face-mahjong-4 = Dragão verde
face-mahjong-5 = Três de círculos
face-mahjong-6 = Dois de bambus
face-mahjong-7 = Vento leste
face-mahjong-8 = Dragão branco
face-mahjong-9 = Cinco de círculos
face-mahjong-10 = Oito de bambus
face-mahjong-11 = Flor de ameixeira
face-mahjong-12 = Dois de círculos
face-mahjong-13 = Três de bambus
face-mahjong-14 = Oito de caracteres
face-mahjong-15 = Vento norte
face-mahjong-16 = Nove de círculos
face-mahjong-17 = Seis de bambus
face-mahjong-18 = Folha de outono
face-mahjong-19 = Quatro de caracteres
face-mahjong-20 = Seis de círculos
face-mahjong-21 = Vento sul
face-mahjong-22 = Vento oeste
face-mahjong-23 = Quatro de círculos
face-mahjong-24 = Sete de círculos
face-mahjong-25 = Oito de círculos
face-mahjong-26 = Quatro de bambus
face-mahjong-27 = Cinco de bambus
face-mahjong-28 = Sete de bambus
face-mahjong-29 = Nove de bambus
face-mahjong-30 = Dois de caracteres
face-mahjong-31 = Três de caracteres
face-mahjong-32 = Cinco de caracteres
face-mahjong-33 = Seis de caracteres
face-mahjong-34 = Sete de caracteres
face-mahjong-35 = Nove de caracteres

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
server-site-description = Ligue peças iguais, jogando solo ou contra amigos.
server-starter-first-words = Primeiras palavras: inglês e chinês
server-starter-times-tables = Tabuada
server-starter-pinyin = Primeiros caracteres chineses e seu pinyin
server-invitation-title = Vem jogar Mahjong Connect!
server-invitation-description = Abra o link e pegue sua vaga. Sem cadastro.

## The notice in a browser that cannot run the game

server-not-started-title = O jogo não iniciou.
server-not-started-detail = {" "}Ele precisa de iOS 15.4, Chrome 99, Firefox 98 ou versão mais recente, com JavaScript ativado. Atualize o navegador ou abra o link em outro. Se o seu já for mais recente, confira a rede e recarregue.

## The page for a request that the server turns away

server-refusal-title = Só um momento
server-refusal-rate-limited = Sua rede está enviando solicitações demais. Esta página vai tentar de novo automaticamente.
server-refusal-busy = O servidor está ocupado. Esta página vai tentar de novo automaticamente.

## Made-up names for guests, such as “Brave Otter”

server-guest-name = { $animal } { $mood }
server-guest-moods =
    Valente
    Radiante
    Esperto
    Sereno
    Curioso
    Sonhador
    Genial
    Gentil
    Sortudo
    Feliz
    Sorridente
    Veloz
server-guest-animals =
    Castor
    Coala
    Coelho
    Esquilo
    Falcão
    Golfinho
    Hamster
    Leão
    Ouriço
    Panda
    Pinguim
    Quati
    Sabiá
    Tamanduá
    Tatu
    Tigre

## Games with a set

board-own-picture = Imagem { $number }
board-side-a = { $name }, lado A
board-side-b = { $name }, lado B
table-wrong = Essas duas não formam par.
table-wrong-costs = Par errado. Isso custa 3 s.
table-wrong-wait = Par errado. Espere 3 s.
table-right-but-blocked = Certo, mas bloqueado. Abra caminho primeiro.
mode-set-goal = Limpe o tabuleiro o mais rápido que puder.
curtain-words = Ligue cada peça ao seu par. Cada erro custa 3 s.
curtain-words-at-ease = Ligue cada peça ao seu par.
set-kind-words = Pares de palavras
set-kind-pictures = Fotos
set-pairs =
    { $count ->
        [0] { $count } pares
        [one] { $count } par
       *[other] { $count } pares
    }
set-missed-words = Palavras que você errou
set-read-aloud = Ler “{ $word }” em voz alta
menu-read-aloud = Ler em voz alta cada palavra que eu escolher
settings-tiles-from = Peças
settings-theme-tiles = Figuras do tema
home-sets = Palavras e fotos
home-sets-detail = Jogue com uma lista de palavras ou com suas fotos.

## Making and keeping sets

sets-pitch = Ligue palavras aos seus significados ou coloque suas fotos nas peças.
sets-uploads-off = Este site não permite que jogadores criem coleções.
sets-new-words = Nova lista de palavras
sets-new-photos = Nova coleção de fotos
sets-yours = Suas coleções
sets-starters = Experimente uma coleção pronta
set-play = Jogar
set-photos =
    { $count ->
        [0] { $count } fotos
        [one] { $count } foto
       *[other] { $count } fotos
    }
set-missing = Coleção não encontrada
set-missing-detail = Ela pode ter sido excluída, ou o link está incompleto.
set-approved = Aprovada para partidas públicas
set-play-contest = Com a turma ou em uma festa
set-play-homework = Passar como tarefa
set-play-friends = Com 2 a 6 amigos
set-play-alone = Jogar solo
set-link-detail = Quem tiver este link pode jogar ou copiar a coleção.
set-edit = Editar
set-copy = Fazer uma cópia
set-download = Baixar em CSV
set-delete = Excluir
set-delete-title = Excluir { $name }?
set-delete-detail = O link deixa de funcionar. As partidas em andamento continuam.
set-approve = Aprovar para partidas públicas
set-remove = Remover esta coleção
set-remove-detail = A coleção e as fotos serão excluídas na hora. Não dá para desfazer.
set-ask-approval = Pedir para usar em partidas públicas
set-approval-asked = Um admin vai avaliar sua coleção.
set-show-more = Mostrar mais
set-table = Pares
set-edit-title = Editar a coleção
set-name = Nome da coleção
set-usual-name-words = Minhas palavras
set-usual-name-photos = Nossas fotos
set-save = Salvar
set-paste = Cole sua lista, com um par por linha
set-paste-example =
    apple maçã
    ice cream - sorvete
    3 × 4 = 12
set-pick-file = Escolher arquivo
set-file-kinds = Aceita Excel, CSV e texto, além de exportações do Quizlet e do Anki.
set-reading = Lendo a lista…
set-found =
    { $count ->
        [0] Nenhum par encontrado.
        [one] { $count } par encontrado.
       *[other] { $count } pares encontrados.
    }
set-list-too-large = O arquivo é grande demais. Copie as linhas de que precisa e cole aqui.
set-options = Colunas, separador e intervalo
set-from-line = Da linha
set-to-line = Até a linha
set-sheet = Planilha
set-encoding = Codificação do texto
set-separator = Entre os dois lados
set-separator-tab = Tabulação
set-separator-comma = Vírgula
set-separator-semicolon = Ponto e vírgula
set-separator-space = Espaço
set-separator-none = Nada: manter a linha inteira
set-header = A primeira linha é cabeçalho
set-join-lines = Os significados ocupam várias linhas
set-automatic = Automático
set-yes = Sim
set-no = Não
set-no-column = Nenhuma
set-ask-columns = Quais são as duas colunas que formam os pares?
set-ask-separator = As linhas podem ser divididas de mais de um jeito. Confira a tabela abaixo.
set-ask-header = A primeira linha é um cabeçalho ou um par?
set-ask-join_lines = Algumas linhas têm só um lado. Elas continuam a linha de cima?
set-ask-encoding = Se as palavras abaixo estiverem estranhas, escolha outra codificação.
set-ask-sheet = Este arquivo tem várias planilhas. Em qual está a lista?
set-skipped =
    { $count ->
        [0] Nenhuma linha foi ignorada
        [one] { $count } linha foi ignorada
       *[other] { $count } linhas foram ignoradas
    }
set-skipped-line = Linha { $line }: { $reason }
set-skipped-heading = É um título ou cabeçalho.
set-skipped-one_side = É um título ou tem só um lado.
set-skipped-no_text = As colunas escolhidas não têm texto.
set-skipped-too_long = O texto é longo demais.
set-skipped-too_wide = Tem colunas demais.
set-skipped-garbled = Alguns caracteres estão ilegíveis.
set-skipped-too_many = A coleção está cheia. Esta linha e as seguintes ficaram de fora.
set-is-empty = Antes, adicione pelo menos um par ou uma foto.
set-save-without =
    { $count ->
        [one] Uma foto não foi enviada. A coleção será salva sem ela.
       *[other] { $count } fotos não foram enviadas. A coleção será salva sem elas.
    }
set-not-saved = A coleção não foi salva: { $detail }
set-swap = Inverter os lados
set-side-a = Palavra
set-side-b = Par dela
set-add-pair = Digitar um par
set-remove-pair = Remover este par
set-too-long =
    { $count ->
        [one] Um par é longo demais para caber na peça no celular. Será preciso tocar nela para ler tudo.
       *[other] { $count } pares são longos demais para caber nas peças no celular. Será preciso tocar nelas para ler tudo.
    }
set-shorten = Encurtar
set-unshorten = Voltar ao texto completo
set-photos-title = Fotos
set-add-photos = Escolher fotos
set-photos-detail = Escolha várias de uma vez. Oito já enchem um tabuleiro.
set-photos-next = Toque em uma foto para recortá-la. Se você colocar nomes, os jogadores ligam cada foto ao nome dela.
set-uploading = Enviando: { $done } de { $total }
set-photo-name = Nome
set-remove-photo = Remover esta foto
set-photo-heic = Este navegador não lê { $name }, que é uma foto HEIC. Abra esta página no Safari ou tire um print da foto e use o print.
set-photo-unreadable = Não foi possível ler { $name }. Escolha uma imagem JPEG, PNG ou WebP.
set-crop = Recortar a foto
set-crop-detail = Arraste a foto para movê-la.
set-crop-zoom = Zoom
set-crop-done = Pronto

## Homework

homework = Tarefa
new-homework-title = Criar tarefa
new-homework-pitch = Envie um link para a turma. Você vê quem já fez e quais palavras são difíceis.
new-homework-create = Criar a tarefa
new-homework-incomplete = A tarefa precisa de uma lista de palavras em “Peças”, um nome de até 60 caracteres e um prazo de até 90 dias.
homework-rule = Não tem relógio. Uma palavra conta como aprendida quando você a liga sem erro e sem dica.
homework-due = Prazo
homework-due-at = Prazo: { $when }
homework-closed-at = Encerrada: { $when }
homework-join-title = Digite seu nome para começar
homework-name-shown = Use o nome pelo qual seu professor conhece você.
homework-learnt-of = Aprendeu { $learnt } de { $total }
homework-start = Começar
homework-continue = Continuar
homework-next = Próximo tabuleiro
homework-practise = Treinar
homework-stop = Parar por enquanto
homework-done = Tarefa feita!
homework-done-detail = Você aprendeu todas as palavras, e seu professor já pode ver isso. Treinar mais não muda o resultado.
homework-closed-detail = Esta tarefa foi encerrada. Você ainda pode treinar.
homework-coming-back = Estas palavras vão voltar
homework-coming-back-detail = Ligue-as logo no começo. O último par do tabuleiro é fácil demais, então não conta para elas.
homework-all-words = Ver as palavras
homework-to-learn = Para aprender
homework-learnt = Aprendidas
homework-switch = Vez de outro aluno
homework-switch-detail = Vários alunos podem usar este aparelho. Cada um tem seu próprio progresso.
homework-new-pupil = Novo aluno
homework-forget-pupil = Esquecer { $name } neste aparelho
homework-forget-detail = O progresso fica guardado com o professor. Para continuar, será preciso pedir um código a ele.
homework-forget = Esquecer
homework-other-browser = Continuar em outro navegador
homework-other-browser-detail = Abra este link no outro navegador. Não compartilhe, porque quem abrir poderá jogar como você.
homework-started-elsewhere = Comecei no WeChat ou em outro aparelho
homework-started-elsewhere-detail = Abra esta tarefa onde você começou e toque em “Continuar em outro navegador”. Ou peça um código ao seu professor. Depois, digite o código aqui.
homework-get-back = Recuperar seu progresso
homework-code = Código
homework-code-adds = Este aparelho está fazendo a tarefa como { $name }. Se você continuar, esse progresso será somado ao seu.
homework-not-me = Não sou { $name }
homework-send = Envie este link para a turma
homework-controls = Gerenciar a tarefa
homework-roster = Ocultar ou remover um aluno
homework-move = Mudar o prazo
homework-close = Encerrar agora
homework-close-detail = O relatório para de mudar. Os alunos ainda podem treinar. Um novo prazo reabre a tarefa.
homework-delete = Excluir a tarefa
homework-delete-detail = O relatório e os tabuleiros de todos os alunos serão excluídos. Não dá para desfazer.
report-status-done = Concluiu
report-status-started = Começou
report-status-not_started = Não começou
report-status-not_opened = Não abriu
report-pupils = Alunos
report-hardest = Palavras mais difíceis
report-confusions = Mais confundidas
report-no-mistakes = Nenhum erro até agora.
report-missed-of = erros: { $missed } de { $dealt }
report-hinted =
    { $count ->
        [0] { $count } dicas
        [one] { $count } dica
       *[other] { $count } dicas
    }
report-mistakes =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
report-played = Tempo gasto: { $time }. Última partida: { $when }.
report-make-set = Criar coleção com as palavras que erraram
report-set-name = { $name }: palavras que erraram
report-download = Baixar o relatório
report-give-code = Dar um código para voltar
report-code-detail = Passe este código ou link só para este aluno. Ele funciona uma vez, em até sete dias, e transfere apenas o progresso desta tarefa.
big-screen-missed = Campeãs de erros nesta rodada

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Gelo
special-name-stone = Pedra
special-name-cover = Capa
special-name-clock = Relógio
special-tip-ice = Uma ligação ao lado derrete o gelo.
special-tip-stone = Uma ligação ao lado quebra a pedra.
special-tip-cover = Toque na capa para ver a figura.
special-tip-clock = Ligue a peça com relógio e ganhe 5 s.
special-rule-ice = Você só pode ligar esta peça depois de fazer uma ligação ao lado dela.
special-rule-stone = Bloqueia caminhos e peças que deslizam até você fazer uma ligação ao lado dela.
special-rule-cover = A figura fica oculta até você escolher a peça ou fazer uma ligação ao lado dela.
special-rule-clock = Ligar esta peça soma 5 segundos ao seu limite de tempo.

## The classic run: board after board, with one score and a few lives

classic-title = Clássico · tabuleiro { $board }
classic-board = Tabuleiro { $board }
classic-rule = O tempo que sobra vira pontos. Se não houver par para ligar, você perde uma vida.
classic-lives =
    { $lives ->
        [0] { $lives } vidas
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
classic-jam = Não havia par para ligar. Misturar custou uma vida.
classic-pause-rule = Sua partida está salva. Você tem duas pausas grátis por tabuleiro, e cada pausa a mais custa 5 segundos.
classic-pause-cost = Essa pausa custou { $seconds } s.
classic-pause-shuffled = Não havia tempo suficiente para pagar essa pausa, então as peças foram misturadas.
classic-board-cleared = Tabuleiro { $board } concluído!
classic-board-points = +{ $links } pelas ligações, +{ $time } pelo tempo restante
classic-earned = Você ganhou 2 dicas e 1 mistura
classic-next = Próximo tabuleiro
classic-end = Encerrar a partida
classic-end-detail = Sua partida termina aqui, e a pontuação vale para o ranking.
classic-over = Fim de jogo
classic-no-lives = Suas vidas acabaram
classic-boards-cleared =
    { $boards ->
        [0] Nenhum tabuleiro concluído
        [one] { $boards } tabuleiro concluído
       *[other] { $boards } tabuleiros concluídos
    }
classic-again = Nova partida
classic-all-boards = Tabuleiros

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = nome
server-sheet-place = posição
server-sheet-points = pontos
server-sheet-round = rodada { $round }
server-sheet-wins = vitórias
server-sheet-draws = empates
server-sheet-losses = derrotas
server-sheet-id = id
server-sheet-number = número
server-sheet-status = situação
server-sheet-learnt = aprendidas
server-sheet-mistakes = erros
server-sheet-boards = tabuleiros
server-sheet-seconds = segundos
server-sheet-last-played = última partida
server-sheet-side-a = lado a
server-sheet-side-b = lado b
server-sheet-dealt = aparições
server-sheet-missed = erros
server-sheet-hinted = dicas
server-sheet-learnt-by = alunos que aprenderam
server-sheet-confused-with = confundida com
server-sheet-times = vezes
server-sheet-not-opened = não abriu
server-sheet-not-started = não começou
server-sheet-started = começou
server-sheet-done = concluiu
