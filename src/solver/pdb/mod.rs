//! A pattern database (PDB): how many moves a few tiles need, wherever they are.
//!
//! A slide changes that distance by exactly one, so a search that knows the
//! distance before needs only its second-lowest bit to know the one after.

mod blocks;
mod builder;
mod cache;
mod layout;
mod partition;
mod reader;
mod stored;

pub use blocks::{Blocks, is_large};
pub use cache::PdbCache;
pub use layout::{Slide, bits};
pub use partition::{Partitions, Strength};
pub use reader::{Cursor, Reader, change};

use crate::puzzle::Size;
use layout::{Layout, Shape, rank};
use std::sync::Arc;

/// The most squares of a board that gets PDBs, and so can expect a proof.
///
/// A set of squares must fit a `u16`, and a square four bits.
pub const MOST_PROVABLE_SQUARES: usize = 16;

/// A set of tiles, named by their goal squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    pub size: Size,
    pub homes: u16,
    /// The hole's goal square, unless there are several holes.
    pub hole: Option<usize>,
}

/// The distances of all placings of a pattern, at one bit each.
pub struct Pdb {
    pub pattern: Pattern,
    pub layout: Arc<Layout>,
    /// By rank, then class: most slides keep the rank, and so read nearby.
    pub bits: Vec<u8>,
}

impl Pdb {
    /// Gathers what a look-up needs.
    pub fn reader(&self) -> Reader<'_> {
        Reader::new(&self.layout, &self.bits)
    }

    /// Finds the placing and distance, given each `(square, home)` in order.
    pub fn locate(
        &self,
        tiles: &[(usize, usize)],
        hole: usize,
    ) -> (Cursor, u8) {
        let size = self.pattern.size;
        let (mut covered, mut order, mut steps) = (0, Vec::new(), 0);
        for &(square, home) in tiles {
            if self.pattern.homes >> home & 1 == 1 {
                covered |= 1 << square;
                order.push(home);
                steps += size.distance(square, home) as u8;
            }
        }
        let cursor = Cursor { covered, rank: rank(&order) };
        let reader = self.reader();
        let remainder =
            reader.read(reader.address(cursor, hole)) << 1 | steps & 1;
        (cursor, self.descend(cursor, hole, remainder))
    }

    /// Counts the slides down to the goal, from a distance known modulo 4.
    fn descend(
        &self,
        mut cursor: Cursor,
        mut hole: usize,
        remainder: u8,
    ) -> u8 {
        let reader = self.reader();
        for slides in 0..u8::MAX {
            let distance = remainder.wrapping_sub(slides);
            let class = self.layout.class(cursor.covered, hole);
            let nearer = self.layout.slides(class).find_map(|(from, to)| {
                let (next, address) = reader.aim(cursor, Slide::new(from, to));
                (change(distance, reader.read(address)) < 0)
                    .then_some((next, from))
            });
            let Some(nearer) = nearer else { return slides };
            (cursor, hole) = nearer;
        }
        u8::MAX
    }
}

impl Pattern {
    /// Gives the shape of the pattern's layout.
    pub fn shape(self) -> Shape {
        let tiles = self.homes.count_ones() as usize;
        Shape { size: self.size, tiles, one_hole: self.hole.is_some() }
    }

    /// Gives the class of the pattern's goal, whose rank is 0.
    pub fn goal_class(self, layout: &Layout) -> usize {
        let any_free = bits((!self.homes).into()).next();
        layout.class(self.homes, self.hole.or(any_free).unwrap_or(0))
    }
}
