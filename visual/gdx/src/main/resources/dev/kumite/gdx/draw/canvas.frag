uniform sampler2D u_texture;
varying vec4 v_tint;
varying vec2 v_uv;

void main() {
    colour = v_tint * texture2D(u_texture, v_uv, -0.5);
}
