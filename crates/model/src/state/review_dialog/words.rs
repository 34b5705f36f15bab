//! Puts a review into words, claiming only what is proved.

use super::Player;
use crate::{
    message,
    review::{Distance, Mistake, Review},
    text::{Message, names},
};
use rearrange::Metric;

/// Compares the game with the shortest solution, perhaps in a child's words.
pub fn summary(review: &Review, player: Player, is_plain: bool) -> Message {
    let made = moves_made(review, player);
    let Some(start) = review.distances[0] else {
        let done = review.distances.iter().flatten().count();
        let percent = done * 100 / review.distances.len();
        return message!("review-analysing", made = made, percent = percent);
    };
    let Distance { at_least, at_most, .. } = start;
    let comparison = match (start.is_proved(), is_plain) {
        (true, _) => message!("review-shortest", made = made, best = at_most),
        (false, true) => {
            message!("review-shortest-found", made = made, best = at_most)
        }
        (false, false) => {
            message!(
                "review-unproved",
                made = made,
                best = at_most,
                bound = at_least
            )
        }
    };
    let comparison = comparison.then(
        (review.metric == Metric::Multi)
            .then(|| message!("review-counts-pushes")),
    );
    if review.record.moves.is_empty() {
        return comparison;
    }
    let is_all_proved =
        review.distances.iter().flatten().all(|it| it.is_proved());
    comparison.then(match (review.mistakes().len(), is_all_proved) {
        (0, true) => message!("review-flawless"),
        (0, false) if is_plain => message!("review-too-big"),
        (0, false) => message!("review-no-proof"),
        (moves, true) => message!("review-mistakes", moves = moves),
        (moves, false) => message!("review-mistakes-at-least", moves = moves),
    })
}

/// Describes a position, and what was played in it.
pub fn position(review: &Review, position: usize, player: Player) -> Message {
    let place = match position {
        0 => message!("position-start"),
        _ => message!(
            "position-after",
            number = position,
            total = review.last_position()
        ),
    };
    let standing = match review.distances[position] {
        None => message!("position-unknown", place = place),
        Some(distance) if distance.is_proved() => {
            message!("position-proved", place = place, moves = distance.at_most)
        }
        Some(Distance { at_least, at_most, .. }) => {
            message!(
                "position-bounded",
                place = place,
                least = at_least,
                most = at_most
            )
        }
    };
    standing.then(review.move_at(position).last().map(|made| {
        let player = if made.by_solver { "solver" } else { player.variant() };
        let played = names::slide(made.slide);
        match review.mistake_at(position).map(|mistake| mistake.better) {
            None => message!("then-slid", player = player, played = played),
            Some(None) => message!(
                "then-slid-when-solved",
                player = player,
                played = played
            ),
            Some(Some(better)) => message!(
                "then-slid-wrongly",
                player = player,
                played = played,
                better = names::slide(better),
            ),
        }
    }))
}

/// Describes a mistake.
pub fn mistake(mistake: &Mistake) -> Message {
    let (number, played) = (mistake.position + 1, names::slide(mistake.played));
    match mistake.better.map(names::slide) {
        Some(better) => message!(
            "mistake",
            number = number,
            played = played,
            better = better
        ),
        None => {
            message!("mistake-when-solved", number = number, played = played)
        }
    }
}

/// Says who made how many of a game's moves.
fn moves_made(review: &Review, player: Player) -> Message {
    let all = 0..review.last_position();
    let played =
        all.clone().filter(|&at| review.move_at(at)[0].by_solver).count();
    let (moves, player) = (all.len() - played, player.variant());
    match (played, review.record.ms) {
        (0, Some(_)) => message!("made-all", player = player, moves = moves),
        (0, None) => {
            message!("made-and-stopped", player = player, moves = moves)
        }
        _ if moves == 0 => message!("made-by-solver", moves = played),
        _ => message!(
            "made-with-solver",
            player = player,
            moves = moves,
            played = played
        ),
    }
}
