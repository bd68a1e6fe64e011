#version 460
// Every built-in id, on a grid with three different sides.
// groups 2 3 4
// buffer u32 11520 zero

layout(local_size_x = 5, local_size_y = 3, local_size_z = 2) in;
layout(binding = 0) writeonly buffer Ids { uvec4 ids[][4]; };

void main() {
    uvec3 extent = gl_NumWorkGroups * gl_WorkGroupSize, at = gl_GlobalInvocationID;
    uint i = (at.z * extent.y + at.y) * extent.x + at.x;
    ids[i][0] = uvec4(at, gl_LocalInvocationIndex);
    ids[i][1] = uvec4(gl_LocalInvocationID, 1);
    ids[i][2] = uvec4(gl_WorkGroupID, 2);
    ids[i][3] = uvec4(extent, 3);
}
