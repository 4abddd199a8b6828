//! Writes to the terminal.

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::{Lang, Result, Text, printable, t};

/// Colours are dropped unless a terminal is reading. A reader that has left, like `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(t!("file-unwritable", path = "stdout", error = error))
        }
        _ => Ok(()),
    }
}

pub fn say(text: &Text) -> Result<()> {
    print(&(printable(text.of(Lang::chosen())) + "\n"))
}

pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len}").expect("a valid template");
    ProgressBar::new(length as u64).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
