//! The files that differ from site to site. They lie among the client's, with a hash in their address.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{bail, ensure};
use axum::body::Bytes;
use lianliankan_client::{ASSET_FOLDER, asset};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::http::paths;

/// Every visitor fetches it, some on a hall's crowded network.
const MAX_LOGO_KIB: u64 = 256;
const MANIFEST: &str = "app.webmanifest";

pub(in crate::http) struct SiteFile {
    /// As it is routed, without the base path.
    pub(super) path: String,
    pub(in crate::http) content_type: &'static str,
    pub(in crate::http) body: Bytes,
}

impl SiteFile {
    fn new(name: &str, content_type: &'static str, body: Vec<u8>) -> Self {
        Self { path: format!("{ASSET_FOLDER}/{:.16x}-{name}", Sha256::digest(&body)), content_type, body: body.into() }
    }

    pub(super) fn logo(file: &Path) -> anyhow::Result<Self> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let content_type = match extension.as_str() {
            "png" => "image/png",
            "jpg" | "jpeg" => "image/jpeg",
            "webp" => "image/webp",
            "svg" => "image/svg+xml",
            _ => bail!("its name must end in .png, .jpg, .webp or .svg"),
        };
        let mut body = Vec::new();
        let length = File::open(file)?.take(MAX_LOGO_KIB * 1024 + 1).read_to_end(&mut body)?;
        ensure!(length > 0, "it is empty");
        ensure!(length as u64 <= MAX_LOGO_KIB * 1024, "it is over {MAX_LOGO_KIB} KiB");
        Ok(Self::new(&format!("logo.{extension}"), content_type, body))
    }

    /// The client's own, renamed. A phone goes by it when the site is put on its home screen.
    pub(super) fn manifest(name: &str) -> Self {
        let usual = asset(&format!("{ASSET_FOLDER}/{MANIFEST}")).expect("the client has one");
        let mut manifest: Value = serde_json::from_slice(usual.body).expect("it is JSON");
        manifest["name"] = name.into();
        manifest["short_name"] = name.into();
        Self::new(MANIFEST, usual.content_type, manifest.to_string().into())
    }

    pub(super) fn address(&self) -> String {
        paths::address(&self.path)
    }
}
