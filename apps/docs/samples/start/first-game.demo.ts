import { mount } from 'first-game/mount';

export default (host: HTMLElement): (() => void) => mount(host, { embedded: true }).dispose;
