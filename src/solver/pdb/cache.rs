//! The cache of PDBs: each is built on demand, and evicted to fit a budget.

use super::{
    Pattern, Pdb,
    blocks::{Blocks, is_large},
    builder::Builder,
    layout::Layout,
};
use std::sync::Arc;

/// A strong set has two large PDBs, and a build borrows two more blocks.
const MOST_LARGE: usize = 2;
/// The memory for small PDBs, and for layouts.
const SMALL_BYTES: usize = 16 << 20;

/// The finished PDBs, and the one being built.
#[derive(Default)]
pub struct PdbCache {
    /// Least recently used first.
    pub(super) ready: Vec<Arc<Pdb>>,
    building: Option<Builder>,
    /// The searches that have waited for that build and were not cancelled.
    claims: usize,
    pub blocks: Blocks,
    /// Whether idle time should go to the 15-puzzle's strong PDBs.
    pub wants_fifteen: bool,
    /// Whether a search could have used them, so that stored ones are welcome.
    pub has_met_fifteen: bool,
    /// The 15-puzzle's searches that outlasted a slice on PDBs.
    pub(super) fifteen_proofs: usize,
}

impl PdbCache {
    /// Gives the PDBs of some patterns, if all of them are ready.
    pub fn get(&mut self, patterns: &[Pattern]) -> Option<Vec<Arc<Pdb>>> {
        // Not short-circuited: a half-built set is in use too.
        let pdbs: Vec<_> = patterns.iter().map(|&p| self.touch(p)).collect();
        pdbs.into_iter().collect()
    }

    /// Does a slice of work toward some patterns; false if all are ready.
    pub fn build(&mut self, patterns: &[Pattern]) -> bool {
        let Some(&missing) =
            patterns.iter().find(|&&p| self.touch(p).is_none())
        else {
            return false;
        };
        let is_unwanted = |builder: &mut Builder| {
            self.claims == 0 && !patterns.contains(&builder.pattern())
        };
        if let Some(builder) = self.building.take_if(is_unwanted) {
            let unfinished = builder.finish(&mut self.blocks);
            self.blocks.give(unfinished.bits);
        }
        // One build at a time bounds the memory, whoever asked for it.
        let mut builder = self.building.take().unwrap_or_else(|| {
            let layout = self.layout_for(missing);
            self.make_room_for(&layout);
            Builder::new(missing, layout, &mut self.blocks)
        });
        if builder.advance() {
            let pdb = builder.finish(&mut self.blocks);
            self.insert(pdb);
            self.claims = 0;
        } else {
            self.building = Some(builder);
        }
        true
    }

    /// Protects the build from giving way, if it is of one of some patterns.
    /// `claim` is the caller's note of the last build that it protected.
    pub fn claim(&mut self, patterns: &[Pattern], claim: &mut Option<Pattern>) {
        let pattern = self.building.as_ref().map(Builder::pattern);
        let pattern = pattern.filter(|pattern| patterns.contains(pattern));
        self.claims += usize::from(pattern.is_some() && pattern != *claim);
        *claim = pattern;
    }

    /// Takes a claim back.
    pub fn withdraw(&mut self, claim: Pattern) {
        if self.building.as_ref().map(Builder::pattern) == Some(claim) {
            self.claims = self.claims.saturating_sub(1);
        }
    }

    /// Finds a PDB, and marks it as just used.
    fn touch(&mut self, pattern: Pattern) -> Option<Arc<Pdb>> {
        let index = self.ready.iter().position(|pdb| pdb.pattern == pattern)?;
        self.ready[index..].rotate_left(1);
        self.ready.last().cloned()
    }

    /// Adds a finished PDB.
    pub(super) fn insert(&mut self, pdb: Pdb) {
        self.evict_oldest(|other| other.pattern == pdb.pattern);
        self.ready.push(Arc::new(pdb));
    }

    /// Gives a pattern's layout, shared with another PDB if one has it.
    pub(super) fn layout_for(&self, pattern: Pattern) -> Arc<Layout> {
        let mut layouts = self.ready.iter().map(|pdb| &pdb.layout);
        let shared = layouts.find(|layout| layout.shape == pattern.shape());
        shared.cloned().unwrap_or_else(|| Layout::new(pattern.shape()).into())
    }

    /// Evicts old PDBs until one more of some layout will fit.
    pub(super) fn make_room_for(&mut self, layout: &Layout) {
        let large = |pdb: &Pdb| is_large(pdb.bits.len());
        if is_large(layout.pdb_bytes()) {
            while self.ready.iter().filter(|pdb| large(pdb)).count()
                >= MOST_LARGE
            {
                self.evict_oldest(large);
            }
        }
        while self.small_bytes() > SMALL_BYTES
            && self.evict_oldest(|pdb| !large(pdb))
        {}
    }

    /// Evicts the oldest PDB of some kind, and says whether there was one.
    fn evict_oldest(&mut self, is_kind: impl Fn(&Pdb) -> bool) -> bool {
        let index = self.ready.iter().position(|pdb| is_kind(pdb));
        let pdb = index.and_then(|at| Arc::into_inner(self.ready.remove(at)));
        self.blocks.give(pdb.map(|pdb| pdb.bits).unwrap_or_default());
        index.is_some()
    }

    /// Gives the memory of the small PDBs, and of all PDBs' layouts.
    fn small_bytes(&self) -> usize {
        let share = |pdb: &Arc<Pdb>| {
            let alike =
                |other: &&Arc<Pdb>| Arc::ptr_eq(&other.layout, &pdb.layout);
            let sharers = self.ready.iter().filter(alike).count();
            let own = Some(pdb.bits.len()).filter(|&bytes| !is_large(bytes));
            own.unwrap_or(0) + pdb.layout.bytes() / sharers
        };
        self.ready.iter().map(share).sum()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::puzzle::Size;

    #[test]
    fn each_layout_counts_once_toward_the_budget() {
        let pattern = |side: usize, homes| Pattern {
            size: Size { rows: side, columns: side },
            homes,
            hole: Some(side * side - 1),
        };
        let patterns = [pattern(4, 0b11), pattern(4, 0b1100), pattern(3, 0b11)];
        let mut cache = PdbCache::default();
        while cache.build(&patterns) {}
        let pdbs = cache.get(&patterns).unwrap();
        assert!(Arc::ptr_eq(&pdbs[0].layout, &pdbs[1].layout));
        let bits: usize = pdbs.iter().map(|pdb| pdb.bits.len()).sum();
        let layouts = pdbs[0].layout.bytes() + pdbs[2].layout.bytes();
        assert_eq!(cache.small_bytes(), bits + layouts);
    }
}
