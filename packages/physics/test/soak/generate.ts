// Seeded scenes as plain data, so that one that fails can be cut down and printed.

import { mulberry32 } from '@drift/sim';
import { distance, times } from '../dynamics/stage.js';
import { rotate } from '../geometry/figures.js';
import { furnish } from './furnish.js';
import { EDITS } from './meddle.js';

const JOINT_TYPES = ['fixed', 'ball', 'hinge', 'slider', 'distance'];
/** Rough ground has this many rows of bumps, a quarter of a size apart. */
const ROUGH_SIDE = 35;
/** One scene in so many is a lattice, which is slow. */
export const LATTICE_PERIOD = 211;
const between = (a, b, share = 0.5) => a.map((value, i) => value + share * (b[i] - value));

class Generator {
  bodies = [];
  joints = [];

  constructor(seed) {
    this.random = mulberry32(seed);
    /** About the size of its bodies, in metres, and how far their masses spread, in powers of ten. */
    this.size = this.chance(0.5) ? this.spread(0.2, 2) : this.spread(0.02, 25);
    this.orders = this.random.pick([0, 0.5, 1, 1, 2, 3, 6]);
    this.mass = this.spread(0.01, 100);
    this.hasMotors = this.chance(0.15);
    this.speed = this.random.pick([0, 1, 1, 5]) * Math.sqrt(this.size);
    this.spin = this.random.pick([0, 2, 15]) / Math.sqrt(Math.max(1, this.size));
  }

  chance = (share) => this.random() < share;
  spread = (least, most) => least * (most / least) ** this.random();
  vector = (size) => times(3, () => this.random.range(-size, size));
  rotation = () => {
    const q = [...this.vector(1), this.random.range(0.05, 1)];
    return q.map((value) => value / Math.hypot(...q));
  };

  /** Its longest half extent is `half`, along Y, and the others at most `width` times that. */
  shape(half, width = 1, kinds = ['box', 'box', 'sphere', 'capsule', 'cylinder', 'hull', 'compound']) {
    const thin = () =>
      Math.max(0.002, half * width * (this.chance(0.3) ? this.spread(0.005, 1) : this.spread(0.3, 1)));
    const kind = this.random.pick(kinds);
    const extents = [thin(), half, thin()];
    if (kind === 'box') return { kind, extents };
    if (kind === 'sphere') return { kind, radius: half * width };
    if (kind === 'hull') {
      const corner = (i) =>
        extents.map((extent, k) => extent * ((i >> k) & 1 ? 1 : -1) * this.random.range(0.5, 1));
      return { kind, points: times(8, corner).flat() };
    }
    if (kind === 'compound') {
      const part = () => ({
        shape: this.shape(0.5 * half * width, 1, ['box', 'sphere', 'capsule']),
        position: this.vector(0.4 * half * width),
        rotation: this.rotation(),
      });
      return { kind, parts: times(this.random.int(2, 3), part) };
    }
    const radius = kind === 'capsule' ? Math.min(extents[0], 0.7 * half) : extents[0];
    return { kind, radius, halfHeight: kind === 'capsule' ? half - radius : half };
  }

  add(shape, position, rotation = this.rotation()) {
    const { random } = this;
    const sometimes = (share, options) => this.chance(share) && options;
    this.bodies.push({
      shape,
      position,
      rotation,
      mass: this.mass * 10 ** (this.orders * random()),
      friction: random.pick([0, 0.2, 0.5, 0.5, 1]),
      ...sometimes(0.6, { velocity: this.vector(this.speed) }),
      ...sometimes(0.6, { angularVelocity: this.vector(this.spin) }),
      ...sometimes(0.15, { restitution: random.range(0, 0.9) }),
      ...sometimes(0.1, { linearDamping: random(), angularDamping: random.range(0, 3) }),
      ...sometimes(0.1, { rollingResistance: random.range(0, 0.3) }),
      ...sometimes(0.02, { lockRotation: random.pick(['xz', 'y', 'xyz']) }),
    });
    return this.bodies.length - 1;
  }

  /** A body that reaches nearly from one point to another. */
  link(from, to, width = 0.5) {
    const [x, y, z] = to.map((value, i) => value - from[i]);
    const length = Math.hypot(x, y, z);
    const q = y < -0.999 * length ? [1, 0, 0, 0] : [z, 0, -x, length + y];
    return this.add(
      this.shape(0.45 * length, width),
      between(from, to),
      q.map((value) => value / Math.hypot(...q)),
    );
  }

  /** `b` is null for the world. */
  join(type, a, b, anchor, axis = this.vector(1)) {
    const { random } = this;
    const reach = type === 'slider' ? 0.3 * this.size : 1.5;
    const strength =
      this.bodies[a].mass *
      this.spread(0.1, 100) *
      (type === 'slider' || type === 'distance' ? 1 : this.size);
    const joint = { type, a, b };
    if (type === 'distance') {
      joint.anchorA = between(anchor, this.bodies[a].position, random.pick([0.3, 1]));
      joint.anchorB = b === null ? anchor : between(anchor, this.bodies[b].position, random.pick([0.3, 1]));
      const length = distance(joint.anchorA, joint.anchorB);
      if (this.chance(0.5)) joint.limits = [0, length * random.pick([1, 1.3])];
    } else {
      joint.anchor = anchor;
      if (type === 'hinge' || type === 'slider') joint.axis = axis;
      if (type === 'ball' && this.chance(0.3)) joint.swingLimit = random.range(0.2, 2);
      if (type === 'slider' || (type !== 'fixed' && this.chance(0.3)))
        joint.limits = [-reach * random(), reach * random()];
    }
    if (type !== 'fixed' && (type !== 'distance' || joint.limits)) {
      if (this.chance(0.1))
        joint.spring = { stiffness: 10 * strength, damping: random.pick([0, 0.3]) * strength };
      if (this.hasMotors && this.chance(0.4))
        joint.motor = { speed: random.range(-2, 2) * reach, maxForce: strength };
      else if (this.chance(0.1)) joint.motor = { speed: 0, maxForce: strength };
    }
    if (this.chance(0.03)) joint.breakForce = 10 * strength;
    this.joints.push(joint);
  }

  /** One type for a whole structure, or any for each joint. */
  types() {
    const type = this.random.pick([...JOINT_TYPES, 'ball', 'hinge', null, null]);
    return () => type ?? this.random.pick(JOINT_TYPES);
  }

  /** Links from each node to the next. Returns them. */
  string(nodes) {
    const type = this.types();
    const axis = this.chance(0.6) ? [0, 0, 1] : undefined;
    const links = nodes.slice(1).map((node, i) => this.link(nodes[i], node, 1));
    for (let i = 1; i < links.length; i++) this.join(type(), links[i], links[i - 1], nodes[i], axis);
    return { links, tie: (a, b, node) => this.join(type(), a, b, node, axis) };
  }

  props() {
    const { size, random } = this;
    for (let i = random.int(1, 6); i > 0; i--) {
      const half = Math.min(25, Math.max(0.005, size * this.spread(0.1, 1.5)));
      const y = 1.5 * half + random.range(0, 4 * size);
      this.add(this.shape(half), [random.range(-1.5, 1.5) * size, y, random.range(-1, 1) * size]);
    }
  }

  /** Sticks and plates, which lie across several bumps at once. */
  litter() {
    const { size, random } = this;
    for (let i = random.int(1, 3); i > 0; i--) {
      const half = size * this.spread(0.3, 1);
      const shape = this.chance(0.8)
        ? this.shape(half, 0.04, ['box', 'capsule', 'cylinder'])
        : { kind: 'cylinder', radius: half / 2, halfHeight: Math.max(0.002, half / 30) };
      this.add(shape, [random.range(-2, 2) * size, random.range(1, 3) * size, random.range(-2, 2) * size]);
    }
  }

  stack() {
    let y = 0.2 * this.size;
    for (let i = this.random.int(2, 6); i > 0; i--) {
      const extents = times(3, () => this.size * this.spread(0.2, 0.7));
      this.add({ kind: 'box', extents }, [0.05 * this.size * this.random(), y + extents[1], 0], [0, 0, 0, 1]);
      Object.assign(this.bodies.at(-1), { velocity: undefined, angularVelocity: undefined });
      y += 2 * extents[1] + this.random.pick([0.01, 0.01, 2]) * this.size;
    }
  }

  span(isChain = false) {
    const { size, random } = this;
    const count = random.int(isChain ? 1 : 3, 12);
    const sag = random.pick([0, 0, 0.05, 0.2]) * count * size;
    const top = sag + size * random.pick([1, 2, count]);
    const nodes = times(count + 1, (i) => [
      size * (i - count / 2),
      top - (4 * sag * i * (count - i)) / count ** 2,
      0,
    ]);
    const { links, tie } = this.string(nodes);
    if (this.isAnchored) tie(links[0], null, nodes[0]);
    if (this.isAnchored && !isChain) tie(links.at(-1), null, nodes.at(-1));
  }

  chain() {
    this.span(true);
  }

  loop() {
    const count = this.random.int(4, 9);
    const radius = (this.size * count) / 6;
    const nodes = times(count + 1, (i) => {
      const angle = (2 * Math.PI * i) / count;
      return [radius * Math.cos(angle), radius * (1 + Math.sin(angle)) + this.size, 0];
    });
    const { links, tie } = this.string(nodes);
    tie(links[0], links.at(-1), nodes[0]);
  }

  net() {
    const { size, random } = this;
    const [columns, rows] = [random.int(2, 4), random.int(2, 4)];
    const type = this.types();
    const first = this.bodies.length;
    for (let i = 0; i < columns * rows; i++) {
      const position = [size * ((i % columns) - 1), 2 * size, size * (Math.floor(i / columns) - 1)];
      const a = this.add(this.shape(0.25 * size), position);
      const beside = (b) => this.join(type(), a, b, between(position, this.bodies[b].position));
      if (i % columns > 0) beside(a - 1);
      if (i >= columns) beside(a - columns);
    }
    for (const a of this.isAnchored ? [first, first + columns - 1, this.bodies.length - 1] : []) {
      this.join(
        'ball',
        a,
        null,
        this.bodies[a].position.map((value) => value + 0.2 * size),
      );
    }
  }

  /** A sheet, a wall or a block with too many loops to be solved all at once. */
  lattice() {
    const { size, random } = this;
    const long = () => random.int(11, 15);
    const [columns, layers, rows] = random.pick([
      [long(), 1, long()],
      [long(), long(), 1],
      [5, 5, 5],
    ]);
    // Past this, the loose joints of a light body do not hold its neighbours.
    this.orders = Math.min(this.orders, 3);
    const type = this.types();
    const shape = this.chance(0.7) && this.shape(0.25 * size);
    const tieRate = this.isAnchored ? random.pick([0.02, 0.2]) : 0;
    for (let i = 0; i < columns * layers * rows; i++) {
      const place = [i % columns, Math.floor(i / columns) % layers, Math.floor(i / columns / layers)];
      const position = place.map((index, k) => size * (index + (k === 1 ? 2 : -3)));
      const a = this.add(shape || this.shape(0.25 * size), position);
      [1, columns, columns * layers].forEach((stride, k) => {
        if (place[k] > 0)
          this.join(type(), a, a - stride, between(position, this.bodies[a - stride].position));
      });
      if (place[0] === 0 && this.chance(tieRate))
        this.join(type(), a, null, [position[0] - size / 2, position[1], position[2]]);
    }
  }

  tree() {
    const type = this.types();
    const tips = [[null, [0, 5 * this.size, 0]]];
    for (let i = this.random.int(2, 9); i > 0; i--) {
      const [parent, from] = this.random.pick(tips.length > 1 ? tips.slice(1) : tips);
      const way = rotate(this.rotation(), [this.size * this.spread(0.4, 1.5), 0, 0]);
      const to = from.map((value, k) => value + way[k]);
      const link = this.link(from, to, 0.3);
      if (parent !== null || this.isAnchored) this.join(type(), link, parent, from);
      tips.push([link, to]);
    }
  }

  ragdoll() {
    const turn = this.rotation();
    const place = (x, y) =>
      rotate(turn, [x, y, 0]).map((value, i) => this.size * (value + (i === 1 ? 2.5 : 0)));
    const bone = (from, to, parent, limits) => {
      const a = this.link(place(...from), place(...to), 0.4);
      const kind = limits
        ? { type: 'hinge', axis: rotate(turn, [0, 0, 1]), limits }
        : { type: 'ball', swingLimit: 1, limits: [-0.4, 0.4] };
      if (parent !== undefined) this.joints.push({ ...kind, a, b: parent, anchor: place(...from) });
      return a;
    };
    const pelvis = bone([0, -0.3], [0, 0.1]);
    const chest = bone([0, 0.1], [0, 0.7], pelvis);
    bone([0, 0.7], [0, 1], chest);
    for (const x of [-1, 1]) {
      bone([0.7 * x, 0.6], [1.2 * x, 0.6], bone([0.2 * x, 0.6], [0.7 * x, 0.6], chest), [-2, 0]);
      bone([0.2 * x, -0.9], [0.2 * x, -1.5], bone([0.2 * x, -0.3], [0.2 * x, -0.9], pelvis), [0, 2]);
    }
  }
}

export function generate(seed) {
  const generator = new Generator(seed);
  const { random, size } = generator;
  const small = random.pick(['props', 'props', 'stack', 'span', 'chain', 'loop', 'net', 'tree', 'ragdoll']);
  const kind = seed % LATTICE_PERIOD === LATTICE_PERIOD - 1 ? 'lattice' : small;
  const smooth = random.pick(['box', 'box', 'mesh', 'mesh', 'heightfield', 'space']);
  const isRough = seed % 13 === 7;
  const ground = isRough ? 'mesh' : smooth;
  generator.isAnchored = ground !== 'space' && generator.chance(0.8);
  generator[kind]();
  if (kind !== 'props' && generator.chance(0.3)) generator.props();
  if (isRough) generator.litter();
  const rate = random.pick([30, 60, 60, 60, 60, 90, 144, 240]);
  const hasWalker = ground !== 'space' && size > 0.2 && size < 3 && generator.chance(0.1);
  const { bodies, joints } = generator;
  const scene = {
    seed,
    kind,
    size,
    rate,
    seconds: rate > 100 ? 2 : random.pick([2, 3, 6]),
    ground,
    bumps: isRough
      ? times(ROUGH_SIDE ** 2, () => -0.08 * size * random())
      : ground === 'heightfield' || (ground === 'mesh' && generator.chance(0.5))
        ? times(49, () => -0.4 * size * random())
        : null,
    walker: hasWalker
      ? { from: [-2 - 7 * size, 1, 0], speed: random.range(2, 8), crouches: seed % 2 === 0 }
      : null,
    edits: times(generator.chance(0.15) ? 2 : 0, () => ({
      time: random.range(0, 2),
      body: random.int(0, bodies.length - 1),
      call: random.pick(Object.keys(EDITS)),
    })),
    bodies,
    joints,
  };
  return furnish(scene, generator);
}
