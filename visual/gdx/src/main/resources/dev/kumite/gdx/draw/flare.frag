const vec3 BLUE = vec3(0.25, 0.55, 1.0);
const float RAYS_A_RADIAN = 17.0;

uniform float u_rays;
uniform float u_flash;
uniform float u_ticks;
varying vec2 v_offset;

void main() {
    float distance = length(v_offset);
    float angle = atan(v_offset.y, v_offset.x) * RAYS_A_RADIAN;
    float chance = fract(sin(floor(angle) * 12.9898) * 43758.5453);
    float along = fract(distance * 0.3 - u_ticks * (0.02 + 0.03 * chance) + chance * 7.0);
    float ray = smoothstep(0.0, 0.2, along * chance * 0.6 - abs(fract(angle) - 0.5)) * smoothstep(0.3, 1.0, distance);
    float core = max(0.0, 1.0 - distance * 0.7);
    vec3 light = (BLUE * core * core * 0.9 + mix(BLUE, vec3(1.0), 0.45) * ray * 0.6) * u_rays;
    colour = vec4(mix(light, vec3(1.0), u_flash), u_flash);
}
