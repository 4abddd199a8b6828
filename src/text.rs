//! What teachers and pupils read, in English and in French. Errors are such texts too.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};
use serde::{Deserialize, Serialize};

pub type Result<T, E = Text> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Fr,
}

static CHOSEN: OnceLock<Lang> = OnceLock::new();

impl Lang {
    /// Sets the language of progress, warnings and errors.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn chosen() -> Self {
        *CHOSEN.get_or_init(|| sys_locale::get_locale().and_then(|it| Self::for_locale(&it)).unwrap_or(Self::En))
    }

    /// The language of `--lang`. BAREME_LANG and the system's language are habits, where that is a wish.
    pub fn asked() -> Option<Self> {
        std::env::args_os().any(|word| word.as_encoded_bytes().starts_with(b"--lang")).then(Self::chosen)
    }

    /// For a code such as `fr-TN`. Schools that speak Arabic teach computing in French.
    pub fn for_locale(code: &str) -> Option<Self> {
        match code.trim().to_lowercase().split(|c: char| !c.is_ascii_alphabetic()).next()? {
            "fr" | "ar" => Some(Self::Fr),
            "en" => Some(Self::En),
            _ => None,
        }
    }

    /// A number as this language writes it, to two decimals at most.
    pub fn number(self, value: f64) -> String {
        let text = ((value * 100.0).round() / 100.0).to_string();
        if self == Self::Fr { text.replace('.', ",") } else { text }
    }
}

/// Both languages are kept, so that one marking serves readers of either.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    pub en: String,
    pub fr: String,
}

impl Text {
    pub fn build(write: impl Fn(Lang) -> String) -> Self {
        Self { en: write(Lang::En), fr: write(Lang::Fr) }
    }

    pub fn same(text: impl Into<String>) -> Self {
        let en = text.into();
        Self { fr: en.clone(), en }
    }

    /// A library's own words, to follow a sentence. They are English, so French goes without.
    pub fn aside(detail: &str) -> Self {
        Self { en: format!(" ({detail})"), fr: String::new() }
    }

    pub fn of(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Fr => &self.fr,
        }
    }

    pub fn join(parts: &[Self], separator: &str) -> Self {
        Self::build(|lang| parts.iter().map(|part| part.of(lang)).collect::<Vec<_>>().join(separator))
    }

    pub fn warn(&self) {
        anstream::eprintln!("{}", printable(self.of(Lang::chosen())));
    }
}

/// Replaces the characters that would steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        (c.is_control() && c != '\n' && c != '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if steers(c) { '\u{fffd}' } else { c }).collect()
}

/// A name without its case, accents or punctuation, for telling whether two are the same.
pub fn folded(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    use unicode_normalization::char::is_combining_mark;
    let kept = name.nfkd().filter(|c| c.is_alphanumeric() && !is_combining_mark(*c));
    kept.flat_map(char::to_lowercase).collect()
}

pub trait Argument {
    fn worded(&self, lang: Lang) -> FluentValue<'_>;
}

impl Argument for Text {
    fn worded(&self, lang: Lang) -> FluentValue<'_> {
        self.of(lang).into()
    }
}

impl Argument for usize {
    fn worded(&self, _: Lang) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for std::path::Path {
    fn worded(&self, _: Lang) -> FluentValue<'_> {
        self.to_string_lossy().into()
    }
}

impl Argument for std::path::PathBuf {
    fn worded(&self, lang: Lang) -> FluentValue<'_> {
        self.as_path().worded(lang)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn worded(&self, lang: Lang) -> FluentValue<'_> {
        (**self).worded(lang)
    }
}

macro_rules! displayed {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn worded(&self, _: Lang) -> FluentValue<'_> {
                self.to_string().into()
            }
        }
    )*};
}
displayed!(str, String, char, i64, u64);

/// The system and the libraries word their errors in English, so French gets a sentence for the kind.
impl Argument for std::io::Error {
    fn worded(&self, lang: Lang) -> FluentValue<'_> {
        use std::io::ErrorKind;
        if lang == Lang::En {
            return self.to_string().into();
        }
        let cause = match self.kind() {
            ErrorKind::NotFound => translate("cause-missing", &[]),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => translate("cause-denied", &[]),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => translate("cause-full", &[]),
            ErrorKind::IsADirectory | ErrorKind::DirectoryNotEmpty => translate("cause-folder", &[]),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => translate("cause-file", &[]),
            ErrorKind::ResourceBusy | ErrorKind::AddrInUse => translate("cause-busy", &[]),
            _ => match self.raw_os_error() {
                Some(code) => translate("cause-system", &[("code", &i64::from(code))]),
                None => translate("cause-damaged", &[]),
            },
        };
        cause.fr.into()
    }
}

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// All the files of one language, end to end.
fn catalogue(language: &str) -> String {
    let files = LOCALES.get_dir(language).into_iter().flat_map(Dir::files);
    files.filter_map(File::contents_utf8).collect()
}

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    ["en", "fr"].map(|language| {
        let source = catalogue(language);
        let language: unic_langid::LanguageIdentifier = language.parse().expect("a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source).expect("a valid catalogue");
        bundle.add_resource(resource).expect("keys that are unique");
        bundle
    })
});

pub fn translate(key: &str, arguments: &[(&str, &dyn Argument)]) -> Text {
    Text::build(|lang| {
        let bundle = &BUNDLES[lang as usize];
        let values: FluentArgs = arguments.iter().map(|(name, it)| (*name, it.worded(lang))).collect();
        match bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(&values), &mut vec![]).into_owned(),
            None => key.to_owned(),
        }
    })
}

/// The text of a key in `locales/`, with its named arguments.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate($key, &[$((stringify!($name), &$value as &dyn $crate::text::Argument)),*])
    };
}
pub(crate) use t;

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use regex_lite::Regex;

    use super::*;

    fn variables_by_key(catalogue: &str) -> BTreeMap<String, BTreeSet<String>> {
        let entry = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n .*)*)").unwrap();
        let variable = Regex::new(r"\$\w+").unwrap();
        let names = |body: &str| variable.find_iter(body).map(|m| m.as_str().to_owned()).collect();
        entry.captures_iter(catalogue).map(|c| (c[1].to_owned(), names(&c[2]))).collect()
    }

    #[test]
    fn both_languages_have_the_same_keys_and_variables() {
        assert_eq!(variables_by_key(&catalogue("en")), variables_by_key(&catalogue("fr")));
        assert_ne!(t!("page-total").en, "page-total");
    }

    #[test]
    fn every_key_in_the_source_is_translated() {
        let known = variables_by_key(&catalogue("en"));
        let used = Regex::new(r#"\bt!?\(\s*["']([a-z][\w-]*[a-z])["']"#).unwrap();
        for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
            let source = std::fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
            for found in used.captures_iter(&source) {
                assert!(known.contains_key(&found[1]), "{} is not translated", &found[1]);
            }
        }
    }
}
