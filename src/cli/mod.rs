//! Arguments in, exit status out. Results go to standard output, and the rest to standard error.

mod arguments;
mod author;
mod check;
mod common;
mod doctor;
mod format;
mod grade;
mod hand_ins;
mod launch;
mod life;
mod output;
mod status;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::text::{Lang, Result, t};
use crate::{desk, files, runner};
use arguments::{Arguments, Command};
use output::print;
use status::Status;

pub fn main() -> ExitCode {
    let words = launch::words();
    common::language_asked(&words).into_iter().for_each(Lang::choose);
    // Without a handler, Ctrl-C leaves a scratch folder behind, and a save for the next run to finish.
    let _ = ctrlc::set_handler(|| {
        files::stop_writing();
        runner::remove_scratch_folders();
        std::process::exit(Status::Interrupted as i32);
    });
    let status = launch::with_implied_desk(words).map(parse).and_then(run).unwrap_or_else(|problem| {
        t!("error", problem = problem).warn();
        launch::keep_on_screen();
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn parse(words: Vec<OsString>) -> Arguments {
    Arguments::try_parse_from(words).unwrap_or_else(|answer| {
        // There is nowhere left to say that this failed.
        let _ = answer.print();
        launch::keep_on_screen();
        std::process::exit(answer.exit_code())
    })
}

fn run(Arguments { command, common }: Arguments) -> Result<Status> {
    match command {
        Command::Grade(mut options) => {
            options.paths = options.paths.iter().flat_map(|path| launch::expanded(path)).collect();
            grade::grade(&common, &options)
        }
        Command::Check(options) => check::check(&common, &options),
        Command::Verify { audit } => author::verify(&common, audit),
        Command::Cases { write } => author::cases(&common, write.as_deref()),
        Command::New(options) => author::new(&common, &options),
        Command::Export { dir } => author::export(&common, &dir),
        Command::Doctor => doctor::doctor(&common),
        Command::Life(options) => life::life(&options),
        Command::Desk(options) => {
            let desk = desk::Desk::new(common.folder(), common.settings(), common.jobs(), options.out)?;
            let announce = |address: &str| {
                t!("desk-running").warn();
                if !options.no_open && open::that_detached(address).is_err() {
                    t!("desk-no-browser").warn();
                }
                print(&format!("{address}\n"))
            };
            desk::serve(desk, options.path, options.port, announce).map(|()| Status::Done)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "bareme", &mut script);
            print(&String::from_utf8_lossy(&script)).map(|()| Status::Done)
        }
    }
}
