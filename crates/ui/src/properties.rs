//! Reads and writes the properties of JavaScript objects.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

/// Reads a property, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Writes a property, if the object allows it.
pub fn set_property(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}
