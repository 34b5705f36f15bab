//! The home screen's way to the next level, and the map of all of them.

use crate::{App, input::Listen};
use rearrange_model::{
    journey::{COUNT, Journey, Level},
    message,
    program::View,
    state::{Action, Model, home::HomeAction},
};
use rearrange_ui::{
    Dialog, Memo,
    dom::{self, El},
    elements,
};

elements! {
    struct Elements {
        map: Dialog, open_map: El, close_map: El, levels: El, map_stars: El,
        next_level: El, level_picture: El, journey_stars: El, journey_progress: El,
    }
}

/// The card and the map.
pub struct JourneyPanel {
    ui: &'static Elements,
    drawn: Memo<(Journey, bool)>,
}

impl View for JourneyPanel {
    /// Shows the next level and the stars so far, and the map while it is open.
    fn render(&mut self, model: &Model) {
        let (ui, Some(home)) = (self.ui, &model.home) else { return };
        let journey = model.settings.journey;
        ui.next_level.class("primary", home.latest.is_none());
        if !self.drawn.is_new(&(journey, home.is_map_open)) {
            return;
        }
        // Once all are won, the way leads back to the weakest.
        let level = Level::all().min_by_key(|&level| journey.stars(level));
        if let Some(level) = level {
            ui.next_level
                .set("href", &link(level))
                .say(&message!("play-level", number = level.number()));
            ui.level_picture
                .set("src", &format!("tiles/{}.svg", level.theme()));
        }
        let won =
            Level::all().filter(|&level| journey.stars(level) > 0).count();
        ui.journey_progress.set_number("max", COUNT).set_number("value", won);
        for total in [&ui.journey_stars, &ui.map_stars] {
            total.text(&format!("★ {}", journey.total()));
            total.label(&message!(
                "journey-stars",
                stars = journey.total(),
                most = 3 * COUNT
            ));
        }
        ui.levels.text("");
        let add = |level| add_level(&ui.levels, level, &journey);
        let links: Vec<_> =
            Level::all().filter(|_| home.is_map_open).map(add).collect();
        ui.map.set_open(home.is_map_open);
        links
            .iter()
            .filter(|link| link.has("aria-current"))
            .for_each(El::focus);
    }
}

impl JourneyPanel {
    /// Makes the map open and close. The address may ask for it at once.
    pub fn attach(app: &App) -> Self {
        let (ui, own) = (Elements::find(), app.clone());
        let show = |is_open| Action::Home(HomeAction::ShowMap(is_open));
        ui.map.on_dismiss(move || own.dispatch(show(false)));
        app.on_press(&ui.close_map, move || show(false));
        app.on(&ui.open_map, "click", move |event| {
            event.prevent_default();
            Some(show(true))
        });
        if dom::fragment() == "#journey" {
            app.dispatch(show(true));
        }
        Self { ui, drawn: Memo::default() }
    }
}

/// Adds a level to the map, with its picture if it has been won.
fn add_level(map: &El, level: Level, journey: &Journey) -> El {
    let (anchor, stars, number) =
        (map.add("li").add("a"), journey.stars(level), level.number());
    anchor
        .set("href", &link(level))
        .set_number("data-level", number)
        .set_number("data-stars", stars);
    anchor.label(&message!("level-with-stars", number = number, stars = stars));
    if stars > 0 {
        anchor
            .add("img")
            .set("alt", "")
            .set("src", &format!("tiles/{}.svg", level.theme()));
    }
    anchor.add("b").text(&number.to_string());
    if journey.next() == Some(level) {
        anchor.set("aria-current", "step");
    }
    anchor
}

/// Gives the address that opens a level.
fn link(level: Level) -> String {
    format!("game.html#level={level}")
}
