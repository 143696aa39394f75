//! What makes a site its operator's own: where it lies, what it is called and how it looks.

mod files;
mod flags;
mod settings;

use std::net::SocketAddr;

use anyhow::{Context, bail};
use lianliankan_client::{Language, Preview, SiteShell};

use super::paths;
use crate::base::set_time_zone;
use crate::features::access::bulletin::Bulletin;
use crate::features::access::sign_on::Provider;
use files::SiteFile;
pub(crate) use flags::SiteFlags;
use settings::SiteDay;
pub(super) use settings::SiteSettings;

pub(crate) struct Site {
    pub(super) settings: SiteSettings,
    pub(super) sign_on: Option<Provider>,
    manifest: Option<SiteFile>,
    logo: Option<SiteFile>,
}

impl Site {
    /// Also sets the base path and the time zone for the whole process.
    pub(crate) fn new(flags: &SiteFlags) -> anyhow::Result<Self> {
        let base_path = base_path(flags)?;
        paths::set_base(base_path.clone());
        set_time_zone(flags.time_zone.clone());
        let read_logo = |file| SiteFile::logo(file).with_context(|| format!("cannot use {file:?} as the --logo"));
        let logo = flags.logo.as_deref().map(read_logo).transpose()?;
        let public_origin = flags.public_url.as_ref().map(|url| url.origin.clone());
        let come_back_to = public_origin.clone().unwrap_or_default() + &paths::address(paths::SIGN_ON_PAGE);
        let sign_on = Provider::new(&flags.sign_on, come_back_to).context("cannot use the --oidc-issuer")?;
        let settings = SiteSettings {
            base_path,
            public_origin,
            name: flags.site_name.clone(),
            logo: logo.as_ref().map(SiteFile::address),
            language: flags.default_language.map(|language| language.code),
            theme: flags.default_theme,
            day: SiteDay::now(),
            members_only: true,
            uploads: flags.uploads,
            sign_on: sign_on.as_ref().map(|provider| provider.name.clone()),
            bulletin: None,
        };
        Ok(Self { manifest: settings.name.as_deref().map(SiteFile::manifest), settings, sign_on, logo })
    }

    /// A site is closed until it is told otherwise, because the answer needs the database.
    pub(crate) fn set_members_only(&mut self, members_only: bool) {
        self.settings.members_only = members_only;
    }

    /// The HTML of every page. `origin` is the visitor's, which a public address overrides.
    ///
    /// `accepted` is the language of the visitor's browser, which the site's default language overrides.
    pub(super) fn page(
        &self,
        origin: &str,
        accepted: Option<&'static Language>,
        invitation: bool,
        bulletin: &Bulletin,
    ) -> String {
        let bulletin = (!self.settings.members_only).then(|| bulletin.clone());
        let settings = SiteSettings { day: SiteDay::now(), bulletin, ..self.settings.clone() };
        let json = serde_json::to_string(&settings).expect("it has no fallible fields");
        let manifest = self.manifest.as_ref().map(SiteFile::address);
        let shell = SiteShell {
            base_path: &settings.base_path,
            name: settings.name.as_deref(),
            icon: settings.logo.as_deref(),
            manifest: manifest.as_deref(),
            settings: Some(&json),
            language: settings.language.and_then(Language::find).or(accepted),
        };
        shell.page(Preview { origin: settings.public_origin.as_deref().unwrap_or(origin), invitation })
    }

    pub(super) fn file(&self, path: &str) -> Option<&SiteFile> {
        self.manifest.iter().chain(&self.logo).find(|file| file.path == path)
    }
}

/// For the command line, which without a public address knows only where a server would listen.
pub(crate) fn invitation_url(
    flags: &SiteFlags,
    listen: SocketAddr,
    code: &str,
    makes_admin: bool,
) -> anyhow::Result<String> {
    let origin = match &flags.public_url {
        Some(url) => url.origin.clone(),
        None if listen.ip().is_unspecified() => format!("http://localhost:{}", listen.port()),
        None => format!("http://{listen}"),
    };
    Ok(origin + &base_path(flags)? + &paths::invitation(code, makes_admin))
}

/// Either flag may give it.
fn base_path(flags: &SiteFlags) -> anyhow::Result<String> {
    let in_url = flags.public_url.as_ref().map(|url| &url.base_path).filter(|path| !path.is_empty());
    match (flags.base_path.as_ref(), in_url) {
        (Some(own), Some(in_url)) if own != in_url => {
            bail!("--public-url ends in {in_url}/, but --base-path is {own}/; make them agree, or leave one out")
        }
        (own, in_url) => Ok(own.or(in_url).cloned().unwrap_or_default()),
    }
}
