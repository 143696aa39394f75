//! The rules of Lianliankan, with no I/O, clock or randomness of their own.

pub mod board;
pub mod bot;
pub mod deal;
pub mod level;
pub mod solver;
