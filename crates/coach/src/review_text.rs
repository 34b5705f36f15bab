//! Puts a review into words, claiming only what is proved.

use rearrange_model::{
    Record,
    review::{Distance, Mistake, Review},
};
use rearrange_ui::words::{count, slide};

/// Whose game is reviewed, and for whom.
#[derive(Clone, Copy)]
pub struct Voice {
    /// `You`, or `Your friend`.
    pub player: &'static str,
    /// Whether a child must understand every word.
    pub is_plain: bool,
}

/// Compares the game with the shortest solution.
pub fn summary(review: &Review, voice: Voice) -> String {
    let (record, made) = (&review.record, deeds(&review.record, voice));
    let Some(start) = review.distances[0] else {
        let done = review.distances.iter().flatten().count();
        let percent = done * 100 / (record.moves.len() + 1);
        return format!("{made}. Analysing… {percent}%");
    };
    let Distance { at_least, at_most, .. } = start;
    let shortest = match (start.is_proved(), voice.is_plain) {
        (true, _) => format!("the shortest solution has {at_most}"),
        (false, true) => format!("the shortest solution found has {at_most}"),
        (false, false) => format!(
            "the best solution found has {at_most}, which is not proved \
             shortest (none has under {at_least})"
        ),
    };
    let mistakes = review.mistakes().len();
    let astray = count(mistakes, "move");
    let all_proved = review.distances.iter().flatten().all(|d| d.is_proved());
    let verdict = match (mistakes, all_proved) {
        (0, true) => "Every move led toward the goal!".into(),
        (0, false) if voice.is_plain => {
            "The board is too big to check every move.".into()
        }
        (0, false) => "No mistake could be proved.".into(),
        (_, true) => format!("{astray} led away from the goal."),
        (_, false) => format!("At least {astray} led away from the goal."),
    };
    format!("{made}; {shortest}. {verdict}")
}

/// Describes a position, and what was played in it.
pub fn position(review: &Review, position: usize, voice: Voice) -> String {
    let total = review.record.moves.len();
    let mut text = match position {
        0 => "At the start".into(),
        _ => format!("After move {position} of {total}"),
    };
    text += &match review.distances[position] {
        None => ".".into(),
        Some(distance) if distance.is_proved() => {
            format!(": {} to go.", distance.at_most)
        }
        Some(d) => format!(": {} to {} to go.", d.at_least, d.at_most),
    };
    if let Some(made) = review.record.moves.get(position) {
        let who = if made.by_solver { "Solve" } else { voice.player };
        text += &format!(" {who} then slid {}", slide(made.slide));
        text += &match review.mistake_at(position) {
            Some(mistake) => match mistake.better {
                Some(better) => format!(", but {} was better.", slide(better)),
                None => ", but the board was solved.".into(),
            },
            None => ".".into(),
        };
    }
    text
}

/// Describes a mistake.
pub fn mistake(mistake: &Mistake) -> String {
    let played = slide(mistake.played);
    let better =
        mistake.better.map_or("stop, as the board was solved".into(), slide);
    format!("Move {}: {played}. Better: {better}.", mistake.position + 1)
}

/// Says who made how many of a game's moves.
fn deeds(record: &Record, Voice { player, .. }: Voice) -> String {
    let by_solver = record.moves.iter().filter(|made| made.by_solver).count();
    let own = count(record.moves.len() - by_solver, "move");
    match (by_solver, record.ms) {
        (0, Some(_)) => format!("{player} took {own}"),
        (0, None) => format!("{player} stopped after {own}"),
        _ if by_solver == record.moves.len() => {
            format!("Solve played {}", count(by_solver, "move"))
        }
        _ => format!("{player} made {own}, and Solve played {by_solver}"),
    }
}
