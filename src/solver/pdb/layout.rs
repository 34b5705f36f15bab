//! Numbers the placings of a few tiles, so that a move is two look-ups.
//!
//! A placing is a *class* (the squares that the tiles cover, and the free
//! region that holds the hole) and a *rank* (the order of the tiles along
//! those squares). Sets of squares are bit masks.

use super::MOST_PROVABLE_SQUARES;
use crate::puzzle::Size;

/// What a layout depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub size: Size,
    pub tiles: usize,
    /// With several holes, every free square is taken to be one.
    pub one_hole: bool,
}

/// The numbering that all patterns of one shape share.
pub struct Layout {
    pub shape: Shape,
    /// The covered squares and the hole's region of each class.
    pub classes: Vec<(u16, u16)>,
    /// The 64-bit words that hold one bit for each rank.
    pub words: usize,
    ranks: usize,
    /// For each set of covered squares: its first class in the top 16 bits,
    /// and below that three bits a square for how far on that hole's class is.
    class_of: Vec<u64>,
    /// The rank after a tile jumps in the order, by jump and rank before.
    reorder: Vec<u16>,
    /// The squares beside each square.
    beside: [u16; MOST_PROVABLE_SQUARES],
}

impl Layout {
    /// Numbers the placings of up to 8 tiles.
    pub fn new(shape: Shape) -> Self {
        let Shape { size, tiles, .. } = shape;
        let ranks: usize = (1..=tiles).product();
        let mut beside = [0; MOST_PROVABLE_SQUARES];
        for (square, beside) in beside[..size.squares()].iter_mut().enumerate()
        {
            *beside = size.beside(square).map(|next| 1 << next).sum();
        }
        let mut layout = Self {
            shape,
            classes: Vec::new(),
            words: ranks.div_ceil(64),
            ranks,
            class_of: vec![0; 1 << size.squares()],
            reorder: reorderings(tiles, ranks),
            beside,
        };
        layout.number_classes();
        layout
    }

    /// Gives the class of some covered squares with the hole on another.
    #[inline]
    pub fn class(&self, covered: u16, hole: usize) -> usize {
        let entry = self.class_of[usize::from(covered)];
        (entry >> 48) as usize + (entry >> (3 * hole) & 7) as usize
    }

    /// Gives the covered squares after a slide, and the jump in the order.
    #[inline]
    pub fn slide(&self, covered: u16, from: usize, to: usize) -> (u16, Jump) {
        let after = covered ^ (1 << from) ^ (1 << to);
        let below = |mask: u16, at: usize| {
            (u32::from(mask) & ((1 << at) - 1)).count_ones() as usize
        };
        (after, Jump(below(covered, from), below(after, to)))
    }

    /// Gives the rank after a jump.
    #[inline]
    pub fn rank_after(&self, jump: Jump, rank: u16) -> u16 {
        self.reorder[self.offset(jump) + usize::from(rank)]
    }

    /// Gives the rank after a jump, for every rank before.
    pub fn ranks_after(&self, jump: Jump) -> &[u16] {
        &self.reorder[self.offset(jump)..][..self.ranks]
    }

    /// Lists the slides `(from, to)` that are possible in a class.
    pub fn slides(&self, class: usize) -> impl Iterator<Item = (usize, usize)> {
        let (covered, region) = self.classes[class];
        bits(covered.into()).flat_map(move |from| {
            bits((self.beside[from] & region).into()).map(move |to| (from, to))
        })
    }

    /// Gives the memory of a PDB with this layout.
    pub fn pdb_bytes(&self) -> usize {
        self.classes.len() * self.words * 8
    }

    /// Gives the memory that the layout takes.
    pub fn bytes(&self) -> usize {
        8 * self.class_of.len() + 2 * self.reorder.len()
    }

    /// Finds a jump's ranks in `reorder`.
    #[inline]
    fn offset(&self, Jump(from, to): Jump) -> usize {
        (from * self.shape.tiles + to) * self.ranks
    }

    /// Gives a class to each region that each set of squares leaves free.
    fn number_classes(&mut self) {
        let all = u16::MAX >> (u16::BITS - self.shape.size.squares() as u32);
        let tiles = self.shape.tiles as u32;
        for covered in (0..=all).filter(|mask| mask.count_ones() == tiles) {
            let (first, mut free) = (self.classes.len(), all & !covered);
            let mut entry = (first as u64) << 48;
            while free != 0 {
                let region = self.first_region(free);
                let ordinal = (self.classes.len() - first) as u64;
                bits(region.into()).for_each(|at| entry |= ordinal << (3 * at));
                self.classes.push((covered, region));
                free &= !region;
            }
            self.class_of[usize::from(covered)] = entry;
        }
    }

    /// Gives the free squares that a hole on the first of them can reach.
    fn first_region(&self, free: u16) -> u16 {
        if !self.shape.one_hole {
            return free;
        }
        let mut region = 1 << free.trailing_zeros();
        loop {
            let around = bits(region.into()).map(|square| self.beside[square]);
            let grown = around.fold(region, |all, more| all | more) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}

/// A tile's place in the order before and after a slide.
#[derive(Clone, Copy)]
pub struct Jump(usize, usize);

impl Jump {
    /// Says whether the order stays as it is, as in any slide along a row.
    pub fn is_none(self) -> bool {
        self.0 == self.1
    }
}

/// Lists the set bits of a word, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// Gives the place of an order among all orders of its values, sorted.
pub fn rank(order: &[usize]) -> u16 {
    let mut rank = 0;
    for (index, value) in order.iter().enumerate() {
        let smaller = order[index..].iter().filter(|&later| later < value);
        rank = rank * (order.len() - index) + smaller.count();
    }
    rank as u16
}

/// Tabulates every jump, each as a shorter jump and one swap of neighbours.
fn reorderings(tiles: usize, ranks: usize) -> Vec<u16> {
    let mut reorder = vec![0; tiles * tiles * ranks];
    let offset = |from: usize, to: usize| (from * tiles + to) * ranks;
    for from in 0..tiles {
        for rank in 0..ranks {
            reorder[offset(from, from) + rank] = rank as u16;
        }
    }
    for first in 1..tiles {
        for rank in 0..ranks {
            let swapped = swap_neighbours(rank, tiles - first) as u16;
            reorder[offset(first - 1, first) + rank] = swapped;
            reorder[offset(first, first - 1) + rank] = swapped;
        }
    }
    for gap in 2..tiles {
        for low in 0..tiles - gap {
            let high = low + gap;
            for (from, via, to) in [(low, high - 1, high), (high, low + 1, low)]
            {
                for rank in 0..ranks {
                    let midway = usize::from(reorder[offset(from, via) + rank]);
                    reorder[offset(from, to) + rank] =
                        reorder[offset(via, to) + midway];
                }
            }
        }
    }
    reorder
}

/// Swaps a value that has `later` values after it with the next, in a rank.
fn swap_neighbours(rank: usize, later: usize) -> usize {
    // Each digit of a rank counts the smaller values that come later.
    let low: usize = (1..later).product();
    let high = low * later;
    let (a, b) = (rank / high % (later + 1), rank / low % later);
    let (new_a, new_b) = if a > b { (b, a - 1) } else { (b + 1, a) };
    rank - a * high - b * low + new_a * high + new_b * low
}
