#version 460
// Returns from inside loops, selections and a switch.
// groups 4 1 1
// buffer u32 128
// buffer i32 128
// push u32:101

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Numbers { uint numbers[]; };
layout(binding = 1) buffer Factors { int factors[]; };
layout(push_constant) uniform Bounds { uint count; };

int least_factor(uint number) {
    switch (number) {
        case 0: case 1: return -1;
    }
    for (uint factor = 2; factor * factor <= number; factor++) {
        if (number % factor == 0) {
            if (factor > 20) return -2;
            return int(factor);
        }
    }
    return int(number);
}

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i >= count) return;
    for (int attempt = 0; attempt < 3; attempt++) {
        factors[i] = least_factor((numbers[i] >> attempt) % 1000);
        if (factors[i] > 2) return;
    }
    factors[i] += 1000;
}
