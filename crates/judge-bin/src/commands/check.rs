use std::path::PathBuf;
use std::process::ExitCode;

use input_parser::{read_gems, read_maze};
use stress_kit::{Expected, Mismatch};

use crate::arguments::{Problem, Resources};
use crate::diagnostic;
use crate::fault::Fault;
use crate::input::Input;
use crate::problems::gems::solve::leads;
use crate::problems::maze::solve::probability;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  judge check maze maze01.in mine.out

Exit codes: 0 ok, 1 wrong answer, 2 unreadable output, 3 a fault in the input, the answer or this command.")]
pub(crate) struct Arguments {
    /// The problem
    problem: Problem,
    /// The test's input
    input: PathBuf,
    /// The output to judge; - is standard input
    output: PathBuf,
    /// The jury's answer [default: computed from the input]
    answer: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

/// testlib's verdicts and exit codes.
#[derive(Debug, Clone, Copy)]
enum Verdict {
    Ok = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    Fail = 3,
}

impl Verdict {
    fn announce(self, detail: &str) -> ExitCode {
        let prefix = ["ok", "wrong answer", "wrong output format", "FAIL"][self as usize];
        diagnostic::print(&format!("{prefix} {detail}"));
        ExitCode::from(self as u8)
    }
}

pub(crate) fn usage_error(error: &clap::Error) -> ExitCode {
    Verdict::Fail.announce(&error.to_string())
}

/// The verdict starts standard error, so warnings about the input come after it.
pub(crate) fn run(arguments: &Arguments) -> ExitCode {
    let (expected, warnings) = match expected(arguments) {
        Ok(expected) => expected,
        Err(fault) => return Verdict::Fail.announce(&fault.render()),
    };
    let (verdict, detail) =
        match Input::read(&arguments.output).map(|output| expected.compare(&output.bytes)) {
            Ok(Ok(())) if expected.count() == 1 => (Verdict::Ok, "the answer is right\n".into()),
            Ok(Ok(())) => (Verdict::Ok, format!("all {} answers are right\n", expected.count())),
            Ok(Err(mismatch)) => (Verdict::WrongAnswer, format!("{mismatch}\n")),
            Err(fault) => (Verdict::WrongFormat, fault.render()),
        };
    verdict.announce(&(detail + &warnings))
}

fn expected(arguments: &Arguments) -> Result<(Expected, String), Fault> {
    let (input, resources) = (Input::read(&arguments.input)?, &arguments.resources);
    let jury = |read: &dyn Fn(&[u8]) -> Result<Expected, Mismatch>| {
        let parse = |answer: Input| {
            read(&answer.bytes).map_err(|error| Fault::Message(format!("{}: {error}", answer.name)))
        };
        arguments.answer.as_deref().map(|path| parse(Input::read(path)?)).transpose()
    };
    match arguments.problem {
        Problem::Gems => {
            let (games, warnings) = input.parse_quietly(read_gems)?;
            match jury(&|answer| Expected::jury_gems(answer, games.len()))? {
                Some(jury) => Ok((jury, warnings)),
                None => Ok((Expected::gems(&leads(&games, resources)?), warnings)),
            }
        }
        Problem::Maze => {
            let (maze, warnings) = input.parse_quietly(read_maze)?;
            let jury = jury(&Expected::jury_maze)?;
            // Only the exact value can tell a tie, so it is needed even with a jury.
            let exact = Expected::maze(probability(&maze, resources)?);
            match jury {
                Some(jury) if exact.compare(jury.to_string().as_bytes()).is_err() => {
                    let doubt = "warning: the jury's answer is wrong; the right one is";
                    Ok((jury, format!("{doubt} {exact}{warnings}")))
                }
                _ => Ok((exact, warnings)),
            }
        }
    }
}
