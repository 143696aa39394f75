//! Holds the catalogues and the code to each other, and tests what the build refuses in a catalogue.

#[path = "mod.rs"]
mod wording;

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use expect_test::expect_file;
use serde_json::{Value, json};
use wording::usage::is_used_in;
use wording::{Arguments, SERVER_PREFIX, Wording, browser, server};

const TYPES: &str = "src/base/messages.ts";
const HEADER: &str = "// Generated from locales/en.ftl. To update it: UPDATE_EXPECT=1 cargo test current\n";

const ENGLISH: &str = "
hello = Hello, { $name }!
# $count (Number)
tiles = { $count } tiles
wins = { $count ->
    [one] One win
   *[other] { $count } wins
}
server-busy = Busy
";

fn project() -> Wording {
    Wording::load(|name| fs::read_to_string(Path::new("locales").join(name))).unwrap()
}

fn with_russian(catalogue: &str) -> Result<Wording, String> {
    let wording = Wording::load(|name| match name {
        "languages.txt" => Ok("en | en | English\nru | ru | Русский".into()),
        "en.ftl" => Ok(ENGLISH.into()),
        "ru.ftl" => Ok(catalogue.into()),
        _ => Err(io::ErrorKind::NotFound.into()),
    })?;
    server::source(&wording)?;
    Ok(wording)
}

#[test]
fn the_typescript_types_of_the_messages_are_current() {
    let wording = project();
    let messages = wording.ids.iter().filter(|(id, _)| !id.starts_with(SERVER_PREFIX));
    let members: BTreeSet<_> = messages.map(|(id, arguments)| typescript_member(id, arguments)).collect();
    let generated = format!(
        "{HEADER}\n/** Each message's arguments, or `unknown` if it has none. */\nexport interface Messages {{\n{}}}\n",
        String::from_iter(members)
    );
    expect_file![format!("{}/{TYPES}", env!("CARGO_MANIFEST_DIR"))].assert_eq(&generated);
}

/// Ids that differ only in a last number share one member, so that code can look them up by any `number`.
fn typescript_member(id: &str, arguments: &Arguments) -> String {
    let key = match id.rsplit_once('-') {
        Some((series, number)) if number.parse::<u32>().is_ok() => format!("[id: `{series}-${{number}}`]"),
        _ => format!("{id:?}"),
    };
    let field = |(name, &is_number)| format!("{name}: {}", if is_number { "number" } else { "string" });
    let fields = arguments.iter().map(field).collect::<Vec<_>>().join("; ");
    if arguments.is_empty() { format!("  {key}: unknown;\n") } else { format!("  {key}: {{ {fields} }};\n") }
}

#[test]
fn every_message_is_used() {
    let wording = project();
    let (scripts, rust) = (sources("src", "ts"), sources("src", "rs") + &sources("../server/src", "rs"));
    let for_pages = wording.ids.keys().filter(|id| !id.starts_with(SERVER_PREFIX) && !is_used_in(&scripts, id));
    let for_server = server::fields(&wording).filter(|(_, field, _)| !rust.contains(&format!("text.{field}")));
    let unused: Vec<_> = for_pages.chain(for_server.map(|(id, ..)| id)).collect();
    assert!(unused.is_empty(), "no code uses these messages: {unused:?}");
}

/// The text of every file with this extension under `folder`, except the generated list of messages.
fn sources(folder: impl AsRef<Path>, extension: &str) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => sources(path, extension),
        Some(found) if found == extension && path != Path::new(TYPES) => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(|path| read(&path)).collect()
}

#[test]
fn a_translation_may_have_terms_and_choose_by_a_number_where_english_does_not() {
    let tiles = "tiles = { $count } { $count ->\n [one] фишка\n [few] фишки\n *[many] фишек\n}";
    let others = "-hi = Привет\nhello = { -hi }, { $name }!\nwins = Побед: { $count }\nserver-busy = Занято";
    let wording = with_russian(&format!("{tiles}\n{others}")).unwrap();
    let russian: Value = serde_json::from_str(&browser::catalogue(&wording.translations[1], |_| true)).unwrap();
    let variants = json!([["one", "фишка"], ["few", "фишки"], ["many", "фишек"]]);
    assert_eq!(russian["tiles"][2], json!({ "name": "count", "variants": variants, "fallback": 2 }));
    assert_eq!(russian["hello"], json!(["Привет, ", { "name": "name" }, "!"]));
    assert_eq!(russian.get("server-busy"), None);
    assert!(browser::languages(&wording).contains("Русский"));
}

#[test]
fn a_faulty_translation_is_refused_with_its_file_and_message() {
    for (catalogue, fault) in [
        ("goodbye = Пока", "goodbye: English has no such message"),
        ("server-busy = Занято", "hello: it is not translated"),
        ("hello = Привет", "hello: it does not show $name"),
        ("hello = { $nmae }", "hello: the English message has no $nmae"),
        ("hello = { $name ->\n *[other] Привет\n}", "hello: $name is not a number"),
        ("wins = { $count ->\n *[several] Победы\n}", "wins: [several] is not a number or a plural category"),
        ("hello = А\nhello = Б", "hello: it is defined twice"),
        ("hello = { -game }", "hello: it refers to -game, which does not exist"),
        ("hello = { hello }", "hello: its references form a circle"),
        ("hello = А\n  .title = Б", "hello: attributes are not supported"),
        ("tiles = { NUMBER($count) }", "tiles: it uses a part of Fluent that is not supported"),
        ("tiles = Фишки\nhello Привет", "line 2: "),
    ] {
        let error = with_russian(catalogue).err().unwrap_or_default();
        assert!(error.starts_with(&format!("locales/ru.ftl: {fault}")), "{catalogue}: {error}");
    }
}
