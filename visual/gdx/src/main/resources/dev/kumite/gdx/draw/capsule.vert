const int OUTLINE = 1;
const int SHADOW = 2;
const float OUTLINE_WIDTH = 0.85;

// A point on the unit sphere, and in w the end of the capsule that it belongs to.
attribute vec4 a_point;
uniform vec4 u_capsule[4];
uniform mat4 u_viewProjection;
uniform vec3 u_eye;
uniform vec2 u_slant;
uniform int u_pass;
varying vec3 v_normal;
varying vec3 v_toEye;
varying vec4 v_tint;

void main() {
    vec3 along = normalize(u_capsule[1].xyz - u_capsule[0].xyz + vec3(0.0, 0.001, 0.0));
    vec3 front = normalize(cross(u_capsule[2].xyz, along) + vec3(0.00001, 0.0, 0.0));
    vec3 side = cross(along, front);
    float wide = u_capsule[2].w;
    vec4 end = mix(u_capsule[0], u_capsule[1], a_point.w);
    float radius = end.w + (u_pass == OUTLINE ? OUTLINE_WIDTH : 0.0);
    vec3 place = end.xyz + radius * (side * a_point.x * wide + along * a_point.y + front * a_point.z);

    v_normal = side * a_point.x / wide + along * a_point.y + front * a_point.z;
    v_toEye = u_eye - place;
    v_tint = u_capsule[3];
    if (u_pass == SHADOW) {
        // The slant stops at head height, as it does for a model.
        place.xz += u_slant * min(place.y, 190.0);
        place.y = 0.8;
    }
    gl_Position = u_viewProjection * vec4(place, 1.0);
}
