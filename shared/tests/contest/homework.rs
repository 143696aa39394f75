//! Homework under random play. The server crashes, results arrive late and twice, and the due date moves.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lianliankan_shared::Ms;
use lianliankan_shared::board::Tile;
use lianliankan_shared::contest::{Action, Contest, ContestRequest, ContestState, Inputs, Report};
use lianliankan_shared::game::{Deal, GameEvent, TimedEvent};
use lianliankan_shared::room::{GameRecord, Need, Room, RoomPolicy, SavedRoom, Timing};
use lianliankan_shared::set::{ClassStudy, Content, Deck, SetKind, SetPair, SetVersion};
use lianliankan_shared::settings::Rules;
use lianliankan_shared::wire::Command;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use uuid::Uuid;

use crate::world::{person, through_json};

const WORDS: u32 = 14;
const PUPILS: u128 = 3;
const TEACHER: u128 = 99;

struct Class {
    contest: Contest,
    deck: Deck,
    /// Each pupil's room, and what the disk has of it.
    rooms: BTreeMap<Uuid, (Room, SavedRoom, Vec<TimedEvent>)>,
    reports: Vec<Report>,
    /// Every board that was finished before the due date of the time.
    in_time: Vec<GameRecord>,
    now: Ms,
    rng: ChaCha8Rng,
}

impl Class {
    fn new(seed: u64) -> Self {
        let request = json!({"name": "", "format": "homework", "set": Uuid::nil(), "due_at": "1970-01-01T00:05:00Z"});
        let mut request: ContestRequest = serde_json::from_value(request).unwrap();
        let kind = SetKind::Words;
        request.set_version =
            Some(SetVersion { id: Uuid::nil(), kind, total: WORDS, has_images: false, approved: false, seed: 0 });
        let state = ContestState::new(
            Uuid::nil(),
            "C".into(),
            request.resolve(0).unwrap(),
            person(TEACHER),
            request.set_for(0),
        );
        let pair = |n| SetPair { a: Content::Text(format!("a{n}")), b: Some(Content::Text(format!("b{n}"))) };
        let (deck, rng) = (Deck::new((0..WORDS).map(pair).collect()), ChaCha8Rng::seed_from_u64(seed));
        let mut class = Self {
            contest: Contest::new(state),
            deck,
            rooms: BTreeMap::new(),
            reports: Vec::new(),
            in_time: Vec::new(),
            now: 0,
            rng,
        };
        (0..PUPILS).for_each(|pupil| class.step(pupil, Action::Join));
        class
    }

    fn step(&mut self, by: u128, action: Action) {
        let mut reports = through_json(&self.reports);
        reports.append(&mut self.reports);
        let inputs = Inputs { reports, actions: vec![(person(by), action)], ..Inputs::default() };
        assert_eq!(self.contest.step(&inputs, self.now, 0).answers, [Ok(())]);
        for pupils in self.contest.rooms_wanted() {
            let (pupil, state) = (pupils[0].id, &self.contest.state);
            let rules = Rules::new(state.plan.settings.clone()).unwrap().in_contest(state.current_round());
            let room = Room::new(Arc::new(rules), Timing::default(), RoomPolicy::CONTEST, pupils, self.now);
            let saved = room.save(self.now);
            assert!(self.rooms.insert(pupil, (room, saved, Vec::new())).is_none(), "a board was abandoned");
            self.contest.seat(pupil, String::new());
        }
    }

    fn tick(&mut self) {
        self.now += self.rng.random_range(1..2_000);
        let pupil = self.rng.random_range(0..PUPILS);
        match self.rng.random_range(0..200) {
            0..4 => self.crash(),
            4 => self.step(TEACHER, Action::SetDue(self.now + 200_000)),
            5 if self.rng.random_bool(0.3) => self.step(TEACHER, Action::End),
            6..30 => self.step(pupil, Action::OpenBoard { lost: None }),
            _ => self.play(Uuid::from_u128(pupil)),
        }
    }

    fn play(&mut self, pupil: Uuid) {
        let Self { contest, deck, now, rng, .. } = self;
        let Some((room, saved, journal)) = self.rooms.get_mut(&pupil) else { return };
        room.connect(person(pupil.as_u128()), *now);
        if let Some(board) = room.snapshot(Some(0), *now).own_board() {
            let [a, b] = [(); 2].map(|()| board.tiles().choose(rng).unwrap().id);
            let command = match (rng.random_range(0..100), board.links(true).choose(rng)) {
                (0..80, Some([a, b])) => Command::Link { a, b },
                (80..85, _) => Command::Hint,
                (85, _) => Command::Resign,
                (86, _) => Command::Undo,
                _ => Command::Link { a, b },
            };
            let _ = room.command(Some(0), &command, None, *now, rng);
        }
        match room.take_need(*now) {
            Some(Need::Deal(rules)) => {
                let set = contest.entrants[&pupil].study.next_board(deck, rules.settings.face_count(), rng);
                let board = rules.deal(&set.faces, rng);
                room.start(Deal { game_id: Uuid::from_u128(rng.random()), board, known: false, set }, *now, rng);
            }
            Some(Need::Commit(record)) => {
                self.reports.extend(Report::all_of(&record, *now));
                self.in_time.extend(Some(*record).filter(|_| Some(*now) < contest.state.ends_at()));
                self.rooms.remove(&pupil);
            }
            None if rng.random_bool(0.5) => {
                (*saved, *journal) = (room.save(*now), room.game().unwrap().journal().to_vec())
            }
            None => {}
        }
    }

    fn crash(&mut self) {
        for (room, saved, journal) in self.rooms.values_mut() {
            *room = Room::restore(through_json(saved), journal.clone(), 0, Timing::default(), self.now).unwrap();
        }
        self.contest.state = through_json(&self.contest.state);
        self.contest.state.organiser = Some(person(TEACHER));
        self.contest.entrants = through_json(&self.contest.entrants);
    }
}

/// The rules as the manual gives them, for one pupil.
#[derive(Default)]
struct Reckoning {
    learnt: BTreeSet<u32>,
    troubled: BTreeSet<u32>,
    dealt: Vec<u32>,
    confusions: BTreeMap<(u32, u32), u32>,
    boards: u32,
    free_pairs_refused: u32,
}

impl Reckoning {
    fn add(&mut self, record: &GameRecord) {
        let GameEvent::Started { boards, set, .. } = &record.events[0].event else { panic!("no start") };
        let pair_of = |tile: Option<Tile>| set.face_indexes[usize::from(tile.unwrap().face.0)];
        let mut left = set.face_indexes.len();
        let mut spoilt = BTreeSet::new();
        for timed in &record.events {
            match &timed.event {
                GameEvent::Mistake { a, b, .. } => {
                    let [a, b] = [a, b].map(|face| set.face_indexes[usize::from(face.0)]);
                    spoilt.extend([a, b]);
                    *self.confusions.entry((a, b)).or_default() += 1;
                }
                GameEvent::HintUsed { pair, .. } => drop(spoilt.insert(pair_of(boards[0].tile(pair.unwrap()[0])))),
                GameEvent::Removed(link) => {
                    let pair = pair_of(boards[0].tile(link.a));
                    left -= 1;
                    if left == 0 && self.troubled.contains(&pair) {
                        self.free_pairs_refused += 1;
                    } else if !spoilt.contains(&pair) {
                        self.learnt.insert(pair);
                    }
                }
                _ => {}
            }
        }
        self.troubled.extend(spoilt);
        self.dealt.extend(&set.face_indexes);
        self.boards += 1;
    }
}

#[test]
fn every_board_that_is_in_time_counts_once_and_no_other_does() {
    let (mut done, mut unfinished, mut free_pairs_refused) = (0, 0, 0);
    for seed in 0..60 {
        let mut class = Class::new(seed);
        (0..500).for_each(|_| class.tick());
        class.step(TEACHER, Action::End);
        for (pupil, entrant) in &class.contest.entrants {
            let mut expected = Reckoning::default();
            for record in &class.in_time {
                if record.standings[0].player.as_ref().unwrap().id == *pupil && expected.learnt.len() < WORDS as usize {
                    expected.add(record);
                }
            }
            let (study, sums) = (&entrant.study, ClassStudy::of([&*entrant.study], WORDS));
            assert_eq!((&study.learnt, study.boards), (&expected.learnt, expected.boards), "seed {seed}");
            assert_eq!(study.mistakes, expected.confusions.values().sum::<u32>(), "seed {seed}");
            let confusions = sums.confusions.iter().map(|confusion| ((confusion.a, confusion.b), confusion.count));
            assert_eq!(BTreeMap::from_iter(confusions), expected.confusions, "seed {seed}");
            for pair in sums.pairs {
                assert_eq!(pair.dealt as usize, expected.dealt.iter().filter(|&&dealt| dealt == pair.index).count());
            }
            *if class.contest.state.is_done(study) { &mut done } else { &mut unfinished } += 1;
            free_pairs_refused += expected.free_pairs_refused;
        }
    }
    assert!(done > 10 && unfinished > 10 && free_pairs_refused > 10, "{done} {unfinished} {free_pairs_refused}");
}
