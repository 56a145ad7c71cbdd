// @compact
import { CYLINDER } from '../../src/shapes/shape-layout';
import { Shape } from '../shapes/shape';
import { POSE_BYTES, Pose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';

const POSE = 24;
export const FIGURE_BYTES = POSE + POSE_BYTES + 72;

/** A shape at a pose, and how it is about to move: times run from 0 to 1 over that motion. */
@unmanaged
export class Figure {
  shape: Shape;
  /** See narrow-phase/curves.ts. */
  isRunning: bool;
  /** Whether its body is kinematic, or turns on a hinge or with a hand. */
  isSwung: bool;
  /** The length of `turn`. */
  angle: f64;
  /** The most that the turn advances its surface, in metres. */
  swing: f64;

  @inline static local(): Figure {
    return changetype<Figure>(memory.data(FIGURE_BYTES, 128));
  }

  get pose(): Pose {
    return changetype<Pose>(changetype<usize>(this) + POSE);
  }

  /** What it turns about. */
  get centre(): Vector {
    return vectorIn(this, POSE + POSE_BYTES);
  }

  get shift(): Vector {
    return vectorIn(this, POSE + POSE_BYTES + 24);
  }

  /** A rotation vector. */
  get turn(): Vector {
    return vectorIn(this, POSE + POSE_BYTES + 48);
  }

  standStill(): void {
    this.shift.set(0, 0, 0);
    this.turn.set(0, 0, 0);
    this.angle = this.swing = 0;
    this.isRunning = false;
  }
}

/** A figure's angle, less any turn of a round shape about its own axis: a wheel or a roller sweeps nothing. @noinline */
export function sweepOf(figure: Figure): f64 {
  if (figure.shape.form > CYLINDER) return figure.angle;
  return Vector.local().cross(figure.turn, figure.pose.axis(1)).length();
}

/** The most that their turns can narrow the gap between two figures. A large one counts only near the other. @noinline */
export function swingBetween(a: Figure, b: Figure): f64 {
  if (a.swing + b.swing < 0.02) return a.swing + b.swing;
  const apart =
    Vector.local().difference(a.centre, b.centre).length() +
    Vector.local().difference(a.shift, b.shift).length();
  return (
    Math.min(a.swing, a.angle * (apart + boundingRadius(b))) +
    Math.min(b.swing, b.angle * (apart + boundingRadius(a)))
  );
}

/** @noinline */
function boundingRadius(figure: Figure): f64 {
  const centre = figure.pose.transform(figure.shape.centre, Vector.local());
  return centre.difference(centre, figure.centre).length() + figure.shape.outerRadius;
}
