//! The server's wording as Rust, for `src/language.rs` to include. A wrong id or argument then fails to compile.

use super::{Arguments, Language, Part, Pattern, SERVER_PREFIX, Translation, Wording};

/// Declares `ServerText`, with a field for each of the server's messages, and `LANGUAGES`.
pub(crate) fn source(wording: &Wording) -> Result<String, String> {
    let declare = |(_, field, arguments): (_, String, &Arguments)| {
        let parameters: Vec<_> = arguments.keys().map(|name| format!("{name}: &str")).collect();
        let function = format!("fn({}) -> String", parameters.join(", "));
        format!("pub {field}: {},\n", if arguments.is_empty() { "&'static str" } else { &function })
    };
    let fields: String = fields(wording).map(declare).collect();
    let languages = wording.translations.iter().map(|translation| language(wording, translation));
    let languages = languages.collect::<Result<String, _>>()?;
    Ok(format!(
        "/// The messages whose ids start with `{SERVER_PREFIX}`. A function takes its arguments in alphabetical order.
        #[derive(Debug)]
        pub struct ServerText {{ {fields} }}
        static LANGUAGES: &[Language] = &[{languages}];"
    ))
}

/// Each of the server's messages: its id, the name of its field, and its arguments.
pub(crate) fn fields(wording: &Wording) -> impl Iterator<Item = (&String, String, &Arguments)> {
    let name = |id: &str| Some(id.strip_prefix(SERVER_PREFIX)?.replace('-', "_"));
    wording.ids.iter().filter_map(move |(id, arguments)| Some((id, name(id)?, arguments)))
}

fn language(wording: &Wording, Translation { language, messages }: &Translation) -> Result<String, String> {
    let Language { code, tag, aliases, .. } = language;
    let compile = |id: &String| {
        let fault = || format!("locales/{}: {id}: the server cannot choose by a number", language.file());
        expression(&messages[id], &wording.ids[id]).ok_or_else(fault)
    };
    let text = fields(wording).map(|(id, field, _)| Ok(format!("{field}: {},\n", compile(id)?)));
    let text = text.collect::<Result<String, String>>()?;
    let levels = (1..).map(|number| format!("level-name-{number}")).take_while(|id| messages.contains_key(id));
    let level_names = levels.map(|id| compile(&id)).collect::<Result<Vec<_>, _>>()?.join(", ");
    Ok(format!(
        "Language {{
            code: {code:?}, tag: {tag:?}, aliases: &{aliases:?},
            level_names: &[{level_names}],
            text: ServerText {{ {text} }},
        }},"
    ))
}

/// A string literal, or a closure if the message has arguments. `None` if the message has a choice.
fn expression(pattern: &Pattern, arguments: &Arguments) -> Option<String> {
    let piece = |part: &Part| match part {
        Part::Text(text) => Some(format!("{text:?}")),
        Part::Argument(name) => Some(name.clone()),
        Part::Choice { .. } => None,
    };
    let pieces = pattern.iter().map(piece).collect::<Option<Vec<_>>>()?.join(", ");
    let parameters: Vec<_> = arguments.keys().cloned().collect();
    Some(if arguments.is_empty() { pieces } else { format!("|{}| [{pieces}].concat()", parameters.join(", ")) })
}
