//! A small vocabulary for elements.
//!
//! The calls here can fail only for a malformed name or selector, and those
//! are all constants, so their results are dropped.

pub use crate::properties::{property, set_property};
use crate::words;
use rearrange_model::text::Message;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, HtmlElement, MouseEvent, Window,
};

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

/// Calls a function for each of a target's events of a name, for as long as the
/// target lives.
pub fn listen(
    target: &dyn AsRef<EventTarget>,
    name: &str,
    handler: impl Fn(&Event) + 'static,
) {
    let handler = Closure::<dyn Fn(Event)>::new(move |event| handler(&event));
    let handler = handler.into_js_value().unchecked_into();
    let _ = target.as_ref().add_event_listener_with_callback(name, &handler);
}

/// Says whether a click is the second of a double click, which may have strayed.
pub fn is_repeat(click: &Event) -> bool {
    property(click, "detail").as_f64() > Some(1.0)
}

/// Gives the page's address without its fragment.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Gives the fragment of the page's address, with its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Takes the fragment off the page's address, with no new entry in its history.
pub fn drop_fragment() {
    let replace = |history: web_sys::History| {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address()))
    };
    if !fragment().is_empty() {
        let _ = window().history().and_then(replace);
    }
}

/// Gives a pointer's place in the window.
pub fn point(event: &Event) -> (f64, f64) {
    let event: &MouseEvent = event.unchecked_ref();
    (event.client_x().into(), event.client_y().into())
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
        // An element of another document is no instance of this window's `Element`.
        let target = event
            .target()
            .filter(|it| property(it, "closest").is_function())?;
        let target: Element = target.unchecked_into();
        Self::of(target.closest(selector).ok()?)
    }

    /// Makes an element at the end of this one.
    pub fn add(&self, tag: &str) -> Self {
        let child = Self::new(tag);
        self.append(&child);
        child
    }

    /// Makes a button at the end of this element.
    pub fn add_button(&self) -> Self {
        let button = self.add("button");
        button.set("type", "button");
        button
    }

    /// Moves an element to the end of this one.
    pub fn append(&self, child: &Self) {
        let _ = self.0.append_child(&child.0);
    }

    /// Moves an element into this one, before some child or else at the end.
    pub fn insert(&self, child: &Self, before: Option<&Self>) {
        let _ = self.0.insert_before(&child.0, before.map(|it| it.0.as_ref()));
    }

    /// Moves an element to the end of this one, unless it is a child already.
    pub fn adopt(&self, child: &Self) {
        if child.0.parent_element().as_ref() != Some(&self.0) {
            self.append(child);
        }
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

    /// Does the same with the words of a message, or with none.
    pub fn say<'a>(&self, message: impl Into<Option<&'a Message>>) -> &Self {
        self.text(&message.into().map(words).unwrap_or_default())
    }

    /// Does the same with a message whose one argument is to stand out.
    pub fn say_with_strong(
        &self,
        message: fn(&str) -> Message,
        strong: &Message,
    ) {
        // A character that no language uses finds the argument's place.
        const PLACE: &str = "\u{e000}";
        let sentence = words(&message(PLACE));
        let (before, after) =
            sentence.split_once(PLACE).unwrap_or((&sentence, ""));
        self.text("").text(before).add("strong").say(strong);
        let _ = self.0.append_with_str_1(after);
    }

    /// Names the element for a screen reader.
    pub fn label(&self, message: &Message) -> &Self {
        self.set("aria-label", &words(message))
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

    /// Sets an ARIA state.
    pub fn set_state(&self, name: &str, is_on: bool) -> &Self {
        self.set(name, if is_on { "true" } else { "false" })
    }

    /// Sets an attribute, unless it has that value.
    pub fn set(&self, name: &str, value: &str) -> &Self {
        if self.get(name).as_deref() != Some(value) {
            let _ = self.0.set_attribute(name, value);
        }
        self
    }

    /// Sets an attribute to a number, or removes it.
    pub fn set_number(
        &self,
        name: &str,
        number: impl Into<Option<usize>>,
    ) -> &Self {
        match number.into() {
            Some(number) => self.set(name, &number.to_string()),
            None => self.flag(name, false),
        }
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

    /// Says whether the element has left the page, or is hidden in it.
    pub fn is_gone(&self) -> bool {
        !self.0.is_connected()
            || self.0.closest("[hidden], dialog:not([open])") != Ok(None)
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
