const builtIns = /* @__PURE__ */ new WeakMap<object, boolean>();

/** Whether a prototype is one of the language's own, from this realm or another. */
export function isBuiltIn(prototype: object): boolean {
  let known = builtIns.get(prototype);
  if (known === undefined) {
    const type = classOf(prototype);
    known = !!type && type.name in globalThis && /\{\s*\[native code\]\s*\}\s*$/.test(sourceOf(type));
    builtIns.set(prototype, known);
  }
  return known;
}

export function classOf(prototype: object): { readonly name: string } | undefined {
  const type = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
  return typeof type === 'function' ? type : undefined;
}

const privateUsers = /* @__PURE__ */ new WeakMap<object, boolean>();

/** Whether a class has `#private` members, which only its constructor can give to an object. */
export function hasPrivateMembers(prototype: object | null): boolean {
  if (!prototype) return false;
  let known = privateUsers.get(prototype);
  if (known === undefined) {
    const type = classOf(prototype);
    known =
      (!!type && /\bthis\.#/.test(sourceOf(type))) || hasPrivateMembers(Object.getPrototypeOf(prototype));
    privateUsers.set(prototype, known);
  }
  return known;
}

function sourceOf(type: object): string {
  return Function.prototype.toString.call(type);
}
