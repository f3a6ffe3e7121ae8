//! Buttons, and the behaviour that all pressable things share.

use eframe::egui::{
    Color32, Context, CursorIcon, Event, Id, Painter, Rect, Response, Role, Sense, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use super::{Cut, Glow, Icon, Text, gestures, light, theme};

/// What the widgets and the shell tell each other between frames.
#[derive(Clone, Copy, Default)]
struct Feedback {
    /// Focus is shown only to someone who is using the keys.
    by_keys: bool,
    pressed: bool,
    /// The widget that was last brought into view for having the focus.
    revealed: Option<Id>,
}

fn with_feedback<T>(ctx: &Context, change: impl FnOnce(&mut Feedback) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

/// Notes how the player is steering, and says whether a widget was pressed since the last call.
pub fn feedback(ctx: &Context) -> bool {
    let by_keys = ctx.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { pressed: true, .. } => Some(true),
            Event::PointerMoved(_) | Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    with_feedback(ctx, |feedback| {
        feedback.by_keys = by_keys.unwrap_or(feedback.by_keys);
        std::mem::take(&mut feedback.pressed)
    })
}

/// Whether the player has pressed a key since they last used a pointer.
pub fn by_keys(ctx: &Context) -> bool {
    with_feedback(ctx, |feedback| feedback.by_keys)
}

/// An area that answers to mouse, finger and keys.
pub struct Touch {
    pub response: Response,
    /// Eases to 1 under the pointer or the keyboard's focus.
    pub heat: f32,
    ringed: bool,
}

/// Makes an area pressable. `name` must be unique in `ui`; screen readers and tests go by it.
pub fn touch(ui: &Ui, area: Rect, name: &str, sense: Sense) -> Touch {
    let response = ui.interact(area, ui.make_persistent_id(name), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let clicked = response.clicked();
    let by_keys = with_feedback(ui.ctx(), |feedback| {
        feedback.pressed |= clicked;
        feedback.by_keys
    });
    attend(ui, response.id, area);
    let ringed = by_keys && ui.memory(|memory| memory.has_focus(response.id));
    let heat = ui.ctx().animate_bool(response.id, ringed || (response.hovered() && !by_keys));
    if sense.senses_click() && response.hovered() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    Touch { response, heat, ringed }
}

/// What every widget needs: to be known to the gestures, and in view when the keys come to it.
pub(super) fn attend(ui: &Ui, id: Id, area: Rect) {
    if ui.is_enabled() {
        gestures::place(ui.ctx(), id, area.intersect(ui.clip_rect()));
    }
    let is_reached = ui.memory(|memory| memory.has_focus(id))
        && with_feedback(ui.ctx(), |it| it.by_keys && it.revealed.replace(id) != Some(id));
    if is_reached {
        ui.scroll_to_rect(area.expand(theme::GAP), None);
    }
}

/// Gives the keyboard's focus to the widget of this name, if nothing has it.
pub fn focus_first(ui: &Ui, name: &str) {
    let id = ui.make_persistent_id(name);
    ui.memory_mut(|memory| {
        if memory.focused().is_none() {
            memory.request_focus(id);
        }
    });
}

impl Touch {
    pub fn clicked(&self) -> bool {
        self.response.clicked()
    }

    /// Takes the keyboard's focus whenever nothing has it.
    pub fn focus_first(&self) {
        if self.response.enabled() && self.response.ctx.memory(|memory| memory.focused().is_none())
        {
            self.response.request_focus();
        }
    }

    /// Draws the area as a card that lights up in `accent`.
    pub fn draw_card(&self, painter: &Painter, accent: Color32) {
        let fill = theme::PANEL.lerp_to_gamma(accent, 0.1 * self.heat);
        self.draw_face(painter, fill, theme::LINE.lerp_to_gamma(accent, self.heat), accent, 0.0);
    }

    fn draw_face(&self, painter: &Painter, fill: Color32, edge: Color32, hue: Color32, lit: f32) {
        let area = self.response.rect;
        let strength = lit + 0.28 * self.heat;
        if strength > 0.0 {
            let mut glow = Glow::default();
            glow.around(area, theme::ROUND, 18.0, light(hue, strength));
            glow.draw(painter);
        }
        let held = self.response.is_pointer_button_down_on();
        let area = area.shrink(if held { 1.5 } else { 0.0 });
        painter.rect(area, theme::ROUND, fill, (1.0, edge), StrokeKind::Inside);
        if self.ringed {
            let ring = (2.0, theme::INK);
            painter.rect_stroke(area.expand(2.0), theme::ROUND + 2.0, ring, StrokeKind::Outside);
        }
    }
}

/// A button with a label, an icon or both.
#[must_use]
pub struct Button<'a> {
    name: &'a str,
    icon: Option<Icon>,
    label: Option<&'a str>,
    caption: Option<&'a str>,
    filled: bool,
    first: bool,
    focusable: bool,
    enabled: bool,
    accent: Color32,
}

impl<'a> Button<'a> {
    pub fn new(name: &'a str) -> Self {
        Self {
            name,
            icon: None,
            label: Some(name),
            caption: None,
            filled: false,
            first: false,
            focusable: true,
            enabled: true,
            accent: theme::CYAN,
        }
    }

    /// A button that shows only its icon, and its name as a tooltip.
    pub fn glyph(name: &'a str, icon: Icon) -> Self {
        Self { label: None, ..Self::new(name).icon(icon) }
    }

    /// Shows a label that may change, while the name stays.
    pub fn showing(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
    }

    /// Puts a small word beneath a glyph, for a finger, which gets no tooltip.
    pub fn captioned(self, caption: &'a str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The one to press next: filled, and focused whenever nothing else is.
    pub fn primary(self) -> Self {
        Self { filled: true, first: true, ..self }
    }

    /// Filled when `on`, as a chosen tab or tool is.
    pub fn selected(self, on: bool) -> Self {
        Self { filled: on, ..self }
    }

    /// Never takes focus, for screens where the arrows and Space play the game.
    pub fn unfocusable(self) -> Self {
        Self { focusable: false, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn accent(self, accent: Color32) -> Self {
        Self { accent, ..self }
    }

    /// Draws the button, and says whether it was pressed.
    pub fn show(self, ui: &Ui, area: Rect) -> bool {
        let mut painter = ui.painter().clone();
        if !self.enabled {
            painter.multiply_opacity(0.35);
            super::panel(&painter, area);
            self.draw_label(&painter, area, theme::INK, theme::INK);
            return false;
        }
        let sense = if self.focusable { Sense::click() } else { Sense::CLICK };
        let touch = touch(ui, area, self.name, sense);
        if self.first {
            touch.focus_first();
        }
        if self.filled {
            let fill = self.accent.lerp_to_gamma(theme::INK, 0.3 * touch.heat);
            touch.draw_face(&painter, fill, fill, self.accent, 0.25);
            self.draw_label(&painter, area, theme::VOID, theme::VOID);
        } else {
            touch.draw_card(&painter, self.accent);
            self.draw_label(&painter, area, self.accent, theme::INK);
        }
        if self.label.is_some() {
            touch.clicked()
        } else {
            touch.response.on_hover_text(self.name).clicked()
        }
    }

    fn draw_label(&self, painter: &Painter, area: Rect, icon_ink: Color32, ink: Color32) {
        let size = if area.width() < 170.0 { 15.0 } else { 17.0 };
        let mut centre = area.center();
        if let Some(label) = self.label {
            let mut room = area.shrink2(vec2(6.0, 0.0));
            room.cut_left(if self.icon.is_some() { 26.0 } else { 0.0 });
            let label = Text::new(label, size).bold().colour(ink).centred().draw(painter, room);
            centre.x = label.left() - 17.0;
        }
        if let Some(caption) = self.caption {
            let room = area.shrink2(vec2(1.0, 3.0)).cut_bottom(13.0);
            Text::new(caption, 11.0).colour(ink).centred().draw(painter, room);
            centre.y -= 6.0;
        }
        if let Some(icon) = self.icon {
            icon.draw(painter, centre, if self.label.is_some() { 17.0 } else { 19.0 }, icon_ink);
        }
    }
}
