//! The conventions of testlib, which many judges expect of a checker or a validator.

use std::process::ExitCode;

use crate::diagnostic;

// Judges such as Polygon pass these. Our limits and comparison are the same for every test.
#[derive(Debug, clap::Args)]
pub(crate) struct Grouping {
    /// Accepted as testlib does, and ignored
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,
    /// Accepted as testlib does, and ignored
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
}

/// A checker's verdicts, with their exit codes.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Verdict {
    Ok = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    Fail = 3,
}

impl Verdict {
    pub(crate) fn announce(self, detail: &str) -> ExitCode {
        let prefix = ["ok", "wrong answer", "wrong output format", "FAIL"][self as usize];
        diagnostic::print(&format!("{prefix} {detail}"));
        ExitCode::from(self as u8)
    }

    /// What the report file holds: the message alone, or with `-appes` the verdict too, as XML.
    pub(crate) fn report(self, detail: &str, as_xml: bool) -> String {
        let plain = anstream::adapter::strip_str(detail).to_string();
        if !as_xml {
            return plain;
        }
        let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][self as usize];
        // XML has no way to write these two.
        let text = plain.trim_end().replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{outcome}\">{}</result>\n",
            html_escape::encode_text(&text)
        )
    }
}
