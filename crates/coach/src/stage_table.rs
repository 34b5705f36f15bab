//! Lists a game's stages beside the tutor's moves.

use crate::review_extras::is_timed;
use rearrange::Board;
use rearrange_model::{
    Record,
    stages::{Stage, stages},
};
use rearrange_ui::{dom::El, elements, words};
use web_sys::Event;

elements! {
    /// The table.
    pub struct Elements { stages: El, stage_rows: El, stage_player: El }
}

/// The stages that are listed.
pub struct StageTable {
    pub ui: &'static Elements,
    stages: Vec<Stage>,
}

impl StageTable {
    /// Starts with no stage.
    pub fn new() -> Self {
        Self { ui: Elements::find(), stages: Vec::new() }
    }

    /// Lists the stages of a player's game, if the method applies to it.
    pub fn show(&mut self, record: &Record, player: &str) {
        let ui = self.ui;
        self.stages = stages(record);
        ui.stages.show(!self.stages.is_empty());
        ui.stage_player.text(player);
        ui.stage_rows.text("");
        let spare =
            |stage: &Stage| stage.moves.saturating_sub(stage.method_moves);
        let worst =
            self.stages.iter().map(spare).max().filter(|&most| most > 0);
        for (index, stage) in self.stages.iter().enumerate() {
            let (row, name) =
                (ui.stage_rows.add("tr"), words::line(stage.line));
            row.set("data-stage", &index.to_string());
            row.flag("data-worst", Some(spare(stage)) == worst);
            let unfinished =
                if stage.is_finished { "" } else { ", unfinished" };
            row.add("th")
                .set("scope", "row")
                .text(&format!("{name}{unfinished}"));
            let time = is_timed(record).then(|| words::clock(stage.ms));
            row.add("td").text(time.as_deref().unwrap_or("–"));
            row.add("td").text(&stage.moves.to_string());
            row.add("td").text(&stage.method_moves.to_string());
            let button = row.add("td").add("button");
            button.set("type", "button").set("class", "quiet").text("Practise");
            button.set("aria-label", &format!("Practise: {name}"));
        }
    }

    /// Gives the first board of the stage whose button an event is on.
    pub fn start_at(&self, event: &Event) -> Option<Board> {
        El::around(event, "button")?;
        let index = El::around(event, "[data-stage]")?.number("data-stage")?;
        Some(self.stages.get(index)?.start.clone())
    }
}
