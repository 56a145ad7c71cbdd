// The shaders of every mesh. They are put together as: defines, head, extensions, main. An extension defines
// DEFORMED, MAPPED, CUSTOM_VERTEX or CUSTOM_SURFACE, and brings the function that `main` then calls.
// SHADOW draws into a shadow map, CUTOUT tests opacity, and LAYERED draws back faces and then front faces.

export const VERTEX_HEAD = `
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec2 aUv;
uniform int uFirstEntry;
uniform int uCascade;
out vec3 vPosition;
out vec3 vNormal;
out vec4 vColor;
out float vFade;
struct Vertex { vec3 position; vec3 normal; vec4 color; vec2 uv; mat4 model; };
mat4 matrixAt(int at) {
  return transpose(mat4(dataAt(at), dataAt(at + 1), dataAt(at + 2), vec4(0, 0, 0, 1)));
}
#ifdef LAYERED
flat out int vIsFront;
#endif
#ifdef UVS
out vec2 vUv;
#endif
`;

/** The cofactors of the model matrix keep a normal square to a stretched surface. */
export const VERTEX_MAIN = `
void main() {
  int listed = gl_InstanceID;
#ifdef LAYERED
  vIsFront = listed & 1;
  listed >>= 1;
#endif
  listed += uFirstEntry;
  int entry = int(dataAt(listed >> 2)[listed & 3]);
  int record = entry >> 1;
  Vertex v = Vertex(aPosition, aNormal, aColor, aUv, matrixAt(record));
  vFade = 1.0;
  if ((entry & 1) == 1) {
    vec4 tint = dataAt(record + 3);
    v.color.rgb *= mix(tint.rgb / 12.92, pow((tint.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, tint.rgb));
    vFade = tint.a;
  }
#ifdef DEFORMED
  deform(v, record);
#endif
#ifdef CUSTOM_VERTEX
  vertex(v);
#endif
  vec4 position = v.model * vec4(v.position, 1.0);
  mat3 axes = mat3(v.model);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  float handedness = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
  vec3 normal = cofactors * v.normal;
  vNormal = normal * handedness * inversesqrt(max(dot(normal, normal), 1e-36));
  vPosition = position.xyz;
  vColor = v.color;
#ifdef UVS
  vUv = v.uv;
#endif
#ifdef MAPPED
  passMapInputs(axes, handedness);
#endif
#ifdef SHADOW
  vec3 sunSpace = (uWorldToSun * position).xyz;
  gl_Position = vec4(sunSpace.xy * uCascades[uCascade].scale + uCascades[uCascade].offset, sunSpace.z, 1.0);
#else
  gl_Position = uViewProjection * position;
#endif
}`;

export const FRAGMENT_HEAD = `
in vec3 vPosition;
in vec3 vNormal;
in vec4 vColor;
in float vFade;
out vec4 pixel;
uniform vec4 uMaterial[4];
struct Surface {
  vec3 position; vec3 normal; vec2 uv;
  vec3 color; float opacity; float metallic; float roughness; vec3 emissive; float occlusion;
};
#ifdef LAYERED
flat in int vIsFront;
#endif
#ifdef UVS
in vec2 vUv;
#endif
`;

/**
 * A tint fades what the material's own mode leaves: all of it, what a mask keeps, or its blended opacity.
 * Alpha carries opacity when blending, and otherwise 1 − glow for the glow pass to read.
 */
export const FRAGMENT_MAIN = `
void main() {
  vec4 base = vColor * uMaterial[0];
  vec3 normal = vNormal * inversesqrt(max(dot(vNormal, vNormal), 1e-12));
  if (!gl_FrontFacing) normal = -normal;
  vec3 face = cross(dFdx(vPosition), dFdy(vPosition));
  face = dot(face, face) > 1e-36 ? normalize(face) : normal;
  Surface s = Surface(vPosition, normal, vec2(0), base.rgb, base.a, uMaterial[2].x, uMaterial[2].y, uMaterial[1].rgb, 1.0);
#ifdef UVS
  s.uv = vUv;
#endif
#ifdef MAPPED
  applyMaps(s);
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
  float fog = clamp((length(view) - uFogStart) * uFogRate, 0.0, 1.0);
  view = normalize(view);
  vec3 color = s.color + s.emissive;
  if (uMaterial[1].a == 0.0) color = toneMap(shade(s, face, view, uMaterial[2].w > 0.0) + s.emissive);
  color = toSrgb(color);
  if (fog > 0.0) {
    fog *= 2.0 - fog;
    color = mix(color, uFogIsSky > 0.0 ? toSrgb(skyRadiance(-view)) : uFogColor, fog);
  }
#ifdef BLENDED
  pixel = vec4(color, s.opacity);
#else
  float emission = sign(uGlow) * max(s.emissive.r, max(s.emissive.g, s.emissive.b)) * (1.0 - fog);
  pixel = vec4(color, 1.0 / (1.0 + emission));
#endif
#endif
}`;
