#version 460
// Barriers two calls deep, with private and local state that must outlive them.
// groups 3 2 1
// buffer u32 192

layout(local_size_x = 4, local_size_y = 4, local_size_z = 2) in;
layout(binding = 0) buffer Words { uint words[]; };
shared uint mailbox[32];
uint received = 0;

uint swap_with(uint partner, uint gift) {
    mailbox[gl_LocalInvocationIndex] = gift;
    barrier();
    uint answer = mailbox[partner];
    barrier();
    received++;
    return answer;
}

void butterfly(inout uint history[3], uint level) {
    uint own = history[level];
    history[level + 1] = own * 3 + swap_with(gl_LocalInvocationIndex ^ 1u << level, own) - swap_with(level, own >> 4);
}

void main() {
    uint at = (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x) * 32 + gl_LocalInvocationIndex;
    uint history[3] = uint[](words[at], 0, 0);
    for (uint level = 0; level < 2; level++) butterfly(history, level);
    words[at] = history[1] ^ history[2] ^ swap_with(31 - gl_LocalInvocationIndex, at) ^ received << 28;
}
