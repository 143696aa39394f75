//! The `database` service's command on a real PostgreSQL, with stand-ins for the two helpers of the postgres image.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use super::{CLUSTER, SINGLE, mount, resolved};
use crate::server_hosting::{sh, with_url};
use crate::support::{Database, Server, eventually, spare_port};

const SOCKET_MOUNT: &str = "/run/postgresql";
/// Earlier releases used it when `POSTGRES_PASSWORD` was not set.
const KNOWN_PASSWORD: &str = "lianliankan";

/// One project's volumes, and the port of its database.
struct Volumes {
    folder: TempDir,
    port: u16,
}

/// A running `database` service, and the settings of the `game` service beside it.
struct Running<'a> {
    volumes: &'a Volumes,
    services: Value,
    process: Child,
}

impl Volumes {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let image = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server_hosting/compose/image");
        // PostgreSQL refuses to run as root.
        sh(folder.path(), &format!("cp {image:?}/* .; mkdir socket; [ $(id -u) != 0 ] || chown -R postgres .")).await;
        Self { folder, port: spare_port() }
    }

    async fn up(&self, file: &str, settings: &str) -> Running<'_> {
        self.start(resolved(file, settings).await["services"].take()).await
    }

    /// As the compose file of an earlier release started it: with the image's own command.
    async fn up_as_before(&self, password: &str) -> Running<'_> {
        let url = "postgres://lianliankan@database/lianliankan";
        self.start(json!({
            "database": {"environment": {"POSTGRES_USER": "lianliankan", "POSTGRES_PASSWORD": password}},
            "game": {"environment": {"LIANLIANKAN_DATABASE_URL": url, "PGPASSWORD": password}},
        }))
        .await
    }

    async fn start(&self, services: Value) -> Running<'_> {
        let service = &services["database"];
        let of_image = json!(["sh", "-ec", "docker-ensure-initdb.sh; exec postgres"]);
        let command = if service["command"].is_null() { &of_image } else { &service["command"] };
        let process = self.command(command).envs(environment(service)).stdout(Stdio::null()).spawn().unwrap();
        let mut running = Running { volumes: self, services, process };
        let before = json!(["CMD", "pg_isready", "--host=127.0.0.1"]);
        let check = running.services["database"].pointer("/healthcheck/test").unwrap_or(&before);
        let check = json!(check.as_array().unwrap()[1..]);
        eventually("the health check to pass", async || {
            assert!(running.process.try_wait().unwrap().is_none(), "the database stopped");
            Command::from(self.command(&check)).output().await.unwrap().status.success()
        })
        .await;
        running
    }

    /// A command in the database's container.
    fn command(&self, words: &Value) -> std::process::Command {
        use std::os::unix::process::CommandExt;

        let folder = self.folder.path();
        // Debian keeps the server's programs off PATH.
        let debians =
            fs::read_dir("/usr/lib/postgresql").into_iter().flatten().map(|it| it.unwrap().path().join("bin"));
        let path = std::env::var_os("PATH").unwrap();
        let path = std::env::split_paths(&path).chain(debians).chain([folder.into()]);
        let mut words = words.as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let mut command = std::process::Command::new(words.next().unwrap());
        command.args(words).current_dir(folder).uid(folder.metadata().unwrap().uid());
        command.env("PATH", std::env::join_paths(path).unwrap()).env("PGPORT", self.port.to_string());
        command.env("PGDATA", folder.join("data")).env("SOCKET_FOLDER", folder.join("socket"));
        command
    }
}

impl Running<'_> {
    /// The game's URL and environment, with this machine's addresses in place of the containers'.
    async fn game(&self) -> Server {
        let (game, port) = (&self.services["game"], self.volumes.port.to_string());
        let mut url =
            game["environment"]["LIANLIANKAN_DATABASE_URL"].as_str().unwrap().replace("@database/", "@127.0.0.1/");
        if let Some(socket) = mount(game, SOCKET_MOUNT) {
            assert_eq!(socket["source"], mount(&self.services["database"], SOCKET_MOUNT).unwrap()["source"]);
            url = url.replace(SOCKET_MOUNT, self.volumes.folder.path().join("socket").to_str().unwrap());
        }
        let mut variables: Vec<_> = environment(game).filter(|(name, _)| name.starts_with("PG")).collect();
        variables.push(("PGPORT", &port));
        let database = with_url(&Database::sqlite(), |_| url);
        let (server, _) = Server::with_environment(database.clone(), &variables, &[]).await;

        // What `docker compose exec game` and the image's health check run.
        let listen = server.origin.replace("http://", "--listen=");
        for subcommand in ["export", "healthcheck"] {
            let output = Server::command(&database).envs(variables.clone()).args([subcommand, &listen]).output().await;
            assert!(output.as_ref().unwrap().status.success(), "{output:?}");
        }
        server
    }

    /// Whether a user of the host, or another container, can log in with this password.
    async fn accepts(&self, password: &str) -> bool {
        let url = format!("postgres://lianliankan@127.0.0.1:{}/lianliankan", self.volumes.port);
        let login = Command::new("psql").args(["-Xwc", "SELECT 1", &url]).env("PGPASSWORD", password).output().await;
        login.unwrap().status.success()
    }

    fn stop(&mut self, signal: &str) {
        if self.process.try_wait().unwrap().is_none() {
            let kill = format!("kill -{signal} {}", self.process.id());
            std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
            self.process.wait().unwrap();
        }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.stop("INT");
    }
}

fn environment(service: &Value) -> impl Iterator<Item = (&str, &str)> {
    service["environment"].as_object().unwrap().iter().map(|(name, value)| (name.as_str(), value.as_str().unwrap()))
}

#[tokio::test]
#[ignore = "needs Compose and PostgreSQL"]
async fn with_nothing_set_the_game_runs_and_no_password_opens_the_database() {
    for file in [SINGLE, CLUSTER] {
        let volumes = Volumes::new().await;
        let database = volumes.up(file, "").await;
        database.game().await.guest("Ada").await;
        for password in [KNOWN_PASSWORD, "replaced-below", "NULL", ""] {
            assert!(!database.accepts(password).await, "{file} {password:?}");
        }
    }
}

#[tokio::test]
#[ignore = "needs Compose and PostgreSQL"]
async fn an_existing_volume_opens_and_keeps_only_the_password_that_is_set_now() {
    for (before, now) in [(KNOWN_PASSWORD, ""), (KNOWN_PASSWORD, "our own"), ("our own", "our own")] {
        let volumes = Volumes::new().await;
        let mut old = volumes.up_as_before(before).await;
        let ada = old.game().await.guest("Ada").await;
        assert!(old.accepts(before).await);
        // An immediate shutdown, so that the next start must recover from the WAL.
        old.stop("QUIT");

        let database = volumes.up(SINGLE, &format!("POSTGRES_PASSWORD='{now}'")).await;
        assert_eq!(database.game().await.get_as(&ada, "/players/me").await.ok()["name"], "Ada");
        assert!(!database.accepts(KNOWN_PASSWORD).await);
        assert_eq!(database.accepts(now).await, !now.is_empty());
    }
}

#[tokio::test]
#[ignore = "needs Compose and PostgreSQL"]
async fn an_operators_own_url_works_with_a_password_of_any_characters() {
    let settings = r#"
        LIANLIANKAN_DATABASE_URL=postgres://lianliankan@database/lianliankan
        POSTGRES_PASSWORD="it's; \\ $$HOME & \"连\" `id` --"
    "#;
    let volumes = Volumes::new().await;
    let database = volumes.up(SINGLE, settings).await;
    database.game().await.guest("Ada").await;
    assert!(database.accepts(r#"it's; \ $HOME & "连" `id` --"#).await);
}

#[tokio::test]
#[ignore = "needs Compose and PostgreSQL"]
async fn a_root_certificate_does_not_apply_to_the_socket() {
    let volumes = Volumes::new().await;
    let database = volumes.up(SINGLE, "PGSSLROOTCERT=site/ca.crt").await;
    assert!(database.game().await.is_ready().await);
}
