use woothee::parser::Parser;
use woothee::woothee::VALUE_UNKNOWN;

/// More than any browser sends, and little enough for the parser's patterns.
const MAX_USER_AGENT_BYTES: usize = 512;

/// Such as `Safari · iPhone`: only names, which need no translation, and none of the client's own text.
pub(crate) fn label_of(user_agent: &str) -> String {
    let user_agent = &user_agent[..user_agent.floor_char_boundary(MAX_USER_AGENT_BYTES)];
    let parsed = Parser::new().parse(user_agent).filter(|parsed| parsed.os != VALUE_UNKNOWN);
    let Some(parsed) = parsed else { return "API".into() };
    // To a player, WeChat on their phone is another device than its browser, whose name it also gives.
    let browser = if user_agent.contains("MicroMessenger") { "WeChat 微信" } else { parsed.name };
    // Browsers no longer tell the versions of these.
    let system = ["Windows", "Mac"].into_iter().find(|name| parsed.os.starts_with(name)).unwrap_or(parsed.os);
    let names = [browser, system];
    names.into_iter().filter(|&name| name != VALUE_UNKNOWN).collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_named_as_its_player_would_name_it() {
        let iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
        let chrome = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0";
        for (user_agent, label) in [
            (format!("{iphone} Version/17.5 Mobile/15E148 Safari/604.1"), "Safari · iPhone"),
            (
                format!("{iphone} Mobile/15E148 MicroMessenger/8.0.50(0x18003237) Language/zh_CN"),
                "WeChat 微信 · iPhone",
            ),
            (format!("Mozilla/5.0 (Linux; Android 10; K) {chrome} Mobile Safari/537.36"), "Chrome · Android"),
            (
                format!("Mozilla/5.0 (Windows NT 10.0; Win64; x64) {chrome} Safari/537.36 Edg/126.0.0.0"),
                "Edge · Windows",
            ),
            (
                "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:128.0) Gecko/20100101 Firefox/128.0".into(),
                "Firefox · Mac",
            ),
            ("curl/8.5.0".into(), "API"),
            (String::new(), "API"),
        ] {
            assert_eq!(label_of(&user_agent), label);
        }
    }
}
