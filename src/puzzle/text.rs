//! Reads board text: finds the rows among titles, comments and brackets.

use super::{
    Board, BoardError, Size,
    error::{Cause, Excerpt},
    grid,
};
use std::str::FromStr;

/// Longer text is refused before any work is done on it.
const MOST_CHARACTERS: usize = 1_000_000;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

impl FromStr for Board {
    type Err = BoardError;

    /// Reads a board in any of the forms that people type, paste and save.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(Cause::TooLong.error());
        }
        let plain: String = text.chars().filter_map(plain_form).collect();
        if plain.contains(|c: char| c < '\t' || ('\u{e}'..' ').contains(&c)) {
            return Err(Cause::Binary.error());
        }
        let body = content_lines(&plain)?.join("\n");
        if let Some((size, list)) = tatham_id(&body) {
            return grid::read_list(list, size?);
        }
        let rows = split_rows(&body)?;
        grid::read_rows(&rows)
    }
}

impl Board {
    /// Files of more bytes hold too many characters in any encoding.
    #[doc(hidden)]
    pub const MOST_FILE_BYTES: usize = 4 * MOST_CHARACTERS;

    /// Reads a file of board text.
    #[doc(hidden)]
    pub fn from_file(bytes: &[u8]) -> Result<Self, BoardError> {
        if bytes.len() > Self::MOST_FILE_BYTES {
            return Err(Cause::TooLong.error());
        }
        decode(bytes).parse()
    }

    /// Writes the board as a Tatham game ID, which states its own size.
    #[doc(hidden)]
    pub fn to_id(&self) -> String {
        let Size { rows, columns } = self.size();
        let list = self.to_string().replace([' ', '/'], ",");
        format!("{columns}x{rows}:{list}")
    }
}

/// Decodes UTF-16 of either byte order, UTF-8, or else Windows's Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match (bytes, std::str::from_utf8(bytes)) {
        ([0xFF, 0xFE, ..] | [1..=0xFF, 0, ..], _) => u16::from_le_bytes,
        ([0xFE, 0xFF, ..] | [0, 1..=0xFF, ..], _) => u16::from_be_bytes,
        (_, Ok(text)) => return text.into(),
        (_, Err(_)) => return bytes.iter().copied().map(char::from).collect(),
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}

/// Gives the ASCII character that does the same job, or none for decoration.
fn plain_form(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => {
            return None;
        }
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' => ' ',
        '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '+',
        '！'..='～' => return plain_form(char::from_u32(c as u32 - 0xFEE0)?),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Drops comments, blank lines, ruled lines and a title.
fn content_lines(text: &str) -> Result<Vec<&str>, BoardError> {
    let mut lines: Vec<_> = text
        .split('\n')
        .map(|line| line.split('#').next().unwrap_or(line).trim_matches(' '))
        .filter(|line| !line.is_empty() && !is_ruled(line))
        .collect();
    if let Some(first) = lines.first_mut() {
        *first = without_code(first);
    }
    if lines.len() > 1 && is_title(lines[0]) {
        lines.remove(0);
    }
    if lines.get(1).is_some_and(|line| {
        line.starts_with("|-") && line.chars().all(|c| matches!(c, '|' | '-'))
    }) {
        return Err(Cause::RuleOrHoles.error());
    }
    Ok(lines)
}

/// Drops a program's `board =` or `np.array` from before the brackets.
fn without_code(line: &str) -> &str {
    let value = line.split_once('=').map_or(line, |parts| parts.1).trim_start();
    let value =
        value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let name = &line[..line.len() - value.len()];
    // A title such as `Size = (3, 3)` has no second bracket, and ends closed.
    let holds_rows =
        value.matches(OPENERS).count() > 1 || !value.contains(CLOSERS);
    let is_code = name.len() > 1 && value.starts_with(OPENERS) && holds_rows;
    if is_code { value } else { line }
}

/// Says whether a character is a bracket of any kind.
fn is_bracket(c: char) -> bool {
    OPENERS.contains(&c) || CLOSERS.contains(&c)
}

/// Tells a ruled line (`+---+`) from a row of holes (`- - -`).
fn is_ruled(line: &str) -> bool {
    line.chars().all(|c| "+-=:| \t".contains(c))
        && (line.contains(['+', '=', ':']) || line.contains("--"))
}

/// Says whether a line is mostly words.
fn is_title(line: &str) -> bool {
    let (mut words, mut numbers) = (0, 0);
    for token in line.split(|c| " \t,;|/".contains(c) || is_bracket(c)) {
        // Any letter beyond ASCII counts; the Unicode tables are heavy.
        let letter = |c: char| c.is_ascii_alphabetic() || !c.is_ascii();
        if token.eq_ignore_ascii_case("x") {
            numbers += 1;
        } else if token.contains(letter) {
            words += 1;
        } else if token.contains(|c: char| c.is_ascii_digit()) {
            numbers += 1;
        }
    }
    words > 0 && words >= numbers && tatham_id(line).is_none()
}

/// Splits `4x2:1,2,…`, which gives columns first, into its size and list.
fn tatham_id(text: &str) -> Option<(Result<Size, BoardError>, &str)> {
    let (size, list) = text.split_once(':')?;
    let (columns, rows) = size.split_once(['x', 'X', '×'])?;
    let (rows, columns) = (rows.trim().parse(), columns.trim().parse());
    Some((Size::new(rows.ok()?, columns.ok()?), list))
}

/// Cuts the text into rows: by inner brackets, `/` or line ends, or `;`.
fn split_rows(text: &str) -> Result<Vec<&str>, BoardError> {
    let text = match bracket_groups(text)?[..] {
        [] => text,
        [only] => only,
        ref rows => return Ok(rows.to_vec()),
    };
    let lines: Vec<_> = text
        .split(['/', '\n'])
        .filter(|line| !line.trim_matches(' ').is_empty())
        .collect();
    Ok(match lines[..] {
        // Without a second separator, the semicolons part a flat list.
        [line] if line.split(';').any(grid::has_several_cells) => {
            line.split(';').filter(|row| !row.trim().is_empty()).collect()
        }
        _ => lines,
    })
}

/// Lists what the innermost brackets hold, and refuses anything outside them.
fn bracket_groups(text: &str) -> Result<Vec<&str>, BoardError> {
    if !text.contains(is_bracket) {
        return Ok(Vec::new());
    }
    let unpaired = || Cause::Unpaired.error();
    let (mut groups, mut depth, mut just_opened) = (Vec::new(), 0usize, false);
    for piece in text.split_inclusive(is_bracket) {
        let (opens, closes) =
            (piece.ends_with(OPENERS), piece.ends_with(CLOSERS));
        let inside = piece.trim_end_matches(is_bracket);
        let stray = inside.trim_matches(|c| " \t\n,;".contains(c));
        if just_opened && closes {
            groups.push(inside);
        } else if !stray.is_empty() {
            return Err(Cause::OutsideBrackets(Excerpt::of(stray)).error());
        }
        depth += usize::from(opens);
        depth = depth.checked_sub(closes.into()).ok_or_else(unpaired)?;
        just_opened = opens;
    }
    if depth == 0 { Ok(groups) } else { Err(unpaired()) }
}
