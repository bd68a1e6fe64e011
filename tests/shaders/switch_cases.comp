#version 460
// A switch in a loop, with shared cases, fallthrough, a nested switch, and continue.
// groups 4 1 1
// buffer i32 128

layout(local_size_x = 32) in;
layout(binding = 0) buffer Programs { int programs[]; };

void main() {
    int program = programs[gl_GlobalInvocationID.x], value = 1;
    for (int step = 0; step < 10; step++) {
        switch ((program >> 3 * step & 7) - 2) {
            case -2: value += 3;
            case -1: value *= 5; break;
            case 0:
            case 1: continue;
            default: value ^= program; break;
            case 3:
                switch (value & 3) {
                    case 0: value -= 7; break;
                    case 2: continue;
                }
                value = -value;
            case 4: value >>= 1;
        }
        value += step;
    }
    programs[gl_GlobalInvocationID.x] = value;
}
