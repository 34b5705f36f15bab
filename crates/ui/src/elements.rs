//! Looks a page's elements up once, into a typed struct.

use crate::Handle;
use crate::dom::{El, document, property, set_property, window};
use js_sys::Error;
use std::{fmt::Display, ops::Deref};
use wasm_bindgen::prelude::*;
use web_sys::{
    EventTarget, File, FileList, HtmlDialogElement, HtmlInputElement,
};

/// Declares a struct of elements. Field `time_label` has the id `time-label`.
#[macro_export]
macro_rules! elements {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($field:ident: $kind:ty),* $(,)?
    }) => {
        $(#[$doc])*
        $vis struct $name { $($vis $field: $kind,)* }

        impl $name {
            /// Finds the elements for good, or throws for one that is missing.
            pub fn find() -> &'static Self {
                let mut finder =
                    $crate::Finder::new(concat!($(stringify!($field), " ",)*));
                Box::leak(Box::new(Self { $($field: finder.find(),)* }))
            }
        }
    };
}

/// A kind of element that [`elements!`] can find.
pub trait Kind {
    /// The selector that such an element matches.
    const SELECTOR: &str;

    /// Wraps an element that matches.
    fn wrap(element: El) -> Self;
}

/// An input, a text area or a select.
pub struct Field(El);

/// A modal dialog, which the browser's Back button closes.
pub struct Dialog(El);

/// Goes through the names of a struct's fields.
pub struct Finder(std::str::Split<'static, char>);

impl Finder {
    /// Takes names with a space after each.
    pub fn new(names: &'static str) -> Self {
        Self(names.split(' '))
    }

    /// Finds the next name's element.
    pub fn find<T: Kind>(&mut self) -> T {
        T::wrap(self.find_matching(T::SELECTOR))
    }

    /// Finds the next name's element, which must match a selector.
    fn find_matching(&mut self, selector: &str) -> El {
        let name = self.0.next().unwrap_or_default().chars();
        let id: String = name.map(|c| if c == '_' { '-' } else { c }).collect();
        let selector = format!("{selector}#{id}");
        let found = document().query_selector(&selector).ok().flatten();
        El::of(found).unwrap_or_else(|| {
            let error = Error::new(&format!("The page has no {selector}"));
            wasm_bindgen::throw_val(error.into())
        })
    }
}

impl Field {
    /// Reads the field.
    pub fn value(&self) -> String {
        property(&self.0.0, "value").as_string().unwrap_or_default()
    }

    /// Fills the field.
    pub fn set_value(&self, value: &dyn Display) {
        set_property(&self.0.0, "value", &value.to_string().into());
    }

    /// Reads a checkbox.
    pub fn is_checked(&self) -> bool {
        property(&self.0.0, "checked").is_truthy()
    }

    /// Sets a checkbox.
    pub fn set_checked(&self, checked: bool) {
        set_property(&self.0.0, "checked", &checked.into());
    }

    /// Copies the field's text or else selects it, and tells a task which.
    pub fn copy<T: 'static>(
        &'static self,
        state: &Handle<T>,
        tell: fn(&mut T, bool),
    ) {
        state.settled(
            &crate::dom::copy(&self.value()),
            move |state, written| {
                if written.is_err() {
                    self.focus();
                    self.0.0.unchecked_ref::<HtmlInputElement>().select();
                }
                tell(state, written.is_ok());
            },
        );
    }

    /// Takes a file input's file, so that the same one can be chosen again.
    pub fn take_file(&self) -> Option<File> {
        let files: FileList = property(&self.0.0, "files").unchecked_into();
        let file = files.get(0)?;
        self.set_value(&"");
        Some(file)
    }
}

impl Dialog {
    /// Has a button, Escape and Back each run the task that closes the dialog.
    pub fn attach<T: 'static>(
        &'static self,
        state: &Handle<T>,
        button: &El,
        close: fn(&mut T),
    ) {
        state.on(button, "click", move |state, _| close(state));
        state.on(self, "cancel", move |state, _| close(state));
        state.on(&window(), "popstate", move |state, _| {
            if self.is_open() && !self.is_current() {
                close(state);
            }
        });
    }

    /// Shows the dialog, under an entry of its own in the tab's history.
    pub fn open(&self) {
        if !self.is_open() {
            let _ = self.0.0.unchecked_ref::<HtmlDialogElement>().show_modal();
            self.0.set("data-entry", &crate::dom::date().to_string());
            let history = window().history();
            let _ = history.map(|all| all.push_state(&self.mark(), ""));
        }
    }

    /// Hides the dialog, and leaves its entry unless Back has just done so.
    pub fn close(&self) {
        if self.is_open() {
            self.0.0.unchecked_ref::<HtmlDialogElement>().close();
            if self.is_current() {
                let _ = window().history().map(|history| history.back());
            }
        }
    }

    /// Says whether the tab's history is at this dialog's entry.
    fn is_current(&self) -> bool {
        let state = window().history().and_then(|history| history.state());
        state.is_ok_and(|state| state == self.mark())
    }

    /// Says whether the dialog shows.
    pub fn is_open(&self) -> bool {
        self.0.has("open")
    }

    /// Gives what marks the dialog's entry, unlike one from before a reload.
    fn mark(&self) -> JsValue {
        self.0.get("data-entry").unwrap_or_default().into()
    }
}

/// Lets a wrapper be found by a selector, and be used as a plain element.
macro_rules! kind {
    ($wrapper:ident, $selector:literal) => {
        impl Kind for $wrapper {
            const SELECTOR: &str = $selector;

            /// Wraps the element.
            fn wrap(element: El) -> Self {
                Self(element)
            }
        }

        impl AsRef<EventTarget> for $wrapper {
            /// Lends the element to be listened to.
            fn as_ref(&self) -> &EventTarget {
                self.0.as_ref()
            }
        }

        impl Deref for $wrapper {
            type Target = El;

            /// Lends the plain element.
            fn deref(&self) -> &El {
                &self.0
            }
        }
    };
}

kind!(Field, ":is(input,textarea,select)");
kind!(Dialog, "dialog");

impl Kind for El {
    const SELECTOR: &str = "";

    /// Takes any element as it is.
    fn wrap(element: El) -> Self {
        element
    }
}
