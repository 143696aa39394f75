use serde_json::{Value, json};

use crate::support::{Guest, Server};

const DAY_MS: i64 = 86_400_000;

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// Results at these instants, with these values for `columns`.
async fn plant(server: &Server, guest: &Guest, columns: &str, results: impl Iterator<Item = (i64, String)>) {
    let insert = |(at, values)| {
        let (game, player) = (uuid::Uuid::new_v4(), &guest.id);
        format!(
            "INSERT INTO games (id, format, finished_at, settings, events) VALUES ('{game}', 1, {at}, '', '[]');
             INSERT INTO results (game_id, seat, player_id, finished_at, outcome, {columns})
             VALUES ('{game}', 0, '{player}', {at}, '', {values});"
        )
    };
    server.database.execute(&format!("BEGIN; {} COMMIT", results.map(insert).collect::<String>())).await;
}

#[tokio::test]
async fn best_times_are_the_runs_that_beat_all_before_them_however_long_ago() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let real = server.clear(&ada, json!({"mode": "timed", "size": "small"})).await["standings"][0]["time_ms"].take();
    // The real run becomes the oldest, and is found only through the rankings, since 200 others follow it.
    server.database.execute("UPDATE results SET finished_at = 0; UPDATE ranking_entries SET achieved_at = 0").await;
    let run = |board, time_ms| format!("'timed', '{board}', '1970-01-01', {time_ms}");
    let medium = [90_000, 95_000, 80_000, 80_000, 85_000, 70_000].map(|time_ms| run("timed-medium", time_ms));
    let runs = std::iter::repeat_n(run("timed-small", 119_000), 200).chain(medium);
    plant(&server, &ada, "mode, board, ranked_on, time_ms", (1..).zip(runs)).await;
    let progress = server.get(&format!("/players/{}/progress", ada.id)).await.ok();
    assert_eq!(column(&progress["bests"], "time_ms"), json!([real, 90_000, 80_000, 70_000]));
}

#[tokio::test]
async fn ratings_have_every_recent_game_and_the_last_of_each_earlier_day() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    // Ten games on each of 23 days, and each gains a point.
    let games = (0..230).map(|game| (game / 10 * DAY_MS + game, format!("'race', {game}, {}", game + 1)));
    plant(&server, &ada, "mode, rating_before, rating_after", games).await;
    let progress = server.get(&format!("/players/{}/progress", ada.id)).await.ok();
    assert_eq!(column(&progress["ratings"], "after"), [10, 20].into_iter().chain(30..=230).collect::<Value>());
    server.get(&format!("/players/{}/progress", uuid::Uuid::nil())).await.problem(404, "not_found");
}
