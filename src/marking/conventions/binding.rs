//! The ways in which a pupil's parameters and globals may stand for the subject's roles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::habit::Habit;
use super::layout::{infer, locate, rows_of};
use super::retyping::{other_type, type_of};
use super::sightings::{Sightings, tables_of};
use crate::exam::{Case, Exam, Header, Kind};
use crate::oracle::reference;
use crate::runner::protocol::{Argument, Binding, Call, Container, Function, Layout, Snapshot};
use crate::value::Value;

const MAX_TRIED: usize = 6;
const MAX_PARAMETERS: usize = 7;

/// How much each sign says that a parameter has a role. What it was seen to hold outweighs any name.
const HOLDS_THE_PROBE: usize = 8;
const SAME_NAME: usize = 4;
const NAME_IN_OTHER_CASE: usize = 2;
/// A function can take a table's size from `len`, but nothing else from nowhere: `F(m, x, y)` takes indices.
const IS_NO_SIZE: usize = 1;
const IS_POSSIBLE: usize = 1;

/// The role of each parameter, or `None` for one that gets what the main program gave it.
#[derive(Clone, Default)]
struct Order<'a> {
    roles: Vec<Option<&'a String>>,
    likeness: usize,
}

/// What `role` held in a snapshot.
pub fn held<'s>(binding: &Binding, role: &str, snapshot: &'s Snapshot) -> Option<&'s Value> {
    match binding.arguments.iter().position(|it| matches!(it, Argument::Role(name) if name == role)) {
        Some(at) => snapshot.arguments.get(at),
        None => snapshot.globals.get(binding.globals.iter().find(|(_, it)| *it == role)?.0),
    }
}

/// One function of the pupil's, one header of the subject's, and the evidence that relates them.
pub struct Binder<'a> {
    pub exam: &'a Exam,
    pub header: &'a Header,
    pub function: &'a Function,
    pub habit: &'a Habit,
    pub sightings: &'a Sightings,
    /// The case that the sightings come from.
    pub probe: Option<&'a Case>,
}

impl<'a> Binder<'a> {
    /// The likeliest first, and at least one. The subject's own order leads whenever the function allows it.
    pub fn bindings(&self) -> Vec<Binding> {
        let stated: Vec<_> = self.header.parameters.iter().cloned().map(Argument::Role).collect();
        let mut orders = self.orders();
        // Another order must look likelier than the stated one, or luck could make it pass a sample.
        let is_stated = |order: &&Order| order.roles.iter().copied().eq(self.header.parameters.iter().map(Some));
        let to_beat = orders.iter().find(is_stated).map(|order| order.likeness);
        orders.retain(|order| Some(order.likeness) > to_beat && self.keeps_pairs_in_order(order));
        orders.sort_by_key(|order| Reverse(order.likeness));
        let mut lists: Vec<_> = orders.iter().take(MAX_TRIED).map(|order| self.arguments(order)).collect();
        if self.takes(stated.len()) || lists.is_empty() {
            lists.insert(0, stated);
        }
        lists.into_iter().map(|arguments| self.complete(arguments)).collect()
    }

    fn call(&self) -> Option<&'a Call> {
        self.sightings.calls(&self.function.name).first()
    }

    fn argument_seen(&self, at: usize) -> Option<&'a Value> {
        self.call()?.before.arguments.get(at)
    }

    fn takes(&self, count: usize) -> bool {
        (self.function.required..=self.function.parameters.len()).contains(&count)
    }

    fn probed(&self, role: &str) -> Option<&'a Value> {
        self.probe.filter(|_| self.sightings.took_the_probe)?.given.get(role)
    }

    fn holds_probe(&self, role: &str, seen: &Value) -> bool {
        let declaration = &self.exam.values[role];
        self.probed(role).is_some_and(|typed| match declaration.is_table() {
            true => locate(seen, typed, declaration.size.len()).is_some(),
            false => typed.accepts(seen, 0.0),
        })
    }

    /// Every way of giving roles to the parameters that nothing rules out.
    fn orders(&self) -> Vec<Order<'a>> {
        let passed = self.call().map(|call| call.before.arguments.len());
        let count = passed.filter(|count| self.takes(*count)).unwrap_or(self.function.required);
        let mut orders = vec![Order::default()];
        for (at, parameter) in self.function.parameters.iter().enumerate().take(count.min(MAX_PARAMETERS)) {
            let seen = self.argument_seen(at);
            let roles = self.header.parameters.iter();
            let mut choices: Vec<_> =
                roles.filter_map(|role| Some((Some(role), self.likeness(role, parameter, seen)?))).collect();
            choices.extend(seen.filter(|value| !is_own_class(value)).map(|_| (None, 0)));
            let mut longer = Vec::new();
            for order in &orders {
                for (role, gain) in choices.iter().filter(|(role, _)| role.is_none() || !order.roles.contains(role)) {
                    longer
                        .push(Order { roles: [&order.roles[..], &[*role]].concat(), likeness: order.likeness + gain });
                }
            }
            orders = longer;
        }
        orders
    }

    /// How much a parameter looks like `role`. `None` when what it was given rules that out.
    fn likeness(&self, role: &String, parameter: &str, seen: Option<&Value>) -> Option<usize> {
        let declaration = &self.exam.values[role];
        let is_size = self.exam.values.values().any(|it| it.size.contains(role));
        let unseen = IS_POSSIBLE + name_likeness(parameter, role) + if is_size { 0 } else { IS_NO_SIZE };
        let Some(seen) = seen else { return Some(unseen) };
        if let Some(name) = &declaration.file {
            return (seen.is_file() || seen.typed().to_lowercase().ends_with(&name.to_lowercase())).then_some(unseen);
        }
        let holds_probe = self.holds_probe(role, seen) && !self.header.fills.contains(role);
        let is_ruled_out = (seen.is_container() || is_own_class(seen)) != declaration.parts().next().is_some()
            || (is_size && self.probed(role).is_some() && !holds_probe)
            || (declaration.kind == Kind::Index && seen.int().is_none());
        (!is_ruled_out).then_some(unseen + if holds_probe { HOLDS_THE_PROBE } else { 0 })
    }

    /// Two indices, or two sizes, change places only if their names or a call say so. Otherwise a function that
    /// mixes them up would be forgiven.
    fn keeps_pairs_in_order(&self, order: &Order) -> bool {
        let place = |role: &String| order.roles.iter().position(|it| *it == Some(role));
        let is_named =
            |role: &String| place(role).is_some_and(|at| name_likeness(&self.function.parameters[at], role) > 0);
        self.header.parameters.windows(2).all(|pair| {
            let (first, second) = (&self.exam.values[&pair[0]], &self.exam.values[&pair[1]]);
            let is_swapped = place(&pair[0]).zip(place(&pair[1])).is_some_and(|(first, second)| first > second);
            let is_shown = self.call().is_some() && pair.iter().all(|role| self.probed(role).is_some());
            first.kind != second.kind || first.is_table() || !is_swapped || is_shown || pair.iter().all(is_named)
        })
    }

    fn arguments(&self, order: &Order) -> Vec<Argument> {
        let argument = |(at, role): (usize, &Option<&String>)| match role {
            Some(role) => Argument::Role((*role).clone()),
            None => Argument::Literal(self.argument_seen(at).cloned().unwrap_or_default()),
        };
        order.roles.iter().enumerate().map(argument).collect()
    }

    fn complete(&self, arguments: Vec<Argument>) -> Binding {
        let name = self.function.name.clone();
        let mut binding = Binding { name, arguments, ..reference::binding(self.exam, self.header) };
        binding.globals = self.globals(&binding);
        for (at, argument) in binding.arguments.iter().enumerate().filter(|_| self.exam.has_window()) {
            let Argument::Role(role) = argument else { continue };
            let retype = other_type(self.exam.values[role].kind)
                .filter(|it| Some(*it) == self.argument_seen(at).and_then(type_of));
            binding.retyped.extend(retype.map(|retype| (role.clone(), retype)));
        }
        binding.indices.values_mut().for_each(|base| *base = self.habit.base);
        let layouts: Vec<_> = binding.tables.keys().map(|role| self.layout(&binding, role)).collect();
        for (table, layout) in binding.tables.values_mut().zip(layouts) {
            table.layout = layout;
        }
        binding
    }

    /// The layout of the table that the function was given, or else of one given to another function.
    fn layout(&self, binding: &Binding, role: &String) -> Layout {
        let declaration = &self.exam.values[role];
        let rank = if self.habit.flat { 1 } else { declaration.size.len() };
        let given = |role: &str| held(binding, role, &self.call()?.before);
        let size: Option<Vec<usize>> =
            declaration.size.iter().map(|name| self.probed(name).or_else(|| given(name))?.size()).collect();
        let own = given(role).filter(|value| rows_of(value, rank).is_some());
        let may_borrow = declaration.symbols.is_some() || self.probed(role).is_some();
        let seen = own.or_else(|| self.any_table(rank).filter(|_| may_borrow)).zip(size.as_deref());
        let mut layout = infer(declaration, self.habit, seen, own.is_some() && self.header.fills.contains(role));
        if given(role).is_some_and(is_own_class) {
            layout.container = Container::Own;
        }
        layout
    }

    /// For preference, one that holds what was typed.
    fn any_table(&self, rank: usize) -> Option<&'a Value> {
        let tables = || self.sightings.values().filter(|value| rows_of(value, rank).is_some());
        let typed = tables_of(self.exam, self.probe);
        let holds_one =
            |seen: &&Value| typed.iter().any(|(table, its)| *its == rank && locate(seen, table, rank).is_some());
        tables().find(holds_one).or_else(|| tables().next())
    }

    /// The function's globals that hold a role. A table to fill chooses last, having the least to go by.
    fn globals(&self, binding: &Binding) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        let mut roles: Vec<_> = self.header.parameters.iter().collect();
        roles.sort_by_key(|role| self.header.fills.contains(role));
        for role in roles {
            let free = self.function.globals.iter().filter(|name| !found.contains_key(*name));
            let rated = free.filter_map(|name| Some((name, self.global_likeness(binding, role, name)?)));
            if let Some((name, _)) = rated.min_by_key(|(_, likeness)| Reverse(*likeness)) {
                found.insert(name.clone(), role.clone());
            }
        }
        found
    }

    /// By what the global held, or else by its name.
    fn global_likeness(&self, binding: &Binding, role: &String, name: &String) -> Option<usize> {
        let by_name = name_likeness(name, role);
        let only_by_name = (by_name > 0).then_some(by_name);
        let Some((call, before)) = self.call().and_then(|call| Some((call, call.before.globals.get(name)?))) else {
            return only_by_name;
        };
        let after = call.after.as_ref().and_then(|after| after.globals.get(name));
        let declaration = &self.exam.values[role];
        let is_passed = binding.arguments.contains(&Argument::Role(role.clone()));
        let is_meant = match declaration.is_table() {
            false if declaration.file.is_some() => before.is_file() && !is_passed,
            false => self.holds_probe(role, before),
            true if is_passed => {
                held(binding, role, &call.before) == Some(before)
                    && call.after.as_ref().and_then(|snapshot| held(binding, role, snapshot)) == after
            }
            true => {
                [before].into_iter().chain(after).find(|it| rows_of(it, declaration.size.len()).is_some())?;
                let is_filled = self.header.fills.contains(role);
                if is_filled { after.is_some_and(|it| it != before) } else { self.holds_probe(role, before) }
            }
        };
        match declaration.kind {
            _ if is_meant => Some(HOLDS_THE_PROBE + by_name),
            Kind::Vector | Kind::Matrix if !is_passed => Some(by_name),
            Kind::Index if !is_passed => only_by_name,
            _ => None,
        }
    }
}

fn name_likeness(name: &str, role: &str) -> usize {
    match name.eq_ignore_ascii_case(role) {
        true if name == role => SAME_NAME,
        true => NAME_IN_OTHER_CASE,
        false => 0,
    }
}

/// Such a value cannot be built by bareme, only taken from the program.
fn is_own_class(value: &Value) -> bool {
    matches!(value, Value::Opaque(_) | Value::Object(..))
}
