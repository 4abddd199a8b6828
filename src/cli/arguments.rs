//! The commands and their options. Their names are a contract.

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::author::New;
use super::check::Check;
use super::grade::Grade;
use crate::exam::{Exam, Folder};
use crate::life::Edges;
use crate::runner::Settings;
use crate::text::{Lang, Result, translate};

/// The help text of a key, in the language of this run.
pub fn t(key: &str) -> String {
    translate(key, &[]).of(Lang::chosen()).to_owned()
}

#[derive(Parser)]
#[command(name = "bareme", version, about = t("help-bareme"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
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

#[derive(Subcommand)]
pub enum Command {
    #[command(about = t("help-grade"))]
    Grade(Grade),
    #[command(about = t("help-check"))]
    Check(Check),
    #[command(about = t("help-desk"))]
    Desk(Desk),
    #[command(about = t("help-verify"))]
    Verify {
        #[arg(long, help = t("help-audit"))]
        audit: bool,
    },
    #[command(about = t("help-cases"))]
    Cases {
        #[arg(long, value_name = "DIR", help = t("help-write"))]
        write: Option<PathBuf>,
    },
    #[command(about = t("help-new"))]
    New(New),
    #[command(about = t("help-export"))]
    Export {
        #[arg(help = t("help-new-folder"))]
        dir: PathBuf,
    },
    #[command(about = t("help-doctor"))]
    Doctor,
    #[command(about = t("help-life"))]
    Life(Life),
    #[command(about = t("help-completions"))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Desk {
    #[arg(help = t("help-desk-path"))]
    pub path: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = t("help-out"))]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0, help = t("help-port"))]
    pub port: u16,
    #[arg(long, help = t("help-no-open"))]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Life {
    #[arg(help = t("help-pattern"))]
    pub pattern: PathBuf,
    #[arg(long, short, value_name = "N", help = t("help-generations"))]
    pub generations: Option<usize>,
    #[arg(long, help = t("help-edges"))]
    pub edges: Option<Edges>,
    #[arg(long, value_name = "ROWSxCOLUMNS", help = t("help-size"))]
    pub size: Option<String>,
    #[arg(long, help = t("help-watch"))]
    pub watch: bool,
    #[arg(long, conflicts_with = "watch", help = t("help-classify"))]
    pub classify: bool,
}

/// The language must be known before the help is worded, so before the arguments are parsed.
pub fn language_asked(arguments: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = arguments.iter().flat_map(|it| it.to_str().unwrap_or_default().splitn(2, '=')).collect();
    let given = words.windows(2).rfind(|pair| pair[0] == "--lang").map(|pair| pair[1].to_owned());
    Lang::from_str(&given.or_else(|| std::env::var("BAREME_LANG").ok())?, true).ok()
}
