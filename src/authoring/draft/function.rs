//! The question on one function: its values, their roles, and its sample calls as cases.

use super::calls::Seen;
use super::console::Console;
use super::infer::{size_of, table};
use super::parameters::{Parameter, Role, length_at};
use super::plan::{Asked, Example, Plan, RANDOM_CASES};
use super::relate::{Sampled, declare_after};
use super::scalars::{Context, one_of};
use super::stored::{UsedFile, used_files};
use super::survey::Surveyed;
use crate::exam::{Declaration, Header, Kind};
use crate::runner::protocol::Function;
use crate::value::{Value, Values};

/// A draft stays short. Sample calls are the teacher's own, so more of them are kept than of a program's calls.
pub const MAX_SAMPLE_CALLS: usize = 30;
pub const MAX_PROGRAM_CALLS: usize = 4;

pub struct Drafter<'a> {
    pub function: &'a Function,
    pub surveyed: &'a Surveyed,
    pub console: &'a Console,
    pub calls: Vec<Seen<'a>>,
    /// The exception of each call that raised one. Its values are outside the subject's ranges.
    pub raised: Vec<Option<String>>,
    pub most_cases: usize,
}

impl Drafter<'_> {
    fn is_console(&self) -> bool {
        !self.console.inputs.is_empty()
    }

    fn variable(&self, at: usize) -> String {
        self.function.parameters.get(at).cloned().unwrap_or_else(|| format!("argument{}", at + 1))
    }

    /// `None` if no call can serve as a case.
    pub fn question(mut self, plan: &mut Plan) -> Option<Asked> {
        let reads = self.reads(self.calls.first()?)?;
        let count = self.calls[0].before.len();
        let mut parameters: Vec<_> = (0..count).map(|at| Parameter::of(&self.calls, at, self.is_console())).collect();
        let is_usable = |at: &usize| {
            parameters.iter().all(|it| it.samples[*at].is_some())
                && self.reads(&self.calls[*at]).as_ref() == Some(&reads)
                && self.calls[*at].call.passed_files == self.calls[0].call.passed_files
                && (self.calls[*at].after.is_some() || self.raised[*at].is_some())
        };
        let usable: Vec<usize> = (0..self.calls.len()).filter(is_usable).collect();
        self.calls = usable.iter().map(|at| self.calls[*at].clone()).collect();
        self.raised = usable.iter().map(|at| self.raised[*at].clone()).collect();
        parameters.iter_mut().for_each(|it| it.samples = usable.iter().map(|at| it.samples[*at].clone()).collect());
        let writes = Vec::from_iter(self.calls.first()?.call.written.clone());

        let files = used_files(&self.calls);
        let (names, unpassed) = self.declare(&parameters, &files, !reads.is_empty(), plan);
        let passed_files = || files.iter().filter_map(|file| file.parameter.as_ref());
        let is_stored = |name: &&String| plan.values[*name].file.is_some();
        let with_role =
            |role: Role| (0..count).filter(|at| parameters[*at].role == role).map(|at| names[at].clone()).collect();
        let header = Header {
            name: self.function.name.clone(),
            parameters: names.clone(),
            fills: with_role(Role::Filled),
            changes: with_role(Role::Changed),
            may_change: with_role(Role::Wrecked),
            copied_into: None,
            opens: passed_files().filter_map(|(at, mode)| Some((names[*at].clone(), mode.clone()?))).collect(),
        };
        let variables: Vec<String> = (0..count).map(|at| self.variable(at)).collect();
        let returns_items = self.calls.iter().any(|it| it.call.returned.items().is_some());
        let mut asked = Asked {
            title: (variables != names).then(|| format!("{}({})", header.name, variables.join(", "))),
            any_order: self.surveyed.any_order && returns_items,
            decimals: self.surveyed.decimals,
            random: RANDOM_CASES,
            stored: unpassed
                .iter()
                .map(|it| &it.name)
                .filter(is_stored)
                .filter(|it| !names.contains(it))
                .cloned()
                .collect(),
            header: Some(header),
            reads,
            writes,
            ..Asked::default()
        };
        for (at, call) in self.calls.iter().enumerate() {
            let passed = names.iter().zip(&parameters).filter(|(name, it)| it.role != Role::Filled && !is_stored(name));
            let mut given: Values =
                passed.filter_map(|(name, it)| Some((name.clone(), it.samples[at].clone()?))).collect();
            given.extend(unpassed.iter().map(|it| (it.name.clone(), it.samples[at].clone())));
            self.add_inputs(&mut given, &asked, call.run, plan);
            asked.add(Example { given, raises: self.raised[at].clone(), ..Example::default() });
        }
        asked.thin_out(self.most_cases);
        Some(asked)
    }

    /// The groups of inputs that a call takes, or `None` if it takes only a part of one.
    fn reads(&self, seen: &Seen) -> Option<Vec<Vec<String>>> {
        let (start, end) = (seen.call.first_line, seen.call.first_line + seen.call.lines_read);
        let inside = self
            .console
            .groups
            .iter()
            .filter(|it| start < end && start <= it.lines[seen.run].start && it.lines[seen.run].end <= end);
        let lines: usize = inside.clone().map(|it| it.lines[seen.run].len()).sum();
        (lines == end - start).then(|| inside.map(|it| it.names.clone()).collect())
    }

    /// Adds what the function reads, and the inputs on which its values depend.
    fn add_inputs(&self, given: &mut Values, asked: &Asked, run: usize, plan: &Plan) {
        let mut needed: Vec<String> = asked.reads.concat().into_iter().chain(given.keys().cloned()).collect();
        for input in self.console.inputs.iter().rev() {
            if needed.contains(&input.name) {
                needed.extend(plan.values[&input.name].depends_on());
                given.entry(input.name.clone()).or_insert_with(|| input.samples[run].clone());
            }
        }
    }

    /// The input that a parameter receives. It then shares that input's range, which the controls have shown.
    fn input_of(&self, at: usize, parameter: &Parameter, taken: &[String]) -> Option<&Sampled> {
        let receives = |input: &&Sampled| {
            let mut same = self
                .calls
                .iter()
                .zip(&parameter.samples)
                .map(|(call, it)| it.as_ref() == Some(&input.samples[call.run]));
            // A table may be worked on between calls.
            !taken.contains(&input.name)
                && if parameter.size.is_empty() { same.all(|it| it) } else { same.any(|it| it) }
        };
        let is_typed = parameter.role != Role::Filled || self.calls[0].call.lines_read > 0;
        self.console
            .inputs
            .iter()
            .filter(|_| is_typed)
            .filter(receives)
            .min_by_key(|input| input.variable != self.variable(at))
    }

    /// The exam's name for each parameter, and the values that no argument holds: sizes of tables, and files' records.
    fn declare(
        &self,
        parameters: &[Parameter],
        files: &[UsedFile],
        reads_input: bool,
        plan: &mut Plan,
    ) -> (Vec<String>, Vec<Sampled>) {
        let mut names = vec![String::new(); parameters.len()];
        let mut order: Vec<usize> = (0..parameters.len()).collect();
        order.sort_by_key(|at| !self.console.inputs.iter().any(|input| input.variable == self.variable(*at)));
        for at in order.clone() {
            names[at] = self.input_of(at, &parameters[at], &names).map(|it| it.name.clone()).unwrap_or_default();
        }
        // A value may refer only to those before it: sizes come first, then containers, then what is looked for in them.
        let is_size = |at: usize| parameters.iter().any(|it| it.size.contains(&Some(at)));
        let longest = |at: usize| {
            parameters[at]
                .samples
                .iter()
                .flatten()
                .map(|it| (it.is_container(), it.length().filter(|_| !it.is_container())))
                .max()
        };
        order.sort_by_key(|at| (names[*at].is_empty(), !is_size(*at), std::cmp::Reverse(longest(*at)), *at));
        let mut earlier = self.declare_files(parameters, files, &mut names, plan);
        let mut sizes = earlier.clone();
        order.retain(|at| files.iter().all(|file| file.parameter.as_ref().is_none_or(|(own, _)| own != at)));
        for at in order {
            let parameter = &parameters[at];
            let all: Vec<Value> = parameter.samples.iter().flatten().cloned().collect();
            let mut own =
                Sampled { variable: self.variable(at), name: names[at].clone(), samples: self.in_subject(&all) };
            if own.name.is_empty() {
                let context = Context {
                    variable: Some(&own.variable),
                    facts: &self.surveyed.facts,
                    is_alone: parameters.len() == 1,
                };
                let samples: Vec<&Value> = own.samples.iter().collect();
                let is_file = |it: &&Value| {
                    files.iter().any(|file| file.name == it.typed())
                        || plan.data.contains_key(&it.typed())
                        || self.calls[0].call.written.contains(&it.typed())
                };
                let declaration = if !parameter.size.is_empty() {
                    table(&samples, self.size_names(at, parameter, &names, &mut sizes, plan), context)
                } else if parameter.role != Role::Filled && (reads_input || samples.iter().all(is_file)) {
                    one_of(Kind::Any, &samples)
                } else if is_size(at) {
                    size_of(&samples)
                } else {
                    self.index(&own, &earlier, parameters, &names)
                        .unwrap_or_else(|| declare_after(&own, &earlier, context))
                };
                let holds_all =
                    all.iter().all(|it| declaration.read(&declaration.write(it)).is_ok_and(|read| read == *it));
                let declaration = if holds_all {
                    declaration
                } else {
                    Declaration { either: vec![declaration], ..Declaration::of_kind(Kind::Any) }
                };
                own.name = plan.declare(&own.variable, declaration, &names);
                names[at] = own.name.clone();
            }
            earlier.extend((parameter.role != Role::Filled).then_some(own));
        }
        (names, sizes)
    }

    /// Names the parameters that are files, and gives the files whose records are drawn.
    fn declare_files(
        &self,
        parameters: &[Parameter],
        files: &[UsedFile],
        names: &mut [String],
        plan: &mut Plan,
    ) -> Vec<Sampled> {
        let inputs = names.iter().zip(parameters).filter(|(name, _)| !name.is_empty());
        let sampled = |(name, it): (&String, &Parameter)| Sampled {
            variable: name.clone(),
            name: name.clone(),
            samples: it.samples.iter().flatten().cloned().collect(),
        };
        let counts: Vec<_> = inputs.map(sampled).collect();
        let context = Context { variable: None, facts: &self.surveyed.facts, is_alone: false };
        let mut drawn = Vec::new();
        for file in files {
            let at = file.parameter.as_ref().map(|(at, _)| *at);
            let variable =
                at.map_or_else(|| file.name.replace(|it: char| !it.is_alphanumeric(), "_"), |at| self.variable(at));
            let name = plan.declare(&variable, file.declaration(&counts, context), names);
            at.into_iter().for_each(|at| names[at] = name.clone());
            drawn.extend((!file.samples.is_empty()).then(|| Sampled { variable, name, samples: file.samples.clone() }));
        }
        drawn
    }

    /// The samples of the calls that gave a result, if any did.
    fn in_subject(&self, all: &[Value]) -> Vec<Value> {
        let all_raise = self.raised.iter().all(Option::is_some);
        all.iter()
            .zip(&self.raised)
            .filter(|(_, it)| all_raise || it.is_none())
            .map(|(value, _)| value.clone())
            .collect()
    }

    fn size_names(
        &self,
        at: usize,
        parameter: &Parameter,
        names: &[String],
        sizes: &mut Vec<Sampled>,
        plan: &mut Plan,
    ) -> Vec<String> {
        let mut found = Vec::new();
        for (depth, by) in parameter.size.iter().enumerate() {
            found.push(by.map_or_else(
                || {
                    let length = |table: &Value| Value::Int(length_at(table, depth).unwrap_or(0) as i64);
                    let samples: Vec<Value> = parameter.samples.iter().flatten().map(length).collect();
                    let variable = format!("{}_size{}", self.variable(at), depth + 1);
                    let name = plan.declare(&variable, size_of(&Vec::from_iter(&samples)), names);
                    sizes.push(Sampled { variable, name: name.clone(), samples });
                    name
                },
                |by| names[by].clone(),
            ));
        }
        found
    }

    /// A number that a program passes for every position of a table is an index, and follows a pupil who counts from 1.
    fn index(
        &self,
        own: &Sampled,
        earlier: &[Sampled],
        parameters: &[Parameter],
        names: &[String],
    ) -> Option<Declaration> {
        let sizes = parameters
            .iter()
            .flat_map(|it| &it.size)
            .flatten()
            .filter_map(|at| earlier.iter().find(|it| it.name == names[*at]));
        let runs_over = |size: &&Sampled| {
            let room = own.samples.iter().zip(&size.samples).map(|(at, n)| n.size()?.checked_sub(at.size()? + 1));
            own.samples.contains(&Value::Int(0))
                && room.collect::<Option<Vec<_>>>().is_some_and(|room| room.contains(&0))
        };
        // In a square grid, the first index runs over the rows and the second over the columns.
        let fitting: Vec<&Sampled> = sizes.filter(runs_over).collect();
        let indices_before = earlier.iter().filter(|it| it.samples.contains(&Value::Int(0))).count();
        let size = fitting.get(indices_before).or(fitting.first()).filter(|_| self.is_console())?;
        Some(Declaration { of: Some(size.name.clone()), ..Declaration::of_kind(Kind::Index) })
    }
}
