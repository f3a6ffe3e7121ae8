//! The boards that the player has designed.

use carom_laser::Board;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::{Editor, draft, title};
use crate::{
    lasers::{menus::Picture, parts::glyph},
    platform,
    shell::{Screen, Shell},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, ROW},
    },
};

const WELCOME: &str = "Boards that you design are kept here, change by change. To work on a file \
                       or a shared code, open it and press the pencil.";

pub struct Shelf {
    boards: Vec<(String, Picture)>,
    /// The board that the player has asked to delete, until they confirm.
    doomed: Option<usize>,
}

impl Shelf {
    pub fn new(shell: &mut Shell) -> Self {
        let boards = draft::all(&mut shell.store).into_iter();
        Self { boards: boards.map(|(save, it)| (save, Picture::new(&it))).collect(), doomed: None }
    }

    fn show_board(&mut self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) {
        let (save, picture) = &self.boards[index];
        let (board, number) = (picture.board(), index + 1);
        let name = printable(title(board));
        let (touch, line) = picture.show_card(ui, area, &format!("Board {number}"), &name);
        Text::caption(&format!("{} × {}", board.columns(), board.rows())).draw(ui.painter(), line);
        let corner = Rect::from_min_size(area.right_top() + vec2(-40.0, 4.0), Vec2::splat(36.0));
        if glyph(&format!("Delete board {number}"), Icon::CLOSE).accent(theme::RED).show(ui, corner)
        {
            self.doomed = Some(index);
        } else if touch.clicked() {
            shell.push(Editor::new(Some(save.clone()), board.clone()));
        }
    }

    fn show_page(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Page { back, mut body, .. } = Page::show(ui, "Your boards", 1000.0, 0.0);
        let row = body.cut_row(ROW);
        let [new, open, paste] = ui::split(row.with_max_x(row.right().min(row.left() + 520.0)));
        if Button::new("New").icon(icons::PLUS).primary().accent(theme::PINK).show(ui, new) {
            shell.push(Editor::new(None, Board::new(9, 9).expect("nine is a legal side")));
        }
        if Button::new("Open").icon(Icon::FOLDER).accent(theme::PINK).show(ui, open) {
            platform::pick_file(shell);
        }
        if Button::new("Paste").icon(icons::SHARE).accent(theme::PINK).show(ui, paste) {
            platform::request_paste(ui.ctx());
        }
        if self.boards.is_empty() {
            Text::new(WELCOME, 16.0)
                .muted()
                .centred()
                .wrap()
                .draw(ui.painter(), body.cut_top(160.0));
        }
        Picture::grid(ui, body, self.boards.len(), |ui, index, cell| {
            self.show_board(ui, shell, index, cell);
        });
        if back {
            shell.pop();
        }
    }

    fn confirm(&mut self, ui: &Ui, shell: &mut Shell, index: usize) {
        let (save, picture) = &self.boards[index];
        let what = format!("“{}”", printable(title(picture.board())));
        if let Some(agreed) = ui::confirm_delete(ui, &what) {
            if agreed {
                shell.store.remove(save);
            }
            self.resume(shell);
        }
    }
}

impl Screen for Shelf {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let doomed = self.doomed;
        self.show_page(&mut ui::beneath(ui, doomed.is_some()), shell);
        if let Some(index) = doomed {
            self.confirm(ui, shell, index);
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}
