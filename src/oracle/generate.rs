//! The cases that follow from a question's declarations: random, boundary and refused values.

use crate::exam::{Case, Draft, Drawer, Exam, Question};
use crate::text::Result;
use crate::value::{Value, Values};

pub fn drafts(exam: &Exam, question: &Question, random: usize, drawer: &mut Drawer) -> Result<Vec<Draft>> {
    if random == 0 {
        return Ok(Vec::new());
    }
    // Drawn cases read the files of the written ones, in turn.
    let mut files = question.drafts.iter().map(|draft| &draft.case.files).filter(|it| !it.is_empty()).cycle();
    let mut draft = |name: String, tags: &[&str]| Draft {
        case: Case {
            name: format!("{}-{name}", question.id.to_lowercase()),
            tags: tags.iter().map(|tag| (*tag).to_owned()).collect(),
            files: files.next().unwrap_or(&question.data).clone(),
            ..Case::default()
        },
        place: question.place.clone(),
        ..Draft::default()
    };
    let mut drafts: Vec<_> = (1..=random).map(|n| draft(format!("random-{n}"), &["random", "ordinary"])).collect();
    for name in question.needs(&exam.values).into_iter().filter(|name| exam.values[name].has_bounds()) {
        for (end, high) in [("lowest", false), ("highest", true)] {
            drafts
                .push(Draft { at_bound: Some((name.clone(), high)), ..draft(format!("{end}-{name}"), &["boundary"]) });
        }
    }
    for input in question.reads.iter().flatten().filter(|input| exam.values[*input].can_refuse()) {
        let given = Draft::default().complete(exam, question, drawer)?.given;
        for (n, attempt) in (1..).zip(refusals(exam, input, &given, drawer)?) {
            let mut refusing = draft(format!("refused-{input}-{n}"), &["refused", &format!("refused-{input}")]);
            refusing.case.given = given.clone();
            refusing.refused = vec![attempt];
            drafts.push(refusing);
        }
    }
    Ok(drafts)
}

/// What to type before the parts of an input: each refused value alone, then several in a row.
pub fn refusals(exam: &Exam, input: &str, given: &Values, drawer: &mut Drawer) -> Result<Vec<(String, Vec<Value>)>> {
    let mut known = given.clone();
    // In a table, the second item shows a control that compares it with the first.
    let items = given[input].items().unwrap_or_default();
    let item = usize::from(items.len() > 1);
    known.insert("before".into(), Value::List(items[..item].into()));
    let leaves = exam.values[input].leaves(input, &given[input]);
    let per_item = items.first().map_or(leaves.len(), |first| first.leaves().len());
    let tried = if exam.values[input].size.len() == 2 { 1 } else { per_item };
    let mut attempts = Vec::new();
    for (place, wanted, good) in leaves.into_iter().skip(item * per_item).take(tried).filter(|it| it.1.can_refuse()) {
        let refused = drawer.refusals(place.rsplit('.').next().unwrap_or(input), wanted, &known, good)?;
        attempts.extend(refused.iter().map(|bad| (place.clone(), vec![bad.clone()])));
        if !refused.is_empty() {
            attempts.push((place, refused.iter().cycle().take(refused.len().max(3)).cloned().collect()));
        }
    }
    Ok(attempts)
}
