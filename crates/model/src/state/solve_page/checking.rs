//! Showing a board for its owner to check, and mending it.

use super::{SolvePage, Stage};
use crate::{
    GameGoal,
    board_state::{BoardState, Marks, Pieces},
    game::Input,
    message,
    picture::{Crop, Face, Look},
    text::{Message, names},
    toy::Toy,
};
use rearrange::Board;

impl SolvePage {
    /// Describes the board to check: numbers as they stand, or the finished picture.
    pub fn entry(&self) -> Option<BoardState> {
        let toy = self.toy()?;
        let mut state =
            self.drawing_of(toy, self.shown(toy), Pieces::Swappable);
        let doubtful = toy.source.iter().flat_map(|source| &source.doubtful);
        let shown_at = |&square: &usize| find(&state.board, &toy.board, square);
        state.marks.doubtful = doubtful.filter_map(shown_at).collect();
        state.marks.named = toy.suspects().into_iter().flatten().collect();
        state.marks.picked = self.picked;
        Some(state)
    }

    /// Says what to do next.
    pub fn prompt(&self) -> Option<Message> {
        Some(match &self.stage {
            _ if self.is_reading() => message!("reading-photo"),
            Stage::Empty => return None,
            Stage::Typing(typing) => {
                message!("typing-tap", tile = typing.next_tile())
            }
            Stage::Unread(_) if self.photos.is_framed() => {
                message!("scan-drag-corners")
            }
            Stage::Unread(_) => message!("scan-no-board"),
            Stage::Entered(_) if self.picked.is_some() => {
                message!("check-picked")
            }
            Stage::Entered(toy) => question_about(toy),
        })
    }

    /// Names one of the goals that the board may have.
    pub fn goal_name(&self, goal: &GameGoal) -> Message {
        let corners = self.toy().map(Toy::corner_goals).unwrap_or_default();
        let is_picture = self.toy().is_some_and(Toy::is_picture);
        match goal {
            _ if is_picture && *goal == GameGoal::ROWS => {
                message!("goal-hole-bottom-right")
            }
            GameGoal::Named(_) if is_picture => message!("goal-hole-top-left"),
            GameGoal::Own(_) if corners[0].as_ref() == Some(goal) => {
                message!("goal-hole-top-right")
            }
            GameGoal::Own(_) if corners[1].as_ref() == Some(goal) => {
                message!("goal-hole-bottom-left")
            }
            _ => names::goal(goal),
        }
    }

    /// Describes a position of the player's own tiles, as the photo shows them
    /// if there is one.
    pub(super) fn drawing_of(
        &self,
        toy: &Toy,
        board: Board,
        pieces: Pieces,
    ) -> BoardState {
        let (goal, face) = match self.tiles_image() {
            Some(image) => (
                toy.board.clone(),
                Face::Picture(image.clone(), Crop::default()),
            ),
            None => (toy.target(), Face::Rows),
        };
        let look = Look { face, numbers: !toy.is_picture() };
        BoardState { board, goal, pieces, look, marks: Marks::default() }
    }

    /// Picks a shown square, or swaps two.
    pub(super) fn edit(&mut self, input: Input) {
        match (input, self.picked.take()) {
            (Input::Click(square), None) => self.picked = Some(square),
            (Input::Click(to), Some(from)) | (Input::Drag(from, to), _)
                if from != to =>
            {
                let Some(shown) = self.toy().map(|toy| self.shown(toy)) else {
                    return;
                };
                self.change(|toy| {
                    if let [Some(a), Some(b)] =
                        [from, to].map(|at| find(&toy.board, &shown, at))
                    {
                        toy.swap(a, b);
                    }
                });
            }
            _ => {}
        }
    }

    /// Swaps the two tiles that are likeliest to be mixed up.
    pub(super) fn mend(&mut self) {
        self.change(|toy| {
            let squares = toy
                .suspects()
                .map(|tiles| tiles.map(|tile| toy.board.square_of(tile)));
            if let Some([Some(a), Some(b)]) = squares {
                toy.swap(a, b);
            }
        });
    }

    /// Gives the position that is shown for checking.
    fn shown(&self, toy: &Toy) -> Board {
        if toy.is_picture() { toy.target() } else { toy.board.clone() }
    }
}

/// Finds where one board has what another has on a square.
fn find(board: &Board, other: &Board, square: usize) -> Option<usize> {
    match *other.cells().get(square)? {
        _ if board == other => Some(square),
        0 => board.holes().first().copied(),
        tile => board.square_of(tile),
    }
}

/// Asks whether a board is right, or says what is wrong with it.
fn question_about(toy: &Toy) -> Message {
    let has_doubts =
        toy.source.as_ref().is_some_and(|source| !source.doubtful.is_empty());
    match toy.suspects() {
        Some(_) if toy.is_picture() => message!("check-unsolvable-picture"),
        Some([first, second]) => {
            message!("check-unsolvable", first = first, second = second)
        }
        None if has_doubts => message!("check-doubtful"),
        None if toy.board == toy.target() => message!("check-solved"),
        None if toy.is_picture() => message!("check-picture"),
        None => message!("check-numbers"),
    }
}
