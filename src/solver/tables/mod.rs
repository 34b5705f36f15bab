//! The solver's pattern databases: built on demand, and kept within a budget.

mod blocks;
mod build;
mod keep;
mod layout;
mod partition;
mod table;

pub use layout::bits;
pub use partition::{Strength, is_fifteen, partition};
pub use table::{Cursor, Pattern, Table};

use blocks::{Blocks, is_large};
use build::Build;
use layout::Layout;
use std::sync::Arc;

/// A strong set has two large tables, and a build borrows two more blocks.
const MOST_LARGE: usize = 2;
/// The memory for small tables, and for layouts.
const SMALL_BYTES: usize = 16 << 20;

/// The finished tables, and the one being built.
#[derive(Default)]
pub struct Tables {
    /// Least recently used first.
    ready: Vec<Arc<Table>>,
    building: Option<Build>,
    blocks: Blocks,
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
            let layout = self.make_room_for(missing);
            Build::new(missing, layout, &mut self.blocks)
        });
        if build.advance() {
            let table = build.finish(&mut self.blocks);
            self.insert(table);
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
        self.drop_oldest(|other| other.pattern == table.pattern);
        self.ready.push(Arc::new(table));
    }

    /// Drops old tables until a pattern's will fit, and gives its layout.
    fn make_room_for(&mut self, pattern: Pattern) -> Arc<Layout> {
        let mut layouts = self.ready.iter().map(|table| &table.layout);
        let shared = layouts.find(|layout| layout.shape == pattern.shape());
        let layout = shared.cloned();
        let layout =
            layout.unwrap_or_else(|| Layout::new(pattern.shape()).into());
        let large = |table: &Table| is_large(table.bits.len());
        if is_large(layout.table_bytes()) {
            while self.ready.iter().filter(|t| large(t)).count() >= MOST_LARGE {
                self.drop_oldest(large);
            }
        }
        while self.small_bytes() > SMALL_BYTES
            && self.drop_oldest(|t| !large(t))
        {}
        layout
    }

    /// Drops the oldest table of some kind, and says whether there was one.
    fn drop_oldest(&mut self, is_kind: impl Fn(&Table) -> bool) -> bool {
        let index = self.ready.iter().position(|table| is_kind(table));
        let table = index.and_then(|at| Arc::into_inner(self.ready.remove(at)));
        self.blocks.give(table.map(|table| table.bits).unwrap_or_default());
        index.is_some()
    }

    /// Gives the memory of the small tables, and of all tables' layouts.
    fn small_bytes(&self) -> usize {
        let share = |table: &Arc<Table>| {
            let alike = |t: &&Arc<Table>| Arc::ptr_eq(&t.layout, &table.layout);
            let sharers = self.ready.iter().filter(alike).count();
            let own = Some(table.bits.len()).filter(|&bytes| !is_large(bytes));
            own.unwrap_or(0) + table.layout.bytes() / sharers
        };
        self.ready.iter().map(share).sum()
    }
}
