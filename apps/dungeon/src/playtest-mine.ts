// The same playtest, from the start of the second level.
import playtest from './playtest.js';

export default { ...playtest, carry: { depth: 1, seconds: 0 } };
