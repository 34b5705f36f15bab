//! Puts a question to the solver's worker.

use crate::Handle;
use rearrange::{Board, Move};
use rearrange_boundary::{pack, unpack};
use wasm_bindgen::prelude::*;

/// A search that is under way. Dropping it stops the search.
pub struct Search {
    call: Call,
    _reply: Closure<Reply>,
}

/// What is wanted of the solver.
pub struct Question<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub limit_ms: u32,
    /// A solution to beat, or no moves.
    pub known: &'a [Move],
    /// A length that no solution is below.
    pub floor: usize,
}

/// The solver's best solution, and a length that none is below.
pub struct Answer {
    pub moves: Vec<Move>,
    pub lower_bound: usize,
}

/// Takes the packed moves, or none if the solver failed, and the bound.
type Reply = dyn Fn(Option<Vec<u16>>, usize);

#[wasm_bindgen(raw_module = "js/game/host.ts")]
extern "C" {
    /// The loader's side of a search.
    type Call;

    /// Starts a search, loading the solver if need be.
    fn ask(
        board: Vec<u16>,
        goal: Vec<u16>,
        limit_ms: u32,
        known: Vec<u16>,
        floor: usize,
        reply: &Closure<Reply>,
    ) -> Call;

    /// Stops the search, after which there is no reply.
    #[wasm_bindgen(method)]
    fn cancel(this: &Call);

    /// Gives the bound so far, once the search has begun.
    #[wasm_bindgen(method, getter = lowerBound)]
    fn lower_bound(this: &Call) -> Option<u32>;

    /// Gives the best length so far, once the search has begun.
    #[wasm_bindgen(method, getter)]
    fn length(this: &Call) -> Option<u32>;
}

impl Question<'_> {
    /// Asks, and later hands the asker the answer, or none for a failure.
    pub fn ask<T: 'static>(
        self,
        asker: Handle<T>,
        take: fn(&mut T, Option<Answer>),
    ) -> Search {
        let reply = move |moves: Option<Vec<u16>>, lower_bound| {
            let answer = moves
                .map(|moves| Answer { moves: unpack(&moves), lower_bound });
            asker.run(move |asker| take(asker, answer));
        };
        let reply = Closure::<Reply>::new(reply);
        let Self { board, goal, limit_ms, known, floor } = self;
        let call = ask(
            board.pack(),
            goal.pack(),
            limit_ms,
            pack(known),
            floor,
            &reply,
        );
        Search { call, _reply: reply }
    }
}

impl Search {
    /// Gives the lower bound and the best length, once there are any.
    pub fn progress(&self) -> Option<(u32, u32)> {
        self.call.lower_bound().zip(self.call.length())
    }
}

impl Drop for Search {
    /// Stops the search.
    fn drop(&mut self) {
        self.call.cancel();
    }
}
