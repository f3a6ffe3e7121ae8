//! The network on a desktop: a thread for each socket and each request.

use std::{
    future::pending,
    pin::Pin,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use carom_breakout::Ghost;
use carom_race::{Frame, Link, Request, Status};
#[cfg(feature = "window")]
use eframe::egui::Context;
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    runtime,
    sync::Notify,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Error, Message},
};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::{Answer, News, PULSE, REQUEST_TIME, Shared, Upload, complaint};
#[cfg(feature = "window")]
use crate::platform::Job;

const SEND_TIME: Duration = Duration::from_secs(2);
const GOODBYE_TIME: Duration = Duration::from_millis(250);

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Does what a client asks, until the client has closed for good.
pub struct Driver {
    wake: Arc<Notify>,
    ended: mpsc::Receiver<()>,
}

impl Driver {
    pub fn start(url: String, state: Shared) -> Self {
        let (wake, (ending, ended)) = (Arc::new(Notify::new()), mpsc::channel());
        let woken = wake.clone();
        thread::spawn(move || match runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => {
                runtime.block_on(drive(&url, &state, &woken));
                drop(ending);
            }
            Err(error) => {
                let mut state = state.lock();
                state.poll();
                state.hear(News::Closed(error.to_string()));
            }
        });
        Self { wake, ended }
    }

    pub fn wake(&self) {
        self.wake.notify_one();
    }
}

/// Waits for the goodbye to be sent, as the process may be about to end.
impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.ended.recv_timeout(GOODBYE_TIME);
    }
}

async fn drive(url: &str, state: &Shared, wake: &Notify) {
    choose_ciphers();
    let mut socket = Socket::None;
    loop {
        let (request, is_closed) = {
            let mut state = state.lock();
            (state.poll(), matches!(state.client.status(), Status::Closed(_)))
        };
        let news = match request {
            Some(request) => socket.obey(request, url).await,
            None if is_closed => return,
            None => tokio::select! {
                news = socket.news() => news,
                () = wake.notified() => None,
                () = sleep(PULSE) => None,
            },
        };
        if let Some(news) = news {
            if matches!(news, News::Closed(_)) {
                socket = Socket::None;
            }
            state.lock().hear(news);
        }
    }
}

enum Socket {
    None,
    Opening(Pin<Box<dyn Future<Output = Result<Stream, Error>>>>),
    Open(Box<Stream>),
}

impl Socket {
    async fn obey(&mut self, request: Request, url: &str) -> Option<News> {
        match (request, &mut *self) {
            (Request::Connect, _) => {
                let connecting = connect_async_with_config(url.to_owned(), None, true);
                *self = Self::Opening(Box::pin(async { Ok(connecting.await?.0) }));
            }
            (Request::Send(frame), Self::Open(stream)) => {
                let message = match frame {
                    Frame::Text(text) => Message::text(text),
                    Frame::Binary(bytes) => Message::binary(bytes),
                };
                // After a failed write, reading gives the server's reason, or else the failure.
                let sent = timeout(SEND_TIME, stream.send(message)).await;
                return sent.is_err().then(|| News::Closed("the server does not answer".into()));
            }
            (Request::Send(_), _) => {}
            (Request::Close, _) => {
                if let Self::Open(mut stream) = std::mem::replace(self, Self::None) {
                    let goodbye = async {
                        let _ = (*stream).close(None).await;
                        while let Some(Ok(_)) = stream.next().await {}
                    };
                    let _ = timeout(GOODBYE_TIME, goodbye).await;
                }
            }
        }
        None
    }

    async fn news(&mut self) -> Option<News> {
        Some(match self {
            Self::None => pending().await,
            Self::Opening(opening) => match opening.await {
                Ok(stream) => {
                    *self = Self::Open(Box::new(stream));
                    News::Opened
                }
                Err(error) => News::Closed(explain(error)),
            },
            Self::Open(stream) => match stream.next().await {
                Some(Ok(Message::Text(text))) => News::Received(Frame::Text(text.as_str().into())),
                Some(Ok(Message::Binary(bytes))) => News::Received(Frame::Binary(bytes.into())),
                Some(Ok(Message::Close(_)) | Err(_)) | None => {
                    News::Closed("the connection was lost".into())
                }
                Some(Ok(_)) => return None,
            },
        })
    }
}

fn explain(error: Error) -> String {
    match error {
        Error::Http(answer) => {
            complaint(answer.status().as_u16(), answer.body().as_deref().unwrap_or_default())
        }
        Error::Io(error) => format!("cannot reach the server: {error}"),
        other => format!("cannot reach the server: {other}"),
    }
}

/// An HTTP request on its way.
#[cfg(feature = "window")]
pub struct Fetch(Job<Answer>);

#[cfg(feature = "window")]
impl Fetch {
    /// With a body it is a `POST`, and otherwise a `GET`.
    pub fn start(url: String, body: Option<Upload>) -> Self {
        let unreachable = |error| Err(format!("cannot reach the server: {error}"));
        Self(Job::spawn(move || Some(fetch(&url, body.as_ref()).unwrap_or_else(unreachable))))
    }

    /// Takes the answer if it has come, and otherwise asks for another frame soon.
    pub fn poll(&mut self, ctx: &Context) -> Option<Answer> {
        self.0.poll(ctx)
    }
}

/// Goes the same way as a socket does: through no proxy, trusting the system's certificates.
fn fetch(url: &str, body: Option<&Upload>) -> Result<Answer, ureq::Error> {
    let mut config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
    if url.starts_with("https:") {
        let roots = rustls_native_certs::load_native_certs().certs;
        let roots =
            RootCerts::from(roots.iter().map(|root| Certificate::from_der(root).to_owned()));
        choose_ciphers();
        config = config.tls_config(TlsConfig::builder().root_certs(roots).build());
    }
    let agent: ureq::Agent = config.timeout_global(Some(REQUEST_TIME)).build().into();
    let post = |(file, key): &Upload| {
        agent.post(url).header("authorization", format!("Bearer {}", key.reveal())).send(file)
    };
    let mut response = body.map_or_else(|| agent.get(url).call(), post)?;
    let (status, limit) = (response.status(), Ghost::MAX_BYTES as u64 + 1);
    let body = response.body_mut().with_config().limit(limit).read_to_vec()?;
    Ok(if status.is_success() { Ok(body) } else { Err(complaint(status.as_u16(), &body)) })
}

fn choose_ciphers() {
    // This fails only when the choice has been made already.
    let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
}

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// A window is never reloaded, so its seat needs no keeping.
pub fn recall_seat(_: &Link) -> Option<String> {
    None
}

pub fn remember_seat(_: &Link, _token: Option<&str>) {}
