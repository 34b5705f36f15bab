//! Puts a review into words, claiming only what is proved.

use rearrange::Move;
use rearrange_play::{
    coach::review::{Distance, Mistake, Review},
    words::count,
};

/// Compares the game with the shortest solution.
pub fn summary(review: &Review) -> String {
    let moves = count(review.record.steps.len(), "move");
    let made = match review.record.ms {
        Some(_) => format!("You took {moves}"),
        None => format!("You stopped after {moves}"),
    };
    let Some(start) = review.distances[0] else {
        return format!("{made}. Analysing…");
    };
    let Distance { at_least, at_most, .. } = start;
    let astray = count(review.mistakes().len(), "move");
    let all_proved = review.distances.iter().flatten().all(|d| d.is_proved());
    let shortest = match start.is_proved() {
        true => format!("the shortest solution has {at_most}"),
        false => format!(
            "the best solution found has {at_most}, which is not proved \
             shortest (none has under {at_least})"
        ),
    };
    let verdict = match (review.mistakes().len(), all_proved) {
        (0, true) => "Every move led toward the goal!".into(),
        (0, false) => "No mistake could be proved.".into(),
        (_, true) => format!("{astray} led away from the goal."),
        (_, false) => format!("At least {astray} led away from the goal."),
    };
    format!("{made}; {shortest}. {verdict}")
}

/// Describes a position, and what was played in it.
pub fn position(review: &Review, position: usize) -> String {
    let total = review.record.steps.len();
    let mut text = format!("After move {position} of {total}");
    text += &match review.distances[position] {
        None => ".".into(),
        Some(distance) if distance.is_proved() => {
            format!(": {} to go.", distance.at_most)
        }
        Some(d) => format!(": {} to {} to go.", d.at_least, d.at_most),
    };
    if let Some(step) = review.record.steps.get(position) {
        text += &format!(" You then slid {}", slide(step.slide));
        text += &match review.mistake_at(position) {
            Some(mistake) => {
                format!(", but {} was better.", slide(mistake.better))
            }
            None => ".".into(),
        };
    }
    text
}

/// Describes a mistake.
pub fn mistake(mistake: &Mistake) -> String {
    let (played, better) = (slide(mistake.played), slide(mistake.better));
    format!("Move {}: {played}. Better: {better}.", mistake.position + 1)
}

/// Describes a move.
fn slide(step: Move) -> String {
    format!("tile {} {}", step.tile, step.direction.word())
}
