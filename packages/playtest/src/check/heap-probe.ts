import { randomUUID } from 'node:crypto';
import { type Runtime, Session } from 'node:inspector';
import { dependencyAt, isBundle, locate, locateVariable } from '../loading/source-locations.js';

/** The variables of one scope that a function has captured. */
export interface Scope {
  readonly kind: 'module' | 'closure';
  /** The same for every function that shares this scope, where that can be known. */
  readonly id: string | undefined;
  readonly variables: () => [name: string, value: unknown, dependency: string | undefined][];
}

type Properties = Runtime.GetPropertiesReturnType & { privateProperties?: Runtime.PropertyDescriptor[] };

/** Listing the scripts is slow, and their ids last for as long as the thread. */
const scriptNames = new Map<string, string>();

/** The functions that have turned out to be Node's or Drift's, which are most of those that a survey meets. */
const foreignFunctions = new WeakSet<object>();

/** Reads what no script can, private fields and captured variables, through V8's own inspector. */
export class HeapProbe {
  readonly #session = new Session();
  /** Values cross between this code and the inspector in here. */
  readonly #tray: { value?: unknown } = {};
  readonly #trayId: string | undefined;

  constructor() {
    this.#session.connect();
    this.#session.on('Debugger.scriptParsed', ({ params }) => scriptNames.set(params.scriptId, params.url));

    const name = `drift-${randomUUID()}`;
    Reflect.set(globalThis, name, this.#tray);
    const expression = `globalThis[${JSON.stringify(name)}]`;
    this.#trayId = this.#post<Runtime.EvaluateReturnType>('Runtime.evaluate', { expression }).result.objectId;
    Reflect.deleteProperty(globalThis, name);
  }

  close(): void {
    this.#session.disconnect();
  }

  privateFields(value: object): [name: string, value: unknown][] {
    return this.#localValues(this.#properties(this.#remoteId(value)).privateProperties ?? []);
  }

  /** Where a function is written and what it captures; nothing for Node's and Drift's. */
  captures(
    value: object,
  ): { place: string; dependency: string | undefined; scopes: () => Scope[] } | undefined {
    if (foreignFunctions.has(value)) return undefined;
    const { internalProperties = [] } = this.#properties(this.#remoteId(value));
    const internal = (name: string) => internalProperties.find((property) => property.name === name)?.value;
    const location = internal('[[FunctionLocation]]')?.value;
    const script = location && this.#scriptName(location.scriptId);
    const listId = internal('[[Scopes]]')?.objectId;
    if (!script || !listId) return void foreignFunctions.add(value);
    const written = locate(script, location.lineNumber + 1, location.columnNumber + 1);
    const dependency = isBundle(script) ? dependencyAt(written) : undefined;
    if (!written.inGame && !dependency) return void foreignFunctions.add(value);
    // A test runner rewrites the files that it loads, so their line numbers would mislead.
    const place = isBundle(script) ? written.place : written.place.replace(/:\d+:\d+$/, '');
    return { place, dependency, scopes: () => this.#scopes(listId, script, dependency) };
  }

  #scopes(listId: string, script: string, dependency: string | undefined): Scope[] {
    const chain = this.#properties(listId)
      .result.flatMap(({ value: scope }) => (scope?.objectId ? [scope] : []))
      .filter(({ description }) => description !== 'Global' && description !== 'Script');
    // The outermost is the module's, also where a test runner has wrapped the module in a function.
    return chain.map(({ objectId }, depth): Scope => {
      const isModule = depth === chain.length - 1;
      const ownerOf = (name: string): string | undefined => {
        if (!isModule) return dependency;
        const declared = locateVariable(script, name);
        return declared && dependencyAt(declared);
      };
      return {
        kind: isModule ? 'module' : 'closure',
        id: isModule ? script : undefined,
        variables: () =>
          this.#localValues(this.#properties(objectId).result).map(([name, value]) => [
            name,
            value,
            ownerOf(name),
          ]),
      };
    });
  }

  #scriptName(id: string): string | undefined {
    if (!scriptNames.has(id)) {
      // Some scripts, such as Node's first ones, are never listed.
      scriptNames.set(id, '');
      this.#post('Debugger.enable');
      this.#post('Debugger.disable');
    }
    return scriptNames.get(id);
  }

  #properties(objectId: string | undefined): Properties {
    return this.#post<Properties>('Runtime.getProperties', { objectId, ownProperties: true });
  }

  #remoteId(value: object): string | undefined {
    this.#tray.value = value;
    return this.#callOnTray('function () { return this.value; }').objectId;
  }

  #localValues(properties: Runtime.PropertyDescriptor[]): [name: string, value: unknown][] {
    return properties.flatMap(({ name, value: remote }): [string, unknown][] => {
      if (!remote) return [];
      const { objectId, unserializableValue, value } = remote;
      if (!objectId && !unserializableValue) return [[name, value]];
      this.#callOnTray('function (value) { this.value = value; }', [{ objectId, unserializableValue }]);
      return [[name, this.#tray.value]];
    });
  }

  #callOnTray(functionDeclaration: string, parameters: Runtime.CallArgument[] = []): Runtime.RemoteObject {
    const call = { objectId: this.#trayId, functionDeclaration, arguments: parameters };
    return this.#post<Runtime.CallFunctionOnReturnType>('Runtime.callFunctionOn', call).result;
  }

  /** The inspector of one's own thread answers before `post` returns. */
  #post<Result>(method: string, parameters?: object): Result {
    let reply: [Error | null, unknown] = [null, undefined];
    this.#session.post(method, parameters, (error, result) => {
      reply = [error, result];
    });
    if (reply[0]) throw reply[0];
    return reply[1] as Result;
  }
}
