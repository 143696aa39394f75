//! Generates the client's types from those of the API and the websocket.

use std::collections::BTreeMap;

use lianliankan_shared::board::Board;
use lianliankan_shared::wire::{MatchMessage, Request, ServerMessage};
use ts_rs::{Config, TS, TypeVisitor};

use super::api::{daily, ladders, leaderboards, levels, players, profile, rooms};
use super::problem::Problem;
use crate::store::StoredGame;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../client/src/api/types.ts");
const HEADER: &str =
    "// Generated from the Rust types. To update it: UPDATE_TYPES=1 cargo test -p lianliankan typescript\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

#[test]
fn the_clients_types_are_current() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    <(Board, Request, ServerMessage, MatchMessage, Problem, StoredGame)>::visit_generics(&mut all);
    <(players::Identity, profile::Profile, rooms::RoomList, levels::LevelList, daily::DailyStatus)>::visit_generics(
        &mut all,
    );
    <(leaderboards::LeaderboardList, leaderboards::LeaderboardPage, ladders::LadderPage)>::visit_generics(&mut all);
    let generated = HEADER.to_owned() + &all.by_name.into_values().collect::<String>();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, &generated).unwrap();
    }
    assert!(std::fs::read_to_string(PATH).unwrap().lines().eq(generated.lines()), "{PATH} is out of date.\n{HEADER}");
}
