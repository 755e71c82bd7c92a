set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# The loop vectoriser of g++ 12 can lose every other term of a sum of Goods. Vectorising straight-line
# code is safe, and is what the engine gains from.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  string(APPEND CMAKE_CXX_FLAGS_RELEASE " -fno-tree-vectorize -ftree-slp-vectorize")
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let checkouts in different folders share one cache. Huge pages speed the compiler up.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      GLIBC_TUNABLES=glibc.malloc.hugetlb=1 ${CCACHE})
endif()

# Designated initialisers leave fields at their defaults on purpose: Goods{.wool = 3}.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Warnings are errors with the compiler that CI uses, so that a local build fails where CI would, and
# fills the same cache. Other compilers warn about other things, which must not stop a host's build.
string(REGEX MATCH "^GNU 12\\..* x86_64$" is_ci_compiler
       "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_PROCESSOR}")
string(COMPARE NOTEQUAL "${is_ci_compiler}" "" is_ci_compiler)
option(HEXHOLD_WERROR "Treat warnings as errors" ${is_ci_compiler})
if(HEXHOLD_WERROR)
  add_compile_options(-Werror)
endif()

if(HEXHOLD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  # Tests start the program hundreds of times, and each start would relocate the sanitizers' tables.
  add_link_options(-fsanitize=address,undefined -no-pie)
endif()

if(HEXHOLD_SANITIZE OR CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set(IS_SANITIZED ON)
endif()

# Sanitized code is left unoptimised, since most of it takes longer to compile than to run. This is
# for the few targets in which the tests spend their time.
function(optimise_under_sanitizers)
  if(IS_SANITIZED)
    foreach(target IN LISTS ARGN)
      # The optimiser raises false warnings about instrumented code. The release build has the true ones.
      target_compile_options(${target} PRIVATE -O1 -Wno-error)
    endforeach()
  endif()
endfunction()
