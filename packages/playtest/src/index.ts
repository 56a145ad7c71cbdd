export { Bot } from './bot.js';
export { type CheckOptions, type CheckResult, check } from './check/check.js';
export type { HiddenState } from './check/hidden-state.js';
export type { Divergence, SaveTrial } from './check/repeatability.js';
export type { TrappedCall } from './check/traps.js';
export { type DiffOptions, type DiffResult, diff } from './diff.js';
export { type ExploreOptions, explore } from './explore/explore.js';
export type { ExploreFailure, ExploreProgress, ExploreResult, Reached } from './explore/explore-result.js';
export type { Failure, Fault, FaultKind } from './fault.js';
export type { LoadOptions } from './loading/bundle.js';
export { loadPlaytest } from './loading/load-playtest.js';
export type { RecordingSource } from './loading/open-recording.js';
export { MisuseError } from './misuse-error.js';
export {
  type NetsimDesync,
  type NetsimEvidence,
  type NetsimOptions,
  type NetsimPeer,
  type NetsimResult,
  netsim,
} from './netsim/netsim.js';
export type { Conditions, InputSpace, Playtest, PlaytestSource } from './playtest.js';
export { type ReplayOptions, type ReplayResult, replay } from './replay.js';
export { type Viewer, type ViewOptions, view } from './view/view.js';
