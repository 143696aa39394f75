use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use lianliankan_client::Language;
use lianliankan_shared::typed::fold;
use unicode_normalization::UnicodeNormalization;
use url::Url;

use super::settings::Theme;
use crate::base::Zone;
use crate::base::text;
use crate::features::access::sign_on::SignOnFlags;
use crate::features::sets::quota::Uploads;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Site")]
pub(crate) struct SiteFlags {
    /// Serves the whole site under this path, such as `/game`. A proxy must pass the path on unchanged.
    #[arg(long, global = true, env = "LIANLIANKAN_BASE_PATH", value_parser = base_path)]
    pub(super) base_path: Option<String>,

    /// The address that invitations use, such as `https://example.org/game`. [default: the address in the browser]
    #[arg(long, global = true, env = "LIANLIANKAN_PUBLIC_URL", value_parser = public_url)]
    pub(super) public_url: Option<PublicUrl>,

    /// The name of the site in titles, the header and link previews.
    #[arg(long, env = "LIANLIANKAN_SITE_NAME", value_parser = text::title_flag)]
    pub(super) site_name: Option<String>,

    /// A PNG, JPEG, WebP or SVG file, for the header and the browser's tab.
    #[arg(long, env = "LIANLIANKAN_LOGO")]
    pub(super) logo: Option<PathBuf>,

    #[arg(long, env = "LIANLIANKAN_DEFAULT_LANGUAGE", value_parser = language)]
    #[arg(help = format!("The language for new visitors: {}. [default: the browser's]", language_codes()))]
    pub(super) default_language: Option<&'static Language>,

    /// The tiles for new visitors. [default: pets]
    #[arg(long, env = "LIANLIANKAN_DEFAULT_THEME")]
    pub(super) default_theme: Option<Theme>,

    /// The daily board and the leaderboards' periods change at midnight in this zone, such as `Asia/Shanghai`.
    #[arg(long, env = "LIANLIANKAN_TIME_ZONE", default_value = "UTC", value_parser = time_zone)]
    pub(super) time_zone: Zone,

    /// What players may upload for their own sets. Existing sets can always be played.
    #[arg(long, env = "LIANLIANKAN_UPLOADS", default_value = "all")]
    pub(super) uploads: Uploads,

    /// Lets in only members. The database remembers this setting. Only `--members-only=false` opens the site again.
    #[arg(long, env = "LIANLIANKAN_MEMBERS_ONLY", value_name = "true|false", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub(crate) members_only: Option<bool>,

    /// Deletes replays after this many days, except the replays on a leaderboard. [default: never]
    #[arg(long, env = "LIANLIANKAN_REPLAY_DAYS", value_parser = clap::value_parser!(u32).range(1..=36_500))]
    pub(crate) replay_days: Option<u32>,

    #[command(flatten)]
    pub(crate) sign_on: SignOnFlags,
}

#[derive(Debug, Clone)]
pub(super) struct PublicUrl {
    pub(super) origin: String,
    pub(super) base_path: String,
}

/// Empty, or with a slash before each part. Its characters need no escaping in an address, a header or a page.
fn base_path(typed: &str) -> Result<String, &'static str> {
    let typed: String = typed.nfkc().collect();
    let parts: Vec<_> = typed.trim().split('/').filter(|part| !part.is_empty()).collect();
    let is_plain = |part: &&str| {
        !matches!(*part, "." | "..") && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.~".contains(c))
    };
    if !parts.iter().all(is_plain) {
        return Err("give only a path, such as /game, made of a to z, digits and - _ . ~");
    }
    Ok(parts.iter().flat_map(|part| ["/", part]).collect())
}

fn public_url(typed: &str) -> Result<PublicUrl, &'static str> {
    let is_plain = |url: &Url| {
        let has_more = url.query().or(url.fragment()).or(url.password()).is_some() || !url.username().is_empty();
        matches!(url.scheme(), "http" | "https") && !has_more
    };
    let url = Url::parse(&typed.nfkc().collect::<String>()).ok().filter(is_plain);
    let url = url.ok_or("give http:// or https://, a host and any path, such as https://example.org/game")?;
    Ok(PublicUrl { origin: url.origin().ascii_serialization(), base_path: base_path(url.path())? })
}

fn time_zone(typed: &str) -> Result<Zone, &'static str> {
    fold(typed)
        .replace(' ', "_")
        .parse()
        .or(Err("give a name from the tz database, such as Asia/Shanghai, Europe/London or UTC"))
}

/// Accepts a browser's tag such as `zh-CN`, and a system's locale such as `en_US.UTF-8`.
fn language(typed: &str) -> Result<&'static Language, String> {
    let tag = fold(typed).replace(['_', '.'], "-");
    Language::find(&tag).filter(|_| !typed.contains('#')).ok_or_else(|| format!("give one of {}", language_codes()))
}

/// Such as `en, zh, zh-Hant`.
fn language_codes() -> String {
    Language::all().iter().map(|language| language.code).collect::<Vec<_>>().join(", ")
}
