// Arithmetic on four lanes at once. A "vector" in memory is three of them in a row: all x, all y, all z.
// Only operations that round alike on every machine are used: no fused or relaxed ones.

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

export function max(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

export function min(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

/** sum + a·b */
export function plus(sum: v128, a: v128, b: v128): v128 {
  return add(sum, mul(a, b));
}

/** a·b − c·d: one component of a cross product. */
export function wedge(a: v128, b: v128, c: v128, d: v128): v128 {
  return sub(mul(a, b), mul(c, d));
}

export function length(x: v128, y: v128, z: v128): v128 {
  return f32x4.sqrt(plus(plus(mul(x, x), y, y), z, z));
}

/** 1 / value, or 0 where nothing can move. */
export function inverse(value: v128): v128 {
  return v128.and(div(all(1), value), f32x4.gt(value, all(1e-30)));
}

/** The four lanes that are `index` places after `base`. */
export function get(base: usize, index: i32): v128 {
  return v128.load(base + (index << 4));
}

export function set(base: usize, index: i32, value: v128): void {
  v128.store(base + (index << 4), value);
}

export function setVector(base: usize, index: i32, x: v128, y: v128, z: v128): void {
  set(base, index, x);
  set(base, index + 1, y);
  set(base, index + 2, z);
}

/** The vector at `index` · (x, y, z) */
export function dot(base: usize, index: i32, x: v128, y: v128, z: v128): v128 {
  return plus(plus(mul(get(base, index), x), get(base, index + 1), y), get(base, index + 2), z);
}

/** The four words that begin `field` words into a record. */
export function quad(record: usize, field: i32): v128 {
  return v128.load(record + (field << 2));
}

export function setQuad(record: usize, field: i32, value: v128): void {
  v128.store(record + (field << 2), value);
}

/** An address or a count in a record. */
export function word(base: usize, field: i32): usize {
  return load<u32>(base + (field << 2));
}

function low(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 4, 1, 5);
}

function high(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 6, 3, 7);
}

function firstHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 1, 4, 5);
}

function secondHalves(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 3, 6, 7);
}

/** Reads a field from each of the four records whose addresses are at `lanes`, as `count` (3 or 4) sets of lanes. */
export function gather(lanes: usize, field: i32, count: i32, base: usize, index: i32): void {
  const a = quad(word(lanes, 0), field);
  const b = quad(word(lanes, 1), field);
  const c = quad(word(lanes, 2), field);
  const d = quad(word(lanes, 3), field);
  const lowAB = low(a, b);
  const lowCD = low(c, d);
  const highAB = high(a, b);
  const highCD = high(c, d);
  setVector(base, index, firstHalves(lowAB, lowCD), secondHalves(lowAB, lowCD), firstHalves(highAB, highCD));
  if (count === 4) set(base, index + 3, secondHalves(highAB, highCD));
}

/** `gather`, for the stages that run once a step. The build keeps a single copy of it. @noinline */
export function gatherOnce(lanes: usize, field: i32, count: i32, base: usize, index: i32): void {
  gather(lanes, field, count, base, index);
}

/** The reverse of `gather`. With `adds`, the values are added to what the records hold. */
export function scatter(lanes: usize, field: i32, x: v128, y: v128, z: v128, w: v128, adds: bool): void {
  const lowXY = low(x, y);
  const lowZW = low(z, w);
  const highXY = high(x, y);
  const highZW = high(z, w);
  put(word(lanes, 0), field, firstHalves(lowXY, lowZW), adds);
  put(word(lanes, 1), field, secondHalves(lowXY, lowZW), adds);
  put(word(lanes, 2), field, firstHalves(highXY, highZW), adds);
  put(word(lanes, 3), field, secondHalves(highXY, highZW), adds);
}

function put(record: usize, field: i32, value: v128, adds: bool): void {
  setQuad(record, field, adds ? add(quad(record, field), value) : value);
}
