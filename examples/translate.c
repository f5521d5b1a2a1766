/* Prints a module as OpenCL C, or in the format given. From the repository, after `cargo build --release`:
 *
 *   cc examples/translate.c -I crates/c/include -L target/release -lplanish_c -o translate
 *   LD_LIBRARY_PATH=target/release ./translate examples/findmin.ll
 */
#include <planish.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    FILE *file = argc > 1 ? fopen(argv[1], "rb") : NULL;
    if (!file || fseek(file, 0, SEEK_END) != 0) {
        fprintf(stderr, "usage: translate FILE [FORMAT [OPTION=VALUE...]]\n");
        return 2;
    }
    size_t size = (size_t)ftell(file);
    uint8_t *module = malloc(size);
    rewind(file);
    size = module ? fread(module, 1, size, file) : 0;
    fclose(file);

    /* argv ends in a null, as a list of options must. */
    const char *const *options = argc > 3 ? (const char *const *)argv + 3 : NULL;
    PlanishResult *result = planish_translate(argv[1], module, size, argc > 2 ? argv[2] : "cl", options);
    int failed = result->status != PLANISH_STATUS_OK;
    if (failed)
        fprintf(stderr, "%s\n", result->message);
    else
        fwrite(result->data, 1, result->size, stdout);
    planish_free(result);
    free(module);
    return failed;
}
