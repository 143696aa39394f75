### English. Every other catalogue translates this one; docs/translating.md says how.
###
### After you add or remove a message or an argument here, update the types:
### UPDATE_EXPECT=1 cargo test current

## The header, the footer and notices on every page

# The game's name in the header.
app-name = Lianliankan
# The game's name in the browser's tab and in link previews.
app-title = Lianliankan 连连看
# What screen readers call the main menu.
app-navigation = Main
# The menu's link to the home page.
app-play = Play
app-levels = Levels
app-leaderboard = Leaderboard
app-how-to-play = How to play
app-profile = Your profile
# $source and $licence are links.
app-art-credit = Pets and fruit by { $source } ({ $licence })
app-signed-out = You are signed out
app-forgotten = This device is no longer linked to { $name }. The player was erased, or this device was removed from the player’s devices.
app-lost-in-other-tab = The player that this tab used has been signed out, erased or removed.
app-go-on-as-guest = Continue as a new guest
app-go-on-as = Continue as { $name }
app-get-in-again = Join the site again
app-renamed = An admin has changed your name to { $name }.
app-notice = Notice
app-hide-notice = Hide this notice
app-api = API

## Controls and states that many pages share

ui-close = Close
ui-cancel = Cancel
ui-copied = Copied
ui-not-copied = Could not copy. Select the text instead.
ui-loading = Loading…
ui-waiting-in-line = Many people are joining. Please wait, this page keeps trying…
ui-error-title = That didn’t work
ui-retry = Try again
ui-not-found-title = Page not found
ui-not-found-detail = The link may be mistyped or out of date.
ui-home = Back to home
# Joins two whole sentences. Leave out the space if your language has none between sentences.
ui-two-sentences = { $first } { $second }

## The settings dialog

preferences-title = Settings
preferences-theme = Theme
preferences-theme-pets = Pets
preferences-theme-fruit = Fruit
preferences-theme-crystal = Crystal
preferences-theme-mahjong = Mahjong
preferences-theme-numbers = Numbers
preferences-language = Language
preferences-effects = Sound effects
preferences-music = Music

## The bar that shows when the connection is lost

connection-reconnecting = Connection lost. Reconnecting…
connection-offline = You’re offline. Waiting for the network…
connection-back = Connected again

## Why a request failed

failure-offline = Can’t reach the server. Are you online?
failure-bad_picture = This picture can’t be read. Use a JPEG, PNG or WebP file.
failure-list_is_picture = This is a picture, not a list. Type its words, or add it as a photo.
failure-list_is_document = This is a document, such as a PDF or a Word file. Open it, copy the list, and paste it here.
failure-list_is_anki_package = This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.
failure-unreadable_list = This file can’t be read. Save it as .xlsx or CSV without a password, or paste its cells here.
failure-set_not_approved = A set can be played in public only after an admin has approved it. Turn off the public listing, and share the link.
failure-storage_full = There is no more space for sets and pictures. Delete a set that you no longer need, and try again tomorrow.
failure-bad_request = The server can’t accept this request.
failure-bad_layout = This board can’t be played.
failure-bad_cursor = This page of the list is out of date.
failure-unauthorized = The server doesn’t know this player.
failure-forbidden = You don’t have access to this.
failure-suspended = An admin has suspended this player.
failure-not_found = This doesn’t exist, or it has been deleted.
failure-method_not_allowed = This page is out of date. Reload it.
failure-stale = This page was out of date, so nothing was changed. Check it and try again.
failure-conflict = That can’t be done now.
failure-last_admin = You are the only admin. Make another player an admin first.
failure-too_large = That is too large to send.
failure-rate_limited = Too many requests. Wait a moment.
failure-internal = Something went wrong on the server. Try again.
failure-unavailable = The server is busy. Try again soon.

## Why a contest refuses a request

contest-refusal-not_organiser = Only the organiser can do that.
contest-refusal-removed = The organiser has removed you.
contest-refusal-locked = The organiser is not letting new players join.
contest-refusal-full = This contest is full.
contest-refusal-finished = This contest is over.
contest-refusal-not_joined = That player isn’t in this contest.
contest-refusal-already_running = The contest has already started.
contest-refusal-no_round_running = No round is being played.
contest-refusal-no_players = Nobody is here to play yet.
contest-refusal-stale = The contest has changed. Check it and try again.
contest-refusal-secret_board = This board is secret until its round is over.
contest-refusal-people_only = This contest is for people, not programs.
contest-refusal-bots_only = This contest is for programs.
contest-refusal-not_homework = This works only for homework.
contest-refusal-no_words = The set of words has been erased.
contest-refusal-wrong_code = That code is wrong, used or out of date. Ask your teacher for a new one.
contest-refusal-busy = Too many large games are running from this network. Wait for some to end, or use a smaller board.

## Why a custom board cannot be played

# $row (Number)
layout-fault-unknown_symbol = Row { $row }: “{ $symbol }” is not allowed. Use . # ? * % @ + 0–9 or a–z.
# $row (Number)
# $cells (Number)
# $expected (Number)
layout-fault-ragged = Row { $row } should be { $expected } cells long, not { $cells }.
# $row (Number)
layout-fault-too_large = Row { $row }: a board can have at most 32 × 32 cells.
# $row (Number)
layout-fault-mixed = Row { $row }: use either random tiles (? * @ +) or fixed faces, not both.
# $row (Number)
# $count (Number)
layout-fault-odd_count = The number of “{ $face }” tiles is odd ({ $count }). Add or remove one.
layout-fault-odd-tiles = The number of tiles is odd ({ $count }). Add or remove one.
layout-fault-no_tiles = The board has no tiles.
layout-fault-unclearable = This shape could not be cleared. Are some tiles shut in by walls, stones or ice?

## Why a room refuses a move or a request

refusal-not_seated = You’re only watching.
refusal-not_playing = The game isn’t running.
refusal-frozen = You’re frozen for a moment.
refusal-same_tile = Pick two different tiles.
refusal-gone = That tile has just been removed.
refusal-different_faces = Those two don’t match.
refusal-blocked = Blocked: a path can have at most two corners.
refusal-iced = This tile is in ice. Link a pair beside it first.
refusal-needs-edge = Blocked: paths can’t go around the edge in this game.
refusal-no_such_set = This set has been deleted.
refusal-set_not_approved = { failure-set_not_approved }
refusal-unavailable = { failure-unavailable }
refusal-not_allowed = That isn’t allowed in this game.
refusal-none_left = You have none left.
refusal-nothing_to_undo = There is no move to undo.
refusal-still_clearable = No need to rewind: this board can still be cleared.
refusal-stale = Something changed just as you pressed. Check and try again.
refusal-bad_target = That player is out of the game.
refusal-board_full = That player’s board has no room for more tiles.
refusal-room_full = Every seat is taken.
refusal-game_too_long = This game has had too many moves. Hints, shuffles and undo are now off.
refusal-wrong_phase = That can’t be done now.
refusal-not_host = Only the room’s host can do that.
refusal-not_ready = Not everyone is ready yet.
refusal-bad_settings = Those settings don’t fit this room.
refusal-bad_message = Something went wrong. Try reloading.
refusal-rate_limited = Too fast! Wait a moment.

## The modes' names

mode-name-timed = Timed
mode-name-daily = Daily board
mode-name-casual = Casual
mode-name-levels = Levels
mode-name-classic = Classic run
mode-name-duel = Duel
mode-name-race = Race
mode-name-coop = Co-op

## The goal of each mode

mode-goal-timed = Clear the board fast and climb the leaderboard.
mode-goal-daily = Everyone gets the same board. Your first try counts.
mode-goal-casual = No clock. Hints and undo are free.
mode-goal-levels = 100 levels of shapes, ice and sliding tiles.
mode-goal-classic = Board after board. How far can you get?
mode-goal-duel = One shared board. The highest score wins.
mode-goal-race = Everyone gets their own copy of the board. Clear yours first.
mode-goal-coop = Clear one board together, against the clock.

## The goal of a contest's round

mode-round-goal = Everyone has this board. Clear it first!

## Board sizes

size-small = Small
size-medium = Medium
size-large = Large

## How well a bot plays

strength-easy = Easy
strength-medium = Medium
strength-hard = Hard

## What players and levels are called

# $level (Number)
name-level = Level { $level }
name-bot-easy = Easy bot
name-bot-medium = Medium bot
name-bot-hard = Hard bot
# A program that plays through the API. Keep the label first, since a long name is cut short.
name-declared-bot = {"["}Program] { $name }
# Replaces a name that a contest's organiser has hidden.
# $number (Number)
name-numbered = Player { $number }
name-erased = A former player

## Teams

team-pink = Pink team
team-blue = Blue team
team-orange = Orange team

## The buttons that help a player during a game. Each is a verb.

aid-hint = Hint
aid-shuffle = Shuffle
aid-undo = Undo
aid-check = Check
aid-rewind = Rewind
aid-pause = Pause

## The items' names. A player earns an item during a game, and uses it once.

item-name-compass = Compass
item-name-shuffle = Remix
item-name-bomb = Bomb
# A noun. The item flips a rival's board.
item-name-mirror = Flip
item-name-fog = Fog
item-name-freeze = Freeze
item-name-obstacle = Obstacle

## What each item does

item-effect-compass = Shows a pair that you can link.
item-effect-shuffle = Shuffles your board.
item-effect-bomb = Removes one of your pairs.
item-effect-mirror = Flips an opponent’s board.
item-effect-fog = Hides the faces of an opponent’s tiles.
item-effect-freeze = Stops an opponent for a moment.
item-effect-obstacle = Gives an opponent two more pairs.

## Time penalties

# $seconds (Number)
penalty-seconds = { $seconds } s penalty
# Under or beside the Hint and Shuffle buttons, which are narrow.
# $seconds (Number)
aid-cost = costs { $seconds } s

## Stars

# $won (Number)
# $total (Number)
stars-won-of = { $won } of { $total } stars

## How a player did in a game

# $place (Number)
standing-place = No. { $place }
# $tiles (Number)
standing-tiles-left =
    { $tiles ->
        [one] { $tiles } tile left
       *[other] { $tiles } tiles left
    }
standing-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
standing-out-resigned = Gave up
standing-out-disconnected = Lost connection
standing-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
standing-out-idle = Too slow

## The leaderboards' names

ranking-name-timed-small = Small
ranking-name-timed-medium = Medium
ranking-name-timed-large = Large
ranking-name-daily = Daily
ranking-name-classic = Classic run
ranking-name-duel = Duel
ranking-name-race = Race

## The board, for screen readers

board-label = Board. Arrow keys move, and Enter picks a tile.
# What a screen reader says after the player’s own link.
board-linked =
    { $tiles ->
        [one] Linked. { $tiles } tile left.
       *[other] Linked. { $tiles } tiles left.
    }
board-no-match = Those two don’t match. The second tile is now picked.
board-taken =
    { $tiles ->
        [one] { $name } linked a pair. { $tiles } tile left.
       *[other] { $name } linked a pair. { $tiles } tiles left.
    }
# $tiles (Number)
board-picture =
    { $tiles ->
        [one] A board with { $tiles } tile
       *[other] A board with { $tiles } tiles
    }
# $name is the name of the tile's face.
# $row (Number)
# $column (Number)
board-tile = { $name }, row { $row }, column { $column }
# Replaces a face's name while fog covers the board.
board-hidden = Hidden
board-covered = Covered tile
board-in-ice = { $name }, in ice
board-with-clock = { $name }, with a clock

## Gravity: the direction in which tiles move to fill a gap

gravity-none = No gravity
gravity-down = Fall down
gravity-up = Float up
gravity-left = Slide left
gravity-right = Slide right
gravity-split_vertical = Slide to the top and bottom
gravity-split_horizontal = Slide to both sides
gravity-squeeze_vertical = Slide to the middle row
gravity-squeeze_horizontal = Slide to the middle column
gravity-shear_horizontal = Top slides left, bottom slides right
gravity-shear_vertical = Left slides down, right slides up
gravity-shear_horizontal_reversed = Top slides right, bottom slides left
gravity-shear_vertical_reversed = Left slides up, right slides down
gravity-outward = Slide to the corners
gravity-inward = Slide to the centre

## Preset phrases that players send to each other

emote-hello = Hello!
emote-good_luck = Good luck!
emote-wow = Wow!
emote-oops = Oops!
emote-well_played = Well played!
emote-thanks = Thanks!
# The button that opens the phrases.
emote-say = Say something

## The home page

home-rivals = Your rivals
home-continue = Continue
home-keep-safe = Keep your records, even if you lose this device.
home-get-code = Get a recovery code
home-no-thanks = No thanks
home-headline = Spot a pair. Link it. Pop!
home-pitch = Link matching tiles with a path that has at most two corners.
home-how-to-play = How to play
home-enter-code = Enter a code
home-play = Play now
home-duel = Duel a friend
home-size = Board size
# The player's name follows, as a button.
home-playing-as = Playing as
home-no-sign-up = No sign-up needed.
home-choose-name = Pick a name
home-more = More ways to play
home-start = Start
home-quick-duel = Quick duel
home-quick-race = Quick race
home-room = Custom room
home-room-detail = Duel, race or co-op for 2–6 players or bots.
home-create = Create the room
home-contest = Create a contest
home-contest-detail = A class, a party or a hall joins with one code.
home-own-contests = Your contests
home-public-contests = Public contests
# A button that opens a contest.
home-open = Open
home-editor = Board editor
home-replay = Watch the replay
home-ranking = Today’s ranking
home-practise = Play again, unranked
home-tomorrow = The next board comes at { $time }.
home-daily-open = Not played today
home-daily-begun = In progress
home-have-code = Have a code?
home-code = Code or link
home-no-such-code = No room or contest has this code.
home-code-needs-member = This is the code of a room or a contest. It works once you are a member of this site.
home-join = Join
home-watch = Watch
home-public-rooms = Public rooms
home-no-rooms = There are no public rooms right now.
home-open-public = Create a public room
home-in-play = Playing
home-loading = Looking for rooms…

## The daily board

# $days (Number)
daily-streak = { $days }-day streak
daily-title = Lianliankan daily { $date }
daily-cleared = Cleared in { $time }
daily-cleared-unranked = Cleared in { $time } (not ranked)
daily-copy = Copy result
daily-closed = No peeking!
daily-closed-detail = This is today’s daily board. You can watch it after you have played it, or tomorrow.
daily-play = Play today’s board

## Unfinished games that wait for the player

held-seats-title = Waiting for you
# $count (Number)
held-seats-all = All waiting games ({ $count })
held-seats-resume = Continue
held-seats-back = Return
held-seats-hold = Return within { $time }
held-seats-clock = Clock running: { $time }
held-seats-starting = Starting now
held-seats-elsewhere = Open in another tab
held-seats-wanted = They’re waiting for you
held-seats-kept = Your seat is kept
held-seats-none = You have no unfinished games.
# A button that gives up an unfinished game.
held-seats-dismiss = Give up this game
held-seats-dismiss-detail = You can’t come back into this game.

## When a player has too many rooms open

open-room-too-many-rooms = Too many unfinished games
open-room-finish-one = Finish or leave one game before you start another.
open-room-oldest = Go to the oldest game

## Changing one's name

rename-title = Change your name
rename-name = Your name
rename-save = Save
rename-bad-name = A name has 1 to 24 visible characters.

## A room's settings

settings-mode = Mode
settings-seats = Players
settings-teams = Teams
# An option under “Teams”.
settings-no-teams = None
# $count (Number)
settings-team-count = { $count } teams
settings-board = Board
settings-own-shape = Custom shape
settings-tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
settings-gravity = Gravity
settings-time = Time limit
# An option under “Time limit”.
settings-standard-time = Standard
settings-edge-paths = Paths may go around the edge
settings-no-edge-paths = No edge paths
settings-items = Items
settings-specials = Special tiles: ice, stones, covers and clocks
settings-specials-short = Special tiles
settings-listed = Let anyone find and join
settings-bots = Let programs written by players join
settings-bots-welcome = Programs may join
settings-public = Public

## Sharing a link

share-link = Link
share-copy-link = Copy link
share-button = Share
share-only-here = This address works only on this computer. To invite others, open the game at an address that they can reach.
share-qr-code = QR code of the link

## A room

room-ghost-race = Ghost race
room-same-deal = Same board again
room-away = Away
# The unit after a number of tiles, as in “24 left”.
room-left = left
room-not-sent = Not sent: there’s no connection.
room-you = You
# The title of the browser's tab, such as “Duel K7M2XQ”.
room-title = { $mode } { $code }
# For screen readers. $phrase is one of the emote messages.
room-said = { $name }: { $phrase }

## A room: trouble with the connection

room-notice-connecting = Joining the room…
room-notice-vanished = This room is gone
room-notice-vanished-detail = A room closes when everyone has left, or when an admin closes it. Check the code, or start a new game.
room-notice-taken-over = You’re playing somewhere else
room-notice-taken-over-detail = Your seat moved to another tab or device.
room-notice-take-back = Play here instead

## A room: waiting for a quick match's opponent

room-waiting-found = Opponent found!
room-waiting-arriving = Waiting for your opponent to join…
room-waiting-missed = This match was cancelled
room-waiting-missed-detail = The game did not start, so your rating is unchanged.
room-waiting-search = New match

## A room: people who watch

watchers-watching = You are watching.
watchers-removed = The host removed you, so you are watching.
watchers-full = The room is full, so you are watching. You’ll be offered the next seat.
watchers-under-way = This game has begun. You’ll be offered the next seat.
watchers-free = A seat is free for you.
watchers-sits-out = This game started without you. Your seat is kept for the next game.
watchers-take-seat = Take a seat
watchers-waits = { $name } is waiting for a seat
watchers-was-removed = { $name } was removed
watchers-someone = A player
watchers-admit = Let back in

## A room: leaving the page during a game

stepping-away-title = Leave this page during the game?
# $seconds (Number)
stepping-away-held = The game continues without you. You are out if you don’t return within { $seconds } seconds.
stepping-away-running = The clock keeps running while you are away.
stepping-away-stay = Keep playing
stepping-away-go = Leave the page

## A room: why a game is not ranked or rated

uncounted-custom_settings = Not ranked: the rules were changed.
uncounted-known_deal = Not ranked: this board was already known.
uncounted-paused = Not ranked: the game was paused.
uncounted-interrupted = Doesn’t count: the server restarted or had trouble.
uncounted-too_fast = Not ranked: the moves were too fast for a person.
uncounted-rematch = Not rated: only the first game of a match is rated.
uncounted-bot = Not rated: your opponent is not a person.

## The lobby, where players gather before a game

lobby-invite = Invite a friend
lobby-invite-detail = Anyone who opens the link gets a seat.
# The code follows.
lobby-code = Room code
lobby-pick-side = Pick your team
lobby-side-is-full = At least one player must be on another team.
lobby-players = Players
lobby-you = You
# A badge for the player who controls the room.
lobby-host = Host
lobby-bot = Bot
# A badge beside a player's name.
lobby-is-ready = Ready
lobby-not-ready = Not ready
# A badge for a player who is not connected.
lobby-away = Away
lobby-free-seat = Free seat
lobby-remove = Remove { $name }
lobby-remove-detail = This player can only watch until you let them back in.
lobby-remove-action = Remove
lobby-cannot-remove = That player can’t be removed.
# A button for each strength of bot follows.
lobby-add-bot = Add a bot
lobby-change = Change
lobby-settings = Room settings
lobby-apply = Apply
lobby-ready = I’m ready
# The button that takes back “I’m ready”.
lobby-unready = I’m not ready
lobby-start = Start now
lobby-leave = Leave
lobby-seats-free =
    { $free ->
        [one] Waiting for { $free } more player…
       *[other] Waiting for { $free } more players…
    }
lobby-your-turn = The game starts when everyone is ready.
lobby-others-turn = Waiting for the others…

## A game: the cover over the board, before the start and during a pause

curtain-go = Go!
curtain-paused = Paused
curtain-waits = The board is hidden until the game continues.
curtain-unranked = A game that was paused isn’t ranked.
curtain-halted = Waiting for a player
curtain-our-fault = The server is having trouble, and a player can’t connect. The clock has stopped.
curtain-if-too-long = If it lasts too long, the game ends and nobody’s rating changes.
curtain-resume = Resume
curtain-level-goal = Every link adds time to the clock.
curtain-ghost-goal = Race a recorded game on the same board.
curtain-items = Combos earn items.
curtain-items-and-aim = { curtain-items } Tap an opponent to choose your target.
curtain-together = Your team’s points add up.
curtain-for-all = Whoever clears first wins for their team.
curtain-help = Use an item on a partner to remove a pair for them.
curtain-equals = Hold a tile to see the tiles that match it.

## A game: notes on the buttons that help

game-aid-check-help = Can this board still be cleared without a shuffle?
game-aid-rewind-help = Go back to the last point where the board could be cleared
# A small note on a button. Using the button keeps the game off the leaderboards.
game-aid-unranked = unranked

## A game: links made in quick succession

game-combo = Combo

## A game: the line that says what has just happened

commentary-dead = No pair could be linked, so the tiles were shuffled for free.
commentary-shuffled = { $name } shuffled.
commentary-hinted = { $name } used a hint.
# $steps (Number)
commentary-undone =
    { $steps ->
        [one] Went back { $steps } move.
       *[other] Went back { $steps } moves.
    }
# $item is an item-name message, and $effect is its item-effect.
commentary-earned = { $item }! { $effect }
commentary-used = { $name } used { $item }.
commentary-you-used = You used { $item }.
commentary-you-sent = You sent { $item } to { $target }.
commentary-you-helped = You cleared a pair for { $partner }.
commentary-you-are-out = You are out of this game.
commentary-sent = { $name } sent { $item } to { $target }.
commentary-hit = { $name } hit you with { $item }!
commentary-helped = { $name } cleared a pair for { $partner }.
commentary-helped-you = { $name } cleared a pair for you!
commentary-out-resigned = { $name } gave up.
commentary-out-disconnected = { $name } lost the connection.
commentary-out-idle = { $name } is out for making no link in time.

## A game: whether the board can still be cleared

check-verdict-clearable = This board can still be cleared.
check-verdict-not_clearable = This board is at a dead end. Try Rewind.
check-verdict-unknown = This board is too complex to check.

## A game: the ghost, which is a recorded game that the player races

ghost-name = Ghost
# This and the next message stand beside the number of the ghost's tiles.
# $tiles (Number)
ghost-ahead = you lead by { $tiles }
# $tiles (Number)
ghost-behind = you trail by { $tiles }

## A game: the level's card

game-level-taken = Your time, and the time limit for these stars

## A game: the menu

menu-title = Menu
game-notice-in-menu = There is a new notice in the menu.
room-game-starting = Your game is starting!
menu-running = The clock is still running.
menu-challenge-after-game = { rivals-challenges-you } (answer after this game)
menu-rename = Change my name
menu-invite = Copy a link to watch
menu-restart = Start over
menu-restart-detail = This game will end unfinished.
menu-resign = Give up
menu-resign-detail = You can’t come back into this game.
menu-later = Finish later
menu-later-detail = The game will wait for you, but a game that was paused isn’t ranked.
menu-leave = Leave the room
menu-leave-detail = Leaving now counts as giving up.

## A game: each player's card

# The unit after a score, as in “120 points”.
seat-points = points
seat-out = Out
seat-wins = Games won
seat-aim = Aim items at { $name }
seat-help = Help { $name } with items
seat-watch = Watch { $name }

## A game: the status line

status-no-edges = No edge paths
# $seconds (Number)
status-idle = Link within { $seconds } s or you’re out!
status-unranked = Unranked
status-unrated = Unrated

## A game: moves and hints

table-beaten = { $name } took that pair first.
# For screen readers. $first and $second are board-tile messages.
table-hint = Hint: { $first }, and { $second }

## A game: the clock

timer-time-left = Time left
timer-penalty = Added to your time
# $seconds (Number)
timer-low = { $seconds } seconds left

## A game: the item button

tool-item = Item

## A game: the toolbar of someone who watches

toolbar-watching = Watching
toolbar-watching-seat = Watching { $name }

## The result of a game

result-cleared = Cleared!
# $level (Number)
result-level-cleared = Level { $level } cleared!
result-together = Cleared together!
result-time-up = Time’s up
result-gave-up = Game over
result-draw = It’s a draw
result-you-win = You win!
result-your-team-wins = Your team wins!
result-you-share = You share first place!
# $name is a player or a team.
result-wins = { $name } wins
# $names is a list, such as “Ada and Bo”.
result-share = { $names } share first place
# It follows the player's time.
# $seconds (Number)
result-penalties = includes { $seconds } s of penalties
# $place (Number)
result-place = Place { $place }
result-left = Left the room
result-wants-rematch = Wants a rematch
result-name-wants-rematch = { $name }: Wants a rematch
result-sat-out = Did not play this game
result-joined = Just joined
result-rating = Rating
result-flagged = This game looks too fast and regular for a person. It stays off the leaderboard until an admin has checked it.
result-new-best = New personal best!
result-best = Your best is still { $result }
# $rank (Number)
# $total (Number)
result-rank = No. { $rank } of { $total }
result-beat-ghost = You beat the ghost by { $seconds } s!
result-lost-to-ghost = The ghost won by { $seconds } s.
result-against = Against { $name }
result-only-practice = This was practice
result-first-try-counts = Only your first try counts against { $name }.
result-next-star = Clear it within { $time } for another star.
result-campaign-done = That was the last level. Bravo!
result-next-chapter = Next chapter: { $chapter }
result-relax = Try without a clock
result-more-stars-with-clock = Play with the clock to earn more stars.
# The whole board in one combo. These three are short ribbons, and can stand side by side.
feat-perfect = Perfect combo!
feat-best = Personal best!
feat-chapter = Chapter done!
result-again = Play again
result-retry = Try again
result-practise = Practise this board
result-new-board = New board
result-race-ghost = Race this game’s ghost
result-next-level = Next level
result-levels = All levels
result-rematch = Rematch
result-unrated-rematch = Rematch, unrated
result-start-without = Start without those who are away
result-waiting = Waiting for the others…
result-invite = Invite someone new
result-lobby = Change the settings
result-search = New match
result-replay = Replay
result-home = Home

## Quick match

# $mode is a mode-name message.
quick-title = Quick match: { $mode }
quick-state-connecting = Connecting…
quick-state-reconnecting = Connection lost. Reconnecting…
quick-state-searching = Looking for an opponent…
quick-held = You missed your last match, so the search starts in { $time }.
# $rating (Number)
quick-rating = Rating { $rating }
# A button for each strength of bot follows.
quick-bot-offer = Nobody else is searching. Keep waiting, or play a bot (unrated):
quick-meet-bots = Also match me with programs written by players (unrated)
quick-cancel = Cancel
quick-stopped = This search has stopped
quick-elsewhere = You are searching in another tab.

## The map of levels

levels-title = Levels
chapter-basics = First steps
chapter-gravity = On the move
chapter-shapes = The gallery
chapter-walls = Brick by brick
chapter-fenced = No way around
chapter-ice = Thin ice
chapter-stones = Rocky road
chapter-covers = Hide and seek
chapter-clocks = Against the clock
chapter-mixed = All mixed up
chapter-summit = To the summit
levels-chapter-done = Complete
levels-relaxed = Relaxed: play without a clock
levels-no-clock = No clock
levels-relaxed-detail = Take your time. Hints are free, and a win unlocks the next level.
# $level (Number)
levels-play = Play level { $level }
# $level (Number)
levels-resume = Continue level { $level }
levels-locked = Locked
# $level (Number)
levels-opens-after = Win level { $level } to unlock this level.
levels-any-win = Any win
levels-best = Your best: { $time }
levels-bonus = Each link adds 2 seconds to the clock.

## How to play

guide-title = How to play
guide-rule = Pick two matching tiles. They vanish if a path with at most two corners joins them through empty space. Clear the board to win.
guide-straight = Straight
guide-one-corner = One corner
guide-two-corners = Two corners
guide-round-the-edge = Around the edge
guide-dead = Every board can be cleared. If no pair can be linked, the tiles are shuffled for free.
guide-modes = Modes
guide-equals = In a casual game, hold or right-click a tile to see the tiles that match it.
guide-scoring = Scoring
guide-points = A link earns 10 points. Link again within 3 seconds to build a combo. Each link of a combo earns 2 more points than the last, up to 20.
guide-penalties = Leaderboards rank by time. A hint adds 10 seconds, and a shuffle adds 15. A game that was paused is not ranked.
guide-classic = In a classic run, each second left on a cleared board earns 10 points. You lose a life when no pair can be linked.
guide-items = Items
guide-earning = In a race with items, every fourth link of a combo earns an item. You can hold three items.
guide-keys = Keys
guide-move = Move
guide-pick = Pick
# What the Home and End keys do.
guide-first-last = First or last tile
# What the M key does: it moves to the next tile with the same face.
guide-next-match = Next matching tile
guide-play = Try a small board

## The board editor

editor-title = Board editor
editor-brush = Brush
editor-brush-tile = Tile
editor-brush-wall = Wall
editor-brush-empty = Empty
# A switch. With it on, the brush paints both halves of the board alike.
editor-mirror = Symmetry
# A button that empties the drawing.
editor-clear = Clear
editor-undo = Undo
editor-columns = Columns
editor-rows = Rows
editor-canvas = Canvas. Arrow keys move, Enter paints, and Shift paints as you move.
# $content is what the cell holds, such as a wall.
# $row (Number)
# $column (Number)
editor-cell = { $content }, row { $row }, column { $column }
# $tiles (Number)
editor-count = Tiles: { $tiles }
# $tiles (Number)
editor-count-odd = { editor-count } (must be even)
editor-text = Layout as text
editor-legend = ? is a tile, # a wall and . is empty. * is ice, % a stone, @ a cover and + a clock. 0–9 and a–z are fixed faces. You can also paste a map of 0 and 1, or cells from a spreadsheet.
editor-which = Which board did you mean?
editor-choose-first = This text can be read in more than one way. Choose one.
# $board is editor-dealt or editor-fixed.
editor-read-as = Read as { $board }.
# $tiles (Number)
editor-dealt = { $tiles } tiles with random faces
# $tiles (Number)
editor-fixed =
    { $faces ->
        [one] { $tiles } tiles, { $faces } fixed face
       *[other] { $tiles } tiles, { $faces } fixed faces
    }
editor-turned = This board is wider than it is high. On an upright screen, it is turned sideways during the game.
# $px (Number)
editor-too-small = On a phone, these tiles will be only { $px } px wide. That is hard to tap.
editor-start = Play this board

## Leaderboards

leaderboard-title = Leaderboard
leaderboard-league = Who is ranked
leaderboard-people = People
leaderboard-bots = Programs
leaderboard-board = Leaderboard
leaderboard-period = Period
leaderboard-date = Date ({ $zone })
leaderboard-earlier = Earlier
leaderboard-later = Later
leaderboard-rank = Rank
leaderboard-player = Player
leaderboard-time = Time
leaderboard-rating = Rating
leaderboard-replay = Replay
# What screen readers call the link to a replay. $figure is a time or a rating.
leaderboard-replay-of = { $figure }, Replay
leaderboard-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
leaderboard-find-me = Find me
leaderboard-not-listed = You are not on this leaderboard yet.
# A button that goes to the first page.
leaderboard-top = Top
leaderboard-previous = Previous
leaderboard-next = Next page
leaderboard-empty = Nobody is ranked yet
leaderboard-empty-board = Clear a board to take first place.
leaderboard-empty-ladder = Play a quick match against a person to get a rating.
leaderboard-empty-bots = No program is ranked here
leaderboard-about-bots = Programs written by players are ranked here. They may play at any speed.
# A link to the guide to writing a bot.
leaderboard-write-bot = Write a program
leaderboard-empty-past = Nobody was ranked in this period
leaderboard-play = Play now

## Leaderboards: periods

period-all = All time
period-month = Month
period-week = Week
period-day = Day

## A replay

replay-title = Replay
# Starts the replay.
replay-action-play = Play
replay-action-pause = Pause
# What screen readers call the slider.
replay-position = Position
# $move (Number)
# $total (Number)
replay-move = Move { $move } of { $total }
replay-hint_used = Hint
replay-mistake = Wrong match
# $event is replay-hint_used, replay-mistake or a replay-cause message.
# $seconds (Number)
replay-with-penalty = { $event }: { penalty-seconds }
replay-speed = Speed
replay-ghost = Race this game’s ghost
replay-same-deal = Play this board
replay-unranked = The same board, unranked.
replay-score = Score
replay-not-kept = Nothing to replay
replay-missing = No such game

## A replay: why the board changed

replay-cause-shuffle = Shuffled
replay-cause-dead_board = No links left: shuffled
replay-cause-undo = Undone
replay-cause-item = Item used
replay-cause-pause = Shuffled after a pause

## Why a game has no replay

no-replay-no-links = No player made a link in this game.
no-replay-expired = This site keeps replays for a limited time, and this replay has expired. The result still counts.

## The link to a game's review

review-link = Review

## Reviews and practice. A player is “stuck” during a long wait between two links. At a “dead end”, the board cannot be cleared.

# A length of time, which other messages include. $seconds is such as 12.4.
coach-seconds = { $seconds }{"\u00A0"}s
# The page's title, a noun.
coach-practice = Practice
coach-practise = Practise where you got stuck

## A game's review

review-missing = No such game
review-nothing = Nothing to review
review-result = See the result
review-replay = Replay
review-whose = Player to review
review-stalls = Where you got stuck
review-stall = Stuck
review-try-them = Tap a board to try it again.
# $stall (Number)
# $total (Number)
review-stall-of = Board { $stall } of { $total }
# $link (Number)
review-stuck-before = Stuck for { $wait } on link{"\u00A0"}{ $link }
review-stuck-at-end = Stuck for the last { $wait }
# $shape is made of the shape messages.
review-were-open =
    { $open ->
        [1] One link was possible: { $shape }.
       *[other] { $open } links were possible. The easiest: { $shape }.
    }
review-hinted = A hint was used.
review-changed = The board changed during the wait. It looked like this for { $stood }.
review-no-stall = Never stuck
review-no-stall-detail = No link took much longer than the others.
review-jams = The move that led to a dead end
review-jam = Dead end
# $link (Number)
review-jammed = Link { $link } led to a dead end
review-jammed-detail = After that link, the board could not be cleared without a shuffle. See which link would have worked.
review-untraced = The cause of the dead end is unknown
# $count is the number of links from $first to $last.
# $first (Number)
# $last (Number)
review-untraced-detail =
    { $count ->
        [1] The cause may be link { $first }.
       *[other] The cause may be any of links { $first } to { $last }.
    }
review-unknown = Too complex to check for a dead end
# $count is the number of links from $first to $last.
# $first (Number)
# $last (Number)
review-unknown-detail =
    { $count ->
        [1] It is not known whether the board could be cleared after link { $first }.
       *[other] It is not known whether the board could be cleared after links { $first } to { $last }.
    }
# $link (Number)
review-inherited = Already at a dead end before link{"\u00A0"}{ $link }
review-by-deal = No link caused it. The board started that way.
review-by-item-or-deal = No link caused it. An item or the starting layout did.
review-no-jam = No dead end
review-no-jam-detail = None of these links led to a dead end.
review-blind-spot-in-two_corners = Blind spot: links with two corners
review-blind-spot-in-round_the_edge = Blind spot: links around the edge
review-blind-spot-in-far_apart = Blind spot: pairs that are far apart
review-blind-spot-in-left = Blind spot: the left of the board
review-blind-spot-in-right = Blind spot: the right of the board
review-blind-spot-in-top = Blind spot: the top of the board
review-blind-spot-in-bottom = Blind spot: the bottom of the board
review-blind-spot-in-middle = Blind spot: the middle of the board
# $open and $taken are percentages.
review-blind-spot-detail = In recent games, these were { $open } of the possible links, but only { $taken } of the links that you made.
review-usual-pace = A link usually took { $wait }
review-rival-pace = { $name } took { $wait }.
review-stalls-cost =
    { $stalls ->
        [1] Getting stuck once cost { $lost }.
       *[other] Getting stuck { $stalls } times cost { $lost }.
    }
review-links-in-all =
    { $links ->
        [one] { $links } link in all.
       *[other] { $links } links in all.
    }
review-beat-best = { $gap } faster than the next best game
review-gap = { $seconds } s
review-behind-best = { $gap } slower than the personal best
review-beat-ghost = { $gap } ahead of the ghost
review-behind-ghost = { $gap } behind the ghost
# $own and $other are the times of two games.
review-against = This game took { $own }, and the other took { $other }.
review-pace = Pace
review-this-game = This game
review-best = Best other game
review-ghost = Ghost
review-position = Position
review-earlier = Previous link
review-later = Next link
review-deal = The start
review-end = The end
review-drag-graph = Drag along the graph
review-pairs =
    { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
# $link (Number)
# $total (Number)
review-link-of = Link { $link } of { $total }
# $open (Number)
review-wait-and-open = Took { $wait } · Possible links: { $open }

## A review: the board on which the player was stuck, or reached a dead end

stage-find =
    { $open ->
        [1] Find the only possible link.
       *[other] Find one of the { $open } possible links.
    }
stage-blocked = No path joins those two. Keep looking.
# $now is how long the player took just now, and $before how long in the game.
stage-found-in = Found in { $now }. In the game it took { $before }.
stage-found-late = Found in { $now }
# $shape is made of the shape messages.
stage-easiest =
    { $open ->
        [1] The only link: { $shape }.
       *[other] The easiest of { $open }: { $shape }.
    }
stage-show-me = Show me
stage-again = Try again
stage-next = Next
stage-skip = Skip
stage-done = Done
# This and the next messages label the colours of the lines on the board.
stage-key-easiest = Easiest
stage-key-found = Just found
# The link that the player made in the game.
stage-key-taken = Played
stage-key-open = Also possible
stage-key-jammed = Led to a dead end
stage-key-instead = A better link
stage-no-order = After this link, the board could not be cleared in any order.

## Practice

practice-about = These are the boards on which you got stuck lately. Find a link on each.
practice-start =
    { $boards ->
        [one] Practise { $boards } board
       *[other] Practise { $boards } boards
    }
practice-nothing = Nothing to practise yet
practice-why-nothing = When you get stuck in a game, that board comes back here.
practice-play = Play a game
# $board (Number)
# $total (Number)
practice-board-of = Board { $board } of { $total }
# $found (Number)
# $total (Number)
practice-found = You found { $found } of { $total }
# $now is how long the player took just now, and $before how long in the games.
practice-times = That took { $now }. In your games, the same boards took { $before }.
practice-come-back = These boards will come first next time.
practice-again = Another round

## Blind spots: kinds of link that a player tends to miss

blind-spots-title = Your blind spots
blind-spots-too-early = Play a few more games to see your blind spots.
blind-spots-progress = Links counted so far
blind-spots-none = No blind spots found.
# $choices (Number)
blind-spots-basis =
    { $games ->
        [1] Based on { $choices } links in one recent game.
       *[other] Based on { $choices } links in { $games } recent games.
    }
blind-spots-open = Share of possible links
blind-spots-taken = Share of your links

## Blind spots: the kinds of link

kind-name-two_corners = Links with two corners
kind-name-round_the_edge = Links around the edge
kind-name-far_apart = Pairs that are far apart
kind-name-left = The left of the board
kind-name-right = The right of the board
kind-name-top = The top of the board
kind-name-bottom = The bottom of the board
kind-name-middle = The middle of the board

## Blind spots: advice for each kind of link

kind-advice-two_corners = Find an empty row or column, and compare all the tiles beside it.
kind-advice-round_the_edge = Look along each edge. Any two matching tiles on the same edge can be linked.
kind-advice-far_apart = When a row or a column opens up, look at its far end.
kind-advice-left = When you can’t find a link, look there first.
kind-advice-right = { kind-advice-left }
kind-advice-top = { kind-advice-left }
kind-advice-bottom = { kind-advice-left }
kind-advice-middle = { kind-advice-left }

## The shape of one link, such as “two corners, round the edge”. It ends a sentence.

shape-corners =
    { $corners ->
        [0] a straight line
        [1] one corner
       *[2] two corners
    }
shape-neighbours = side by side
# Adds to $shape, which is shape-corners.
shape-round-the-edge = { $shape }, around the edge
# Adds to $shape, which is shape-corners or shape-round-the-edge.
shape-far-apart = { $shape }, far apart

## A player's profile

profile-missing = No such player
profile-since = Since { $date }
profile-bests = Best results and ratings
# $rank (Number)
# $total (Number)
profile-rank = No. { $rank } of { $total }
profile-progress = Over time
profile-board = Leaderboard
profile-best-so-far = Best so far
profile-recent-runs = Recent games
profile-rating = Rating
profile-times-plot = The best result went from { $first } to { $best }.
# $first (Number)
# $last (Number)
# $peak (Number)
profile-rating-plot = The rating went from { $first } to { $last }. Its highest was { $peak }.
profile-no-games = No games yet
profile-no-public-games = No public games
profile-play = Find a game
profile-erase = Erase my player

## A profile: the list of games

history-games = Games
history-only-public = You see only this player’s public games, and the games that you played in too.
history-mode = Mode
history-all-modes = All modes
history-rival = Played with
history-anyone = Anyone
history-you = You
history-stranger = Another player
history-more = Show more
history-no-match = No games match these filters
history-result-won = Won
history-result-drawn = Draw
history-flagged = Being checked
history-not-cleared = Not cleared
history-download = Download all

## A profile: devices, the recovery code and rivals

account-signed-on = Sign in with { $provider } to get this player back on any device.
account-devices = Your devices
account-devices-detail = There is no password. Each linked device stays signed in.
account-this-device = This device
account-last-used = Last used: { $when }
account-link = Use on another device
account-link-detail = Scan this with the other device. Or open your profile on that device, and choose “Enter a code”. Anyone who uses this code can play as you.
# $label names a device, such as “Safari · iPhone”.
account-linked = Linked: { $label }
account-disconnect = Disconnect
account-disconnect-title = Disconnect this account?
account-disconnect-detail = This account will no longer sign you in. Your devices stay linked, and you can connect the account again from any of them.
account-sign-out = Sign out
account-sign-out-title = Sign out here?
account-sign-out-detail = To come back, you will need another of your devices, or your recovery code.
account-sign-out-last = This is your only device, and you have no recovery code. You will not be able to get this player back.
account-recovery = Recovery code
account-no-recovery = You have no recovery code. With one, you can get your player back if you lose every device.
account-has-recovery = Your recovery code is from { $date }.
account-rivals = Rivals
account-show-me = Let rivals see when I’m online
account-list-them = List rivals on my home page
# $won (Number)
# $drawn (Number)
# $lost (Number)
account-tally = { $won } won, { $drawn } drawn, { $lost } lost
account-block = Block
account-block-title = Block { $name }?
account-block-detail = This player can’t challenge you or see that you are online. Quick match won’t pair you with them.
account-is-blocked = Blocked
account-unblock = Unblock

## A profile: removing a device from the player

cut-off-button = Remove
cut-off-title = Remove { $label }?
cut-off-detail = That device is signed out at once, even during a game.
cut-off-keep-linked =
    { $count ->
        [1] Keep the device that it linked
       *[other] Keep the { $count } devices that it linked
    }
cut-off-ends = These also stop working
cut-off-linked-device = { $label } (last used: { $when })
# $devices is the number of devices that are being removed.
cut-off-link-codes =
    { $devices ->
        [1] Any link codes made on that device
       *[other] Any link codes made on those devices
    }
cut-off-code-ends = Your recovery code from { $date }
cut-off-account-ends = The link to your { $provider } account. You can link it again by signing in here.
cut-off-stays = These keep working
cut-off-code-stays = Your recovery code from { $date } stays. Anyone who knows it can get back in, until you replace it.
cut-off-account-stays = The link to your { $provider } account stays. Anyone who can sign in with that account can get back in, until you disconnect it.
cut-off-unknown-device = An earlier device
cut-off-already-gone = That device has already been removed.
cut-off-done = { $label } has been removed
cut-off-no-code = You have no recovery code now. A code lets you back in if you lose every device.
cut-off-new-code = Get a new recovery code
cut-off-not-now = Not now

## Downloading one's games, and erasing one's player

own-data-erase-title = Erase { $name }?
own-data-erase-detail = Your name, records, ratings, stars and solo games are deleted permanently. Games with others stay, without your name.
own-data-erase-action = Erase permanently
own-data-erased = Your player has been erased.
download-started = The download has started.

## Linking a device, and switching to another player

devices-switch-title = Play as { $name }?
devices-no-player-yet = Continue only if that is you. Your games on this device will count for that player.
devices-no-records = This device will forget { $name }, who has not finished a game yet.
devices-has-records = This device will forget { $name }. That player’s games and records are not moved over. To get them back, you will need another linked device or a recovery code.
devices-save-first = Get a recovery code first
devices-switch-action = Switch
devices-yes = That’s me
devices-already = You are { $name } already.
devices-welcome = Welcome back, { $name }!
devices-dead-link = This link doesn’t work any more.
devices-enter-code = Enter a code
devices-enter-detail = Enter a link code from a device on which you already play, or your recovery code.
devices-code = Link code or recovery code
devices-go = Continue
devices-malformed = A link code has 10 letters and digits, and a recovery code has 24. Codes never contain A, E, I, O, U, B, L, N, S, Z, 0 or 1.
devices-wrong = That code is wrong, used up or out of date.
devices-too-many-guesses = Too many wrong link codes came from this network. Try again in ten minutes, or use your recovery code.
devices-good-for = Works once, within { $time }
devices-expired = This code has expired.
devices-new-code = New code
devices-recovery = Your recovery code
devices-recovery-detail = Write it down or take a screenshot, because it is shown only now. Anyone who has it can play as { $name } on any device.
# Quote the button as you translated devices-enter-code.
devices-recovery-use = To use it, open { $site }, go to your profile and choose “Enter a code”.
devices-replace-title = Replace your recovery code?
devices-replace-detail = You already have a recovery code, which may have been made on another device. If you replace it, that code stops working.
devices-replace = Replace it
devices-copy = Copy
devices-saved = I’ve saved it

## Signing in with an account of a school or a company

provider-sign-on = Sign in with { $provider }

## Rivals and challenges. A rival is someone the player has played with. A ghost is a recorded game.

# $won (Number)
# $lost (Number)
rivals-lead = You lead { $won }–{ $lost }
# $won (Number)
# $lost (Number)
rivals-trail = You trail { $won }–{ $lost }
# The two players have won equally often.
# $won (Number)
# $lost (Number)
rivals-level = Tied { $won }–{ $lost }
rivals-together =
    { $games ->
        [one] { $games } game as partners
       *[other] { $games } games as partners
    }
rivals-here = Online
# A button, so a verb.
rivals-challenge = Challenge
rivals-challenge-name = Challenge { $name }
rivals-send-run = Send as a challenge
rivals-send-instead = Send a recorded game instead
rivals-live-instead = Ask for a game now instead
rivals-run-detail = Send one of your timed games. { $name } can race its ghost on the same board at any time.
rivals-new-run = Play a new timed game
rivals-send = Send
rivals-send-to = Send to { $name }
rivals-sent = Sent
rivals-link-detail = Whoever opens this link races your ghost on the same board, and you both see the result.
rivals-cannot = You can’t challenge this player.
rivals-cannot-answer = You can’t answer this challenge.
rivals-over = This challenge is no longer open.
rivals-too-many = Too many challenges. Wait a few minutes.
rivals-challenges-you = { $name } challenges you
rivals-sent-you-run = { $name } sent you a game to beat
rivals-waiting-for = Waiting for { $name }…
rivals-played-your-run = { $name } played your challenge
rivals-declined-by = { $name } can’t play now
rivals-no-answer-from = No answer from { $name }
rivals-to-beat = { $time } to beat
rivals-result-won = You win!
rivals-result-lost = You lose
rivals-result-drawn = It’s a draw
rivals-play = Play
rivals-see = View
rivals-decline = Decline
rivals-withdraw = Withdraw
rivals-later = Later
rivals-state-declined = Declined
rivals-state-withdrawn = Withdrawn
rivals-state-expired = Expired
rivals-counts-as-loss = Only your first try counts, so this is a loss against { $name }.
rivals-sent-runs = Challenges you sent
rivals-as-link = Link for anyone
rivals-waiting-for-answer = Not played yet

## A challenge's page

challenge-missing = Challenge not found
challenge-missing-detail = It is over, or it was meant for someone else.
challenge-open-for = Open for { $time }
challenge-beat-it = Can you beat { $name }?
challenge-run-rules = Link matching tiles with a path that has at most two corners. You get the same board, and your first try counts.
challenge-sent-to = Sent to { $name }
challenge-will-hear = You will see the result when they have played.
challenge-your-link = Your challenge link
challenge-accepted = The challenge was accepted
challenge-to-room = Go to the game
challenge-declined = This challenge was declined
challenge-withdrawn = This challenge was withdrawn
challenge-expired = This challenge has expired
challenge-wins = { $name } wins
challenge-not-cleared = Not cleared
challenge-not-yet = Not finished yet
challenge-replay = Replay
challenge-again = Challenge again
challenge-home = Home

## A contest, in lists and headings

# $round (Number)
contest-summary-round = Round { $round }
# $round (Number)
# $rounds (Number)
contest-summary-round-of = Round { $round } of { $rounds }
# $round (Number)
# $rounds (Number)
contest-summary-after-round = After round { $round } of { $rounds }
contest-summary-arena-duel = Arena duel
contest-summary-arena-on = Arena in progress
contest-summary-not-started = Not started yet
contest-summary-starts = Starts { $when }
contest-summary-finished = Finished
contest-summary-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## A contest's pages

contest-missing = No contest has this code
contest-missing-detail = Compare your code with the one on the big screen.
contest-code = Contest code
# For screen readers.
contest-code-is = Contest code { $code }
contest-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
contest-arena = Arena
# $minutes (Number)
contest-minutes = { $minutes } min
contest-rounds-rule = Everyone races on the same board. You get 1 point, and 1 more for each player you beat.
contest-arena-rule = Play duel after duel until time is up. A win earns 2 points, and a draw earns 1. Points are doubled after two wins in a row. A draw without any link earns nothing.
contest-your-round = Your round is starting!
contest-starts-in = Starts in { $time }
contest-time-left = Time left
contest-counting = Counting the points…
# $finished (Number)
# $total (Number)
contest-finished-of = { $finished } of { $total } finished
# $count (Number)
contest-duelling = { $count } in duels
contest-standings = Standings
contest-final-standings = Final standings
# $total (Number)
contest-all-standings = See all { $total }
contest-doubled = On a streak: double points
# How many places a player has risen.
# $places (Number)
contest-up = Up { $places }
# How many places a player has fallen.
# $places (Number)
contest-down = Down { $places }
contest-big-screen = Big screen
contest-previous = Previous page
contest-next = Next page
contest-nobody = Nobody here.

## A contest: why a player is not playing

absence-on_break = On a break
absence-missed_duel = Away
absence-left = Left
absence-removed = Removed
absence-invited = Not opened

## A contest: the form that creates one

new-contest-title = Create a contest
new-contest-pitch = Put one code on a big screen, and everyone joins from their phone.
new-contest-name = Name
new-contest-default-name = Lianliankan Cup
new-contest-format = Format
new-contest-format-rounds = Rounds
new-contest-format-arena = Arena
new-contest-format-homework = Homework
new-contest-same-class = Your last players are on the list already. They will find this on their home page.
new-contest-round-count = How many rounds
new-contest-duration = How long
new-contest-scheduled = Start automatically at a set time
new-contest-starts-at = Starts at
new-contest-listed = List it on the home page
new-contest-create = Create the contest
new-contest-bad-name = The name must have 1 to 60 visible characters. The start must be within 30 days.
new-contest-too-many = You have made too many contests. End one that you no longer need, or wait a minute.

## A contest: the organiser's controls

organiser-controls = You are the organiser
# $round (Number)
organiser-start-round = Start round { $round }
organiser-start-arena = Start the arena
organiser-end-round = End the round
organiser-end-round-detail = Players who have not finished are ranked by the tiles that they have left. If the countdown is still running, the round is cancelled, and you can start it again.
organiser-end = End the contest
organiser-end-detail = Unfinished games are scored as they are now, and the standings become final.
# $came (Number)
# $seated (Number)
organiser-came = { $came } of { $seated } have their board
organiser-lock = Don’t let new players join
organiser-open-screen = Open the big screen
organiser-download = Download the results
organiser-again = Again with this class
organiser-invite = Invite players
organiser-invite-with = Invite players: { $code }
organiser-other-device = Use a second device
organiser-screen-title = The big screen on a laptop
organiser-screen-detail = Type this address into any browser. It shows everything except the leader’s board, which only you may see.
organiser-key-title = Control the contest from another device
organiser-key-detail = Scan your link code with a phone, or send its link to a laptop. That device is then signed in as you, and can show the leader’s board. Anyone who scans the code can do the same, so keep it off the projector.
organiser-show-key = Link code
organiser-players = Players
organiser-search = Find a name or a number
organiser-hidden = Hidden
organiser-suspended = Suspended
organiser-hide = Hide this name
organiser-unhide = Show this name
organiser-hide-detail = While the name is hidden, this player appears as { $name }.
organiser-remove = Remove from the contest
organiser-let-back = Let back in
organiser-remove-detail = A removed player leaves their game and the standings, until you let them back in.

## A contest: a player's page

contestant-join = Join
contestant-join-title = Join the contest
contestant-play-too = Play too
contestant-left-title = You have left
contestant-name-shown = Everyone will see this name on the big screen.
contestant-organiser-plays = While you play, the big screen can’t show the leader’s board.
contestant-cannot-join = You can’t join
contestant-over = Thanks for coming
contestant-you-are-in = You’re in!
contestant-hidden-as = The organiser has hidden your name. You appear as { $name }.
contestant-stay = Keep this page open. Your board will appear automatically.
# $round (Number)
contestant-round-is-on = Round { $round } has started. You will play in the next round.
contestant-last-round-is-on = The last round has started, so there is no round left for you to play.
contestant-cleared = Cleared!
contestant-not-cleared = Your round is over
contestant-others-play = You get your points when the round ends.
# It follows the player's place in smaller letters, as in “No. 3 of 12”.
# $total (Number)
contestant-out-of = of { $total }
# $how is the player's place and time, or contestant-sat-out.
# $round (Number)
contestant-in-round = Round { $round }: { $how }
# It completes contestant-in-round.
contestant-sat-out = you didn’t play
contestant-behind =
    { $points ->
        [one] { $points } point behind { $name }
       *[other] { $points } points behind { $name }
    }
contestant-leading = Nobody is ahead of you!
contestant-next-round = The next round will open here automatically.
contestant-replay = Replay
contestant-home = Home
# $wins (Number)
# $draws (Number)
# $losses (Number)
contestant-record = { $wins } won · { $draws } drawn · { $losses } lost
contestant-pairing = Finding you an opponent…
contestant-waiting-for-players = Nobody else is here. You will be paired when another player comes.
contestant-waiting-for-free_player = Everyone else is in a duel. You will be paired when one ends.
contestant-waiting-for-other_rival = The only free player is the one you just played. You will be paired when another duel ends.
contestant-break-after-duel = Take a break after this duel
contestant-empty-draw = Nobody made a link, so this draw earns no point.
contestant-on-break = You’re on a break, and won’t be paired.
contestant-missed-duel = You were away from your last duel, so you’re on a break.
contestant-take-break = Take a break
contestant-come-back = Play again
contestant-leave = Leave the contest
contestant-leave-detail = You keep your points, and you can join again until the contest ends.

## A contest: how the player's last duel ended

duel-result-won = You won your last duel
duel-result-drawn = You drew your last duel
duel-result-lost = You lost your last duel

## A contest: the big screen

big-screen-scan = Scan to join
# It stands under a QR code. The site's address and the contest's code follow.
big-screen-or-go-to = or enter the code at
# The site's address and the contest's code follow.
big-screen-join-at = Join at
big-screen-waiting = Waiting for players…
# It follows a list of players.
# $count (Number)
big-screen-more = and { $count } more
big-screen-get-ready = Look at your phone!
big-screen-leaders = In the lead
# How many tiles are left on a player's board.
# $tiles (Number)
big-screen-left = { $tiles } left
big-screen-live = Live
big-screen-next-board = Waiting for the next board…
big-screen-no-results = Nobody scored.
big-screen-full-screen = Full screen
big-screen-back = Back to the contest

## Pages for visitors who are not members, or are suspended

door-members-only = This site is for members
door-ask = Ask an admin for an invitation link.
door-sign-on-or-ask = Sign in, or ask an admin for an invitation link.
door-have-invitation = I have an invitation
door-member-elsewhere = Are you a member on another device? Get a link code from your profile there.
door-enter-code = Enter a code
door-game = Lianliankan
door-invited = You’re invited to { $site }
door-pick-name = Pick the name that other players will see.
door-link = Invitation link
door-name = Your name
door-join = Join
door-dead = This link is incomplete, expired, used up or cancelled. Ask for a new one.
door-dead-title = This link doesn’t work
door-already-in = You are already a member, { $name }.
door-become-admin = Become an admin
door-admin-detail = This link works once. The player who uses it becomes an admin.
door-as-player = Continue as { $name }
door-signed-on = Signed in as { $name }.
door-not-signed-on = You’re not signed in
door-refused = The sign-in was cancelled, or this account may not use the site.
door-begin-again = The sign-in took too long, or it was started in another browser. Try again from here.
door-provider-failed = The sign-in service didn’t answer correctly. Try again, or tell an admin.
door-provider-said = The sign-in service refused the request ({ $error }). Try again, or tell an admin.
door-not-admitted = This account needs an invitation
door-not-admitted-detail = This site is for members. Ask an admin for an invitation link, or sign in with another account, such as the one from your school or club.
door-banned = This account is banned
door-banned-detail = An admin suspended a player who used this account. Only an admin can let it back in. Tell them the ban’s number: { $number }.
door-too-many-accounts = You have disconnected too many accounts from this player. You can only sign in with one that you used before.
door-back = Back
door-suspended = You’re suspended
door-suspended-detail = An admin has suspended { $name }. Your games and records are kept.
door-check-again = Check again
door-still-suspended = Nothing has changed yet.

## What a suspended player can still do

suspended-download = Download my games
suspended-erase = Erase my player
suspended-ban-stays = Erasing your player does not lift a ban.

## Reporting a name or a run

moderation-console = Console
moderation-manage = Manage
moderation-report = Report
moderation-report-name = Report this name
moderation-report-a-name = Report a name
moderation-report-of = Report { $name }
moderation-report-name-title = Report the name { $name }?
moderation-report-run = Report this game
moderation-report-set = Report this set
moderation-report-detail = An admin will check it. The player isn’t told who reported it.
moderation-reported = Reported. Thank you.
moderation-done = Done
moderation-clear-run = Add to the leaderboard
moderation-clear-detail = This game was held back because it looked like a program’s. It will now be ranked.
moderation-remove-run = Delete the game
moderation-remove-detail = The game and its replay are deleted permanently. The player’s next best result is ranked instead.

## The admins' console

console-admins-only = This page is for admins
console-admins-only-detail = Another admin can make you an admin.
console-gone = That has been dealt with already.
console-show-all = Show all
console-remove = Remove
# The title of a confirmation. $action is the label of a button, such as “Suspend”.
console-act-on = { $action }: { $name }?
# $count (Number)
console-here = Online now: { $count }
console-nobody-here = Nobody has the site open.
# $count (Number)
console-rooms = Rooms: { $count }
console-no-rooms = No room is in use.
# $count (Number)
console-contests = Contests: { $count }
console-no-contests = No contest is running.
console-watch = Watch
console-close = Close the room
console-close-title = Close room { $code }?
console-close-detail = Everyone leaves the room. An unfinished game ends with no result.
console-remove-contest-detail = The contest and its standings are deleted permanently. Finished games are kept.
console-notice = Notice
console-notice-detail = Shown to everyone, above every page
console-show-notice = Show the notice
console-take-down = Remove the notice
console-bad-notice = A notice has 1 to 280 visible characters.
console-health = Health
console-saving = Storing games
console-well = Working
console-failing = Failing
console-nodes = Servers
console-database = Database
console-free-disk = Free disk space
console-uptime = Running for
console-version = Version
console-reports = Reports
console-no-reports = Nothing has been reported.
console-name-of = The name { $name }
console-run-of = A game by { $name }
console-set-of = A set by { $name }
console-wants-approval = Asks for approval
console-see-set = See the set
# A note beside a reported name that has since changed.
console-now-called = now { $name }
console-reporters =
    { $count ->
        [one] From { $count } player
       *[other] From { $count } players
    }
# A button that closes a report without acting on it.
console-dismiss = Ignore
console-replay = Replay
console-flagged = Suspicious games
console-no-flagged = No game looks like a program’s.
console-search-label = A name, an account, or a profile’s link
console-find = Find
# $count (Number)
console-found = Found: { $count }
console-of-note = Admins and suspended players
console-nobody-found = No player matches that.
console-admin = Admin
console-suspended = Suspended
console-since = Joined { $date }
console-profile = Profile
console-new-name = New name
# A neutral name to replace an offensive one. $mark is a few letters and digits.
console-plain-name = Player { $mark }
console-rename = Rename
console-suspend = Suspend
console-suspend-detail = The player leaves their games at once, and can’t play until an admin reinstates them. Their records are kept.
console-reinstate = Reinstate
console-make-admin = Make admin
console-make-admin-detail = This player can then do everything that you can. That includes removing your admin rights.
console-dismiss-admin = Remove admin rights
console-dismiss-detail = This player can no longer open the console, but can still play.
console-remove-player-detail = The player is deleted permanently, with their games, ratings and progress.
console-signs-on-as = Account: { $account }
console-suspend-bans = Every sign-in account that they have used is banned too.
console-ban-stays = Their sign-in accounts stay banned.
console-no-ban = This does not ban their sign-in account. To keep them out, suspend them first.
console-bans = Banned sign-in accounts
console-ban = Ban { $number }
console-erased-on = Player erased { $date }
console-accounts =
    { $count ->
        [one] { $count } account
       *[other] { $count } accounts
    }
console-lift-ban = Lift the ban
console-lift-detail = The player is reinstated, and their accounts can sign in again.
console-lift-erased-detail = These accounts are treated like any new account again. The erased player does not come back.
console-invitations = Invitations
console-invitation = Invitation
console-no-invitations = There are none yet.
console-limit-uses = Number of uses
console-limit-days = Days until it expires
console-no-limit = No limit
console-label = Who is it for? (optional)
console-bad-label = That can have up to 60 visible characters.
console-invite = Make a link
console-made-at = Made { $when }
# $uses (Number)
console-used = { $uses } used
# $uses (Number)
# $most (Number)
console-used-of = { $uses } of { $most } used
# This and the next message follow an invitation's number of uses.
console-until = until { $when }
console-expired = expired
console-link = Link
console-revoke = Revoke
console-revoke-detail = The link stops working. Members who have already joined stay.
console-log = What admins have done
console-no-acts = Nothing yet.
console-older = Older
console-command-line = Command line

## The console: tabs

console-tab-now = Now
console-tab-reports = Reports
console-tab-players = Players
console-tab-invitations = Invite
console-tab-log = Log

## The console: what a room is doing

console-phase-lobby = Waiting
console-phase-countdown = Starting
console-phase-playing = Playing
console-phase-paused = Paused
console-phase-finished = Finished

## The console: the log of what admins did. $subject is the player, room, contest or invitation.

# $text is the new name.
act-rename_player = Renamed { $subject } to { $text }
act-suspend_player = Suspended { $subject }
act-reinstate_player = Reinstated { $subject }
act-remove_player = Removed { $subject }
act-remove_run = Deleted a game by { $subject }
act-clear_run = Ranked a suspicious game by { $subject }
act-dismiss_report = Ignored a report about { $subject }
act-close_room = Closed room { $subject }
act-remove_contest = Removed the contest { $subject }
act-approve_set = Approved a set by { $subject }
act-remove_set = Removed a set by { $subject }
act-invite = Made an invitation { $subject }
act-revoke_invitation = Revoked an invitation { $subject }
# $text is the notice.
act-show_notice = Showed a notice: { $text }
act-clear_notice = Removed the notice
act-admin_link = Made a link for a new admin
act-make_admin = Made { $subject } an admin
act-dismiss_admin = Removed the admin rights of { $subject }

## The levels' names. The number is the level's in shared/levels/campaign.toml.

level-name-1 = First Links
level-name-2 = Round the Corner
level-name-3 = The Long Way Round
level-name-4 = Warming Up
level-name-5 = Rainfall
level-name-6 = Balloons
level-name-7 = East Wind
level-name-8 = West Wind
level-name-9 = Heaven and Earth
level-name-10 = Curtain Up
level-name-11 = Sandwich
level-name-12 = Accordion
level-name-13 = Two-Way Street
level-name-14 = Seesaw
level-name-15 = Fireworks
level-name-16 = Whirlpool
level-name-17 = Ring
level-name-18 = Heart
level-name-19 = Diamond
level-name-20 = Pyramid
level-name-21 = Sailboat
level-name-22 = Cat
level-name-23 = Teapot
level-name-24 = Fish
level-name-25 = Crown
level-name-26 = Butterfly
level-name-27 = Arch Bridge
level-name-28 = Pillars
level-name-29 = Bookshelves
level-name-30 = Courtyard
level-name-31 = Windmill
level-name-32 = Hourglass
level-name-33 = The Great Wall
level-name-34 = Fenced In
level-name-35 = Deep Well
level-name-36 = Eclipse
level-name-37 = Crosscurrents
level-name-38 = Labyrinth
level-name-39 = Tight Squeeze
level-name-40 = Black Hole
level-name-41 = First Frost
level-name-42 = Snowflake
level-name-43 = Ice Cube
level-name-44 = Hailstorm
level-name-45 = Snowman
level-name-46 = Frozen Lake
level-name-47 = Icebergs
level-name-48 = Ice Rink
level-name-49 = Blizzard
level-name-50 = Glacier
level-name-51 = Pebbles
level-name-52 = Stepping Stones
level-name-53 = Rockfall
level-name-54 = Turtle
level-name-55 = Stone Circle
level-name-56 = Quarry
level-name-57 = Volcano
level-name-58 = Crossroads
level-name-59 = Gravel Road
level-name-60 = Fortress
level-name-61 = Peekaboo
level-name-62 = Gift Box
level-name-63 = Lucky Dip
level-name-64 = Mushroom
level-name-65 = Morning Mist
level-name-66 = Ghost
level-name-67 = Shell Game
level-name-68 = Chessboard
level-name-69 = Deep Sea
level-name-70 = Midnight
level-name-71 = Tick Tock
level-name-72 = Alarm Clock
level-name-73 = Four Corners
level-name-74 = Sundial
level-name-75 = Rocket
level-name-76 = Rush Hour
level-name-77 = Pendulum
level-name-78 = Time Capsule
level-name-79 = Countdown
level-name-80 = Photo Finish
level-name-81 = Cold Stone
level-name-82 = Frozen in Time
level-name-83 = Lantern
level-name-84 = Buried Treasure
level-name-85 = Snow at Night
level-name-86 = Christmas Tree
level-name-87 = Secret Cave
level-name-88 = Avalanche
level-name-89 = Masked Ball
level-name-90 = Four Seasons
level-name-91 = Base Camp
level-name-92 = Rope Bridge
level-name-93 = Ice Wall
level-name-94 = Sea of Clouds
level-name-95 = Mountain Temple
level-name-96 = Cold Wind
level-name-97 = Narrow Ridge
level-name-98 = Northern Lights
level-name-99 = Thin Air
level-name-100 = The Summit

## What screen readers call the faces of the pets theme. The numbers follow the order in art/.

face-pets-0 = Cat
face-pets-1 = Rabbit
face-pets-2 = Frog
face-pets-3 = Panda
face-pets-4 = Chick
face-pets-5 = Octopus
face-pets-6 = Turtle
face-pets-7 = Butterfly
face-pets-8 = Whale
face-pets-9 = Crab
face-pets-10 = Snail
face-pets-11 = Pig
face-pets-12 = Dog
face-pets-13 = Penguin
face-pets-14 = Bee
face-pets-15 = Elephant
face-pets-16 = Unicorn
face-pets-17 = Zebra
face-pets-18 = Owl
face-pets-19 = Giraffe
face-pets-20 = Flamingo
face-pets-21 = Ladybug
face-pets-22 = Monkey
face-pets-23 = Koala
face-pets-24 = Lion
face-pets-25 = Dolphin
face-pets-26 = Duck
face-pets-27 = Chipmunk
face-pets-28 = Dinosaur
face-pets-29 = Parrot
face-pets-30 = Snake
face-pets-31 = Bat
face-pets-32 = Camel
face-pets-33 = Peacock
face-pets-34 = Sloth
face-pets-35 = Seal

## What screen readers call the faces of the fruit theme. The numbers follow the order in art/.

face-fruit-0 = Apple
face-fruit-1 = Banana
face-fruit-2 = Grapes
face-fruit-3 = Watermelon
face-fruit-4 = Carrot
face-fruit-5 = Cherries
face-fruit-6 = Pineapple
face-fruit-7 = Eggplant
face-fruit-8 = Broccoli
face-fruit-9 = Mushroom
face-fruit-10 = Corn
face-fruit-11 = Avocado
face-fruit-12 = Strawberry
face-fruit-13 = Pear
face-fruit-14 = Lemon
face-fruit-15 = Chili
face-fruit-16 = Coconut
face-fruit-17 = Tulip
face-fruit-18 = Peach
face-fruit-19 = Peanut
face-fruit-20 = Palm tree
face-fruit-21 = Blueberries
face-fruit-22 = Basket
face-fruit-23 = Greens
face-fruit-24 = Chestnut
face-fruit-25 = Sweet potato
face-fruit-26 = Cactus
face-fruit-27 = Honey
face-fruit-28 = Olives
face-fruit-29 = Beans
face-fruit-30 = Beet
face-fruit-31 = Pumpkin
face-fruit-32 = Sunflower
face-fruit-33 = Sprout
face-fruit-34 = Rice
face-fruit-35 = Salad

## What screen readers call the faces of the crystal theme. The numbers follow the order in art/.

face-crystal-0 = Diamond
face-crystal-1 = Heart
face-crystal-2 = Star
face-crystal-3 = Drop
face-crystal-4 = Emerald
face-crystal-5 = Moon
face-crystal-6 = Cluster
face-crystal-7 = Ring
face-crystal-8 = Crown
face-crystal-9 = Bolt
face-crystal-10 = Clover
face-crystal-11 = Butterfly
face-crystal-12 = Triangle
face-crystal-13 = Key
face-crystal-14 = Snowflake
face-crystal-15 = Flame
face-crystal-16 = Blossom
face-crystal-17 = Pearl
face-crystal-18 = Hourglass
face-crystal-19 = Leaf
face-crystal-20 = Fish
face-crystal-21 = Sun
face-crystal-22 = Planet
face-crystal-23 = Sword
face-crystal-24 = Bell
face-crystal-25 = Note
face-crystal-26 = Lotus
face-crystal-27 = Cube
face-crystal-28 = Bow
face-crystal-29 = Goblet
face-crystal-30 = Crane
face-crystal-31 = Gourd
face-crystal-32 = Cat
face-crystal-33 = Rhombus
face-crystal-34 = Castle
face-crystal-35 = Ingot

## What screen readers call the faces of the mahjong theme. The numbers follow the order in art/.

face-mahjong-0 = Red dragon
face-mahjong-1 = One of bamboo
face-mahjong-2 = One of dots
face-mahjong-3 = One of characters
face-mahjong-4 = Green dragon
face-mahjong-5 = Three of dots
face-mahjong-6 = Two of bamboo
face-mahjong-7 = East wind
face-mahjong-8 = White dragon
face-mahjong-9 = Five of dots
face-mahjong-10 = Eight of bamboo
face-mahjong-11 = Plum blossom
face-mahjong-12 = Two of dots
face-mahjong-13 = Three of bamboo
face-mahjong-14 = Eight of characters
face-mahjong-15 = North wind
face-mahjong-16 = Nine of dots
face-mahjong-17 = Six of bamboo
face-mahjong-18 = Autumn leaf
face-mahjong-19 = Four of characters
face-mahjong-20 = Six of dots
face-mahjong-21 = South wind
face-mahjong-22 = West wind
face-mahjong-23 = Four of dots
face-mahjong-24 = Seven of dots
face-mahjong-25 = Eight of dots
face-mahjong-26 = Four of bamboo
face-mahjong-27 = Five of bamboo
face-mahjong-28 = Seven of bamboo
face-mahjong-29 = Nine of bamboo
face-mahjong-30 = Two of characters
face-mahjong-31 = Three of characters
face-mahjong-32 = Five of characters
face-mahjong-33 = Six of characters
face-mahjong-34 = Seven of characters
face-mahjong-35 = Nine of characters

## What screen readers call the faces of the numbers theme. The numbers follow the order in art/.

face-numbers-0 = Number 1
face-numbers-1 = Number 2
face-numbers-2 = Number 3
face-numbers-3 = Number 4
face-numbers-4 = Number 5
face-numbers-5 = Number 6
face-numbers-6 = Number 7
face-numbers-7 = Number 8
face-numbers-8 = Number 9
face-numbers-9 = Number 10
face-numbers-10 = Number 11
face-numbers-11 = Number 12
face-numbers-12 = Number 13
face-numbers-13 = Number 14
face-numbers-14 = Number 15
face-numbers-15 = Number 16
face-numbers-16 = Number 17
face-numbers-17 = Number 18
face-numbers-18 = Number 19
face-numbers-19 = Number 20
face-numbers-20 = Number 21
face-numbers-21 = Number 22
face-numbers-22 = Number 23
face-numbers-23 = Number 24
face-numbers-24 = Number 25
face-numbers-25 = Number 26
face-numbers-26 = Number 27
face-numbers-27 = Number 28
face-numbers-28 = Number 29
face-numbers-29 = Number 30
face-numbers-30 = Number 31
face-numbers-31 = Number 32
face-numbers-32 = Number 33
face-numbers-33 = Number 34
face-numbers-34 = Number 35
face-numbers-35 = Number 36

## Link previews in chat apps, and the names of the ready-made sets

server-site-name = { app-title }
server-site-description = Link matching tiles, alone or against friends.
server-starter-first-words = First words: English and Chinese
server-starter-times-tables = Times tables
server-starter-pinyin = First characters and their pinyin
server-invitation-title = Come and play Lianliankan!
server-invitation-description = Open the link to take a seat. No sign-up.

## The notice in a browser that cannot run the game

server-not-started-title = The game has not started.
# It follows the title on the same line. Keep the first space if your language has one between sentences.
server-not-started-detail = {" "}It needs iOS 15.4, Chrome 99 or Firefox 98, or later, with JavaScript on. Update your browser, or open the link in another. If yours is newer, check the network and reload.

## The page for a request that the server turns away

server-refusal-title = One moment
server-refusal-rate-limited = Your network is sending too many requests. This page will try again automatically.
server-refusal-busy = The server is busy. This page will try again automatically.

## Made-up names for guests, such as “Brave Otter”

# Any mood is joined to any animal. The longest name must fit in 24 characters.
server-guest-name = { $mood } { $animal }
# One on each line. Your lists may have other words than these, and more or fewer.
server-guest-moods =
    Brave
    Bouncy
    Clever
    Cosy
    Curious
    Dreamy
    Fluffy
    Gentle
    Lucky
    Merry
    Sleepy
    Swift
# One on each line. If adjectives agree with nouns in your language, choose animals of one gender.
server-guest-animals =
    Alpaca
    Crane
    Dolphin
    Duckling
    Fox
    Hamster
    Hedgehog
    Kitten
    Koala
    Otter
    Panda
    Penguin
    Rabbit
    Squirrel
    Tiger
    Whale

## Games with a set

board-own-picture = Picture { $number }
board-side-a = { $name }, side A
board-side-b = { $name }, side B
table-wrong = Those two don’t match.
table-wrong-costs = Not a match. That costs 3 s.
table-wrong-wait = Not a match. Wait 3 s.
table-right-but-blocked = Right, but blocked. Clear a path first.
mode-set-goal = Clear the board as fast as you can.
curtain-words = Link each tile with its match. A wrong match costs 3 s.
curtain-words-at-ease = Link each tile with its match.
set-kind-words = Word pairs
set-kind-pictures = Photos
set-pairs =
    { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
set-missed-words = Words that you missed
set-read-aloud = Read “{ $word }” aloud
menu-read-aloud = Read each word aloud when I pick it
settings-tiles-from = Tiles
settings-theme-tiles = The theme’s pictures
home-sets = Words and photos
home-sets-detail = Play with a word list or your photos.

## Making and keeping sets

sets-pitch = Link words with their meanings, or put your own photos on the tiles.
sets-uploads-off = This site does not let players make sets.
sets-new-words = New word list
sets-new-photos = New photo set
sets-yours = Your sets
sets-starters = Try a ready-made set
set-play = Play
set-photos =
    { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
set-missing = This set is gone
set-missing-detail = It may have been deleted, or a part of the link is missing.
set-approved = Approved for public games
set-play-contest = With a class or a party
set-play-homework = Give it as homework
set-play-friends = With 2–6 friends
set-play-alone = Play alone
set-link-detail = Anyone who has this link can play the set or copy it.
set-edit = Edit
set-copy = Make a copy
set-download = Download as CSV
set-delete = Delete
set-delete-title = Delete { $name }?
set-delete-detail = Its link stops working. Games that are being played go on.
set-approve = Approve for public games
set-remove = Remove this set
set-remove-detail = The set and its photos are deleted at once. This can’t be undone.
set-ask-approval = Ask to use it in public games
set-approval-asked = An admin will look at your set.
set-show-more = Show more
set-table = Pairs
set-edit-title = Edit the set
set-name = Name of the set
set-usual-name-words = My words
set-usual-name-photos = Our photos
set-save = Save
set-paste = Paste your list, one pair on each line
set-paste-example =
    apple 苹果
    ice cream - 冰淇淋
    3 × 4 = 12
set-pick-file = Choose a file
set-file-kinds = Excel, CSV and text files work. So do exports from Quizlet and Anki.
set-reading = Reading the list…
set-found =
    { $count ->
        [one] Found 1 pair.
       *[other] Found { $count } pairs.
    }
set-list-too-large = This file is too large. Copy the rows that you need, and paste them here.
set-options = Columns, separator and range
set-from-line = From line
set-to-line = To line
set-sheet = Sheet
set-encoding = Text encoding
set-separator = Between the two sides
set-separator-tab = Tab
set-separator-comma = Comma
set-separator-semicolon = Semicolon
set-separator-space = Space
set-separator-none = Nothing: keep each line whole
set-header = First row is a heading
set-join-lines = Meanings run over several lines
set-automatic = Automatic
set-yes = Yes
set-no = No
set-no-column = None
set-ask-columns = Which two columns make the pairs?
set-ask-separator = The lines can be split in more than one way. Check the table below.
set-ask-header = Is the first row a heading, or a pair?
set-ask-join_lines = Some lines have only one side. Do they continue the line above?
set-ask-encoding = If the words below look wrong, choose another encoding.
set-ask-sheet = This workbook has several sheets. Which one has the list?
set-skipped =
    { $count ->
        [one] 1 line was skipped
       *[other] { $count } lines were skipped
    }
set-skipped-line = Line { $line }: { $reason }
set-skipped-heading = It is a title or a heading.
set-skipped-one_side = It is a title, or it has only one side.
set-skipped-no_text = The chosen columns have no text.
set-skipped-too_long = Its text is too long.
set-skipped-too_wide = It has too many columns.
set-skipped-garbled = Some of its characters can’t be read.
set-skipped-too_many = The set is full. This line and all after it are left out.
set-is-empty = Add at least one pair or photo first.
set-save-without =
    { $count ->
        [one] One photo was not uploaded. The set will be saved without it.
       *[other] { $count } photos were not uploaded. The set will be saved without them.
    }
# $detail is the server’s reason, in English.
set-not-saved = The set was not saved: { $detail }
set-swap = Swap sides
set-side-a = Word
set-side-b = Its match
set-add-pair = Type a pair
set-remove-pair = Remove this pair
set-too-long =
    { $count ->
        [one] One pair is too long for a tile on a phone. Players must tap it to read all of it.
       *[other] { $count } pairs are too long for a tile on a phone. Players must tap them to read all of it.
    }
set-shorten = Shorten
set-unshorten = Undo the shortening
set-photos-title = Photos
set-add-photos = Choose photos
set-photos-detail = Choose many at once. Eight are enough to fill a board.
set-photos-next = Tap a photo to crop it. If you add names, players link each photo with its name.
set-uploading = Uploading: { $done } of { $total } done
set-photo-name = Name
set-remove-photo = Remove this photo
set-photo-heic = This browser can’t read { $name }, which is a HEIC photo. Open this page in Safari, or take a screenshot of the photo and choose that.
set-photo-unreadable = { $name } can’t be read. Choose a JPEG, PNG or WebP picture.
set-crop = Crop the photo
set-crop-detail = Drag the photo to move it.
set-crop-zoom = Zoom
set-crop-done = Done

## Homework

homework = Homework
new-homework-title = Create homework
new-homework-pitch = Send one link to the class. You will see who has done it, and which words are hard.
new-homework-create = Create the homework
new-homework-incomplete = Homework needs a word list under “Tiles”, a name of up to 60 characters, and a due date within 90 days.
homework-rule = There is no clock. A word is learnt when you link it with no mistake and no hint.
homework-due = Due date
homework-due-at = Due { $when }
homework-closed-at = Closed { $when }
homework-join-title = Type your name to begin
homework-name-shown = Use the name that your teacher knows you by.
homework-learnt-of = Learnt { $learnt } of { $total }
homework-start = Start
homework-continue = Continue
homework-next = Next board
homework-practise = Practise
homework-stop = Stop for now
homework-done = Done!
homework-done-detail = You have learnt every word, and your teacher can see that. More practice changes nothing.
homework-closed-detail = This homework is closed. You can still practise.
homework-coming-back = These words will come back
homework-coming-back-detail = Link them early. The last pair on a board is too easy, so it does not count for them.
homework-all-words = Look at the words
homework-to-learn = To learn
homework-learnt = Learnt
homework-switch = Another pupil’s turn
homework-switch-detail = Several pupils can share this device. Each keeps their own progress.
homework-new-pupil = A new pupil
homework-forget-pupil = Forget { $name } on this device
homework-forget-detail = The teacher keeps their progress. They will need a code from the teacher to continue.
homework-forget = Forget
homework-other-browser = Continue in another browser
homework-other-browser-detail = Open this link in the other browser. Don’t share it, because anyone who opens it can play as you.
homework-started-elsewhere = I began in WeChat or on another device
homework-started-elsewhere-detail = Open this homework where you began, and tap “Continue in another browser”. Or ask your teacher for a code. Then type the code here.
homework-get-back = Get your progress back
homework-code = Code
homework-code-adds = This device is doing the homework as { $name }. If you continue, that progress is added to yours.
homework-not-me = I am not { $name }
homework-send = Send this link to the class
homework-controls = Manage the homework
homework-roster = Hide or remove a pupil
homework-move = Change the due date
homework-close = Close it now
homework-close-detail = The report stops changing. Pupils can still practise. A new due date opens it again.
homework-delete = Delete the homework
homework-delete-detail = The report and every pupil’s boards are deleted. This can’t be undone.
report-status-done = Done
report-status-started = Started
report-status-not_started = Not started
report-status-not_opened = Not opened
report-pupils = Pupils
report-hardest = Hardest words
report-confusions = Most often confused
report-no-mistakes = No mistakes so far.
report-missed-of = missed { $missed } of { $dealt }
report-hinted =
    { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
report-mistakes =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
report-played = Time spent: { $time }. Last played: { $when }.
report-make-set = Make a set of the missed words
report-set-name = { $name }: missed words
report-download = Download the report
report-give-code = Give a code to get back in
report-code-detail = Give this code or link to this pupil only. It works once, within seven days. It carries over this homework’s progress, and nothing else.
big-screen-missed = Most missed in this round

## Special tiles. “Beside” means sharing a side. A tip must fit one line on a phone.

special-name-ice = Ice
special-name-stone = Stone
special-name-cover = Cover
special-name-clock = Clock
special-tip-ice = A link beside the ice melts it.
special-tip-stone = A link beside a stone breaks it.
special-tip-cover = Pick a covered tile to see its face.
special-tip-clock = Link a tile with a clock to gain 5 s.
special-rule-ice = You can’t link this tile until you make a link beside it.
special-rule-stone = It blocks paths and sliding tiles until you make a link beside it.
special-rule-cover = The face is hidden until you pick the tile or make a link beside it.
special-rule-clock = Linking this tile adds 5 seconds to your time limit.

## The classic run: board after board, with one score and a few lives

# $board (Number)
classic-title = Classic run · board { $board }
# $board (Number)
classic-board = Board { $board }
classic-rule = Time left becomes points. If no pair can be linked, you lose a life.
classic-lives =
    { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }
classic-jam = No pair could be linked. The shuffle cost you a life.
classic-pause-rule = Your run is saved. Two pauses on each board are free, and each further pause costs 5 seconds.
# $seconds (Number)
classic-pause-cost = That pause cost { $seconds } s.
classic-pause-shuffled = There was too little time left to pay for that pause, so the tiles were shuffled.
# $board (Number)
classic-board-cleared = Board { $board } cleared!
# $links (Number)
# $time (Number)
classic-board-points = +{ $links } for links, +{ $time } for time left
classic-earned = You earn 2 hints and 1 shuffle
classic-next = Next board
classic-end = End the run
classic-end-detail = Your run ends here, and its score counts for the leaderboard.
classic-over = Run over
classic-no-lives = No lives left
classic-boards-cleared =
    { $boards ->
        [one] { $boards } board cleared
       *[other] { $boards } boards cleared
    }
classic-again = New run
classic-all-boards = Boards

## Spreadsheets: the headings of downloaded files. Programs read the English ones, so those must not change.

server-sheet-name = name
server-sheet-place = place
server-sheet-points = points
server-sheet-round = round { $round }
server-sheet-wins = wins
server-sheet-draws = draws
server-sheet-losses = losses
server-sheet-id = id
# The player’s number in the contest.
server-sheet-number = number
server-sheet-status = status
# How many words the pupil has learnt.
server-sheet-learnt = learnt
server-sheet-mistakes = mistakes
server-sheet-boards = boards
# The time that the pupil has spent.
server-sheet-seconds = seconds
server-sheet-last-played = last played
# The two sides of a word pair.
server-sheet-side-a = side a
server-sheet-side-b = side b
# How often the pair was on a board.
server-sheet-dealt = dealt
# How often the pair was matched wrongly.
server-sheet-missed = missed
# How often the pair needed a hint.
server-sheet-hinted = hinted
# How many pupils have learnt the pair.
server-sheet-learnt-by = learnt by
server-sheet-confused-with = wrongly matched with
# How often the two were confused.
server-sheet-times = times
# These four are values of the status column.
server-sheet-not-opened = not opened
server-sheet-not-started = not started
server-sheet-started = started
server-sheet-done = done
