import { Controls, InputEdges, sameControls } from '@drift/input';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Controls as OtherCopy } from '../src/controls.js';

const name = fc.constantFrom('jump', 'moveX', '__proto__', 'constructor', 'toString', 'then', '', '7', '🕹');
const number = fc.oneof(fc.constantFrom(0, -0, 1), fc.double({ noNaN: true, noDefaultInfinity: true }));
const data = fc.record(
  {
    keys: fc.array(name, { maxLength: 3 }),
    axes: fc.array(fc.tuple(name, number), { maxLength: 3 }).map(Object.fromEntries),
    pointer: fc.option(fc.record({ x: number, y: number })),
    pointerDown: fc.boolean(),
  },
  { requiredKeys: [] },
);

describe('Controls', () => {
  test('survives JSON exactly, whatever the names', () => {
    const property = fc.property(data, (held) => {
      const copy = new Controls(JSON.parse(JSON.stringify(new Controls(held))));
      expect(copy).toEqual(new Controls(held));
      for (const key of ['jump', '__proto__', 'constructor', 'toString']) {
        expect(copy.down(key)).toBe(held.keys?.includes(key) ?? false);
        expect(copy.axis(key)).toBe(Object.hasOwn(held.axes ?? {}, key) ? held.axes[key] || 0 : 0);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('is equal exactly when its JSON is', () => {
    const property = fc.property(
      data,
      data,
      fc.constantFrom('keys', 'axes', 'pointer', 'pointerDown'),
      (a, b, field) => {
        const [first, second] = [new Controls(a), new Controls({ ...a, [field]: b[field] })];
        expect(first.equals(second)).toBe(JSON.stringify(first) === JSON.stringify(second));
        expect(second.equals(first)).toBe(first.equals(second));
      },
    );
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  test('has one form however it is written', () => {
    const messy = new Controls({ keys: ['b', 'a', 'b'], axes: { z: 1, y: -0, x: 2 }, pointerDown: true });
    expect(JSON.stringify(messy)).toBe('{"keys":["a","b"],"axes":{"x":2,"z":1}}');
    expect(JSON.stringify(Controls.NONE)).toBe('{}');
  });

  test('copies what it is given, and cannot be changed', () => {
    const given = { keys: ['a'], axes: { x: 1 }, pointer: { x: 0.5, y: 0.5 } };
    const controls = new Controls(given);
    given.keys.push('b');
    given.axes.x = given.pointer.x = 0;
    expect(controls.toJSON()).toEqual({ keys: ['a'], axes: { x: 1 }, pointer: { x: 0.5, y: 0.5 } });
    expect([controls, controls.keys, controls.axes, controls.pointer].every(Object.isFrozen)).toBe(true);
  });

  test('is known by another copy of the package, and look-alikes are not', () => {
    const foreign = new OtherCopy({ keys: ['jump'] });
    expect(foreign).not.toBeInstanceOf(Controls);
    expect(Controls.is(foreign)).toBe(true);
    expect(new Controls({ keys: ['jump'] }).equals(foreign)).toBe(true);
    expect(new InputEdges().compare(Controls.NONE, foreign).pressed('jump')).toBe(true);
    expect([{ ...foreign }, foreign.toJSON(), null, undefined, 3].some(Controls.is)).toBe(false);
  });

  test('an empty seat is not an idle player', () => {
    expect(sameControls(null, null)).toBe(true);
    expect(sameControls(null, Controls.NONE)).toBe(false);
    expect(sameControls(Controls.NONE, null)).toBe(false);
    expect(sameControls(Controls.NONE, new Controls())).toBe(true);
  });

  test.each([
    [null, 'the argument must be a plain object, got null'],
    [['jump'], 'the argument must be a plain object, got an array'],
    [{ key: ['jump'] }, 'takes only keys, axes, pointer, pointerDown, got "key"'],
    [{ keys: 'jump' }, 'keys must be an array of names, got "jump"'],
    [{ keys: ['a', 4] }, 'keys[1] must be a string, got 4'],
    [{ axes: { moveX: Number.NaN } }, 'axes.moveX must be a finite number, got NaN'],
    [{ axes: { moveX: '1' } }, 'axes.moveX must be a finite number, got "1"'],
    [{ axes: new Map([['x', 1]]) }, 'axes must be a plain object, got [object Map]'],
    [{ pointer: { x: 0 } }, 'pointer.y must be a finite number, got undefined'],
    [{ pointerDown: 1 }, 'pointerDown must be true or false, got 1'],
  ])('refuses %j', (bad, message) => {
    expect(() => new Controls(bad)).toThrow(message);
  });
});

describe('InputEdges', () => {
  const jump = new Controls({
    keys: ['jump'],
    axes: { x: 1 },
    pointer: { x: 0.2, y: 0.4 },
    pointerDown: true,
  });
  const edges = (previous, current) => new InputEdges().compare(previous, current);
  const read = (input) => [input.down('jump'), input.pressed('jump'), input.released('jump')];
  const seat = ({ present, joined, left }) => ({ present, joined, left });

  test('gives one press and one release a hold', () => {
    expect(read(edges(Controls.NONE, jump))).toEqual([true, true, false]);
    expect(read(edges(jump, jump))).toEqual([true, false, false]);
    expect(read(edges(jump, Controls.NONE))).toEqual([false, false, true]);
    expect(read(edges(Controls.NONE, Controls.NONE))).toEqual([false, false, false]);
  });

  test('joining and leaving are edges, and leaving releases everything', () => {
    expect(seat(edges(null, jump))).toEqual({ present: true, joined: true, left: false });
    expect(seat(edges(jump, jump))).toEqual({ present: true, joined: false, left: false });
    expect(seat(edges(null, null))).toEqual({ present: false, joined: false, left: false });
    const leaving = edges(jump, null);
    expect(seat(leaving)).toEqual({ present: false, joined: false, left: true });
    expect([leaving.released('jump'), leaving.axis('x'), leaving.pointer.released]).toEqual([true, 0, true]);
  });

  test('a pointer that vanishes while down is released where it was, then is null', () => {
    const at = { x: 0.2, y: 0.4 };
    expect(edges(null, jump).pointer).toEqual({ ...at, down: true, pressed: true, released: false });
    expect(edges(jump, Controls.NONE).pointer).toEqual({
      ...at,
      down: false,
      pressed: false,
      released: true,
    });
    expect(edges(Controls.NONE, Controls.NONE).pointer).toBeNull();
    expect(edges(new Controls({ pointer: at }), Controls.NONE).pointer).toBeNull();
  });
});
