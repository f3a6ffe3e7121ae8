//! Ctrl+C, and the system's requests to end.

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
    let mut hang_up = ends_with_terminal().then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
            Some(()) = async { hang_up.as_mut()?.recv().await } => {}
        }
    })
}

/// `nohup` has SIGHUP ignored, which listening for it would undo. Only Linux tells without `unsafe`;
/// elsewhere `nohup` shows in that it takes the output off the terminal.
#[cfg(unix)]
fn ends_with_terminal() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.map_or_else(|| io::stdout().is_terminal(), |mask| mask & 1 == 0)
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
