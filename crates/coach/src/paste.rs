//! Reads the box for a scramble and its solution.

use rearrange_model::{
    GameGoal, Record,
    pasted::{self, PasteError},
};
use rearrange_ui::{Field, Messages, Topic, elements};

elements! {
    /// The box.
    pub struct Paste { pair: Field }
}

impl Paste {
    /// Gives the solve in the box, or says why there is none.
    pub fn read(&self, goal: &GameGoal, messages: &Messages) -> Option<Record> {
        messages.dismiss();
        let read = pasted::read(&self.pair.value(), goal);
        read.map_err(|error| messages.alert(Topic::Results, &explain(error)))
            .ok()
    }
}

/// Says what is wrong with the text.
fn explain(error: PasteError) -> String {
    match error {
        PasteError::TooLong => "The solve is too long: over 50,000 moves or 200,000 characters.".into(),
        PasteError::NoMoves => "Write the board first and its moves after it, such as 1 2/0 3 and L.".into(),
        PasteError::Board(error) => error.to_string(),
        PasteError::Moves(problem) => problem.to_string(),
        PasteError::Unsolvable(why) => why.to_string(),
    }
}
