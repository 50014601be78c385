//! Exits with 42 if standard input is a valid input of Gems Fight, and with 43 if not.

fn main() {
    let mut input = Reader::new();
    let mut cases = 0;
    loop {
        // The closing `0 0 0` is valid whatever the lower limits are.
        let colours = input.number("G", 0..=*COLOURS.end(), false);
        let bags = input.number("B", 0..=*BAGS.end(), false);
        let melt = input.number("S", if bags == 0 { 0..=*MELT.end() } else { MELT }, true);
        if (colours, bags, melt) == (0, 0, 0) {
            break;
        }
        input.require(COLOURS.contains(&colours) && BAGS.contains(&bags), "a larger G or B");
        cases += 1;
        for _ in 0..bags {
            let is_empty = input.bytes.get(input.at) == Some(&b'0');
            let gems = input.number("n", BAG_SIZE, is_empty);
            for gem in 1..=gems {
                input.number("a colour", 1..=colours, gem == gems);
            }
        }
        while input.take(|byte| byte == b'\n').is_some() {}
    }
    input.require(CASES.contains(&cases), "a number of cases within the limits");
    input.accept();
}
