use lianliankan_shared::board::Gravity;
use lianliankan_shared::settings::{Mode, SettingsRequest, Size};
use serde_json::json;
use uuid::Uuid;

use crate::table::settings;

#[test]
fn defaults_follow_the_size_and_the_mode() {
    let cases = [
        (json!({"mode": "timed"}), (Size::Medium, 1, Some(240_000), Some(3), Some(2))),
        (json!({"mode": "coop", "size": "large"}), (Size::Large, 2, Some(420_000), Some(5), Some(3))),
        (json!({"mode": "duel", "size": "small"}), (Size::Small, 2, Some(120_000), Some(2), Some(0))),
        (json!({"mode": "casual"}), (Size::Medium, 1, None, None, None)),
        (json!({"mode": "timed", "layout": "????????/".repeat(6)}), (Size::Small, 1, Some(120_000), Some(2), Some(1))),
        (
            json!({"mode": "timed", "layout": "??????????/".repeat(5)}),
            (Size::Medium, 1, Some(240_000), Some(3), Some(2)),
        ),
        (
            json!({"mode": "timed", "layout": "??????????/".repeat(20)}),
            (Size::Large, 1, Some(420_000), Some(5), Some(3)),
        ),
        (
            json!({"mode": "timed", "layout": "??", "time_limit_ms": 9_000}),
            (Size::Small, 1, Some(9_000), Some(2), Some(1)),
        ),
    ];
    for (request, expected) in cases {
        let s = settings(request.clone());
        assert_eq!((s.size, s.seats, s.time_limit_ms, s.hints, s.shuffles), expected, "{request}");
    }
}

#[test]
fn keywords_are_read_as_people_type_them() {
    let s = settings(json!({"mode": "duel", "size": "small", "gravity": "split_vertical"}));
    assert_eq!((s.mode, s.size, s.gravity), (Mode::Duel, Size::Small, Gravity::SplitVertical));
}

#[test]
fn a_setting_that_does_not_fit_is_refused_by_name() {
    let cases = [
        (json!({"mode": "daily", "size": "small"}), "`size`"),
        (json!({"mode": "levels", "gravity": "up"}), "`gravity`"),
        (json!({"mode": "levels", "level": 0}), "`level`"),
        (json!({"mode": "duel", "level": 1}), "`level`"),
        (json!({"mode": "duel", "seats": 7}), "`seats`"),
        (json!({"mode": "timed", "seats": 2}), "`seats`"),
        (json!({"mode": "duel", "items": true}), "`items`"),
        (json!({"mode": "timed", "time_limit_ms": u64::MAX}), "`time_limit_ms`"),
        (json!({"mode": "casual", "time_limit_ms": 1000}), "`time_limit_ms`"),
        (json!({"mode": "duel", "deal_of": Uuid::nil()}), "`deal_of`"),
        (json!({"mode": "timed", "deal_of": Uuid::nil(), "layout": "??"}), "`layout`"),
    ];
    for (request, field) in cases {
        let error = serde_json::from_value::<SettingsRequest>(request.clone()).unwrap().resolve(None).unwrap_err();
        assert!(error.to_string().starts_with(field), "{request}: {error}");
    }
}
