//! The 15-puzzle's strong tables: built in idle time, and kept between visits.

use super::{Pattern, Strength, Table, Tables, partition};
use crate::puzzle::{Board, Size};

/// Part of each checksum, so that tables of another format fail it.
const FORMAT: u16 = 1;

impl Tables {
    /// Does a slice of the work that is worth idle time; false if none is.
    pub fn idle(&mut self) -> bool {
        self.wants_fifteen = self.wants_fifteen && self.build(&kept());
        self.wants_fifteen
    }

    /// Counts the tables that are worth keeping.
    pub fn kept_count() -> usize {
        kept().len()
    }

    /// Lends a kept table's bytes and their checksum, if it is ready.
    pub fn export(&self, index: usize) -> Option<(&[u8], u32)> {
        let pattern = *kept().get(index)?;
        let table = self.ready.iter().find(|table| table.pattern == pattern)?;
        Some((&table.bits, checksum(pattern, &table.bits)))
    }

    /// Takes a kept table back, unless it is damaged, and says which.
    pub fn import(&mut self, index: usize, stored: &[u8], sum: u32) -> bool {
        let Some(&pattern) = kept().get(index) else { return false };
        // Checked first, so that damage pushes out no sound table.
        if checksum(pattern, stored) != sum {
            return false;
        }
        let layout = self.make_room_for(pattern);
        let sound = stored.len() == layout.table_bytes();
        if sound {
            let mut bits = self.blocks.take(stored.len());
            bits.copy_from_slice(stored);
            self.insert(Table { pattern, layout, bits });
        }
        sound
    }
}

/// Lists the patterns that are worth keeping.
fn kept() -> Vec<Pattern> {
    let goal = Board::in_order(Size { rows: 4, columns: 4 }, 1);
    partition(&goal, Strength::Strong)
}

/// Sums a table's format, pattern and contents.
fn checksum(pattern: Pattern, bits: &[u8]) -> u32 {
    let seed = u32::from(FORMAT) << 16 | u32::from(pattern.homes);
    let mut hasher = crc32fast::Hasher::new_with_initial(seed);
    hasher.update(bits);
    hasher.finalize()
}
