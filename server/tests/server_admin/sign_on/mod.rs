//! Single sign-on, against a stand-in provider.

mod admission;
mod bans;
mod devices;
mod providers;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Database, Guest, Provider, Server, code_in, eventually};

/// A server that trusts a provider. Its settings are variables, so that one which it does not know is no error.
struct Site {
    server: Server,
    provider: Provider,
    log: Box<dyn Fn() -> String>,
}

impl Site {
    async fn open() -> Self {
        Self::with(Provider::start().await, &[], &[]).await
    }

    async fn for_members(admit: &str) -> Self {
        Self::with(Provider::start().await, &[("LIANLIANKAN_OIDC_ADMIT", admit)], &["--members-only"]).await
    }

    async fn with(provider: Provider, variables: &[(&str, &str)], flags: &[&str]) -> Self {
        let variables = [&provider.variables()[..], variables].concat();
        let (server, log) = Server::with_environment(Database::new().await, &variables, flags).await;
        Self { server, provider, log: Box::new(log) }
    }

    async fn sign_on(&self, claims: Value) -> Answer {
        self.provider.sign_on(&self.server, None, claims).await
    }

    async fn player(&self, subject: &str) -> Guest {
        guest_in(self.sign_on(json!({"sub": subject, "name": subject})).await)
    }

    async fn link(&self, guest: &Guest, subject: &str) -> Answer {
        self.provider.sign_on(&self.server, Some(guest), json!({"sub": subject})).await
    }

    async fn disconnect(&self, guest: &Guest) {
        self.server.delete(guest, "/players/me/account").await.expect(204);
    }

    async fn sign_on_invited(&self, subject: &str, link: &str) -> Answer {
        let mut body = self.provider.authorize(&self.server, json!({"sub": subject})).await;
        body["invitation"] = json!(code_in(link));
        self.server.call(Method::POST, "/sign-on", None, Some(body)).await
    }

    async fn count(&self, table: &str) -> i64 {
        self.server.database.number(&format!("SELECT COUNT(*) FROM {table}")).await
    }

    /// For what is logged before the answer is sent.
    #[track_caller]
    fn assert_logged(&self, words: &str) {
        assert!((self.log)().contains(words), "{words:?} is not in {}", (self.log)());
    }

    async fn until_logged(&self, words: &str) {
        eventually(words, async || (self.log)().contains(words)).await;
    }
}

#[track_caller]
fn guest_in(answer: Answer) -> Guest {
    Guest::of(&answer.ok())
}

/// Checks that it is a 403, and returns why.
#[track_caller]
fn refusal(answer: Answer) -> Value {
    let why = answer.body["sign_on"].clone();
    answer.problem(403, "forbidden");
    why
}
