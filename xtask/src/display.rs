//! An X display that nobody sees.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::tools::{self, Running};

pub struct Display {
    name: String,
    _server: Running,
}

impl Display {
    pub fn open([width, height]: [u32; 2]) -> Result<Self> {
        tools::need("Xvfb", &["xvfb"])?;
        // Xvfb picks a free display, and prints its number once it is ready.
        let options =
            ["-displayfd", "1", "-noreset", "-screen", "0", &format!("{width}x{height}x24")];
        let mut server = Running::start(Command::new("Xvfb").args(options).stdout(Stdio::piped()))?;
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().context("no pipe")?).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb did not start");
        Ok(Self { name: format!(":{}", number.trim()), _server: server })
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Runs a script of `xdotool`'s, whose words are parted by spaces.
    pub fn drive(&self, script: &str) -> Result<()> {
        tools::need("xdotool", &["xdotool"])?;
        tools::run(self.command("timeout").args(["120", "xdotool"]).args(script.split(' ')))
    }

    /// Waits for the app's window, and gives it the keyboard.
    pub fn focus_app(&self) -> Result<()> {
        self.drive("search --sync --onlyvisible --name ^Carom$ windowfocus")
    }

    pub fn shoot(&self, path: &Path) -> Result<()> {
        tools::need("import", &["imagemagick"])?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        tools::run(self.command("import").args(["-window", "root", "-strip"]).arg(path))
    }
}
