//! The links to the three views, and the page's address.

use crate::{App, input::Listen};
use rearrange_model::{
    program::View,
    state::{Action, Cue, Model, setting::Setting},
};
use rearrange_ui::{
    dom::{self, El, body, property},
    elements,
};

elements! {
    struct Elements { views: El }
}

/// The links.
pub struct ViewLinks(&'static Elements);

impl View for ViewLinks {
    /// Tells the style sheet the view, and marks its link.
    fn render(&mut self, model: &Model) {
        let name = model.settings.view.name();
        body().set("data-view", name);
        for link in self.0.views.children() {
            link.set_state(
                "aria-current",
                link.get("data-name").as_deref() == Some(name),
            );
        }
    }

    /// Drops the address's fragment.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::DropFragment {
            dom::drop_fragment();
        }
    }
}

impl ViewLinks {
    /// Makes a plain click on a link change the view in place.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on(&ui.views, "click", |event| {
            let view =
                El::around(event, "a")?.get("data-name")?.parse().ok()?;
            let is_held = |key| property(event, key).is_truthy();
            if ["ctrlKey", "metaKey", "shiftKey"].into_iter().any(is_held) {
                return None;
            }
            // Following the link would give Back an entry that does nothing.
            event.prevent_default();
            Some(Action::Set(Setting::View(view)))
        });
        Self(ui)
    }
}
