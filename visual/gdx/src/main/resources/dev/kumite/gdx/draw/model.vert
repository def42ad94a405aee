const int MAX_JOINTS = 72;

// Centimetres. An outline is pushed back so that small bumps, such as a nose, get none.
const float OUTLINE_WIDTH = 0.7;
const float OUTLINE_DEPTH = 2.5;
// In a close-up it goes further back, or the chin's would show in specks on the neck.
const float CLOSE_DEPTH = 6.0;

// The least width of an outline, as a share of half the picture's height.
const float THINNEST = 0.0032;
// Centimetres by which an X-ray's bones are taken to be nearer, so that their own body does not hide them.
const float BONES_AHEAD = 90.0;
// How far a dent reaches into the body and out of it, in its radii.
const float INWARD_REACH = 2.0;
const float OUTWARD_REACH = 0.8;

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
// The centre and radius of a dent, and its way in and its depth, which is 0 for none.
uniform vec4 u_dent;
uniform vec4 u_inward;
uniform vec3 u_xrayCentre;
// From the middle of an X-ray's window, across the picture.
varying vec2 v_window;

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
    if (u_inward.w != 0.0) {
        vec3 off = (place - u_dent.xyz) / u_dent.w;
        float along = dot(off, u_inward.xyz);
        float reach = along > 0.0 ? INWARD_REACH : OUTWARD_REACH;
        float stretch = 1.0 / (reach * reach) - 1.0;
        float inside = max(0.0, 1.0 - dot(off, off) - stretch * along * along);
        vec3 slope = (off + u_inward.xyz * stretch * along) * (-4.0 * inside * u_inward.w / u_dent.w);
        normal = normalize(normal - slope * dot(normal, u_inward.xyz) / (1.0 + dot(slope, u_inward.xyz)));
        place += u_inward.xyz * inside * inside * u_inward.w;
    }
    v_window = vec2(dot(place - u_xrayCentre, u_right), dot(place - u_xrayCentre, u_up));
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
    float halfHeight = (u_viewProjection * vec4(place, 1.0)).w / zoom;
    place += normal * max(OUTLINE_WIDTH, THINNEST * halfHeight);
#endif
    gl_Position = u_viewProjection * vec4(place, 1.0);
#if defined(OUTLINE) || defined(BONES)
    float setBack = 0.0;
#ifdef OUTLINE
    setBack += mix(CLOSE_DEPTH, OUTLINE_DEPTH, smoothstep(50.0, 100.0, halfHeight));
#endif
#ifdef BONES
    setBack -= BONES_AHEAD;
#endif
    vec4 behind = u_viewProjection * vec4(place - u_back * setBack, 1.0);
    gl_Position.z = behind.z / behind.w * gl_Position.w;
#endif
}
