//! Turns the browser's events into actions: the means for every panel, and the
//! events of the game page that belong to no one panel.

mod drops;
mod keyboard;

pub use keyboard::is_enter;

use crate::App;
use rearrange_model::{
    Record,
    game::GameAction,
    state::{Action, command::Command, result_list::ResultsAction},
};
use rearrange_ui::dom::{self, El, document, listen, property, window};
use web_sys::{Event, EventTarget};

/// Listens to the keys, to drops and pastes, and to what happens to the tab.
pub fn attach(app: &App) {
    keyboard::attach(app);
    drops::attach(app);
    app.on(&window(), "hashchange", |_| {
        Some(Action::OpenLink(dom::fragment()))
    });
    app.on(&document(), "visibilitychange", |_| {
        Some(if document().hidden() { Action::Hide } else { Action::Show })
    });
    let refresh = || Action::Results(ResultsAction::Refresh);
    app.on(&window(), "focus", move |_| Some(refresh()));
    app.on(&window(), "storage", move |event| {
        property(event, "key")
            .as_string()?
            .starts_with(Record::OUTBOX)
            .then(refresh)
    });
}

/// Makes the action for something that the player does to the game.
pub fn game(action: GameAction) -> Action {
    Action::Command(Command::Game(action))
}

/// Sends actions for events, for as long as the page lives.
pub trait Listen {
    /// Sends whatever action a function makes of each of a target's events.
    fn on(
        &self,
        target: &dyn AsRef<EventTarget>,
        name: &str,
        read: impl Fn(&Event) -> Option<Action> + 'static,
    );

    /// Sends an action for each press of a button.
    fn on_press(&self, button: &El, action: impl Fn() -> Action + 'static) {
        self.on(button, "click", move |_| Some(action()));
    }

    /// Sends an action for a press of any button inside an element that has
    /// some attribute, made from that attribute's value.
    fn on_choice(
        &self,
        buttons: &El,
        attribute: &'static str,
        action: fn(&str) -> Option<Action>,
    ) {
        self.on(buttons, "click", move |event| {
            action(
                &El::around(event, &format!("[{attribute}]"))?
                    .get(attribute)?,
            )
        });
    }
}

impl Listen for App {
    /// Dispatches each action with its event's own time.
    fn on(
        &self,
        target: &dyn AsRef<EventTarget>,
        name: &str,
        read: impl Fn(&Event) -> Option<Action> + 'static,
    ) {
        let app = self.clone();
        listen(target, name, move |event| {
            if let Some(action) = read(event) {
                app.dispatch_at(action, event.time_stamp());
            }
        });
    }
}
