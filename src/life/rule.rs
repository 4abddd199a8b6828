//! Which neighbour counts give birth and which let a cell survive.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

impl Rule {
    pub const CONWAY: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// Reads `B3/S23`, or the older `23/3`. Birth from no neighbour would fill the plane, and is refused.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_uppercase();
        let (first, second) = text.split_once('/')?;
        let (birth, survival) = match first.strip_prefix('B') {
            Some(birth) => (birth, second.strip_prefix('S')?),
            None => (second.trim_start_matches('B'), first.trim_start_matches('S')),
        };
        let counts = |digits: &str| digits.chars().try_fold(0, |set, c| Some(set | 1 << c.to_digit(9)?));
        Some(Self { birth: counts(birth)?, survival: counts(survival)? }).filter(|rule| rule.birth & 1 == 0)
    }

    pub fn next(self, alive: bool, neighbours: usize) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }
}

impl std::fmt::Display for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let digits = |set: u16| (0..=8).filter(|n| set >> n & 1 == 1).map(|n| n.to_string()).collect::<String>();
        write!(f, "B{}/S{}", digits(self.birth), digits(self.survival))
    }
}
