//! Commands that are printed for the user to paste.

use std::ffi::OsStr;

use play_report::escape_for_terminal;

pub(crate) fn line(words: &[impl AsRef<OsStr>]) -> String {
    words.iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// Quotes cannot hide a control character from the terminal, so those are spelt out in `$'…'`.
fn quoted(word: &OsStr) -> String {
    let quoted = word
        .to_str()
        .filter(|word| escape_for_terminal(word) == *word)
        .and_then(|word| shlex::try_quote(word).ok());
    quoted.map_or_else(|| format!("$'{}'", word.as_encoded_bytes().escape_ascii()), String::from)
}
