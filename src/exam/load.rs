//! Reads an exam's folder, and refuses one that could not give sound marks.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::names::{check_name, unknown_name};
use super::schema::{self, ExamFile};
use super::{
    EXAM_FILE, EXPECTED_FILE, Equivalent, Exam, ExpectedFile, FORMAT, Folder, Limits, Mistake, Oracle, Points,
    Question, SUPPLIED_FOLDER, Slips, Subject,
};
use crate::life::{Edges, Rule};
use crate::text::{Result, t};
use crate::toml_file::TomlFile;

const DEFAULT_TOLERANCE: f64 = 1e-6;

impl Exam {
    pub fn load(folder: Folder) -> Result<Self> {
        let mut exam = Self::read(folder, None)?;
        let programs = exam.programs();
        if programs.len() > 1 {
            exam.parts = programs.iter().map(|it| Self::read(exam.folder.clone(), Some(it))).collect::<Result<_>>()?;
        }
        Ok(exam)
    }

    /// The whole exam, or the `part` of it that is on one program.
    fn read(folder: Folder, part: Option<&str>) -> Result<Self> {
        let file = folder.read(EXAM_FILE)?;
        file.require_format(FORMAT)?;
        let written: ExamFile = file.parse()?;
        check_name(written.file.get_ref()).map_err(|problem| file.error(written.file.span(), problem))?;
        let mut values = IndexMap::new();
        for (name, declaration) in &written.values {
            let mut complete = declaration.get_ref().clone();
            let earlier: Vec<String> = values.keys().cloned().collect();
            complete.complete(&earlier).map_err(|problem| file.error(declaration.span(), problem))?;
            values.insert(name.clone(), complete);
        }

        let program = part.unwrap_or(written.file.get_ref()).to_owned();
        let reference = format!("reference/{program}");
        let exported = !folder.has(&reference) && folder.has(EXPECTED_FILE);
        let reference = (!exported).then(|| folder.read(&reference)).transpose()?.map(|it| it.text);
        let mut modules = folder.sources("reference")?;
        modules.retain(|(path, _)| *path != program);
        let questions = written
            .question
            .iter()
            .map(|it| Question::read(&folder, &file, it, &values, written.file.get_ref(), exported));
        let questions: Vec<_> = questions.collect::<Result<_>>()?;
        let points = schema::points(&file, &written.points)?;
        let sum: Points = questions.iter().map(|question| question.points).sum();
        if sum != points || sum == Points::ZERO {
            return Err(file.error(written.points.span(), t!("exam-questions-sum", sum = sum, points = points)));
        }
        check_names(&questions)?;
        let mut mistakes = Vec::new();
        for name in folder.toml_files("mistakes").iter().filter(|_| !exported) {
            mistakes.push(Mistake::read(&folder, name, &questions)?);
        }
        let own = |it: Question| if part.is_some_and(|part| part != it.file) { it.set_aside() } else { it };
        let questions = questions.into_iter().map(own).collect();
        let equivalent = |it: &schema::Equivalent| Equivalent {
            line: it.line.get_ref().trim().to_owned(),
            becomes: it.becomes.trim().to_owned(),
            reason: it.reason.clone(),
            place: file.place(it.line.span()),
        };
        Ok(Self {
            oracle: if exported { exported_cases(&folder)? } else { oracle(&file, &written)? },
            slips: Slips::read(&file, written.slips.as_ref())?,
            limits: limits(&file, &written)?,
            equivalents: written.equivalent.iter().map(equivalent).collect(),
            title: written.title.0,
            file: program,
            seed: written.seed,
            free_wording: written.free_wording,
            tolerance: written.tolerance.unwrap_or(DEFAULT_TOLERANCE).abs(),
            forbidden: written.forbid,
            allowed: written.allow,
            samples: written.samples,
            supplied: folder.sources(SUPPLIED_FOLDER)?,
            parts: Vec::new(),
            modules,
            folder,
            points,
            values,
            questions,
            reference,
            mistakes,
        })
    }
}

fn check_names(questions: &[Question]) -> Result<()> {
    let (mut ids, mut names, mut programs) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut selectors = Vec::new();
    for question in questions {
        if !ids.insert(&question.id) {
            return Err(question.place.error(t!("exam-duplicate", name = question.id)));
        }
        if question.subject == Subject::Program && !programs.insert(&question.file) {
            return Err(question.place.error(t!("exam-two-programs")));
        }
        selectors.extend(question.selectors());
        for draft in &question.drafts {
            if !names.insert(draft.case.name.to_lowercase()) {
                return Err(draft.place.error(t!("exam-duplicate", name = draft.case.name)));
            }
            if let Some(unknown) = draft.case.after.iter().find(|name| !selectors.contains(name)) {
                return Err(draft.place.error(unknown_name(unknown, &selectors)));
            }
        }
    }
    Ok(())
}

fn oracle(file: &TomlFile, written: &ExamFile) -> Result<Oracle> {
    let Some(life) = &written.life else { return Ok(Oracle::Reference) };
    let rule = Rule::parse(life.rule.get_ref());
    let rule = rule.ok_or_else(|| file.error(life.rule.span(), t!("life-bad-rule", rule = life.rule.get_ref())))?;
    match life.edges.get_ref() {
        Edges::Unbounded => Err(file.error(life.edges.span(), t!("exam-unbounded"))),
        edges => Ok(Oracle::Life { rule, torus: *edges == Edges::Torus, label: life.label.clone() }),
    }
}

fn exported_cases(folder: &Folder) -> Result<Oracle> {
    let file = folder.read(EXPECTED_FILE)?;
    let damaged = |detail: String| t!("exam-export-damaged", path = file.name, detail = detail);
    let stored: ExpectedFile = serde_json::from_str(&file.text).map_err(|error| damaged(error.to_string()))?;
    if stored.format != FORMAT {
        return Err(damaged(format!("format {}", stored.format)));
    }
    Ok(Oracle::Exported(stored.cases))
}

fn limits(file: &TomlFile, written: &ExamFile) -> Result<Limits> {
    let Some(limits) = &written.limits else { return Ok(Limits::default()) };
    let it = limits.get_ref();
    let ranges = [
        ("steps", it.steps as f64, 1000, 2_000_000_000),
        ("cpu_seconds", it.cpu_seconds.ceil(), 1, 600),
        ("memory_mb", it.memory_mb as f64, 16, 65_536),
        ("output_kb", it.output_kb as f64, 1, 4096),
        ("file_kb", it.file_kb as f64, 1, 1_048_576),
        ("recursion", it.recursion as f64, 100, 100_000),
    ];
    match ranges.iter().find(|(_, value, low, high): &&(_, _, u64, u64)| !(*low as f64..=*high as f64).contains(value))
    {
        Some((key, _, low, high)) => {
            Err(file.error(limits.span(), t!("exam-bad-limit", key = key, low = low, high = high)))
        }
        None => Ok(*it),
    }
}
