varying vec3 v_tint;

void main() {
    colour = vec4(v_tint, 1.0);
}
