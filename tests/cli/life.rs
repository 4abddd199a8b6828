//! `bareme life`.

use crate::support::Room;

#[test]
fn every_file_format_gives_the_subjects_example() {
    let room = Room::new();
    let forms =
        [".#.\n.#.\n.#.\n", "\u{feff}010\r\n010\r\n010", "!Name: x\n.O.\n.O\n.O.\n", "#C x\nx = 3, y = 3\nbo$bo$bo!"];
    for form in forms {
        room.write("pattern", form);
        assert_eq!(room.run("life pattern --generations 1").status(0).out, "...\n###\n...\nVivantes : 3\n");
    }
}

#[test]
fn edges_decide_what_becomes_of_a_glider() {
    let room = Room::new();
    let last = |edges: &str| room.run(&format!("life glider --generations 40 --edges {edges}")).status(0);
    last("bounded").says("Vivantes : 4");
    last("unbounded").says("Vivantes : 5");
    assert_eq!(last("torus").out, room.run("life glider --generations 0").out);
    assert_eq!(room.run("life glider --generations 40").out, last("bounded").out);
}

#[test]
fn a_file_may_choose_its_own_torus() {
    let room = Room::new();
    room.write("glider.rle", "x = 3, y = 3, rule = B3/S23:T8,6\nbo$2bo$3o!");
    let last = room.run("life glider.rle --generations 96").status(0).out;
    assert_eq!(last, room.run("life glider --size 6x8 --generations 0").out);
}

#[test]
fn structures_are_classified() {
    let room = Room::new();
    room.run("life block --classify").says("still life");
    room.run("life pulsar --classify").says("oscillator, period 3");
    room.run("life glider --classify").says("spaceship, period 4, displacement: 1 down, 1 right");
}

#[test]
fn watching_shows_every_generation() {
    assert_eq!(
        Room::new().run("life blinker --watch --generations 3").status(0).out.matches("Vivantes : 3").count(),
        4
    );
}

#[test]
fn a_bad_pattern_gets_its_line_and_the_reason() {
    let room = Room::new();
    let faults = [
        ("..#\n.x.\n", "pattern:2: “x” is not a cell"),
        ("x = 2, y = 1\n\n3o!", "pattern:3: a live cell lies outside"),
        ("x = 99999999, y = 1\no!", "pattern:1: the pattern is past the limit"),
        ("", "holds no pattern"),
    ];
    for (text, reason) in faults {
        room.write("pattern", text);
        room.run("life pattern").refuses(reason);
    }
    room.run("life nothing").refuses("Known patterns: acorn");
    room.run("life glider --generations 999999999").refuses("the limit");
}
