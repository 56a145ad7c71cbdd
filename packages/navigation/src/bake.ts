export { type Area, type BakeOptions, bakeNavMesh, type Triangles } from './baking/bake-nav-mesh.js';
