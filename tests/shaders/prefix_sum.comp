#version 460
// An inclusive scan of each workgroup's numbers. A value stays live across each barrier.
// groups 2048 1 1
// buffer u32 262144

layout(local_size_x = 128) in;
layout(binding = 0) buffer Numbers { uint numbers[]; };
shared uint running[128];

void main() {
    uint lane = gl_LocalInvocationID.x;
    running[lane] = numbers[gl_GlobalInvocationID.x];
    barrier();
    for (uint reach = 1; reach < 128; reach *= 2) {
        uint earlier = lane >= reach ? running[lane - reach] : 0;
        barrier();
        running[lane] += earlier;
        barrier();
    }
    numbers[gl_GlobalInvocationID.x] = running[lane];
}
