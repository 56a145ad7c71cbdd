/** Decides whether a page of `origin` may connect to a server that it knows as `host`. */
export type OriginRule = (origin: URL, host: string | undefined) => boolean;

export const sameHost: OriginRule = (origin, host) => origin.host === host?.toLowerCase();

export const loopbackPages: OriginRule = ({ hostname }) =>
  ['localhost', '127.0.0.1', '[::1]'].includes(hostname);

const canonical = ({ protocol, host }: URL) => `${protocol}//${host}`;

function parseUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/** A check of a request's `Origin` and `Host` headers against `origins`, or by `fallback` with no list. */
export function originCheck(
  origins: readonly string[] | undefined,
  fallback: OriginRule,
): (origin: string | undefined, host: string | undefined) => boolean {
  if (origins !== undefined && !Array.isArray(origins)) {
    throw new TypeError(`relay: origins must be an array, got ${JSON.stringify(origins)}`);
  }
  const allowed = origins?.map((text) => {
    if (text === '*') return text;
    const url = parseUrl(text);
    if (url?.host && !url.host.includes('*')) return canonical(url);
    throw new TypeError(
      `relay: an origin must be "*" or look like https://example.com, got ${JSON.stringify(text)}`,
    );
  });
  return (origin, host) => {
    // Every browser sends the header, and any other program could send whatever it liked.
    if (origin === undefined || allowed?.includes('*')) return true;
    const url = parseUrl(origin);
    return url !== null && (allowed ? allowed.includes(canonical(url)) : fallback(url, host));
  };
}
