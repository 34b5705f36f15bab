//! The exports of the reader's worker. Options and readings cross as JSON.

use rearrange_boundary::{Thrown, named_error, range_error, type_error};
use rearrange_scan::{Kind, Options, Raster, ScanError};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// Reads the board in an image.
#[wasm_bindgen]
pub fn scan(
    width: usize,
    height: usize,
    rgba: &[u8],
    options: &str,
) -> Thrown<String> {
    let reading =
        rearrange_scan::scan(width, height, rgba, &read_options(options)?)
            .map_err(thrown)?;
    let size = reading.board.size();
    let round = |at: f32| (f64::from(at) * 10.0).round() / 10.0;
    let json = json!({
        "board": reading.board.to_string(),
        "goal": reading.goal.to_string(),
        "kind": if reading.kind == Kind::Numbers { "numbers" } else { "picture" },
        "corners": reading.corners.map(|corner| corner.map(round)),
        "doubtful": Vec::from_iter(reading.doubtful.iter().map(|&square| size.locate(square))),
        "mix_ups": reading.mix_ups,
        "twins": reading.twins,
    });
    Ok(json.to_string())
}

/// An upright picture of a board.
#[wasm_bindgen]
pub struct Drawn(Raster);

/// Draws the board that has the options' corners, rows and columns.
#[wasm_bindgen]
pub fn straighten(
    width: usize,
    height: usize,
    rgba: &[u8],
    options: &str,
) -> Thrown<Drawn> {
    rearrange_scan::straighten(width, height, rgba, &read_options(options)?)
        .map(Drawn)
        .map_err(thrown)
}

#[wasm_bindgen]
impl Drawn {
    /// Gives the width.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// Gives the height.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> usize {
        self.0.height
    }

    /// Gives the pixels.
    pub fn rgba(&self) -> Vec<u8> {
        let colours = self
            .0
            .pixels
            .iter()
            .flat_map(|colour| colour.extend(255.0).to_array());
        colours.map(|channel| (channel + 0.5) as u8).collect()
    }
}

/// Reads the options, or names the one at fault.
fn read_options(json: &str) -> Thrown<Options> {
    let options: Value = serde_json::from_str(json).unwrap_or_default();
    let side = |name| {
        let rule = format!("options.{name} must be a whole number from 3 to 6");
        match &options[name] {
            Value::Null => Ok(None),
            Value::Number(side) => match side.as_u64() {
                Some(side @ 3..=6) => Ok(Some(side as usize)),
                _ => Err(range_error(&rule)),
            },
            _ => Err(type_error(&rule)),
        }
    };
    let corners = serde_json::from_value(options["corners"].clone());
    Ok(Options {
        corners: corners
            .map_err(|_| type_error("options.corners must be four [x, y]"))?,
        rows: side("rows")?,
        columns: side("columns")?,
        kind: match &options["kind"] {
            Value::Null => None,
            kind if kind == "numbers" => Some(Kind::Numbers),
            kind if kind == "picture" => Some(Kind::Picture),
            _ => {
                return Err(range_error(
                    r#"options.kind must be "numbers" or "picture""#,
                ));
            }
        },
    })
}

/// Makes a `BoardError` for an image with no board, and else a `RangeError`.
fn thrown(error: ScanError) -> JsValue {
    match error {
        ScanError::NoBoard => named_error("BoardError", &error),
        _ => range_error(&error.to_string()),
    }
}
