//! Well-known structures, and pattern files in RLE, `.cells`, or rows of `.#` or `01`.

use include_dir::{Dir, include_dir};

use super::{Grid, Rule};
use crate::text::{Text, folded, t};

pub const MAX_SIDE: usize = 2000;

static KNOWN: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/life/patterns");
const OTHER_NAMES: [(&str, &str); 10] = [
    ("lwss", "lightweight-spaceship"),
    ("gun", "gosper-gun"),
    ("gosper", "gosper-gun"),
    ("gosperglidergun", "gosper-gun"),
    ("bloc", "block"),
    ("ruche", "beehive"),
    ("clignotant", "blinker"),
    ("planeur", "glider"),
    ("vaisseau", "lightweight-spaceship"),
    ("canon", "gosper-gun"),
];

#[derive(Debug, PartialEq)]
pub struct Pattern {
    pub grid: Grid,
    pub rule: Rule,
}

#[derive(Debug)]
pub struct BadPattern {
    pub line: usize,
    pub reason: Text,
}

pub fn known_names() -> Vec<&'static str> {
    let mut names: Vec<_> = KNOWN.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    names.sort_unstable();
    names
}

pub fn known(name: &str) -> Option<Grid> {
    let name = folded(name);
    let name = OTHER_NAMES.iter().find(|(other, _)| *other == name).map_or(name, |it| folded(it.1));
    let name = known_names().into_iter().find(|known| folded(known) == name)?;
    Some(parse(KNOWN.get_file(format!("{name}.txt"))?.contents_utf8()?).ok()?.grid)
}

type Line<'a> = (usize, &'a str);

pub fn parse(text: &str) -> Result<Pattern, BadPattern> {
    let lines: Vec<Line> = (1..).zip(text.lines().map(str::trim)).collect();
    let is_comment = |line: &str| line.is_empty() || line.starts_with('#');
    let first = lines.iter().position(|(_, line)| !is_comment(line));
    match first.filter(|at| lines[*at].1.starts_with(['x', 'X']) && lines[*at].1.contains('=')) {
        Some(at) => run_length(lines[at], lines[at + 1..].iter().filter(|(_, line)| !is_comment(line))),
        None => rows(&lines),
    }
}

fn bad<T>(line: usize, reason: Text) -> Result<T, BadPattern> {
    Err(BadPattern { line, reason })
}

fn run_length<'a>((at, header): Line, body: impl Iterator<Item = &'a Line<'a>>) -> Result<Pattern, BadPattern> {
    let field = |name: &str| {
        let mut pairs = header.split(',').filter_map(|part| part.split_once('='));
        pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    };
    let side = |name| field(name).and_then(|value| value.parse::<u64>().ok());
    let Some((rows, columns)) = side("y").zip(side("x")) else { return bad(at, t!("pattern-header")) };
    if rows.max(columns) > MAX_SIDE as u64 {
        return bad(at, t!("pattern-too-large", limit = MAX_SIDE));
    }
    let (rows, columns) = (rows as usize, columns as usize);
    let rule = match field("rule") {
        None => Rule::CONWAY,
        Some(name) if name.eq_ignore_ascii_case("life") => Rule::CONWAY,
        Some(name) => Rule::parse(name).map_or_else(|| bad(at, t!("life-bad-rule", rule = name)), Ok)?,
    };
    let mut cells = vec![false; rows * columns];
    let (mut row, mut column, mut count, mut last) = (0usize, 0usize, None::<usize>, at);
    for &(at, line) in body {
        last = at;
        for symbol in line.chars().filter(|c| !c.is_whitespace()) {
            if let Some(digit) = symbol.to_digit(10) {
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
                continue;
            }
            let run = count.take().unwrap_or(1);
            let end = column.saturating_add(run);
            match symbol.to_ascii_lowercase() {
                '!' => return Ok(Pattern { grid: Grid::from_fn(rows, columns, |r, c| cells[r * columns + c]), rule }),
                '$' => (row, column) = (row.saturating_add(run), 0),
                'b' | '.' => column = end,
                'o' if row < rows && end <= columns => {
                    cells[row * columns + column..row * columns + end].fill(true);
                    column = end;
                }
                'o' => return bad(at, t!("pattern-outside", rows = rows, columns = columns)),
                _ => return bad(at, t!("pattern-symbol", symbol = symbol, allowed = "b o $ !")),
            }
        }
    }
    bad(last, t!("pattern-unfinished"))
}

fn rows(lines: &[Line]) -> Result<Pattern, BadPattern> {
    let drawn: Vec<_> =
        lines.iter().filter(|(_, line)| !line.starts_with('!') && !line.starts_with("Vivantes")).collect();
    // Only `.cells` lets a row stop at its last live cell, and so has empty rows.
    let is_cells = lines.iter().any(|(_, line)| line.starts_with('!') || line.contains('O'));
    let start = drawn.iter().position(|(_, line)| !line.is_empty());
    let end = drawn.iter().rposition(|(_, line)| !line.is_empty());
    let Some((start, end)) = start.zip(end) else { return bad(1, t!("pattern-empty")) };
    let mut grid: Vec<Vec<bool>> = Vec::new();
    for &&(at, line) in drawn[start..=end].iter().filter(|(_, line)| is_cells || !line.is_empty()) {
        let cell = |symbol| match symbol {
            '.' | '0' => Ok(false),
            '#' | '1' | 'O' | '*' => Ok(true),
            _ => bad(at, t!("pattern-symbol", symbol = symbol, allowed = ". # 0 1 O *")),
        };
        let symbols = line.chars().filter(|c| !c.is_whitespace() && !matches!(c, ',' | ';'));
        let row = symbols.take(MAX_SIDE + 1).map(cell).collect::<Result<Vec<_>, _>>()?;
        if row.len() > MAX_SIDE || grid.len() == MAX_SIDE {
            return bad(at, t!("pattern-too-large", limit = MAX_SIDE));
        }
        if let Some(first) = grid.first().filter(|first| !is_cells && first.len() != row.len()) {
            return bad(at, t!("grid-ragged", row = grid.len() + 1, found = row.len(), wanted = first.len()));
        }
        grid.push(row);
    }
    let columns = grid.iter().map(Vec::len).max().unwrap_or(0);
    let grid = Grid::from_fn(grid.len(), columns, |r, c| grid[r].get(c) == Some(&true));
    Ok(Pattern { grid, rule: Rule::CONWAY })
}
