//! The class page and each pupil's sheet, from the templates in `pages/`. The desk builds on them.

use include_dir::{Dir, include_dir};
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, Value};
use serde::Serialize;
use serde_json::json;

use super::{Class, highlight, slips};
use crate::marking::{Mark, QuestionMark, Status};
use crate::submission::short_hash;
use crate::text::{Argument, Lang, Text, folded, printable, translate};

static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/report/pages");
const BARS: usize = 10;
/// In characters, so that a file name fits in 255 bytes.
const NAME_IN_SHEET_NAME: usize = 48;

pub struct Pages {
    templates: Environment<'static>,
}

/// A file name that an id cannot turn into a path, and that two ids do not share. It has neither
/// capitals nor accents, which some file systems would spell otherwise.
pub fn sheet_name(mark: &Mark) -> String {
    let readable: String = folded(&mark.id).chars().filter(char::is_ascii_alphanumeric).take(40).collect();
    let name = mark.name.as_deref().unwrap_or(&mark.id);
    let words: Vec<_> = name.split([' ', '-', '_']).map(folded).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(NAME_IN_SHEET_NAME).collect();
    let name = Some(name).filter(|_| words.concat() != readable);
    let parts: Vec<_> = [readable].into_iter().chain(name).filter(|part| !part.is_empty()).collect();
    format!("{}{}", if parts.is_empty() { "pupil".into() } else { parts.join("-") }, sheet_ending(mark))
}

/// The part of a sheet's name that stays when the pupil gets a name.
pub fn sheet_ending(mark: &Mark) -> String {
    format!("-{}.html", short_hash(&mark.id))
}

pub fn is_sheet_name(name: &str) -> bool {
    let hash = name.strip_suffix(".html").and_then(|stem| stem.rsplit_once('-')).map(|it| it.1);
    hash.is_some_and(|hash| hash.len() == short_hash("").len() && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

impl Pages {
    pub fn new(lang: Lang) -> Self {
        let mut templates = Environment::new();
        templates.add_global("lang", Value::from(Serde(lang)));
        templates.add_filter("n", move |number: f64| lang.number(number));
        templates.add_filter("urlencode", |text: &str| {
            percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
        });
        templates.add_function("t", move |key: &str, named: Kwargs| {
            let argument = |name| -> Box<dyn Argument> {
                let value: Value = named.get(name).unwrap_or_default();
                value
                    .as_usize()
                    .map_or_else(|| Box::new(value.to_string()) as Box<dyn Argument>, |count| Box::new(count))
            };
            let owned: Vec<_> = named.args().map(|name| (name, argument(name))).collect();
            translate(key, &owned.iter().map(|(name, it)| (*name, &**it)).collect::<Vec<_>>()).of(lang).to_owned()
        });
        Self { templates }.with(&PAGES)
    }

    pub fn with(mut self, folder: &'static Dir) -> Self {
        for (name, source) in folder.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8())) {
            self.templates.add_template(name, source).expect("a valid template");
        }
        self
    }

    pub fn render(&self, name: &str, context: &impl Serialize) -> String {
        let page = self.templates.get_template(name).and_then(|it| it.render(Serde(context)));
        // Escaping leaves control characters in, and a program can put any of them in a message.
        printable(&page.expect("a template that suits its data"))
    }

    /// `caption` names the class and its exam.
    pub fn class(&self, caption: &Text, class: &Class) -> String {
        #[derive(Serialize)]
        struct Page<'a, T> {
            caption: &'a Text,
            class: T,
        }
        self.render("class.html", &Page { caption, class: class_data(class) })
    }

    pub fn pupil(&self, caption: &Text, mark: &Mark) -> String {
        self.render("pupil.html", &json!({"caption": caption, "pupil": pupil_data(mark)}))
    }

    /// Every sheet in one page, which opens the browser's print dialog.
    pub fn pupils(&self, caption: &Text, marks: &[Mark]) -> String {
        let pupils: Vec<_> = marks.iter().map(pupil_data).collect();
        self.render("pupils.html", &json!({"caption": caption, "pupils": pupils}))
    }
}

fn row(mark: &Mark) -> serde_json::Value {
    let question = |it: &QuestionMark| {
        json!({
            "id": it.id,
            "points": it.points(),
            "max": it.max(),
            "pending": it.is_pending(),
            "override": it.override_note(),
        })
    };
    json!({
        "id": mark.id,
        "name": mark.name,
        "label": mark.label(),
        "sheet": sheet_name(mark),
        "counts": mark.counts(),
        "total": mark.total(),
        "provisional": mark.provisional_note(),
        "max": mark.questions.iter().map(QuestionMark::max).sum::<crate::exam::Points>(),
        "points": mark.questions.iter().map(question).collect::<Vec<_>>(),
        "review": mark.reasons_to_review(),
        "mistakes": mark.diagnoses.iter().map(|it| &it.title).collect::<Vec<_>>(),
    })
}

/// One program, with the lines that its questions point at.
fn listing(mark: &Mark, path: &str, source: &str) -> serde_json::Value {
    let is_own = |question: &str| mark.program_of(question).0 == Some(path);
    let lost = mark.questions.iter().filter(|it| is_own(&it.id)).flat_map(|it| &it.criteria).filter(|it| it.is_lost());
    let stops = lost.filter_map(|it| Some(it.failure.as_ref()?.line.as_ref()?.0));
    let named = mark.diagnoses.iter().filter(|it| is_own(&it.question)).filter_map(|it| it.line);
    let slips = mark.slips.iter().filter(|it| is_own(&it.question)).map(|it| it.line);
    json!({"path": path, "lines": highlight::lines(source), "stopped_at": Vec::from_iter(stops.chain(named).chain(slips))})
}

pub fn pupil_data(mark: &Mark) -> serde_json::Value {
    let mut data = row(mark);
    data["source"] = json!(mark.path.as_ref().map(|path| listing(mark, path, &mark.source)));
    data["other_sources"] = mark.other_programs.iter().map(|it| listing(mark, &it.path, &it.source)).collect();
    data["questions"] = json!(mark.questions);
    data["mending"] = json!(mark.questions.iter().map(|it| slips::mending(mark, it)).collect::<Vec<_>>());
    data["diagnoses"] = json!(mark.diagnoses);
    data["remarks"] = json!(mark.remarks);
    data
}

/// Built pupil by pupil, so that a large class is not held once more.
struct Rows<'a>(&'a [Mark]);

impl Serialize for Rows<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(row))
    }
}

#[derive(Serialize)]
struct ClassData<'a> {
    #[serde(flatten)]
    figures: serde_json::Value,
    pupils: Rows<'a>,
}

pub fn class_data(class: &Class) -> impl Serialize {
    ClassData { figures: figures(class), pupils: Rows(&class.marks) }
}

fn figures(class: &Class) -> serde_json::Value {
    let width = class.max.value() / BARS as f64;
    let bar_of = |mark: &Mark| ((mark.total().value() / width) as usize).min(BARS - 1);
    let bar = |at: usize| json!({"from": at as f64 * width, "to": (at + 1) as f64 * width, "count": class.counted().filter(|it| bar_of(it) == at).count()});
    let read: Vec<_> = class.marks.iter().filter(|mark| mark.status == Status::Marked).collect();
    let question = |(q, question): (usize, &QuestionMark)| {
        let scored = question.criteria.iter().enumerate().filter(|(_, it)| it.max.quarters() > 0 && !question.manual);
        let earned = |c: usize| {
            read.iter()
                .filter(|mark| mark.questions.get(q).and_then(|it| it.criteria.get(c)).is_some_and(|it| it.earned))
                .count()
        };
        let criteria: Vec<_> =
            scored.map(|(c, it)| json!({"title": it.title, "percent": earned(c) * 100 / read.len().max(1)})).collect();
        json!({"id": question.id, "title": question.title, "max": question.max(), "criteria": criteria})
    };
    json!({
        "title": class.title,
        "flagged": class.flagged().into_iter().map(row).collect::<Vec<_>>(),
        "max": class.max,
        "counted": class.counted().count(),
        "figures": class.mean_and_median(),
        "histogram": (0..BARS).map(bar).collect::<Vec<_>>(),
        "questions": class.questions().iter().enumerate().map(question).collect::<Vec<_>>(),
        "mistakes": class.common_mistakes(),
        "absent": class.absent,
        "same_text": class.same_text,
        "notes": class.notes_to_show(),
    })
}
