const RAMP_PIECES = 16;
/** The shortest fade that is not heard as a click. */
const LEAST_SECONDS = 0.02;

/** A gain that fades along a quarter of a sine, so that two crossing fades keep their loudness. */
export class Fader {
  readonly node: GainNode;
  #fade = { from: 0, to: 0, start: 0, seconds: 1 };

  constructor(context: AudioContext) {
    this.node = new GainNode(context, { gain: 0 });
  }

  /** Fades in (to 1) or out (to 0) from where it stands, and returns the context's time at the end. */
  fade(to: 0 | 1, wanted: number): number {
    const { gain, context } = this.node;
    const start = context.currentTime;
    const last = this.#fade;
    const from = last.from + (last.to - last.from) * Math.min((start - last.start) / last.seconds, 1);
    const seconds = Math.max(wanted, LEAST_SECONDS);
    this.#fade = { from, to, start, seconds };
    const gainAt = (part: number): number => Math.sin(((from + (to - from) * part) * Math.PI) / 2);
    gain.cancelScheduledValues(start).setValueAtTime(gainAt(0), start);
    for (let piece = 1; piece <= RAMP_PIECES; piece++) {
      gain.linearRampToValueAtTime(gainAt(piece / RAMP_PIECES), start + (seconds * piece) / RAMP_PIECES);
    }
    return start + seconds;
  }
}
