// Containers, streams, RTTI, threads and files, and exceptions that pass through the C and C++ libraries.
#include <algorithm>
#include <cassert>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <sstream>
#include <typeinfo>
#include <unwind.h>
#include <vector>

struct Shape { virtual ~Shape() = default; };
struct Circle : virtual Shape {};
struct Counted { int &count; ~Counted() { count++; } };

template <class Error, class Action> static bool throws(Action action) {
  int destroyed = 0;
  try {
    Counted counted{destroyed};
    action();
  } catch (const Error &) {
    return destroyed == 1;
  }
  return false;
}

static int frames;

static int depth() {
  frames = 0;
  _Unwind_Backtrace([](_Unwind_Context *, void *) { return frames++, _URC_NO_REASON; }, nullptr);
  return frames;
}

int main() {
  std::map<std::string, std::vector<double>> table{{"b", {2.5, 1}}, {"a", {}}};
  std::ranges::sort(table["b"]);
  std::ostringstream text;
  for (auto &[name, values] : table) text << name << values.size() << ' ';
  text << table["b"].back() << ' ' << std::hex << (1ull << 40);
  assert(text.str() == "a0 b2 2.5 10000000000");

  std::ofstream("numbers") << 12 << ' ' << 0.5;
  int whole;
  float part;
  assert(std::ifstream("numbers") >> whole >> part && whole == 12 && part == 0.5);
  assert(std::filesystem::file_size("numbers") == 6 && std::filesystem::remove("numbers"));

  std::unique_ptr<Shape> shape = std::make_unique<Circle>();
  Shape plain, &held = *shape;
  assert(dynamic_cast<Circle *>(&held) && typeid(held) == typeid(Circle));
  assert(throws<std::bad_cast>([&] { (void)dynamic_cast<Circle &>(plain); }));
  assert(throws<std::logic_error>([] { std::stoi("x"); }));
  assert(throws<int>([] {
    int numbers[] = {2, 1};
    qsort(numbers, 2, sizeof(int), [](const void *, const void *) -> int { throw 1; });
  }));

  auto sum = std::async(std::launch::async, [] {
    thread_local std::string own(30, 'x');
    return own.size();
  });
  assert(sum.get() == 30);
  assert(throws<Shape>([] { std::async(std::launch::async, [] { throw Circle(); }).get(); }));

  // From a handler, the unwinder must find its way through the kernel's frame to `main` and beyond.
  int outside = depth();
  signal(SIGUSR1, [](int) { depth(); });
  raise(SIGUSR1);
  assert(outside >= 2 && frames >= outside + 2);
  std::cout << "done" << std::endl;
}
