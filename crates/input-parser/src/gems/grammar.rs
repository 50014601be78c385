//! The grammar of Gems Fight.
//!
//! ```text
//! input  = case* "0 0 0"
//! case   = header bag{B}
//! header = G B S
//! bag    = n colour{n}
//! ```

use nom::multi::count;
use nom::{Offset, Parser};

use crate::gems::limits::{self, Checks};
use crate::gems::messages::Field;
use crate::layout::{Gap, Layout};
use crate::refusal::Read;
use crate::token::{Number, Spanned, at_line_end};

#[derive(Debug, Clone, Copy)]
pub(super) struct Header {
    pub(super) colours: usize,
    pub(super) bags: usize,
    pub(super) melt: usize,
    /// Whether it has a line to itself.
    pub(super) fills_line: bool,
}

impl Header {
    pub(super) fn is_terminator(self) -> bool {
        (self.colours, self.bags, self.melt) == (0, 0, 0)
    }
}

#[derive(Debug, Default)]
pub(super) struct Bag {
    pub(super) gems: Vec<u8>,
    /// Whether it ends on the line where it starts, and ends that line.
    pub(super) fills_line: bool,
}

pub(super) struct Grammar<'g> {
    pub(super) layout: &'g Layout,
    pub(super) checks: &'g Checks,
}

impl Grammar<'_> {
    /// `G B S`, at the very start or on a new line.
    #[inline(always)]
    pub(super) fn header<'a>(
        &self,
        is_first: bool,
        input: &'a str,
    ) -> Read<'a, Spanned<'a, Header>> {
        let Self { layout, checks } = self;
        let gap = if is_first { Gap::Nothing } else { Gap::LineBreaks };

        let (rest, colours) = layout.within(gap, Field::Colours, &checks.colours).parse(input)?;
        let (rest, bags) = layout.within(Gap::Space, Field::Bags, &checks.bags).parse(rest)?;
        let (rest, melt) =
            layout.within(Gap::Space, Field::Melt, checks.melt(bags.count())).parse(rest)?;

        let is_one_line = !bags.starts_line && !melt.starts_line;
        let fills_line = (is_first || colours.starts_line) && is_one_line && at_line_end(rest);
        let value =
            Header { colours: colours.count(), bags: bags.count(), melt: melt.count(), fills_line };
        Ok((rest, Spanned { value, text: &input[input.offset(colours.text)..input.offset(rest)] }))
    }

    /// The B bags of a case. They replace the first in `bags`, so that no case allocates its own.
    #[inline(always)]
    pub(super) fn bags<'a>(
        &self,
        header: Header,
        bags: &mut Vec<Bag>,
        mut input: &'a str,
    ) -> Read<'a, ()> {
        if bags.len() < header.bags {
            bags.resize_with(header.bags, Bag::default);
        }
        for (number, bag) in (1..).zip(&mut bags[..header.bags]) {
            (input, bag.fills_line) = self.bag(number, header.colours, &mut bag.gems, input)?;
        }
        Ok((input, ()))
    }

    /// `n c1 … cn`, on a new line. It leaves the colours in `gems`, and tells if it fills its line.
    #[inline]
    fn bag<'a>(
        &self,
        bag: usize,
        colours: usize,
        gems: &mut Vec<u8>,
        input: &'a str,
    ) -> Read<'a, bool> {
        let Self { layout, checks } = self;
        let mut size = layout.within(Gap::LineBreak, Field::BagSize { bag }, &checks.bag_size);
        let mut is_one_line = true;
        gems.clear();
        let gem = layout.number(Gap::Space, Field::Gem { bag }, |gem: Number<'a>| {
            is_one_line &= !gem.starts_line;
            limits::colour(gem, bag, colours).map(|colour| gems.push(colour))
        });

        let (rest, size) = size.parse(input)?;
        let (rest, _) = count(gem, size.count()).parse(rest)?;
        Ok((rest, is_one_line && at_line_end(rest)))
    }
}

impl AsRef<[u8]> for Bag {
    fn as_ref(&self) -> &[u8] {
        &self.gems
    }
}
