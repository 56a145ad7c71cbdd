import { createRequire } from 'node:module';

const shortNames = createRequire(import.meta.url)('../../dist/short-names.json');

const shorten = (name) => (Object.hasOwn(shortNames, name) ? shortNames[name] : name);

export function byLongNames(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  return new Proxy(value, {
    get(target, name) {
      const member = target[shorten(name)];
      return typeof member === 'function' ? member.bind(target) : byLongNames(member);
    },
    set: (target, name, member) => Reflect.set(target, shorten(name), member),
    deleteProperty: (target, name) => delete target[shorten(name)],
  });
}

/** The inside of a built world, by the names that it has in the source. */
export const coreOf = (physics) => byLongNames(physics.core);
