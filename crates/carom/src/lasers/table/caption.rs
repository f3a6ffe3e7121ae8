//! Says in words what the player is pointing at.

use carom_laser::{Beam, Cell, Hold, Kind, Leg, Mix};

use super::Table;
use crate::lasers::art::portal_letter;

impl Table {
    /// What there is to know about the cell under the pointer or the cursor.
    pub fn caption(&self) -> Option<String> {
        if let Some(beam) = self.pointed_beam() {
            return Some(
                match self.shown.get(beam.to?)?.kind {
                    Kind::Switch { .. } => {
                        "Turned away: thrown, this switch would undo its own cause."
                    }
                    _ => "Turned away: in the prism, this beam would change its own cause.",
                }
                .into(),
            );
        }
        let at = self.pointed()?;
        let (piece, gets) = (self.shown.get(at)?, self.light.received(at));
        Some(match piece.kind {
            Kind::Prism { .. } if gets == Mix::WHITE => {
                "Dead: red, yellow and blue together make white.".into()
            }
            _ if piece.hold != Hold::Fixed => return None,
            Kind::Source { colour, .. } => format!("A source of {colour} light."),
            Kind::Target { colour } if gets == colour.into() => format!("Lit in {colour}."),
            Kind::Target { colour } if gets == Mix::DARK => format!("This target wants {colour}."),
            Kind::Target { colour } => format!("This target wants {colour}, but gets {gets}."),
            Kind::DarkTarget => "This target must stay dark.".into(),
            Kind::Filter { colour } => match colour.split() {
                [one, other] if one == other => format!("This filter lets only {one} through."),
                [one, other] => format!("This filter lets {one} and {other} through."),
            },
            Kind::Portal { pair } => {
                format!("Light goes on from the other portal {}.", portal_letter(pair))
            }
            Kind::Switch { key, .. } if self.light.thrown().contains(&at) => {
                format!("Switch {key} is thrown, and works the doors with its number.")
            }
            Kind::Switch { colour, key } => {
                format!("In {colour} light, this switch works door {key}.")
            }
            Kind::Door { key, open } => {
                let [now, then] = [self.light.is_open(piece.kind), !open]
                    .map(|open| if open { "open" } else { "shut" });
                if now == then {
                    format!("Switch {key} holds this door {now}.")
                } else {
                    format!("This door is {now} until switch {key} is thrown.")
                }
            }
            Kind::Wall => "A wall stops light.".into(),
            other => format!("This {} is bolted down.", other.name()),
        })
    }

    /// The declined beam that runs through, or stops at, the cell that is pointed at.
    pub(super) fn pointed_beam(&self) -> Option<&Beam> {
        let at = self.pointed()?;
        let mut declined = self.light.beams().iter().filter(|beam| beam.declined);
        let empty = |cell: Cell| self.shown.get(cell).is_none();
        let loose = self.shown.get(at).is_some_and(|piece| self.role.can_handle(piece));
        declined.find(|beam| {
            let cells = || beam.legs.iter().flat_map(Leg::cells);
            // A piece that is being worked on stays in plain view, if the beam has room elsewhere.
            cells().any(|cell| cell == at) && !(loose && cells().any(empty))
        })
    }

    pub(super) fn pointed(&self) -> Option<Cell> {
        let pointed = if self.by_keys { self.cursor } else { self.hovered.or(self.cursor) };
        pointed
            .filter(|_| self.gesture.as_ref().is_none_or(|gesture| gesture.began_on(&self.shown)))
    }
}
