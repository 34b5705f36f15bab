//! The panels. Each owns some elements, sends actions for their events, and
//! draws the model into them. None calls another, and their order is free.

mod board;
mod chart;
mod controls;
mod crop;
mod fields;
mod gallery;
mod goal;
mod home;
mod lessons;
mod messages;
mod results;
mod review;
mod score;
mod settings;
mod share;
mod steps;
mod transfer;
mod tutor;
mod views;
mod win;

use crate::App;
use rearrange_model::{
    program::View,
    splits::Split,
    state::{Cue, Model},
    text::names,
};
use rearrange_ui::{dom::El, elements};

elements! {
    struct Elements { wrapper: El, board: El, panel: El }
}

/// The game page: all of its panels, as one view.
struct GamePage {
    ui: &'static Elements,
    panels: Vec<Box<dyn View>>,
}

/// Makes the game page's panels work.
pub fn game_page(app: &App) -> Box<dyn View> {
    let panels: Vec<Box<dyn View>> = vec![
        Box::new(board::BoardPanel::attach(app)),
        Box::new(controls::Controls::attach(app)),
        Box::new(crop::CropPanel::attach(app)),
        Box::new(fields::Fields::attach(app)),
        Box::new(gallery::GalleryPanel::attach(app)),
        Box::new(goal::GoalPanel::attach(app)),
        Box::new(lessons::LessonList::attach(app)),
        Box::new(messages::Messages::find()),
        Box::new(results::ResultsPanel::attach(app)),
        Box::new(review::ReviewPanel::attach(app)),
        Box::new(score::ScorePanel::attach(app)),
        Box::new(settings::SettingsPanel::attach(app)),
        Box::new(share::SharePanel::attach(app)),
        Box::new(steps::StepsPanel::attach(app)),
        Box::new(transfer::TransferPanel::attach(app)),
        Box::new(tutor::TutorPanel::attach(app)),
        Box::new(views::ViewLinks::attach(app)),
        Box::new(win::WinPanel::attach(app)),
    ];
    Box::new(GamePage { ui: Elements::find(), panels })
}

/// Makes the home screen work.
pub fn home_page(app: &App) -> Box<dyn View> {
    Box::new(home::HomePanel::attach(app))
}

impl View for GamePage {
    /// Draws every panel. A control that has gone leaves its focus to the board.
    fn render(&mut self, model: &Model) {
        let focused = self.ui.wrapper.focused();
        self.panels.iter_mut().for_each(|panel| panel.render(model));
        self.ui.panel.flag("inert", false);
        let Some(focused) = focused else { return };
        // A panel may have found a better place for the focus.
        let is_placed =
            self.ui.wrapper.focused().is_some_and(|now| now != focused);
        if focused.is_gone() && !is_placed {
            self.ui.board.focus();
        }
    }

    /// Offers a cue to every panel.
    fn perform(&mut self, cue: &Cue) {
        self.panels.iter_mut().for_each(|panel| panel.perform(cue));
    }
}

/// Fills a description list with some splits, and gives each one's item.
fn list_splits(list: &El, splits: &[Split], is_timed: bool) -> Vec<El> {
    list.text("");
    let item = |split: &Split| {
        let item = list.add("div");
        item.add("dt").say(&names::segment(split.segment));
        item.add("dd").say(&names::split(split, is_timed));
        item
    };
    splits.iter().map(item).collect()
}
