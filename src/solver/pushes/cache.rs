//! The multi-tile tables: each is built on demand, and evicted to fit a budget.

use super::{
    builder::Builder,
    space::Space,
    table::{Plan, Plans, TABLES, Table, Tables},
};
use crate::solver::pdb::{Blocks, is_large};
use std::sync::Arc;

const MOST_LARGE: usize = TABLES;
/// With its space, a small table takes at most about 2 MB.
const MOST_SMALL: usize = 4 * TABLES;
/// Part of each checksum, so that tables of another format fail it.
const FORMAT: u32 = 1;
/// So many proofs suggest enough more to repay the build and the storage.
const PROOFS_TO_EARN: usize = 10;
/// A build that nobody has asked for in so many slices gives way to another.
const PATIENCE: usize = 200;

/// The finished tables, and the one being built.
#[derive(Default)]
pub struct TableCache {
    /// Least recently used first.
    ready: Vec<Arc<Table>>,
    building: Option<Builder>,
    /// The slices that others have spent on that build, since it was last asked for.
    neglect: usize,
    /// Whether idle time should go to the 15-puzzle's strong tables.
    pub wants_fifteen: bool,
    /// Whether a search could have used them, so that stored ones are welcome.
    pub has_met_fifteen: bool,
    fifteen_proofs: usize,
}

impl TableCache {
    /// Gives the tables of some plans, if all of them are ready.
    pub(super) fn get(&mut self, plans: &Plans) -> Option<Tables> {
        let [[a, b, c], [d, e, f]] =
            plans.map(|set| set.map(|plan| self.touch(plan)));
        Some([[a?, b?, c?], [d?, e?, f?]])
    }

    /// Does a slice of work toward some plans; false if all are ready.
    pub(super) fn build(&mut self, plans: &Plans, blocks: &mut Blocks) -> bool {
        let plans = plans.as_flattened();
        let Some(&missing) =
            plans.iter().find(|&&plan| self.touch(plan).is_none())
        else {
            return false;
        };
        let is_wanted = self
            .building
            .as_ref()
            .is_none_or(|builder| plans.contains(&builder.plan()));
        self.neglect = if is_wanted { 0 } else { self.neglect + 1 };
        if let Some(builder) =
            self.building.take_if(|_| self.neglect > PATIENCE)
        {
            let unfinished = builder.finish(blocks);
            blocks.give(unfinished.bits);
        }
        // One build at a time bounds the memory, whoever asked for it.
        let mut builder = self.building.take().unwrap_or_else(|| {
            let space = self.space_for(missing);
            self.make_room_for(space.bytes(), blocks);
            Builder::new(missing, space, blocks)
        });
        match builder.advance() {
            true => self.ready.push(Arc::new(builder.finish(blocks))),
            false => self.building = Some(builder),
        }
        true
    }

    /// Counts a 15-puzzle that needed tables, toward earning the strong ones.
    pub(super) fn count_fifteen_proof(&mut self) {
        self.fifteen_proofs = self.fifteen_proofs.saturating_add(1);
        self.wants_fifteen |= self.fifteen_proofs >= PROOFS_TO_EARN;
    }

    /// Does a slice of the work that is worth idle time; false if none is.
    pub fn idle(&mut self, blocks: &mut Blocks) -> bool {
        self.wants_fifteen =
            self.wants_fifteen && self.build(&[Plan::stored(); 2], blocks);
        self.wants_fifteen
    }

    /// Counts the tables that are worth storing.
    pub fn stored_count() -> usize {
        Plan::stored().len()
    }

    /// Lends a stored table's bytes and their checksum, if it is ready.
    pub fn export(&self, index: usize) -> Option<(&[u8], u32)> {
        let plan = *Plan::stored().get(index)?;
        let table = self.ready.iter().find(|table| table.plan == plan)?;
        Some((&table.bits, checksum(plan, &table.bits)))
    }

    /// Takes a stored table back, unless it is damaged, and says which.
    pub fn import(
        &mut self,
        (index, length, sum): (usize, usize, u32),
        fill: impl FnOnce(&mut [u8]),
        blocks: &mut Blocks,
    ) -> bool {
        let Some(&plan) = Plan::stored().get(index) else { return false };
        if self.touch(plan).is_some() {
            return true;
        }
        let space = self.space_for(plan);
        if length != space.bytes() {
            return false;
        }
        let mut bits = blocks.take(length);
        fill(&mut bits);
        if checksum(plan, &bits) != sum {
            blocks.give(bits);
            return false;
        }
        if let Some(builder) =
            self.building.take_if(|builder| builder.plan() == plan)
        {
            let unfinished = builder.finish(blocks);
            blocks.give(unfinished.bits);
        }
        self.make_room_for(length, blocks);
        self.ready.push(Arc::new(Table { plan, space, bits }));
        true
    }

    /// Finds a table, and marks it as just used.
    fn touch(&mut self, plan: Plan) -> Option<Arc<Table>> {
        let index = self.ready.iter().position(|table| table.plan == plan)?;
        self.ready[index..].rotate_left(1);
        self.ready.last().cloned()
    }

    /// Gives a plan's space, shared with another table if one has it.
    fn space_for(&self, plan: Plan) -> Arc<Space> {
        let is_alike = |table: &&Arc<Table>| {
            table.plan.size == plan.size && table.plan.counts() == plan.counts()
        };
        match self.ready.iter().find(is_alike) {
            Some(table) => table.space.clone(),
            None => Arc::new(Space::new(plan.size, &plan.counts())),
        }
    }

    /// Evicts old tables until one more of so many bytes will fit.
    fn make_room_for(&mut self, bytes: usize, blocks: &mut Blocks) {
        let is_alike =
            |table: &Arc<Table>| is_large(table.bits.len()) == is_large(bytes);
        let most = if is_large(bytes) { MOST_LARGE } else { MOST_SMALL };
        while self.ready.iter().filter(|table| is_alike(table)).count() >= most
            && let Some(oldest) = self.ready.iter().position(is_alike)
        {
            let table = Arc::into_inner(self.ready.remove(oldest));
            blocks.give(table.map(|table| table.bits).unwrap_or_default());
        }
    }
}

/// Sums a table's format, plan and contents.
fn checksum(plan: Plan, bits: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(FORMAT);
    hasher.update(&plan.classes);
    hasher.update(bits);
    hasher.finalize()
}
