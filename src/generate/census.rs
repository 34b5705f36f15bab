//! Lists every board of a length by breadth-first search, where they are few.

use crate::{
    Board,
    puzzle::{Packing, Random, StateSet},
};
use std::ops::Range;

/// Room for all of 3x3, whatever its holes. Changing it
/// would change what a seed gives.
const MOST_WORDS: usize = 400_000;
/// About a millisecond of expansions.
const SLICE_WORDS: usize = 5_000;

/// A search from the goal, as deep as the wanted length.
pub struct Census {
    packing: Packing,
    states: StateSet,
    length: usize,
    depth: usize,
    /// The numbers of the states at that depth that are still to expand.
    layer: Range<usize>,
    next_layer: usize,
}

/// What a slice of the search gave.
pub enum Progress {
    Working,
    /// There are so many boards of the length.
    Counted(usize),
    /// No board is longer than this.
    Exhausted(usize),
    TooBig,
}

impl Census {
    /// Starts at the goal.
    pub fn new(goal: &Board, length: usize) -> Self {
        let packing = Packing::of(goal);
        let mut states = StateSet::new(&packing);
        states.insert(&packing.pack(goal));
        Self { packing, states, length, depth: 0, layer: 0..1, next_layer: 1 }
    }

    /// Expands a slice of states.
    pub fn advance(&mut self) -> Progress {
        let (mut state, mut slides) = (Vec::new(), Vec::new());
        for _ in 0..SLICE_WORDS / self.packing.width() {
            if self.depth == self.length {
                return Progress::Counted(self.layer.len());
            }
            let Some(number) = self.layer.next() else {
                self.layer = self.next_layer..self.states.len();
                if self.layer.is_empty() {
                    return Progress::Exhausted(self.depth);
                }
                (self.depth, self.next_layer) =
                    (self.depth + 1, self.layer.end);
                continue;
            };
            if self.states.len() * self.packing.width() > MOST_WORDS {
                return Progress::TooBig;
            }
            self.states.get(number).clone_into(&mut state);
            self.packing.slides(&state, &mut slides);
            for &slide in &slides {
                self.packing.slide(&mut state, slide);
                self.states.insert(&state);
                self.packing.slide(&mut state, slide);
            }
        }
        Progress::Working
    }

    /// Lists the numbers of the counted boards, in a random order.
    pub fn shuffled(&self, random: &mut Random) -> Vec<usize> {
        let mut numbers: Vec<_> = self.layer.clone().collect();
        random.shuffle(&mut numbers);
        numbers
    }

    /// Gives a board by its number.
    pub fn board(&self, number: usize) -> Board {
        self.packing.unpack(self.states.get(number))
    }
}
