//! The one WebAssembly module behind the home, game and solver pages.
//!
//! It decides nothing. [`browser`] gives the model its platform, [`panels`]
//! draw the model, and both they and [`input`] turn events into actions.

mod browser;
mod console;
mod input;
mod panels;

use browser::Browser;
use rearrange_boundary::{Thrown, seeded_rng};
use rearrange_model::{
    program::{Program, View},
    state::{
        Action, Model, home::HomeAction, opening::Opening,
        solve_page::SolveAction,
    },
};
use rearrange_ui::dom::{self, document};
use wasm_bindgen::prelude::*;

/// The running model, to which panels send their actions.
type App = Program<Browser>;

/// A running page, as its script holds it.
#[wasm_bindgen]
pub struct Page(App);

/// Starts the game page, on the stored game or on what its link asks for.
#[wasm_bindgen(js_name = openGame)]
pub async fn open_game() -> Thrown<Page> {
    let photos = Opening::read_photos(&Browser).await;
    let app = start(panels::game_page)?;
    input::attach_game(&app);
    let (fragment, is_hidden) = (dom::fragment(), document().hidden());
    app.dispatch(Action::OpenGame(Opening { fragment, is_hidden, photos }));
    Ok(Page(app))
}

/// Starts the home screen.
#[wasm_bindgen(js_name = openHome)]
pub fn open_home() -> Thrown<Page> {
    let app = start(panels::home_page)?;
    input::attach_home(&app);
    app.dispatch(Action::Home(HomeAction::Open));
    Ok(Page(app))
}

/// Starts the solver's page, where it was left or on its link's board.
#[wasm_bindgen(js_name = openSolver)]
pub fn open_solver() -> Thrown<Page> {
    let app = start(panels::solve_page)?;
    input::attach_solver(&app);
    app.dispatch(Action::Solve(SolveAction::Open(dom::fragment())));
    Ok(Page(app))
}

#[wasm_bindgen]
impl Page {
    /// Says whether an exception has left the app unable to take any input.
    #[wasm_bindgen(js_name = isStuck)]
    pub fn is_stuck(&self) -> bool {
        self.0.is_busy()
    }
}

/// Makes a new model's program, with the view that a function builds.
fn start(make_view: fn(&App) -> Box<dyn View>) -> Thrown<App> {
    Ok(Program::new(Browser, Model::new(&Browser, seeded_rng()?), make_view))
}

/// Has any panic logged and shown, as soon as the module is instantiated.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_crash(&panic.to_string())));
}

#[wasm_bindgen(raw_module = "js/app/failure.ts")]
extern "C" {
    /// Logs a cause, and offers the player Reload.
    #[wasm_bindgen(js_name = reportCrash)]
    fn report_crash(cause: &str);
}
