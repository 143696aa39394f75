//! Reads and checks the Fluent catalogues in `locales/`. `docs/translating.md` describes what they may contain.

mod arguments;
pub(crate) mod browser;
mod catalogue;
mod languages;
pub(crate) mod server;
pub(crate) mod usage;

use std::collections::BTreeMap;
use std::io;

pub(crate) use arguments::Arguments;
use catalogue::Catalogue;
pub(crate) use catalogue::{Part, Pattern};
pub(crate) use languages::Language;

/// Messages with this prefix are compiled into Rust, and no browser downloads them.
pub(crate) const SERVER_PREFIX: &str = "server-";

pub(crate) struct Wording {
    /// Every message's id, with the arguments that the English catalogue gives it.
    pub(crate) ids: BTreeMap<String, Arguments>,
    /// English is the first.
    pub(crate) translations: Vec<Translation>,
}

pub(crate) struct Translation {
    pub(crate) language: Language,
    /// Has every id.
    pub(crate) messages: BTreeMap<String, Pattern>,
}

impl Wording {
    /// `read` returns the text of a file in `locales/`. An error names the file and the message at fault.
    pub(crate) fn load(read: impl Fn(&str) -> io::Result<String>) -> Result<Self, String> {
        let list = read(languages::FILE).map_err(|error| error.to_string());
        let languages = list.and_then(|list| languages::parse(&list)).map_err(in_file(languages::FILE))?;
        let mut catalogues = Vec::new();
        for language in &languages {
            let source = read(&language.file()).map_err(|error| error.to_string());
            let catalogue = source.and_then(|source| Catalogue::parse(&source));
            catalogues.push(catalogue.map_err(in_file(&language.file()))?);
        }
        let english = &catalogues[0];
        let ids = arguments::declared_in(english).map_err(in_file(&languages[0].file()))?;
        let originals = english.messages().map_err(in_file(&languages[0].file()))?;
        let mut translations = Vec::new();
        for (language, catalogue) in languages.into_iter().zip(&catalogues) {
            let messages = catalogue.messages().map_err(in_file(&language.file()))?;
            arguments::check(&messages, &originals, &ids).map_err(in_file(&language.file()))?;
            translations.push(Translation { language, messages });
        }
        Ok(Self { ids, translations })
    }
}

fn in_file(name: &str) -> impl Fn(String) -> String {
    move |fault| format!("locales/{name}: {fault}")
}
