//! The ways in which a pupil's parameters and globals may stand for the subject's roles.

use std::collections::BTreeMap;

use super::layout::{infer, locate, rows_of};
use super::probe::values_seen;
use super::pupil::Pupil;
use crate::exam::{Header, Kind};
use crate::oracle::reference;
use crate::runner::protocol::{Argument, Binding, Call, Container, Function, Snapshot};
use crate::value::Value;

const MAX_TRIED: usize = 6;
const MAX_PARAMETERS: usize = 7;

/// The role of each parameter, or `None` for one that gets what the main program gave it.
type Order<'a> = Vec<Option<&'a String>>;

/// What `role` held in a snapshot.
pub fn held<'s>(binding: &Binding, role: &str, snapshot: &'s Snapshot) -> Option<&'s Value> {
    let passed = binding.arguments.iter().position(|it| matches!(it, Argument::Role(name) if name == role));
    let global = || snapshot.globals.get(binding.globals.iter().find(|(_, it)| *it == role)?.0);
    passed.map_or_else(global, |at| snapshot.arguments.get(at))
}

impl Pupil<'_> {
    /// The likeliest first. The subject's own order leads whenever the function allows it.
    pub fn bindings(&self, header: &Header, function: &Function) -> Vec<Binding> {
        let call = self.watched.get(&function.name).and_then(|watched| watched.calls.first());
        let stated: Vec<_> = header.parameters.iter().cloned().map(Argument::Role).collect();
        let allows = |count: usize| (function.required..=function.parameters.len()).contains(&count);
        let count =
            call.map(|it| it.before.arguments.len()).filter(|count| allows(*count)).unwrap_or(function.required);
        let seen = |at: usize| call.and_then(|call| call.before.arguments.get(at));

        let mut orders: Vec<(usize, Order)> = vec![(0, Vec::new())];
        for (at, parameter) in function.parameters.iter().enumerate().take(count.min(MAX_PARAMETERS)) {
            let rate = |role| Some((self.likeness(header, role, parameter, seen(at))?, Some(role)));
            let literal = seen(at).filter(|it| !matches!(it, Value::Opaque(_))).map(|_| (0, None));
            let choices: Vec<_> = header.parameters.iter().filter_map(rate).chain(literal).collect();
            let mut longer = Vec::new();
            for (score, order) in &orders {
                let free = choices.iter().filter(|(_, role)| role.is_none() || !order.contains(role));
                longer.extend(free.map(|(gain, role)| (score + gain, [&order[..], &[*role]].concat())));
            }
            orders = longer;
        }
        // Another order must look likelier than the stated one, or luck could make it pass a sample.
        let is_stated = |order: &Order| order.iter().copied().eq(header.parameters.iter().map(Some));
        let to_beat = orders.iter().find(|(_, order)| is_stated(order)).map(|(score, _)| *score);
        orders.retain(|(score, order)| {
            Some(*score) > to_beat && self.keeps_pairs_in_order(header, function, order, call.is_some())
        });
        orders.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
        let argument = |(at, role): (usize, Option<&String>)| {
            role.cloned().map_or_else(|| Argument::Literal(seen(at).cloned().unwrap_or_default()), Argument::Role)
        };
        let others =
            orders.into_iter().take(MAX_TRIED).map(|(_, order)| order.into_iter().enumerate().map(argument).collect());
        let mut lists: Vec<_> = allows(stated.len()).then(|| stated.clone()).into_iter().chain(others).collect();
        if lists.is_empty() {
            lists.push(stated);
        }
        lists.into_iter().map(|arguments| self.complete(header, function, arguments, call)).collect()
    }

    fn probed(&self, role: &str) -> Option<&Value> {
        self.probe_case()?.given.get(role)
    }

    fn holds_probe(&self, role: &str, seen: &Value) -> bool {
        let rank = self.exam.values[role].size.len();
        self.probed(role)
            .is_some_and(|it| if rank > 0 { locate(seen, it, rank).is_some() } else { it.accepts(seen, 0.0) })
    }

    /// How much a parameter looks like `role`. `None` when what it was given rules that out.
    fn likeness(&self, header: &Header, role: &String, parameter: &str, seen: Option<&Value>) -> Option<usize> {
        let declaration = &self.exam.values[role];
        let by_name = if parameter == role { 4 } else { usize::from(parameter.eq_ignore_ascii_case(role)) * 2 };
        let Some(seen) = seen else { return Some(1 + by_name) };
        let is_container = seen.is_container() || matches!(seen, Value::Opaque(_));
        let wants_container = declaration.parts().next().is_some();
        let is_size = self.exam.values.values().any(|it| it.size.contains(role)) && self.probed(role).is_some();
        let holds_probe = self.holds_probe(role, seen) && !header.fills.contains(role);
        let fits = is_container == wants_container && (holds_probe || !is_size);
        let fits = fits && (declaration.kind != Kind::Index || seen.int().is_some());
        fits.then_some(1 + by_name + usize::from(holds_probe) * 8)
    }

    /// Two indices, or two sizes, change places only if their names or a call say so. Otherwise
    /// a function that mixes them up would be forgiven.
    fn keeps_pairs_in_order(&self, header: &Header, function: &Function, order: &Order, was_seen: bool) -> bool {
        let place = |role: &String| order.iter().position(|it| *it == Some(role));
        let is_named = |role: &String| place(role).is_some_and(|at| function.parameters[at].eq_ignore_ascii_case(role));
        header.parameters.windows(2).all(|pair| {
            let kinds = [0, 1].map(|at| self.exam.values[&pair[at]].kind);
            let is_swapped = place(&pair[0]).zip(place(&pair[1])).is_some_and(|(first, second)| first > second);
            let is_shown = was_seen && pair.iter().all(|role| self.probed(role).is_some());
            kinds[0] != kinds[1]
                || self.exam.values[&pair[0]].is_table()
                || !is_swapped
                || is_shown
                || pair.iter().all(is_named)
        })
    }

    fn complete(&self, header: &Header, function: &Function, arguments: Vec<Argument>, call: Option<&Call>) -> Binding {
        let mut binding = Binding { name: function.name.clone(), arguments, ..reference::binding(self.exam, header) };
        binding.globals = self.globals(header, function, &binding, call);
        binding.indices.values_mut().for_each(|base| *base = self.habit.base);
        for role in binding.tables.keys().cloned().collect::<Vec<_>>() {
            let declaration = &self.exam.values[&role];
            let rank = if self.habit.flat { 1 } else { declaration.size.len() };
            let size = |name: &String| self.probed(name).or_else(|| held(&binding, name, &call?.before))?.size();
            let size: Option<Vec<usize>> = declaration.size.iter().map(size).collect();
            let is_table = |value: &&Value| rows_of(value, rank).is_some();
            let own = call.and_then(|call| held(&binding, &role, &call.before)).filter(is_table);
            // Failing that, a table that the program gave to another of its functions.
            let all_seen = || self.watched.values().flat_map(values_seen).filter(is_table);
            let holds_a_probe =
                |seen: &&Value| self.probe_tables().iter().any(|it| it.1 == rank && locate(seen, it.0, rank).is_some());
            let like = || {
                all_seen()
                    .find(holds_a_probe)
                    .or_else(|| all_seen().next())
                    .filter(|_| declaration.symbols.is_some() || self.probed(&role).is_some())
            };
            let seen = own.or_else(like).zip(size.as_deref());
            let mut layout = infer(declaration, &self.habit, seen, own.is_some() && header.fills.contains(&role));
            if let Some(Value::Opaque(_)) = call.and_then(|call| held(&binding, &role, &call.before)) {
                layout.container = Container::Own;
            }
            binding.tables.entry(role).and_modify(|table| table.layout = layout);
        }
        binding
    }

    /// The function's globals that hold a role: by what they held, or else by their names.
    fn globals(
        &self,
        header: &Header,
        function: &Function,
        binding: &Binding,
        call: Option<&Call>,
    ) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        let mut roles: Vec<_> = header.parameters.iter().collect();
        roles.sort_by_key(|role| header.fills.contains(role));
        for role in roles {
            let is_passed = binding.arguments.contains(&Argument::Role(role.clone()));
            let score = |name: &String| {
                let by_name = if name == role { 2 } else { usize::from(name.eq_ignore_ascii_case(role)) };
                let Some((call, before)) = call.and_then(|it| Some((it, it.before.globals.get(name)?))) else {
                    return by_name;
                };
                let after = call.after.as_ref().and_then(|after| after.globals.get(name));
                let declaration = &self.exam.values[role];
                let is_table =
                    [Some(before), after].into_iter().flatten().any(|it| rows_of(it, declaration.size.len()).is_some());
                if !declaration.is_table() {
                    let is_an_index = declaration.kind == Kind::Index && !is_passed;
                    return if self.holds_probe(role, before) {
                        4 + by_name
                    } else if is_an_index {
                        by_name
                    } else {
                        0
                    };
                }
                if is_passed {
                    let is_same = held(binding, role, &call.before) == Some(before)
                        && call.after.as_ref().and_then(|it| held(binding, role, it)) == after;
                    return if is_same { 4 + by_name } else { 0 };
                }
                let is_meant = if header.fills.contains(role) {
                    after.is_some_and(|it| it != before)
                } else {
                    self.holds_probe(role, before)
                };
                if is_table { 1 + by_name + usize::from(is_meant) * 4 } else { 0 }
            };
            let free = function.globals.iter().filter(|name| !found.contains_key(*name));
            if let Some((_, name)) =
                free.map(|name| (score(name), name)).filter(|it| it.0 > 0).rev().max_by_key(|it| it.0)
            {
                found.insert(name.clone(), role.clone());
            }
        }
        found
    }
}
