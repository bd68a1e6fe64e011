#version 460
// Bit fields of every width from 0 to 32, and the counting and wide arithmetic instructions.
// groups 3 1 1
// buffer u32 66
// buffer u32 528 zero

layout(local_size_x = 11) in;
layout(binding = 0) readonly buffer Pairs { uvec2 pairs[]; };
layout(binding = 1) writeonly buffer Answers { uvec4 answers[][4]; };

void main() {
    uint i = gl_GlobalInvocationID.x, a = pairs[i].x, b = pairs[i].y, carry, borrow, high, low;
    int count = int(i), offset = int(b % (33 - i)), signed_high, signed_low;
    answers[i][0] = uvec4(bitfieldExtract(a, offset, count), bitfieldExtract(int(a), offset, count),
                          bitfieldInsert(uvec2(a, b), uvec2(b, ~b), offset, count));
    uint few = bitfieldExtract(a, 0, count);
    answers[i][1] = uvec4(findLSB(few), findMSB(few), findMSB(-int(few)), bitCount(few) + bitfieldReverse(few));
    uint sum = uaddCarry(a, b, carry), difference = usubBorrow(a, b, borrow);
    answers[i][2] = uvec4(sum, carry, difference, borrow);
    umulExtended(a, b, high, low);
    imulExtended(int(a), int(b), signed_high, signed_low);
    answers[i][3] = uvec4(high, low, signed_high, signed_low);
}
