//! Plays by keyboard, and leaves every other key to the browser.

use super::{Listen, game};
use crate::App;
use rearrange_model::{
    game::{GameAction, Input},
    settings::View,
    state::{Action, command::Command},
};
use rearrange_ui::{
    board::read_key,
    dom::{El, document, listen, property},
    elements,
};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The controls that have their own use for letters and arrows.
const FIELDS: &str = "textarea, select, [type=text]";
/// The controls that have their own use for Space.
const CONTROLS: &str = "button, input, summary, a";

elements! {
    struct Elements { board: El, panel: El }
}

/// What the meaning of Space and Enter depends on.
struct Keyboard {
    app: App,
    ui: &'static Elements,
    /// Whether a pointer, and not Tab, last moved the focus. Space and Enter
    /// then belong to the game, and not to the button that was clicked.
    has_pointed: Cell<bool>,
    /// Whether the game took the Space that is now down.
    took_space: Cell<bool>,
}

/// Starts listening to the keys.
pub fn attach(app: &App) {
    let (page, ui) = (document(), Elements::find());
    let (has_pointed, took_space) = Default::default();
    let keyboard =
        Rc::new(Keyboard { app: app.clone(), ui, has_pointed, took_space });
    let keys = keyboard.clone();
    app.on(&page, "keydown", move |event| keys.read(event.unchecked_ref()));
    let keys = keyboard.clone();
    listen(&page, "pointerdown", move |_| keys.has_pointed.set(true));
    let keys = keyboard.clone();
    // Firefox presses a button when Space comes up, whatever came before.
    listen(&page, "keyup", move |event| {
        if key(event) == " " && keys.took_space.take() {
            event.prevent_default();
        }
    });
    listen(&ui.panel, "change", move |event| keyboard.take_keys_back(event));
}

/// Says whether an event is Enter in a field, and keeps it from doing more.
pub fn is_enter(event: &Event) -> bool {
    let is_enter = key(event) == "Enter" && El::around(event, FIELDS).is_some();
    if is_enter {
        event.prevent_default();
    }
    is_enter
}

impl Keyboard {
    /// Gives the action for a key, if the key is the game's.
    fn read(&self, event: &KeyboardEvent) -> Option<Action> {
        let key = key(event);
        self.has_pointed.set(self.has_pointed.get() && key != "Tab");
        let is_in = |selector| El::around(event, selector).is_some();
        let is_covered = document().query_selector("dialog:modal") != Ok(None);
        let is_sliding = key.starts_with("Arrow") && is_in("[type=range]");
        if key == "Escape" && self.app.model().sheet.is_open {
            return Some(Action::ShowSheet(false));
        }
        if key.is_empty() || is_covered || is_sliding || is_in(FIELDS) {
            return None;
        }
        let is_free = self.has_pointed.get() || !is_in(CONTROLS);
        let has_modifier =
            event.ctrl_key() || event.meta_key() || event.alt_key();
        let action = match (read_key(event), key.as_str()) {
            (Some(Input::Cancel), _) => {
                return Some(game(GameAction::Input(Input::Cancel)));
            }
            (Some(input), _) => game(GameAction::Input(input)),
            (_, "Enter")
                if self.app.model().game.is_blank()
                    && (is_free || is_in("#board")) =>
            {
                // A second Enter must not press the button that a mouse left.
                self.ui.board.focus();
                game(GameAction::Input(Input::Claim))
            }
            (_, " ")
                if !has_modifier
                    && !is_in("[data-way]")
                    && (is_free || is_in("#scramble")) =>
            {
                self.took_space.set(true);
                Action::Command(Command::Space { is_repeat: event.repeat() })
            }
            _ => return None,
        };
        event.prevent_default();
        Some(action)
    }

    /// In Speed, moves the focus off a select or a slider that a pointer has
    /// just set, so that Space and the arrows go on playing.
    fn take_keys_back(&self, change: &Event) {
        let takes_keys = El::around(change, "select, [type=range]").is_some();
        let is_speed = self.app.model().settings.view == View::Speed;
        if takes_keys && is_speed && self.has_pointed.get() {
            self.ui.board.focus();
        }
    }
}

/// Gives an event's key. Autofill sends key events that have none.
fn key(event: &Event) -> String {
    property(event, "key").as_string().unwrap_or_default()
}
