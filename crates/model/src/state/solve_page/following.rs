//! Following a board's steps: by hand, at a pace, or on paper.

use super::{SolvePage, Stage};
use crate::{
    board_state::{BoardState, Pieces},
    link::Link,
    message,
    picture::Face,
    solver::{Answer, Question},
    state::{Context, Cue, Job, Timer},
    text::Message,
    toy::Toy,
};
use rearrange::{Board, Metric, Move};

/// The seconds for each step that the player can choose.
pub const PACES: [usize; 5] = [1, 2, 3, 5, 8];

/// How long the solver may look for fewer steps.
const SEARCH_MS: u32 = 1500;

/// More squares on paper would stall the page.
const MOST_PRINTED_SQUARES: usize = 12_000;

/// How the steps play by themselves.
pub struct Pace {
    pub seconds: usize,
    pub is_playing: bool,
}

/// One step, as it is shown.
pub struct Step {
    /// The position before it, with arrows on the tiles to push.
    pub board: BoardState,
    pub sentence: Message,
}

/// What can happen to the steps.
#[derive(Clone)]
pub enum FollowAction {
    Start,
    Leave,
    /// The solver's answer, unless it could not run.
    Answer(Option<Answer>),
    Next,
    Back,
    OneAtATime(bool),
    PlayOrPause,
    SetPace(usize),
    /// The next step of those that play by themselves is due.
    PlayOn,
    Print,
}

impl SolvePage {
    /// Moves through the steps, or takes new ones.
    pub(super) fn follow(&mut self, action: FollowAction, cx: &mut Context) {
        let is_waiting = self.question().is_some();
        let Stage::Entered(toy) = &mut self.stage else { return };
        match (action, toy.steps.as_mut().filter(|_| !is_waiting)) {
            (FollowAction::Start, _) => {
                toy.is_following = toy.suspects().is_none()
            }
            (FollowAction::Leave, _) => self.leave_steps(),
            (FollowAction::Answer(Some(answer)), _) => {
                toy.steps
                    .get_or_insert_default()
                    .go_on_with(&answer.moves, answer.metric);
                self.needs_steps = false;
            }
            (FollowAction::Answer(None), _) => {
                self.leave_steps();
                cx.refuse(message!("solver-failed"));
            }
            (FollowAction::Next | FollowAction::PlayOn, Some(steps)) => {
                steps.done = steps.all.len().min(steps.done + 1);
                self.pace.is_playing &= !steps.ahead().is_empty();
            }
            (FollowAction::Back, Some(steps)) => {
                (steps.done, self.pace.is_playing) =
                    (steps.done.saturating_sub(1), false);
            }
            (FollowAction::OneAtATime(is_on), _) => {
                (toy.is_one_at_a_time, self.needs_steps) = (is_on, true);
            }
            (FollowAction::PlayOrPause, _) => self.pace.is_playing ^= true,
            (FollowAction::SetPace(seconds), _) => self.pace.seconds = seconds,
            (FollowAction::Print, Some(_)) => cx.cue(Cue::Print),
            (_, None) => {}
        }
    }

    /// Goes back to checking the board, and keeps the place in its steps.
    pub(super) fn leave_steps(&mut self) {
        self.pace.is_playing = false;
        if let Stage::Entered(toy) = &mut self.stage {
            toy.is_following = false;
        }
    }

    /// Gives the question for the solver, while the steps wait for one.
    pub fn question(&self) -> Option<Question> {
        let toy = self.toy().filter(|toy| {
            toy.is_following && (self.needs_steps || toy.steps.is_none())
        })?;
        let is_single = toy.is_one_at_a_time || toy.board.holes().len() > 1;
        Some(Question {
            board: self.position()?,
            goal: toy.target(),
            metric: if is_single { Metric::Single } else { Metric::Multi },
            limit_ms: SEARCH_MS,
            known: toy
                .steps
                .as_ref()
                .map(|steps| steps.ahead().concat())
                .unwrap_or_default(),
            floor: 0,
        })
    }

    /// Gives the position before the step that is due.
    pub fn position(&self) -> Option<Board> {
        let Toy { board, steps, .. } = self.toy()?;
        steps
            .as_ref()
            .map_or(Some(board.clone()), |steps| steps.after(steps.done, board))
    }

    /// Gives the game's link to that position.
    pub fn game_link(&self) -> Option<String> {
        let fragment = Link::to_board(&self.position()?, &self.toy()?.goal);
        Some(format!("game.html{fragment}&view=play"))
    }

    /// Lists up to so many steps from the one that is due, and then the end.
    pub fn steps_ahead(&self, most: usize) -> Vec<Step> {
        let (Some(toy), Some(mut board)) = (self.toy(), self.position()) else {
            return Vec::new();
        };
        let drawing = |board: &Board| {
            self.drawing_of(toy, board.clone(), Pieces::Pictures)
        };
        let Some(steps) =
            toy.steps.as_ref().filter(|_| self.question().is_none())
        else {
            return vec![Step {
                board: drawing(&board),
                sentence: message!("seeking"),
            }];
        };
        let mut listed = Vec::new();
        for slides in steps.ahead().iter().take(most) {
            let mut step = Step {
                board: drawing(&board),
                sentence: sentence(slides, toy),
            };
            step.board.marks.hints.clone_from(slides);
            slides.iter().for_each(|&slide| _ = board.play(slide));
            listed.push(step);
        }
        if listed.len() < most {
            listed.push(Step {
                board: drawing(&board),
                sentence: message!("steps-done"),
            });
        }
        listed
    }

    /// Lists the steps to print, and says so if they are not all that are left.
    pub fn steps_to_print(&self) -> (Vec<Step>, Option<Message>) {
        let most = MOST_PRINTED_SQUARES / self.size().squares();
        let left = self
            .toy()
            .and_then(|toy| toy.steps.as_ref())
            .map_or(0, |steps| steps.ahead().len());
        let mut steps = self.steps_ahead(most);
        // Plain numbers are clearer than a photo of them, and take less ink.
        if let Some(toy) = self.toy().filter(|toy| !toy.is_picture()) {
            for Step { board, .. } in &mut steps {
                (board.goal, board.look.face) = (toy.target(), Face::Rows);
            }
        }
        (steps, (left > most).then(|| message!("print-cut", steps = most)))
    }
}

impl Pace {
    /// Gives the wait for the next step, while they play.
    pub(super) fn job(&self) -> Option<Job> {
        self.is_playing
            .then_some(Job::Wait(self.seconds as u32 * 1000, Timer::Step))
    }
}

impl Default for Pace {
    /// Gives a pace that a beginner's thumb can keep.
    fn default() -> Self {
        Self { seconds: 3, is_playing: false }
    }
}

/// Words one step. A picture's tiles have no names.
fn sentence(slides: &[Move], toy: &Toy) -> Message {
    let (Some(last), tiles) = (slides.last(), slides.len()) else {
        return message!("steps-done");
    };
    match toy.is_picture() {
        true => message!(
            "step-push-picture",
            tiles = tiles,
            direction = last.direction
        ),
        false => message!(
            "step-push-number",
            tile = last.tile,
            tiles = tiles,
            direction = last.direction
        ),
    }
}
