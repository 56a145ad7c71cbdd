// A shape as the kernel reads it: a header, then arrays. It holds no addresses, so it can be copied anywhere.

// The header's words.
export const SHAPE_FORM = 0;
/** Of a hull's vertices, a compound's parts, a mesh's triangles or a heightfield's rows. */
export const SHAPE_COUNT = 1;
/** Of a hull's faces or a heightfield's columns. */
export const SHAPE_SECOND_COUNT = 2;
// Each of these is the offset of an array from the header, in bytes.
/** Float64: three for each vertex, one for each height, or a compound's parts. */
export const SHAPE_NUMBERS = 3;
/** The corners of a hull's faces, anticlockwise from outside, or of a mesh's triangles. */
export const SHAPE_CORNERS = 4;
/** Where each face starts among the corners, and where the last ends. */
export const SHAPE_FACE_STARTS = 5;
/** Four float64 a face: its outward unit normal n, and d such that n · x = d. */
export const SHAPE_PLANES = 6;
/** For searching: float32 in sets of four x, four y and four z. The vertices are measured from the centre. */
export const SHAPE_VERTEX_LANES = 7;
export const SHAPE_NORMAL_LANES = 8;
export const SHAPE_TREE = 9;

// The header's float64.
/** A sphere is a point grown by this, and a capsule a segment. Other shapes have none. */
export const SHAPE_RADIUS = 5;
export const SHAPE_INNER_RADIUS = 6;
export const SHAPE_OUTER_RADIUS = 7;
export const SHAPE_CENTRE = 8;
/** The middle and the half extents of its bounds, less the radius. */
export const SHAPE_MIDDLE = 11;
export const SHAPE_HALF = 14;
export const SHAPE_CELL_SIZE = 17;
export const SHAPE_HEADER_BYTES = 144;

// Values of SHAPE_FORM. Of two convexes, the one with the lower value is taken into the frame of the other.
export const SPHERE = 0;
export const CAPSULE = 1;
export const CYLINDER = 2;
export const HULL = 3;
export const BOX = 4;
/** One piece of a mesh or a heightfield. */
export const TRIANGLE = 5;
export const COMPOUND = 6;
export const MESH = 7;
export const HEIGHTFIELD = 8;
/** Added to the form of what is or holds a mesh or a heightfield. */
export const HAS_SURFACE = 256;

// A compound's part, in float64. It begins with a position and a quaternion, which the kernel turns into axes.
/** Negative where the body's own counts. */
export const PART_FRICTION = 12;
/** The offset of its shape from the compound's header, in bytes. */
export const PART_SHAPE = 13;
export const PART_STRIDE = 14;

/** Contacts follow the outline of a face by no more corners than this. */
export const MAX_FACE_CORNERS = 32;
