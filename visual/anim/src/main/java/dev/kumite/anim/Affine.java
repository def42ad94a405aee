package dev.kumite.anim;

import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** A joint's transform, as the ends of its three axes and its origin. Fields, unlike an array's cells, need no bounds check. */
final class Affine {
    float xx = 1;
    float xy;
    float xz;
    float yx;
    float yy = 1;
    float yz;
    float zx;
    float zy;
    float zz = 1;
    float originX;
    float originY;
    float originZ;

    final Affine parent;

    /** Makes the identity, which stands for the model's own frame. */
    Affine() {
        parent = this;
    }

    Affine(Affine parent) {
        this.parent = parent;
    }

    /** Takes one joint's transform against its parent from the values of a pose with n joints. */
    void setLocal(float[] values, int joint, int n) {
        float x = values[joint];
        float y = values[joint + n];
        float z = values[joint + 2 * n];
        float w = values[joint + 3 * n];
        // Dividing by the squared length lets a mixed quaternion be short, with no square root.
        float k = 2 / ((x * x + y * y) + (z * z + w * w));
        float scale = values[joint + Pose.SCALE * n];
        float scaled = k * scale;
        xx = scale - (y * y + z * z) * scaled;
        xy = (x * y + w * z) * scaled;
        xz = (x * z - w * y) * scaled;
        scale = values[joint + (Pose.SCALE + 1) * n];
        scaled = k * scale;
        yx = (x * y - w * z) * scaled;
        yy = scale - (x * x + z * z) * scaled;
        yz = (y * z + w * x) * scaled;
        scale = values[joint + (Pose.SCALE + 2) * n];
        scaled = k * scale;
        zx = (x * z + w * y) * scaled;
        zy = (y * z - w * x) * scaled;
        zz = scale - (x * x + y * y) * scaled;
        originX = values[joint + Pose.TRANSLATION * n];
        originY = values[joint + (Pose.TRANSLATION + 1) * n];
        originZ = values[joint + (Pose.TRANSLATION + 2) * n];
    }

    /**
     * Goes from its parent's space into the space that the parent is in.
     *
     * @param p is its {@link #parent}. Reading that field here instead makes a whole pose a seventh slower
     */
    void hangFrom(Affine p) {
        // The JIT cannot tell that the parent is another object, and would read its fields again after each write.

        float pxx = p.xx;
        float pxy = p.xy;
        float pxz = p.xz;
        float pyx = p.yx;
        float pyy = p.yy;
        float pyz = p.yz;
        float pzx = p.zx;
        float pzy = p.zy;
        float pzz = p.zz;
        float x = xx;
        float y = xy;
        float z = xz;
        xx = pxx * x + pyx * y + pzx * z;
        xy = pxy * x + pyy * y + pzy * z;
        xz = pxz * x + pyz * y + pzz * z;
        x = yx;
        y = yy;
        z = yz;
        yx = pxx * x + pyx * y + pzx * z;
        yy = pxy * x + pyy * y + pzy * z;
        yz = pxz * x + pyz * y + pzz * z;
        x = zx;
        y = zy;
        z = zz;
        zx = pxx * x + pyx * y + pzx * z;
        zy = pxy * x + pyy * y + pzy * z;
        zz = pxz * x + pyz * y + pzz * z;
        x = originX;
        y = originY;
        z = originZ;
        originX = (pxx * x + p.originX) + (pyx * y + pzx * z);
        originY = (pxy * x + p.originY) + (pyy * y + pzy * z);
        originZ = (pxz * x + p.originZ) + (pyz * y + pzz * z);
    }

    void set(Matrix4x3fc from) {
        xx = from.m00();
        xy = from.m01();
        xz = from.m02();
        yx = from.m10();
        yy = from.m11();
        yz = from.m12();
        zx = from.m20();
        zy = from.m21();
        zz = from.m22();
        originX = from.m30();
        originY = from.m31();
        originZ = from.m32();
    }

    Matrix4x3f get(Matrix4x3f into) {
        return into.set(xx, xy, xz, yx, yy, yz, zx, zy, zz, originX, originY, originZ);
    }
}
