// Takes Binomial's build of the Basis Universal transcoder from the three package, in forms that can be bundled.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const source = (type) =>
  new URL(import.meta.resolve(`three/examples/jsm/libs/basis/basis_transcoder.${type}`));
const target = (type) => new URL(`src/images/basis.generated.${type}`, import.meta.url);

// The wrapper is CommonJS in a package of ES modules.
copyFileSync(source('js'), target('cjs'));
// Inlined as it is, it would pass the 500 kB at which Vite warns in every user's build.
writeFileSync(target('gz.wasm'), gzipSync(readFileSync(source('wasm')), { level: 9 }));
