//! Settles on a table's separator, header and board columns, from its first rows.
//!
//! Each row votes for the places where it has a board. One place must win
//! clearly, or be named by the header or by the user. Nothing is guessed.

use super::{
    TableError,
    place::{Place, is_complete},
    rows::{Cells, RowReader},
};
use crate::puzzle::{
    BoardReader, Excerpt,
    text::{names_goal, tile},
};
use std::{cmp::Reverse, collections::BTreeMap};

const DELIMITERS: [u8; 5] = *b",;\t| ";
/// The header is looked for, and the votes are taken, in so many rows.
const SAMPLE_ROWS: usize = 200;
/// Of several columns of boards, the one with such a name holds the start.
const BOARD_NAMES: [&str; 6] =
    ["board", "start", "initial", "puzzle", "state", "position"];

/// What the caller knows of a table.
#[derive(Default)]
pub struct Request {
    /// The name of a column that it must have. Only a table will then do.
    pub needed: Option<String>,
    /// The user's choice of the board's column: a name, `2` or `2-10`.
    pub column: Option<String>,
}

/// How a table is laid out.
pub struct Layout {
    pub delimiter: u8,
    /// A name for each column, which is empty if there is no header.
    pub header: Vec<String>,
    /// 0 if there is no header.
    pub header_line: usize,
    pub board: Place,
    pub goal: Option<usize>,
    pub needed: Option<usize>,
}

/// The first rows that have anything in them, as one separator cuts them.
struct Sample {
    delimiter: u8,
    rows: Vec<Cells>,
    /// The places where each row has a board.
    places: Vec<Vec<Place>>,
}

impl Layout {
    /// Finds the layout, or none for plain board text.
    pub fn find(
        start: &str,
        is_whole: bool,
        request: &Request,
    ) -> Result<Option<Self>, TableError> {
        let delimiters = DELIMITERS.into_iter().filter(|&delimiter| {
            delimiter == b',' || start.contains(char::from(delimiter))
        });
        let samples = delimiters.map(|d| Sample::take(start, is_whole, d));
        let mut layouts = Vec::new();
        for sample in samples {
            layouts.extend(sample.layout(request).transpose());
        }
        // The separator that makes the most columns is the true one.
        let width = |layout: &Result<Self, _>| match layout {
            Ok(layout) if layout.delimiter == b' ' => 0,
            Ok(layout) => 2 * layout.header.len(),
            Err(_) => 3,
        };
        let best = layouts.into_iter().min_by_key(|l| Reverse(width(l)));
        match (best.transpose()?, request) {
            (None, Request { column: Some(name), .. }) => {
                Err(TableError::NoColumn(Excerpt::of(name)))
            }
            (None, Request { needed: Some(name), .. }) => {
                Err(TableError::NoHeader(name.clone()))
            }
            // Spaces part the cells of plain text too, and its rules come first.
            (Some(layout), Request { column: None, needed: None })
                if layout.delimiter == b' ' && is_plain(start, is_whole) =>
            {
                Ok(None)
            }
            (layout, _) => Ok(layout),
        }
    }
}

impl Sample {
    /// Cuts the start of a text with one separator.
    fn take(start: &str, is_whole: bool, delimiter: u8) -> Self {
        let mut reader = RowReader::new(delimiter);
        reader.push(start);
        if is_whole {
            reader.end();
        }
        let rows = reader.flatten().filter(|row| filled(&row.cells) > 0);
        let rows: Vec<_> = rows.take(SAMPLE_ROWS).collect();
        let mut places: Vec<_> =
            rows.iter().map(|row| Place::all_in(&row.cells)).collect();
        if delimiter == b' ' {
            places
                .iter_mut()
                .for_each(|all| all.retain(|place| place.count > 1));
        }
        Self { delimiter, rows, places }
    }

    /// Finds the layout, if this separator makes a table of the text.
    fn layout(&self, request: &Request) -> Result<Option<Layout>, TableError> {
        let header_row = match &request.needed {
            Some(name) if self.delimiter != b' ' => match self.row_naming(name)
            {
                None => return Ok(None),
                found => found,
            },
            Some(_) => return Ok(None),
            None => self.header_row(),
        };
        let names = header_row.map_or(&[][..], |at| &self.rows[at].cells);
        let body = header_row.map_or(0, |at| at + 1);
        let needed = request.needed.as_deref().map(|n| only(names, n));
        let needed = needed.transpose()?.flatten();
        let goal = names.iter().position(|name| names_goal(name));
        let board = match (&request.column, only(names, "board")?) {
            (Some(choice), _) => chosen(choice, names),
            (_, Some(first))
                if needed.is_some() || self.has_board_in(first) =>
            {
                Some(Place { first, count: 1 })
            }
            _ => self.elect(body, names, &[needed, goal])?,
        };
        let widths = self.rows[body..].iter().zip(&self.places[body..]);
        let widths = widths.filter(|(_, places)| !places.is_empty());
        let width = match header_row {
            Some(_) => names.len(),
            None => widths.map(|(row, _)| row.cells.len()).max().unwrap_or(0),
        };
        let Some(board) = board.filter(|board| board.columns().end <= width)
        else {
            return Ok(None);
        };
        let is_asked = request.needed.is_some() || request.column.is_some();
        if !is_asked && !self.is_table(board, header_row) {
            return Ok(None);
        }
        let mut header = names.to_vec();
        header.resize(width, String::new());
        Ok(Some(Layout {
            delimiter: self.delimiter,
            header,
            header_line: header_row.map_or(0, |at| self.rows[at].line),
            board,
            goal: goal.filter(|&at| {
                !board.columns().contains(&at) && self.has_goals_in(at, body)
            }),
            needed,
        }))
    }

    /// Finds the first row that has a cell with some name, beside others.
    fn row_naming(&self, name: &str) -> Option<usize> {
        self.rows.iter().position(|row| {
            filled(&row.cells) > 1
                && row.cells.iter().any(|c| is_named(c, name))
        })
    }

    /// Finds the header: of the rows of names above the boards, the fullest.
    /// A row that numbers the squares from 0 or 1, and names the rest, is one.
    fn header_row(&self) -> Option<usize> {
        let first = self.places.iter().position(|places| !places.is_empty())?;
        let (cells, place) = (&self.rows[first].cells, self.places[first][0]);
        let numbers =
            cells[place.columns()].iter().map(|c| c.trim().parse().ok());
        let counts_from = |low| {
            let series = (low..low + place.count).map(Some);
            numbers.clone().eq(series.clone())
                || numbers.clone().rev().eq(series)
        };
        let others = cells
            .iter()
            .enumerate()
            .filter(|(at, _)| !place.columns().contains(at));
        let is_numbered = (counts_from(0) || counts_from(1))
            && cells.len() > place.count
            && others.clone().all(|(_, cell)| is_name(cell))
            && self.rows.get(first + 1).is_some_and(|next| {
                others.clone().any(|(at, _)| {
                    next.cells.get(at).is_some_and(|c| !is_name(c))
                })
            });
        if is_numbered {
            return Some(first);
        }
        let fits = |names: &[String], cells: &[String], place: Place| {
            let is_whole = filled(names) > 1 || is_named(&names[0], "board");
            is_whole
                && names.len() >= place.columns().end
                && (self.delimiter != b' ' || names.len() == cells.len())
                && names.iter().all(|name| {
                    is_name(name) || place.count == 1 && !name.contains(' ')
                })
                && names[place.columns()].iter().all(|name| is_name(name))
        };
        let is_header = |&at: &usize| {
            let mut rows = self.rows.iter().zip(&self.places);
            rows.any(|(row, places)| {
                places
                    .iter()
                    .any(|&place| fits(&self.rows[at].cells, &row.cells, place))
            })
        };
        (0..first)
            .filter(is_header)
            .min_by_key(|&at| Reverse(filled(&self.rows[at].cells)))
    }

    /// Counts the votes of the rows from `body` on, and gives the clear winner.
    fn elect(
        &self,
        body: usize,
        names: &[String],
        others: &[Option<usize>],
    ) -> Result<Option<Place>, TableError> {
        let mut votes = BTreeMap::new();
        for &place in self.places[body..].iter().flatten() {
            let is_taken =
                others.iter().flatten().any(|at| place.columns().contains(at));
            if !is_taken
                && (names.is_empty() || place.columns().end <= names.len())
            {
                *votes.entry(place).or_insert(0) += 1;
            }
        }
        let Some((&best, &most)) =
            votes.iter().min_by_key(|(_, votes)| Reverse(**votes))
        else {
            return Ok(None);
        };
        let is_rival = |&(&place, &count): &(&Place, &usize)| {
            count == most || 2 * count > most && !place.overlaps(best)
        };
        let rivals: Vec<_> =
            votes.iter().filter(is_rival).map(|(&place, _)| place).collect();
        let is_named_so = |place: &&Place| {
            names.get(place.columns()).is_some_and(is_board_header)
        };
        match (
            &rivals[..],
            &Vec::from_iter(rivals.iter().filter(is_named_so))[..],
        ) {
            (&[place], _) | (_, &[&place]) => Ok(Some(place)),
            // Without a header, the reader of plain text names the fault.
            _ if names.is_empty() && best.count > 1 => Ok(None),
            _ => Err(TableError::Unclear(
                rivals[0].to_string(),
                rivals[1].to_string(),
            )),
        }
    }

    /// Says whether the text is a table, though nobody has said so: most rows
    /// have their board in one place, and there is more to it than the boards.
    fn is_table(&self, board: Place, header_row: Option<usize>) -> bool {
        let body = header_row.map_or(0, |at| at + 1);
        let rows = self.rows[body..].iter().zip(&self.places[body..]);
        let (good, bad): (Vec<_>, Vec<_>) =
            rows.partition(|(_, places)| places.contains(&board));
        let good: Vec<_> =
            good.into_iter().map(|(row, _)| &row.cells).collect();
        let bad: Vec<_> =
            bad.into_iter().map(|(row, places)| (&row.cells, places)).collect();
        if good.is_empty()
            || bad.iter().any(|(cells, _)| names_goal(&cells.concat()))
        {
            return false;
        }
        if header_row.is_some_and(|at| filled(&self.rows[at].cells) > 1) {
            return true;
        }
        let is_all_tiles = |cells: &&Vec<String>| {
            let tiles = cells
                .iter()
                .filter(|c| !c.is_empty())
                .map(|c| tile(c.trim()).ok());
            tiles
                .collect::<Option<Vec<_>>>()
                .is_some_and(|tiles| is_complete(&tiles))
        };
        let has_others = |cells: &&Vec<String>| {
            filled(&cells[..board.first])
                + filled(&cells[board.columns().end..])
                > 0
        };
        // One row with many other numbers is more likely a larger board, mistyped.
        let is_sure = good.len() > 1 || good[0].len() <= board.count + 2;
        let misfits = bad
            .iter()
            .filter(|(cells, _)| filled(cells) > 1 || header_row.is_some());
        good.len() > misfits.count()
            && bad.iter().all(|(_, places)| places.is_empty())
            && (header_row.is_some()
                || is_sure
                    && good.iter().any(has_others)
                    && !good.iter().all(is_all_tiles))
    }

    /// Says whether any row has a board in one cell of a column.
    fn has_board_in(&self, first: usize) -> bool {
        self.places
            .iter()
            .flatten()
            .any(|&place| place == Place { first, count: 1 })
    }

    /// Says whether a column that is named as the goal's holds goals. Under a
    /// name such as "Final" or "End", it may as well hold grades or times.
    fn has_goals_in(&self, at: usize, body: usize) -> bool {
        let cells =
            |row: usize| self.rows.get(row).and_then(|row| row.cells.get(at));
        let mut values = (body..self.rows.len()).filter_map(cells);
        cells(body - 1).is_some_and(|name| is_named(name, "goal"))
            || self.has_board_in(at)
            || values.any(|cell| crate::Goal::named(cell.trim()).is_some())
    }
}

/// Says whether the start of a text reads as plain boards, without a fault.
fn is_plain(start: &str, is_whole: bool) -> bool {
    let mut reader = BoardReader::default();
    reader.push(start);
    if is_whole {
        reader.end();
    }
    let mut found = reader.take(SAMPLE_ROWS).peekable();
    found.peek().is_some() && found.all(|found| found.board.is_ok())
}

/// Reads the user's choice of columns: a name, a number or a range, from 1.
fn chosen(choice: &str, names: &[String]) -> Option<Place> {
    let named =
        |name: &str| names.iter().position(|cell| is_named(cell, name.trim()));
    let number = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    let column = |text| number(text).or_else(|| named(text));
    let (first, last) = match column(choice) {
        Some(at) => (at, at),
        None => choice
            .split_once('-')
            .and_then(|(a, b)| column(a).zip(column(b)))?,
    };
    let count = last.checked_sub(first)?.checked_add(1)?;
    (count.isqrt().pow(2) == count).then_some(Place { first, count })
}

/// Finds the one column with a name.
fn only(names: &[String], name: &str) -> Result<Option<usize>, TableError> {
    let mut found = (0..names.len()).filter(|&at| is_named(&names[at], name));
    match (found.next(), found.next()) {
        (at, None) => Ok(at),
        _ => Err(TableError::Twice(name.into())),
    }
}

/// Says whether some names are a board's: `start`, `a` to `i`, or `t0` to `t8`.
fn is_board_header(names: &[String]) -> bool {
    match names {
        [name] => BOARD_NAMES
            .iter()
            .any(|known| name.trim().to_lowercase().starts_with(known)),
        _ => names.iter().map(|name| name.trim()).all(|name| {
            name.len() == 1 || name.ends_with(|c: char| c.is_ascii_digit())
        }),
    }
}

/// Says whether a cell is a name, in either case.
fn is_named(cell: &str, name: &str) -> bool {
    cell.trim().to_lowercase() == name.to_lowercase()
}

/// Says whether a cell could head a column: it is empty, or starts as a word.
fn is_name(cell: &str) -> bool {
    cell.trim().chars().next().is_none_or(|c| c.is_alphabetic() || c == '_')
}

/// Counts the cells that are not empty.
fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}
