//! Long work that must not freeze the screen.

use std::{
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use eframe::egui::Context;

/// Work in the background, cancelled when dropped.
pub struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// Calls `step` until it gives an answer.
    ///
    /// Keep each step to a few milliseconds: a browser runs them between frames.
    pub fn spawn(mut step: impl FnMut() -> Option<T> + Send + 'static) -> Self {
        let answer = Arc::new(Mutex::new(None));
        let wanted = Arc::downgrade(&answer);
        thread::spawn(move || {
            while let Some(answer) = wanted.upgrade() {
                if let Some(done) = step() {
                    *answer.lock().expect("the lock is held only to move the answer") = Some(done);
                    break;
                }
            }
        });
        Self(answer)
    }

    /// Takes the answer if it has come, and otherwise asks for another frame soon.
    pub fn poll(&mut self, ctx: &Context) -> Option<T> {
        ctx.request_repaint_after(Duration::from_millis(50));
        self.0.lock().ok()?.take()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_job_steps_until_it_answers() {
        let mut steps = 0..;
        let mut job = Job::spawn(move || steps.next().filter(|&step| step == 5));
        let ctx = Context::default();
        assert_eq!(std::iter::repeat_with(|| job.poll(&ctx)).flatten().next(), Some(5));
    }

    #[test]
    fn a_dropped_job_stops() {
        let (sender, steps) = mpsc::sync_channel(0);
        drop(Job::<()>::spawn(move || sender.send(()).err().map(drop)));
        assert!(steps.iter().take(2).count() < 2);
    }
}
