//! Long work that must not freeze the screen.

use std::{cell::Cell, rc::Rc, time::Duration};

use eframe::egui::Context;
use js_sys::futures::spawn_local;
use web_time::Instant;

use super::dom;

/// How long a job keeps the page's one thread. Its last step and a frame must fit in 16 ms too.
const SLICE: Duration = Duration::from_millis(5);

/// Work between frames, cancelled when dropped.
pub struct Job<T>(Rc<Cell<Option<T>>>);

impl<T: 'static> Job<T> {
    /// Calls `step` until it gives an answer.
    pub fn spawn(mut step: impl FnMut() -> Option<T> + 'static) -> Self {
        let answer = Rc::new(Cell::new(None));
        let wanted = Rc::downgrade(&answer);
        spawn_local(async move {
            loop {
                dom::sleep(0).await;
                let Some(answer) = wanted.upgrade() else { return };
                let start = Instant::now();
                while start.elapsed() < SLICE {
                    if let Some(done) = step() {
                        return answer.set(Some(done));
                    }
                }
            }
        });
        Self(answer)
    }

    /// Takes the answer if it has come, and otherwise asks for another frame soon.
    pub fn poll(&mut self, ctx: &Context) -> Option<T> {
        ctx.request_repaint_after(Duration::from_millis(50));
        self.0.take()
    }
}
