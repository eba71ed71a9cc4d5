sgftally_layer(input USES sgftally_system PRIVATELY_USES LibArchive::LibArchive ZLIB::ZLIB BZip2::BZip2 LibLZMA::LibLZMA zstd)
