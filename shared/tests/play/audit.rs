use lianliankan_shared::game::{Discrepancy, audit};
use serde_json::{Value, json};

use crate::table::Table;

/// Audits a run of a hint, a shuffle and 24 links, once `tamper` has had its events and its outcome.
fn audit_after(tamper: impl FnOnce(&mut Vec<Value>, &mut Value)) -> Result<(), Discrepancy> {
    let mut table = Table::playing(json!({"mode": "timed", "size": "small"}));
    table.say(0, "hint").unwrap();
    table.say(0, "shuffle").unwrap();
    table.play(0, 24, 1_000);
    let record = &table.records[0];
    let mut events: Vec<Value> = record.events.iter().map(|event| json!(event)).collect();
    let mut outcome = json!(record.standings[0].outcome);
    tamper(&mut events, &mut outcome);
    let events: Vec<_> = serde_json::from_value(events.into()).unwrap();
    audit(&record.settings, &events, &serde_json::from_value(outcome).unwrap())
}

#[test]
fn an_honest_run_passes() {
    assert_eq!(audit_after(|_, _| {}), Ok(()));
}

#[test]
fn a_changed_event_is_found() {
    let changes = [
        (1, "penalty_ms", json!(0)),
        (2, "cause", json!("dead_board")),
        (2, "tiles", json!([])),
        (3, "b", json!(999)),
        (3, "score", json!(500)),
        (5, "at_ms", json!(0)),
    ];
    for (changed, field, value) in changes {
        let found = audit_after(|events, _| events[changed][field] = value);
        assert!(matches!(found, Err(Discrepancy::Event { index, .. }) if index == changed), "{field}: {found:?}");
    }
}

#[test]
fn a_time_that_the_events_do_not_give_is_found() {
    assert_eq!(audit_after(|_, outcome| outcome["time_ms"] = json!(24_000)), Err(Discrepancy::Outcome));
    assert_eq!(audit_after(|events, _| drop(events.remove(1))), Err(Discrepancy::Outcome));
}
