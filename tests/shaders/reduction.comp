#version 460
// Sums each run of 256 numbers in a tree, with a barrier between levels.
// groups 4096 1 1
// buffer u32 1048576
// buffer u32 4096 zero

layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Terms { uint terms[]; };
layout(binding = 1) writeonly buffer Sums { uint sums[]; };
shared uint partial[256];

void main() {
    uint lane = gl_LocalInvocationIndex;
    partial[lane] = terms[gl_GlobalInvocationID.x];
    for (uint half_width = 128; half_width > 0; half_width >>= 1) {
        barrier();
        if (lane < half_width) partial[lane] += partial[lane + half_width];
    }
    if (lane == 0) sums[gl_WorkGroupID.x] = partial[0];
}
