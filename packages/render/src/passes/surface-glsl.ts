// The shaders of every mesh. They are put together as: defines, head, extensions, main. An extension defines
// DEFORMED, MAPPED, CUSTOM_VERTEX or CUSTOM_SURFACE, and brings the function that `main` then calls.
// SHADOW draws depth alone, CUTOUT tests opacity, and LAYERED draws back faces and then front faces.

/** `uEntryList` is the float of the data at which a draw's entries start, and the bits of each one's chunk. */
export const VERTEX_HEAD = `
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec2 aUv;
uniform ivec2 uEntryList;
uniform sampler2D uRecordTable;
uniform mat4 uCasterMatrix;
uniform vec2 uCasterSlack;
out vec3 vPosition;
out vec3 vNormal;
out vec4 vColor;
out float vFade;
struct Vertex { vec3 position; vec3 normal; vec4 color; vec2 uv; mat4 model; };
mat4 matrixAt(int at) {
  return transpose(mat4(texelAt(uRecordTable, at), texelAt(uRecordTable, at + 1), texelAt(uRecordTable, at + 2), vec4(0, 0, 0, 1)));
}
#ifdef LAYERED
flat out int vIsFront;
#endif
#ifdef TRANSMISSIVE
out float vModelScale;
#endif
#ifdef UVS
out vec2 vUv;
#endif
`;

/**
 * The cofactors of the model matrix keep a normal square to a stretched surface. A rasteriser rounds each vertex to a
 * fraction of a texel, which in a lamp's map can lift a vast floor, whose corners are far away, into its own light.
 * So `uCasterSlack` pushes depth back in proportion to a vertex's distance.
 */
export const VERTEX_MAIN = `
void main() {
  int listed = gl_InstanceID;
#ifdef LAYERED
  vIsFront = listed & 1;
  listed >>= 1;
#endif
  int entry = entryAt(uEntryList.x + (listed >> uEntryList.y));
  int record = (entry >> 1) + (3 + (entry & 1)) * (listed & ((1 << uEntryList.y) - 1));
  Vertex v = Vertex(aPosition, aNormal, aColor, aUv, matrixAt(record));
  vFade = 1.0;
#ifndef DEPTH_ONLY
  if ((entry & 1) == 1) {
    vec4 tint = texelAt(uRecordTable, record + 3);
    v.color.rgb *= srgbToLight(tint.rgb);
    vFade = min(tint.a, 1.0);
  }
#endif
#ifdef DEFORMED
  deform(v, record);
#endif
#ifdef CUSTOM_VERTEX
  vertex(v);
#endif
  vec4 position = v.model * vec4(v.position, 1.0);
#ifndef DEPTH_ONLY
  mat3 axes = mat3(v.model);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  float handedness = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
  vec3 normal = cofactors * v.normal;
  vNormal = normal * handedness * inversesqrt(max(dot(normal, normal), 1e-36));
  vPosition = position.xyz;
  vColor = v.color;
#endif
#ifdef UVS
  vUv = v.uv;
#endif
#ifdef MAPPED
  passMapInputs(axes, handedness);
#endif
#ifdef TRANSMISSIVE
  vModelScale = (length(axes[0]) + length(axes[1]) + length(axes[2])) / 3.0;
#endif
#ifdef POINTS
  gl_PointSize = 2.0 * uCssPixel;
#endif
#ifdef SHADOW
  gl_Position = uCasterMatrix * position;
  gl_Position.z += uCasterSlack.x * (1.0 - 1.0 / (1.0 + uCasterSlack.y * length(gl_Position.xyw)));
#else
  gl_Position = uViewProjection * position;
#endif
}`;

export const FRAGMENT_HEAD = `
in vec3 vPosition;
in vec3 vNormal;
in vec4 vColor;
in float vFade;
uniform vec4 uMaterial[8];
#ifdef LAYERED
flat in int vIsFront;
#endif
#ifdef TRANSMISSIVE
in float vModelScale;
#endif
#ifdef UVS
in vec2 vUv;
#endif
`;

/**
 * material-uniforms.ts lays out `uMaterial`. A tint fades what the material's own mode leaves: all of it, what a mask
 * keeps, or its blended opacity. A highlight is never sharper than the normal's turn across one pixel, or it sparkles.
 */
export const FRAGMENT_MAIN = `
void main() {
  vec4 base = vColor * uMaterial[0];
  vec3 normal = vNormal * inversesqrt(max(dot(vNormal, vNormal), 1e-12));
  if (!gl_FrontFacing) normal = -normal;
  vec3 face = cross(dFdx(vPosition), dFdy(vPosition));
  face = dot(face, face) > 1e-36 ? normalize(face) : normal;
  float turn = length(fwidth(normal));
  Surface s = Surface(vPosition, normal, vec2(0), base.rgb, base.a, uMaterial[2].x, uMaterial[2].y, uMaterial[1].rgb, 1.0);
  SurfaceLayers layers = SurfaceLayers(
    uMaterial[3].w, uMaterial[4].rgb, uMaterial[4].w, uMaterial[5].x, uMaterial[5].y, normal,
    uMaterial[6].rgb, uMaterial[6].w, uMaterial[5].z, uMaterial[5].w);
#ifdef UVS
  s.uv = vUv;
#endif
#ifdef MAPPED
  applyMaps(s, layers);
#endif
#ifdef CUSTOM_SURFACE
  surface(s);
#endif
  s.opacity = vFade * mix(step(uMaterial[2].z, s.opacity), s.opacity, uMaterial[3].x);
#ifdef CUTOUT
  if (s.opacity < uMaterial[3].y) discard;
#endif
#ifdef LAYERED
  if (gl_FrontFacing != (vIsFront == 1)) discard;
#endif
#ifndef SHADOW
  vec3 view = towardEye(vPosition);
  float fog = fogAtDistance(length(view));
  view = normalize(view);
  vec4 light = vec4(s.color + s.emissive, 1.0);
  if (uMaterial[1].a == 0.0) {
    vec3 passing;
    s.roughness = max(s.roughness, min(turn, 0.4));
    layers.clearcoatRoughness = max(layers.clearcoatRoughness, min(turn, 0.4));
    light = vec4(uExposure * (s.emissive + shadeLayers(s, layers, face, view, uMaterial[2].w > 0.0, passing)), 0.0);
#ifdef TRANSMISSIVE
    layers.thickness *= vModelScale;
    light.rgb += passing * seenThrough(s, layers, view, uMaterial[7].rgb);
#endif
  }
  float coverage = mix(1.0, uFogColor.a, fog);
  if (fog > 0.0) light = mix(light, fogPixel(-view), fog);
  if (uMaterial[3].z > 0.0) {
    light = vec4(light.rgb, coverage) * clamp(s.opacity, 0.0, 1.0) * unfogged(fog);
    coverage = light.a;
  }
  writeScenePixel(light, coverage);
#endif
}`;
