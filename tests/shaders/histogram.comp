#version 460
// Counts bytes with atomics, first in workgroup memory and then in the buffer.
// groups 1024 1 1
// buffer u32 262144
// buffer u32 256 zero

layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Words { uint words[]; };
layout(binding = 1) buffer Counts { uint counts[256]; };
shared uint local_counts[256];

void main() {
    uint lane = gl_LocalInvocationIndex;
    local_counts[lane] = 0;
    barrier();
    uint word = words[gl_GlobalInvocationID.x];
    for (int shift = 0; shift < 32; shift += 8) atomicAdd(local_counts[bitfieldExtract(word, shift, 8)], 1);
    memoryBarrierShared();
    barrier();
    atomicAdd(counts[lane], local_counts[lane]);
}
