//! The OpenAPI document: the forms that generators need, and the list of routes in the docs.

use std::collections::BTreeMap;

use expect_test::expect_file;
use serde_json::{Value, json};

use crate::support::Server;

/// Every object within `value`, with its path.
fn objects(value: &Value, path: String) -> Vec<(String, &Value)> {
    let within: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    let within =
        within.into_iter().flat_map(|(key, field)| objects(field, format!("{path}/{key}"))).collect::<Vec<_>>();
    value.is_object().then_some((path, value)).into_iter().chain(within).collect()
}

#[tokio::test]
async fn every_schema_is_a_plain_object_or_a_union_of_named_ones_with_a_tag() {
    let document = Server::start().await.get("/openapi.json").await.ok();
    let schemas = &document["components"]["schemas"];
    for name in schemas.as_object().unwrap().keys() {
        assert!(name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric), "{name}");
    }
    for (path, object) in objects(&document, String::new()) {
        assert!(object["allOf"].is_null(), "{path}");
        if let Some(target) = object["$ref"].as_str() {
            assert!(document.pointer(&target[1..]).is_some(), "{path} refers to {target}");
        }
        let variants = object["oneOf"].as_array().into_iter().flatten().filter(|variant| variant["type"] != "null");
        if variants.clone().count() > 1 {
            let targets = object["discriminator"]["mapping"].as_object().unwrap_or_else(|| panic!("{path} has no tag"));
            assert!(
                variants.clone().all(|variant| targets.values().any(|target| target == &variant["$ref"])),
                "{path}"
            );
        }
    }
    let removed = &schemas["TimedEventRemoved"];
    assert_eq!(removed["properties"]["type"]["enum"], json!(["removed"]));
    assert!(["at_ms", "path"].iter().all(|field| removed["required"].as_array().unwrap().contains(&json!(field))));
    // Its Rust type is the alias `Ms`, and says no more.
    assert_eq!(schemas["FeedEventRecord"]["properties"]["time_ms"]["type"], "integer");
}

#[tokio::test]
async fn the_list_of_routes_is_current() {
    const MARKER: &str =
        "<!-- The rest is generated from OpenAPI. To update it: UPDATE_EXPECT=1 cargo test current -->\n";
    let document = Server::start().await.get("/openapi.json").await.ok();
    let mut rows_by_tag = BTreeMap::<_, String>::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let token = match operation["security"].as_array() {
                Some(ways) if ways.contains(&json!({})) => "optional",
                Some(_) => "needed",
                None => "",
            };
            let route = format!("{} {}", method.to_uppercase(), path.trim_start_matches("/api/v1"));
            let (tag, summary) = (operation["tags"][0].as_str().unwrap(), operation["summary"].as_str().unwrap());
            let place = document["tags"].as_array().unwrap().iter().position(|listed| listed["name"] == tag);
            let rows = rows_by_tag.entry((place.unwrap_or(usize::MAX), tag)).or_default();
            *rows += &format!("| `{route}` | {token} | {summary} |\n");
        }
    }
    let table = |((_, tag), rows)| format!("\n## {tag}\n\n| Route | Token | Use it to |\n|---|---|---|\n{rows}");
    let tables: String = rows_by_tag.into_iter().map(table).collect();
    let page = expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/routes.md")];
    page.assert_eq(&format!("{}{MARKER}{tables}", page.data().split_once(MARKER).unwrap().0));
}
