//! The two ways to count moves.

use super::Move;
use std::{fmt, str::FromStr};

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Metric {
    /// One tile sliding one square.
    #[default]
    Single,
    /// One push, which slides any run of tiles in a row or column. It needs a
    /// board with one hole.
    Multi,
}

/// No metric has some name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("metric must be \"single\" or \"multi\"")]
#[non_exhaustive]
pub struct MetricError;

impl Metric {
    /// Counts the moves that some slides of single tiles make.
    ///
    /// ```
    /// use rearrange::{Board, Metric};
    ///
    /// let moves = Board::solved(3, 3, 1)?.apply("R2 D")?;
    /// assert_eq!([Metric::Single, Metric::Multi].map(|m| m.count(&moves)), [3, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(self, slides: &[Move]) -> usize {
        match self {
            Self::Single => slides.len(),
            Self::Multi => self.split(slides).count(),
        }
    }

    /// Cuts some slides of single tiles into moves.
    pub fn split(self, slides: &[Move]) -> impl Iterator<Item = &[Move]> {
        slides.chunk_by(move |a, b| {
            self == Self::Multi && a.direction == b.direction
        })
    }

    /// Gives the name: `single` or `multi`.
    pub fn name(self) -> &'static str {
        ["single", "multi"][self as usize]
    }
}

impl FromStr for Metric {
    type Err = MetricError;

    /// Reads a name.
    fn from_str(name: &str) -> Result<Self, MetricError> {
        let mut all = [Self::Single, Self::Multi].into_iter();
        all.find(|metric| metric.name() == name).ok_or(MetricError)
    }
}

impl fmt::Display for Metric {
    /// Writes the name.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
