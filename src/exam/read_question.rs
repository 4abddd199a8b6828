//! Reads a question, gives it criteria if it has none, and checks that they fit it.

use std::collections::BTreeMap;

use toml::Spanned;

use super::criterion::default_title;
use super::names::{among, check_name, plain, unknown_name};
use super::question::Declarations;
use super::schema::{self, QuestionKind};
use super::window::Handler;
use super::{Criterion, Draft, Folder, Header, Listing, Points, Question, Subject, View, stored, window_criteria};
use crate::text::{Result, Text, t};
use crate::toml_file::TomlFile;

const DEFAULT_RANDOM: usize = 10;
/// Enough throws of one die for each face to come up many times.
const DEFAULT_RANDOM_FOR_DRAWS: usize = 150;
const MAX_RANDOM: usize = 1000;

impl Question {
    /// `exported` says that the cases are already computed, and some of them left out.
    pub(super) fn read(
        folder: &Folder,
        file: &TomlFile,
        written: &schema::Question,
        values: &Declarations,
        program: &str,
        exported: bool,
    ) -> Result<Self> {
        let place = file.place(written.id.span());
        let declared: Vec<String> = values.keys().cloned().collect();
        if written.button.is_some() && written.handler.is_none() {
            return Err(place.error(t!("window-scenario-misplaced")));
        }
        let subject = match (written.kind, &written.function) {
            (None, None) if written.handler.is_some() => Subject::Handler(Handler {
                name: written.handler.clone().unwrap_or_default(),
                button: written.button.clone(),
            }),
            _ if written.handler.is_some() => return Err(place.error(t!("exam-question-kind"))),
            (Some(QuestionKind::Interface), None) => Subject::Interface,
            (Some(QuestionKind::StartUp), None) => Subject::StartUp,
            (None | Some(QuestionKind::Function), Some(text)) => {
                Subject::Function(header(file, written, text, values)?)
            }
            (Some(QuestionKind::Manual), None) => {
                let has_cases = !written.case.is_empty() || written.cases.is_some() || !written.criterion.is_empty();
                if has_cases {
                    return Err(place.error(t!("exam-manual-has-cases")));
                }
                Subject::Manual
            }
            (Some(QuestionKind::File), None) => Subject::File,
            (Some(QuestionKind::Program), None) => Subject::Program,
            _ => return Err(place.error(t!("exam-question-kind"))),
        };
        let title = match (&written.title, &subject) {
            (Some(title), _) => title.0.clone(),
            (None, Subject::File) => t!("criterion-file"),
            (None, Subject::Function(header)) => Text::same(header.to_string()),
            (None, Subject::Manual) => t!("question-manual"),
            (None, Subject::Program) => t!("question-program"),
            (None, Subject::Interface) => t!("question-interface"),
            (None, Subject::StartUp) => t!("question-start-up"),
            (None, Subject::Handler(handler)) => Text::same(&handler.name),
        };
        for name in written.writes.iter().chain(&written.data).chain(&written.file).chain([&written.id]) {
            check_name(name.get_ref()).map_err(|problem| file.error(name.span(), problem))?;
        }
        if let Some(random) = written.random.as_ref().filter(|random| *random.get_ref() > MAX_RANDOM) {
            return Err(file.error(random.span(), t!("exam-too-many-random", limit = MAX_RANDOM)));
        }
        let reads = written.reads.iter().map(|group| among(file, &words(group, group.get_ref()), &declared));
        let reads: Vec<Vec<String>> =
            reads.filter(|group| !matches!(group, Ok(it) if it.is_empty())).collect::<Result<_>>()?;
        let mut question = Self {
            id: written.id.get_ref().clone(),
            file: written.file.as_ref().map_or(program, |name| name.get_ref()).to_owned(),
            title,
            points: schema::points(file, &written.points)?,
            calls: written.calls.clone(),
            draws: among(file, &written.draws, &declared)?,
            writes: writes(written, &subject, values),
            repeats: among(file, written.repeats.as_slice(), &reads.concat())?.pop(),
            step: written.step.as_ref().map(|step| step.0.clone()),
            any_order: written.any_order,
            decimals: written.decimals,
            engine: written.engine,
            random: match subject {
                Subject::File | Subject::Manual | Subject::Interface | Subject::StartUp | Subject::Handler(_) => 0,
                _ if written.random.is_none() && !written.draws.is_empty() => DEFAULT_RANDOM_FOR_DRAWS,
                _ => written.random.as_ref().map_or(DEFAULT_RANDOM, |random| *random.get_ref()),
            },
            varied: written.varied,
            data: BTreeMap::new(),
            stored: written.data.iter().filter_map(|name| value_kept_in(name.get_ref(), values)).collect(),
            hide: plain(&written.hide),
            drop: written.drop.clone(),
            criteria: written.criterion.iter().map(|it| Criterion::read(file, it)).collect::<Result<_>>()?,
            drafts: Vec::new(),
            listing: match (&written.cases, written.case.first()) {
                (Some(name), _) => Listing::Apart(name.clone()),
                (_, Some(case)) if file.place(case.name.span()).is_inline() => Listing::Inline,
                _ => Listing::Tables,
            },
            reads,
            subject,
            place,
        };
        if question.criteria.is_empty() {
            question.criteria =
                window_criteria::default_criteria(&question).unwrap_or_else(|| question.default_criteria(values));
            if !question.calls.is_empty() {
                Criterion::add_calls(&mut question.criteria);
            }
        }
        if !question.calls.is_empty()
            && matches!(question.subject, Subject::File | Subject::Manual | Subject::Interface)
        {
            return Err(question.place.error(t!("exam-calls-misplaced")));
        }
        question.check_draws(values)?;
        question.check_criteria(file, written)?;
        if !exported {
            question.read_cases(folder, file, written, values)?;
        }
        Ok(question)
    }

    fn default_criteria(&self, values: &Declarations) -> Vec<Criterion> {
        if matches!(self.subject, Subject::File | Subject::Manual) {
            let view = if self.is_manual() { View::Manual } else { View::File };
            let (title, place) = (default_title(view, ""), self.place.clone());
            let (cases, gates) = (Vec::new(), Vec::new());
            return vec![Criterion {
                id: <&str>::from(view).into(),
                title,
                points: self.points,
                view,
                cases,
                gates,
                backstop: false,
                shares: false,
                place,
            }];
        }
        let drawn = self.random > 0;
        let control = drawn && self.reads.iter().flatten().any(|name| values[name].can_refuse());
        let boundary = drawn && !self.varied && self.needs(values).iter().any(|name| values[name].has_bounds());
        Criterion::defaults(self.points, self.header().is_some(), control, boundary, &self.place)
    }

    fn check_draws(&self, values: &Declarations) -> Result<()> {
        let is_result = |name: &&String| match (self.header(), &values[*name].file) {
            (None, _) => false,
            (Some(_), Some(file)) => self.writes.contains(file),
            (Some(header), None) => header.fills.contains(name) || self.returned_draw(values) == Some(name),
        };
        match self.draws.iter().find(|name| !is_result(name)) {
            Some(name) => Err(self.place.error(t!("exam-draws-misplaced", name = name))),
            None => Ok(()),
        }
    }

    fn check_criteria(&mut self, file: &TomlFile, written: &schema::Question) -> Result<()> {
        let sum: Points = self.criteria.iter().map(|criterion| criterion.points).sum();
        if sum != self.points {
            return Err(file
                .error(written.points.span(), t!("exam-criteria-sum", id = self.id, sum = sum, points = self.points)));
        }
        for (at, criterion) in self.criteria.iter().enumerate() {
            if self.criteria[..at].iter().any(|earlier| earlier.id == criterion.id) {
                return Err(criterion.place.error(t!("exam-duplicate", name = criterion.id)));
            }
            let fits = match criterion.view {
                View::File | View::Allowed | View::Manual => true,
                View::Calls if self.calls.is_empty() => return Err(criterion.place.error(t!("exam-calls-missing"))),
                View::Calls => true,
                View::Header => self.header().is_some(),
                view => self.subject != Subject::File && (!view.is_about_input() || !self.reads.is_empty()),
            };
            if !window_criteria::fits(criterion.view, &self.subject).unwrap_or(fits) {
                return Err(criterion.place.error(t!("exam-view-does-not-fit", id = criterion.id)));
            }
        }
        let can_pay = |criterion: &Criterion| criterion.view.needs_cases() && criterion.points > Points::ZERO;
        let chosen = self.criteria.iter().position(|criterion| criterion.backstop && can_pay(criterion));
        let on_results =
            self.criteria.iter().rposition(|criterion| can_pay(criterion) && !criterion.view.is_about_input());
        let backstop = chosen.or(on_results).or(self.criteria.iter().rposition(can_pay));
        self.criteria.iter_mut().enumerate().for_each(|(at, criterion)| criterion.backstop = Some(at) == backstop);
        Ok(())
    }

    fn read_cases(
        &mut self,
        folder: &Folder,
        file: &TomlFile,
        written: &schema::Question,
        values: &Declarations,
    ) -> Result<()> {
        for name in written.data.iter().filter(|name| value_kept_in(name.get_ref(), values).is_none()) {
            let found = stored::read_data(folder, name.get_ref());
            self.data.insert(name.get_ref().clone(), found.map_err(|problem| file.error(name.span(), problem))?);
        }
        let apart = written.cases.as_ref().map(|name| folder.read(name)).transpose()?;
        let listed = apart.as_ref().map(TomlFile::parse::<schema::CaseFile>).transpose()?;
        let listed =
            apart.iter().zip(&listed).flat_map(|(file, listed)| listed.case.iter().map(move |case| (file, case)));
        let cases: Vec<_> = written.case.iter().map(|case| (file, case)).chain(listed).collect();
        self.drafts = cases.iter().map(|(file, case)| Draft::read(file, case, values, self)).collect::<Result<_>>()?;
        self.drafts.extend(window_criteria::opening_case(self));

        let (selectors, with_criteria) = (self.selectors(), self.criteria_and_selectors());
        among(file, &written.hide, &selectors)?;
        for criterion in &written.criterion {
            let no_case = |name: &&Spanned<String>| !selectors.contains(name.get_ref());
            if let Some(name) = criterion.cases.iter().find(no_case) {
                let problem =
                    [t!("exam-no-cases", id = criterion.id.get_ref()), unknown_name(name.get_ref(), &selectors)];
                return Err(file.error(name.span(), Text::join(&problem, " ")));
            }
            among(file, &criterion.gates, &with_criteria)?;
        }
        Ok(())
    }
}

/// `name`, if it is that of a value which is kept in a file.
fn value_kept_in(name: &str, values: &Declarations) -> Option<String> {
    values.get(name)?.file.as_ref().map(|_| name.to_owned())
}

/// The files that are named, or whose value is, and those that the function is given to write to.
fn writes(written: &schema::Question, subject: &Subject, values: &Declarations) -> Vec<String> {
    let mut names = plain(&written.writes);
    if let Subject::Function(header) = subject {
        let writable = header.opens.iter().filter(|(_, mode)| mode.contains(['w', 'a', '+']));
        names.extend(writable.map(|(name, _)| name.clone()));
    }
    let files = names.into_iter().map(|name| values.get(&name).and_then(|it| it.file.clone()).unwrap_or(name));
    files.collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

/// The names in `text`, all reported at the place of `whole`.
fn words(whole: &Spanned<String>, text: &str) -> Vec<Spanned<String>> {
    let found = text.split([',', ' ']).filter(|word| !word.is_empty());
    found.map(|word| Spanned::new(whole.span(), word.to_owned())).collect()
}

fn header(
    file: &TomlFile,
    written: &schema::Question,
    text: &Spanned<String>,
    values: &Declarations,
) -> Result<Header> {
    let parts = text.get_ref().trim().strip_suffix(')').and_then(|open| open.split_once('('));
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let parts = parts.filter(|(name, _)| is_name(name.trim()));
    let (name, inside) = parts.ok_or_else(|| file.error(text.span(), t!("exam-bad-header")))?;
    let parameters = among(file, &words(text, inside), &Vec::from_iter(values.keys().cloned()))?;
    Ok(Header {
        name: name.trim().to_owned(),
        fills: among(file, &written.fills, &parameters)?,
        changes: among(file, &written.changes, &parameters)?,
        may_change: among(file, &written.may_change, &parameters)?,
        copied_into: among(file, written.copied_into.as_slice(), &parameters)?.pop(),
        opens: stored::modes(file, written, &parameters, values)?,
        parameters,
    })
}
