//! bareme marks pupils' Python programs. `docs/design.md` is the map of this folder.

mod authoring;
mod class;
mod cli;
mod compare;
mod desk;
mod encoding;
mod exam;
mod file_content;
mod files;
mod grader;
mod intake;
mod life;
mod marking;
mod oracle;
mod parallel;
mod report;
mod results;
mod review;
mod runner;
mod submission;
mod text;
mod toml_file;
mod value;

fn main() -> std::process::ExitCode {
    cli::main()
}
