/** The places of a moving emitter that a draw records, and the pieces of a ribbon. */
export const PATH_KNOTS = 32;
export const RIBBON_SEGMENTS = 16;

/** The first bits of a variant. The lighting's are above them. */
export const PARTICLE_VARIANT_NAMES = ['TEXTURED', 'SCATTERING', 'SOFT', 'RIBBON', 'ADDITIVE'];

/**
 * particle-painter.ts lays out `uEmitter` and a draw's record. Nothing is simulated: a particle's numbers are hashes
 * of the seed and its own number (Jarzynski and Olano's pcg4d), and its place has a closed form. Under drag k,
 * x = x₀ + v₀ (1 − e⁻ᵏᵗ) / k + g (t − (1 − e⁻ᵏᵗ) / k) / k.
 */
export const PARTICLE_VERTEX = `
uniform vec4 uEmitter[25];
uniform ivec3 uParticleList;
out vec4 vColor;
out vec2 vUv;
out float vMetres;
flat out float vLife, vScale;
struct Particle { vec3 start; vec3 velocity; vec4 phases; float age; int path; };

vec4 drawRandom(uvec4 bits) {
  bits = bits * 1664525u + 1013904223u;
  for (int i = 0; i < 2; i++) {
    bits.x += bits.y * bits.w; bits.y += bits.z * bits.x; bits.z += bits.x * bits.y; bits.w += bits.y * bits.z;
    bits ^= bits >> 16u;
  }
  return vec4(bits >> 8u) / 16777216.0;
}
vec3 inCone(vec2 random, float leastCosine) {
  float cosine = mix(1.0, leastCosine, random.x);
  return vec3(sqrt(max(1.0 - cosine * cosine, 0.0)) * vec2(cos(6.283185 * random.y), sin(6.283185 * random.y)), cosine);
}
// The first knot is now, and the rest are at fixed moments, so that a trail does not swim.
vec3 emitterAgo(int path, float ago) {
  vec4 now = dataAt(path);
  if (now.w == 0.0) return now.xyz;
  vec4 newest = dataAt(path + 1);
  if (ago < newest.w) return mix(now.xyz, newest.xyz, ago / newest.w);
  float knot = min((ago - newest.w) / now.w, ${PATH_KNOTS}.0 - 2.001);
  return mix(dataAt(path + 1 + int(knot)).xyz, dataAt(path + 2 + int(knot)).xyz, fract(knot));
}
vec3 placeAgo(Particle particle, float ago) {
  float t = max(particle.age - ago, 0.0);
  float drag = uEmitter[3].w;
  float kt = drag * t;
  float coast = kt < 0.02 ? t * (1.0 - 0.5 * kt) : (1.0 - exp(-kt)) / drag;
  float fall = kt < 0.02 ? t * t * (0.5 - kt / 6.0) : (t - coast) / drag;
  vec3 phase = 6.283185 * particle.phases.xyz;
  vec3 wander = sin(phase + t * (2.0 + 2.0 * particle.phases.yzx)) - sin(phase) * exp(-2.0 * t);
  vec3 emitter = emitterAgo(particle.path, uEmitter[5].z > 0.0 ? particle.age - t : particle.age);
  return emitter + particle.start + particle.velocity * coast + uEmitter[3].xyz * fall + uEmitter[5].x * wander;
}
vec4 keyAt(int first, float count, float share) {
  float key = share * (count - 1.0);
  return mix(uEmitter[first + int(key)], uEmitter[first + min(int(key) + 1, int(count) - 1)], fract(key));
}

void main() {
  int slots = uParticleList.y + uParticleList.z;
  int slot = gl_InstanceID % slots;
  int record = entryAt(uParticleList.x + gl_InstanceID / slots);
  vec4 clock = dataAt(record);
  vec4 stream = dataAt(record + 1);
  bool isStream = slot >= uParticleList.y;
  // Oldest first, so that a new particle covers an old one.
  float back = float(slots - 1 - slot);
  float age = isStream ? stream.x + back * uEmitter[5].y : clock.x;
  uvec4 key = uvec4(isStream ? uint(stream.y - back + 16777216.0) & 16777215u : uint(slot), clock.y, clock.z, uint(isStream));
  vec4 first = drawRandom(key);
  float life = age / mix(uEmitter[0].x, uEmitter[0].y, first.x);
  gl_Position = vec4(2, 2, 2, 1);
  if (!(life < 1.0) || (isStream && back > stream.z)) return;
  vec4 second = drawRandom(key + uvec4(0, 0, 0, 2));
  vec4 third = drawRandom(key + uvec4(0, 0, 0, 4));

  mat3 axes = mat3(dataAt(record + 3).xyz, dataAt(record + 4).xyz, dataAt(record + 5).xyz);
  vec3 forward = uEmitter[2].xyz;
  vec3 aside = normalize(cross(forward, abs(forward.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  vec3 heading = mat3(aside, cross(forward, aside), forward) * inCone(first.yz, uEmitter[2].w);
  vec3 start = uEmitter[4].w * pow(second.z, 0.3333) * inCone(second.xy, -1.0) + uEmitter[4].xyz * (2.0 * third.xyz - 1.0);
  vec4 looks = drawRandom(key + uvec4(0, 0, 0, 6));
  Particle particle = Particle(axes * start, axes * heading * mix(uEmitter[0].z, uEmitter[0].w, first.w), looks, age, record + 6);

  float sizeKey = life * (uEmitter[6].x - 1.0);
  int nextKey = min(int(sizeKey) + 1, int(uEmitter[6].x) - 1);
  float size = mix(uEmitter[7 + (int(sizeKey) >> 2)][int(sizeKey) & 3], uEmitter[7 + (nextKey >> 2)][nextKey & 3], fract(sizeKey));
  size *= 0.5 * mix(uEmitter[1].x, uEmitter[1].y, second.w) * clock.w;
  vec4 tint = dataAt(record + 2);
  vec4 color = keyAt(9, uEmitter[6].y, life) * uEmitter[17 + int(third.w * uEmitter[6].z)] * tint;

  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
#ifdef RIBBON
  corner.y /= ${RIBBON_SEGMENTS}.0;
  float span = min(uEmitter[5].w, age);
  vec3 position = placeAgo(particle, span * corner.y);
  vec3 along = placeAgo(particle, span * max(corner.y - 0.04, 0.0)) - placeAgo(particle, span * min(corner.y + 0.04, 1.0));
  vec3 across = cross(along, towardEye(position));
  position += across * inversesqrt(max(dot(across, across), 1e-20)) * size * (2.0 * corner.x - 1.0);
  vUv = corner;
#else
  float angle = uEmitter[1].zw == vec2(0) ? 0.0 : 6.283185 * looks.w + age * mix(uEmitter[1].z, uEmitter[1].w, fract(16.0 * looks.w));
  vec2 offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (2.0 * corner - 1.0) * size;
  vec3 position = placeAgo(particle, 0.0) + offset.x * normalize(uCameraRight) + offset.y * normalize(uCameraUp);
  vUv = vec2(corner.x, 1.0 - corner.y);
#endif

  vec3 view = towardEye(position);
#ifdef SCATTERING
  Surface s = Surface(position, vec3(0, 1, 0), vec2(0), color.rgb, 1.0, 0.0, 1.0, vec3(0), 1.0);
  color.rgb = shadePlain(s, 0.0, normalize(view));
#else
  color.rgb *= uExposure;
#endif
  float fog = fogAtDistance(length(view));
#ifdef ADDITIVE
  vColor = vec4(color.rgb, min(color.a, 1.0) * (1.0 - fog));
#else
  vColor = vec4(mix(color.rgb, fogPixel(-normalize(view)).rgb, fog), min(color.a, 1.0) * unfogged(fog));
#endif
  vLife = life;
  vScale = clock.w;
  vMetres = dot(uEye - position, uCameraBack);
  gl_Position = uViewProjection * vec4(position, 1.0);
}`;

/** `uParticleLook` is the sheet's columns and rows, the shape, and one over the softness. */
export const PARTICLE_FRAGMENT = `
uniform vec4 uParticleLook;
uniform sampler2D uColorMap;
in vec4 vColor;
in vec2 vUv;
in float vMetres;
flat in float vLife, vScale;
vec4 frameAt(float frame) {
  vec2 cell = vec2(mod(frame, uParticleLook.x), floor((frame + 0.5) / uParticleLook.x));
  return texture(uColorMap, (cell + vUv) / uParticleLook.xy);
}
void main() {
  vec4 color = vColor;
#ifdef TEXTURED
  color *= frameAt(floor(vLife * uParticleLook.x * uParticleLook.y));
#else
  vec2 offset = 2.0 * vUv - 1.0;
#ifdef RIBBON
  float radius = abs(offset.x);
  color.a *= 1.0 - vUv.y;
#else
  float radius = length(offset);
#endif
  float puff = max(1.0 - radius * radius, 0.0);
  float disc = clamp((1.0 - radius) / fwidth(radius), 0.0, 1.0);
  color.a *= uParticleLook.z == 0.0 ? puff * puff : uParticleLook.z == 1.0 ? disc : 1.0;
#endif
#ifdef SOFT
  color.a *= smoothstep(0.0, 1.0, min(sceneMetresAt(gl_FragCoord.xy) - vMetres, vMetres - uViewNear) * uParticleLook.w / vScale);
#endif
  color.a = clamp(color.a, 0.0, 1.0);
  color.rgb *= color.a;
#ifdef ADDITIVE
  color.a = min(max(color.r, max(color.g, color.b)), 1.0);
#endif
  writeScenePixel(color, color.a);
}`;
