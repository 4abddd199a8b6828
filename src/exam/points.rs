//! Points, counted in quarters.

use serde::{Deserialize, Serialize, Serializer};

use crate::text::{Argument, Lang};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points(u32);

impl Points {
    pub const ZERO: Self = Self(0);

    pub fn new(points: f64) -> Option<Self> {
        let quarters = points * 4.0;
        ((0.0..=4000.0).contains(&quarters) && quarters.fract() == 0.0).then_some(Self(quarters as u32))
    }

    pub fn from_quarters(quarters: u32) -> Self {
        Self(quarters)
    }

    pub fn quarters(self) -> u32 {
        self.0
    }

    /// Parts that add up to the whole, in proportion to `weights`. As far as it goes, each has a quarter at least.
    pub fn split(self, weights: &[u32]) -> Vec<Self> {
        let mut parts = vec![0u32; weights.len()];
        for _ in 0..self.0 {
            // Sainte-Laguë's method, with the earlier part first in a tie.
            let claim =
                |at: &usize| (parts[*at] == 0, u64::from(weights[*at]) * 1_000_000 / u64::from(2 * parts[*at] + 1));
            let Some(at) = (0..weights.len()).rev().max_by_key(claim) else { break };
            parts[at] += 1;
        }
        parts.into_iter().map(Self).collect()
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 4.0
    }

    pub fn text(self, lang: Lang) -> String {
        lang.number(self.value())
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(points: f64) -> Result<Self, Self::Error> {
        Self::new(points).ok_or("not a whole number of quarter points")
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(4) { out.serialize_u32(self.0 / 4) } else { out.serialize_f64(self.value()) }
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|it| it.0).sum())
    }
}

impl Argument for Points {
    fn worded(&self, lang: Lang) -> fluent_bundle::FluentValue<'_> {
        self.text(lang).into()
    }
}
