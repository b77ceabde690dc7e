# Builds a plugin for 64-bit Windows from Linux, with Debian's g++-mingw-w64-x86-64-posix:
#   cmake -S . -B build-windows --toolchain THIS-FILE

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# The posix variant is the one that has std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
# The SDK is only headers, which are the same for every system.
set(Puzzlebox_DIR ${CMAKE_CURRENT_LIST_DIR} CACHE PATH "The Puzzlebox SDK")
