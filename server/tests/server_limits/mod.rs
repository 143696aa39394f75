//! The server, as a greedy, careless or hostile client sees it.

mod arbitrary;
mod connections;
mod costs;
mod feed;
mod neighbours;
mod rates;
mod returning;
mod sockets;
