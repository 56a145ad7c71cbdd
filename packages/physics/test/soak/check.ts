// Runs a scene, and holds it to what physics guarantees.
import { CastHit } from '@drift/physics';
import { distance } from '../dynamics/stage.js';
import { rotate } from '../geometry/figures.js';
import { build, reachOf } from './build.js';
import { Ledger } from './ledger.js';
import { drive, EDITS } from './meddle.js';

/** The energy may pass its start by that of this lift, in metres, and by this share of the most that was ever motion. */
const LIFT = 0.001;
const SHARE = 0.01;
/** What has stayed within this distance, in metres, for this many seconds, is at rest. */
const STILL = 0.002;
const STILL_SECONDS = 2;
/** A blow can press the middle of a thin body under the surface. If it stays there this long, it has gone through. */
const DIP_SECONDS = 0.25;
/** A great load can hold a needle's end this far under, in metres. It comes up again when the load goes. */
const PRESSED = 0.004;

/**
 * The loose joints of a lattice may stretch by this share of its size, as light links between far heavier ones do. Closing
 * their rounding errors leaves it up to this energy, in J/kg.
 */
const LOOSE = { stretch: 0.3, energy: 1e-7 };
const EXACT = { stretch: 0.02, energy: 1e-9 };

/** The parts of a scene that do work on it. */
export const DRIVERS = ['walker', 'vehicle', 'floor', 'crane', 'paddle'];

/** How far a joint is from holding, in metres. */
function gapOf({ joint, options }) {
  if (options.type === 'slider' || options.type === 'distance') {
    const rod = options.type === 'distance' && distance(options.anchorA, options.anchorB);
    const [least, most] =
      options.limits ?? (rod && !options.spring && !options.motor ? [rod, rod] : [-Infinity, Infinity]);
    const { position } = joint;
    const aside = rod ? 0 : distance(joint.getAnchorA(), joint.getAnchorB()) - Math.abs(position);
    return Math.max(least - position, position - most, aside);
  }
  return distance(joint.getAnchorA(), joint.getAnchorB());
}

const hit = new CastHit();

/** Whether a mesh or a heightfield cuts the line along the middle of a box, a capsule or a cylinder. */
function isPierced(body, { physics, ground }) {
  if (!ground?.shape?.hasMesh || !body?.alive || body.type !== 'dynamic') return false;
  const { kind, bounds, innerRadius } = body.shape;
  const half = bounds[4] - innerRadius;
  if (kind === 'hull' || kind === 'compound' || half <= 0) return false;
  const axis = rotate(body.getRotation(), [0, 1, 0]);
  const end = body.getPosition().map((value, i) => value - half * axis[i] + (i === 1 ? PRESSED : 0));
  return physics.castRay(end, axis, 2 * half, hit, { scenery: true }) && hit.body === ground;
}

/** Returns the first rule that a scene breaks, or null. `watch` is called after each step. */
export function check(scene, watch = (_ledger, _world, _time) => {}) {
  const world = build(scene);
  const { physics, bodies, joints } = world;
  const dt = 1 / scene.rate;
  const isDriven = DRIVERS.some((key) => scene[key]);
  const isPassive = !isDriven && joints.every(({ options }) => !options.motor?.speed);
  let isFree =
    scene.ground === 'space' && scene.bodies.every((body) => !body?.linearDamping && !body?.lockRotation);
  const slack = scene.kind === 'lattice' ? LOOSE : EXACT;
  const floor = Math.min(0, ...(scene.bumps ?? []));
  let ledger = new Ledger(physics);
  let stillSince = 0;
  let aboveAt = 0;
  let clearAt = 0;
  for (let step = 1; step <= scene.seconds * scene.rate; step++) {
    const time = step * dt;
    const broken = (rule, detail) => ({ rule, detail, time });
    for (const { time: when, body, call } of scene.edits) {
      if (
        Math.ceil(when * scene.rate) !== step ||
        bodies[body]?.alive !== true ||
        bodies[body].type !== 'dynamic'
      )
        continue;
      EDITS[call](bodies[body], world, scene.bodies[body]);
      ledger = new Ledger(physics, ledger);
      stillSince = time;
      if (call === 'freeze' || call === 'hold') isFree = false;
    }
    drive(scene, world, step);
    physics.step(dt);
    const isAsleep = ledger.update(STILL);
    watch(ledger, world, time);

    const { energy, start, weight, mostMotion } = ledger;
    if (!Number.isFinite(energy)) return broken('finite', 'a number is not');
    if (
      isPassive &&
      energy - start.energy > LIFT * weight + SHARE * mostMotion + slack.energy * ledger.mass
    ) {
      return broken(
        'energy',
        `gained ${(energy - start.energy).toPrecision(3)} J, of ${mostMotion.toPrecision(3)} J in motion`,
      );
    }
    if (
      isFree &&
      distance(ledger.momentum, start.momentum) > 1e-3 * Math.sqrt(2 * ledger.mass * mostMotion) + 1e-9
    ) {
      return broken('momentum', `went from ${start.momentum} to ${ledger.momentum}`);
    }
    if (scene.ground === 'space' || ledger.lowest >= floor || ledger.farthest > 0.9 * reachOf(scene))
      aboveAt = time;
    if (time - aboveAt > DIP_SECONDS) {
      return broken('ground', `a centre of mass is at y = ${ledger.lowest}`);
    }
    if (step % 4 === 0) {
      const pierced = bodies.findIndex((body) => isPierced(body, world));
      if (pierced < 0) clearAt = time;
      if (time - clearAt > DIP_SECONDS + 4 * dt)
        return broken('pierced', `body ${pierced} is stuck through the ground`);
      // A blow opens a joint for a moment, by the way that its bodies go in a substep or two.
      const allowed = 0.005 + slack.stretch * scene.size + ledger.topSpeed / 120;
      const open = joints.find(
        (entry) => entry.joint.alive && entry.joint.a.type === 'dynamic' && gapOf(entry) > allowed,
      );
      if (open)
        return broken('joints', `a ${open.joint.type} joint is open by ${gapOf(open).toPrecision(3)} m`);
    }
    if (isAsleep && !isDriven && scene.edits.every((edit) => edit.time < time)) break;
    if (ledger.hasMoved || !isPassive || scene.ground === 'space') stillSince = time;
    if (time - stillSince > STILL_SECONDS) return broken('sleep', 'all is at rest, and not asleep');
  }
  return null;
}
