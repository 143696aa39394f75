//! Boards, links, gravity and deals.

mod deal;
mod gravity;
mod layout;
mod link;
mod plain_board;
mod reference;
mod specials;
mod support;
