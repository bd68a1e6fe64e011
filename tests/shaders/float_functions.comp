#version 460
// The elementary functions.
// groups 2 1 1
// buffer f32 256
// buffer f32 2048 zero
// tolerance 2e-3

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Given { vec4 given[]; };
layout(binding = 1) writeonly buffer Found { vec4 found[][8]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    vec4 v = given[i], positive = abs(v) + 0.25;
    found[i][0] = vec4(sin(3.0 * v.x), cos(3.0 * v.y), tan(v.z), atan(v.w, v.x));
    found[i][1] = vec4(asin(v.x), acos(v.y), atan(4.0 * v.z), radians(90.0 * v.w) + degrees(v.x) / 60.0);
    found[i][2] = vec4(sinh(v.x), cosh(v.y), tanh(4.0 * v.z), asinh(4.0 * v.w));
    found[i][3] = vec4(acosh(1.0 + positive.x), atanh(0.9 * v.y), exp(v.z), exp2(v.w));
    found[i][4] = vec4(log(positive.x), log2(positive.y), pow(positive.z, v.w), sqrt(positive.w));
    found[i][5] = mix(v, v.yzwx, v.z) + step(0.1, v) + smoothstep(-0.5, 0.5, v.wzyx);
    found[i][6] = mod(5.0 * v, vec4(0.75, -0.75, 2.0, -2.0));
    found[i][7] = fma(v, v.yxwz, sign(v)) + clamp(v, -0.3, 0.6);
}
