//! The criteria and the case that a question on a window has when the teacher writes none.

use crate::exam::criterion::default_title;
use crate::exam::{Case, Criterion, Draft, Points, Question, Subject, View};
use crate::text::t;

/// In order of importance, each with its weight. Of a start-up worth 1.5, loading and connecting take 0.5 each.
const INTERFACE: [(&str, View, u32); 2] = [("widgets", View::Widgets, 4), ("captions", View::Captions, 3)];
const START_UP: [(&str, View, u32); 4] =
    [("loads", View::Loads, 1), ("connects", View::Connects, 1), ("shows", View::Shows, 1), ("runs", View::Runs, 1)];
const HANDLER: [(&str, View, u32); 1] = [("result", View::Result, 1)];

/// `None` for a question that is not about a window.
pub fn default_criteria(question: &Question) -> Option<Vec<Criterion>> {
    let parts: &[_] = match question.subject {
        Subject::Interface => &INTERFACE,
        Subject::StartUp => &START_UP,
        Subject::Handler(_) => &HANDLER,
        _ => return None,
    };
    let weights: Vec<_> = parts.iter().map(|(.., weight)| *weight).collect();
    let criterion = |(&(id, view, _), points): (&(&str, View, u32), Points)| Criterion {
        id: id.into(),
        title: if view == View::Result { t!("criterion-result") } else { default_title(view, id) },
        points,
        view,
        cases: vec!["ordinary".into()],
        gates: Vec::new(),
        backstop: false,
        shares: view == View::Result,
        place: question.place.clone(),
    };
    Some(parts.iter().zip(question.points.split(&weights)).map(criterion).collect())
}

/// Whether a criterion with this view can belong to such a question. `None` when neither is about windows.
pub fn fits(view: View, subject: &Subject) -> Option<bool> {
    match (view, subject) {
        (View::File | View::Allowed | View::Calls, _) => None,
        (_, Subject::Interface) => Some(INTERFACE.iter().any(|it| it.1 == view)),
        (_, Subject::StartUp) => Some(START_UP.iter().any(|it| it.1 == view)),
        (_, Subject::Handler(_)) => Some(view == View::Result || view.is_part_of_a_click()),
        _ => (view.is_about_opening() || view.is_part_of_a_click()).then_some(false),
    }
}

/// The interface and the start-up are judged on one case: the program is started, and nothing is clicked.
pub fn opening_case(question: &Question) -> Option<Draft> {
    let name = format!("{}-opening", question.id.to_lowercase());
    let case = Case { name, tags: vec!["ordinary".into()], files: question.data.clone(), ..Case::default() };
    let draft = Draft { case, place: question.place.clone(), ..Draft::default() };
    matches!(question.subject, Subject::Interface | Subject::StartUp).then_some(draft)
}
