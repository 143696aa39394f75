//! The browser client of Lianliankan, compiled and embedded: one HTML page ([`SiteShell`]), its [`asset`]s,
//! and the wording in each [`Language`].

mod language;
mod shell;

pub use language::{Language, ServerText};
pub use shell::{Refusal, SiteShell};

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The URL path of the folder that holds every asset, `/assets/<hash>`.
pub const ASSET_FOLDER: &str = env!("ASSET_FOLDER");

/// A script, stylesheet, catalogue or picture. Its path holds a hash of the client, so it can be cached for ever.
#[derive(Debug)]
pub struct Asset {
    /// The URL path, `/assets/<hash>/<name>`.
    pub path: &'static str,
    /// The value of the `Content-Type` header.
    pub content_type: &'static str,
    /// The content, uncompressed.
    pub body: &'static [u8],
}

/// What a chat app shows for a link to the page.
#[derive(Clone, Copy, Debug)]
pub struct Preview<'a> {
    /// The scheme and host that the visitor used, such as `https://example.org`.
    pub origin: &'a str,
    /// Whether the link leads to a room.
    pub invitation: bool,
}

/// The asset at a URL path, if this build has one there.
pub fn asset(path: &str) -> Option<&'static Asset> {
    let index = ASSETS.binary_search_by_key(&path, |asset| asset.path);
    index.ok().map(|index| &ASSETS[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page_at(origin: &str, invitation: bool) -> String {
        SiteShell::default().page(Preview { origin, invitation })
    }

    #[test]
    fn everything_the_page_refers_to_is_served() {
        let html = page_at("", false);
        let paths: Vec<_> = html.split('"').filter(|value| value.starts_with("/assets/")).collect();
        assert!(paths.iter().any(|path| path.ends_with("/main.js")));
        for path in paths {
            assert_eq!(asset(path).map(|asset| asset.path), Some(path));
        }
    }

    #[test]
    fn another_versions_assets_are_not_served() {
        assert!(asset("/assets/0000000000000000/main.js").is_none());
    }

    #[test]
    fn only_a_room_link_previews_as_an_invitation() {
        assert!(page_at("", true).contains("Come and play"));
        assert!(!page_at("", false).contains("Come and play"));
    }

    #[test]
    fn the_origin_stays_inside_its_attribute() {
        let html = page_at(r#"http://a"><b>&"#, false);
        assert!(html.contains(r#"content="http://a&quot;>&lt;b>&amp;/assets/"#));
    }
}
