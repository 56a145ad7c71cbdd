/** A mistake in how a command was used, which needs a sentence and no stack. */
export class Refusal extends Error {}

/** Runs a command, and ends with exit code 1 and the message if it is refused. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
