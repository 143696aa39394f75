use lianliankan_shared::board::{Board, Face};
use lianliankan_shared::bot::{Choice, Strength};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::play::runs;
use crate::support::{board, every_physics};
use crate::{STILL, after, dealer, rectangle};

fn choices(strength: Strength, board: &Board) -> Vec<Choice> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..200).map(|_| strength.choose(board, STILL, &mut rng).unwrap()).collect()
}

fn mean_pause_ms(rows: &str) -> f64 {
    choices(Strength::Medium, &board(rows)).iter().map(|choice| f64::from(choice.think_ms)).sum::<f64>() / 200.0
}

#[test]
fn the_strengths_take_about_six_three_and_a_half_and_two_seconds_a_pair_on_medium() {
    for (&strength, target_ms) in Strength::ALL.iter().zip([6000, 3500, 2000]) {
        let total_ms: u32 = runs(&rectangle(12, 7), STILL, strength, 1).take(50).map(|run| run.time_ms).sum();
        let pair_ms = total_ms / (50 * 42);
        assert!(pair_ms.abs_diff(target_ms) < target_ms / 20, "{strength:?} takes {pair_ms} ms");
    }
}

#[test]
fn far_pairs_take_longer() {
    assert!(mean_pause_ms("a........a") > 1.25 * mean_pause_ms("aa........"));
}

#[test]
fn each_corner_takes_longer() {
    // All three paths are four cells long.
    let [straight, one_corner, two_corners] = ["a...a", "a.../...a", "a#a"].map(mean_pause_ms);
    assert!(one_corner > 1.1 * straight && two_corners > 1.1 * one_corner);
}

#[test]
fn the_same_pair_takes_longer_on_a_full_board() {
    // Only the two z link: the other tiles are in crossed squares, walled off from each other.
    let crowded = "ab#cd#ef#gh#ij#kl#mn#op#zz/ba#dc#fe#hg#ji#lk#nm#po#..";
    assert!(mean_pause_ms(crowded) > 1.25 * mean_pause_ms("zz"));
}

#[test]
fn near_straight_pairs_are_mostly_but_not_always_noticed_first() {
    let board = board("aa.....b/b.......");
    let is_near = |choice: &&Choice| board.tile(choice.pair[0]).unwrap().face == Face(10);
    assert!((150..200).contains(&choices(Strength::Medium, &board).iter().filter(is_near).count()));
}

#[test]
fn pauses_vary() {
    let pauses = || choices(Strength::Hard, &board("aa")).into_iter().map(|choice| choice.think_ms);
    assert!(pauses().max().unwrap() > 2 * pauses().min().unwrap());
}

#[test]
fn the_hardest_pair_takes_no_more_than_half_the_idle_limit() {
    let far_apart = board(&format!("a{0}/{1}{0}a", ".".repeat(31), (".".repeat(32) + "/").repeat(30)));
    assert!(choices(Strength::Easy, &far_apart).iter().all(|choice| choice.think_ms <= 15_000));
}

#[test]
fn a_bot_makes_legal_moves_until_none_is_left() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for physics in every_physics() {
        let mut board = dealer(8, 6, physics).deal(&mut rng);
        while let Some(choice) = Strength::Hard.choose(&board, physics, &mut rng) {
            board = after(&board, choice.pair, physics);
        }
        assert_eq!(board.links(physics.edge_paths).next(), None);
    }
}
