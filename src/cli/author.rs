//! `verify`, `cases`, `new` and `export`.

use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::common::{Common, t};
use super::output::{print, progress_bar, say};
use super::status::Status;
use crate::authoring::{audit, data_file, draft, export, scaffold, verify};
use crate::exam::typing::Dialect;
use crate::files::{self, Staged};
use crate::grader::Grader;
use crate::intake;
use crate::oracle::{Computer, Suite};
use crate::runner::Runner;
use crate::text::{Lang, Result, Text, printable, t};

#[derive(Args)]
pub struct New {
    #[arg(help = t("help-new-folder"))]
    pub dir: PathBuf,
    #[arg(long, value_name = "life|SOLUTION.py", help = t("help-from"))]
    pub from: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "from", help = t("help-input"))]
    pub input: Vec<PathBuf>,
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "from", help = t("help-functions"))]
    pub functions: Vec<String>,
}

pub fn verify(common: &Common, with_audit: bool) -> Result<Status> {
    let exam = common.exam()?;
    exam.reference()?;
    let samples = verify::samples(&exam)?;
    let grader = Grader::start(exam, &common.settings(), &samples)?;
    grader.runner.protections.warning().iter().for_each(Text::warn);
    let mut findings = verify::verify(&grader, &samples, common.jobs())?;
    findings.lines.iter().try_for_each(say)?;
    if with_audit && !findings.failed {
        let bar = progress_bar(1);
        let audit = audit::audit(&grader, common.jobs(), |length| {
            bar.update(|state| {
                state.set_len(length as u64);
                state.set_pos(state.pos() + 1);
            })
        })?;
        drop(bar);
        findings = audit.findings(&grader.suite.exam)?;
        findings.lines.iter().try_for_each(say)?;
    }
    Ok(Status::of(!findings.failed))
}

/// Starts Python only if the exam's results come from it.
fn suite(common: &Common) -> Result<(Suite, Option<Runner>)> {
    let exam = common.exam()?;
    let start = || Runner::for_exam(&common.settings(), &exam, &[]);
    let runner = Suite::needs_runner(&exam).then(start).transpose()?;
    Ok((Suite::prepare(exam, runner.as_ref())?, runner))
}

pub fn cases(common: &Common, write: Option<&Path>) -> Result<Status> {
    let (suite, runner) = suite(common)?;
    let exam = &suite.exam;
    let Some(folder) = write else {
        for (question, cases) in exam.questions.iter().zip(&suite.cases) {
            let line = |case: &crate::exam::Case| {
                let criteria = question.criteria.iter().filter(|it| case.is_any(&it.cases)).map(|it| it.id.as_str());
                format!("{}  {:34} {}", question.id, case.name, criteria.collect::<Vec<_>>().join(", "))
                    .trim_end()
                    .to_owned()
                    + "\n"
            };
            print(&printable(&cases.iter().map(line).collect::<String>()))?;
        }
        return Ok(Status::Done);
    };
    let (at, question) = exam.program().ok_or_else(|| t!("cases-no-program"))?;
    let mut computer = Computer::new(exam, runner.as_ref());
    let mut staged = Staged::default();
    for case in &suite.cases[at] {
        let typed: String =
            Dialect::default().lines(exam, question, case).into_iter().map(|line| line + "\n").collect();
        staged.add(&folder.join(format!("{}.in", case.name)), typed.as_bytes())?;
        staged.add(&folder.join(format!("{}.out", case.name)), computer.transcript(question, case)?.as_bytes())?;
        for (name, text) in case.files.iter().map(|(name, content)| data_file(name, content)) {
            staged.add(&folder.join(&case.name).join(name), text.as_bytes())?;
        }
    }
    staged.commit()?;
    t!("written", path = folder).warn();
    Ok(Status::Done)
}

pub fn export(common: &Common, folder: &Path) -> Result<Status> {
    files::create_folder(folder, &export::export(&suite(common)?.0)?)?;
    say(&t!("export-written", path = folder)).map(|()| Status::Done)
}

pub fn new(common: &Common, options: &New) -> Result<Status> {
    let mut summary = None;
    let contents = match options.from.as_deref() {
        None => scaffold::starter(),
        Some(name) if name == Path::new("life") => scaffold::built_in()?,
        Some(path) => {
            // Asked first, since drafting takes a while.
            files::create_folder(&options.dir, &[])?;
            let draft::Draft { plan, cases, notes } = draft::draft(&solution(path, options)?, &common.settings())?;
            notes.iter().for_each(Text::warn);
            summary = Some(t!("draft-summary", questions = plan.question_count(), cases = cases));
            plan.contents(Lang::chosen())
        }
    };
    files::create_folder(&options.dir, &contents)?;
    summary.iter().try_for_each(say)?;
    say(&t!("new-written", path = options.dir)).map(|()| Status::Done)
}

fn solution(path: &Path, options: &New) -> Result<draft::Solution> {
    let submission = intake::from_program_file(path)?;
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let (mut solution, left_out) = draft::Solution::of(&file, &submission);
    left_out.iter().for_each(|name| t!("draft-not-text", name = name).warn());
    let mut typed = options.input.iter().map(|input| files::read(input, 1)).collect::<Result<Vec<_>>>()?;
    if typed.is_empty() && solution.reads_input() && !std::io::stdin().is_terminal() {
        let mut piped = Vec::new();
        let read = std::io::stdin().take(1 << 20).read_to_end(&mut piped);
        read.map_err(|error| files::unreadable(Path::new("stdin"), &error))?;
        typed.push(piped);
    }
    solution.inputs = typed.iter().map(|bytes| files::decode(bytes).lines().map(str::to_owned).collect()).collect();
    solution.functions = options.functions.iter().map(|name| name.trim().to_owned()).collect();
    Ok(solution)
}
