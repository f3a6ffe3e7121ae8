//! Why a ghost is refused.

use std::fmt;

use crate::{MAX_TICKS, TICKS_PER_SECOND, game::NEWEST_RULES};

/// Why a ghost, or a saved run, is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GhostError {
    /// It does not start as a file of its kind does.
    Unrecognised,
    /// It is larger than the limit.
    TooLarge,
    /// It has more than [`MAX_TICKS`].
    TooLong,
    /// It ends before its stated length.
    Cut,
    /// Its checksum or its length does not match its bytes.
    Changed,
    /// Its format is this version, which is newer than this crate.
    NewerFormat(u16),
    /// It was played by this version of the rules, which is newer than this crate.
    NewerRules(u16),
    /// Its checksum is right, but its contents make no sense, for this reason.
    Malformed(String),
    /// Its inputs do not give the states that it recorded.
    Diverged {
        /// The first second of play that differs, counting from 1.
        second: u32,
    },
    /// Its inputs do not give the result that it claims.
    FalseResult,
}

impl GhostError {
    /// Whether the file was sound, and it was the replay that did not bear it out.
    pub fn is_mismatch(&self) -> bool {
        matches!(self, Self::Diverged { .. } | Self::FalseResult)
    }
}

impl fmt::Display for GhostError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unrecognised => f.write_str("this is not a Carom recording of the right kind"),
            Self::TooLarge => f.write_str("the recording is larger than the limit"),
            Self::TooLong => {
                write!(
                    f,
                    "the recording is longer than {} minutes",
                    MAX_TICKS / TICKS_PER_SECOND / 60
                )
            }
            Self::Cut => f.write_str("the recording is cut short"),
            Self::Changed => {
                f.write_str("the recording has been changed: its checksum does not match")
            }
            Self::NewerFormat(version) => {
                write!(f, "the recording has format {version}, which is too new: update Carom")
            }
            Self::NewerRules(version) => write!(
                f,
                "the recording has rules {version}, and this Carom knows up to {NEWEST_RULES}: update Carom"
            ),
            Self::Malformed(cause) => write!(f, "the recording is malformed: {cause}"),
            Self::Diverged { second } => {
                write!(f, "the replay first differs from the recording in second {second}")
            }
            Self::FalseResult => {
                f.write_str("the replay does not give the result that the recording claims")
            }
        }
    }
}

impl std::error::Error for GhostError {}
