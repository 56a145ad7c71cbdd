import { boxShape, meshShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { hashState } from '@drift/sim';
import { expect, test } from 'vitest';
import { addCrate, cube, run, withFloor } from './stage.js';

const { physics, floor } = withFloor();
const crate = addCrate(physics, [0, 0.5, 0]);
const lift = physics.addBody({ type: 'kinematic', shape: cube, position: [5, 5, 5] });
const hinge = physics.addJoint({ type: 'hinge', a: crate, anchor: [0, 0, 0], axis: [0, 1, 0] });
const weld = physics.addJoint({ type: 'fixed', a: crate });
run(physics, 60);

const body = (options) => () => addCrate(physics, [0, 1, 0], options);
const joint = (options) => () =>
  physics.addJoint({ type: 'hinge', a: crate, anchor: [0, 0, 0], axis: [0, 1, 0], ...options });

test.each(
  [
    [body({ position: [0, NaN, 0] }), /addBody: position .*got \[0, NaN, 0\]/],
    [body({ position: [0, 1] }), /position must be 3 numbers/],
    [body({ position: { x: 0, y: 0, z: 0 } }), /position must be 3 numbers/],
    [body({ velocity: [Infinity, 0, 0] }), /velocity .*got \[Infinity, 0, 0\]/],
    [body({ rotation: [0, 0, 0, 0] }), /rotation .*got \[0, 0, 0, 0\]/],
    [body({ mass: 0 }), /mass .*got 0/],
    [body({ mass: '10' }), /mass .*got "10"/],
    [body({ density: 5 }), /density must be left out/],
    [body({ friction: -1 }), /friction .*got -1/],
    [body({ restitution: 2 }), /restitution .*got 2/],
    [body({ layer: 1.5 }), /layer .*got 1.5/],
    [body({ lockRotation: 'w' }), /lockRotation .*got "w"/],
    [body({ sensor: 1 }), /sensor .*got 1/],
    [body({ type: 'removed' }), /type .*got "removed"/],
    [body({ type: 'static', velocity: [1, 0, 0] }), /velocity must be 0 for a static body/],
    [body({ shape: undefined }), /shape .*got undefined/],
    [body({ shape: meshShape([0, 0, 0, 1, 0, 0, 0, 0, 1], [0, 1, 2]) }), /dynamic body .*hullShape/],
    [body({ restitusion: 1 }), /got "restitusion"/],
    [() => physics.addBody(), /options must be an object, got undefined/],
    [() => boxShape(1, 0, 1), /got 0/],
    [() => sphereShape(0), /radius .*got 0/],
    [() => new PhysicsWorld({ gravity: [0, NaN, 0] }), /gravity .*NaN/],
    [() => physics.setGravity(0, NaN, 0), /setGravity: y .*got NaN/],
    [() => physics.step(0), /step: dt .*got 0/],
    [() => physics.step(16.7), /dt must be a time in seconds .*got 16.7/],
    [() => physics.step(), /dt .*got undefined/],
    [() => physics.removeBody(null), /body must be a Body, got null/],
    [() => physics.events.at(0), /index .*got 0/],
    [() => crate.setPosition(0, 0, NaN), /setPosition: z .*got NaN/],
    [() => crate.setPosition([1, 2]), /setPosition: the vector must be 3 numbers.*got \[1, 2\]/],
    [() => crate.setRotation(0, 0, NaN, 1), /rotation .*NaN/],
    [() => crate.setVelocity(NaN, 0, 0), /setVelocity: x .*got NaN/],
    [() => crate.setAngularVelocity(0, 1e9, 0), /setAngularVelocity: y .*got 1000000000/],
    [() => crate.applyForce(0, NaN, 0), /applyForce: y .*got NaN/],
    [() => crate.applyForce(1, 0, 0, [NaN, 0, 0]), /applyForce: point .*NaN/],
    [() => crate.applyImpulse(1, 0, 0, [NaN, 0, 0]), /applyImpulse: point .*NaN/],
    [() => crate.applyTorque(0, 0), /applyTorque: z .*got undefined/],
    [() => crate.moveTo(1, 0, 0), /must be kinematic, got "dynamic"/],
    [() => crate.interpolate(NaN, Array(16)), /alpha .*got NaN/],
    [() => crate.interpolate(0.5), /outMatrix .*got undefined/],
    [() => Object.assign(crate, { gravityScale: NaN }), /gravityScale .*got NaN/],
    [() => lift.moveTo(1, 0, 0, [0, 0, 0, 0]), /moveTo: rotation/],
    [() => floor.setVelocity(1, 0, 0), /got "static"/],
    [joint({ type: 'spring' }), /type .*got "spring"/],
    [joint({ a: floor }), /a or b must be a dynamic body/],
    [joint({ b: crate }), /b must be another body/],
    [joint({ axis: [0, 0, 0] }), /axis .*got \[0, 0, 0\]/],
    [joint({ anchor: undefined }), /anchor .*got undefined/],
    [joint({ limits: [1, -1] }), /limits .*got \[1, -1\]/],
    [joint({ motor: { speed: 1 } }), /motor.maxForce .*got undefined/],
    [joint({ swingLimit: 1 }), /got "swingLimit"/],
    [() => physics.addJoint({ type: 'distance', a: crate, anchorB: crate.getPosition() }), /length .*got 0/],
    [() => hinge.setLimits([NaN, 1]), /limits .*got \[NaN, 1\]/],
    [() => hinge.setMotor({ speed: NaN, maxForce: 1 }), /motor.speed .*got NaN/],
    [() => weld.setMotor(null), /got "fixed"/],
  ].map(([call, message]) => [message, call]),
)('%s is thrown at the call, and the world is unchanged', (message, call) => {
  const before = hashState(physics);
  expect(call).toThrow(message);
  expect(hashState(physics)).toBe(before);
});
