import { relative } from 'node:path';

/** From the working folder, and quoted for a shell where it must be. */
function shellPath(path: string): string {
  const short = relative('.', path).replace(/^-/, './-');
  if (process.platform === 'win32') return `"${short}"`;
  return /^[\p{L}\p{N}_./@-]+$/u.test(short) ? short : `'${short.replaceAll("'", "'\\''")}'`;
}

/** What to type to see a recording in the inspector. */
export function viewCommandLine(module: string, recording: string): string {
  return `npx --no drift view ${shellPath(module)} ${shellPath(recording)}`;
}
