//! How wide each round's beams are: twice the last, until one can use the rest
//! of the time. A round that the limit cuts short gives nothing.

/// A round shorter than this share of the time left says too little about the next.
const LEAST_SAMPLE: f64 = 1.0 / 14.0;
/// The share of the time left that a last round is planned to take.
const PLANNED: f64 = 0.8;
const MOST_SCALE: f64 = 65_536.0;

/// The present moment and the time limit, on one clock.
#[derive(Clone, Copy)]
pub struct Time {
    /// The present moment.
    pub now: f64,
    /// When the caller takes the best solution so far.
    pub deadline: f64,
}

/// One pass from the board to its goal.
#[derive(Clone, Copy)]
pub struct Round {
    pub number: u32,
    /// The beams' widths, over those of the first round.
    scale: f64,
    began: Option<f64>,
}

impl Round {
    /// Plans the round after this one, which has just ended.
    pub fn next(self, time: Option<Time>) -> Self {
        let fitted = time.zip(self.began).and_then(|(time, began)| {
            let share = (time.now - began) / (time.deadline - time.now);
            (share >= LEAST_SAMPLE).then(|| PLANNED / share)
        });
        let growth = fitted.map_or(2.0, |fitted| fitted.max(0.25));
        let scale = (self.scale * growth).clamp(1.0, MOST_SCALE);
        Self { number: self.number + 1, scale, began: None }
    }

    /// Notes when the round began, if that is now.
    pub fn note(&mut self, time: Option<Time>) {
        self.began = self.began.or(time.map(|time| time.now));
    }

    /// Gives the width of a beam that had some width in the first round.
    pub fn width(self, first: usize) -> usize {
        (first as f64 * self.scale) as usize
    }
}

impl Default for Round {
    /// Makes the first round.
    fn default() -> Self {
        Self { number: 0, scale: 1.0, began: None }
    }
}
