//! How each network is trained. The figures come from trials on random boards.

use crate::network::Kind;
use rearrange::Metric::{Multi, Single};

/// The settings of one training run.
pub struct Recipe {
    pub batches: usize,
    most_rate: f32,
    /// Early in training the walkers go in circles, which would raise the targets
    /// without end. Targets are therefore discounted while they exceed this share
    /// of the Manhattan distance.
    pub ceiling: f32,
    /// Whether it starts from the weights for the next smaller side.
    pub inherits: bool,
}

impl Recipe {
    /// Gives a kind's recipe.
    pub fn of(Kind { side, metric }: Kind) -> Self {
        let (batches, most_rate, ceiling, inherits) = match (metric, side) {
            (Single, 5) => (81_024, 0.0025, 0.8, false),
            (Single, 6) => (66_048, 0.0025, 0.8, false),
            (Single, 7) => (51_072, 0.0025, 0.8, false),
            (Single, _) => (140_000, 0.002, 0.9, true),
            (Multi, 4) => (12_000, 0.0025, 2.0, false),
            (Multi, 5) => (16_000, 0.0025, 2.0, false),
            (Multi, _) => (12_000, 0.0025, 2.0, true),
        };
        Self { batches, most_rate, ceiling, inherits }
    }

    /// Gives the learning rate: it rises, holds, and falls in the second half.
    pub fn rate(&self, batch: usize) -> f32 {
        let left = (2.0 - 2.0 * batch as f32 / self.batches as f32).min(1.0);
        self.most_rate * left.min((batch + 1) as f32 / 200.0)
    }
}
