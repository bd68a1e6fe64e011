// Instructions on whole vectors. `given` is 0, 1, 2 and so on.
__kernel void whole(__global const float *given, __global float *out, __global half *halves) {
    float4 low = vload4(0, given), high = vload4(1, given);
    float2 sides = vload2(0, given + 3);
    vstore3(vload3(2, given), 0, out);
    vstore4(cross(low, high), 0, out + 3);
    vstore2(shuffle2(low, high, convert_uint2(sides) + 10), 0, out + 7);
    out[9] = length(sides * 0x1p100f) * 0x1p-100f;
    vstore2(normalize(sides * 0x1p-100f) * 5, 5, out);
    vstore2(normalize(sides * given[0]), 6, out);
    vstorea_half3_rtp(high.xyz + 0x1p-20f, 1, halves);
    vstore2(vload_half2(2, halves), 7, out);
}
