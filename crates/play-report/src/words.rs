/// `1 bag`, `2 bags`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first `most` items, and how many more there are.
pub(crate) fn listed(
    items: impl ExactSizeIterator<Item = String>,
    most: usize,
    between: &str,
) -> String {
    let more =
        items.len().checked_sub(most).filter(|&more| more > 0).map(|more| format!("… {more} more"));
    items.take(most).chain(more).collect::<Vec<_>>().join(between)
}

/// `text`, which is ASCII, or its two ends if it is longer than `longest`.
pub(crate) fn abridged(text: &str, longest: usize) -> String {
    if text.len() <= longest {
        return text.into();
    }
    format!("{}…{}", &text[..longest / 2], &text[text.len() + 1 - longest / 2..])
}
