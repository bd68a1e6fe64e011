#version 460
// Conditions with effects, and vectors of booleans that are indexed at run time.
// groups 2 1 1
// buffer u32 256

layout(local_size_x = 32) in;
layout(binding = 0) buffer Words { uvec4 words[]; };
uint calls = 5;

bool is_odd(uint number) {
    calls = calls * 3 + 1;
    return (number & 1) == 1;
}

void main() {
    uvec4 word = words[gl_GlobalInvocationID.x];
    bvec4 small = lessThan(word, word.yzwx);
    small[word.x >> 30] = is_odd(word.y) && (is_odd(word.z) || !is_odd(word.w));
    uint summary = uint(any(small.xy)) + 2 * uint(all(not(small.zw))) + 4 * uint(small[word.y >> 30] ^^ small.x);
    words[gl_GlobalInvocationID.x] = uvec4(mix(word, word.wzyx, small).xy, summary, calls);
}
