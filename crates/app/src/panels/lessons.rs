//! The list of lessons, and the buttons that lead to a lesson or on from one.

use crate::{App, input::Listen};
use rearrange_model::{
    lessons, message,
    program::View,
    settings,
    state::{Action, Model, command::Command},
};
use rearrange_ui::{
    dom::{El, body},
    elements,
};

elements! {
    struct Elements { lessons: El, next_lesson: El, level_lesson: El, back_to_journey: El, after_lesson: El }
}

/// The list.
pub struct LessonList {
    ui: &'static Elements,
    ticks: Vec<El>,
}

impl View for LessonList {
    /// Ticks the lessons that are done, and offers the next after one.
    fn render(&mut self, model: &Model) {
        for (lesson, tick) in self.ticks.iter().enumerate() {
            tick.show(model.settings.has_done_lesson(lesson));
        }
        let is_play = model.settings.view == settings::View::Play;
        let (ui, game, journey) =
            (self.ui, &model.game, model.settings.journey);
        let is_done = is_play && game.has_done_lesson();
        ui.after_lesson.show(is_done);
        ui.next_lesson.show(game.next_lesson().is_some());
        ui.back_to_journey
            .show(journey.total() > 0 && journey.next().is_some());
        body().flag("data-lesson-done", is_done);
        let offer = model.offered_lesson();
        ui.level_lesson.show(offer.is_some()).set_number("data-lesson", offer);
        ui.level_lesson.say(&offer.map(|lesson| {
            message!(
                "offer-lesson",
                title = message!("lesson-title", number = lesson + 1)
            )
        }));
    }
}

impl LessonList {
    /// Makes a button for each lesson.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        let add = |lesson: usize| {
            let button = ui.lessons.add_button();
            app.on_press(&button, move || {
                Action::Command(Command::OpenLesson(lesson))
            });
            button
                .add("span")
                .say(&message!("lesson-title", number = lesson + 1));
            let tick = button.add("span");
            tick.set("class", "tick").set("role", "img").text("✓");
            tick.label(&message!("lesson-done")).clone()
        };
        app.on_press(&ui.next_lesson, || Action::Command(Command::NextLesson));
        app.on_press(&ui.back_to_journey, || {
            Action::Command(Command::NextLevel)
        });
        app.on_choice(&ui.level_lesson, "data-lesson", |lesson| {
            Some(Action::Command(Command::OpenLesson(lesson.parse().ok()?)))
        });
        Self { ui, ticks: (0..lessons::COUNT).map(add).collect() }
    }
}
