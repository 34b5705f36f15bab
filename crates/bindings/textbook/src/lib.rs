//! The textbook searches' module, which `js/library/search.ts` runs in slices.

mod estimates;
mod tree;
mod watch;

use js_sys::{Array, Function, Object, Reflect};
use rearrange::{
    Board,
    textbook::{
        Algorithm, Audit, Heuristic, HeuristicReport, Options, Report, Run,
        SearchError,
    },
};
use rearrange_boundary::{
    Thrown, pack, range_error, rows_of, type_error, whole,
};
use wasm_bindgen::prelude::*;

/// One call of `search`.
#[wasm_bindgen]
pub struct Searcher(Run);

/// One call of `checkHeuristic`.
#[wasm_bindgen]
pub struct Auditor(Audit);

#[wasm_bindgen]
impl Searcher {
    /// Checks the options. A function for a heuristic must not throw.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &[u16],
        goal: &[u16],
        algorithm: &JsValue,
        heuristic: &JsValue,
        weight: &JsValue,
        max_nodes: &JsValue,
    ) -> Thrown<Searcher> {
        let mut options =
            Options::new(named(algorithm, "algorithm", &Algorithm::NAMES)?);
        options = match heuristic.dyn_ref::<Function>().cloned() {
            Some(own) => {
                options.own_heuristic(move |board| estimate(&own, board))
            }
            None => options.heuristic(named(
                heuristic,
                "heuristic",
                &Heuristic::NAMES,
            )?),
        };
        if max_nodes.as_f64() == Some(f64::INFINITY) {
            options = options.max_nodes(u64::MAX);
        } else if !max_nodes.is_undefined() {
            options = options.max_nodes(whole(max_nodes, "maxNodes")?);
        }
        let weight = weight
            .as_f64()
            .ok_or_else(|| type_error("weight must be a number"))?;
        let run =
            Run::new(&unpack(board)?, &unpack(goal)?, options.weight(weight));
        run.map(Self).map_err(refusal)
    }

    /// Builds a slice of the heuristic's tables, and says whether there is more.
    pub fn prepare(&mut self) -> bool {
        self.0.prepare()
    }

    /// Makes so many expansions, and says whether the search goes on.
    pub fn advance(&mut self, count: usize) -> Thrown<bool> {
        for _ in 0..count {
            if !self.0.advance().map_err(refusal)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Makes one expansion and describes it, unless the search ends first.
    #[wasm_bindgen(
        unchecked_return_type = "import('../../js/library/rearrange.d.ts').SearchStep | undefined"
    )]
    pub fn step(&mut self) -> Thrown<Option<Object>> {
        Ok(self.0.next().transpose().map_err(refusal)?.map(|step| {
            object([
                ("board", step.board.to_string().into()),
                ("g", step.g.into()),
                ("h", step.h.into()),
                ("frontier", step.frontier.into()),
            ])
        }))
    }

    /// Gives the counts, and the packed moves if there are any.
    #[wasm_bindgen(
        unchecked_return_type = "import('../../js/library/textbook-types.ts').Counts"
    )]
    pub fn report(&self) -> Thrown<Object> {
        Ok(counts(&self.0.report()))
    }
}

#[wasm_bindgen]
impl Auditor {
    /// Starts at a packed goal.
    #[wasm_bindgen(constructor)]
    pub fn new(goal: &[u16]) -> Thrown<Auditor> {
        Audit::new(&unpack(goal)?).map(Self).map_err(refusal)
    }

    /// Checks one board with a function that must not throw; false after the last.
    pub fn advance(&mut self, heuristic: &Function) -> Thrown<bool> {
        self.0.advance(&mut |board| estimate(heuristic, board)).map_err(refusal)
    }

    /// Gives the verdict.
    #[wasm_bindgen(
        unchecked_return_type = "import('../../js/library/rearrange.d.ts').HeuristicVerdict"
    )]
    pub fn report(&self) -> Thrown<Object> {
        Ok(verdict(self.0.report()))
    }
}

/// Describes the verdict on a heuristic.
fn verdict(report: HeuristicReport) -> Object {
    let failure = report.counterexample.map(|failure| {
        object([
            ("board", failure.board.to_string().into()),
            ("estimate", failure.estimate.into()),
            ("shortest", failure.shortest.into()),
        ])
    });
    object([
        ("admissible", report.admissible.into()),
        ("consistent", report.consistent.into()),
        ("counterexample", failure.map_or(JsValue::NULL, Into::into)),
    ])
}

/// Describes a search's result.
fn counts(report: &Report) -> Object {
    let moves = report.moves.as_deref().map(pack);
    object([
        ("moves", moves.map(|all| js_sys::Uint16Array::from(&all[..])).into()),
        ("optimal", report.optimal.into()),
        ("expanded", (report.expanded as f64).into()),
        ("generated", (report.generated as f64).into()),
        ("maxFrontier", report.max_frontier.into()),
        (
            "branchingFactor",
            report.branching_factor().map_or(JsValue::NULL, Into::into),
        ),
    ])
}

/// Asks the caller's function, which gives NaN for any failure.
fn estimate(own: &Function, board: &Board) -> f64 {
    let arguments = Array::of2(&rows_of(board), &board.to_string().into());
    let answer = own.apply(&JsValue::UNDEFINED, &arguments);
    answer.ok().and_then(|h| h.as_f64()).unwrap_or(f64::NAN)
}

/// Reads one of some names. Without one, it gives the default.
fn named<T: Copy + Default>(
    value: &JsValue,
    what: &str,
    names: &[(&str, T)],
) -> Thrown<T> {
    let found =
        names.iter().find(|(name, _)| value == name).map(|entry| entry.1);
    found.or(value.is_undefined().then(T::default)).ok_or_else(|| {
        let names: Vec<_> = names.iter().map(|entry| entry.0).collect();
        let rule = format!("{what} must be one of {}", names.join(", "));
        if value.is_string() { range_error(&rule) } else { type_error(&rule) }
    })
}

/// Reads a packed board.
fn unpack(codes: &[u16]) -> Thrown<Board> {
    Board::unpack(codes).ok_or_else(|| type_error("board must be packed"))
}

/// Makes the error for a search that cannot start or go on.
fn refusal(error: SearchError) -> JsValue {
    range_error(&error.to_string())
}

/// Makes a plain object.
fn object<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object
}
