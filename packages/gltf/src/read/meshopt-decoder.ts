// A chunk of its own, under a name that says what it is.
export { MeshoptDecoder } from 'meshoptimizer/decoder';
