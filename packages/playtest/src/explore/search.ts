import { mulberry32, type Random } from '@drift/sim';
import { type Fault, identityOf } from '../fault.js';
import { InputWatch } from '../input-watch.js';
import type { Subject } from '../playtest.js';
import { Archive } from './archive.js';
import type { RunReport } from './scout.js';
import { extend, type Leg, type Trail, ticksAlong } from './trail.js';
import { TurningPoints } from './turning-points.js';

/** Runs to play from the end of a trail. */
export interface Plan {
  readonly from: Trail;
  readonly runs: readonly Leg[];
}

/** The quickest known way to a fault or a goal. */
export interface Sighting {
  trail: Trail;
  readonly cell: string | undefined;
  readonly afterSteps: number;
}

/** Returning to a cell can cost a replay, which several runs then share. */
const RUNS_PER_PLAN = 4;
const RUN_SECONDS = 2;
/** What can be done from a turning point is close at hand, so it gets more runs and shorter ones. */
const RUNS_FROM_TURNING_POINT = 8;
/** Cells keep their quickest trails, so only a long walk now and then sees what time alone brings. */
const PLANS_PER_WALK = 32;
/** Past this, new faults are ignored. */
const MOST_FAULTS = 20;

/**
 * Decides where to go next and remembers what was seen, in the manner of Go-Explore. It runs no game and
 * reads no clock: the same reports in the same order give the same plans.
 */
export class Search {
  readonly archive = new Archive();
  readonly faults = new Map<string, Sighting & { fault: Fault }>();
  readonly met = new Map<string, Sighting>();
  /** How cells grew with steps. */
  readonly history: [steps: number, cells: number][] = [];
  readonly inputs: InputWatch;
  steps = 0;
  /** The ticks of the longest play from the start. */
  longestPlay = 0;
  plans = 0;
  plannedSteps = 0;
  readonly #turningPoints = new TurningPoints();
  readonly #random: Random;
  readonly #runSteps: number;
  #lastSeed: number;

  constructor(seed: number, subject: Subject) {
    this.inputs = new InputWatch(subject);
    this.#random = mulberry32(seed);
    this.#runSteps = Math.max(8, Math.round(RUN_SECONDS * subject.tickRate));
    this.#lastSeed = this.#random.int(0, 0xffffffff);
  }

  /**
   * @param stepsLeft The most to plan.
   * @param ahead How many plans are under way at once. A walk as long as all of them holds no thread up.
   */
  plan(stepsLeft: number, ahead: number): Plan {
    const random = this.#random;
    const isWalk = ++this.plans % PLANS_PER_WALK === 0;
    const turningPoint = isWalk ? undefined : this.#turningPoints.pick(random);
    const planSteps = this.#runSteps * RUNS_PER_PLAN;
    const count = turningPoint ? RUNS_FROM_TURNING_POINT : RUNS_PER_PLAN;
    const lengths = isWalk
      ? [Math.ceil(planSteps * ahead * random() * random())]
      : Array<number>(count).fill(Math.ceil(planSteps / count));
    const end = this.plannedSteps + stepsLeft;
    const runs = lengths.map((length) => {
      const steps = Math.min(length, end - this.plannedSteps);
      this.plannedSteps += steps;
      // Never the same twice, since a leg is known by its seed.
      return { seed: ++this.#lastSeed, steps };
    });
    const from = turningPoint ?? this.archive.pick(random).trail;
    return { from, runs: runs.filter(({ steps }) => steps > 0) };
  }

  absorb(from: Trail, reports: readonly RunReport[]): void {
    for (const { seed, steps, cells, met, end, fault, read } of reports) {
      if (read) this.inputs.add(read);
      this.longestPlay = Math.max(this.longestPlay, ticksAlong(from) + steps);
      const trailTo = (step: number): Trail => (step > 0 ? extend(from, seed, step) : from);
      let previous: string | undefined;
      for (const [name, step] of cells) {
        const trail = trailTo(step);
        this.archive.visit(name, trail, previous);
        if (previous !== undefined) this.#turningPoints.note(previous, name, trail);
        previous = name;
      }
      for (const [name, step] of met) {
        const cell = [...cells].findLast(([, entered]) => entered <= step)?.[0];
        keepQuickest(this.met, name, { trail: trailTo(step), cell, afterSteps: this.steps + step });
      }
      this.steps += steps;
      if (
        fault &&
        (this.faults.size < MOST_FAULTS || fault.kind === 'hang' || this.faults.has(identityOf(fault)))
      ) {
        keepQuickest(this.faults, identityOf(fault), {
          trail: trailTo(steps),
          cell: end,
          afterSteps: this.steps,
          fault,
        });
      }
    }
    const [lastSteps = 0] = this.history.at(-1) ?? [];
    if (this.steps >= lastSteps * 1.02) this.history.push([this.steps, this.archive.cells.length]);
  }
}

function keepQuickest<S extends Sighting>(sightings: Map<string, S>, key: string, sighting: S): void {
  const known = sightings.get(key);
  if (!known) sightings.set(key, sighting);
  else if (ticksAlong(sighting.trail) < ticksAlong(known.trail))
    sightings.set(key, { ...sighting, afterSteps: known.afterSteps });
}
