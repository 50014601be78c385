use gems_solver::Game;

use super::Games;
use super::draft::Draft;
use crate::shrink::cuts;

pub(super) fn inputs(input: &Games) -> impl Iterator<Item = Games> {
    let edited = |edit: &dyn Fn(&mut Vec<Game>)| {
        let mut simpler = input.clone();
        edit(&mut simpler.games);
        simpler
    };
    // An input with no cases shows nothing, so one always stays.
    let fewer_cases = cuts(input.games.len())
        .skip(1)
        .map(move |cut| edited(&|games| drop(games.drain(cut.clone()))));
    let unspaced = input.spaced.then(|| Games { spaced: false, ..input.clone() });
    let simpler_cases = input.games.iter().enumerate().flat_map(move |(case, game)| {
        games(Draft::of(game))
            .into_iter()
            .map(move |simpler| edited(&|games| games[case] = simpler.clone()))
    });
    fewer_cases.chain(unspaced).chain(simpler_cases)
}

fn games(draft: Draft) -> Vec<Game> {
    let mut simpler = Vec::new();
    let mut offer = |edit: &dyn Fn(&mut Draft)| {
        let mut edited = draft.clone();
        edit(&mut edited);
        // The contest has no empty bags.
        edited.bags.retain(|bag| !bag.is_empty());
        simpler.extend(edited.game());
    };
    let bags = draft.bags.len();
    for cut in cuts(bags) {
        offer(&|draft| drop(draft.bags.drain(cut.clone())));
    }
    // One bag fewer often changes who moves last; two do not.
    for (first, second) in
        (0..bags).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        offer(&|draft| [first, second].into_iter().for_each(|bag| draft.bags[bag].clear()));
    }
    for colour in (1..=draft.colours as u8).rev() {
        offer(&|draft| {
            draft.colours -= 1;
            draft.bags.iter_mut().for_each(|bag| bag.retain(|&gem| gem != colour));
            draft.bags.iter_mut().flatten().filter(|gem| **gem > colour).for_each(|gem| *gem -= 1);
        });
    }
    for melt in [draft.melt / 2, draft.melt - 1].into_iter().filter(|&melt| melt > 0) {
        offer(&|draft| draft.melt = melt);
    }
    for (bag, gems) in draft.bags.iter().enumerate() {
        for cut in cuts(gems.len()).skip(1) {
            offer(&|draft| drop(draft.bags[bag].drain(cut.clone())));
        }
    }
    if !draft.bags.iter().all(|bag| bag.is_sorted()) {
        offer(&|draft| draft.bags.iter_mut().for_each(|bag| bag.sort_unstable()));
    }
    simpler
}
