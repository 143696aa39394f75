//! What every page is told of its site, in a `<meta>`. The client reads it as `site`, from `base/site.ts`.

use serde::Serialize;
use ts_rs::TS;

/// Anyone who can ask for a page can read it.
#[derive(Debug, Clone, Serialize, TS)]
pub(in crate::http) struct SiteSettings {
    /// Empty, or such as `/game`.
    pub(in crate::http) base_path: String,
    /// The scheme and host to hand to others, if not the page's own.
    pub(in crate::http) public_origin: Option<String>,
    pub(in crate::http) name: Option<String>,
    /// The picture's address.
    pub(in crate::http) logo: Option<String>,
    /// For those who have not chosen one.
    pub(in crate::http) language: Option<Language>,
    /// For those who have not chosen one.
    pub(in crate::http) theme: Option<Theme>,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(in crate::http) enum Language {
    En,
    Zh,
}

#[derive(Debug, Clone, Copy, Serialize, TS, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(in crate::http) enum Theme {
    Pets,
    Fruit,
    Crystal,
}
