//! The grammar of Gems Fight.

use gems_solver::Game;

use crate::error::Cause;
use crate::field::Field;
use crate::scanner::{Gap, Mode, Scanner, is_separator, line};
use crate::warning::Oddity;
use crate::{GemsLimits, ParseError, Span, Warning};

pub(crate) struct Reader<'a, 'b> {
    scanner: &'b mut Scanner<'a>,
    limits: GemsLimits,
    /// Reused from case to case.
    bags: Vec<Vec<u8>>,
    /// The bag that put the reading out of step with the lines, if it still is.
    suspect: Option<Warning>,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub(crate) fn new(scanner: &'b mut Scanner<'a>, limits: &GemsLimits) -> Self {
        if scanner.mode == Mode::Strict {
            scanner.scope = if *limits == GemsLimits::CONTEST { "contest's" } else { "allowed" };
        }
        let limits = limits.supported_part();
        Self { scanner, limits, bags: vec![Vec::new(); Game::MAX_BAGS], suspect: None }
    }

    pub(crate) fn games(mut self) -> Result<Vec<Game>, ParseError> {
        let mut games = Vec::new();
        while let Some(game) =
            self.game(games.len()).map_err(|error| error.with_earlier(self.suspect.take()))?
        {
            games.push(game);
            if self.scanner.at_end() {
                if self.scanner.mode == Mode::Strict {
                    return Err(ParseError::new(
                        self.scanner.last,
                        Cause::CutShort(Field::Terminator),
                    ));
                }
                self.scanner.warnings.once(self.scanner.last, Oddity::NoTerminator);
                return Ok(games);
            }
        }
        if self.scanner.mode == Mode::Strict {
            self.scanner.expect_end()?;
        } else if !self.scanner.at_end() {
            self.scanner.warnings.once(self.scanner.next_token(), Oddity::AfterTerminator);
        }
        Ok(games)
    }

    /// The case after `done` others, or `None` at `0 0 0`.
    pub(crate) fn game(&mut self, done: usize) -> Result<Option<Game>, ParseError> {
        let Self { scanner, limits, .. } = self;
        let colours = scanner.count(
            if done == 0 { Gap::Nothing } else { Gap::LineBreaks },
            Field::Colours,
            &limits.colours,
        )?;
        let (header, mut own_line) = (scanner.last, scanner.new_line);
        let bags = scanner.count(Gap::Space, Field::Bags, &limits.bags)?;
        own_line &= !scanner.new_line;
        let melt = scanner.count(
            Gap::Space,
            Field::Melt,
            &(if bags == 0 { 0..=*limits.melt.end() } else { limits.melt.clone() }),
        )?;
        own_line &= !scanner.new_line && scanner.at_line_end();
        let header = header.through(scanner.last);
        if (colours, bags, melt) == (0, 0, 0) {
            return Ok(None);
        }
        if done == *limits.cases.end() {
            return Err(ParseError::new(
                header,
                Cause::TooManyCases(
                    done,
                    if *limits == GemsLimits::CONTEST {
                        "the contest allows"
                    } else {
                        "the limits allow"
                    },
                ),
            ));
        }

        if own_line {
            self.suspect = None;
        }
        let mut watch_lines = own_line && self.scanner.mode == Mode::Lenient;
        for bag in 0..bags {
            watch_lines &= self.bag(bag, colours, watch_lines)?;
        }
        if let Some(suspect) = self.suspect.clone().filter(|_| own_line) {
            // All the bags on one line is a layout of its own.
            let bags_text =
                self.scanner.text[header.end..self.scanner.at].trim_start_matches(is_separator);
            if bags > 1 && line(bags_text) == bags_text && self.scanner.at_line_end() {
                self.suspect = None;
            } else {
                self.scanner.warnings.repeat(suspect);
            }
        }
        Game::new(colours, melt, &self.bags[..bags])
            .map(Some)
            .map_err(|error| ParseError::new(header, Cause::Game(error)))
    }

    /// Reads a bag, and tells whether it fills its line exactly.
    fn bag(&mut self, index: usize, colours: usize, watch_lines: bool) -> Result<bool, ParseError> {
        let (scanner, gems, bag) = (&mut *self.scanner, &mut self.bags[index], index + 1);
        let count = scanner.count(Gap::LineBreak, Field::BagSize { bag }, &self.limits.bag_size)?;
        let (count_span, mut crossed_lines) = (scanner.last, false);
        gems.clear();
        let read = (0..count).try_for_each(|_| {
            let colour = scanner.number(Gap::Space, Field::Gem { bag })?;
            crossed_lines |= scanner.new_line;
            if colour == 0 || colour > colours as u64 {
                return Err(ParseError::new(
                    scanner.last,
                    Cause::UnknownColour { bag, found: scanner.quote(scanner.last), colours },
                ));
            }
            gems.push(colour as u8);
            Ok(())
        });
        let fills_line = !crossed_lines && (read.is_err() || scanner.at_line_end());
        if watch_lines && !fills_line {
            let rest = line(&scanner.text[count_span.end..]);
            let listed = rest.split(is_separator).filter(|word| !word.is_empty()).count();
            let span =
                Span { start: count_span.start, end: count_span.end + rest.trim_end().len() };
            self.suspect = Some(Warning { span, oddity: Oddity::BagCount { bag, count, listed } });
        }
        read.map(|()| fills_line)
    }
}
