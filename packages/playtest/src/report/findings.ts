import type { ExploreResult } from '../explore/explore-result.js';
import type { Search } from '../explore/search.js';
import type { Subject } from '../playtest.js';

/** All that is known at the end of a search. */
export interface Findings {
  readonly subject: Subject;
  /** The module's path. Without one there is nothing for a test to import. */
  readonly module: string | undefined;
  readonly search: Search;
  readonly result: ExploreResult;
}
