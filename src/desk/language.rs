//! The language of the pages: `--lang`, or else the one last chosen in this browser, or else the browser's own.

use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::http::{HeaderMap, HeaderName, header};
use clap::ValueEnum;

use crate::text::Lang;

/// A cookie belongs to a host whatever the port, so the next desk finds it.
const COOKIE: &str = "bareme-lang=";
/// The longest that browsers keep one.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

pub struct Language(Mutex<Setting>);

struct Setting {
    lang: Lang,
    /// Otherwise it serves only those who have no wish, such as scripts.
    is_imposed: bool,
}

impl Language {
    pub fn new(asked: Option<Lang>) -> Self {
        Self(Mutex::new(Setting { lang: asked.unwrap_or_else(Lang::chosen), is_imposed: asked.is_some() }))
    }

    fn setting(&self) -> MutexGuard<'_, Setting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn of(&self, headers: &HeaderMap) -> Lang {
        let setting = self.setting();
        wished(headers).filter(|_| !setting.is_imposed).unwrap_or(setting.lang)
    }

    /// Returns the header that makes the browser remember it.
    pub fn choose(&self, lang: Lang) -> (HeaderName, String) {
        *self.setting() = Setting { lang, is_imposed: false };
        let code = lang.to_possible_value().expect("no language is hidden");
        let cookie = format!("{COOKIE}{}; Max-Age={COOKIE_SECONDS}; Path=/; SameSite=Lax", code.get_name());
        (header::SET_COOKIE, cookie)
    }
}

pub fn wished(headers: &HeaderMap) -> Option<Lang> {
    let listed =
        |name, separator| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default().split(separator);
    let chosen = listed(header::COOKIE, ';').filter_map(|cookie| cookie.trim().strip_prefix(COOKIE));
    // Browsers list their languages from the most wanted.
    chosen.chain(listed(header::ACCEPT_LANGUAGE, ',')).find_map(Lang::for_locale)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(cookie: &str, accepted: &str) -> HeaderMap {
        HeaderMap::from_iter([
            (header::COOKIE, cookie.parse().unwrap()),
            (header::ACCEPT_LANGUAGE, accepted.parse().unwrap()),
        ])
    }

    #[test]
    fn a_choice_comes_before_the_first_known_language_of_the_browser() {
        assert_eq!(wished(&headers("", "de, fr-CH;q=0.9, en;q=0.8")), Some(Lang::Fr));
        assert_eq!(wished(&headers("", "ar-TN,en")), Some(Lang::Fr));
        assert_eq!(wished(&headers("a=b; bareme-lang=en", "fr")), Some(Lang::En));
        assert_eq!(wished(&headers("bareme-lang=x", "*")), None);
    }

    #[test]
    fn the_option_holds_until_a_language_is_chosen() {
        let language = Language::new(Some(Lang::En));
        assert_eq!(language.of(&headers("bareme-lang=fr", "fr")), Lang::En);
        language.choose(Lang::Fr);
        assert_eq!([headers("", ""), headers("", "en")].map(|it| language.of(&it)), [Lang::Fr, Lang::En]);
    }
}
