import { cos, sin } from '@drift/math';

/** An angle's sine and cosine, found again only when it changes: each call of theirs costs time and a boxed number. */
export class Angle {
  radians = 0;
  cosine = 1;
  sine = 0;
  private known = 0;

  /** Call it after writing `radians`. */
  update(): this {
    if (!Object.is(this.radians, this.known)) {
      this.known = this.radians;
      this.cosine = cos(this.radians);
      this.sine = sin(this.radians);
    }
    return this;
  }
}
