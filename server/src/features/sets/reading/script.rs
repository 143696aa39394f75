//! Writing systems. Where one gives way to another, a word often ends and its meaning begins.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Script {
    Latin,
    Cyrillic,
    Arabic,
    Hangul,
    /// Chinese characters, and the kana that Japanese mixes with them.
    Han,
    /// The others each fit in one block of 128 characters.
    Block(u32),
}

impl Script {
    pub(super) fn of(character: char) -> Option<Self> {
        let script = match u32::from(character) {
            0x300..=0x36F => return None,
            ..=0x2FF | 0x1D00..=0x1EFF | 0x2100..=0x24FF | 0xFB00..=0xFB06 | 0xFF21..=0xFF5A => Self::Latin,
            0x370..=0x3FF | 0x1F00..=0x1FFF => Self::Block(0x380 >> 7),
            0x400..=0x52F => Self::Cyrillic,
            0x600..=0x6FF | 0x750..=0x77F | 0xFB50..=0xFEFF => Self::Arabic,
            0x1100..=0x11FF | 0x3130..=0x318F | 0xAC00..=0xD7FF => Self::Hangul,
            0x1200..=0x137F => Self::Block(0x1200 >> 7),
            0x2E80..=0x9FFF | 0xF900..=0xFAFF | 0xFF66..=0xFF9F | 0x20000.. => Self::Han,
            other => Self::Block(other >> 7),
        };
        character.is_alphabetic().then_some(script)
    }

    pub(super) fn occurs_in(self, text: &str) -> bool {
        text.chars().any(|character| Self::of(character) == Some(self))
    }

    /// Latin only if the text has no other letters, because `n.苹果` is Chinese. `None` if it has no letters.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        let scripts = || text.chars().take(100).filter_map(Self::of);
        scripts().find(|&script| script != Self::Latin).or_else(|| scripts().next())
    }
}
