//! A solution as steps to follow, and the place in it.

use rearrange::{Board, Metric, Move};

/// The steps that solve a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Steps {
    /// Each step's slides, from the tile beside the hole to the one that is pushed.
    pub all: Vec<Vec<Move>>,
    /// How many are done.
    pub done: usize,
}

impl Steps {
    /// Replaces the steps that are still to come with some slides, and cuts all
    /// into the moves of a metric.
    pub fn go_on_with(&mut self, slides: &[Move], metric: Metric) {
        let behind = self.all[..self.done].concat();
        self.all = metric.split(&behind).map(Vec::from).collect();
        self.done = self.all.len();
        self.all.extend(metric.split(slides).map(Vec::from));
    }

    /// Lists the steps that are still to come.
    pub fn ahead(&self) -> &[Vec<Move>] {
        &self.all[self.done..]
    }

    /// Gives the position after so many steps from a board, if they can be made.
    pub fn after(&self, count: usize, start: &Board) -> Option<Board> {
        let mut board = start.clone();
        let mut slides = self.all.get(..count)?.iter().flatten();
        slides.all(|&slide| board.play(slide)).then_some(board)
    }
}
