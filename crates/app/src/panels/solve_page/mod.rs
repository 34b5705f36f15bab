//! The panels of the solver's page.

mod entry;
mod follow;
mod framing;
mod getting;
mod printing;

use crate::App;
use rearrange_model::program::View;

/// Makes the solver's page work.
pub fn solve_page(app: &App) -> Box<dyn View> {
    let panels: Vec<Box<dyn View>> = vec![
        Box::new(getting::GettingPanel::attach(app)),
        Box::new(entry::EntryPanel::attach(app)),
        Box::new(framing::FramingPanel::attach(app)),
        Box::new(follow::FollowPanel::attach(app)),
        Box::new(printing::Printer::attach(app)),
    ];
    Box::new(panels)
}
