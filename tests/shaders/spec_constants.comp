#version 460
// Specialization constants that size the workgroup and an array. One keeps its default.
// groups 3 1 1
// buffer i32 64
// spec 0=6 1=-3 3=0.25

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int BIAS = 40;
layout(constant_id = 2) const bool REVERSES = true;
layout(constant_id = 3) const float SCALE = 8.0;
const uint SLOTS = gl_WorkGroupSize.x * 2 + 1;
const int SHIFTED = BIAS < 0 ? -BIAS << 2 : BIAS;
layout(binding = 0) buffer Numbers { int numbers[]; };
shared int slots[SLOTS];

void main() {
    uint lane = gl_LocalInvocationID.x;
    slots[2 * lane + 1] = numbers[gl_GlobalInvocationID.x] >> 12;
    barrier();
    int other = slots[REVERSES ? SLOTS - 2 - 2 * lane : 2 * lane + 1];
    numbers[gl_GlobalInvocationID.x] = int(float(other) * SCALE) + SHIFTED + int(slots.length());
}
