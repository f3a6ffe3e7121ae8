//! The mouse and the finger.

use carom_laser::{Board, Cell, Kind, Piece};
use eframe::egui::{Event, MouseWheelUnit, PointerButton, Pos2, Ui};

use super::{Role, Table, Tool, handles::Handle};

/// A press that strays less than this is a tap.
const SLOP: f32 = 7.0;
/// How far a touchpad scrolls for one step of a turn.
const NOTCH: f32 = 50.0;
/// Remote X11 desktops report each notch twice, within this many seconds.
const ECHO: f64 = 0.015;

/// What the pointer took hold of.
#[derive(Clone, Copy)]
enum Grip {
    /// A tool from the tray.
    Fetch(Tool),
    /// The piece in a cell.
    Carry(Cell, Piece),
    Turn(Cell, Handle),
    /// A designer's tool, used on every cell that it crosses.
    Paint(Tool),
    Pan,
}

/// A press, from its start until its release.
pub struct Gesture {
    grip: Grip,
    base: Board,
    draft: Board,
    start: Pos2,
    at: Pos2,
    strayed: bool,
    /// Where a fetched or carried piece would land.
    landing: Option<Cell>,
}

impl Gesture {
    pub fn began_on(&self, board: &Board) -> bool {
        self.base == *board
    }

    /// The board as it would be if the gesture ended now.
    pub fn draft(&self) -> &Board {
        &self.draft
    }

    pub fn handle(&self) -> Option<Handle> {
        if let Grip::Turn(_, handle) = self.grip { Some(handle) } else { None }
    }

    /// The piece in hand, where the hand is, and where the piece would land.
    pub fn load(&self) -> Option<(Tool, Pos2, Option<Cell>)> {
        let tool = match self.grip {
            Grip::Fetch(tool) => tool,
            Grip::Carry(_, piece) => Tool::Piece(piece),
            _ => return None,
        };
        self.strayed.then_some((tool, self.at, self.landing))
    }

    /// Puts the piece in hand down in a cell, or takes it off the board. Over a cell that is
    /// taken, it stays where it last had room.
    fn land(&mut self, role: Role, cell: Option<Cell>) {
        let mut draft = self.base.clone();
        let landed = match self.grip {
            Grip::Carry(from, piece) => {
                role.lift(&mut draft, from);
                cell.is_none_or(|at| draft.get(at).is_none() && draft.set(at, Some(piece)).is_ok())
            }
            Grip::Fetch(tool) => cell.is_none_or(|at| role.apply(&mut draft, at, tool)),
            _ => false,
        };
        if landed {
            (self.draft, self.landing) = (draft, cell);
        }
    }
}

impl Table {
    pub(super) fn on_pointer(&mut self, ui: &Ui, board: &mut Board, event: &Event) {
        match *event {
            Event::PointerButton { pos, button, pressed: true, .. } => {
                self.by_keys = false;
                self.press(board, pos, button);
            }
            Event::PointerButton { pos, pressed: false, .. } => {
                self.drag(pos);
                self.release(board);
            }
            Event::PointerMoved(point) => {
                let cell = self.cell_at(board, point);
                self.by_keys &= cell == self.hovered;
                self.hovered = cell;
                self.drag(point);
            }
            Event::PointerGone => self.hovered = None,
            Event::WindowFocused(false) => self.gesture = None,
            Event::MouseWheel { unit, delta, modifiers, .. } if !modifiers.command => {
                let notches = if unit == MouseWheelUnit::Point { delta.y / NOTCH } else { delta.y };
                let (now, point) = ui.input(|input| (input.time, input.pointer.hover_pos()));
                let is_echo = notches.abs() >= 1.0
                    && now - std::mem::replace(&mut self.notched_at, now) < ECHO;
                if let Some(point) = point.filter(|_| !is_echo) {
                    self.roll(board, point, notches.clamp(-1.0, 1.0));
                }
            }
            _ => {}
        }
    }

    fn cell_at(&self, board: &Board, point: Pos2) -> Option<Cell> {
        self.lens.cell_at(board, point).filter(|_| self.area.contains(point))
    }

    fn press(&mut self, board: &mut Board, point: Pos2, button: PointerButton) {
        let cell = self.cell_at(board, point);
        self.gesture = None;
        let grip = match button {
            PointerButton::Primary => self.grip_at(board, point),
            PointerButton::Secondary => {
                cell.and_then(|at| self.role.lift(board, at));
                None
            }
            _ => self.area.contains(point).then_some(Grip::Pan),
        };
        self.gesture = grip.map(|grip| Gesture {
            grip,
            base: board.clone(),
            draft: board.clone(),
            start: point,
            at: point,
            strayed: button != PointerButton::Primary,
            landing: cell,
        });
    }

    fn grip_at(&self, board: &Board, point: Pos2) -> Option<Grip> {
        if let Some(&(_, tool)) = self.slots.iter().find(|(area, _)| area.contains(point)) {
            return Some(Grip::Fetch(tool));
        }
        if let Some((at, handle)) = self.cursor.zip(self.handle_at(point)) {
            return Some(Grip::Turn(at, handle));
        }
        let Some(at) = self.cell_at(board, point) else {
            return self.area.contains(point).then_some(Grip::Pan);
        };
        Some(match (self.tool, board.get(at)) {
            (Some(Tool::Eraser), _) => Grip::Paint(Tool::Eraser),
            (_, Some(piece)) if self.role.can_move(piece) => Grip::Carry(at, piece),
            (_, Some(piece)) if self.role.can_turn(piece) => {
                Grip::Turn(at, Handle::all(piece.kind, at, &self.light)[0])
            }
            (Some(tool @ Tool::Piece(Piece { kind: Kind::Wall, .. })), None) => Grip::Paint(tool),
            (Some(Tool::Pencil), None) => Grip::Pan,
            (Some(tool), None) => Grip::Fetch(tool),
            _ => Grip::Pan,
        })
    }

    fn drag(&mut self, point: Pos2) {
        let Some(mut gesture) = self.gesture.take() else { return };
        gesture.strayed |= gesture.start.distance(point) > SLOP;
        if gesture.strayed {
            self.follow(&mut gesture, point);
            gesture.at = point;
        }
        self.gesture = Some(gesture);
    }

    fn follow(&mut self, gesture: &mut Gesture, point: Pos2) {
        match gesture.grip {
            Grip::Fetch(_) | Grip::Carry(..) => {
                let cell = self.cell_at(&gesture.base, point);
                if cell != gesture.landing || gesture.draft == gesture.base {
                    gesture.land(self.role, cell);
                }
                self.cursor = gesture.landing;
            }
            Grip::Turn(at, handle) => {
                let way = point - self.lens.centre(at);
                if way.length() > 2.0 * SLOP {
                    gesture.draft = gesture.base.clone();
                    self.role.turn(&mut gesture.draft, at, |kind| handle.pulled(kind, way));
                }
                self.cursor = Some(at);
            }
            Grip::Paint(tool) => {
                let steps = (2.0 * gesture.at.distance(point) / self.lens.cell) as u16 + 1;
                let between = |step| gesture.at.lerp(point, f32::from(step) / f32::from(steps));
                for at in (0..=steps).filter_map(|step| self.cell_at(&gesture.base, between(step)))
                {
                    self.role.apply(&mut gesture.draft, at, tool);
                }
            }
            Grip::Pan => self.camera.pan(point - gesture.at),
        }
    }

    fn release(&mut self, board: &mut Board) {
        let Some(gesture) = self.gesture.take() else { return };
        if gesture.strayed {
            self.tool.take_if(|_| self.role == Role::Player && gesture.draft != *board);
            *board = gesture.draft;
        } else if self.area.contains(gesture.start) {
            self.tap(board, gesture.landing, gesture.handle().is_some());
        }
    }

    /// A tap uses the chosen tool, or else chooses a cell, or else turns the chosen piece.
    fn tap(&mut self, board: &mut Board, cell: Option<Cell>, on_knob: bool) {
        let used = cell.is_some_and(|at| self.use_tool(board, at));
        cell.filter(|_| !used && !on_knob).into_iter().for_each(|at| self.sight(board, at));
        match cell {
            Some(at) if !used && cell == self.cursor => {
                self.role.turn(board, at, |kind| kind.turned(1));
            }
            _ if on_knob && cell.and_then(|at| board.get(at)).is_none() => {}
            _ => self.cursor = cell,
        }
    }

    /// The wheel turns the knob or the piece under the pointer, and elsewhere zooms.
    fn roll(&mut self, board: &mut Board, point: Pos2, notches: f32) {
        let turnable = |&at: &Cell| board.get(at).is_some_and(|piece| self.role.can_turn(piece));
        let piece = self.cell_at(board, point).filter(turnable).map(|at| (at, Handle::Front));
        let Some((at, handle)) = self.cursor.zip(self.handle_at(point)).or(piece) else {
            if self.area.contains(point) {
                self.camera.zoom_at(point, 1.2f32.powf(notches));
            }
            return;
        };
        self.wheel -= notches;
        let steps = self.wheel as i32;
        self.wheel = self.wheel.fract();
        if steps != 0 && !self.is_dragging() {
            self.role.turn(board, at, |kind| handle.stepped(kind, steps));
            self.cursor = Some(at);
        }
    }
}
