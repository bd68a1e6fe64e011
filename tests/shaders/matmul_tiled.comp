#version 460
// The product of two 256 x 256 matrices, a tile at a time through workgroup memory.
// groups 16 16 1
// buffer f32 65536
// buffer f32 65536
// buffer f32 65536 zero
// push u32:256

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
layout(push_constant) uniform Sizes { uint n; };
shared float tileA[16][16];
shared float tileB[16][16];

void main() {
    uvec2 local = gl_LocalInvocationID.xy, at = gl_GlobalInvocationID.xy;
    float sum = 0.0;
    for (uint start = 0; start < n; start += 16) {
        tileA[local.y][local.x] = a[at.y * n + start + local.x];
        tileB[local.y][local.x] = b[(start + local.y) * n + at.x];
        barrier();
        for (uint k = 0; k < 16; k++) sum += tileA[local.y][k] * tileB[k][local.x];
        barrier();
    }
    c[at.y * n + at.x] = sum;
}
