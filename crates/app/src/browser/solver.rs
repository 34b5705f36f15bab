//! Puts a question to the solver's worker, through `js/app/solver.ts`.

use super::call::Call;
use js_sys::Uint16Array;
use rearrange::Metric;
use rearrange_boundary::{pack, unpack};
use rearrange_model::solver::{Answer, Bounds, Question};
use rearrange_ui::dom::property;
use wasm_bindgen::prelude::*;

/// Takes a lower bound, and the length of the best solution so far.
type Progress = dyn Fn(usize, usize);

/// Asks the solver. Dropping the future stops the search.
pub async fn solve(
    question: &Question,
    on_progress: Option<Box<dyn Fn(Bounds)>>,
) -> Option<Answer> {
    let on_progress = on_progress.map(|report| {
        Closure::<Progress>::new(move |lower_bound, best_length| {
            report(Bounds { lower_bound, best_length });
        })
    });
    let Question { board, goal, metric, limit_ms, known, floor } = question;
    let listener = on_progress
        .as_ref()
        .map_or(JsValue::UNDEFINED, |it| it.as_ref().clone());
    let call = ask(
        board.pack(),
        goal.pack(),
        *metric == Metric::Multi,
        *limit_ms,
        pack(known),
        *floor,
        listener,
    );
    let answer = call.finish().await.ok()?;
    let moves: Uint16Array = property(&answer, "moves").dyn_into().ok()?;
    Some(Answer {
        metric: *metric,
        moves: unpack(&moves.to_vec()),
        lower_bound: property(&answer, "lowerBound").as_f64()? as usize,
    })
}

#[wasm_bindgen(raw_module = "js/app/solver.ts")]
extern "C" {
    /// Starts a search, loading the solver if need be.
    fn ask(
        board: Vec<u16>,
        goal: Vec<u16>,
        is_multi: bool,
        limit_ms: u32,
        known: Vec<u16>,
        floor: usize,
        on_progress: JsValue,
    ) -> Call;
}
