//! The transposition table of a search with several holes, where many
//! different runs of moves meet.

use crate::solver::zobrist::hash;

/// The entries, which take 6 MB.
const SLOTS: usize = 1 << 18;

/// Recent positions. A new entry always replaces the one in its slot.
pub struct TranspositionTable {
    /// The entries still to pass over before the slots are allocated.
    delay: usize,
    slots: Vec<Entry>,
}

/// A position, and how a search for some length came to it.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub homes: u64,
    pub holes: u16,
    pub asleep: u64,
    pub depth: u8,
    pub length: u8,
}

impl TranspositionTable {
    /// Makes one that takes no memory for its first `delay` entries.
    pub fn new(delay: usize) -> Self {
        Self { delay, slots: Vec::new() }
    }

    /// Notes an entry; false if an earlier one makes its search pointless.
    #[inline]
    pub fn insert(&mut self, entry: Entry) -> bool {
        if self.slots.is_empty() {
            match self.delay {
                0 => self.slots = vec![Entry::default(); SLOTS],
                _ => self.delay -= 1,
            }
            return true;
        }
        let key = entry.homes ^ hash(0, entry.holes.into());
        let slot =
            key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOTS.ilog2());
        let old = &mut self.slots[slot as usize];
        // No shortest solution takes the long way to a position. By an equal
        // way, the first entry must have had every move that this one has.
        let is_covered = (old.homes, old.holes) == (entry.homes, entry.holes)
            && (old.depth < entry.depth
                || (old.depth, old.length) == (entry.depth, entry.length)
                    && old.asleep & !entry.asleep == 0);
        if !is_covered {
            *old = entry;
        }
        !is_covered
    }
}
