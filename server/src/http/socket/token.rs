//! The token that a socket joined with. It can go bad while the socket is open.

use std::future::pending;

use tokio::sync::watch;
use tokio::time::timeout;

use crate::features::players::devices::Credential;
use crate::http::app::App;
use crate::rooms::CloseCode;

pub(super) struct WatchedToken {
    app: App,
    token: String,
    changes: watch::Receiver<()>,
    is_in_doubt: bool,
}

impl WatchedToken {
    pub(super) fn new(app: &App, token: String) -> Self {
        Self { app: app.clone(), changes: app.devices.listen_for_change(&token), token, is_in_doubt: false }
    }

    pub(super) async fn look_up(&self) -> Result<Credential, CloseCode> {
        // Boxed, so that a socket does not carry the space for it all its life.
        let found = Box::pin(timeout(self.app.heartbeat, self.app.credential(&self.token))).await;
        Ok(found.or(Err(CloseCode::TryAgain))??)
    }

    /// Waits until there is something to [check](Self::check).
    pub(super) async fn may_have_changed(&mut self) {
        match self.changes.changed().await {
            Ok(()) => self.is_in_doubt = true,
            Err(_stopping) => pending().await,
        }
    }

    /// The database has the last word, since a suspension may have ended already. It is safe to cancel.
    pub(super) async fn check(&mut self) -> Result<(), CloseCode> {
        if self.is_in_doubt {
            self.look_up().await?;
            self.is_in_doubt = false;
        }
        Ok(())
    }
}
