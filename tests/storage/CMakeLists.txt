hexhold_test(storage_test
  SOURCES merge_test.cpp recent_moves_test.cpp store_test.cpp tables_test.cpp
  LIBS storage fmt::fmt)
