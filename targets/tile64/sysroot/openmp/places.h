/* Binds threads to places, each of which is one tile, and describes where they are.  */

static void move_to(int place) {
  if (place == here.thread->place) return;
  here.thread->place = place;
  tile_confine(place < 0 ? settings.tiles : 1ull << tile_at(place));
}

/* -1 means any.  */
static int place_for(struct team *team, int id) {
  int first = MAX(team->seats[0].thread->place, 0), places = settings.tile_count;
  switch (team->binding) {
    case omp_proc_bind_false: return -1;
    case omp_proc_bind_primary: return first;
    case omp_proc_bind_close:
      if (team->size <= places) return (first + id) % places;
  }
  /* A nested team spreads over its leader's share of the tiles.  */
  int share = places;
  for (struct member *leader = team->leader; leader; leader = leader->team->leader) share /= leader->size;
  return (first + id * MAX(share, 1) / team->size) % places;
}

omp_proc_bind_t omp_get_proc_bind(void) { return controls()->binding; }
int omp_get_num_procs(void) { return member(), settings.tile_count; }
int omp_get_num_places(void) { return omp_get_num_procs(); }
int omp_get_partition_num_places(void) { return omp_get_num_places(); }
int omp_get_place_num(void) { return member(), here.thread->place; }
int omp_get_place_num_procs(int place) { return place >= 0 && place < omp_get_num_places(); }

void omp_get_place_proc_ids(int place, int *tiles) {
  if (omp_get_place_num_procs(place)) *tiles = tile_at(place);
}

void omp_get_partition_place_nums(int *places) {
  for (int place = omp_get_num_places(); place--;) places[place] = place;
}

void omp_set_affinity_format(const char *format) {
  member();
  settings.affinity_format = strdup(format) ?: "";
}

size_t omp_get_affinity_format(char *buffer, size_t size) {
  member();
  return snprintf(buffer, size, "%s", settings.affinity_format);
}

/* Reads a field's letter, or its name in braces, and returns the letter.  */
static char read_field(const char **format) {
  static const char *const NAMES[] = {"t{team_num}", "T{num_teams}", "L{nesting_level}", "n{thread_num}",
                                      "N{num_threads}", "a{ancestor_tnum}", "H{host}", "P{process_id}",
                                      "i{native_thread_id}", "A{thread_affinity}"};
  const char *field = *format;
  *format += *field == '{' ? strcspn(field, "}") : 0;
  *format += !!**format;
  for (unsigned index = 0; index < COUNT(NAMES); index++)
    if (!strncmp(field, NAMES[index] + 1, strlen(NAMES[index] + 1))) return NAMES[index][0];
  return *field;
}

static void list_tiles(char *text) {
  u64 tiles = tile_allowed();
  for (int first = 0, last, count = 0; first < MOST_TILES; first = last + 1) {
    if (!(tiles >> (last = first) & 1)) continue;
    while (last + 1 < MOST_TILES && tiles >> last + 1 & 1) last++;
    text += sprintf(text, first == last ? "%s%d" : "%s%d-%d", count++ ? "," : "", first, last);
  }
}

static void write_field(FILE *out, char field, int width, bool has_zeros) {
  char text[4 * MOST_TILES] = "undefined";
  int number;
  switch (field) {
    case 't': number = omp_get_team_num(); break;
    case 'T': number = omp_get_num_teams(); break;
    case 'L': number = omp_get_level(); break;
    case 'n': number = omp_get_thread_num(); break;
    case 'N': number = omp_get_num_threads(); break;
    case 'a': number = omp_get_ancestor_thread_num(omp_get_level() - 1); break;
    case 'P': number = getpid(); break;
    case 'i': number = gettid(); break;
    default:
      if (field == 'H') gethostname(text, sizeof text);
      if (field == 'A') list_tiles(text);
      fprintf(out, "%*s", width, field == '%' ? "%" : text);
      return;
  }
  fprintf(out, has_zeros ? "%0*d" : "%*d", width, number);
}

/* The caller frees the text.  */
static char *describe_affinity(const char *format) {
  char *text;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  if (!out) fail("out of memory");
  member();
  if (!format || !*format) format = settings.affinity_format;
  while (*format) {
    if (*format++ != '%') {
      putc(format[-1], out);
      continue;
    }
    bool has_zeros = *format == '0', is_on_right = format[has_zeros] == '.';
    format += has_zeros + is_on_right;
    int width = isdigit(*format) ? strtol(format, (char **)&format, 10) : 0;
    write_field(out, read_field(&format), is_on_right ? width : -width, has_zeros);
  }
  fclose(out);
  return text;
}

size_t omp_capture_affinity(char *buffer, size_t size, const char *format) {
  char *text = describe_affinity(format);
  size_t length = snprintf(buffer, buffer ? size : 0, "%s", text);
  free(text);
  return length;
}

void omp_display_affinity(const char *format) {
  char *text = describe_affinity(format);
  fprintf(stderr, "%s\n", text);
  free(text);
}

/* For OMP_DISPLAY_AFFINITY: says where the thread is, if that has changed.  */
OUTLINE void display_new_affinity(void) {
  static __thread char *last;
  char *text = describe_affinity(0);
  if (!last || strcmp(last, text)) fprintf(stderr, "%s\n", text);
  free(last);
  last = text;
}
