//! The 15-puzzle's strong PDBs: built in idle time, and stored for next time.

use super::{Pattern, Pdb, PdbCache, Strength, partition::partition};
use crate::puzzle::{Board, Size};

/// Part of each checksum, so that PDBs of another format fail it.
const FORMAT: u16 = 2;
/// So many proofs suggest enough more to repay the build and the storage.
const PROOFS_TO_EARN: usize = 10;

impl PdbCache {
    /// Counts a 15-puzzle that needed PDBs, toward earning the strong ones.
    pub fn count_fifteen_proof(&mut self) {
        self.fifteen_proofs = self.fifteen_proofs.saturating_add(1);
        self.wants_fifteen |= self.fifteen_proofs >= PROOFS_TO_EARN;
    }

    /// Does a slice of the work that is worth idle time; false if none is.
    pub fn idle(&mut self) -> bool {
        self.wants_fifteen =
            self.wants_fifteen && self.build(&stored_patterns());
        self.wants_fifteen
    }

    /// Counts the PDBs that are worth storing.
    pub fn stored_count() -> usize {
        stored_patterns().len()
    }

    /// Lends a stored PDB's bytes and their checksum, if it is ready.
    pub fn export(&self, index: usize) -> Option<(&[u8], u32)> {
        let pattern = *stored_patterns().get(index)?;
        let pdb = self.ready.iter().find(|pdb| pdb.pattern == pattern)?;
        Some((&pdb.bits, checksum(pattern, &pdb.bits)))
    }

    /// Takes a stored PDB back, unless it is damaged, and says which.
    ///
    /// `fill` writes its bytes in place, since each copy costs as much as ten proofs.
    pub fn import(
        &mut self,
        index: usize,
        length: usize,
        sum: u32,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let Some(&pattern) = stored_patterns().get(index) else { return false };
        let layout = self.layout_for(pattern);
        if length != layout.pdb_bytes() {
            return false;
        }
        let mut bits = self.blocks.take(length);
        fill(&mut bits);
        // Checked first, so that damage evicts no sound PDB.
        if checksum(pattern, &bits) != sum {
            self.blocks.give(bits);
            return false;
        }
        self.make_room_for(&layout);
        self.insert(Pdb { pattern, layout, bits });
        true
    }
}

/// Lists the patterns that are worth storing.
fn stored_patterns() -> Vec<Pattern> {
    let goal = Board::in_order(Size { rows: 4, columns: 4 }, 1);
    partition(&goal, Strength::Strong)
}

/// Sums a PDB's format, pattern and contents.
fn checksum(pattern: Pattern, bits: &[u8]) -> u32 {
    let seed = u32::from(FORMAT) << 16 | u32::from(pattern.homes);
    let mut hasher = crc32fast::Hasher::new_with_initial(seed);
    hasher.update(bits);
    hasher.finalize()
}
