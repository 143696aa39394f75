//! What the parts of a move cost, on `large` boards from which random play has taken half the tiles.
//!
//! `cargo bench -p lianliankan-bench --bench engine`

#[path = "../../shared/tests/engine/reference/mod.rs"]
mod reference;

use std::sync::Arc;
use std::time::Duration;

use criterion::{BatchSize, Criterion};
use lianliankan_shared::board::{Board, Gravity, Pair, Pos};
use lianliankan_shared::game::{Deal, Game};
use lianliankan_shared::settings::{Mode, Rules, SettingsRequest, Size};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use uuid::Uuid;

/// Too many for the branch predictor to learn.
const BOARDS: usize = 256;
const GRAVITIES: [Gravity; 4] = [Gravity::None, Gravity::Down, Gravity::Left, Gravity::Inward];

fn main() {
    let criterion = Criterion::default().warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(2));
    let mut criterion = criterion.configure_from_args();
    link_checks(&mut criterion);
    GRAVITIES.into_iter().for_each(|gravity| moves(&mut criterion, gravity));
    criterion.final_summary();
}

/// On every pair of equal faces, linked or not. All but `joins` also choose the best path.
fn link_checks(criterion: &mut Criterion) {
    let positions = mid_game(&rules(Gravity::None));
    let checks: Vec<_> =
        positions.iter().flat_map(|(board, _)| equal_faces(board).map(move |(a, b)| (board, a, b))).collect();
    each(criterion, "link/joins", &checks, |&(board, a, b)| board.joins(a, b, true));
    each(criterion, "link/path", &checks, |&(board, a, b)| board.path(a, b, true));
    each(criterion, "link/scan", &checks, |&(board, a, b)| reference::scan::best(board, a, b, true));
    each(criterion, "link/graph", &checks, |&(board, a, b)| reference::graph::best(board, a, b, true));
}

fn moves(criterion: &mut Criterion, gravity: Gravity) {
    let (rules, mut rng) = (rules(gravity), ChaCha8Rng::seed_from_u64(0));
    let positions = mid_game(&rules);
    let mut next = positions.iter().cycle().cloned();
    let batch = BatchSize::NumIterations(BOARDS as u64);

    criterion.bench_function(&format!("remove and settle/{gravity:?}"), |bencher| {
        bencher.iter_batched_ref(|| next.next().unwrap(), |(board, pair)| board.remove(*pair, gravity), batch);
    });
    each(criterion, &format!("dead-board check/{gravity:?}"), &positions, |(board, _)| board.is_dead(true));
    criterion.bench_function(&format!("whole move/{gravity:?}"), |bencher| {
        let start = || {
            let (board, pair) = next.next().unwrap();
            let deal = Deal::new(Uuid::nil(), board, false);
            (Game::start(rules.clone(), vec![0, 1], Vec::new(), deal, &mut rand::rng()), pair)
        };
        bencher.iter_batched_ref(start, |(game, pair)| game.link(0, *pair, 0, &mut rng).unwrap(), batch);
    });
    criterion.bench_function(&format!("deal/{gravity:?}"), |bencher| bencher.iter(|| rules.dealer.deal(&mut rng)));
}

/// Times `work` on one input after another.
fn each<I, O>(criterion: &mut Criterion, name: &str, inputs: &[I], work: impl Fn(&I) -> O) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| bencher.iter(|| inputs.next().map(&work)));
}

fn rules(gravity: Gravity) -> Arc<Rules> {
    let mut request = SettingsRequest::new(Mode::Duel);
    (request.size, request.gravity) = (Some(Size::Large), Some(gravity));
    Arc::new(Rules::new(request.resolve(None).unwrap()).unwrap())
}

/// Boards, each with one of its links.
fn mid_game(rules: &Rules) -> Vec<(Board, Pair)> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut play_half = || {
        let mut board = rules.dealer.deal(&mut rng);
        loop {
            let pair = board.links(true).choose(&mut rng)?;
            if board.tile_count() <= rules.dealer.tile_count() / 2 {
                return Some((board, pair));
            }
            board.remove(pair, rules.settings.gravity);
        }
    };
    std::iter::repeat_with(&mut play_half).flatten().take(BOARDS).collect()
}

fn equal_faces(board: &Board) -> impl Iterator<Item = (Pos, Pos)> {
    board
        .tiles()
        .flat_map(|a| board.tiles().filter(move |b| a.face == b.face && a.id < b.id).map(move |b| (a.pos(), b.pos())))
}
