// The last step of `pnpm release`: turns pending changesets into versions and changelogs, commits
// those, then publishes and tags every version that the registry lacks.
import { execa } from 'execa';

const run = execa({ stdio: 'inherit', preferLocal: true });
const changes = async (): Promise<string> => (await execa`git status --porcelain`).stdout;

const uncommitted = await changes();
if (uncommitted)
  throw new Error(`A release must match a commit. Commit or remove these first:\n${uncommitted}`);

await run`changeset version`;
if (await changes()) {
  await run`git add --all`;
  await run`git commit --quiet --message ${'Version packages'}`;
}
await run`changeset publish`;
console.log('Push the versions with: git push --follow-tags');
