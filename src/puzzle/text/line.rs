//! The tokenizer's unit: a line of text, or what one pair of brackets holds.

use super::cell;
use crate::puzzle::{BoardError, Size};

/// Cells, row by row.
pub type Rows<'a> = Vec<Vec<&'a str>>;

/// Some cells, without the label, comment or code around them.
#[derive(Default)]
pub struct TextLine {
    /// Where it starts in the text, from 1.
    pub number: usize,
    /// With its columns as they were, so that a gap can be seen.
    pub text: String,
    pub place: Place,
    pub break_before: Break,
    /// What a label such as `4x2:` states.
    pub size: Option<Size>,
    /// Whether a `#` stood among its numbers, where it may be meant as a hole.
    pub has_hash: bool,
    /// Whether a label such as `Goal:` stands in it or just before it.
    pub is_goal: bool,
    pub fault: Option<BoardError>,
}

/// Where a line stands among brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Bare,
    Inside,
    Outside,
}

/// What separates a line from the one before. Of several, the greatest counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    None,
    /// A blank or ruled line, a label, or an outer bracket.
    Space,
    Title,
}

impl TextLine {
    /// Cuts the line into rows of cells: at `/` and line ends, or else at `;`.
    pub fn rows(&self) -> Rows<'_> {
        let is_row = |row: &&str| !row.trim_matches(' ').is_empty();
        let rows: Vec<_> =
            self.text.split(['/', '\n']).filter(is_row).collect();
        match rows[..] {
            // Without a second separator, the semicolons part a flat list.
            [row]
                if row.contains(';')
                    && row.split(';').any(|r| cells(r.trim()).len() > 1) =>
            {
                let rows = row.split(';').filter(|r| !r.trim().is_empty());
                rows.map(cells).collect()
            }
            _ => rows.into_iter().map(cells).collect(),
        }
    }

    /// Gives the columns of text where one of this line's cells starts and ends.
    pub fn edges(&self, cell: &str) -> Option<[usize; 2]> {
        let start =
            cell.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        (start < self.text.len()).then_some([start, start + cell.len()])
    }

    /// Lists the numbers that could be tiles.
    pub fn tiles(&self) -> Vec<u16> {
        let cells = self.rows().into_iter().flatten().flat_map(cell::undash);
        cells.filter_map(|c| cell::tile(c).ok().filter(|&t| t > 0)).collect()
    }

    /// Counts the cells that are not empty.
    pub fn width(&self) -> usize {
        self.rows().iter().flatten().filter(|cell| !cell.is_empty()).count()
    }
}

/// Cuts a row into cells. An empty one is a spreadsheet's hole, or padding.
fn cells(row: &str) -> Vec<&str> {
    let framed = row.trim().strip_prefix('|').and_then(|r| r.strip_suffix('|'));
    let row = framed.unwrap_or(row);
    // Beside a visible separator, a tab is only spacing.
    let visible = row.contains([',', ';', '|']);
    let parts = |c| matches!(c, ',' | ';' | '|') || (c == '\t' && !visible);
    let cells: Vec<_> = row.split(parts).map(str::trim).collect();
    if cells.iter().any(|cell| cell.contains(char::is_whitespace)) {
        return cells.into_iter().flat_map(str::split_whitespace).collect();
    }
    cells
}
