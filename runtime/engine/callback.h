#include <stdint.h>

// A flat vector with its buffers; rawVector in Go.
typedef struct {
	void *handle, *data, *validity;
} udfgen_vector;

// udfgen_attach makes a DuckDB scalar function call the Go function behind handle.
void udfgen_attach(void *function, uintptr_t handle);
