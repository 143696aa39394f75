//! Pupils play at random while servers are killed, and the report is compared with what the pupils did.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::super::Contest;
use super::super::cluster::three_nodes;
use crate::support::Server;

const BOARDS: usize = 8;

#[derive(Default)]
struct Reckoning {
    learnt: BTreeSet<String>,
    missed: BTreeSet<String>,
    mistakes: usize,
    boards: usize,
}

/// Every `boards_a_crash` boards, one of `nodes` is killed in the middle of a board, and one just after it.
async fn play(nodes: &mut [Server], boards_a_crash: usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let homework = Contest::homework(&nodes[0], 6 * BOARDS + 1).await;
    let pupils = homework.admit(&nodes[0], ["Ada", "Bob"]).await;
    let mut expected: [Reckoning; 2] = Default::default();
    for number in 0..BOARDS {
        let (who, [node, other]) = (rng.random_range(0..2), [(); 2].map(|()| rng.random_range(..nodes.len())));
        let (pupil, expected, crashes) = (&pupils[who], &mut expected[who], number % boards_a_crash == 0);
        let room = homework.board_room(&nodes[node], pupil).await;
        let mut board = homework.board(&nodes[other], pupil).await;
        let (words, mut missed) = (board.words(), BTreeSet::new());
        for _ in 0..rng.random_range(0..3) {
            let first = rng.random_range(..words.len());
            let [a, b] = [first, first + 1].map(|index| &words[index % words.len()]);
            board.confuse(a, &b.replace("word", "meaning")).await;
            missed.extend([a.clone(), b.clone()]);
            expected.mistakes += 1;
        }
        nodes[node].database.journaled(&room, &board.link().await).await;
        if crashes {
            nodes[node].restart("KILL").await;
            board = homework.board(&nodes[other], pupil).await;
        }
        while board.board().tile_count() > 2 {
            board.link().await;
        }
        let last = &words[usize::from(board.board().tiles().next().unwrap().face.0)];
        board.clear().await;
        if crashes {
            nodes[other].restart("KILL").await;
        }
        let is_learnt = |word: &&String| !(missed.contains(*word) || (*word == last && expected.missed.contains(last)));
        expected.learnt.extend(words.iter().filter(is_learnt).cloned());
        expected.missed.extend(missed);
        expected.boards += 1;
    }
    assert!(expected.iter().all(|pupil| pupil.mistakes > 0));
    for node in nodes {
        let report = homework.report(node).await;
        for (row, pupil) in report["players"].as_array().unwrap().iter().zip(&expected) {
            assert_eq!(
                json!([row["learnt"], row["mistakes"], row["boards"]]),
                json!([pupil.learnt.len(), pupil.mistakes, pupil.boards])
            );
        }
    }
}

#[tokio::test]
async fn one_server_loses_no_board_and_counts_none_twice() {
    play(&mut [Server::start().await], 2).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_cluster_loses_no_board_and_counts_none_twice() {
    let (mut nodes, _postgres, _nats) = three_nodes().await;
    play(&mut nodes, 4).await;
}
