//! Turns the browser's events into actions: the means for every panel, and the
//! events that belong to no one panel.

mod drops;
mod keyboard;

pub use keyboard::is_enter;

use crate::App;
use rearrange_model::{
    game::GameAction,
    state::{
        Action, command::Command, home::HomeAction, result_list::ResultsAction,
        solve_page::SolveAction,
    },
};
use rearrange_ui::dom::{self, El, document, listen, property, window};
use web_sys::{Event, EventTarget};

/// Listens to the game page's keys and drops, and to what happens to its tab.
pub fn attach_game(app: &App) {
    keyboard::attach(app);
    attach_tab(app, |is_hidden| {
        Some(if is_hidden { Action::Hide } else { Action::Show })
    });
    app.on(&window(), "hashchange", |_| {
        Some(Action::OpenLink(dom::fragment()))
    });
    app.on(&window(), "focus", |_| {
        Some(Action::Results(ResultsAction::Refresh))
    });
}

/// Listens to the home screen's drops, and to what happens to its tab.
pub fn attach_home(app: &App) {
    attach_tab(app, |is_hidden| {
        (!is_hidden).then_some(Action::Home(HomeAction::Refresh))
    });
}

/// Listens to the solver page's drops, pastes and links.
pub fn attach_solver(app: &App) {
    drops::attach(app);
    drops::attach_text(app, |text| Action::Solve(SolveAction::TakeText(text)));
    app.on(&window(), "hashchange", |_| {
        Some(Action::Solve(SolveAction::OpenLink(dom::fragment())))
    });
}

/// Takes drops and other tabs' changes, and reports when the page goes out of
/// sight or comes back, as it also does by the Back button.
fn attach_tab(app: &App, on_visibility: fn(bool) -> Option<Action>) {
    drops::attach(app);
    app.on(&document(), "visibilitychange", move |_| {
        on_visibility(document().hidden())
    });
    app.on(&window(), "pageshow", move |event| {
        property(event, "persisted")
            .is_truthy()
            .then(|| on_visibility(document().hidden()))?
    });
    app.on(&window(), "storage", |event| {
        Some(Action::StoreChanged(property(event, "key").as_string()))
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
