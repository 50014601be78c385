//! What is read with a warning, and what only looks as if it might be.

use input_parser::*;

const MAZE: &str = "1 2 0 1\n$@\n7\n";
const GAME: &str = "1 1 1\n1 1\n";

/// A line for each warning, or for the error and the earlier place that it names.
fn remarks<T>(read: fn(&Source<'_>) -> Result<Parsed<T>, ParseError>, text: &str) -> Vec<String> {
    let source = Source::decode(text.as_bytes()).unwrap();
    let placed = |warning: &Warning| format!("{} {warning}", source.locate(warning.span()));
    match read(&source) {
        Ok(read) => read.warnings().iter().map(placed).collect(),
        Err(error) => {
            let refusal = format!("{} refused", source.locate(error.span()));
            [refusal].into_iter().chain(error.earlier().map(placed)).collect()
        }
    }
}

#[test]
fn a_heading_has_two_letters_before_its_first_digit() {
    let under = |line: &str| remarks(read_maze, &format!("{line}\n{MAZE}"));
    for heading in ["in", "**输入** #1", "# a bc 1 2 3"] {
        assert_eq!(under(heading), ["1:1 this line was skipped as a heading"]);
    }
    for other in ["l0 4 3", "a b", "x1 input"] {
        assert_eq!(under(other), ["1:1 refused"]);
    }
}

#[test]
fn an_error_points_back_at_a_heading_with_three_numbers() {
    assert_eq!(remarks(read_maze, "in 1 2\n$@"), ["2:1 refused"]);
    assert_eq!(
        remarks(read_maze, "in 1 2 0\n$@"),
        ["2:1 refused", "1:1 this line was skipped as a heading"]
    );
}

#[test]
fn a_fence_has_three_marks() {
    let skipped = ["1:1 this code fence was skipped", "5:1 this code fence was skipped"];
    for (opening, closing) in [("```", "```"), ("~~~c", "~~~"), ("````text", "````")] {
        assert_eq!(remarks(read_maze, &format!("{opening}\n{MAZE}{closing}\n")), skipped);
        assert_eq!(remarks(read_gems, &format!("{opening}\n{GAME}0 0 0\n{closing}\n")), skipped);
    }
    assert_eq!(remarks(read_maze, &format!("``\n{MAZE}")), ["1:1 refused"]);
    assert_eq!(remarks(read_maze, &format!("{MAZE}~~\n")), ["4:1 refused"]);
}

#[test]
fn numbers_on_the_line_of_a_fence_are_read() {
    assert_eq!(remarks(read_maze, &format!("```{MAZE}")), ["1:1 this code fence was skipped"]);
}

#[test]
fn only_a_heading_or_a_fence_ends_a_maze() {
    let before = |rest: &str| remarks(read_maze, &format!("{}{rest}", MAZE.trim_end()));
    assert_eq!(
        before("\n## Output\n1.000"),
        ["4:1 this heading and what follows it were not read"]
    );
    assert_eq!(before("\n```\n1.000"), ["4:1 what follows this code fence was not read"]);
    assert_eq!(before("\n1.000\nOutput"), ["4:1 refused"]);
    assert_eq!(before("\nl0"), ["4:1 refused"]);
    assert_eq!(before(" Output"), ["3:3 refused"]);
}

#[test]
fn the_exact_layout_takes_nothing_that_was_pasted() {
    for text in [format!("```\n{MAZE}"), format!("{MAZE}```\n"), format!("{MAZE}Output\n")] {
        let text = text.replace("1 2 0 1", "1 2 1 1").replace('7', "7 7");
        assert!(validate_maze(&Source::decode(text.as_bytes()).unwrap()).is_err());
    }
    assert!(validate_gems(&Source::decode(b"0 0 0\n```\n").unwrap()).is_err());
}

#[test]
fn a_count_is_held_to_its_line_only_in_a_case_laid_out_by_lines() {
    let miscount = "2:1 bag 1 has the count 2, but its line lists 1; the count decides";
    assert_eq!(remarks(read_gems, "1 2 1\n2 1\n1\n1 1\n0 0 0"), [miscount]);
    assert_eq!(remarks(read_gems, "1 2 1\n2 1\n9\n1 1\n0 0 0"), ["3:1 refused", miscount]);
    assert_eq!(remarks(read_gems, "1 1 1\n2 1\n1\n1 1 x"), ["4:5 refused", miscount]);
    for other_layout in
        ["1 2 1\n2 1 1 1 1\n0 0 0", "1 2 1 2 1\n1\n1 1\n0 0 0", "1\n2 1\n2 1\n1 1 1\n0 0 0"]
    {
        assert_eq!(remarks(read_gems, other_layout), [""; 0]);
    }
    // Neither a mistake before the line runs out, nor one after the lines are in step again.
    assert_eq!(remarks(read_gems, "1 1 1\n3 1 9\n0 0 0"), ["2:5 refused"]);
    assert_eq!(remarks(read_gems, "1 1 1\n2 1\n1\n1 1 1\n1 9"), ["5:3 refused"]);
}

#[test]
fn ten_warnings_are_shown_and_one_for_the_rest() {
    for oddity in ["Input\n", "1 1 1\n2 1\n1\n"] {
        let warnings = |times| remarks(read_gems, &format!("{}0 0 0\n", oddity.repeat(times)));
        let is_cut = |warnings: &[String]| warnings.last().unwrap().ends_with("are not shown");
        for (times, shown) in [(10, 10), (11, 11), (50, 11)] {
            assert_eq!((warnings(times).len(), is_cut(&warnings(times))), (shown, times > 10));
        }
    }
}

#[test]
fn every_kind_of_line_end_counts_as_one_line() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["1 2 1", "1 1", "1 7", "0 0 0"].join(ending);
        let source = Source::decode(text.as_bytes()).unwrap();
        let error = read_gems(&source).unwrap_err();
        assert_eq!(source.locate(error.span()).to_string(), "3:3", "{ending:?}");
    }
}
