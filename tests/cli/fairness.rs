//! The marking rules, each on the smallest change to one right program.

use serde_json::json;

use crate::support::{RIGHT, Room, assert_flagged, changed, counts_itself, in_main, in_voisins, points, total};

fn mark(source: impl AsRef<[u8]>) -> serde_json::Value {
    Room::with_class(&[("104201", source)]).grade("class").remove("104201").unwrap()
}

#[test]
fn one_mistake_is_paid_for_once() {
    let mark = mark(counts_itself());
    assert_eq!(points(&mark), [1.0, 2.0, 4.25, 5.0, 2.0, 5.0]);
    assert_eq!(mark["diagnoses"], json!(["counts-itself"]));
    assert_eq!(mark["questions"][3]["substituted"], json!(["Voisins"]));
}

#[test]
fn a_substitute_earns_nothing_for_a_caller_that_ignores_it() {
    let mark = mark(counts_itself().replace("v = Voisins(G, l, c, i, j)", "v = 0"));
    assert_eq!(points(&mark)[3], 0.5);
}

#[test]
fn a_syntax_error_that_cannot_be_mended_costs_its_own_block() {
    let mark = mark(changed("nb += G[x][y]", "add the cell to nb ?"));
    assert_eq!(points(&mark), [1.0, 2.0, 0.5, 5.0, 2.0, 5.0]);
    assert_flagged(&mark, "Syntax error on line");
}

#[test]
fn another_header_costs_the_header() {
    let mark = mark(RIGHT.replace("Voisins(G, l, c, i, j)", "nb_voisins(i, j, G, l, c)"));
    assert_eq!(points(&mark), [1.0, 2.0, 4.5, 5.0, 2.0, 5.0]);
    assert_flagged(&mark, "nb_voisins(i, j, G, l, c)");
}

#[test]
fn a_slip_in_the_declarations_belongs_to_the_main_program() {
    let points = points(&mark(changed("G = [[0] * c for i in range(l)]", "G = [[0] * c] * l")));
    assert!(points[..5] == [1.0, 2.0, 5.0, 5.0, 2.0] && points[5] < 5.0, "{points:?}");
}

#[test]
fn stopping_at_a_bad_value_is_not_accepting_it() {
    let mark = mark(changed("g = Saisir(\"Générations : \", 1, 10)", "g = int(input())\nif not 1 <= g <= 10: exit()"));
    assert_eq!((total(&mark), &mark["diagnoses"]), (19.5, &json!(["stops-on-bad-input"])));
}

#[test]
fn rare_slips_never_get_full_marks() {
    let mut slips: Vec<_> = ["(0, 0)", "(0, c - 1)", "(l - 1, 0)", "(l - 1, c - 1)"]
        .map(|corner| in_voisins(&format!("if (i, j) == {corner}: return 0")))
        .into();
    for size in 3..=10 {
        slips.extend(["l", "c"].map(|side| in_voisins(&format!("if {side} == {size}: return 0"))));
        slips.extend(["l", "c"].map(|side| changed("g = Saisir", &format!("if {side} == {size}: exit()\ng = Saisir"))));
    }
    for count in 0..=8 {
        slips.push(changed("return nb", &format!("return nb + (nb == {count})")));
        for cell in 0..2 {
            slips.push(changed(
                "else 0\n",
                &format!("else 0\n            N[i][j] ^= (v, G[i][j]) == ({count}, {cell})\n"),
            ));
        }
    }
    for generation in 0..10 {
        slips.push(changed("    G, N = N, G", &format!("    if k != {generation}: G, N = N, G")));
        slips.push(changed("range(g)", &format!("range(g - (g == {generation} + 1))")));
    }
    for (input, low, high) in [("Lignes", 3, 10), ("Colonnes", 3, 10), ("Générations", 1, 10), ("Cellule", 0, 1)] {
        for (from, to) in [(low - 1, high), (low + 1, high), (low, high - 1), (low, high + 1)] {
            slips.push(changed(&format!("{input} : \", {low}, {high}"), &format!("{input} : \", {from}, {to}")));
        }
    }
    let class: Vec<_> = slips.iter().enumerate().map(|(at, source)| ((100_000 + at).to_string(), source)).collect();
    let marks = Room::with_class(&class).grade("class");
    let added = |source: &str| source.lines().filter(|it| !RIGHT.contains(it)).collect::<Vec<_>>().join(" ");
    let missed: Vec<_> = class.iter().filter(|it| total(&marks[&it.0]) == 20.0).map(|it| added(it.1)).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_module_that_is_missing_is_flagged_only_when_it_is_used() {
    assert_eq!(mark(format!("import not_installed_here\n{RIGHT}"))["review"], json!([]));
    assert_flagged(&mark(in_main("import not_installed_here\nnot_installed_here.start()")), "not_installed_here");
}

#[test]
fn input_that_is_not_an_integer_is_advice() {
    let mark = mark(RIGHT);
    assert!(total(&mark) == 20.0 && mark["remarks"].to_string().contains("not an integer"), "{mark:#}");
}

#[test]
fn syntax_of_a_later_python_is_right_or_flagged() {
    let mark =
        mark(changed("    return nb", "    try:\n        return nb\n    except ValueError, KeyError:\n        pass"));
    let doctor = Room::new().run("doctor").out;
    let minor: u32 = doctor.strip_prefix("Python 3.").unwrap().split('.').next().unwrap().parse().unwrap();
    match minor >= 14 {
        true => assert_eq!((total(&mark), &mark["review"]), (20.0, &json!([]))),
        false => assert_flagged(&mark, "Python 3.14"),
    }
}
