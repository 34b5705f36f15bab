//! The game's stopwatch, which is told the time and never asks for it.

/// A stopwatch in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clock {
    Ready,
    /// `zero` is when it would have started, had it never paused.
    Running {
        zero: f64,
    },
    /// Until the page is seen again.
    Paused(u32),
    /// Until the next move.
    Held(u32),
    Stopped(u32),
}

impl Clock {
    /// Gives the time on the watch.
    pub fn read(self, now: f64) -> u32 {
        match self {
            Self::Ready => 0,
            Self::Running { zero } => (now - zero + 0.5) as u32,
            Self::Paused(ms) | Self::Held(ms) | Self::Stopped(ms) => ms,
        }
    }

    /// Says whether the time on the watch is changing.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// Runs on from the time on the watch.
    pub(super) fn run(&mut self, now: f64) {
        if !self.is_running() {
            *self = Self::Running { zero: now - f64::from(self.read(now)) };
        }
    }

    /// Stands still until the next move, if it has started.
    pub(super) fn hold(&mut self, now: f64) {
        if *self != Self::Ready {
            *self = Self::Held(self.read(now));
        }
    }

    /// Runs on, if paused.
    pub(super) fn resume(&mut self, now: f64) {
        if let Self::Paused(_) = self {
            self.run(now);
        }
    }
}
