//! Reads the rows of board text: cuts them into cells, and cells into tiles.

use super::{
    Board, BoardError, Size,
    error::{Cause, Excerpt, Lack},
};

/// The ways to write a hole other than 0 or an empty cell.
const HOLE_MARKS: [char; 6] = ['_', '.', '-', '*', 'x', 'X'];

/// Reads rows of text, one of which may be a flat list or a side's length.
pub(super) fn read_rows(rows: &[&str]) -> Result<Board, BoardError> {
    let mut rows: Vec<_> = rows.iter().map(|row| cells(row)).collect();
    drop_padding(&mut rows);
    if let [row] = &mut rows[..]
        && let [word] = row[..]
        && word.len() == 9
        && word.chars().all(|c| c.is_ascii_digit() || HOLE_MARKS.contains(&c))
    {
        *row = (0..9).map(|index| &word[index..=index]).collect();
    }
    let rows = rows.iter().map(|row| tiles(row));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    match &rows[..] {
        [] => Err(Cause::Empty.error()),
        [list] => square_board(list),
        _ if rows.iter().all(|row| row.len() == 1) => {
            square_board(&rows.concat())
        }
        [first, rest @ ..] if first.len() == 1 && is_side(first[0], rest) => {
            square_board(&rest.concat())
        }
        _ => Board::from_rows(&rows),
    }
}

/// Reads a flat list that must fill a given size.
pub(super) fn read_list(list: &str, size: Size) -> Result<Board, BoardError> {
    let list = tiles(&cells(list))?;
    let found = list.len();
    if found != size.squares() {
        return Err(Cause::WrongCount { size, found }.error());
    }
    Board::from_rows(&list.chunks(size.columns).collect::<Vec<_>>())
}

/// Says whether some text holds more than one cell.
pub(super) fn has_several_cells(text: &str) -> bool {
    cells(text).len() > 1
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

/// Drops empty rows and columns from text that writes its holes out.
fn drop_padding(rows: &mut Vec<Vec<&str>>) {
    let is_blank = |row: &Vec<&str>| row.iter().all(|cell| cell.is_empty());
    let writes_hole = |cell: &&str| !cell.is_empty() && tile(cell) == Ok(0);
    if !rows.iter().flatten().any(writes_hole) && !rows.iter().all(is_blank) {
        return;
    }
    rows.retain(|row| !is_blank(row));
    let mut used = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows.iter() {
        for (used, cell) in used.iter_mut().zip(row) {
            *used |= !cell.is_empty();
        }
    }
    for row in rows {
        let mut used = used.iter();
        row.retain(|_| used.next() == Some(&true));
    }
}

/// Reads each cell of a row.
fn tiles(cells: &[&str]) -> Result<Vec<u16>, BoardError> {
    cells.iter().map(|cell| tile(cell)).collect()
}

/// Reads one cell as a tile's number, or 0 for a hole.
fn tile(cell: &str) -> Result<u16, BoardError> {
    // A doubled mark lines up with two-digit tiles.
    let is_mark = |mark| cell.len() <= 2 && cell.chars().all(|c| c == mark);
    if HOLE_MARKS.into_iter().any(is_mark) {
        return Ok(0);
    }
    if !cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Cause::NotANumber(Excerpt::of(cell)).error());
    }
    cell.parse().map_err(|_| Cause::HugeNumber(Excerpt::of(cell)).error())
}

/// Says whether a lone first number is the side of the square that follows.
fn is_side(side: u16, rest: &[Vec<u16>]) -> bool {
    let side = usize::from(side);
    match rest {
        [list] => list.len() == side * side,
        _ => rest.len() == side && rest.iter().all(|row| row.len() == side),
    }
}

/// Folds a flat list into a square board.
fn square_board(list: &[u16]) -> Result<Board, BoardError> {
    let (count, side) = (list.len(), list.len().isqrt());
    if side < 2 || side * side != count {
        let lacks = if list.iter().any(|&tile| usize::from(tile) > count) {
            Lack::Spaces
        } else if list.contains(&0) {
            Lack::RowMarks
        } else {
            Lack::Hole
        };
        return Err(Cause::NotSquare { count, lacks }.error());
    }
    Board::from_rows(&list.chunks(side).collect::<Vec<_>>())
}
