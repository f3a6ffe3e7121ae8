//! The mouse and fingers.

use eframe::egui::{Event, PointerButton, Rect, Response, Ui};

use super::{Canvas, Tool};

const CLOSEST: f32 = 5.0;
const BUTTON_ZOOM: f32 = 2.2;

impl Canvas {
    /// Follows each event, and not just where the frame left the pointer: a stroke has a shape.
    pub(super) fn read_pointer(&mut self, ui: &Ui, area: Rect, response: &Response) {
        self.camera.aim(area, area.size(), 1.0..=CLOSEST, 0.0);
        if self.move_camera(ui, response) {
            return self.cancel();
        }
        let to_field = self.field().view.inverse();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(_) if self.is_busy() && self.by_keys => {}
                Event::PointerMoved(at) if self.is_busy() || area.contains(at) => {
                    self.by_keys = false;
                    self.move_to(to_field * area.shrink(0.1).clamp(at));
                }
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if area.contains(pos) && !self.is_busy() =>
                {
                    (self.cursor, self.by_keys) = (to_field * pos, false);
                    match button {
                        PointerButton::Primary => self.press(self.tool, modifiers.shift),
                        PointerButton::Secondary => self.press(Tool::Eraser, modifiers.shift),
                        _ => {}
                    }
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => {
                    self.release();
                }
                _ => {}
            }
        }
    }

    /// Follows the wheel, the middle button and two fingers. Says whether two fingers are down.
    fn move_camera(&mut self, ui: &Ui, response: &Response) -> bool {
        let (fingers, wheel) = ui.input(|input| (input.multi_touch(), input.smooth_scroll_delta));
        self.camera.pinch(ui);
        if fingers.is_none() && response.hovered() {
            self.camera.pan(wheel);
        }
        if response.dragged_by(PointerButton::Middle) {
            self.camera.pan(response.drag_delta());
        }
        fingers.is_some()
    }

    /// Goes close to the selection or to the last place touched, or back to the whole field.
    pub fn toggle_zoom(&mut self) {
        let at = if self.sketch.chosen.is_empty() { self.cursor } else { self.sketch.middle() };
        self.zoom_at(at, if self.camera.is_zoomed() { 0.0 } else { BUTTON_ZOOM });
    }
}
