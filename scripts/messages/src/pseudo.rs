//! A language for testing: English in Hebrew letters, so that it runs from right to left, and twice as long.

/// As Android and Chromium name theirs.
pub const PSEUDO_LANGUAGE: &str = "ar-XB";

/// Each run of words comes twice.
pub fn disguise(text: &str) -> String {
    let letter = |letter: char| match letter.is_ascii_alphabetic() {
        true => char::from_u32('א' as u32 + letter.to_ascii_lowercase() as u32 - 'a' as u32),
        false => Some(letter),
    };
    let once: String = text.chars().filter_map(letter).collect();
    match once.find(char::is_alphabetic) {
        Some(start) => {
            let words = once[start..].trim_end_matches(|letter: char| !letter.is_alphabetic());
            format!(
                "{}{} {}",
                &once[..start],
                words.replace("**", ""),
                &once[start..]
            )
        }
        None => once,
    }
}
