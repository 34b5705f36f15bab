//! Does what a link asks, whether it is the page's address or was typed.

use super::{Context, Cue, command, notices::Topic};
use crate::{
    Rules,
    challenge::ChallengeError,
    game::{GameAction, GameKind, Phase},
    lessons,
    link::{Link, LinkError},
    message,
    settings::View,
    text::Message,
};

/// Follows the fragment of the page's address, and sees that there is a game.
pub fn open_address(fragment: &str, cx: &mut Context) {
    if let Some(link) = Link::read(fragment) {
        cx.cue(Cue::DropFragment);
        open(link, cx);
    }
    command::fill_empty_board(cx);
}

/// Does what a link asks, or says why not.
pub fn open(link: Result<Link, LinkError>, cx: &mut Context) {
    cx.notices.withdraw(Topic::Board);
    let (view, action) = match link {
        Ok(link) => request(link, cx),
        Err(error) => {
            cx.refuse(explain(&error));
            match error {
                // Whoever was sent a challenge came to play.
                LinkError::Challenge(_) => (View::Play, GameAction::Refresh),
                _ => return,
            }
        }
    };
    cx.change(|settings| settings.view = view);
    cx.apply(action);
}

/// Gives the view that a link asks for, and what the game is to do.
fn request(link: Link, cx: &mut Context) -> (View, GameAction) {
    let begin = |kind| (View::Play, GameAction::Begin(kind));
    let today = cx.device.today();
    match link {
        Link::View(view) => (view, GameAction::Refresh),
        Link::Board(board, goal, view) => (
            view.unwrap_or(cx.settings.view),
            GameAction::SetBoard(board, goal),
        ),
        Link::New(rules) => (View::Play, GameAction::NewGame(rules)),
        Link::Daily(Some(day)) if day > today => {
            cx.refuse(message!("link-day-to-come"));
            begin(GameKind::Daily(today))
        }
        Link::Daily(day) => begin(GameKind::Daily(day.unwrap_or(today))),
        Link::Challenge(sent) => {
            if sent.is_cut {
                cx.refuse(message!("link-lost-photo"));
            }
            begin(GameKind::Challenge(sent.into()))
        }
        Link::Learn => {
            begin(GameKind::Lesson(lessons::next(cx.settings.lessons)))
        }
        Link::Photo => {
            cx.cue(Cue::RevealPhotos);
            (View::Play, GameAction::NewGame(Rules::fifteen()))
        }
        Link::Classic => {
            let (game, rules) = (&*cx.game, Rules::default());
            let is_lesson = matches!(game.kind, GameKind::Lesson(_));
            let is_kept = (game.is_under_way() && !is_lesson)
                || game.phase == Phase::Placeholders;
            let action = match is_kept {
                true => GameAction::Refresh,
                false => GameAction::SetBoard(rules.target(), rules.goal),
            };
            (View::Classic, action)
        }
    }
}

/// Says why a link cannot be followed.
fn explain(error: &LinkError) -> Message {
    match error {
        LinkError::Goal => message!("link-bad-goal"),
        LinkError::View => message!("link-bad-view"),
        LinkError::Size => message!("link-bad-size"),
        LinkError::Date => message!("link-bad-date"),
        LinkError::Board(error) => {
            message!("link-bad-board", cause = error.to_string())
        }
        LinkError::Challenge(ChallengeError::Damaged) => message!("link-cut"),
        LinkError::Challenge(ChallengeError::Unearned) => {
            message!("link-unearned")
        }
        LinkError::Challenge(ChallengeError::TooLong) => {
            message!("link-too-long")
        }
        LinkError::Challenge(ChallengeError::Newer) => message!("link-newer"),
    }
}
