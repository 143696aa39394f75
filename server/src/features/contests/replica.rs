//! One node's copy of a contest, and the only way in which a contest changes.

use std::sync::Arc;

use lianliankan_shared::contest::{Contest, Inputs, Outputs, Scoreboard};
use lianliankan_shared::settings::Rules;
use uuid::Uuid;

use super::{ContestError, unix_now};
use crate::base::{Address, CostAccount, RoomCode, RoomSpace};
use crate::rooms::costs::{deal_pool, room_bytes};
use crate::rooms::{NewRoom, Rooms};
use crate::store::{ContestHead, FeedItem, Transaction};

pub(super) struct Replica {
    rooms: Rooms,
    code: RoomCode,
    /// The version of `scoreboard`, which always shows a committed state.
    version: i64,
    pub(super) scoreboard: Arc<Scoreboard>,
    rules: Option<Arc<Rules>>,
    /// Where the contest is run from: the address that pays for its rooms and deals.
    address: Option<Address>,
}

impl Replica {
    pub(super) async fn load(rooms: Rooms, code: RoomCode) -> Result<Self, ContestError> {
        let (contest, version) = read(&mut rooms.node.store.begin_read().await?, code, None).await?;
        Ok(Self {
            rooms,
            code,
            version,
            scoreboard: Arc::new(Scoreboard::new(contest, None)),
            rules: None,
            address: None,
        })
    }

    /// The organiser's address pays. Until this node has heard from the organiser, that of the first player does.
    pub(super) fn note_visitor(&mut self, player: Uuid, address: Address) {
        if self.address.is_none() || self.scoreboard.contest.state.is_organiser(player) {
            self.address = Some(address);
        }
    }

    /// Catches up with the database, and steps the contest. With no inputs, it only counts the results that wait.
    pub(super) async fn step(&mut self, inputs: Option<Inputs>) -> Result<Outputs, ContestError> {
        let head = self.rooms.node.store.contest_head(self.code).await?.ok_or(ContestError::Missing)?;
        if head.has_reports {
            return self.commit(inputs.unwrap_or_default()).await;
        }
        if !self.is_current(&head) {
            let mut tx = self.rooms.node.store.begin_read().await?;
            let (contest, version) = read(&mut tx, self.code, Some(self)).await?;
            self.adopt(contest, version);
        }
        let Some(mut inputs) = inputs else { return Ok(Outputs::default()) };
        // Most steps change nothing, and so need no lock.
        let (trial, outputs, _) = self.step_within_means(&self.scoreboard.contest, &mut inputs);
        if trial == self.scoreboard.contest { Ok(outputs) } else { self.commit(inputs).await }
    }

    /// The results that it counts, their points and the rooms that it opens are all in one transaction.
    async fn commit(&mut self, mut inputs: Inputs) -> Result<Outputs, ContestError> {
        let rules = self.rules().await?;
        let mut tx = self.rooms.node.store.begin_write().await?;
        tx.lock_contest(self.code).await?;
        let (before, version) = read(&mut tx, self.code, Some(self)).await?;
        inputs.reports = tx.take_reports(before.state.id).await?;
        let ((mut contest, outputs, spaces), version) = (self.step_within_means(&before, &mut inputs), version + 1);
        let new_rooms = self.open_rooms(&mut tx, &mut contest, &rules, spaces).await?;
        tx.save_entrants(&before, &contest, version).await?;
        tx.save_contest(&contest, version).await?;
        if contest.state.plan.public && contest.state.phase != before.state.phase {
            tx.announce(FeedItem::Contest { id: contest.state.id });
        }
        tx.commit().await?;
        self.rooms.serve_all(new_rooms);
        self.adopt(contest, version);
        Ok(outputs)
    }

    /// Also returns the space for the rooms that the step wants. If there is none, the step is taken without new rooms.
    fn step_within_means(&self, before: &Contest, inputs: &mut Inputs) -> (Contest, Outputs, Vec<RoomSpace>) {
        let mut contest = before.clone();
        let outputs = contest.step(inputs, unix_now(), self.rooms.node.timing.countdown_ms);
        match self.account().reserve_rooms(contest.rooms_wanted().len(), room_bytes(&contest.state.plan.settings)) {
            None if !inputs.is_busy => {
                inputs.is_busy = true;
                self.step_within_means(before, inputs)
            }
            spaces => (contest, outputs, spaces.unwrap_or_default()),
        }
    }

    fn account(&self) -> CostAccount {
        self.rooms.node.players.contest_account(self.address, self.scoreboard.info.id)
    }

    async fn open_rooms(
        &self,
        tx: &mut Transaction,
        contest: &mut Contest,
        rules: &Rules,
        spaces: Vec<RoomSpace>,
    ) -> Result<Vec<NewRoom>, ContestError> {
        if spaces.is_empty() {
            return Ok(Vec::new());
        }
        let rules = Arc::new(rules.in_contest(contest.state.current_round()));
        let new_rooms = self.rooms.create_all(tx, rules, contest.rooms_wanted(), spaces).await?;
        for NewRoom { ownership, room, .. } in &new_rooms {
            room.state().seats.iter().for_each(|seat| contest.seat(seat.player.id, ownership.code.to_string()));
        }
        Ok(new_rooms)
    }

    /// A hard shape takes a search, so it is done once, and not under a lock.
    async fn rules(&mut self) -> Result<Arc<Rules>, ContestError> {
        if let Some(rules) = &self.rules {
            return Ok(rules.clone());
        }
        let settings = &self.scoreboard.info.plan.settings;
        let rules = self.account().work(deal_pool(settings), || Rules::new(settings.clone())).await;
        let rules = rules.inspect_err(|error| tracing::error!(%error)).or(Err(ContestError::Unavailable))?;
        Ok(self.rules.insert(Arc::new(rules)).clone())
    }

    fn is_current(&self, head: &ContestHead) -> bool {
        let Contest { state, entrants, .. } = &self.scoreboard.contest;
        (head.version, &head.state, head.entrants) == (self.version, state, entrants.len())
            && entrants.iter().filter(|(_, entrant)| entrant.suspended).map(|(id, _)| id).eq(&head.suspended)
    }

    fn adopt(&mut self, contest: Contest, version: i64) {
        (self.scoreboard, self.version) = (Arc::new(Scoreboard::new(contest, Some(&self.scoreboard))), version);
    }
}

/// The contest and its version. Of its players, it reads only those that have changed since `known`.
async fn read(tx: &mut Transaction, code: RoomCode, known: Option<&Replica>) -> Result<(Contest, i64), ContestError> {
    let head = tx.contest_head(code).await?.ok_or(ContestError::Missing)?;
    let mut contest = Contest::new(head.state);
    if let Some(known) = known {
        // The known contest has expired, and a new contest has been given the same code.
        if known.scoreboard.contest.state.id != contest.state.id {
            return Err(ContestError::Missing);
        }
        contest.entrants.clone_from(&known.scoreboard.contest.entrants);
        contest.entrants.extend(tx.entrants_since(contest.state.id, known.version).await?);
    }
    if contest.entrants.len() != head.entrants {
        contest.entrants = tx.entrants_since(contest.state.id, 0).await?.into_iter().collect();
    }
    contest.entrants.iter_mut().for_each(|(id, entrant)| entrant.suspended = head.suspended.contains(id));
    Ok((contest, head.version))
}
