attribute vec2 a_position;

// From the sprite's pixels. Its texture has a clear pixel all round it.
uniform mat4 u_transform;
uniform vec2 u_size;

varying vec2 v_texel;

void main() {
    v_texel = a_position * u_size;
    gl_Position = u_transform * vec4(v_texel - 1.0, 0.0, 1.0);
}
