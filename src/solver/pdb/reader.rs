//! Looks up a pattern in a PDB, and updates the look-up after each slide.

use super::layout::{Layout, Slide, class_in};

/// A placing: the squares that the tiles cover, and their order's rank.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Cursor {
    pub(super) covered: u16,
    pub(super) rank: u16,
}

/// A PDB's tables, side by side so that a look-up follows no pointers to them.
pub struct Reader<'a> {
    bits: &'a [u8],
    class_of: &'a [u64],
    reorder: &'a [u16],
    jumps: &'a [u32; 64],
    rank_bits: u32,
}

impl<'a> Reader<'a> {
    /// Reads some bits by a layout.
    pub(super) fn new(layout: &'a Layout, bits: &'a [u8]) -> Self {
        Self {
            bits,
            class_of: &layout.class_of,
            reorder: &layout.reorder,
            jumps: &layout.jumps,
            rank_bits: layout.class_words() as u32 * 64,
        }
    }

    /// Slides one of the pattern's tiles, and gives the address to read.
    #[inline]
    pub fn aim(&self, cursor: Cursor, slide: Slide) -> (Cursor, u32) {
        let (covered, jump) = slide.apply(cursor.covered);
        let start = self.jumps[jump.index()] as usize;
        let rank = self.reorder[start + usize::from(cursor.rank)];
        let after = Cursor { covered, rank };
        (after, self.address(after, slide.from.into()))
    }

    /// Reads the stored bit of a placing.
    #[inline]
    pub fn read(&self, address: u32) -> u8 {
        self.bits[address as usize >> 3] >> (address & 7) & 1
    }

    /// Numbers the bit of a placing with the hole on some square.
    #[inline]
    pub(super) fn address(&self, cursor: Cursor, hole: usize) -> u32 {
        let class = class_in(self.class_of[usize::from(cursor.covered)], hole);
        u32::from(cursor.rank) * self.rank_bits + class as u32
    }
}

/// Gives a distance's change in a slide, by the bit read after it.
#[inline]
pub fn change(before: u8, bit: u8) -> i8 {
    let nearer = before.wrapping_add(1) >> 1 & 1 ^ bit;
    1 - 2 * nearer as i8
}
