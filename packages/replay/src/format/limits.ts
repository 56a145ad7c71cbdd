/** The format that this version writes. It reads every earlier one too. */
export const FORMAT_VERSION = 2;

/** The largest recording file, 500 MB: just under the longest string that V8 can hold. */
export const MAX_RECORDING_BYTES = 500_000_000;

/** The longest recording, from its start: 115 hours at 60 steps a second, and over a day at 240. */
export const MAX_RECORDING_TICKS = 25_000_000;

/** The most seats that a recording can have. */
export const MAX_RECORDING_PLAYERS = 1024;

/** A checkpoint keeps this many hex digits of each hash, so a changed field is missed once in 2³². */
export const HASH_DIGITS = 8;
