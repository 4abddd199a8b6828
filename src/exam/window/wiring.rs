//! Which widget of a pupil's window stands for each of the teacher's. Names are free, so this goes by kind, then by
//! caption, then by place.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::click::{Click, Handler};
use super::form::{Form, Input, pair_captions};
use super::widget::{Content, Entry, Kind, Press, Scenario, Step, Widget};

#[derive(Clone, Debug)]
pub struct Wiring {
    pub reference: Arc<Form>,
    pub own: Form,
    /// Each input of the reference, in order, with the one that stands for it.
    pub inputs: Vec<(Input, Option<Input>)>,
    /// By position in the reference, the buttons, lists and tables that were found.
    pub widgets: BTreeMap<usize, usize>,
    /// By button of the reference, what a click on it becomes.
    pub presses: BTreeMap<usize, Press>,
}

impl Wiring {
    pub fn between(reference: Arc<Form>, own: Form) -> Self {
        let mut widgets = BTreeMap::new();
        for kind in [Kind::Button, Kind::List, Kind::Table] {
            let (wanted, mut found) = (reference.of_kind(kind), own.of_kind(kind));
            // Among spare buttons with other captions, one that does something comes first.
            if found.len() > wanted.len() {
                found.sort_by_key(|at| !own.widgets[*at].is_connected);
            }
            let paired = pair(&captions(&reference, &wanted), &captions(&own, &found));
            widgets.extend(wanted.iter().zip(paired).filter_map(|(at, paired)| Some((*at, found[paired?]))));
        }
        let buttons = widgets.iter().filter(|(at, _)| reference.widgets[**at].kind == Kind::Button);
        let presses = buttons.map(|(at, own)| (*at, Press::Button(*own))).collect();
        Self { inputs: pair_inputs(&reference, &own), reference, own, widgets, presses }
    }

    /// Whether anything runs at a click on the handler's button.
    pub fn answers(&self, handler: &Handler) -> bool {
        self.reference.button(handler.button.as_deref()).is_some_and(|button| self.presses.contains_key(&button))
    }

    /// A widget that is missing gets nothing, and a click that nothing answers is left out.
    pub fn scenario(&self, clicks: &[Click]) -> Scenario {
        let step = |click: &Click| {
            let press = self.presses.get(&self.reference.button(click.button.as_deref())?)?.clone();
            let entries = click.typed.iter().enumerate().filter_map(|(rank, text)| self.entry(rank, text));
            Some(Step { entries: entries.collect(), press })
        };
        Scenario { steps: clicks.iter().filter_map(step).collect(), picture: false }
    }

    fn entry(&self, rank: usize, text: &str) -> Option<Entry> {
        let (wanted, Some(own)) = self.inputs.get(rank)? else { return None };
        let first = own.widgets[0];
        match (own.kind, self.own_option(wanted, own, text)) {
            (Kind::Radio, option) => Some(Entry { widget: own.widgets[option?], text: "x".into() }),
            (Kind::Combo | Kind::List, Some(option)) => {
                Some(Entry { widget: first, text: self.own.widgets[first].options[option].clone() })
            }
            _ => Some(Entry { widget: first, text: text.to_owned() }),
        }
    }

    /// The option that stands for one of the reference's: "Choisir" may be spelt "--choix--".
    fn own_option(&self, wanted: &Input, own: &Input, text: &str) -> Option<usize> {
        let (asked, offered) = (self.reference.options(wanted), self.own.options(own));
        let [asked, offered] = [&asked, &offered].map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
        let paired =
            if asked.len() == offered.len() { pair(&asked, &offered) } else { pair_captions(&asked, &offered) };
        paired[pair_captions(&[text], &asked)[0]?]
    }

    /// What the input of this rank holds, in the reference's words.
    pub fn value(&self, rank: usize, contents: &[Content]) -> Option<String> {
        let (wanted, Some(own)) = &self.inputs[rank] else { return None };
        let held = match own.kind {
            Kind::Radio => own.widgets.iter().position(|at| contents.get(*at).is_some_and(|it| it.text == "x")),
            Kind::Combo => self
                .own
                .options(own)
                .iter()
                .position(|it| contents.get(own.widgets[0]).is_some_and(|now| now.text == *it)),
            _ => return Some(contents.get(own.widgets[0])?.text.clone()),
        };
        let mut options = self.reference.options(wanted).into_iter();
        Some(options.find(|it| held.is_some() && self.own_option(wanted, own, it) == held).unwrap_or_default())
    }

    /// The labels and fields of the pupil's that are no input, in order.
    pub fn texts(&self) -> Vec<usize> {
        let mut found = self.own.in_order(|it| matches!(it.kind, Kind::Label | Kind::Field));
        found.retain(|at| !self.inputs.iter().flat_map(|(_, own)| own).any(|input| input.widgets.contains(at)));
        found
    }
}

fn captions<'f>(form: &'f Form, widgets: &[usize]) -> Vec<&'f str> {
    widgets.iter().map(|at| form.caption_of(*at).unwrap_or_default()).collect()
}

/// By caption where there is one, and the rest in order.
fn pair(wanted: &[&str], found: &[&str]) -> Vec<Option<usize>> {
    let mut paired = pair_captions(wanted, found);
    let free: Vec<_> = (0..found.len()).filter(|at| !paired.contains(&Some(*at))).collect();
    for (place, at) in paired.iter_mut().filter(|it| it.is_none()).zip(free) {
        *place = Some(at);
    }
    paired
}

/// A combo box can stand for radio buttons.
fn family(kind: Kind) -> Kind {
    if matches!(kind, Kind::Radio | Kind::List) { Kind::Combo } else { kind }
}

fn pair_inputs(reference: &Form, own: &Form) -> Vec<(Input, Option<Input>)> {
    let mut inputs: Vec<_> = reference.inputs().into_iter().map(|input| (input, None)).collect();
    for kind in [Kind::Field, Kind::Combo, Kind::Check] {
        let wanted: Vec<_> = inputs.iter_mut().filter(|(input, _)| family(input.kind) == kind).collect();
        let found = offered(own, kind, wanted.len());
        let firsts: Vec<_> = wanted.iter().map(|(input, _)| input.widgets[0]).collect();
        let own_firsts: Vec<_> = found.iter().map(|input| input.widgets[0]).collect();
        let mut paired = pair(&captions(reference, &firsts), &captions(own, &own_firsts));
        // Captions overrule the order only if they name every input. One match may be a title that stands too near.
        let by_caption = pair_captions(&captions(reference, &firsts), &captions(own, &own_firsts));
        if found.len() == wanted.len() && by_caption.contains(&None) {
            paired = (0..found.len()).map(Some).collect();
        }
        for ((_, place), at) in wanted.into_iter().zip(paired) {
            *place = at.map(|at| found[at].clone());
        }
    }
    inputs
}

/// The inputs of one family. Too many are narrowed to those that the program reads, and too few are widened.
fn offered(own: &Form, kind: Kind, count: usize) -> Vec<Input> {
    let is_of_kind = |widget: &Widget| family(widget.kind) == kind;
    let usual: Vec<_> = own.inputs().into_iter().filter(|input| family(input.kind) == kind).collect();
    let read = own.inputs_among(|it| is_of_kind(it) && it.is_editable && it.is_read);
    if kind != Kind::Field || usual.len() == count {
        usual
    } else if usual.len() < count {
        own.inputs_among(|it| is_of_kind(it) && it.is_editable)
    } else if read.len() >= count {
        read
    } else {
        usual
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn form(widgets: &[(Kind, &str, i32, i32)]) -> Form {
        let widget = |&(kind, text, left, top): &(Kind, &str, i32, i32)| Widget {
            kind,
            text: text.into(),
            place: [left, top, 80, 20],
            is_editable: true,
            ..Widget::default()
        };
        Form { widgets: widgets.iter().map(widget).collect() }
    }

    fn filled(own: &[(Kind, &str, i32, i32)], typed: &[&str]) -> Vec<(usize, String)> {
        let reference = form(&[
            (Kind::Label, "A =", 0, 0),
            (Kind::Field, "", 100, 0),
            (Kind::Label, "B =", 0, 40),
            (Kind::Field, "", 100, 40),
            (Kind::Radio, "Normal", 0, 80),
            (Kind::Radio, "Réduit", 100, 80),
            (Kind::Button, "Jouer", 0, 120),
        ]);
        let click = Click { typed: typed.iter().map(|it| (*it).into()).collect(), button: None };
        let mut scenario = Wiring::between(reference.into(), form(own)).scenario(&[click]);
        scenario.steps.remove(0).entries.into_iter().map(|it| (it.widget, it.text)).collect()
    }

    #[test]
    fn inputs_go_by_place_although_they_are_not_level() {
        let own = [(Kind::Field, "", 200, 0), (Kind::Field, "", 0, 6), (Kind::Button, "OK", 0, 50)];
        assert_eq!(filled(&own, &["1", "2"]), [(1, "1".into()), (0, "2".into())]);
    }

    #[test]
    fn captions_overrule_the_order() {
        let own = [
            (Kind::Label, "Donner b :", 0, 0),
            (Kind::Field, "", 100, 0),
            (Kind::Label, "a:", 0, 40),
            (Kind::Field, "", 100, 40),
            (Kind::Button, "jouer", 0, 90),
        ];
        assert_eq!(filled(&own, &["1", "2"]), [(3, "1".into()), (1, "2".into())]);
    }

    #[test]
    fn an_option_is_found_however_it_is_spelt() {
        let own = [(Kind::Radio, "reduit", 0, 0), (Kind::Radio, "NORMAL", 0, 40), (Kind::Button, "", 0, 90)];
        assert_eq!(filled(&own, &["1", "2", "Réduit"]), [(0, "x".into())]);
    }
}
