//! Finds more scenarios than the teacher gave. One is kept only if it has the form of the teacher's own, and the
//! solution answers it with one of the messages that those have shown.

use indexmap::IndexMap;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::played::{Origin, Played, Player};
use super::vary::{Shape, number, patterns};
use crate::exam::window::{Click, Input, Message};
use crate::text::Result;

/// How many changed scenarios are tried for each button.
const TRIES: usize = 300;
/// How many of the teacher's scenarios are made regular.
const PATTERN_BASES: usize = 2;
/// The solution may take this many steps on a new scenario, or as many as on the teacher's slowest.
const USUAL_STEPS: u64 = 5000;
/// A pupil's loop may run up to a number that is typed. One with more digits than that can only be taken digit by
/// digit, by anyone.
const LARGEST_LOOP: i128 = 200_000;
const PAST_ANY_LOOP: i128 = 10_000_000_000;

/// The teacher's scenarios, then the new ones. `numbers` are those that the source holds.
pub fn explore(player: &mut Player, taught: Vec<Played>, numbers: &[f64]) -> Result<Vec<Played>> {
    let mut by_button: IndexMap<usize, Vec<Played>> = IndexMap::new();
    taught.into_iter().for_each(|it| by_button.entry(it.button).or_default().push(it));
    let numbers: Vec<i128> =
        numbers.iter().filter(|n| n.fract() == 0.0 && n.abs() < 1e18).map(|n| *n as i128).collect();
    // A button that reads no input shows what the others have stored, so it comes after them.
    by_button.sort_by_cached_key(|_, taught| taught.iter().all(|it| it.typed().is_empty()));
    let mut all = Vec::new();
    for taught in by_button.into_values() {
        let mut explorer = Explorer::new(player, taught);
        explorer.bounds(&numbers);
        explorer.ends();
        explorer.refusals();
        explorer.patterns();
        explorer.changes();
        explorer.second_clicks();
        explorer.after_others(&all);
        all.append(&mut explorer.found);
    }
    Ok(all)
}

struct Explorer<'p, 'a> {
    player: &'p mut Player<'a>,
    taught: Vec<Played>,
    /// The accepted ones that type something, those with the fewest clicks first.
    bases: Vec<Played>,
    /// By rank, what can be chosen in each input, and the shape of what is typed there.
    inputs: Vec<(Vec<String>, Shape)>,
    found: Vec<Played>,
}

fn with_text(base: &Played, rank: usize, text: &str) -> Vec<Click> {
    let mut clicks = base.clicks.clone();
    clicks.last_mut().into_iter().for_each(|click| click.typed[rank] = text.to_owned());
    clicks
}

impl<'p, 'a> Explorer<'p, 'a> {
    fn new(player: &'p mut Player<'a>, taught: Vec<Played>) -> Self {
        let count = taught.iter().map(|it| it.typed().len()).max().unwrap_or(0);
        let mut bases: Vec<_> =
            taught.iter().filter(|it| !it.is_refusal && count > 0 && it.typed().len() == count).cloned().collect();
        bases.sort_by_key(|it| it.clicks.len());
        let form = player.form();
        let input = |(rank, input): (usize, &Input)| {
            let accepted: Vec<_> = bases.iter().map(|it| it.typed()[rank].as_str()).collect();
            (form.options(input), Shape::of(&accepted))
        };
        let inputs =
            form.inputs().iter().enumerate().take(if bases.is_empty() { 0 } else { count }).map(input).collect();
        Self { player, found: taught.clone(), taught, bases, inputs }
    }

    fn fields(&self) -> Vec<usize> {
        (0..self.inputs.len()).filter(|rank| self.inputs[*rank].0.is_empty()).collect()
    }

    /// `None` if the solution fails, is slow, or says what no sample of the teacher's made it say.
    fn attempt(&mut self, clicks: &[Click], origin: Origin) -> Option<Played> {
        if let Some(known) = self.found.iter().find(|known| known.clicks == clicks) {
            return Some(known.clone());
        }
        let mut played = self.player.play(clicks, origin).ok()?;
        let like = self.taught.iter().find(|it| it.wording() == played.wording())?;
        played.is_refusal = like.is_refusal;
        let slowest = self.taught.iter().map(|it| it.outcome.steps).fold(USUAL_STEPS, u64::max);
        let is_prevented = played.outcome.window.as_ref().is_some_and(|report| report.is_prevented);
        (played.outcome.steps <= slowest && !is_prevented && self.is_safe(&played)).then_some(played)
    }

    /// Subjects differ on whether 0 is positive, so it needs a message that names the bound.
    fn is_safe(&self, played: &Played) -> bool {
        let typed = || self.bases.iter().flat_map(|it| it.typed());
        let largest = typed().filter_map(|it| number(it)).filter(|n| *n < PAST_ANY_LOOP).fold(LARGEST_LOOP, i128::max);
        let names_a_bound = played.is_refusal && played.wording().contains(|c: char| c.is_ascii_digit());
        played.typed().iter().filter_map(|it| number(it)).all(|n| match n {
            0 => names_a_bound || typed().any(|it| it == "0"),
            _ => played.is_refusal || n <= largest || n >= PAST_ANY_LOOP,
        })
    }

    fn keep(&mut self, played: Played) {
        if self.found.iter().all(|known| known.clicks != played.clicks) {
            self.found.push(played);
        }
    }

    /// Neighbouring texts, of which the solution accepts one and refuses the other.
    fn bounds(&mut self, numbers: &[i128]) {
        for rank in self.fields() {
            let mut tried: Vec<[String; 2]> = Vec::new();
            // A bound may show only with some values of the other fields: A ≤ 30 needs a B above that.
            for base in self.bases.clone() {
                let others = base.typed().iter().enumerate().filter(|(at, _)| *at != rank);
                let others =
                    others.filter_map(|(_, text)| number(text)).filter(|_| base.clicks == self.bases[0].clicks);
                let around: Vec<_> = numbers.iter().copied().chain(others).collect();
                for group in self.inputs[rank].1.around(&base.typed()[rank], &around) {
                    for pair in group.windows(2).map(|pair| [pair[0].clone(), pair[1].clone()]) {
                        let is_known = tried.iter().any(|known| is_same_bound(known, &pair));
                        if !is_known && self.straddles(&base, rank, &pair) {
                            tried.push(pair);
                        }
                    }
                }
            }
        }
    }

    fn straddles(&mut self, base: &Played, rank: usize, pair: &[String; 2]) -> bool {
        if !pair.iter().all(|text| self.inputs[rank].1.fits(text)) {
            return false;
        }
        let sides = pair.each_ref().map(|text| self.attempt(&with_text(base, rank, text), Origin::Bound));
        let [Some(low), Some(high)] = sides else { return false };
        // Two lengths of a number show a bound on its length only if the next value does not: 9 and 99 are no bound.
        let is_loose = |side: &Played| number(&side.typed()[rank]).is_some() && !is_next(pair);
        if low.is_refusal == high.is_refusal || (is_loose(&low) && !self.is_bound_on_length(base, rank, &low, &high)) {
            return false;
        }
        self.keep(low);
        self.keep(high);
        true
    }

    fn is_bound_on_length(&mut self, base: &Played, rank: usize, low: &Played, high: &Played) -> bool {
        let length = low.typed()[rank].len();
        let mut is_refused = |text: String| {
            let played = self.player.play(&with_text(base, rank, &text), Origin::Bound).ok();
            played.map(|played| self.taught.iter().any(|it| it.is_refusal && it.wording() == played.wording()))
        };
        is_refused("9".repeat(length)) == Some(low.is_refusal)
            && is_refused(format!("1{}", "0".repeat(length))) == Some(high.is_refusal)
    }

    /// Where a click lists what it finds between two numbers, the first and the last found become those numbers.
    fn ends(&mut self) {
        let ends_of = |base: &Played| {
            let [low, high] = base.typed() else { return None };
            let between = number(low)?..=number(high)?;
            let listed: Vec<_> = base.effects.messages.iter().flat_map(Message::computed_integers).collect();
            let is_a_search = listed.iter().all(|it| between.contains(it));
            listed.first().zip(listed.last()).filter(|_| is_a_search).map(|(first, last)| [*first, *last])
        };
        let Some((base, ends)) = self.bases.iter().find_map(|it| Some((it.clone(), ends_of(it)?))) else { return };
        for (rank, end) in ends.into_iter().enumerate() {
            let played = self.attempt(&with_text(&base, rank, &end.to_string()), Origin::Bound);
            played.into_iter().filter(|it| !it.is_refusal).for_each(|it| self.keep(it));
        }
    }

    /// What the teacher's refusals do to one field, done to each field and at each end.
    fn refusals(&mut self) {
        let (Some(base), fields) = (self.bases.first().cloned(), self.fields()) else { return };
        for refused in self.taught.clone().into_iter().filter(|it| it.is_refusal) {
            for text in fields.iter().filter_map(|rank| refused.typed().get(*rank)) {
                for &rank in &fields {
                    let spoilt = self.inputs[rank].1.spoilt_like(&base.typed()[rank], text);
                    for text in if text.is_empty() { vec![String::new()] } else { spoilt } {
                        let played = self.attempt(&with_text(&base, rank, &text), Origin::Varied);
                        played.into_iter().filter(|it| it.wording() == refused.wording()).for_each(|it| self.keep(it));
                    }
                }
            }
        }
    }

    /// The regular texts that can be made of an accepted one, and the same text in two fields.
    fn patterns(&mut self) {
        let fields = self.fields();
        for base in self.bases.clone().iter().take(PATTERN_BASES) {
            for &rank in &fields {
                let others = fields.iter().map(|other| base.typed()[*other].clone());
                for text in patterns(&base.typed()[rank]).into_iter().chain(others) {
                    self.offer(base, rank, &text, Origin::Pattern);
                }
            }
        }
    }

    /// Keeps `base` with another text in one input, if that is within the subject and the solution accepts it.
    fn offer(&mut self, base: &Played, rank: usize, text: &str, origin: Origin) {
        let (options, shape) = &self.inputs[rank];
        if !options.is_empty() || (shape.fits(text) && self.is_in_range(rank, text)) {
            let played = self.attempt(&with_text(base, rank, text), origin);
            played.into_iter().filter(|it| !it.is_refusal).for_each(|it| self.keep(it));
        }
    }

    /// A walk from the accepted scenarios. Each message has its turn, so that a rare result is explored as well.
    fn changes(&mut self) {
        let Some(count) = self.bases.first().map(|it| it.typed().len()) else { return };
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut wordings: Vec<_> = self.bases.iter().map(Played::wording).collect();
        wordings.sort();
        wordings.dedup();
        for wording in wordings.iter().cycle().take(TRIES) {
            let fewest = self.bases.iter().filter(|it| it.wording() == *wording).map(|it| it.clicks.len()).min();
            let is_alike =
                |it: &&Played| it.wording() == *wording && it.typed().len() == count && Some(it.clicks.len()) == fewest;
            let alike: Vec<_> = self.found.iter().filter(is_alike).collect();
            let Some(base) = alike.choose(&mut random).copied().cloned() else { continue };
            let rank = random.random_range(0..count);
            let (options, shape) = &self.inputs[rank];
            let text =
                options.choose(&mut random).cloned().unwrap_or_else(|| shape.changed(&base.typed()[rank], &mut random));
            self.offer(&base, rank, &text, Origin::Varied);
        }
    }

    /// Where the solution checks no bound, the subject may still have one. A solution that checks its input at all is
    /// trusted on how short it can be.
    fn is_in_range(&self, rank: usize, text: &str) -> bool {
        let sure = self.found.iter().filter(|it| !it.is_refusal && it.origin <= Origin::Bound);
        let sizes: Vec<_> = sure.filter_map(|it| it.typed().get(rank)).map(|it| size(it)).collect();
        let is_long_enough = self.taught.iter().any(|it| it.is_refusal) || sizes.iter().any(|it| *it <= size(text));
        is_long_enough && sizes.iter().any(|it| *it >= size(text))
    }

    /// A button that reads no input, clicked after each other click that writes a file. One at a time, since the subject
    /// may not say how two equal records are sorted, or how many there can be.
    fn after_others(&mut self, others: &[Played]) {
        let Some(own) = self.taught.iter().find(|it| it.clicks.len() > 1 && self.bases.is_empty()) else { return };
        let click = own.clicks[own.clicks.len() - 1..].to_vec();
        for stored in others.iter().filter(|it| it.clicks.len() == 1 && !it.is_refusal && !it.writes.is_empty()) {
            let played = self.attempt(&[&stored.clicks[..], &click].concat(), Origin::Varied);
            played.into_iter().filter(|it| !it.is_refusal).for_each(|it| self.keep(it));
        }
    }

    /// The window stays open: what one click leaves behind must not spoil the next.
    fn second_clicks(&mut self) {
        let accepted: Vec<_> = self.taught.iter().filter(|it| !it.is_refusal).collect();
        let again = match (&accepted[..], &self.bases[..]) {
            _ if accepted.iter().any(|it| {
                it.clicks.iter().filter(|click| click.button == it.clicks[0].button).count() > 1
                    && !it.typed().is_empty()
            }) =>
            {
                None
            }
            (_, [first, .., last]) => Some([&last.clicks[..], &first.clicks[first.clicks.len() - 1..]].concat()),
            ([first, ..], []) => Some([&first.clicks[..], &first.clicks[first.clicks.len() - 1..]].concat()),
            _ => None,
        };
        let played = again.and_then(|clicks| self.attempt(&clicks, Origin::Bound));
        played.into_iter().for_each(|it| self.keep(it));
    }
}

fn size(text: &str) -> (usize, i128) {
    (text.chars().count(), number(text).unwrap_or(0))
}

fn is_next(pair: &[String; 2]) -> bool {
    number(&pair[0]).zip(number(&pair[1])).is_some_and(|(low, high)| low + 1 == high)
}

/// 99 and 100 say more than any two other numbers of those lengths.
fn is_same_bound(known: &[String; 2], new: &[String; 2]) -> bool {
    if is_next(new) { known == new } else { known[0].len() == new[0].len() && known[1].len() == new[1].len() }
}
