//! Settings from the environment, as people write them. Every flag with an `env` gets this, with no code of its own.
//!
//! What reads an `.env` or a compose file may leave quotes, blanks, line ends and comments in a value. So each variable
//! is tidied and checked here, and reaches clap as the flag that it stands for.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::sync::LazyLock;

use clap::builder::BoolishValueParser;
use clap::{Arg, Command};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::refusal::explain;
use crate::features::access::sign_on::split_admission_rules;

const PREFIX: &str = "LIANLIANKAN_";

static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^(?:"([^"]*)"|'([^']*)'|“([^“”]*)”|‘([^‘’]*)’)(?:\s+#.*)?$"#).expect("valid"));
static COMMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(^|\s+)#.*").expect("valid"));
static LIKELY_COMMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(^|\s)#\s").expect("valid"));

/// This program's variables that have not yet been taken, by their proper names.
pub(super) struct Environment(BTreeMap<String, OsString>);

impl Environment {
    pub(super) fn read() -> Self {
        let mut variables = BTreeMap::new();
        for (typed, value) in std::env::vars_os() {
            let name = trim(&typed.to_string_lossy()).nfkc().collect::<String>().to_uppercase().replace('-', "_");
            if name.starts_with(PREFIX) && (typed == *name || !variables.contains_key(&name)) {
                variables.insert(name, value);
            }
        }
        Self(variables)
    }

    pub(super) fn take(&mut self, flag: &Arg) -> Option<(String, OsString)> {
        self.0.remove_entry(flag.get_env()?.to_str()?)
    }

    /// The names that no flag has taken.
    pub(super) fn unknown(self) -> Vec<String> {
        self.0.into_keys().collect()
    }
}

/// The arguments that say what the variable does. A blank one says nothing, and nor does a switch that is off.
pub(super) fn as_arguments(flag: &Arg, name: &str, typed: &OsStr) -> Result<Vec<String>, String> {
    let typed = typed.to_str().ok_or_else(|| format!("{name} is not UTF-8; save its file in that encoding"))?;
    let value = unquote(trim(typed));
    if value == trim(typed) && LIKELY_COMMENT.is_match(value) && read(flag, value).is_ok() {
        return Err(format!(
            "{name} has a # that may start a comment; put that on a line of its own or, if it is part of the value, \
             put double quotes round the value, and in Compose single ones round those"
        ));
    }
    // Text is kept as typed, so `#` starts a comment only in a value that makes no sense with it.
    let bare = COMMENT.replace(value, "");
    let readings = [value.to_owned(), bare.to_string(), bare.nfkc().collect()];
    readings.iter().find_map(|reading| read(flag, reading).ok()).ok_or_else(|| {
        let error = read(flag, &bare).expect_err("it was one of the readings");
        explain(flag, name, &bare, &error)
    })
}

fn read(flag: &Arg, value: &str) -> Result<Vec<String>, clap::Error> {
    // A rule may hold any character, so the flag takes one at a time, and has no delimiter.
    if flag.get_id() == "oidc_admit" {
        let rules = split_admission_rules(value);
        return rules.iter().filter_map(|rule| read_one(flag, unquote(trim(rule))).transpose()).collect();
    }
    read_one(flag, value).map(Vec::from_iter)
}

fn read_one(flag: &Arg, value: &str) -> Result<Option<String>, clap::Error> {
    let value = match flag.get_value_delimiter() {
        Some(comma) => {
            let items: Vec<_> = value.split(comma).map(trim).filter(|item| !item.is_empty()).collect();
            items.join(&comma.to_string())
        }
        None => value.to_owned(),
    };
    if value.is_empty() {
        return Ok(None);
    }
    let long = flag.get_long().expect("a setting has a long flag");
    let parse = |arg: Arg| {
        let arg = arg.long("value").ignore_case(true).value_delimiter(flag.get_value_delimiter());
        Command::new("").no_binary_name(true).arg(arg).try_get_matches_from([format!("--value={value}")])
    };
    if flag.get_action().takes_values() {
        parse(Arg::new("value").value_parser(flag.get_value_parser().clone()))?;
        Ok(Some(format!("--{long}={value}")))
    } else {
        let is_on = parse(Arg::new("value").value_parser(BoolishValueParser::new()))?.get_flag("value");
        Ok(is_on.then(|| format!("--{long}")))
    }
}

fn unquote(value: &str) -> &str {
    QUOTED.captures(value).map_or(value, |quoted| trim(quoted.extract::<1>().1[0]))
}

/// Also of the byte-order mark and the zero-width space, which editors and web pages add unseen.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'))
}
