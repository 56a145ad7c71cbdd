export type { BakedNavMesh, BakedTile } from './mesh/baked.js';
export { NavMesh, type Path, type PathOptions } from './nav-mesh.js';
export type { Place } from './place.js';
export {
  type Agent,
  type AgentOptions,
  type AgentStatus,
  createAgent,
  type Route,
} from './steering/agent.js';
export { steer } from './steering/steer.js';
