/* Calls the shader and the kernels here through their headers. */

#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

#include "arguments.h"
#include "bindings.h"
#include "vectors.h"

enum { GROUPS = 200000 };
static int first[2] = {1, 2}, second[3] = {3, 4, 5}, table[8] = {0, 10, 20, 30, 40, 50, 60, 70};
static struct { uint32_t visits; int picked[8]; } totals;
static struct { int *table; int divisor; } constants = {table, 0};
static const spirelle_grid wide = {.groups = {GROUPS, 1, 1}};
static const spirelle_buffer buffers[] = {
    {&totals, sizeof totals, 0, 7}, {first, sizeof first, 1, 7}, {second, sizeof second, 1, 7}};

static void *run_second_half(void *unused) {
    assert(bindings_main(&wide, GROUPS / 2, GROUPS / 2, buffers, 3, &constants) == SPIRELLE_OK);
    return unused;
}

static void check_shader(void) {
    assert(bindings_main(&wide, 1, GROUPS, buffers, 3, &constants) == SPIRELLE_BAD_RANGE);
    assert(bindings_main(&wide, -1, 2, buffers, 3, &constants) == SPIRELLE_BAD_RANGE);
    assert(bindings_main(&wide, 0, 1, buffers, 2, &constants) == SPIRELLE_MISSING_BUFFER);
    assert(bindings_main(&wide, 0, 1, buffers + 1, 2, &constants) == SPIRELLE_MISSING_BUFFER);
    assert(bindings_main(&wide, 0, 1, buffers, 3, NULL) == SPIRELLE_MISSING_BUFFER);
    assert(totals.visits == 0);

    pthread_t other;
    pthread_create(&other, NULL, run_second_half, NULL);
    assert(bindings_main(&wide, 0, GROUPS / 2, buffers, 3, &constants) == SPIRELLE_OK);
    pthread_join(other, NULL);
    assert(totals.visits == 4 * GROUPS);
    assert(!memcmp(totals.picked, (int[]){201, 212, 221, 232, 343, 354, 363, 374}, sizeof totals.picked));
}

static void check_kernel(void) {
    struct { char tag; double scale; int steps[4]; } settings = {10, 0.5, {0, 0, 70, 0}};
    float weights[4] = {1, 2, 3, 400};
    int out[6], visits = 0;
    spirelle_grid grid = {.groups = {2, 1, 1}, .local_size = {3}, .global_offset = {4}};
    assert(arguments_mirror(&grid, 0, 2, out, -1, &settings, weights, &visits, 0) == SPIRELLE_OUT_OF_MEMORY);
    assert(arguments_mirror(&grid, 0, 2, out, 3 * sizeof(int), &settings, weights, &visits, -7) == SPIRELLE_OK);
    assert(visits == 6 && settings.tag == 10);
    assert(!memcmp(out, (int[]){6080, 5207, 4075, 9080, 8207, 7075}, sizeof out));
}

static void check_vectors(void) {
    float given[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8}, out[16];
    float wanted[16] = {6, 7, 8, -4, 8, -4, 0, 5, 6, 5, 3, 4, 0, 0, 4 + 0x1p-8f, 5 + 0x1p-8f};
    uint16_t halves[8];
    assert(vectors_whole(&(spirelle_grid){.groups = {1, 1, 1}}, 0, 1, given, out, halves) == SPIRELLE_OK);
    for (int i = 0; i < 16; i++) assert(fabsf(out[i] - wanted[i]) < 1e-6f);
}

int main(void) {
    check_shader();
    check_kernel();
    check_vectors();
}
