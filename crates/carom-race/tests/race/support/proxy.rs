//! A bad network: a TCP proxy that delays unevenly, and can cut its connections.

use std::{
    io::{Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use super::millis;

pub struct Proxy {
    pub address: SocketAddr,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    /// Holds all bytes, each way, for `delay` and up to a third more.
    pub fn new(server: SocketAddr, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), streams: Arc::default() };
        let streams = proxy.streams.clone();
        thread::spawn(move || {
            for (near, seed) in listener.incoming().flatten().zip(1..) {
                let far = TcpStream::connect(server).unwrap();
                pipe(&near, &far, delay, seed);
                pipe(&far, &near, delay, !seed);
                streams.lock().unwrap().extend([near, far]);
            }
        });
        proxy
    }

    /// Ends every connection, losing whatever was on its way.
    pub fn cut(&self) {
        for stream in self.streams.lock().unwrap().drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

fn pipe(from: &TcpStream, to: &TcpStream, delay: Duration, mut seed: u64) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    let (sender, held) = mpsc::channel::<(Instant, Vec<u8>)>();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let jitter = millis((seed >> 33) % (delay.as_millis() as u64 / 3 + 1));
            let _ = sender.send((Instant::now() + delay + jitter, buffer[..count].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in held {
            thread::sleep(due - Instant::now());
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Write);
    });
}
