import { inspect, types } from 'node:util';
import { hashState, isConstant, STATE, type World } from '@drift/sim';
import type { HeapProbe } from './heap-probe.js';

/** Something outside a snapshot's reach that a rewind left changed. */
export interface HiddenState {
  /** Where it hides. A `property` is a static field, one on a function, or one that is not enumerable. */
  readonly kind:
    | 'module variable'
    | 'closure variable'
    | '#private field'
    | 'property'
    | 'prototype'
    | 'constant data';
  /** Its name in the source. */
  readonly name: string;
  /** What leads to it: a path in the world, or the line of a function that captures it. */
  readonly owner: string;
  /** The package that it belongs to, if it is not the game's. */
  readonly dependency?: string;
  /** Its value when the snapshot was taken. */
  readonly before: string;
  /** Its value once the snapshot was restored. */
  readonly after: string;
}

type Reading = Omit<HiddenState, 'before' | 'after'> & { shown: string; fingerprint: string };

/** All that a survey read, by where it is. */
export type Survey = Map<string, Reading>;

/** The inspector is slow, so a survey covers the objects nearest to the world. */
const MOST_OBJECTS = 20_000;
const MOST_PROBES = 2000;
const PLAIN_PROTOTYPES: unknown[] = [
  Object.prototype,
  Array.prototype,
  Map.prototype,
  Set.prototype,
  Function.prototype,
  null,
];
const BUILT_IN_KEYS = new Set(['constructor', 'prototype', 'length', 'name', 'stack', 'lastIndex']);

const isObject = (value: unknown): value is object => Object(value) === value;

/** Reads the hidden state that the world, its classes and its builder can get at. */
export function surveyHiddenState(probe: HeapProbe, world: World, builder: object): Survey {
  const survey: Survey = new Map();
  const paths = new Map<object, string>([[world, 'world']]);
  const scopesRead = new Set<string>();
  /** For what is reached only through a package's own variables, that package. */
  const dependencies = new Map<object, string | undefined>();
  const reach = (value: unknown, path: string, dependency?: string): void => {
    if (!isObject(value) || paths.has(value) || paths.size >= MOST_OBJECTS) return;
    paths.set(value, path);
    dependencies.set(value, dependency);
  };

  for (const [value, path] of paths)
    for (const [key, child] of visibleChildren(value)) reach(child, path + key);
  const inSnapshot = new Map(paths);
  const constantParts = new Set([...paths.keys()].filter(isConstant));
  for (const part of constantParts) {
    for (const [, child] of visibleChildren(part))
      if (paths.has(child as object)) constantParts.add(child as object);
  }
  reach(builder, 'the builder');

  function read(key: string, where: Omit<HiddenState, 'before' | 'after'>, value: unknown): void {
    // A whole module's exports, as `import * as` and test runners hold them.
    if (Object.prototype.toString.call(value) === '[object Module]') return;
    const { kind, name, owner, dependency } = where;
    const known =
      isObject(value) && (typeof value === 'function' ? `function ${value.name}` : inSnapshot.get(value));
    const shown =
      known ||
      inspect(value, {
        depth: 1,
        breakLength: Number.POSITIVE_INFINITY,
        maxArrayLength: 6,
        maxStringLength: 60,
      });
    survey.set(`${key} ${name}`, {
      ...where,
      shown,
      fingerprint: known || fingerprintOf(value) + shown,
    });
    reach(value, kind.endsWith('variable') ? name : `${owner}.${name}`, dependency);
  }

  let probes = 0;
  for (const [value, path] of paths) {
    if (types.isProxy(value) || value === globalThis) continue;
    if (inSnapshot.has(value)) readUnseen(survey, value, path, constantParts.has(value));
    if (isOffLimits(value)) continue;
    const isFunction = typeof value === 'function';
    const prototype: unknown = Object.getPrototypeOf(value);
    const isPlain = PLAIN_PROTOTYPES.includes(prototype);
    if (!isPlain) reach(prototype, `${path}'s class`);

    const canProbe = (isFunction || !isPlain) && probes++ < MOST_PROBES;
    const captured = isFunction && canProbe ? probe.captures(value) : undefined;
    if (isFunction && !captured) continue;
    const owner = isFunction ? value.name || path : path;

    const dependency = captured ? captured.dependency : dependencies.get(value);

    for (const { kind, id, variables } of captured?.scopes() ?? []) {
      if (id && scopesRead.has(id)) continue;
      if (id) scopesRead.add(id);
      for (const [name, held, dependency] of variables())
        read(
          id ?? path,
          { kind: `${kind} variable`, name, owner: captured?.place ?? path, dependency },
          held,
        );
    }
    const privateFields = canProbe ? probe.privateFields(value) : [];
    const ownClass: unknown = privateFields.length > 0 && !isFunction && value.constructor;
    const declarer = typeof ownClass === 'function' ? probe.captures(ownClass)?.dependency : dependency;
    for (const [name, held] of privateFields)
      read(path, { kind: '#private field', name, owner, dependency: declarer }, held);

    if (Array.isArray(value) || !inSnapshot.has(value)) {
      for (const [key, child] of visibleChildren(value)) reach(child, path + key, dependency);
    }
    for (const [name, property] of Array.isArray(value)
      ? []
      : Object.entries(Object.getOwnPropertyDescriptors(value))) {
      for (const method of [property.get, property.set]) reach(method, `${path}.${name}`);
      if (BUILT_IN_KEYS.has(name) || typeof property.value === 'function')
        reach(property.value, `${path}.${name}`);
      else if (survey.has(`${path} ${name}`)) reach(property.value, `${path}.${name}`);
      else if ('value' in property && (isFunction || !property.enumerable))
        read(path, { kind: 'property', name, owner, dependency }, property.value);
    }
  }
  return survey;
}

/** The parts of a world's own object that a snapshot passes over, and that no inspector is needed to read. */
function readUnseen(survey: Survey, value: object, owner: string, isInConstant: boolean): void {
  const note = (kind: Reading['kind'], name: string, held: unknown, fingerprint?: string): void => {
    const shown = inspect(held, {
      depth: 0,
      breakLength: Number.POSITIVE_INFINITY,
      maxArrayLength: 6,
      maxStringLength: 60,
    });
    survey.set(`${owner} ${name}`, { kind, name, owner, shown, fingerprint: fingerprint ?? shown });
  };
  note('prototype', '__proto__', Object.getPrototypeOf(value)?.constructor?.name);
  if (ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    if (isInConstant) note('constant data', 'elements', value, hashState(bytes));
    // Listing the keys spells out every index.
    if (value.byteLength > MOST_OBJECTS) return;
  }
  if (isInConstant && (types.isMap(value) || types.isSet(value))) {
    note('constant data', 'entries', value, fingerprintOf([...value]));
  }
  const protocol = (value as { [STATE]?: { save?: unknown } })[STATE];
  const passesOverFields = protocol
    ? !protocol.save
    : typeof value === 'function' || ArrayBuffer.isView(value);
  for (const key of Reflect.ownKeys(value)) {
    const name = String(key);
    const property = Object.getOwnPropertyDescriptor(value, key);
    if (!property || !('value' in property) || key === STATE) continue;
    if (ArrayBuffer.isView(value) && /^\d+$/.test(name)) continue;
    if (isInConstant) note('constant data', name, property.value);
    else if (property.enumerable ? passesOverFields : !BUILT_IN_KEYS.has(name)) {
      note('property', name, property.value, fingerprintOf(property.value));
    }
  }
}

/** What differs between two surveys of one moment. */
export function changesBetween(before: Survey, after: Survey): HiddenState[] {
  return [...new Map([...after, ...before])].flatMap(([key, { kind, name, owner, dependency }]) => {
    const [earlier, later] = [before.get(key), after.get(key)];
    // A property can come or go. Anything else that only one survey read was out of the other's reach.
    const isComparable = (earlier && later) || kind === 'property' || kind === 'constant data';
    if (!isComparable || earlier?.fingerprint === later?.fingerprint) return [];
    const values = { before: earlier?.shown ?? 'absent', after: later?.shown ?? 'absent' };
    return [{ kind, name, owner, ...(dependency && { dependency }), ...values }];
  });
}

/** Objects that look after their own state, or that cannot be looked at without running code. */
function isOffLimits(value: object): boolean {
  return types.isProxy(value) || value === globalThis || STATE in value || ArrayBuffer.isView(value);
}

function visibleChildren(value: object): [segment: string, child: unknown][] {
  if (isOffLimits(value) || typeof value === 'function') return [];
  const children = Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, property]) => property.enumerable)
    .map(([key, property]): [string, unknown] => [
      /^\d+$/.test(key) ? `[${key}]` : `.${key}`,
      property.value,
    ]);
  if (types.isMap(value) || types.isSet(value)) {
    [...value.values()].forEach((item, index) => {
      children.push([`.values()[${index}]`, item]);
    });
  }
  return children;
}

function fingerprintOf(value: unknown): string {
  try {
    return hashState(value);
  } catch {
    return inspect(value, { showHidden: true }); // A WeakMap, say, whose entries only this shows.
  }
}
