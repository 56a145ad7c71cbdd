import type { WorldCore } from '../../dynamics/world-core.js';
import { CONTACT_STRIDE } from '../../storage/contact-layout.js';
import { Digest } from '../../storage/digest.js';
import type { Body } from '../bodies/body.js';
import { SETTING_NAMES, SETTINGS } from '../bodies/settings.js';
import type { Joint } from '../joints/joint.js';
import { writePairs } from './saved-pairs.js';

/** A world as plain data, keyed by id, so that a diff names paths such as `bodies[3].velocity[1]`. */
export function describeWorld(world: { core: WorldCore; bodies(): Body[]; joints(): Joint[] }): unknown {
  const { contacts, gravity, events, exemptions } = world.core;
  const ignoring = [...writePairs(world.core, exemptions)];
  const joints = world.joints().map((joint) => {
    const { id, type, a, b, position } = joint;
    return [id, { type, a: a.id, b: b?.id ?? null, position }];
  });
  return {
    gravity: [...gravity.subarray(0, 3)],
    bodies: Object.fromEntries(world.bodies().map((body) => [body.id, describeBody(body)])),
    joints: Object.fromEntries(joints),
    ...(ignoring.length > 0 && { ignoring }),
    contacts: {
      count: contacts.count,
      digest: new Digest().array(contacts.words.subarray(0, contacts.count * CONTACT_STRIDE)).value,
    },
    events: events
      .save()
      .map((event) => ({ ...event, a: event.a.id, b: event.b.id, joint: event.joint?.id ?? null })),
  };
}

/** Settings at their defaults are left out, which keeps a large level readable. */
function describeBody(body: Body): unknown {
  const { type, shape } = body;
  const described: Record<string, unknown> = {
    type,
    shape: shape.kind,
    position: body.getPosition(),
    rotation: body.getRotation(),
  };
  if (type !== 'static') {
    described.velocity = body.getVelocity();
    described.angularVelocity = body.getAngularVelocity();
    described.sleeping = body.sleeping;
  }
  if (type === 'dynamic') described.mass = body.mass;
  if (body.getSurfaceVelocity().some(Boolean)) described.surfaceVelocity = body.getSurfaceVelocity();
  if (body.sensor) described.sensor = true;
  if (body.contactEvents) described.contactEvents = true;
  for (const name of SETTING_NAMES) {
    const fallback = name === 'mask' ? SETTINGS.mask[1] >>> 0 : SETTINGS[name][1];
    if (body[name] !== fallback) described[name] = body[name];
  }
  return described;
}
