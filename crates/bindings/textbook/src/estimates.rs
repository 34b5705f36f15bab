//! The table of all 3x3 boards, and the judging of a heuristic's estimates.

use crate::{object, refusal, unpack, verdict};
use js_sys::{Array, Object, Reflect};
use rearrange::{
    Board,
    textbook::{Estimates, Judging},
};
use rearrange_boundary::{Thrown, range_error};
use wasm_bindgen::prelude::*;

/// Every board that reaches a 3x3 goal, with room for an estimate.
#[wasm_bindgen]
pub struct EstimateTable {
    estimates: Estimates,
    judging: Judging,
}

#[wasm_bindgen]
impl EstimateTable {
    /// Lists the boards of a packed goal, nearest first.
    #[wasm_bindgen(constructor)]
    pub fn new(goal: &[u16]) -> Thrown<EstimateTable> {
        let estimates = Estimates::new(&unpack(goal)?).map_err(refusal)?;
        let judging = Judging::new(&estimates).map_err(refusal)?;
        Ok(Self { estimates, judging })
    }

    /// Counts the boards.
    pub fn count(&self) -> usize {
        self.estimates.count()
    }

    /// Writes a line `board,distance` for each of some boards.
    pub fn lines(&self, first: usize, count: usize) -> String {
        let line = |number| {
            let (board, distance) = self.estimates.board(number);
            format!("{board},{distance}\n")
        };
        (first..self.count()).take(count).map(line).collect()
    }

    /// Notes the estimate of a board, by its place in the list.
    pub fn set_at(&mut self, number: usize, estimate: f64) {
        self.estimates.set(number, estimate);
    }

    /// Notes a packed board's estimate, and gives its distance. A board that
    /// cannot reach the goal has none.
    pub fn set(
        &mut self,
        board: &[u16],
        estimate: f64,
    ) -> Thrown<Option<usize>> {
        let board: Board = unpack(board)?;
        let Some(number) = self.estimates.number_of(&board) else {
            return Ok(None);
        };
        match self.estimates.set(number, estimate) {
            true => Ok(Some(self.estimates.board(number).1)),
            false => Err(range_error(&format!(
                "The board {board} is there twice, with different estimates."
            ))),
        }
    }

    /// Throws unless every board has an estimate.
    pub fn check_whole(&self) -> Thrown<()> {
        let Some(first) = self.estimates.missing().next() else {
            return Ok(());
        };
        Err(range_error(&format!(
            "{} of the {} boards that reach the goal {} have no estimate, such as {}.",
            self.estimates.missing().count(),
            self.count(),
            self.estimates.board(0).0,
            self.estimates.board(first).0,
        )))
    }

    /// Judges so many more boards, and says whether any is left.
    pub fn advance(&mut self, count: usize) -> Thrown<bool> {
        for _ in 0..count {
            if !self.judging.advance(&self.estimates).map_err(refusal)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Gives the verdict, the means and the plot.
    #[wasm_bindgen(
        unchecked_return_type = "import('../../js/library/textbook-types.ts').Judgement"
    )]
    pub fn report(&self) -> Thrown<Object> {
        let means = Object::new();
        for (name, mean) in self.judging.means() {
            Reflect::set(&means, &name.into(), &mean.into())?;
        }
        let point = |(distance, estimate, count): (usize, f64, usize)| {
            object([
                ("distance", distance.into()),
                ("estimate", estimate.into()),
                ("count", count.into()),
            ])
        };
        Ok(object([
            ("verdict", verdict(self.judging.report()).into()),
            ("means", means.into()),
            ("plot", self.judging.plot().map(point).collect::<Array>().into()),
        ]))
    }
}
