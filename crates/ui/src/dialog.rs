//! A dialog that the browser's Back button closes. It is modal unless it has
//! `data-modeless`.

use crate::{
    Kind,
    dom::{self, El, listen, window},
};
use std::{cell::RefCell, ops::Deref};
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

/// A dialog, which has an entry of its own in the tab's history while it shows.
pub struct Dialog {
    element: El,
    /// The state of that entry. It is a date, so that an entry from before a
    /// reload is not taken for this one.
    entry: RefCell<Option<JsValue>>,
}

impl Dialog {
    /// Shows or hides the dialog, unless that is how it was last left.
    pub fn set_open(&self, is_open: bool) {
        if self.entry.borrow().is_some() == is_open {
            return;
        }
        let dialog: &HtmlDialogElement = self.element.0.unchecked_ref();
        let history = window().history();
        if is_open {
            // Back must not come to a link that has been followed already.
            dom::drop_fragment();
            let entry = JsValue::from(dom::date().to_string());
            let _ = history.map(|history| history.push_state(&entry, ""));
            self.entry.replace(Some(entry));
            match self.has("data-modeless") {
                true => dialog.show(),
                false => _ = dialog.show_modal(),
            }
        } else {
            if self.is_current() {
                let _ = history.map(|history| history.back());
            }
            self.entry.take();
            dialog.close();
        }
    }

    /// Calls a function when the player dismisses the dialog by Escape or Back.
    pub fn on_dismiss(&'static self, dismiss: impl Fn() + Clone + 'static) {
        let (on_cancel, on_close) = (dismiss.clone(), dismiss.clone());
        listen(&self.element, "cancel", move |_| on_cancel());
        // A browser may close the dialog without first sending `cancel`.
        listen(&self.element, "close", move |_| {
            if self.entry.borrow().is_some() && !self.has("open") {
                on_close();
            }
        });
        listen(&window(), "popstate", move |_| {
            if self.has("open") && !self.is_current() {
                dismiss();
            }
        });
    }

    /// Says whether the tab's history is at this dialog's entry.
    fn is_current(&self) -> bool {
        let state = window().history().and_then(|history| history.state());
        state.is_ok_and(|state| self.entry.borrow().as_ref() == Some(&state))
    }
}

impl Kind for Dialog {
    const SELECTOR: &str = "dialog";

    /// Wraps a closed dialog.
    fn wrap(element: El) -> Self {
        Self { element, entry: RefCell::default() }
    }
}

impl Deref for Dialog {
    type Target = El;

    /// Lends the plain element.
    fn deref(&self) -> &El {
        &self.element
    }
}
