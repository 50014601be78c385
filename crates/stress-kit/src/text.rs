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

/// Someone's lines, each safe for a terminal.
pub(crate) fn safe_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| excerpt(&line.replace('\t', " "), 200))).join("\n")
}

/// As in `a, b and 3 more`.
pub(crate) fn listed(names: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut names = Vec::from_iter(names);
    if names.len() > most + 1 {
        let more = names.split_off(most).len();
        names.push(format!("{more} more"));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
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
