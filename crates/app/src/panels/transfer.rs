//! The controls that export and import results.

use crate::{App, browser::file_of, input::Listen};
use rearrange_model::{
    program::View,
    state::{Action, Model, transfer::TransferAction},
    tasks::export::ExportFormat,
};
use rearrange_ui::{Field, dom::El, elements};

elements! {
    struct Elements { export: El, export_csv: El, import: Field, transfer_progress: El }
}

/// The controls and their progress bar.
pub struct TransferPanel(&'static Elements);

impl View for TransferPanel {
    /// Shows how far a running transfer has come.
    fn render(&mut self, model: &Model) {
        super::render_progress(&self.0.transfer_progress, &model.transfer);
    }
}

impl TransferPanel {
    /// Makes the controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        let export =
            |format| move || Action::Transfer(TransferAction::Export(format));
        app.on_press(&ui.export, export(ExportFormat::Json));
        app.on_press(&ui.export_csv, export(ExportFormat::Csv));
        app.on(&ui.import, "change", |_| {
            Some(Action::Transfer(TransferAction::Import(file_of(
                ui.import.take_file()?,
            ))))
        });
        Self(ui)
    }
}
