/** The contents of a file. */
export type FileData = ArrayBuffer | ArrayBufferView | Blob;

/** Files by path, or a list of `File`s such as an `<input>` gives. */
export type ModelFiles = Iterable<File | readonly [string, FileData]> | Readonly<Record<string, FileData>>;

export function isFileData(value: unknown): value is FileData {
  // Tags, unlike instanceof, also know values from another frame or a test runner's sandbox.
  return ArrayBuffer.isView(value) || /(ArrayBuffer|Blob|File)]$/.test(Object.prototype.toString.call(value));
}

/** Always a plain Uint8Array: the `slice` of a Node Buffer is no copy. */
export async function bytesOf(data: FileData): Promise<Uint8Array<ArrayBuffer>> {
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
  return new Uint8Array('arrayBuffer' in data ? await data.arrayBuffer() : data);
}

/** A path's folders and name, innermost first. */
function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (const segment of path.normalize().split(/[\\/]/)) {
    if (segment === '..') segments.shift();
    else if (segment && segment !== '.') segments.unshift(segment);
  }
  return segments;
}

interface Entry {
  path: string;
  segments: string[];
  data: FileData;
}

/** Finds the file that a URI means among files that may have lost their folders, as dropped ones do. */
export class GivenFiles {
  private readonly byName = new Map<string, Entry[]>();
  private readonly paths = new Map<FileData, string>();

  constructor(files: ModelFiles) {
    for (const item of Symbol.iterator in files ? files : Object.entries(files)) {
      const [path, data] = 'name' in item ? [item.webkitRelativePath || item.name, item] : item;
      if (!isFileData(data))
        throw new TypeError(`loadModel: files["${path}"] must be bytes or a Blob, got ${data}`);
      const segments = segmentsOf(path);
      const name = segments[0]?.toLowerCase();
      this.byName.set(name, [...(this.byName.get(name) ?? []), { path, segments, data }]);
      this.paths.set(data, path);
    }
  }

  pathOf(data: FileData): string | undefined {
    return this.paths.get(data);
  }

  /** The file of that name whose path agrees furthest. Case only breaks ties, as on Windows and macOS. */
  find(path: string): FileData | undefined {
    const wanted = segmentsOf(path);
    const score = ({ segments }: Entry): number => {
      const differsAt = wanted.findIndex(
        (segment, i) => segment.toLowerCase() !== segments[i]?.toLowerCase(),
      );
      if (differsAt >= 0) return differsAt;
      return (
        wanted.length + (segments.length === wanted.length ? 1 : 0) + (segments[0] === wanted[0] ? 0.5 : 0)
      );
    };
    const [best, next] = [...(this.byName.get(wanted[0]?.toLowerCase()) ?? [])].sort(
      (a, b) => score(b) - score(a),
    );
    if (next && score(next) === score(best)) throw new Error(`it could be "${best.path}" or "${next.path}"`);
    return best?.data;
  }
}
