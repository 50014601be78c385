type Limit = std::ops::RangeInclusive<u64>;

/// Reads standard input in the exact layout, and ends the program at the first violation.
struct Reader {
    bytes: Vec<u8>,
    at: usize,
}

impl Reader {
    fn new() -> Self {
        let mut reader = Self { bytes: Vec::new(), at: 0 };
        let read = std::io::Read::read_to_end(&mut std::io::stdin(), &mut reader.bytes);
        reader.require(read.is_ok(), "an input that can be read");
        reader
    }

    fn require(&self, holds: bool, expected: &str) {
        if !holds {
            let line = 1 + self.bytes[..self.at].iter().filter(|&&byte| byte == b'\n').count();
            eprintln!("line {line}: expected {expected}");
            std::process::exit(43);
        }
    }

    /// Takes the next byte if it is wanted.
    fn take(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = self.bytes.get(self.at).copied().filter(|&byte| is_wanted(byte))?;
        self.at += 1;
        Some(byte)
    }

    /// Takes a space, or a line break after the last item of a line.
    fn gap(&mut self, ends_line: bool) {
        let (wanted, name) = if ends_line { (b'\n', "a line break") } else { (b' ', "one space") };
        let found = self.take(|byte| byte == wanted);
        self.require(found.is_some(), name);
    }

    /// Takes a number and the gap after it.
    fn number(&mut self, name: &str, limit: Limit, ends_line: bool) -> u64 {
        let start = self.at;
        while self.take(|byte| byte.is_ascii_digit()).is_some() {}
        let digits = String::from_utf8_lossy(&self.bytes[start..self.at]);
        let number = digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'));
        if !number.is_some_and(|number| limit.contains(&number)) {
            self.require(false, &format!("{name}, from {} to {}", limit.start(), limit.end()));
        }
        self.gap(ends_line);
        number.unwrap_or(0)
    }

    fn accept(self) {
        self.require(self.at == self.bytes.len(), "the end of the input");
        std::process::exit(42);
    }
}
