//! Shapes that are found by search: small mazes on which a plausible short cut prints another answer.

mod cycle;
mod detours;
mod hunt;
mod near_tie;

pub(super) use cycle::CYCLE;
pub(super) use detours::{BACKTRACK, DEAD_END, SECOND_STEP};
pub(super) use near_tie::NEAR_TIE;

#[cfg(test)]
mod tests {
    use maze_solver::{Maze, Probability};

    use crate::maze::draft::answer;
    use crate::maze::flaws::Model;
    use crate::maze::step_search::StepSearch;
    use crate::subject::Subject;
    use crate::{Problem, Size};

    #[test]
    fn each_shape_fools_its_short_cut_with_a_toll_or_without() {
        let lowest = |model: &Model<'_>| {
            let chances = StepSearch::all().into_iter().filter_map(|search| search.chance(model));
            chances.min_by_key(|chance| chance.thousandths())
        };
        type ShortCut = fn(&Model<'_>) -> Option<Probability>;
        let with_toll = Size { kinds: Some(7), health: Some(9), ..Size::default() };
        let shapes: [(&str, Size, ShortCut); 4] = [
            ("cycle", Size::default(), lowest),
            ("cycle", with_toll, lowest),
            ("backtrack", Size::default(), |model| model.never_back()),
            ("second-step", Size::default(), |model| model.pays_once()),
        ];
        for ((shape, size, short_cut), seed) in shapes.into_iter().cycle().zip(0..8) {
            let maze = Maze::validated(&Problem::Maze.generate(shape, &size, seed).unwrap(), &size)
                .unwrap();
            let [right, wrong] = [answer(&maze), short_cut(&Model::new(&maze).unwrap())]
                .map(|chance| chance.unwrap().thousandths());
            assert!(right.abs_diff(wrong) > 1, "{}", maze.text());
        }
    }
}
