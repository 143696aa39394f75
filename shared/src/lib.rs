//! The rules of Lianliankan, with no I/O, clock or randomness of their own.
//!
//! Each layer uses only those before it: a [`board`] and a tile [`set`]; their [`deal`], [`solver`] and [`bot`]; [`level`] and
//! [`settings`]; one [`game`] and its [`review`]; the [`wire`] protocol; the [`room`] in which games are played; and a
//! [`contest`] of many rooms.

pub mod board;
pub mod bot;
pub mod contest;
pub mod deal;
pub mod game;
pub mod level;
mod refusal;
pub mod review;
pub mod room;
pub mod set;
pub mod settings;
pub mod solver;
pub mod typed;
pub mod wire;

pub use refusal::Refusal;

/// A duration, or an instant on a clock that the caller keeps, in milliseconds.
pub type Ms = u64;

/// A seat's number in its room, from 0.
pub type SeatNo = u8;

/// A side in a game of teams, from 0.
pub type TeamNo = u8;
