#version 460
// Rounding, splitting and converting floats, which must agree to the bit.
// groups 2 1 1
// buffer f32 256
// buffer f32 1536 zero
// tolerance 0

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Given { vec4 given[]; };
layout(binding = 1) writeonly buffer Found { vec4 found[][6]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    vec4 v = given[i] * 8.0, quarters = floor(v * 4.0) / 4.0, whole;
    ivec4 exponents;
    found[i][0] = vec4(ceil(v.x), trunc(v.y), roundEven(quarters.z), fract(quarters.w));
    found[i][1] = modf(v, whole);
    found[i][2] = frexp(v, exponents);
    found[i][3] = whole + vec4(exponents) * 16.0;
    found[i][4] = ldexp(v, exponents.yzwx * 3);
    float not_a_number = uintBitsToFloat(floatBitsToUint(v.x) | 0x7fc00000u);
    precise float huge = v.w * 3e38;
    found[i][5] = vec4(int(v.x), uint(abs(v.y)), isnan(v.z < 0.0 ? not_a_number : v.z), isinf(v.w < 0.0 ? huge : v.w));
}
