// pnpm dist-branches <url>: commits each built package to the local branch dist/<name>, so that once
// they are pushed to <url>, `npm install git+<url>#dist/<name>` works.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { forEachUnpacked } from './pack.js';
import { ROOT, readManifest, SCOPE, siblingsOf } from './packages.js';

const url = process.argv[2]?.replace(/^git\+/, '');
if (!url || !/^(https?|ssh|git|file):\/\/[^#]+$/.test(url)) {
  throw new Error(
    `dist-branches: give the URL users will install from, such as https://host/drift.git or ssh://git@host/drift.git, got ${url}`,
  );
}
if (/^https?:\/\/[^/]*@/.test(url)) {
  throw new Error(
    'dist-branches: the URL holds credentials, which every package would then carry. Give it without them.',
  );
}

const git = async (...args: string[]): Promise<string> => (await execa('git', args, { cwd: ROOT })).stdout;
const gitDirectory = await git('rev-parse', '--absolute-git-dir');
const source = await git('rev-parse', '--short', 'HEAD');

await forEachUnpacked(async ({ name }, contents) => {
  // With scripts or devDependencies, npm would try to build the branch.
  const { scripts: _scripts, devDependencies: _devDependencies, ...manifest } = readManifest(contents);
  for (const sibling of siblingsOf(manifest)) {
    manifest.dependencies = { ...manifest.dependencies, [SCOPE + sibling]: `git+${url}#dist/${sibling}` };
  }
  await writeFile(join(contents, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

  const env = { GIT_DIR: gitDirectory, GIT_WORK_TREE: contents, GIT_INDEX_FILE: `${contents}.index` };
  await execa('git', ['add', '--all', '--force'], { cwd: contents, env });
  const { stdout: tree } = await execa('git', ['write-tree'], { cwd: contents, env });

  // Earlier commits stay reachable, because users' lock files name them. A fresh clone has them
  // only as a remote's branch.
  const branch = `dist/${name}`;
  const parent = await git(
    'for-each-ref',
    '--count=1',
    '--sort=-committerdate',
    '--format=%(objectname)',
    `refs/heads/${branch}`,
    `refs/remotes/*/${branch}`,
  );
  const isUnchanged = parent !== '' && tree === (await git('rev-parse', `${parent}^{tree}`));
  const message = `${manifest.name} ${manifest.version}, built from ${source}`;
  const commit = isUnchanged
    ? parent
    : await git('commit-tree', tree, ...(parent ? ['-p', parent] : []), '-m', message);
  await git('update-ref', `refs/heads/${branch}`, commit);
  console.log(`${branch}: ${isUnchanged ? 'unchanged' : message}`);
});
console.log("\nPublish them with: git push origin 'refs/heads/dist/*'");
