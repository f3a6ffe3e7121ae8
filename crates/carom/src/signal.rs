//! Ctrl+C, and the system's request to end.

use std::io;

use tokio::{runtime, signal};

/// Listens from the moment of the call, so that no signal is missed. Gives the way to wait for one.
pub fn listen() -> io::Result<impl FnOnce() + Send> {
    let runtime = runtime::Builder::new_current_thread().enable_io().build()?;
    let told_to_stop = runtime.block_on(async { stop_signal() })?;
    Ok(move || runtime.block_on(told_to_stop))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
