// Generated from the Rust types. To update it: UPDATE_EXPECT=1 cargo test current

/**
 * Something that an admin does. Each is also a subcommand.
 */
export type Act = { "type": "rename_player", 
/**
 * The player's id. It is the end of their profile's address, `/players/ID`.
 */
id: string, 
/**
 * 1 to 24 visible characters.
 */
name: string, } | { "type": "suspend_player", 
/**
 * The player's id. It is the end of their profile's address, `/players/ID`.
 */
id: string, } | { "type": "reinstate_player", 
/**
 * The player's id. It is the end of their profile's address, `/players/ID`.
 */
id: string, } | { "type": "remove_player", 
/**
 * The player's id. It is the end of their profile's address, `/players/ID`.
 */
id: string, } | { "type": "remove_run", 
/**
 * The run's id. It is the end of the replay's address, `/games/ID`.
 */
id: string, } | { "type": "clear_run", 
/**
 * The run's id. It is the end of the replay's address, `/games/ID`.
 */
id: string, } | { "type": "dismiss_report", 
/**
 * The id of the player, the run or the set.
 */
id: string, } | { "type": "close_room", 
/**
 * The room's code. It is the end of the room's address, `/r/CODE`.
 */
code: string, } | { "type": "remove_contest", 
/**
 * The contest's code. It is the end of the contest's address, `/c/CODE`.
 */
code: string, } | { "type": "approve_set", 
/**
 * The set's id. It is the end of the set's address, `/sets/ID`.
 */
id: string, 
/**
 * The version that you have looked at. By default, the current one.
 */
version?: string, } | { "type": "remove_set", 
/**
 * The set's id. It is the end of the set's address, `/sets/ID`.
 */
id: string, } | { "type": "invite", 
/**
 * A reminder of who the invitation is for.
 */
label: string | null, 
/**
 * How many people it lets in. For any number, give `unlimited`, or null in JSON.
 */
uses: number | null, 
/**
 * For how many days it works. For no end, give `unlimited`, or null in JSON.
 */
days: number | null, } | { "type": "revoke_invitation", 
/**
 * The invitation's id.
 */
id: string, } | { "type": "show_notice", 
/**
 * 1 to 280 visible characters.
 */
text: string, } | { "type": "clear_notice" } | { "type": "admin_link" } | { "type": "make_admin", 
/**
 * The player's id. It is the end of their profile's address, `/players/ID`.
 */
id: string, } | { "type": "dismiss_admin", 
/**
 * The player's id. It is the end of their profile's address, `/players/ID`.
 */
id: string, };

export type ActDone = { 
/**
 * For `invite`: the path of the new invitation's link.
 */
url: string | null, };

export type ActEntry = { number: number, done_at: string, 
/**
 * As they were called then, or with an empty name if they have been erased. Null for the command line.
 */
admin: Player | null, act: Act, 
/**
 * What its player, room, contest or invitation was called before. Null once that player is erased.
 */
subject: string | null, };

export type ActLog = { 
/**
 * Up to 50, newest first.
 */
entries: Array<ActEntry>, 
/**
 * Null on the last page.
 */
next_cursor: string | null, };

/**
 * How a player left a board.
 */
export type Attempt = { game_id: string, 
/**
 * With penalties. Null unless cleared.
 */
time_ms: number | null, tiles_left: number, };

/**
 * Where someone stands with a contest.
 */
export type Attendance = "outside" | "invited" | "in" | "on_break" | "missed_duel" | "left" | "removed";

/**
 * The sign-on accounts that are or were linked to one suspended player.
 */
export type Ban = { 
/**
 * The action `reinstate_player` with this id lifts the ban.
 */
player_id: string, 
/**
 * How many accounts it keeps out.
 */
accounts: number, 
/**
 * Null if the player has been erased.
 */
name: string | null, erased_at: string | null, };

export type BanList = { 
/**
 * At most 1,000. Those of erased players come first, newest first.
 */
bans: Array<Ban>, };

export type Best = { board: Leaderboard, rank: number, total: number, game_id: string, finished_at: string, 
/**
 * With penalties. In `classic`, the time that the cleared boards took.
 */
time_ms: number, 
/**
 * Only in `classic`.
 */
score?: number, 
/**
 * Only in `classic`: how many boards were cleared.
 */
boards?: number, };

export type BlindSpot = { kind: LinkKind, 
/**
 * The share of the open links that were of this kind, from 0 to 1, on average over the choices.
 */
open_share: number, 
/**
 * The share of the links taken that were.
 */
taken_share: number, };

export type BlindSpots = { 
/**
 * How many games the choices were made in.
 */
games: number, 
/**
 * The links that were made without a hint, while another was open.
 */
choices: number, 
/**
 * With fewer choices than this there is too little to go on, and `spots` is empty.
 */
choices_needed: number, 
/**
 * Up to three, the surest first.
 */
spots: Array<BlindSpot>, };

export type Board = { width: number, height: number, tiles: Array<Tile>, walls: Array<Pos>, 
/**
 * Each acts as a wall until a link is made beside it. Absent if there are none.
 */
stones?: Array<Pos>, };

export type BreakChange = { 
/**
 * A game that is on is played out.
 */
on_break: boolean, };

/**
 * An event as everyone in the room gets it, numbered without gaps.
 */
export type Broadcast = { seq: number, } & (TimedEvent | RoomEvent);

/**
 * What the admins have for everyone.
 */
export type Bulletin = { notice: string | null, 
/**
 * Whether the site has an admin to read reports.
 */
takes_reports: boolean, };

export type Cause = "shuffle" | "dead_board" | "undo" | "item" | "pause";

export type Challenge = { id: string, 
/**
 * The path of its page.
 */
url: string, state: ChallengeState, challenger: Player, 
/**
 * Null for a link, which anyone can take up.
 */
rival: Player | null, settings: Settings, created_at: string, 
/**
 * How long it stays open.
 */
expires_in_ms: number, 
/**
 * Once it is accepted: the room to join.
 */
room_code: string | null, 
/**
 * The challenger's game. Null if the two are to play live.
 */
run: ChallengeRun | null, 
/**
 * The rival's game on the same deal.
 */
answer: ChallengeRun | null, 
/**
 * For the challenger, once it is answered.
 */
result: Finish | null, 
/**
 * Whether the challenger has seen the answer.
 */
seen: boolean, };

export type ChallengeList = { 
/**
 * The last 30 from you and the last 30 to you, newest first.
 */
challenges: Array<Challenge>, };

export type ChallengeRun = { game_id: string, 
/**
 * With penalties. Null unless cleared.
 */
time_ms: number | null, };

export type ChallengeState = "open" | "accepted" | "answered" | "declined" | "withdrawn" | "expired";

/**
 * A run of levels about one idea.
 */
export type Chapter = "basics" | "gravity" | "shapes" | "walls" | "fenced" | "ice" | "stones" | "covers" | "clocks" | "mixed" | "summit";

/**
 * Whether a board can be cleared without a shuffle.
 */
export type Clearability = "clearable" | "not_clearable" | "unknown";

export type Column = { 
/**
 * From 1.
 */
number: number, heading: string | null, 
/**
 * The start of its first cell.
 */
sample: string, };

/**
 * Side `a` of one pair, and side `b` of another that it was matched with.
 */
export type ConfusionRow = { a: Content, b: Content, count: number, };

/**
 * What one tile shows.
 */
export type Content = { "text": string } | { "image": string };

/**
 * Whatever is left out stays as it is.
 */
export type ContestChange = { 
/**
 * Keeps newcomers out.
 */
locked?: boolean, 
/**
 * For homework: up to 90 days ahead. It opens homework that is closed.
 */
due_at?: string, };

export type ContestFormat = "rounds" | "arena" | "homework";

/**
 * What everyone knows of a contest, apart from its players.
 */
export type ContestInfo = { 
/**
 * As in its rooms' `settings.contest`. Unlike the code, it lets nobody in.
 */
id: string, 
/**
 * Accepted in any letter case.
 */
code: string, 
/**
 * Null once they have been erased.
 */
organiser: Player | null, phase: ContestPhase, 
/**
 * The running or the last round, from 1. It is 0 in the lobby, and in other formats.
 */
round: number, 
/**
 * When the running round's boards are shown, or when the arena starts. Count from the `now` that came with it.
 */
starts_at: string | null, 
/**
 * When the time of the running round or of the arena is up. A round's moves if the server was down.
 */
ends_at: string | null, 
/**
 * For homework: when it is due, or when it was closed.
 */
due_at?: string, 
/**
 * Play has been stopped, and the last results are being stored.
 */
ending: boolean, 
/**
 * No newcomer can join.
 */
locked: boolean, max_players: number, name: string, format: ContestFormat, 
/**
 * Null in other formats.
 */
rounds: number | null, 
/**
 * Null unless it is an arena.
 */
duration_ms: number | null, 
/**
 * The settings of each game. The mode is `timed` in a round, `duel` in an arena, and `casual` in homework.
 */
settings: Settings, public: boolean, 
/**
 * Only declared bots can join. Without it, only people can.
 */
bots?: boolean, };

export type ContestLeader = { player: Contestant, tiles_left: number, 
/**
 * With penalties. Null until cleared.
 */
time_ms: number | null, };

export type ContestList = { 
/**
 * By the server's clock.
 */
now: string, 
/**
 * At most 50.
 */
contests: Array<ContestSummary>, };

/**
 * A contest, with a page of its standings.
 */
export type ContestPage = { 
/**
 * The path of the contest's page.
 */
url: string, 
/**
 * By the server's clock.
 */
now: string, 
/**
 * How many players the standings have.
 */
total: number, standings: Array<ContestStanding>, next_cursor: string | null, 
/**
 * Null without a token.
 */
you: ContestYou | null, 
/**
 * As in its rooms' `settings.contest`. Unlike the code, it lets nobody in.
 */
id: string, 
/**
 * Accepted in any letter case.
 */
code: string, 
/**
 * Null once they have been erased.
 */
organiser: Player | null, phase: ContestPhase, 
/**
 * The running or the last round, from 1. It is 0 in the lobby, and in other formats.
 */
round: number, 
/**
 * When the running round's boards are shown, or when the arena starts. Count from the `now` that came with it.
 */
starts_at: string | null, 
/**
 * When the time of the running round or of the arena is up. A round's moves if the server was down.
 */
ends_at: string | null, 
/**
 * For homework: when it is due, or when it was closed.
 */
due_at?: string, 
/**
 * Play has been stopped, and the last results are being stored.
 */
ending: boolean, 
/**
 * No newcomer can join.
 */
locked: boolean, max_players: number, name: string, format: ContestFormat, 
/**
 * Null in other formats.
 */
rounds: number | null, 
/**
 * Null unless it is an arena.
 */
duration_ms: number | null, 
/**
 * The settings of each game. The mode is `timed` in a round, `duel` in an arena, and `casual` in homework.
 */
settings: Settings, public: boolean, 
/**
 * Only declared bots can join. Without it, only people can.
 */
bots?: boolean, };

export type ContestPhase = "lobby" | "playing" | "between_rounds" | "finished";

/**
 * Why a contest did not do what was asked.
 */
export type ContestRefusal = "not_organiser" | "removed" | "locked" | "full" | "finished" | "not_joined" | "already_running" | "no_round_running" | "no_players" | "stale" | "secret_board" | "people_only" | "bots_only" | "not_homework" | "no_words" | "wrong_code" | "busy";

/**
 * The contest that an organiser asks for. Whatever is left out takes its default.
 */
export type ContestRequest = { 
/**
 * 1 to 60 characters, tidied as a player's name is.
 */
name: string, format: ContestFormat, 
/**
 * By default 3. The other formats ignore it.
 */
rounds?: number, size?: Size, gravity?: Gravity, edge_paths?: boolean, 
/**
 * A shape, as for a room. It cannot fix faces, since every deal is new.
 */
layout?: string, 
/**
 * Adds special tiles to each deal, as for a room.
 */
specials?: boolean, 
/**
 * The time limit of one round or one duel. The default depends on the size.
 */
time_limit_ms?: number, 
/**
 * Lists the contest on the home page.
 */
public?: boolean, 
/**
 * Makes it a contest for declared bots. Any other is for people.
 */
bots?: boolean, 
/**
 * For an arena: when it starts by itself, up to 30 days ahead. Without it, the organiser starts it.
 */
starts_at?: string, 
/**
 * For an arena: how long it lasts; by default 20 minutes.
 */
duration_ms?: number, 
/**
 * Required for homework: when it is due, up to 90 days ahead.
 */
due_at?: string, 
/**
 * The code of one of your contests. Its players are put on this one's roster, as `invited`.
 */
roster_of?: string, 
/**
 * The id of a tile set to play. With words, `size` gives 6, 9 or 12 pairs, and there is no `layout`.
 * Homework needs a set of words.
 */
set?: string, };

/**
 * The part of a contest that a room was made for.
 */
export type ContestRound = { 
/**
 * The contest's.
 */
id: string, 
/**
 * From 1. In an arena or in homework, each batch of new rooms is a round.
 */
round: number, 
/**
 * How often a round of this contest was called off before. A round that is started again gets a new deal.
 */
restarts?: number, };

/**
 * What only a socket that joined with `watch` is sent.
 */
export type ContestScreen = { 
/**
 * The last 60 to join, newest first.
 */
arrivals: Array<Contestant>, 
/**
 * How many have a room in the running round, or are in a duel.
 */
seated: number, 
/**
 * How many of them have come to their room in the running round.
 */
came: number, 
/**
 * How many of those have finished.
 */
finished: number, 
/**
 * On a full board.
 */
tiles: number, 
/**
 * The first 10 of the running round, as they would place if it ended now.
 */
leaders: Array<ContestLeader>, 
/**
 * The board to watch. In a round it is given only to an organiser who does not play in it.
 */
featured: FeaturedRoom | null, 
/**
 * After a round of words, the five pairs that most players missed in it.
 */
missed: Array<MissedPair>, };

/**
 * A player's line in a contest's standings.
 */
export type ContestStanding = { player: Contestant, attendance: Attendance, 
/**
 * From 1. Equal totals share a place.
 */
place: number, 
/**
 * Their place before the last round was scored. Null until the second has been, and in an arena.
 */
previous_place: number | null, points: number, 
/**
 * The last round that was scored, or their last duel. Null if they were absent from that round.
 */
last: ScoredGame | null, wins: number, draws: number, losses: number, 
/**
 * Wins in a row. From 2 on, the next duel's points are doubled.
 */
streak: number, };

export type ContestSummary = { 
/**
 * The path of the contest's page.
 */
url: string, 
/**
 * How many players the standings have.
 */
total: number, 
/**
 * As in its rooms' `settings.contest`. Unlike the code, it lets nobody in.
 */
id: string, 
/**
 * Accepted in any letter case.
 */
code: string, 
/**
 * Null once they have been erased.
 */
organiser: Player | null, phase: ContestPhase, 
/**
 * The running or the last round, from 1. It is 0 in the lobby, and in other formats.
 */
round: number, 
/**
 * When the running round's boards are shown, or when the arena starts. Count from the `now` that came with it.
 */
starts_at: string | null, 
/**
 * When the time of the running round or of the arena is up. A round's moves if the server was down.
 */
ends_at: string | null, 
/**
 * For homework: when it is due, or when it was closed.
 */
due_at?: string, 
/**
 * Play has been stopped, and the last results are being stored.
 */
ending: boolean, 
/**
 * No newcomer can join.
 */
locked: boolean, max_players: number, name: string, format: ContestFormat, 
/**
 * Null in other formats.
 */
rounds: number | null, 
/**
 * Null unless it is an arena.
 */
duration_ms: number | null, 
/**
 * The settings of each game. The mode is `timed` in a round, `duel` in an arena, and `casual` in homework.
 */
settings: Settings, public: boolean, 
/**
 * Only declared bots can join. Without it, only people can.
 */
bots?: boolean, };

/**
 * One frame from a contest. The first has every part, and later ones only those that have changed.
 */
export type ContestUpdate = { type: "update", 
/**
 * By the server's clock.
 */
now: string, contest?: ContestInfo, 
/**
 * How many players the standings have.
 */
total?: number, 
/**
 * The first 10; with `watch`, 20.
 */
standings?: Array<ContestStanding>, 
/**
 * It changes when any name in the whole standings is changed, hidden or shown, and when a player enters or leaves
 * them. Pages of the standings that were read earlier are then out of date.
 */
players_digest?: number, 
/**
 * Only with a token.
 */
you?: ContestYou, 
/**
 * Only with `watch`.
 */
screen?: ContestScreen, };

export type ContestWords = { 
/**
 * As they were when the contest was made.
 */
pairs: Array<SetPair>, 
/**
 * The places in `pairs` of those that you have learnt.
 */
learnt: Array<number>, 
/**
 * And of those that will be dealt to you again, after a mistake or a hint.
 */
coming_back: Array<number>, };

/**
 * What a contest is to the player whose token was given.
 */
export type ContestYou = { is_organiser: boolean, attendance: Attendance, 
/**
 * Why joining would be refused now, if it would.
 */
cannot_join: ContestRefusal | null, 
/**
 * The code of your room in the running round, even once you have finished, of your running duel, or of your
 * unfinished board of homework.
 */
room: string | null, 
/**
 * Your finished game in the running round, which is scored when the round ends.
 */
attempt: Attempt | null, 
/**
 * In your running duel, or else your last.
 */
rival: Contestant | null, standing: ContestStanding | null, 
/**
 * The nearest player who has more points.
 */
ahead: ContestStanding | null, 
/**
 * Why an arena has no duel for you now. Null if you are not waiting, or are about to be paired.
 */
waiting_for: WaitingFor | null, 
/**
 * In homework that you have joined.
 */
study?: OwnStudy, 
/**
 * For the organiser. It changes when the report does.
 */
report_digest?: number, };

/**
 * A player, as a contest shows them.
 */
export type Contestant = { 
/**
 * If the name is `hidden`, only the organiser and the player get the real id. Everyone else gets a stand-in, which
 * stays the same throughout the contest and belongs to no player.
 */
id: string, 
/**
 * Empty if it is `hidden`.
 */
name: string, 
/**
 * In order of arrival, from 1. It can stand in for a hidden name.
 */
number: number, hidden: boolean, declared_bot?: boolean, };

/**
 * Whatever is left out stays as it is.
 */
export type ContestantChange = { 
/**
 * Hides their name and their id from everyone else, in the contest and in its games.
 */
hidden?: boolean, 
/**
 * Takes them out of their game and the standings. False lets them back, with their points.
 */
removed?: boolean, };

export type Counts = "ranked" | "rated";

export type DailyStatus = { 
/**
 * Today, in the site's time zone.
 */
date: string, 
/**
 * Whether today's board has been shown to you.
 */
attempted: boolean, 
/**
 * Your attempt, once it has finished.
 */
game: PlayedGame | null, 
/**
 * The days in a row, up to today or yesterday, on which you made an attempt.
 */
streak: number, };

export type Device = { id: string, 
/**
 * Whether it is the one that asks.
 */
current: boolean, 
/**
 * The device's browser and system, such as `Safari · iPhone`; `API` for a program. Empty if they are not known.
 */
label: string, created_at: string, 
/**
 * To within about a minute.
 */
last_used_at: string, 
/**
 * Whether it made your present recovery code.
 */
made_recovery_code: boolean, 
/**
 * Whether it linked your sign-on account.
 */
linked_account: boolean, 
/**
 * The other devices that cutting it off would cut off too: those that it let in, directly or through others.
 */
linked_devices: Array<string>, };

export type DeviceList = { 
/**
 * At most 50: yours, and then those used most recently.
 */
devices: Array<Device>, 
/**
 * Null if you have no recovery code.
 */
recovery_code_created_at: string | null, 
/**
 * Whether signing on at the site's provider leads to you.
 */
signed_on: boolean, };

export type Download = { "file": "games" } | { "file": "contest_results", code: string, } | { "file": "contest_report", code: string, } | { "file": "set", id: string, };

export type DownloadLink = { 
/**
 * A path that needs no token. It gives this one file, for five minutes.
 */
url: string, };

export type Emote = "hello" | "good_luck" | "wow" | "oops" | "well_played" | "thanks";

/**
 * How a seat left a game before its end.
 */
export type Exit = "resigned" | "idle";

/**
 * The picture on a tile, from 0 to 35. In a game with a set, it is an index into the game's `faces`.
 */
export type Face = number;

/**
 * The leading board that is still being played. It changes only for a clear lead, or when its game ends.
 */
export type FeaturedRoom = { 
/**
 * Join its socket with your token and `watch`.
 */
room: string, 
/**
 * In the order of their seats.
 */
players: Array<Contestant>, };

/**
 * How a seat did against its rivals.
 */
export type Finish = "won" | "drawn" | "lost";

export type FlaggedRun = { game_id: string, finished_at: string, player: Player, board: Leaderboard | null, time_ms: number | null, 
/**
 * Only in `classic`.
 */
score: number | null, };

export type FoundPlayers = { 
/**
 * At most 100.
 */
players: Array<ManagedPlayer>, };

/**
 * What a link frees: everything that shares a side with one of its tiles, before gravity acts.
 */
export type Freed = { 
/**
 * These lose their ice or their cover.
 */
tiles: Array<TileId>, 
/**
 * These break.
 */
stones: Array<Pos>, };

export type GameReview = { 
/**
 * For a solo game, its player's quickest other one on such a board, to compare it with.
 */
best_game_id: string | null, 
/**
 * The seats that played, in order. Empty if the game's events were not kept.
 */
seats: Array<SeatReview>, };

/**
 * Which way tiles slide after a removal. The top and left halves round down.
 */
export type Gravity = "none" | "down" | "up" | "left" | "right" | "split_vertical" | "split_horizontal" | "squeeze_vertical" | "squeeze_horizontal" | "shear_horizontal" | "shear_vertical" | "outward" | "inward";

/**
 * Your games with one other player. Of several players, each has won against those who placed lower.
 */
export type HeadToHead = { won: number, lost: number, drawn: number, 
/**
 * In co-op, or on one side.
 */
together: number, };

/**
 * As the node that answers sees it.
 */
export type Health = { version: string, uptime_ms: number, 
/**
 * How many servers are running.
 */
nodes: number, 
/**
 * Whether its games are being stored.
 */
saving: boolean, 
/**
 * Null outside a cluster.
 */
nats_connected: boolean | null, database_bytes: number, 
/**
 * On the disk that a SQLite file is on. Null for PostgreSQL.
 */
free_bytes: number | null, };

/**
 * A seat to go back to.
 */
export type HeldSeat = { code: string, 
/**
 * The path of the room's page.
 */
url: string, 
/**
 * When the room last changed, other than by a move.
 */
last_played_at: string, settings: Settings, phase: Phase, game_id: string | null, connected: boolean, 
/**
 * The seat has resigned from the running game, or has been idle for too long.
 */
is_out: boolean, 
/**
 * Until the seat is lost or out of its game, unless the player returns.
 */
hold_left_ms: number | null, 
/**
 * Null unless the game's clock is running.
 */
clock_left_ms: number | null, tiles_left: number | null, 
/**
 * Other people are there, all ready, and wait only for this player.
 */
others_ready: boolean, 
/**
 * In `classic`.
 */
run?: Run, };

export type History = { 
/**
 * Newest first. A page searches at most 20,000 games, so it can be short and not the last.
 */
games: Array<PlayedGame>, 
/**
 * Null on the last page.
 */
next_cursor: string | null, };

export type HomeworkBoard = { 
/**
 * The code of its room. Open that room's socket, and send `join`.
 */
room: string, };

export type Identity = { 
/**
 * This device's credential. Keep it: only its hash is stored.
 */
token: string, id: string, name: string, 
/**
 * Present for the server's own bots, and only for them.
 */
bot?: Strength, 
/**
 * Somebody's program, which has said so. It is ranked only among its kind.
 */
declared_bot?: boolean, 
/**
 * Present if a contest's organiser has hidden this player's name. It is their number in that contest. `name` is
 * then empty, and `id` is a stand-in that belongs to no player.
 */
hidden_as?: number, };

export type ImageList = { images: Array<StoredImage>, };

export type Invitation = { id: string, 
/**
 * The path of its link.
 */
url: string, label: string | null, created_at: string, expires_at: string | null, max_uses: number | null, uses: number, };

export type InvitationList = { 
/**
 * Newest first. One that has expired is listed for another day.
 */
invitations: Array<Invitation>, };

export type InvitationPreview = { 
/**
 * Whether it is an admin's link from the command line.
 */
makes_admin: boolean, };

export type Item = "compass" | "shuffle" | "bomb" | "mirror" | "fog" | "freeze" | "obstacle";

export type Jam = { verdict: JamVerdict, 
/**
 * The first of the seat's links that the verdict is about, as an index in its `links`.
 */
link: number, 
/**
 * The last of them.
 */
last_link: number, 
/**
 * Null unless the verdict is `found`.
 */
found: JammingMove | null, };

export type JamVerdict = "found" | "untraced" | "unknown" | "inherited";

export type JammingMove = { 
/**
 * Just before the link.
 */
board: Board, played: OpenLink, 
/**
 * A link that would have kept the board clearable.
 */
instead: OpenLink, };

/**
 * A mode that has quick match, and so ratings.
 */
export type Ladder = "duel" | "race";

export type LadderEntry = { rank: number, player: Player, rating: number, 
/**
 * The player's last rated game.
 */
game_id: string, finished_at: string, };

export type LadderPage = { mode: Ladder, total: number, entries: Array<LadderEntry>, 
/**
 * Null on the first page.
 */
prev_cursor: string | null, 
/**
 * Null on the last page.
 */
next_cursor: string | null, };

/**
 * Why a layout is refused. Rows count from 1, leaving out empty lines.
 */
export type LayoutError = { "kind": "unknown_symbol", row: number, symbol: string, } | { "kind": "ragged", row: number, cells: number, expected: number, } | { "kind": "too_large", row: number, } | { "kind": "mixed", row: number, } | { "kind": "odd_count", row: number, face: string, count: number, } | { "kind": "no_tiles" } | { "kind": "unclearable" };

export type Leaderboard = "timed-small" | "timed-medium" | "timed-large" | "daily" | "classic";

export type LeaderboardEntry = { rank: number, player: Player, game_id: string, finished_at: string, 
/**
 * With penalties. In `classic`, the time that the cleared boards took.
 */
time_ms: number, 
/**
 * Only in `classic`.
 */
score?: number, 
/**
 * Only in `classic`: how many boards were cleared.
 */
boards?: number, };

export type LeaderboardInfo = { board: Leaderboard, 
/**
 * The default comes first.
 */
periods: Array<Period>, };

export type LeaderboardList = { boards: Array<LeaderboardInfo>, 
/**
 * The rating ladders, each at `/ladders/{mode}`.
 */
ladders: Array<Ladder>, };

export type LeaderboardPage = { board: Leaderboard, period: Period, 
/**
 * The period's first day. Null for `all`.
 */
starts_on: string | null, total: number, entries: Array<LeaderboardEntry>, 
/**
 * Null on the first page.
 */
prev_cursor: string | null, 
/**
 * Null on the last page.
 */
next_cursor: string | null, };

export type LevelInfo = { level: number, name: LevelName, chapter: Chapter, layout: string, 
/**
 * What is dealt instead for an upright screen. It has as many tiles.
 */
upright_layout: string, gravity: Gravity, edge_paths: boolean, 
/**
 * Before the time that links add.
 */
time_limit_ms: number, 
/**
 * The slowest win, with penalties, that earns two stars.
 */
two_stars_ms: number, three_stars_ms: number, open: boolean, 
/**
 * 0 until the level has been won.
 */
stars: number, best_time_ms: number | null, };

export type LevelList = { levels: Array<LevelInfo>, };

/**
 * A level's name in English and Chinese.
 */
export type LevelName = { en: string, zh: string, };

/**
 * What can make a link easy to overlook. A link can be of several kinds, or of none.
 */
export type LinkKind = "two_corners" | "round_the_edge" | "far_apart" | "left" | "right" | "top" | "bottom" | "middle";

export type LinkMade = { 
/**
 * The link's index among the game's events.
 */
event: number, at_ms: number, 
/**
 * Since the seat's previous link or the start, without the time in which it could not play.
 */
wait_ms: number, 
/**
 * How many pairs could be linked just before it, this one included.
 */
available: number, };

export type LinkedAccount = { issuer: string, 
/**
 * The provider's id for it.
 */
subject: string, 
/**
 * The account's name and address at the provider, as of its last sign-on. Null if they are not known.
 */
label: string | null, };

/**
 * A player, as admins see them.
 */
export type ManagedPlayer = { created_at: string, admin: boolean, suspended: boolean, 
/**
 * The accounts that sign on as this player: at most one for each provider that the site has had.
 */
accounts: Array<LinkedAccount>, id: string, name: string, 
/**
 * Present for the server's own bots, and only for them.
 */
bot?: Strength, 
/**
 * Somebody's program, which has said so. It is ranked only among its kind.
 */
declared_bot?: boolean, 
/**
 * Present if a contest's organiser has hidden this player's name. It is their number in that contest. `name` is
 * then empty, and `id` is a stand-in that belongs to no player.
 */
hidden_as?: number, };

/**
 * One frame from the quick-match queue.
 */
export type MatchMessage = { "type": "queued", rating: number, 
/**
 * How long a player who did not come to their last match has to wait before being paired.
 */
wait_ms?: number, } | { "type": "bot_offered", waited_ms: number, } | { "type": "matched", code: string, url: string, };

export type MissedPair = { 
/**
 * Its place in the set, from 0.
 */
index: number, players: number, };

export type Mode = "timed" | "daily" | "casual" | "levels" | "classic" | "duel" | "race" | "coop";

/**
 * Where a tile came to rest after sliding.
 */
export type Moved = { id: TileId, x: number, y: number, };

/**
 * Either `rival` and `settings`, or `game_id`.
 */
export type NewChallenge = { 
/**
 * The id of someone whom you have played. A run without one is a link.
 */
rival?: string, 
/**
 * For a game now: a duel, race or co-op for two.
 */
settings?: SettingsRequest, 
/**
 * A timed game that you cleared, for the rival to play against when they come.
 */
game_id?: string, };

export type NewCode = { 
/**
 * The code cannot be shown again.
 */
code: string, 
/**
 * Null for a recovery code.
 */
expires_in_ms: number | null, };

/**
 * A pair that could be linked.
 */
export type OpenLink = { a: TileId, b: TileId, 
/**
 * From `a` through each corner to `b`.
 */
path: Array<Pos>, kinds: Array<LinkKind>, };

/**
 * The whole site, on every node. A list has at most 100.
 */
export type Overview = { 
/**
 * How many players have the site open.
 */
total_here: number, here: Array<ManagedPlayer>, 
/**
 * How many rooms are in use.
 */
total_rooms: number, 
/**
 * Private ones too. Unfinished ones come first.
 */
rooms: Array<RoomInfo>, 
/**
 * The unfinished contests, including private ones.
 */
contests: Array<ContestSummary>, health: Health, };

/**
 * A pupil's own progress.
 */
export type OwnStudy = { 
/**
 * How many pairs.
 */
learnt: number, mistakes: number, 
/**
 * How many have counted.
 */
boards: number, done: boolean, };

export type PairRow = { a: Content, b?: Content, 
/**
 * The pair's place in the set, from 0.
 */
index: number, 
/**
 * On how many boards it was dealt.
 */
dealt: number, 
/**
 * On how many of those it was part of a wrong match.
 */
missed: number, 
/**
 * On how many of those a hint showed it.
 */
hinted: number, 
/**
 * How many players have learnt it.
 */
learnt: number, };

/**
 * All time, or a month, ISO week or day in the site's time zone.
 */
export type Period = "all" | "month" | "week" | "day";

export type Phase = "lobby" | "countdown" | "playing" | "paused" | "finished";

/**
 * A finished game, as one of its players did in it.
 */
export type PlayedGame = { game_id: string, finished_at: string, settings: Settings, rating: RatingChange | null, 
/**
 * Null in a mode without rivals.
 */
result: Finish | null, 
/**
 * The other players, on any side, in the order of their seats. Erased players are left out.
 */
others: Array<Player>, seat: number, team?: number, 
/**
 * From 1. Equal results share a place, and so do partners.
 */
place: number, score: number, cleared: boolean, 
/**
 * With penalties. Null unless cleared.
 */
time_ms: number | null, tiles_left: number, out: Exit | null, 
/**
 * The seat resigned because its connection was lost.
 */
disconnected?: boolean, 
/**
 * From 1 to 3, for a level that was won.
 */
stars: number | null, 
/**
 * Whether the run counts for a leaderboard.
 */
ranked: boolean, 
/**
 * Null if the run is ranked, or if its mode has no leaderboard.
 */
unranked_reason: Unranked | null, 
/**
 * The run looks scripted, and is `too_fast` until an admin clears it.
 */
flagged?: boolean, 
/**
 * In `classic`: the run after this board. Only the board on which it is over can be `ranked`.
 */
run?: Run, };

export type Player = { id: string, name: string, 
/**
 * Present for the server's own bots, and only for them.
 */
bot?: Strength, 
/**
 * Somebody's program, which has said so. It is ranked only among its kind.
 */
declared_bot?: boolean, 
/**
 * Present if a contest's organiser has hidden this player's name. It is their number in that contest. `name` is
 * then empty, and `id` is a stand-in that belongs to no player.
 */
hidden_as?: number, };

/**
 * One frame from a player's own socket.
 */
export type PlayerMessage = { "type": "challenges_changed" } | { "type": "player_changed" } | { "type": "bulletin", bulletin: Bulletin, };

export type PlayerProgress = { 
/**
 * The runs that beat the player's best on their board, oldest first. Before the last 200 runs, one a day.
 */
bests: Array<RankedRun>, 
/**
 * Up to 5,000 rated games a ladder, of the last 20,000 games, oldest first. Before the last 200,
 * each day's last.
 */
ratings: Array<RatingPoint>, };

/**
 * A cell, written `[x, y]`, with (0, 0) top left. The ring around a board is at -1 and at its width or height.
 */
export type Pos = [x: number, y: number];

export type Practice = { 
/**
 * Up to 30: the three longest stalls of each game, from the newest.
 */
positions: Array<PracticePosition>, };

/**
 * One of a player's stalls, to try again.
 */
export type PracticePosition = { game_id: string, finished_at: string, 
/**
 * The stall's `open` lists every link that was possible.
 */
stall: Stall, };

/**
 * What any page needs to know to stay current.
 */
export type Presence = { player: Player, 
/**
 * The daily board's day.
 */
date: string, next_day_in_ms: number, 
/**
 * At most 50, newest first.
 */
seats: Array<HeldSeat>, 
/**
 * Whether you may use the console.
 */
admin: boolean, 
/**
 * Whether an admin chose your present name.
 */
renamed_by_admin: boolean, bulletin: Bulletin, };

/**
 * An error, as in RFC 9457.
 */
export type Problem = { title: string, status: number, 
/**
 * Stable, for programs.
 */
code: ProblemCode, 
/**
 * Names the cause, for people.
 */
detail: string, 
/**
 * With `bad_layout`: what is at fault, and in which row.
 */
layout?: LayoutError, 
/**
 * With `rate_limited`, when waiting will not help: the path of a room of yours to finish or leave first.
 */
room_url?: string, 
/**
 * Why a contest refused.
 */
reason?: ContestRefusal, 
/**
 * With `forbidden`: why an account cannot sign on. Without it, the attempt was stale, and can be begun again.
 */
sign_on?: SignOnRefusal, };

export type ProblemCode = "bad_request" | "bad_layout" | "bad_cursor" | "bad_picture" | "list_is_picture" | "list_is_document" | "list_is_anki_package" | "unreadable_list" | "unauthorized" | "forbidden" | "suspended" | "not_found" | "method_not_allowed" | "stale" | "conflict" | "last_admin" | "set_not_approved" | "storage_full" | "too_large" | "rate_limited" | "internal" | "unavailable";

export type Profile = { created_at: string, 
/**
 * The player's best run of all time on each board. On `daily`, today's run.
 */
bests: Array<Best>, ratings: Array<Rating>, 
/**
 * Won in the campaign.
 */
stars: number, 
/**
 * All that the campaign has.
 */
stars_possible: number, 
/**
 * The last 20 that are public or that you played in, newest first.
 */
recent_games: Array<PlayedGame>, 
/**
 * The last 200 ranked runs, newest first.
 */
runs: Array<RankedRun>, id: string, name: string, 
/**
 * Present for the server's own bots, and only for them.
 */
bot?: Strength, 
/**
 * Somebody's program, which has said so. It is ranked only among its kind.
 */
declared_bot?: boolean, 
/**
 * Present if a contest's organiser has hidden this player's name. It is their number in that contest. `name` is
 * then empty, and `id` is a stand-in that belongs to no player.
 */
hidden_as?: number, };

export type PupilCode = { 
/**
 * Good once, for seven days. It replaces the pupil's earlier code.
 */
code: string, };

export type PupilRow = { 
/**
 * With their name, even if it is `hidden`.
 */
player: Contestant, status: PupilStatus, 
/**
 * How many pairs.
 */
learnt: number, mistakes: number, boards: number, 
/**
 * With a board on screen.
 */
time_ms: number, last_played_at: string | null, };

export type PupilStatus = "not_opened" | "not_started" | "started" | "done";

/**
 * `a` and `b` answer `columns`. Each other question is answered by the parameter of the same name.
 */
export type Question = "columns" | "separator" | "header" | "join_lines" | "encoding" | "sheet";

export type Queue = { 
/**
 * At most 100. Those with the most reporters come first.
 */
reports: Array<Report>, 
/**
 * At most 100, newest first.
 */
flagged_runs: Array<FlaggedRun>, };

export type RankedRun = { board: Leaderboard, game_id: string, finished_at: string, 
/**
 * With penalties. In `classic`, the time that the cleared boards took.
 */
time_ms: number, 
/**
 * Only in `classic`.
 */
score?: number, 
/**
 * Only in `classic`: how many boards were cleared.
 */
boards?: number, };

export type Rating = { mode: Ladder, rank: number, total: number, rating: number, };

export type RatingChange = { before: number, after: number, };

/**
 * What a game did to a rating.
 */
export type RatingPoint = { mode: Ladder, before: number, after: number, game_id: string, finished_at: string, };

export type ReadList = { pairs: Array<SetPair>, 
/**
 * The line or row that each pair is from.
 */
lines: Array<number>, 
/**
 * The lines that gave no pair, in order. Blank lines are not listed.
 */
skipped: Array<Skipped>, 
/**
 * How many skipped lines are not listed, because the list is full.
 */
more_skipped: number, 
/**
 * The columns that hold text. Empty if the input is no table.
 */
columns: Array<Column>, 
/**
 * The number of the column that gave the first side.
 */
a: number | null, 
/**
 * The number of the column that gave the second side.
 */
b: number | null, 
/**
 * Whether a heading row was left out.
 */
header: boolean, encoding: string, 
/**
 * The names of a workbook's sheets.
 */
sheets: Array<string>, 
/**
 * The sheet that was read, from 1.
 */
sheet: number | null, 
/**
 * What the reader had to guess. The pairs follow its best guess.
 */
questions: Array<Question>, };

export type Rearrangement = { board: number, cause: Cause, 
/**
 * Who asked for it; null for a dead board.
 */
seat: number | null, 
/**
 * All of the board's tiles.
 */
tiles: Array<Tile>, 
/**
 * All of the board's stones. Absent if there are none.
 */
stones?: Array<Pos>, 
/**
 * By seat number.
 */
scores: Array<number>, penalty_ms: number, 
/**
 * How many links and shuffles an undo took back.
 */
undone: number, };

export type Removal = { seat: number, board: number, a: TileId, b: TileId, 
/**
 * From `a` through each corner to `b`, before gravity.
 */
path: Array<Pos>, 
/**
 * Absent if the link freed nothing.
 */
freed?: Freed, moved: Array<Moved>, 
/**
 * The seat's total.
 */
score: number, 
/**
 * The links of the seat's current combo, this one included.
 */
combo: number, 
/**
 * Time added to the limit: by any link in `levels`, and by clocks.
 */
bonus_ms?: number, 
/**
 * When the seat will be out unless it links again, in `race`.
 */
idle_at_ms?: number, };

export type ReplayPage = { 
/**
 * Newest first. There are fewer than `limit` if they are long.
 */
games: Array<StoredGame>, 
/**
 * Null on the last page.
 */
next_cursor: string | null, };

/**
 * A message to one socket alone.
 */
export type Reply = { "type": "snapshot" } & Snapshot | { "type": "hint", a: TileId, b: TileId, } | { "type": "checked", verdict: Clearability, } | { "type": "refused", ref: number | null, } & ({ "reason": "not_seated" } | { "reason": "not_playing" } | { "reason": "frozen" } | { "reason": "same_tile" } | { "reason": "gone" } | { "reason": "different_faces" } | { "reason": "iced" } | { "reason": "blocked", 
/**
 * The two would link around the edge of the board, but this game has no edge paths.
 */
needs_edge?: boolean, } | { "reason": "not_allowed" } | { "reason": "none_left" } | { "reason": "nothing_to_undo" } | { "reason": "bad_target" } | { "reason": "board_full" } | { "reason": "room_full" } | { "reason": "game_too_long" } | { "reason": "wrong_phase" } | { "reason": "not_host" } | { "reason": "not_ready" } | { "reason": "bad_settings", detail: string, } | { "reason": "no_such_set" } | { "reason": "set_not_approved" } | { "reason": "unavailable" } | { "reason": "bad_message", detail: string, } | { "reason": "rate_limited" } | { "reason": "stale" } | { "reason": "still_clearable" }) | { "type": "pong" };

/**
 * All the reports of one name, run or set.
 */
export type Report = { player: ManagedPlayer, 
/**
 * This and `set_id` are null if it is their name that is reported.
 */
game_id: string | null, set_id: string | null, 
/**
 * The set's owner has asked for its approval. They are one of the `reporters`.
 */
wants_approval: boolean, 
/**
 * Their name when it was reported.
 */
name: string, reporters: number, first_reported_at: string, };

/**
 * One frame from a client.
 */
export type Request = { 
/**
 * Echoed by a refusal.
 */
ref?: number, 
/**
 * The `seq` of the last event that the sender had. If what the command refers to has changed since, it is `stale`.
 */
seen?: number, } & ({ "type": "join", token?: string, watch?: boolean, } | { "type": "ping" } | { "type": "screen", upright: boolean, } | { "type": "ready" } | { "type": "unready" } | { "type": "rematch" } | { "type": "leave" } | { "type": "pick_team", team: number, } | { "type": "emote", emote: Emote, } | { "type": "start" } | { "type": "configure", settings: SettingsRequest, } | { "type": "kick", seat: number, } | { "type": "add_bot", strength: Strength, } | { "type": "admit", player: string, } | { "type": "link", a: TileId, b: TileId, } | { "type": "select", tile: TileId | null, } | { "type": "hint" } | { "type": "shuffle" } | { "type": "undo" } | { "type": "check" } | { "type": "rewind" } | { "type": "use_item", item: Item, target?: number, } | { "type": "pause" } | { "type": "resume" } | { "type": "away" } | { "type": "back" } | { "type": "resign" });

/**
 * Another player, as you know them.
 */
export type Rival = { player: Player, record: HeadToHead, 
/**
 * Whether they have the site open. False unless you have played each other, and they let you see it.
 */
here: boolean, 
/**
 * Whether you have blocked them.
 */
blocked: boolean, };

export type RivalList = { 
/**
 * Up to eight, from your last 500 games and your answered runs, latest first.
 */
rivals: Array<Rival>, blocked: Array<Player>, 
/**
 * Whether your rivals can see that you are here.
 */
visible: boolean, };

/**
 * What happens in a room around its games.
 */
export type RoomEvent = { "type": "seats_changed", seats: Array<Seat>, host: number | null, } | { "type": "settings_changed", settings: Settings, } | { "type": "phase_changed", phase: Phase, stakes: Stakes, } | { "type": "finished", game_id: string, standings: Array<Standing>, 
/**
 * In `classic`. If the run is given up between two boards, the last board's `finished` comes again.
 */
run?: Run, } | { "type": "standings_changed", standings: Array<Standing>, } | { "type": "selected", seat: number, tile: TileId | null, } | { "type": "emoted", seat: number, emote: Emote, } | { "type": "stakes_changed", stakes: Stakes, } | { "type": "watchers_changed", waiting: Array<Player>, removed: Array<Player>, } | { "type": "erased", player: string, } | { "type": "halted", elapsed_ms: number, } | { "type": "continued", elapsed_ms: number, };

/**
 * A room as it is seen from outside.
 */
export type RoomInfo = { 
/**
 * Accepted in any letter case.
 */
code: string, 
/**
 * The path of the room's page.
 */
url: string, phase: Phase, settings: Settings, 
/**
 * The taken seats.
 */
seats: Array<SeatInfo>, host: number | null, };

export type RoomList = { 
/**
 * At most 100. Those changed most recently come first.
 */
rooms: Array<RoomInfo>, };

/**
 * Everyone who has joined a contest, newest first, for its organiser.
 */
export type Roster = { 
/**
 * How many match the search.
 */
total: number, players: Array<RosterEntry>, next_cursor: string | null, };

export type RosterEntry = { 
/**
 * With their name, even if it is `hidden`.
 */
player: Contestant, attendance: Attendance, points: number, 
/**
 * An admin has suspended them. They get no game and are not in the standings, until they are reinstated.
 */
suspended: boolean, };

/**
 * How a classic run stands.
 */
export type Run = { 
/**
 * From 1. Between two boards, it is the one that was just cleared.
 */
board: number, 
/**
 * Of all its boards, with the points for time left.
 */
score: number, lives: number, over: boolean, };

export type RunBoard = { board: number, game_id: string, };

export type RunBoards = { 
/**
 * In order. Only those at most 100 boards from the game that was asked about.
 */
boards: Array<RunBoard>, };

/**
 * What a classic run brings to one of its boards.
 */
export type RunStart = { 
/**
 * From 1.
 */
board: number, 
/**
 * The points of the earlier boards.
 */
score: number, lives: number, 
/**
 * The time that the earlier boards took.
 */
time_ms: number, 
/**
 * The game of the run's first board. Null on that board.
 */
first_game: string | null, 
/**
 * An earlier board was played too fast for the run to be ranked.
 */
too_fast?: boolean, 
/**
 * An earlier board looked scripted, so the run will be flagged.
 */
flagged?: boolean, };

/**
 * A game, and what it earned.
 */
export type ScoredGame = { points: number, 
/**
 * In its round. Null for a duel.
 */
place: number | null, 
/**
 * The result of a duel. Null for a round.
 */
result: Finish | null, game_id: string, 
/**
 * With penalties. Null unless cleared.
 */
time_ms: number | null, tiles_left: number, };

export type Seat = { player: Player, 
/**
 * After a game: wants a rematch.
 */
ready: boolean, connected: boolean, 
/**
 * Games won in this room.
 */
wins: number, 
/**
 * The player has been disconnected between games for the whole seat hold, so a game can start without them.
 */
absent: boolean, 
/**
 * The seat has no part in the room's current game.
 */
sitting_out: boolean, 
/**
 * The player picked this `team`. The other seats are moved to keep the sides even.
 */
picked_team?: boolean, seat: number, team?: number, 
/**
 * An index into the game's boards.
 */
board: number, score: number, links: number, combo: number, last_link_ms: number | null, hints_used: number, shuffles_used: number, penalty_ms: number, 
/**
 * Time taken off the limit: for wrong matches, and for pauses in a classic run.
 */
lost_ms?: number, 
/**
 * Time that links have added to the limit.
 */
bonus_ms: number, items: Array<Item>, frozen_until_ms: number, fogged_until_ms: number, 
/**
 * When the seat will be out of a race unless it links.
 */
idle_at_ms: number | null, out: Exit | null, 
/**
 * The seat resigned because its connection was lost.
 */
disconnected?: boolean, };

export type SeatInfo = { seat: number, player: Player, connected: boolean, };

export type SeatReview = { seat: number, 
/**
 * Every link that the seat made, in order, undone or not.
 */
links: Array<LinkMade>, 
/**
 * The median wait for a link.
 */
usual_wait_ms: number, 
/**
 * Up to five, longest first.
 */
stalls: Array<Stall>, 
/**
 * The wait after the last link, if the seat's game ended on a long one. Its `link` is the length of `links`.
 */
last_stall: Stall | null, 
/**
 * In order of play. Empty only if none of the seat's links can have jammed the board.
 */
jams: Array<Jam>, };

/**
 * One frame from a room.
 */
export type ServerMessage = Broadcast | Reply;

/**
 * Which kind of board a set is played on.
 */
export type SetKind = "pictures" | "words";

export type SetList = { sets: Array<SetSummary>, };

/**
 * With `b`, the two sides are matched with each other. Without it, `a` is matched with itself.
 */
export type SetPair = { a: Content, b?: Content, };

/**
 * Other fields are ignored, so that a set that was read can be sent back.
 */
export type SetRequest = { 
/**
 * 1 to 60 characters.
 */
name: string, 
/**
 * 1 to 10,000. A text has 1 to 1,000 characters.
 */
pairs: Array<SetPair>, };

export type SetSummary = { id: string, 
/**
 * The path of its page. Whoever has it can play the set, or copy it.
 */
url: string, name: string, kind: SetKind, 
/**
 * How many pairs it has.
 */
total: number, 
/**
 * Each edit makes a new one.
 */
version: string, 
/**
 * Whether this version can be played in a public room or contest.
 */
approved: boolean, 
/**
 * Whether the token is its owner's.
 */
yours: boolean, 
/**
 * Whether it comes with the game.
 */
starter: boolean, changed_at: string, };

/**
 * The version of a set that a room plays. A version never changes, so an edit changes no game.
 */
export type SetVersion = { id: string, kind: SetKind, 
/**
 * How many pairs it has.
 */
total: number, has_images: boolean, 
/**
 * Whether it may be shown to strangers.
 */
approved: boolean, 
/**
 * Decides the order in which the room's games work through the pairs.
 */
seed: number, };

export type Settings = { mode: Mode, 
/**
 * With a layout, the size whose limits apply.
 */
size: Size, seats: number, 
/**
 * How many sides the seats play in. Absent if each plays for itself.
 */
teams?: number, gravity: Gravity, edge_paths: boolean, layout: string | null, 
/**
 * Null when there is no clock.
 */
time_limit_ms: number | null, 
/**
 * For each seat, or for all together in `coop`. Null when unlimited.
 */
hints: number | null, 
/**
 * Manual shuffles, counted like `hints`.
 */
shuffles: number | null, level: number | null, items: boolean, public: boolean, 
/**
 * Declared bots may sit down with people, though the room is public.
 */
bots?: boolean, 
/**
 * The day whose daily deal is played.
 */
date: string | null, 
/**
 * The finished game whose deal is played again.
 */
deal_of: string | null, 
/**
 * Made by quick match: there is no host, and nobody else can take a seat.
 */
quick_match: boolean, 
/**
 * Made by a contest: it starts by itself, is played once, and is neither ranked nor rated.
 */
contest?: ContestRound, 
/**
 * The tile set that is played. Such a game is neither ranked nor rated.
 */
set?: string, 
/**
 * Present with `set`.
 */
set_version?: SetVersion, 
/**
 * Each deal gets ice, covers, stones and clocks.
 */
specials?: boolean, 
/**
 * The level is played without a clock.
 */
relaxed?: boolean, 
/**
 * The board is dealt for an upright screen, with more rows than columns.
 */
upright?: boolean, 
/**
 * In `classic`: how the run stood when this board began.
 */
run?: RunStart, };

/**
 * The settings that a room is asked for. Whatever is left out takes its default.
 */
export type SettingsRequest = { mode: Mode, size?: Size, seats?: number, 
/**
 * For `duel` and `race`: the number of sides. By default each then has two seats.
 */
teams?: number, gravity?: Gravity, edge_paths?: boolean, 
/**
 * One line a row: `.` is empty, `#` a wall, `?` a tile to be dealt, and `0`–`9`, `a`–`z` a fixed face.
 * `%` is a stone. `*`, `@` and `+` are dealt tiles with ice, a cover and a clock.
 */
layout?: string, 
/**
 * Adds ice, covers, stones and clocks to each deal. A `layout` gets no stones, so that it keeps its shape.
 */
specials?: boolean, time_limit_ms?: number, 
/**
 * For `levels`: which one, from 1.
 */
level?: number, 
/**
 * For `levels`: play with no clock, and with unlimited hints and shuffles. A win earns one star.
 */
relaxed?: boolean, 
/**
 * For `race`.
 */
items?: boolean, 
/**
 * Lists the room for anyone to join or watch.
 */
public?: boolean, 
/**
 * Lets declared bots sit down with people in a public room. In any other, the link is their invitation.
 */
bots?: boolean, 
/**
 * For `timed` and `casual`: a finished game whose board settings and deal are played again, unranked.
 */
deal_of?: string, 
/**
 * For `daily`: the day that the player means. It is refused as `stale` unless that is today.
 */
date?: string, 
/**
 * The id of a tile set to play. With words, `size` gives 6, 9 or 12 pairs, and there is no `layout`.
 */
set?: string, };

/**
 * Which side of a set's two-sided pair a tile shows.
 */
export type Side = "a" | "b";

export type SignOnAttempt = { 
/**
 * The provider's page. It leads back to this site's `/sign-on`, with a `code` and a `state`.
 */
url: string, 
/**
 * Keep it until then.
 */
secret: string, };

/**
 * Why the site refuses an account that the provider has vouched for.
 */
export type SignOnRefusal = { "kind": "not_admitted" } | { "kind": "dead_invitation" } | { "kind": "banned", player_id: string, } | { "kind": "too_many_accounts" };

export type Size = "small" | "medium" | "large";

export type SkipReason = "heading" | "one_side" | "no_text" | "too_long" | "too_wide" | "garbled" | "too_many";

export type Skipped = { 
/**
 * From 1, as an editor or a spreadsheet shows it.
 */
line: number, reason: SkipReason, 
/**
 * The start of the line.
 */
text: string, 
/**
 * How many rows this entry stands for. It is 1, except for `too_many`.
 */
count: number, };

/**
 * A room as one socket sees it.
 */
export type Snapshot = { you: number | null, 
/**
 * Empty while faces are hidden.
 */
boards: Array<Board>, 
/**
 * Game time; during a countdown, the time since that began.
 */
elapsed_ms: number, 
/**
 * How long a countdown lasts.
 */
countdown_ms: number, 
/**
 * How long a seat waits for its disconnected player.
 */
seat_hold_ms: number, 
/**
 * The hint that this seat or a co-op partner was given, until a tile of it goes, tiles slide or the board is rearranged.
 */
hint: [TileId, TileId] | null, 
/**
 * The `seq` of the last event.
 */
seq: number, phase: Phase, settings: Settings, 
/**
 * The taken seats, in order. Their numbers are from 0 to 5, and can have gaps.
 */
seats: Array<Seat>, 
/**
 * While the real host is absent, someone who stands in for them.
 */
host: number | null, game_id: string | null, 
/**
 * The game time at which play ended. The phase becomes `finished` once the result is stored.
 */
ended_at_ms: number | null, 
/**
 * Empty unless the phase is `finished`.
 */
standings: Array<Standing>, stakes: Stakes, 
/**
 * Whether a free seat can be taken between games.
 */
takes_newcomers: boolean, 
/**
 * Watchers who asked for a seat and got none, earliest first.
 */
waiting: Array<Player>, 
/**
 * The players whom the host removed. They can only watch. A name can be empty.
 */
removed: Array<Player>, 
/**
 * The game's clock stands still, for a player whom the service's own trouble may be keeping out.
 */
halted: boolean, games_finished: number, 
/**
 * In `classic`.
 */
run?: Run, 
/**
 * Absent from a replay whose set has been erased.
 */
faces?: Array<SetPair>, 
/**
 * Where each is in the set's `pairs`, from 0.
 */
face_indexes?: Array<number>, };

/**
 * What the game that is counting down or running is played for. Both are null if its kind never counts.
 */
export type Stakes = { counts: Counts | null, 
/**
 * Why it does not count, if one of its kind could have.
 */
reason: Uncounted | null, };

export type Stall = { 
/**
 * The index, in the seat's `links`, of the one that ended the wait.
 */
link: number, wait_ms: number, 
/**
 * The seat was shown a hint meanwhile.
 */
hinted: boolean, 
/**
 * If the board changed during the wait, the position that stood for longest.
 */
board: Board, 
/**
 * How much of the wait that was.
 */
stood_ms: number, 
/**
 * How many pairs could be linked on `board`.
 */
available: number, 
/**
 * Up to 100 of them, the easiest to see first.
 */
open: Array<OpenLink>, 
/**
 * The index in `open` of the pair that ended the wait, if it is there.
 */
taken: number | null, };

/**
 * A seat's line in the result of a game.
 */
export type Standing = { 
/**
 * Null once the player has been erased.
 */
player: Player | null, 
/**
 * Null unless the game was rated.
 */
rating: RatingChange | null, seat: number, team?: number, 
/**
 * From 1. Equal results share a place, and so do partners.
 */
place: number, score: number, cleared: boolean, 
/**
 * With penalties. Null unless cleared.
 */
time_ms: number | null, tiles_left: number, out: Exit | null, 
/**
 * The seat resigned because its connection was lost.
 */
disconnected?: boolean, 
/**
 * From 1 to 3, for a level that was won.
 */
stars: number | null, 
/**
 * Whether the run counts for a leaderboard.
 */
ranked: boolean, 
/**
 * Null if the run is ranked, or if its mode has no leaderboard.
 */
unranked_reason: Unranked | null, 
/**
 * The run looks scripted, and is `too_fast` until an admin clears it.
 */
flagged?: boolean, 
/**
 * In `classic`: the run after this board. Only the board on which it is over can be `ranked`.
 */
run?: Run, };

/**
 * A finished game.
 */
export type StoredGame = { id: string, finished_at: string, settings: Settings, standings: Array<Standing>, 
/**
 * Whether the site has dropped its events for their age.
 */
replay_expired: boolean, 
/**
 * As they were sent to the room. Folding them replays the game. If no person made a link, there are none, but
 * for a solo game's `started`.
 */
events: Array<TimedEvent>, };

export type StoredImage = { id: string, 
/**
 * Its path, which needs no token.
 */
url: string, };

/**
 * How fast a bot plays: about 6, 3.5 or 2 seconds a pair on a `medium` board.
 */
export type Strength = "easy" | "medium" | "hard";

export type Tile = { id: TileId, face: Face, 
/**
 * A face that has sides is on a board once, with one tile for each side. So tiles still link by their faces alone.
 */
side?: Side, x: number, y: number, 
/**
 * It cannot be linked until a link is made beside it. A tile has at most one of `ice`, `cover` and `clock`.
 */
ice?: boolean, 
/**
 * Players are not shown its face until it is picked, or a link is made beside it.
 */
cover?: boolean, 
/**
 * Linking it adds 5 s to the time limit.
 */
clock?: boolean, };

/**
 * Names one tile for a whole game, wherever it moves.
 */
export type TileId = number;

export type TileSet = { pairs: Array<SetPair>, id: string, 
/**
 * The path of its page. Whoever has it can play the set, or copy it.
 */
url: string, name: string, kind: SetKind, 
/**
 * How many pairs it has.
 */
total: number, 
/**
 * Each edit makes a new one.
 */
version: string, 
/**
 * Whether this version can be played in a public room or contest.
 */
approved: boolean, 
/**
 * Whether the token is its owner's.
 */
yours: boolean, 
/**
 * Whether it comes with the game.
 */
starter: boolean, changed_at: string, };

/**
 * An event and the game time at which it happened.
 */
export type TimedEvent = { at_ms: number, } & ({ "type": "started", game_id: string, boards: Array<Board>, seats_playing: Array<number>, 
/**
 * In a game of teams, that of each of `seats_playing`.
 */
teams?: Array<number>, 
/**
 * The player could have seen this deal before.
 */
known_deal: boolean, 
/**
 * Absent from a replay whose set has been erased.
 */
faces?: Array<SetPair>, 
/**
 * Where each is in the set's `pairs`, from 0.
 */
face_indexes?: Array<number>, } | { "type": "removed" } & Removal | { "type": "rearranged" } & Rearrangement | { "type": "hint_used", seat: number, penalty_ms: number, 
/**
 * In `coop`, where everybody sees the hint, and in homework. Otherwise only its own seat is told, in a reply.
 */
pair?: [TileId, TileId], } | { "type": "mistake", seat: number, 
/**
 * The face whose side `a` was picked.
 */
a: Face, 
/**
 * The face whose side `b` was picked.
 */
b: Face, 
/**
 * Added to the seat's time, and taken off its time limit.
 */
penalty_ms: number, 
/**
 * The seat is frozen until then.
 */
until_ms: number, } | { "type": "paused" } | { "type": "resumed", boards: Array<Board>, 
/**
 * What the pause cost in a classic run. It comes off the time limit.
 */
lost_ms?: number, } | { "type": "uncovered", board: number, tile: TileId, } | { "type": "item_earned", seat: number, item: Item, } | { "type": "item_used", seat: number, item: Item, target: number, } | { "type": "frozen", seat: number, until_ms: number, idle_at_ms: number | null, } | { "type": "fogged", seat: number, until_ms: number, } | { "type": "seat_out", seat: number, cause: Exit, 
/**
 * The seat resigned because its connection was lost.
 */
disconnected?: boolean, } | { "type": "seat_away", seat: number, } | { "type": "seat_back", seat: number, } | { "type": "interrupted" } | { "type": "ended" } | { "type": "run_given_up" });

export type Uncounted = "rematch" | "bot" | Unranked;

export type Unranked = "not_cleared" | "custom_settings" | "known_deal" | "paused" | "interrupted" | "too_fast";

/**
 * What keeps a player from their next duel.
 */
export type WaitingFor = "players" | "free_player" | "other_rival";

export type WordReport = { 
/**
 * In order of arrival, without removed and suspended players.
 */
players: Array<PupilRow>, 
/**
 * Every pair of the set, the most often missed first.
 */
pairs: Array<PairRow>, 
/**
 * Up to 500, the most frequent first.
 */
confusions: Array<ConfusionRow>, };
