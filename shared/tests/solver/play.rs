//! Whole games at a bot's pace. The `pace` example chooses the campaign's times with this, and the tests hold them.

use lianliankan_shared::board::{Layout, Physics};
use lianliankan_shared::bot::Strength;
use lianliankan_shared::deal::Dealer;
use lianliankan_shared::game::CLOCK_BONUS_MS;
use lianliankan_shared::level::Level;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

/// A game played to the end, with no hints and only free shuffles.
#[derive(Default)]
pub(crate) struct Run {
    pub(crate) time_ms: u32,
    /// A level is won if its time limit is above this.
    pub(crate) limit_needed_ms: u32,
}

pub(crate) fn runs(layout: &Layout, physics: Physics, strength: Strength, seed: u64) -> impl Iterator<Item = Run> {
    let dealer = Dealer::new(layout, physics).expect("the layout can be cleared");
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let (mut board, mut run, mut bonus_ms) = (dealer.deal(&mut rng), Run::default(), 0);
        while !board.is_cleared() {
            let Some(choice) = strength.choose(&board, physics, &mut rng) else {
                board = dealer.shuffle(&board, &mut rng);
                continue;
            };
            let clocks = choice.pair.iter().filter(|&&id| board.tile(id).is_some_and(|tile| tile.clock)).count();
            board.remove(choice.pair, physics.gravity);
            run.time_ms += choice.think_ms;
            run.limit_needed_ms = run.limit_needed_ms.max(run.time_ms.saturating_sub(bonus_ms));
            bonus_ms += Level::LINK_BONUS_MS + CLOCK_BONUS_MS as u32 * clocks as u32;
        }
        run
    })
}
