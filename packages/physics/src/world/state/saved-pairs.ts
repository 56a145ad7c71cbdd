import type { CharacterLink } from '../../dynamics/body-table.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { checkBoolean, checkRange, readNumbers } from '../../storage/checks.js';
import type { PairGraph } from '../../storage/pair-graph.js';
import { asList, asNumbers, asRecord, asWhole, insist, LOADING, MAX_SAVED } from '../../storage/untrusted.js';
import { Body } from '../bodies/body.js';
import { JOINT_TYPES } from '../joints/add-joint.js';
import { Joint } from '../joints/joint.js';
import type { JointType } from '../joints/joint-options.js';

// What a save holds about two bodies at a time, by their ids: that they touch, that they pass through each other, events.

const EVENT_TYPES = ['begin', 'end', 'impulse', 'break'] as const;

export function writePairs({ bodies }: WorldCore, graph: PairGraph): Float64Array {
  const ids: number[] = [];
  for (let slot = 0; slot < graph.heads.rowCount; slot++) {
    for (let half = graph.first(slot); half >= 0; half = graph.next(half)) {
      if (!(half & 1)) ids.push(bodies.handles[slot].id, bodies.handles[graph.other(half)].id);
    }
  }
  return Float64Array.from(ids);
}

export function readPairs(graph: PairGraph, data: unknown, handles: ReadonlyMap<number, Body>): void {
  const ids = asNumbers('pairs', data);
  for (let at = 0; at < ids.length; at += 2) {
    const [a, b] = [handles.get(ids[at]), handles.get(ids[at + 1])];
    insist(a !== undefined && b !== undefined && a !== b, 'a pair is not of two bodies');
    graph.add(a.slot, b.slot);
  }
}

export function writeEvents({ events }: WorldCore): unknown {
  return events.save().map(({ joint, ...event }) => ({
    ...event,
    a: event.a.id,
    b: event.b.id,
    ...(joint && { joint: joint.id, jointType: (joint as Joint).type }),
  }));
}

/** Adds to `handles` the bodies, and to `joints` the joints, that are gone but for these events. */
export function readEvents(
  core: WorldCore,
  data: unknown,
  handles: Map<number, Body>,
  characters: ReadonlyMap<number, CharacterLink>,
  joints: Map<number, Joint>,
  formerJoints: ReadonlyMap<number, Joint>,
): void {
  const handleOf = (value: unknown): Body => {
    const id = asWhole("an event's body", value, 0, core.bodies.idCount - 1);
    const body = handles.get(id) ?? new Body(core, 0, id, characters.get(id) ?? null);
    handles.set(id, body);
    return body;
  };
  const brokenJoint = (value: unknown, type: unknown, a: Body, b: Body | null): Joint => {
    const id = asWhole("an event's joint", value, 0, core.joints.idCount - 1);
    insist(JOINT_TYPES.includes(type as string) && !joints.has(id), `joint ${id} cannot have broken`);
    const last = formerJoints.get(id);
    const joint =
      last && last.type === type && last.a === a && last.b === b
        ? last
        : new Joint(core, 0, id, type as JointType, a, b);
    joints.set(id, joint);
    return joint;
  };
  const readVector = (value: unknown): [number, number, number] => {
    const [x, y, z] = readNumbers(LOADING, 'an event', value as number[], 3, MAX_SAVED, new Float64Array(3));
    return [x, y, z];
  };
  core.events.restore(
    asList('events', data).map((event) => {
      const { type, sensor, a, b, impulse, point, normal, joint, jointType } = asRecord('an event', event);
      const known = EVENT_TYPES.find((name) => name === type);
      insist(known !== undefined, 'an event has no known type');
      return {
        type: known,
        sensor: checkBoolean(LOADING, 'sensor', sensor),
        a: handleOf(a),
        b: handleOf(b),
        impulse: checkRange(LOADING, 'impulse', impulse, -Infinity, Infinity),
        point: readVector(point),
        normal: readVector(normal),
        joint:
          known === 'break' ? brokenJoint(joint, jointType, handleOf(a), a === b ? null : handleOf(b)) : null,
      };
    }),
  );
}
