attribute vec4 a_position;
attribute vec4 a_color;
attribute vec2 a_texCoord0;
uniform mat4 u_projTrans;
varying vec4 v_tint;
varying vec2 v_uv;

void main() {
    // libGDX packs a colour into a float, which leaves 254 as the most alpha.
    v_tint = vec4(a_color.rgb, a_color.a * 255.0 / 254.0);
    v_uv = a_texCoord0;
    gl_Position = u_projTrans * a_position;
}
