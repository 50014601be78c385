use std::path::PathBuf;
use std::process::ExitCode;

use input_parser::{read_game_list, read_maze};
use stress_kit::{Jury, JuryError, Problem};

use crate::arguments::{Resources, problem};
use crate::fault::Fault;
use crate::input::Input;
use crate::output::Target;
use crate::solvers::{gems, maze};
use crate::testlib::{Grouping, Verdict};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Example:
  judge check maze maze01.in mine.out

Exit codes: 0 ok, 1 wrong answer, 2 unreadable output, 3 a fault in the input, the answer or this command.")]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The test's input
    input: PathBuf,
    /// The output to judge; - is standard input
    output: PathBuf,
    /// The jury's answer [default: computed from the input]
    answer: Option<PathBuf>,
    /// Also write the message to this file
    report: Option<PathBuf>,
    /// Write that file as XML
    #[arg(value_name = "-appes", allow_hyphen_values = true, hide_possible_values = true)]
    #[arg(value_parser = ["-appes", "-APPES"])]
    xml: Option<String>,
    #[command(flatten)]
    grouping: Grouping,
    #[command(flatten)]
    resources: Resources,
}

pub(crate) fn usage_error(error: &clap::Error) -> ExitCode {
    Verdict::Fail.announce(&error.to_string())
}

pub(crate) fn run(arguments: &Arguments) -> ExitCode {
    let (verdict, detail) = judge_and_report(arguments).unwrap_or_else(failed);
    verdict.announce(&detail)
}

fn failed(fault: Fault) -> (Verdict, String) {
    (Verdict::Fail, fault.render())
}

fn judge_and_report(arguments: &Arguments) -> Result<(Verdict, String), Fault> {
    let read = [&arguments.input, &arguments.output].into_iter().chain(&arguments.answer);
    let report = arguments
        .report
        .as_ref()
        .map(|path| Target::new(path, read.cloned().collect()))
        .transpose()?;
    let (verdict, detail) = judge(arguments).unwrap_or_else(failed);
    if let Some(report) = report {
        report.save(verdict.report(&detail, arguments.xml.is_some()).as_bytes())?;
    }
    Ok((verdict, detail))
}

/// The verdict starts standard error, so warnings come after its message.
fn judge(arguments: &Arguments) -> Result<(Verdict, String), Fault> {
    let (jury, warnings) = jury(arguments)?;
    let expected = jury.expected();
    let (verdict, detail) =
        match Input::read(&arguments.output).map(|output| expected.compare(&output.bytes)) {
            Ok(Ok(())) if expected.count() == 1 => (Verdict::Ok, "the answer is right\n".into()),
            Ok(Ok(())) => (Verdict::Ok, format!("all {} answers are right\n", expected.count())),
            Ok(Err(mismatch)) => (Verdict::WrongAnswer, format!("{mismatch}\n")),
            Err(fault) => (Verdict::WrongFormat, fault.render()),
        };
    let doubt = jury
        .correction()
        .map(|right| format!("warning: the jury's answer is wrong; the right one is {right}"));
    Ok((verdict, detail + &doubt.unwrap_or_default() + &warnings))
}

fn jury(arguments: &Arguments) -> Result<(Jury, String), Fault> {
    let input = Input::read(&arguments.input)?;
    let answer = arguments.answer.as_deref().map(Input::read).transpose()?;
    let (given, resources) = (answer.as_ref().map(|it| &it.bytes[..]), &arguments.resources);
    let (jury, warnings) = match arguments.problem {
        Problem::Gems => {
            let (games, warnings) = input.parse_quietly(read_game_list)?;
            (Jury::gems_by_count(games.len(), given, || gems::leads(&games, resources)), warnings)
        }
        Problem::Maze => {
            let (maze, warnings) = input.parse_quietly(read_maze)?;
            (Jury::maze(&maze, given, |maze| maze::probability(maze, resources)), warnings)
        }
        other => return Err(Fault::unknown(other)),
    };
    match jury {
        Ok(jury) => Ok((jury, warnings)),
        Err(JuryError::Answer(error)) => Err(Fault::Message(format!(
            "{}: {error}",
            answer.map(|answer| answer.name).unwrap_or_default()
        ))),
        Err(JuryError::Solver(fault)) => Err(fault),
    }
}
