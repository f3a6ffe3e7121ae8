//! The boards that the player has designed.

use carom_laser::Board;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::{draft::SAVES, title};
use crate::{
    lasers::{menus::Picture, parts::glyph},
    platform,
    shell::{Doomed, LasersRoute, Listing, Shelf, Shell, Store},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, ROW},
    },
};

const WELCOME: &str = "Boards that you design are kept here, change by change. To work on a file \
                       or a shared code, open it and press the pencil.";

pub fn shelf(shell: &mut Shell) -> Shelf<impl Listing + use<>> {
    Shelf::new(shell, Boards(Vec::new()))
}

/// Each with the name of its save.
struct Boards(Vec<(String, Picture)>);

impl Boards {
    fn show_board(&self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) -> Option<Doomed> {
        let (save, picture) = &self.0[index];
        let (board, number) = (picture.board(), index + 1);
        let name = printable(title(board));
        let (touch, line) = picture.show_card(ui, area, &format!("Board {number}"), &name);
        Text::caption(&format!("{} × {}", board.columns(), board.rows())).draw(ui.painter(), line);
        let corner = Rect::from_min_size(area.right_top() + vec2(-48.0, 4.0), Vec2::splat(44.0));
        if glyph(&format!("Delete board {number}"), Icon::CLOSE).accent(theme::RED).show(ui, corner)
        {
            return Some(Doomed { save: save.clone(), what: format!("“{name}”") });
        }
        if touch.clicked() {
            shell.push(LasersRoute::Editor { save: Some(save.clone()), board: board.clone() });
        }
        None
    }
}

impl Listing for Boards {
    fn load(&mut self, store: &mut Store) {
        self.0 = SAVES.all(store).into_iter().map(|(save, it)| (save, Picture::new(&it))).collect();
    }

    fn show(&self, ui: &mut Ui, shell: &mut Shell) -> Option<Doomed> {
        let Page { back, mut body, .. } = Page::show(ui, "Your boards", 1000.0, 0.0);
        let row = body.cut_row(ROW);
        let [new, open, paste] = ui::split(row.with_max_x(row.right().min(row.left() + 520.0)));
        if Button::new("New").icon(icons::PLUS).primary().accent(theme::PINK).show(ui, new) {
            let board = Board::new(9, 9).expect("nine is a legal side");
            shell.push(LasersRoute::Editor { save: None, board });
        }
        if Button::new("Open").icon(Icon::FOLDER).accent(theme::PINK).show(ui, open) {
            shell.pick_file();
        }
        if Button::new("Paste").icon(icons::SHARE).accent(theme::PINK).show(ui, paste) {
            platform::request_paste(ui.ctx());
        }
        if self.0.is_empty() {
            Text::new(WELCOME, 16.0)
                .muted()
                .centred()
                .wrap()
                .draw(ui.painter(), body.cut_top(160.0));
        }
        let mut doomed = None;
        Picture::grid(ui, body, self.0.len(), |ui, index, cell| {
            doomed = self.show_board(ui, shell, index, cell).or(doomed.take());
        });
        if back {
            shell.pop();
        }
        doomed
    }
}
