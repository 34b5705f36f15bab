//! Boards whose tiles are letters, as in `EACD#BFHIJGLMNKO`.

/// Shorter words would be found in sentences: `cab.`
const LEAST_AMONG_WORDS: usize = 6;

/// Writes each word of a line that is a board of letters as numbers.
pub fn as_numbers(line: String) -> String {
    let is_separator = |c: char| " \t,;:=".contains(c);
    let word_of = |piece| str::trim_end_matches(piece, is_separator);
    let read = |word: &str| {
        numbers(word)
            .filter(|_| word.len() >= LEAST_AMONG_WORDS || word == line.trim())
    };
    if !line.split(is_separator).any(|word| read(word).is_some()) {
        return line;
    }
    let respell = |piece| match read(word_of(piece)) {
        Some(numbers) => numbers + &piece[word_of(piece).len()..],
        None => piece.into(),
    };
    line.split_inclusive(is_separator).map(respell).collect()
}

/// Numbers a word that has each letter from A once, and one other sign. A `/`
/// may part its rows.
fn numbers(word: &str) -> Option<String> {
    let signs = || word.chars().filter(|&c| c != '/');
    let count = signs().take(28).count();
    let tile = |sign: char| {
        let place = sign.to_digit(36).and_then(|digit| digit.checked_sub(9));
        place.filter(|&place| (place as usize) < count).unwrap_or(0)
    };
    if !(4..=27).contains(&count)
        || signs().fold(0u32, |seen, sign| seen | 1 << tile(sign))
            != (1 << count) - 1
    {
        return None;
    }
    let cell = |c| if c == '/' { "/".into() } else { tile(c).to_string() };
    Some(word.chars().map(cell).collect::<Vec<_>>().join(" "))
}
