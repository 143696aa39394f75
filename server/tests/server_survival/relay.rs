use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::io::{AsyncReadExt, AsyncWriteExt, copy};
use tokio::net::{TcpListener, TcpStream};

/// Relays connections to `port`. The first on which `trigger` is sent stays open, but carries nothing more.
/// Returns the relay's port, and whether that has happened.
pub(crate) async fn falling_silent_once(port: u16, trigger: &'static str) -> (u16, Arc<AtomicBool>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (relay_port, fell_silent) = (listener.local_addr().unwrap().port(), Arc::new(AtomicBool::new(false)));
    let flag = fell_silent.clone();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let server = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
            tokio::spawn(relay(client, server, trigger, flag.clone()));
        }
    });
    (relay_port, fell_silent)
}

async fn relay(mut client: TcpStream, mut server: TcpStream, trigger: &str, fell_silent: Arc<AtomicBool>) {
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) = (client.split(), server.split());
    let until_trigger = async {
        let mut buffer = [0; 8192];
        while let Ok(bytes @ 1..) = from_client.read(&mut buffer).await {
            let sent = &buffer[..bytes];
            if String::from_utf8_lossy(sent).contains(trigger) && !fell_silent.swap(true, Ordering::Relaxed) {
                return true;
            }
            let _ = to_server.write_all(sent).await;
        }
        false
    };
    let is_silenced = tokio::select! {
        is_silenced = until_trigger => is_silenced,
        _ = copy(&mut from_server, &mut to_client) => false,
    };
    if is_silenced {
        std::future::pending().await
    }
}
