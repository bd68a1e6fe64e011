#version 460
// Whole matrices, columns and elements in both majorities.
// groups 1 1 1
// buffer f32 2048

layout(local_size_x = 12) in;
struct Pair { mat3x4 tall; mat2 small[2]; };
layout(std430, binding = 0) buffer Matrices {
    layout(row_major) mat4x3 rows[12];
    layout(column_major) mat4x3 columns[12];
    layout(row_major) Pair pairs[12];
    vec3 picked[12];
};

void main() {
    uint i = gl_LocalInvocationIndex;
    mat4x3 old = columns[i];
    columns[i] = rows[i];
    picked[i] = rows[i][i % 4];
    rows[i][(i + 1) % 4] = old[0];
    rows[i][i % 4][i % 3] = pairs[i].small[i & 1][1][0];
    pairs[i].tall = transpose(old);
}
