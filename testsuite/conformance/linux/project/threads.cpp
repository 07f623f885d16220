#include <string>

int main(int count, char **arguments) {
  int threads = 0;
#pragma omp parallel reduction(+ : threads)
  threads++;
  return threads != 64 || count != 2 || std::string(arguments[1]) != "two words";
}
