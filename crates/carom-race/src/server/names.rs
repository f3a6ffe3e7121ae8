//! The one rule for text that players write and others are shown.

use unicode_general_category::{GeneralCategory, get_general_category};

const TITLE_LENGTH: usize = 64;

/// A name in a room or on a board, of at most `length` characters.
pub fn player(name: &str, length: usize) -> String {
    Some(clean(name, length)).filter(|name| !name.is_empty()).unwrap_or_else(|| "Player".into())
}

pub fn title(title: &str) -> String {
    clean(title, TITLE_LENGTH)
}

/// Drops what cannot be seen, and makes each run of spaces and control characters one space.
fn clean(text: &str, length: usize) -> String {
    let visible = text.replace(is_invisible, "");
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(length).collect::<String>().trim_end().into()
}

fn is_invisible(c: char) -> bool {
    // Fillers, selectors and the blank Braille cell draw nothing, though they are not formatting.
    get_general_category(c) == GeneralCategory::Format
        || matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2800}')
        || matches!(c, '\u{3164}' | '\u{ffa0}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(c, '\u{e0000}'..='\u{e0fff}')
}
