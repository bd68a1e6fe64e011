#version 460
// The pull of 2,048 bodies on each other.
// groups 32 1 1
// buffer f32 8192
// buffer f32 8192 zero
// push f32:0.05

layout(local_size_x = 64) in;
struct Body { vec3 position; float mass; };
layout(binding = 0) readonly buffer Bodies { Body bodies[]; };
layout(binding = 1) writeonly buffer Pulls { vec3 pulls[]; };
layout(push_constant) uniform Constants { float softening; };

void main() {
    vec3 here = bodies[gl_GlobalInvocationID.x].position, pull = vec3(0.0);
    for (int other = 0; other < bodies.length(); other++) {
        vec3 apart = bodies[other].position - here;
        float closeness = inversesqrt(dot(apart, apart) + softening);
        pull += apart * (abs(bodies[other].mass) * closeness * closeness * closeness);
    }
    pulls[gl_GlobalInvocationID.x] = pull;
}
