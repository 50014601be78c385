//! Java wants the file named after its public class, and must be told which class has `main`.

use std::ffi::OsStr;

use super::compilation::{Compilation, Stop, Tool};
use crate::program::Program;

const INSTALL: &str = "a Java development kit (JDK)";
const JAVAC: Tool = Tool { variable: "JAVAC", names: &["javac"], install: INSTALL };
const JAVA: Tool = Tool { variable: "JAVA", names: &["java"], install: INSTALL };

pub(super) fn build(compilation: &Compilation<'_>) -> Result<Program, Stop> {
    let (javac, java) = (compilation.find(&JAVAC)?, compilation.find(&JAVA)?);
    // `javac` refuses a byte order mark, and comments in any other encoding.
    let text = String::from_utf8_lossy(&compilation.text);
    let text = text.trim_start_matches('\u{FEFF}');
    let names = Names::of(text);
    let file = compilation.write(&format!("{}.java", names.file), text.as_bytes())?;
    let folder = compilation.folder().as_os_str();
    let javac = (javac.args(["-encoding", "UTF-8", "-nowarn"]))
        .args(["-cp".as_ref(), folder, "-d".as_ref(), folder, file.as_os_str()])
        .args(compilation.words("JAVACFLAGS")?);
    compilation.compile(&javac, &file)?;
    // The other collectors spend the solution's CPU time on threads of their own.
    let java = java.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]);
    Ok(java.args([OsStr::new("-cp"), folder, names.main_class.as_ref()]))
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    pub(super) file: String,
    pub(super) main_class: String,
}

impl Names {
    pub(super) fn of(text: &str) -> Self {
        let tokens = tokens(text);
        let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
        // For each open brace, the class whose body it starts, if any.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] if package.is_empty() => {
                    package.extend(rest.iter().copied().take_while(|&token| token != ";"));
                    package.push('.');
                }
                ["public", ..] => is_public = braces.is_empty(),
                ["class" | "interface" | "enum" | "record", name, ..]
                    if name.starts_with(is_in_word) =>
                {
                    declared = Some(name);
                    public = public.or(declared.filter(|_| is_public && braces.is_empty()));
                }
                ["{", ..] => braces.push(declared.take()),
                ["}", ..] => drop(braces.pop()),
                ["void", "main", "(", next, ..] => {
                    let class: Vec<_> = braces.iter().flatten().copied().collect();
                    mains.push((next != ")", class.join("$")));
                }
                _ => {}
            }
        }
        let file = public.unwrap_or("Main").to_owned();
        // Of several, prefer one that takes arguments, and then the file's own class.
        let main =
            mains.into_iter().min_by_key(|(has_arguments, class)| (!has_arguments, *class != file));
        let class = main.map(|(_, class)| class).filter(|class| !class.is_empty());
        Self { main_class: package + class.as_ref().unwrap_or(&file), file }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single marks, without comments, strings or characters.
fn tokens(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| text.starts_with(open)) {
            let mut rest = text[open.len()..].chars();
            while !rest.as_str().is_empty() && !rest.as_str().starts_with(close) {
                if rest.next() == Some('\\') && first != '/' {
                    rest.next();
                }
            }
            text = rest.as_str().strip_prefix(close).unwrap_or_default();
        } else {
            let word = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
            let (token, rest) = text.split_at(word.max(first.len_utf8()));
            tokens.extend((!first.is_whitespace()).then_some(token));
            text = rest;
        }
    }
    tokens
}
