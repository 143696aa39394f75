"""Reads what `main.rs` has played, through the generated client alone."""

import importlib
import inspect
import pkgutil
import sys

import attrs
from lianliankan import AuthenticatedClient, api, models
from lianliankan.api.games import get_game, get_review, list_player_games
from lianliankan.api.leaderboards import get_leaderboard
from lianliankan.api.players import get_me

origin, token, room_code, contest_code = sys.argv[1:]
client = AuthenticatedClient(origin, token, raise_on_unexpected_status=True, httpx_args={"trust_env": False})


def whole(value):
    """The generated code keeps what it cannot place as a plain dict, or among `additional_properties`."""
    assert not isinstance(value, (dict, models.Problem)), value
    if isinstance(value, list):
        for item in value:
            whole(item)
    elif attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        assert not fields.pop("additional_properties", None), value
        whole(list(fields.values()))
    return value


me = whole(get_me.sync(client=client))
first = whole(list_player_games.sync(me.id, client=client, limit=2))
last = whole(list_player_games.sync(me.id, client=client, cursor=first.next_cursor))
race, casual, run = first.games + last.games
assert last.next_cursor is None
assert (race.result, race.others[0].declared_bot) == (models.Finish.WON, True)
assert whole(list_player_games.sync(me.id, client=client, rival=race.others[0].id)).games == [race]
assert whole(list_player_games.sync(me.id, client=client, mode=models.Mode.CASUAL)).games == [casual]

(entry,) = whole(get_leaderboard.sync(models.Leaderboard.TIMED_SMALL, client=client)).entries
assert (entry.player.name, entry.game_id, entry.time_ms) == ("Ada", run.game_id, run.time_ms)

for played, link_count in [(run, 24), (casual, 25), (race, 8)]:
    game = whole(get_game.sync(played.game_id, client=client))
    links = [event for event in game.events if isinstance(event, models.TimedEventRemoved)]
    assert (len(links), links[-1].score) == (link_count, game.standings[0].score)
    assert len(game.events[0].boards[0].tiles) >= 48
    reviewed = whole(get_review.sync(played.game_id, client=client)).seats[0].links
    assert [game.events[link.event] for link in reviewed] == links
    assert all(link.available >= 1 for link in reviewed)

# Every other read, those added later too, if it needs no more than these.
KNOWN = {
    "players/": me.id,
    "games/": race.game_id,
    "rooms/": room_code,
    "contests/": contest_code,
    "leaderboards/": models.Leaderboard.DAILY,
    "ladders/": models.Ladder.DUEL,
}
reads = 0
for found in pkgutil.walk_packages(api.__path__, "lianliankan.api."):
    operation = importlib.import_module(found.name)
    if found.ispkg or found.name.endswith("follow_feed"):
        continue
    source = inspect.getsource(operation._get_kwargs)
    arguments = [value for start, value in KNOWN.items() if f"/api/v1/{start}{{" in source]
    needed = [one for one in inspect.signature(operation._get_kwargs).parameters.values() if one.default is one.empty]
    if '"method": "get"' in source and len(needed) == len(arguments):
        whole(operation.sync(*arguments, client=client))
        reads += 1
assert reads >= 19, reads
print(f"{reads} routes were read")
