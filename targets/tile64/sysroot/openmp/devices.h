/* The device routines, for the one device that there is: the host. clang runs `target` regions in place.  */

enum { HOST = 0 };

int omp_get_num_devices(void) { return 0; }
int omp_get_device_num(void) { return HOST; }
int omp_get_initial_device(void) { return HOST; }
int omp_is_initial_device(void) { return true; }
void omp_set_default_device(int device) { controls()->device = device; }
int omp_get_default_device(void) { return controls()->device; }

void *omp_target_alloc(size_t size, int device) { return device == HOST ? malloc(size) : 0; }
int omp_target_is_present(const void *, int device) { return device == HOST; }
int omp_target_associate_ptr(const void *, const void *, size_t, size_t, int) { return EINVAL; }
int omp_target_disassociate_ptr(const void *, int) { return EINVAL; }

void omp_target_free(void *memory, int device) {
  if (device == HOST) free(memory);
}

int omp_target_memcpy(void *to, const void *from, size_t size, size_t to_offset, size_t from_offset, int to_device,
                      int from_device) {
  if (to_device != HOST || from_device != HOST) return EINVAL;
  memmove((char *)to + to_offset, (const char *)from + from_offset, size);
  return 0;
}

int omp_target_memcpy_rect(void *to, const void *from, size_t element, int rank, const size_t *volume,
                           const size_t *to_offsets, const size_t *from_offsets, const size_t *to_extents,
                           const size_t *from_extents, int to_device, int from_device) {
  /* That asks for the highest rank.  */
  if (!to && !from) return INT_MAX;
  if (!to || !from || rank < 1 || to_device != HOST || from_device != HOST) return EINVAL;
  if (rank == 1)
    return omp_target_memcpy(to, from, element * *volume, element * *to_offsets, element * *from_offsets, HOST, HOST);
  size_t to_slice = element, from_slice = element;
  for (int index = 1; index < rank; index++) to_slice *= to_extents[index], from_slice *= from_extents[index];
  for (size_t index = 0; index < *volume; index++)
    omp_target_memcpy_rect((char *)to + (*to_offsets + index) * to_slice,
                           (const char *)from + (*from_offsets + index) * from_slice, element, rank - 1, volume + 1,
                           to_offsets + 1, from_offsets + 1, to_extents + 1, from_extents + 1, HOST, HOST);
  return 0;
}

/* A pause allows resources to be given up, and does not require it.  */
int omp_pause_resource_all(omp_pause_resource_t) { return omp_get_level() ? -1 : 0; }
int omp_pause_resource(omp_pause_resource_t kind, int device) { return device == HOST ? omp_pause_resource_all(kind) : -1; }
