//! Small pieces of the reports' wording.

use play_report::escape_for_terminal;

/// Someone's text, safe for a terminal. A long one loses its middle.
pub(crate) fn excerpt(text: &str, longest: usize) -> String {
    let len = text.chars().count();
    if len <= longest {
        return escape_for_terminal(text).into_owned();
    }
    let (start, end) = (text.chars().take(longest / 2), text.chars().skip(len - longest / 2));
    escape_for_terminal(&start.chain(['…']).chain(end).collect::<String>()).into_owned()
}

/// As in `1 bag` and `2 bags`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The text that a report writes.
pub(crate) fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}
