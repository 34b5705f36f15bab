//! Makes a board of some lines: tries each reading, the plainest first.

use super::{
    Fault, cell,
    fault::Lack,
    line::{Place, Rows, TextLine},
    padding::{MOST_PACKED, is_blank, packed_with_gap, unpadded, with_gap},
};
use crate::puzzle::{Board, BoardError, Excerpt, Size};

type Reading = Result<Board, BoardError>;

/// Reads lines as exactly one board, with or without a heading.
pub fn read(lines: &[TextLine]) -> Reading {
    let rows = rows_of(lines)?;
    let has_hole = |cell: &&str| cell::tile(cell) == Ok(0);
    let may_hide_hole = lines.iter().any(|line| line.has_hash);
    if may_hide_hole && !rows.iter().flatten().any(has_hole) {
        return Err(Fault::HashHole.error());
    }
    if let Some(size) = lines.first().and_then(|line| line.size) {
        return read_cells(vec![rows.concat()], Some(size), lines);
    }
    let plain = read_cells(rows.clone(), None, lines).or_else(|error| {
        packed_with_gap(lines)
            .and_then(|rows| fold(&rows, None).ok())
            .ok_or(error)
    });
    plain.or_else(|error| match after_heading(rows, lines) {
        Some((reading, is_likely)) if reading.is_ok() || is_likely => reading,
        _ => Err(error),
    })
}

/// Gathers the rows. Of several pairs of brackets, each is one row.
fn rows_of(lines: &[TextLine]) -> Result<Rows<'_>, BoardError> {
    let pairs = lines.iter().filter(|line| line.place == Place::Inside).count();
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let text = line.text.trim();
        let is_rule =
            text.starts_with("|-") && text.chars().all(|c| "|-".contains(c));
        let fault = match line.place {
            _ if line.fault.is_some() => line.fault.clone(),
            _ if index == 1 && is_rule => Some(Fault::RuleOrHoles.error()),
            Place::Outside if index > 0 => {
                Some(Fault::OutsideBrackets(Excerpt::of(text)).error())
            }
            _ => None,
        };
        fault.map_or(Ok(()), Err)?;
        match line.place {
            Place::Inside if pairs > 1 => {
                let cells =
                    line.rows().into_iter().flat_map(without_last_comma);
                let is_split = line.text.trim().contains('\n');
                rows.push(if is_split {
                    cells.collect()
                } else {
                    line.rows().concat()
                });
            }
            _ => rows.extend(line.rows()),
        }
    }
    Ok(rows)
}

/// Drops the empty cell that a comma at a line's end makes.
fn without_last_comma(mut row: Vec<&str>) -> Vec<&str> {
    row.pop_if(|cell| cell.is_empty());
    row
}

/// Reads what follows a first number, or a "rows columns" line.
///
/// Also says whether it looks like a heading, so that its fault is the true one.
fn after_heading(
    mut rows: Rows,
    lines: &[TextLine],
) -> Option<(Reading, bool)> {
    let first = rows.iter().position(|row| !is_blank(row))?;
    rows.drain(..first);
    let head = rows[0].iter().copied().filter(|cell| !cell.is_empty());
    let numbers = tiles(&head.collect::<Vec<_>>()).ok()?;
    let is_narrow = rows.get(1).is_some_and(|row| row.len() > numbers.len());
    // Pandas numbers the columns from 0, and may number the rows too.
    if numbers.len() > 1
        && rows.len() > 2
        && numbers.iter().copied().eq(0..numbers.len() as u16)
        && read_cells(rows[..rows.len() - 1].to_vec(), None, lines).is_err()
    {
        let mut body = rows.split_off(1);
        for (row, index) in body.iter_mut().zip(0..) {
            if row.len() > numbers.len() && cell::tile(row[0]) == Ok(index) {
                row.remove(0);
            }
        }
        return Some((read_cells(body, None, lines), false));
    }
    match (&numbers[..], rows.len()) {
        (&[side], 2..) => {
            let rows = rows.split_off(1);
            // Cut short, a square with its side would pass for a smaller board.
            let is_cut = rows.len() > 1
                && rows[0].len() == usize::from(side)
                && !rows.iter().flatten().any(|cell| cell::tile(cell) == Ok(0));
            let size = Size::new(side.into(), side.into()).ok();
            Some((read_cells(rows, size.filter(|_| is_cut), lines), is_narrow))
        }
        (&[down, across], 2..) if lines.len() > 1 || is_narrow => {
            let size = Size::new(down.into(), across.into()).ok()?;
            let is_likely = is_narrow && rows.len() - 1 == size.rows;
            let reading = read_cells(rows.split_off(1), Some(size), lines);
            Some((reading, is_likely || (is_narrow && down == across)))
        }
        ([number, rest @ ..], _) if lines.len() == 1 => {
            if *number == 0 && !rest.contains(&0) && rows.len() == 1 {
                return None;
            }
            let is_square =
                rest.len() > 1 && rest.len().isqrt().pow(2) == rest.len();
            let is_apart =
                rest.contains(number) || usize::from(*number) > rest.len();
            rows[0].remove(0);
            let is_likely = rows.len() == 1 && is_square && is_apart;
            Some((read_cells(rows, None, lines), is_likely))
        }
        _ => None,
    }
}

/// Reads rows without as much of their padding as leaves a board.
fn read_cells(rows: Rows, size: Option<Size>, lines: &[TextLine]) -> Reading {
    let read = |edges| {
        let rows = unpadded(rows.clone(), edges);
        read_words(with_gap(rows, lines), size)
    };
    read([true, true]).or_else(|error| {
        let has_padding = rows.iter().flatten().any(|cell| cell.is_empty());
        let lesser = [[true, false], [false, true], [false, false]];
        let mut readings = lesser.into_iter().filter(|_| has_padding).map(read);
        readings.find(Result::is_ok).unwrap_or(Err(error))
    })
}

/// Reads each word as a tile, or else as a row: `4-1-3`, `413`.
fn read_words(rows: Rows, size: Option<Size>) -> Reading {
    fold(&rows, size).or_else(|error| {
        let words = rows.concat();
        if rows.len() > 1 && words.len() != rows.len() {
            return Err(error);
        }
        let dashed: Rows =
            words.iter().map(|word| cell::undash(word)).collect();
        let spellings = [
            packed(&words),
            Some(dashed.clone())
                .filter(|rows| rows.iter().all(|r| r.len() > 1)),
            packed(&dashed.concat()),
        ];
        let readings = spellings.iter().flatten().map(|rows| fold(rows, size));
        let best = readings.min_by_key(Result::is_err);
        best.unwrap_or(Err(error))
    })
}

/// Unpacks words of single digits, if they could be one board's rows.
fn packed<'a>(words: &[&'a str]) -> Option<Rows<'a>> {
    let rows: Rows =
        words.iter().map(|w| cell::unpack(w)).collect::<Option<_>>()?;
    let cells = rows.concat();
    let holes = cells.iter().filter(|cell| cell::is_written_hole(cell)).count();
    // Zero-padded numbers must not pass for rows full of holes.
    let is_small =
        cells.len() <= MOST_PACKED && (holes < 2 || words.len() == 1);
    (is_small && cells.len() >= 4).then_some(rows)
}

/// Makes a board of rows of cells, or of one row or column that lists them.
fn fold(rows: &Rows, size: Option<Size>) -> Reading {
    let rows = rows.iter().map(|row| tiles(row));
    let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
    let list = rows.concat();
    if list.is_empty() {
        return Err(Fault::Empty.error());
    }
    if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        let Size { columns, .. } = list_size(&list, size)?;
        rows = list.chunks(columns).map(Vec::from).collect();
    }
    if !list.contains(&0) {
        let cells = rows.iter_mut().flatten();
        cells
            .filter(|tile| usize::from(**tile) == list.len())
            .take(1)
            .for_each(|tile| *tile = 0);
    }
    let board = Board::from_rows(&rows).map_err(|error| {
        let half = |row: &Vec<u16>| row[..row.len() / 2].to_vec();
        let left: Vec<_> = rows.iter().map(half).collect();
        let is_pair = Board::from_rows(&left).is_ok()
            && list.iter().filter(|&&tile| tile == 1).count() == 2;
        if is_pair { Fault::SideBySide.error() } else { error }
    })?;
    match size.filter(|&size| size != board.size()) {
        Some(stated) => {
            Err(Fault::OtherSize { stated, found: board.size() }.error())
        }
        None => Ok(board),
    }
}

/// Gives the size that a flat list fills: the stated one, or a square.
fn list_size(list: &[u16], stated: Option<Size>) -> Result<Size, BoardError> {
    let (count, side) = (list.len(), list.len().isqrt());
    let lacks = match stated {
        Some(size) if size.squares() == count => return Ok(size),
        Some(size) => {
            return Err(Fault::WrongCount { size, found: count }.error());
        }
        None if side > 1 && side * side == count => {
            return Size::new(side, side);
        }
        None if list.iter().any(|&tile| usize::from(tile) > count) => {
            Lack::Spaces
        }
        None if list.contains(&0) => Lack::RowMarks,
        None => Lack::Hole,
    };
    Err(Fault::NotSquare { count, lacks }.error())
}

/// Reads each cell of a row.
fn tiles(cells: &[&str]) -> Result<Vec<u16>, BoardError> {
    cells.iter().map(|cell| cell::tile(cell)).collect()
}

/// Says whether some bare cells are a board, and more than a short row.
pub fn is_board(text: &str) -> bool {
    let line = TextLine { text: text.into(), ..TextLine::default() };
    read(&[line])
        .is_ok_and(|board| board.cells().len() > 4 || text.contains('/'))
}
