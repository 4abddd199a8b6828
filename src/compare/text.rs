//! The comparer of printed text that is no grid. Prompts, blank lines, spacing and headings are free.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::drawing::is_misdrawn;
use super::messages::{Messages, input_words, words};
use super::shown::{Comparison, Shown};
use super::tokens::{Token, lines, same_number, tokens};
use super::verdict::{Comparer, Form, Leniency, Verdict};
use crate::exam::Case;
use crate::text::{folded, t};

/// Shorter words, such as "a" or "le", turn up in headings by chance.
const MIN_DATA_WORD: usize = 3;

pub struct TextComparer<'a> {
    case: &'a Case,
    printed: &'a str,
    /// The lines that the program printed before its last input.
    earlier: &'a [String],
    messages: &'a Messages,
    leniency: Leniency,
    /// The results that the solution prints between inputs, then its final lines.
    wanted: Vec<String>,
    early_count: usize,
    input: Vec<String>,
}

impl<'a> TextComparer<'a> {
    pub fn new(
        case: &'a Case,
        printed: &'a str,
        earlier: &'a [String],
        messages: &'a Messages,
        leniency: Leniency,
    ) -> Self {
        let mut wanted = messages.early_results(case);
        let early_count = wanted.len();
        wanted.extend(lines(&case.expected.printed));
        Self { case, printed, earlier, messages, leniency, wanted, early_count, input: input_words(case) }
    }

    /// Case and accents count only in words that may come from the input.
    fn is_data(&self, word: &str) -> bool {
        !self.input.is_empty() && !self.messages.is_wording(word, &self.input)
    }

    fn same_tokens(&self, expected: &[Token], actual: &[Token]) -> Verdict {
        Verdict::in_order(expected, actual, |wanted, found| {
            Verdict::of(match (*wanted, *found) {
                (Token::Number(a), Token::Number(b)) => same_number(a, b, &self.leniency),
                (Token::Word(a), Token::Word(b)) => a == b || (folded(a) == folded(b) && !self.is_data(a)),
                (a, b) => a == b,
            })
        })
    }

    fn line(&self, expected: &str, actual: &str) -> Verdict {
        let (wanted, found) = (tokens(expected), tokens(actual));
        if self.same_tokens(&wanted, &found).passes() {
            return Verdict::Right;
        }
        let has_a_decimal_comma =
            actual.contains(',') && self.same_tokens(&wanted, &tokens(&actual.replace(',', "."))).passes();
        let is_misspelt = || {
            self.same_tokens(&without_prose(&wanted), &without_prose(&found)).passes()
                && self.messages.is_misspelt(expected, actual, &self.input)
        };
        if has_a_decimal_comma || is_misspelt() { Verdict::OtherForm(Form::Spelling) } else { Verdict::Wrong }
    }

    /// Whether a line is what the solution answers on some case, which no heading may be.
    fn is_an_answer(&self, line: &str) -> bool {
        let found = tokens(line);
        self.messages.answers().any(|answer| self.same_tokens(&tokens(answer), &found).passes())
    }

    fn is_heading(&self, line: &str) -> bool {
        let is_input = |word: &str| word.len() >= MIN_DATA_WORD && self.input.contains(&word.to_lowercase());
        (line.ends_with(':') || !line.contains(|c: char| c.is_ascii_digit()))
            && !words(line).any(is_input)
            && !self.is_an_answer(line)
    }

    /// The wanted lines together, with nothing but headings around them.
    fn final_lines(&self, wanted: &[String], found: &[String]) -> Verdict {
        let line = |expected: &String, actual: &String| self.line(expected, actual);
        let starting_at = |start: usize| {
            let (before, rest) = found.split_at(start);
            let (block, after) = rest.split_at(wanted.len());
            let verdict = match self.leniency.any_order {
                true => Verdict::in_any_order(wanted, block, line),
                false => Verdict::in_order(wanted, block, line),
            };
            let is_alone = verdict.passes() && before.iter().chain(after).all(|line| self.is_heading(line));
            if is_alone { verdict } else { Verdict::Wrong }
        };
        (0..(found.len() + 1).saturating_sub(wanted.len())).map(starting_at).min().unwrap_or(Verdict::Wrong)
    }

    /// How many of the wanted lines were printed before the last input, in order, and the verdict on them.
    /// A program may print a result as soon as it can, or keep them all for the end.
    fn printed_early(&self) -> (usize, Verdict) {
        let (mut count, mut worst) = (0, Verdict::Right);
        for line in self.earlier {
            match self.wanted.get(count).map_or(Verdict::Wrong, |wanted| self.line(wanted, line)) {
                // Every possible answer, printed in advance, is no answer.
                Verdict::Wrong if !self.case.expected.earlier.contains(line) && self.is_an_answer(line) => {
                    worst = Verdict::Wrong;
                }
                Verdict::Wrong => {}
                verdict => (count, worst) = (count + 1, worst.max(verdict)),
            }
        }
        (count, worst)
    }

    fn as_worded(&self) -> Verdict {
        let found = lines(self.printed);
        let at_the_end = self.final_lines(&self.wanted, &found);
        if at_the_end == Verdict::Right {
            return at_the_end;
        }
        let (count, early) = self.printed_early();
        let in_two_parts = [count, count.min(self.early_count)]
            .map(|count| self.final_lines(&self.wanted[count..], &found).max(early));
        in_two_parts.into_iter().fold(at_the_end, Verdict::min)
    }

    /// The numbers and the telling words of some lines, without headings or names of cells (`T[2] =`).
    fn values(&self, lines: &[String]) -> String {
        static CELL_NAME: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\w+ *(\[[\d, ]+\] *)+[=:]").expect("a valid pattern"));
        let mut values = Vec::new();
        for line in lines.iter().filter(|line| !line.ends_with(':')) {
            for token in tokens(&CELL_NAME.replace_all(line, " ")) {
                match token {
                    Token::Number(number) => values.push(number.to_owned()),
                    Token::Word(word) if self.messages.tells(word, &self.input) => values.push(word.to_owned()),
                    Token::Word(_) | Token::Sign(_) => {}
                }
            }
        }
        values.join(" ")
    }

    fn same_value(&self, expected: &Token, actual: &Token) -> Verdict {
        Verdict::of(match (*expected, *actual) {
            (Token::Number(a), Token::Number(b)) => same_number(a, b, &self.leniency),
            (Token::Word(a), Token::Word(b)) => {
                a == b || (folded(a) == folded(b) && !self.input.contains(&a.to_lowercase()))
            }
            _ => false,
        })
    }

    /// The same values in the same order, however they are worded and laid out.
    fn freely_worded(&self) -> Verdict {
        let (earlier, last) = (self.values(self.earlier), self.values(&lines(self.printed)));
        let (earlier, last) = (tokens(&earlier), tokens(&last));
        let with_split = |count: usize| {
            let (before, after) = (self.values(&self.wanted[..count]), self.values(&self.wanted[count..]));
            let mut printed = earlier.iter();
            let came_early =
                tokens(&before).iter().all(|wanted| printed.any(|it| self.same_value(wanted, it).passes()));
            let same = |wanted: &Token, found: &Token| self.same_value(wanted, found);
            came_early
                && match self.leniency.any_order {
                    true => Verdict::in_any_order(&tokens(&after), &last, same).passes(),
                    false => Verdict::in_order(&tokens(&after), &last, same).passes(),
                }
        };
        let is_silent = self.printed.trim().is_empty() != self.case.expected.printed.trim().is_empty();
        Verdict::of(!is_silent && (with_split(0) || with_split(self.early_count)))
    }
}

/// What a misspelling must leave as it is: the numbers, and the signs that are no punctuation.
fn without_prose<'a>(line: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_kept = |token: &Token| match token {
        Token::Number(_) => true,
        Token::Word(_) => false,
        Token::Sign(sign) => !".,:;!?'’".contains(*sign),
    };
    line.iter().copied().filter(is_kept).collect()
}

impl Comparer for TextComparer<'_> {
    fn verdict(&self) -> Verdict {
        if self.early_count == 0 && self.printed == self.case.expected.printed {
            return Verdict::Right;
        }
        if is_misdrawn(&self.wanted, &lines(self.printed)) {
            return Verdict::Wrong;
        }
        match self.as_worded() {
            verdict if verdict != Verdict::Right && self.leniency.free_wording => verdict.min(self.freely_worded()),
            verdict => verdict,
        }
    }

    fn show(&self) -> Comparison {
        // What the solution prints too, and is taken for a prompt, is no surplus.
        let is_judged = |line: &&String| self.wanted.contains(line) || !self.case.expected.earlier.contains(line);
        let earlier: Vec<_> = self.earlier.iter().filter(is_judged).filter(|_| self.early_count > 0).cloned().collect();
        let expected = format!("{}\n{}", self.wanted[..self.early_count].join("\n"), self.case.expected.printed);
        let actual = format!("{}\n{}", earlier.join("\n"), self.printed);
        Comparison::new(t!("compared-printed"), Shown::text(&expected), Shown::text(&actual))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::Value;

    const MISSPELT: Verdict = Verdict::OtherForm(Form::Spelling);

    /// Cases for n from 2 to 9. What comes before a `|` is printed before the last input.
    fn cases(solution: impl Fn(i64) -> String) -> Vec<Case> {
        let case = |n: i64| {
            let mut case = Case { given: [("n".to_owned(), Value::Int(n))].into(), ..Case::default() };
            (case.expected.earlier, case.expected.printed) = split(&solution(n));
            case
        };
        (2..10).map(case).collect()
    }

    fn split(output: &str) -> (Vec<String>, String) {
        let (earlier, printed) = output.split_once('|').unwrap_or(("", output));
        (lines(earlier), printed.to_owned())
    }

    /// The verdict for n = 4.
    fn verdict(cases: &[Case], output: &str, leniency: Leniency) -> Verdict {
        let (earlier, printed) = split(output);
        TextComparer::new(&cases[2], &printed, &earlier, &Messages::of(cases), leniency).verdict()
    }

    #[test]
    fn a_message_counts_as_the_nearest_of_the_solutions() {
        let cases = cases(|n| format!("Le nombre {n} {}\n", if n % 2 == 0 { "est pair" } else { "est impair" }));
        for (output, wanted) in [
            ("Résultat :\n\nLE NOMBRE 4  EST PAIR\nFin\n", Verdict::Right),
            ("le nombr 4 et paire.", MISSPELT),
            ("Le nombre 4 est impair", Verdict::Wrong),
            ("Le nombre 4 est inpair", Verdict::Wrong),
            ("Le nombre 4 est pas pair", Verdict::Wrong),
            ("Le nombre 5 est paire", Verdict::Wrong),
            ("Le nombre 4 est pair\nLe nombre 3 est impair", Verdict::Wrong),
            ("", Verdict::Wrong),
        ] {
            assert_eq!(verdict(&cases, output, Leniency::default()), wanted, "{output}");
        }
    }

    #[test]
    fn a_result_between_inputs_is_judged_and_a_prompt_is_not() {
        let cases =
            cases(|n| format!("Bienvenue en 2026\nValeur 1 sur {n}\ncarre {}\nDonner b|cube {}", n * n, n * n * n));
        for (output, passes) in [
            ("carre 16|cube 64", true),
            ("a ?\ncarre 16\nb ?|cube 64", true),
            ("|carre 16\ncube 64", true),
            ("carre 16\ncube 64|", true),
            ("carre 5|cube 64", false),
            ("|cube 64", false),
        ] {
            assert_eq!(verdict(&cases, output, Leniency::default()).passes(), passes, "{output}");
        }
    }

    #[test]
    fn free_wording_keeps_the_values_and_their_signs() {
        let (cases, free) =
            (cases(|n| format!("{n} -{n} 007")), Leniency { free_wording: true, ..Leniency::default() });
        for (output, passes) in
            [("4, -4, 007", true), ("T[0] = 4\n-4\n007", true), ("4 4 007", false), ("4 -4 7", false)]
        {
            assert_eq!(verdict(&cases, output, free).passes(), passes, "{output}");
        }
    }

    #[test]
    fn order_and_decimals_are_free_only_when_declared() {
        let cases = cases(|n| format!("a {}\nb {n}", n as f64 / 3.0));
        let lenient = Leniency { any_order: true, decimals: Some(2), ..Leniency::default() };
        assert_eq!(verdict(&cases, "b 4\na 1.33", lenient), Verdict::Right);
        assert_eq!(verdict(&cases, "b 4\na 1,33", lenient), MISSPELT);
        assert_eq!(verdict(&cases, "b 4\na 1.3", lenient), Verdict::Wrong);
        assert_eq!(verdict(&cases, "a 1.33\nb 4", Leniency::default()), Verdict::Wrong);
    }
}
