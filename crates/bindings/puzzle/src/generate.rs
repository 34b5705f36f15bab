//! Generation in slices, between which JavaScript asks the solver.

use super::{puzzle::Tiles, text::packed};
use js_sys::Array;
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
    ) -> Thrown<Batch> {
        let seed = match seed.is_undefined() {
            true => with_rng(Rng::next_u64)?,
            false => whole(seed, "seed")?,
        };
        let mut wanted = Generator::new(&Tiles::unpack(goal)?.0, seed);
        if !length.is_undefined() {
            wanted = wanted.length(integer(length, "length", 0..=MOST_LENGTH)?);
        }
        let count = integer(count, "count", 0..=MOST_BOARDS)?;
        let work = wanted.start(count).map_err(refusal)?;
        Ok(Self { work, retry: takes_fewer.then_some(wanted) })
    }

    /// Does a slice, and gives a board whose length the next needs, or all boards.
    #[wasm_bindgen(
        unchecked_return_type = "Uint16Array | Uint16Array[] | undefined"
    )]
    pub fn advance(&mut self, answer: usize) -> Thrown<JsValue> {
        let step = self.work.advance(answer);
        if let Err(GenerateError::TooFew { count, .. }) = step
            && let Some(wanted) = self.retry.take()
        {
            self.work = wanted.start(count).map_err(refusal)?;
            return Ok(JsValue::UNDEFINED);
        }
        Ok(match step.map_err(refusal)? {
            GenerationStep::Working => JsValue::UNDEFINED,
            GenerationStep::Ask(board) => packed(&board),
            GenerationStep::Done(all) => {
                all.iter().map(packed).collect::<Array>().into()
            }
        })
    }

    /// Counts the boards made so far.
    pub fn made(&self) -> usize {
        self.work.made()
    }
}

/// Makes the `RangeError` for what cannot be had.
fn refusal(error: GenerateError) -> JsValue {
    range_error(&error.to_string())
}
