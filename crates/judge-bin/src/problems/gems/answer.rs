//! The answers to a gems input.

use std::io::Write;

use gems_solver::{Game, Lead, plain};
use input_parser::read_gems;
use play_report::gems::write_lead_json;
use stress_kit::Jury;

use super::solve::{fault, leads};
use crate::arguments::{Resources, Solving};
use crate::fault::Fault;
use crate::input::Input;
use crate::output::print;
use crate::problems::jury::Convened;
use crate::progress::Meter;

pub(crate) fn print_leads(input: Input, how: &Solving, resources: &Resources) -> Result<(), Fault> {
    let games = input.parse(read_gems)?;
    let leads = if how.plain { plain_leads(&games, resources) } else { leads(&games, resources) }?;
    print(|out| {
        (1..).zip(leads).try_for_each(|(case, lead)| {
            if how.json { write_lead_json(&mut *out, case, lead) } else { writeln!(out, "{lead}") }
        })
    })
}

fn plain_leads(games: &[Game], resources: &Resources) -> Result<Vec<Lead>, Fault> {
    let (meter, mut leads) = (Meter::new(), vec![None; games.len()]);
    // The largest go first, so that one that is over the budget is refused at once.
    let mut cases: Vec<_> = (0..games.len()).collect();
    cases.sort_by_key(|&case| std::cmp::Reverse(games[case].bags().len()));
    for (done, case) in cases.into_iter().enumerate() {
        let _ = meter.show(done as f64, games.len() as f64);
        let lead = plain::lead(&games[case], resources.max_memory.as_u64());
        leads[case] = Some(lead.map_err(|error| fault(error, case + 1))?);
    }
    Ok(leads.into_iter().flatten().collect())
}

pub(crate) fn jury(
    input: &Input,
    answer: Option<&[u8]>,
    resources: &Resources,
) -> Result<Convened, Fault> {
    let (games, warnings) = input.parse_quietly(read_gems)?;
    Ok((Jury::gems(&games, answer, |games| leads(games, resources)), warnings))
}
