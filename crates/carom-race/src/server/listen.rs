//! Accepts connections, and bounds how long one can be held without being used.

use std::{pin::pin, sync::Arc, time::Duration};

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
    Hub,
    gate::{Address, Quota, Ticket},
    refusal::Denial,
    routes, stopped,
};

const HEADER_BYTES: usize = 64 << 10;
/// A connection that does not become a WebSocket takes requests for this many idle times, and
/// has as long again to finish the last.
const LIFETIME: u32 = 4;
/// How many refused connections are told why at once. The rest are only closed.
const APOLOGIES: u32 = 64;

/// Who sent a request. A WebSocket keeps it, and with it their place among the connections.
#[derive(Clone)]
pub(super) struct Caller {
    pub address: Address,
    pub tickets: Vec<Arc<Ticket>>,
}

/// Serves until the server is told to stop.
pub(super) async fn accept_all(listener: TcpListener, hub: &Arc<Hub>) {
    let (router, apologies) = (routes::router(hub), Quota::new(APOLOGIES, APOLOGIES));
    let mut stopping = hub.stopping.subscribe();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = stopped(&mut stopping) => return,
        };
        match accepted {
            Ok((stream, peer)) => admit(stream, peer.ip().into(), hub, &router, &apologies),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

fn admit(stream: TcpStream, address: Address, hub: &Arc<Hub>, router: &Router, apologies: &Quota) {
    match hub.gate.connections.take((!hub.config.behind_proxy).then_some(address)) {
        Ok(ticket) => {
            let caller = Caller { address, tickets: vec![Arc::new(ticket)] };
            tokio::spawn(serve(stream, caller, hub.clone(), router.clone()));
        }
        Err(full) => {
            if let Ok(ticket) = apologies.take(None) {
                let apology = apologise(stream, Denial::full(full, "connections"), ticket);
                tokio::spawn(timeout(Duration::from_secs(1), apology));
            }
        }
    }
}

async fn serve(stream: TcpStream, caller: Caller, hub: Arc<Hub>, router: Router) {
    let _ = stream.set_nodelay(true);
    let (idle, mut stopping) = (hub.config.limits.idle, hub.stopping.subscribe());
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
        _ = timeout(idle * LIFETIME, stopped(&mut stopping)) => {}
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
