type PageEvents = WindowEventMap & Pick<DocumentEventMap, 'visibilitychange'>;

/** What a device needs from the `InputSource` that owns it. */
export interface DeviceHost {
  readonly canvas: HTMLElement;
  readonly window: Window;
  /** Adds a listener that lasts until the source is disposed. */
  listen<Type extends keyof PageEvents>(
    target: EventTarget,
    type: Type,
    listener: (event: PageEvents[Type]) => void,
    capture?: boolean,
  ): void;
  /** Reports a switch: a key code, or an id from `mouseSwitch` or `padSwitch`. */
  setSwitch(id: string, down: boolean): void;
  /** Whether the game uses this switch, so that the browser should not. */
  isBound(id: string): boolean;
}
