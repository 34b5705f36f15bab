//! The tutor's words, and the button that turns the tutor on.

use crate::{App, input::Listen};
use rearrange_model::{
    program::View,
    state::{Action, Model, setting::Setting, tutor},
};
use rearrange_ui::{
    dom::{El, body},
    elements,
};

elements! {
    struct Elements {
        teach: El, tutor_news: El, tutor_aim: El, tutor_step: El, tutor_move: El,
    }
}

/// The words and the button.
pub struct TutorPanel(&'static Elements);

impl View for TutorPanel {
    /// Writes what the tutor says.
    fn render(&mut self, model: &Model) {
        let (ui, said, is_on) = (self.0, &model.tutor, model.game.is_taught());
        ui.teach.set_state("aria-pressed", is_on);
        body().flag("data-taught", is_on);
        body().flag("data-hinting", tutor::gives_way_to_hint(&model.game));
        ui.tutor_news.say(&said.news);
        ui.tutor_aim.say(&said.aim);
        ui.tutor_step.say(&said.step);
        ui.tutor_move.say(&said.next_move);
    }
}

impl TutorPanel {
    /// Makes the button work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_press(&ui.teach, || Action::Set(Setting::ToggleTutor));
        Self(ui)
    }
}
