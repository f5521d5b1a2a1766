/* Prints the seconds that one translation of a small module takes through the C library. */
#include <planish.h>
#include <stdio.h>
#include <time.h>

enum { ROUNDS = 20, CALLS = 200 };

int main(int argc, char **argv) {
    static uint8_t module[1 << 20];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    size_t size = fread(module, 1, sizeof module, file);
    double least = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        for (int call = 0; call < CALLS; call++) {
            PlanishResult *result = planish_translate("module", module, size, "spv", NULL);
            if (result->status != PLANISH_STATUS_OK)
                return 1;
            planish_free(result);
        }
        double taken = (double)(clock() - start) / CLOCKS_PER_SEC / CALLS;
        least = taken < least ? taken : least;
    }
    printf("%g\n", least);
}
