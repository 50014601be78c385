//! Formatting that both problems share: words, lists, tables and lines of JSON.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::Serialize;

/// A table of more rows is cut. Those of six bags, and of four kinds of trap, are whole.
const MOST_ROWS: usize = 81;
const FIRST_ROWS: usize = 8;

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
pub(crate) fn write_table(
    out: &mut impl Write,
    headings: &[impl AsRef<str>],
    rows: impl Iterator<Item: Into<Vec<String>>>,
) -> io::Result<()> {
    let headings = headings.iter().map(AsRef::as_ref);
    let first =
        headings.clone().map(|heading| heading.trim_start_matches('>').to_owned()).collect();
    let rows: Vec<Vec<_>> = [first].into_iter().chain(rows.map(Into::into)).collect();
    let width = |column| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell: &String| cell.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..headings.len()).map(width).collect();
    for row in &rows {
        let cells =
            row.iter().zip(headings.clone()).zip(&widths).map(|((cell, heading), width)| {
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

/// A table of `len` rows. If that is long, only its first rows are made, and the `wanted` ones: a
/// marked row and those that follow from it in one move.
pub(crate) fn write_long_table(
    out: &mut impl Write,
    headings: &[String],
    len: usize,
    wanted: impl Iterator<Item = usize>,
    row: impl Fn(usize) -> Vec<String>,
) -> io::Result<()> {
    let first_rows = if len <= MOST_ROWS { len } else { FIRST_ROWS };
    let shown: BTreeSet<_> = (0..first_rows).chain(wanted).collect();
    let rows = shown.iter().flat_map(|&index| {
        let is_before_gap = index + 1 < len && !shown.contains(&(index + 1));
        [row(index)].into_iter().chain(is_before_gap.then(|| vec!["…".into()]))
    });
    write_table(out, headings, rows)?;
    if shown.len() < len {
        writeln!(
            out,
            "The table is cut to {} of its {len} rows: the first, the marked one, and those that it \
             leads to.\nThe JSON has them all.",
            shown.len()
        )?;
    }
    Ok(())
}

/// Writes one object and a line break.
pub(crate) fn write_json_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")
}
