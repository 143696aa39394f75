//! Generates the client's types from those of the API and the websocket, and its modes and items from the rules.

use std::collections::BTreeMap;

use expect_test::expect_file;
use lianliankan_shared::board::Board;
use lianliankan_shared::contest::ContestRequest;
use lianliankan_shared::game::Item;
use lianliankan_shared::review::BlindSpots;
use lianliankan_shared::settings::{Mode, ModeTraits};
use lianliankan_shared::wire::{MatchMessage, Request, ServerMessage};
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};
use utoipa::PartialSchema;

use super::api::challenges::NewChallenge;
use super::api::challenges::view::ChallengeList;
use super::api::contests::types::{BreakChange, ContestChange, ContestList, ContestPage, ContestantChange, Roster};
use super::api::contests::{homework, words};
use super::api::reviews::{GameReview, Practice};
use super::api::{
    console, daily, devices, games, history, ladders, leaderboards, levels, players, presence, profile, rivals, rooms,
    sign_on,
};
use super::problem::Problem;
use super::site::SiteSettings;
use super::socket::frames::{ContestUpdate, PlayerFrame};
use crate::features::contests::report::WordReport;
use crate::features::rankings::ratings::Ladder;
use crate::http::api::downloads;
use crate::http::api::sets;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../client/src/api");
const HEADER: &str = "// Generated from the Rust types. To update it: UPDATE_EXPECT=1 cargo test current\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_named = T::output_path().is_some();
        if is_named && self.by_name.insert(T::ident(&self.config), declaration::<T>(&self.config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_clients_types_are_current() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    <(Board, Request, ServerMessage, MatchMessage, Problem, presence::Presence, games::StoredGame)>::visit_generics(
        &mut all,
    );
    <(players::Identity, profile::Profile, rooms::RoomList, levels::LevelList, daily::DailyStatus)>::visit_generics(
        &mut all,
    );
    <(leaderboards::LeaderboardList, leaderboards::LeaderboardPage, ladders::LadderPage)>::visit_generics(&mut all);
    <(GameReview, BlindSpots, Practice, games::RunBoards)>::visit_generics(&mut all);
    <(ContestRequest, ContestPage, ContestList, ContestUpdate, Roster)>::visit_generics(&mut all);
    <(ContestChange, ContestantChange, BreakChange)>::visit_generics(&mut all);
    <(homework::HomeworkBoard, homework::PupilCode, words::ContestWords, WordReport)>::visit_generics(&mut all);
    <(devices::DeviceList, devices::NewCode, rivals::RivalList, NewChallenge, ChallengeList, PlayerFrame)>::visit_generics(&mut all);
    <(history::History, history::progress::PlayerProgress, history::replays::ReplayPage)>::visit_generics(&mut all);
    <(console::overview::Overview, console::players::FoundPlayers, console::queue::Queue)>::visit_generics(&mut all);
    <(console::acts::ActDone, console::acts::ActLog, console::invitations::InvitationList)>::visit_generics(&mut all);
    <(sign_on::SignOnAttempt, console::bans::BanList, console::invitations::InvitationPreview)>::visit_generics(
        &mut all,
    );
    <(downloads::Download, downloads::DownloadLink)>::visit_generics(&mut all);
    <(sets::TileSet, sets::SetList, sets::editing::SetRequest, sets::images::ImageList, sets::lists::ReadList)>::visit_generics(&mut all);
    assert_current("types.ts", &all.by_name.into_values().collect::<String>());
}

/// Apart from the others, since the lowest layer reads it.
#[test]
fn the_clients_type_for_the_site_is_current() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<SiteSettings>();
    assert_current("../base/site-settings.ts", &all.by_name.into_values().collect::<String>());
}

#[test]
fn the_clients_table_of_modes_is_current() {
    let row = |mode: Mode| format!("  {}: {},\n", json!(mode), json!(mode.traits()));
    let rows: String = every_mode().into_iter().map(row).collect();
    let traits = declaration::<ModeTraits>(&Config::new());
    let table = format!("export const MODES: Record<Mode, ModeTraits> = {{\n{rows}}};\n");
    assert_current("modes.ts", &format!("\nimport type {{ Mode }} from \"./types.ts\";\n{traits}\n{table}"));
}

#[test]
fn the_modes_that_offer_quick_match_are_those_with_a_ladder() {
    let offered = every_mode().into_iter().filter(|mode| json!(mode.traits())["quick_match"] == true);
    assert_eq!(offered.collect::<Vec<_>>(), Ladder::ALL.map(Ladder::mode));
}

#[test]
fn the_clients_list_of_hostile_items_is_current() {
    let hostile: Vec<_> = Item::ALL.iter().filter(|item| item.is_hostile()).collect();
    let list = format!("export const HOSTILE_ITEMS: Item[] = {};\n", json!(hostile));
    assert_current("items.ts", &format!("\nimport type {{ Item }} from \"./types.ts\";\n\n{list}"));
}

/// From the schema, which unlike a list cannot leave one out.
fn every_mode() -> Vec<Mode> {
    serde_json::from_value(json!(Mode::schema())["enum"].take()).unwrap()
}

fn declaration<T: TS + ?Sized>(config: &Config) -> String {
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(config))
}

fn assert_current(file: &str, body: &str) {
    expect_file![format!("{FOLDER}/{file}")].assert_eq(&format!("{HEADER}{body}"));
}
