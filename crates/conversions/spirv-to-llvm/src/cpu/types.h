#ifndef SPIRELLE_TYPES
#define SPIRELLE_TYPES

/* The whole dispatch. Fields that are left zero get their defaults. */
typedef struct spirelle_grid {
    uint32_t groups[3];        /* The number of workgroups along x, y and z. */
    uint32_t local_size[3];    /* For an entry point that fixes none; 0 counts as 1. */
    uint32_t dimensions;       /* OpenCL's get_work_dim(); 0 counts as 1. */
    uint64_t global_offset[3]; /* Added to each global invocation id. */
} spirelle_grid;

/* The elements of an array of buffers are consecutive, with the same set and binding. */
typedef struct spirelle_buffer {
    void *data;
    uint64_t size; /* In bytes. It gives the length of a runtime array. */
    uint32_t set, binding;
} spirelle_buffer;

/* What an entry point returns. After an error, no workgroup has run. */
enum {
    SPIRELLE_OK = 0,
    SPIRELLE_BAD_RANGE = 1,      /* The range leaves the grid, or a workgroup is too large. */
    SPIRELLE_MISSING_BUFFER = 2, /* A buffer, or the push constants, are used and not given. */
    SPIRELLE_OUT_OF_MEMORY = 3
};

#endif
