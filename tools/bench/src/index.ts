export { allocatedBytes, retainedBytes } from './heap.js';
export { type InterleaveOptions, interleave, median } from './interleave.js';
export { type Row, report } from './report.js';
