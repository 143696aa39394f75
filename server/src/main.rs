//! The Lianliankan server. Each folder is a layer, and imports only from those after it:
//! `cli`, `http`, `features`, `cluster`, `rooms`, `store`, `base`.

mod base;
mod cli;
mod cluster;
mod features;
mod http;
mod rooms;
mod store;

/// With glibc's, a tenth of a move's time goes to allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> anyhow::Result<()> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().max_blocking_threads(base::MAX_THREADS).enable_all().build()?;
    runtime.block_on(cli::run())
}
