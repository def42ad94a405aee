attribute vec2 a_position;
uniform vec2 u_centre;
uniform float u_aspect;
varying vec2 v_offset;

void main() {
    v_offset = (a_position - u_centre) * vec2(u_aspect, 1.0);
    gl_Position = vec4(a_position, 0.0, 1.0);
}
