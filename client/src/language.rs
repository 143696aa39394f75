//! The languages of `locales/`, with the texts that the server itself sends.

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// No browser lists more languages than this in `Accept-Language`.
const MAX_ACCEPTED: usize = 32;
/// No tag that chooses a language has more parts than this.
const MAX_SUBTAGS: usize = 4;

/// A line of `locales/languages.txt`, with its catalogue.
#[derive(Debug)]
pub struct Language {
    /// What `--default-language` and a page's settings call it, such as `zh`.
    pub code: &'static str,
    /// The BCP 47 tag, such as `zh-Hans`.
    pub tag: &'static str,
    /// The texts of the server's own pages, and the words for guests' names.
    pub text: ServerText,
    aliases: &'static [&'static str],
    level_names: &'static [&'static str],
}

impl Language {
    /// English is the first.
    pub fn all() -> &'static [Self] {
        LANGUAGES
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The language for a tag such as `zh-CN`. As in RFC 4647's lookup, the tag is shortened until it matches.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let subtags: Vec<_> = tag.split('-').take(MAX_SUBTAGS).collect();
        let mut candidates = (1..=subtags.len()).rev().map(|length| subtags[..length].join("-").to_lowercase());
        candidates.find_map(|tag| LANGUAGES.iter().find(|language| language.aliases.contains(&tag.as_str())))
    }

    /// The language that the value of an `Accept-Language` header prefers, if it names any of ours.
    pub fn accepted(header: &str) -> Option<&'static Self> {
        let weighted = header.split(',').take(MAX_ACCEPTED).filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight = weight.trim().strip_prefix("q=")?.parse::<f32>().ok().filter(|&weight| weight > 0.0)?;
            Some((Self::find(tag.trim())?, weight))
        });
        weighted.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(language, _)| language)
    }

    /// The name of a level of the campaign, whose numbers start at 1.
    pub fn level_name(&self, number: u16) -> Option<&'static str> {
        self.level_names.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// English and one other language, for HTML that is sent before the reader's own choice is known.
    ///
    /// The other is `likely`. If that is English too, or unknown, it is the second in the list.
    pub(crate) fn pair(likely: Option<&'static Self>) -> [&'static Self; 2] {
        let english = Self::english();
        [english, likely.filter(|language| language.code != english.code).unwrap_or(&LANGUAGES[1])]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_wanted_known_language_is_accepted() {
        for (header, code) in [
            ("zh-CN,zh;q=0.9,en;q=0.8", Some("zh")),
            ("EN-gb, zh", Some("en")),
            ("tlh, zh-Hans-SG;q=0.5", Some("zh")),
            ("en;q=0.2, zh; q=0.7", Some("zh")),
            ("zh-TW,zh;q=0.9", Some("zh-Hant")),
            ("zh-Hant-HK", Some("zh-Hant")),
            ("zh-Hans-HK", Some("zh")),
            ("nl, pt-PT;q=0.9, en;q=0.8", Some("pt")),
            ("zh;q=0, tlh", None),
            ("zhx, *, ;, en;q=NaN", None),
            ("", None),
        ] {
            assert_eq!(Language::accepted(header).map(|language| language.code), code, "{header}");
        }
    }
}
