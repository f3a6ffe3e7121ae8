//! How near the server is to its end.

use tokio::sync::watch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Serving,
    /// Races may finish, and nothing new may start.
    Draining,
    Stopping,
}

/// Waits until the server has got at least this far.
pub async fn reach(phase: &mut watch::Receiver<Phase>, wanted: Phase) {
    let _ = phase.wait_for(|&phase| phase >= wanted).await;
}
