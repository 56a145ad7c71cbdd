import { ActionMap, type Binding } from '@drift/input';
import { recall, remember } from './storage.js';

/** An action map that stores each change of its bindings. */
export class RememberedActions extends ActionMap {
  #key: string | undefined;

  /** Applies what was stored under `key`, and stores there from now on. */
  recallFrom(key: string): void {
    const stored = recall('localStorage', key);
    this.#key = key;
    try {
      if (stored) super.loadBindings(stored);
    } catch (error) {
      console.warn('play: the stored bindings cannot be read, so the defaults apply.', error);
    }
  }

  override rebind(name: string, binding: Binding): void {
    super.rebind(name, binding);
    this.#store();
  }

  override resetBindings(): void {
    super.resetBindings();
    this.#store();
  }

  override loadBindings(text: string): void {
    super.loadBindings(text);
    this.#store();
  }

  #store(): void {
    if (this.#key) remember('localStorage', this.#key, this.saveBindings());
  }
}
