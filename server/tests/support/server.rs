use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use super::{Client, Database, Socket, eventually, in_time};

/// The real binary, on a free port. It is killed when dropped.
pub(crate) struct Server {
    pub(crate) origin: String,
    pub(crate) database: Database,
    pub(super) program: PathBuf,
    flags: Vec<String>,
    process: Child,
    http: reqwest::Client,
}

#[derive(Debug, Clone)]
pub(crate) struct Guest {
    pub(crate) id: String,
    pub(crate) token: String,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    /// A string, if it was not JSON.
    pub(crate) body: Value,
}

impl Guest {
    /// From an answer that has a player's `id` and `token`.
    pub(crate) fn of(identity: &Value) -> Self {
        Self { id: identity["id"].as_str().unwrap().into(), token: identity["token"].as_str().unwrap().into() }
    }
}

impl Server {
    pub(crate) async fn start() -> Self {
        Self::with_flags(&[]).await
    }

    pub(crate) async fn with_flags(flags: &[&str]) -> Self {
        Self::on(Database::new().await, flags).await
    }

    /// Unless `flags` say otherwise, there is no countdown, and a run of any speed is ranked.
    pub(crate) async fn on(database: Database, flags: &[&str]) -> Self {
        Self::logging_to(Stdio::inherit(), database, &[], flags).await
    }

    /// Another build of the server.
    pub(crate) async fn of_program(program: &Path, database: Database, flags: &[&str]) -> Self {
        Self::spawn(Self::command_of(program, &database), database, flags).await
    }

    async fn logging_to(log: Stdio, database: Database, variables: &[(&str, &str)], flags: &[&str]) -> Self {
        let mut command = Self::command(&database);
        command.envs(variables.to_vec()).stderr(log);
        Self::spawn(command, database, flags).await
    }

    async fn spawn(mut command: Command, database: Database, flags: &[&str]) -> Self {
        let flags: Vec<String> = flags.iter().map(ToString::to_string).collect();
        let mut process = command.args(&flags).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = in_time("the server to start", output.next_line()).await.unwrap().expect("the server exited");
        let origin = line.strip_prefix("listening on ").unwrap().to_owned();
        // Well under the server's wait for a request, or one could be sent just as the server closes.
        let http = reqwest::Client::builder().pool_idle_timeout(Duration::from_secs(3));
        let http = http.no_proxy().tls_built_in_root_certs(false).build().unwrap();
        Self { origin, database, program: command.as_std().get_program().into(), flags, process, http }
    }

    /// Also returns a way to read its log.
    pub(crate) async fn with_log(database: Database, flags: &[&str]) -> (Self, impl Fn() -> String + use<>) {
        Self::with_environment(database, &[], flags).await
    }

    /// As `with_log`.
    pub(crate) async fn with_environment(
        database: Database,
        variables: &[(&str, &str)],
        flags: &[&str],
    ) -> (Self, impl Fn() -> String + use<>) {
        let log = NamedTempFile::new().unwrap();
        let server = Self::logging_to(log.reopen().unwrap().into(), database, variables, flags).await;
        (server, move || std::fs::read_to_string(&log).unwrap())
    }

    /// The binary, set up for `database`.
    pub(crate) fn command(database: &Database) -> Command {
        Self::command_of(Path::new(env!("CARGO_BIN_EXE_lianliankan")), database)
    }

    pub(crate) fn command_of(program: &Path, database: &Database) -> Command {
        let mut command = Command::new(program);
        command.kill_on_drop(true).envs([
            ("LIANLIANKAN_LISTEN", "127.0.0.1:0"),
            ("LIANLIANKAN_DATABASE_URL", &database.url),
            ("LIANLIANKAN_COUNTDOWN_MS", "0"),
            ("LIANLIANKAN_MIN_PAIR_MS", "0"),
            ("LIANLIANKAN_LOG", "error"),
        ]);
        command
    }

    /// Sends a signal by its name, such as `TERM`.
    pub(crate) async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// SIGSTOP takes effect only once the process is next scheduled, and until then its other threads run on.
    pub(crate) async fn freeze(&self) {
        self.signal("STOP").await;
        let status = format!("/proc/{}/status", self.process.id().unwrap());
        eventually("the server to freeze", async || std::fs::read_to_string(&status).unwrap().contains("(stopped)"))
            .await;
    }

    pub(crate) async fn stop(&mut self, signal: &str) -> ExitStatus {
        self.signal(signal).await;
        self.exited().await
    }

    pub(crate) async fn exited(&mut self) -> ExitStatus {
        in_time("the server to exit", self.process.wait()).await.unwrap()
    }

    /// Stops the server with a signal, and starts another on the same database.
    pub(crate) async fn restart(&mut self, signal: &str) {
        let status = self.stop(signal).await;
        assert!(signal == "KILL" || status.success(), "{status}");
        let flags: Vec<&str> = self.flags.iter().map(String::as_str).collect();
        *self = Self::on(self.database.clone(), &flags).await;
    }

    pub(crate) async fn is_ready(&self) -> bool {
        Answer::to(self.request(Method::GET, "/readyz")).await.status == 200
    }

    /// What the page at `path` is told of its site.
    pub(crate) async fn site(&self, path: &str) -> Value {
        let page = Answer::to(self.request(Method::GET, path)).await.ok();
        let (_, rest) = page.as_str().unwrap().split_once(r#"name="site" content=""#).unwrap();
        let escaped = rest.split('"').next().unwrap();
        serde_json::from_str(&escaped.replace("&quot;", "\"").replace("&#123;", "{")).unwrap()
    }

    /// `path` is from the root, unlike in the methods below, where it is under `/api/v1`.
    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.origin))
    }

    pub(crate) async fn call(&self, method: Method, path: &str, guest: Option<&Guest>, body: Option<Value>) -> Answer {
        let mut request = self.request(method, &format!("/api/v1{path}"));
        if let Some(guest) = guest {
            request = request.bearer_auth(&guest.token);
        }
        Answer::to(if let Some(body) = body { request.json(&body) } else { request }).await
    }

    pub(crate) async fn get(&self, path: &str) -> Answer {
        self.call(Method::GET, path, None, None).await
    }

    pub(crate) async fn get_as(&self, guest: &Guest, path: &str) -> Answer {
        self.call(Method::GET, path, Some(guest), None).await
    }

    pub(crate) async fn post(&self, guest: &Guest, path: &str, body: Value) -> Answer {
        self.call(Method::POST, path, Some(guest), Some(body)).await
    }

    pub(crate) async fn delete(&self, guest: &Guest, path: &str) -> Answer {
        self.call(Method::DELETE, path, Some(guest), None).await
    }

    /// Reports the guest as on the site, and returns their seats.
    pub(crate) async fn seats(&self, guest: &Guest) -> Value {
        self.call(Method::POST, "/players/me/presence", Some(guest), None).await.ok()["seats"].take()
    }

    pub(crate) async fn guest(&self, name: &str) -> Guest {
        self.new_player(json!({"name": name})).await
    }

    pub(crate) async fn declared_bot(&self, name: &str) -> Guest {
        self.new_player(json!({"name": name, "bot": true})).await
    }

    async fn new_player(&self, request: Value) -> Guest {
        Guest::of(&self.call(Method::POST, "/players", None, Some(request)).await.expect(201))
    }

    /// Returns the code.
    pub(crate) async fn room(&self, host: &Guest, settings: Value) -> String {
        self.post(host, "/rooms", settings).await.expect(201)["code"].as_str().unwrap().into()
    }

    /// Returns the contest's path.
    pub(crate) async fn contest(&self, organiser: &Guest, request: Value) -> String {
        format!("/contests/{}", self.post(organiser, "/contests", request).await.expect(201)["code"].as_str().unwrap())
    }

    pub(crate) async fn socket(&self, path: &str) -> Socket {
        self.try_socket(path).await.unwrap_or_else(|status| panic!("the socket was refused with {status}"))
    }

    /// Or the status that refused it.
    pub(crate) async fn try_socket(&self, path: &str) -> Result<Socket, u16> {
        Socket::try_connect(&format!("{}/api/v1{path}/socket", self.origin.replacen("http", "ws", 1))).await
    }

    /// A room's socket on which `join` has been sent with these fields.
    pub(crate) async fn knock(&self, code: &str, mut join: Value) -> Socket {
        let mut socket = self.socket(&format!("/rooms/{code}")).await;
        join["type"] = json!("join");
        socket.send(join).await;
        socket
    }

    pub(crate) async fn join(&self, code: &str, guest: &Guest) -> Client {
        Client::new(self.knock(code, json!({"token": guest.token})).await).await
    }

    pub(crate) async fn rejoin(&self, code: &str, guest: &Guest) -> Client {
        self.knock_until_answered(code, json!({"token": guest.token})).await
    }

    /// Tries again and again, as a client does. A room that is falling asleep or changing nodes turns a join away.
    pub(crate) async fn knock_until_answered(&self, code: &str, join: Value) -> Client {
        let mut joined = None;
        eventually("the room to answer", async || {
            joined = Client::try_new(self.knock(code, join.clone()).await).await.ok();
            joined.is_some()
        })
        .await;
        joined.unwrap()
    }

    /// Joins a room that starts by itself, and waits for the guest's board.
    pub(crate) async fn sit_in(&self, code: &str, guest: &Guest) -> Client {
        let mut client = self.rejoin(code, guest).await;
        client.until_view(|view| view.own_board().is_some()).await;
        client
    }

    pub(crate) async fn watch(&self, code: &str) -> Client {
        Client::new(self.knock(code, json!({})).await).await
    }

    /// Seats `guests` in a new room and starts its game. Returns the code, and their clients.
    pub(crate) async fn play<const N: usize>(&self, guests: [&Guest; N], settings: Value) -> (String, [Client; N]) {
        let code = self.room(guests[0], settings).await;
        let mut clients = Vec::new();
        for guest in guests {
            // With a short `--seat-hold-ms`, the room can fall asleep while it is still empty.
            let mut client =
                if clients.is_empty() { self.rejoin(&code, guest).await } else { self.join(&code, guest).await };
            client.say("ready").await;
            clients.push(client);
        }
        for client in &mut clients {
            client.until("started").await;
        }
        (code, clients.try_into().ok().unwrap())
    }

    /// Clears a solo game, and returns its `finished`.
    pub(crate) async fn clear(&self, guest: &Guest, settings: Value) -> Value {
        let (_, [mut client]) = self.play([guest], settings).await;
        client.clear().await
    }
}

impl Answer {
    pub(crate) async fn to(request: RequestBuilder) -> Self {
        let response = in_time("a response", request.send()).await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Self { status, headers, body: serde_json::from_str(&text).unwrap_or(text.into()) }
    }

    #[track_caller]
    pub(crate) fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        self.body
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        self.expect(200)
    }

    /// Checks that it is this problem, and returns its `detail`.
    #[track_caller]
    pub(crate) fn problem(self, status: u16, code: &str) -> String {
        assert_eq!((self.status, self.body["code"].as_str()), (status, Some(code)), "{}", self.body);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(self.body["status"], status);
        self.body["detail"].as_str().unwrap().into()
    }
}
