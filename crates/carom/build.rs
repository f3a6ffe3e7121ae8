//! Puts the web page inside the binary when `CAROM_PAGE` names the folder that holds it.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=CAROM_PAGE");
    println!("cargo::rustc-check-cfg=cfg(embedded_page, gamepads)");
    if env::var_os("CAROM_PAGE").is_some() {
        println!("cargo::rustc-cfg=embedded_page");
    }
    let on_linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    if !on_linux || env::var_os("CARGO_FEATURE_GAMEPAD").is_some() {
        println!("cargo::rustc-cfg=gamepads");
    }
}
