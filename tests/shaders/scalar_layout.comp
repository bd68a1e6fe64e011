#version 460
// Vectors at offsets that are not multiples of their size.
// groups 2 1 1
// buffer f32 512

#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 16) in;
struct Vertex { float weight; vec4 color; vec3 normal; mat3x2 frame; };
layout(scalar, binding = 0) buffer Vertices { float unused; Vertex vertices[]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    vertices[i].color *= vertices[i].weight;
    vertices[i].normal = vertices[i].color.xy * vertices[i].frame;
}
