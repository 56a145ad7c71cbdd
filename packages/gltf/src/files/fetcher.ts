import { BufferUtils } from '@gltf-transform/core';
import { locate, nodeModule } from '@tools/files';
import { bytesOf, type FileData, GivenFiles, isFileData, type ModelFiles } from './given-files.js';
import { resolveUri, uriToPath } from './location.js';
import { type LoadProgress, ProgressMeter } from './progress.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** Options of `loadModel`. */
export interface LoadModelOptions {
  /** Aborts the load, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as bytes arrive. The last call of a load that succeeds has `loaded === total`. */
  onProgress?: (progress: LoadProgress) => void;
  /**
   * Files to look in before any disk or network, such as those a player dropped. A URI matches by
   * path, or else by file name. With these and bytes as the source, nothing is fetched unless there is a `baseUrl`.
   */
  files?: ModelFiles;
  /** The URL or path that the model's URIs are relative to; end a folder with `/`. Default: the source's own. */
  baseUrl?: string | URL;
}

const startsWithTag = (bytes: Bytes): boolean =>
  /^\s*<[!?a-z]/i.test(new TextDecoder().decode(bytes.subarray(0, 256)));

/** Reads the files of one model from memory, disk or the network. */
export class Fetcher {
  /** What errors call the model. */
  readonly name: string;
  readonly signal: AbortSignal;
  private readonly source: string | URL | FileData;
  private readonly files?: GivenFiles;
  private readonly meter: ProgressMeter;
  private readonly finished = new AbortController();
  private readonly userSignal?: AbortSignal;
  private base?: URL;

  constructor(
    private readonly caller: string,
    source: string | URL | FileData,
    { signal, onProgress, files, baseUrl }: LoadModelOptions,
  ) {
    if (!isFileData(source) && !(source instanceof URL) && !(typeof source === 'string' && source)) {
      throw new TypeError(
        `${caller}: source must be a URL, a path or bytes, got ${source === '' ? '""' : source}`,
      );
    }
    this.source = source;
    this.userSignal = signal;
    this.files = files && new GivenFiles(files);
    this.name = isFileData(source)
      ? (this.files?.pathOf(source) ?? (source as File).name ?? 'the given bytes')
      : String(source).replace(/^(data:[^,]*),.*/s, '$1');
    this.base = baseUrl === undefined ? undefined : locate(baseUrl);
    this.meter = new ProgressMeter(onProgress);
    this.signal = this.finished.signal;
    if (signal?.aborted) this.cancel();
    signal?.addEventListener('abort', () => this.cancel(), { signal: this.signal });
  }

  /** Runs a load, names the file in its error, and stops whatever is still being read when it ends. */
  async run<T>(load: (fetcher: this) => Promise<T>): Promise<T> {
    try {
      const result = await load(this);
      this.signal.throwIfAborted();
      return result;
    } catch (cause) {
      this.userSignal?.throwIfAborted();
      throw new Error(`${this.caller}: ${this.name}: ${(cause as Error).message}`, { cause });
    } finally {
      this.cancel();
    }
  }

  private cancel(): void {
    this.finished.abort();
  }

  async readSource(): Promise<Bytes> {
    this.signal.throwIfAborted();
    const { source } = this;
    if (isFileData(source)) return this.counted(await bytesOf(source));
    const given = this.files?.find(String(source));
    if (given) return this.counted(await bytesOf(given));
    const { bytes, url } = await this.download(locate(source));
    // Nothing can be relative to a blob: or data: URL.
    if (url.pathname.startsWith('/')) this.base ??= url;
    return bytes;
  }

  /** Reads what a buffer's or an image's `uri` names. */
  async readUri(uri: string): Promise<Bytes> {
    const isEmbedded = /^data:/i.test(uri);
    try {
      this.signal.throwIfAborted();
      if (isEmbedded) return await bytesOf(BufferUtils.createBufferFromDataURI(uri));
      const given = this.files?.find(`${this.name}/../${uriToPath(uri)}`);
      if (given) return this.counted(await bytesOf(given));
      if (!this.base) {
        throw new Error(
          this.files ? 'it is not among the files' : 'pass files or baseUrl to say where it is',
        );
      }
      return (await this.download(resolveUri(uri, this.base))).bytes;
    } catch (cause) {
      const name = isEmbedded ? 'a data URI' : `"${uriToPath(uri)}"`;
      throw new Error(`cannot read ${name}: ${(cause as Error).message}`, { cause });
    }
  }

  private counted(bytes: Bytes): Bytes {
    this.signal.throwIfAborted();
    this.meter.open(bytes.length)(bytes.length, true);
    return bytes;
  }

  private async download(url: URL): Promise<{ bytes: Bytes; url: URL }> {
    const { signal } = this;
    const fileSystem = url.protocol === 'file:' && nodeModule('node:fs/promises');
    if (fileSystem)
      return { bytes: this.counted(await bytesOf(await fileSystem.readFile(url, { signal }))), url };

    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status} from ${url}`);
    const advance = this.meter.open(Number(response.headers.get('content-length')) || 0);
    const reader = response.body.getReader();
    const chunks: Bytes[] = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      advance(chunk.value.length, false);
      signal.throwIfAborted();
    }
    advance(0, true);
    const bytes = BufferUtils.concat(chunks);
    // The type alone is no proof: a script that serves downloads often leaves it at this default.
    if (response.headers.get('content-type')?.startsWith('text/html') && startsWithTag(bytes)) {
      throw new Error(`${url} is a web page; a server may send one in place of a missing file`);
    }
    return { bytes, url: new URL(response.url || url) };
  }
}
