//! The measures of the field, in pixels. The origin is the top left, inside the walls; y is down.

/// Ticks in a second of play.
pub const TICKS_PER_SECOND: u32 = 120;
/// The distance between the side walls.
pub const FIELD_WIDTH: i32 = 560;
/// The distance from the ceiling to the open bottom.
pub const FIELD_HEIGHT: i32 = 460;
/// Columns in a level's grid, which spans the field.
pub const COLUMNS: usize = 14;
/// Rows in a level's grid, which starts at the ceiling.
pub const ROWS: usize = 18;
/// The width of a grid cell.
pub const CELL_WIDTH: i32 = 40;
/// The height of a grid cell.
pub const CELL_HEIGHT: i32 = 20;
/// No piece reaches below this line, so that a ball can always leave the paddle.
pub const PIECE_FLOOR: i32 = 400;
/// Where the paddle's upper face is.
pub const PADDLE_TOP: i32 = 420;
/// The paddle's thickness.
pub const PADDLE_HEIGHT: i32 = 12;
/// Where the floor lies while [`Bonus::Floor`](crate::Bonus::Floor) lasts.
pub const FLOOR_Y: i32 = 456;
/// The radius of every ball.
pub const BALL_RADIUS: i32 = 6;
/// The width of a falling item.
pub const ITEM_WIDTH: i32 = 32;
/// The height of a falling item.
pub const ITEM_HEIGHT: i32 = 16;
