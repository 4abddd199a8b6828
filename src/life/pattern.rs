//! Well-known structures, and pattern files in RLE, `.cells`, or rows of `.#` or `01`.

use include_dir::{Dir, include_dir};

use super::{Edges, Grid, Rule};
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
    pub board: Option<Board>,
}

/// The finite grid that a file asks for after its rule, as in `B3/S23:T100,80`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub edges: Edges,
    /// Rows, then columns.
    pub size: (usize, usize),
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
        Some(at) => {
            let rule = named_rule(&lines[..=at]);
            let grid = run_length(lines[at], lines[at + 1..].iter().filter(|(_, line)| !is_comment(line)))?;
            rule.map_or(Ok((Rule::CONWAY, None)), |rule| rule_and_board(rule, &grid)).map(|(rule, board)| Pattern {
                grid,
                rule,
                board,
            })
        }
        None => rows(&lines),
    }
}

fn bad<T>(line: usize, reason: Text) -> Result<T, BadPattern> {
    Err(BadPattern { line, reason })
}

/// The rule of the header, which ends `lines`, or else that of an older `#r` line. `#R` is a position.
fn named_rule<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let &(at, header) = lines.last()?;
    let after_key = header.to_ascii_lowercase().find("rule").map(|start| &header[start + "rule".len()..]);
    let in_header = after_key.and_then(|rest| rest.trim_start().strip_prefix('=')).map(|rule| (at, rule));
    in_header.or_else(|| lines.iter().find_map(|&(at, line)| Some((at, line.strip_prefix("#r ")?))))
}

fn rule_and_board((at, text): Line, grid: &Grid) -> Result<(Rule, Option<Board>), BadPattern> {
    let (name, suffix) = text.split_once(':').map_or((text, None), |(name, suffix)| (name, Some(suffix.trim())));
    let name = name.split(',').next().unwrap_or_default().trim();
    let rule = if name.eq_ignore_ascii_case("life") { Some(Rule::CONWAY) } else { Rule::parse(name) };
    let Some(rule) = rule else { return bad(at, t!("life-bad-rule", rule = name)) };
    let Some(suffix) = suffix else { return Ok((rule, None)) };
    let (rows, columns) = grid.size();
    let fits =
        |it: &Board| (rows.max(1)..=MAX_SIDE).contains(&it.size.0) && (columns.max(1)..=MAX_SIDE).contains(&it.size.1);
    match board(suffix).filter(fits) {
        Some(board) => Ok((rule, Some(board))),
        None => bad(at, t!("pattern-board", board = suffix, limit = MAX_SIDE)),
    }
}

/// `T` is a torus and `P` a bounded plane. The width comes first, and stands for the height too if alone.
fn board(suffix: &str) -> Option<Board> {
    let edges = match suffix.chars().next()? {
        'T' | 't' => Edges::Torus,
        'P' | 'p' => Edges::Bounded,
        _ => return None,
    };
    let (width, height) = suffix[1..].split_once(',').unwrap_or((&suffix[1..], &suffix[1..]));
    Some(Board { edges, size: (height.trim().parse().ok()?, width.trim().parse().ok()?) })
}

fn run_length<'a>((at, header): Line, body: impl Iterator<Item = &'a Line<'a>>) -> Result<Grid, BadPattern> {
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
                '!' => return Ok(Grid::from_fn(rows, columns, |r, c| cells[r * columns + c])),
                '$' => (row, column) = (row.saturating_add(run), 0),
                'b' | '.' => column = end,
                // Some collections mark the parts of a pattern with `x`, `y` and `z`.
                'o' | 'x'..='z' if row < rows && end <= columns => {
                    cells[row * columns + column..row * columns + end].fill(true);
                    column = end;
                }
                'o' | 'x'..='z' => return bad(at, t!("pattern-outside", rows = rows, columns = columns)),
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
    let is_cells = lines.iter().any(|(_, line)| line.starts_with('!') || line.contains(['O', 'o']));
    let start = drawn.iter().position(|(_, line)| !line.is_empty());
    let end = drawn.iter().rposition(|(_, line)| !line.is_empty());
    let Some((start, end)) = start.zip(end) else { return bad(1, t!("pattern-empty")) };
    let mut grid: Vec<Vec<bool>> = Vec::new();
    for &&(at, line) in drawn[start..=end].iter().filter(|(_, line)| is_cells || !line.is_empty()) {
        let cell = |symbol| match symbol {
            '.' | '0' => Ok(false),
            '#' | '1' | 'O' | 'o' | '*' => Ok(true),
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
    Ok(Pattern { grid, rule: Rule::CONWAY, board: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn live_cells_are_read_as_collections_write_them() {
        let usual = parse("x = 3, y = 2\n3o$o!").unwrap();
        for text in ["x = 3, y = 2\nxyz$x!", "!Name: a\nooo\no", "ooo\no"] {
            assert_eq!(parse(text).unwrap(), usual, "{text}");
        }
    }

    #[test]
    fn an_older_rule_line_counts_unless_the_header_has_a_rule() {
        let rule = |text: &str| parse(&format!("{text}\no!")).map(|it| it.rule).map_err(|it| it.line);
        assert_eq!(rule("#r 23/36\nx = 1, y = 1"), Ok(Rule::parse("B36/S23").unwrap()));
        assert_eq!(rule("#r 23/36\nx = 1, y = 1, rule = B3/S23"), Ok(Rule::CONWAY));
        assert_eq!(rule("#R -1 -1\nx = 1, y = 1"), Ok(Rule::CONWAY));
        assert_eq!(rule("#N a\n#r Wireworld\nx = 1, y = 1"), Err(2));
    }

    #[test]
    fn a_rule_may_name_its_grid() {
        let board = |suffix| parse(&format!("x = 3, y = 1, rule = B3/S23:{suffix}\n3o!")).ok().and_then(|it| it.board);
        assert_eq!(board("T100,80"), Some(Board { edges: Edges::Torus, size: (80, 100) }));
        assert_eq!(board("P7"), Some(Board { edges: Edges::Bounded, size: (7, 7) }));
        for refused in ["K10*,10", "T10+1,10", "T0,10", "T2,2", "T9999,9999", "é", ""] {
            assert_eq!(board(refused), None, "{refused}");
        }
    }
}
