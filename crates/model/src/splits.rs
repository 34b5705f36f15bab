//! Where a solve's time went.

use crate::{Mode, Record, grids::Area};
use rearrange::{Board, Size};
use std::{fmt, str::FromStr};

/// How a board is cut into stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SplitsBy {
    #[default]
    Rows,
    /// The first row and column, then the second of each, and so on.
    Fringe,
    /// Each sorting into halves, and each last part.
    Grids,
}

/// What a split covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment {
    /// A row, a fringe or a last part of the grids, from 0.
    Stage(SplitsBy, usize),
    /// The sorting of a part of some size into its halves.
    Sort(Size),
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

/// Ends each stage at the first move that leaves it, and all before it, done.
fn stages(record: &Record, by: SplitsBy) -> Vec<Split> {
    let (target, mut board) = (record.rules.target(), record.start.clone());
    let (segments, duties) = plan(&target, by);
    let is_astray = |board: &Board, tile: usize, area: Area| {
        usize::from(!area.contains(board.size().locate(board.places()[tile])))
    };
    // For each stage that has tiles, how many are not where it wants them.
    let mut astray = vec![None; segments.len()];
    for (tile, duties) in duties.iter().enumerate() {
        for &(stage, area) in duties {
            *astray[stage].get_or_insert(0) += is_astray(&board, tile, area);
        }
    }
    let (mut moves, mut splits, mut ms) = (record.moves.iter(), Vec::new(), 0);
    for (stage, segment) in segments.into_iter().enumerate() {
        let (left, began) = (moves.len(), ms);
        while astray[..=stage].iter().any(|&count| count > Some(0)) {
            let Some(made) = moves.next() else { return splits };
            let tile = usize::from(made.slide.tile) - 1;
            for &(stage, area) in &duties[tile] {
                *astray[stage].get_or_insert(0) -=
                    is_astray(&board, tile, area);
            }
            board.play(made.slide);
            for &(stage, area) in &duties[tile] {
                *astray[stage].get_or_insert(0) +=
                    is_astray(&board, tile, area);
            }
            ms = made.ms;
        }
        splits.extend(astray[stage].map(|_| Split {
            segment,
            moves: left - moves.len(),
            ms: ms - began,
        }));
    }
    splits
}

/// For each tile, the stages that it takes part in, with where each wants it.
type Duties = Vec<Vec<(usize, Area)>>;

/// Lists the stages of a goal in order, and what they ask of each tile.
fn plan(target: &Board, by: SplitsBy) -> (Vec<Segment>, Duties) {
    let size = target.size();
    let homes = target.places().iter().map(|&at| size.locate(at));
    if by != SplitsBy::Grids {
        let duty = |home @ (row, column): (usize, usize)| {
            let stage =
                if by == SplitsBy::Rows { row } else { row.min(column) };
            vec![(stage, Area::square(home))]
        };
        return (
            (0..size.rows).map(|at| Segment::Stage(by, at)).collect(),
            homes.map(duty).collect(),
        );
    }
    let (areas, mut grids) = (Area::whole(size).in_order(), 0..);
    let segment = |area: &Area| match area.halves() {
        Some(_) => Segment::Sort(area.size),
        None => Segment::Stage(by, grids.next().unwrap_or(0)),
    };
    let duties = |home| {
        let own =
            areas.iter().enumerate().filter(|(_, area)| area.contains(home));
        let half = |area: &Area| {
            area.halves()?.into_iter().find(|half| half.contains(home))
        };
        own.map(|(stage, area)| {
            (stage, half(area).unwrap_or(Area::square(home)))
        })
        .collect()
    };
    (areas.iter().map(segment).collect(), homes.map(duties).collect())
}

impl fmt::Display for SplitsBy {
    /// Writes the name that the page and stored data use.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["rows", "fringe", "grids"][*self as usize])
    }
}

impl FromStr for SplitsBy {
    type Err = ();

    /// Reads that name.
    fn from_str(name: &str) -> Result<Self, ()> {
        let mut all = [Self::Rows, Self::Fringe, Self::Grids].into_iter();
        all.find(|by| by.to_string() == name).ok_or(())
    }
}
