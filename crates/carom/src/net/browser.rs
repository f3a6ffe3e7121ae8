//! The network in a browser. It runs on events and a timer, which a hidden tab still gets.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use carom_race::{Frame, Link, Request};
use eframe::egui::Context;
use js_sys::{Uint8Array, futures::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{AbortSignal, BinaryType, MessageEvent, RequestInit, Response, WebSocket, Window};

use super::{Answer, News, PULSE, REQUEST_TIME, Shared, Upload, complaint};

/// A browser does not say why a connection failed.
const UNREACHABLE: &str = "cannot reach a race server at this address";

type Handler = Closure<dyn FnMut(JsValue)>;

fn window() -> Window {
    web_sys::window().expect("the app runs in a page")
}

/// Does what a client asks.
pub struct Driver {
    inner: Rc<Inner>,
    timer: i32,
    _on_timer: Handler,
}

struct Inner {
    url: String,
    state: Shared,
    socket: RefCell<Option<WebSocket>>,
    /// Shared by every socket in turn, as one cannot be freed while it runs.
    on_open: Handler,
    on_message: Handler,
    on_close: Handler,
}

impl Driver {
    pub fn start(url: String, state: Shared) -> Self {
        let inner = Rc::new_cyclic(|inner| Inner {
            url,
            state,
            socket: RefCell::default(),
            on_open: handler(inner, |_| Some(News::Opened)),
            on_message: handler(inner, |event| Some(News::Received(frame(event.unchecked_into())))),
            on_close: handler(inner, |_| Some(News::Closed(UNREACHABLE.into()))),
        });
        let on_timer = handler(&Rc::downgrade(&inner), |_| None);
        let timer = window().set_interval_with_callback_and_timeout_and_arguments_0(
            on_timer.as_ref().unchecked_ref(),
            PULSE.as_millis() as i32,
        );
        Self { inner, timer: timer.unwrap_or_default(), _on_timer: on_timer }
    }

    pub fn wake(&self) {
        self.inner.obey();
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        window().clear_interval_with_handle(self.timer);
        self.inner.hang_up();
    }
}

fn handler(inner: &Weak<Inner>, news: fn(JsValue) -> Option<News>) -> Handler {
    let inner = inner.clone();
    Closure::new(move |event| {
        let Some(inner) = inner.upgrade() else { return };
        news(event).into_iter().for_each(|news| inner.state.lock().hear(news));
        inner.obey();
    })
}

fn frame(event: MessageEvent) -> Frame {
    let data = event.data();
    data.as_string().map_or_else(|| Frame::Binary(Uint8Array::new(&data).to_vec()), Frame::Text)
}

impl Inner {
    fn obey(&self) {
        let mut state = self.state.lock();
        while let Some(request) = state.poll() {
            match request {
                Request::Connect if self.connect().is_err() => {
                    state.hear(News::Closed(UNREACHABLE.into()));
                }
                Request::Connect => {}
                Request::Send(frame) => self.send(&frame),
                Request::Close => self.hang_up(),
            }
        }
    }

    fn connect(&self) -> Result<(), JsValue> {
        self.hang_up();
        let socket = WebSocket::new(&self.url)?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        socket.set_onopen(Some(self.on_open.as_ref().unchecked_ref()));
        socket.set_onmessage(Some(self.on_message.as_ref().unchecked_ref()));
        socket.set_onclose(Some(self.on_close.as_ref().unchecked_ref()));
        self.socket.replace(Some(socket));
        Ok(())
    }

    /// A socket that cannot send reports that by closing.
    fn send(&self, frame: &Frame) {
        let _ = self.socket.borrow().as_ref().map(|socket| match frame {
            Frame::Text(text) => socket.send_with_str(text),
            Frame::Binary(bytes) => socket.send_with_u8_array(bytes),
        });
    }

    fn hang_up(&self) {
        if let Some(socket) = self.socket.take() {
            socket.set_onopen(None);
            socket.set_onmessage(None);
            socket.set_onclose(None);
            let _ = socket.close();
        }
    }
}

/// An HTTP request on its way.
pub struct Fetch(Rc<Cell<Option<Answer>>>);

impl Fetch {
    /// With a body it is a `POST`, and otherwise a `GET`.
    pub fn start(url: String, body: Option<Upload>) -> Self {
        let answer = Rc::new(Cell::new(None));
        let slot = answer.clone();
        spawn_local(async move {
            slot.set(Some(fetch(&url, body).await.unwrap_or_else(|_| Err(UNREACHABLE.into()))));
        });
        Self(answer)
    }

    /// Takes the answer if it has come, and otherwise asks for another frame soon.
    pub fn poll(&mut self, ctx: &Context) -> Option<Answer> {
        ctx.request_repaint_after(PULSE);
        self.0.take()
    }
}

async fn fetch(url: &str, body: Option<Upload>) -> Result<Answer, JsValue> {
    let request = RequestInit::new();
    request.set_signal(Some(&AbortSignal::timeout_with_u32(REQUEST_TIME.as_millis() as u32)));
    if let Some((body, key)) = body {
        let headers = web_sys::Headers::new()?;
        headers.set("authorization", &format!("Bearer {}", key.reveal()))?;
        request.set_headers(&headers);
        request.set_method("POST");
        request.set_body(&Uint8Array::from(&body[..]));
    }
    let response: Response = window().fetch_with_str_and_init(url, &request).await?.dyn_into()?;
    let body = Uint8Array::new(&response.array_buffer()?.await?).to_vec();
    Ok(if response.ok() { Ok(body) } else { Err(complaint(response.status(), &body)) })
}

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser has a source of randomness");
    bytes
}

/// The token of the seat that this tab had before it was reloaded.
pub fn recall_seat(link: &Link) -> Option<String> {
    window().session_storage().ok()??.get_item(&link.to_string()).ok()?
}

/// Makes a reload come back to this seat, or with no token, to the title screen.
pub fn remember_seat(link: &Link, token: Option<&str>) {
    let (window, room) = (window(), link.to_string());
    if let Ok(Some(storage)) = window.session_storage() {
        let _ = token
            .map_or_else(|| storage.remove_item(&room), |token| storage.set_item(&room, token));
    }
    // The browser refuses this for a room on another site, and that is as it should be.
    let path = if token.is_some() { room } else { format!("{}/", link.site()) };
    let address = path + &window.location().search().unwrap_or_default();
    let _ = window
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&address)));
}
