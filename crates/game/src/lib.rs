//! The game's module: turns events into actions, and draws what they did.

mod canvas;
mod console;
mod controls;
mod help;
mod keyboard;
mod photo;
mod picture;
mod pointer;
mod saving;
mod setup;
mod tiles;
mod view;

use rand::rngs::StdRng;
use rearrange_boundary::{Thrown, seeded_rng};
use rearrange_play::{
    game::{Action, Game, Moment, Report, settings::Settings},
    picture::Theme,
};
use rearrange_ui::{
    dom::{self, el},
    host::Host,
    message,
};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::Event;

/// Everything that the page remembers.
struct App {
    game: Game,
    settings: Settings,
    rng: StdRng,
    view: view::View,
    picture: picture::Picture,
    helper: help::Helper,
    saving: saving::Saving,
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Restores the stored game or opens the link, and wakes the controls.
#[wasm_bindgen]
pub async fn start_game(host: Host) -> Thrown<()> {
    host.install();
    let mut saving = saving::Saving::open();
    let (game, settings) = saving.restore();
    let shows_photo = settings.theme == Theme::Own;
    APP.set(Some(App {
        game,
        settings,
        rng: seeded_rng()?,
        view: view::View::new(),
        picture: picture::Picture::default(),
        helper: help::Helper::new(),
        saving,
    }));
    if shows_photo {
        photo::restore().await;
    } else {
        wasm_bindgen_futures::spawn_local(photo::restore());
    }
    with_app(App::resume);
    setup::open_link();
    controls::attach();
    keyboard::attach();
    picture::attach();
    photo::attach();
    pointer::attach();
    setup::attach();
    el("panel").flag("inert", false);
    Ok(())
}

impl App {
    /// Applies an action, shows and saves what it did, and says if tiles moved.
    fn act(&mut self, action: Action, ms: f64) -> bool {
        let report = self.update(action, ms);
        self.present(&report);
        !report.slides.is_empty()
    }

    /// Applies an action to the game alone.
    fn update(&mut self, action: Action, ms: f64) -> Report {
        let now = Moment { ms, date: js_sys::Date::now() as u64 };
        self.game.update(action, now, &mut self.rng)
    }

    /// Brings the page, the solver and the store up to date with the game.
    fn present(&mut self, report: &Report) {
        self.view.show(&self.game, report);
        if report.new_board {
            setup::show_size(&self.game.board);
            self.show_picture();
        }
        if report.new_board || !report.slides.is_empty() {
            console::publish(&self.game.board);
            setup::show_link(&self.game.board);
        }
        self.helper.follow(&self.game, &self.settings);
        self.saving.keep(&mut self.game, report.record.as_ref());
    }

    /// Draws the page for the first time.
    fn resume(&mut self) {
        self.game.whole_rows = self.settings.whole_rows;
        controls::show_settings(&self.settings);
        // The page was closed, which is a pause even if it never said so.
        let mut report = self.update(Action::Hide, dom::now());
        if !dom::document().hidden() {
            self.update(Action::Show, dom::now());
        }
        report.new_board = true;
        message::say(&self.game.advice());
        self.present(&report);
    }

    /// Changes the settings, and saves them.
    fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.game.whole_rows = self.settings.whole_rows;
        self.saving.keep_settings(&self.settings);
    }
}

/// Applies the player's action, timed by its event if it has one.
fn dispatch(action: Action, event: Option<&Event>) -> bool {
    let ms = event.map_or_else(dom::now, Event::time_stamp);
    let act = |app: &mut App| {
        message::dismiss();
        app.act(action, ms)
    };
    with_app(act).unwrap_or(false)
}

/// Lends the page's state, unless drawing it is what set off this call.
fn with_app<T>(task: impl FnOnce(&mut App) -> T) -> Option<T> {
    APP.with(|app| app.try_borrow_mut().ok()?.as_mut().map(task))
}
