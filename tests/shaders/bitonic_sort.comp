#version 460
// Sorts each workgroup's keys, with a barrier inside two loops.
// groups 8 1 1
// buffer i32 512

layout(local_size_x = 64) in;
layout(binding = 0) buffer Keys { int keys[]; };
shared int held[64];

void main() {
    uint lane = gl_LocalInvocationID.x;
    held[lane] = keys[gl_GlobalInvocationID.x];
    for (uint run = 2; run <= 64; run <<= 1) {
        for (uint gap = run >> 1; gap > 0; gap >>= 1) {
            barrier();
            uint partner = lane ^ gap;
            if (partner > lane && (held[lane] > held[partner]) == ((lane & run) == 0)) {
                int moved = held[lane];
                held[lane] = held[partner];
                held[partner] = moved;
            }
        }
    }
    barrier();
    keys[gl_GlobalInvocationID.x] = held[lane];
}
