//! A small vocabulary for elements.
//!
//! The calls here can fail only for a malformed name or selector, and those
//! are all constants, so their results are dropped.

use js_sys::{Promise, Reflect};
use rearrange_model::daily::Day;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Document, Element, Event, EventTarget, HtmlElement, MouseEvent, Window,
};

/// The milliseconds of a day.
pub const MS_A_DAY: f64 = 86_400_000.0;

/// An element of the page.
#[derive(Clone, PartialEq)]
pub struct El(pub HtmlElement);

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

/// Gives the milliseconds since 1970, by the system's clock.
pub fn date() -> u64 {
    js_sys::Date::now() as u64
}

/// Gives today, by the player's own calendar.
pub fn today() -> Day {
    day_of(date())
}

/// Gives the day, by the player's own calendar, of a moment since 1970.
pub fn day_of(date: u64) -> Day {
    let minutes =
        js_sys::Date::new(&(date as f64).into()).get_timezone_offset();
    Day(((date as f64 - minutes * 60_000.0) / MS_A_DAY) as u32)
}

/// Puts text on the clipboard. The promise is rejected if that is refused.
pub fn copy(text: &str) -> Promise {
    let navigator = window().navigator();
    match property(&navigator, "clipboard").is_object() {
        true => navigator.clipboard().write_text(text),
        false => Promise::reject(&JsValue::NULL),
    }
}

/// Says whether a click is the second of a double click, which may have strayed.
pub fn is_repeat(click: &Event) -> bool {
    property(click, "detail").as_f64() > Some(1.0)
}

/// Says whether the focus is on nothing, as after its control was hidden.
pub fn has_lost_focus() -> bool {
    El::of(document().active_element()).is_none_or(|active| active == body())
}

/// Gives the page's address without its fragment.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Says whether the player has asked for reduced motion.
pub fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Gives a pointer's place in the window.
pub fn point(event: &Event) -> (f64, f64) {
    let event: &MouseEvent = event.unchecked_ref();
    (event.client_x().into(), event.client_y().into())
}

/// Decodes a file, as UTF-8 unless its byte-order mark says UTF-16.
pub async fn read_text(file: &web_sys::Blob) -> Option<js_sys::JsString> {
    let reader = web_sys::FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    let end = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
    wait(end).await.ok()?;
    reader.result().ok()?.dyn_into().ok()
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
        let is_same = match text {
            "" => !self.0.has_child_nodes(),
            _ => self.0.text_content().as_deref() == Some(text),
        };
        if !is_same {
            self.0.set_text_content(Some(text));
        }
        self
    }

    /// Reads an attribute.
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    /// Says whether the element has an attribute.
    pub fn has(&self, name: &str) -> bool {
        self.0.has_attribute(name)
    }

    /// Reads an attribute that is a whole number.
    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    /// Sets an ARIA state, unless that is how it stands.
    pub fn set_state(&self, name: &str, is_on: bool) -> &Self {
        let value = if is_on { "true" } else { "false" };
        if self.get(name).as_deref() != Some(value) {
            self.set(name, value);
        }
        self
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

    /// Adds or removes a class.
    pub fn class(&self, name: &str, on: bool) -> &Self {
        let _ = self.0.class_list().toggle_with_force(name, on);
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

    /// Sets a CSS variable to a number.
    pub fn variable(&self, name: &str, number: usize) -> &Self {
        self.style(name, &number.to_string())
    }

    /// Finds what has the focus, if that is on or inside the element.
    pub fn focused(&self) -> Option<Self> {
        // Unlike the document, a shadow root knows what has it inside.
        let active = property(&self.0.get_root_node(), "activeElement");
        let active: HtmlElement = active.is_object().then_some(active)?.into();
        self.0.contains(Some(&active)).then_some(Self(active))
    }

    /// Says whether the focus is on or inside the element.
    pub fn has_focus(&self) -> bool {
        self.focused().is_some()
    }

    /// Scrolls as little as will bring the element into view.
    pub fn reveal(&self) {
        self.scroll_to(web_sys::ScrollLogicalPosition::Nearest);
    }

    /// Scrolls the element to the top, so that what follows it shows too.
    pub fn reveal_top(&self) {
        self.scroll_to(web_sys::ScrollLogicalPosition::Start);
    }

    /// Scrolls the element to a place.
    fn scroll_to(&self, place: web_sys::ScrollLogicalPosition) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(place);
        self.0.scroll_into_view_with_scroll_into_view_options(&options);
    }

    /// Gives the element the focus.
    pub fn focus(&self) {
        let _ = self.0.focus();
    }

    /// Gives the element the focus, and scrolls nothing.
    pub fn focus_in_place(&self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.0.focus_with_options(&options);
    }
}

impl AsRef<EventTarget> for El {
    /// Lends the element to be listened to.
    fn as_ref(&self) -> &EventTarget {
        &self.0
    }
}
