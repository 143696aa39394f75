//! Every test of the server as a whole. They are one program, so that the shared support is compiled and linked once.

mod layers;
mod python_client;
mod server_admin;
mod server_api;
mod server_cluster;
mod server_contests;
mod server_hosting;
mod server_limits;
mod server_releases;
mod server_sets;
mod server_survival;
mod support;
mod upgrade;
