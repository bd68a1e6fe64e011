#version 460
// Copies and edits structs whose arrays and matrices std140 pads. The padding must stay as it is.
// groups 2 1 1
// buffer f32 1024
// buffer f32 1024

layout(local_size_x = 8) in;
struct Inner { vec2 pair; float tail; };
struct Record { float head; vec3 three; float behind; float spread[3]; mat2 turn; Inner inner[2]; };
layout(std140, binding = 0) readonly buffer Before { Record before[16]; };
layout(std140, binding = 1) buffer After { float first; Record after[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    Record record = before[i];
    record.three += record.behind;
    record.spread[i % 3] = record.inner[i & 1].tail;
    record.inner[1].pair = record.turn * record.inner[0].pair;
    after[15 - i] = record;
    if (i == 0) first = float(after.length());
}
