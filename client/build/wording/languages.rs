//! The list of languages.

pub(super) const FILE: &str = "languages.txt";

pub(crate) struct Language {
    /// Names the catalogue's file, and is what a browser remembers as the player's choice.
    pub(crate) code: String,
    /// The BCP 47 tag, for `Intl` and the `lang` attribute.
    pub(crate) tag: String,
    /// In the language itself.
    pub(crate) name: String,
    /// Every tag and name that chooses this language, in lower case. The code and the tag are among them.
    pub(crate) aliases: Vec<String>,
}

impl Language {
    pub(super) fn file(&self) -> String {
        format!("{}.ftl", self.code)
    }
}

pub(super) fn parse(list: &str) -> Result<Vec<Language>, String> {
    let lines = list.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let languages = lines.map(parse_line).collect::<Result<Vec<_>, _>>()?;
    if languages.first().is_none_or(|first| first.code != "en") {
        return Err("English must come first".into());
    }
    Ok(languages)
}

fn parse_line(line: &str) -> Result<Language, String> {
    let columns: Vec<_> = line.split('|').map(str::trim).collect();
    let (code, tag, name, others) = match columns[..] {
        [code, tag, name] => (code, tag, name, ""),
        [code, tag, name, others] => (code, tag, name, others),
        _ => return Err(format!("`{line}` must have three or four columns")),
    };
    let mut aliases: Vec<_> = [code, tag].into_iter().chain(others.split_whitespace()).map(str::to_lowercase).collect();
    aliases.dedup();
    Ok(Language { code: code.into(), tag: tag.into(), name: name.into(), aliases })
}
