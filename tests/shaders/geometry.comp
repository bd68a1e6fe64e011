#version 460
// Lengths, directions, reflection and refraction.
// groups 2 1 1
// buffer f32 512
// buffer f32 1024 zero

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Given { vec4 given[][2]; };
layout(binding = 1) writeonly buffer Found { vec4 found[][4]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    vec3 ray = normalize(given[i][0].xyz), normal = normalize(given[i][1].xyz);
    found[i][0] = vec4(cross(ray, normal), length(given[i][0]));
    found[i][1] = vec4(reflect(ray, normal), distance(ray, normal));
    found[i][2] = vec4(refract(ray, normal, 1.3), length(ray.x));
    found[i][3] = vec4(faceforward(normal, ray, normal), normalize(ray.y));
}
