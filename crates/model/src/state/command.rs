//! The buttons and keys that act on the game.

use super::{Context, Cue};
use crate::{
    Rules,
    game::{GameAction, GameKind, Input, Phase},
    settings::View,
};
use rearrange::Board;

/// Something that the player asks of the game.
#[derive(Clone)]
pub enum Command {
    Game(GameAction),
    /// The Space key, which may have been held down.
    Space {
        is_repeat: bool,
    },
    /// Starts a square game with so many tiles along a side.
    ChooseSize(usize),
    OpenLesson(usize),
    NextLesson,
    /// Opens the level after the one on the board, or else the first not yet won.
    NextLevel,
}

impl Command {
    /// Carries the command out.
    pub(super) fn run(self, cx: &mut Context) {
        match self {
            Self::Game(action) => cx.play(action),
            Self::Space { is_repeat } => press_space(is_repeat, cx),
            Self::ChooseSize(side) => {
                if let Ok(board) = Board::solved(side, side, 1) {
                    change_rules(
                        Rules::of(&board, &cx.game.rules.goal),
                        true,
                        cx,
                    );
                }
            }
            Self::OpenLesson(lesson) => open(GameKind::Lesson(lesson), cx),
            Self::NextLevel => {
                let next = match cx.game.kind {
                    GameKind::Level(level) => level.next(),
                    _ => cx.settings.journey.next(),
                };
                next.into_iter()
                    .for_each(|level| open(GameKind::Level(level), cx));
            }
            Self::NextLesson => {
                if let Some(lesson) = cx.game.next_lesson() {
                    open(GameKind::Lesson(lesson), cx);
                }
            }
        }
    }
}

/// Starts afresh under other rules, on a scramble or in order.
pub(super) fn change_rules(rules: Rules, is_mixed: bool, cx: &mut Context) {
    cx.play(match is_mixed {
        true => GameAction::NewGame(rules),
        false => GameAction::SetBoard(rules.target(), rules.goal),
    });
}

/// Replaces the placeholders, in a view that has no Load Puzzle.
pub(super) fn fill_empty_board(cx: &mut Context) {
    match (cx.game.phase, cx.settings.view) {
        (Phase::Placeholders, View::Play) => cx.apply(GameAction::Scramble),
        (Phase::Placeholders, View::Speed) => cx.apply(GameAction::Load),
        _ => {}
    }
}

/// Ends a shuffle, or else scrambles: in Speed always, in Classic between games.
fn press_space(is_repeat: bool, cx: &mut Context) {
    let may_scramble = match cx.settings.view {
        View::Speed => true,
        View::Classic => !cx.game.is_under_way(),
        View::Play => false,
    };
    if cx.game.is_shuffling() {
        cx.play(GameAction::Input(Input::Cancel));
    } else if may_scramble && !is_repeat {
        cx.play(GameAction::Scramble);
    }
}

/// Starts a lesson or a level, with the focus on the board.
fn open(kind: GameKind, cx: &mut Context) {
    cx.notices.dismiss();
    cx.begin(kind);
    cx.cue(Cue::FocusBoard);
}
