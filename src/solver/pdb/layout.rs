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
    pub class_of: Vec<u64>,
    /// The rank after a tile jumps in the order, by jump and rank before.
    pub reorder: Vec<u16>,
    /// Where each jump starts in `reorder`. Those that keep the order share a
    /// start, to spare the processor's cache.
    pub jumps: [u32; 64],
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
            jumps: std::array::from_fn(|index| {
                let (from, to) = (index / 8, index % 8);
                if from == to {
                    0
                } else {
                    ((from * tiles + to) * ranks) as u32
                }
            }),
            beside,
        };
        layout.number_classes();
        layout
    }

    /// Gives the class of some covered squares with the hole on another.
    #[inline]
    pub fn class(&self, covered: u16, hole: usize) -> usize {
        class_in(self.class_of[usize::from(covered)], hole)
    }

    /// Gives the rank after a jump, for every rank before.
    pub fn ranks_after(&self, jump: Jump) -> &[u16] {
        &self.reorder[self.jumps[jump.index()] as usize..][..self.ranks]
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
        self.class_words() * 64 * self.words * 8
    }

    /// Gives the 64-bit words that hold one bit for each class.
    pub fn class_words(&self) -> usize {
        self.classes.len().div_ceil(64)
    }

    /// Gives the memory that the layout takes.
    pub fn bytes(&self) -> usize {
        8 * self.class_of.len() + 2 * self.reorder.len()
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

/// Reads a hole's class from an entry of `class_of`.
#[inline]
pub fn class_in(entry: u64, hole: usize) -> usize {
    (entry >> 48) as usize + (entry >> (3 * hole) & 7) as usize
}

/// A tile's move from one square to another, as masks.
#[derive(Clone, Copy)]
pub struct Slide {
    both: u16,
    below_from: u16,
    below_to: u16,
    pub(super) from: u16,
}

impl Slide {
    /// Describes the move between two squares.
    pub fn new(from: usize, to: usize) -> Self {
        Self {
            both: 1 << from | 1 << to,
            below_from: (1 << from) - 1,
            below_to: (1 << to) - 1,
            from: from as u16,
        }
    }

    /// Gives the covered squares afterward, and the jump in the order.
    #[inline]
    pub(super) fn apply(self, covered: u16) -> (u16, Jump) {
        let after = covered ^ self.both;
        let count = |mask: u16| mask.count_ones() as usize;
        (
            after,
            Jump(
                count(covered & self.below_from),
                count(after & self.below_to),
            ),
        )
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

    /// Numbers the jump, among those of up to 8 tiles.
    #[inline]
    pub fn index(self) -> usize {
        (self.0 * 8 + self.1) % 64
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
