//! The OpenAPI document, rewritten in the few forms that code generators understand.
//!
//! utoipa describes serde's `flatten` and tagged enums by nesting `allOf` and nameless `oneOf`, and takes an alias such
//! as `Ms` for a schema named `u64`. Here every type becomes one plain object, or a union of named ones with a
//! discriminator. No type needs to know.

use heck::ToUpperCamelCase;
use serde_json::{Map, Value, json};

const SCHEMAS: &str = "#/components/schemas/";

type Schemas = Map<String, Value>;

pub(super) fn for_generators(document: &utoipa::openapi::OpenApi) -> Value {
    let mut document = json!(document);
    let original = document["components"]["schemas"].as_object().cloned().unwrap_or_default();
    let used_before = referenced(&document);
    simplify(&mut document, &original);
    let used = referenced(&document);
    let mut schemas = Schemas::new();
    for (name, mut schema) in document["components"]["schemas"].as_object().cloned().unwrap_or_default() {
        // What was only ever a part of others has been copied into them.
        if used.contains(&name) || !used_before.contains(&name) {
            name_variants(&name, &mut schema, &mut schemas);
            schemas.insert(name, schema);
        }
    }
    document["components"]["schemas"] = schemas.into();
    document
}

fn simplify(value: &mut Value, schemas: &Schemas) {
    if let Some(alias) = reference(value).filter(|name| is_primitive(name)).and_then(|name| schemas.get(name)) {
        *value = merged(alias.clone(), &without(value, "$ref"));
    }
    if value["allOf"].is_array() {
        *value = flattened(value, schemas);
    }
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| simplify(field, schemas)),
        Value::Array(items) => items.iter_mut().for_each(|item| simplify(item, schemas)),
        _ => {}
    }
}

/// Rust's own types begin in lower case, but for one.
fn is_primitive(name: &str) -> bool {
    name.starts_with(char::is_lowercase) || name == "String"
}

/// One object with the fields of all the parts. If a part is a union, one for each of its variants.
fn flattened(schema: &Value, schemas: &Schemas) -> Value {
    let whole = match <[Value; 1]>::try_from(alternatives(schema, schemas)) {
        Ok([only]) => only,
        Err(variants) => json!({"oneOf": variants}),
    };
    merged(whole, &without(schema, "allOf"))
}

/// The plain objects that `schema` can be.
fn alternatives(schema: &Value, schemas: &Schemas) -> Vec<Value> {
    if let Some(target) = reference(schema).and_then(|name| schemas.get(name)) {
        return alternatives(target, schemas);
    }
    let mut found = match (schema["oneOf"].as_array(), schema["allOf"].as_array()) {
        (Some(variants), _) => return variants.iter().flat_map(|variant| alternatives(variant, schemas)).collect(),
        (_, Some(parts)) => parts.iter().fold(vec![json!({})], |wholes, part| {
            let parts = alternatives(part, schemas);
            wholes.iter().flat_map(|whole| parts.iter().map(|part| merged(whole.clone(), part))).collect()
        }),
        _ => return vec![schema.clone()],
    };
    // A part's description is not that of the whole.
    if let [only] = &mut found[..] {
        only["description"] = schema.get("description").cloned().unwrap_or_else(|| "".into());
    }
    found
}

/// Lists are joined, objects are merged, and otherwise `later` has the last word.
fn merged(earlier: Value, later: &Value) -> Value {
    match (earlier, later) {
        (Value::Object(mut fields), Value::Object(later)) => {
            for (key, value) in later {
                let earlier = fields.remove(key).unwrap_or_default();
                fields.insert(key.clone(), merged(earlier, value));
            }
            fields.into()
        }
        (Value::Array(items), Value::Array(later)) => {
            items.iter().chain(later.iter().filter(|item| !items.contains(item))).cloned().collect()
        }
        _ => later.clone(),
    }
}

/// If `schema` is a tagged union, moves each variant into `schemas`: `removed` of `TimedEvent` is `TimedEventRemoved`.
fn name_variants(name: &str, schema: &mut Value, schemas: &mut Schemas) {
    let Some(tag) = tag_of(schema) else { return };
    let mut mapping = Map::new();
    for variant in schema["oneOf"].as_array_mut().into_iter().flatten() {
        let keyword = keyword(variant, &tag).unwrap_or_default().to_owned();
        let variant_name = format!("{name}{}", keyword.to_upper_camel_case());
        let target = format!("{SCHEMAS}{variant_name}");
        schemas.insert(variant_name, std::mem::replace(variant, json!({"$ref": target})));
        mapping.insert(keyword, target.into());
    }
    schema["discriminator"] = json!({"propertyName": tag, "mapping": mapping});
}

/// The field that has one fixed value in each variant of a union.
fn tag_of(schema: &Value) -> Option<String> {
    let variants = schema["oneOf"].as_array()?;
    let mut fields = variants.first()?["properties"].as_object()?.keys();
    fields.find(|field| variants.iter().all(|variant| keyword(variant, field).is_some())).cloned()
}

fn keyword<'a>(variant: &'a Value, field: &str) -> Option<&'a str> {
    variant["properties"][field]["enum"].as_array().filter(|values| values.len() == 1)?[0].as_str()
}

fn reference(value: &Value) -> Option<&str> {
    value["$ref"].as_str()?.strip_prefix(SCHEMAS)
}

fn referenced(value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.values().flat_map(referenced).chain(reference(value).map(str::to_owned)).collect()
        }
        Value::Array(items) => items.iter().flat_map(referenced).collect(),
        _ => Vec::new(),
    }
}

/// The fields of `schema`, but for one.
fn without(schema: &Value, key: &str) -> Value {
    let mut fields = schema.as_object().cloned().unwrap_or_default();
    fields.remove(key);
    fields.into()
}
