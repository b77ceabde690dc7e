# Copies Homebrew's libraries into the bundle with their licences, and signs it.

cmake_policy(SET CMP0057 NEW)
include(BundleUtilities)

set(bundle ${CPACK_TEMPORARY_DIRECTORY}/Puzzlebox.app)
execute_process(COMMAND brew --prefix OUTPUT_VARIABLE homebrew OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
file(GLOB plugins ${bundle}/Contents/PlugIns/*.so)
set(BU_CHMOD_BUNDLE_ITEMS ON)
fixup_bundle(${bundle} "${plugins}" ${homebrew}/lib)

# The first five are compiled in. Each of the others is the formula that a library came from.
set(formulas boost cadical cereal cli11 rapidjson)
file(GLOB libraries RELATIVE ${bundle}/Contents/Frameworks ${bundle}/Contents/Frameworks/*.dylib)
foreach(library IN LISTS libraries)
    file(GLOB origins RELATIVE ${homebrew}/Cellar ${homebrew}/Cellar/*/*/lib/${library})
    list(TRANSFORM origins REPLACE "/.*" "")
    list(APPEND formulas ${origins})
endforeach()
foreach(formula IN LISTS formulas)
    file(GLOB licences ${homebrew}/opt/${formula}/COPYING* ${homebrew}/opt/${formula}/LICEN[CS]E*)
    file(COPY ${licences} DESTINATION ${bundle}/Contents/Resources/licences/${formula})
endforeach()

# Changing a library's paths breaks its signature, and Apple's processors run nothing unsigned.
execute_process(COMMAND codesign --force --deep --sign - ${bundle} COMMAND_ERROR_IS_FATAL ANY)
