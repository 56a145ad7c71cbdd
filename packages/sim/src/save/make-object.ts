import { Kind, kindOf } from '../state/kind.js';
import { STATE } from '../state/protocol.js';
import type { Entry } from './entries.js';
import { ERROR_TYPES, Form, viewClass, viewTypeOf } from './format.js';

type Resizable = ArrayBuffer & { readonly resizable?: boolean; readonly maxByteLength?: number };

/** The kind of object that a form gives. */
export function kindOfForm(form: Form): Kind {
  if (form === Form.Error) return Kind.Object;
  if (form === Form.Buffer || form === Form.View) return Kind.Bytes;
  return form === Form.Packed ? Kind.Packed : (form as number);
}

/** Whether the new world's own object can take a saved one's contents. */
export function fits(entry: Entry, value: object): boolean {
  const { form, byteLength } = entry;
  if (form === Form.View) {
    if (!ArrayBuffer.isView(value) || viewTypeOf(value) !== entry.type) return false;
    return value.byteLength === byteLength || !!(value.buffer as Resizable).resizable;
  }
  if (form === Form.Buffer) {
    const buffer = value as Resizable;
    if (kindOf(value) !== Kind.Bytes || ArrayBuffer.isView(value)) return false;
    return buffer.resizable ? byteLength <= (buffer.maxByteLength ?? 0) : byteLength === buffer.byteLength;
  }
  if (form === Form.RegExp)
    return kindOf(value) === Kind.RegExp && `${value}` === `/${entry.text}/${entry.flagsOfPattern}`;
  return kindOf(value) === kindOfForm(form);
}

/** An empty object of an ordinary form. No code of the game's runs. `undefined` is the built-in prototype. */
export function makeObject(entry: Entry, prototype: object | null | undefined, buffer?: object): object {
  if (prototype && STATE in prototype) throw new Error('an object in it is of the wrong class');
  if (entry.form === Form.Object) return prototype === undefined ? {} : Object.create(prototype);
  const made = makeBuiltIn(entry, buffer);
  if (prototype === undefined) return made;
  const base: object = entry.form === Form.Error ? Error.prototype : Object.getPrototypeOf(made);
  if (!Object.prototype.isPrototypeOf.call(base, prototype as object)) {
    throw new Error('an object in it is of the wrong class');
  }
  return Object.setPrototypeOf(made, prototype);
}

function makeBuiltIn(entry: Entry, buffer: object | undefined): object {
  switch (entry.form) {
    case Form.Array:
      return [];
    case Form.Map:
      return new Map();
    case Form.Set:
      return new Set();
    case Form.Date:
      return new Date(0);
    case Form.RegExp:
      return new RegExp(entry.text, entry.flagsOfPattern);
    case Form.Error:
      return new globalThis[ERROR_TYPES[entry.type]](entry.text);
    case Form.Buffer:
      return Reflect.construct(ArrayBuffer, [
        entry.byteLength,
        { maxByteLength: entry.buffer ? entry.buffer - 1 : undefined },
      ]);
    default: {
      const View = viewClass(entry.type);
      const length = entry.byteLength / (View.BYTES_PER_ELEMENT ?? 1);
      if (!Number.isInteger(length)) throw new Error('an array in it has the wrong length');
      return new View(buffer as ArrayBuffer, entry.byteOffset, length);
    }
  }
}
