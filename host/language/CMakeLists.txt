add_library(puzzlebox_language STATIC file_text.cpp language.cpp phrase_book.cpp)
target_link_libraries(puzzlebox_language PUBLIC puzzlebox_platform PRIVATE wx_base)
target_compile_options(puzzlebox_language PRIVATE ${light_optimisation})
