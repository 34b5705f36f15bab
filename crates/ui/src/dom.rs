//! A small vocabulary for the page's own elements.
//!
//! The calls here can fail only for a malformed name or selector, and those
//! are all constants, so their results are dropped.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Document, Element, Event, EventTarget, File, FileList, HtmlElement,
    ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

/// An element of the page.
#[derive(Clone, PartialEq)]
pub struct El(pub HtmlElement);

/// Finds the element with an id that the page's HTML is known to have.
pub fn el(id: &str) -> El {
    El::of(document().get_element_by_id(id)).unwrap_or_else(|| El::new("div"))
}

/// Gives the page's body, where the settings that CSS reads are kept.
pub fn body() -> El {
    El(document().body().unwrap_throw())
}

/// Gives the window.
pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

/// Gives the document.
pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Gives the time on the clock that events are stamped with.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Calls a handler for each event of a name, for as long as the page lives.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &str,
    handler: impl Fn(E) + 'static,
) {
    let handler = move |event: Event| handler(event.unchecked_into());
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    let _ =
        target.add_event_listener_with_callback(name, handler.unchecked_ref());
}

/// Waits for a promise.
pub fn wait(promise: Promise) -> JsFuture {
    JsFuture::from(promise)
}

/// Reads a property, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Writes a property, if the object allows it.
pub fn set_property(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// A timeout that can be set again and again.
pub struct Timer {
    callback: Function,
    handle: Option<i32>,
}

impl Timer {
    /// Makes a timer that is not set.
    pub fn new(callback: fn()) -> Self {
        let callback = Closure::<dyn Fn()>::new(callback).into_js_value();
        Self { callback: callback.unchecked_into(), handle: None }
    }

    /// Sets the timer, unless it has been set since it was last cleared.
    pub fn start(&mut self, ms: i32) {
        let set = Window::set_timeout_with_callback_and_timeout_and_arguments_0;
        self.handle =
            self.handle.or_else(|| set(&window(), &self.callback, ms).ok());
    }

    /// Cancels the timer, or readies one that has fired.
    pub fn clear(&mut self) {
        if let Some(handle) = self.handle.take() {
            window().clear_timeout_with_handle(handle);
        }
    }
}

impl El {
    /// Makes an element that is not yet in the page.
    pub fn new(tag: &str) -> Self {
        Self(document().create_element(tag).unwrap_throw().unchecked_into())
    }

    /// Wraps an element that the DOM may have given.
    pub fn of(element: Option<Element>) -> Option<Self> {
        element.map(|element| Self(element.unchecked_into()))
    }

    /// Finds the nearest match at or above an event's target.
    pub fn around(event: &Event, selector: &str) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok()?;
        Self::of(target.closest(selector).ok()?)
    }

    /// Makes an element at the end of this one.
    pub fn add(&self, tag: &str) -> Self {
        let child = Self::new(tag);
        self.append(&child);
        child
    }

    /// Moves an element to the end of this one.
    pub fn append(&self, child: &Self) {
        let _ = self.0.append_child(&child.0);
    }

    /// Lists the child elements.
    pub fn children(&self) -> impl Iterator<Item = Self> + use<> {
        let next = |child: &Self| Self::of(child.0.next_element_sibling());
        std::iter::successors(Self::of(self.0.first_element_child()), next)
    }

    /// Replaces the contents with text, unless that is what they are.
    pub fn text(&self, text: &str) -> &Self {
        if text.is_empty() || self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
        self
    }

    /// Reads an attribute.
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    /// Sets an attribute.
    pub fn set(&self, name: &str, value: &str) -> &Self {
        let _ = self.0.set_attribute(name, value);
        self
    }

    /// Adds or removes an attribute that has no value.
    pub fn flag(&self, name: &str, on: bool) -> &Self {
        let _ = self.0.toggle_attribute_with_force(name, on);
        self
    }

    /// Shows or hides the element.
    pub fn show(&self, shown: bool) -> &Self {
        self.flag("hidden", !shown)
    }

    /// Sets one property of the element's style.
    pub fn style(&self, name: &str, value: &str) -> &Self {
        let _ = self.0.style().set_property(name, value);
        self
    }

    /// Says whether the focus is on or inside the element.
    pub fn has_focus(&self) -> bool {
        self.0.contains(document().active_element().as_deref())
    }

    /// Gives the element the focus.
    pub fn focus(&self) {
        let _ = self.0.focus();
    }

    /// Scrolls as little as will bring the element into view.
    pub fn reveal(&self) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        self.0.scroll_into_view_with_scroll_into_view_options(&options);
    }

    /// Reads a field.
    pub fn value(&self) -> String {
        property(&self.0, "value").as_string().unwrap_or_default()
    }

    /// Fills a field.
    pub fn set_value(&self, value: &dyn std::fmt::Display) {
        set_property(&self.0, "value", &value.to_string().into());
    }

    /// Reads a checkbox.
    pub fn is_checked(&self) -> bool {
        property(&self.0, "checked").is_truthy()
    }

    /// Sets a checkbox.
    pub fn set_checked(&self, checked: bool) {
        set_property(&self.0, "checked", &checked.into());
    }

    /// Handles the element's events of a name.
    pub fn on(&self, name: &str, handler: impl Fn(Event) + 'static) {
        listen(&self.0, name, handler);
    }

    /// Handles each file chosen in a file input, even the same one twice.
    pub fn on_file(&self, handler: fn(File)) {
        let input = self.clone();
        self.on("change", move |_| {
            let files: FileList = property(&input.0, "files").unchecked_into();
            if let Some(file) = files.get(0) {
                input.set_value(&"");
                handler(file);
            }
        });
    }
}
