// Runs the kernel named by its argument with a thread for each lane: input from stdin, output to stdout.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

enum { BLOCKS = 2, THREADS = 70, N = 100, ROW = 32 };

static void (*kernel)(const unsigned long *, unsigned long *, unsigned);
static _Alignas(256) unsigned long in[N * ROW], out[N * ROW], hidden[32] = {BLOCKS | 1ul << 32, 1};
static pthread_barrier_t barrier;
static unsigned block;
static _Thread_local unsigned thread;

unsigned host_thread(void) { return thread; }
unsigned host_block(void) { return block; }
unsigned host_block_size(void) { return THREADS; }
const void *host_hidden_arguments(void) { return hidden; }
void host_barrier(void) { pthread_barrier_wait(&barrier); }

static void *lane(void *id) {
  thread = (unsigned long)id;
  kernel(in, out, N);
  return 0;
}

int main(int argc, char **argv) {
  kernel = dlsym(0, argv[argc - 1]);
  if (!kernel || !fread(in, sizeof in, 1, stdin)) return 1;
  pthread_barrier_init(&barrier, 0, THREADS);
  for (block = 0; block < BLOCKS; block++) {
    pthread_t lanes[THREADS];
    for (unsigned long id = 0; id < THREADS; id++) pthread_create(&lanes[id], 0, lane, (void *)id);
    for (unsigned long id = 0; id < THREADS; id++) pthread_join(lanes[id], 0);
  }
  return !fwrite(out, sizeof out, 1, stdout);
}
