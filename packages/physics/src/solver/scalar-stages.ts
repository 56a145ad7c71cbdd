import * as C from '../contacts/contact-layout.js';
import * as S from './solver-layout.js';

// A constraint: its normal and tangents, then one Jacobian row for each point, each tangent and the twist.
const AXES = 0;
const POINT_COUNT = 9;
const TANGENT_MASS = 10;
const TOTAL = 13;
const ROWS = 14;
const ARM_A = 0;
const ARM_B = 3;
const TURN_A = 6;
const TURN_B = 9;
const MASS = 12;
const IMPULSE = 13;
const LENGTH = 14;
const TANGENTS = ROWS + 4 * LENGTH;
const TWIST = TANGENTS + 2 * LENGTH;
const LEVERS = TWIST + LENGTH;
const TARGETS = LEVERS + 4;
const STRIDE = S.BATCH_STRIDE / S.LANES;

/** The stages of a substep, one contact at a time. */
export function scalarStages(w: Int32Array, f: Float32Array) {
  const arm = new Float64Array(3);
  const lane = (i: number, field: number): number =>
    w[(w[S.SCHEDULE_ADDRESS] >> 2) + (i >> 2) * S.SCHEDULE_STRIDE + (i & 3) + field] >> 2;

  function buildRow(row: number, axis: number, record: number, a: number, b: number, isTwist: boolean): void {
    let k = 0;
    for (let side = 0; side < 2; side++) {
      const body = side === 0 ? a : b;
      const x = arm[0] - side * f[record + C.CENTRE_OFFSET];
      const y = arm[1] - side * f[record + C.CENTRE_OFFSET + 1];
      const z = arm[2] - side * f[record + C.CENTRE_OFFSET + 2];
      const at = row + 3 * side;
      f[at] = isTwist ? f[axis] : y * f[axis + 2] - z * f[axis + 1];
      f[at + 1] = isTwist ? f[axis + 1] : z * f[axis] - x * f[axis + 2];
      f[at + 2] = isTwist ? f[axis + 2] : x * f[axis + 1] - y * f[axis];
      for (let i = 0; i < 3; i++) {
        const m = body + S.ROW_INVERSE_INERTIA + 4 * i;
        f[at + TURN_A + i] = f[m] * f[at] + f[m + 1] * f[at + 1] + f[m + 2] * f[at + 2];
        k += f[at + TURN_A + i] * f[at + i];
        if (!isTwist) k += f[body + S.ROW_INVERSE_MASS + i] * f[axis + i] * f[axis + i];
      }
    }
    f[row + MASS] = k > 1e-20 ? 1 / k : 0;
  }

  function rate(row: number, axis: number, a: number, b: number): number {
    return (
      f[axis] * (f[b] - f[a]) +
      f[axis + 1] * (f[b + 1] - f[a + 1]) +
      f[axis + 2] * (f[b + 2] - f[a + 2]) +
      f[row + ARM_B] * f[b + 4] +
      f[row + ARM_B + 1] * f[b + 5] +
      f[row + ARM_B + 2] * f[b + 6] -
      f[row + ARM_A] * f[a + 4] -
      f[row + ARM_A + 1] * f[a + 5] -
      f[row + ARM_A + 2] * f[a + 6]
    );
  }

  // 0: warm start. 1: solve. 2: relax. 3: bounce.
  function pass(mode: number): void {
    const inverseH = 1 / f[S.SUBSTEP];
    for (let i = 0, count = w[S.BATCH_COUNT] * S.LANES; i < count; i++) {
      const c = (w[S.BATCHES_ADDRESS] >> 2) + i * STRIDE;
      const points = w[c + POINT_COUNT];
      if (points === 0) continue;
      const record = lane(i, S.LANE_CONTACT);
      const a = lane(i, S.LANE_BODY_A);
      const b = lane(i, S.LANE_BODY_B);
      let vax = f[a],
        vay = f[a + 1],
        vaz = f[a + 2],
        wax = f[a + 4],
        way = f[a + 5],
        waz = f[a + 6];
      let vbx = f[b],
        vby = f[b + 1],
        vbz = f[b + 2],
        wbx = f[b + 4],
        wby = f[b + 5],
        wbz = f[b + 6];
      const nx = f[c],
        ny = f[c + 1],
        nz = f[c + 2];
      const ma = a + S.ROW_INVERSE_MASS;
      const mb = b + S.ROW_INVERSE_MASS;
      let load = 0;
      let twistLoad = 0;
      for (let p = 0; p < points; p++) {
        const r = c + ROWS + p * LENGTH;
        let impulse = f[r + IMPULSE];
        if (mode > 0) {
          const speed =
            nx * (vbx - vax) +
            ny * (vby - vay) +
            nz * (vbz - vaz) +
            f[r + 3] * wbx +
            f[r + 4] * wby +
            f[r + 5] * wbz -
            f[r] * wax -
            f[r + 1] * way -
            f[r + 2] * waz;
          const gap =
            f[record + C.POINTS + 4 * p + C.SEPARATION] +
            (mode === 3 ? 0 : rate(r, c, a + S.ROW_SHIFT, b + S.ROW_SHIFT));
          const isSoft = mode === 1 && gap <= 0;
          let bias =
            gap > 0 ? gap * inverseH : isSoft ? Math.max(gap * f[S.BIAS_RATE], -S.MAX_PUSH_SPEED) : 0;
          if (mode === 3 && f[c + TARGETS + p] > 0) bias = -f[c + TARGETS + p];
          const total = Math.max(
            0,
            impulse -
              f[r + MASS] * (isSoft ? f[S.MASS_SCALE] : 1) * (speed + bias) -
              (isSoft ? f[S.IMPULSE_SCALE] * impulse : 0),
          );
          impulse = total - impulse;
          f[r + IMPULSE] = total;
          load += total;
          twistLoad += total * f[c + LEVERS + p];
        }
        f[c + TOTAL] += impulse;
        vax -= impulse * nx * f[ma];
        vay -= impulse * ny * f[ma + 1];
        vaz -= impulse * nz * f[ma + 2];
        vbx += impulse * nx * f[mb];
        vby += impulse * ny * f[mb + 1];
        vbz += impulse * nz * f[mb + 2];
        wax -= impulse * f[r + TURN_A];
        way -= impulse * f[r + TURN_A + 1];
        waz -= impulse * f[r + TURN_A + 2];
        wbx += impulse * f[r + TURN_B];
        wby += impulse * f[r + TURN_B + 1];
        wbz += impulse * f[r + TURN_B + 2];
      }
      if (mode < 3) {
        const friction = f[record + C.COMBINED_FRICTION];
        const t = c + TWIST;
        const r = c + TANGENTS;
        const s = r + LENGTH;
        let twist = f[t + IMPULSE];
        let first = f[r + IMPULSE];
        let second = f[s + IMPULSE];
        if (mode > 0) {
          const limit = friction * twistLoad;
          const total = Math.max(
            -limit,
            Math.min(limit, twist - f[t + MASS] * (nx * (wbx - wax) + ny * (wby - way) + nz * (wbz - waz))),
          );
          twist = total - twist;
          f[t + IMPULSE] = total;
        }
        wax -= twist * f[t + TURN_A];
        way -= twist * f[t + TURN_A + 1];
        waz -= twist * f[t + TURN_A + 2];
        wbx += twist * f[t + TURN_B];
        wby += twist * f[t + TURN_B + 1];
        wbz += twist * f[t + TURN_B + 2];
        if (mode > 0) {
          const u =
            f[c + 3] * (vbx - vax) +
            f[c + 4] * (vby - vay) +
            f[c + 5] * (vbz - vaz) +
            f[r + 3] * wbx +
            f[r + 4] * wby +
            f[r + 5] * wbz -
            f[r] * wax -
            f[r + 1] * way -
            f[r + 2] * waz;
          const v =
            f[c + 6] * (vbx - vax) +
            f[c + 7] * (vby - vay) +
            f[c + 8] * (vbz - vaz) +
            f[s + 3] * wbx +
            f[s + 4] * wby +
            f[s + 5] * wbz -
            f[s] * wax -
            f[s + 1] * way -
            f[s + 2] * waz;
          let x = first - f[c + TANGENT_MASS] * u;
          let y = second - f[c + TANGENT_MASS] * v;
          const length = Math.sqrt(x * x + y * y);
          if (length > friction * load) {
            x *= (friction * load) / length;
            y *= (friction * load) / length;
          }
          first = x - first;
          second = y - second;
          f[r + IMPULSE] = x;
          f[s + IMPULSE] = y;
        }
        const px = first * f[c + 3] + second * f[c + 6];
        const py = first * f[c + 4] + second * f[c + 7];
        const pz = first * f[c + 5] + second * f[c + 8];
        vax -= px * f[ma];
        vay -= py * f[ma + 1];
        vaz -= pz * f[ma + 2];
        vbx += px * f[mb];
        vby += py * f[mb + 1];
        vbz += pz * f[mb + 2];
        wax -= first * f[r + 6] + second * f[s + 6];
        way -= first * f[r + 7] + second * f[s + 7];
        waz -= first * f[r + 8] + second * f[s + 8];
        wbx += first * f[r + 9] + second * f[s + 9];
        wby += first * f[r + 10] + second * f[s + 10];
        wbz += first * f[r + 11] + second * f[s + 11];
      }
      f[a] = vax;
      f[a + 1] = vay;
      f[a + 2] = vaz;
      f[a + 4] = wax;
      f[a + 5] = way;
      f[a + 6] = waz;
      f[b] = vbx;
      f[b + 1] = vby;
      f[b + 2] = vbz;
      f[b + 4] = wbx;
      f[b + 5] = wby;
      f[b + 6] = wbz;
    }
  }

  return {
    prepare(): void {
      const h = f[S.SUBSTEP];
      for (let i = 0, count = w[S.BATCH_COUNT] * S.LANES; i < count; i++) {
        const c = (w[S.BATCHES_ADDRESS] >> 2) + i * STRIDE;
        const record = lane(i, S.LANE_CONTACT);
        const points = w[record + C.POINTS_AND_COLOUR] & C.POINT_COUNT_MASK;
        w[c + POINT_COUNT] = points;
        if (points === 0) continue;
        const a = lane(i, S.LANE_BODY_A);
        const b = lane(i, S.LANE_BODY_B);
        const nx = f[record + C.NORMAL],
          ny = f[record + C.NORMAL + 1],
          nz = f[record + C.NORMAL + 2];
        const sign = ny < 0 ? -1 : 1;
        const k = -1 / (sign + ny);
        f[c + AXES] = nx;
        f[c + 1] = ny;
        f[c + 2] = nz;
        f[c + 3] = 1 + sign * nx * nx * k;
        f[c + 4] = -sign * nx;
        f[c + 5] = sign * nx * nz * k;
        f[c + 6] = nx * nz * k;
        f[c + 7] = -nz;
        f[c + 8] = sign + nz * nz * k;
        f[c + TOTAL] = 0;
        let x = 0,
          y = 0,
          z = 0,
          weights = 0;
        for (let p = 0; p < points; p++) {
          const at = record + C.POINTS + 4 * p;
          const r = c + ROWS + p * LENGTH;
          for (let j = 0; j < 3; j++) arm[j] = f[at + j];
          buildRow(r, c, record, a, b, false);
          f[r + IMPULSE] = f[record + C.NORMAL_FORCES + p] * h;
          f[c + TARGETS + p] = rate(r, c, a, b);
          const gap = Math.max(f[at + C.SEPARATION], 0) / 0.003;
          const weight = 1 / (1 + gap * gap);
          x += weight * arm[0];
          y += weight * arm[1];
          z += weight * arm[2];
          weights += weight;
        }
        arm[0] = x / weights;
        arm[1] = y / weights;
        arm[2] = z / weights;
        for (let p = 0; p < points; p++) {
          const at = record + C.POINTS + 4 * p;
          const dx = f[at] - arm[0],
            dy = f[at + 1] - arm[1],
            dz = f[at + 2] - arm[2];
          f[c + LEVERS + p] = Math.sqrt(dx * dx + dy * dy + dz * dz);
        }
        for (let t = 0; t < 2; t++) {
          const axis = c + 3 + 3 * t;
          const at = record + C.FRICTION_FORCE;
          buildRow(c + TANGENTS + t * LENGTH, axis, record, a, b, false);
          f[c + TANGENTS + t * LENGTH + IMPULSE] =
            h * (f[at] * f[axis] + f[at + 1] * f[axis + 1] + f[at + 2] * f[axis + 2]);
        }
        // One mass for both tangents, from the larger eigenvalue, so that sliding friction opposes the slide exactly.
        const r = c + TANGENTS;
        const first = f[r + MASS] > 0 ? 1 / f[r + MASS] : 0;
        const second = f[r + LENGTH + MASS] > 0 ? 1 / f[r + LENGTH + MASS] : 0;
        let coupling = 0;
        for (let j = 0; j < 6; j++) coupling += f[r + j] * f[r + LENGTH + TURN_A + j];
        const largest =
          (first + second) / 2 + Math.sqrt(((first - second) * (first - second)) / 4 + coupling * coupling);
        f[c + TANGENT_MASS] = largest > 0 ? 1 / largest : 0;
        buildRow(c + TWIST, c, record, a, b, true);
        f[c + TWIST + IMPULSE] = h * f[record + C.TWIST_TORQUE];
      }
    },
    integrateVelocities(): void {
      const h = f[S.SUBSTEP];
      for (let at = w[S.BODIES_ADDRESS] >> 2, end = w[S.BODIES_END] >> 2; at < end; at += S.ROW_STRIDE) {
        const linear = 1 / (1 + h * f[at + S.ROW_ACCELERATION + 3]);
        const angular = 1 / (1 + h * f[at + S.ROW_SPIN_ACCELERATION + 3]);
        for (let i = 0; i < 3; i++) {
          f[at + i] = (f[at + i] + h * f[at + S.ROW_ACCELERATION + i]) * linear;
          f[at + S.ROW_SPIN + i] =
            (f[at + S.ROW_SPIN + i] + h * f[at + S.ROW_SPIN_ACCELERATION + i]) * angular;
        }
      }
    },
    warmStart: (): void => pass(0),
    solve: (): void => pass(1),
    integratePositions(): void {
      const h = f[S.SUBSTEP];
      for (let at = w[S.BODIES_ADDRESS] >> 2, end = w[S.BODIES_END] >> 2; at < end; at += S.ROW_STRIDE) {
        for (let i = 0; i < 3; i++) {
          f[at + S.ROW_SHIFT + i] += h * f[at + i];
          f[at + S.ROW_TURN + i] += h * f[at + S.ROW_SPIN + i];
        }
        const x = (h / 2) * f[at + 4],
          y = (h / 2) * f[at + 5],
          z = (h / 2) * f[at + 6];
        const q = at + S.ROW_ROTATION;
        const qx = f[q],
          qy = f[q + 1],
          qz = f[q + 2],
          qw = f[q + 3];
        const scale = 1 / Math.sqrt(1 + x * x + y * y + z * z);
        f[q] = (qx + x * qw + y * qz - z * qy) * scale;
        f[q + 1] = (qy + y * qw + z * qx - x * qz) * scale;
        f[q + 2] = (qz + z * qw + x * qy - y * qx) * scale;
        f[q + 3] = (qw - x * qx - y * qy - z * qz) * scale;
      }
    },
    relax: (): void => pass(2),
    finish(): void {
      const inverseH = 1 / f[S.SUBSTEP];
      const count = w[S.BATCH_COUNT] * S.LANES;
      let bounces = false;
      for (let i = 0; i < count; i++) {
        const c = (w[S.BATCHES_ADDRESS] >> 2) + i * STRIDE;
        if (w[c + POINT_COUNT] === 0) continue;
        const record = lane(i, S.LANE_CONTACT);
        const a = lane(i, S.LANE_BODY_A);
        const b = lane(i, S.LANE_BODY_B);
        for (let p = 0; p < w[c + POINT_COUNT]; p++) {
          const r = c + ROWS + p * LENGTH;
          const gap = record + C.POINTS + 4 * p + C.SEPARATION;
          f[gap] += rate(r, c, a + S.ROW_SHIFT, b + S.ROW_SHIFT);
          f[record + C.NORMAL_FORCES + p] = f[r + IMPULSE] * inverseH;
          const speed = -f[c + TARGETS + p];
          const isHit = speed > S.MIN_BOUNCE_SPEED && f[c + TOTAL] > 0 && f[gap] < speed * f[S.SUBSTEP];
          f[c + TARGETS + p] = isHit ? speed * f[record + C.COMBINED_RESTITUTION] : 0;
          bounces ||= f[c + TARGETS + p] > 0;
        }
        for (let j = 0; j < 3; j++) {
          f[record + C.FRICTION_FORCE + j] =
            inverseH *
            (f[c + TANGENTS + IMPULSE] * f[c + 3 + j] + f[c + TANGENTS + LENGTH + IMPULSE] * f[c + 6 + j]);
        }
        f[record + C.TWIST_TORQUE] = inverseH * f[c + TWIST + IMPULSE];
      }
      for (let i = 0; bounces && i < 4; i++) pass(3);
      for (let i = 0; i < count; i++) {
        const c = (w[S.BATCHES_ADDRESS] >> 2) + i * STRIDE;
        if (w[c + POINT_COUNT] > 0) f[lane(i, S.LANE_CONTACT) + C.STEP_IMPULSE] = f[c + TOTAL];
      }
    },
  };
}
