#version 460
// Packs floats into words and unpacks them.
// groups 2 1 1
// buffer u32 64
// buffer u32 512 zero
// buffer f32 1024 zero

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Words { uint words[]; };
layout(binding = 1) writeonly buffer Packed { uint packs[][8]; };
layout(binding = 2) writeonly buffer Unpacked { vec4 unpacked[][4]; };

void main() {
    uint i = gl_GlobalInvocationID.x, word = words[i];
    // Multiples of 1/64, some beyond the range that packing clamps to.
    vec4 v = vec4(ivec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 0xfe) - 127) / 64.0;
    packs[i][0] = packUnorm4x8(v);
    packs[i][1] = packSnorm4x8(v);
    packs[i][2] = packUnorm2x16(v.xy);
    packs[i][3] = packSnorm2x16(v.zw);
    packs[i][4] = packHalf2x16(v.xz);
    unpacked[i][0] = unpackUnorm4x8(word);
    unpacked[i][1] = unpackSnorm4x8(word | 0x80u << 8 * (i % 4));
    unpacked[i][2] = vec4(unpackUnorm2x16(word), unpackSnorm2x16(word));
    unpacked[i][3] = unpackHalf2x16(word & 0xbfffbfffu).xyxy;
}
