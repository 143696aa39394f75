//! The forms that generators need. `python_client` runs one.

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
