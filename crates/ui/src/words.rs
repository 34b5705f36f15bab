//! Looks messages up in the catalogue, through `js/messages.ts`.

use crate::properties::set_property;
use js_sys::{Date, Object};
use rearrange_model::text::{Argument, Message};
use wasm_bindgen::prelude::*;

const MS_A_DAY: f64 = 86_400_000.0;

/// Gives a message in the player's language.
pub fn words(message: &Message) -> String {
    let arguments = Object::new();
    for (name, argument) in &message.arguments {
        let value = match argument {
            Argument::Count(count) => JsValue::from(*count),
            Argument::Text(text) => text.into(),
            Argument::Figure(digits) => figure(digits).into(),
            Argument::List(all) => list(all.iter().map(words).collect()).into(),
            Argument::Day(day) => {
                Date::new(&(f64::from(day.0) * MS_A_DAY).into()).into()
            }
            Argument::Message(inner) => words(inner).into(),
        };
        set_property(&arguments, name, &value);
    }
    format(message.id, &arguments)
}

#[wasm_bindgen(raw_module = "js/messages.ts")]
extern "C" {
    /// Gives the tag that the page's dates and numbers are written by.
    pub fn locale() -> String;

    /// Formats the catalogue's message with an id.
    fn format(id: &str, values: &Object) -> String;

    /// Gives a time or a rate the language's decimal point.
    fn figure(digits: &str) -> String;

    /// Joins some items as the language does.
    fn list(items: Vec<String>) -> String;
}
