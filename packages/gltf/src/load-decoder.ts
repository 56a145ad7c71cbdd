/** Fetches and starts a decoder's chunk, and says which one failed. */
export async function loadDecoder<T>(format: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (cause) {
    throw new Error(`cannot start the WebAssembly decoder for ${format}: ${(cause as Error).message}`, {
      cause,
    });
  }
}
