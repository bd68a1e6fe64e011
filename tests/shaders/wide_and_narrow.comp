#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
// Numbers of 8, 16 and 64 bits in buffers, and vectors of booleans in variables.
// groups 2 1 1
// buffer u32 512

layout(local_size_x = 32) in;
struct Mixed { uint8_t tag; i8vec3 deltas; int16_t level; u16vec2 pair; int64_t total; uint64_t mask; };
layout(std430, binding = 0) buffer Records { Mixed records[]; };
bvec3 seen = bvec3(true, false, true);

void main() {
    uint i = gl_GlobalInvocationID.x;
    Mixed one = records[i];
    seen[i % 3] = one.level < 0s;
    one.deltas = mix(one.deltas, one.deltas.zxy / int8_t(3), seen);
    one.total = one.total / int64_t(one.level | 1s) + int64_t(one.mask >> (one.tag & uint8_t(63)));
    one.pair = one.pair.yx * uint16_t(one.tag);
    one.mask = uint64_t(double(uint(one.mask)) * 1.5lf) + uint64_t(records.length());
    records[i] = one;
}
