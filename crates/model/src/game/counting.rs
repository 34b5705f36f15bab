//! A game's moves, as the metric in force counts them.

use super::{Game, Phase, Update};
use crate::TimedMove;
use rearrange::Metric;

/// One of the moves so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMove {
    pub notation: String,
    /// The slides of single tiles up to its end.
    pub played: usize,
}

impl Game {
    /// Gives what counts as a move. With several holes it is always one tile.
    pub fn metric(&self) -> Metric {
        if self.rules.holes == 1 { self.options.count } else { Metric::Single }
    }

    /// Counts the pushes so far, if the board has one hole.
    pub fn pushes(&self) -> Option<usize> {
        let legs = self.done.iter().map(|leg| &leg.moves[..]);
        let legs = legs.chain([&self.history[..self.played]]);
        let runs = |moves| TimedMove::split(moves, Metric::Multi).count();
        (self.rules.holes == 1).then(|| legs.map(runs).sum())
    }

    /// Lists the moves so far, while Speed is playing for the fewest.
    pub fn move_list(&self) -> Option<Vec<ListedMove>> {
        let mut played = 0;
        let listed = |made: &[TimedMove]| {
            let slides: Vec<_> = made.iter().map(|made| made.slide).collect();
            played += slides.len();
            ListedMove { notation: self.board.notation(&slides), played }
        };
        let moves =
            TimedMove::split(&self.history[..self.played], self.metric());
        let is_listed = self.options.is_speed && self.rules.mode.scores_moves();
        (is_listed && self.phase == Phase::Playing)
            .then(|| moves.map(listed).collect())
    }

    /// Takes moves back until so many slides are left. Redo makes them again.
    pub(super) fn go_back_to(&mut self, played: usize, update: &mut Update) {
        for _ in played..self.played {
            self.undo(update);
        }
    }
}
