export const isUrl = URL.canParse('a');
export const url = URL.parse('a');
export const show = (menu: HTMLElement): void => menu.showPopover();
export const bytes = (reply: Response): Promise<Uint8Array> => reply.bytes();
export const fine = [new URL('a'), new OffscreenCanvas(1, 1), structuredClone(1)];
export const STYLES = /* css */ `
p { color: color-mix(in srgb, red, blue); }
p { field-sizing: content; }
p { & b { color: red; } }
`;
