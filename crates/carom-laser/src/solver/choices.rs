//! Lists all that one loose end could do next.

use super::{
    grid::{At, Duty, Grid, Heading, Prism, Spot, Ways},
    palette::Palette,
    state::{Action, Choice, End, Exit, Means, Role},
    survey::Survey,
};
use crate::Mix;

const PRISM_ACTIONS: [Action; 4] = [
    Action::Split([true, true]),
    Action::Combine,
    Action::Split([true, false]),
    Action::Split([false, true]),
];

/// Choices, each with a rank. The lowest is tried first.
pub type Ranked = Vec<(u32, Choice)>;

const PLACING: u32 = 1 << 20;

/// The choices for a beam that is, or may be, needed.
pub fn for_needed(
    grid: &Grid,
    end: End,
    means: Means,
    (palette, survey): (&Palette, &Survey),
    choices: &mut Ranked,
) {
    let placings = affordable(end.mix, means, palette, grid.has_filters);
    for heading in end.exits(grid) {
        let mut offer =
            |rank, to, action| choices.push((rank, Choice::Run { heading, to, action }));
        let (mut to, mut mix) = grid.next(end.at, heading, end.mix);
        while mix != Mix::DARK && matches!(grid.spot(to), Spot::Free) {
            if means.pieces > 0 && survey.has_room(to, means.pieces) {
                let actions = placings.into_iter().flatten();
                actions.filter(|&action| suits(Prism::FREE, mix, action)).for_each(|action| {
                    offer(PLACING, to, action);
                });
            }
            (to, mix) = grid.next(to, heading, mix);
        }
        match grid.spot(to) {
            _ if mix == Mix::DARK => {}
            Spot::Target { wants, lacks } if wants.contains(mix) && lacks & mix != Mix::DARK => {
                offer(0, to, Action::Stop);
            }
            Spot::Mirror { faces, sides } if faces.free_exits(heading, sides) != Ways::NONE => {
                offer(1, to, Action::Mirror);
            }
            Spot::Prism(prism) if prism.admits(heading) => {
                let actions = PRISM_ACTIONS.into_iter().filter(|&action| suits(prism, mix, action));
                actions.for_each(|action| offer(1, to, action));
            }
            _ => {}
        }
    }
    if end.role == Role::Undecided && may_stray(grid, end) {
        choices.push((PLACING + 1, Choice::Abandon));
    }
}

/// Whether a source's beam can be kept off the wrong target, as far as its first step shows.
fn may_stray(grid: &Grid, end: End) -> bool {
    end.exits(grid).any(|heading| {
        let (to, mix) = grid.next(end.at, heading, end.mix);
        stray_ending(grid, End { mix, role: Role::Stray, ..end }, heading, to).is_some()
    })
}

/// The new pieces that leave enough prisms for the colours.
fn affordable(mix: Mix, means: Means, palette: &Palette, filters: bool) -> [Option<Action>; 5] {
    let parts = mix.colour().map_or([mix; 2], |colour| colour.split().map(Mix::from));
    let can_afford = |action: &Action| {
        let (stocked, prisms) = match action {
            Action::Mirror => (means.mirrors, means.prisms),
            _ => (means.prisms, means.prisms.saturating_sub(1)),
        };
        let splits = || match *action {
            // A filter on the way may change what is split.
            Action::Split(_) if filters => Some(0),
            Action::Split(needed) => {
                let kept = [0, 1].map(|part| if needed[part] { parts[part] } else { Mix::DARK });
                palette.replacing(mix, kept).splits()
            }
            _ => palette.splits(),
        };
        stocked.min(means.pieces) > 0
            && splits().is_some_and(|splits| splits <= prisms.min(means.pieces - 1) + means.unlit)
    };
    let [both, combine, first, second] = PRISM_ACTIONS;
    [Action::Mirror, both, combine, first, second].map(|action| Some(action).filter(can_afford))
}

fn suits(prism: Prism, mix: Mix, action: Action) -> bool {
    match (prism.duty, action) {
        (Duty::Waiting(held), action) => action == Action::Combine && (held | mix).is_pair(),
        // Copies are alike, so a prism that turns can send the needed one by its first output.
        (_, Action::Split([false, true])) => mix.is_pair() || prism.aims != [Ways::ALL; 2],
        _ => true,
    }
}

/// The choices for a stray wire, with the short and surely harmless ones first.
pub fn for_stray(grid: &Grid, end: End, means: Means, choices: &mut Ranked) {
    if let (Spot::Mirror { faces, .. }, Exit::Bounce(heading)) = (grid.spot(end.at), end.exit)
        && faces.absorbing(heading).0 != 0
    {
        choices.push((0, Choice::Absorb));
    }
    let stocked = [(means.mirrors, Action::Mirror), (means.prisms, Action::Spill)];
    for heading in end.exits(grid) {
        let (mut to, mut mix) = grid.next(end.at, heading, end.mix);
        while matches!(grid.spot(to), Spot::Free) {
            let actions = stocked.into_iter().filter(|(count, _)| means.pieces.min(*count) > 0);
            choices
                .extend(actions.map(|(_, action)| (PLACING, Choice::Run { heading, to, action })));
            (to, mix) = grid.next(to, heading, mix);
        }
        choices.extend(stray_ending(grid, End { mix, ..end }, heading, to));
    }
}

fn stray_ending(grid: &Grid, end: End, heading: Heading, to: At) -> Option<(u32, Choice)> {
    let (risk, action) = match grid.spot(to) {
        Spot::Target { wants, .. } if !wants.contains(end.mix) => return None,
        Spot::Target { .. } => (2, Action::Stop),
        Spot::Mirror { .. } => (1, Action::Mirror),
        Spot::Prism(Prism { duty: Duty::Unlit, .. }) => (3, Action::Spill),
        Spot::Prism(Prism { duty: Duty::Stray, .. }) => (3, Action::Stop),
        Spot::Prism(Prism { duty, .. }) => {
            let harmless = if let Duty::Busy(mix) = duty { mix } else { Mix::DARK };
            if end.role == Role::SourceStray && !harmless.contains(end.mix) {
                return None;
            }
            // It may be declined there. The tracer will tell.
            (4, Action::Stop)
        }
        _ => (0, Action::Stop),
    };
    Some((risk * 1000 + grid.distance(end.at, to), Choice::Run { heading, to, action }))
}
