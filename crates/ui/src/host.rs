//! What the loader, `js/game/host.ts`, does for the page's modules.

use super::dom::{property, wait};
use js_sys::{Array, Promise, Uint16Array};
use rearrange::{Board, Move};
use rearrange_boundary::{pack, pack_board, unpack};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The loader's services. That file describes each.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, js_name = solve)]
    fn request(
        this: &Host,
        asker: &str,
        board: Vec<u16>,
        goal: Vec<u16>,
        limit_ms: u32,
        known: Vec<u16>,
        floor: usize,
    ) -> Promise;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Host, asker: &str);
    #[wasm_bindgen(method)]
    pub fn progress(this: &Host, asker: &str) -> Vec<u32>;
    #[wasm_bindgen(method)]
    pub fn coach(this: &Host, command: &str, argument: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    pub fn play(this: &Host, board: &str);
    #[wasm_bindgen(method, catch)]
    pub fn decode(
        this: &Host,
        file: &JsValue,
        width: f64,
        height: f64,
    ) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    pub fn keys(this: &Host, shelf: &str, prefix: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub fn values(this: &Host, shelf: &str, prefix: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub fn put(this: &Host, shelf: &str, entries: Array) -> Promise;
    #[wasm_bindgen(method)]
    pub fn delete(this: &Host, shelf: &str, prefix: &str) -> Promise;
}

thread_local! {
    static HOST: OnceCell<Host> = const { OnceCell::new() };
}

/// What to say when a question gets no reply.
pub const NO_SOLVER: &str =
    "The solver could not run: check the connection and try again.";

/// The solver's reply.
pub struct Answer {
    pub moves: Vec<Move>,
    pub lower_bound: usize,
}

/// Gives the host that the module was started with.
pub fn host() -> Host {
    HOST.with(|host| host.get().cloned()).unwrap_throw()
}

impl Host {
    /// Makes this the module's host.
    pub fn install(self) {
        let _ = HOST.with(|host| host.set(self));
    }

    /// Asks the solver, in place of the asker's last question.
    pub fn solve(
        &self,
        asker: &str,
        board: &Board,
        limit_ms: u32,
        (known, floor): (&[Move], usize),
    ) -> impl Future<Output = Option<Answer>> + use<> {
        let (board, goal) = (pack_board(board), pack_board(&board.goal()));
        let reply = wait(self.request(
            asker,
            board,
            goal,
            limit_ms,
            pack(known),
            floor,
        ));
        async move {
            let reply = reply.await.ok()?;
            let moves = Uint16Array::from(property(&reply, "moves")).to_vec();
            let lower_bound = property(&reply, "lowerBound").as_f64()? as usize;
            Some(Answer { moves: unpack(&moves), lower_bound })
        }
    }
}
