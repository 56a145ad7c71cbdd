import './bodies.test.js';
import './ground.test.js';
import { sweepLimit } from './course.js';

sweepLimit.cases = Infinity;
