//! Screens are laid out by cutting rectangles.

use eframe::egui::{
    Context, Id, Key, Modifiers, Painter, Rect, ScrollArea, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use super::{
    Button, Icon, Text,
    theme::{self, GAP, ROW},
};

/// Takes a strip off one side of a rectangle, leaving the rest.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Takes a strip off the top, and a gap below it.
    fn cut_row(&mut self, height: f32) -> Rect;
    /// A box of at most `size` in the middle.
    fn centred(&self, size: Vec2) -> Rect;
    /// The largest box with the proportions of `shape` in the middle.
    fn fit(&self, shape: Vec2) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y(self.top() + height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y(self.bottom() - height);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x(self.left() + width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x(self.right() - width);
        strip
    }

    fn cut_row(&mut self, height: f32) -> Rect {
        let row = self.cut_top(height);
        self.cut_top(GAP);
        row
    }

    fn centred(&self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), size.min(self.size()))
    }

    fn fit(&self, shape: Vec2) -> Rect {
        Rect::from_center_size(self.center(), shape * (self.size() / shape).min_elem().max(0.01))
    }
}

/// Whether there is room for one column only, as on a phone.
pub fn is_narrow(area: Rect) -> bool {
    area.width() < 640.0
}

/// Parts a row into equal columns, with gaps between them.
pub fn split<const N: usize>(mut row: Rect) -> [Rect; N] {
    let pitch = (row.width() + GAP) / N as f32;
    std::array::from_fn(|_| row.cut_left(pitch).with_max_x(row.left() - GAP))
}

/// Draws a plain card.
pub fn panel(painter: &Painter, area: Rect) {
    painter.rect(area, theme::ROUND, theme::PANEL, (1.0, theme::LINE), StrokeKind::Inside);
}

/// A screen with a back button and a title.
pub struct Page {
    /// Whether the player asked to leave, by the button or by Escape.
    pub back: bool,
    /// The room below the header.
    pub body: Rect,
    /// The room in the header for buttons, at its right end.
    pub actions: Rect,
}

impl Page {
    /// Draws the header, on a page at most `width` wide, keeping `actions` of it free for buttons.
    pub fn show(ui: &Ui, title: &str, width: f32, actions: f32) -> Self {
        let narrow = is_narrow(ui.max_rect());
        let margin = if narrow { GAP } else { 24.0 };
        let mut body = ui.max_rect().shrink(margin).centred(vec2(width, f32::INFINITY));
        let mut header = body.cut_top(ROW);
        body.cut_top(margin * 0.75);
        let pressed = Button::glyph("Back", Icon::BACK).show(ui, header.cut_left(ROW));
        let escaped = ui.is_enabled()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let actions = header.cut_right(actions);
        let size = if narrow { 21.0 } else { 28.0 };
        let title =
            Text::new(title, size).bold().draw(ui.painter(), header.shrink2(vec2(GAP + 2.0, 0.0)));
        let free = header.with_min_x(title.right());
        ui.data_mut(|data| data.insert_temp(Id::unique("header"), free));
        Self { back: pressed || escaped, body, actions }
    }

    /// The room between the title and the buttons, if a page has been shown since this was last asked.
    pub fn take_free_room(ctx: &Context) -> Option<Rect> {
        ctx.data_mut(|data| {
            let free = data.get_temp(Id::unique("header"));
            data.remove::<Rect>(Id::unique("header"));
            free
        })
    }
}

/// Scrolls content of some `height` in `area`. `show` is given the whole of the content's box.
pub fn scroll(ui: &mut Ui, area: Rect, height: f32, show: impl FnOnce(&mut Ui, Rect)) {
    // Glows and focus rings reach a little beyond their widgets.
    let spill = vec2(GAP - 1.0, 6.0);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("scroll").max_rect(area.expand2(spill)));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let (_, content) = ui.allocate_space(vec2(area.width(), height) + 2.0 * spill);
        show(ui, content.shrink2(spill));
    });
}

/// Scrolls `count` [`Cells`].
pub fn grid(
    ui: &mut Ui,
    area: Rect,
    count: usize,
    width: f32,
    height: impl FnOnce(f32) -> f32,
    show: impl FnMut(&mut Ui, usize, Rect),
) {
    let cells = Cells::new(area, count, width, height);
    scroll(ui, area, cells.height(), |ui, content| cells.show(ui, content, show));
}

/// Equal boxes in rows.
#[derive(Clone, Copy)]
pub struct Cells {
    count: usize,
    columns: usize,
    size: Vec2,
}

impl Cells {
    /// In as many columns of at least `width` as fit. `height` gives a cell's height from its width.
    pub fn new(area: Rect, count: usize, width: f32, height: impl FnOnce(f32) -> f32) -> Self {
        let columns = (((area.width() + GAP) / (width + GAP)) as usize).max(1);
        let width = (area.width() + GAP) / columns as f32 - GAP;
        Self { count, columns, size: vec2(width, height(width)) }
    }

    pub fn height(self) -> f32 {
        self.count.div_ceil(self.columns) as f32 * (self.size.y + GAP) - GAP
    }

    /// `show` is called for the cells in and near view.
    pub fn show(self, ui: &mut Ui, content: Rect, mut show: impl FnMut(&mut Ui, usize, Rect)) {
        let pitch = self.size + Vec2::splat(GAP);
        // The keys can move only to a cell that exists, so some rows beyond the view do.
        let near = ui.clip_rect().expand2(vec2(0.0, 3.0 * pitch.y));
        for index in 0..self.count {
            let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
            let cell = Rect::from_min_size(content.min + place * pitch, self.size);
            if near.intersects(cell) {
                show(ui, index, cell);
            }
        }
    }
}

/// Whether controls belong beneath the board, and not beside it.
pub fn is_upright(body: Rect) -> bool {
    is_narrow(body) || body.height() > body.width()
}
