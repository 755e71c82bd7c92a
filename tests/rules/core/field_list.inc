// CTest compiles this with each FIELDS of ../CMakeLists.txt, and only the full list may pass.
#include "rules/reflect/describe.hpp"

struct Pair {
  int first = 0, second = 0;
};
HEXHOLD_DATA(Pair, FIELDS)
