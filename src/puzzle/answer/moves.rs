//! Tells an answer's moves from its labels, figures and sentences.
//!
//! A line is cut at each `:` or `=`. Each part is a value, then the label of
//! the next part. A value gives a [`Run`] of moves, or none. Some runs could be
//! something else, so an answer is read first without those, and then with them.

use crate::puzzle::{
    notation::{count, direction_of, is_move},
    terms::{plain, terms},
};

/// Several numbers after one of these words are tiles to move.
const MOVE_LABELS: [&str; 5] = ["moves", "steps", "actions", "list", "order"];
/// After one of these, even one number is.
const TILE_LABELS: [&str; 7] =
    ["tile", "tiles", "solution", "answer", "path", "route", "sequence"];

/// Some moves that stand together.
struct Run {
    terms: Vec<String>,
    is_doubtful: bool,
}

/// What the label before a value says of its numbers.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    /// There is none, or it is one such as `Step 2` or `Solution`.
    Tiles,
    /// `Moves`: one number counts the moves, and several are tiles.
    TilesOrCount,
    Figure,
}

/// Gives each reading of some lines' moves, and the first word passed over.
pub fn find(lines: &[&str]) -> (Vec<Vec<String>>, Option<String>) {
    let (mut runs, mut stray, mut misspelt) = (Vec::new(), None, None);
    for line in lines.iter().map(|line| without_list_number(line)) {
        let found = runs_of(line);
        if found.is_empty() && !line.contains([':', '=']) {
            let words = words_of(line);
            stray = stray.or(words.first().cloned());
            // Between lines of moves, a line of one word is meant as a move.
            let is_word = |word: &String| word.contains(char::is_alphabetic);
            if matches!(&words[..], [word] if is_word(word)) {
                misspelt = misspelt.or(Some(words));
            }
        } else if let Some(next) = found.first().filter(|run| !run.is_doubtful)
            && let Some(terms) = misspelt.take()
            && runs.last().is_some_and(|last: &Run| {
                has_direction(&last.terms) == has_direction(&next.terms)
            })
        {
            runs.push(Run { terms, is_doubtful: false });
        }
        runs.extend(found);
    }
    doubt_counts(&mut runs);
    let reading = |takes_all: bool| -> Vec<String> {
        let taken = runs.iter().filter(|run| takes_all || !run.is_doubtful);
        taken.flat_map(|run| run.terms.clone()).collect()
    };
    let mut readings = vec![reading(false), reading(true)];
    readings.dedup();
    readings.retain(|terms| !terms.is_empty());
    (readings, stray)
}

/// Doubts numbers that stand apart from moves by direction, and a first or
/// last number that counts the other moves.
fn doubt_counts(runs: &mut [Run]) {
    let sure = || runs.iter().filter(|run| !run.is_doubtful);
    let has_directions = sure().any(|run| has_direction(&run.terms));
    let total: usize = sure().map(|run| count(&run.terms)).sum();
    let (last, others) =
        (runs.len().saturating_sub(1), total.saturating_sub(1).to_string());
    let mut is_counted = false;
    for (index, run) in runs.iter_mut().enumerate() {
        let is_count = !is_counted
            && (index == 0 || index == last)
            && run.terms == [others.as_str()];
        is_counted |= is_count;
        run.is_doubtful |= is_count
            || has_directions
                && run.terms.iter().all(|term| term.parse::<u64>().is_ok());
    }
}

/// Finds the runs of one line.
fn runs_of(line: &str) -> Vec<Run> {
    let (parts, mut label) = (parts_of(line), Label::Tiles);
    let mut runs = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        if index + 1 == parts.len() {
            runs.extend(run_of(part, label, false));
            break;
        }
        let part = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        let start = part.trim_end_matches(char::is_alphanumeric).len();
        let (value, name) = part.split_at(start);
        runs.extend(run_of(value, label, true).map(|run| Run {
            // A line may start with a label that starts with a number.
            is_doubtful: run.is_doubtful
                || index == 0
                    && run.terms.len() == 1
                    && !has_direction(&run.terms),
            ..run
        }));
        label = label_of(value, name);
    }
    runs
}

/// Finds the moves of one value. `has_label` says that a label follows it.
fn run_of(value: &str, label: Label, has_label: bool) -> Option<Run> {
    let words = words_of(value);
    let leading = words.iter().take_while(|word| is_moves(word)).count();
    let (moves, is_doubtful) = if leading == 0 {
        // A sentence may end in moves.
        let trailing = words.iter().rev().take_while(|w| is_moves(w)).count();
        let moves = &words[words.len() - trailing..];
        let is_sentence = words.iter().any(|w| !is_moves(w) && is_word(w));
        if !is_sentence || trailing == 0 || is_figure(moves) {
            return None;
        }
        (moves, trailing == 1 || !has_direction(moves))
    } else {
        // What stands among directions, or alone after moves, is a bad move.
        let is_direction =
            |word: &String| terms(word).all(|t| direction_of(t).is_some());
        let last = words.iter().rposition(is_direction).map_or(0, |at| at + 1);
        let is_slip = !has_label
            && words.len() == leading + 1
            && !value.trim_end().ends_with(')')
            && !is_figure(&words[..leading]);
        let end = if is_slip { words.len() } else { leading.max(last) };
        let moves = &words[..end];
        let is_tiles = match label {
            Label::Tiles => true,
            _ if is_figure(moves) => return None,
            label => label == Label::TilesOrCount || has_direction(moves),
        };
        (moves, !is_tiles || end == 1 && words.len() > 1)
    };
    let terms = moves.iter().flat_map(|word| terms(word)).map(String::from);
    Some(Run { terms: terms.collect(), is_doubtful })
}

/// Tells what a label says, from its last word and the text before that.
fn label_of(before: &str, name: &str) -> Label {
    let is = |word: &str, known: &[&str]| {
        known.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    let earlier = before.split_whitespace().next_back().unwrap_or("step");
    let is_numbered = name.bytes().all(|byte| byte.is_ascii_digit())
        && (is(earlier, &["step", "move"]) || is_moves(earlier));
    match () {
        () if is_numbered || is(name, &TILE_LABELS) => Label::Tiles,
        () if is(name, &MOVE_LABELS) => Label::TilesOrCount,
        () => Label::Figure,
    }
}

/// Cuts a line at each mark that ends a label, as that in `0:05` does not.
fn parts_of(line: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    let is_digit =
        |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    for (at, mark) in line.match_indices([':', '=']) {
        let is_time = at > 0 && is_digit(at - 1) && is_digit(at + 1);
        if !(is_time && mark == ":" || line[at + 1..].starts_with('>')) {
            parts.push(&line[start..at]);
            start = at + 1;
        }
    }
    parts.push(&line[start..]);
    parts
}

/// Drops the number that a list gives a line: `2.` or `2)`. A list that starts
/// in the line is left to [`plain`].
fn without_list_number(line: &str) -> &str {
    let line = line.trim();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_listed = !["", "1"].contains(&&line[..line.len() - rest.len()])
        && [". ", ") "].iter().any(|mark| rest.starts_with(mark));
    if is_listed { &rest[2..] } else { line }
}

/// Cuts text into the words that notation has.
fn words_of(text: &str) -> Vec<String> {
    let text = plain(&text.replace("=>", " "));
    text.split_whitespace().map(String::from).collect()
}

/// Says whether a word is one move, or several without spaces.
fn is_moves(word: &str) -> bool {
    terms(word).all(is_move)
}

/// Says whether a word is more than a stray letter or sign.
fn is_word(word: &str) -> bool {
    word.matches(char::is_alphabetic).nth(1).is_some()
}

/// Says whether some words are one number, which may be written as `1,024`.
fn is_figure(words: &[String]) -> bool {
    !has_direction(words) && words[1..].iter().all(|group| group.len() == 3)
}

/// Says whether any of some words names a direction.
fn has_direction(words: &[String]) -> bool {
    words.iter().flat_map(|word| terms(word)).any(|t| direction_of(t).is_some())
}
