mod keeping;
mod learning;
mod people;
mod random_play;

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::Contest;
use crate::support::{Answer, Client, Guest, Server, words};

impl Contest {
    /// Due in a day, with `word 0` to `word {count - 1}`.
    async fn homework(server: &Server, count: usize) -> Self {
        let organiser = server.guest("Teacher").await;
        let set = server.set(&organiser, words(count)).await;
        Self::set_by(server, organiser, json!({"format": "homework", "set": set, "due_at": in_days(1)})).await
    }

    async fn ask_for_board(&self, server: &Server, pupil: &Guest) -> Answer {
        server.post(pupil, &format!("{}/boards", self.path), json!({})).await
    }

    async fn board_room(&self, server: &Server, pupil: &Guest) -> String {
        self.ask_for_board(server, pupil).await.ok()["room"].as_str().unwrap().into()
    }

    async fn board(&self, server: &Server, pupil: &Guest) -> Client {
        server.sit_in(&self.board_room(server, pupil).await, pupil).await
    }

    async fn report(&self, server: &Server) -> Value {
        server.get_as(&self.organiser, &format!("{}/report", self.path)).await.ok()
    }

    /// Each row of the report's `players` as `[name, status, learnt, mistakes]`.
    async fn pupils(&self, server: &Server) -> Value {
        let row = |row: &Value| json!([row["player"]["name"], row["status"], row["learnt"], row["mistakes"]]);
        self.report(server).await["players"].as_array().unwrap().iter().map(row).collect()
    }
}

fn in_days(days: i64) -> Value {
    json!(Utc::now() + TimeDelta::days(days))
}
