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
    ...bodies
      .map((_, i) => (scene) => scene.bodies[i] && { ...scene, bodies: replaced(scene.bodies, i, null) })
      .reverse(),
    (scene) => scene.ground !== 'box' && scene.ground !== 'space' && { ...scene, ground: 'box', bumps: null },
    (scene) => scene.rate !== 60 && { ...scene, rate: 60 },
    ...without('bodies', OPTIONS),
    ...without('joints', CONTROLS),
  ];
}

/** Cuts a failing scene down for as long as it breaks the same rule. */
export function shrink(scene, rule, test = check) {
  let smallest = scene;
  for (let before = null; before !== smallest; ) {
    before = smallest;
    for (const simplify of simplifications(smallest)) {
      const candidate = simplify(smallest);
      if (candidate && test(candidate)?.rule === rule) smallest = candidate;
    }
  }
  const { bodies, joints } = smallest;
  return { ...smallest, joints: joints.filter(({ a, b }) => bodies[a] && (b === null || bodies[b])) };
}
