//! Tile sets: people's own words and pictures, in place of a theme's faces.

mod deck;
mod study;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};
use uuid::Uuid;

pub use deck::Deck;
pub use study::{BoardWords, ClassStudy, Confusion, PairCounts, Study};

/// What one tile shows.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Text(String),
    /// An id from `POST /images`.
    Image(Uuid),
}

/// As one object, because generators of API clients cannot tell apart the members of a union without a tag.
impl PartialSchema for Content {
    fn schema() -> RefOr<Schema> {
        let fields = ObjectBuilder::new().property("text", String::schema()).property("image", String::schema());
        fields
            .description(Some("What one tile shows: either `text`, or `image` with an id from `POST /images`."))
            .into()
    }
}

impl ToSchema for Content {}

/// With `b`, the two sides are matched with each other. Without it, `a` is matched with itself.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SetPair {
    pub a: Content,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub b: Option<Content>,
}

impl SetPair {
    pub fn sides(&self) -> impl Iterator<Item = &Content> {
        [&self.a].into_iter().chain(&self.b)
    }

    pub fn images(&self) -> impl Iterator<Item = Uuid> {
        self.sides().filter_map(|side| if let Content::Image(id) = side { Some(*id) } else { None })
    }
}

/// Which kind of board a set is played on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SetKind {
    /// Every pair is one picture. The board is the usual one, with several copies of each.
    Pictures,
    /// Any other set. The board has wide tiles, and each pair once.
    Words,
}

impl SetKind {
    pub fn of(pairs: &[SetPair]) -> Self {
        let is_picture = |pair: &SetPair| matches!(pair, SetPair { a: Content::Image(_), b: None });
        if pairs.iter().all(is_picture) { Self::Pictures } else { Self::Words }
    }
}

/// The version of a set that a room plays. A version never changes, so an edit changes no game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SetVersion {
    pub id: Uuid,
    pub kind: SetKind,
    /// How many pairs it has.
    pub total: u32,
    pub has_images: bool,
    /// Whether it may be shown to strangers.
    pub approved: bool,
    /// Decides the order in which the room's games work through the pairs.
    pub seed: u32,
}

/// The pairs of a set that one game shows. Both lists are indexed by a tile's `face`, and are empty without a set.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "SetFaces")]
pub struct Faces {
    /// Absent from a replay whose set has been erased.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<SetPair>>", optional)]
    pub faces: Vec<SetPair>,
    /// Where each is in the set's `pairs`, from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<u32>>", optional)]
    pub face_indexes: Vec<u32>,
}

impl Faces {
    pub fn pick(face_indexes: Vec<u32>, pairs: &[SetPair]) -> Self {
        Self {
            faces: face_indexes.iter().filter_map(|&index| pairs.get(index as usize).cloned()).collect(),
            face_indexes,
        }
    }
}
