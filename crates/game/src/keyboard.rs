//! Plays by keyboard, and leaves every other key to the browser.

use super::{dispatch, with_app};
use rearrange::Direction;
use rearrange_play::game::{Action, Input};
use rearrange_ui::dom::{El, document, el, listen};
use std::cell::Cell;
use web_sys::{Event, KeyboardEvent};

/// The controls that have their own use for letters or arrows.
const FIELDS: &str = "textarea, select, [type=text], [type=range]";
/// The controls that have their own use for Space.
const CONTROLS: &str = "button, input, summary, a";

thread_local! {
    /// Whether it was a pointer that last moved the focus.
    static POINTED: Cell<bool> = const { Cell::new(false) };
    /// Whether the game took the Space that is now down.
    static TOOK_SPACE: Cell<bool> = const { Cell::new(false) };
}

/// Starts listening to the keys.
pub fn attach() {
    let page = document();
    listen(&page, "keydown", |event: KeyboardEvent| key_down(&event));
    listen(&page, "pointerdown", |_: Event| POINTED.set(true));
    // Firefox presses a button when Space comes up, whatever came before.
    listen(&page, "keyup", |event: KeyboardEvent| {
        if event.key() == " " && TOOK_SPACE.take() {
            event.prevent_default();
        }
    });
}

/// Answers a key, if it is the game's.
fn key_down(event: &KeyboardEvent) {
    let key = event.key().to_ascii_lowercase();
    if key == "tab" {
        POINTED.set(false);
    }
    let in_field = El::around(event, FIELDS).is_some();
    if in_field || event.alt_key() || el("review").get("open").is_some() {
        return;
    }
    let input = match (event.ctrl_key() || event.meta_key(), key.as_str()) {
        (true, "z") if event.shift_key() => Input::Redo,
        (true, "z") => Input::Undo,
        (true, _) => return,
        (_, "arrowup" | "w") => Input::Arrow(Direction::Up),
        (_, "arrowdown" | "s") => Input::Arrow(Direction::Down),
        (_, "arrowleft" | "a") => Input::Arrow(Direction::Left),
        (_, "arrowright" | "d") => Input::Arrow(Direction::Right),
        (_, "h") => Input::NextHole,
        (_, "escape") => Input::Cancel,
        (_, " ") => return space(event),
        _ => return,
    };
    if key != "escape" {
        event.prevent_default();
    }
    dispatch(Action::Input(input), Some(event));
}

/// Scrambles between games, and never presses a button that a mouse left.
fn space(event: &KeyboardEvent) {
    let asking = El::around(event, "[data-way]").is_some();
    if asking || (El::around(event, CONTROLS).is_some() && !POINTED.get()) {
        return;
    }
    event.prevent_default();
    TOOK_SPACE.set(true);
    match with_app(|app| (app.game.is_shuffling(), app.game.is_under_way())) {
        Some((true, _)) => dispatch(Action::Input(Input::Cancel), Some(event)),
        Some((_, false)) => dispatch(Action::Scramble, Some(event)),
        _ => false,
    };
}
