//! A pattern database (PDB): how many moves a few tiles need, wherever they are.
//!
//! A slide changes that distance by exactly one, so a search that knows the
//! distance before needs only its second-lowest bit to know the one after.

mod blocks;
mod builder;
mod cache;
mod layout;
mod partition;
mod stored;

pub use cache::PdbCache;
pub use layout::bits;
pub use partition::{Partitions, Strength};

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
    pub bits: Vec<u8>,
}

/// A placing and its distance.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Cursor {
    covered: u16,
    rank: u16,
    pub distance: u32,
}

impl Pdb {
    /// Slides one of the pattern's tiles, and gives the address to read.
    #[inline]
    pub fn aim(&self, cursor: Cursor, from: usize, to: usize) -> (Cursor, u32) {
        let (covered, jump) = self.layout.slide(cursor.covered, from, to);
        let rank = self.layout.rank_after(jump, cursor.rank);
        let address = self.address(self.layout.class(covered, from), rank);
        (Cursor { covered, rank, ..cursor }, address)
    }

    /// Reads the stored bit of a placing.
    #[inline]
    pub fn read(&self, address: u32) -> u8 {
        self.bits[address as usize >> 3] >> (address & 7) & 1
    }

    /// Finds the placing and distance, given each `(square, home)` in order.
    pub fn locate(&self, tiles: &[(usize, usize)], hole: usize) -> Cursor {
        let size = self.pattern.size;
        let (mut covered, mut order, mut steps) = (0, Vec::new(), 0);
        for &(square, home) in tiles {
            if self.pattern.homes >> home & 1 == 1 {
                covered |= 1 << square;
                order.push(home);
                steps += size.distance(square, home) as u32;
            }
        }
        let rank = rank(&order);
        let class = self.layout.class(covered, hole);
        let remainder =
            u32::from(self.read(self.address(class, rank))) << 1 | steps & 1;
        let start = Cursor { covered, rank, distance: remainder };
        Cursor { distance: self.descend(start, class), ..start }
    }

    /// Counts the slides down to the goal, from a distance known modulo 4.
    fn descend(&self, start: Cursor, mut class: usize) -> u32 {
        const BEYOND_ANY_DISTANCE: u32 = 256;
        let top = start.distance + BEYOND_ANY_DISTANCE;
        let mut cursor = Cursor { distance: top, ..start };
        while cursor.distance > 0 {
            let nearer = self.layout.slides(class).find_map(|(from, to)| {
                let (mut next, address) = self.aim(cursor, from, to);
                (next.settle(self.read(address)) < 0).then_some((next, from))
            });
            let Some((next, hole)) = nearer else { break };
            (cursor, class) = (next, self.layout.class(next.covered, hole));
        }
        top - cursor.distance
    }

    /// Numbers a placing's bit.
    #[inline]
    fn address(&self, class: usize, rank: u16) -> u32 {
        (class * self.layout.words * 64) as u32 + u32::from(rank)
    }
}

impl Cursor {
    /// Updates the distance by the bit read after a slide; gives the change.
    #[inline]
    pub fn settle(&mut self, bit: u8) -> i8 {
        let nearer = ((self.distance + 1) >> 1) as u8 & 1 ^ bit;
        let change = 1 - 2 * nearer as i8;
        self.distance = self.distance.wrapping_add_signed(change.into());
        change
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
