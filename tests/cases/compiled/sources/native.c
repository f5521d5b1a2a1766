// Runs a kernel that was compiled for the host: a thread for each work-item, and one work-group at a time.
#include <pthread.h>
#include <stddef.h>

enum { GROUP = 8 };
typedef struct { void (*kernel)(void *, void *); void *out, *in; size_t id; } Item;
static _Thread_local size_t id;
static pthread_barrier_t meeting;

size_t _Z13get_global_idj(unsigned dimension) { return id; }
size_t _Z12get_local_idj(unsigned dimension) { return id % GROUP; }
void _Z7barrierj(unsigned flags) { pthread_barrier_wait(&meeting); }

static void *run(void *argument) {
    Item *item = argument;
    id = item->id;
    item->kernel(item->out, item->in);
    return NULL;
}

void launch(void (*kernel)(void *, void *), void *out, void *in, size_t count) {
    pthread_barrier_init(&meeting, NULL, GROUP);
    for (size_t first = 0; first < count; first += GROUP) {
        pthread_t threads[GROUP];
        Item items[GROUP];
        for (size_t i = 0; i < GROUP; i++) {
            items[i] = (Item){kernel, out, in, first + i};
            pthread_create(&threads[i], NULL, run, &items[i]);
        }
        for (size_t i = 0; i < GROUP; i++) pthread_join(threads[i], NULL);
    }
}
