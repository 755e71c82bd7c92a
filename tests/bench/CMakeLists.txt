hexhold_tool(history_bench SOURCES history_bench.cpp LIBS review_support)
