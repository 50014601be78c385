//! Turns our statements' Markdown into LaTeX, so that each is written once. They use only `##`
//! headings, `-` lists, `` `code` `` within a line, and `$maths$`, which is LaTeX already.

pub(super) fn from_markdown(markdown: &str) -> String {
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
