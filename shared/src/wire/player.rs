use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::bot::Strength;
use crate::game::Outcome;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
    /// Present for the server's own bots, and only for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bot: Option<Strength>,
    /// Somebody's program, which has said so. It is ranked only among its kind.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub declared_bot: bool,
    /// Present if a contest's organiser has hidden this player's name. It is their number in that contest. `name` is
    /// then empty, and `id` is a stand-in that belongs to no player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hidden_as: Option<u32>,
}

impl Player {
    pub fn person(id: Uuid, name: String) -> Self {
        Self::new(id, name, false)
    }

    /// A player who has a token: a person, or a declared bot.
    pub fn new(id: Uuid, name: String, declared_bot: bool) -> Self {
        Self { id, name, bot: None, declared_bot, hidden_as: None }
    }

    /// Nobody can choose an empty name: it is what an erased player leaves behind.
    pub(crate) fn is_nameless(&self) -> bool {
        self.name.is_empty()
    }

    pub fn bot(id: Uuid, strength: Strength) -> Self {
        Self { id, name: format!("{strength:?} bot"), bot: Some(strength), declared_bot: false, hidden_as: None }
    }

    /// From the second bot of one strength on, a name ends in its `number`.
    pub(crate) fn numbered_bot(id: Uuid, strength: Strength, number: u8) -> Self {
        let bot = Self::bot(id, strength);
        if number == 1 { bot } else { Self { name: format!("{} {number}", bot.name), ..bot } }
    }
}

/// A seat's line in the result of a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Standing {
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Null once the player has been erased.
    pub player: Option<Player>,
    /// Null unless the game was rated.
    pub rating: Option<RatingChange>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}
