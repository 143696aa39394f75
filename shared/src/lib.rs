//! The rules of Lianliankan, with no I/O, clock or randomness of their own.

pub mod board;
pub mod deal;
