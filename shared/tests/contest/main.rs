//! Whole contests with real rooms, on virtual time: people come, go and are suspended at random, and the server keeps crashing.

mod homework;
mod reckoning;
mod stored_room;
mod world;

use std::collections::BTreeMap;

use lianliankan_shared::contest::{ContestPhase, Scoreboard};
use serde_json::{Value, json};
use uuid::Uuid;

use reckoning::Played;
use world::World;

const SEEDS: u64 = 150;

/// Plays a contest to its end for each seed, and returns all the games that counted.
fn simulate(request: &Value, reckon: fn(&[Played]) -> BTreeMap<Uuid, u32>) -> Vec<Played> {
    let (mut all_games, mut crashes) = (Vec::new(), 0);
    let mut suspended_with_points = 0;
    for seed in 0..SEEDS {
        let mut world = World::new(request.clone(), seed);
        for _ in 0..20_000 {
            if world.contest.state.phase != ContestPhase::Finished {
                world.tick();
            }
        }
        assert_eq!(world.contest.state.phase, ContestPhase::Finished, "seed {seed} never ended");
        let games = world.games_that_count();
        let expected = reckon(&games);
        for (player, entrant) in &world.contest.entrants {
            assert_eq!(entrant.points, expected.get(player).copied().unwrap_or(0), "seed {seed}, {player}");
        }
        let standings = Scoreboard::new(world.contest, None).standings;
        suspended_with_points += world.suspended.iter().filter(|player| expected.get(player) > Some(&0)).count();
        for line in &standings {
            assert!(!world.suspended.contains(&line.player.id), "seed {seed}");
            assert_eq!(line.place, 1 + standings.iter().filter(|other| other.points > line.points).count());
        }
        all_games.extend(games);
        crashes += world.crashes;
    }
    assert!(crashes > SEEDS && suspended_with_points > 0);
    assert!(all_games.iter().any(|game| !game.came) && all_games.iter().any(|game| game.outcome.cleared));
    all_games
}

#[test]
fn the_points_of_rounds_hold_through_joins_absences_and_restarts() {
    let request = json!({"format": "rounds", "rounds": 4, "layout": "????\n????", "time_limit_ms": 15_000});
    let games = simulate(&request, reckoning::rounds);
    assert!(games.iter().any(|game| game.came && game.outcome.tiles_left > 0));
}

#[test]
fn the_points_of_an_arena_hold_through_joins_absences_and_restarts() {
    let request = json!({"format": "arena", "duration_ms": 240_000, "layout": "????\n????", "time_limit_ms": 40_000});
    let games = simulate(&request, reckoning::arena);
    assert!(games.iter().any(|game| game.outcome.disconnected));
}
