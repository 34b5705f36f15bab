//! Cuts moves, as people write them, into terms such as `U2`, `6U` and `up`.

use super::Direction;

/// Cuts plain notation into terms.
pub fn terms(plain: &str) -> impl Iterator<Item = &str> {
    plain.split(' ').flat_map(split_run)
}

/// Leaves only the moves, with one space between, and joins `5 up` into `5up`.
pub fn plain(notation: &str) -> String {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let (mut text, mut last) = (String::new(), "");
    for word in words(notation) {
        let is = |known: &&str| known.eq_ignore_ascii_case(word);
        let names_tile = !last.is_empty() && is_number(last);
        if ["moves", "steps"].iter().any(is) && names_tile {
            text.truncate(text.len() - last.len());
        } else if ["move", "tile", "then", "and"].iter().any(is) {
            continue;
        } else {
            let is_way = Direction::from_letter(word).is_some()
                || word_at_start(word)
                    .is_some_and(|(_, length)| length == word.len());
            text += if names_tile && is_way { "" } else { " " };
            text += word;
        }
        last = word;
    }
    text
}

/// Cuts notation into words, past labels, list numbers, punctuation and arrows.
fn words(notation: &str) -> impl Iterator<Item = &str> {
    // An arrow to the right parts moves, unless arrows are the moves.
    let has_arrows = !notation.contains(|c: char| c.is_ascii_alphanumeric());
    let (mut listed, end) =
        (0, notation.trim_end().as_bytes().as_ptr_range().end);
    let is_kept = move |word: &&str| {
        let number =
            word.strip_suffix(['.', ')', ':']).and_then(|n| n.parse().ok());
        let is_listed = number == Some(listed + 1)
            && word.as_bytes().as_ptr_range().end != end;
        listed += usize::from(is_listed);
        !is_listed && !word.ends_with(':')
    };
    let parts = |c: char| ",;[](){}\"'‘’“”>→|".contains(c);
    let words = notation.split_whitespace().filter(is_kept);
    let words = words.flat_map(move |word| -> Vec<&str> {
        let arrow = |c| {
            ["U", "D", "L", "R"]
                .into_iter()
                .zip("↑↓←→".chars())
                .find(|way| way.1 == c)
        };
        match has_arrows && word.contains(|c| arrow(c).is_some()) {
            true => word.chars().filter_map(|c| Some(arrow(c)?.0)).collect(),
            false => word
                .split(parts)
                .map(|word| word.trim_end_matches('.'))
                .collect(),
        }
    });
    // A dash at the start is a minus sign, unless the word is an arrow's shaft.
    let words = words.flat_map(|word| {
        let is_negative = word.starts_with('-') && word.contains(|c| c != '-');
        word.split(move |c| c == '-' && !is_negative)
    });
    words.filter(|word| !word.is_empty())
}

/// Splits `UL2D` before each direction, and leaves `6U` and `north` whole.
fn split_run(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = word.chars().next()?;
        let letter = word.get(..1).and_then(Direction::from_letter).map(|_| 1);
        let name = word_at_start(word).map(|(_, length)| length).or(letter);
        let rest = match name {
            _ if first.is_ascii_digit() => "",
            Some(length) => word[length..]
                .trim_start_matches(|c: char| !c.is_ascii_alphabetic()),
            None => "",
        };
        let term = &word[..word.len() - rest.len()];
        word = rest;
        Some(term)
    })
}

/// Finds the direction that some text starts by spelling out, and its length.
pub fn word_at_start(text: &str) -> Option<(Direction, usize)> {
    let words = Direction::ALL.into_iter().zip(["up", "down", "left", "right"]);
    words.map(|(way, word)| (way, word, word.len())).find_map(
        |(way, word, length)| {
            text.get(..length)?
                .eq_ignore_ascii_case(word)
                .then_some((way, length))
        },
    )
}
