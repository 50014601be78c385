use std::borrow::Cow;

/// Someone's text, made safe to print: control characters, marks that reorder text and characters
/// that cannot be seen are spelt out. All else is kept, and text with none of them is borrowed.
///
/// ```
/// use play_report::escape_for_terminal;
///
/// assert_eq!(escape_for_terminal("\u{1B}[2J\t1\u{200B}"), r"\u{1b}[2J\t1\u{200b}");
/// assert_eq!(escape_for_terminal(r#"C:\迷宫 "1".in"#), r#"C:\迷宫 "1".in"#);
/// ```
pub fn escape_for_terminal(text: &str) -> Cow<'_, str> {
    if !text.contains(is_hidden) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '\0' => shown.push_str(r"\0"),
            _ if is_hidden(symbol) => shown.extend(symbol.escape_default()),
            _ => shown.push(symbol),
        }
    }
    Cow::Owned(shown)
}

fn is_hidden(symbol: char) -> bool {
    // Unicode's default-ignorable code points, among which are the marks that reorder text.
    let is_ignorable = matches!(symbol,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
        | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}'
        | '\u{FFF0}'..='\u{FFFB}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}'
        | '\u{E0000}'..='\u{E0FFF}');
    is_ignorable || symbol.is_control() || symbol.is_whitespace() && symbol != ' '
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_can_be_seen_is_borrowed() {
        for text in ["", r#"it's "a\b""#, "【样例】", "cafe\u{301}", "ที่", "\u{FFFD}"] {
            assert!(matches!(escape_for_terminal(text), Cow::Borrowed(same) if same == text));
        }
    }

    #[test]
    fn what_cannot_is_spelt_out() {
        assert_eq!(
            escape_for_terminal(
                "\0\r\n\u{7F}\u{9B}é\u{A0}\u{202E}\u{2066}\u{2028}\u{FEFF}\u{E0041}"
            ),
            r"\0\r\n\u{7f}\u{9b}é\u{a0}\u{202e}\u{2066}\u{2028}\u{feff}\u{e0041}"
        );
    }
}
