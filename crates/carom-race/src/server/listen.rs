//! Accepts connections, and bounds how long one can be held without being used.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::Router;
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use super::{
    gate::{Address, Caller, Quota, Ticket},
    hub::Hub,
    phase::{Phase, reach},
    refusal::Denial,
    routes,
};

const HEADER_BYTES: usize = 64 << 10;
/// A connection that does not become a WebSocket takes requests for this many idle times, and
/// has as long again to finish the last.
const LIFETIME: u32 = 4;
/// How many refused connections are told why at once. The rest are only closed.
const APOLOGIES: u32 = 64;

/// Serves until the server is told to stop.
pub(super) async fn accept_all(listener: TcpListener, hub: &Arc<Hub>) {
    let (router, apologies) = (routes::router(hub), Quota::new(APOLOGIES, APOLOGIES));
    let mut phase = hub.phase.subscribe();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = reach(&mut phase, Phase::Stopping) => return,
        };
        match accepted {
            Ok((stream, peer)) => admit(stream, peer.ip(), hub, &router, &apologies),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

fn admit(stream: TcpStream, peer: IpAddr, hub: &Arc<Hub>, router: &Router, apologies: &Quota) {
    let (address, is_loopback) = (Address::from(peer), peer.to_canonical().is_loopback());
    match hub.gate.connections.take((!hub.config.behind_proxy).then_some(address)) {
        Ok(ticket) => {
            let caller = Caller { address, is_loopback, tickets: vec![Arc::new(ticket)] };
            tokio::spawn(serve(stream, caller, hub.clone(), router.clone()));
        }
        Err(full) => {
            let denial = Denial::full(full, "connections");
            hub.metrics.responses.with_label_values(&[denial.0.as_str()]).inc();
            if let Ok(ticket) = apologies.take(None) {
                tracing::info!(address = %address.0, reason = denial.1, "refused a connection");
                let apology = apologise(stream, denial, ticket);
                tokio::spawn(timeout(Duration::from_secs(1), apology));
            }
        }
    }
}

async fn serve(stream: TcpStream, caller: Caller, hub: Arc<Hub>, router: Router) {
    let _ = stream.set_nodelay(true);
    let (idle, mut phase) = (hub.config.limits.idle, hub.phase.subscribe());
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(caller.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(idle).max_buf_size(HEADER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(idle * LIFETIME, reach(&mut phase, Phase::Stopping)) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(idle * LIFETIME, connection).await;
}

async fn apologise(mut stream: TcpStream, denial: Denial, _ticket: Ticket) -> io::Result<u64> {
    let body = denial.body().to_string();
    let head = format!("HTTP/1.1 {}\r\ncontent-type: application/json\r\n", denial.0);
    let answer = format!("{head}connection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and the answer with it.
    io::copy(&mut stream, &mut io::sink()).await
}
