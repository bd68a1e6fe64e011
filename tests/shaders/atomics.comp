#version 460
// Each atomic operation, used so that the order of invocations does not matter.
// groups 4 1 1
// buffer u32 128
// buffer u32 6
// buffer i32 2
// buffer u32 256

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Words { uint words[]; };
layout(binding = 1) buffer Unsigned { uint sum, least, most, all_of, any_of, parity; };
layout(binding = 2) buffer Signed { int signed_least, signed_most; };
layout(binding = 3) buffer Own { uvec2 own[]; };

void main() {
    uint i = gl_GlobalInvocationID.x, word = words[i];
    atomicAdd(sum, word);
    atomicMin(least, word);
    atomicMax(most, word);
    atomicAnd(all_of, word | 0xff00ff00u);
    atomicOr(any_of, word & 0x00ff00ffu);
    atomicXor(parity, word);
    atomicMin(signed_least, int(word));
    atomicMax(signed_most, int(word));
    own[i].y = atomicExchange(own[i].x, word);
    own[i].y += atomicCompSwap(own[i].x, word & ~1u, 7);
}
