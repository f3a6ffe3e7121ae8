//! One WebSocket, from its greeting to its goodbye. Whatever goes wrong here costs only it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension,
    extract::{
        Path, State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    },
    http::{HeaderMap, StatusCode},
    response::Response,
};
use carom_breakout::RULES_VERSION;
use futures_util::SinkExt;
use serde::Deserialize;
use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval, timeout},
};
use tungstenite::error::ProtocolError;

use super::{
    config::Limits,
    gate::{Caller, Rate},
    hub::Hub,
    origin,
    phase::{Phase, reach},
    refusal::{Denial, read_code},
    room::{Arrival, Said},
    rooms::Door,
    seats::{Line, Post, text},
    store::sql::Fault,
};
use crate::{
    Code,
    wire::{Batch, Join, PROTOCOL, Refusal, ToClient, ToServer},
};

const BUFFER_BYTES: usize = 2048;
/// Messages waiting for a client to read them: over twelve seconds of a full race.
const OUTBOX: usize = 1024;
const BEAT: Duration = Duration::from_secs(1);
const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// Why a connection ends. With no refusal, the client has gone or has asked to leave.
type End = Option<Refusal>;

pub(super) async fn upgrade(
    State(hub): State<Arc<Hub>>,
    Path(code): Path<String>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Denial> {
    let (code, size) = (read_code(&code)?, hub.config.limits.message_bytes);
    origin::check(&hub.config, &headers)?;
    // At this status a proxy tries its next process.
    let elsewhere = |reason| Denial::new(StatusCode::SERVICE_UNAVAILABLE, reason);
    hub.rooms.can_have(&code).await.map_err(elsewhere)?;
    let upgrade = upgrade.max_message_size(size).max_frame_size(size);
    let upgrade = upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    let mut phase = hub.phase.subscribe();
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut connection = Connection::new(socket, &hub.config.limits);
        let end = tokio::select! {
            biased;
            Err(end) = connection.attend(&hub, &code, &caller) => end,
            () = reach(&mut phase, Phase::Stopping) => Some(Refusal::shutdown()),
        };
        if let Some(Refusal { cause, reason, .. }) = &end {
            hub.metrics.socket_refusals.with_label_values(&[cause]).inc();
            // A parser's complaint may quote the message, with its key or token.
            let reason = (cause != "garbage").then_some(reason);
            tracing::info!(address = %caller.address.0, cause, reason, "refused a socket");
        }
        let _ = timeout(GOODBYE_TIME, connection.close(end)).await;
    }))
}

struct Connection<'a> {
    socket: WebSocket,
    limits: &'a Limits,
    paid_at: Instant,
    heard_at: Instant,
    spoke_at: Instant,
}

impl<'a> Connection<'a> {
    fn new(socket: WebSocket, limits: &'a Limits) -> Self {
        let now = Instant::now();
        Self { socket, limits, paid_at: now, heard_at: now, spoke_at: now }
    }

    async fn attend(&mut self, hub: &Arc<Hub>, code: &Code, caller: &Caller) -> Result<(), End> {
        let greeting = timeout(self.limits.idle, self.socket.recv()).await;
        let greeting = self.admit(greeting.map_err(|_| self.idle())?)?;
        let join = read_join(&greeting)?;
        if let Some(key) = &join.key
            && hub.archive.is_banned(key).await
        {
            return Err(Some(Refusal::new("banned", Fault::Banned.reason())));
        }
        let arrival = Arrival::new(join)?;
        let (sender, mut outbox) = mpsc::channel(OUTBOX);
        let door = hub.rooms.enter(code, caller.address, arrival, Line::new(sender)).await?;
        let mut beats = interval(BEAT.min(self.limits.idle) / 2);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                received = self.socket.recv() => {
                    let message = self.admit(received)?;
                    pass_on(message, &door).await?;
                }
                post = outbox.recv() => self.deliver(post, &mut outbox).await?,
                _ = beats.tick() => self.beat().await?,
            }
        }
    }

    /// Holds a message to the limits on size and rate.
    fn admit(&mut self, received: Option<Result<Message, axum::Error>>) -> Result<Message, End> {
        let message = received.ok_or(None)?.map_err(|error| self.unreadable(error))?;
        let bytes = match &message {
            Message::Text(text) => text.len(),
            Message::Binary(bytes) => bytes.len(),
            Message::Ping(_) | Message::Pong(_) => 0,
            Message::Close(_) => return Err(None),
        };
        self.heard_at = Instant::now();
        let limit = self.limits.messages_per_second.max(1);
        let rate = Rate { interval: Duration::from_secs(1) / limit, burst: Duration::from_secs(8) };
        if rate.allows(1 + (bytes >> 10) as u32, &mut self.paid_at, self.heard_at) {
            return Ok(message);
        }
        Err(Some(Refusal::new("too_fast", format_args!("the limit is {limit} messages a second"))))
    }

    fn unreadable(&self, error: axum::Error) -> End {
        match error.into_inner().downcast().map(|error| *error) {
            Ok(tungstenite::Error::Capacity(_)) => {
                let reason = format!("the limit is {} bytes a message", self.limits.message_bytes);
                Some(Refusal::new("too_large", reason))
            }
            Ok(tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => None,
            Ok(tungstenite::Error::Io(_)) | Err(_) => None,
            Ok(error) => Some(Refusal::garbage(error)),
        }
    }

    fn idle(&self) -> End {
        let reason = format!("the server heard nothing for {:?}", self.limits.idle);
        Some(Refusal::new("idle", reason).for_now())
    }

    async fn beat(&mut self) -> Result<(), End> {
        if self.heard_at.elapsed() >= self.limits.idle {
            return Err(self.idle());
        } else if self.spoke_at.elapsed() < BEAT {
            return Ok(());
        }
        self.spoke_at = Instant::now();
        let sent = timeout(self.limits.idle, self.socket.send(text(&ToClient::Beat))).await;
        sent.map_err(|_| stalled())?.map_err(|_| None)
    }

    /// Writes all that is waiting in one go, which saves most of the work when the server is busy.
    async fn deliver(
        &mut self,
        first: Option<Post>,
        rest: &mut mpsc::Receiver<Post>,
    ) -> Result<(), End> {
        // The room lets go of a line, without a word, only when the outbox is full.
        let first = first.ok_or_else(stalled)?;
        let posts = std::iter::once(first).chain(std::iter::from_fn(|| rest.try_recv().ok()));
        let write = async {
            for post in posts {
                match post {
                    Post::Message(message) => self.socket.feed(message).await.map_err(|_| None)?,
                    Post::Goodbye(end) => return Err(end),
                }
            }
            self.socket.flush().await.map_err(|_| None)
        };
        timeout(self.limits.idle, write).await.map_err(|_| stalled())??;
        self.spoke_at = Instant::now();
        Ok(())
    }

    async fn close(mut self, end: End) -> Result<(), axum::Error> {
        let mut frame = CloseFrame { code: close_code::NORMAL, reason: "".into() };
        if let Some(refusal) = end {
            let code =
                if refusal.cause == "shutdown" { close_code::AWAY } else { close_code::POLICY };
            frame = CloseFrame { code, reason: refusal.cause.as_str().into() };
            self.socket.feed(text(&ToClient::Refused(refusal))).await?;
        }
        // If the client closed first this fails, and reading on sends the answer that is queued.
        let _ = self.socket.send(Message::Close(Some(frame))).await;
        while self.socket.recv().await.transpose()?.is_some() {}
        Ok(())
    }
}

fn stalled() -> End {
    Some(Refusal::new("stalled", "the connection does not keep up with the room").for_now())
}

/// The versions are read first, as the rest may have another shape in another version.
fn read_join(greeting: &Message) -> Result<Join, Refusal> {
    #[derive(Deserialize)]
    struct Versions {
        protocol: u64,
        rules: Option<u64>,
    }
    let not_join = || Refusal::garbage("the first message must be `join`");
    let Message::Text(greeting) = greeting else { return Err(not_join()) };
    let Versions { protocol, rules } = serde_json::from_str(greeting).map_err(Refusal::garbage)?;
    let versions = [("protocol", Some(protocol), PROTOCOL), ("rules", rules, RULES_VERSION.into())];
    for (what, theirs, ours) in versions {
        if let Some(theirs) = theirs.filter(|&theirs| theirs != u64::from(ours)) {
            let reason =
                format!("this server has version {ours} of the {what}, and you have {theirs}");
            return Err(Refusal::new("version", reason));
        }
    }
    match serde_json::from_str(greeting).map_err(Refusal::garbage)? {
        ToServer::Join(join) => Ok(join),
        _ => Err(not_join()),
    }
}

async fn pass_on(message: Message, door: &Door) -> Result<(), Refusal> {
    let said = match message {
        Message::Text(text) => match serde_json::from_str(&text).map_err(Refusal::garbage)? {
            ToServer::Beat | ToServer::Unknown => return Ok(()),
            other => Said::Message(other),
        },
        Message::Binary(bytes) => {
            let mut batches = Batch::read_all(&bytes);
            match (batches.next(), batches.next()) {
                (None, _) => return Ok(()),
                (Some(Some(batch)), None) => Said::Inputs(batch),
                _ => return Err(Refusal::garbage("a binary message holds one batch of inputs")),
            }
        }
        _ => return Ok(()),
    };
    door.tell(said).await;
    Ok(())
}
