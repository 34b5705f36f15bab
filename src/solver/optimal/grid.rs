//! The moves of a board that is small enough for PDBs, as bits.
//!
//! A move's code is `direction * 16 + hole`, so a set of moves is one word.

use super::duplicates::{BARRED, History};
use crate::{
    puzzle::{Board, Direction},
    solver::pdb::{MOST_PROVABLE_SQUARES, Pdb, Slide, bits},
};
use std::sync::Arc;

/// What the search needs to know about squares and moves.
pub struct Grid {
    /// The square that each move's tile starts on.
    pub from: [u8; 64],
    /// The moves that each move's two squares take part in.
    pub touched: [u64; 64],
    /// The moves that stay on the board.
    inside: u64,
    columns: usize,
    /// Each move, as each view sees it.
    pub slides: [[Slide; 64]; 2],
    /// By view and goal square, a tile's slot: `view * 3` plus its PDB.
    pub slots: [[u8; MOST_PROVABLE_SQUARES]; 2],
    /// Each square's image across the diagonal, if the goal is symmetric.
    pub mirror: Option<[u8; MOST_PROVABLE_SQUARES]>,
    /// [`BARRED`], or nothing where it does not hold.
    barred: &'static [u8],
}

impl Grid {
    /// Tabulates the moves of a goal's size, and which PDB has which tile.
    pub fn new(goal: &Board, pdbs: &[Arc<Pdb>]) -> Self {
        let size = goal.size();
        let (mut from, mut inside, mut on_square) =
            ([0; 64], 0, [0u64; MOST_PROVABLE_SQUARES]);
        for code in (0..64).filter(|code| code & 15 < size.squares()) {
            let back = Direction::ALL[code >> 4].opposite();
            if let Some(square) = size.step(code & 15, back) {
                from[code] = square as u8;
                inside |= 1 << code;
                on_square[square] |= 1 << code;
                on_square[code & 15] |= 1 << code;
            }
        }
        let touched = std::array::from_fn(|code| {
            on_square[code & 15] | on_square[usize::from(from[code])]
        });
        let mut pdb_of = [0; MOST_PROVABLE_SQUARES];
        for (index, pdb) in (0..).zip(pdbs) {
            bits(pdb.pattern.homes.into()).for_each(|at| pdb_of[at] = index);
        }
        let image = |square| {
            let (row, column) = size.locate(square);
            size.square(column, row)
        };
        let symmetric = size.rows == size.columns
            && goal.holes().iter().all(|&hole| goal.cells()[image(hole)] == 0);
        let mirror: Option<[u8; MOST_PROVABLE_SQUARES]> =
            symmetric.then(|| std::array::from_fn(|at| image(at) as u8));
        let seen = |view: usize, square: usize| match mirror {
            Some(image) if view == 1 && square < size.squares() => {
                usize::from(image[square])
            }
            _ => square,
        };
        let slides = [0, 1].map(|view| {
            std::array::from_fn(|code| {
                Slide::new(seen(view, from[code].into()), seen(view, code & 15))
            })
        });
        let slots = [0, 1].map(|view| {
            std::array::from_fn(|home| {
                3 * view as u8 + pdb_of[seen(view, home)]
            })
        });
        let barred = if goal.holes().len() == 1 { &BARRED[..] } else { &[] };
        Self {
            from,
            touched,
            inside,
            columns: size.columns,
            slides,
            slots,
            mirror,
            barred,
        }
    }

    /// Gives the moves that would end a barred run.
    #[inline]
    pub fn duplicates(&self, history: History) -> u64 {
        let ways = self.barred.get(history.index()).copied().unwrap_or(0);
        // Each direction's bit spreads over its sixteen moves.
        ((u64::from(ways) * 0x2000_4000_8001) & 0x1_0001_0001_0001) * 0xFFFF
    }

    /// Gives the moves that put a tile into one of some holes.
    #[inline]
    pub fn legal_moves(&self, holes: u16) -> u64 {
        let (holes, tiles) = (u64::from(holes), u64::from(!holes));
        let up = holes & tiles >> self.columns;
        let down = holes & tiles << self.columns;
        let (left, right) = (holes & tiles >> 1, holes & tiles << 1);
        (up | down << 16 | left << 32 | right << 48) & self.inside
    }
}
