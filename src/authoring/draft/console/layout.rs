//! The structure of what a program reads: single values, lines of several, and loops that a count or a last value ends.

use serde::Deserialize;

use crate::value::Value;

/// The place in the solution that took a line. `trace.py` finds it.
#[derive(Clone, Default, Deserialize)]
pub struct Site {
    pub key: String,
    /// The variable that takes the line, and the one where it ends up.
    pub variable: String,
    pub name: String,
    /// The variables of `a, b = input().split()`.
    pub parts: Vec<String>,
    pub separator: Option<String>,
    pub is_float: bool,
    /// Whether its statement leaves the line as a text.
    pub is_raw: bool,
    #[serde(skip)]
    pub is_code: bool,
    pub is_counted: bool,
    pub in_while: bool,
    pub is_pause: bool,
}

pub type Traced = Vec<(Site, String)>;

/// One value that the program reads, as seen in all the sample runs.
#[derive(Clone, Default)]
pub struct Input {
    pub variable: String,
    pub samples: Vec<Value>,
    /// Earlier inputs that give its size.
    pub size: Vec<usize>,
    pub separator: Option<String>,
    /// Whether it shares its line with the input before it.
    pub same_line: bool,
    /// Whether it ends a loop, and so stays as it is.
    pub is_sentinel: bool,
    /// The lines that it takes, in each run.
    pub lines: Vec<std::ops::Range<usize>>,
}

fn scalar(text: &str, site: &Site) -> Value {
    let trimmed = text.trim();
    match (trimmed.parse::<i64>(), trimmed.parse::<f64>()) {
        _ if site.is_code => Value::Str(text.to_owned()),
        (_, Ok(x)) if site.is_float && x.is_finite() => Value::Float(x),
        (Ok(n), _) if n.to_string() == trimmed => Value::Int(n),
        (_, Ok(x)) if Value::Float(x).typed() == trimmed && x.is_finite() => Value::Float(x),
        _ => Value::Str(text.to_owned()),
    }
}

fn split(line: &str, separator: &str, site: &Site) -> Vec<Value> {
    let parts: Vec<&str> =
        if separator == " " { line.split_whitespace().collect() } else { line.split(separator).collect() };
    parts.into_iter().filter(|_| !line.is_empty()).map(|part| scalar(part, site)).collect()
}

/// What stands between the values of a site's lines, if they hold several. A sentence is one value.
fn separator(site: &Site, runs: &[Traced]) -> Option<String> {
    let lines: Vec<&String> =
        runs.iter().flatten().filter(|(it, _)| it.key == site.key).map(|(_, line)| line).collect();
    let separator = site.separator.clone().unwrap_or(" ".into());
    let are_numbers = lines.iter().all(|line| split(line, &separator, site).iter().all(|it| it.number().is_some()));
    let are_several = site.separator.is_some() || lines.iter().any(|line| line.trim().contains(&separator));
    (are_several && (are_numbers || !site.parts.is_empty() || separator != " ")).then_some(separator)
}

/// The sites of each stretch of a run: one for a line that is read once, and all those of a loop together.
fn stretches(run: &Traced) -> Vec<Vec<Site>> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start < run.len() {
        let (mut sites, mut end, mut at) = (Vec::<Site>::new(), start + 1, start);
        while at < end {
            let site = &run[at].0;
            end = end.max(run.iter().rposition(|(it, _)| it.key == site.key).unwrap_or(at) + 1);
            sites.extend(sites.iter().all(|it| it.key != site.key).then(|| site.clone()));
            at += 1;
        }
        found.push(sites);
        start = end;
    }
    found
}

/// A loop that reads one value before it starts and the others inside has two sites for one thing.
fn join_first_reads(runs: &mut [Traced]) {
    let all: Vec<Site> = runs.iter().flatten().map(|(site, _)| site.clone()).collect();
    for (site, _) in runs.iter_mut().flatten().filter(|(it, _)| !it.in_while && !it.variable.is_empty()) {
        if let Some(inside) = all.iter().find(|it| it.in_while && it.variable == site.variable) {
            *site = inside.clone();
        }
    }
}

/// Digits are no number where they are bits, or start with a zero.
fn mark_codes(runs: &mut [Traced]) {
    let all = runs.concat();
    for (site, _) in runs.iter_mut().flatten().filter(|(site, _)| site.is_raw) {
        let lines = || all.iter().filter(|(it, _)| it.key == site.key).map(|(_, line)| line);
        let is_made_of = |digits: &str| lines().all(|line| line.chars().all(|it| digits.contains(it)));
        site.is_code = (is_made_of("01") && lines().any(|it| it.len() > 3))
            || (is_made_of("0123456789") && lines().any(|it| it.len() > 1 && it.starts_with('0')));
    }
}

/// The inputs, in order, or `None` if the runs do not all follow one pattern, as with a menu.
pub fn inputs(mut runs: Vec<Traced>) -> Option<Vec<Input>> {
    join_first_reads(&mut runs);
    mark_codes(&mut runs);
    let pattern = stretches(runs.iter().max_by_key(|run| run.len())?);
    let mut reader = Reader { taken: vec![0; runs.len()], runs, inputs: Vec::new() };
    for sites in pattern {
        reader.stretch(&sites)?;
    }
    reader.runs.iter().zip(&reader.taken).all(|(run, taken)| run.len() == *taken).then_some(reader.inputs)
}

struct Reader {
    runs: Vec<Traced>,
    /// How many lines of each run are accounted for.
    taken: Vec<usize>,
    inputs: Vec<Input>,
}

impl Reader {
    fn stretch(&mut self, sites: &[Site]) -> Option<()> {
        let mut lines = Vec::new();
        for (run, taken) in self.runs.iter().zip(&mut self.taken) {
            let count =
                run[*taken..].iter().zip(sites.iter().cycle()).take_while(|(it, site)| it.0.key == site.key).count();
            lines.push(*taken..*taken + count);
            *taken += count;
        }
        let separators: Vec<_> = sites.iter().map(|site| separator(site, &self.runs)).collect();
        let value = |(at, (site, line)): (usize, &(Site, String))| match &separators[at % sites.len()] {
            Some(separator) => Value::List(split(line, separator, site).into()),
            None => scalar(line, site),
        };
        let values: Vec<Vec<Value>> = self
            .runs
            .iter()
            .zip(&lines)
            .map(|(run, own)| run[own.clone()].iter().enumerate().map(value).collect())
            .collect();
        let input =
            Input { variable: sites[0].name.clone(), separator: separators[0].clone(), lines, ..Input::default() };
        match sites {
            [site] if !site.is_counted && values.iter().all(|it| it.len() == 1) => {
                self.line(site, input, values.concat())
            }
            [_, _, ..] if separators.iter().any(Option::is_some) => None,
            _ => self.repeated(sites, input, values),
        }
    }

    fn line(&mut self, site: &Site, input: Input, samples: Vec<Value>) -> Option<()> {
        for (at, variable) in site.parts.iter().enumerate() {
            let samples = samples.iter().map(|line| line.at(&[at]).cloned()).collect::<Option<_>>()?;
            self.inputs.push(Input { variable: variable.clone(), samples, same_line: at > 0, ..input.clone() });
        }
        if site.parts.is_empty() {
            let lengths: Option<Vec<_>> = samples.iter().map(|it| it.items().map(<[_]>::len)).collect();
            let size = lengths.and_then(|it| self.counter(&it, None)).into_iter().collect();
            self.inputs.push(Input { samples, size, ..input });
        }
        Some(())
    }

    /// An earlier input that has these values, other than `but` if there is a choice.
    fn counter(&self, counts: &[usize], but: Option<usize>) -> Option<usize> {
        let counts_them =
            |at: &usize| self.inputs[*at].samples.iter().map(Value::size).eq(counts.iter().copied().map(Some));
        (0..self.inputs.len()).filter(counts_them).min_by_key(|at| Some(*at) == but)
    }

    fn repeated(&mut self, sites: &[Site], mut input: Input, mut values: Vec<Vec<Value>>) -> Option<()> {
        let width = sites.len();
        let counts: Vec<usize> = values.iter().map(|it| it.len() / width).collect();
        let is_whole = values.iter().all(|it| it.len() % width == 0);
        let counter = self.counter(&counts, None).filter(|_| is_whole);
        let mut sentinel = None;
        if counter.is_none() && sites[0].in_while && !sites[0].is_counted && self.grid(&counts).is_none() {
            let samples = values.iter_mut().map(Vec::pop).collect::<Option<_>>()?;
            let lines = input.lines.iter().map(|it| it.end - 1..it.end).collect();
            input.lines.iter_mut().for_each(|it| it.end -= 1);
            sentinel = Some(Input { variable: "stop".into(), samples, lines, is_sentinel: true, ..input.clone() });
        }
        if values.iter().any(|it| it.len() % width != 0) {
            return None;
        }
        input.samples = values
            .iter()
            .map(|it| it.chunks(width).map(|item| record(sites, item)).collect())
            .map(Value::List)
            .collect();
        input.size = counter.into_iter().collect();
        if width > 1 || !sites[0].parts.is_empty() {
            input.variable = "T".into();
        } else if let Some(rows) = counter {
            input.size.extend(row_widths(&input.samples).and_then(|widths| self.counter(&widths, Some(rows))));
        } else if let Some((rows, columns)) = self.grid(&counts).filter(|_| input.separator.is_none()) {
            let widths = self.inputs[columns].samples.iter().map(|it| it.size().unwrap_or(1).max(1));
            input.samples = values
                .iter()
                .zip(widths)
                .map(|(cells, width)| Value::matrix(cells.chunks(width).map(<[_]>::to_vec)))
                .collect();
            input.size = vec![rows, columns];
        }
        self.inputs.extend([input].into_iter().chain(sentinel));
        Some(())
    }

    /// Two earlier inputs whose product is the count, or one that is its square root.
    fn grid(&self, counts: &[usize]) -> Option<(usize, usize)> {
        let all = 0..self.inputs.len();
        let pairs =
            all.clone().flat_map(|a| (a + 1..self.inputs.len()).map(move |b| (a, b))).chain(all.map(|a| (a, a)));
        pairs.into_iter().find(|(a, b)| {
            let sizes = self.inputs[*a].samples.iter().zip(&self.inputs[*b].samples);
            sizes.map(|(a, b)| a.size()?.checked_mul(b.size()?)).eq(counts.iter().copied().map(Some))
        })
    }
}

fn row_widths(tables: &[Value]) -> Option<Vec<usize>> {
    let width = |table: &Value| {
        let first = table.at(&[0])?.items()?.len();
        table.items()?.iter().all(|row| row.length() == Some(first)).then_some(first)
    };
    tables.iter().map(width).collect()
}

/// What one turn of a loop reads: a value, or several as the fields of a record.
fn record(sites: &[Site], values: &[Value]) -> Value {
    let (names, values): (Vec<&String>, &[Value]) = match (sites, values) {
        ([site], [line]) if !site.parts.is_empty() => (site.parts.iter().collect(), line.items().unwrap_or_default()),
        (_, [value]) => return value.clone(),
        _ => (sites.iter().map(|site| &site.variable).collect(), values),
    };
    let name = |at: usize| match names.get(at) {
        Some(name) if !name.is_empty() && !names[..at].contains(name) => (*name).clone(),
        _ => format!("field{}", at + 1),
    };
    Value::Dict(values.iter().enumerate().map(|(at, value)| (Value::Str(name(at)), value.clone())).collect())
}
