//! Settings as they stand in an `.env` or a compose file.

use std::process::Stdio;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Database, Server, in_time};

async fn started_with(variables: &[(&str, &str)], flags: &[&str]) -> (Server, impl Fn() -> String + use<>) {
    Server::with_environment(Database::sqlite(), variables, flags).await
}

/// What the server prints as it gives up.
async fn refusal_of(name: &str, value: &str) -> String {
    let mut command = Server::command(&Database::sqlite());
    let output = in_time("the server to give up", command.env(name, value).stdout(Stdio::null()).output()).await;
    let output = output.unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn an_untidy_value_means_what_a_clean_one_does() {
    let manners: [fn(&str) -> String; 7] = [
        |value| value.into(),
        |value| format!("  {value} \r"),
        |value| format!("\"{value}\""),
        |value| format!("'{value}'  # as agreed"),
        |value| format!("“{value}”"),
        |value| format!("{value} # as agreed"),
        |value| value.chars().map(|c| char::from_u32(u32::from(c) + 0xFEE0).unwrap()).collect(),
    ];
    for write in manners {
        let values = [
            ("LIANLIANKAN_LISTEN", "127.0.0.1:0"),
            ("LIANLIANKAN_BASE_PATH", "game/"),
            ("LIANLIANKAN_DEFAULT_THEME", "Fruit"),
            ("LIANLIANKAN_DEFAULT_LANGUAGE", "zh-CN"),
            ("LIANLIANKAN_TIME_ZONE", "asia/shanghai"),
            ("LIANLIANKAN_TRUSTED_PROXY", "10.0.0.0/8,127.0.0.1,"),
            ("LIANLIANKAN_NO_RATE_LIMIT", "Yes"),
            ("LIANLIANKAN_MAX_CONNECTIONS", "77"),
            ("LIANLIANKAN_LOG", "INFO,sqlx=warn"),
            ("LIANLIANKAN_LOG_FORMAT", "JSON"),
        ]
        .map(|(name, value)| (name, write(value)));
        let (server, log) = started_with(&values.each_ref().map(|(name, value)| (*name, value.as_str())), &[]).await;
        let site = server.site("/game/").await;
        let read = json!([site["theme"], site["language"], site["day"]["time_zone"]]);
        assert_eq!(read, json!(["fruit", "zh", "Asia/Shanghai"]), "{values:?}");
        assert!(log().lines().any(|line| serde_json::from_str::<Value>(line).unwrap()["max"] == 77), "{}", log());
    }
}

#[tokio::test]
async fn a_blank_value_is_no_value_and_a_flag_overrides_even_a_wrong_one() {
    let blanks = ["NATS_URL", "METRICS_LISTEN", "TRUSTED_PROXY", "NO_RATE_LIMIT", "LOGO", "SITE_NAME", "TIME_ZONE"];
    let blanks = blanks.map(|name| format!("LIANLIANKAN_{name}"));
    let mut variables: Vec<_> = blanks.iter().map(String::as_str).zip(["", " ", "\"\""].into_iter().cycle()).collect();
    variables.push(("LIANLIANKAN_DEFAULT_THEME", "plaid"));
    let site = started_with(&variables, &["--default-theme", "Crystal"]).await.0.site("/").await;
    assert_eq!(json!([site["name"], site["theme"], site["day"]["time_zone"]]), json!([null, "crystal", "UTC"]));
}

#[tokio::test]
async fn text_is_kept_as_typed_under_a_sloppy_name_and_an_unknown_name_is_pointed_out() {
    let name = "Ｃlass #3 (\"the best\")";
    let variables =
        [("\u{FEFF}lianliankan_site-name ", name), ("LIANLIANKAN_BASEPATH", "/game"), ("LIANLIANKAN_LOG", "warn")];
    let (server, log) = started_with(&variables, &[]).await;
    assert_eq!(server.site("/").await["name"], name);
    assert!(log().contains(r#"["LIANLIANKAN_BASEPATH"] in the environment are no settings"#), "{}", log());
    Answer::to(server.request(Method::GET, "/game/")).await.problem(404, "not_found");
}

#[tokio::test]
async fn a_wrong_value_is_refused_with_its_name_and_what_it_takes() {
    for (name, value, takes) in [
        ("LOG", "verbose", "error, warn, info, debug or trace"),
        ("LOG", "level=debug", "directives such as"),
        ("LOG", "info sqlx=warn", "directives such as"),
        ("LOG", "info;sqlx=warn", "directives such as"),
        ("LOG_FORMAT", "xml", "give one of text, json"),
        ("LISTEN", "8080", "an IP address and a port"),
        ("SEAT_HOLD_MS", "30s", "a whole number of milliseconds"),
        ("MAX_CONNECTIONS", "10,000", "a whole number, in digits alone"),
        ("NO_RATE_LIMIT", "maybe", "give true or false"),
        ("TIME_ZONE", "UTC+8", "such as Asia/Shanghai"),
        ("BASE_PATH", "https://example.org/game", "only a path"),
        ("BASE_PATH", "/game/..", "only a path"),
        ("PUBLIC_URL", "example.org", "give http:// or https://"),
        ("SITE_NAME", "two\nlines", "on one line"),
        ("DEFAULT_LANGUAGE", "tlh", "give one of en, zh, zh-Hant"),
    ] {
        let name = format!("LIANLIANKAN_{name}");
        let printed = refusal_of(&name, value).await;
        assert!(printed.contains(&format!("{name} cannot take {value:?}")) && printed.contains(takes), "{printed}");
    }
}

#[tokio::test]
async fn text_that_may_end_in_a_comment_is_taken_only_in_quotes() {
    let printed = refusal_of("LIANLIANKAN_DATABASE_URL", "sqlite:///no/such/folder.db # for now").await;
    assert!(printed.contains("LIANLIANKAN_DATABASE_URL has a # that may start a comment"), "{printed}");
    let (server, _) = started_with(&[("LIANLIANKAN_SITE_NAME", "\"Class # 3\" # ours")], &[]).await;
    assert_eq!(server.site("/").await["name"], "Class # 3");
}

#[tokio::test]
async fn the_example_env_file_names_only_real_settings() {
    let help = Server::command(&Database::sqlite()).arg("--help").output().await.unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let lines = include_str!("../../../.env.example").lines();
    let names: Vec<_> = lines.filter_map(|line| Some(line.strip_prefix("#LIANLIANKAN_")?.split_once('=')?.0)).collect();
    assert!(!names.is_empty());
    for name in names {
        assert!(help.contains(&format!("[env: LIANLIANKAN_{name}")), "{name}");
    }
}
