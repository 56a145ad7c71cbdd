import { mount } from 'dungeon/mount';

export default (host: HTMLElement): (() => void) => mount(host, { embedded: true }).dispose;
