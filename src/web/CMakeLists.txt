# The engine as WebAssembly, in engine.wasm and its loader engine.mjs; and sgftally.mjs with decoder.cjs, which
# run it under Node.js. src/network puts network.bin.gz beside them.
set_target_properties(sgftally PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)
set(engine_options -lembind -sEXPORT_NAME=createEngine -sFILESYSTEM=0 -sSTACK_SIZE=2MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
                   -sWASM_BIGINT)
target_link_options(sgftally PRIVATE ${engine_options} -sENVIRONMENT=web,worker -sEXIT_RUNTIME)
# These have the loops over every byte and every move, which gain from inlining and vectors.
foreach(layer go read write)
    target_compile_options(sgftally_${layer} PRIVATE -O3)
endforeach()

set(node_main "${PROJECT_BINARY_DIR}/sgftally.mjs")
add_custom_command(OUTPUT "${node_main}" DEPENDS node_main.js node_host.js package-lock.json
                   COMMAND node_modules/.bin/esbuild node_main.js --bundle --format=esm --platform=node --log-level=warning
                           "--outfile=${node_main}"
                   COMMAND node_modules/.bin/esbuild @exodus/bytes/encoding.js --bundle --platform=node --log-level=warning
                           "--outfile=${PROJECT_BINARY_DIR}/decoder.cjs"
                   WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
add_custom_target(node_main ALL DEPENDS "${node_main}")

# The app's engine, which stays alive between requests. build_app.js puts it into the page.
add_executable(app_engine engine.cpp jobs.cpp judging_jobs.cpp shared_review.cpp)
target_link_libraries(app_engine PRIVATE sgftally_cli nlohmann_json::nlohmann_json)
target_link_options(app_engine PRIVATE ${engine_options} -sENVIRONMENT=worker -sMODULARIZE -sDYNAMIC_EXECUTION=0 --no-entry)
