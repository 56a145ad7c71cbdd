/** Exporters often write a file's name as it is, though `%`, `#` and `?` mean something in a URI. */
function escapeUri(uri: string): string {
  return uri.replace(/%(?![\da-f]{2})|#/gi, encodeURIComponent);
}

export function uriToPath(uri: string): string {
  try {
    return decodeURIComponent(escapeUri(uri));
  } catch {
    return uri; // Not UTF-8 once unescaped, so the percent signs are part of the name.
  }
}

export function resolveUri(uri: string, base: URL): URL {
  if (base.protocol === 'file:') return resolveOnDisk(uri, base);
  const url = new URL(escapeUri(uri), base);
  if (!['http:', 'https:', base.protocol].includes(url.protocol)) {
    throw new Error(`a model from ${base.protocol} may not refer to ${url.protocol}`);
  }
  return url;
}

const BUFFER_OR_IMAGE = /\.(bin|png|jpe?g|webp|avif)$/i;

/** A downloaded model must not read a key or a device, or call a host. Packs do share a `../textures` folder. */
function resolveOnDisk(uri: string, base: URL): URL {
  const path = escapeUri(uri)
    .replaceAll('?', '%3F')
    .replace(/%2F|%5C/gi, '/');
  const url = new URL(path, base);
  if (url.href.startsWith(new URL('.', base).href)) return url;
  if (path.startsWith('.') && BUFFER_OR_IMAGE.test(url.pathname)) return url;
  throw new Error(
    'outside its own folder, a model on disk may read only a .bin or an image, by a relative path; pass it in files',
  );
}
