//! The solver's pattern databases: built on demand, and kept within a budget.

mod build;
mod keep;
mod layout;
mod partition;
mod table;

pub use layout::bits;
pub use partition::{Strength, is_fifteen, partition};
pub use table::{Cursor, Pattern, Table};

use build::Build;
use layout::Layout;
use std::sync::Arc;

/// Holds the 15-puzzle's tables of both strengths with room for small ones.
/// A build borrows up to 30 MB more.
const BUDGET_BYTES: usize = 56 << 20;

/// The finished tables, and the one being built.
#[derive(Default)]
pub struct Tables {
    /// Least recently used first.
    ready: Vec<Arc<Table>>,
    building: Option<Build>,
    /// Whether idle time should go to the 15-puzzle's strong tables.
    pub wants_fifteen: bool,
}

impl Tables {
    /// Gives the tables of some patterns, if all of them are ready.
    pub fn get(&mut self, patterns: &[Pattern]) -> Option<Vec<Arc<Table>>> {
        // Not short-circuited: a half-built set is in use too.
        let tables: Vec<_> = patterns.iter().map(|&p| self.touch(p)).collect();
        tables.into_iter().collect()
    }

    /// Does a slice of work toward some patterns; false if all are ready.
    pub fn build(&mut self, patterns: &[Pattern]) -> bool {
        let Some(&missing) =
            patterns.iter().find(|&&p| self.touch(p).is_none())
        else {
            return false;
        };
        // One build at a time bounds the memory, whoever asked for it.
        let mut build = self.building.take().unwrap_or_else(|| {
            Build::new(missing, self.make_room_for(missing))
        });
        if build.advance() {
            self.insert(build.finish());
        } else {
            self.building = Some(build);
        }
        true
    }

    /// Finds a table, and marks it as just used.
    fn touch(&mut self, pattern: Pattern) -> Option<Arc<Table>> {
        let index = self.ready.iter().position(|t| t.pattern == pattern)?;
        self.ready[index..].rotate_left(1);
        self.ready.last().cloned()
    }

    /// Adds a finished table.
    fn insert(&mut self, table: Table) {
        self.ready.retain(|other| other.pattern != table.pattern);
        self.ready.push(Arc::new(table));
    }

    /// Drops old tables until a pattern's will fit, and gives its layout.
    fn make_room_for(&mut self, pattern: Pattern) -> Arc<Layout> {
        let mut layouts = self.ready.iter().map(|table| &table.layout);
        let shared = layouts.find(|layout| layout.shape == pattern.shape());
        let layout = shared.cloned();
        let layout =
            layout.unwrap_or_else(|| Layout::new(pattern.shape()).into());
        let needed = layout.classes.len() * layout.words * 8;
        while self.bytes() + needed > BUDGET_BYTES && !self.ready.is_empty() {
            self.ready.remove(0);
        }
        layout
    }

    /// Gives the memory of the finished tables and their layouts.
    fn bytes(&self) -> usize {
        let share = |table: &Arc<Table>| {
            let alike = |t: &&Arc<Table>| Arc::ptr_eq(&t.layout, &table.layout);
            let sharers = self.ready.iter().filter(alike).count();
            table.bits.len() + table.layout.bytes() / sharers
        };
        self.ready.iter().map(share).sum()
    }
}
