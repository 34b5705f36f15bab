//! The panels. Each owns some elements, sends actions for their events, and
//! draws the model into them. None calls another, and their order is free.

mod board;
mod calendar;
mod chart;
mod controls;
mod crop;
mod fields;
mod gallery;
mod goal;
mod home_settings;
mod journey;
mod lessons;
mod messages;
mod move_list;
mod results;
mod review;
mod score;
mod settings;
mod share;
mod sheet;
mod solve_page;
mod transfer;
mod tutor;
mod unfinished;
mod views;
mod win;

pub use solve_page::solve_page;

use crate::App;
use rearrange_model::{
    Snapshot,
    program::View,
    splits::Split,
    state::{Cue, Model, transfer::Transfer},
    text::{Message, names},
};
use rearrange_ui::{Memo, dom::El, elements, words};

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
        Box::new(move_list::MoveListPanel::attach(app)),
        Box::new(score::ScorePanel::attach(app)),
        Box::new(settings::SettingsPanel::attach(app)),
        Box::new(share::SharePanel::attach(app)),
        Box::new(sheet::SheetPanel::attach(app)),
        Box::new(transfer::TransferPanel::attach(app)),
        Box::new(tutor::TutorPanel::attach(app)),
        Box::new(views::ViewLinks::attach(app)),
        Box::new(win::WinPanel::attach(app)),
    ];
    Box::new(GamePage { ui: Elements::find(), panels })
}

/// Makes the home screen work.
pub fn home_page(app: &App) -> Box<dyn View> {
    let panels: Vec<Box<dyn View>> = vec![
        Box::new(calendar::Calendar::attach(app)),
        Box::new(home_settings::HomeSettings::attach(app)),
        Box::new(journey::JourneyPanel::attach(app)),
        Box::new(unfinished::UnfinishedGames::attach(app)),
    ];
    Box::new(panels)
}

impl View for GamePage {
    /// Draws every panel. A control that has gone leaves its focus to the board.
    fn render(&mut self, model: &Model) {
        let focused = self.ui.wrapper.focused();
        self.panels.render(model);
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
        self.panels.perform(cue);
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

/// Writes a line of news if it is new. The same words said again are written
/// again, so that a screen reader repeats them.
fn announce(
    line: &El,
    drawn: &mut Memo<Option<Snapshot<Message>>>,
    message: Option<Snapshot<Message>>,
) {
    if drawn.is_new(&message) {
        line.0.set_text_content(message.as_deref().map(words).as_deref());
    }
}

/// Shows how far a running transfer has come.
fn render_progress(bar: &El, transfer: &Transfer) {
    let percent = transfer.done.map(|done| (done * 100.0) as usize);
    bar.show(transfer.is_running).set_number("value", percent);
}
