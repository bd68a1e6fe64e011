#version 460
// Escape times in fixed point, with a loop whose length differs between invocations.
// groups 8 8 1
// buffer u32 4096 zero
// push i32:-2048 i32:-1280 i32:40 u32:50

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) writeonly buffer Picture { uint times[]; };
layout(push_constant) uniform View { ivec2 corner; int pitch; uint most; };

void main() {
    ivec2 c = corner + ivec2(gl_GlobalInvocationID.xy) * pitch, z = ivec2(0);
    uint time = 0;
    while (time < most && z.x * z.x + z.y * z.y < 4 << 20) {
        z = (ivec2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) >> 10) + c;
        time++;
    }
    times[gl_GlobalInvocationID.y * 64 + gl_GlobalInvocationID.x] = time;
}
