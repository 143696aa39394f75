//! Admins, and the members whom they invite.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Answer, Guest, Server, in_time};

impl Server {
    /// Runs a subcommand beside the server, and returns what it printed.
    pub(crate) async fn subcommand(&self, arguments: &[&str]) -> String {
        let mut command = Self::command_of(&self.program, &self.database);
        let output = in_time("a subcommand", command.args(arguments).output()).await.unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    /// A new player called Root, by a link from the command line.
    pub(crate) async fn admin(&self) -> Guest {
        self.member("Root", &self.subcommand(&["admin-link"]).await).await
    }

    pub(crate) async fn act(&self, admin: &Guest, act: Value) -> Answer {
        self.post(admin, "/console/acts", act).await
    }

    /// An act that takes only an id.
    pub(crate) async fn act_on(&self, admin: &Guest, kind: &str, id: &str) -> Answer {
        self.act(admin, json!({"type": kind, "id": id})).await
    }

    /// `link` may be a code alone.
    pub(crate) async fn accept_invitation(&self, name: &str, link: &str) -> Answer {
        self.call(Method::POST, "/players", None, Some(json!({"name": name, "invitation": code_in(link)}))).await
    }

    pub(crate) async fn member(&self, name: &str, link: &str) -> Guest {
        Guest::of(&self.accept_invitation(name, link).await.expect(201))
    }

    /// Every operation in the OpenAPI document, with made-up values in its path.
    pub(crate) async fn operations(&self) -> Vec<(Method, String)> {
        let document = self.get("/openapi.json").await.ok();
        let parameter = regex::Regex::new(r"\{\w+\}").unwrap();
        let mut operations = Vec::new();
        for (path, methods) in document["paths"].as_object().unwrap() {
            let path = parameter.replace_all(path.strip_prefix("/api/v1").unwrap(), "CCCCCC");
            let methods = methods.as_object().unwrap().keys();
            operations.extend(methods.map(|method| (method.to_uppercase().parse().unwrap(), path.to_string())));
        }
        operations
    }
}

pub(crate) fn code_in(link: &str) -> &str {
    link.rsplit('=').next().unwrap()
}
