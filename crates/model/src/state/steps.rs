//! Show steps: a solution as numbered sentences, to follow, copy or print.

use super::{Action, Context, Cue, Task, notices::Topic};
use crate::{Snapshot, game::Event, message, platform::Copied, text::Message};
use rearrange::{Board, Move, Size};

/// A longer list would stall the page, so only its copy holds all of it.
const MOST_LISTED: usize = 3000;

/// A listed solution, and how far the game has followed it.
pub struct Steps {
    pub solution: Snapshot<Solution>,
    /// How many of the steps are done, and the board after them.
    pub done: usize,
    reached: Board,
}

/// A board's solution.
pub struct Solution {
    start: Board,
    moves: Vec<Move>,
    is_shortest: bool,
}

/// What can happen to the list.
#[derive(Clone, Copy)]
pub enum StepsAction {
    Copy,
    Copied(bool),
}

/// Lists a new solution, or marks the step that the game has come to. The list
/// goes once the game leaves it.
pub(super) fn sync(steps: &mut Option<Steps>, cx: &mut Context) {
    let board = cx.game.board.clone();
    let listed = cx.events.iter().find_map(|event| match event {
        Event::Steps { moves, optimal } => Some((moves.clone(), *optimal)),
        _ => None,
    });
    if let Some((moves, is_shortest)) = listed {
        // With the third step in view, so is the list's title.
        cx.cue(Cue::RevealStep(2.min(moves.len().saturating_sub(1))));
        let solution =
            Solution { start: board.clone(), moves, is_shortest }.into();
        *steps = Some(Steps { solution, done: 0, reached: board });
    } else if let Some(listed) = steps.as_mut().filter(|_| cx.has_played) {
        let before = listed.done;
        if cx.is_new_game() || !listed.advance_to(&board) {
            *steps = None;
        } else if listed.done != before {
            cx.cue(Cue::RevealStep(listed.done));
        }
    }
}

/// Copies the board and every step, and says how that went.
pub(super) fn update(
    steps: &Option<Steps>,
    action: StepsAction,
    cx: &mut Context,
) {
    match (action, steps) {
        (StepsAction::Copy, Some(Steps { solution, .. })) => {
            let line = |(number, &slide): (usize, _)| {
                message!(
                    "numbered-step",
                    number = number,
                    step = sentence(slide)
                )
            };
            let lines = (1..).zip(&solution.moves).map(line).collect();
            let outcome =
                |is_copied| Action::Steps(StepsAction::Copied(is_copied));
            cx.start(Task::Copy(
                Copied { text: solution.grid(), lines },
                outcome,
            ));
        }
        (StepsAction::Copy, None) => {}
        (StepsAction::Copied(true), _) => {
            cx.notices.note(Topic::Board, message!("steps-copied"));
        }
        (StepsAction::Copied(false), _) => {
            cx.refuse(message!("steps-not-copied"))
        }
    }
}

impl Steps {
    /// Goes to the step that gives a board, and says whether there is one near.
    /// One tap can slide a whole row, and Undo takes one tile back.
    fn advance_to(&mut self, board: &Board) -> bool {
        let moves = &self.solution.moves;
        let end = moves.len().min(self.done + Size::SIDES.end());
        if let Some(last) = self.done.checked_sub(1) {
            self.reached.play(moves[last].inverse());
            self.done = last;
        }
        while self.reached != *board && self.done < end {
            self.reached.play(moves[self.done]);
            self.done += 1;
        }
        self.reached == *board
    }
}

impl Solution {
    /// Says how many steps there are.
    pub fn title(&self) -> Message {
        match (self.moves.len(), self.is_shortest) {
            (steps, _) if steps > MOST_LISTED => {
                message!("steps-title-long", steps = steps)
            }
            (steps, true) => message!("steps-title-shortest", steps = steps),
            (steps, false) => message!("steps-title", steps = steps),
        }
    }

    /// Words the steps that the page lists.
    pub fn sentences(&self) -> impl Iterator<Item = Message> {
        self.moves.iter().take(MOST_LISTED).copied().map(sentence)
    }

    /// Lays the first board out in columns of text.
    pub fn grid(&self) -> String {
        let width = self.start.places().len().to_string().len() + 1;
        let cell = |&tile: &u16| match tile {
            0 => format!("{:>width$}", "_"),
            _ => format!("{tile:>width$}"),
        };
        let line =
            |row: &[u16]| row.iter().map(cell).collect::<String>() + "\n";
        self.start.rows().map(line).collect()
    }
}

/// Words one step.
fn sentence(slide: Move) -> Message {
    message!("step-slide", tile = slide.tile, direction = slide.direction)
}
