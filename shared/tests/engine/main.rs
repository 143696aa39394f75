//! Boards, links, gravity and deals.

mod deal;
mod gravity;
mod layout;
mod link;
mod reference;
mod support;
