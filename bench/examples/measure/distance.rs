//! A database on another machine.

use std::time::Duration;

use anyhow::Result;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

/// Returns a port that leads to `port`, as a network would between two machines. Timers round `distance` up by
/// about a millisecond.
pub(crate) async fn delay(port: u16, distance: Duration) -> Result<u16> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let own_port = listener.local_addr()?.port();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(relay(client, port, distance));
        }
    });
    Ok(own_port)
}

async fn relay(mut client: TcpStream, port: u16, distance: Duration) -> Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", port)).await?;
    client.set_nodelay(true).and(server.set_nodelay(true))?;
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) = (client.split(), server.split());
    let queries = async {
        let mut buffer = vec![0; 1 << 18];
        while let bytes @ 1.. = from_client.read(&mut buffer).await? {
            sleep(distance).await;
            to_server.write_all(&buffer[..bytes]).await?;
        }
        Ok(())
    };
    tokio::select! {
        ended = queries => ended,
        _ = copy(&mut from_server, &mut to_client) => Ok(()),
    }
}
