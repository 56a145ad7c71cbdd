export type { Mat3, Mat4, Numbers, Quat, RotationOrder, Vec2, Vec3, Vec4 } from './vectors/arrays.js';
/** 3×3 matrices. */
export * as mat3 from './vectors/mat3.generated.js';
/** 4×4 matrices. */
export * as mat4 from './vectors/mat4.generated.js';
/** Quaternions. */
export * as quat from './vectors/quat.generated.js';
/** Vectors of two numbers. */
export * as vec2 from './vectors/vec2.generated.js';
/** Vectors of three numbers. */
export * as vec3 from './vectors/vec3.generated.js';
/** Vectors of four numbers. */
export * as vec4 from './vectors/vec4.generated.js';
