//! The tables that all of a solver's searches share, for both metrics.

use super::{PdbCache, pushes::TableCache};
use crate::Metric;

/// The tables of both metrics. Each metric has a few for the 15-puzzle that
/// are worth storing.
#[derive(Default)]
pub struct Cache {
    pub(super) pdbs: PdbCache,
    pub(super) tables: TableCache,
}

impl Cache {
    /// Says whether a search could have used the tables that are worth storing.
    pub fn can_use_stored(&self, metric: Metric) -> bool {
        match metric {
            Metric::Single => self.pdbs.has_met_fifteen,
            Metric::Multi => self.tables.has_met_fifteen,
        }
    }

    /// Lends the note of whether idle time should go to those tables.
    pub fn wants_stored(&mut self, metric: Metric) -> &mut bool {
        match metric {
            Metric::Single => &mut self.pdbs.wants_fifteen,
            Metric::Multi => &mut self.tables.wants_fifteen,
        }
    }

    /// Does a slice of the work on those tables; false if none is left.
    pub fn idle(&mut self, metric: Metric) -> bool {
        match metric {
            Metric::Single => self.pdbs.idle(),
            Metric::Multi => self.tables.idle(&mut self.pdbs.blocks),
        }
    }

    /// Counts those tables.
    pub fn stored_count(metric: Metric) -> usize {
        match metric {
            Metric::Single => PdbCache::stored_count(),
            Metric::Multi => TableCache::stored_count(),
        }
    }

    /// Lends a stored table's bytes and their checksum, if it is ready.
    pub fn export(&self, metric: Metric, index: usize) -> Option<(&[u8], u32)> {
        match metric {
            Metric::Single => self.pdbs.export(index),
            Metric::Multi => self.tables.export(index),
        }
    }

    /// Takes a stored table back by its index, length and checksum, unless it
    /// is damaged. `fill` writes its bytes in place.
    pub fn import(
        &mut self,
        metric: Metric,
        stored @ (index, length, sum): (usize, usize, u32),
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        match metric {
            Metric::Single => self.pdbs.import(index, length, sum, fill),
            Metric::Multi => {
                self.tables.import(stored, fill, &mut self.pdbs.blocks)
            }
        }
    }
}
