use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::LinkKind;
use crate::board::{Board, Pair, Pos, Tile, TileId};
use crate::bot::effort;

/// A pair that could be linked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct OpenLink {
    pub a: TileId,
    pub b: TileId,
    /// From `a` through each corner to `b`.
    pub path: Vec<Pos>,
    pub kinds: Vec<LinkKind>,
}

impl OpenLink {
    /// `None` if no path joins the pair, or one of its tiles is in ice.
    pub(super) fn of(board: &Board, [a, b]: Pair, edge_paths: bool) -> Option<Self> {
        let place = |id| board.tile(id).filter(|tile| !tile.ice).map(Tile::pos);
        let path = board.path(place(a)?, place(b)?, edge_paths)?;
        let kinds = LinkKind::ALL.into_iter().filter(|kind| kind.describes(&path, board)).collect();
        Some(Self { a, b, path, kinds })
    }

    /// The `most` that are easiest to see, by the bots' measure, and the easiest first.
    pub(super) fn easiest(board: &Board, edge_paths: bool, most: usize) -> Vec<Self> {
        let with_effort = |pair| Some((effort(board, pair, edge_paths)?, pair));
        let mut pairs: Vec<_> = board.links(edge_paths).filter_map(with_effort).collect();
        pairs.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        pairs.into_iter().take(most).filter_map(|(_, pair)| Self::of(board, pair, edge_paths)).collect()
    }

    pub(super) fn joins(&self, [a, b]: Pair) -> bool {
        [[a, b], [b, a]].contains(&[self.a, self.b])
    }
}

pub(super) fn is_covered(board: &Board, pair: Pair) -> bool {
    pair.into_iter().filter_map(|id| board.tile(id)).any(|tile| tile.cover)
}
