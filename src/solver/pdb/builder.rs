//! Fills a PDB by breadth-first search over bit sets, a slice at a time.

use super::{
    Pattern, Pdb,
    blocks::Blocks,
    layout::{Layout, Slide, bits},
};
use std::sync::Arc;

/// About a millisecond of words read and bits scattered.
const SLICE_WORK: usize = 600_000;

/// A PDB in the making.
pub struct Builder {
    /// Its bits go by class, then rank, until the last step turns them.
    pdb: Pdb,
    seen: Vec<u8>,
    /// This level's and the next level's placings. A class only ever holds
    /// even or odd distances, so the two levels never share one.
    frontier: Vec<u8>,
    /// The classes of this level that are still to do.
    open: Vec<usize>,
    /// Whether the next level reaches each class.
    reached: Vec<bool>,
    level: u32,
    ranks: Vec<u16>,
    /// The words of classes that have been turned, once the search is over.
    turned: usize,
}

impl Builder {
    /// Starts from the pattern's goal.
    pub fn new(
        pattern: Pattern,
        layout: Arc<Layout>,
        blocks: &mut Blocks,
    ) -> Self {
        let goal = pattern.goal_class(&layout);
        let [bits, seen, mut frontier] =
            [layout.pdb_bytes(); 3].map(|bytes| blocks.take(bytes));
        frontier[goal * layout.words * 8] = 1;
        Self {
            seen,
            frontier,
            open: vec![goal],
            reached: vec![false; layout.classes.len()],
            level: 0,
            ranks: Vec::new(),
            turned: 0,
            pdb: Pdb { pattern, layout, bits },
        }
    }

    /// Gives the pattern whose PDB this is.
    pub fn pattern(&self) -> Pattern {
        self.pdb.pattern
    }

    /// Does a slice of work, and says whether the PDB is complete.
    pub fn advance(&mut self) -> bool {
        let mut work = 0;
        while work < SLICE_WORK {
            match self.open.pop() {
                Some(class) => work += self.expand(class),
                None if self.turned == 0 && self.open_next_level() => {}
                None if self.turned < self.pdb.layout.class_words() => {
                    work += self.turn_classes()
                }
                None => {
                    std::mem::swap(&mut self.pdb.bits, &mut self.seen);
                    return true;
                }
            }
        }
        false
    }

    /// Hands over the PDB, and gives back what was borrowed.
    pub fn finish(self, blocks: &mut Blocks) -> Pdb {
        blocks.give(self.seen);
        blocks.give(self.frontier);
        self.pdb
    }

    /// Moves on to the next level, and says whether it holds anything.
    fn open_next_level(&mut self) -> bool {
        self.level += 1;
        let classes = self.reached.iter_mut().enumerate();
        self.open.extend(classes.filter_map(|(class, reached)| {
            std::mem::take(reached).then_some(class)
        }));
        !self.open.is_empty()
    }

    /// Makes every slide from a class's new placings, and counts the work.
    #[inline(never)]
    fn expand(&mut self, class: usize) -> usize {
        self.settle(class);
        let layout = &*self.pdb.layout;
        let words = layout.words;
        let mut work = 32 + 2 * words;
        if !self.ranks.is_empty() {
            for (from, to) in layout.slides(class) {
                let covered = layout.classes[class].0;
                let (covered, jump) = Slide::new(from, to).apply(covered);
                let next = layout.class(covered, from);
                self.reached[next] = true;
                let spans = [class, next].map(|c| c * words..(c + 1) * words);
                let Ok([source, target]) =
                    self.frontier.as_chunks_mut().0.get_disjoint_mut(spans)
                else {
                    continue;
                };
                if jump.is_none() {
                    for (target, source) in target.iter_mut().zip(source) {
                        add_bits(target, u64::from_le_bytes(*source));
                    }
                    work += 16 + words;
                } else {
                    scatter(
                        &self.ranks,
                        layout.ranks_after(jump),
                        target.as_flattened_mut(),
                    );
                    work += 16 + self.ranks.len();
                }
            }
        }
        self.frontier[class * words * 8..][..words * 8].fill(0);
        work
    }

    /// Copies 64 classes over `seen` in the PDB's order, and counts the work.
    #[inline(never)]
    fn turn_classes(&mut self) -> usize {
        let layout = &*self.pdb.layout;
        let (words, class_words) = (layout.words, layout.class_words());
        let source = &self.pdb.bits.as_chunks().0[self.turned * 64 * words..];
        let target = self.seen.as_chunks_mut().0;
        for word in 0..words {
            let mut square = std::array::from_fn(|class| {
                u64::from_le_bytes(source[class * words + word])
            });
            transpose(&mut square);
            for (rank, classes) in (word * 64..).zip(square) {
                target[rank * class_words + self.turned] =
                    classes.to_le_bytes();
            }
        }
        self.turned += 1;
        512 * words
    }

    /// Keeps a class's unseen placings, records them, and lists their ranks.
    #[inline(never)]
    fn settle(&mut self, class: usize) {
        let words = self.pdb.layout.words;
        let span = class * words..(class + 1) * words;
        let frontier = &mut self.frontier.as_chunks_mut().0[span.clone()];
        let seen = &mut self.seen.as_chunks_mut().0[span.clone()];
        let stored = &mut self.pdb.bits.as_chunks_mut().0[span];
        let bit = if self.level & 2 == 0 { 0 } else { u64::MAX };
        self.ranks.clear();
        for index in 0..words {
            let new = u64::from_le_bytes(frontier[index])
                & !u64::from_le_bytes(seen[index]);
            frontier[index] = new.to_le_bytes();
            if new != 0 {
                add_bits(&mut seen[index], new);
                add_bits(&mut stored[index], new & bit);
                self.ranks.extend(bits(new).map(|at| (index * 64 + at) as u16));
            }
        }
    }
}

/// Swaps the rows and columns of a square of bits, by ever smaller blocks.
fn transpose(rows: &mut [u64; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << width) + 1);
        for block in rows.chunks_exact_mut(2 * width) {
            let (upper, lower) = block.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> width ^ *lower) & low_halves;
                *upper ^= differing << width;
                *lower ^= differing;
            }
        }
    }
}

/// Sets some bits of a word.
#[inline]
fn add_bits(word: &mut [u8; 8], bits: u64) {
    *word = (u64::from_le_bytes(*word) | bits).to_le_bytes();
}

/// Sets the bit that each rank becomes.
fn scatter(ranks: &[u16], after: &[u16], target: &mut [u8]) {
    for &rank in ranks {
        let rank = after[usize::from(rank)];
        target[usize::from(rank >> 3)] |= 1 << (rank & 7);
    }
}
