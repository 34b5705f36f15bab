//! Looks a page's elements up once, into a typed struct.

use crate::dom::{El, document, property, set_property};
use std::{fmt::Display, ops::Deref};
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, File, FileList, HtmlInputElement};

/// Declares a struct of elements. Field `time_label` has the id `time-label`.
#[macro_export]
macro_rules! elements {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($field:ident: $kind:ty),* $(,)?
    }) => {
        $(#[$doc])*
        $vis struct $name { $($field: $kind,)* }

        impl $name {
            /// Finds the elements, which last as long as the page.
            fn find() -> &'static Self {
                Box::leak(Box::new(Self {
                    $($field: $crate::find(stringify!($field)),)*
                }))
            }
        }
    };
}

/// Finds the element that a field of [`elements!`] stands for.
///
/// # Panics
///
/// If the page lacks it, which means that the page and the code do not match.
pub fn find<T: Kind>(field: &str) -> T {
    let selector = format!("{}#{}", T::SELECTOR, field.replace('_', "-"));
    let found = El::of(document().query_selector(&selector).ok().flatten());
    T::wrap(found.unwrap_or_else(|| panic!("The page has no {selector}")))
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

impl Field {
    /// Reads the field.
    pub fn value(&self) -> String {
        property(&self.0.0, "value").as_string().unwrap_or_default()
    }

    /// Reads a slider, or a select of indices.
    pub fn whole_number(&self) -> Option<usize> {
        self.value().parse().ok()
    }

    /// Fills the field, unless it holds that text already.
    pub fn set_value(&self, value: impl Display) {
        let value = value.to_string();
        if self.value() != value {
            set_property(&self.0.0, "value", &value.into());
        }
    }

    /// Reads a checkbox.
    pub fn is_checked(&self) -> bool {
        property(&self.0.0, "checked").is_truthy()
    }

    /// Sets a checkbox.
    pub fn set_checked(&self, checked: bool) {
        set_property(&self.0.0, "checked", &checked.into());
    }

    /// Selects the field's text, for the player to copy.
    pub fn select(&self) {
        self.focus();
        self.0.0.unchecked_ref::<HtmlInputElement>().select();
    }

    /// Takes a file input's file, so that the same one can be chosen again.
    pub fn take_file(&self) -> Option<File> {
        let files: FileList = property(&self.0.0, "files").unchecked_into();
        let file = files.get(0)?;
        self.set_value("");
        Some(file)
    }
}

impl Kind for El {
    const SELECTOR: &str = "";

    /// Takes any element as it is.
    fn wrap(element: El) -> Self {
        element
    }
}

impl Kind for Field {
    const SELECTOR: &str = ":is(input,textarea,select)";

    /// Wraps the element.
    fn wrap(element: El) -> Self {
        Self(element)
    }
}

impl AsRef<EventTarget> for Field {
    /// Lends the element to be listened to.
    fn as_ref(&self) -> &EventTarget {
        self.0.as_ref()
    }
}

impl Deref for Field {
    type Target = El;

    /// Lends the plain element.
    fn deref(&self) -> &El {
        &self.0
    }
}
