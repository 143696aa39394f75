//! The HTML that the server sends: the shell of every page, and the page for a request that it turns away.

use crate::{ASSET_FOLDER, Language, Preview};

static TEMPLATE: &str = include_str!("../index.html");
static REFUSAL_TEMPLATE: &str = include_str!("../refusal.html");

/// What one site's pages differ in. The default is a site at the root of its host, with nothing of its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct SiteShell<'a> {
    /// What comes before each asset's path: nothing, or such as `/game`.
    pub base_path: &'a str,
    /// In place of the game's.
    pub name: Option<&'a str>,
    /// The address of a picture for the browser's tab.
    pub icon: Option<&'a str>,
    /// The address of a web app manifest.
    pub manifest: Option<&'a str>,
    /// JSON for the script, of the type in `src/base/site-settings.ts`.
    pub settings: Option<&'a str>,
    /// The visitor's likely language. Link previews and the notice for old browsers show it beside English.
    pub language: Option<&'static Language>,
}

impl SiteShell<'_> {
    /// The HTML of every page of this site.
    pub fn page(&self, preview: Preview) -> String {
        let [english, other] = Language::pair(self.language);
        let in_both = |pick: fn(&Language) -> &str| format!("{} {}", pick(english), pick(other));
        let name = self.name.unwrap_or(other.text.site_name);
        let (title, description) = if preview.invitation {
            let invitation = in_both(|language| language.text.invitation_title);
            let title: Vec<_> = [invitation.as_str()].into_iter().chain(self.name).collect();
            (title.join(" · "), in_both(|language| language.text.invitation_description))
        } else {
            (name.to_owned(), in_both(|language| language.text.site_description))
        };
        let assets = format!("{}{ASSET_FOLDER}", self.base_path);
        let (icon, manifest) = (format!("{assets}/icon.svg"), format!("{assets}/app.webmanifest"));
        let blanks = [
            ("{name}", name),
            ("{title}", &title),
            ("{description}", &description),
            ("{origin}", preview.origin),
            ("{assets}", &assets),
            ("{icon}", self.icon.unwrap_or(&icon)),
            ("{manifest}", self.manifest.unwrap_or(&manifest)),
            ("{settings}", self.settings.unwrap_or_default()),
            ("{languages}", env!("LANGUAGES_JSON")),
            ("{english-title}", english.text.not_started_title),
            ("{english-detail}", english.text.not_started_detail),
            ("{other-tag}", other.tag),
            ("{other-title}", other.text.not_started_title),
            ("{other-detail}", other.text.not_started_detail),
        ];
        fill(TEMPLATE, &blanks)
    }
}

/// Why a request for a page is turned away.
#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    /// The visitor's network has sent too many requests.
    RateLimited,
    /// The server has too much to do.
    Busy,
}

impl Refusal {
    /// A page that gives the reason in English and in the visitor's likely language, and reloads by itself.
    ///
    /// It needs no other file, since a script or a stylesheet would be refused too.
    pub fn page(self, language: Option<&'static Language>) -> String {
        let [english, other] = Language::pair(language);
        let detail = |language: &Language| match self {
            Self::RateLimited => language.text.refusal_rate_limited,
            Self::Busy => language.text.refusal_busy,
        };
        let blanks = [
            ("{english-title}", english.text.refusal_title),
            ("{english-detail}", detail(english)),
            ("{other-tag}", other.tag),
            ("{other-title}", other.text.refusal_title),
            ("{other-detail}", detail(other)),
        ];
        fill(REFUSAL_TEMPLATE, &blanks)
    }
}

fn fill(template: &str, blanks: &[(&str, &str)]) -> String {
    blanks.iter().fold(template.to_owned(), |html, (blank, text)| html.replace(blank, &escape(text)))
}

/// For an attribute or an element. Without its brace, no text can pass for a blank that is yet to be filled.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('{', "&#123;")
}
