// Go seeds every random number from the 16 bytes that Linux gives a program at
// exec. Spark's workers are forks of one daemon, so they would all draw the same
// UUIDs. This replaces the bytes before Go starts; the C library has finished with them.

#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/random.h>

enum { seed_bytes = 16 };

// A constructor with a priority runs before Go's, which has none.
__attribute__((constructor(101))) static void reseed(void) {
	void *seed = (void *)getauxval(AT_RANDOM);
	if (seed != NULL && getrandom(seed, seed_bytes, 0) != seed_bytes) {
		abort();
	}
}
