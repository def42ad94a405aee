attribute vec3 a_position;
attribute vec3 a_tint;
uniform mat4 u_viewProjection;
uniform float u_light;
varying vec3 v_tint;

void main() {
    v_tint = a_tint * u_light;
    gl_Position = u_viewProjection * vec4(a_position, 1.0);
}
