const int MAX_JOINTS = 72;

// Centimetres. An outline is pushed back so that small bumps, such as a nose, get none.
const float OUTLINE_WIDTH = 0.7;
const float OUTLINE_DEPTH = 2.5;

// The least width of an outline, as a share of half the picture's height.
const float THINNEST = 0.0032;

attribute vec3 a_position;
attribute vec3 a_normal;
attribute vec2 a_uv;
attribute vec3 a_colour;
attribute vec4 a_joints;
attribute vec4 a_weights;
attribute vec3 a_outward;

// Three rows for each joint.
uniform vec4 u_joints[3 * MAX_JOINTS];
uniform mat4 u_viewProjection;
uniform vec3 u_right;
uniform vec3 u_up;
uniform vec3 u_back;
uniform vec2 u_slant;
uniform vec3 u_colour;

// In the camera's terms: right, up and toward it.
varying vec3 v_normal;
varying vec3 v_tint;
varying vec2 v_uv;

vec4 row(int index) {
    ivec4 at = ivec4(a_joints) * 3 + index;
    return u_joints[at.x] * a_weights.x + u_joints[at.y] * a_weights.y
        + u_joints[at.z] * a_weights.z + u_joints[at.w] * a_weights.w;
}

void main() {
    vec4 x = row(0);
    vec4 y = row(1);
    vec4 z = row(2);
    vec4 point = vec4(a_position, 1.0);
    vec3 place = vec3(dot(x, point), dot(y, point), dot(z, point));
#ifdef OUTLINE
    vec3 normal = a_outward;
#else
    vec3 normal = a_normal;
#endif
    normal = normalize(vec3(dot(x.xyz, normal), dot(y.xyz, normal), dot(z.xyz, normal)) + 1e-9);
    v_normal = vec3(dot(normal, u_right), dot(normal, u_up), dot(normal, u_back));
    v_tint = a_colour * u_colour;
    v_uv = a_uv;
#ifdef SHADOW
    // The slant stops at head height, so that a shadow stays under a jumping fighter. One who has fallen has none.
    place.xz += u_slant * clamp(place.y, 0.0, 190.0);
    place.y = place.y < -25.0 ? place.y : 0.8;
#endif
#ifdef OUTLINE
    float zoom = (u_viewProjection * vec4(u_up, 0.0)).y;
    place += normal * max(OUTLINE_WIDTH, THINNEST * (u_viewProjection * vec4(place, 1.0)).w / zoom);
#endif
    gl_Position = u_viewProjection * vec4(place, 1.0);
#ifdef OUTLINE
    vec4 behind = u_viewProjection * vec4(place - u_back * OUTLINE_DEPTH, 1.0);
    gl_Position.z = behind.z / behind.w * gl_Position.w;
#endif
}
