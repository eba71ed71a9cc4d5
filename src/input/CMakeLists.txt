sgftally_layer(input USES sgftally_text PRIVATELY_USES LibArchive::LibArchive ZLIB::ZLIB BZip2::BZip2 LibLZMA::LibLZMA zstd)
