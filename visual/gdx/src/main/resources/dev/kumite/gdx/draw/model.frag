const vec3 INK = vec3(0.07, 0.06, 0.1);

// In the camera's terms, so that a fighter is as easy to read from every side.
const vec3 KEY = vec3(-0.45, 0.58, 0.68);
const vec2 RIM = vec2(0.87, 0.5);

uniform vec3 u_key;
uniform vec3 u_shade;
uniform vec3 u_rim;
uniform float u_flash;
uniform float u_cutoff;
uniform sampler2D u_texture;
varying vec3 v_normal;
varying vec3 v_tint;
varying vec2 v_uv;

const vec3 FILM = vec3(0.04, 0.1, 0.28);
const vec3 GLOW = vec3(0.25, 0.75, 1.0);
const vec3 RING = vec3(0.8, 0.97, 1.0);
const vec3 SHADED_BONE = vec3(0.6, 0.78, 0.95);
const float RING_WIDTH = 2.5;
// The radius of an X-ray's window, and 1 if it may dazzle or else 0.
uniform vec2 u_xray;
varying vec2 v_window;

void main() {
    float within = u_xray.x - length(v_window);
#ifdef BONES
    if (within < RING_WIDTH) {
        discard;
    }
#endif
    vec3 tint = v_tint;
#ifdef TEXTURED
    vec4 texel = texture2D(u_texture, v_uv);
    if (texel.a < u_cutoff) {
        discard;
    }
    tint *= texel.rgb;
#endif
#if defined(SHADOW)
    colour = vec4(u_shade * 0.8, 1.0);
#elif defined(OUTLINE)
    colour = vec4(INK, 1.0);
#else
    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    float sun = dot(normal, KEY);
    vec3 light = mix(u_shade * (1.0 + 0.12 * sun), u_key * (0.93 + 0.13 * sun), smoothstep(0.2, 0.27, sun));
    float rim = smoothstep(0.76, 0.83, dot(normal.xy, RIM));
    colour = vec4(mix(tint * light + u_rim * rim * (0.24 + 0.3 * tint), vec3(1.0), u_flash), 1.0);
#if defined(BONES)
    colour.rgb = tint * mix(SHADED_BONE, vec3(1.0), clamp((normal.z + 0.4 * normal.y - 0.35) / 0.2, 0.0, 1.0));
    colour.rgb *= mix(0.72, 1.0, u_xray.y);
#else
    if (within > 0.0) {
        float edge = 1.0 - abs(normal.z);
        vec3 film = mix(FILM, GLOW, edge * edge);
        colour.rgb = mix(mix(colour.rgb, film, 0.6), within < RING_WIDTH ? RING : film, u_xray.y);
    }
#endif
#endif
}
