#version 460
// Division, signs, clamps and shifts, in 32 and 64 bits.
// groups 2 1 1
// buffer i32 256
// buffer i32 768 zero

#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Given { ivec4 given[]; };
layout(binding = 1) writeonly buffer Found { ivec4 found[][3]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    ivec4 v = given[i];
    int divisor = (v.y >> 20) * 2 + 1;
    found[i][0] = ivec4(v.x / divisor, abs(v.x >> 1) % abs(divisor), uint(v.x) / uint(divisor), uint(v.x) % uint(divisor));
    found[i][1] = clamp(v, -(1 << 30), 1 << 29) + sign(v.wzyx) + ivec4(clamp(uvec4(v), 1u << 30, 3u << 30)) + (v >> (v.yzwx & 31));
    int64_t wide = int64_t(v.x) * int64_t(v.z) / int64_t(divisor) << (i & 7);
    found[i][2] = ivec4(int(wide), int(wide >> 32), int(uint64_t(wide) % 1000003ul), int(min(wide, 5l)));
}
