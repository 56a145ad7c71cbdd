// An `import()` of the package itself would keep all of it in a game's bundle.
export { createAudio, musicDecoded } from '@drift/audio';
