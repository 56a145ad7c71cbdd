import { DYNAMIC, NONE } from '../../storage/body-layout.js';
import { CHUNK_CONTACTS, CONTACT_STRIDE } from '../../storage/contact-layout.js';
import { withRoom } from '../../storage/growth.js';
import { IntList } from '../../storage/int-list.js';
import { JointSolver } from '../joints/joint-solver.js';
import { advanceKinematic } from '../kinematic.js';
import type { WorldCore } from '../world-core.js';
import { readDynamicRow, writeDynamicRow, writeKinematicRow } from './body-rows.js';
import { Chunks } from './chunks.js';
import { Groups } from './groups.js';
import type { Islands } from './islands.js';
import { loadKernel } from './kernel.js';
import { Schedule } from './schedule.js';
import { Softness } from './softness.js';
import {
  BATCH_STRIDE,
  BATCHES_ADDRESS,
  BIAS_RATE,
  BODIES_ADDRESS,
  BODIES_END,
  CONTACTS_START,
  MASS_SCALE,
  ROW_CROWDING,
  ROW_ROTATION,
  ROW_STRIDE,
  SCHEDULE_ADDRESS,
  SCHEDULE_STRIDE,
  SUBSTEP,
  SUBSTEP_INVERSE,
  SUBSTEP_RATE,
} from './solver-layout.js';

/** A contact is a stiff, damped spring: its frequency in cycles for each substep, and its damping ratio.
 * Much above 0.2, tall stacks shiver; much below, they lean. */
const CONTACT_FREQUENCY = 0.175;
const CONTACT_DAMPING = 1.5;

/**
 * One pass takes only a light body's worth of momentum from a heavy one that lands on it. The impulse would build up
 * over many substeps and overshoot, as a spring does, so above the first tier an impact gets more passes.
 */
const MAX_SETTLE_PASSES = 32;
/** The most passes times bodies in a substep, so that a large pile never pays for them. */
const SETTLE_BUDGET = 256;

/**
 * Moves the awake bodies through one step. Each substep integrates velocities, applies the last impulses,
 * solves softly toward no overlap, integrates positions, and solves again without that push, so that
 * the push adds no energy.
 */
export class Solver {
  private readonly kernel = loadKernel();
  private readonly groups = new Groups();
  private readonly schedule = new Schedule();
  private readonly joints = new JointSolver();
  private readonly softness = new Softness(CONTACT_FREQUENCY, CONTACT_DAMPING);
  /** Each slot's row, in bytes from the first. Outside a solve, all are 0: the row of bodies at rest. */
  private rowOffsets = new Int32Array(0);
  /** The slots of the rows after the first, in the group being solved. */
  private readonly rows = new IntList();
  private readonly cacheChunks = new Chunks(0);

  run(core: WorldCore, islands: Islands): void {
    const { bodies, contacts } = core;
    const { kernel, groups, cacheChunks } = this;
    groups.build(core, islands);
    if (groups.tiers.count > 0) {
      const chunkCount = Math.ceil(contacts.count / CHUNK_CONTACTS);
      this.schedule.colour(core);
      this.layOut(core, chunkCount);
      for (let i = 0; i < chunkCount; i++)
        kernel.chunks.at(kernel.words, i).set(cacheChunks.at(contacts.words, i));
      for (let group = 0; group < groups.tiers.count; group++) this.solveGroup(core, islands, group);
      for (let i = 0; i < chunkCount; i++)
        cacheChunks.at(contacts.words, i).set(kernel.chunks.at(kernel.words, i));
    }
    for (let i = 0; i < bodies.awake.count; i++) {
      const slot = bodies.awake.words[i];
      if (bodies.type(slot) !== DYNAMIC) advanceKinematic(core, slot);
      bodies.motion.touch(slot);
      core.broadPhase.invalidate(slot);
    }
  }

  private layOut({ bodies }: WorldCore, chunkCount: number): void {
    const { kernel } = this;
    const { batchLimit } = this.schedule;
    const rowsStart = CONTACTS_START + chunkCount * CHUNK_CONTACTS * CONTACT_STRIDE;
    const scheduleStart = rowsStart + (bodies.awake.count + 1) * ROW_STRIDE;
    const batchesStart = scheduleStart + batchLimit * SCHEDULE_STRIDE;
    kernel.reserve(batchesStart + batchLimit * BATCH_STRIDE);
    kernel.words[BODIES_ADDRESS] = 4 * rowsStart;
    kernel.words[SCHEDULE_ADDRESS] = 4 * scheduleStart;
    kernel.words[BATCHES_ADDRESS] = 4 * batchesStart;
    this.rowOffsets = withRoom(this.rowOffsets, bodies.slotCount);
  }

  private solveGroup(core: WorldCore, islands: Islands, group: number): void {
    const { groups, joints, softness, rows, rowOffsets } = this;
    const tier = groups.tiers.values[group];
    const { words, floats, stages } = this.kernel;
    const substeps = Math.max(1, Math.ceil(core.dt * SUBSTEP_RATE - 0.01)) << tier;
    floats[SUBSTEP] = core.dt / substeps;
    floats[SUBSTEP_INVERSE] = substeps / core.dt;
    softness.tune(floats, tier);
    floats[BIAS_RATE] = softness.biasRate;
    floats[MASS_SCALE] = softness.massScale;

    this.writeRows(core, islands, group);
    this.schedule.write(core, words, rowOffsets, groups, group);
    stages.prepare();
    joints.prepare(core, this.kernel, rows, rowOffsets, tier);
    const settlePasses = tier && Math.min(MAX_SETTLE_PASSES, (SETTLE_BUDGET / rows.count) | 0);
    for (let substep = 0; substep < substeps; substep++) {
      stages.integrateVelocities();
      if (substep === 0) stages.warmStart();
      joints.impulses.warmStart();
      joints.impulses.solve(true);
      stages.solve();
      stages.integratePositions();
      joints.follow();
      let isJolted = stages.relax();
      for (let pass = 0; isJolted && pass < settlePasses; pass++) isJolted = stages.settle();
      joints.impulses.solve(false);
    }
    stages.finish();

    for (let i = 0; i < rows.count; i++) {
      const slot = rows.values[i];
      const at = (words[BODIES_ADDRESS] + rowOffsets[slot]) >> 2;
      if (core.bodies.type(slot) === DYNAMIC) readDynamicRow(core, slot, floats, at, islands.isHeld(slot));
      rowOffsets[slot] = 0;
    }
    joints.finish(core);
  }

  private writeRows(core: WorldCore, islands: Islands, group: number): void {
    const { groups, rows, rowOffsets } = this;
    const { kinematic, nextBody } = groups;
    const { words, floats } = this.kernel;
    rows.count = 0;
    for (let i = 0; i < kinematic.count; i++) rows.push(kinematic.values[i]);
    for (let slot = groups.firstBody.values[group]; slot !== NONE; slot = nextBody[slot]) rows.push(slot);

    const start = words[BODIES_ADDRESS] >> 2;
    const end = start + (rows.count + 1) * ROW_STRIDE;
    words[BODIES_END] = 4 * end;
    floats.fill(0, start, end);
    floats[start + ROW_ROTATION + 3] = 1;
    for (let i = 0; i < rows.count; i++) {
      const slot = rows.values[i];
      const at = start + (i + 1) * ROW_STRIDE;
      rowOffsets[slot] = 4 * (at - start);
      if (i < kinematic.count) {
        writeKinematicRow(core, slot, floats, at);
      } else {
        writeDynamicRow(core, slot, floats, at);
        floats[at + ROW_CROWDING] = islands.tiers.crowding[slot];
      }
    }
  }
}
