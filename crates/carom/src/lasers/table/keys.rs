//! The keyboard.

use carom_laser::{Board, Cell, Direction, Kind};
use eframe::egui::{Key, Modifiers};

use super::{Role, Table, Tool, handles::Handle};

impl Table {
    pub(super) fn on_key(&mut self, board: &mut Board, key: Key, modifiers: Modifiers) {
        if modifiers.command || modifiers.alt || self.is_dragging() {
            return;
        }
        let at = self.cell_for(board, key);
        let [mirror, prism] = Tool::stocked();
        let to = match key {
            Key::ArrowUp => self.walk(board, at, Direction::N, modifiers.shift),
            Key::ArrowRight => self.walk(board, at, Direction::E, modifiers.shift),
            Key::ArrowDown => self.walk(board, at, Direction::S, modifiers.shift),
            Key::ArrowLeft => self.walk(board, at, Direction::W, modifiers.shift),
            Key::M | Key::Num1 => self.key_tool(board, at, mirror),
            Key::P | Key::Num2 => self.key_tool(board, at, prism),
            Key::Delete | Key::Backspace | Key::X => self.key_tool(board, at, Tool::Eraser),
            Key::C if self.role == Role::Player => {
                self.pencil(board, at);
                at
            }
            Key::Space | Key::Enter => self.act(board, at),
            Key::Plus | Key::Equals => return self.camera.zoom_by(1.4),
            Key::Minus => return self.camera.zoom_by(1.0 / 1.4),
            _ => {
                let Some(turn) = turning(key) else { return };
                self.role.turn(board, at, turn);
                at
            }
        };
        self.by_keys = true;
        self.point_at(to);
    }

    /// The cell that a key is for: the cursor's, unless the mouse is at something that suits it.
    fn cell_for(&self, board: &Board, key: Key) -> Cell {
        let places = matches!(key, Key::M | Key::Num1 | Key::P | Key::Num2 | Key::C);
        let loose = |at: Cell| board.get(at).is_some_and(|piece| self.role.can_handle(piece));
        let suits = |&at: &Cell| !self.by_keys && (places || loose(at));
        let middle = Cell::new(board.columns() / 2, board.rows() / 2);
        self.hovered.filter(suits).or(self.cursor).unwrap_or(middle)
    }

    /// Gives the next cell. With `carry`, takes the piece to the next cell that is free.
    fn walk(&self, board: &mut Board, at: Cell, toward: Direction, carry: bool) -> Cell {
        let next = board.neighbour(at, toward);
        if !carry {
            return next.unwrap_or(at);
        }
        let mut line = std::iter::successors(next, |&cell| board.neighbour(cell, toward));
        let Some(free) = line.find(|&cell| board.get(cell).is_none()) else { return at };
        let Some(piece) = self.role.lift(board, at) else { return at };
        board.set(free, Some(piece)).expect("a piece that was lifted fits in a free cell");
        free
    }

    fn key_tool(&self, board: &mut Board, at: Cell, tool: Tool) -> Cell {
        self.role.apply(board, at, tool);
        at
    }

    /// Turns the piece in a cell, or puts down the chosen tool or else what the stock still has.
    fn act(&mut self, board: &mut Board, at: Cell) -> Cell {
        let mut stocked = Tool::stocked().into_iter();
        let placed = self.use_tool(board, at) || stocked.any(|it| self.role.apply(board, at, it));
        if !placed {
            self.role.turn(board, at, |kind| kind.turned(1));
            self.sight(board, at);
        }
        at
    }
}

fn turning(key: Key) -> Option<fn(Kind) -> Kind> {
    Some(match key {
        Key::Q => |kind| kind.turned(-1),
        Key::E => |kind| kind.turned(1),
        Key::A => |kind| Handle::Output(0).stepped(kind, -1),
        Key::S => |kind| Handle::Output(0).stepped(kind, 1),
        Key::D => |kind| Handle::Output(1).stepped(kind, -1),
        Key::F => |kind| Handle::Output(1).stepped(kind, 1),
        Key::W => |kind| match kind {
            Kind::Prism { aim } => kind.with_output(0, aim[1]),
            other => other,
        },
        _ => return None,
    })
}
