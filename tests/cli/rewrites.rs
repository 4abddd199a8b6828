//! A seeded property: rewriting a right program in ways that change nothing leaves its mark.

use std::collections::BTreeMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regex_lite::{Captures, Regex};

use crate::corpus::labels;
use crate::support::{Room, project, total};

const PROMPTS: [&str; 6] = ["", "Vivantes : 3", "#.#", "Entrez un entier (0 à 10) : ", "? ", "...\\n"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

/// Gives parameters and loop variables new names, everywhere but in plain strings.
fn rename(source: &str, random: &mut ChaCha8Rng) -> String {
    let mut names = BTreeMap::new();
    for found in pattern(r"def [^(]+\(([\w, ]*)\)|for ([\w, ]+?) in ").captures_iter(source) {
        for name in found.get(1).or(found.get(2)).unwrap().as_str().split([',', ' ']).filter(|it| !it.is_empty()) {
            let new = format!("{}{}", ["v", "Tab_", "é"].choose(random).unwrap(), names.len());
            names.entry(name.to_owned()).or_insert(new);
        }
    }
    let word = pattern(r"\.?[\wÀ-ÿ]+");
    let in_code = |code: &str| {
        word.replace_all(code, |it: &Captures| names.get(&it[0]).map_or(it[0].to_owned(), String::clone)).into_owned()
    };
    let piece = |it: &Captures| match (it.get(1), it.get(2)) {
        (_, None) => in_code(&it[0]),
        (Some(_), _) => pattern(r"\{[^}:]*").replace_all(&it[0], |it: &Captures| in_code(&it[0])).into_owned(),
        _ => it[0].to_owned(),
    };
    pattern(r#"(f)?("""(?s:.)*?"""|"[^"\n]*"|'[^'\n]*'|#.*)|\.?[\wÀ-ÿ]+"#).replace_all(source, piece).into_owned()
}

fn reword(source: &str, random: &mut ChaCha8Rng) -> String {
    let prompt = |_: &Captures| format!("input(\"{}\")", PROMPTS.choose(random).unwrap());
    pattern(r#"input\((f?"[^"\n]*"|f?'[^'\n]*')?\)"#).replace_all(source, prompt).into_owned()
}

/// Shuffles each run of functions that no other statement parts.
fn reorder(source: &str, random: &mut ChaCha8Rng) -> String {
    let mut blocks: Vec<String> = vec![String::new()];
    for line in source.lines() {
        blocks.extend(line.starts_with(|c: char| !c.is_whitespace() && c != '#').then(String::new));
        *blocks.last_mut().unwrap() += &format!("{line}\n");
    }
    let are_functions = |a: &String, b: &String| a.starts_with("def ") && b.starts_with("def ");
    blocks.chunk_by_mut(are_functions).for_each(|run| run.shuffle(random));
    blocks.concat()
}

fn save(source: &str, random: &mut ChaCha8Rng) -> Vec<u8> {
    let text = source.replace('\n', ["\n", "\r\n", "\r"].choose(random).unwrap());
    let marked = format!("\u{feff}{text}");
    let (western, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(&text);
    match random.random_range(0..5) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into_bytes(),
        3 if !is_lossy => western.into_owned(),
        _ => text.into_bytes(),
    }
}

#[test]
fn names_prompts_order_line_ends_and_encoding_change_no_mark() {
    let mut random = ChaCha8Rng::seed_from_u64(13);
    let mut class = Vec::new();
    for (id, _) in labels("core").iter().filter(|(_, label)| label["kind"] == "right") {
        let folder = std::fs::read_dir(project(&format!("tests/corpus/core/submissions/{id}"))).unwrap();
        let Ok(source) = std::fs::read_to_string(folder.last().unwrap().unwrap().path()) else { continue };
        let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for copy in 0..3 {
            let rewritten = [rename, reword, reorder].iter().fold(source.clone(), |text, it| it(&text, &mut random));
            assert_ne!(rewritten, source);
            class.push((format!("{id}-{copy}"), save(&rewritten, &mut random), rewritten));
        }
    }
    assert!(class.len() > 60);
    let marks = Room::with_class(&class.iter().map(|it| (&it.0, &it.1)).collect::<Vec<_>>()).grade("class");
    for (id, _, source) in &class {
        assert_eq!(total(&marks[id]), 20.0, "{source}\n{:#}", marks[id]);
    }
}
