const float TURN = 6.2831853;

attribute vec3 a_position;
attribute vec4 a_tint;

// A movement and its phase, as Triangles describes them.
attribute vec4 a_motion;
uniform mat4 u_viewProjection;
uniform float u_light;

// How far through the cycle of movement it is, from 0 to 1.
uniform float u_time;
varying vec4 v_tint;

void main() {
    vec3 place = a_position;
    float phase = abs(a_motion.w);
    if (a_motion.w < 0.0) {
        float speed = floor(phase);
        place += a_motion.xyz * fract(u_time * speed + phase);
        place.x += 14.0 / speed * sin((u_time * 3.0 + phase * 37.0) * TURN);
    } else {
        place.xz += a_motion.xz * sin((u_time * 3.0 + phase) * TURN);
        // Small things bob quickly, and large ones slowly.
        place.y += a_motion.y * sin((u_time * (a_motion.y > 14.0 ? 1.0 : 8.0) + phase) * TURN);
    }
    v_tint = vec4(a_tint.rgb * u_light, a_tint.a);
    gl_Position = u_viewProjection * vec4(place, 1.0);
}
