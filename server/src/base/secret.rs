use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

/// 256 random bits, as text.
pub(crate) fn random_secret() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}
