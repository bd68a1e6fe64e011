#version 460
// Products, determinants and inverses.
// groups 2 1 1
// buffer f32 256
// buffer f32 1024 zero

layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer Given { mat4 given[]; };
layout(binding = 1) writeonly buffer Found { mat4 found[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    mat4 m = given[i] + mat4(4.0);
    found[4 * i] = inverse(m) * given[15 - i];
    found[4 * i + 1] = mat4(inverse(mat3(m))) + mat4(inverse(mat2(m)) * 2.0);
    found[4 * i + 2] = outerProduct(m[0] * m, m * m[1]) / 16.0;
    mat2x4 mixed = mat3x4(m) * mat2x3(m);
    found[4 * i + 3] = mat4(mixed[0], mixed[1], matrixCompMult(m, m)[2],
                            vec4(determinant(m) / 64.0, determinant(mat3(m)) / 16.0, determinant(mat2(m)), 0.0));
}
