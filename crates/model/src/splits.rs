//! Where a solve's time went.

use crate::{Mode, Record};
use rearrange::Board;

/// How a board is cut into stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SplitsBy {
    #[default]
    Rows,
    /// The first row and column, then the second of each, and so on.
    Fringe,
}

/// What a split covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment {
    /// A row or a fringe, from 0.
    Stage(SplitsBy, usize),
    /// A relay's board of some side.
    Board(usize),
}

/// A finished part of a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub segment: Segment,
    pub moves: usize,
    pub ms: u32,
}

/// Splits a game: a relay by its boards, and a marathon by its stages' sums.
pub fn splits(record: &Record, by: SplitsBy) -> Vec<Split> {
    let boards = record.boards();
    if record.rules.mode == Mode::Relay {
        let whole = |board: &Record| {
            let segment = Segment::Board(board.rules.size.rows);
            Some(Split { segment, moves: board.moves.len(), ms: board.ms? })
        };
        return boards.iter().filter_map(whole).collect();
    }
    let each: Vec<_> = boards.iter().map(|board| stages(board, by)).collect();
    sums(each.iter().map(Vec::as_slice))
}

/// Adds up the splits of several solves, part by part.
pub fn sums<'a>(solves: impl Iterator<Item = &'a [Split]>) -> Vec<Split> {
    let mut sums: Vec<Split> = Vec::new();
    for (index, split) in solves.flat_map(|splits| splits.iter().enumerate()) {
        match sums.get_mut(index) {
            Some(sum) => {
                sum.moves += split.moves;
                sum.ms = sum.ms.saturating_add(split.ms);
            }
            None => sums.push(*split),
        }
    }
    sums
}

/// Ends each stage at the first move that leaves it, and all before it, in place.
fn stages(record: &Record, by: SplitsBy) -> Vec<Split> {
    let (target, mut board) = (record.rules.target(), record.start.clone());
    let stage_of = |tile: u16| {
        let (row, column) =
            target.size().locate(target.places()[usize::from(tile) - 1]);
        if by == SplitsBy::Rows { row } else { row.min(column) }
    };
    let is_astray =
        |board: &Board, tile| board.square_of(tile) != target.square_of(tile);
    // For each stage that has tiles, how many are not in place.
    let mut astray = vec![None; target.size().rows];
    for tile in 1..=target.places().len() as u16 {
        *astray[stage_of(tile)].get_or_insert(0) +=
            usize::from(is_astray(&board, tile));
    }
    let (mut moves, mut splits, mut ms) = (record.moves.iter(), Vec::new(), 0);
    for stage in 0..astray.len() {
        let (left, began) = (moves.len(), ms);
        while astray[..=stage].iter().any(|&count| count > Some(0)) {
            let Some(made) = moves.next() else { return splits };
            let (tile, was) =
                (made.slide.tile, is_astray(&board, made.slide.tile));
            board.play(made.slide);
            let count = astray[stage_of(tile)].get_or_insert(0);
            *count = *count + usize::from(is_astray(&board, tile))
                - usize::from(was);
            ms = made.ms;
        }
        let segment = Segment::Stage(by, stage);
        splits.extend(astray[stage].map(|_| Split {
            segment,
            moves: left - moves.len(),
            ms: ms - began,
        }));
    }
    splits
}
