/** Fetches a file and decodes it. Whatever goes wrong, the error names the caller and the URL. */
export async function fetchAndDecode<Decoded>(
  caller: string,
  url: string | URL,
  decode: (file: Blob) => Promise<Decoded>,
): Promise<Decoded> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await decode(await response.blob());
  } catch (cause) {
    throw new Error(`${caller}: could not load ${url}: ${(cause as Error).message}`, { cause });
  }
}

export async function decodeImage(file: Blob): Promise<ImageBitmap> {
  if ((await file.slice(1, 7).text()) === 'KTX 20')
    throw new Error(
      'it is a KTX2 image: read it with loadKtx2 from @drift/gltf, and pass that to createTexture',
    );
  return createImageBitmap(file, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
}
