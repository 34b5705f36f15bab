//! Generation in slices, between which JavaScript asks the solver.

use super::{puzzle::Tiles, text::packed};
use js_sys::{Array, Reflect};
use rand::Rng;
use rearrange::{
    GenerateError, Generator,
    internal::{Generation, GenerationStep},
};
use rearrange_boundary::{Thrown, integer, range_error, whole, with_rng};
use wasm_bindgen::prelude::*;

const MOST_BOARDS: usize = 1_000_000;
const MOST_LENGTH: usize = 100_000;

/// One call of `generate`.
#[wasm_bindgen]
pub struct Batch {
    work: Generation,
    /// What to ask for again, if fewer boards than the count will do.
    retry: Option<Generator>,
}

#[wasm_bindgen]
impl Batch {
    /// Checks the wishes, for a packed goal.
    #[wasm_bindgen(constructor)]
    pub fn new(
        goal: &[u16],
        length: &JsValue,
        count: &JsValue,
        seed: &JsValue,
        takes_fewer: bool,
        is_unsolvable: bool,
    ) -> Thrown<Batch> {
        let seed = match seed.is_undefined() {
            true => with_rng(Rng::next_u64)?,
            false => whole(seed, "seed")?,
        };
        let goal = Tiles::unpack(goal)?.0;
        let mut wanted = match is_unsolvable {
            true => Generator::unsolvable(&goal, seed).ok_or_else(|| {
                range_error("With several holes, every board can be solved.")
            })?,
            false => Generator::new(&goal, seed),
        };
        if !length.is_undefined() {
            wanted = wanted.length(integer(length, "length", 0..=MOST_LENGTH)?);
        }
        let count = integer(count, "count", 0..=MOST_BOARDS)?;
        let work = wanted.start(count).map_err(refusal)?;
        Ok(Self { work, retry: takes_fewer.then_some(wanted) })
    }

    /// Does a slice, and gives a board whose length the next slice needs, or
    /// else whether the work is done.
    #[wasm_bindgen(unchecked_return_type = "Uint16Array | boolean")]
    pub fn advance(&mut self, answer: usize) -> Thrown<JsValue> {
        let step = self.work.advance(answer);
        if let Err(GenerateError::TooFew { count, .. }) = step
            && let Some(wanted) = self.retry.take()
        {
            self.work = wanted.start(count).map_err(refusal)?;
            return Ok(JsValue::FALSE);
        }
        Ok(match step.map_err(refusal)? {
            GenerationStep::Working => JsValue::FALSE,
            GenerationStep::Ask(board) => packed(&board),
            GenerationStep::Done => JsValue::TRUE,
        })
    }

    /// Hands over the boards that are new, packed.
    #[wasm_bindgen(unchecked_return_type = "Uint16Array[]")]
    pub fn take_fresh(&mut self) -> Thrown<Array> {
        Ok(self.work.take_fresh().iter().map(packed).collect())
    }
}

/// Makes the `RangeError` for what cannot be had. For a length that no board
/// has, it also has the `longest` that there is.
fn refusal(error: GenerateError) -> JsValue {
    let thrown = range_error(&error.to_string());
    if let GenerateError::TooLong { longest, .. } = error {
        let _ = Reflect::set(&thrown, &"longest".into(), &longest.into());
    }
    thrown
}
