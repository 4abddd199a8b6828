//! Narrows the values of a draft to what the handlers pass. A failing case is made smaller within its declarations,
//! and must not end as an input that the window refuses.

use crate::authoring::draft::plan::Plan;
use crate::authoring::draft::scalars::one_of;
use crate::exam::Kind;
use crate::exam::window::Form;
use crate::value::Value;

pub fn narrow(plan: &mut Plan, form: &Form) {
    let options: Vec<String> = form.inputs().iter().flat_map(|input| form.options(input)).collect();
    for (name, declaration) in plan.values.iter_mut().filter(|(_, it)| it.choices.is_empty()) {
        let cases = plan.questions.iter().flat_map(|asked| &asked.cases);
        let passed: Vec<&Value> = cases.filter_map(|case| case.given.get(name)).collect();
        match declaration.kind {
            Kind::Str if passed.iter().all(|it| options.contains(&it.typed())) => {
                *declaration = one_of(Kind::Str, &passed);
            }
            Kind::Str => {
                let shortest = passed.iter().filter_map(|it| it.length()).min();
                declaration.length = declaration.length.map(|(low, high)| (shortest.unwrap_or(low).min(high), high));
            }
            Kind::Int if declaration.min.as_ref().is_some_and(toml::Value::is_integer) => {
                let Some(least) = passed.iter().filter_map(|it| it.int()).min() else { continue };
                declaration.min = Some(least.into());
                declaration.thresholds.retain(|it| it.as_integer().is_some_and(|it| it >= least));
            }
            _ => {}
        }
    }
}
