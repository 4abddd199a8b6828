//! A handler, and the clicks of its scenarios.

use serde::{Deserialize, Serialize};

/// The function that a click on one button runs.
#[derive(PartialEq)]
pub struct Handler {
    pub name: String,
    /// The button's caption. A window with one button needs none.
    pub button: Option<String>,
}

impl Handler {
    /// A scenario without a line is one click on the untouched window.
    pub fn clicks(&self, lines: &[String]) -> Vec<Click> {
        let clicks = Click::parse(lines, self.button.as_deref());
        if clicks.is_empty() { vec![Click { typed: Vec::new(), button: self.button.clone() }] } else { clicks }
    }
}

/// One step of a scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Click {
    /// What goes into the inputs first, from top to bottom.
    pub typed: Vec<String>,
    /// `None` stands for the only button.
    pub button: Option<String>,
}

impl Click {
    /// A line is typed, unless it is `> Caption`. What is typed last is followed by a click on `button`.
    pub fn parse(lines: &[String], button: Option<&str>) -> Vec<Self> {
        let (mut clicks, mut typed) = (Vec::new(), Vec::new());
        for line in lines {
            match line.strip_prefix("> ") {
                Some(caption) => {
                    clicks.push(Self { typed: std::mem::take(&mut typed), button: Some(caption.trim().to_owned()) });
                }
                None => typed.push(line.clone()),
            }
        }
        if !typed.is_empty() {
            clicks.push(Self { typed, button: button.map(str::to_owned) });
        }
        clicks
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.typed.iter().cloned().chain(self.button.iter().map(|caption| format!("> {caption}")))
    }
}

#[cfg(test)]
mod tests {
    use super::Click;

    #[test]
    fn a_scenario_ends_with_a_click() {
        let lines = ["V1", "", "> Ajouter", "> Afficher", ">5"].map(String::from);
        let clicks = Click::parse(&lines, Some("Jouer"));
        let read: Vec<_> = clicks.iter().map(|it| (it.typed.join("|"), it.button.as_deref().unwrap())).collect();
        assert_eq!(read, [("V1|".into(), "Ajouter"), (String::new(), "Afficher"), (">5".into(), "Jouer")]);
    }
}
