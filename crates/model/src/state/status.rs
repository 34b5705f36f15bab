//! Puts what the game reports into words. Those for Play are for a child.

use super::notices::{Notices, Topic};
use crate::{
    GameGoal,
    daily::Day,
    game::{
        Aid, Event, Game, GameKind, HelpKind, Need, News, Refusal, Situation,
    },
    lessons, message,
    settings::View,
    text::{Argument::Figure, Message, figures, names},
};

/// Tells the player the last news and any refusal among some events.
pub(super) fn announce(
    events: &[Event],
    game: &Game,
    view: View,
    notices: &mut Notices,
) {
    let (mut latest, mut has_dnf) = (None, false);
    for event in events {
        match event {
            Event::News(news) => latest = Some(*news),
            Event::Recorded(record) => has_dnf |= record.ms.is_none(),
            _ => {}
        }
    }
    let standing = || situation(game.situation(), view);
    match latest {
        _ if has_dnf && view == View::Speed => {
            let filed = match events.contains(&Event::Replaced) {
                true => message!("last-solve-filed-as-dnf"),
                false => message!("solve-filed-as-dnf"),
            };
            notices.say(
                latest.map_or_else(standing, |it| news(it, view)).then(filed),
            );
        }
        Some(latest @ (News::Moved(_) | News::Cancelled)) => {
            notices.speak(news(latest, view), standing());
        }
        Some(latest) => notices.say(news(latest, view)),
        None => {}
    }
    if events.contains(&Event::Won) {
        notices.dismiss();
    }
    notices.stuck_tile = None;
    for event in events {
        let Event::Refused(why) = *event else { continue };
        notices.alert(Topic::Board, refusal(why, &game.rules.goal));
        if let Refusal::Stuck { tile, .. } = why {
            notices.stuck_tile = Some(tile);
        }
    }
}

/// Says how things stand, and what to do next.
pub(super) fn situation(situation: Situation, view: View) -> Message {
    match (situation, view) {
        (Situation::Placeholders, _) => message!("not-loaded"),
        (Situation::InOrder, View::Play) => message!("in-order-play"),
        (Situation::InOrder, View::Speed) => message!("in-order-speed"),
        (Situation::InOrder, View::Classic) => message!("in-order-classic"),
        (Situation::UnderWay, View::Play) => message!("under-way-play"),
        (Situation::UnderWay, _) => message!("under-way"),
        (Situation::Blindfold { is_blank: false }, _) => {
            message!("blindfold-looking")
        }
        (Situation::Blindfold { is_blank: true }, _) => {
            message!("blindfold-solving")
        }
        (Situation::Paused, _) => message!("game-paused"),
        (Situation::Unsolvable, _) => message!("unsolvable"),
        (Situation::Won { moves, ranked_ms, aid }, _) => {
            let solved = match aid {
                Aid::None => message!("solved", moves = moves),
                Aid::Hints => message!("solved-with-help", moves = moves),
                Aid::Solver(played) if played == moves => {
                    message!("solved-by-solver", moves = moves)
                }
                Aid::Solver(played) => {
                    message!(
                        "solved-partly-by-solver",
                        moves = moves,
                        played = played
                    )
                }
            };
            let time =
                |ms| message!("your-time", time = Figure(figures::seconds(ms)));
            solved.then(ranked_ms.filter(|_| view != View::Play).map(time))
        }
    }
}

/// Names what a game is played for, if there is anything to say in some view.
pub fn banner(kind: &GameKind, view: View, today: Day) -> Option<Message> {
    Some(match *kind {
        GameKind::Free => return None,
        // Only Play has the tutor.
        GameKind::Lesson(_) | GameKind::Practice if view != View::Play => {
            return None;
        }
        GameKind::Daily(day) if day == today => message!("banner-today"),
        GameKind::Daily(day) => message!("banner-day", day = day),
        GameKind::Challenge(ref sent) => {
            message!("banner-challenge", score = names::score_of(&sent.record))
        }
        GameKind::Level(level) => {
            message!("level-name", number = level.number())
        }
        GameKind::Lesson(lesson) => message!(
            "banner-lesson",
            number = lesson + 1,
            count = lessons::COUNT,
            title = message!("lesson-title", number = lesson + 1),
        ),
        GameKind::Practice => message!("banner-practice"),
    })
}

/// Words a piece of news.
fn news(news: News, view: View) -> Message {
    let is_play = view == View::Play;
    match news {
        News::Situation(now) => situation(now, view),
        News::Scrambled if is_play => situation(Situation::UnderWay, view),
        News::Scrambled => message!("scrambled"),
        News::Returned(now) => {
            message!("last-game-back").then(situation(now, view))
        }
        News::FalseClaim => message!("false-claim"),
        News::Shuffling => message!("shuffling"),
        News::Moved(slide) => {
            message!(
                "tile-moved",
                tile = slide.tile,
                direction = slide.direction
            )
        }
        News::Choose(tile) => message!("choose-hole", tile = tile),
        News::Cancelled => message!("cancelled"),
        News::KeysUse(row, column) => {
            message!("keys-use-hole", row = row + 1, column = column + 1)
        }
        News::NothingToUndo => message!("nothing-to-undo"),
        News::NothingToRedo => message!("nothing-to-redo"),
        News::NothingToSolve if is_play => message!("nothing-to-solve-play"),
        News::NothingToSolve => message!("nothing-to-solve"),
        News::Seeking => message!("seeking"),
        News::Helping { kind, next, left, optimal } => {
            let proof = match (is_play, optimal) {
                (true, _) => "unsaid",
                (false, true) => "proved",
                (false, false) => "unproved",
            };
            match kind {
                HelpKind::Hint => message!(
                    "hint-given",
                    tile = next.tile,
                    direction = next.direction,
                    moves = left,
                    proof = proof,
                ),
                HelpKind::Solve => {
                    message!("playing-solution", moves = left, proof = proof)
                }
            }
        }
        News::Paused => message!("playback-paused"),
        News::Stopped => message!("playback-stopped"),
    }
}

/// Words a refusal, in a game with some goal.
fn refusal(refusal: Refusal, goal: &GameGoal) -> Message {
    match refusal {
        Refusal::NotLoaded => message!("not-loaded"),
        Refusal::Unsolvable(why) => {
            let [first, second] = why.tiles();
            message!(
                "unsolvable-for-goal",
                goal = names::goal(goal),
                first = first,
                second = second,
                has_other_goal = why.reachable().next().is_some(),
            )
        }
        Refusal::Stuck { tile, need, .. } => match need {
            Need::HoleBeside => message!("stuck-not-beside", tile = tile),
            Need::HoleInLine => message!("stuck-not-in-line", tile = tile),
            Need::DragTowardHole => message!("stuck-wrong-way", tile = tile),
        },
    }
}
