//! The answers to a gems input.

use std::io::Write;

use input_parser::read_gems;
use play_report::gems::write_lead_json;

use super::solve::leads;
use crate::arguments::{Resources, Solving};
use crate::fault::Fault;
use crate::input::Input;
use crate::output::print;

pub(crate) fn print_leads(input: Input, how: &Solving, resources: &Resources) -> Result<(), Fault> {
    let games = input.parse(read_gems)?;
    let leads = leads(&games, resources)?;
    print(|out| {
        (1..).zip(leads).try_for_each(|(case, lead)| {
            if how.json { write_lead_json(&mut *out, case, lead) } else { writeln!(out, "{lead}") }
        })
    })
}
