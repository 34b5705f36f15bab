//! Tables of boards, whose text comes in pieces.

use crate::text::packed;
use js_sys::Array;
use rearrange::internal::{Request, RowKind, TableReader, TableRow};
use rearrange_boundary::{Thrown, range_error};
use wasm_bindgen::prelude::*;

/// Reads a table's rows.
#[wasm_bindgen]
pub struct Table(TableReader);

#[wasm_bindgen]
impl Table {
    /// Finds the columns from the start of a text, or nothing if it is no table.
    pub fn open(
        start: &str,
        is_whole: bool,
        needed: Option<String>,
        column: Option<String>,
    ) -> Thrown<Option<Table>> {
        let table =
            TableReader::open(start, is_whole, &Request { needed, column });
        Ok(table.map_err(|error| range_error(&error.to_string()))?.map(Self))
    }

    /// Takes more text, or none at its end.
    pub fn push(&mut self, text: Option<String>) {
        match text {
            Some(text) => self.0.push(&text),
            None => self.0.end(),
        }
    }

    /// Gives the next row that has ended: its line, its cells, its kind, and
    /// for a board either that, packed, or its fault.
    #[wasm_bindgen(
        unchecked_return_type = r#"[number, string[], "filler" | "header" | "title" | "board" | "goal", Uint16Array | string] | undefined"#
    )]
    pub fn take(&mut self) -> Thrown<Option<Array>> {
        let row = self.0.next().transpose();
        let row = row.map_err(|error| range_error(&error.to_string()))?;
        Ok(row.map(|TableRow { line, cells, kind }| {
            let (kind, board) = match kind {
                RowKind::Filler => ("filler", "".into()),
                RowKind::Header => ("header", "".into()),
                RowKind::Title => ("title", "".into()),
                RowKind::Board(Ok(board)) => ("board", packed(&board)),
                RowKind::Board(Err(fault)) => ("board", fault.into()),
                RowKind::Goal(board) => ("goal", packed(&board)),
            };
            let cells: Array = cells.iter().map(JsValue::from).collect();
            Array::of4(&line.into(), &cells, &kind.into(), &board)
        }))
    }

    /// Gives the character between cells.
    pub fn delimiter(&self) -> char {
        self.0.delimiter()
    }

    /// Gives each column's name.
    pub fn header(&self) -> Vec<String> {
        self.0.header().into()
    }

    /// Lists the columns that hold the board.
    pub fn board_columns(&self) -> Vec<usize> {
        self.0.board_columns().collect()
    }

    /// Gives the column of each row's own goal.
    pub fn goal_column(&self) -> Option<usize> {
        self.0.goal_column()
    }

    /// Gives the column that was needed.
    pub fn needed_column(&self) -> Option<usize> {
        self.0.needed_column()
    }
}
