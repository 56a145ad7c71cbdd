import { failingTick } from '@drift/replay';
import { Command, InvalidArgumentError } from 'commander';
import type { Failure } from '../fault.js';

export const EXIT = { pass: 0, finding: 1, misuse: 2 } as const;

export const HANG_OPTION = [
  '--hang-seconds <n>',
  'how long one step, or loading the module, may take (default: 5 and 30)',
  parseNumber,
] as const;

export function newCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option('--json', 'print the result as JSON')
    .exitOverride();
}

export function parseNumber(text: string): number {
  const value = Number(text.replaceAll('_', ''));
  if (text.trim() === '' || Number.isNaN(value)) throw new InvalidArgumentError('It must be a number.');
  return value;
}

/** Keeps text from a game or a file from steering the terminal. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** JSON has no NaN, infinity, −0 or BigInt, and those are just what a diff may hold: they become text. */
export function printJson(result: unknown): void {
  const spell = (_: string, value: unknown): unknown => {
    if (Object.is(value, -0)) return '-0';
    return typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))
      ? String(value)
      : value;
  };
  process.stdout.write(`${JSON.stringify(result, spell, 2)}\n`);
}

/** Prints a command's result and sets the exit code. */
export function conclude(
  result: { readonly ok: boolean; readonly warnings?: readonly string[] },
  text: string,
  { json }: { readonly json?: boolean },
): void {
  const warnings = (result.warnings ?? []).map((warning) => `Warning: ${warning}`);
  if (json) printJson(result);
  else process.stdout.write(`${printable([text, ...warnings].join('\n'))}\n`);
  process.exitCode = result.ok ? EXIT.pass : EXIT.finding;
}

export function indent(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`);
}

/** @param end The last tick of the play. The tick that is printed is the one that the inspector opens at. */
export function faultLines(failure: Failure, end: number): string[] {
  return [
    `Tick ${failingTick(failure, end)}: ${failure.message}`,
    ...indent(failure.stack ? [failure.stack] : []),
  ];
}
