#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_debug_printf : require
// An array of buffers, a second set, an address in the push constants, and a shared counter.

layout(local_size_x = 4) in;
layout(buffer_reference) buffer Table { int entries[]; };
layout(set = 1, binding = 7) buffer Lists { int items[]; } lists[2];
layout(set = 0, binding = 7) buffer Totals { uint visits; int picked[8]; };
layout(set = 0, binding = 9) buffer Unused { int never; };
layout(push_constant) uniform Constants { Table table; int divisor; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    atomicAdd(visits, 1);
    if (i >= 8) return;
    picked[i] = lists[i / 4].items[i % 2] + 100 * lists[i / 4].items.length() + table.entries[i];
    // A GPU does not trap here.
    if (picked[i] / divisor == 12345678) picked[i] = 0;
    if (i == 5) debugPrintfEXT("id %v3u is 100%% at %.1f\n", gl_GlobalInvocationID, 1.5);
}
