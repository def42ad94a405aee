// Premultiplied.
uniform sampler2D u_texture;
uniform vec2 u_size;

// How many texels a pixel of the screen covers, up to one.
uniform vec2 u_footprint;

// What its own colour is multiplied by, and how much of what is behind it is taken away.
uniform vec2 u_blend;
uniform float u_flash;
uniform vec3 u_shade;
varying vec2 v_texel;

void main() {
    // A texel is flat, and the filter mixes two only in the one pixel that lies on their seam.
    vec2 seam = floor(v_texel + 0.5);
    vec2 sharp = seam + clamp((v_texel - seam) / u_footprint, -0.5, 0.5);
    vec4 texel = texture2D(u_texture, sharp / u_size, -0.5);
#ifdef SHADOW
    if (texel.a < 0.5) {
        discard;
    }
    colour = vec4(u_shade * 0.8, 1.0);
#else
    colour = vec4(mix(texel.rgb, texel.aaa, u_flash) * u_blend.x, texel.a * u_blend.y);
#endif
}
