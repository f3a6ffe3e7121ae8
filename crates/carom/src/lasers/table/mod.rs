//! A board under the player's hands. Playing and editing share it: gestures go in, and the board
//! that they lead to comes out.

mod aids;
mod caption;
mod draw;
mod effects;
mod handles;
mod keys;
mod pointer;
mod tools;
mod zoom;

use carom_laser::{Board, Cell, Light};
use eframe::egui::{Event, EventFilter, Key, Modifiers, Rect, Sense, Ui};

pub use aids::Mark;
pub use tools::{Role, Tool};
pub use zoom::room_for;

use super::art::Lens;
use crate::{
    shell::Shell,
    ui::{self, Camera},
};
use effects::Effects;
use pointer::Gesture;

pub struct Table {
    role: Role,
    /// What a tap on an empty cell does.
    pub tool: Option<Tool>,
    /// The chosen cell, which the keys move. A piece in it shows its handles.
    pub cursor: Option<Cell>,
    pub marks: Vec<Mark>,
    /// The target or switch whose sight lines show.
    pub sighted: Option<Cell>,
    /// The cells that a hint or a study draws the eye to.
    pub singled_out: Vec<Cell>,
    /// Where tools can be dragged from.
    slots: Vec<(Rect, Tool)>,
    gesture: Option<Gesture>,
    hovered: Option<Cell>,
    by_keys: bool,
    /// The part of a notch that the wheel has turned.
    wheel: f32,
    /// When it last reported a whole notch.
    notched_at: f64,
    camera: Camera,
    /// Where they are, beside a board that needs them.
    zoom_buttons: Option<[Rect; 2]>,
    window: Rect,
    area: Rect,
    lens: Lens,
    /// The board as it is drawn: in a drag, as it would be if the drag ended.
    shown: Board,
    light: Light,
    pub effects: Effects,
}

impl Table {
    pub fn new(role: Role, board: &Board) -> Self {
        Self {
            role,
            tool: None,
            cursor: None,
            marks: Vec::new(),
            sighted: None,
            singled_out: Vec::new(),
            zoom_buttons: None,
            slots: Vec::new(),
            gesture: None,
            hovered: None,
            by_keys: false,
            wheel: 0.0,
            notched_at: f64::MIN,
            camera: Camera::default(),
            window: Rect::NOTHING,
            area: Rect::NOTHING,
            lens: Lens::default(),
            shown: board.clone(),
            light: board.light(),
            effects: Effects::default(),
        }
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    pub fn shown(&self) -> &Board {
        &self.shown
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn by_keys(&self) -> bool {
        self.by_keys
    }

    /// Lets Escape end a drag, or else put the tool down. Call it before anything else can take
    /// the key.
    pub fn take_escape(&mut self, ui: &Ui) {
        if ui.is_enabled()
            && (self.is_dragging() || self.tool.is_some())
            && ui.input_mut(|keys| keys.consume_key(Modifiers::NONE, Key::Escape))
            && self.gesture.take().is_none()
        {
            self.tool = None;
        }
    }

    /// Reads this frame's input, and gives the board that it leads to if that is another.
    ///
    /// With `first`, the board takes the keyboard's focus whenever nothing has it.
    pub fn steer(&mut self, ui: &Ui, area: Rect, board: &Board, first: bool) -> Option<Board> {
        self.look_at(ui, area, board);
        let focused = self.take_focus(ui, board, first);
        self.gesture.take_if(|gesture| !gesture.began_on(board));
        if ui.input(|input| input.multi_touch().is_some()) {
            self.gesture = None;
        }
        let mut next = board.clone();
        // A slow frame can hold a whole drag, so events are taken one by one.
        let events = ui.input(|input| input.events.clone());
        for event in events.into_iter().filter(|_| ui.is_enabled()) {
            match event {
                Event::Key { key, pressed: true, modifiers, .. } if focused => {
                    self.on_key(&mut next, key, modifiers);
                }
                other => self.on_pointer(ui, &mut next, &other),
            }
        }
        self.camera.pinch(ui);
        self.slots.clear();
        (next != *board).then_some(next)
    }

    /// Draws the board, and sounds whatever has changed on it.
    pub fn show(&mut self, ui: &Ui, shell: &Shell, area: Rect, board: &Board) {
        self.look_at(ui, area, board);
        let shown = self.gesture.as_ref().map_or(board, Gesture::draft);
        if *shown != self.shown {
            let light = shown.light();
            self.effects.notice(shell, (&self.shown, &self.light), (shown, &light));
            (self.shown, self.light) = (shown.clone(), light);
        }
        self.effects.advance(ui, shell);
        self.draw(ui);
        self.show_zoom_buttons(ui);
    }

    /// Chooses a cell, and brings it into view.
    pub fn point_at(&mut self, at: Cell) {
        self.cursor = Some(at);
        self.camera.reveal(self.lens.square(at).expand(self.lens.cell));
    }

    fn look_at(&mut self, ui: &Ui, area: Rect, board: &Board) {
        self.window = ui.max_rect();
        self.aim(board, area);
        self.cursor.take_if(|at| !board.contains(*at));
        self.hovered.take_if(|at| !board.contains(*at));
    }

    /// Says whether the keys are the board's. The key that has just freed the focus is not.
    fn take_focus(&self, ui: &Ui, board: &Board, first: bool) -> bool {
        let bounds = self.lens.bounds(board).intersect(self.area);
        let touch = ui::touch(ui, bounds, "Board", Sense::drag());
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        let had_focus = ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(touch.response.id, arrows);
            memory.has_focus(touch.response.id)
        });
        if first {
            touch.focus_first();
        }
        had_focus
    }
}

/// Takes the keyboard's focus from whatever has it, so that it goes to the screen's first choice.
pub fn release_focus(ui: &Ui) {
    ui.memory_mut(|memory| memory.stop_text_input());
}
