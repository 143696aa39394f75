//! A site is not left without an admin by accident.

use crate::support::Server;

#[tokio::test]
async fn of_admins_who_erase_themselves_the_last_is_refused() {
    let server = Server::start().await;
    let (ada, bob, suspended) = (server.admin().await, server.admin().await, server.admin().await);
    server.subcommand(&["suspend-player", &suspended.id]).await;
    let (adas, bobs) = tokio::join!(server.delete(&ada, "/players/me"), server.delete(&bob, "/players/me"));
    let (last, refused, erased) = if adas.status == 204 { (bob, bobs, adas) } else { (ada, adas, bobs) };
    erased.expect(204);
    refused.problem(409, "last_admin");
    server.get_as(&last, "/console").await.ok();

    server.subcommand(&["dismiss-admin", &last.id]).await;
    server.delete(&last, "/players/me").await.expect(204);
}
