//! The solver's module, which `js/solver/worker.ts` runs in slices.

use js_sys::{Array, Uint8Array};
use rearrange::{
    Board, Metric, Search,
    internal::{Cache, Networks, network::Kind},
};
use rearrange_boundary::{Thrown, pack, solve_error, type_error, unpack};
use wasm_bindgen::prelude::*;

/// The tables and networks that all of a worker's jobs share.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    cache: Cache,
    networks: Networks,
}

#[wasm_bindgen]
extern "C" {
    /// Where a stored table's bytes are.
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
    /// Starts with no tables.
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

    /// Says whether the network with a name has its weights.
    pub fn has_weights(&self, name: &str) -> bool {
        Kind::named(name).is_some_and(|kind| self.networks.has(kind))
    }

    /// Adds a network's weights. Returns false if they are damaged.
    pub fn add_weights(&mut self, name: &str, bytes: &[u8]) -> bool {
        Kind::named(name).is_some_and(|kind| self.networks.add(kind, bytes))
    }

    /// Frees a job that nobody wants any more.
    pub fn cancel(&mut self, job: Job) {
        job.0.cancel(&mut self.cache);
    }

    /// Says whether a job could have used a metric's tables that are worth storing.
    pub fn can_use_stored(&self, is_multi: bool) -> bool {
        self.cache.can_use_stored(metric(is_multi))
    }

    /// Says whether those tables are wanted and missing.
    pub fn has_idle_work(&mut self, is_multi: bool) -> bool {
        *self.cache.wants_stored(metric(is_multi))
    }

    /// Does a slice of the work on them.
    pub fn idle(&mut self, is_multi: bool) {
        self.cache.idle(metric(is_multi));
    }

    /// Builds them now.
    pub fn build_stored(&mut self, is_multi: bool) {
        *self.cache.wants_stored(metric(is_multi)) = true;
        while self.cache.idle(metric(is_multi)) {}
    }

    /// Counts them.
    pub fn stored_count(is_multi: bool) -> usize {
        Cache::stored_count(metric(is_multi))
    }

    /// Copies out a stored table's bytes and checksum, if it is ready.
    #[wasm_bindgen(unchecked_return_type = "[Uint8Array, number] | undefined")]
    pub fn export(
        &self,
        is_multi: bool,
        index: usize,
    ) -> Result<Option<Array>, JsValue> {
        Ok(self.cache.export(metric(is_multi), index).map(
            |(bits, checksum)| {
                Array::of2(&Uint8Array::from(bits), &checksum.into())
            },
        ))
    }

    /// Takes a stored table back, and says whether it was sound.
    pub fn import(
        &mut self,
        is_multi: bool,
        index: usize,
        length: usize,
        checksum: u32,
        #[wasm_bindgen(
            unchecked_param_type = "{ fill(into: Uint8Array): void }"
        )]
        source: &Source,
    ) -> bool {
        // What a failed source leaves behind fails the checksum.
        let fill = |into: &mut [u8]| _ = source.fill(into);
        self.cache.import(metric(is_multi), (index, length, checksum), fill)
    }
}

#[wasm_bindgen]
impl Job {
    /// Finds a first solution, or starts from a known one and a proved floor.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &[u16],
        goal: &[u16],
        is_multi: bool,
        known: Option<Vec<u16>>,
        floor: Option<usize>,
    ) -> Thrown<Job> {
        let (board, goal) =
            Board::unpack(board).zip(Board::unpack(goal)).ok_or_else(|| {
                type_error("board and goal must be packed boards")
            })?;
        let mut search = Search::in_metric(&board, &goal, metric(is_multi))
            .map_err(solve_error)?;
        search.assume(unpack(&known.unwrap_or_default()), floor.unwrap_or(0));
        Ok(Self(search))
    }

    /// Takes the time and the job's limit.
    pub fn note_time(&mut self, now: f64, deadline: f64) {
        self.0.note_time(now, deadline);
    }

    /// Names the one network that would help this job.
    pub fn wanted_weights(&self) -> Option<String> {
        self.0.wanted_weights().map(|kind| kind.to_string())
    }

    /// Gives the best solution so far, packed.
    pub fn moves(&self) -> Vec<u16> {
        pack(self.0.moves())
    }

    /// Gives the best solution's length.
    pub fn length(&self) -> usize {
        self.0.length()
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

/// Gives the metric that a flag stands for.
fn metric(is_multi: bool) -> Metric {
    if is_multi { Metric::Multi } else { Metric::Single }
}
