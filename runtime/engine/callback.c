// The C half of the vector callback. It gathers what Go will ask for, since a
// call from Go to C costs as much as a few dozen rows.

#include "_cgo_export.h"

// From duckdb.h, which cgo cannot include from another module.
void duckdb_scalar_function_set_extra_info(void *function, void *extra, void (*destroy)(void *));
void duckdb_scalar_function_set_bind(void *function, void (*bind)(void *));
void duckdb_scalar_function_set_init(void *function, void (*init)(void *));
void duckdb_scalar_function_set_function(void *function, void (*call)(void *, void *, void *));
void *duckdb_scalar_function_bind_get_extra_info(void *info);
void *duckdb_scalar_function_init_get_extra_info(void *info);
void duckdb_scalar_function_init_set_state(void *info, void *state, void (*destroy)(void *));
void *duckdb_scalar_function_get_state(void *info);
uint64_t duckdb_data_chunk_get_size(void *chunk);
uint64_t duckdb_data_chunk_get_column_count(void *chunk);
void *duckdb_data_chunk_get_vector(void *chunk, uint64_t column);
void *duckdb_vector_get_data(void *vector);
uint64_t *duckdb_vector_get_validity(void *vector);

static void release(void *handle) {
	udfgenRelease((uintptr_t)handle);
}

static void on_bind(void *info) {
	udfgenBind((uintptr_t)duckdb_scalar_function_bind_get_extra_info(info), info);
}

static void on_init(void *info) {
	uintptr_t worker = udfgenNewWorker((uintptr_t)duckdb_scalar_function_init_get_extra_info(info));
	duckdb_scalar_function_init_set_state(info, (void *)worker, release);
}

static void on_call(void *info, void *input, void *output) {
	uint64_t args = duckdb_data_chunk_get_column_count(input);
	udfgen_vector vectors[args + 1];
	for (uint64_t i = 0; i < args; i++) {
		void *arg = duckdb_data_chunk_get_vector(input, i);
		vectors[i] = (udfgen_vector){arg, duckdb_vector_get_data(arg), duckdb_vector_get_validity(arg)};
	}
	vectors[args] = (udfgen_vector){output, duckdb_vector_get_data(output), 0};
	udfgenCall((uintptr_t)duckdb_scalar_function_get_state(info), info, vectors, args, duckdb_data_chunk_get_size(input));
}

void udfgen_attach(void *function, uintptr_t handle) {
	duckdb_scalar_function_set_extra_info(function, (void *)handle, release);
	duckdb_scalar_function_set_bind(function, on_bind);
	duckdb_scalar_function_set_init(function, on_init);
	duckdb_scalar_function_set_function(function, on_call);
}
