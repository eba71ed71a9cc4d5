add_executable(make_manual make_manual.cpp)
target_link_libraries(make_manual PRIVATE sgftally_cli Boost::headers)

set(manual sgftally.1 sgftally.bash _sgftally sgftally.fish)
add_custom_command(OUTPUT ${manual} COMMAND make_manual DEPENDS make_manual COMMENT "Writing the man page and the completions")
add_custom_target(manual DEPENDS ${manual})
# So that whoever has built the program can install it.
add_dependencies(sgftally manual)

set(made "${CMAKE_CURRENT_BINARY_DIR}")
install(FILES "${made}/sgftally.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/sgftally.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME sgftally)
install(FILES "${made}/sgftally.fish" DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
# Debian's zsh looks in vendor-completions below /usr, and in site-functions only below /usr/local.
install(FILES "${made}/_sgftally" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
install(FILES "${made}/_sgftally" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
