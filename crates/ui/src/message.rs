//! The page's one place for messages. An alert lies over the status.

use super::dom::el;

/// Says how things stand.
pub fn say(text: &str) {
    el("spoken").text("");
    el("said").0.set_text_content(Some(text));
}

/// Says something to a screen reader only.
pub fn speak(text: &str) {
    el("spoken").0.set_text_content(Some(text));
}

/// Pops up a refusal or an error, and has it read out even if it is the same.
pub fn alert(text: &str) {
    el("alert").0.set_text_content(Some(text));
}

/// Takes the alert down.
pub fn dismiss() {
    el("alert").text("");
}

/// Reports a file's fault, given as the rest of a sentence about it.
pub fn refuse_file(file: &web_sys::File, fault: &dyn std::fmt::Display) {
    alert(&format!("“{}” {fault}", file.name()));
}
