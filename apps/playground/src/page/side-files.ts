import type { Files } from './dropped-files.js';

const GLB_MAGIC = 'glTF';
/** A .glb's header, and that of its first chunk, which is the JSON. */
const GLB_JSON_START = 20;

export const isModel = (path: string): boolean => /\.(glb|gltf)$/i.test(path);

export const fileName = (path: string): string => path.replace(/.*[\\/]/, '');

/** Names match whatever their case and however their accents are encoded, as they do on most disks. */
export const nameKey = (path: string): string => fileName(path).normalize().toLowerCase();

async function urisOf(model: File): Promise<string[]> {
  const header = await model.slice(0, GLB_JSON_START).arrayBuffer();
  const isBinary = new TextDecoder().decode(header).startsWith(GLB_MAGIC);
  const length = isBinary ? new DataView(header).getUint32(GLB_JSON_START - 8, true) : 0;
  const text = await (isBinary ? model.slice(GLB_JSON_START, GLB_JSON_START + length) : model).text();
  const { buffers = [], images = [] } = JSON.parse(text.replaceAll('\0', ''));
  return [...buffers, ...images].flatMap(({ uri }) => (uri && !/^\w+:/.test(uri) ? uri : []));
}

function decoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri; // Some exporters write a bare %.
  }
}

/** The names of the buffers and images that the models among `files` refer to. A damaged model has none. */
export async function sideFilesOf(files: Files): Promise<string[]> {
  const models = [...files].filter(([path]) => isModel(path));
  const uris = await Promise.all(models.map(([, file]) => urisOf(file).catch(() => [])));
  return [...new Set(uris.flat().map((uri) => fileName(decoded(uri))))];
}
