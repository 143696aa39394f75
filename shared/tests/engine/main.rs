//! Boards, links, gravity and deals.

mod gravity;
mod layout;
mod link;
mod reference;
mod support;
