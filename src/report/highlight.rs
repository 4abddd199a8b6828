//! Cuts Python source into coloured pieces. It must cope with programs that do not parse.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::text::printable;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let strings = r#""""(?s:.)*?"""|'''(?s:.)*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    let keywords = "and|as|break|class|continue|def|elif|else|except|finally|for|from|global|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|True|False|None";
    Regex::new(&format!(r"(#.*)|({strings})|\b({keywords})\b|\b(\d+(?:\.\d+)?)\b")).expect("a valid pattern")
});
const KINDS: [&str; 4] = ["comment", "string", "keyword", "number"];

/// Each line as pieces, with the kind of each, or an empty kind for plain text.
pub fn lines(source: &str) -> Vec<Vec<(&'static str, String)>> {
    let source = printable(source.trim_end());
    let mut lines = vec![Vec::new()];
    let mut put = |kind: &'static str, text: &str| {
        for (at, part) in text.split('\n').enumerate() {
            lines.extend((at > 0).then(Vec::new));
            lines
                .last_mut()
                .into_iter()
                .filter(|_| !part.is_empty())
                .for_each(|line| line.push((kind, part.to_owned())));
        }
    };
    let mut done = 0;
    for found in TOKEN.captures_iter(&source) {
        if let Some((kind, token)) = KINDS.iter().zip(found.iter().skip(1)).find_map(|(kind, it)| Some((kind, it?))) {
            put("", &source[done..token.start()]);
            put(kind, token.as_str());
            done = token.end();
        }
    }
    put("", &source[done..]);
    lines
}
