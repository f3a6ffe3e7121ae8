//! Where everything goes: beneath the board on a phone, and beside it on a wide screen.

use carom_laser::{Board, Stock};
use eframe::egui::{Rect, vec2};

use crate::{
    lasers::{art::Lens, table},
    ui::{
        self, Cut,
        theme::{GAP, ROW},
    },
};

const SIDE: f32 = 264.0;
const GUTTER: f32 = 36.0;
const VERDICT: f32 = 112.0;
/// On a phone, four lines of small print.
const NOTE: f32 = 58.0;
const STRIP: f32 = 18.0;
const COLOUR_KEY: f32 = 140.0;

pub struct Layout {
    pub board: Rect,
    /// The mirrors and the prisms in hand.
    stock: Rect,
    /// Undo, redo, reset and hint.
    pub buttons: [Rect; 4],
    /// The pencil, and the two buttons of the kept position.
    pub tools: [Rect; 3],
    pub note: Rect,
    /// The pieces used, and the par.
    pub tally: Rect,
    /// Once the puzzle is solved, this hides whatever it lies on.
    pub verdict: Rect,
    /// A card, or where room is short a single line.
    pub colours: Rect,
    pub keys: Option<Rect>,
}

impl Layout {
    pub fn new(body: Rect, board: &Board) -> Self {
        if ui::is_upright(body) { Self::upright(body) } else { Self::wide(body, board) }
    }

    fn upright(mut body: Rect) -> Self {
        let mut strip = body.cut_top(STRIP);
        let verdict = body.with_min_y(body.bottom() - VERDICT);
        let [mirrors, prisms, buttons @ ..] = ui::split::<6>(body.cut_bottom(ROW + 4.0));
        body.cut_bottom(8.0);
        let tools = ui::split(body.cut_bottom(ROW - 2.0));
        let note = body.cut_bottom(NOTE);
        Self {
            board: body.with_min_y(body.top() + 8.0),
            stock: mirrors.union(prisms),
            buttons,
            tools,
            note,
            tally: strip.cut_left(112.0),
            verdict,
            colours: strip.cut_right(strip.width().min(280.0)),
            keys: None,
        }
    }

    fn wide(mut body: Rect, board: &Board) -> Self {
        let keys = (body.height() > 540.0).then(|| body.cut_bottom(36.0).translate(vec2(0.0, GAP)));
        let room = body.with_max_x(body.right() - SIDE - GUTTER);
        let size = table::room_for(Lens::size(board), room.size());
        let mut side = body.centred(vec2(size.x + GUTTER + SIDE, size.y.max(560.0)));
        let board = side.cut_left(size.x);
        side.cut_left(GUTTER);
        let tally = side.cut_row(16.0);
        let verdict = side.cut_row(VERDICT);
        let buttons = ui::split(side.cut_row(ROW));
        let tools = ui::split(side.cut_row(ROW));
        let colours =
            side.cut_bottom(if side.height() > COLOUR_KEY + 150.0 { COLOUR_KEY } else { STRIP });
        let note = side.shrink2(vec2(2.0, 8.0));
        Self { board, stock: verdict, buttons, tools, note, tally, verdict, colours, keys }
    }

    /// Where the mirrors and the prisms lie. If the stock has only one kind, that takes both places.
    pub fn slots(&self, stock: Stock) -> [Rect; 2] {
        if stock.mirrors > 0 && stock.prisms > 0 { ui::split(self.stock) } else { [self.stock; 2] }
    }

    pub fn is_upright(&self) -> bool {
        self.verdict.intersects(self.buttons[0])
    }
}
