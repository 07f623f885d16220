// Gravity among bodies in a plane, in floating point. Each step is a parallel region, and reduces a maximum.
#include <stdio.h>

enum { BODIES = 256, STEPS = 4 };
static struct body { float x, y, speed_x, speed_y; } bodies[BODIES];

static void accelerate(struct body *body) {
  for (struct body *other = bodies; other < bodies + BODIES; other++) {
    float x = other->x - body->x, y = other->y - body->y, pull = 0.01f / (x * x + y * y + 0.25f);
    body->speed_x += x * pull;
    body->speed_y += y * pull;
  }
}

int main(void) {
  for (int index = 0; index < BODIES; index++) bodies[index] = (struct body){index % 16, index * 7 % 23};
  float fastest = 0;
  for (int step = 0; step < STEPS; step++) {
#pragma omp parallel reduction(max : fastest)
    {
#pragma omp for
      for (int index = 0; index < BODIES; index++) accelerate(&bodies[index]);
#pragma omp for nowait
      for (int index = 0; index < BODIES; index++) {
        struct body *body = &bodies[index];
        body->x += body->speed_x;
        body->y += body->speed_y;
        float speed = body->speed_x * body->speed_x + body->speed_y * body->speed_y;
        if (speed > fastest) fastest = speed;
      }
    }
  }
  printf("highest squared speed %.5f\n", fastest);
}
