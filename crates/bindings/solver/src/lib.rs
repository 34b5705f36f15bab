//! The solver's module, which `js/solver/worker.ts` runs in slices.

use js_sys::{Array, Uint8Array};
use rearrange::{
    Board, Search,
    internal::{Networks, PdbCache},
};
use rearrange_boundary::{Thrown, pack, solve_error, type_error, unpack};
use wasm_bindgen::prelude::*;

/// The pattern databases (PDBs) and networks that all of a worker's jobs share.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    cache: PdbCache,
    networks: Networks,
}

#[wasm_bindgen]
extern "C" {
    /// Where a stored PDB's bytes are.
    pub type Source;

    /// Writes the bytes into this module's memory.
    #[wasm_bindgen(method, catch)]
    fn fill(this: &Source, into: &mut [u8]) -> Result<(), JsValue>;
}

/// One request's search.
#[wasm_bindgen]
pub struct Job(Search);

#[wasm_bindgen]
impl Engine {
    /// Starts with no PDBs.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Does a slice of a job. The `job_count` jobs in progress share the
    /// memory for beams.
    pub fn advance(&mut self, job: &mut Job, job_count: usize) {
        self.networks.lend(&mut job.0);
        job.0.advance(&mut self.cache, job_count);
    }

    /// Says whether the network for a side has its weights.
    pub fn has_weights(&self, side: usize) -> bool {
        self.networks.has(side)
    }

    /// Adds the weights for a side. Returns false if they are damaged.
    pub fn add_weights(&mut self, side: usize, bytes: &[u8]) -> bool {
        self.networks.add(side, bytes)
    }

    /// Frees a job that nobody wants any more.
    pub fn cancel(&mut self, job: Job) {
        job.0.cancel(&mut self.cache);
    }

    /// Says whether a job could have used the PDBs that are worth storing.
    pub fn can_use_stored(&self) -> bool {
        self.cache.has_met_fifteen
    }

    /// Says whether PDBs that are worth storing are wanted and missing.
    pub fn has_idle_work(&self) -> bool {
        self.cache.wants_fifteen
    }

    /// Does a slice of the work on those PDBs.
    pub fn idle(&mut self) {
        self.cache.idle();
    }

    /// Builds those PDBs now.
    pub fn build_stored(&mut self) {
        self.cache.wants_fifteen = true;
        while self.cache.idle() {}
    }

    /// Counts the PDBs that are worth storing.
    pub fn stored_count() -> usize {
        PdbCache::stored_count()
    }

    /// Copies out a stored PDB's bytes and checksum, if it is ready.
    #[wasm_bindgen(unchecked_return_type = "[Uint8Array, number] | undefined")]
    pub fn export(&self, index: usize) -> Result<Option<Array>, JsValue> {
        Ok(self.cache.export(index).map(|(bits, checksum)| {
            Array::of2(&Uint8Array::from(bits), &checksum.into())
        }))
    }

    /// Takes a stored PDB back, and says whether it was sound.
    pub fn import(
        &mut self,
        index: usize,
        length: usize,
        checksum: u32,
        #[wasm_bindgen(
            unchecked_param_type = "{ fill(into: Uint8Array): void }"
        )]
        source: &Source,
    ) -> bool {
        // What a failed source leaves behind fails the checksum.
        self.cache.import(index, length, checksum, |into| _ = source.fill(into))
    }
}

#[wasm_bindgen]
impl Job {
    /// Finds a first solution, or starts from a known one and a proved floor.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &[u16],
        goal: &[u16],
        known: Option<Vec<u16>>,
        floor: Option<usize>,
    ) -> Thrown<Job> {
        let (board, goal) =
            Board::unpack(board).zip(Board::unpack(goal)).ok_or_else(|| {
                type_error("board and goal must be packed boards")
            })?;
        let mut search =
            Search::with_goal(&board, &goal).map_err(solve_error)?;
        search.assume(unpack(&known.unwrap_or_default()), floor.unwrap_or(0));
        Ok(Self(search))
    }

    /// Takes the time and the job's limit.
    pub fn note_time(&mut self, now: f64, deadline: f64) {
        self.0.note_time(now, deadline);
    }

    /// Gives the side of the one network that would help this job.
    pub fn wanted_weights(&self) -> Option<usize> {
        self.0.wanted_weights()
    }

    /// Gives the best solution so far, packed.
    pub fn moves(&self) -> Vec<u16> {
        pack(self.0.moves())
    }

    /// Gives the best solution's length.
    pub fn length(&self) -> usize {
        self.0.moves().len()
    }

    /// Gives a length that no solution is below.
    pub fn lower_bound(&self) -> usize {
        self.0.lower_bound()
    }

    /// Says whether the best solution is proved shortest.
    pub fn is_optimal(&self) -> bool {
        self.0.is_optimal()
    }
}
