# The toolchain for Debian on Arm. The build runs a program of its own, to write the man page.
get_filename_component(cross "${CMAKE_CURRENT_LIST_DIR}/../../build/cross" ABSOLUTE)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_SYSROOT "${cross}/arm64")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L "${CMAKE_SYSROOT}")
# Arm would fuse a multiplication with an addition, which rounds differently and could change a digit of the output.
set(CMAKE_CXX_FLAGS_INIT "-ffp-contract=off -Wno-psabi")
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
