//! Formatting that both problems share: words, lists, tables and lines of JSON.

use std::io::{self, Write};

use serde::Serialize;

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

/// A heading that starts with `>` aligns its column to the right.
pub(crate) fn write_table<const N: usize>(
    out: &mut impl Write,
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> = [headings.map(|heading| heading.trim_start_matches('>').to_owned())]
        .into_iter()
        .chain(rows)
        .collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    for row in &rows {
        let cells = row.iter().zip(headings).zip(widths).map(|((cell, heading), width)| {
            if heading.starts_with('>') {
                format!("  {cell:>width$}")
            } else {
                format!("  {cell:width$}")
            }
        });
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}

/// Writes one object and a line break.
pub(crate) fn write_json_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")
}
