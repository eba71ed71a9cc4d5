sgftally_layer(text USES fmt::fmt PRIVATELY_USES Boost::headers Iconv::Iconv utf8proc)
