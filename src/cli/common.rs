//! The options that every command takes, and the language of the help.

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::exam::{Exam, Folder};
use crate::runner::Settings;
use crate::text::{Lang, Result, translate};

/// The help text of a key, in the language of this run.
pub fn t(key: &str) -> String {
    translate(key, &[]).of(Lang::chosen()).to_owned()
}

#[derive(Args)]
#[command(next_display_order = 100)]
pub struct Common {
    #[arg(long, global = true, value_name = "DIR", help = t("help-exam"))]
    pub exam: Option<PathBuf>,
    #[arg(long, global = true, env = "BAREME_LANG", ignore_case = true, help = t("help-lang"))]
    lang: Option<Lang>,
    #[arg(long, global = true, env = "BAREME_PYTHON", value_name = "PATH", help = t("help-python"))]
    python: Option<OsString>,
    #[arg(long, short, global = true, value_name = "N", help = t("help-jobs"))]
    jobs: Option<NonZeroU16>,
    #[arg(long, global = true, env = "BAREME_NO_INSTALL", value_parser = clap::builder::FalseyValueParser::new(), help = t("help-no-install"))]
    no_install: bool,
    #[arg(long, global = true, help = t("help-no-containment"))]
    no_containment: bool,
}

impl Common {
    pub fn folder(&self) -> Folder {
        Folder::at(self.exam.as_deref())
    }

    pub fn exam(&self) -> Result<Exam> {
        Exam::load(self.folder())
    }

    pub fn settings(&self) -> Settings {
        Settings {
            python: self.python.clone().filter(|it| !it.is_empty()),
            may_install: !self.no_install,
            contain: !self.no_containment,
        }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), |jobs| jobs.get().into())
    }
}

/// The language must be known before the help is worded, so before the arguments are parsed.
pub fn language_asked(arguments: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = arguments.iter().flat_map(|it| it.to_str().unwrap_or_default().splitn(2, '=')).collect();
    let given = words.windows(2).rfind(|pair| pair[0] == "--lang").map(|pair| pair[1].to_owned());
    Lang::from_str(&given.or_else(|| std::env::var("BAREME_LANG").ok())?, true).ok()
}
