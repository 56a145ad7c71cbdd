/**
 * A base class whose instances refuse new properties, which no snapshot would see. Only an assignment that finds no
 * field or setter gets this far up the prototype chain, so the others cost nothing.
 */
export function closedClass(noun: string, advice: string): new () => object {
  class Closed {}
  const set = (_target: object, key: string | symbol): never => {
    throw new TypeError(
      `${noun}.${String(key)}: a property added to a ${noun} would not rewind or be saved. ${advice}`,
    );
  };
  Object.setPrototypeOf(Closed.prototype, new Proxy({}, { set }));
  return Closed;
}
