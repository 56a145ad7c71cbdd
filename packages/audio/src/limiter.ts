/** Decibels from which the mix is turned down. */
const THRESHOLD = -3;
const RATIO = 20;
/** Web Audio's compressor raises its whole output by 0.6 of what it takes from a full-scale signal. */
const MAKEUP_DECIBELS = -0.6 * THRESHOLD * (1 - 1 / RATIO);

/**
 * Leads `mix` to the speakers, turning it down for as long as it would clip. Quieter sound passes as it is,
 * 6 ms later.
 */
export function connectLimited(mix: AudioNode): void {
  const { context } = mix;
  const settings = { threshold: THRESHOLD, ratio: RATIO, knee: 0, attack: 0.001, release: 0.1 };
  mix
    .connect(new DynamicsCompressorNode(context, settings))
    .connect(new GainNode(context, { gain: 10 ** (-MAKEUP_DECIBELS / 20) }))
    // A straight line that is flat past its ends, for the little that a compressor lets through.
    .connect(new WaveShaperNode(context, { curve: [-1, 1] }))
    .connect(context.destination);
}
