//! The rows of the Markdown table.

use std::fmt;

use crate::measure::Rounds;

pub const HEADER: &str =
    "| Scene | Figure | Carom | Peers | Target | Result |\n| --- | --- | ---: | --- | --- | --- |";

/// What Carom's median must be.
#[derive(Clone, Copy)]
pub enum Target {
    /// This many times smaller than the best peer's.
    Faster(f64),
    AtMost(f64),
    AtLeast(f64),
    /// At most this many times one peer's.
    Within(f64, &'static str),
}

pub struct Row {
    scene: String,
    figure: String,
    /// The least, median and greatest of each engine, Carom's first.
    values: Vec<(&'static str, [f64; 3])>,
    target: Option<Target>,
}

impl Row {
    pub fn new(
        scene: impl Into<String>,
        figure: impl Into<String>,
        values: impl IntoIterator<Item = (&'static str, impl Into<Rounds>)>,
    ) -> Self {
        let values = values.into_iter().map(|(name, each)| (name, each.into().spread())).collect();
        Self { scene: scene.into(), figure: figure.into(), values, target: None }
    }

    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn missed(&self) -> bool {
        self.met() == Some(false)
    }

    fn ours(&self) -> f64 {
        self.values[0].1[1]
    }

    /// The best peer's figure over Carom's, if any peer ran.
    fn lead(&self) -> Option<f64> {
        self.values[1..].iter().map(|(_, value)| value[1] / self.ours()).reduce(f64::min)
    }

    fn met(&self) -> Option<bool> {
        match self.target? {
            Target::Faster(times) => Some(self.lead()? >= times),
            Target::AtMost(limit) => Some(self.ours() <= limit),
            Target::AtLeast(limit) => Some(self.ours() >= limit),
            Target::Within(times, peer) => {
                let (_, theirs) = self.values.iter().find(|(name, _)| *name == peer)?;
                Some(self.ours() <= times * theirs[1])
            }
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let peer = |(name, value): &(&str, [f64; 3])| format!("{name} {}", with_spread(*value));
        let peers = self.values[1..].iter().map(peer).collect::<Vec<_>>().join("; ");
        let (target, lead) = match self.target {
            None => (String::new(), None),
            Some(Target::Faster(times)) => (format!("{times}x the best peer"), self.lead()),
            Some(Target::AtMost(0.0)) => ("0".into(), None),
            Some(Target::AtMost(limit)) => (format!("at most {}", number(limit)), None),
            Some(Target::AtLeast(limit)) => (format!("at least {}", number(limit)), None),
            Some(Target::Within(times, peer)) => (format!("at most {times}x {peer}'s"), None),
        };
        let verdict = self.met().map_or("", |met| if met { "met" } else { "**missed**" });
        let lead = lead.map(|lead| format!(", {lead:.1}x")).unwrap_or_default();
        let (scene, figure, ours) = (&self.scene, &self.figure, with_spread(self.values[0].1));
        write!(f, "| {scene} | {figure} | {ours} | {peers} | {target} | {verdict}{lead} |")
    }
}

/// The median, and then the range of the rounds if they differ.
fn with_spread(spread: [f64; 3]) -> String {
    let [least, median, greatest] = spread.map(number);
    if least == greatest { median } else { format!("{median} ({least} to {greatest})") }
}

/// About three digits, with thousands set apart.
pub fn number(value: f64) -> String {
    match value.abs() {
        1000.0.. => {
            let mut digits = format!("{value:.0}");
            for at in (1..digits.len()).rev().skip(2).step_by(3) {
                digits.insert(at, ',');
            }
            digits
        }
        size if size >= 100.0 || size.fract() == 0.0 => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        0.1.. => format!("{value:.2}"),
        _ => format!("{value:.1e}"),
    }
}
