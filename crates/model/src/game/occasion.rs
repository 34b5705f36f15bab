//! What a game is played for, and the games that come ready made.

use super::{Game, News, Phase, Update};
use crate::{
    GameGoal, Rules, challenge::Invitation, daily::Day, lessons,
    stored::ReadError,
};
use rearrange::Board;
use serde::{Deserialize, Serialize};

/// Where a game came from. Only a free game can be ranked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    #[default]
    Free,
    Daily(Day),
    Challenge(#[serde(with = "crate::wire::invitation")] Box<Invitation>),
    Lesson(usize),
    /// A stage of an earlier game, with the tutor.
    Practice,
}

impl Game {
    /// Goes on with an occasion's game if it is at hand, or else starts it.
    pub(super) fn begin(&mut self, occasion: Occasion, update: &mut Update) {
        // A lesson is there to be done again.
        let is_it = |game: &Self| {
            let is_lesson = matches!(occasion, Occasion::Lesson(_));
            game.occasion == occasion && !(is_lesson && game.has_done_lesson())
        };
        self.end_edit(false, update);
        if is_it(self) {
            return update.say(News::Situation(self.situation()));
        }
        if self
            .last
            .as_deref()
            .is_some_and(|last| is_it(last) && last.phase != Phase::Won)
        {
            return self.return_to_last(update);
        }
        let (board, goal) = match &occasion {
            Occasion::Daily(day) => (day.board(), GameGoal::ROWS),
            Occasion::Lesson(lesson) => {
                (lessons::board(*lesson), GameGoal::ROWS)
            }
            Occasion::Challenge(sent) => {
                (Some(sent.start.clone()), sent.rules.goal.clone())
            }
            Occasion::Free | Occasion::Practice => return,
        };
        if let Some(board) = board {
            self.set_up_for(occasion, board, &goal, update);
        }
    }

    /// Starts a game on a board, for an occasion.
    pub(super) fn set_up_for(
        &mut self,
        occasion: Occasion,
        board: Board,
        goal: &GameGoal,
        update: &mut Update,
    ) {
        let rules = Rules::of(&board, goal);
        self.set_up(board, rules, update);
        self.occasion = occasion;
    }

    /// Says whether the tutor is coaching.
    pub fn is_taught(&self) -> bool {
        let is_due =
            matches!(self.occasion, Occasion::Lesson(_) | Occasion::Practice)
                && !self.goes_alone;
        self.manner.teaching.is_some_and(|is_on| is_on || is_due)
    }

    /// Counts the tutor as help, if it is coaching a game under way.
    pub(super) fn note_teaching(&mut self, update: &mut Update) {
        if self.is_taught() && self.phase == Phase::Playing && !self.is_solved()
        {
            self.was_hinted = true;
            self.unrank(update);
        }
    }

    /// Says whether this is a lesson that has come as far as it asks.
    pub fn has_done_lesson(&self) -> bool {
        matches!(self.occasion, Occasion::Lesson(at) if lessons::is_done(at, &self.board))
    }
}

impl Occasion {
    /// Names the occasion for a stored game. A challenge is stored apart.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Free => "free".into(),
            Self::Daily(day) => format!("daily {day}"),
            Self::Challenge(_) => "challenge".into(),
            Self::Lesson(lesson) => format!("lesson {lesson}"),
            Self::Practice => "practice".into(),
        }
    }

    /// Reverses [`Occasion::name`], given the challenge that is stored with the game.
    pub(super) fn read(
        name: &str,
        link: Option<String>,
    ) -> Result<Self, ReadError> {
        let occasion = match name.split_once(' ').unwrap_or((name, "")) {
            ("free", _) => Some(Self::Free),
            ("practice", _) => Some(Self::Practice),
            ("daily", day) => day.parse().ok().map(Self::Daily),
            ("lesson", lesson) => lesson.parse().ok().map(Self::Lesson),
            _ => Invitation::read(&link.unwrap_or_default())
                .ok()
                .map(|sent| Self::Challenge(sent.into())),
        };
        occasion.ok_or(ReadError::Damaged)
    }
}
