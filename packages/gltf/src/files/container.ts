import type { GLTF } from '@gltf-transform/core';

type Bytes = Uint8Array<ArrayBuffer>;

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/**
 * Splits a .glb into its chunks, or parses a .gltf. glTF-Transform's own splitter needs aligned
 * bytes, and reads past the end of a file that was cut short.
 */
export function readContainer(bytes: Bytes): { json: GLTF.IGLTF; binary?: Bytes } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 4 || view.getUint32(0, true) !== GLB_MAGIC) return { json: parseJson(bytes) };

  const length = bytes.length < HEADER_BYTES ? HEADER_BYTES : view.getUint32(8, true);
  if (length > bytes.length)
    throw new Error(`the file is cut short: it has ${bytes.length} of ${length} bytes`);
  const version = view.getUint32(4, true);
  if (version !== 2) throw new Error(`it is glTF ${version}, and only glTF 2 is supported`);

  const chunks = new Map<number, Bytes>();
  for (let at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= length; ) {
    const start = at + CHUNK_HEADER_BYTES;
    const end = start + view.getUint32(at, true);
    if (end > bytes.length) throw new Error(`the file is damaged: the chunk at byte ${at} runs past its end`);
    const type = view.getUint32(at + 4, true);
    if (!chunks.has(type)) chunks.set(type, bytes.subarray(start, end));
    at = end;
  }
  const text = chunks.get(JSON_CHUNK);
  if (!text) throw new Error('the file is damaged: it has no JSON chunk');
  // Some exporters pad with zeros where the format asks for spaces.
  const padding = text.indexOf(0);
  return {
    json: parseJson(padding < 0 ? text : text.subarray(0, padding)),
    binary: chunks.get(BINARY_CHUNK),
  };
}

function parseJson(bytes: Bytes): GLTF.IGLTF {
  if (bytes.length === 0) throw new Error('the file is empty');
  try {
    const json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    if (!json?.asset?.version) throw new Error('it has no asset.version');
    return json;
  } catch (cause) {
    const reason = `${(cause as Error).message}; it starts with ${preview(bytes)}`;
    throw new Error(`it is neither a .glb nor a .gltf in UTF-8 (${reason})`, { cause });
  }
}

/** The start of a file, which gives away a web page, a Git LFS pointer or another format. */
export function preview(bytes: Uint8Array): string {
  return JSON.stringify(new TextDecoder().decode(bytes.subarray(0, 32)));
}
