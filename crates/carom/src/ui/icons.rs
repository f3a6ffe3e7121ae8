//! The icons of puzzles and editors.

use super::Icon;

pub const UNDO: Icon =
    Icon("line -4 -8 -9 -3 -4 2; line -9 -3 3 -3; arc 3 2.5 5.5 -90 90; line 3 8 -3 8");
pub const REDO: Icon =
    Icon("line 4 -8 9 -3 4 2; line 9 -3 -3 -3; arc -3 2.5 5.5 90 270; line -3 8 3 8");
pub const TURN: Icon = Icon("arc 0 0 7.5 30 330; line 7.5 -9 7.5 -3 1.5 -3");
pub const HINT: Icon =
    Icon("arc 0 -3 6.5 125 415; line -3.5 2.2 -3 5.5 3 5.5 3.5 2.2; line -2.5 9 2.5 9");
pub const PLUS: Icon = Icon("line -7 0 7 0; line 0 -7 0 7");
pub const MINUS: Icon = Icon("line -7 0 7 0");
pub const ERASER: Icon = Icon("loop 2 -8 9 -1 0 8 -4 8 -9 3; line -4 -2 3 5; line 0 8 9 8");
pub const PENCIL: Icon = Icon("loop -8 8 -7 3 4 -8 8 -4 -3 7; line 1 -5 5 -1");
pub const SHARE: Icon = Icon("disc -6 0 3; disc 6 -6.5 3; disc 6 6.5 3; line 6 -6.5 -6 0 6 6.5");
pub const SUN: Icon = Icon(
    "ring 0 0 3.5; line 0 -10 0 -7; line 0 7 0 10; line -10 0 -7 0; line 7 0 10 0; \
     line -7 -7 -5 -5; line 5 5 7 7; line 7 -7 5 -5; line -5 5 -7 7",
);
pub const ENDLESS: Icon =
    Icon("arc -5.5 0 4 50 310; arc 5.5 0 4 -130 130; line -3 -3.1 3 3.1; line -3 3.1 3 -3.1");
pub const STAR: Icon = Icon(
    "fill 0 -10 3.6 1.2 -3.6 1.2; fill 9.5 -3.1 0 3.8 -2.2 -3.1; fill -9.5 -3.1 2.2 -3.1 0 3.8; \
     fill 5.9 8.1 -3.6 1.2 2.2 -3.1; fill -5.9 8.1 -2.2 -3.1 3.6 1.2",
);
pub const TROPHY: Icon = Icon(
    "line -5 -8 5 -8 5 -2 3 1 0 2 -3 1 -5 -2 -5 -8; line 0 2 0 8; line -4 8 4 8; \
     line -5 -6 -9 -6 -8 -2 -5 -1; line 5 -6 9 -6 8 -2 5 -1",
);
