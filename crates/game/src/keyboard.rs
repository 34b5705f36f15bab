//! Plays by keyboard, and leaves every other key to the browser.

use crate::App;
use rearrange_model::game::{Action, Input};
use rearrange_ui::{
    board::read_key,
    dom::{El, document},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The controls that have their own use for letters and arrows.
const FIELDS: &str = "textarea, select, [type=text]";
/// The controls that have their own use for Space.
const CONTROLS: &str = "button, input, summary, a";

/// What the meaning of Space depends on.
#[derive(Default)]
pub struct Keys {
    /// Whether it was a pointer that last moved the focus.
    pub pointed: bool,
    /// Whether the game took the Space that is now down.
    took_space: bool,
}

impl App {
    /// Starts listening to the keys.
    pub fn attach_keys(&self) {
        let page = document();
        self.me.on(&page, "keydown", |app, event| {
            app.key_down(event.unchecked_ref())
        });
        self.me.on(&page, "pointerdown", |app, _| app.keys.pointed = true);
        // Firefox presses a button when Space comes up, whatever came before.
        self.me.on(&page, "keyup", |app, event| {
            if key(event) == " " && std::mem::take(&mut app.keys.took_space) {
                event.prevent_default();
            }
        });
    }

    /// Answers a key, if it is the game's.
    fn key_down(&mut self, event: &KeyboardEvent) {
        let key = key(event);
        self.keys.pointed &= key != "Tab";
        let is_in = |selector| El::around(event, selector).is_some();
        let is_covered = document().query_selector("dialog[open]") != Ok(None);
        let is_sliding = key.starts_with("Arrow") && is_in("[type=range]");
        if key.is_empty() || is_covered || is_sliding || is_in(FIELDS) {
            return;
        }
        if let Some(input) = read_key(event) {
            if input != Input::Cancel {
                event.prevent_default();
            }
            match input {
                Input::Arrow(way) if self.game.draft.is_some() => {
                    self.board.move_focus(Some(way))
                }
                _ => self.dispatch(Action::Input(input), Some(event)),
            }
        } else if key == "Enter"
            && self.game.is_blank()
            && (self.keys.pointed || is_in("#board") || !is_in(CONTROLS))
        {
            event.prevent_default();
            // A second Enter must not press the button that a mouse left.
            self.page.board.focus();
            self.dispatch(Action::Input(Input::Claim), Some(event));
        } else if key == " "
            && !(event.ctrl_key() || event.meta_key() || event.alt_key())
            && !is_in("[data-way]")
            && (self.keys.pointed || !is_in(CONTROLS) || is_in("#scramble"))
        {
            self.space(event);
        }
    }

    /// Scrambles in Speed, or between games, and never presses a button that a
    /// mouse left.
    fn space(&mut self, event: &KeyboardEvent) {
        event.prevent_default();
        self.keys.took_space = true;
        if self.game.is_shuffling() {
            self.dispatch(Action::Input(Input::Cancel), Some(event));
        } else if (self.is_speed() || !self.game.is_under_way())
            && !event.repeat()
            && !self.is_play()
            && self.game.draft.is_none()
        {
            self.dispatch(Action::Scramble, Some(event));
        }
    }
}

/// Says whether an event is Enter in a field, and keeps it from doing more.
pub fn is_enter(event: &Event) -> bool {
    let is_enter = key(event) == "Enter" && El::around(event, FIELDS).is_some();
    if is_enter {
        event.prevent_default();
    }
    is_enter
}

/// Gives an event's key. Autofill sends key events that have none.
fn key(event: &Event) -> String {
    rearrange_ui::dom::property(event, "key").as_string().unwrap_or_default()
}
