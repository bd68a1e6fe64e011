#version 460
// Copies and edits structs in std430, where a scalar sits right behind a vec3.
// groups 4 1 1
// buffer u32 1024
// buffer u32 1024

layout(local_size_x = 8) in;
struct Record { uvec3 three; uint behind; uint tight[3]; ivec2 pair; uvec3 triples[2]; bool flag; };
layout(std430, binding = 0) readonly buffer Before { Record before[]; };
layout(std430, binding = 1) buffer After { Record after[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i % 2 == 0) {
        after[i] = before[i + 1];
    } else {
        after[i].three = before[i].triples[1].zxy;
        after[i].tight = before[i].tight;
        after[i].triples[i / 2 % 2][i % 3] = before[i].behind;
        after[i].flag = before[i].pair.x < before[i].pair.y;
    }
}
