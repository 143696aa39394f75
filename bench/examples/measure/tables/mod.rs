//! One module for each kind of table.

pub(crate) mod churn;
pub(crate) mod cluster;
pub(crate) mod contests;
pub(crate) mod deals;
pub(crate) mod door;
pub(crate) mod failover;
pub(crate) mod hall;
pub(crate) mod history;
pub(crate) mod homework;
pub(crate) mod lag;
pub(crate) mod leaderboard;
pub(crate) mod neighbour;
pub(crate) mod restart;
pub(crate) mod results;
pub(crate) mod server;
pub(crate) mod spectators;
pub(crate) mod storage;
pub(crate) mod sweep;
