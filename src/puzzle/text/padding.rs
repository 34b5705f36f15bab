//! The empty places in rows of cells: padding around them, and a gap among them.

use super::{
    cell,
    line::{Rows, TextLine},
};
use crate::puzzle::Size;

/// Single digits and a hole fill so many squares.
pub const MOST_PACKED: usize = 10;

/// Drops empty rows and columns: all of them if the text writes a hole out,
/// or else those at the edges that are asked for.
pub fn unpadded(mut rows: Rows, [down, across]: [bool; 2]) -> Rows {
    let has_hole = |skip: &str| {
        rows.iter().flatten().any(|&c| c != skip && cell::is_written_hole(c))
    };
    let (is_written, may_be_dashed) = (has_hole(""), has_hole("-"));
    let mut columns = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
    // Beside another mark for the hole, `4 - 1 - 3` has dashes between tiles.
    let is_dashed = may_be_dashed
        && columns.len() > 4
        && rows
            .iter()
            .all(|row| row.iter().skip(1).step_by(2).all(|&c| c == "-"));
    for row in &rows {
        for (is_used, &cell) in columns.iter_mut().zip(row) {
            *is_used |= !(cell.is_empty() || (is_dashed && cell == "-"));
        }
    }
    // So too `* * *` is a rule, if the hole is marked some other way.
    let is_rule = |row: &Vec<&str>| {
        let is_mark = |&mark: &&str| {
            cell::is_written_hole(mark)
                && !mark.contains(|c: char| c.is_ascii_alphanumeric())
        };
        row.first()
            .filter(|mark| is_mark(mark) && row.len() > 1)
            .is_some_and(|mark| row.iter().all(|c| c == mark) && has_hole(mark))
    };
    let used_rows =
        rows.iter().map(|row| !is_blank(row) && !is_rule(row)).collect();
    let kept = |mut used: Vec<bool>, is_asked: bool| {
        let first = used.iter().position(|&is_used| is_used);
        let last = used.iter().rposition(|&is_used| is_used);
        match first.zip(last).filter(|_| !is_written) {
            Some((first, last)) if is_asked => used[first..=last].fill(true),
            Some(_) => used.fill(true),
            None => {}
        }
        used
    };
    let mut keeps_row = kept(used_rows, down).into_iter();
    rows.retain(|_| keeps_row.next() == Some(true));
    let columns = kept(columns, across);
    for row in &mut rows {
        let mut keeps = columns.iter();
        row.retain(|_| keeps.next() == Some(&true));
    }
    rows
}

/// Writes in the hole that one short row of aligned columns leaves as a gap.
pub fn with_gap<'a>(mut rows: Rows<'a>, lines: &[TextLine]) -> Rows<'a> {
    let cells = || rows.iter().flatten();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if cells().count() + 1 != width * rows.len()
        || !Size::SIDES.contains(&rows.len())
        || cells().any(|cell| cell::tile(cell) == Ok(0))
    {
        return rows;
    }
    let short = rows.iter().position(|row| row.len() < width).unwrap_or(0);
    let gap = [0, 1].into_iter().find_map(|side| {
        let edge =
            |cell: &&str| Some(lines.iter().find_map(|l| l.edges(cell))?[side]);
        let edges = |row: &Vec<&str>| row.iter().map(edge).collect::<Vec<_>>();
        let columns = edges(&rows[usize::from(short == 0)]);
        let is_aligned = cells().all(|cell| columns.contains(&edge(cell)));
        let own = edges(&rows[short]);
        columns.iter().position(|at| is_aligned && !own.contains(at))
    });
    if let Some(gap) = gap.filter(|&gap| gap <= rows[short].len()) {
        rows[short].insert(gap, "0");
    }
    rows
}

/// Cuts lines of single digits at every column, if just one place is a gap.
pub fn packed_with_gap(lines: &[TextLine]) -> Option<Rows<'_>> {
    let texts = || lines.iter().map(|line| line.text.trim_end());
    let indent =
        texts().map(|text| text.len() - text.trim_start().len()).min()?;
    let end = texts().map(str::len).max()?;
    if lines.len() < 2 || lines.len() * (end - indent) > MOST_PACKED {
        return None;
    }
    let row = |text| {
        (indent..end).map(move |at| str::get(text, at..=at).unwrap_or(" "))
    };
    let cells = || texts().flat_map(row);
    let mut others = cells().filter(|cell| !("1"..="9").contains(cell));
    let filled = |cell| if cell == " " { "0" } else { cell };
    (others.next() == Some(" ") && others.next().is_none())
        .then(|| texts().map(|text| row(text).map(filled).collect()).collect())
}

/// Says whether a row has only empty cells.
pub fn is_blank(row: &[&str]) -> bool {
    row.iter().all(|cell| cell.is_empty())
}
