find_package(PkgConfig REQUIRED)
pkg_check_modules(dbus REQUIRED IMPORTED_TARGET dbus-1)

puzzlebox_add_test(end_to_end_test
    SOURCES
        access_test.cpp
        bus.cpp
        connect4_test.cpp
        depth_test.cpp
        desktop.cpp
        extensions_test.cpp
        host_test.cpp
        kill_test.cpp
        mosaic_test.cpp
        picture_test.cpp
        plugins_test.cpp
        screen_reader.cpp
    LIBRARIES host_test_support picture_stand_in PkgConfig::dbus
    DEPENDS test_plugins)
