import { testMatches } from './seeded-match.js';

testMatches([0, 1, 2]);
