import type { Vec3 } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';
import { checkRange } from '../check.js';
import { type Place, readPlace } from '../place.js';

/** Options of {@link createAgent}. */
export interface AgentOptions {
  /** Where to go. Default: nowhere. */
  readonly goal?: Place | null;
  /** In m/s. Default 3. At 0 it never moves, and others go round it, as they should round a player. */
  readonly speed?: number;
  /** The room that other agents leave it. Default: the walker's own `radius`, or 0.35. */
  readonly radius?: number;
  /** How near to its goal is near enough, along a clear line. Default 0.1. */
  readonly stopDistance?: number;
}

/**
 * What an agent is doing. It is `'blocked'` when it has come as near as it can to a goal that is out of
 * reach, and `'lost'` when it is itself far from the mesh.
 */
export type AgentStatus = 'idle' | 'moving' | 'arrived' | 'blocked' | 'lost';

/** Someone who finds their way. It is plain data, so it rewinds and saves with the world that holds it. */
export interface Agent {
  /** Who walks. `steer` moves an array itself; anything else it only reads. */
  readonly walker: Place;
  /** Where to go, or `null`. It is read every tick, so a character can be chased. */
  goal: Place | null;
  /** In m/s. */
  speed: number;
  /** The room that other agents leave it. */
  radius: number;
  /** How near to its goal is near enough. */
  stopDistance: number;
  /** Set by `steer`. */
  status: AgentStatus;
  /** Set by `steer`: the velocity that it wants, in the form that `CharacterController.move` takes. */
  readonly move: { moveX: number; moveZ: number };
  /** What `steer` remembers. */
  readonly route: Route;
}

/** An agent's way so far. Only `steer` should write it. */
export interface Route {
  /** The polygons from its own to its goal's. Empty until it has been placed. */
  polygons: number[];
  /** The point of the mesh that it stands on. */
  readonly standing: Vec3;
  /** Where its polygons end. */
  readonly end: Vec3;
  /** The point that it heads for. */
  readonly corner: Vec3;
  /** Where its goal was when it last looked. */
  readonly goalSeen: Vec3;
  /** The polygon of that goal, or −1. */
  goalPolygon: number;
  /** Whether `corner` is the end. */
  isLastLeg: boolean;
  /** Whether its polygons lead to the goal: `'none'` before a search, `'stale'` if a new one may do better. */
  plan: 'none' | 'stale' | 'fresh';
  /** Seconds since its last search. */
  sincePlan: number;
  /** Seconds since it last looked at its goal and for its corner. */
  sinceLook: number;
  /** The mesh that its polygons belong to. */
  meshKey: number;
  /** The areas that were closed at its last search. */
  closedKey: number;
  /** Seconds, on balance, in which it has made little headway. After enough, it takes the right of way. */
  stuck: number;
  /** The side by which it is going round others who stand in its way: 1 right, −1 left, or 0. */
  detour: number;
  /** The right of way that it has from one whom it gave way to in the last tick, or 0. */
  yieldRank: number;
  /** The velocity that it tried for in the last tick, which others give way to. */
  pressX: number;
  /** The same along z. */
  pressZ: number;
  /** Where the walker was a tick ago, which gives its true velocity. */
  lastX: number;
  /** The same along z. */
  lastZ: number;
}

const OPTION_NAMES = ['goal', 'speed', 'radius', 'stopDistance'];

/**
 * An agent for a character, or for a bare `[x, y, z]`. Keep it in the world, and pass it to `steer`.
 *
 * @example
 * enemy.agent = createAgent(enemy.character, { goal: player, speed: 4, stopDistance: 1.5 });
 */
export function createAgent(walker: Place, options: AgentOptions = {}): Agent {
  refuseNearMisses('createAgent', options, OPTION_NAMES);
  const [lastX, , lastZ] = readPlace('createAgent', 'walker', walker, [0, 0, 0]);
  const { goal = null, speed = 3, stopDistance = 0.1 } = options;
  const { radius = (walker as { radius?: number }).radius ?? 0.35 } = options;
  if (goal) readPlace('createAgent', 'goal', goal, [0, 0, 0]);
  const agent: Agent = {
    walker,
    goal,
    speed,
    radius,
    stopDistance,
    status: 'idle',
    move: { moveX: 0, moveZ: 0 },
    route: {
      polygons: [],
      standing: [0, 0, 0],
      end: [0, 0, 0],
      corner: [0, 0, 0],
      goalSeen: [0, 0, 0],
      goalPolygon: -1,
      isLastLeg: true,
      plan: 'none',
      sincePlan: 0,
      sinceLook: 0,
      meshKey: 0,
      closedKey: 0,
      stuck: 0,
      detour: 0,
      yieldRank: 0,
      pressX: 0,
      pressZ: 0,
      lastX,
      lastZ,
    },
  };
  checkAgent('createAgent', agent);
  return agent;
}

export function checkAgent(caller: string, agent: Agent): void {
  if (!agent?.route) throw new TypeError(`${caller}: an agent must come from createAgent, got ${agent}`);
  checkRange(caller, 'speed', agent.speed, 0, 1000);
  checkRange(caller, 'radius', agent.radius, 0, 1000);
  checkRange(caller, 'stopDistance', agent.stopDistance, 0, 1e6);
}
