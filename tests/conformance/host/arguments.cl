// Every kind of argument, with a barrier in a callee and a size that the host picks.

typedef struct { char tag; double scale; int3 steps; } Settings;
__constant int primes[3] = {2, 3, 5};

int mirrored(__local int *row, size_t lane) {
    barrier(CLK_LOCAL_MEM_FENCE);
    return row[get_local_size(0) - 1 - lane];
}

__kernel void mirror(__global int *out, __local int *row, Settings settings, float4 weights,
                     __global atomic_int *visits, short bias) {
    size_t lane = get_local_id(0);
    settings.tag += lane;
    row[lane] = get_global_id(0) * 1000 + settings.tag + primes[lane % 3];
    int own[2] = {settings.steps.z, settings.scale * weights.w};
    out[get_global_id(0) - get_global_offset(0)] = mirrored(row, lane) + own[lane & 1] + bias;
    if (atomic_fetch_add(visits, 1) == 0) printf("%.1v4hlf in %d %s\n", weights, get_work_dim(), "dimension");
}
