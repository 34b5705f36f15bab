//! A puzzle, with every argument checked before anything changes.

use super::with_rng;
use js_sys::Array;
use rearrange::{
    Board, Direction,
    internal::{Size, check_goal},
};
use rearrange_boundary::{
    Thrown, board_error, board_from_rows, integer, pack, pack_board,
    range_error, rows_of, solve_error, type_error, unpack,
};
use wasm_bindgen::prelude::*;

const MOST_STEPS: usize = 1_000_000;

/// The board behind a JavaScript puzzle.
#[wasm_bindgen]
pub struct Tiles(Board);

#[wasm_bindgen]
impl Tiles {
    /// Reads board text.
    pub fn from_text(text: &str) -> Thrown<Tiles> {
        text.parse().map(Self).map_err(board_error)
    }

    /// Reads an array of rows.
    pub fn from_rows(rows: &JsValue) -> Thrown<Tiles> {
        board_from_rows(rows).map(Self)
    }

    /// Makes a solved board.
    pub fn solved(
        rows: &JsValue,
        columns: &JsValue,
        holes: &JsValue,
    ) -> Thrown<Tiles> {
        let rows = integer(rows, "rows", Size::SIDES)?;
        let columns = integer(columns, "columns", Size::SIDES)?;
        let holes = integer(holes, "holes", 1..=rows * columns - 1)?;
        Board::solved(rows, columns, holes).map(Self).map_err(board_error)
    }

    /// Makes a new array of rows.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn rows(&self) -> Array {
        rows_of(&self.0)
    }

    /// Packs the board, for the solver's worker.
    pub fn packed(&self) -> Vec<u16> {
        pack_board(&self.0)
    }

    /// Writes clean board text.
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// Says whether the board is solved.
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Says whether the board can be solved.
    pub fn is_solvable(&self) -> bool {
        self.0.is_solvable()
    }

    /// Slides a tile the given way, or the only way it can go.
    pub fn slide(
        &mut self,
        tile: &JsValue,
        direction: &JsValue,
    ) -> Thrown<bool> {
        let tile = integer(tile, "tile", 1..=self.0.places().len())?;
        let mut moves = self.0.moves_from(self.0.places()[tile - 1]);
        if !direction.is_undefined() {
            let rule = "direction must be \"U\", \"D\", \"L\" or \"R\"";
            let letter =
                direction.as_string().ok_or_else(|| type_error(rule))?;
            let way = Direction::from_letter(&letter)
                .ok_or_else(|| range_error(rule))?;
            moves.retain(|mv| mv.direction == way);
        }
        Ok(matches!(moves[..], [only] if self.0.play(only)))
    }

    /// Plays all of some notation, or none.
    pub fn apply(&mut self, notation: &JsValue) -> Thrown<()> {
        let notation = notation
            .as_string()
            .ok_or_else(|| type_error("notation must be a string"))?;
        let played = self.0.apply(&notation).map(drop);
        played.map_err(|error| range_error(&format!("notation: {error}")))
    }

    /// Makes random moves, and gives them packed.
    pub fn shuffle(&mut self, steps: &JsValue) -> Thrown<Vec<u16>> {
        let steps = integer(steps, "steps", 0..=MOST_STEPS)?;
        with_rng(|rng| pack(&self.0.shuffle(steps, rng)))
    }

    /// Becomes a random solvable board.
    pub fn scramble(&mut self) -> Thrown<()> {
        with_rng(|rng| self.0.scramble(rng))
    }

    /// Makes the solved board of this one.
    pub fn goal(&self) -> Tiles {
        Self(self.0.goal())
    }

    /// Throws unless moves lead to a goal.
    pub fn check_goal(&self, goal: &Tiles) -> Thrown<()> {
        check_goal(&self.0, &goal.0).map_err(solve_error)
    }

    /// Writes packed moves as notation.
    pub fn notation(&self, moves: &[u16]) -> String {
        self.0.notation(&unpack(moves))
    }
}
