//! Checks values from JavaScript, and makes values and errors for it.
//!
//! Exports take `JsValue` and come here, because wasm-bindgen's own number
//! parameters would silently coerce `"0"`, `1.5` and `256`.

mod module;

pub use module::{reserve, text_within, with_rng};

use js_sys::{Array, JsString, RangeError, Reflect, TypeError, Uint16Array};
use rand::SeedableRng;
use rearrange::{Board, BoardError, Move, SolveError, internal::Excerpt};
use std::{fmt::Display, ops::RangeInclusive};
use wasm_bindgen::prelude::*;

const BOARD_ERROR: &str = "BoardError";

/// The result of an export: its error is thrown.
pub type Thrown<T> = Result<T, JsValue>;

/// Reads a whole number in a range, or names the argument at fault.
pub fn integer(
    value: &JsValue,
    name: &str,
    range: RangeInclusive<usize>,
) -> Thrown<usize> {
    let (low, high) = (range.start(), range.end());
    let rule = || format!("{name} must be a whole number from {low} to {high}");
    let number = value.as_f64().ok_or_else(|| type_error(&rule()))?;
    let whole = number as usize;
    let fits = whole as f64 == number && range.contains(&whole);
    if fits { Ok(whole) } else { Err(range_error(&rule())) }
}

/// Reads any whole number that JavaScript holds exactly.
pub fn whole(value: &JsValue, name: &str) -> Thrown<u64> {
    let rule =
        &format!("{name} must be a whole number from 0 to 9007199254740991");
    let number = value.as_f64().ok_or_else(|| type_error(rule))?;
    let fits = number as u64 as f64 == number && number < (1u64 << 53) as f64;
    if fits { Ok(number as u64) } else { Err(range_error(rule)) }
}

/// Reads an array of rows of numbers as a board.
pub fn board_from_rows(rows: &JsValue) -> Thrown<Board> {
    let fault = |text: String| named_error(BOARD_ERROR, &text);
    let read_row = |(row, cells): (usize, JsValue)| {
        let read_cell = |(column, cell): (usize, JsValue)| {
            let tile = integer(&cell, "", 0..=u16::MAX.into()).map_err(|_| {
                fault(format!(
                    "The board's row {row}, column {column} holds {}, which is \
                     no tile: use a whole number, or 0 for a hole.",
                    describe(&cell)
                ))
            });
            tile.map(|tile| tile as u16)
        };
        let cells = items(&cells, &format!("The board's row {row}"), "tiles")?;
        (1..).zip(cells).map(read_cell).collect::<Thrown<Vec<_>>>()
    };
    let rows = (1..).zip(items(rows, "The board", "rows")?).map(read_row);
    Board::from_rows(&rows.collect::<Thrown<Vec<_>>>()?).map_err(board_error)
}

/// Makes a board's array of rows.
pub fn rows_of(board: &Board) -> Array {
    let row = |row| Array::from(&Uint16Array::from(row));
    board.rows().map(row).collect()
}

/// Packs moves for a `Uint16Array`.
pub fn pack(moves: &[Move]) -> Vec<u16> {
    moves.iter().map(|step| step.pack()).collect()
}

/// Reverses [`pack`].
pub fn unpack(codes: &[u16]) -> Vec<Move> {
    codes.iter().copied().map(Move::unpack).collect()
}

/// Seeds a generator from the platform.
pub fn seeded_rng<R: SeedableRng>() -> Thrown<R> {
    let mut seed = R::Seed::default();
    getrandom::fill(seed.as_mut()).map_err(|_| {
        named_error("Error", &"There is no source of randomness.")
    })?;
    Ok(R::from_seed(seed))
}

/// Makes a `TypeError`.
pub fn type_error(message: &str) -> JsValue {
    TypeError::new(message).into()
}

/// Makes a `RangeError`.
pub fn range_error(message: &str) -> JsValue {
    RangeError::new(message).into()
}

/// Makes an `Error` with a name of its own.
pub fn named_error(name: &str, message: &dyn Display) -> JsValue {
    let error = js_sys::Error::new(&message.to_string());
    error.set_name(name);
    error.into()
}

/// Makes an `Error` named `BoardError`, with its `line` if it has one.
pub fn board_error(error: BoardError) -> JsValue {
    let thrown = named_error(BOARD_ERROR, &error);
    if let Some(line) = error.line() {
        let _ = Reflect::set(&thrown, &"line".into(), &line.into());
    }
    thrown
}

/// Makes an `Error` named `UnsolvableError`, or a `RangeError` for a bad goal.
pub fn solve_error(error: SolveError) -> JsValue {
    match error {
        SolveError::Unsolvable(_) => named_error("UnsolvableError", &error),
        _ => range_error(&error.to_string()),
    }
}

/// Reads a short array, letting a getter's exception pass as an error.
fn items(array: &JsValue, name: &str, parts: &str) -> Thrown<Vec<JsValue>> {
    let is_list = Array::is_array(array) || js_sys::ArrayBuffer::is_view(array);
    let length = match is_list {
        true => Reflect::get(array, &"length".into())?.as_f64(),
        false => None,
    };
    let fault = match length.map(|length| length as u32) {
        Some(length @ ..=64) => {
            return (0..length).map(|at| Reflect::get_u32(array, at)).collect();
        }
        Some(length) => format!("{name} has {length} {parts}: the most is 32."),
        None => format!(
            "{name} must be an array of {parts}, not {}.",
            describe(array)
        ),
    };
    Err(named_error(BOARD_ERROR, &fault))
}

/// Names a value for a message, without running any of its code.
fn describe(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        /// Writes a primitive value as JavaScript does.
        #[wasm_bindgen(js_name = String)]
        fn text_of(value: &JsValue) -> String;
    }
    // Only the start of a long text crosses.
    let start = value.dyn_ref::<JsString>().map(|text| text.slice(0, 64));
    match start.map(String::from) {
        Some(text) => format!("the text {}", Excerpt::of(&text)),
        None if value.is_bigint() => "a BigInt".into(),
        None if value.is_object() || value.is_function() => "an object".into(),
        None => text_of(value),
    }
}
