import { testMatches } from './seeded-match.js';

// `pnpm --filter @drift/net soak` plays all 200. Match 3 has every kind of fault.
testMatches(import.meta.env.MODE === 'soak' ? [...Array(200).keys()] : [3]);
