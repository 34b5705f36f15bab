//! A piece that the crate's error messages share.

/// Quotes a piece of the user's text for a message, cut short if long.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
