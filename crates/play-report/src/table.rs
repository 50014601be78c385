use std::io::{self, Write};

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
