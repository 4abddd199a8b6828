//! One marking into a results folder: what it inherits from the folder before, and saving it after.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::folder::{self, Folder, STORE};
use super::hand_ins;
use super::replace::{self, Plan};
use crate::class::Class;
use crate::class::Outline;
use crate::class::origin::{ExamOrigin, Origin};
use crate::class::overrides;
use crate::exam::Exam;
use crate::files;
use crate::intake;
use crate::intake::roster::{self, Listed};
use crate::submission::{Submission, short_hash};
use crate::text::{Lang, Result, Text, t};

const MAX_INPUT_MB: u64 = 16;

/// What the hand-ins are to the class in the folder.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// A whole class: the same one or another, as the evidence says.
    Whole,
    NewClass,
    /// Late or corrected work. Everyone else keeps their marks.
    Addition,
    /// The class's own work, on a revision of its exam whose effect the teacher has seen.
    Revision,
}

pub struct Request<'a> {
    pub folder: Folder,
    pub scope: Scope,
    /// The name of a new class.
    pub name: String,
    /// Where the hand-ins were read, if on disk.
    pub paths: &'a [PathBuf],
    /// Who is a pupil. The folder remembers it, so that the same hand-ins give the same pupils.
    pub layout: intake::Options,
    /// Each of these three is the folder's own when not given, provided that the class is the same.
    pub roster: Option<&'a Path>,
    pub worksheet: Option<&'a Path>,
    pub lang: Option<Lang>,
    /// The language of a new class.
    pub default_lang: Lang,
}

pub struct Run {
    folder: Folder,
    is_addition: bool,
    origin: Origin,
    absent: Vec<Listed>,
    /// The roster and the worksheet, by the names of their copies.
    inputs: Vec<(String, Vec<u8>)>,
    given_worksheet: Option<String>,
    /// As they were before the roster.
    handed_in: Vec<Submission>,
    notes: Vec<Text>,
}

impl Request<'_> {
    /// For hand-ins that are not on disk, and that come with no list.
    pub fn of(folder: Folder, scope: Scope, name: String, default_lang: Lang) -> Self {
        let layout = intake::Options::default();
        Self { folder, scope, name, paths: &[], layout, roster: None, worksheet: None, lang: None, default_lang }
    }

    /// The outline of these hand-ins as a class of their own.
    pub fn outline(&self, exam: &Exam, submissions: &[Submission]) -> Result<Outline> {
        let mut outline = Outline::ahead(exam, submissions);
        let exam = ExamOrigin::of(exam, &self.folder.path)?;
        let work: Vec<_> = outline.pupils.iter().map(|(id, it)| (id, &it.fingerprint)).collect();
        let places: Vec<_> = self.paths.iter().map(|it| it.canonicalize().unwrap_or_else(|_| it.clone())).collect();
        outline.origin = Some(Origin {
            id: short_hash(format!("{} {work:?}", exam.digest)),
            name: self.name.clone(),
            source: (!places.is_empty()).then(|| short_hash(format!("{places:?}"))),
            lang: self.lang.unwrap_or(self.default_lang),
            exam,
            roster: None,
            worksheet: None,
            hand_ins: None,
            layout: self.layout,
            is_previewed: self.scope == Scope::Revision,
            released_fingerprints: BTreeMap::new(),
        });
        Ok(outline)
    }
}

impl Run {
    /// Names the submissions, and refuses what could not be saved, before anything is marked.
    pub fn prepare(request: Request, exam: &Exam, submissions: &mut Vec<Submission>) -> Result<Self> {
        let folder = &request.folder;
        let lock = folder.lock_if_in_use()?;
        let notes = if lock.is_some() { replace::resume(folder, files::PATIENCE)? } else { Vec::new() };
        let earlier = folder.outline();
        let own = request.outline(exam, submissions)?;
        let same_class = earlier.as_ref().filter(|earlier| match request.scope {
            Scope::Whole => earlier.is_same_class(&own),
            Scope::NewClass => false,
            Scope::Addition | Scope::Revision => true,
        });
        let continued = same_class.filter(|earlier| request.scope == Scope::Revision || earlier.is_same_exam(&own));
        let is_addition =
            request.scope == Scope::Addition && earlier.as_ref().map_or(Ok(false), |it| joins(it, &own))?;

        let origin = own.origin.clone().expect("a request's outline has one");
        let mut run = Self {
            folder: folder.clone(),
            is_addition,
            origin,
            absent: vec![],
            inputs: vec![],
            given_worksheet: None,
            handed_in: submissions.clone(),
            notes,
        };
        if let Some(earlier) = same_class {
            run.origin.lang = request.lang.unwrap_or_else(|| folder.lang(earlier.origin.as_ref()));
        }
        if let Some(earlier) = continued {
            run.origin.id = earlier.id().to_owned();
            if let Some(origin) =
                earlier.origin.as_ref().filter(|_| matches!(request.scope, Scope::Addition | Scope::Revision))
            {
                (run.origin.name, run.origin.source) = (origin.name.clone(), origin.source.clone());
                run.origin.layout = origin.layout;
            }
        }
        if folder.has(overrides::FILE) && earlier.as_ref().is_none_or(|it| it.origin.is_none()) {
            let released = submissions.iter().map(|it| (it.id.clone(), it.released_fingerprint()));
            run.origin.released_fingerprints = released.filter(|(id, it)| own.pupils[id].fingerprint != *it).collect();
        }
        let kept_worksheet = continued.and_then(|earlier| folder.worksheet(earlier.origin.as_ref()));
        let kept_worksheet = kept_worksheet.filter(|it| it.is_file());
        run.origin.worksheet = kept_worksheet.map(|path| run.keep("worksheet", &path)).transpose()?;
        run.given_worksheet = request.worksheet.map(|path| run.keep("worksheet", path)).transpose()?;

        // The roster is matched with the whole class, so those who keep their marks have stand-ins.
        let handed_in = submissions.len();
        submissions.extend(continued.filter(|_| is_addition).map_or(Vec::new(), |it| stand_ins(it, submissions)));
        run.name_pupils(request.roster, same_class, submissions)?;
        let next = Outline { origin: Some(run.origin.clone()), ..Outline::ahead(exam, submissions) };
        submissions.truncate(handed_in);
        Plan::new(folder, earlier.as_ref(), &next)?;
        Ok(run)
    }

    /// Returns the name of the file's copy.
    fn keep(&mut self, kind: &str, path: &Path) -> Result<String> {
        let bytes = files::read(path, MAX_INPUT_MB)?;
        let name = folder::copy_name(kind, path, &bytes);
        self.inputs.push((name.clone(), bytes));
        Ok(name)
    }

    fn name_pupils(&mut self, given: Option<&Path>, earlier: Option<&Outline>, all: &mut [Submission]) -> Result<()> {
        let kept = earlier.and_then(|it| it.origin.as_ref()?.roster.as_ref());
        let kept = kept.map(|name| self.folder.path.join(folder::input(name))).filter(|it| it.is_file());
        if let Some(path) = given.or(kept.as_deref()) {
            self.absent = roster::apply(path, all)?;
            self.origin.roster = Some(self.keep("roster", path)?);
        } else if let Some(earlier) = earlier {
            // The first release kept no roster, only the names and the absentees that it gave.
            for submission in all.iter_mut().filter(|it| it.name.is_none()) {
                let listed = earlier.absent.iter().filter(|it| it.id == submission.id).map(|it| &it.name);
                let mut names = earlier.pupils.get(&submission.id).map(|it| &it.name).into_iter().chain(listed);
                submission.name = names.next().cloned().flatten();
            }
            let present: HashSet<_> = all.iter().map(|it| &it.id).collect();
            self.absent = earlier.absent.iter().filter(|it| !present.contains(&it.id)).cloned().collect();
        }
        Ok(())
    }

    /// For an exam that was saved, or saved elsewhere, after the marking began.
    pub fn move_exam(&mut self, exam: &Exam) -> Result<()> {
        self.origin.exam = ExamOrigin::of(exam, &self.folder.path)?;
        Ok(())
    }

    /// For a worksheet that turns out to be another assignment's: the folder keeps its own.
    pub fn forget_given_worksheet(&mut self) {
        self.given_worksheet = None;
    }

    /// Saves the marks, with the overrides as they stand now. Returns what to tell the teacher.
    pub fn finish(mut self, class: &mut Class) -> Result<Vec<Text>> {
        let _lock = self.folder.lock()?;
        self.origin.worksheet = self.given_worksheet.or(self.origin.worksheet);
        let earlier = self.is_addition.then(|| self.folder.class(STORE)).transpose()?;
        if let Some(earlier) = &earlier {
            let again: HashSet<_> = class.marks.iter().map(|it| it.id.as_str()).collect();
            // A damaged copy is no reason to refuse a late pupil.
            let others = self.folder.kept(earlier.origin.as_ref(), |id| !again.contains(id)).unwrap_or_default();
            self.handed_in.extend(others);
        }
        let copy = hand_ins::pack(&std::mem::take(&mut self.handed_in));
        self.origin.hand_ins = Some(copy.name.clone());
        let used = folder::inputs(Some(&self.origin));
        (class.origin, class.absent) = (Some(self.origin), self.absent);
        if let Some(earlier) = earlier {
            join(class, earlier)?;
        }
        for (name, bytes) in &self.inputs {
            let path = self.folder.path.join(folder::input(name));
            if used.contains(&folder::input(name)) && !path.exists() {
                files::write(&path, bytes)?;
            }
        }
        self.notes.extend(replace::replace(&self.folder, class, Some(&copy), files::PATIENCE)?);
        Ok(self.notes)
    }
}

/// Whether pupils of `earlier` keep their marks beside those of `added`. None can after a change to the
/// exam: most of the class then replaces it, and a few hand-ins are refused.
fn joins(earlier: &Outline, added: &Outline) -> Result<bool> {
    let left_out = earlier.pupils.keys().filter(|id| !added.pupils.contains_key(*id)).count();
    if earlier.is_same_exam(added) && earlier.is_unrevised_in(added) {
        Ok(left_out > 0)
    } else if left_out * 2 < earlier.pupils.len() {
        Ok(false)
    } else {
        Err(t!("results-cannot-join"))
    }
}

fn stand_ins(earlier: &Outline, handed_in: &[Submission]) -> Vec<Submission> {
    let again: HashSet<_> = handed_in.iter().map(|it| &it.id).collect();
    let others = earlier.pupils.iter().filter(|(id, _)| !again.contains(id));
    let from_platform = handed_in.iter().any(|it| it.from_platform);
    let stand_in = Submission { from_platform, ..Submission::default() };
    others.map(|(id, it)| Submission { id: id.clone(), name: it.name.clone(), ..stand_in.clone() }).collect()
}

/// Adds to `class` the pupils of `earlier` who are not in it.
fn join(class: &mut Class, earlier: Class) -> Result<()> {
    let (then, now) = (Outline::of(&earlier), Outline::of(class));
    // Another run may have replaced the results while these were being marked.
    if then.id() != now.id() || !then.is_unrevised_in(&now) {
        return Err(t!("results-cannot-join"));
    }
    class.marks.extend(earlier.marks.into_iter().filter(|it| !now.pupils.contains_key(&it.id)));
    class.marks.sort_by_cached_key(|it| intake::natural::key(&it.id));
    let ignored: Vec<_> = earlier.ignored.into_iter().filter(|it| !class.ignored.contains(it)).collect();
    class.ignored.extend(ignored);
    let notes: Vec<_> = earlier.notes.into_iter().filter(|it| !class.notes.contains(it)).collect();
    class.notes.extend(notes);
    let programs: Vec<_> = class.marks.iter().map(|it| Submission::of(&it.id, "", it.source.clone())).collect();
    class.same_text = intake::same_text(&programs);
    Ok(())
}
