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

    /** Takes one joint's transform against its parent from the values of a pose with n joints. */
    void setLocal(float[] values, int joint, int n) {
        float x = values[joint];
        float y = values[joint + n];
        float z = values[joint + 2 * n];
        float w = values[joint + 3 * n];
        // Dividing by the squared length lets a mixed quaternion be a little short, with no square root.
        float k = 2 / ((x * x + y * y) + (z * z + w * w));
        float xk = x * k;
        float yk = y * k;
        float zk = z * k;
        float scale = values[joint + Pose.SCALE * n];
        xx = (1 - y * yk - z * zk) * scale;
        xy = (x * yk + w * zk) * scale;
        xz = (x * zk - w * yk) * scale;
        scale = values[joint + (Pose.SCALE + 1) * n];
        yx = (x * yk - w * zk) * scale;
        yy = (1 - x * xk - z * zk) * scale;
        yz = (y * zk + w * xk) * scale;
        scale = values[joint + (Pose.SCALE + 2) * n];
        zx = (x * zk + w * yk) * scale;
        zy = (y * zk - w * xk) * scale;
        zz = (1 - y * yk - x * xk) * scale;
        originX = values[joint + Pose.TRANSLATION * n];
        originY = values[joint + (Pose.TRANSLATION + 1) * n];
        originZ = values[joint + (Pose.TRANSLATION + 2) * n];
    }

    /** Goes from a parent's space into the space that the parent is in. */
    void hangFrom(Affine parent) {
        float x = xx;
        float y = xy;
        float z = xz;
        xx = parent.x(x, y, z);
        xy = parent.y(x, y, z);
        xz = parent.z(x, y, z);
        x = yx;
        y = yy;
        z = yz;
        yx = parent.x(x, y, z);
        yy = parent.y(x, y, z);
        yz = parent.z(x, y, z);
        x = zx;
        y = zy;
        z = zz;
        zx = parent.x(x, y, z);
        zy = parent.y(x, y, z);
        zz = parent.z(x, y, z);
        x = originX;
        y = originY;
        z = originZ;
        originX = parent.x(x, y, z) + parent.originX;
        originY = parent.y(x, y, z) + parent.originY;
        originZ = parent.z(x, y, z) + parent.originZ;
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

    private float x(float x, float y, float z) {
        return xx * x + yx * y + zx * z;
    }

    private float y(float x, float y, float z) {
        return xy * x + yy * y + zy * z;
    }

    private float z(float x, float y, float z) {
        return xz * x + yz * y + zz * z;
    }
}
