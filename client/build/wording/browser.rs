//! The wording as JSON, in the shapes that `src/base/i18n.ts` and `src/base/languages.ts` read.

use serde_json::{Map, Value, json};

use super::{Language, Part, Pattern, SERVER_PREFIX, Translation, Wording};

pub(crate) fn catalogue(translation: &Translation, is_wanted: impl Fn(&str) -> bool) -> String {
    let messages = translation.messages.iter().filter(|(id, _)| !id.starts_with(SERVER_PREFIX) && is_wanted(id));
    Value::from(messages.map(|(id, message)| (id.clone(), pattern(message))).collect::<Map<_, _>>()).to_string()
}

pub(crate) fn languages(wording: &Wording) -> String {
    let describe = |translation: &Translation| {
        let Language { code, tag, name, aliases } = &translation.language;
        json!({ "code": code, "tag": tag, "name": name, "aliases": aliases })
    };
    wording.translations.iter().map(describe).collect::<Value>().to_string()
}

fn pattern(parts: &Pattern) -> Value {
    match &parts[..] {
        [Part::Text(text)] => json!(text),
        _ => parts.iter().map(part).collect(),
    }
}

fn part(part: &Part) -> Value {
    match part {
        Part::Text(text) => json!(text),
        Part::Argument(name) => json!({ "name": name }),
        Part::Choice { argument, variants, default } => {
            let variants: Value = variants.iter().map(|(key, variant)| json!([key, pattern(variant)])).collect();
            json!({ "name": argument, "variants": variants, "fallback": default })
        }
    }
}
