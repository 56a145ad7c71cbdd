import { check, DRIVERS } from './check.js';

const OPTIONS = [
  'velocity',
  'angularVelocity',
  'restitution',
  'linearDamping',
  'angularDamping',
  'rollingResistance',
  'lockRotation',
  'friction',
  'centreOfMass',
];
const CONTROLS = ['motor', 'spring', 'swingLimit', 'breakForce', 'limits'];
const replaced = (list, index, item) => list.map((old, i) => (i === index ? item : old));

/** A failure may come this many seconds later in a simpler scene. */
const DELAY = 0.25;

function withoutBodies(scene, indices) {
  const bodies = scene.bodies.map((body, i) => (indices.includes(i) ? null : body));
  const joints = scene.joints.filter(({ a, b }) => bodies[a] && (b === null || bodies[b]));
  return { ...scene, bodies, joints };
}

/** Takes out half of the bodies that are left, then a quarter, and so on, so that a large scene shrinks in few runs. */
function removals(bodies) {
  const left = [...bodies.keys()].filter((i) => bodies[i]).reverse();
  const runs = [];
  for (let length = left.length; length > 1; ) {
    length = Math.ceil(length / 2);
    for (let start = 0; start < left.length; start += length) runs.push(left.slice(start, start + length));
  }
  return runs.map((run) => (scene) => run.some((i) => scene.bodies[i]) && withoutBodies(scene, run));
}

/** Each is a function that makes a scene simpler in one way, or returns nothing if it cannot. */
function simplifications({ bodies, joints }) {
  const without = (list, keys) =>
    [...(list === 'bodies' ? bodies : joints).keys()].flatMap((i) =>
      keys.map((key) => (scene) => {
        const { [key]: value, ...rest } = scene[list][i] ?? {};
        return value !== undefined && { ...scene, [list]: replaced(scene[list], i, rest) };
      }),
    );
  return [
    ...DRIVERS.map((key) => (scene) => scene[key] && { ...scene, [key]: undefined }),
    (scene) => scene.edits.length > 0 && { ...scene, edits: [] },
    ...removals(bodies),
    (scene) => scene.ground !== 'box' && scene.ground !== 'space' && { ...scene, ground: 'box', bumps: null },
    (scene) => scene.rate !== 60 && { ...scene, rate: 60 },
    ...without('bodies', OPTIONS),
    ...without('joints', CONTROLS),
  ];
}

/** Cuts a failing scene down for as long as it breaks the same rule. */
export function shrink(scene, rule, test = check) {
  let smallest = { ...scene, seconds: Math.min(scene.seconds, test(scene).time + DELAY) };
  for (let before = null; before !== smallest; ) {
    before = smallest;
    for (const simplify of simplifications(smallest)) {
      const candidate = simplify(smallest);
      if (candidate && test(candidate)?.rule === rule) smallest = candidate;
    }
  }
  return smallest;
}
