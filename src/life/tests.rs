//! Properties of the engine and the parser, and the published answers that check them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::pattern::{self, parse};
use super::*;

fn grids() -> impl Strategy<Value = Grid> {
    (3..11usize, 3..11usize, prop::collection::vec(any::<bool>(), 100))
        .prop_map(|(rows, columns, cells)| Grid::from_fn(rows, columns, |r, c| cells[r * 10 + c]))
}

fn transposed(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size().1, grid.size().0, |r, c| grid.alive(c, r))
}

fn rolled(grid: &Grid) -> Grid {
    let (rows, columns) = grid.size();
    Grid::from_fn(rows, columns, |r, c| grid.alive((r + 1) % rows, (c + 2) % columns))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

    #[test]
    fn stepping_commutes_with_transposing(grid in grids(), torus: bool) {
        prop_assert_eq!(transposed(&grid).step(Rule::CONWAY, torus), transposed(&grid.step(Rule::CONWAY, torus)));
    }

    #[test]
    fn a_torus_has_no_special_place(grid in grids()) {
        prop_assert_eq!(rolled(&grid).step(Rule::CONWAY, true), rolled(&grid.step(Rule::CONWAY, true)));
    }

    #[test]
    fn one_bounded_step_is_the_plane_cut_to_the_grid(grid in grids()) {
        let mut plane = World::of(&grid, Rule::CONWAY, Edges::Unbounded);
        plane.step();
        prop_assert_eq!(plane.window((0, 0), grid.size()), grid.step(Rule::CONWAY, false));
    }

    #[test]
    fn every_format_reads_the_same_grid(grid in grids()) {
        let drawn = grid.lines().join("\n");
        let (rows, columns) = grid.size();
        let rle = format!("#N a\nx = {columns}, y = {rows}\n{}!", drawn.replace('#', "o").replace('.', "b").replace('\n', "$\n"));
        for text in [drawn.replace('#', "1 ").replace('.', "0 "), format!("!a\n{}", drawn.replace('#', "O")), rle, drawn] {
            prop_assert_eq!(&parse(&text).unwrap().grid, &grid);
        }
    }

    #[test]
    fn fuzzed_text_gives_a_grid_or_one_of_its_lines(
        text in "(x ?= ?[0-9]{0,3}, ?y = [0-9]{1,2}(, rule = [BS0-9/]{0,8})?\n)?([bo$!.#O01 \n]|[0-9]{1,25}|\\PC){0,40}"
    ) {
        match parse(&text) {
            Ok(found) => prop_assert!(found.grid.size().0.max(found.grid.size().1) <= pattern::MAX_SIDE),
            Err(bad) => prop_assert!((1..=text.lines().count().max(1)).contains(&bad.line)),
        }
    }
}

#[test]
fn known_structures_are_what_their_names_say() {
    let kind = |name| World::of(&pattern::known(name).unwrap(), Rule::CONWAY, Edges::Unbounded).classify(150);
    for name in ["block", "beehive", "loaf", "boat"] {
        assert_eq!(kind(name), Kind::StillLife);
    }
    for (name, period) in [("blinker", 2), ("toad", 2), ("beacon", 2), ("pulsar", 3), ("pentadecathlon", 15)] {
        assert_eq!(kind(name), Kind::Oscillator { period });
    }
    assert_eq!(kind("Planeur"), Kind::Spaceship { period: 4, down: 1, right: 1 });
    assert_eq!(kind("lwss"), Kind::Spaceship { period: 4, down: 0, right: -2 });
    assert_eq!(kind("diehard"), Kind::Dies { after: 130 });
    for (name, generations, population) in [("gun", 30, 41), ("puffer", 140, 203)] {
        let mut world = World::of(&pattern::known(name).unwrap(), Rule::CONWAY, Edges::Unbounded);
        (0..generations).for_each(|_| world.step());
        assert_eq!(world.live_cells().len(), population);
    }
}

fn published(variable: &str) -> Vec<serde_json::Value> {
    let path = std::env::var(variable).unwrap_or_else(|_| panic!("set {variable} to the file's path"));
    let entries: Vec<_> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!entries.is_empty());
    entries
}

#[test]
#[ignore = "needs LIFE_VECTORS"]
fn published_grids_are_reproduced() {
    for entry in published("LIFE_VECTORS") {
        let lines = |key: &str| serde_json::from_value::<Vec<String>>(entry[key].clone()).unwrap();
        let start = parse(&lines("start").join("\n")).unwrap().grid;
        let last = (0..entry["generations"].as_u64().unwrap()).fold(start, |grid, _| grid.step(Rule::CONWAY, false));
        assert_eq!(last.lines(), lines("expected"), "{}", entry["name"]);
    }
}

#[test]
#[ignore = "needs LIFE_PATTERNS"]
fn published_populations_and_periods_are_reproduced() {
    for entry in published("LIFE_PATTERNS") {
        let found = parse(entry["rle"].as_str().unwrap()).unwrap();
        let mut world = World::of(&found.grid, found.rule, serde_json::from_value(entry["edges"].clone()).unwrap());
        if let Some(period) = entry["period"].as_u64().map(|period| period as usize) {
            let moves = |way: &str| entry["moves"][way].as_i64().unwrap();
            let kind = match entry["kind"].as_str().unwrap() {
                "still life" => Kind::StillLife,
                "oscillator" => Kind::Oscillator { period },
                _ => Kind::Spaceship { period, down: moves("down"), right: moves("right") },
            };
            assert_eq!(world.classify(100), kind, "{}", entry["name"]);
        }
        let figures: std::collections::BTreeMap<usize, usize> =
            serde_json::from_value(entry["population"].clone()).unwrap();
        let mut now = 0;
        for (generation, population) in figures {
            (now..generation).for_each(|_| world.step());
            now = generation;
            assert_eq!(world.live_cells().len(), population, "{} at {generation}", entry["name"]);
        }
    }
}
