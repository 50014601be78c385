//! Kattis's `legacy` format, with the one file more that DOMjudge reads.

use crate::contents::Contents;
use crate::cost::SECOND;
use crate::description::Description;

pub(super) fn files(contents: &Contents<'_>) -> Vec<(String, String)> {
    let Description { name, title, source, accepted, .. } = contents.problem;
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
    let statement = latex(&contents.statement);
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

/// Turns our statements' Markdown into LaTeX, so that each is written once. They use only `##`
/// headings, `-` lists, `` `code` `` within a line, and `$maths$`, which is LaTeX already.
fn latex(markdown: &str) -> String {
    let lines: Vec<_> = markdown.lines().map(with_code).collect();
    let paragraphs: Vec<_> = lines.join("\n").split("\n\n").map(paragraph).collect();
    paragraphs.join("\n\n") + "\n"
}

fn paragraph(text: &str) -> String {
    if let Some(heading) = text.strip_prefix("## ") {
        format!("\\section*{{{heading}}}")
    } else if let Some(items) = text.strip_prefix("- ") {
        let items = items.replace("\n- ", "\n\\item ");
        format!("\\begin{{itemize}}\n\\item {items}\n\\end{{itemize}}")
    } else {
        text.to_owned()
    }
}

fn with_code(line: &str) -> String {
    let code = |text: &str| format!("\\texttt{{{}}}", text.replace('$', "\\$").replace('#', "\\#"));
    let parts = line.split('`').zip([false, true].into_iter().cycle());
    parts.map(|(text, is_code)| if is_code { code(text) } else { text.to_owned() }).collect()
}
