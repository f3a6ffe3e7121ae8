//! Text that stays inside its box.

use eframe::egui::{Align, Align2, Color32, Painter, Rect, TextFormat, text::LayoutJob, vec2};

use super::theme;

/// How small text may be set to fit, as a share of its size and in all.
const TIGHTEST: f32 = 0.7;
const SMALLEST: f32 = 9.0;

/// A piece of text to draw: on one line, left-aligned unless told otherwise.
///
/// What does not fit is set smaller, and only then cut with an ellipsis.
#[must_use]
pub struct Text {
    text: String,
    size: f32,
    bold: bool,
    colour: Color32,
    align: Align2,
    wraps: bool,
    spacing: f32,
}

impl Text {
    pub fn new(text: impl Into<String>, size: f32) -> Self {
        let (colour, align) = (theme::INK, Align2::LEFT_CENTER);
        Self { text: text.into(), size, bold: false, colour, align, wraps: false, spacing: 0.0 }
    }

    /// Small spaced capitals, to name a figure or a section.
    pub fn caption(text: &str) -> Self {
        Self::new(text.to_uppercase(), 11.0).bold().muted().spaced(1.5)
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn muted(self) -> Self {
        self.colour(theme::MUTED)
    }

    pub fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align2::CENTER_CENTER)
    }

    pub fn right(self) -> Self {
        self.align(Align2::RIGHT_CENTER)
    }

    pub fn spaced(self, spacing: f32) -> Self {
        Self { spacing, ..self }
    }

    /// Uses as many lines as the box holds.
    pub fn wrap(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// Draws the text in `area`, and gives the part that it covers.
    pub fn draw(self, painter: &Painter, area: Rect) -> Rect {
        let (mut size, least) = (self.size, (self.size * TIGHTEST).max(SMALLEST));
        let mut galley = painter.layout_job(self.job(size, area));
        while galley.elided && size - 1.0 >= least {
            size -= 1.0;
            galley = painter.layout_job(self.job(size, area));
        }
        let covered = self.align.align_size_within_rect(galley.size(), area);
        // The letters sit at the top of their line: this brings capitals to its middle.
        let drop = vec2(0.0, size * 0.21);
        painter.galley(covered.min - galley.rect.min.to_vec2() + drop, galley, self.colour);
        covered
    }

    fn job(&self, size: f32, area: Rect) -> LayoutJob {
        let line = (size * 1.3).round();
        let format = TextFormat {
            font_id: theme::font(size, self.bold),
            color: self.colour,
            extra_letter_spacing: self.spacing * (size / self.size).powi(3),
            line_height: Some(line),
            ..Default::default()
        };
        let mut job = LayoutJob::single_section(self.text.clone(), format);
        job.wrap.max_width = area.width().max(0.0);
        job.wrap.max_rows = if self.wraps { ((area.height() / line) as usize).max(1) } else { 1 };
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        job.halign = if self.wraps { self.align.x() } else { Align::LEFT };
        job
    }
}
