//! How to play: the controls, and what each brick and item does.

use carom_breakout::{Bonus, Brick, Colour, Hits, Piece, Point, Shape};
use eframe::egui::{Painter, Pos2, Rect, Sense, Ui, emath::TSTransform, vec2};

use super::art;
use crate::{
    shell::{Action, Screen, Settings, Shell},
    ui::{self, Button, Cut, Icon, Page, Text, theme},
};

const TABS: [&str; 3] = ["Items", "Bricks", "Controls"];

const BRICKS: [Brick; 11] = [
    Brick::Plain(Colour::Cyan),
    Brick::Strong(Hits::Three),
    Brick::Healing(Hits::Three),
    Brick::Hidden,
    Brick::Bomb,
    Brick::Seed,
    Brick::Grown(Colour::Green),
    Brick::Steel,
    Brick::Stone,
    Brick::Chaos,
    Brick::Bumper,
];

#[derive(Default)]
pub struct Legend {
    tab: usize,
}

enum Picture {
    Item(Bonus),
    Brick(Brick),
    Part(&'static art::Part),
    Icon(Icon),
}

struct Entry {
    picture: Picture,
    name: String,
    description: String,
}

impl Screen for Legend {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = Page::show(ui, "How to play", 1240.0, 0.0);
        let mut row = page.body.cut_row(theme::ROW);
        let tabs: [Rect; 3] = ui::split(row.cut_left(row.width().min(440.0)));
        for (tab, area) in tabs.into_iter().enumerate() {
            if Button::new(TABS[tab]).selected(tab == self.tab).show(ui, area) {
                self.tab = tab;
            }
        }
        let entries: Vec<Entry> = match self.tab {
            0 => Bonus::ALL.iter().copied().filter_map(Entry::item).collect(),
            1 => BRICKS
                .map(Entry::brick)
                .into_iter()
                .chain(art::PARTS.iter().map(Entry::part))
                .collect(),
            _ => controls(&shell.settings),
        };
        ui.push_id(self.tab, |ui| {
            let show = |ui: &mut Ui, index: usize, area| entries[index].show(ui, area, index == 0);
            ui::grid(ui, page.body, entries.len(), 280.0, |_| 68.0, show);
        });
        if page.back {
            shell.pop();
        }
    }
}

fn controls(settings: &Settings) -> Vec<Entry> {
    let [left, right, fire, turbo, restart, pause] = Action::ALL.map(|it| settings.key(it).name());
    let entry = |icon, name: &str, description| Entry {
        picture: Picture::Icon(icon),
        name: name.into(),
        description,
    };
    vec![
        entry(Icon::BRICKS, "Move", format!("Mouse, a finger, or {left} and {right}.")),
        entry(
            Icon::BOUNCE,
            "Aim",
            "The nearer the paddle's end, the flatter the ball leaves.".into(),
        ),
        entry(Icon::UP, "Launch and fire", format!("Click, lift your finger, or {fire}.")),
        entry(Icon::FAST, "Turbo", format!("Hold the right button, a second finger, or {turbo}.")),
        entry(Icon::RESTART, "Restart level", format!("Press {restart}.")),
        entry(Icon::PAUSE, "Pause", format!("Press Escape or {pause}.")),
        entry(
            Icon::GHOST,
            "Ghost",
            "The see-through paddle is the run to beat. It cannot touch you.".into(),
        ),
        entry(Icon::FLAG, "Medals", "Each is a ghost. Match its time to win it.".into()),
        entry(Icon::CHECK, "Streak", "Every 8 bricks raise it. An empty shot costs a step.".into()),
    ]
}

impl Entry {
    /// One entry stands for all the items that give points.
    fn item(bonus: Bonus) -> Option<Self> {
        use Bonus::{Points200, Points500, Points1000, Points2000, Points5000, Points10000};
        let lasts = bonus.seconds().map_or(String::new(), |seconds| format!(" · {seconds} s"));
        let (name, description) = match bonus {
            Points200 | Points500 | Points2000 | Points5000 | Points10000 => return None,
            Points1000 => ("Points".into(), "Adds what it shows, from 200 to 10,000."),
            _ => (format!("{}{lasts}", bonus.name()), bonus.description()),
        };
        Some(Self { picture: Picture::Item(bonus), name, description: description.into() })
    }

    fn brick(brick: Brick) -> Self {
        let (name, description) = (brick.name().into(), brick.description().into());
        Self { picture: Picture::Brick(brick), name, description }
    }

    fn part(part: &'static art::Part) -> Self {
        Self {
            picture: Picture::Part(part),
            name: part.name.into(),
            description: part.description.into(),
        }
    }

    fn show(&self, ui: &Ui, mut area: Rect, first: bool) {
        // Entries take focus so that the keys can scroll through them.
        let touch = ui::touch(ui, area, &self.name, Sense::FOCUSABLE);
        if first {
            touch.focus_first();
        }
        touch.draw_card(ui.painter(), theme::LINE);
        self.picture.draw(ui.painter(), area.cut_left(80.0).center());
        let mut words = area.shrink2(vec2(0.0, 6.0)).with_max_x(area.right() - 8.0);
        Text::new(&self.name, 15.0).bold().draw(ui.painter(), words.cut_top(21.0));
        Text::new(&self.description, 13.0).muted().wrap().draw(ui.painter(), words);
    }
}

impl Picture {
    fn draw(&self, painter: &Painter, at: Pos2) {
        match *self {
            Self::Item(bonus) => art::draw_bonus(painter, bonus, at, 28.0),
            Self::Icon(icon) => icon.draw(painter, at, 28.0, theme::CYAN),
            Self::Part(part) => part.draw(painter, Rect::from_center_size(at, vec2(58.0, 48.0))),
            Self::Brick(brick) => {
                let centre = Point { x: 0, y: 0 };
                let shape = match brick {
                    Brick::Bumper => Shape::Disc { centre, radius: 15 },
                    _ => Shape::Box { centre, width: 40, height: 20, angle: 0 },
                };
                let view = TSTransform::new(at.to_vec2(), 1.4);
                art::draw_piece(painter, view, Piece::new(brick, shape), 0.0);
            }
        }
    }
}
