import type { EventList, EventOf } from '../../dynamics/event-list.js';
import type { Body } from '../bodies/body.js';
import type { Joint } from '../joints/joint.js';

/** Something that happened between two bodies. The next step reuses the object: copy what you keep. */
export interface PhysicsEvent extends EventOf<Body, Joint> {}

/** The events of the last step, in order of the ids of `a` and then `b`. They rewind with the world. */
export interface PhysicsEvents extends EventList<Body, Joint> {}
