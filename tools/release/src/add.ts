// npm run add -- <project> [package...]: adds Drift's packages to any project, and upgrades those that it has.
import { Refusal, runCommand } from './refusal.js';
import { projectFolder } from './typed-path.js';
import { vendor } from './vendor.js';

await runCommand(async () => {
  const [typed, ...names] = process.argv.slice(2);
  if (!typed || typed.startsWith('-'))
    throw new Refusal('Usage: npm run add -- <project folder> [package...]');
  const installed = await vendor(projectFolder(typed), names);
  console.log(`\nInstalled from vendor/, which belongs in version control: ${installed.join(', ')}`);
});
