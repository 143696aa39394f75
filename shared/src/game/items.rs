//! The items of a race. One that changes a board leaves it settled, with every face paired and no more tiles than
//! were dealt, so the dealer can always shuffle it into one that can be finished.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::{Cause, Game, GameEvent, Item, Progress};
use crate::board::{Board, Cell, Pair, Pos, Tile, TileId};
use crate::{Ms, Refusal, SeatNo};

const LINKS_PER_ITEM: u32 = 4;
const MAX_HELD: usize = 3;
const FOG_MS: Ms = 3_000;
const FREEZE_MS: Ms = 3_000;
const OBSTACLE_TILES: usize = 4;

impl Game {
    /// Uses an item. A hostile one goes to `target`, by default the leading rival. A compass returns its hint.
    /// Any item that is aimed at a partner works as a bomb, which helps without upsetting the board they are reading.
    pub(crate) fn use_item(
        &mut self,
        seat: SeatNo,
        item: Item,
        target: Option<SeatNo>,
        now: Ms,
        rng: &mut impl Rng,
    ) -> Result<Option<Pair>, Refusal> {
        let player = self.aided_mover(seat, now)?;
        if !player.items.contains(&item) {
            return Err(if self.settings().items { Refusal::NoneLeft } else { Refusal::NotAllowed });
        }
        let target = self.aim(player, item, target)?;
        let (index, target_seat) = (target.board, target.seat);
        let works_as = if target.seat != seat && target.sides_with(player) { Item::Bomb } else { item };
        let hint = (works_as == Item::Compass).then(|| self.best_move(target)).transpose()?;
        let effect = self.effect(seat, works_as, target, now, rng)?;
        self.emit(now, GameEvent::ItemUsed { seat, item, target: target_seat });
        if let Some(effect) = effect {
            self.emit(now, effect);
            self.review_board(index, now, rng);
        }
        Ok(hint)
    }

    /// Gives the seat an item if the link it has just made earned one.
    pub(super) fn award_item(&mut self, seat: SeatNo, now: Ms, rng: &mut impl Rng) {
        let earned = |player: &Progress| player.combo.is_multiple_of(LINKS_PER_ITEM) && player.items.len() < MAX_HELD;
        if self.settings().items
            && self.state.player(seat).is_some_and(earned)
            && let Some(&item) = Item::ALL.choose(rng)
        {
            self.emit(now, GameEvent::ItemEarned { seat, item });
        }
    }

    /// What the item does to its target's board or seat.
    fn effect(
        &self,
        user: SeatNo,
        item: Item,
        target: &Progress,
        now: Ms,
        rng: &mut impl Rng,
    ) -> Result<Option<GameEvent>, Refusal> {
        let board = self.state.board_of(target);
        let rearranged = |mut board: Board| {
            board.settle(self.settings().gravity);
            Some(self.rearrangement(target.board, Cause::Item, Some(user), &board).into())
        };
        Ok(match item {
            Item::Compass => None,
            Item::Shuffle => rearranged(self.rules.dealer.shuffle(board, rng)),
            Item::Bomb => {
                let mut bombed = board.clone();
                bombed.remove(self.best_move(target)?, self.settings().gravity);
                rearranged(bombed)
            }
            Item::Mirror => rearranged(mirrored(board)),
            Item::Obstacle => {
                let dealt = self.dealt().and_then(|(boards, _)| boards.get(target.board));
                let dealt = dealt.filter(|dealt| board.tile_count() + OBSTACLE_TILES <= dealt.tile_count());
                let models = obstacles(board, dealt.ok_or(Refusal::BoardFull)?, self.settings().has_words(), rng);
                rearranged(obstructed(board, models, rng))
            }
            Item::Fog => Some(GameEvent::Fogged { seat: target.seat, until_ms: now + FOG_MS }),
            Item::Freeze => Some(freeze(target, now)),
        })
    }

    fn aim(&self, user: &Progress, item: Item, target: Option<SeatNo>) -> Result<&Progress, Refusal> {
        let eligible = |player: &&Progress| match (player.seat == user.seat, player.sides_with(user)) {
            (false, true) => target == Some(player.seat),
            (is_own, _) => item.is_hostile() != is_own && target.is_none_or(|target| target == player.seat),
        };
        let leader =
            self.state.still_in().filter(eligible).min_by_key(|player| self.state.board_of(player).tile_count());
        leader.ok_or(Refusal::BadTarget)
    }
}

fn freeze(target: &Progress, now: Ms) -> GameEvent {
    let until_ms = now + FREEZE_MS;
    // Time spent frozen is not idle; where two freezes overlap, it is given back once.
    let added = until_ms - target.frozen_until_ms.max(now);
    GameEvent::Frozen { seat: target.seat, until_ms, idle_at_ms: target.idle_at_ms.map(|at| at + added) }
}

/// Reverses each row around its walls and stones, which stay.
fn mirrored(board: &Board) -> Board {
    let open: Vec<Pos> = board.positions().filter(|&pos| !board.cell(pos).is_some_and(Cell::is_solid)).collect();
    let swaps = open.chunk_by(|a, b| a.y == b.y).flat_map(|row| row.iter().zip(row.iter().rev()));
    board.with_tiles(swaps.filter_map(|(&from, &to)| Some(board.tile_at(from)?.at(to))))
}

/// Pairs of faces that are still on the board. A board of words has each pair once, so it gets cleared ones back.
fn obstacles(board: &Board, dealt: &Board, has_words: bool, rng: &mut impl Rng) -> Vec<Tile> {
    if !has_words {
        return board.tiles().sample(rng, OBSTACLE_TILES / 2).into_iter().flat_map(|tile| [tile, tile]).collect();
    }
    let mut cleared: Vec<Tile> =
        dealt.tiles().filter(|tile| board.tiles().all(|left| left.face != tile.face)).collect();
    cleared.sort_by_key(|tile| tile.face);
    cleared.as_chunks::<2>().0.sample(rng, OBSTACLE_TILES / 2).flatten().copied().collect()
}

/// Adds copies of `models` in random empty cells.
fn obstructed(board: &Board, models: Vec<Tile>, rng: &mut impl Rng) -> Board {
    let mut cells: Vec<Pos> = board.positions().filter(|&pos| board.cell(pos) == Some(Cell::Empty)).collect();
    cells.shuffle(rng);
    let ids = (board.unused_id().0..).map(TileId);
    let added = models
        .into_iter()
        .zip(cells)
        .zip(ids)
        .map(|((model, cell), id)| Tile { id, ..model.at(cell).with_special(None) });
    board.with_tiles(board.tiles().chain(added))
}
