//! What a study says of a draft whose par is proved: its solutions, and its idle pieces.

use std::sync::{Arc, Mutex};

use carom_laser::{Board, Cell, Study};
use eframe::egui::Ui;

use crate::{lasers::WORK_SLICE, platform::Job};

pub struct Findings {
    /// Gone when the study has ended or was stopped.
    pub job: Option<Job<()>>,
    so_far: Arc<Mutex<Report>>,
}

#[derive(Clone, Default)]
struct Report {
    solutions: Option<usize>,
    idle: Vec<Cell>,
    finished: bool,
}

impl Findings {
    pub fn start(board: &Board, par: u32) -> Self {
        let (mut study, so_far) = (Study::new(board, par), Arc::<Mutex<Report>>::default());
        let report = Arc::clone(&so_far);
        let job = Job::spawn(move || {
            let finished = study.advance(WORK_SLICE);
            let (solutions, idle) = (study.solutions(), study.idle().to_vec());
            *report.lock().ok()? = Report { solutions, idle, finished };
            finished.then_some(())
        });
        Self { job: Some(job), so_far }
    }

    pub fn poll(&mut self, ui: &Ui) {
        self.job.take_if(|job| job.poll(ui.ctx()).is_some());
    }

    pub fn idle(&self) -> Vec<Cell> {
        self.report().idle
    }

    pub fn line(&self) -> String {
        let Report { solutions, idle, finished } = self.report();
        let solutions = match solutions {
            None if self.job.is_some() => return "Counting its solutions…".into(),
            None => return "Its solutions were not counted.".into(),
            Some(Study::MOST_SOLUTIONS) => {
                return format!("{} solutions or more.", Study::MOST_SOLUTIONS);
            }
            Some(1) => "1 solution".into(),
            Some(count) => format!("{count} solutions"),
        };
        match idle.len() {
            0 if finished => format!("{solutions}. Every piece plays a part."),
            0 => format!("{solutions}."),
            1 => format!("{solutions}. 1 marked piece plays no part."),
            count => format!("{solutions}. {count} marked pieces play no part."),
        }
    }

    fn report(&self) -> Report {
        self.so_far.lock().map(|report| report.clone()).unwrap_or_default()
    }
}
