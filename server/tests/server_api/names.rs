use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Server};

async fn create(server: &Server, name: &str) -> Answer {
    server.call(Method::POST, "/players", None, Some(json!({"name": name}))).await
}

#[tokio::test]
async fn ordinary_names_in_any_script_are_kept_as_typed() {
    let server = Server::start().await;
    let families = "👨‍👩‍👧‍👦".repeat(24);
    for name in [
        "<b>'; DROP--",
        "小明",
        "नमस्ते",
        "น้\u{E33}ฝน",
        "ຄ\u{EB3}\u{EDC}ອງ",
        "ㅋㅋ",
        "ｶﾞﾝﾀﾞﾑ",
        "Ａｄａ",
        "Ada™ ① x² 𝓐",
        "꧁Ada꧂",
        "۝",
        r"¯\_(ツ)_/¯",
        "( ͡° ͜ʖ ͡°)",
        "(´･ω･`)",
        "❤\u{FE0F}",
        "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
        &families,
        "می\u{200C}خواهم",
        "അവന്\u{200D}",
        "សុខ\u{200B}សាន្ត",
        "ᠰᠠᠷ\u{180E}ᠠ\u{202F}ᠶᠢᠨ ᠭ\u{180B}",
        "דנה\u{200F}!",
    ] {
        assert_eq!(create(&server, name).await.expect(201)["name"], name);
    }
}

#[tokio::test]
async fn blanks_and_what_pasting_adds_are_tidied() {
    let server = Server::start().await;
    for (typed, stored) in [
        ("  Ada \u{3000} L\r\n", "Ada L"),
        ("\u{A0}Ada\u{A0}B\u{202F}C\u{2003}\tD\u{1680}E\u{3000}", "Ada B C D E"),
        ("\u{FEFF}Ada \u{200B}", "Ada"),
        ("\u{200F}דנה\u{200E}\u{2060}", "דנה"),
        ("Zoe\u{308}", "Zoë"),
    ] {
        assert_eq!(create(&server, typed).await.expect(201)["name"], stored);
    }
}

#[tokio::test]
async fn a_name_that_draws_nothing_or_disturbs_its_neighbours_is_refused() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (long, tower) = ("x".repeat(25), format!("a{}", "\u{301}".repeat(40)));
    let blank = ["", "  ", "\u{3000}", "\u{200B}", "\u{200d}", "\u{301}", "\u{FE0F}", "\u{FFF9}", "\u{E0041}"];
    let fillers = [
        "\u{3164}",
        "\u{FFA0}",
        "\u{115F}\u{1160}",
        "\u{2800} \u{2800}",
        "\u{1D159}",
        "\u{FFFC}",
        "\u{303F}",
        "\u{13441}",
        "\u{FFFF}",
    ];
    let disturbing = ["a\0b", "a\nb", "a\u{2028}b", "\u{202e}adA", "Ada\u{202D}", "a\u{2066}b", &long, &tower];
    for bad in [&blank[..], &fillers, &disturbing].concat() {
        let renamed = server.call(Method::PATCH, "/players/me", Some(&ada), Some(json!({"name": bad}))).await;
        assert!(renamed.problem(400, "bad_request").contains("`name`"), "{bad:?}");
        create(&server, bad).await.problem(400, "bad_request");
    }
    assert_eq!(server.get_as(&ada, "/players/me").await.ok()["name"], "Ada");
}

#[tokio::test]
async fn a_new_name_is_tidied_as_a_first_one_is() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    server.call(Method::PATCH, "/players/me", Some(&ada), Some(json!({"name": " Zoe\u{308}\u{A0}²"}))).await.ok();
    assert_eq!(server.get_as(&ada, "/players/me").await.ok()["name"], "Zoë ²");
}
