import { boxShape, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';
import { addCrate, distance, energyOf, G, run, sum, times, withFloor } from './stage.js';

// Each of these has too many loops to be solved all at once.

const SIDE = 13;
const between = (a, b) => a.getPosition().map((value, i) => (value + b.getPosition()[i]) / 2);

/** Level tiles 20 cm apart, high above the floor, each joined to its neighbours. */
function addSheet(physics, options, isPinned) {
  const shape = boxShape(0.06, 0.02, 0.06);
  const tiles = times(SIDE * SIDE, (i) => {
    const [column, row] = [i % SIDE, Math.floor(i / SIDE)];
    const type = isPinned(column, row) ? 'static' : 'dynamic';
    return addCrate(physics, [0.2 * column, 10, 0.2 * row], { shape, mass: 0.05, type });
  });
  tiles.forEach((a, i) => {
    for (const b of [i % SIDE > 0 && tiles[i - 1], tiles[i - SIDE]]) {
      if (!b || (a.type === 'static' && b.type === 'static')) continue;
      const isInRow = b === tiles[i - 1];
      const axis = isInRow === (options.type === 'slider') ? [1, 0, 0] : [0, 0, 1];
      const hasAxis = options.type === 'hinge' || options.type === 'slider';
      physics.addJoint({ ...options, a, b, anchor: between(a, b), ...(hasAxis && { axis }) });
    }
  });
  return tiles.filter(({ type }) => type === 'dynamic');
}

const widestGap = (physics) =>
  Math.max(...physics.joints().map((joint) => distance(joint.getAnchorA(), joint.getAnchorB())));

const atEdge = (_column, row) => row === 0;
const atCorners = (column, row) => column % (SIDE - 1) === 0 && row % (SIDE - 1) === 0;
const allRound = (column, row) => column % (SIDE - 1) === 0 || row % (SIDE - 1) === 0;

test.each([
  ['welded tiles', { type: 'fixed' }, atEdge, 0.005],
  ['welded tiles that could break', { type: 'fixed', breakForce: 1e4 }, atCorners, 0.03],
  ['sliders', { type: 'slider' }, atEdge, 0.005],
  ['hinges with brakes', { type: 'hinge', motor: { speed: 0, maxForce: 100 } }, atEdge, 0.005],
  ['hinges with narrow limits', { type: 'hinge', limits: [-0.02, 0.02] }, atEdge, 0.35],
  ['free hinges', { type: 'hinge' }, allRound, 0.1],
  ['stiff ball joints', { type: 'ball', spring: { stiffness: 1e3 } }, atEdge, 0.15],
  ['very stiff ball joints', { type: 'ball', spring: { stiffness: 1e5 } }, atEdge, 0.005],
])('a sheet of %s bears its weight and gains no energy', (_name, options, isPinned, sag) => {
  const { physics } = withFloor();
  const tiles = addSheet(physics, options, isPinned);
  const start = sum(tiles, energyOf);
  run(physics, 90, () => {
    expect(sum(tiles, energyOf)).toBeLessThan(start + 0.01);
    expect(10 - Math.min(...tiles.map(({ y }) => y))).toBeLessThan(sag);
  });
});

test('a curtain does not stretch under its weight', () => {
  const { physics } = withFloor();
  addSheet(physics, { type: 'ball' }, atEdge);
  run(physics, 60, () => expect(widestGap(physics)).toBeLessThan(0.001));
});

/** Bricks of 5 kg that stand loose on the floor, 14 wide and 12 high. */
function addWall(physics) {
  const shape = boxShape(0.25, 0.125, 0.125);
  const bricks = times(14 * 12, (i) =>
    addCrate(physics, [0.5 * (i % 14), 0.125 + 0.25 * Math.floor(i / 14), 0], { shape, mass: 5 }),
  );
  bricks.forEach((a, i) => {
    for (const b of [i % 14 > 0 && bricks[i - 1], bricks[i - 14]])
      if (b) physics.addJoint({ type: 'fixed', a, b, anchor: between(a, b), breakForce: 1500 });
  });
  return bricks;
}

test('the joints of a breakable wall share its weight, and break when it is hit', () => {
  const { physics } = withFloor();
  const bricks = addWall(physics);
  const joints = physics.joints();
  run(physics, 60);
  expect(bricks[0].sleeping).toBe(true);
  const column = 12 * 5 * G;
  expect(Math.max(...joints.map((joint) => Math.hypot(...joint.getForce())))).toBeLessThan(1.2 * column);

  const ball = addCrate(physics, [3.5, 1.5, -2], {
    shape: sphereShape(0.3),
    mass: 100,
    velocity: [0, 0, 25],
  });
  const start = sum([ball, ...bricks], energyOf);
  run(physics, 40, () => expect(sum([ball, ...bricks], energyOf)).toBeLessThan(start));
  expect(ball.z).toBeGreaterThan(2);
});

/** Knots of 50 g, 20 cm apart on rods. */
function addNet(physics, isPinned) {
  const knots = times(SIDE * SIDE, (i) => {
    const [column, row] = [i % SIDE, Math.floor(i / SIDE)];
    const type = isPinned(column, row) ? 'static' : 'dynamic';
    return addCrate(physics, [0.2 * column, 10, 0.2 * row], { shape: sphereShape(0.05), mass: 0.05, type });
  });
  const rods = knots.flatMap((a, i) =>
    [i % SIDE > 0 && knots[i - 1], knots[i - SIDE]]
      .filter((b) => b && (a.type === 'dynamic' || b.type === 'dynamic'))
      .map((b) => physics.addJoint({ type: 'distance', a, b })),
  );
  return { knots, stretch: () => Math.max(...rods.map(({ position }) => Math.abs(position - 0.2))) };
}

test('cloth that is stretched between two corners keeps its size', () => {
  const { physics } = withFloor();
  const { stretch } = addNet(physics, (column, row) => row === 0 && atCorners(column, row));
  run(physics, 120, () => expect(stretch()).toBeLessThan(0.004));
});

test.each([
  [80, 0.05, 8.3],
  [1000, 1, 6.5],
])('a net holds %i kg that hangs from one knot, and gains no energy', (mass, most, lowest) => {
  const { physics } = withFloor();
  const { knots, stretch } = addNet(physics, atCorners);
  const middle = knots[(SIDE * SIDE - 1) / 2];
  const weight = addCrate(physics, [middle.x, 9, middle.z], { shape: sphereShape(0.2), mass });
  const tie = physics.addJoint({ type: 'distance', a: weight, b: middle });
  const bodies = [weight, ...knots.filter(({ type }) => type === 'dynamic')];
  const start = sum(bodies, energyOf);
  run(physics, 180, () => {
    expect(sum(bodies, energyOf)).toBeLessThan(start);
    expect(Math.max(stretch(), tie.position - 1)).toBeLessThan(most);
    expect(weight.y).toBeGreaterThan(lowest);
  });
});

test.each([30, 120])('chain mail stops a heavy ball with its joints closed, at %i Hz', (rate) => {
  const { physics } = withFloor();
  addSheet(physics, { type: 'ball' }, allRound);
  const ball = addCrate(physics, [1.23, 11, 1.22], {
    shape: sphereShape(0.4),
    mass: 200,
    velocity: [0, -5, 0],
  });
  for (let step = 0; step < 1.5 * rate; step++) {
    physics.step(1 / rate);
    expect(widestGap(physics)).toBeLessThan(0.03);
  }
  expect(ball.y).toBeGreaterThan(10);
});
