//! Whether a site is for members only. The database remembers it, so that a forgotten flag cannot open the site.

use crate::store::{Result, Store};

const SETTING: &str = "members_only";

/// For a server that starts. `asked` is its flag, if the operator gave one.
pub(crate) async fn settle(store: &Store, asked: Option<bool>) -> Result<bool> {
    let was_closed = store.site_setting(SETTING).await?.is_some_and(|value| value != "false");
    let is_closed = asked.unwrap_or(was_closed);
    if is_closed != was_closed {
        store.save_site_setting(SETTING, &is_closed.to_string()).await?;
    }
    match (was_closed, asked) {
        (true, None) => tracing::info!("this site stays for members only; --members-only=false would open it"),
        (true, Some(false)) => tracing::warn!("this site was for members only, and is now open to everyone"),
        (false, Some(true)) => tracing::info!("this site is now for members only; its players so far are members"),
        _ => {}
    }
    Ok(is_closed)
}
