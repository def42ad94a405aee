const int LIT = 0;
const int OUTLINE = 1;
const int SHADOW = 2;
const int GLOW = 3;
const vec3 INK = vec3(0.07, 0.06, 0.1);
const vec3 RIM = vec3(1.0, 0.9, 0.75);

uniform vec3 u_light;
uniform vec3 u_shade;
uniform int u_pass;
varying vec3 v_normal;
varying vec3 v_toEye;
varying vec4 v_tint;

void main() {
    vec3 normal = normalize(v_normal);
    float facing = max(dot(normal, normalize(v_toEye)), 0.0);
    if (u_pass == LIT) {
        float sun = dot(normal, u_light);
        vec3 light = mix(u_shade, vec3(0.92 + 0.14 * sun), smoothstep(0.02, 0.2, sun));
        colour = vec4(v_tint.rgb * light + RIM * 0.16 * (1.0 - smoothstep(0.25, 0.55, facing)), 1.0);
    } else if (u_pass == OUTLINE) {
        colour = vec4(mix(INK, v_tint.rgb, 0.14), 1.0);
    } else if (u_pass == SHADOW) {
        colour = vec4(u_shade * 0.8, 1.0);
    } else if (u_pass == GLOW) {
        // Premultiplied, and covering a little less than it adds, so that it shines on any background.
        // What is opaque has a crisp edge, and what is faint a soft one.
        float strength = v_tint.a * mix(facing * facing * facing, min(1.0, facing * 2.2), step(0.99, v_tint.a));
        colour = vec4(v_tint.rgb * strength, strength * 0.7);
    } else {
        colour = v_tint;
    }
}
