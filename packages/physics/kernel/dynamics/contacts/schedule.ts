// Deals contacts into batches of four that share no dynamic body, by colouring the graph of contacts.
import {
  COLOUR_COUNT,
  COLOUR_SHIFT,
  CONTACT_STRIDE,
  MAX_POINTS,
  NO_COLOUR,
  POINT_COUNT_MASK,
  POINTS_AND_COLOUR,
} from '../../../src/storage/contact-layout';
import { word } from '../../storage/lanes';
import { temporary, zeroed } from '../../storage/memory';
import { Group } from '../group';
import { Link } from '../islands/member';
import { LANE_BODY_A, LANE_BODY_B, SCHEDULE_BYTES } from './batch-layout';

const ALL_COLOURS = (1 << COLOUR_COUNT) - 1;

function colourOf(link: Link): i32 {
  return <i32>word(link.contact, POINTS_AND_COLOUR) >>> COLOUR_SHIFT;
}

function paint(link: Link, colour: i32): void {
  const count = <i32>word(link.contact, POINTS_AND_COLOUR) & POINT_COUNT_MASK;
  store<i32>(link.contact, count | (colour << COLOUR_SHIFT), POINTS_AND_COLOUR << 2);
}

function takenColours(link: Link): i32 {
  return link.a.colours | (link.b.isDynamic ? link.b.colours : 0);
}

function take(link: Link, colour: i32): void {
  link.a.colours |= 1 << colour;
  link.b.colours |= 1 << colour;
}

/** Contacts keep their colours, since a changing order of solving makes stacks shiver. */
function colourContacts(group: Group): void {
  let uncoloured = 0;
  for (let link = group.links; link; link = link.next) {
    const colour = colourOf(link);
    if (colour < NO_COLOUR && !(takenColours(link) & (1 << colour))) {
      take(link, colour);
    } else {
      paint(link, NO_COLOUR);
      uncoloured++;
    }
  }
  for (let link = group.links; link && uncoloured > 0; link = link.next) {
    if (colourOf(link) !== NO_COLOUR) continue;
    uncoloured--;
    const free = ALL_COLOURS & ~takenColours(link);
    if (free === 0) continue;
    // What is solved last is met best, and that should be the ground.
    const colour = link.b.isDynamic ? ctz(free) : 31 - clz(free);
    paint(link, colour);
    take(link, colour);
  }
}

/** Contacts with no colour come first. Within a colour the fullest do, so a batch's first lane has its most points. */
function bucketOf(link: Link): i32 {
  const colour = colourOf(link);
  const count = <i32>word(link.contact, POINTS_AND_COLOUR) & POINT_COUNT_MASK;
  return (colour === NO_COLOUR ? 0 : colour + 1) * MAX_POINTS + (-count & 3);
}

/** Writes a group's schedule. Its bodies must have their rows. */
export function scheduleContacts(group: Group): void {
  colourContacts(group);
  // The next lane for each colour and number of points.
  const cursors = zeroed(((COLOUR_COUNT + 1) * MAX_POINTS) << 2);
  let colours = 0;
  for (let link = group.links; link; link = link.next) {
    const bucket = bucketOf(link);
    colours |= 1 << (bucket / MAX_POINTS);
    advance(cursors, bucket);
  }
  let laneCount = 0;
  for (; colours !== 0; colours &= colours - 1) {
    for (let i = 0; i < MAX_POINTS; i++) {
      const cursor = cursors + ((ctz(colours) * MAX_POINTS + i) << 2);
      const size = load<i32>(cursor);
      store<i32>(cursor, laneCount);
      laneCount += size;
    }
    laneCount = (laneCount + 3) & ~3;
  }

  const bytes = (laneCount >> 2) * SCHEDULE_BYTES;
  const blank = i32x4.splat(<i32>zeroed(CONTACT_STRIDE << 2));
  const still = i32x4.splat(<i32>group.rows);
  group.schedule = temporary(bytes);
  group.scheduleEnd = group.schedule + bytes;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    v128.store(lanes, blank);
    v128.store(lanes, still, LANE_BODY_A);
    v128.store(lanes, still, LANE_BODY_B);
  }
  for (let link = group.links; link; link = link.next) {
    const lane = advance(cursors, bucketOf(link));
    const at = group.schedule + (lane >> 2) * SCHEDULE_BYTES + ((lane & 3) << 2);
    store<u32>(at, link.contact);
    store<u32>(at, link.a.row, LANE_BODY_A);
    store<u32>(at, link.b.row, LANE_BODY_B);
  }
}

/** Returns a bucket's cursor, and moves it on. A contact with no colour has a batch to itself. */
function advance(cursors: usize, bucket: i32): i32 {
  const lane = load<i32>(cursors + (bucket << 2));
  store<i32>(cursors + (bucket << 2), lane + (bucket < MAX_POINTS ? 4 : 1));
  return lane;
}
