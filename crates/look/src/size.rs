//! The spacing unit, the corners and the type scale, in logical pixels.

pub const UNIT: f32 = 4.0;
/// The least that a finger needs.
pub const TOUCH: f32 = 11.0 * UNIT;
/// From small to large.
pub const RADII: [f32; 3] = [8.0, 14.0, 20.0];
pub const TYPE: [f32; 6] = [12.0, 14.0, 16.0, 20.0, 28.0, 36.0];
