import { CRYPT } from '../src/rules/maps.js';
import { walkable } from './walkable.js';

export default walkable(CRYPT);
