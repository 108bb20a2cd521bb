// The numbers that `src/interactive/paint.rs` and `mistakes.rs` use for a cell.

export const QUEUED = 2;
export const QUEUED_NEXT = 3;
export const FIRST_SHADE = 8;
export const SHADES = 24;

export const INK_MASK = 0xff;
export const FRESH = 1 << 8;
export const JOINED_BELOW = 1 << 9;
export const JOINED_ABOVE = 1 << 10;
export const PARENT_SHIFT = 11;
export const COPIES_SHIFT = 14;
