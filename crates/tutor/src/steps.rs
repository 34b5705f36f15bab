//! Show steps: a solution as numbered sentences, to follow, copy or print.

use js_sys::Function;
use rearrange::{Board, Move};
use rearrange_ui::{
    Handle, Messages, Shared, Topic,
    dom::{self, El, property, window},
    elements,
    seam::Position,
    words::{self, count},
};
use wasm_bindgen::JsCast;

/// A longer list would stall the page, so only its copy holds all of it.
const MOST_LISTED: usize = 3000;

elements! {
    struct Elements {
        solution: El, solution_title: El, solution_board: El, solution_steps: El,
        solution_copy: El, solution_print: El,
    }
}

/// The listed solution, and how far the game has followed it.
pub struct Steps {
    me: Handle<Self>,
    ui: &'static Elements,
    messages: &'static Messages,
    moves: Vec<Move>,
    rows: Vec<El>,
    /// The board after the steps that are done, and their number.
    reached: Option<(Board, usize)>,
}

impl Steps {
    /// Makes the buttons work.
    pub fn attach() -> Shared<Self> {
        let (ui, messages) = (Elements::find(), Messages::find());
        let (moves, rows) = (Vec::new(), Vec::new());
        let steps = Shared::new(|me| Self {
            me,
            ui,
            messages,
            moves,
            rows,
            reached: None,
        });
        steps.handle().on(&ui.solution_copy, "click", |steps, _| steps.copy());
        steps.handle().on(&ui.solution_print, "click", |_, _| {
            let print = property(&window(), "print").dyn_into::<Function>();
            let _ = print.map(|print| print.call0(&window()));
        });
        steps
    }

    /// Lists a board's solution.
    pub fn show(&mut self, board: Board, moves: Vec<Move>, is_shortest: bool) {
        let ui = self.ui;
        let mut title =
            format!("{} to solve this board", count(moves.len(), "step"));
        title += match (moves.len() > MOST_LISTED, is_shortest) {
            (true, _) => {
                ". The first 3,000 are here, and Copy steps has them all."
            }
            (_, true) => ", the fewest possible.",
            _ => ".",
        };
        ui.solution_title.text(&title);
        ui.solution_board.text(&picture(&board));
        ui.solution_steps.text("");
        let row =
            |&slide| ui.solution_steps.add("li").text(&sentence(slide)).clone();
        self.rows = moves.iter().take(MOST_LISTED).map(row).collect();
        (self.moves, self.reached) = (moves, Some((board, 0)));
        ui.solution.show(true);
        dom::body().flag("data-steps", true);
        self.rows.get(2).unwrap_or(&ui.solution_title).reveal();
    }

    /// Marks the step that the game has come to, or drops a list that it has left.
    pub fn follow(&mut self, position: &Position) {
        let Some((mut board, before)) = self.reached.take() else { return };
        // One tap can slide a whole row, and Undo takes one tile back.
        let mut done = before;
        if let Some(last) = done.checked_sub(1) {
            board.play(self.moves[last].inverse());
            done = last;
        }
        while board != position.board
            && done < self.moves.len().min(before + 32)
        {
            board.play(self.moves[done]);
            done += 1;
        }
        self.rows
            .get(before)
            .inspect(|row| _ = row.flag("aria-current", false));
        if board != position.board || position.is_new {
            self.ui.solution.show(false);
            dom::body().flag("data-steps", false);
            self.ui.solution_steps.text("");
            return;
        }
        if let Some(row) = self.rows.get(done) {
            row.set("aria-current", "step");
            if done != before {
                row.reveal();
            }
        }
        self.reached = Some((board, done));
    }

    /// Copies the board and every step.
    fn copy(&self) {
        let mut text =
            self.ui.solution_board.0.text_content().unwrap_or_default();
        for (number, &slide) in (1..).zip(&self.moves) {
            text += &format!("\n{number}. {}", sentence(slide));
        }
        self.me.settled(&dom::copy(&text), |steps, written| match written {
            Ok(_) => steps.messages.note(Topic::Board, "The steps are copied."),
            Err(_) => {
                let text = "The browser would not copy: select the steps, and copy them by hand.";
                steps.messages.alert(Topic::Board, text);
            }
        });
    }
}

/// Words one step.
fn sentence(slide: Move) -> String {
    format!("Slide {}.", words::slide(slide))
}

/// Lays a board out in columns of text.
fn picture(board: &Board) -> String {
    let width = board.places().len().to_string().len() + 1;
    let cell = |&tile: &u16| match tile {
        0 => format!("{:>width$}", "_"),
        _ => format!("{tile:>width$}"),
    };
    board
        .rows()
        .map(|row| row.iter().map(cell).collect::<String>() + "\n")
        .collect()
}
