use crate::{ASSET_FOLDER, Preview};

static TEMPLATE: &str = include_str!("../index.html");

/// What one site's pages differ in. The default is a site at the root of its host, with nothing of its own.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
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
}

impl SiteShell<'_> {
    /// The HTML of every page of this site.
    pub fn page(&self, preview: Preview) -> String {
        let name = self.name.unwrap_or("Lianliankan 连连看");
        let (title, description) = if preview.invitation {
            let title = ["Come and play Lianliankan! 一起来玩连连看！"].into_iter().chain(self.name);
            (
                title.collect::<Vec<_>>().join(" · "),
                "Open the link to take a seat. No sign-up. 点开链接即可入座，无需注册。",
            )
        } else {
            (name.to_owned(), "Link matching tiles, alone or against friends. 经典连连看：单人闯关，好友对战。")
        };
        let assets = format!("{}{ASSET_FOLDER}", self.base_path);
        let (icon, manifest) = (format!("{assets}/icon.svg"), format!("{assets}/app.webmanifest"));
        let blanks = [
            ("{name}", name),
            ("{title}", &title),
            ("{description}", description),
            ("{origin}", preview.origin),
            ("{assets}", &assets),
            ("{icon}", self.icon.unwrap_or(&icon)),
            ("{manifest}", self.manifest.unwrap_or(&manifest)),
            ("{settings}", self.settings.unwrap_or_default()),
        ];
        blanks.into_iter().fold(TEMPLATE.to_owned(), |html, (blank, text)| html.replace(blank, &escape(text)))
    }
}

/// For an attribute or the title. Without its brace, no text can pass for a blank that is yet to be filled.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('{', "&#123;")
}
