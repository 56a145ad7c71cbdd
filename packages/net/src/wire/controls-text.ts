import { Controls } from '@drift/input';
import { MAX_INPUT_LENGTH } from '@drift/relay/hub';

export function encodeControls(controls: Controls): string {
  const text = JSON.stringify(controls);
  if (text.length > MAX_INPUT_LENGTH) {
    throw new RangeError(
      `Match.advance: controls must fit in ${MAX_INPUT_LENGTH} characters of JSON, got ${text.length}`,
    );
  }
  return text;
}

/** Text that is not valid `Controls` holds nothing, on every peer alike. */
export function decodeControls(text: string): Controls {
  try {
    return new Controls(JSON.parse(text));
  } catch {
    return Controls.NONE;
  }
}

/** What a player who has fallen silent holds: nothing, but for the `lasting` axes that they held `before`. */
export function silenced(before: Controls | null, lasting: readonly string[]): Controls {
  if (!before || lasting.length === 0) return Controls.NONE;
  return new Controls({ axes: Object.fromEntries(lasting.map((name) => [name, before.axis(name)])) });
}

/** Whether a button changed or an axis left or crossed zero, as opposed to a stick merely moving. */
export function hasEdge(before: Controls, after: Controls): boolean {
  const crossed = (name: string) => Math.sign(before.axis(name)) !== Math.sign(after.axis(name));
  return (
    before.pointerDown !== after.pointerDown ||
    before.keys.length !== after.keys.length ||
    before.keys.some((key) => !after.down(key)) ||
    Object.keys(before.axes).some(crossed) ||
    Object.keys(after.axes).some(crossed)
  );
}
