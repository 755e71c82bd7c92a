# What `cmake --install` lays down, and the .deb that CPack makes of it.
include(GNUInstallDirs)

install(TARGETS hexhold)
# systemd looks in lib/ on every architecture.
install(FILES deploy/hexhold.service DESTINATION lib/systemd/system)
install(FILES deploy/hexhold.sysusers DESTINATION lib/sysusers.d RENAME hexhold.conf)
install(FILES deploy/hexhold.env deploy/nginx.conf deploy/Caddyfile
        DESTINATION ${CMAKE_INSTALL_DATADIR}/hexhold)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN images EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The hexhold contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for playing Catan, its expansions and fan variants in a browser")
set(CPACK_PACKAGE_DESCRIPTION
    "One program and one port, with bots, game review and no accounts.
The service keeps its games in /var/lib/hexhold and reads /etc/hexhold.env.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, systemd | systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/deploy/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# dpkg wants these whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
