//! The commands and their options. Their names are a contract.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::author::New;
use super::check::Check;
use super::common::{Common, t};
use super::grade::Grade;
use super::life::Life;

#[derive(Parser)]
#[command(name = "bareme", version, about = t("help-bareme"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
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
