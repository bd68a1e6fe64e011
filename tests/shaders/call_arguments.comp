#version 460
// Arguments that are in, out and inout, and aggregates that are passed and returned.
// groups 2 1 1
// buffer i32 256

layout(local_size_x = 16) in;
layout(binding = 0) buffer Runs { int runs[][8]; };
struct Span { int least; int most; };
const int WEIGHTS[8] = int[](3, -1, 4, -1, 5, -9, 2, 6);

void order(inout int low, inout int high) {
    int first = low;
    low = min(low, high);
    high = max(first, high);
}

Span sort(inout int run[8], out int weighed) {
    for (int pass = 0; pass < 7; pass++)
        for (int i = 0; i + pass < 7; i++) order(run[i], run[i + 1]);
    weighed = 0;
    for (int i = 0; i < 8; i++) weighed += (run[i] >> 8) * WEIGHTS[i];
    return Span(run[0], run[7]);
}

void main() {
    int run[8] = runs[gl_GlobalInvocationID.x], weighed;
    Span span = sort(run, weighed);
    run[3] = weighed;
    run[4] = span.most ^ span.least;
    runs[gl_GlobalInvocationID.x] = run;
}
