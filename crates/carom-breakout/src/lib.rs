//! Breakout rules, levels, bot and ghosts.
