//! Kattis's `legacy` format, with the one file more that DOMjudge reads.

use super::tex;
use crate::contents::Contents;
use crate::cost::SECOND;
use crate::subject::Texts;

pub(crate) fn files(contents: &Contents<'_>) -> Vec<(String, String)> {
    let Texts { name, title, source, accepted, .. } = *contents.texts;
    let (seconds, mebibytes) = (contents.milliseconds.div_ceil(SECOND), contents.mebibytes);
    // The format has no time limit: Kattis multiplies the accepted solution's slowest time.
    let slowest = contents.tests.iter().map(|entry| entry.cost.milliseconds()).fold(1, u64::max);
    let multiplier = (contents.milliseconds / slowest).clamp(2, 100);
    let configuration = format!(
        "\
name: {title}
source: {source}
validation: default
limits:
  time_multiplier: {multiplier}
  memory: {mebibytes}
"
    );
    let statement = tex::from_markdown(&contents.statement);
    let mut files = vec![
        ("problem.yaml".into(), configuration),
        ("domjudge-problem.ini".into(), format!("name='{title}'\ntimelimit='{seconds}'\n")),
        (
            "problem_statement/problem.en.tex".into(),
            format!("\\problemname{{{title}}}\n\n{statement}"),
        ),
        ("input_validators/validate.rs".into(), contents.validator.clone()),
        (format!("submissions/accepted/{name}.rs"), accepted.into()),
    ];
    for entry in &contents.tests {
        let group = if entry.test.is_sample { "sample" } else { "secret" };
        files.push((format!("data/{group}/{}.in", entry.stem), entry.test.input.clone()));
        files.push((format!("data/{group}/{}.ans", entry.stem), entry.test.answer.clone()));
    }
    files
}
