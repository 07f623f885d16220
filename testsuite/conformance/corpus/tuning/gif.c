// giflib: LZW with a hash table, and its inverse with a stack.
// with: ../giflib/dgif_lib.c ../giflib/egif_lib.c ../giflib/gif_hash.c ../giflib/gifalloc.c ../giflib/openbsd-reallocarray.c
#include "../giflib/gif_lib.h"
#include "../../workloads/workload.h"

enum { SIDE = 200 };
static uint8_t image[SIDE * SIDE], file[2 * SIDE * SIDE], *cursor = file;

static int put(GifFileType *gif, const GifByteType *from, int size) { return memcpy(cursor, from, size), cursor += size, size; }
static int get(GifFileType *gif, GifByteType *to, int size) { return memcpy(to, cursor, size), cursor += size, size; }

int main(void) {
  make_image(image, SIDE, SIDE, 1);
  for (int index = 0; index < SIDE * SIDE; index++) image[index] >>= 3;
  GifFileType *gif = EGifOpen(NULL, put, NULL);
  EGifPutScreenDesc(gif, SIDE, SIDE, 5, 0, GifMakeMapObject(32, NULL));
  EGifPutImageDesc(gif, 0, 0, SIDE, SIDE, false, NULL);
  if (!EGifPutLine(gif, image, SIDE * SIDE) || !EGifCloseFile(gif, NULL)) return 1;
  note(cursor - file);
  cursor = file;
  if (!DGifSlurp(gif = DGifOpen(NULL, get, NULL))) return 1;
  return memcmp(gif->SavedImages->RasterBits, image, sizeof image) || report();
}
