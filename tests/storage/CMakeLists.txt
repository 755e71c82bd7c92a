hexhold_test(storage_test SOURCES store_test.cpp tables_test.cpp LIBS storage)
