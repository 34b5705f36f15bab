//! Reads keys as inputs to a board.

use rearrange::Direction;
use rearrange_model::game::Input;
use web_sys::KeyboardEvent;

/// Gives the input that a key stands for, if any.
pub fn read_key(event: &KeyboardEvent) -> Option<Input> {
    let is_command = event.ctrl_key() || event.meta_key();
    Some(match (is_command, latin_name(event).as_str()) {
        _ if event.alt_key() => return None,
        (true, "z") if !event.shift_key() => Input::Undo,
        (true, "z") => Input::Redo,
        // On a Mac, Cmd+Y opens the browser's history.
        (true, "y") if event.ctrl_key() => Input::Redo,
        (true, _) => return None,
        (_, "arrowup" | "w") => Input::Arrow(Direction::Up),
        (_, "arrowdown" | "s") => Input::Arrow(Direction::Down),
        (_, "arrowleft" | "a") => Input::Arrow(Direction::Left),
        (_, "arrowright" | "d") => Input::Arrow(Direction::Right),
        (_, "h") => Input::NextHole,
        (_, "escape") => Input::Cancel,
        _ => return None,
    })
}

/// Names a key by what it types, or by its place if that is not Latin.
fn latin_name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    // Hebrew has punctuation where W is, and Indic layouts have dead keys.
    let is_latin = key.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !["Dead", "Process"].contains(&key.as_str());
    let place = code.strip_prefix("Key").filter(|_| !is_latin);
    place.unwrap_or(&key).to_ascii_lowercase()
}
