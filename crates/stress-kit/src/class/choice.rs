//! Which of a student's files is their solution of a problem.
//!
//! A name that is exactly the problem's comes first, then a name or a folder that mentions it, and
//! then a name that says nothing. Among several of the last two kinds, the samples decide.

use std::cell::OnceCell;

use solution_runner::Files;

use crate::class::folder::Work;
use crate::error::Error;
use crate::judging::session::Session;
use crate::making::expected::Token;
use crate::making::test_case::TestCase;
use crate::problems::Problem;
use crate::running::attempt::Attempt;
use crate::running::rules::Rules;
use crate::running::solution::{Built, Solution};

/// Each costs a build, and a folder with more is not one contest's work.
const MOST_TRIED: usize = 12;

/// Files are told by their places in the [`Work`].
pub(crate) enum Choice {
    ByName(usize),
    BySample(usize),
    Several(Vec<usize>),
    /// With those that were tried, and how each fitted.
    None(Vec<(usize, Fit)>),
    /// One that could not be tried may be it.
    Unknown(String),
}

/// How well a source does on a problem's samples, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    DoesNotCompile,
    NoAnswer,
    /// It is wrong, but prints as many numbers as are wanted, and of their kind.
    AnswerInForm,
    RightAnswer,
}

/// What a source whose name says too little is tried on.
pub(crate) struct Samples<'a> {
    pub(crate) problem: Problem,
    pub(crate) tests: Vec<TestCase>,
    pub(crate) rules: Rules<'a>,
    pub(crate) files: &'a Files,
}

/// One student's sources. Each is built at most once, when it is first needed.
pub(crate) struct Sources<'a> {
    session: &'a Session<'a>,
    rules: Rules<'a>,
    work: &'a Work,
    builds: Vec<OnceCell<Result<Built, String>>>,
}

impl<'a> Sources<'a> {
    pub(crate) fn new(session: &'a Session<'a>, rules: Rules<'a>, work: &'a Work) -> Self {
        Self { session, rules, work, builds: vec![OnceCell::new(); work.files.len()] }
    }

    /// The error is why it cannot be judged.
    pub(crate) fn built(&self, file: usize) -> Result<(&'a Solution, &Built), String> {
        let source = self.work.files[file].source.as_ref().ok_or("it is not a source")?;
        let build = || self.session.build(source, self.rules).map_err(|error| error.to_string());
        Ok((source, self.builds[file].get_or_init(build).as_ref()?))
    }

    pub(crate) fn choose(&self, samples: &Samples<'_>) -> Choice {
        let claiming = |wanted: Option<(Problem, bool)>| {
            let files = self.work.files.iter().enumerate().filter(|(_, file)| {
                file.source.is_some() && file.claim.map(|it| (it.problem, it.is_exact)) == wanted
            });
            Vec::from_iter(files.map(|(place, _)| place))
        };
        let [exact, mentioning] = [true, false].map(|it| claiming(Some((samples.problem, it))));
        let candidates = match (&exact[..], &mentioning[..]) {
            (&[only], _) | ([], &[only]) => return Choice::ByName(only),
            ([], []) => claiming(None),
            ([], _) => mentioning.clone(),
            _ => return Choice::Several(exact),
        };
        if candidates.len() > MOST_TRIED {
            return Choice::Several(candidates);
        }
        let (mut tried, mut fault) = (Vec::new(), None);
        for file in candidates {
            match self.fit(file, samples) {
                Ok(fit) => tried.push((file, fit)),
                Err(cause) => fault = Some(format!("{}: {cause}", self.work.files[file].name)),
            }
        }
        let best = tried.iter().map(|&(_, fit)| fit).max().filter(|&fit| fit >= Fit::AnswerInForm);
        let fittest = tried.iter().filter(|&&(_, fit)| Some(fit) == best).map(|&(file, _)| file);
        let fault =
            fault.or(self.work.unreadable.clone()).filter(|_| best < Some(Fit::RightAnswer));
        match (&Vec::from_iter(fittest)[..], fault) {
            (_, Some(cause)) => Choice::Unknown(cause),
            (&[only], _) => Choice::BySample(only),
            ([], _) if mentioning.is_empty() => Choice::None(tried),
            ([], _) => Choice::Several(mentioning),
            (several, _) => Choice::Several(several.into()),
        }
    }

    fn fit(&self, file: usize, samples: &Samples<'_>) -> Result<Fit, String> {
        let (_, Ok(program)) = self.built(file)? else { return Ok(Fit::DoesNotCompile) };
        // Using the streams where files are asked for, or the reverse, is for the marking to say.
        let rules = Rules { files: Some(samples.files), keeps_streams: true, ..samples.rules };
        let mut fit = Fit::NoAnswer;
        for sample in &samples.tests {
            let attempt = self.session.attempt(program, rules.with_time_for_a_tiny_input(), sample);
            let attempt = attempt.map_err(|error: Error| error.to_string())?;
            if attempt.verdict.is_none() {
                return Ok(Fit::RightAnswer);
            } else if !is_in_form(&attempt, sample) {
                break;
            }
            fit = Fit::AnswerInForm;
        }
        Ok(fit)
    }
}

fn is_in_form(attempt: &Attempt, sample: &TestCase) -> bool {
    let form = |text: &str| -> Vec<Option<bool>> {
        let has_point = |word: &str| word.parse::<f64>().ok().map(|_| word.contains('.'));
        text.split_whitespace().map(has_point).collect()
    };
    let stops_early = attempt.mismatch(Token::Missing).is_some_and(|right| right > 0);
    stops_early || attempt.printed().is_some_and(|printed| form(printed) == form(sample.answer()))
}
