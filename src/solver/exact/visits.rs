//! Remembers recent positions of a search with several holes, where many
//! different runs of moves meet.

use crate::solver::hash::hash;

/// A search this short is over before a table would pay.
/// The unit tests' searches are shorter, and must use it too.
const UNRECORDED: usize = if cfg!(test) { 10 } else { 50_000 };
/// The entries, which take 6 MB.
const SLOTS: usize = 1 << 18;

/// A table in which a new visit replaces an old one.
#[derive(Default)]
pub struct Visits {
    count: usize,
    slots: Vec<Visit>,
}

/// A position, and how a search for some length came to it.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub homes: u64,
    pub holes: u16,
    pub asleep: u64,
    pub depth: u8,
    pub length: u8,
}

impl Visits {
    /// Notes a visit, unless an earlier one makes it pointless.
    #[inline]
    pub fn is_news(&mut self, visit: Visit) -> bool {
        if self.slots.is_empty() {
            self.count += 1;
            if self.count > UNRECORDED {
                self.slots = vec![Visit::default(); SLOTS];
            }
            return true;
        }
        let key = visit.homes ^ hash(0, visit.holes.into());
        let slot =
            key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOTS.ilog2());
        let old = &mut self.slots[slot as usize];
        // No shortest solution takes the long way to a position. By an equal
        // way, the first visit must have had every move that this one has.
        let is_covered = (old.homes, old.holes) == (visit.homes, visit.holes)
            && (old.depth < visit.depth
                || (old.depth, old.length) == (visit.depth, visit.length)
                    && old.asleep & !visit.asleep == 0);
        if !is_covered {
            *old = visit;
        }
        !is_covered
    }
}
