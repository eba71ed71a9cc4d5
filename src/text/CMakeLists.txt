sgftally_layer(text USES fmt::fmt Boost::headers PRIVATELY_USES Iconv::Iconv utf8proc ZLIB::ZLIB)
