uniform vec3 u_shade;
varying vec4 v_tint;

void main() {
#if defined(SHADOW)
    colour = vec4(u_shade, 1.0);
#elif defined(VEIL)
    // Premultiplied, and covering less than it adds, so that it shines.
    colour = vec4(v_tint.rgb, 0.6) * v_tint.a;
#else
    colour = vec4(v_tint.rgb, 1.0);
#endif
}
