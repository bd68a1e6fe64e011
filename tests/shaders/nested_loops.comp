#version 460
// Three loops inside each other, each left by break and continue.
// groups 4 1 1
// buffer u32 128

layout(local_size_x = 32) in;
layout(binding = 0) buffer Seeds { uint seeds[]; };

void main() {
    uint seed = seeds[gl_GlobalInvocationID.x], total = 0;
    for (uint i = 0; i < 9; i++) {
        if ((seed >> i & 3) == 0) continue;
        uint j = 0;
        while (true) {
            j++;
            if (j > (seed >> 8 & 7) + i) break;
            if (j % 3 == i % 3) continue;
            uint k = j;
            do {
                k += 2;
                if (k % 5 == 0) continue;
                total = total * 31 + k;
                if (total % 7 == 0) break;
            } while (k < 12);
        }
        if (total % 13 == 0) break;
    }
    seeds[gl_GlobalInvocationID.x] = total;
}
